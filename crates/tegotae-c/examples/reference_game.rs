//! A small 2D game with a tile map, combat, bullets and a rollback. `game.c`, `game.cpp` and `Game.cs` play the same
//! one, and print the same line.

use std::error::Error;
use std::time::Duration;

use tegotae::combat::{Attack, AttackId, Blow, Combat2, EventKind, Hit, Outcome};
use tegotae::hit::{Pose, Rect};
use tegotae::nav::MoverId;
use tegotae::projectile::{ProjectileKind, ProjectileKindId, Projectiles2, Shot, Volley, Walls};
use tegotae::tiles::{Body2, Controls2, Navigator2, Profile2, TileGrid, TileMap, View};
use tegotae::time::ActorId;

type Done<T = ()> = Result<T, Box<dyn Error>>;

const LEVEL: [&str; 6] = [
    "#..................#",
    "#..................#",
    "#.........----.....#",
    "#..................#",
    "#......#.......##..#",
    "####################",
];

/// All that a rollback has to undo. The first body is the hero's.
#[derive(Clone)]
struct State {
    combat: Combat2,
    bullets: Projectiles2,
    navigator: Navigator2,
    bodies: Vec<Body2>,
}

struct Game {
    now: State,
    map: TileMap,
    actors: Vec<ActorId>,
    movers: Vec<MoverId>,
    slash: AttackId,
    spark: ProjectileKindId,
    hits: u32,
}

/// The hero takes only half of a blow.
fn judge(hero: ActorId) -> impl Fn(&Hit<2>) -> Outcome {
    move |hit| match hit.outcome {
        Outcome::Lands(blow) if hit.victim == hero => Outcome::Lands(blow.with_damage(blow.damage() / 2)),
        other => other,
    }
}

impl Game {
    fn new() -> Done<Game> {
        let map = TileMap::from_rows(TileGrid::new([16.0, 16.0], View::Side)?, &LEVEL)?;
        let profile = Profile2::new(map.grid(), [10.0, 14.0])?.with_speed(90.0)?.with_jump(40.0, 0.32)?;
        let (mut combat, mut bullets, mut navigator) =
            (Combat2::new(), Projectiles2::new(), Navigator2::new());
        combat.set_y_down(true);
        let hurtbox = combat.add_hurtbox(Rect::new([-5.0, -14.0], [5.0, 0.0]))?;
        let cut = Blow::new(10).with_hit_stop(5).with_knock_back(120.0, 100.0)?;
        let slash =
            combat.add_attack(Attack::new(Rect::new([0.0, -14.0], [24.0, 0.0]), cut).with_ticks(2, 3, 8))?;
        let spark =
            bullets.add_kind(ProjectileKind::new(Blow::new(4)).with_radius(2.0)?.with_bounces(1, 1.0)?);
        let (mut bodies, mut actors, mut movers) = (Vec::new(), Vec::new(), Vec::new());
        for nth in 0..3 {
            let feet = [40.0 + 120.0 * nth as f32, 80.0];
            bodies.push(Body2::new(&profile, feet)?);
            actors.push(combat.spawn(hurtbox, u8::from(nth > 0), 1000, Pose::at(feet))?);
            movers.push(navigator.add(&profile, &bodies[nth]));
            if nth > 0 {
                navigator.chase(movers[nth], movers[0])?;
            }
        }
        Ok(Game {
            now: State { combat, bullets, navigator, bodies },
            map,
            actors,
            movers,
            slash,
            spark,
            hits: 0,
        })
    }

    fn tick(&mut self, stick: f32) -> Done {
        let State { combat, bullets, navigator, bodies } = &mut self.now;
        let (tick, seconds) = (combat.ticks(), Duration::from_secs_f64(1.0 / 60.0));
        combat.begin_tick();
        navigator.plan(&self.map, self.movers.iter().copied().zip(&*bodies));
        for (nth, (body, &actor)) in bodies.iter_mut().zip(&self.actors).enumerate() {
            for event in combat.events() {
                match event.kind {
                    EventKind::KnockedBack { actor: thrown, velocity, .. } if thrown == actor => {
                        body.knock_back(velocity)?
                    }
                    _ => {}
                }
            }
            // An actor in a hit stop gets no tick, while the others play on.
            if combat.clocks().of(actor).is_some_and(|pace| pace.ticks() > 0) {
                let controls = match nth {
                    0 => Controls2::toward([stick, 0.0]).with_jump(tick % 90 > 70),
                    _ => navigator.steer(self.movers[nth], &self.map, body, seconds).controls,
                };
                body.tick(&self.map, controls, seconds);
            }
            combat.place(actor, Pose::at(body.feet()))?;
        }
        if tick % 20 == 0 {
            combat.attack(self.actors[0], self.slash)?;
            let shot = Shot::new(self.spark, 1, [120.0, 24.0]).with_velocity([100.0, 0.0]);
            bullets.fire_volley(shot, Volley::ring(12).with_turn(tick as f32))?;
        }
        bullets.tick_in_judged(combat, Walls::tiles(&self.map), judge(self.actors[0]));
        combat.resolve_judged(judge(self.actors[0]));
        self.hits +=
            combat.events().iter().filter(|event| matches!(event.kind, EventKind::Hit { .. })).count() as u32;
        Ok(())
    }

    /// Plays 600 ticks. With a `rollback`, it first plays 30 of them with a wrong guess of the stick.
    fn play(mut self, rollback: bool) -> Done<(u32, u64)> {
        for tick in 0..600 {
            if rollback && tick == 200 {
                let saved = self.now.clone();
                (0..30).try_for_each(|_| self.tick(-1.0))?;
                self.now = saved;
            }
            self.tick(if tick % 200 < 120 { 1.0 } else { -1.0 })?;
        }
        Ok((self.hits, self.now.combat.hash() ^ self.now.bullets.hash()))
    }
}

fn main() -> Done {
    let (hits, hash) = Game::new()?.play(true)?;
    assert_eq!(hash, Game::new()?.play(false)?.1, "a rollback leaves no trace");
    println!("hits {hits} hash {hash:016x}");
    Ok(())
}
