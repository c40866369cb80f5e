//! Hits among many shapes. Circles, spheres and motions are read in place; other shapes are copied first.

use tegotae::hit::{self, AnyShape2, AnyShape3, Circle, Moving, Sphere, SweptPair};

use crate::handles::{Handle, handle};
use crate::pairs::{TgImpact2, TgImpact3, shape2, shape3};
use crate::pointers::{List, Out, slice};
use crate::shapes2::{TgCircle, TgShape2};
use crate::shapes3::{TgShape3, TgSphere};
use crate::status::{Failure, Outcome, TgStatus, guard};
use crate::values::{TgVec2, TgVec3};

/// Scratch space for finding hits among many shapes. Keep one: once warm, it allocates nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSearch {
    pub id: u64,
}
handle!(TgSearch, Scratch);

/// Two indices: into the first and the second array, or into one array with the lower first.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPair {
    pub a: u32,
    pub b: u32,
}

impl From<&[u32; 2]> for TgPair {
    fn from(&[a, b]: &[u32; 2]) -> Self {
        Self { a, b }
    }
}

#[derive(Default)]
pub(crate) struct Scratch {
    search: hit::Search,
    indices: Vec<u32>,
    pairs: Vec<[u32; 2]>,
    shapes2: [Vec<AnyShape2>; 2],
    shapes3: [Vec<AnyShape3>; 2],
    swept2: Vec<SweptPair<2>>,
    swept3: Vec<SweptPair<3>>,
}

// The casts below rely on these. The library's two types are `repr(C)`, with the same fields in the same order.
const _: () =
    assert!(size_of::<TgCircle>() == size_of::<Circle>() && size_of::<TgSphere>() == size_of::<Sphere>());

unsafe fn copy<C, S>(
    shapes: &[C],
    get: unsafe fn(&C) -> Outcome<S>,
    name: &str,
    into: &mut Vec<S>,
) -> Outcome {
    into.clear();
    for (index, shape) in shapes.iter().enumerate() {
        into.push(
            get(shape)
                .map_err(|Failure(status, cause)| Failure(status, format!("{name}[{index}]: {cause}")))?,
        );
    }
    Ok(())
}

unsafe fn moving<'a, V, S, const N: usize>(
    shapes: &'a [S],
    motions: *const V,
    count: usize,
    name: &str,
) -> Outcome<Moving<'a, S, N>> {
    if count == 0 {
        return Ok(Moving::still(shapes));
    }
    Ok(Moving::new(shapes, slice(motions.cast(), count, name)?)?)
}

/// Creates a search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_create(out: *mut TgSearch) -> TgStatus {
    guard("tg_search_create", || Out::new(out)?.put(TgSearch::create(Scratch::default())))
}

/// Two shapes that hit on their way, and their first impact.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSweptPair2 {
    pub pair: TgPair,
    pub impact: TgImpact2,
}

impl From<&SweptPair<2>> for TgSweptPair2 {
    fn from(hit: &SweptPair<2>) -> Self {
        Self { pair: (&hit.pair).into(), impact: hit.impact.into() }
    }
}

/// Lists the indices of the circles that `shape` overlaps, rising.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_circles_against(
    search: TgSearch,
    shape: *const TgShape2,
    circles: *const TgCircle,
    circles_count: usize,
    out: *mut u32,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_circles_against", || {
        let (out, scratch) = (List::new(out, capacity, out_count)?, &mut *search.write()?);
        scratch.search.against(
            &shape2(shape, "shape")?,
            slice(circles.cast::<Circle>(), circles_count, "circles")?,
            &mut scratch.indices,
        );
        out.put(scratch.indices.iter().copied())
    })
}

/// Lists each pair of circles that overlap, once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_circle_pairs(
    search: TgSearch,
    circles: *const TgCircle,
    circles_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_circle_pairs", || {
        let (out, scratch) = (List::new(out, capacity, out_count)?, &mut *search.write()?);
        scratch.search.pairs(slice(circles.cast::<Circle>(), circles_count, "circles")?, &mut scratch.pairs);
        out.put(&scratch.pairs)
    })
}

