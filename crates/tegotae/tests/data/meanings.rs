//! A definition is the same as the thing built in code.

use std::error::Error;

use tegotae::body::Movement;
use tegotae::combat::{
    Attack, Attack2, Attack3, Attributes, Away, Blow, Cancel, Combat3, Defense, Hitbox, Part,
};
use tegotae::data::{Definitions2, Ids, Reader, Value};
use tegotae::hit::{
    AnyShape2, AnyShape3, Capsule2, Circle, Compound2, Polygon, Rect, RotatedCuboid, RotatedRect, Sector2,
    Sector3, Sphere,
};
use tegotae::nav::{Costs, Moves, Profile, Tactics};
use tegotae::sim::{ActorKind, ProjectileKind};
use tegotae::tiles::{Profile2, TileGrid, View};
use tegotae::time::{HitStop, Motion, Scale, Stacking};
use tegotae::voxel::Walker;

use crate::{FIGHTER, flat, installed, solid};

type Tested = Result<(), Box<dyn Error>>;

#[test]
fn what_is_left_out_is_the_librarys_default() {
    let data = solid(
        "blows.a.damage = 3 \n projectiles.a.damage = 3 \n actors.a.health = 9 \n profiles.a = {} \n stops.a = 4
         defenses = { a.kind = 'guard', b.kind = 'dodge' }",
    );
    assert_eq!(data.blow("a"), Some(Blow::new(3)));
    assert_eq!(data.projectile_kind("a"), Some(ProjectileKind::new(Blow::new(3))));
    assert_eq!(data.actor_kind("a"), Some(&ActorKind::new(Profile::default(), 9)));
    assert_eq!((data.profile("a"), data.stop("a")), (Some(Profile::default()), Some(HitStop::new(4))));
    assert_eq!(
        ["a", "b", "c"].map(|name| data.defense(name)),
        [Some(Defense::guard()), Some(Defense::dodge()), None]
    );
}

#[test]
fn a_blow_can_say_everything() -> Tested {
    let data = flat(
        "attributes = ['fire', 'ice'] \n stop_length = { base = 2, slope = 0.5, cap = 20 }
         [blows.a]
         damage = 10 \n knock_back = [2, 9] \n stun = 20 \n invulnerable = 3 \n tag = 77 \n juggle = 2
         hit_stop = 'damage' \n victim_stop = { ticks = 'damage', factor = 2, scale = 0 }
         world_stop = { ticks = 4, scale = 0.25, ease_out = 6, stacking = 'extend' }
         attributes = ['low', 'ice'] \n away = 'from_contact'
         guard = { chip = 1, stun = 8, push = 0.5, stop = 5 } \n counter = { damage = 4, stun = 6 }",
    );
    let world =
        HitStop::new(4).with_scale(Scale::new(1, 4)?).with_ease_out(6).with_stacking(Stacking::Extend);
    let blow = (Blow::new(10).with_knock_back(2.0, 9.0)?.with_stun(20).with_invulnerable(3).with_tag(77))
        .with_juggle(2)
        .with_attacker_stop(HitStop::new(7))
        .with_victim_stop(HitStop::freeze(14))
        .with_world_stop(world)
        .with_attributes(Attributes::LOW | Attributes::custom(2))
        .with_away(Away::FromContact)
        .with_guard(1, 8, 0.5)?
        .with_guard_stop(HitStop::new(5))
        .with_counter(4, 6);
    assert_eq!(data.blow("a"), Some(blow));
    Ok(())
}

