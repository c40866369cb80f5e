//! The game that `docs/tutorial.md` builds, step by step. A test holds the page equal to this file.
//!
//! Run it with `cargo run -p tegotae --example tutorial`.

// Step 1: a level

use tegotae::tiles::{TileGrid, TileMap, View};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const LEVEL: [&str; 6] = [
    "#......................#",
    "#......................#",
    "#......................#",
    "#...........##.........#",
    "#...........##.........#",
    "########################",
];

fn level() -> Outcome<TileMap> {
    let grid = TileGrid::new([16.0, 16.0], View::Side)?;
    Ok(TileMap::from_rows(grid, &LEVEL)?)
}

/// Stands in for a renderer: prints the level, with a letter at each of some points.
fn draw(map: &TileMap, marks: &[([f32; 2], char)]) {
    for (row, tiles) in (0..).zip(LEVEL) {
        let letters = (0..).zip(tiles.chars()).map(|(column, tile)| {
            let mark = marks.iter().find(|(point, _)| map.grid().tile_at(*point) == [column, row]);
            mark.map_or(tile, |&(_, letter)| letter)
        });
        println!("{}", String::from_iter(letters));
    }
}

fn show_level() -> Outcome {
    draw(&level()?, &[([40.0, 72.0], '@')]);
    Ok(())
}

// Step 2: a hero who runs and jumps

use std::time::Duration;

use tegotae::tiles::{Body2, Controls2, Profile2};

const TICK: Duration = Duration::from_nanos(16_666_667);

fn profile(map: &TileMap) -> Outcome<Profile2> {
    Ok(Profile2::new(map.grid(), [12.0, 14.0])? // width and height in pixels
        .with_speed(100.0)? // pixels a second
        .with_jump(44.0, 0.35)? // 44 pixels high, after 0.35 seconds
        .with_stunned_air_control(0.0)? // for step 4: a stunned body can't brake in the air
        .with_stop_distance(16.0)?) // for step 5: a chaser stops this far from its target
}

fn run_and_jump() -> Outcome {
    let map = level()?;
    let mut hero = Body2::new(&profile(&map)?, map.grid().feet_in([2, 4]))?;
    let mut trail = Vec::new();
    for tick in 0..170 {
        let controls = Controls2::toward([1.0, 0.0]).with_jump((72..100).contains(&tick));
        let report = hero.tick(&map, controls, TICK);
        if report.jumped {
            println!("tick {tick}: jumped");
        }
        if report.landed.is_some() {
            println!("tick {tick}: landed at y = {}", hero.feet()[1]);
        }
        trail.push((hero.center(), 'o'));
    }
    draw(&map, &trail);
    Ok(())
}

// Step 3: a sword

use tegotae::combat::{Attack, AttackId, Blow, Combat2, EventKind};
use tegotae::hit::{Pose, Rect};
use tegotae::time::ActorId;

#[derive(Clone)]
struct Actor {
    id: ActorId,
    body: Body2,
    faces_left: bool,
}

#[derive(Clone)]
struct Fight {
    map: TileMap,
    combat: Combat2,
    slash: AttackId,
    hero: Actor,
    goblin: Actor,
}

impl Fight {
    fn new(blow: Blow, goblin_column: i32) -> Outcome<Fight> {
        let map = level()?;
        let mut combat = Combat2::new();
        combat.set_y_down(true);

        // Shapes are measured from the feet of an actor who faces right. Up is negative.
        let hurtbox = combat.add_hurtbox(Rect::new([-6.0, -14.0], [6.0, 0.0]))?;
        let blade = Rect::new([6.0, -12.0], [28.0, -4.0]);
        let slash = combat.add_attack(Attack::new(blade, blow).with_ticks(3, 2, 7))?;

        let mut spawn = |team, column| -> Outcome<Actor> {
            let body = Body2::new(&profile(&map)?, map.grid().feet_in([column, 4]))?;
            let id = combat.spawn(hurtbox, team, 30, Pose::at(body.feet()))?; // 30 health
            Ok(Actor { id, body, faces_left: false })
        };
        let (hero, goblin) = (spawn(0, 2)?, spawn(1, goblin_column)?);
        Ok(Fight { map, combat, slash, hero, goblin })
    }

    /// Tells combat where the bodies are.
    fn place_actors(&mut self) -> Outcome {
        for actor in [&self.hero, &self.goblin] {
            self.combat.place(actor.id, Pose::at(actor.body.feet()).with_mirrored(actor.faces_left))?;
        }
        Ok(())
    }

    /// Lands each hit, unless a wall is in the way.
    fn land_hits(&mut self) {
        self.combat.resolve(|hit| self.map.line_of_sight(hit.from, hit.point).then_some(hit.blow));
    }

