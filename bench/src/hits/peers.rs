//! The peers, each in the settings that can be its fastest. All run on one thread.

use std::ops::ControlFlow;

use broccoli::aabb::ManySwappable;
use broccoli::build::{DefaultSorter, TreeEmbryo};
use packed_spatial_index::{Box2D, Box3D, Index2DBuilder, Index3DBuilder};
use static_aabb2d_index::StaticAABB2DIndexBuilder;
use tegotae::hit::{Circle, Sphere};

use super::field::Round;
use super::{PairFinder, Pairs};
use crate::harness::Contender;

/// A grid of points needs to know the radius, so it runs only where all circles share one.
pub fn for_circles(one_radius: Option<f32>) -> Vec<PairFinder<Circle>> {
    let mut peers = packed_2d();
    peers.extend([broccoli(), parry_2d(), static_aabb()]);
    peers.extend(one_radius.map(flat_spatial));
    peers.extend(
        one_radius.into_iter().flat_map(|radius| [8, 16].map(|node_size| packed_points(radius, node_size))),
    );
    peers
}

pub fn for_spheres() -> Vec<PairFinder<Sphere>> {
    let mut peers = packed_3d();
    peers.push(parry_3d());
    peers
}

/// The plain float test of a candidate. It writes first and drops a miss, to spare the peers a branch
/// that can't be predicted.
#[inline(always)]
pub fn keep_if_hit<B: Round>(a: &B, b: &B, pair: [u32; 2], out: &mut Pairs) {
    let (distance_squared, reach_squared) = a.squares(b);
    out.push(pair);
    out.truncate(out.len() - usize::from(distance_squared >= reach_squared));
}

#[inline(always)]
pub fn test<B: Round>(balls: &[B], i: usize, j: usize, out: &mut Pairs) {
    keep_if_hit(&balls[i], &balls[j], [i as u32, j as u32], out);
}

pub fn corners<const N: usize>(center: [f32; N], radius: f32) -> [[f32; N]; 2] {
    [center.map(|x| x - radius), center.map(|x| x + radius)]
}

pub fn box_2d(ball: &Circle) -> Box2D {
    let [low, high] = corners(ball.center, ball.radius).map(|corner| corner.map(f64::from));
    Box2D::new(low[0], low[1], high[0], high[1])
}

fn box_3d(ball: &Sphere) -> Box3D {
    let [low, high] = corners(ball.center, ball.radius).map(|corner| corner.map(f64::from));
    Box3D::new(low[0], low[1], low[2], high[0], high[1], high[2])
}

/// Rebuilt each frame, in both its layouts and two sizes of node.
macro_rules! packed {
    ($name:ident, $ball:ty, $builder:ty, $to_box:ident) => {
        fn $name() -> Vec<PairFinder<$ball>> {
            let settings = [(8, false), (16, false), (32, false), (8, true), (16, true)];
            Vec::from(settings.map(|(node_size, simd)| {
                let name =
                    format!("packed_spatial_index (node {node_size}{})", if simd { ", simd" } else { "" });
                Contender::new(name, move |balls: &[$ball], out: &mut Pairs| {
                    out.clear();
                    let mut builder = <$builder>::new(balls.len()).node_size(node_size).parallel(false);
                    balls.iter().for_each(|ball| builder.add($to_box(ball)));
                    let visit = |i, j| {
                        test(balls, i, j, out);
                        ControlFlow::<()>::Continue(())
                    };
                    let _ = if simd {
                        builder.finish_simd().expect("the boxes are valid").pairs_each(visit)
                    } else {
                        builder.finish().expect("the boxes are valid").pairs_each(visit)
                    };
                })
            }))
        }
    };
}

packed!(packed_2d, Circle, Index2DBuilder, box_2d);
packed!(packed_3d, Sphere, Index3DBuilder, box_3d);

/// An index of the centres, asked for those within a distance. That leaves no candidate to test.
fn packed_points(radius: f32, node_size: usize) -> PairFinder<Circle> {
    Contender::new(
        format!("packed_spatial_index (node {node_size}, points)"),
        move |balls: &[Circle], out: &mut Pairs| {
            out.clear();
            let mut builder = Index2DBuilder::new(balls.len()).node_size(node_size).parallel(false);
            balls.iter().for_each(|ball| builder.add(box_2d(&Circle::new(ball.center, 0.0))));
            let _ = builder.finish().expect("the boxes are valid").pairs_within_each(
                f64::from(2.0 * radius),
                |i, j| {
                    out.push([i as u32, j as u32]);
                    ControlFlow::<()>::Continue(())
                },
            );
        },
    )
}

