//! A fight as bytes.

use fastrand::Rng;
use tegotae::combat::{Attack, AttackId, Blow, Combat, Combat2, Combat3, HurtboxId};
use tegotae::stored::StoredError;
use tegotae::time::{Cap, HitStop, Scope};

use crate::ring::{Space, in_both};

/// A hurtbox of each half width, and an attack of each reach.
fn set_up<S: Space<N>, const N: usize>(sizes: &[f32], reaches: &[f32]) -> Combat<S, N> {
    let mut combat = Combat::new();
    sizes.iter().for_each(|&size| _ = combat.add_hurtbox(S::span(-size, size)).unwrap());
    for &reach in reaches {
        let blow = Blow::new(1).with_hit_stop(3).with_stun(2).with_knock_back(2.0, 1.0).unwrap();
        combat.add_attack(Attack::new(S::span(0.0, reach), blow).with_ticks(2, 6, 3).with_rehit(2)).unwrap();
    }
    combat
}

/// Makes the calls before a tick. They depend only on the state.
fn give_orders<S: Space<N>, const N: usize>(combat: &mut Combat<S, N>) {
    let rng = &mut Rng::with_seed(combat.ticks());
    while combat.clocks().actors().count() < 5 {
        combat.spawn(HurtboxId::from_index(rng.usize(..2)), rng.u8(..3), 9, S::pose(0.0, false)).unwrap();
    }
    for actor in combat.clocks().actors().map(|(actor, _)| actor).collect::<Vec<_>>() {
        match rng.u8(..40) {
            0..9 => combat.place(actor, S::pose(rng.f32() * 9.0, rng.bool())).unwrap(),
            9..15 => combat.attack(actor, AttackId::from_index(rng.usize(..2))).unwrap(),
            15 => combat.strike(None, actor, Blow::new(1), S::vector(1.0, 0.0), 3).unwrap(),
            16 => {
                combat.start_stop(Some(actor), Scope::WORLD.except(actor), HitStop::new(4).with_ease_out(3))
            }
            17 => combat.set_cap(rng.bool().then(|| Cap::new(4, 2))),
            18 => _ = combat.despawn(actor),
            _ => {}
        }
    }
}

fn tick<S: Space<N>, const N: usize>(combat: &mut Combat<S, N>) {
    combat.begin_tick();
    combat.resolve(|hit| Some(hit.blow));
}

fn busy() -> Combat2 {
    let mut combat = set_up(&[1.0, 2.0], &[3.0, 4.0]);
    for hurtbox in 0..2 {
        let actor =
            combat.spawn(HurtboxId::from_index(hurtbox), 0, 9, tegotae::hit::Pose::at([0.0; 2])).unwrap();
        combat.attack(actor, AttackId::from_index(hurtbox)).unwrap();
    }
    combat
}

in_both! {
    fn a_fight_that_goes_through_bytes_into_a_grown_setup_on_every_tick_plays_the_same() {
        let mut straight = set_up::<S, N>(&[1.0, 2.0], &[3.0, 4.0]);
        let mut carried = straight.clone();
        let mut events = 0;
        for _ in 0..400 {
            [&mut straight, &mut carried].into_iter().for_each(give_orders);
            let bytes = carried.to_bytes();
            carried = set_up(&[1.0, 2.0, 5.0], &[3.0, 4.0, 9.0]);
            carried.restore_bytes(&bytes).unwrap();
            [&mut straight, &mut carried].into_iter().for_each(tick);
            assert_eq!((carried.hash(), carried.events()), (straight.hash(), straight.events()));
            events += straight.events().len();
        }
        assert!(events > 400);
    }
}

#[test]
fn bytes_that_do_not_fit_are_refused_and_change_nothing() {
    let bytes = busy().to_bytes();
    for (sizes, reaches, cause) in [
        (&[1.0][..], &[3.0, 4.0][..], "more hurtboxes"),
        (&[1.0, 2.0], &[3.0], "more attacks"),
        (&[2.0, 1.0], &[3.0, 4.0], "its hurtboxes in another order"),
        (&[1.0, 2.0], &[4.0, 3.0], "its attacks in another order"),
    ] {
        let mut combat: Combat2 = set_up(sizes, reaches);
        let error = combat.restore_bytes(&bytes).unwrap_err();
        assert_eq!(error.to_string(), format!("the bytes are of a fight with {cause}"));
        assert_eq!(combat.clocks().actors().count(), 0);
    }
    let mut in_3d: Combat3 = set_up(&[1.0, 2.0], &[3.0, 4.0]);
    assert!(in_3d.restore_bytes(&bytes).unwrap_err().to_string().contains("dimensions"));

    let mut combat: Combat2 = set_up(&[1.0, 2.0], &[3.0, 4.0]);
    for at in 0..bytes.len() {
        assert_eq!(combat.restore_bytes(&bytes[..at]), Err(StoredError::CutShort));
        let mut damaged = bytes.clone();
        damaged[at] ^= 4;
        assert!(combat.restore_bytes(&damaged).is_err(), "damaged at {at}");
    }
    let error = combat.restore_bytes(&combat.clocks().to_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "the bytes are not those of a `Combat`");
}