    fn print_events(&self) {
        for event in self.combat.events() {
            let tick = event.key.tick();
            match event.kind {
                EventKind::Hit { damage, .. } => println!("tick {tick}: hit for {damage}"),
                EventKind::Defeated { .. } => println!("tick {tick}: defeated"),
                _ => {}
            }
        }
    }
}

fn swing_a_sword() -> Outcome {
    let mut fight = Fight::new(Blow::new(10), 3)?;
    for tick in 0..60 {
        fight.combat.begin_tick();
        if tick % 20 == 0 {
            fight.combat.attack(fight.hero.id, fight.slash)?;
        }
        fight.place_actors()?;
        fight.land_hits();
        fight.print_events();
    }
    Ok(())
}

// Step 4: hit stop and knock-back

fn heavy_blow() -> Outcome<Blow> {
    // The knock-back is 90 pixels a second away from the attacker, and 150 up.
    Ok(Blow::new(10).with_hit_stop(6).with_stun(20).with_knock_back(90.0, 150.0)?)
}

impl Fight {
    /// How many ticks an actor gets in this tick of the world: 1 as a rule, and 0 in a hit stop.
    fn ticks_of(&self, id: ActorId) -> u32 {
        self.combat.clocks().of(id).map_or(0, |pace| pace.ticks())
    }

    /// Moves the hero and the goblin, each by its own controls.
    fn move_actors(&mut self, controls: [Controls2; 2]) -> Outcome {
        let ticks = [self.ticks_of(self.hero.id), self.ticks_of(self.goblin.id)];
        for (index, actor) in [&mut self.hero, &mut self.goblin].into_iter().enumerate() {
            for event in self.combat.events() {
                if let EventKind::KnockedBack { actor: victim, velocity, .. } = event.kind
                    && victim == actor.id
                {
                    actor.body.knock_back(velocity)?;
                }
            }
            let fighter = self.combat.fighter(actor.id).ok_or("the actor was despawned")?;
            let hands_off = Controls2::default().with_let_go(fighter.is_stunned());
            let controls = if fighter.is_free() { controls[index] } else { hands_off };
            for _ in 0..ticks[index] {
                actor.body.tick(&self.map, controls, TICK);
            }
        }
        Ok(())
    }
}

fn feel_the_hit() -> Outcome {
    let mut fight = Fight::new(heavy_blow()?, 3)?;
    fight.combat.attack(fight.hero.id, fight.slash)?;
    for tick in 0..13 {
        fight.combat.begin_tick();
        fight.move_actors([Controls2::default(); 2])?;
        fight.place_actors()?;
        fight.land_hits();
        let (ticks, [x, y]) = (fight.ticks_of(fight.goblin.id), fight.goblin.body.feet());
        println!("tick {tick}: the goblin gets {ticks}, and is at {x:.1}, {y:.1}");
        fight.print_events();
    }
    Ok(())
}

// Step 5: a goblin who gives chase

use tegotae::nav::MoverId;
use tegotae::tiles::Navigator2;

#[derive(Clone)]
struct Chase {
    navigator: Navigator2,
    hero: MoverId,
    goblin: MoverId,
}

impl Chase {
    fn new(fight: &Fight) -> Outcome<Chase> {
        let (mut navigator, profile) = (Navigator2::new(), profile(&fight.map)?);
        let hero = navigator.add(&profile, &fight.hero.body);
        let goblin = navigator.add(&profile, &fight.goblin.body);
        navigator.chase(goblin, hero)?;
        Ok(Chase { navigator, hero, goblin })
    }

    /// The stick and buttons that take the goblin toward the hero in this tick.
    fn steer(&mut self, fight: &Fight) -> Controls2 {
        self.navigator.plan(&fight.map, [(self.hero, &fight.hero.body), (self.goblin, &fight.goblin.body)]);
        let elapsed = TICK * fight.ticks_of(fight.goblin.id);
        self.navigator.steer(self.goblin, &fight.map, &fight.goblin.body, elapsed).controls
    }
}

fn give_chase() -> Outcome {
    let mut fight = Fight::new(heavy_blow()?, 21)?;
    let mut chase = Chase::new(&fight)?;
    let mut trail = Vec::new();
    for _ in 0..300 {
        fight.combat.begin_tick();
        let goblin_controls = chase.steer(&fight);
        fight.move_actors([Controls2::default(), goblin_controls])?;
        fight.place_actors()?;
        fight.land_hits();
        trail.push((fight.goblin.body.center(), 'o'));
    }
    trail.splice(..0, [(fight.hero.body.center(), '@'), (fight.goblin.body.center(), 'g')]);
    draw(&fight.map, &trail);
    Ok(())
}

