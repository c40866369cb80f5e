//! Win32's rectangle functions, with their argument order and results.

use tegotae::hit::IRect;

use crate::pointers::{Out, value};
use crate::status::{Outcome, answer};
use crate::values::{TgBool, TgPoint};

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

unsafe fn combine(
    out: *mut TgRect,
    a: *const TgRect,
    b: *const TgRect,
    how: fn(&IRect, &IRect) -> Option<IRect>,
) -> Outcome<bool> {
    let result = how(&value(a, "a")?.into(), &value(b, "b")?.into());
    let IRect { left, top, right, bottom } = result.unwrap_or_default();
    Out::new(out)?.put(TgRect { left, top, right, bottom })?;
    Ok(result.is_some())
}

unsafe fn shift(rect: *mut TgRect, low: [i32; 2], high: [i32; 2]) -> Outcome<bool> {
    let old = value(rect, "rect")?;
    Out::new(rect)?.found(Some(TgRect {
        left: old.left.wrapping_add(low[0]),
        top: old.top.wrapping_add(low[1]),
        right: old.right.wrapping_add(high[0]),
        bottom: old.bottom.wrapping_add(high[1]),
    }))
}

/// `IntersectRect`: whether they overlap. `out` gets what they share, or zeros, and may be `a` or `b`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_intersect_rect(out: *mut TgRect, a: *const TgRect, b: *const TgRect) -> TgBool {
    answer("tg_intersect_rect", || combine(out, a, b, IRect::intersection))
}

/// `UnionRect`: whether either has a point. `out` gets the rectangle around them, or zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_union_rect(out: *mut TgRect, a: *const TgRect, b: *const TgRect) -> TgBool {
    answer("tg_union_rect", || combine(out, a, b, IRect::union))
}

/// `SubtractRect`: whether any of `a` lies outside `b`. `out` gets the rectangle around that, or zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_subtract_rect(out: *mut TgRect, a: *const TgRect, b: *const TgRect) -> TgBool {
    answer("tg_subtract_rect", || combine(out, a, b, IRect::subtract))
}

/// `PtInRect`: whether it holds the point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_pt_in_rect(rect: *const TgRect, point: TgPoint) -> TgBool {
    answer("tg_pt_in_rect", || Ok(IRect::from(value(rect, "rect")?).contains(point.into())))
}

/// `IsRectEmpty`: whether it holds no point. A null pointer is an error, and counts as empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_is_rect_empty(rect: *const TgRect) -> TgBool {
    answer("tg_is_rect_empty", || Ok(IRect::from(value(rect, "rect")?).is_empty()))
        | TgBool::from(rect.is_null())
}

/// `EqualRect`: whether all four edges are equal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_equal_rect(a: *const TgRect, b: *const TgRect) -> TgBool {
    answer("tg_equal_rect", || Ok(IRect::from(value(a, "a")?) == IRect::from(value(b, "b")?)))
}

/// `SetRect`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_set_rect(
    out: *mut TgRect,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
) -> TgBool {
    answer("tg_set_rect", || Out::new(out)?.found(Some(TgRect { left, top, right, bottom })))
}

/// `SetRectEmpty`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_set_rect_empty(out: *mut TgRect) -> TgBool {
    answer("tg_set_rect_empty", || Out::new(out)?.found(Some(TgRect::default())))
}

/// `CopyRect`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_copy_rect(out: *mut TgRect, rect: *const TgRect) -> TgBool {
    answer("tg_copy_rect", || Out::new(out)?.found(Some(value(rect, "rect")?)))
}

/// `OffsetRect`. Edges wrap around at the ends of their range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_offset_rect(rect: *mut TgRect, dx: i32, dy: i32) -> TgBool {
    answer("tg_offset_rect", || shift(rect, [dx, dy], [dx, dy]))
}

/// `InflateRect`. Edges wrap around at the ends of their range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_inflate_rect(rect: *mut TgRect, dx: i32, dy: i32) -> TgBool {
    answer("tg_inflate_rect", || shift(rect, [dx.wrapping_neg(), dy.wrapping_neg()], [dx, dy]))
}
