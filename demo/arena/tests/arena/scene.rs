use tegotae::combat::AttackId;
use tegotae::sim::EventKind;
use tegotae::time::Scale;
use tegotae_arena::{Command, Error, Fight, Input, Scene, builtin_arena};

use crate::{WAVES, play, start};

#[test]
fn a_mistake_is_shown_with_its_line_and_the_nearest_word() {
    for (right, wrong, message) in [
        ("knock_back = [10", "knockback = [10", "unknown key `knockback`; did you mean `knock_back`?"),
        ("[walkers.imp]", "[walker.imp]", "did you mean `walkers`?"),
        (
            "[\"bite\"]",
            "[\"bight\", \"Bite\"]",
            "unknown attack `bight`; expected one of bite, cut, lunge, slam",
        ),
        ("into = \"lunge\"", "into = \"lung\"", "did you mean `lunge`?"),
        ("archer = 3", "arhcer = 3", "did you mean `archer`?"),
        ("\"ring\"", "\"Rng\"", "did you mean `ring`?"),
        ("archer = 3", "archer = 3, Archer = 1", "`archer` above is the same walker"),
        ("tegotae_scene = 1", "Three waves\ntegotae_scene = 1", "put `#` before a title"),
        ("cap = 20", "cap = \"maps\\yard.txt\"", "write a path with `/`"),
        ("tegotae_scene = 1", "world = \"maps\\town.txt\"\ntegotae_scene = 1", "write a path with `/`"),
        ("health = 500", "linger = 3601\nhealth = 500", "from 0 to 3600"),
        ("[\"bite\"]", "['bite', 'bite', 'bite', 'bite', 'bite']", "at most 4"),
        ("health = 500", "health = -1", "`health`: expected a whole number from 1"),
        ("speed = 6 }", "speed = nan }", "`speed`: expected a number"),
        ("width = 1.6", "width = 99", "`width`: "),
        ("[4, 6, 14]", "[4, 6]", "a list of 3"),
        ("[10, 23]", "[23, 10]", "a first and a last tick"),
        ("[projectiles.orb]\ndamage = 2", "[projectiles.orb]", "the key `damage` is missing"),
        ("cap = 20", "cap = = 20", "not TOML"),
        ("tegotae_scene = 1", "tegotae_scene = 2\nnovelty = 1", "a newer one is needed"),
    ] {
        let error =
            Scene::from_bytes("a.toml", WAVES.replacen(right, wrong, 1).as_bytes()).unwrap_err().to_string();
        let line = 1 + WAVES[..WAVES.find(right).unwrap()].matches('\n').count();
        assert!(
            error.starts_with(&format!("a.toml:{line}: ")) && error.contains(message),
            "{wrong}: {error}"
        );
    }
}

#[test]
fn a_scene_reads_as_people_save_it() {
    let windows = format!("\u{feff}{}", WAVES.replace('\n', "\r\n"));
    let wide = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for bytes in [windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert!(Scene::is_scene(&bytes));
        assert_eq!(Scene::from_bytes("a", &bytes).unwrap().text(), WAVES);
    }
    assert!(!Scene::is_scene(b"# a = b\ntegotae level 1\nmarker P = spawn"));
}

