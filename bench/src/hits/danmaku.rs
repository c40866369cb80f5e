//! 100,000 bullets against one target, or a few.

use fastrand::Rng;
use parry2d::math::Vector;
use parry2d::query::details::intersection_test_ball_ball;
use parry2d::shape::Ball;
use tegotae::hit::{Circle, Search};

use super::field::Field;
use super::peers::{corners, keep_if_hit};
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
    let peer = if targets == 1 { parry_loop() } else { bullet_grid() };
    Ok(vec![race_pairs(100, field, ours, vec![peer])?])
}

fn parry_loop() -> PairFinder<Circle> {
    Contender::new("parry (loop)", |balls: &[Circle], out: &mut Pairs| {
        out.clear();
        let (center, target) = (Vector::from(balls[BULLETS].center), Ball::new(balls[BULLETS].radius));
        for (id, bullet) in balls[..BULLETS].iter().enumerate() {
            let offset = Vector::from(bullet.center) - center;
            if intersection_test_ball_ball(offset, &target, &Ball::new(bullet.radius)) {
                out.push([id as u32, BULLETS as u32]);
            }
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