/// Lists each circle of `a` with each of `b` that it overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_circles_between(
    search: TgSearch,
    a: *const TgCircle,
    a_count: usize,
    b: *const TgCircle,
    b_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_circles_between", || {
        let (out, scratch) = (List::new(out, capacity, out_count)?, &mut *search.write()?);
        scratch.search.between(
            slice(a.cast::<Circle>(), a_count, "a")?,
            slice(b.cast(), b_count, "b")?,
            &mut scratch.pairs,
        );
        out.put(&scratch.pairs)
    })
}

/// Lists each pair of shapes that overlap, once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_shape_pairs2(
    search: TgSearch,
    shapes: *const TgShape2,
    shapes_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_shape_pairs2", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, pairs, shapes2: [copies, _], .. } = &mut *search.write()?;
        copy(slice(shapes, shapes_count, "shapes")?, TgShape2::get, "shapes", copies)?;
        search.shape_pairs(copies, pairs);
        out.put(&*pairs)
    })
}

/// Lists each shape of `a` with each of `b` that it overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_shapes_between2(
    search: TgSearch,
    a: *const TgShape2,
    a_count: usize,
    b: *const TgShape2,
    b_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_shapes_between2", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, pairs, shapes2: [first, second], .. } = &mut *search.write()?;
        copy(slice(a, a_count, "a")?, TgShape2::get, "a", first)?;
        copy(slice(b, b_count, "b")?, TgShape2::get, "b", second)?;
        search.shapes_between(first, second, pairs);
        out.put(&*pairs)
    })
}

/// Lists each pair of shapes that hit as they move. There is a motion for each shape, or none at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_sweep_pairs2(
    search: TgSearch,
    shapes: *const TgShape2,
    shapes_count: usize,
    motions: *const TgVec2,
    motions_count: usize,
    out: *mut TgSweptPair2,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_sweep_pairs2", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, swept2, shapes2: [copies, _], .. } = &mut *search.write()?;
        copy(slice(shapes, shapes_count, "shapes")?, TgShape2::get, "shapes", copies)?;
        search.sweep_pairs(moving(copies, motions, motions_count, "motions")?, swept2);
        out.put(&*swept2)
    })
}

/// Lists each shape of `a` with each of `b` that it hits as they move. A side with no motions stands still.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_sweep_between2(
    search: TgSearch,
    a: *const TgShape2,
    a_count: usize,
    a_motions: *const TgVec2,
    a_motions_count: usize,
    b: *const TgShape2,
    b_count: usize,
    b_motions: *const TgVec2,
    b_motions_count: usize,
    out: *mut TgSweptPair2,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_sweep_between2", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, swept2, shapes2: [first, second], .. } = &mut *search.write()?;
        copy(slice(a, a_count, "a")?, TgShape2::get, "a", first)?;
        copy(slice(b, b_count, "b")?, TgShape2::get, "b", second)?;
        search.sweep_between(
            moving(first, a_motions, a_motions_count, "a_motions")?,
            moving(second, b_motions, b_motions_count, "b_motions")?,
            swept2,
        );
        out.put(&*swept2)
    })
}

/// Two shapes that hit on their way, and their first impact.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSweptPair3 {
    pub pair: TgPair,
    pub impact: TgImpact3,
}

impl From<&SweptPair<3>> for TgSweptPair3 {
    fn from(hit: &SweptPair<3>) -> Self {
        Self { pair: (&hit.pair).into(), impact: hit.impact.into() }
    }
}

/// Lists the indices of the spheres that `shape` overlaps, rising.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_spheres_against(
    search: TgSearch,
    shape: *const TgShape3,
    spheres: *const TgSphere,
    spheres_count: usize,
    out: *mut u32,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_spheres_against", || {
        let (out, scratch) = (List::new(out, capacity, out_count)?, &mut *search.write()?);
        scratch.search.against(
            &shape3(shape, "shape")?,
            slice(spheres.cast::<Sphere>(), spheres_count, "spheres")?,
            &mut scratch.indices,
        );
        out.put(scratch.indices.iter().copied())
    })
}

