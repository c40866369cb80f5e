//! A bullet-hell shooter in 2D, played by a bot: thousands of swept bullets, graze, bombs and hit stop.
//!
//! Run it with `cargo run -p tegotae --example shooter`.

use std::error::Error;

use tegotae::hit::{self, Capsule2, Circle, Moving, Rect, Search};
use tegotae::time::{Clocks, HitStop, Scale, Scope, Timer};

const FIELD: Rect = Rect::new([-320.0, 0.0], [320.0, 640.0]);
const GRAZE_RADIUS: f32 = 10.0;
const BOMB_RADIUS: f32 = 200.0;

/// A column for each property, because `Search` reads slices.
#[derive(Default)]
struct Bullets {
    shapes: Vec<Circle>,
    /// In a tick.
    motions: Vec<[f32; 2]>,
    grazed: Vec<bool>,
}

impl Bullets {
    fn fire(&mut self, from: [f32; 2], degrees: f32, speed: f32) {
        let (sin, cos) = hit::sin_cos_degrees(degrees);
        self.shapes.push(Circle::new(from, 2.0));
        self.motions.push([cos * speed, sin * speed]);
        self.grazed.push(false);
    }

    /// `indices` must rise, as those of `Search::against` do.
    fn remove(&mut self, indices: &[u32]) {
        for &index in indices.iter().rev() {
            self.shapes.swap_remove(index as usize);
            self.motions.swap_remove(index as usize);
            self.grazed.swap_remove(index as usize);
        }
    }

    fn fly(&mut self) {
        for index in (0..self.shapes.len()).rev() {
            self.shapes[index].center = moved(self.shapes[index].center, self.motions[index]);
            if !FIELD.contains(self.shapes[index].center) {
                self.remove(&[index as u32]);
            }
        }
    }
}

fn moved([x, y]: [f32; 2], [dx, dy]: [f32; 2]) -> [f32; 2] {
    [x + dx, y + dy]
}

/// The bot: of the moves that stay clear of the bullets `near` for five ticks, the one that gets under the boss.
fn dodge(ship: Circle, boss: Circle, bullets: &Bullets, near: &[u32]) -> Option<[f32; 2]> {
    let ahead = |motion: [f32; 2]| motion.map(|part| part * 5.0);
    let is_safe = |motion: &[f32; 2]| {
        let mut threats = near.iter().map(|&i| (bullets.shapes[i as usize], bullets.motions[i as usize]));
        FIELD.contains(moved(ship.center, ahead(*motion)))
            && threats.all(|(shape, its)| hit::sweep(&ship, ahead(*motion), &shape, ahead(its)).is_none())
    };
    let astray = |motion: &[f32; 2]| {
        let [x, y] = moved(ship.center, *motion);
        ((x - boss.center[0]).abs() + (y - 120.0).abs()) as u32
    };
    let moves = [-2.0, 0.0, 2.0].into_iter().flat_map(|x| [[x, -2.0], [x, 0.0], [x, 2.0]]);
    moves.filter(is_safe).min_by_key(astray)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut ship, mut lives, mut bombs) = (Circle::new([0.0, 120.0], 1.5), 3, 2);
    let (mut boss, mut boss_health, mut boss_age) = (Circle::new([0.0, 480.0], 24.0), 800, 0.0);
    let (mut rings, mut needles) = (Timer::repeating(5), Timer::repeating(330));
    let (mut bullets, mut grazes, mut most_bullets) = (Bullets::default(), 0, 0);
    let (mut search, mut found, mut swept) = (Search::new(), Vec::new(), Vec::new());
    let mut clocks = Clocks::new();
    let ship_clock = clocks.add(0);

    for tick in 0..3600 {
        // The ship has a clock of its own, and all else runs on the world's. Neither gets more than one tick here.
        clocks.advance();
        let ship_runs = clocks.of(ship_clock).is_some_and(|pace| pace.ticks() > 0);
        let world_runs = clocks.world().ticks() > 0;

        let mut motion = [0.0; 2];
        if ship_runs {
            search.against(&Circle::new(ship.center, 30.0), &bullets.shapes, &mut found);
            let way_out = dodge(ship, boss, &bullets, &found);
            motion = way_out.unwrap_or(motion);
            if bombs > 0 && (way_out.is_none() || lives == 1 && found.len() > 8) {
                bombs -= 1;
                search.against(&Circle::new(ship.center, BOMB_RADIUS), &bullets.shapes, &mut found);
                bullets.remove(&found);
                clocks.start(Scope::WORLD.except(ship_clock), HitStop::new(40).with_scale(Scale::new(1, 4)?));
                draw(&format!("tick {tick}: a bomb clears {} bullets", found.len()), ship, boss, &bullets);
            }
            let laser = Capsule2::new(ship.center, [ship.center[0], FIELD.max()[1]], 2.0);
            boss_health -= u32::from(hit::overlaps(&laser, &boss));
        }

        // Sweep the wide circle against all bullets, and then the ship against the few that it meets.
        let halo = Circle::new(ship.center, GRAZE_RADIUS);
        let mut flying = Moving::still(&bullets.shapes);
        if world_runs {
            flying = Moving::new(&bullets.shapes, &bullets.motions)?;
        }
        search.sweep_between(Moving::one(&halo, &motion), flying, &mut swept);
        let mut is_hit = false;
        for index in swept.iter().map(|swept| swept.pair[1] as usize) {
            let its_motion = if world_runs { bullets.motions[index] } else { [0.0; 2] };
            is_hit |= hit::sweep(&ship, motion, &bullets.shapes[index], its_motion).is_some();
            grazes += u32::from(!std::mem::replace(&mut bullets.grazed[index], true));
        }
        ship.center = moved(ship.center, motion);

        if world_runs {
            bullets.fly();
            boss_age += 1.0;
            boss.center[0] = 120.0 * hit::sin_degrees(boss_age * 0.4);
            for nth in 0..72 * rings.advance(1) {
                bullets.fire(boss.center, nth as f32 * 5.0 + boss_age * 0.37, 1.6);
            }
            // A needle flies twenty times the ship's width in a tick, so only a sweep catches it.
            let aim = hit::atan2_degrees(ship.center[1] - boss.center[1], ship.center[0] - boss.center[0]);
            for nth in 0..21 * needles.advance(1) {
                bullets.fire(boss.center, aim + (nth as f32 - 10.0) * 0.5, 60.0);
            }
        }
        most_bullets = most_bullets.max(bullets.shapes.len());

        if is_hit {
            lives -= 1;
            search.against(&Circle::new(ship.center, 80.0), &bullets.shapes, &mut found);
            bullets.remove(&found);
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

fn draw(caption: &str, ship: Circle, boss: Circle, bullets: &Bullets) {
    let mut rows = [[' '; 64]; 20];
    let dots = bullets.shapes.iter().map(|bullet| (bullet.center, '.'));
    for ([x, y], mark) in dots.chain([(boss.center, 'W'), (ship.center, 'A')]) {
        rows[19 - (y / 32.0) as usize % 20][((x + 320.0) / 10.0) as usize % 64] = mark;
    }
    println!("{caption}");
    for row in rows {
        println!("|{}|", String::from_iter(row));
    }
}
