//! Bad calls.

use tegotae::combat::{
    Attack, Blast, Blow, Cancel, Combat, CombatError, Combos, Defense, Hitbox, HurtboxId, Part,
};
use tegotae::hit::{AnyShape2, AnyShape3, Rect};

use crate::ring::{Ring, in_both};

in_both! {
    fn a_bad_call_names_its_cause_and_changes_nothing() {
        use CombatError::{BadNumber, BadShape, StaleActor, UnknownAttack, UnknownHurtbox};

        let (mut ring, hero, gone) = Ring::<S, N>::duel(3.0);
        assert!(ring.combat.despawn(gone) && !ring.combat.despawn(gone));
        assert_eq!(ring.spawn(1, S::pose(3.0, true)).index(), gone.index());
        let (combat, blow, here) = (&mut ring.combat, Blow::new(1), S::pose(0.0, false));
        let (jab, body) = (combat.add_attack(Ring::jab(blow)).unwrap(), combat.add_hurtbox(S::span(0.0, 1.0)).unwrap());
        let foreign = combat.clone().add_attack(Ring::jab(blow)).unwrap();
        let before = combat.hash();

        for bad in [f32::NAN, f32::INFINITY, -2e9] {
            assert!(matches!(blow.with_knock_back(0.0, bad), Err(BadNumber { name: "knock-back", .. })));
            let error = combat.add_attack(Ring::jab(blow).with_arc(0.0, bad)).unwrap_err();
            assert_eq!(error.to_string(), format!("an arc must be a number from -1e9 to 1e9, not {bad:?}"));
            assert!(matches!(combat.add_attack(Ring::jab(blow).with_thrust([bad; N])), Err(BadNumber { name: "a thrust", .. })));
            assert!(matches!(combat.spawn(body, 0, 1, S::pose(bad, false)), Err(BadNumber { name: "a position", .. })));
            assert!(matches!(combat.place(hero, here.with_turn(bad)), Err(BadNumber { name: "a turn", .. })));
            assert!(matches!(combat.strike(None, hero, blow, [bad; N], 0), Err(BadNumber { name: "a direction", .. })));
        }
        assert!(matches!(combat.add_hurtbox(S::span(0.0, f32::NAN)), Err(BadShape { name: "a hurtbox", .. })));
        assert!(matches!(combat.add_attack(Attack::new(S::span(0.0, f32::INFINITY), blow)), Err(BadShape { name: "a hitbox", .. })));
        assert_eq!(combat.attack(hero, foreign), Err(UnknownAttack(foreign)));
        assert_eq!(combat.add_cancel(jab, Cancel::new(foreign, 0..=1)), Err(UnknownAttack(foreign)));
        assert_eq!(Combat::<S, N>::new().spawn(body, 0, 1, here), Err(UnknownHurtbox(body)));
        let unknown = HurtboxId::from_index(usize::MAX);
        assert_eq!(combat.set_hurtbox(hero, unknown), Err(UnknownHurtbox(unknown)));
        let stale = [
            combat.place(gone, here),
            combat.teleport(gone, here),
            combat.attack(gone, jab),
            combat.set_health(gone, 1),
            combat.set_hurtbox(gone, body),
            combat.set_invulnerable(gone, 1),
            combat.strike(None, gone, blow, [1.0; N], 0),
        ];
        assert_eq!(stale, [(); 7].map(|()| Err(StaleActor(gone))));
        assert_eq!(combat.hash(), before);
    }

    fn bad_frame_data_and_bad_orders_name_their_cause_and_change_nothing() {
        let (mut ring, hero, gone) = Ring::<S, N>::duel(3.0);
        ring.combat.despawn(gone);
        let (combat, blow, line) = (&mut ring.combat, Blow::new(1), [[0.0; N], [1.0; N]]);
        let (jab, hitbox) = (Ring::<S, N>::jab(blow), Hitbox::new(S::span(0.0, 1.0), blow, 0..=0));
        let (id, blast, before) = (combat.add_attack(jab.clone()).unwrap(), Blast::new(blow, 1.0).unwrap(), combat.hash());
        let names = |cause: &str, error: Option<CombatError>| {
            assert!(error.as_ref().is_some_and(|error| error.to_string().contains(cause)), "{cause}: {error:?}");
        };

        for bad in [f32::NAN, f32::INFINITY, -2e9] {
            for (cause, attack) in [
                ("root motion", jab.clone().with_root_motion(0..=1, [bad; N])),
                ("charge", jab.clone().with_charge(0, 9, bad)),
                ("blade", jab.clone().with_hitbox(Hitbox::blade(bad, blow, 0..=0))),
                ("throw", jab.clone().with_hitbox(hitbox.clone().with_throw(1, [bad; N]))),
                ("hurtbox 9", jab.clone().with_hurtbox(0..=1, HurtboxId::from_index(9))),
                ("hitboxes", std::iter::repeat_n(hitbox.clone(), 32).fold(jab.clone(), Attack::with_hitbox)),
            ] {
                names(cause, combat.add_attack(attack.clone()).err());
                names(cause, combat.replace_attack(id, attack).err());
            }
            names("guard", blow.with_guard(0, 0, bad).err());
            names("arc", Defense::guard().with_arc(bad).err());
            names("combo", Combos::default().with_scaling(0, bad, 0.0).err());
            names("radius", Blast::new(blow, bad).err());
            names("edge", blast.with_falloff(bad).err());
            names("centre", combat.blast(None, blast, [bad; N], 0).err());
            names("shot", combat.hitscan(hero, blow, [[bad; N]; 2], 0).err());
            names("blade", combat.place_blade(hero, 0, [[bad; N]; 2]).err());
            names("damage", combat.add_hurtbox_parts([Part::new("head", S::span(0.0, 1.0)).with_damage_factor(bad)]).err());
        }
        names("parts", combat.add_hurtbox_parts([]).err());
        names("index", combat.place_blade(hero, 32, line).err());
        names("lag", combat.set_max_lag(129).err());
        let stale = [
            combat.set_defense(gone, None),
            combat.set_charging(gone, true),
            combat.set_airborne(gone, true),
            combat.set_lag(gone, 1),
            combat.abort_attack(gone),
            combat.break_throw(gone).map(drop),
            combat.place_blade(gone, 0, line),
            combat.hitscan(gone, blow, line, 0),
        ];
        assert_eq!(stale, [(); 8].map(|()| Err(CombatError::StaleActor(gone))));
        assert_eq!((combat.hash(), combat.part("head"), combat.advantage(id, 1)), (before, None, None));
    }
}

#[test]
fn a_bad_pushbox_stage_or_pitch_is_refused() {
    let (mut flat, hero, _) = Ring::<AnyShape2, 2>::duel(3.0);
    let error = flat.combat.set_pushbox(hero, Some(Rect::new([0.0; 2], [f32::INFINITY; 2]))).unwrap_err();
    assert!(error.to_string().starts_with("a pushbox"));
    assert!(flat.combat.push_apart([0.0, f32::NAN]).unwrap_err().to_string().starts_with("an edge"));
    let (mut deep, hero, _) = Ring::<AnyShape3, 3>::duel(3.0);
    let error = deep.combat.set_pitch(hero, 91.0).unwrap_err();
    assert_eq!(error.to_string(), "a pitch is 91, but must be from -90 to 90");
}
