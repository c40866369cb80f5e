//! Plain arrays as points.

use super::Lower;
use crate::hit::form::{Figure, Form};

macro_rules! point {
    ($scalar:ty, $n:literal) => {
        impl Lower<$n> for [$scalar; $n] {
            #[inline(always)]
            fn lower(&self) -> Option<Figure<'_, $n>> {
                Form::ball((*self).into(), 0.0).map(Figure::Convex)
            }
        }
    };
}

point!(f32, 2);
point!(i32, 2);
point!(f32, 3);
