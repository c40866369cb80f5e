//! Each target, on its seeds and on seeded changes to them.

use std::panic::catch_unwind;

use fastrand::Rng;
use tegotae_fuzz::{TARGETS, change};

const ROUNDS: u64 = 500;

#[test]
fn no_target_panics_on_changed_seeds() {
    for target in TARGETS {
        let (name, seeds) = (target.name, (target.seeds)());
        for (number, seed) in seeds.iter().enumerate() {
            assert!((target.run)(seed), "{name} refuses its seed {number}");
        }
        let accepted = (0..ROUNDS).filter(|&round| {
            let rng = &mut Rng::with_seed(round);
            let mut input = seeds[rng.usize(..seeds.len())].clone();
            (0..rng.u8(1..3)).for_each(|_| change(&mut input, rng.u64(..)));
            catch_unwind(|| (target.run)(&input))
                .unwrap_or_else(|_| panic!("{name}, round {round}: {input:?}"))
        });
        assert!(accepted.count() > 20, "the changes hardly got past the first checks of {name}");
    }
}