/// Lists each pair of spheres that overlap, once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_sphere_pairs(
    search: TgSearch,
    spheres: *const TgSphere,
    spheres_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_sphere_pairs", || {
        let (out, scratch) = (List::new(out, capacity, out_count)?, &mut *search.write()?);
        scratch.search.pairs(slice(spheres.cast::<Sphere>(), spheres_count, "spheres")?, &mut scratch.pairs);
        out.put(&scratch.pairs)
    })
}

/// Lists each sphere of `a` with each of `b` that it overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_spheres_between(
    search: TgSearch,
    a: *const TgSphere,
    a_count: usize,
    b: *const TgSphere,
    b_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_spheres_between", || {
        let (out, scratch) = (List::new(out, capacity, out_count)?, &mut *search.write()?);
        scratch.search.between(
            slice(a.cast::<Sphere>(), a_count, "a")?,
            slice(b.cast(), b_count, "b")?,
            &mut scratch.pairs,
        );
        out.put(&scratch.pairs)
    })
}

/// Lists each pair of shapes that overlap, once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_shape_pairs3(
    search: TgSearch,
    shapes: *const TgShape3,
    shapes_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_shape_pairs3", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, pairs, shapes3: [copies, _], .. } = &mut *search.write()?;
        copy(slice(shapes, shapes_count, "shapes")?, TgShape3::get, "shapes", copies)?;
        search.shape_pairs(copies, pairs);
        out.put(&*pairs)
    })
}

/// Lists each shape of `a` with each of `b` that it overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_shapes_between3(
    search: TgSearch,
    a: *const TgShape3,
    a_count: usize,
    b: *const TgShape3,
    b_count: usize,
    out: *mut TgPair,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_shapes_between3", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, pairs, shapes3: [first, second], .. } = &mut *search.write()?;
        copy(slice(a, a_count, "a")?, TgShape3::get, "a", first)?;
        copy(slice(b, b_count, "b")?, TgShape3::get, "b", second)?;
        search.shapes_between(first, second, pairs);
        out.put(&*pairs)
    })
}

/// Lists each pair of shapes that hit as they move. There is a motion for each shape, or none at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_sweep_pairs3(
    search: TgSearch,
    shapes: *const TgShape3,
    shapes_count: usize,
    motions: *const TgVec3,
    motions_count: usize,
    out: *mut TgSweptPair3,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_sweep_pairs3", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, swept3, shapes3: [copies, _], .. } = &mut *search.write()?;
        copy(slice(shapes, shapes_count, "shapes")?, TgShape3::get, "shapes", copies)?;
        search.sweep_pairs(moving(copies, motions, motions_count, "motions")?, swept3);
        out.put(&*swept3)
    })
}

/// Lists each shape of `a` with each of `b` that it hits as they move. A side with no motions stands still.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_search_sweep_between3(
    search: TgSearch,
    a: *const TgShape3,
    a_count: usize,
    a_motions: *const TgVec3,
    a_motions_count: usize,
    b: *const TgShape3,
    b_count: usize,
    b_motions: *const TgVec3,
    b_motions_count: usize,
    out: *mut TgSweptPair3,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_search_sweep_between3", || {
        let out = List::new(out, capacity, out_count)?;
        let Scratch { search, swept3, shapes3: [first, second], .. } = &mut *search.write()?;
        copy(slice(a, a_count, "a")?, TgShape3::get, "a", first)?;
        copy(slice(b, b_count, "b")?, TgShape3::get, "b", second)?;
        search.sweep_between(
            moving(first, a_motions, a_motions_count, "a_motions")?,
            moving(second, b_motions, b_motions_count, "b_motions")?,
            swept3,
        );
        out.put(&*swept3)
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_search_destroy(search: TgSearch) -> TgStatus {
    guard("tg_search_destroy", || search.destroy())
}
