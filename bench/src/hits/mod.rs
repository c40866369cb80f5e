//! All overlapping pairs among moving circles or spheres.
//!
//! Timed: taking in the new positions, the search, the test of each candidate and writing the list
//! of pairs. Not timed: moving the shapes.

mod danmaku;
mod field;
mod lasers;
mod peers;
mod sleepy;
mod swings;

use std::f32::consts::PI;

use fastrand::Rng;
use tegotae::hit::{Circle, Search, Simd, Sphere};

use crate::harness::{Contender, Line, Outcome, bytes_kept, race};
pub use danmaku::danmaku;
use field::{Field, Round};
pub use lasers::{bomb, laser, lasers};
pub use sleepy::sleepy2d;
pub use swings::swing_touch;

type Pairs = Vec<[u32; 2]>;
type PairFinder<B> = Contender<'static, [B], Pairs>;

const SEED: u64 = 1;

pub fn crowd2d(count: usize) -> Outcome {
    let field = circle_crowd(count);
    let memory = (count >= 1_000_000).then(|| memory(&field.balls));
    let time = all_pairs(field, peers::for_circles(Some(1.0)))?;
    Ok([time].into_iter().chain(memory).collect())
}

pub fn crowd3d(count: usize) -> Outcome {
    let side = libm::cbrtf(16.0 * PI * count as f32 / 3.0);
    let mut rng = Rng::with_seed(SEED);
    let balls =
        (0..count).map(|_| Sphere { center: [(); 3].map(|()| rng.f32() * side), radius: 1.0 }).collect();
    Ok(vec![all_pairs(Field::new(balls, side, 0.25, &mut rng), peers::for_spheres())?])
}

/// Radii from 0.5 to 50, in 20 blobs.
pub fn mixed2d() -> Outcome {
    const SIDE: f32 = 16384.0;
    let mut rng = Rng::with_seed(SEED);
    let blobs = [(); 20].map(|()| [(); 2].map(|()| rng.f32() * SIDE));
    let balls = (0..100_000)
        .map(|nth| Circle {
            center: blobs[nth % blobs.len()].map(|middle| {
                loop {
                    let normal =
                        (-2.0 * libm::logf(1.0 - rng.f32())).sqrt() * libm::cosf(2.0 * PI * rng.f32());
                    let x = middle + 500.0 * normal;
                    if (0.0..SIDE).contains(&x) {
                        break x;
                    }
                }
            }),
            radius: 0.5 * libm::powf(100.0, rng.f32()),
        })
        .collect();
    Ok(vec![all_pairs(Field::new(balls, SIDE, 1.0, &mut rng), peers::for_circles(None))?])
}

/// A crowd, and one circle that covers it all.
pub fn giant2d() -> Outcome {
    let mut field = circle_crowd(100_001);
    field.balls[100_000].radius = 1e6;
    Ok(vec![all_pairs(field, peers::for_circles(None))?])
}

/// A million circles on two threads, against our own one thread.
pub fn threads_crowd() -> Outcome {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build()?;
    let mut search = Search::new().with_threads(true);
    let ours = Contender::new("tegotae", move |balls: &[Circle], out: &mut Pairs| {
        pool.install(|| search.pairs(balls, out));
    });
    Ok(vec![race_pairs(15, circle_crowd(1_000_000), ours, vec![searcher("one thread", Search::new())])?])
}

/// As dense as gives about one pair for each circle.
fn circle_crowd(count: usize) -> Field<Circle> {
    let side = (2.0 * PI * count as f32).sqrt();
    let mut rng = Rng::with_seed(SEED);
    let balls =
        (0..count).map(|_| Circle { center: [(); 2].map(|()| rng.f32() * side), radius: 1.0 }).collect();
    Field::new(balls, side, 0.25, &mut rng)
}

fn all_pairs<B: Round>(field: Field<B>, peers: Vec<PairFinder<B>>) -> Result<Line, String> {
    let rounds = (1_500_000 / field.balls.len()).clamp(5, 300);
    race_pairs(rounds, field, searcher("tegotae", Search::new()), peers)
}

fn searcher<B: Round>(name: &str, mut search: Search) -> PairFinder<B> {
    Contender::new(name, move |balls: &[B], out| search.pairs(balls, out))
}

fn race_pairs<B: Round>(
    rounds: usize,
    field: Field<B>,
    ours: PairFinder<B>,
    peers: Vec<PairFinder<B>>,
) -> Result<Line, String> {
    let (mut balls, advance) = field.into_motion();
    let mut pairs = 0;
    let line = race(rounds, &mut balls[..], advance, ours, peers, |balls, ours, theirs| {
        pairs = ours.len();
        same_pairs(balls, ours, theirs)
    })?;
    Ok(line.note("pairs", pairs).note("simd", Simd::detect().name()))
}

/// What a search and its list of pairs keep between frames.
fn memory(balls: &[Circle]) -> Line {
    let (mut search, mut out) = (Search::new(), Vec::new());
    let kept = bytes_kept(|| search.pairs(balls, &mut out));
    Line::memory(kept as f64 / balls.len() as f64, "circle")
}

/// The lists may differ only in order, and in pairs within rounding of contact.
fn same_pairs<B: Round>(balls: &[B], ours: &mut Pairs, theirs: &mut Pairs) -> Result<(), String> {
    for (who, pairs) in [("we", &mut *ours), ("they", &mut *theirs)] {
        pairs.iter_mut().for_each(|pair| *pair = [pair[0].min(pair[1]), pair[0].max(pair[1])]);
        pairs.sort_unstable_by_key(|&[i, j]| u64::from(i) << 32 | u64::from(j));
        if let Some(twice) = pairs.windows(2).find(|both| both[0] == both[1]) {
            return Err(format!("{who} list {:?} twice", twice[0]));
        }
    }
    if ours == theirs {
        return Ok(());
    }
    for (who, pairs, others) in [("we", &*ours, &*theirs), ("they", &*theirs, &*ours)] {
        for &[i, j] in pairs.iter().filter(|pair| others.binary_search(pair).is_err()) {
            let (distance_squared, reach_squared) = balls[i as usize].squares(&balls[j as usize]);
            if (distance_squared - reach_squared).abs() > 1e-6 * reach_squared {
                return Err(format!("only {who} list [{i}, {j}]"));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_check_forgives_only_order_and_contact() {
        let balls = [0.0, 1.0, 3.0, 9.0].map(|x| Circle { center: [x, 0.0], radius: 1.0 });
        let check = |mut theirs: Pairs| same_pairs(&balls, &mut vec![[0, 1]], &mut theirs);
        assert_eq!(check(vec![[2, 1], [1, 0]]), Ok(()));
        assert_eq!(check(vec![]), Err("only we list [0, 1]".into()));
        assert_eq!(check(vec![[0, 1], [2, 3]]), Err("only they list [2, 3]".into()));
        assert_eq!(check(vec![[0, 1], [1, 0]]), Err("they list [0, 1] twice".into()));
    }
}
