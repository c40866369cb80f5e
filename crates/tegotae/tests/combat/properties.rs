//! What holds in any fight.

use fastrand::Rng;
use tegotae::combat::{AttackId, Combat};
use tegotae::projectile::Projectiles2;
use tegotae_fixtures::scene::checksum;

use crate::brawl::{ATTACKS, Brawl, Tally};
use crate::moves::{any_attack, one_in};
use crate::ring::in_both;

const SEEDS: u64 = 40;

in_both! {
    fn swapping_the_players_mirrors_every_outcome() {
        let mut tally = Tally::default();
        for seed in 0..SEEDS {
            let mut twins = [false, true].map(|is_swapped| Brawl::<S, N>::new(seed, is_swapped));
            for tick in 0..200 {
                for brawl in &mut twins {
                    brawl.give_orders();
                    brawl.tick(|_| {});
                }
                // Between two on the very same spot, only the handles can decide.
                let cast = twins[0].cast.iter();
                let places = Vec::from_iter(cast.map(|&actor| twins[0].combat.pose(actor).unwrap().position));
                if (1..places.len()).any(|nth| places[..nth].contains(&places[nth])) {
                    break;
                }
                assert_eq!(twins[0].story(), twins[1].story(), "{N}D, seed {seed}, tick {tick}");
                tally.count(&twins[0]);
            }
        }
        tally.assert_all_came_up(N);
    }

    fn no_calls_leave_anyone_held_stunned_or_stopped() {
        let mut tally = Tally::default();
        for seed in 0..SEEDS {
            let (mut brawl, rng) = (Brawl::<S, N>::new(seed, false), &mut Rng::with_seed(seed));
            for tick in 0..200 {
                brawl.give_orders();
                brawl.change_the_cast();
                if one_in(rng, 10) {
                    brawl
                        .combat
                        .replace_attack(AttackId::from_index(rng.usize(..ATTACKS)), any_attack(rng))
                        .unwrap();
                }
                brawl.tick(|_| {});
                tally.count(&brawl);
                if tick % 10 != 0 {
                    continue;
                }
                // The orders end, but guards and charges stay held.
                let mut left = brawl.clone();
                let comes_to_rest = (0..1000).any(|_| {
                    left.tick(|_| {});
                    left.events.is_empty()
                        && left.combat.clocks().actors().all(|(actor, pace)| {
                            let fighter = left.combat.fighter(actor).unwrap();
                            let is_busy =
                                fighter.attack().is_some() || fighter.is_stunned() || fighter.combo() > 0;
                            let is_kept =
                                left.combat.held_by(actor).is_some() || left.combat.is_guard_stunned(actor);
                            !is_busy && !is_kept && !pace.in_hit_stop()
                        })
                });
                assert!(comes_to_rest, "{N}D, seed {seed}, tick {tick}: {:#?}", left.story());
            }
        }
        tally.assert_all_came_up(N);
    }

    fn a_fight_goes_on_alike_from_bytes_or_a_clone() {
        let mut tally = Tally::default();
        for seed in 0..SEEDS {
            let mut triplets = [(); 3].map(|()| Brawl::<S, N>::new(seed, false));
            let mut spare = triplets[0].combat.clone();
            for tick in 0..200 {
                for brawl in &mut triplets {
                    brawl.give_orders();
                    brawl.change_the_cast();
                }
                let [straight, cloned, stored] = &mut triplets;
                // The bytes go into a fight that is in another state, both between ticks and within one.
                let mut reload = |combat: &mut Combat<S, N>| {
                    spare.restore_bytes(&combat.to_bytes()).unwrap();
                    assert_eq!(spare.hash(), combat.hash());
                    std::mem::swap(&mut spare, combat);
                };
                reload(&mut stored.combat);
                stored.tick(reload);
                cloned.tick(|combat| *combat = combat.clone());
                straight.tick(|_| {});
                for other in [cloned, stored] {
                    assert_eq!(other.events, straight.events, "{N}D, seed {seed}, tick {tick}");
                    assert_eq!(other.combat.hash(), straight.combat.hash(), "{N}D, seed {seed}, tick {tick}");
                }
                tally.count(straight);
            }
        }
        tally.assert_all_came_up(N);
    }

    fn changed_bytes_with_a_mended_checksum_never_panic() {
        let (rng, mut taken, mut refused) = (&mut Rng::with_seed(5), 0, 0);
        for seed in 0..SEEDS / 4 {
            let mut brawl = Brawl::<S, N>::new(seed, false);
            for _ in 0..100 {
                brawl.give_orders();
                let (whole, mut combat) = (brawl.combat.to_bytes(), brawl.combat.clone());
                for _ in 0..10 {
                    let mut bytes = whole[..whole.len() - 8].to_vec();
                    for _ in 0..rng.u8(1..4) {
                        let at = rng.usize(20..bytes.len());
                        bytes[at] = [0, 1, 3, 127, 255, rng.u8(..), bytes[at] ^ 1][rng.usize(..7)];
                    }
                    bytes.extend(checksum(&bytes));
                    if combat.restore_bytes(&bytes).is_err() {
                        refused += 1;
                        continue;
                    }
                    taken += 1;
                    for _ in 0..3 {
                        combat.begin_tick();
                        S::push_and_fly(&mut combat, &mut Projectiles2::new());
                        combat.resolve(|hit| Some(hit.blow));
                    }
                }
                brawl.tick(|_| {});
            }
        }
        assert!(taken > 1000 && refused > 1000, "{taken} taken, {refused} refused");
    }
}
