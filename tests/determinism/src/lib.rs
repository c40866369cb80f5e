//! Digests of the library's results. `.ci/platforms` holds them equal on x86-64, AArch64 and wasm.

mod hits;
mod projectiles;
mod scenes;

use std::fmt::Debug;

use tegotae::hit::Simd;
use tegotae_fixtures::melee::Melee;

pub use scenes::scene_digests;

/// The vector instructions in use, and then a line for each digest.
pub fn report() -> String {
    let scalar = hits::searches(Simd::SCALAR);
    assert_eq!(hits::searches(Simd::detect()), scalar, "the vector search differs from its scalar twin");
    let digests = [
        ("searches", scalar),
        ("pairs", hits::pairs()),
        ("angles", hits::angles()),
        ("projectiles", projectiles::storms()),
        ("melee", melee()),
    ];
    let lines = digests.map(|(name, digest)| format!("{name} {digest:016x}\n"));
    format!("simd {}\n{}{}", Simd::detect().name(), lines.concat(), scene_digests(|_| ()))
}

/// The states and events of a battle that uses every part of combat.
fn melee() -> u64 {
    let mut melee = Melee::new(2, 12);
    (0..900).fold(0, |so_far, _| {
        melee.play();
        digest((so_far, melee.sim.hash(), melee.sim.events()))
    })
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