/// One tree, kept and refitted.
macro_rules! parry {
    ($name:ident, $ball:ty, $parry:ident) => {
        fn $name() -> PairFinder<$ball> {
            use $parry::bounding_volume::Aabb;
            use $parry::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

            let (mut tree, mut workspace) = (Bvh::new(), BvhWorkspace::default());
            Contender::new("parry", move |balls: &[$ball], out: &mut Pairs| {
                out.clear();
                let boxes = balls.iter().map(|ball| {
                    let [low, high] = corners(ball.center, ball.radius);
                    Aabb::new(low.into(), high.into())
                });
                if tree.is_empty() {
                    tree = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate());
                } else {
                    for (id, aabb) in (0..).zip(boxes) {
                        tree.insert_or_update_partially(aabb, id, 0.0);
                    }
                    tree.optimize_incremental(&mut workspace);
                }
                tree.refit(&mut workspace);
                tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |i, j| {
                    test(balls, i as usize, j as usize, out);
                });
            })
        }
    };
}

parry!(parry_2d, Circle, parry2d);
parry!(parry_3d, Sphere, parry3d);

/// About 32 a leaf, with the elements kept in last frame's order.
fn broccoli() -> PairFinder<Circle> {
    let mut elements = Vec::new();
    Contender::new("broccoli", move |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        if elements.is_empty() {
            elements.extend(
                (0..balls.len() as u32).map(|id| ManySwappable((broccoli::rect(0.0, 0.0, 0.0, 0.0), id))),
            );
        }
        for ManySwappable((rect, id)) in &mut elements {
            let ball = balls[*id as usize];
            let [low, high] = corners(ball.center, ball.radius);
            *rect = broccoli::rect(low[0], high[0], low[1], high[1]);
        }
        let levels = broccoli::num_level::with_num_elem_in_leaf(balls.len(), 32);
        let (mut embryo, root) = TreeEmbryo::with_num_level(&mut elements, levels);
        embryo.recurse(root, &mut DefaultSorter);
        embryo.finish().find_colliding_pairs(|a, b| test(balls, a.0.1 as usize, b.0.1 as usize, out));
    })
}

/// Rebuilt each frame, and asked in its own order, which is kind to the cache.
fn static_aabb() -> PairFinder<Circle> {
    let mut stack = Vec::new();
    Contender::new("static_aabb2d_index", move |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        let mut builder = StaticAABB2DIndexBuilder::new_with_node_size(balls.len(), 8);
        for ball in balls {
            let [low, high] = corners(ball.center, ball.radius);
            builder.add(low[0], low[1], high[0], high[1]);
        }
        let index = builder.build().expect("the boxes are valid");
        for (aabb, &i) in index.item_boxes().iter().zip(index.item_indices()) {
            let mut visit = |j| {
                if i < j {
                    test(balls, i, j, out);
                }
            };
            index.visit_query_with_stack(
                aabb.min_x, aabb.min_y, aabb.max_x, aabb.max_y, &mut visit, &mut stack,
            );
        }
    })
}

pub fn update_grid(
    grid: &mut flat_spatial::Grid<u32, [f32; 2]>,
    handles: &mut Vec<flat_spatial::grid::GridHandle>,
    balls: &[Circle],
) {
    if handles.is_empty() {
        handles.extend((0..).zip(balls).map(|(id, ball)| grid.insert(ball.center, id)));
    }
    for (&handle, ball) in handles.iter().zip(balls) {
        grid.set_position(handle, ball.center);
    }
    grid.maintain();
}

/// One grid, kept and updated.
fn flat_spatial(radius: f32) -> PairFinder<Circle> {
    let mut grid = flat_spatial::Grid::<u32, [f32; 2]>::new((8.0 * radius) as i32);
    let mut handles = Vec::new();
    Contender::new("flat_spatial", move |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        update_grid(&mut grid, &mut handles, balls);
        for ((i, ball), &own) in (0..).zip(balls).zip(&handles) {
            let [low, high] = corners(ball.center, 2.0 * radius);
            grid.query_aabb_visitor(low, high, |(handle, center)| {
                if own < handle {
                    let (_, &j) = grid.get(handle).expect("nothing is removed");
                    keep_if_hit(ball, &Circle { center, radius }, [i, j], out);
                }
            });
        }
    })
}
