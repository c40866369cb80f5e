//! A laser, a bomb or a hundred lasers against 20,000 bullets, beside the loops that a game's programmer would write.

use fastrand::Rng;
use tegotae::hit::{self, Capsule2, Circle, Search, Shape};

use super::field::Field;
use super::{Pairs, SEED};
use crate::harness::{Contender, Outcome, race};

const BULLETS: usize = 20_000;
const SIDE: f32 = 2048.0;
const LASER_RADIUS: f32 = 4.0;
/// The plain loops work in `f32`, which is this coarse across the field.
const ROUNDING: f32 = 2e-3;
/// How many bullets a loop without branches tests before it looks at the answers.
const BLOCK: usize = 32;

pub fn laser() -> Outcome {
    let laser = Capsule2::new([0.05 * SIDE, 0.1 * SIDE], [0.95 * SIDE, 0.8 * SIDE], LASER_RADIUS);
    one_shape(laser, laser_test(&laser))
}

/// It covers 40% of the field.
pub fn bomb() -> Outcome {
    let bomb = Circle::new([SIDE / 2.0; 2], SIDE * (0.4 / std::f32::consts::PI).sqrt());
    one_shape(bomb, move |bullet: &Circle| {
        let (x, y) = (bullet.center[0] - bomb.center[0], bullet.center[1] - bomb.center[1]);
        x * x + y * y < (bullet.radius + bomb.radius) * (bullet.radius + bomb.radius)
    })
}

/// Each runs from one side of the field to the opposite one.
pub fn lasers(count: usize) -> Outcome {
    let mut rng = Rng::with_seed(SEED + 1);
    let lasers: Vec<_> = (0..count)
        .map(|nth| {
            let [from, to] = [(); 2].map(|()| rng.f32() * SIDE);
            let [start, end] =
                if nth % 2 == 0 { [[from, 0.0], [to, SIDE]] } else { [[0.0, from], [SIDE, to]] };
            Capsule2::new(start, end, LASER_RADIUS)
        })
        .collect();
    let (lasers, mut search) = (&lasers[..], Search::new());
    let ours = Contender::new("tegotae", move |bullets: &[Circle], out: &mut Pairs| {
        search.shapes_between(lasers, bullets, out);
    });
    let peers = PlainLoop::ALL.map(|plain| {
        let mut hits = Vec::new();
        Contender::new(plain.name(), move |bullets: &[Circle], out: &mut Pairs| {
            out.clear();
            for (id, laser) in (0..).zip(lasers) {
                plain.list_hits(bullets, laser_test(laser), &mut hits);
                out.extend(hits.iter().map(|&bullet| [id, bullet]));
            }
        })
    });
    let ((mut bullets, advance), mut pairs) = (bullets().into_motion(), 0);
    let line = race(60, &mut bullets[..], advance, ours, peers.into(), |bullets, ours, theirs| {
        pairs = ours.len();
        ours.sort_unstable();
        agree(ours, theirs, |[laser, bullet]| grazes(&lasers[laser as usize], bullets[bullet as usize]))
    })?;
    Ok(vec![line.note("pairs", pairs)])
}

fn one_shape(shape: impl Shape<2> + Copy, test: impl Fn(&Circle) -> bool + Copy) -> Outcome {
    let mut search = Search::new();
    let ours = Contender::new("tegotae", move |bullets: &[Circle], out: &mut Vec<u32>| {
        search.against(&shape, bullets, out);
    });
    let peers = PlainLoop::ALL.map(|plain| {
        Contender::new(plain.name(), move |bullets: &[Circle], out: &mut _| {
            plain.list_hits(bullets, test, out)
        })
    });
    let ((mut bullets, advance), mut hits) = (bullets().into_motion(), 0);
    let line = race(300, &mut bullets[..], advance, ours, peers.into(), |bullets, ours, theirs| {
        hits = ours.len();
        agree(ours, theirs, |bullet| grazes(&shape, bullets[bullet as usize]))
    })?;
    Ok(vec![line.note("hits", hits)])
}

