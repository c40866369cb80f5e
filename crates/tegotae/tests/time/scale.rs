use fastrand::Rng;
use tegotae::time::{HIT_STOP_SCALE, Scale, TimeError};

use crate::model::exact;

#[test]
fn the_usual_scale_is_one_twentieth() {
    assert_eq!(Scale::from_f32(HIT_STOP_SCALE), Ok(Scale::HIT_STOP));
    assert_eq!(Scale::new(5, 100), Ok(Scale::HIT_STOP));
}

#[test]
fn a_float_becomes_the_fraction_that_was_meant() {
    for denominator in (1..=120).chain([1000]) {
        for numerator in 0..=4 * denominator {
            let float = numerator as f32 / denominator as f32;
            assert_eq!(Scale::from_f32(float), Scale::new(numerator, denominator), "{float}");
        }
    }
    assert_eq!(Scale::from_f32(-0.0), Ok(Scale::FROZEN));
}

#[test]
fn any_float_in_range_comes_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..100_000 {
        let float = f32::from_bits(rng.u32(..4_294_967_296.0_f32.to_bits()));
        let scale = Scale::from_f32(float).unwrap();
        assert_eq!(Scale::new(scale.numerator(), scale.denominator()), Ok(scale), "not in lowest terms");
        let tolerance = if float < 1.0 / 256.0 { 1.0 / 4_294_967_296.0 } else { 0.0 };
        assert!((scale.to_f32() - float).abs() <= tolerance, "{float} became {scale}");
    }
}

#[test]
fn scales_are_ordered_by_value() {
    let mut rng = Rng::with_seed(2);
    for limit in [6, u32::MAX].repeat(500) {
        let [a, b] = [(); 2].map(|()| Scale::new(rng.u32(..=limit), rng.u32(1..=limit)).unwrap());
        assert_eq!(a.cmp(&b), exact(a).cmp(&exact(b)));
        assert_eq!(a == b, exact(a) == exact(b));
    }
}

#[test]
fn an_error_names_the_value_and_the_limit() {
    let message = Scale::from_f32(-0.5).unwrap_err().to_string();
    assert_eq!(message, "a time scale must be a number from 0 to 4294967295, not -0.5");
    assert_eq!(Scale::new(1, 0), Err(TimeError::ZeroDenominator));
}
