//! 100,000 bullets against one target, or a few.

use fastrand::Rng;
use packed_spatial_index::Index2DBuilder;
use parry2d::math::Vector;
use parry2d::query::details::intersection_test_ball_ball;
use parry2d::shape::Ball;
use tegotae::hit::{Circle, Search};

use super::field::Field;
use super::peers::{box_2d, corners, keep_if_hit, test};
use super::{PairFinder, Pairs, SEED, race_pairs};
use crate::harness::{Contender, Outcome};

/// In the one list of circles, the targets come after the bullets.
const BULLETS: usize = 100_000;
const SIDE: f32 = 4096.0;
const MAX_BULLET_RADIUS: f32 = 6.0;

pub fn danmaku(targets: usize) -> Outcome {
    let mut rng = Rng::with_seed(SEED);
    let balls = (0..BULLETS + targets).map(|nth| {
        let (least, most) = if nth < BULLETS { (2.0, MAX_BULLET_RADIUS) } else { (8.0, 32.0) };
        Circle::new([(); 2].map(|()| rng.f32() * SIDE), least + (most - least) * rng.f32())
    });
    let field = Field::new(balls.collect(), SIDE, 3.0, &mut rng);

    let (mut search, mut hits) = (Search::new(), Vec::new());
    let ours = Contender::new("tegotae", move |balls: &[Circle], out: &mut Pairs| {
        let (bullets, targets) = balls.split_at(BULLETS);
        if let [target] = targets {
            search.against(target, bullets, &mut hits);
            out.clear();
            out.extend(hits.iter().map(|&bullet| [bullet, 0]));
        } else {
            search.between(bullets, targets, out);
        }
        out.iter_mut().for_each(|[_, target]| *target += BULLETS as u32);
    });
    let peers =
        if targets == 1 { vec![parry_loop(), parry_blocks()] } else { vec![bullet_grid(), target_tree()] };
    Ok(vec![race_pairs(100, field, ours, peers)?])
}

/// Parry's test of a bullet against the one target.
fn parry_test(target: Circle) -> impl Fn(&Circle) -> bool {
    let (center, target) = (Vector::from(target.center), Ball::new(target.radius));
    move |bullet| {
        intersection_test_ball_ball(Vector::from(bullet.center) - center, &target, &Ball::new(bullet.radius))
    }
}

fn list_hits(first: usize, bullets: &[Circle], hits: impl Fn(&Circle) -> bool, out: &mut Pairs) {
    for (id, _) in (first as u32..).zip(bullets).filter(|(_, bullet)| hits(bullet)) {
        out.push([id, BULLETS as u32]);
    }
}

fn parry_loop() -> PairFinder<Circle> {
    Contender::new("parry (loop)", |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        list_hits(0, &balls[..BULLETS], parry_test(balls[BULLETS]), out);
    })
}

/// Counts the hits in a block first, in a loop without branches that the compiler can vectorise.
fn parry_blocks() -> PairFinder<Circle> {
    const BLOCK: usize = 256;
    Contender::new("parry (loop in blocks)", |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        let hits = parry_test(balls[BULLETS]);
        for (nth, block) in balls[..BULLETS].chunks(BLOCK).enumerate() {
            if block.iter().map(|bullet| u32::from(hits(bullet))).sum::<u32>() > 0 {
                list_hits(nth * BLOCK, block, &hits, out);
            }
        }
    })
}

/// An index of the few targets, rebuilt each frame and asked for each bullet.
fn target_tree() -> PairFinder<Circle> {
    let mut found = Vec::new();
    Contender::new("packed_spatial_index", move |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        let mut builder = Index2DBuilder::new(balls.len() - BULLETS).parallel(false);
        balls[BULLETS..].iter().for_each(|target| builder.add(box_2d(target)));
        let targets = builder.finish_simd().expect("the boxes are valid");
        for (id, bullet) in balls[..BULLETS].iter().enumerate() {
            targets.search_into(box_2d(bullet), &mut found);
            found.iter().for_each(|target| test(balls, id, BULLETS + target, out));
        }
    })
}

/// One grid of the bullets, kept and updated.
fn bullet_grid() -> PairFinder<Circle> {
    let mut grid = flat_spatial::Grid::<u32, [f32; 2]>::new(128);
    let mut handles = Vec::new();
    Contender::new("flat_spatial", move |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        super::peers::update_grid(&mut grid, &mut handles, &balls[..BULLETS]);
        for (j, target) in (BULLETS as u32..).zip(&balls[BULLETS..]) {
            let [low, high] = corners(target.center, target.radius + MAX_BULLET_RADIUS);
            grid.query_aabb_visitor(low, high, |(handle, _)| {
                let (_, &i) = grid.get(handle).expect("nothing is removed");
                keep_if_hit(&balls[i as usize], target, [i, j], out);
            });
        }
    })
}
