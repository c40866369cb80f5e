//! Each target, on its seeds and on seeded changes to them.

use std::panic::catch_unwind;
use std::time::Instant;

use fastrand::Rng;
use tegotae_fuzz::{TARGETS, Target, change};

const ROUNDS: u64 = 300;

fn try_out(target: &Target) {
    let (name, seeds, start) = (target.name, (target.seeds)(), Instant::now());
    for (number, seed) in seeds.iter().enumerate() {
        let is_accepted = catch_unwind(|| (target.run)(seed));
        assert!(is_accepted.unwrap_or(false), "{name} fails on its seed {number}");
    }
    let accepted = (0..ROUNDS).filter(|&round| {
        let rng = &mut Rng::with_seed(round);
        let mut input = seeds[rng.usize(..seeds.len())].clone();
        (0..rng.u8(1..3)).for_each(|_| change(&mut input, rng.u64(..)));
        catch_unwind(|| (target.run)(&input)).unwrap_or_else(|_| panic!("{name}, round {round}: {input:?}"))
    });
    assert!(accepted.count() > 12, "the changes hardly got past the first checks of {name}");
    println!("{name}: {:.1?}", start.elapsed());
}

#[test]
fn no_target_panics_on_changed_seeds() {
    let failed = TARGETS.iter().filter(|target| catch_unwind(|| try_out(target)).is_err());
    assert_eq!(failed.map(|target| target.name).collect::<Vec<_>>(), [""; 0]);
}
