//! Hits among many shapes in ND. Arrays of balls and of motions are read in place; other shapes are copied first.

use tegotae::hit::{Moving, SweptPair, bounding_box};

use super::pairs::TgImpactN;
use super::prelude::*;
use super::strided::Balls;
use crate::hit::searching::{Scratch, TgLayout, TgPair};

/// Two shapes that hit on their way, and their first impact.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSweptPairN {
    pub pair: TgPair,
    pub impact: TgImpactN,
}

impl ToC<TgSweptPairN> for &SweptPair<N> {
    fn to_c(self) -> TgSweptPairN {
        TgSweptPairN { pair: TgPair { a: self.pair[0], b: self.pair[1] }, impact: self.impact.to_c() }
    }
}

/// Memory for what can't be read in place.
#[derive(Default)]
pub(crate) struct Copies {
    balls: [Vec<Ball>; 2],
    near: Vec<u32>,
    shapes: [Vec<AnyShapeN>; 2],
    swept: Vec<SweptPair<N>>,
}

fn moving<'a>(shapes: &'a [AnyShapeN], motions: &'a [[f32; N]]) -> Outcome<Moving<'a, AnyShapeN, N>> {
    Ok(if motions.is_empty() { Moving::still(shapes) } else { Moving::new(shapes, motions)? })
}

/// Lists the indices of the balls that `shape` overlaps, rising.
pub fn tg_search_balls_against(
    search: &mut Scratch,
    shape: &AnyShapeN,
    balls: &[Ball],
    out: List<u32>,
) -> Outcome {
    search.search.against(shape, balls, &mut search.indices);
    out.copy(&search.indices)
}

/// Lists each pair of balls that overlap, once.
pub fn tg_search_ball_pairs(search: &mut Scratch, balls: &[Ball], out: List<TgPair>) -> Outcome {
    search.search.pairs(balls, &mut search.pairs);
    out.copy(&search.pairs)
}

/// Lists each ball of `a` with each of `b` that it overlaps.
pub fn tg_search_balls_between(search: &mut Scratch, a: &[Ball], b: &[Ball], out: List<TgPair>) -> Outcome {
    search.search.between(a, b, &mut search.pairs);
    out.copy(&search.pairs)
}

/// `tg_search_balls_against` of an array of your own structs.
pub fn tg_search_strided_balls_against(
    search: &mut Scratch,
    shape: &AnyShapeN,
    items: Strided,
    layout: &TgLayout,
    out: List<u32>,
) -> Outcome {
    let (search, indices, _, Copies { balls: [balls, _], near, .. }) = parts_of(search);
    // To copy them all would take longer than a plain loop does.
    Balls::new(items, layout)?.copy_near(bounding_box(shape), balls, near);
    search.against(shape, balls, indices);
    indices.iter_mut().for_each(|index| *index = near[*index as usize]);
    out.copy(indices)
}

/// `tg_search_ball_pairs` of an array of your own structs.
pub fn tg_search_strided_ball_pairs(
    search: &mut Scratch,
    items: Strided,
    layout: &TgLayout,
    out: List<TgPair>,
) -> Outcome {
    let (search, _, pairs, Copies { balls: [balls, _], .. }) = parts_of(search);
    Balls::new(items, layout)?.copy_all(balls);
    search.pairs(balls, pairs);
    out.copy(pairs)
}

/// `tg_search_balls_between` of two arrays of your own structs.
pub fn tg_search_strided_balls_between(
    search: &mut Scratch,
    a: Strided,
    a_layout: &TgLayout,
    b: Strided,
    b_layout: &TgLayout,
    out: List<TgPair>,
) -> Outcome {
    let (search, _, pairs, Copies { balls: [first, second], .. }) = parts_of(search);
    Balls::new(a, a_layout)?.copy_all(first);
    Balls::new(b, b_layout)?.copy_all(second);
    search.between(first, second, pairs);
    out.copy(pairs)
}

/// Lists each pair of shapes that overlap, once.
pub fn tg_search_shape_pairsN(search: &mut Scratch, shapes: &[TgShapeN], out: List<TgPair>) -> Outcome {
    let (search, _, pairs, Copies { shapes: [copies, _], .. }) = parts_of(search);
    convert_into(shapes, "shapes", copies)?;
    search.shape_pairs(copies, pairs);
    out.copy(pairs)
}

/// Lists each shape of `a` with each of `b` that it overlaps.
pub fn tg_search_shapes_betweenN(
    search: &mut Scratch,
    a: &[TgShapeN],
    b: &[TgShapeN],
    out: List<TgPair>,
) -> Outcome {
    let (search, _, pairs, Copies { shapes: [first, second], .. }) = parts_of(search);
    convert_into(a, "a", first)?;
    convert_into(b, "b", second)?;
    search.shapes_between(first, second, pairs);
    out.copy(pairs)
}

/// Lists each pair of shapes that hit as they move. There is a motion for each shape, or none at all.
pub fn tg_search_sweep_pairsN(
    search: &mut Scratch,
    shapes: &[TgShapeN],
    motions: &[[f32; N]],
    out: List<TgSweptPairN>,
) -> Outcome {
    let (search, _, _, Copies { shapes: [copies, _], swept, .. }) = parts_of(search);
    convert_into(shapes, "shapes", copies)?;
    search.sweep_pairs(moving(copies, motions)?, swept);
    out.put(&*swept)
}

/// Lists each shape of `a` with each of `b` that it hits as they move. A side with no motions stands still.
pub fn tg_search_sweep_betweenN(
    search: &mut Scratch,
    a: &[TgShapeN],
    a_motions: &[[f32; N]],
    b: &[TgShapeN],
    b_motions: &[[f32; N]],
    out: List<TgSweptPairN>,
) -> Outcome {
    let (search, _, _, Copies { shapes: [first, second], swept, .. }) = parts_of(search);
    convert_into(a, "a", first)?;
    convert_into(b, "b", second)?;
    search.sweep_between(moving(first, a_motions)?, moving(second, b_motions)?, swept);
    out.put(&*swept)
}

fn parts_of(
    scratch: &mut Scratch,
) -> (&mut tegotae::hit::Search, &mut Vec<u32>, &mut Vec<[u32; 2]>, &mut Copies) {
    let Scratch { search, indices, pairs, two, three } = scratch;
    (search, indices, pairs, of_dimension(two, three))
}
