//! A crowd in which few circles move, and only their pairs are wanted.
//!
//! Each peer indexes the sleepers once. It finds the pairs among the movers with packed_spatial_index,
//! which is the fastest peer on a crowd of that size.

use std::ops::ControlFlow;

use packed_spatial_index::Index2DBuilder;
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use static_aabb2d_index::StaticAABB2DIndexBuilder;
use tegotae::hit::{Circle, Filter, HitSet2};

use super::peers::{box_2d, corners, test};
use super::{PairFinder, Pairs, circle_crowd, same_pairs};
use crate::harness::{Contender, Outcome, race};

/// The first circles of the crowd move. They lie all over the field.
const MOVERS: usize = 1000;

pub fn sleepy2d() -> Outcome {
    let (mut balls, mut advance) = circle_crowd(100_000).into_motion();
    let ours = kept_set(&balls)?;
    let mut peers = vec![parry_queries(&balls), parry_two_trees(&balls)];
    for node_size in [8, 16] {
        peers.extend([
            static_aabb(&balls, node_size),
            packed(&balls, node_size),
            packed_join(&balls, node_size),
        ]);
    }
    let mut pairs = 0;
    let advance = |balls: &mut [Circle]| advance(&mut balls[..MOVERS]);
    let line = race(300, &mut balls[..], advance, ours, peers, |balls, ours, theirs| {
        pairs = ours.len();
        same_pairs(balls, ours, theirs)
    })?;
    Ok(vec![line.note("pairs", pairs)])
}

fn kept_set(balls: &[Circle]) -> Result<PairFinder<Circle>, tegotae::hit::SetError> {
    let (mut set, mut pairs) = (HitSet2::new(), Vec::new());
    let handles = balls.iter().map(|&ball| set.insert(ball, Filter::ALL)).collect::<Result<Vec<_>, _>>()?;
    set.take_moved_pairs(&mut pairs);
    Ok(Contender::new("tegotae", move |balls: &[Circle], out: &mut Pairs| {
        for (&handle, &ball) in handles.iter().zip(&balls[..MOVERS]) {
            set.set_shape(handle, ball).expect("the circles are valid");
        }
        set.take_moved_pairs(&mut pairs);
        out.clear();
        out.extend(pairs.iter().map(|pair| pair.map(|handle| handle.index() as u32)));
    }))
}

/// A peer that is asked for the sleepers near each mover.
fn by_queries(
    name: String,
    mut query: impl FnMut(&[Circle], usize, &mut Pairs) + 'static,
) -> PairFinder<Circle> {
    Contender::new(name, move |balls: &[Circle], out: &mut Pairs| {
        among_movers(balls, out);
        (0..MOVERS).for_each(|mover| query(balls, mover, out));
    })
}

fn among_movers(balls: &[Circle], out: &mut Pairs) {
    out.clear();
    let _ = packed_builder(&balls[..MOVERS], 8).finish().expect("the boxes are valid").pairs_each(|i, j| {
        test(balls, i, j, out);
        ControlFlow::<()>::Continue(())
    });
}

fn packed_builder(balls: &[Circle], node_size: usize) -> Index2DBuilder {
    let mut builder = Index2DBuilder::new(balls.len()).node_size(node_size).parallel(false);
    balls.iter().for_each(|ball| builder.add(box_2d(ball)));
    builder
}

fn packed(balls: &[Circle], node_size: usize) -> PairFinder<Circle> {
    let index = packed_builder(&balls[MOVERS..], node_size).finish_simd().expect("the boxes are valid");
    let mut found = Vec::new();
    by_queries(format!("packed_spatial_index (node {node_size}, simd)"), move |balls, mover, out| {
        index.search_into(box_2d(&balls[mover]), &mut found);
        found.iter().for_each(|sleeper| test(balls, mover, MOVERS + sleeper, out));
    })
}

/// The index of the movers meets itself and that of the sleepers.
fn packed_join(balls: &[Circle], node_size: usize) -> PairFinder<Circle> {
    let sleepers = packed_builder(&balls[MOVERS..], node_size).finish().expect("the boxes are valid");
    Contender::new(
        format!("packed_spatial_index (node {node_size}, join)"),
        move |balls: &[Circle], out: &mut Pairs| {
            out.clear();
            let movers = packed_builder(&balls[..MOVERS], node_size).finish().expect("the boxes are valid");
            let mut visit = |i, j| {
                test(balls, i, j, out);
                ControlFlow::<()>::Continue(())
            };
            let _ = movers.pairs_each(&mut visit);
            let _ = movers.join_each(&sleepers, |mover, sleeper| visit(mover, MOVERS + sleeper));
        },
    )
}

fn static_aabb(balls: &[Circle], node_size: usize) -> PairFinder<Circle> {
    let mut builder = StaticAABB2DIndexBuilder::new_with_node_size(balls.len() - MOVERS, node_size);
    for ball in &balls[MOVERS..] {
        let [low, high] = corners(ball.center, ball.radius);
        builder.add(low[0], low[1], high[0], high[1]);
    }
    let (index, mut stack) = (builder.build().expect("the boxes are valid"), Vec::new());
    by_queries(format!("static_aabb2d_index (node {node_size})"), move |balls, mover, out| {
        let [low, high] = corners(balls[mover].center, balls[mover].radius);
        let mut visit = |sleeper| test(balls, mover, MOVERS + sleeper, out);
        index.visit_query_with_stack(low[0], low[1], high[0], high[1], &mut visit, &mut stack);
    })
}

fn aabb(ball: &Circle) -> Aabb {
    let [low, high] = corners(ball.center, ball.radius);
    Aabb::new(low.into(), high.into())
}

fn parry_tree(balls: &[Circle]) -> Bvh {
    Bvh::from_iter(BvhBuildStrategy::Binned, balls.iter().map(aabb).enumerate())
}

fn parry_queries(balls: &[Circle]) -> PairFinder<Circle> {
    let sleepers = parry_tree(&balls[MOVERS..]);
    by_queries("parry".into(), move |balls, mover, out| {
        for sleeper in sleepers.intersect_aabb(&aabb(&balls[mover])) {
            test(balls, mover, MOVERS + sleeper as usize, out);
        }
    })
}

/// A kept tree of the movers meets itself and the tree of the sleepers.
fn parry_two_trees(balls: &[Circle]) -> PairFinder<Circle> {
    let (mut movers, sleepers) = (parry_tree(&balls[..MOVERS]), parry_tree(&balls[MOVERS..]));
    let mut workspace = BvhWorkspace::default();
    Contender::new("parry (two trees)", move |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        for (id, ball) in (0..).zip(&balls[..MOVERS]) {
            movers.insert_or_update_partially(aabb(ball), id, 0.0);
        }
        movers.optimize_incremental(&mut workspace);
        movers.refit(&mut workspace);
        movers.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |i, j| {
            test(balls, i as usize, j as usize, out);
        });
        for (mover, sleeper) in movers.leaf_pairs(&sleepers, |a, b| a.intersects(b)) {
            test(balls, mover as usize, MOVERS + sleeper as usize, out);
        }
    })
}
