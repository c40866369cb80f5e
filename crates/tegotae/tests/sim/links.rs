//! A small game with a lift that enemies ride by a link, a teleporter and a crusher.

use tegotae::body::Controls;
use tegotae::nav::{Link, LinkId, Moves, Profile, Progress};
use tegotae::sim::{ActorKind, ActorKindId, EventKind, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, Solid, SolidId, World};

/// The top of the tower, and of the lift when it is up.
const UPSTAIRS: f64 = 8.0;
/// Feet on the island, which only the teleporter leads to.
const ISLAND: [f64; 3] = [304.5, 0.0, 3.5];
const ON_THE_TOWER: [f64; 3] = [17.5, UPSTAIRS, 3.5];

/// ```text
///                        T        T  the teleporter to the island, far to the right
///                  ###########
///    C             ###########    C  the crusher, over a corner of the yard
/// ############ L L ###########    L  the lift in its shaft, from x = 9 to 12
/// ```
struct Game {
    sim: Simulation,
    enemy: ActorKindId,
    lift: SolidId,
    crusher: SolidId,
    ride: LinkId,
    teleporter: LinkId,
}

fn middle([x, y, z]: [i32; 3]) -> [f64; 3] {
    [f64::from(x) + 0.5, f64::from(y), f64::from(z) + 0.5]
}

impl Game {
    fn new() -> Game {
        let mut world = World::new();
        world.fill([-6, -1, -6], [8, -1, 9], Block::SOLID).unwrap();
        world.fill([12, -1, -2], [22, 7, 9], Block::SOLID).unwrap();
        world.fill([296, -1, -2], [308, -1, 9], Block::SOLID).unwrap();
        let mut sim = Simulation::new(world);
        let profile = Profile::default().with_moves(Moves::ALL | Moves::LINK);
        let enemy = sim.add_actor_kind(ActorKind::new(profile, 5)).unwrap();
        let lift = sim.solids_mut().add(Solid::new([9.0, -0.5, 1.0], [12.0, 0.0, 6.0]).unwrap()).unwrap();
        let crusher =
            sim.solids_mut().add(Solid::new([-6.0, 4.0, -6.0], [-3.0, 6.0, -3.0]).unwrap()).unwrap();
        let ride = sim.add_link(Link::new([7, 0, 3], [12, 8, 3], 150).unwrap()).unwrap();
        let teleporter = sim.add_link(Link::new([21, 8, 7], [298, 0, 3], 5).unwrap()).unwrap();
        Game { sim, enemy, lift, crusher, ride, teleporter }
    }

    fn spawn(&mut self, feet: [f64; 3]) -> ActorId {
        self.sim.spawn(self.enemy, 1, feet).unwrap()
    }

    /// The lift waits for two seconds at each end, and the crusher comes down every four.
    fn run_machines(&mut self) {
        let ticks = self.sim.ticks();
        let solids = self.sim.solids_mut();
        let top = if ticks % 480 < 240 { 0.0 } else { UPSTAIRS };
        solids.get_mut(self.lift).unwrap().move_to([9.0, top - 0.5, 1.0], 4.0).unwrap();
        let bottom = if ticks % 240 < 200 { 4.0 } else { 0.0 };
        solids.get_mut(self.crusher).unwrap().move_to([-6.0, bottom, -6.0], 30.0).unwrap();
    }

    /// Onto the lift while it has long to wait below, and off it once it is up.
    fn ride_lift(&mut self, actor: ActorId) {
        let lift = self.sim.solids().get(self.lift).unwrap();
        let [x, y, z] = self.sim.actor(actor).unwrap().body().feet();
        let is_boarding = lift.bounds()[1][1] == 0.0 && self.sim.ticks() % 480 < 190;
        let to = if y == UPSTAIRS {
            12.5
        } else if is_boarding || x > 8.7 {
            10.7
        } else {
            x
        };
        let direction = [(to - x) as f32 * 3.0, 0.0, if to == x { 0.0 } else { (3.5 - z) as f32 }];
        self.sim.control_on_link(actor, Controls::toward(direction)).unwrap();
    }

    /// Plays a tick, and gives the links that actors came to.
    fn tick(&mut self) -> Vec<LinkId> {
        self.run_machines();
        let riders =
            self.sim.actors().map(|(id, _)| id).filter(|&id| self.sim.link_of(id) == Some(self.ride));
        Vec::from_iter(riders).into_iter().for_each(|rider| self.ride_lift(rider));
        self.sim.tick();
        let mut links = Vec::new();
        for event in self.sim.events().to_vec() {
            let actor = event.actor.unwrap();
            match event.kind {
                EventKind::AtLink { link, .. } => {
                    links.push(link);
                    if link == self.teleporter {
                        self.sim.teleport(actor, middle(self.sim.link(link).unwrap().end())).unwrap();
                    }
                }
                EventKind::Crushed { solid, .. } => {
                    assert_eq!(solid, self.crusher);
                    self.sim.despawn(actor);
                }
                EventKind::FellOut { .. } => panic!("{actor:?} fell out in tick {}", self.sim.ticks()),
                _ => {}
            }
        }
        links
    }

    fn play(&mut self, ticks: u32) -> Vec<LinkId> {
        (0..ticks).flat_map(|_| self.tick()).collect()
    }

    #[track_caller]
    fn assert_near(&self, actors: &[ActorId], place: [f64; 3], within: f64) {
        for feet in actors.iter().map(|&actor| self.sim.actor(actor).unwrap().body().feet()) {
            assert!((0..3).all(|i| (feet[i] - place[i]).abs() <= within), "{feet:?}, of {}", actors.len());
        }
    }

