//! Convex polygons.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Lower, ShapeError};
use crate::hit::form::{Core, Figure, Frame, Outline};
use crate::hit::vector::Vector;

/// A filled convex polygon. Clones share their corners; a [`Pose`](super::Pose) moves it.
///
/// ```
/// use tegotae::hit::Polygon;
///
/// let ramp = Polygon::hull(&[[0.0, 0.0], [4.0, 2.0], [4.0, 0.0]])?;
/// assert!(ramp.contains([3.0, 1.0]) && !ramp.contains([1.0, 1.0]));
/// # Ok::<(), tegotae::hit::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon(Arc<Hull>);

#[derive(Debug, PartialEq)]
struct Hull {
    corners: Vec<[f32; 2]>,
    size: f64,
}

impl Polygon {
    /// The smallest convex polygon that holds the points, which may come in any order and lie on one line.
    /// For a shape with a dent, use a [`Compound2`](super::Compound2).
    ///
    /// # Errors
    ///
    /// If there is no point, or one that is not finite.
    pub fn hull(points: &[[f32; 2]]) -> Result<Self, ShapeError> {
        if let Some(index) = points.iter().position(|point| !point.iter().all(|x| x.is_finite())) {
            return Err(ShapeError::InvalidPoint { index });
        }
        let mut sorted = points.to_vec();
        sorted.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
        sorted.dedup();
        let first = Vector::from(*sorted.first().ok_or(ShapeError::Empty)?);
        let (low, high) = (sorted.iter().map(|&point| Vector::from(point)))
            .fold((first, first), |(low, high), point| (low.min(point), high.max(point)));
        let corners = match sorted.len() {
            1 => sorted,
            _ => [half_hull(sorted.iter()), half_hull(sorted.iter().rev())].concat(),
        };
        Ok(Self(Arc::new(Hull { corners, size: (high - low).greatest() })))
    }

    /// The corners, in order from +X toward +Y, starting with the lowest in X.
    pub fn corners(&self) -> &[[f32; 2]] {
        &self.0.corners
    }
}

/// The chain through sorted points that only turns left, without its last point.
fn half_hull<'a>(points: impl Iterator<Item = &'a [f32; 2]>) -> Vec<[f32; 2]> {
    let mut chain: Vec<[f32; 2]> = Vec::new();
    for &point in points {
        while let [.., before, last] = chain[..] {
            let [before, last, point] = [before, last, point].map(Vector::from);
            if (last - before).turned(1.0, 0.0).dot(point - last) > 0.0 {
                break;
            }
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

closed_contains!(Polygon, 2);

impl Lower<2> for Polygon {
    #[inline]
    fn lower(&self) -> Option<Figure<'_, 2>> {
        let Hull { corners, size } = &*self.0;
        let outline = Outline { corners, frame: Frame::at(corners[0].into()), size: *size };
        Some(Figure::Convex(Core::Outline(outline).into()))
    }
}
