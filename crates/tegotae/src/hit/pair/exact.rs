//! The exact comparison of a distance with a sum of radii.

use super::overlap::Relation;
use crate::hit::vector::Vector;

/// Each side of the comparison is within 5 roundings of the truth, which this covers several times over.
const FILTER: f64 = 16.0 * f64::EPSILON;

/// How two balls lie, as rational arithmetic would say. The numbers must be widened `f32`s or `i32`s.
#[inline(always)]
pub(super) fn balls<const N: usize>(a: Vector<N>, radius_a: f64, b: Vector<N>, radius_b: f64) -> Relation {
    let distance_squared = (a - b).length_squared();
    let reach_squared = (radius_a + radius_b) * (radius_a + radius_b);
    let excess = distance_squared - reach_squared;
    if excess.abs() > FILTER * reach_squared {
        Relation::of_gap(excess, 0.0)
    } else {
        balls_near_contact(a, radius_a, b, radius_b)
    }
}

#[cold]
#[inline(never)]
fn balls_near_contact<const N: usize>(a: Vector<N>, radius_a: f64, b: Vector<N>, radius_b: f64) -> Relation {
    let mut excess = ExactSum { parts: [0.0; MOST_PARTS], len: 0 };
    for axis in 0..N {
        excess.add_square(1.0, a[axis], -b[axis]);
    }
    excess.add_square(-1.0, radius_a, radius_b);
    Relation::of_gap(excess.leading_part(), 0.0)
}

/// Four squares of three products of two terms. Each term adds at most one part.
const MOST_PARTS: usize = 4 * 3 * 2;

/// A sum without rounding: non-zero parts that share no bit position, the smallest first.
struct ExactSum {
    parts: [f64; MOST_PARTS],
    len: usize,
}

impl ExactSum {
    /// Adds `sign * (x + y)²`.
    fn add_square(&mut self, sign: f64, x: f64, y: f64) {
        // A placed shape may have more bits, and then rounds. It must do so alike in either order.
        let (x, y) = if x.abs() < y.abs() { (y, x) } else { (x, y) };
        for (left, right) in [(x, x), (2.0 * x, y), (y, y)] {
            // A factor has at most 31 bits. Cut into its top 16 and the rest, both products fit in 53.
            let top = f64::from_bits(left.to_bits() & (u64::MAX << 37));
            self.add(sign * top * right);
            self.add(sign * (left - top) * right);
        }
    }

    fn add(&mut self, term: f64) {
        let (mut carry, mut kept) = (term, 0);
        for index in 0..self.len {
            let part = self.parts[index];
            let sum = carry + part;
            let part_in_sum = sum - carry;
            let lost = (carry - (sum - part_in_sum)) + (part - part_in_sum);
            self.parts[kept] = lost;
            kept += usize::from(lost != 0.0);
            carry = sum;
        }
        self.parts[kept] = carry;
        self.len = kept + usize::from(carry != 0.0);
    }

    /// A number with the sign of the sum.
    fn leading_part(&self) -> f64 {
        self.parts[..self.len].last().copied().unwrap_or(0.0)
    }
}
