//! A platformer in pixels, with Y down. A bot plays the hero with a stick and three buttons: over a hill, up through
//! one-way platforms, across lava on a ferry, and up a shaft by wall jumps. At the top, goblins come leaping from
//! platform to platform, and he fights them with a sword and a pogo.
//!
//! Run it with `cargo run -p tegotae --example platformer`.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use tegotae::combat::{Attack, AttackId, Blow, Cause, Combat2, EventKind};
use tegotae::hit::{Pose, Rect};
use tegotae::nav::MoverId;
use tegotae::tiles::{
    Body2, Controls2, Crowd2, Navigator2, Profile2, Report2, Surface2, TileGrid, TileMap, View,
};
use tegotae::time::ActorId;
use tegotae::voxel::SolidId;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const LEVEL: [&str; 13] = [
    r"#..............................................#",
    r"#........................#.....................#",
    r"#........................#.....................#",
    r"#........................#..######.............#",
    r"#........................#..######.............#",
    r"#........................#..######..--.........#",
    r"#........................#..######......##.....#",
    r"#...........#...............######.............#",
    r"#.........--#...............######........../\.#",
    r"#...........#.........############.............#",
    r"#.../#\...--#.........############......---....#",
    r"#../###\....#!!!!!!!!!############.............#",
    r"################################################",
];
const TICK: Duration = Duration::from_nanos(16_666_667);
/// Where the top left corner of the ferry is at each shore.
const SHORES: [[f32; 2]; 2] = [[208.0, 112.0], [320.0, 144.0]];
/// The X at which the shaft begins and ends, and the Y of the ground at its top.
const SHAFT: [f32; 2] = [416.0, 448.0];
const SUMMIT: f32 = 48.0;
const HERO: usize = 0;

struct Actor {
    body: Body2,
    fighter: ActorId,
    mover: MoverId,
    /// 1 for right, and -1 for left.
    facing: f32,
}

/// What the player holds in a tick.
#[derive(Clone, Copy, Default)]
struct Pad {
    stick: f32,
    jump: bool,
    slash: bool,
    stab_down: bool,
}

struct Game {
    map: TileMap,
    ferry: SolidId,
    combat: Combat2,
    navigator: Navigator2,
    crowd: Crowd2,
    /// The hero, and then the goblins that are still alive.
    actors: Vec<Actor>,
    slash: AttackId,
    stab_down: AttackId,
    bite: AttackId,
    pogo_speed: f32,
    /// How often each thing has happened.
    tally: BTreeMap<&'static str, u32>,
}

impl Game {
    fn new() -> Outcome<Game> {
        let grid = TileGrid::new([16.0, 16.0], View::Side)?;
        let mut map = TileMap::from_rows(grid, &LEVEL)?;
        let ferry = map.add_one_way_platform(SHORES[0], [32.0, 6.0])?;

        let hero = Profile2::new(grid, [10.0, 14.0])?
            .with_speed(110.0)?
            .with_jump(40.0, 0.32)?
            .with_jump_cut(0.5)?;
        let hero = hero.with_wall_slide_speed(40.0)?.with_wall_jump_speed(110.0)?;
        let goblin = Profile2::new(grid, [12.0, 12.0])?.with_speed(90.0)?.with_jump(44.0, 0.36)?;
        let goblin = goblin.with_stunned_air_control(0.0)?.with_stop_distance(14.0)?;

        // Shapes are measured from the feet, so what is above those has a negative Y.
        let mut combat = Combat2::new();
        combat.set_y_down(true);
        let hurtbox = combat.add_hurtbox(Rect::new([-5.0, -13.0], [5.0, 0.0]))?;
        let cut = Blow::new(1).with_hit_stop(6).with_stun(20);
        let (blade, point) = (Rect::new([4.0, -14.0], [24.0, -2.0]), Rect::new([-6.0, 0.0], [6.0, 12.0]));
        let slash =
            combat.add_attack(Attack::new(blade, cut.with_knock_back(60.0, 120.0)?).with_ticks(3, 3, 12))?;
        let stab_down = combat.add_attack(Attack::new(point, cut).with_ticks(1, 12, 4))?;
        let nip = Blow::new(1).with_hit_stop(4).with_invulnerable(40).with_knock_back(80.0, 0.0)?;
        let bite = combat
            .add_attack(Attack::new(Rect::new([4.0, -10.0], [14.0, -2.0]), nip).with_ticks(14, 2, 30))?;

        let mut navigator = Navigator2::new();
        let mut actors = Vec::new();
        let goblins = [36, 38, 45].map(|column| (goblin, column, 1, 3));
        for (profile, column, team, health) in [(hero, 1, 0, 10)].into_iter().chain(goblins) {
            let body = Body2::new(&profile, grid.feet_in([column, 11]))?;
            let fighter = combat.spawn(hurtbox, team, health, Pose::at(body.feet()))?;
            actors.push(Actor { fighter, mover: navigator.add(&profile, &body), body, facing: 1.0 });
        }
        let (crowd, pogo_speed, tally) = (Crowd2::new(), hero.jump_speed(), BTreeMap::new());
        Ok(Game { map, ferry, combat, navigator, crowd, actors, slash, stab_down, bite, pogo_speed, tally })
    }