#[test]
fn case_and_width_change_nothing() {
    let hash = |text: &str| {
        let mut fight = start(text);
        play(&mut fight, 200);
        fight.hash()
    };
    let widen =
        |c| if matches!(c, '0'..='9' | '=' | ',') { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let wide: String = WAVES.replace(' ', "\u{3000}").chars().map(widen).collect();
    for text in [WAVES.to_uppercase(), WAVES.replace("\"imp\"", "\"Imp\"").replace("true", "True"), wide] {
        assert!(Scene::is_scene(text.as_bytes()));
        assert_eq!(hash(&text), hash(WAVES), "{text}");
    }
}

#[test]
fn japanese_names_need_no_quotes_and_tuning_keeps_the_spelling() {
    let text = "Tegotae_Scene　＝　１\nWorld = '地図１'\nhero.walker = “騎士１”\n[walkers.騎士１]\nhealth = ５\n\
                [Feel]\nLength = 2 # 長さ１";
    let scene = Scene::from_bytes("a", text.as_bytes()).unwrap();
    assert_eq!((scene.world(), scene.feel().length()), (Some("地図１"), 2.0));
    let saved = scene.text_with(scene.feel().with_length(3.0), Some("b"));
    assert!(saved.contains("Length = 3.0 # 長さ１"), "{saved}");
    assert_eq!(Scene::from_bytes("a", saved.as_bytes()).unwrap().world(), Some("b"));
    assert!(Scene::is_scene(format!("決闘\n{text}").as_bytes()));
}

#[test]
fn case_counts_where_it_tells_two_names_apart() {
    let text = |hero| {
        format!("tegotae_scene = 1\nhero.walker = '{hero}'\nwalkers.imp.health = 1\nwalkers.Imp.health = 2")
    };
    for (hero, health) in [("imp", 1), ("Imp", 2)] {
        let fight = start(&text(hero));
        assert_eq!(fight.simulation().combat().fighter(fight.hero()).unwrap().health(), health);
    }
    let error = Scene::from_bytes("a", text("IMP").as_bytes()).unwrap_err();
    assert_eq!(error.message, "`IMP` could be the walker `Imp` or `imp`");
}

#[test]
fn a_fight_whose_overlaps_would_take_all_memory_is_refused() {
    let ball = |radius| format!("{{ shape = 'sphere', center = [0, 0, 0], radius = {radius} }}");
    let blade = "walkers.a.attacks = ['b'] \n attacks.b = { ticks = [0, 9, 0], damage = 1, hitbox = BALL }";
    let (blade, hurtbox) = (blade.replace("BALL", &ball(1)), format!("walkers.a.hurtbox = {}", ball(64)));
    let gun = "walkers.a.emitters = ['e'] \n emitters.e = { projectile = 'p', count = 999 } \n projectiles.p.damage = 1";
    for (more, is_refused) in [
        ("waves = [{ enemies = { a = 100000 }, at = [0, 0, 0] }]", true),
        ("waves = [{ enemies = { a = 100000 }, delay = 9 }]", false),
        ("crowd.actors = 1000 \n turrets.bullets = 200000 \n walkers.a.graze = 64", true),
        (
            "crowd.actors = 1000 \n turrets.bullets = 200000 \n projectiles.p = { damage = 1, radius = 64 }",
            true,
        ),
        (&format!("crowd.actors = 20000 \n walkers.a.reach = 50 \n {blade}"), false),
        (&format!("crowd.actors = 20000 \n walkers.a.reach = 50 \n {blade} \n {hurtbox}"), true),
        (&format!("crowd.actors = 1000 \n {gun}"), false),
        (&format!("crowd.actors = 1000 \n {gun} \n {hurtbox}"), true),
    ] {
        let text = format!("tegotae_scene = 1 \n hero.walker = 'a' \n walkers.a.health = 1 \n {more}");
        let scene = Scene::from_bytes("a", text.as_bytes()).unwrap();
        let error = Fight::with_scene(&scene, builtin_arena().0, scene.options()).err();
        assert_eq!(error.map(|it| matches!(it, Error::Crowded { .. })), is_refused.then_some(true), "{more}");
    }
}

#[test]
fn the_bot_fights_through_the_waves_with_its_combo() {
    let (mut fight, mut damages) = (start(WAVES), Vec::new());
    for _ in 0..1800 {
        fight.tick().unwrap();
        damages.extend(fight.simulation().events().iter().filter_map(|event| match event.kind {
            EventKind::Hit { damage, .. } => Some(damage),
            _ => None,
        }));
    }
    assert_eq!(fight.waves(), 3);
    assert!([10, 24, 3, 2].iter().all(|damage| damages.contains(damage)), "{damages:?}");
}

#[test]
fn a_stop_has_the_length_and_scale_of_its_scene() {
    let slow_ticks = |stop: &str, scale| {
        let mut fight = start(&format!(
            "tegotae_scene = 1 \n hero = {{ walker = 'a', at = [-9.5, 0, 0.5] }} \n walkers.a.health = 99
             projectiles.p = {{ damage = 10, world_stop = {stop} }}
             emitters.e = {{ projectile = 'p', at = [-9.5, 1, 2], aimed = true, volleys = 1 }}"
        ));
        let slow =
            |_: &u32| fight.tick().is_ok() && fight.simulation().combat().clocks().world().scale() == scale;
        (0..90).filter(slow).count()
    };
    assert_eq!(slow_ticks("7", Scale::HIT_STOP), 7);
    assert_eq!(slow_ticks("'damage'", Scale::HIT_STOP), 12);
    assert_eq!(slow_ticks("{ ticks = 'damage', factor = 2, scale = 0 }", Scale::FROZEN), 25);
}

#[test]
fn the_quarter_turn_bullet_of_a_ring_ends_exactly_on_its_axis() {
    let mut fight = start(include_str!("../../scenes/ring.toml"));
    play(&mut fight, 601);
    let ring = fight.simulation().projectiles();
    assert_eq!((ring.len(), ring[90].position()), (360, [-1200.0, 20.0, 0.0]));
}

#[test]
fn walkers_that_would_take_minutes_to_survey_for_are_refused() {
    let each = |entry: fn(u32) -> String| (0..33).map(entry).collect::<String>();
    let kinds = each(|i| format!("walkers.k{i}.health = 1\n"));
    let wave = each(|i| format!("enemies.k{i} = 1\n"));
    for (more, cause) in [
        ("walkers.a.width = 8.5".into(), "0 to 8"),
        ("walkers.a.height = 17".into(), "0 to 16"),
        (format!("{kinds}[[waves]]\n{wave}"), "at most 32 kinds"),
    ] {
        let text = format!("tegotae_scene = 1 \n hero.walker = 'a' \n walkers.a.health = 1 \n {more}");
        let error = Scene::from_bytes("a", text.as_bytes()).unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
}

const FLURRY: &str = "tegotae_scene = 1
hero.walker = 'a'
waves = [{ enemies = { b = 1 }, within = [2, 3] }]
walkers.a = { health = 99, attacks = ['flurry'], reach = 2 }
walkers.b = { health = 99, mind = 'stand', profile = 'wide' }
profiles.wide.width = 1.5
hurtboxes.low = { shape = 'sphere', center = [0, 0.5, 0], radius = 0.5 }
[attacks.flurry]
ticks = 30
Hit_Stop = 4
hurtboxes = [{ window = [0, 9], hurtbox = 'Low' }]
hitboxes = [
    { window = [2, 3], shape = 'sphere', center = [0, 1, -1], radius = 2, damage = 1 },
    { window = [9, 10], shape = 'sphere', center = [0, 1, -1], radius = 2, damage = 2, group = 1 },
]";

#[test]
fn a_scene_has_the_keys_of_a_data_file_and_tunes_all_their_stops() {
    let mut fight = start(FLURRY);
    let second_stop = |fight: &Fight| {
        let flurry = fight.simulation().combat().attack_of(AttackId::from_index(0)).unwrap();
        flurry.hitboxes()[1].blow().victim_stop().length()
    };
    let (before, hash) = (fight.snapshot(), fight.hash());
    fight.tick_with(Input::default().with_command(Command::Tune(fight.feel().with_length(2.0)))).unwrap();
    assert_eq!(second_stop(&fight), 8);
    fight.restore(&before).unwrap();
    assert_eq!((second_stop(&fight), fight.hash()), (4, hash));

    let mut damages = Vec::new();
    for _ in 0..300 {
        fight.tick().unwrap();
        damages.extend(fight.simulation().events().iter().filter_map(|event| match event.kind {
            EventKind::Hit { damage, .. } => Some(damage),
            _ => None,
        }));
    }
    assert_eq!(damages[..4], [1, 2, 1, 2]);
}

#[test]
fn a_mistake_in_the_keys_of_a_data_file_is_shown_with_its_line() {
    for (right, wrong, line, message) in [
        ("group", "gruop", 14, "unknown key `gruop`; did you mean `group`?"),
        ("ticks = 30", "ticks = 30\nlung = 1", 10, "unknown key `lung`; did you mean `lunge`?"),
        ("radius = 0.5", "radius = 65", 7, "`radius`: expected a number from 0 to 64"),
        ("width = 1.5", "width = 9", 6, "`width`: expected a number from 0 to 8"),
        (
            "hero.walker",
            "last_kill = 'long'\nhero.walker",
            2,
            "unknown length `long`; expected one of damage",
        ),
        ("hero.walker", "harm.stun = 1\nhero.walker", 2, "`harm`: the key `damage` is missing"),
    ] {
        let error = Scene::from_bytes("a", FLURRY.replacen(right, wrong, 1).as_bytes()).unwrap_err();
        assert_eq!((error.line, error.message.as_str()), (line, message));
    }
}