    fn spawn_enemies(&mut self, count: u8) -> Vec<ActorId> {
        (0..count).map(|nth| self.spawn([f64::from(nth % 3), 0.0, f64::from(nth / 3)])).collect()
    }
}

#[test]
fn one_that_is_sent_rides_the_lift_and_takes_the_teleporter_with_one_event_and_no_landing_at_each() {
    let mut game = Game::new();
    let [sent, idle] = [[0.5, 0.0, 0.5], [-4.5, 0.0, -4.5]].map(|feet| game.spawn(feet));
    game.sim.go_to(sent, [304, 0, 3]).unwrap();
    let mut links = Vec::new();
    for _ in 0..900 {
        links.extend(game.tick());
        assert!(!game.sim.events().iter().any(|event| matches!(event.kind, EventKind::Landed { .. })));
    }
    assert_eq!(links, [game.ride, game.teleporter]);
    game.assert_near(&[sent], ISLAND, 0.0);
    assert_eq!(game.sim.actor(sent).unwrap().progress(), Progress::Arrived);
    assert!(game.sim.actor(idle).is_none(), "it stood under the crusher");
}

#[test]
fn chasers_follow_a_hero_up_the_tower_and_on_to_the_island_alone_and_in_a_pack() {
    for count in [1, 3, 9] {
        let mut game = Game::new();
        let hero = game.spawn(ON_THE_TOWER);
        let enemies = game.spawn_enemies(count);
        enemies.iter().for_each(|&enemy| game.sim.chase(enemy, hero).unwrap());
        // The hero paces about, and the tower is being built on.
        for turn in 0..30 {
            game.sim.go_to(hero, [17, 8, 2 + turn % 2 * 3]).unwrap();
            game.sim
                .set_block([13 + turn % 5, 8, -1], [Block::SOLID, Block::AIR][turn as usize % 2])
                .unwrap();
            game.play(50);
        }
        game.assert_near(&enemies, ON_THE_TOWER, 5.0);
        game.sim.go_to(hero, [304, 0, 3]).unwrap();
        game.play(600);
        game.assert_near(&enemies, ISLAND, 3.5);
    }
}

#[test]
fn chasers_give_up_while_the_teleporter_is_off_and_come_when_it_is_on_again() {
    for count in [1, 6] {
        let mut game = Game::new();
        let hero = game.spawn(ISLAND);
        let enemies = Vec::from_iter((0..count).map(|z| game.spawn([13.5, UPSTAIRS, f64::from(z)])));
        enemies.iter().for_each(|&enemy| game.sim.chase(enemy, hero).unwrap());
        game.play(20);
        let link = game.sim.link(game.teleporter).unwrap();
        assert!(game.sim.remove_link(game.teleporter));
        assert_eq!(game.play(200), []);
        assert!(enemies.iter().all(|&enemy| game.sim.actor(enemy).unwrap().progress() == Progress::NoPath));
        game.teleporter = game.sim.add_link(link).unwrap();
        game.play(600);
        game.assert_near(&enemies, ISLAND, 3.5);
    }
}

#[test]
fn a_rider_whose_target_is_gone_lets_go_of_the_games_controls() {
    let mut game = Game::new();
    let [hero, enemy] = [ON_THE_TOWER, [7.5, 0.0, 3.5]].map(|feet| game.spawn(feet));
    game.sim.chase(enemy, hero).unwrap();
    while game.sim.link_of(enemy).is_none() {
        game.tick();
    }
    game.play(3);
    game.sim.despawn(hero);
    game.play(60);
    game.assert_near(&[enemy], [7.5, 0.0, 3.5], 0.5);
}

#[test]
fn a_game_that_is_restored_from_bytes_in_every_tick_or_rolled_back_goes_on_alike() {
    let mut game = Game::new();
    game.sim.set_work_budget(400);
    let hero = game.spawn(ISLAND);
    let enemies = game.spawn_enemies(7);
    enemies[..5].iter().for_each(|&enemy| game.sim.chase(enemy, hero).unwrap());
    enemies[5..].iter().for_each(|&enemy| game.sim.go_to(enemy, [306, 0, 7]).unwrap());
    let jumper = game.spawn([10.5, 0.0, 5.5]);
    game.sim.control(jumper, Controls::default().with_jump(true)).unwrap();
    let mut rolled_back = Game::new();
    rolled_back.sim.set_work_budget(400);
    for tick in 0..1000 {
        // Links come and go while searches are under way, and some of them are short cuts.
        if tick % 7 == 0 {
            let extra = game.sim.links().map(|(id, _)| id).max().filter(|&id| id > game.teleporter);
            let start = [tick % 11 - 6, 0, 9];
            match extra {
                Some(extra) => assert!(game.sim.remove_link(extra)),
                None => _ = game.sim.add_link(Link::new(start, [306, 0, 9], 330).unwrap()).unwrap(),
            }
        }
        let snapshot = game.sim.snapshot();
        let mut fresh = Game::new();
        fresh.sim.set_work_budget(400);
        fresh.sim.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
        rolled_back.play(2);
        rolled_back.sim.restore(&snapshot).unwrap();
        game.tick();
        for twin in [&mut fresh, &mut rolled_back] {
            twin.tick();
            assert_eq!(
                (twin.sim.hash(), twin.sim.events()),
                (game.sim.hash(), game.sim.events()),
                "tick {tick}"
            );
        }
    }
    assert!(enemies.iter().any(|&enemy| game.sim.actor(enemy).unwrap().body().feet()[0] > 290.0));
}
