//! Digests of the library's results. `.ci/platforms` holds them equal on x86-64, AArch64 and wasm.

mod hits;
#[cfg(doctest)]
mod manual;

use std::fmt::Debug;

use tegotae::hit::Simd;
use tegotae_arena::{Fight, Options, builtin_arena};

/// The vector instructions in use, and then a line for each digest.
pub fn report() -> String {
    let scalar = hits::searches(Simd::SCALAR);
    assert_eq!(hits::searches(Simd::detect()), scalar, "the vector search differs from its scalar twin");
    let digests =
        [("searches", scalar), ("pairs", hits::pairs()), ("angles", hits::angles()), ("fight", fight())];
    let lines = digests.map(|(name, digest)| format!("{name} {digest:016x}\n"));
    format!("simd {}\n{}", Simd::detect().name(), lines.concat())
}

/// [`report`] for a wasm host: where its text lies in memory, with a NUL after it.
#[expect(unsafe_code, reason = "an export needs a fixed name")]
#[unsafe(no_mangle)]
pub extern "C" fn tegotae_bits_report() -> *const u8 {
    (report() + "\0").leak().as_ptr()
}

/// FNV-1a of a value's debug text, in which no two floats look alike.
fn digest(value: impl Debug) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{value:?}").bytes().fold(0xCBF2_9CE4_8422_2325, step)
}

fn fight() -> u64 {
    let options = Options { seed: 1, actors: 60, bullets: 600 };
    let mut fight = Fight::new(builtin_arena().0, options).expect("the arena has ground");
    (0..600).try_for_each(|_| fight.tick()).expect("the fight stays in the arena");
    fight.simulation().hash()
}
