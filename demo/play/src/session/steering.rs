//! From the player's stick and buttons to the hero's input.

use macroquad::math::{DVec3, Vec2, Vec3, Vec3Swizzles, vec2};
use tegotae::body::Body;
use tegotae::voxel::{self, World};
use tegotae_arena::{Buttons, Fight, HERO_TEAM, Input};

/// How far off an enemy draws a blow, and a shot, in blocks.
const BLOW_LOCK: f32 = 4.5;
const SHOT_LOCK: f32 = 20.0;
/// The cosine of the widest angle at which an enemy counts as ahead.
const AHEAD: f32 = 0.35;

/// `stick` is to the right and ahead for a camera that is turned by `turn`. `aim` is along X and Z.
pub(super) fn input(fight: &Fight, buttons: Buttons, stick: Vec2, turn: f32, aim: Option<Vec2>) -> Input {
    if fight.scene().is_side_view() {
        return from_the_side(fight, buttons, stick);
    }
    let sim = fight.simulation();
    let ahead = direction(turn);
    let stick = ahead * stick.y + ahead.perp() * stick.x;
    let input = Input::default().with_stick(stick.into()).with_buttons(buttons);
    let Some(hero) = sim.actor(fight.hero()) else { return input };

    let mut facing = stick.try_normalize().unwrap_or(direction(hero.facing()));
    let in_attack = sim.combat().fighter(fight.hero()).is_some_and(|fighter| fighter.attack().is_some());
    let strikes = in_attack || Buttons::ATTACKS.iter().any(|&attack| buttons.contains(attack));
    if let Some(aim) = aim {
        facing = aim;
    } else if strikes || buttons.contains(Buttons::FIRE) {
        let range = if strikes { BLOW_LOCK } else { SHOT_LOCK };
        facing = lock(fight, hero.body(), facing, range, stick == Vec2::ZERO).unwrap_or(facing);
    }
    let input = input.with_facing((-facing.x).atan2(-facing.y).to_degrees());
    if scrambles(sim.world(), hero.body(), stick) && !buttons.contains(Buttons::CROUCH) {
        input.with_buttons(Buttons::JUMP)
    } else {
        input
    }
}

/// The hero faces the way that it last ran, and a slanted stick is as fast as a level one.
fn from_the_side(fight: &Fight, buttons: Buttons, stick: Vec2) -> Input {
    let stick = (stick * std::f32::consts::SQRT_2).clamp(Vec2::NEG_ONE, Vec2::ONE);
    // A thumb that runs is never quite level.
    let up = if stick.y.abs() > 0.75 { stick.y } else { 0.0 };
    let last = fight.simulation().actor(fight.hero()).map_or(-90.0, |hero| hero.facing());
    let is_right = if stick.x.abs() > 0.2 { stick.x > 0.0 } else { last <= 0.0 };
    let facing = if is_right { -90.0 } else { 90.0 };
    Input::default().with_stick([stick.x, -up]).with_buttons(buttons).with_facing(facing)
}

fn direction(degrees: f32) -> Vec2 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    vec2(-sin, -cos)
}

/// The way to the nearest enemy ahead. With none there, a hero who stands still turns to one behind.
fn lock(fight: &Fight, hero: &Body, facing: Vec2, range: f32, still: bool) -> Option<Vec2> {
    let sim = fight.simulation();
    let enemies = sim.actors().filter(|&(id, _)| {
        sim.combat().fighter(id).is_some_and(|fighter| fighter.team() != HERO_TEAM && fighter.health() > 0)
    });
    let ways =
        enemies.map(|(_, enemy)| (DVec3::from(enemy.body().feet()) - DVec3::from(hero.feet())).as_vec3());
    let behind = |way: &Vec3| way.xz().normalize_or_zero().dot(facing) < AHEAD;
    ways.filter(|way| way.length() < range && way.y.abs() < range / 2.0 && (still || !behind(way)))
        .min_by(|a, b| behind(a).cmp(&behind(b)).then(a.length().total_cmp(&b.length())))
        .and_then(|way| way.xz().try_normalize())
}

/// Whether it pushes against a bank from the water, and so means to get out.
fn scrambles(world: &World, body: &Body, stick: Vec2) -> bool {
    let [x, y, z] = body.feet();
    let reach = body.walker().width() / 2.0 + 0.3;
    let mut ways = [vec2(stick.x, 0.0), vec2(0.0, stick.y)].into_iter().filter(|way| way.length() > 0.5);
    // The lower ray keeps it going until its feet are over the top.
    let at_wall = |way: Vec2| {
        [0.1, -0.3].into_iter().any(|up| {
            let hit = voxel::cast_ray(world, [x, y + up, z], [way.x.into(), 0.0, way.y.into()], reach);
            hit.is_some_and(|hit| hit.distance > 0.0)
        })
    };
    body.is_swimming() && ways.any(at_wall)
}
