//! Blades, pitch and the parts of a hurtbox.

use fastrand::Rng;
use tegotae::combat::{Attack, Blow, EventKind, Hitbox, Part};
use tegotae::hit::{AnyShape3, Capsule3, Pose, Sphere, sin_cos_degrees};

use crate::ring::{Ring, Space, in_both};

fn sword<S: Space<N>, const N: usize>(radius: f32, first: u32) -> Attack<S, N> {
    Attack::empty(0).with_hitbox(Hitbox::blade(radius, Blow::new(1), first..=first + 1))
}

/// From the actor's place, so long and turned so far.
fn blade_at<S: Space<N>, const N: usize>(length: f32, degrees: f32) -> [[f32; N]; 2] {
    let (sin, cos) = sin_cos_degrees(degrees);
    [[0.0; N], S::vector(length * cos, length * sin)]
}

in_both! {
    fn a_blade_is_swept_along_its_arc() {
        // The foe's near side is at 9, where a tip that went straight would not come.
        for (length, [from, to], hits) in
            [(9.2, [-60.0, 60.0], 1), (8.8, [-60.0, 60.0], 0), (12.0, [20.0, 120.0], 0)]
        {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(10.0);
            ring.start(hero, sword(0.05, 0));
            for degrees in [from, to] {
                ring.combat.place_blade(hero, 0, blade_at::<S, N>(length, degrees)).unwrap();
                ring.run(1);
            }
            assert_eq!(ring.hits_on(foe).len(), hits, "{length} long from {from}");
        }
    }

    fn a_blade_that_stabs_right_through_always_hits() {
        let mut rng = Rng::with_seed(1);
        for case in 0..300 {
            let (mut ring, hero, foe) = Ring::<S, N>::duel(4.0 + 10.0 * rng.f32());
            ring.start(hero, sword([0.0, 0.1, 0.25][case % 3], 0));
            for hilt in [0.0, 16.0 + 16.0 * rng.f32()] {
                ring.combat
                    .place_blade(hero, 0, [hilt, hilt + 1.0].map(|along| S::vector(along, 0.0)))
                    .unwrap();
                ring.run(1);
            }
            assert_eq!(ring.hits_on(foe), [1], "case {case}");
        }
    }

    fn a_blade_is_not_swept_from_where_the_last_attack_left_it() {
        let (mut ring, hero, foe) = Ring::<S, N>::duel(5.0);
        ring.start(hero, sword(0.1, 0));
        ring.combat.place_blade(hero, 0, blade_at::<S, N>(6.0, -60.0)).unwrap();
        ring.run(2);
        ring.start(hero, sword(0.1, 2));
        ring.run(2);
        ring.combat.place_blade(hero, 0, blade_at::<S, N>(6.0, 60.0)).unwrap();
        ring.run(4);
        assert_eq!((ring.attacks_by(hero), ring.hits_on(foe)), (vec![0, 2], vec![]));
    }

    fn a_hit_names_the_part_that_it_reaches_first_and_carries_its_tag() {
        let reaching = |near, far| Attack::new(S::span(near, far), Blow::new(10).with_tag(7));
        let thrust = reaching(0.0, 1.0).with_thrust(S::vector(20.0, 0.0));
        for (attack, name, wanted) in
            [(thrust, "shield", 5), (reaching(0.0, 20.0), "back", 30), (reaching(0.0, 9.0), "shield", 5)]
        {
            let mut ring = Ring::<S, N>::new();
            let hero = ring.spawn(0, S::pose(0.0, false));
            let parts = [
                Part::new("back", S::span(-2.0, 0.0)).with_damage_factor(3.0),
                Part::new("shield", S::span(0.0, 2.0)).with_damage_factor(0.5),
            ];
            let knight = ring.combat.add_hurtbox_parts(parts).unwrap();
            ring.combat.spawn(knight, 1, 100, S::pose(10.0, true)).unwrap();
            ring.start(hero, attack);
            ring.run(1);
            let EventKind::Hit { part, damage, tag, .. } = ring.log[1].kind else { panic!("{:?}", ring.log) };
            assert_eq!((ring.combat.part_name(part), damage, tag), (name, wanted, 7));
        }
    }
}

#[test]
fn a_pitched_swing_goes_where_the_eye_looks() {
    const EYE: f32 = 1.5;
    let looking = |turn: f32, pitch: f32| {
        let ((sin, cos), (up, level)) = (sin_cos_degrees(turn), sin_cos_degrees(pitch));
        Pose::at([7.0 - 4.0 * sin * level, EYE + 4.0 * up, -4.0 * cos * level])
    };
    let spear = Attack::new(Capsule3::new([0.0, EYE, 0.0], [0.0, EYE, -5.0], 0.1), Blow::new(1));
    let blade = Attack::empty(0).with_hitbox(Hitbox::blade(0.1, Blow::new(1), 0..=0));
    for attack in [spear, blade] {
        for (turn, pitch) in [(0.0, 0.0), (0.0, 50.0), (130.0, -35.0), (-70.0, 90.0)] {
            let mut ring = Ring::<AnyShape3, 3>::new();
            let hero = ring.spawn(0, Pose::at([7.0, 0.0, 0.0]).with_turn(turn));
            let bat = ring.combat.add_hurtbox(Sphere::new([0.0; 3], 0.3)).unwrap();
            let bats = [-15.0, 0.0, 15.0]
                .map(|off| ring.combat.spawn(bat, 1, 9, looking(turn, pitch + off)).unwrap());
            ring.combat.set_pitch(hero, pitch).unwrap();
            ring.combat.place_blade(hero, 0, [[0.0, EYE, 0.0], [0.0, EYE, -5.0]]).unwrap();
            ring.start(hero, attack.clone().with_pitch_pivot(EYE));
            ring.run(2);
            assert_eq!(bats.map(|bat| ring.hits_on(bat).len()), [0, 1, 0], "turn {turn}, pitch {pitch}");
        }
    }
}