#[test]
fn an_attack_can_say_everything() -> Tested {
    let (mut combat, ids) = installed(
        "hurtboxes.low = { shape = 'circle', center = [0, 1], radius = 1 }
         [attacks.cut]
         hitbox = { shape = 'box', from = [1, 2], to = [4, 3] }
         ticks = [3, 2, 7] \n arc = [60, -60] \n thrust = [1, 0] \n damage = 5 \n priority = -2 \n rehit = 4
         cancels = [{ into = 'storm', window = [4, 11], needs_hit = true }]
         [attacks.storm]
         ticks = 40 \n damage = 3 \n stun = 9 \n victim_stop = 6 \n one_stop = true
         charge = { tick = 2, max_ticks = 30, factor = 1.5 } \n clash = { strength = 2, stun = 12 }
         hurtboxes = [{ window = [0, 9], hurtbox = 'low' }] \n cues = [3] \n root_motion = [{ window = [1, 4], offset = [2, 0] }]
         defenses = [
             { window = [0, 3], kind = 'armor', hits = 1, max_damage = 10, against = 'all' },
             { window = [4, 5], kind = 'parry', stun = 20, stop = 8, arc = 90 },
         ]
         hitboxes = [
             { window = [8, 10], shape = 'blade', radius = 0.25, hit_stop = 2 },
             { window = [20, 21], shape = 'circle', center = [2, 0], radius = 1, group = 1, damage = 8, throw = { ticks = 9, place = [1, 1] } },
         ]",
    );
    let [cut, storm] = ["cut", "storm"].map(|name| ids.attack(name).unwrap());
    let plain = Attack::new(Rect::new([1.0, 2.0], [4.0, 3.0]), Blow::new(5)).with_ticks(3, 2, 7);
    let twin = combat
        .add_attack(plain.with_arc(60.0, -60.0).with_thrust([1.0, 0.0]).with_priority(-2).with_rehit(4))?;
    combat.add_cancel(twin, Cancel::new(storm, 4..=11).with_needs_hit(true))?;
    assert_eq!(combat.attack_of(cut), combat.attack_of(twin));

    let slam = Blow::new(8).with_stun(9).with_victim_stop(HitStop::new(6));
    let in_code = Attack2::empty(40)
        .with_hitbox(Hitbox::blade(0.25, Blow::new(3).with_stun(9).with_hit_stop(2), 8..=10))
        .with_hitbox(
            Hitbox::new(Circle::new([2.0, 0.0], 1.0), slam, 20..=21).with_group(1).with_throw(9, [1.0, 1.0]),
        )
        .with_one_stop(true)
        .with_charge(2, 30, 1.5)
        .with_clash(2, Blow::new(0).with_stun(12))
        .with_hurtbox(0..=9, ids.hurtbox("low").unwrap())
        .with_cue(3)
        .with_root_motion(1..=4, [2.0, 0.0])
        .with_defense(0..=3, Defense::armor(1, 10).against(Attributes::ALL))
        .with_defense(4..=5, Defense::parry(20, HitStop::new(8)).with_arc(90.0)?);
    assert_eq!(combat.attack_of(storm), Some(&in_code));

    let (mut combat, mut ids) = (Combat3::new(), Ids::new());
    solid("attacks.nod = { ticks = 5, pitch_pivot = 1.5 }").install(&mut combat, &mut ids)?;
    assert_eq!(combat.attack_of(ids.attack("nod").unwrap()), Some(&Attack3::empty(5).with_pitch_pivot(1.5)));
    Ok(())
}