    fn tick(&mut self, pad: Pad) -> Outcome {
        self.combat.begin_tick();
        self.throw_victims()?;
        self.navigator.plan(&self.map, self.actors.iter().map(|actor| (actor.mover, &actor.body)));
        for index in 0..self.actors.len() {
            // An actor in a hit stop gets no tick, while the others play on.
            if self.ticks_of(&self.actors[index]) > 0 {
                let controls = if index == HERO { self.obey(pad)? } else { self.think(index)? };
                let before = self.actors[index].body.clone();
                let report = self.actors[index].body.tick(&self.map, controls, TICK);
                self.watch(index, &before, &report);
            }
        }
        self.keep_goblins_apart();
        self.move_ferry()?;
        self.fight()
    }

    fn ticks_of(&self, actor: &Actor) -> u32 {
        self.combat.clocks().of(actor.fighter).map_or(0, |pace| pace.ticks())
    }

    /// A knock-back is let loose when its hit stop ends.
    fn throw_victims(&mut self) -> Outcome {
        for event in self.combat.events() {
            if let EventKind::KnockedBack { actor, velocity, .. } = event.kind
                && let Some(victim) = self.actors.iter_mut().find(|it| it.fighter == actor)
            {
                victim.body.knock_back(velocity)?;
                *self.tally.entry("knock-backs up the screen").or_default() += u32::from(velocity[1] < 0.0);
            }
        }
        Ok(())
    }

    fn obey(&mut self, pad: Pad) -> Outcome<Controls2> {
        let hero = &mut self.actors[HERO];
        if pad.stick != 0.0 {
            hero.facing = pad.stick.signum();
        }
        if pad.slash || pad.stab_down {
            self.combat.attack(hero.fighter, if pad.slash { self.slash } else { self.stab_down })?;
        }
        Ok(Controls2::toward([pad.stick, 0.0]).with_jump(pad.jump))
    }

    /// A goblin wakes when the hero is at the summit. Then it chases him, and bites.
    fn think(&mut self, index: usize) -> Outcome<Controls2> {
        let (prey, [x, y]) = (self.actors[HERO].mover, self.actors[HERO].body.feet());
        let goblin = &mut self.actors[index];
        if self.combat.fighter(goblin.fighter).is_some_and(|fighter| fighter.is_stunned()) {
            return Ok(Controls2::default().with_let_go(true));
        }
        if y <= SUMMIT {
            self.navigator.chase(goblin.mover, prey)?;
        }
        let feet = goblin.body.feet();
        goblin.facing = (x - feet[0]).signum();
        if (x - feet[0]).abs() < 18.0 && (y - feet[1]).abs() < 8.0 {
            self.combat.attack(goblin.fighter, self.bite)?;
        }
        Ok(self.navigator.steer(goblin.mover, &self.map, &goblin.body, TICK).controls)
    }

