//! The whole-number rectangle.

use super::Lower;
use crate::hit::form::{Figure, Form};

/// A rectangle of pixels or tiles, with the layout and the results of Win32's `RECT`.
///
/// The right and bottom edges lie outside it. An empty or inverted one hits nothing. Where Win32 gives an
/// all-zero rectangle the methods give `None`, and `unwrap_or_default` turns that back into zeros.
///
/// ```
/// use tegotae::hit::IRect;
///
/// let button = IRect::new(0, 0, 10, 10);
/// assert!(button.contains([9, 9]) && !button.contains([10, 9]));
/// assert_eq!(button.intersection(&IRect::new(5, 5, 20, 20)), Some(IRect::new(5, 5, 10, 10)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct IRect {
    /// The lowest x inside.
    pub left: i32,
    /// The lowest y inside.
    pub top: i32,
    /// One past the highest x inside.
    pub right: i32,
    /// One past the highest y inside.
    pub bottom: i32,
}

impl IRect {
    /// The rectangle with these edges, which are kept as given.
    #[inline]
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    /// Whether it holds no point, as `IsRectEmpty`.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// Whether it holds the point, as `PtInRect`.
    #[inline]
    pub const fn contains(&self, point: [i32; 2]) -> bool {
        let [x, y] = point;
        self.left <= x && x < self.right && self.top <= y && y < self.bottom
    }

    /// The points in both, as `IntersectRect`, or `None` if there are none.
    #[inline]
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self::new(left, top, self.right.min(other.right), self.bottom.min(other.bottom)).non_empty()
    }

    /// The smallest rectangle that holds the points of both, as `UnionRect`, or `None` if both are empty.
    #[inline]
    pub fn union(&self, other: &Self) -> Option<Self> {
        let (Some(a), Some(b)) = (self.non_empty(), other.non_empty()) else {
            return self.non_empty().or(other.non_empty());
        };
        Some(Self::new(a.left.min(b.left), a.top.min(b.top), a.right.max(b.right), a.bottom.max(b.bottom)))
    }

    /// The smallest rectangle that holds the points not in `other`, as `SubtractRect`, or `None` if there
    /// are none. So it shrinks only when `other` covers one whole side.
    pub fn subtract(&self, other: &Self) -> Option<Self> {
        let Some(cut) = self.intersection(other) else {
            return self.non_empty();
        };
        let mut rest = *self;
        match (cut.left == self.left, cut.top == self.top, cut.right == self.right, cut.bottom == self.bottom)
        {
            (true, true, true, true) => return None,
            (true, true, false, true) => rest.left = cut.right,
            (true, true, true, false) => rest.top = cut.bottom,
            (false, true, true, true) => rest.right = cut.left,
            (true, false, true, true) => rest.bottom = cut.top,
            _ => {}
        }
        Some(rest)
    }

    #[inline]
    fn non_empty(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }
}

impl Lower<2> for IRect {
    #[inline(always)]
    fn lower(&self) -> Option<Figure<'_, 2>> {
        let Self { left, top, right, bottom } = self.non_empty()?;
        Form::aligned_box([left, top].into(), [right, bottom].into()).map(Figure::Convex)
    }
}
