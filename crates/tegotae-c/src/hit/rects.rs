//! Win32's rectangle functions, with their argument order and results.

use tegotae::hit::{self, IRect};

use super::shapes2::TgCircle;
use crate::prelude::*;

/// A rectangle laid out as Win32's `RECT`. It leaves out its right and bottom edges; an empty one hits
/// nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl From<TgRect> for IRect {
    fn from(rect: TgRect) -> Self {
        IRect::new(rect.left, rect.top, rect.right, rect.bottom)
    }
}

impl FromC<TgRect> for IRect {
    fn from_c(rect: TgRect, _: &str) -> Outcome<Self> {
        Ok(rect.into())
    }
}

impl ToC<TgRect> for IRect {
    fn to_c(self) -> TgRect {
        TgRect { left: self.left, top: self.top, right: self.right, bottom: self.bottom }
    }
}

fn put(out: Dest<TgRect>, rect: Option<IRect>) -> Answer {
    out.put(rect.unwrap_or_default());
    Ok(rect.is_some())
}

fn shift(rect: &mut TgRect, low: [i32; 2], high: [i32; 2]) -> Answer {
    *rect = TgRect {
        left: rect.left.wrapping_add(low[0]),
        top: rect.top.wrapping_add(low[1]),
        right: rect.right.wrapping_add(high[0]),
        bottom: rect.bottom.wrapping_add(high[1]),
    };
    Ok(true)
}

/// `IntersectRect`: whether they overlap. `out` gets what they share, or zeros, and may be `a` or `b`.
pub fn tg_intersect_rect(out: Dest<TgRect>, a: &IRect, b: &IRect) -> Answer {
    put(out, a.intersection(b))
}

/// `UnionRect`: whether either has a point. `out` gets the rectangle around them, or zeros.
pub fn tg_union_rect(out: Dest<TgRect>, a: &IRect, b: &IRect) -> Answer {
    put(out, a.union(b))
}

/// `SubtractRect`: whether any of `a` lies outside `b`. `out` gets the rectangle around that, or zeros.
pub fn tg_subtract_rect(out: Dest<TgRect>, a: &IRect, b: &IRect) -> Answer {
    put(out, a.subtract(b))
}

/// `PtInRect`: whether it holds the point.
pub fn tg_pt_in_rect(rect: &IRect, point: [i32; 2]) -> Answer {
    Ok(rect.contains(point))
}

/// `IsRectEmpty`: whether it holds no point. A null pointer is an error, and counts as empty.
pub fn tg_is_rect_empty(rect: Option<&TgRect>) -> bool {
    let has_points = || Ok(!IRect::from(*rect.ok_or_else(|| null("rect"))?).is_empty());
    answer("tg_is_rect_empty", has_points) == 0
}

/// `EqualRect`: whether all four edges are equal.
pub fn tg_equal_rect(a: &IRect, b: &IRect) -> Answer {
    Ok(a == b)
}

/// `SetRect`.
pub fn tg_set_rect(out: Dest<TgRect>, left: i32, top: i32, right: i32, bottom: i32) -> Answer {
    put(out, Some(IRect::new(left, top, right, bottom)))
}

/// `SetRectEmpty`.
pub fn tg_set_rect_empty(out: Dest<TgRect>) -> Answer {
    put(out, Some(IRect::default()))
}

/// `CopyRect`.
pub fn tg_copy_rect(out: Dest<TgRect>, rect: &IRect) -> Answer {
    put(out, Some(*rect))
}

/// `OffsetRect`. Edges wrap around at the ends of their range.
pub fn tg_offset_rect(rect: &mut TgRect, dx: i32, dy: i32) -> Answer {
    shift(rect, [dx, dy], [dx, dy])
}

/// `InflateRect`. Edges wrap around at the ends of their range.
pub fn tg_inflate_rect(rect: &mut TgRect, dx: i32, dy: i32) -> Answer {
    shift(rect, [dx.wrapping_neg(), dy.wrapping_neg()], [dx, dy])
}

/// `tg_overlaps2` of two rectangles, in a few nanoseconds. A null pointer is a no.
#[inline]
pub fn tg_overlaps_rect_rect(a: &TgRect, b: &TgRect) -> bool {
    hit::overlaps(&IRect::from(*a), &IRect::from(*b))
}

/// `tg_overlaps2` of a circle and a rectangle, in a few nanoseconds. A null pointer is a no.
#[inline]
pub fn tg_overlaps_circle_rect(a: &TgCircle, b: &TgRect) -> bool {
    hit::overlaps(&hit::Circle::from(*a), &IRect::from(*b))
}
