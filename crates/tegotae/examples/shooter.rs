//! A bullet-hell shooter in 2D, played by a bot: thousands of swept bullets, a laser, graze, bombs and hit stop.
//!
//! Run it with `cargo run -p tegotae --example shooter`.

use std::error::Error;

use tegotae::combat::Blow;
use tegotae::hit::{self, Circle, Rect};
use tegotae::projectile::{
    Change, EventKind, Projectile, ProjectileKind, Projectiles2, Shot, Target, Volley, Walls,
};
use tegotae::time::{Clocks, HitStop, Scale, Scope, Timer};

const FIELD: Rect = Rect::new([-320.0, 0.0], [320.0, 640.0]);
/// Each is a team of its own, and the id of its target.
const SHIP: u8 = 0;
const BOSS: u8 = 1;

fn moved([x, y]: [f32; 2], [dx, dy]: [f32; 2], times: f32) -> [f32; 2] {
    [x + dx * times, y + dy * times]
}

/// The bot: of the moves that stay clear of the bullets `near` for five ticks, the one that gets under the boss.
fn dodge(ship: Circle, boss: Circle, near: &[Projectile<f32, 2>]) -> Option<[f32; 2]> {
    let is_safe = |&motion: &[f32; 2]| {
        let hits = |bullet: &Projectile<f32, 2>| {
            let (shape, its) = (Circle::new(bullet.position(), bullet.radius()), bullet.velocity());
            hit::sweep(&ship, motion.map(|part| part * 5.0), &shape, its.map(|part| part / 12.0)).is_some()
        };
        FIELD.contains(moved(ship.center, motion, 5.0)) && !near.iter().any(hits)
    };
    let astray = |&motion: &[f32; 2]| {
        let [x, y] = moved(ship.center, motion, 1.0);
        ((x - boss.center[0]).abs() + (y - 120.0).abs()) as u32
    };
    let moves = [-2.0, 0.0, 2.0].into_iter().flat_map(|x| [[x, -2.0], [x, 0.0], [x, 2.0]]);
    moves.filter(is_safe).min_by_key(astray)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut ship, mut lives, mut bombs) = (Circle::new([0.0, 120.0], 1.5), 3, 2);
    let (mut boss, mut boss_health, mut boss_age) = (Circle::new([0.0, 480.0], 24.0), 800, 0.0);
    let (mut rings, mut needles) = (Timer::repeating(5), Timer::repeating(330));
    let (mut clocks, mut grazes, mut most_bullets) = (Clocks::new(), 0, 0);
    let ship_clock = clocks.add(0);

    let mut bullets = Projectiles2::new();
    bullets.set_bounds(Some([FIELD.min(), FIELD.max()]))?;
    let kind = ProjectileKind::new(Blow::new(1)).with_radius(2.0)?.with_lifetime(u32::MAX);
    let (pellet, beam) = (bullets.add_kind(kind), bullets.add_kind(kind.with_beam(640.0)?.with_rehit(1)));
    let laser = bullets.fire(Shot::new(beam, SHIP, ship.center).with_velocity([0.0, 1.0]))?;

    for tick in 0..3600 {
        // The ship has a clock of its own, and all else runs on the world's.
        clocks.advance();
        let mut motion = [0.0; 2];
        if clocks.of(ship_clock).is_some_and(|pace| pace.ticks() > 0) {
            let around = Circle::new([0.0; 2], 30.0);
            let near: Vec<_> = bullets.within(&around, ship.center).filter(|it| it.team() == BOSS).collect();
            let way_out = dodge(ship, boss, &near);
            motion = way_out.unwrap_or(motion);
            if bombs > 0 && (way_out.is_none() || lives == 1 && near.len() > 8) {
                bombs -= 1;
                let count = bullets.clear(&Circle::new([0.0; 2], 200.0), ship.center, Some(SHIP))?;
                clocks.start(Scope::WORLD.except(ship_clock), HitStop::new(40).with_scale(Scale::new(1, 4)?));
                draw(&format!("tick {tick}: a bomb clears {count} bullets"), ship, boss, &bullets);
            }
            ship.center = moved(ship.center, motion, 1.0);
            bullets.change(laser, Change::new().with_position(ship.center))?;
        }
        if clocks.world().ticks() > 0 {
            boss_age += 1.0;
            boss.center[0] = 120.0 * hit::sin_degrees(boss_age * 0.4);
            let shot = Shot::new(pellet, BOSS, boss.center);
            let spiral = Volley::ring(72 * rings.advance(1)).with_turn(boss_age * 0.37);
            bullets.fire_volley(shot.with_velocity([96.0, 0.0]), spiral)?;
            // A needle flies twenty times the ship's width in a tick, so only a sweep catches it.
            let fan = Volley::fan(21 * needles.advance(1), 10.0);
            bullets.fire_volley(shot.aimed_at(ship.center, [0.0; 2], 3600.0), fan)?;
        }

        let targets = [
            Target::new(SHIP.into(), SHIP, ship).with_motion(motion).with_graze(8.5),
            Target::new(BOSS.into(), BOSS, boss),
        ];
        bullets.tick(clocks.world().ticks(), &targets, Walls::NONE);
        most_bullets = most_bullets.max(bullets.len());
        let mut is_hit = false;
        for event in bullets.events() {
            match event.kind {
                EventKind::Hit { .. } if event.projectile.team() == SHIP => boss_health -= 1,
                EventKind::Hit { .. } => is_hit = true,
                EventKind::Grazed { .. } => grazes += 1,
                _ => {}
            }
        }
        if is_hit {
            lives -= 1;
            bullets.clear(&Circle::new([0.0; 2], 80.0), ship.center, Some(SHIP))?;
            clocks.start(Scope::WORLD, HitStop::freeze(20));
            println!("tick {tick}: the ship is hit, and has {lives} lives left");
        }
        if lives == 0 || boss_health == 0 {
            draw(&format!("tick {tick}: the end"), ship, boss, &bullets);
            break;
        }
    }

    println!("boss health {boss_health}, {lives} lives, {grazes} grazes, {most_bullets} bullets at once");
    assert!(boss_health == 0 && lives > 0, "the bot wins");
    assert!(lives < 3 && bombs < 2 && grazes > 0 && most_bullets > 2000, "but not with ease");
    Ok(())
}

fn draw(caption: &str, ship: Circle, boss: Circle, bullets: &Projectiles2) {
    let mut rows = [[' '; 64]; 20];
    let dots = bullets.iter().map(|bullet| (bullet.position(), '.'));
    for ([x, y], mark) in dots.chain([(boss.center, 'W'), (ship.center, 'A')]) {
        rows[19 - (y / 32.0) as usize % 20][((x + 320.0) / 10.0) as usize % 64] = mark;
    }
    println!("{caption}");
    rows.iter().for_each(|row| println!("|{}|", String::from_iter(row)));
}
