//! Sequences of calls to the library, with stale handles, NaN and extreme values. The first byte chooses the part.

mod blocks;
mod combat;
mod draw;
mod fighting;
mod hits;
mod navigator;
mod projectiles;
mod sim;
mod storage;
mod streaming;
mod tiles;
mod time;

use draw::Draw;

const PARTS: [fn(&mut Draw); 14] = [
    hits::flat,
    hits::solid,
    time::clock,
    time::clocks,
    blocks::run,
    sim::run,
    combat::run,
    storage::run,
    projectiles::run,
    fighting::run,
    time::motions,
    navigator::run,
    streaming::run,
    tiles::run,
];

pub(crate) fn run(input: &[u8]) -> bool {
    let draw = &mut Draw(&input[..input.len().min(600)]);
    draw.pick(&PARTS)(draw);
    true
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise = |part| [part].into_iter().chain((0..300).map(|_| rng.u8(..))).collect();
    (0..4 * PARTS.len() as u8).map(noise).collect()
}
