//! Bad calls.

use tegotae::combat::{Attack, Blow, Cancel, Combat, CombatError, HurtboxId};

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
}