#[test]
fn each_shape_is_read() -> Tested {
    let circle = AnyShape2::from(Circle::new([1.0, 2.0], 3.0));
    let shapes: [(&str, AnyShape2); 5] = [
        (
            "'capsule', from = [0, 1], to = [2, 3], radius = 0.5",
            Capsule2::new([0.0, 1.0], [2.0, 3.0], 0.5).into(),
        ),
        (
            "'box', from = [4, 0], to = [0, 2], turn = 30",
            RotatedRect::new([2.0, 1.0], [2.0, 1.0], 30.0).into(),
        ),
        (
            "'sector', center = [0, 1], radius = 2, spread = 90",
            Sector2::new([0.0, 1.0], 2.0, 0.0, 90.0).into(),
        ),
        (
            "'polygon', points = [[0, 0], [1, 0], [0, 1]]",
            Polygon::hull(&[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]])?.into(),
        ),
        (
            "'compound', parts = [{ shape = 'circle', center = [1, 2], radius = 3 }]",
            Compound2::new([circle])?.into(),
        ),
    ];
    for (text, shape) in shapes {
        assert_eq!(
            flat(&format!("hurtboxes.a = {{ shape = {text} }}")).hurtbox("a").unwrap()[0].shape(),
            &shape
        );
    }
    let shapes: [(&str, AnyShape3); 2] = [
        (
            "'box', from = [0, 0, 0], to = [2, 4, 6], turn = 45",
            RotatedCuboid::upright([1.0, 2.0, 3.0], [1.0, 2.0, 3.0], 45.0).into(),
        ),
        (
            "'sector', center = [0, 1, 0], radius = 2, half_height = 0.5, facing = 10, spread = 120",
            Sector3::new([0.0, 1.0, 0.0], 2.0, 0.5, 10.0, 120.0).into(),
        ),
    ];
    for (text, shape) in shapes {
        assert_eq!(
            solid(&format!("hurtboxes.a = {{ shape = {text} }}")).hurtbox("a").unwrap()[0].shape(),
            &shape
        );
    }
    Ok(())
}

#[test]
fn a_projectile_can_say_everything() -> Tested {
    let data = flat(
        "projectiles.ray = { damage = 1, beam = 30 }
         [projectiles.missile]
         damage = 1 \n radius = 2 \n gravity = 3 \n lifetime = 4 \n pierce = 5 \n drag = 6 \n acceleration = 7
         final_speed = 8 \n turn = 9 \n homing = 10 \n homing_range = 11 \n bounces = 12 \n restitution = 0.5
         cancel = 13 \n rehit = 14 \n trail = 15",
    );
    let plain = ProjectileKind::new(Blow::new(1));
    let flying = plain.with_radius(2.0)?.with_gravity(3.0)?.with_lifetime(4).with_pierce(5).with_drag(6.0)?;
    let steered = flying.with_acceleration(7.0, 8.0)?.with_turn(9.0)?.with_homing(10.0, 11.0)?;
    let missile = steered.with_bounces(12, 0.5)?.with_cancel(13).with_rehit(14).with_trail(15)?;
    assert_eq!(
        ["missile", "ray"].map(|name| data.projectile_kind(name)),
        [Some(missile), Some(plain.with_beam(30.0)?)]
    );
    Ok(())
}

#[test]
fn an_actor_takes_a_named_profile_and_changes_it() -> Tested {
    let data = solid(
        "[profiles.wolf]
         width = 0.75 \n height = 1 \n jump = 2 \n moves = ['all', 'leap'] \n costs.swim = 200
         movement = { speed = 8, air_jumps = 1, auto_jump = false }
         [profiles.bat]
         moves = ['fly']
         [actors]
         perched = { health = 1, profile = 'bat', movement.flying = false }
         swift = { health = 1, profile = 'bat', movement.speed = 9 }
         [actors.alpha]
         health = 50 \n profile = 'wolf' \n drop = 9 \n movement.gravity = 30
         hurtbox = [{ name = 'head', shape = 'sphere', center = [0, 1, 0], radius = 0.5, damage_factor = 2 }]
         graze = 1 \n push_apart = false \n mass = 3 \n immovable = true \n chase_range = 900
         tactics = { stop_distance = 4, retreat_distance = 2, surround = true }",
    );
    let movement =
        Movement::default().with_speed(8.0)?.with_air_jumps(1)?.with_auto_jump(false).with_gravity(30.0)?;
    let profile = Profile::new(Walker::default().with_size(0.75, 1.0)?.with_jump(2)?.with_drop(9)?)
        .with_moves(Moves::ALL | Moves::LEAP)
        .with_movement(movement)
        .with_costs(Costs::default().with_swim(200)?);
    let alpha = ActorKind::new(profile, 50)
        .with_hurtbox_parts([Part::new("head", Sphere::new([0.0, 1.0, 0.0], 0.5)).with_damage_factor(2.0)])
        .with_graze(1.0)?
        .with_push_apart(false)
        .with_mass(3.0)?
        .with_immovable(true)
        .with_chase_range(900)
        .with_tactics(
            Tactics::default().with_stop_distance(4.0)?.with_retreat_distance(2.0)?.with_surround(true),
        );
    assert_eq!(data.actor_kind("alpha"), Some(&alpha));
    let flies = |name| data.actor_kind(name).unwrap().profile().moves().contains(Moves::FLY);
    assert_eq!((flies("perched"), flies("swift")), (false, true));
    Ok(())
}