    fn keep_goblins_apart(&mut self) {
        let clocks = self.combat.clocks();
        let is_moving = |actor: &&mut Actor| clocks.of(actor.fighter).is_some_and(|pace| pace.ticks() > 0);
        let goblins = self.actors.iter_mut().skip(1).filter(is_moving);
        self.crowd.keep_apart(&self.map, &mut goblins.map(|it| &mut it.body).collect::<Vec<_>>(), TICK);
    }

    /// The ferry sets out once the hero is well aboard, and goes back when he has left.
    fn move_ferry(&mut self) -> Outcome {
        let hero = &self.actors[HERO].body;
        let is_aboard = hero.contacts(&self.map).floor == Some(Surface2::Platform(self.ferry));
        let shore = SHORES[usize::from(is_aboard && hero.feet()[0] > SHORES[0][0] + 12.0)];
        self.map.move_platform_to(self.ferry, shore, 60.0)?;
        self.map.tick_platforms(TICK);
        for actor in &mut self.actors {
            self.map.carry(&mut actor.body);
        }
        Ok(())
    }

    fn fight(&mut self) -> Outcome {
        for actor in &self.actors {
            self.combat
                .place(actor.fighter, Pose::at(actor.body.feet()).with_mirrored(actor.facing < 0.0))?;
        }
        self.combat.resolve(|hit| self.map.line_of_sight(hit.from, hit.point).then_some(hit.blow));
        for event in self.combat.events().to_vec() {
            match event.kind {
                EventKind::Hit { cause, .. } if cause == Cause::Attack(self.stab_down) => {
                    self.actors[HERO].body.launch([0.0, -self.pogo_speed])?;
                    self.count("pogos", true);
                }
                EventKind::Hit { cause, .. } => self.count("slashes", cause == Cause::Attack(self.slash)),
                EventKind::Defeated { actor, .. } => {
                    assert_ne!(actor, self.actors[HERO].fighter, "the hero wins");
                    let fallen = self.actors.extract_if(.., |it| it.fighter == actor).next();
                    self.navigator.remove(fallen.ok_or("an actor falls once")?.mover);
                    self.combat.despawn(actor);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Notes what an actor has done in its tick. A game would play its sounds here.
    fn watch(&mut self, index: usize, before: &Body2, report: &Report2) {
        assert!(!report.harmed && !report.pushed_out && !report.out_of_map);
        let body = self.actors[index].body.clone();
        let floor = body.contacts(&self.map).floor;
        let is_on_one_way = matches!(floor, Some(Surface2::Tile(at)) if self.map.get(at).is_one_way());
        let is_anyone_frozen = self.actors.iter().any(|actor| self.ticks_of(actor) == 0);
        self.count("moves while others were in a hit stop", is_anyone_frozen && body.feet() != before.feet());
        if index == HERO {
            self.count(
                "ticks with the sprite lowered onto a slope",
                body.sprite_feet(&self.map) != body.feet(),
            );
            self.count("landings on one-way platforms", report.landed.is_some() && is_on_one_way);
            self.count("ticks on the ferry", report.standing_on == Some(self.ferry));
            self.count("wall jumps", report.jumped && !before.on_ground());
        } else {
            self.count("jumps of goblins", report.jumped);
        }
    }

    fn count(&mut self, what: &'static str, has_happened: bool) {
        *self.tally.entry(what).or_default() += u32::from(has_happened);
    }

    fn draw(&self) {
        let mut rows = LEVEL.map(|row| row.replace('.', " ").into_bytes());
        for (index, actor) in self.actors.iter().enumerate() {
            let [column, row] = self.map.grid().tile_at(actor.body.center());
            if let Some(letters) = usize::try_from(row).ok().and_then(|row| rows.get_mut(row)) {
                letters[column as usize] = if index == HERO { b'@' } else { b'g' };
            }
        }
        println!("tick {}", self.combat.ticks());
        rows.iter().for_each(|row| println!("{}", String::from_utf8_lossy(row)));
    }
}

/// The bot, which sees the screen and remembers what it held last.
fn play(game: &Game, last: Pad) -> Pad {
    let hero = &game.actors[HERO].body;
    let ([x, y], walls) = (hero.feet(), hero.contacts(&game.map));
    let is_rising = hero.velocity()[1] < 0.0;
    // Each jump takes a fresh press, which is then held for the full height.
    let jump_if = |is_wanted: bool| if last.jump { is_rising } else { is_wanted };

    if x > SHAFT[1] + 40.0 || (x > SHAFT[1] && !hero.on_ground()) {
        return fence(game, jump_if);
    }
    let is_aboard = walls.floor == Some(Surface2::Platform(game.ferry));
    if is_aboard && game.map.platform(game.ferry).is_some_and(|ferry| ferry.is_moving) {
        return Pad::default();
    }
    if x > SHAFT[0] && y > SUMMIT && !hero.on_ground() {
        // In the shaft, he steers on to the wall that he is flying at, and kicks off once he slides.
        let stick = if hero.velocity()[0] == 0.0 { last.stick } else { hero.velocity()[0].signum() };
        return Pad { stick, jump: jump_if(hero.is_wall_sliding()), ..Pad::default() };
    }
    Pad { stick: 1.0, jump: jump_if(hero.on_ground() && walls.right.is_some()), ..Pad::default() }
}

/// He pogoes on the nearest goblin twice, and slashes after that.
fn fence(game: &Game, jump_if: impl Fn(bool) -> bool) -> Pad {
    let hero = &game.actors[HERO].body;
    let offsets = game.actors[1..].iter().map(|it| [0, 1].map(|i| it.body.feet()[i] - hero.feet()[i]));
    let nearest = offsets.min_by(|a, b| (a[0].abs() + a[1].abs()).total_cmp(&(b[0].abs() + b[1].abs())));
    let Some([ahead, below]) = nearest else { return Pad::default() };
    let has_pogoed = game.tally.get("pogos").is_some_and(|&count| count >= 2);
    if !hero.on_ground() {
        let is_over_goblin = ahead.abs() < 12.0 && (10.0..32.0).contains(&below);
        let stick = if ahead.abs() < 24.0 { (ahead / 8.0).clamp(-1.0, 1.0) } else { 0.0 };
        let stab_down = is_over_goblin && hero.velocity()[1] > 0.0 && !has_pogoed;
        return Pad { stick, jump: jump_if(false), stab_down, ..Pad::default() };
    }
    let is_in_reach = ahead.abs() < 24.0 && below.abs() < 8.0;
    // The least tilt turns him around.
    let stick = ahead.signum() * f32::EPSILON;
    Pad {
        stick,
        jump: jump_if(is_in_reach && !has_pogoed),
        slash: is_in_reach && has_pogoed,
        stab_down: false,
    }
}

fn main() -> Outcome {
    let (mut game, mut pad) = (Game::new()?, Pad::default());
    while game.actors.len() > 1 {
        assert!(game.combat.ticks() < 3600, "the level takes a minute at most: {:?}", game.tally);
        pad = play(&game, pad);
        game.tick(pad)?;
        if game.combat.ticks().is_multiple_of(300) {
            game.draw();
        }
    }
    let health = game.combat.fighter(game.actors[HERO].fighter).map_or(0, |hero| hero.health());
    println!("The hero wins in {} ticks, with {health} of 10 hearts left.", game.combat.ticks());
    for (what, count) in &game.tally {
        println!("{count:>5} {what}");
    }
    assert!(game.tally.len() == 9 && game.tally.values().all(|&count| count > 0), "all of it has happened");
    Ok(())
}