// Step 6: bullets, and the whole game

use tegotae::projectile::{ProjectileKind, ProjectileKindId, Projectiles2, Shot, Walls};

/// What the player does in one tick.
#[derive(Clone, Copy, Default)]
struct Input {
    stick: f32,
    jump: bool,
    slash: bool,
    shoot: bool,
}

#[derive(Clone)]
struct Game {
    fight: Fight,
    chase: Chase,
    bullets: Projectiles2,
    pellet: ProjectileKindId,
}

impl Game {
    fn new() -> Outcome<Game> {
        let fight = Fight::new(heavy_blow()?, 21)?;
        let mut bullets = Projectiles2::new();
        bullets.set_y_down(true);
        let pellet = bullets.add_kind(ProjectileKind::new(Blow::new(2)).with_radius(2.0)?);
        Ok(Game { chase: Chase::new(&fight)?, fight, bullets, pellet })
    }

    fn tick(&mut self, input: Input) -> Outcome {
        let fight = &mut self.fight;
        fight.combat.begin_tick();

        if input.stick != 0.0 {
            fight.hero.faces_left = input.stick < 0.0;
        }
        if input.slash {
            fight.combat.attack(fight.hero.id, fight.slash)?;
        }
        if input.shoot {
            let velocity = [if fight.hero.faces_left { -200.0 } else { 200.0 }, 0.0];
            let shot = Shot::new(self.pellet, 0, fight.hero.body.center()); // of team 0
            self.bullets.fire(shot.with_velocity(velocity))?;
        }

        let hero_controls = Controls2::toward([input.stick, 0.0]).with_jump(input.jump);
        let goblin_controls = self.chase.steer(fight);
        fight.move_actors([hero_controls, goblin_controls])?;

        fight.place_actors()?;
        self.bullets.tick_in(&mut fight.combat, Walls::tiles(&fight.map));
        fight.land_hits();
        Ok(())
    }
}

/// Stands in for a gamepad: the player shoots at first, and then swings the sword.
fn player(tick: u32) -> Input {
    let shoot = tick < 150 && tick.is_multiple_of(20);
    Input { shoot, slash: tick >= 170 && tick.is_multiple_of(10), ..Input::default() }
}

fn play() -> Outcome {
    let mut game = Game::new()?;
    for tick in 0..360 {
        game.tick(player(tick))?;
        game.fight.print_events();
        if tick == 85 {
            let Fight { map, hero, goblin, .. } = &game.fight;
            let mut marks = vec![(hero.body.center(), '@'), (goblin.body.center(), 'g')];
            marks.extend(game.bullets.iter().map(|bullet| (bullet.position(), '*')));
            draw(map, &marks);
        }
    }
    Ok(())
}

// Step 7: rollback

impl Game {
    /// A number that two peers compare to find a desync.
    fn checksum(&self) -> u64 {
        let mut words = vec![self.fight.combat.hash(), self.bullets.hash()];
        for actor in [&self.fight.hero, &self.fight.goblin] {
            words.extend(actor.body.to_bytes().into_iter().map(u64::from));
            words.push(u64::from(actor.faces_left));
        }
        // Mix them in a way that is the same on every machine, which `DefaultHasher` does not promise.
        words.into_iter().fold(0, |sum, word| sum.wrapping_mul(1_000_003) ^ word)
    }
}

fn roll_back() -> Outcome {
    // `local` is the player's own machine. `remote` gets the inputs over a network.
    let (mut local, mut remote) = (Game::new()?, Game::new()?);
    for tick in 0..120 {
        local.tick(player(tick))?;
        remote.tick(player(tick))?;
    }

    // The next eight inputs are late. `remote` saves the game, and guesses that nothing is pressed.
    let snapshot = remote.clone();
    for tick in 120..128 {
        local.tick(player(tick))?;
        remote.tick(Input::default())?;
    }
    println!("in sync after the guess: {}", remote.checksum() == local.checksum());

    // The inputs arrive, and one was a shot. `remote` goes back, and plays those ticks again.
    remote.clone_from(&snapshot);
    for tick in 120..128 {
        remote.tick(player(tick))?;
    }
    println!("in sync after the rollback: {}", remote.checksum() == local.checksum());
    Ok(())
}

// All the steps

/// Runs each step in turn.
pub fn main() -> Outcome {
    let steps = [show_level, run_and_jump, swing_a_sword, feel_the_hit, give_chase, play, roll_back];
    for (number, step) in (1..).zip(steps) {
        println!("Step {number}");
        step()?;
    }
    Ok(())
}