fn bullets() -> Field<Circle> {
    let mut rng = Rng::with_seed(SEED);
    let bullets =
        (0..BULLETS).map(|_| Circle::new([(); 2].map(|()| rng.f32() * SIDE), 2.0 + 4.0 * rng.f32()));
    Field::new(bullets.collect(), SIDE, 3.0, &mut rng)
}

/// The usual test, with all that depends on the laser alone worked out beforehand.
fn laser_test(laser: &Capsule2) -> impl Fn(&Circle) -> bool + Copy + use<> {
    let Capsule2 { start, end, radius } = *laser;
    let along = [end[0] - start[0], end[1] - start[1]];
    let per_length = along.map(|x| x / (along[0] * along[0] + along[1] * along[1]));
    move |bullet| {
        let (x, y) = (bullet.center[0] - start[0], bullet.center[1] - start[1]);
        let share = (x * per_length[0] + y * per_length[1]).clamp(0.0, 1.0);
        let (x, y) = (x - along[0] * share, y - along[1] * share);
        x * x + y * y < (bullet.radius + radius) * (bullet.radius + radius)
    }
}

#[derive(Clone, Copy)]
enum PlainLoop {
    Branching,
    /// Writes every index, and moves on only after a hit.
    BranchFree,
    /// Tests a block in a loop that the compiler vectorises, and then walks the bits of its hits.
    Bits,
}

impl PlainLoop {
    const ALL: [Self; 3] = [Self::Branching, Self::BranchFree, Self::Bits];

    fn name(self) -> &'static str {
        match self {
            Self::Branching => "a plain loop",
            Self::BranchFree => "a plain loop without branches",
            Self::Bits => "a plain loop in blocks",
        }
    }

    fn list_hits(self, bullets: &[Circle], hits: impl Fn(&Circle) -> bool, out: &mut Vec<u32>) {
        out.clear();
        match self {
            Self::Branching => {
                out.extend((0..).zip(bullets).filter(|(_, bullet)| hits(bullet)).map(|(id, _)| id));
            }
            Self::BranchFree => {
                out.resize(bullets.len(), 0);
                let (room, mut len) = (&mut out[..], 0);
                for (id, bullet) in (0..).zip(bullets) {
                    room[len] = id;
                    len += usize::from(hits(bullet));
                }
                out.truncate(len);
            }
            Self::Bits => {
                const { assert!(BULLETS.is_multiple_of(BLOCK)) };
                for (first, block) in (0..).step_by(BLOCK).zip(bullets.as_chunks::<BLOCK>().0) {
                    let mut bits = 0_u32;
                    for (nth, bullet) in block.iter().enumerate() {
                        bits |= u32::from(hits(bullet)) << nth;
                    }
                    out.extend((0..bits.count_ones()).map(|_| {
                        let id = first + bits.trailing_zeros();
                        bits &= bits - 1;
                        id
                    }));
                }
            }
        }
    }
}

fn grazes(shape: &impl Shape<2>, bullet: Circle) -> bool {
    let hits_if_grown = |by: f32| hit::overlaps(shape, &Circle::new(bullet.center, bullet.radius + by));
    hits_if_grown(ROUNDING) != hits_if_grown(-ROUNDING)
}

/// Both lists must rise, and may differ only in hits that graze.
fn agree<T: Copy + Ord + std::fmt::Debug>(
    ours: &[T],
    theirs: &[T],
    grazes: impl Fn(T) -> bool,
) -> Result<(), String> {
    for (who, hits, others) in [("we", ours, theirs), ("they", theirs, ours)] {
        if !hits.is_sorted_by(|a, b| a < b) {
            return Err(format!("{who} list a hit twice, or out of order"));
        }
        if let Some(hit) = hits.iter().find(|&&hit| others.binary_search(&hit).is_err() && !grazes(hit)) {
            return Err(format!("only {who} list {hit:?}"));
        }
    }
    Ok(())
}
