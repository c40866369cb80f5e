//! Knock-back as a part of the feel, and the feel as a data file.

use tegotae::combat::{AttackId, Combat3};
use tegotae::data::{Definitions3, Ids};
use tegotae::sim::{EventKind, ProjectileKindId};
use tegotae_arena::{Buttons, Command, Feel, Fight, Input, Scene};

use crate::{builtin, hold, press, staged};

/// Each way to write a stop, in spellings that only a scene forgives.
const ODD: &str = "tegotae_scene = 1
hero.walker = 'a'
walkers.a.health = 1
attributes = ['Fire']
hurtboxes.Low = [{ Shape = 'SPHERE', center = [0, 0.5, 0], radius = 0.5, name = 'Belly' }]
[attacks.'連撃']
ticks = 30
Hit_Stop = 'Damage'
world_stop = { ticks = 4, factor = 1.5, scale = 0.3, ease_out = 3, stacking = 'Extend' }
damage = 10
knock_back = [3, 1]
attributes = ['HIGH', 'fire']
guard = { chip = 1, stop = 'damage' }
clash = { strength = 2, hit_stop = 9, knock_back = [2, 0] }
hurtboxes = [{ window = [0, 5], hurtbox = 'low' }]
cancels = [{ into = 'backstep', window = [20, 29] }]
hitboxes = [
    { shape = 'sphere', center = [0, 1, -1], radius = 1, window = [3, 5] },
    { shape = 'sphere', center = [0, 1, -2], radius = 1, window = [9, 12], damage = 25, victim_stop = 2 },
]
[attacks.BackStep]
ticks = 12
walk = 0
defenses = [{ window = [0, 5], kind = 'Parry', stop = 7 }]
";

#[test]
fn a_game_that_loads_the_data_gets_the_blows_that_were_tuned() {
    for scene in [Scene::game(), Scene::platformer(), Scene::from_bytes("odd", ODD.as_bytes()).unwrap()] {
        for feel in
            Feel::PRESETS.map(|preset| preset.1).into_iter().chain([Feel::default().with_hit_stop(false)])
        {
            // The fight scales knock-back as a blow lands, and so not in its attacks.
            let feel = feel.with_knock_back(1.0);
            let mut fight = builtin(&scene, 1, false);
            hold(&mut fight, 1, Input::default().with_command(Command::Tune(feel)));
            let text = scene.data_with(feel);
            let data: Definitions3 = toml::from_str(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            let (mut theirs, ours) = (Combat3::new(), fight.simulation().combat());
            data.install(&mut theirs, &mut Ids::new()).unwrap();
            assert!(ours.attack_of(AttackId::from_index(1)).is_some());
            for id in (0..20).map(AttackId::from_index) {
                assert_eq!(theirs.attack_of(id), ours.attack_of(id), "{feel:?}\n{text}");
            }
            if scene.is_side_view() {
                let dart = fight.simulation().projectile_kind(ProjectileKindId::from_index(0));
                assert_eq!(data.projectile_kind("dart").unwrap().blow(), dart.unwrap().blow());
            }
        }
    }
}

#[test]
fn knock_back_is_scaled_alike_in_the_fight_and_in_the_data() {
    for (factor, thrown) in [(0.0, None), (1.0, Some([14.0, 9.0])), (1.5, Some([21.0, 13.5]))] {
        let feel = Feel::default().with_knock_back(factor);
        let mut fight: Fight = staged([0.5, 0.0, 0.5], "at = [0.5, 0, -1.5]\nenemies = { dummy = 1 }");
        let found = (0..60).find_map(|_| {
            hold(&mut fight, 1, press(Buttons::ATTACKS[1]).with_command(Command::Tune(feel)));
            fight.simulation().events().iter().find_map(|event| match event.kind {
                EventKind::KnockedBack { velocity: [_, up, away], .. } => Some([-away, up]),
                _ => None,
            })
        });
        assert_eq!(found, thrown);

        let (mut combat, mut ids) = (Combat3::new(), Ids::new());
        let data: Definitions3 = toml::from_str(&fight.scene().data_with(feel)).unwrap();
        data.install(&mut combat, &mut ids).unwrap();
        let cleave = combat.attack_of(ids.attack("cleave").unwrap()).unwrap();
        assert_eq!(cleave.blow().knock_back(), thrown.unwrap_or_default());
    }
}