#[test]
fn a_profile_in_2d_is_in_pixels_on_the_readers_grid() -> Tested {
    let value: Value = toml::from_str(
        "[profiles.hero]
         width = 10 \n height = 24 \n jump_height = 50 \n time_to_apex = 0.5 \n step_height = 6 \n drop = 64
         movement = { speed = 120, wall_slide_speed = 30, air_jumps = 1, auto_jump = true }
         moves = ['all'] \n costs.door = 99 \n chase_range = 300 \n tactics.stop_distance = 40",
    )?;
    let grid = TileGrid::new([16.0, 16.0], View::Side)?;
    let body =
        Profile2::new(grid, [10.0, 24.0])?.with_jump(50.0, 0.5)?.with_step_height(6.0)?.with_drop(64.0)?;
    let moving = body.with_speed(120.0)?.with_wall_slide_speed(30.0)?.with_air_jumps(1)?.with_auto_jump(true);
    let planning = moving.with_moves(Moves::ALL).with_costs(Costs::default().with_door(99)?);
    let hero = planning.with_chase_range(300).with_stop_distance(40.0)?;
    assert_eq!(Reader::new().with_grid(grid).read_2d(&value)?.profile("hero"), Some(hero));
    assert!(Reader::new().read_2d(&value).unwrap_err().to_string().contains("with_grid"));
    Ok(())
}

#[test]
fn a_motion_is_its_notation_or_a_table() -> Tested {
    let data = flat("motions = { a = '236', b = { directions = '[4]6', ticks = 9, charge = 50 } }");
    assert_eq!(data.motion("a"), Some(Motion::new("236")?));
    assert_eq!(data.motion("b"), Some(Motion::new("[4]6")?.with_ticks(9).with_charge(50)));
    Ok(())
}

#[test]
fn json_means_the_same_as_toml() -> Tested {
    let json: serde_json::Value = toml::from_str(FIGHTER)?;
    assert_eq!(serde_json::from_str::<Definitions2>(&json.to_string())?, flat(FIGHTER));
    let exported = r#"{ "blows": { "a": { "damage": 5.0, "stun": null } }, "combos": null }"#;
    assert_eq!(serde_json::from_str::<Definitions2>(exported)?, flat("blows.a.damage = 5"));
    Ok(())
}

#[test]
fn a_reader_takes_the_games_own_keys_spelling_and_stops() -> Tested {
    let value: Value =
        toml::from_str("title = 'x' \n blows.a = { DAMAGE = 5, hit_stop = 8, sound = 'clang' }")?;
    let reader = Reader::new().with_own_keys("", ["title"]).with_own_keys("blows", ["sound"]);
    assert_eq!(reader.read_2d(&value).unwrap_err().path(), "blows.a.DAMAGE");
    let halved = |stop: HitStop| HitStop::new(stop.length() / 2).with_scale(stop.scale());
    let reader =
        reader.with_spelling(str::eq_ignore_ascii_case).with_stop_scale(Scale::FROZEN).with_stops(halved);
    assert_eq!(reader.read_2d(&value)?.blow("a").unwrap().victim_stop(), HitStop::freeze(4));
    Ok(())
}
