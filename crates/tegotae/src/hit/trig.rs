//! Trigonometry in degrees, with the same bits on every processor.

/// The sine and cosine of an angle in degrees.
///
/// Unlike those of `std`, they have the same bits everywhere, and are exactly 0, 1 or −1 on the axes, however
/// many turns the angle holds. Each is within one unit in the last place. An angle that is not finite gives
/// [`f32::NAN`].
///
/// ```
/// use tegotae::hit::sin_cos_degrees;
///
/// // A ring of bullets: the one at 90 degrees flies straight along Y.
/// let (sin, cos) = sin_cos_degrees(90.0);
/// assert_eq!([2.0 * cos, 2.0 * sin], [0.0, 2.0]);
/// ```
pub fn sin_cos_degrees(degrees: f32) -> (f32, f32) {
    if !degrees.is_finite() {
        return (f32::NAN, f32::NAN);
    }
    let (sin, cos) = sin_cos(degrees.into());
    (sin as f32, cos as f32)
}

/// The sine of an angle in degrees; see [`sin_cos_degrees`].
pub fn sin_degrees(degrees: f32) -> f32 {
    sin_cos_degrees(degrees).0
}

/// The cosine of an angle in degrees; see [`sin_cos_degrees`].
pub fn cos_degrees(degrees: f32) -> f32 {
    sin_cos_degrees(degrees).1
}

/// The angle from +X toward +Y of the vector `[x, y]`, in degrees from −180 to 180.
///
/// It has the same bits everywhere, and is exact on the axes and diagonals. The sign of a zero makes no
/// difference: −X gives 180, and the zero vector 0. A NaN gives [`f32::NAN`].
pub fn atan2_degrees(y: f32, x: f32) -> f32 {
    if x.is_nan() || y.is_nan() {
        return f32::NAN;
    }
    // Adding zero turns −0 into 0.
    libm::atan2(f64::from(y) + 0.0, f64::from(x) + 0.0).to_degrees() as f32
}

/// The sine and cosine of a finite angle in degrees.
pub(crate) fn sin_cos(degrees: f64) -> (f64, f64) {
    // Taking off whole turns, and then quarters, is exact in degrees. In radians it would not be.
    let within_turn = if degrees.abs() < 360.0 { degrees } else { libm::fmod(degrees, 360.0) };
    let quarters = (within_turn / 90.0 + 0.5f64.copysign(within_turn)) as i32;
    let (sin, cos) = libm::sincos((within_turn - 90.0 * f64::from(quarters)).to_radians());
    let (sin, cos) = match quarters & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    };
    (sin + 0.0, cos + 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axes_are_exact_after_any_number_of_turns() {
        for quarter in (-8..8).chain([186_413, -186_411]) {
            let (sin, cos) = sin_cos_degrees(90.0 * quarter as f32);
            let expected: [f32; 2] =
                [[0.0, 1.0], [1.0, 0.0], [0.0, -1.0], [-1.0, 0.0]][(quarter & 3) as usize];
            assert_eq!([sin, cos].map(f32::to_bits), expected.map(f32::to_bits));
        }
        assert_eq!([sin_degrees(30.0), cos_degrees(-60.0)], [0.5; 2]);
        let vectors = [[0.0, 3.0], [3.0, 3.0], [3.0, -0.0], [-0.0, -3.0], [-3.0, -3.0], [-0.0, -0.0]];
        assert_eq!(vectors.map(|[y, x]| atan2_degrees(y, x)), [0.0, 45.0, 90.0, 180.0, -135.0, 0.0]);
    }

    #[test]
    #[expect(clippy::disallowed_methods, reason = "the platform's own functions are the independent answer")]
    fn they_agree_with_the_platform_to_the_last_place() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let degrees = (rng.f32() - 0.5) * 2000.0;
            let (sin, cos) = sin_cos_degrees(degrees);
            let (true_sin, true_cos) = f64::from(degrees).to_radians().sin_cos();
            let true_angle = f64::from(sin).atan2(cos.into()).to_degrees();
            for (ours, truth) in [(sin, true_sin), (cos, true_cos), (atan2_degrees(sin, cos), true_angle)] {
                assert!(
                    (f64::from(ours) - truth).abs() <= truth.abs() * f64::from(f32::EPSILON) + 1e-14,
                    "{degrees}"
                );
            }
        }
    }

    #[test]
    fn what_is_not_a_number_gives_one_nan() {
        for result in [sin_degrees(f32::INFINITY), cos_degrees(-f32::NAN), atan2_degrees(-f32::NAN, 1.0)] {
            assert_eq!(result.to_bits(), f32::NAN.to_bits());
        }
    }
}
