//! A small game seen from the side, which uses all that a platformer's body can do.

use tegotae::body::{Body, Controls, Movement};
use tegotae::combat::Blow;
use tegotae::nav::{Profile, Progress};
use tegotae::sim::{ActorKind, ActorKindId, EventKind, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, BlockKind, Direction, Walker, World};

/// The bottom row is at y = -1, and `H` is a ladder.
const LEVEL: [&str; 12] = [
    "#                                             #",
    "#                             #               #",
    "#                             #               #",
    "#                             #  #########H####",
    "#                             #  #        H   #",
    "#                             #  #        H   #",
    "#                             #  #        H   #",
    "#                             #  #        H   #",
    "#                             #  #        H   #",
    "#                                #        H   #",
    "#                                #   #    H   #",
    "##########      ###############################",
];

struct Game {
    sim: Simulation,
    hero: ActorId,
    goblin: ActorKindId,
    ogre: ActorKindId,
}

fn set_up() -> (Simulation, [ActorKindId; 3]) {
    let mut world = World::new();
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    for (y, row) in (-1..).zip(LEVEL.iter().rev()) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != ' ') {
            world.set([x, y, 0], if letter == 'H' { ladder } else { Block::SOLID }).unwrap();
        }
    }
    let walker = Walker::default().with_keep_to_plane(true).with_jump_height(2.4).unwrap();
    let movement = Movement::default().with_auto_jump(false).with_auto_grab(false);
    let movement = movement.with_jump_cut(0.5).unwrap().with_air_jumps(1).unwrap();
    let movement = movement.with_wall_slide_speed(2.0).unwrap().with_wall_jump_speed(7.0).unwrap();
    let movement = movement.with_stunned_air_control(0.0).unwrap();
    let mut sim = Simulation::new(world);
    let kinds = [[0.6, 1.8], [0.7, 0.9], [2.4, 2.8]].map(|[width, height]| {
        let profile = Profile::new(walker.with_size(width, height).unwrap()).with_movement(movement);
        sim.add_actor_kind(ActorKind::new(profile, 10)).unwrap()
    });
    (sim, kinds)
}

impl Game {
    fn new(x: f64, y: f64) -> Game {
        let (mut sim, [person, goblin, ogre]) = set_up();
        let hero = sim.spawn(person, 0, [x, y, 0.0]).unwrap();
        Game { sim, hero, goblin, ogre }
    }

    fn body(&self, actor: ActorId) -> &Body {
        self.sim.actor(actor).unwrap().body()
    }

    /// Plays a tick, and the same tick in a fresh simulation that is loaded from bytes.
    fn tick(&mut self, controls: Controls) {
        self.sim.control(self.hero, controls).unwrap();
        let mut twin = set_up().0;
        twin.set_work_budget(self.sim.work_budget());
        twin.restore(&Snapshot::from_bytes(&self.sim.snapshot().to_bytes()).unwrap()).unwrap();
        self.sim.tick();
        twin.tick();
        assert_eq!(twin.hash(), self.sim.hash(), "tick {}", self.sim.ticks());
        for (_, actor) in self.sim.actors() {
            let [_, y, z] = actor.body().feet();
            assert!(y >= -1.0 && z == 0.5, "{:?} in tick {}", actor.body().feet(), self.sim.ticks());
        }
    }

    /// Plays until the player gives no more controls, which must be within ten seconds.
    #[track_caller]
    fn play(&mut self, mut player: impl FnMut(&Body, &World) -> Option<Controls>) {
        for _ in 0..600 {
            let Some(controls) = player(self.body(self.hero), self.sim.world()) else { return };
            self.tick(controls);
        }
        panic!("the hero is still at {:?}", self.body(self.hero).feet());
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Controls::default()));
    }
}

fn stick(x: f32, y: f32) -> Controls {
    Controls::toward([x, y, 0.0])
}

#[test]
fn the_hero_double_jumps_the_pit_wall_jumps_up_the_shaft_and_is_met_by_goblins() {
    let mut game = Game::new(2.5, 0.0);
    let goblins =
        [35.5, 36.5, 39.5, 40.5, 44.5].map(|x| game.sim.spawn(game.goblin, 1, [x, 0.0, 0.0]).unwrap());
    goblins.iter().for_each(|&goblin| game.sim.chase(goblin, game.hero).unwrap());

    game.play(|hero, _| (hero.feet()[0] < 10.1).then_some(stick(1.0, 0.0)));
    game.play(|hero, _| {
        (hero.on_ground() || hero.feet()[1] > 1.0 || hero.velocity()[1] > 0.0)
            .then_some(stick(1.0, 0.0).with_jump(true))
    });
    game.tick(stick(1.0, 0.0));
    game.play(|hero, _| (hero.feet()[0] < 32.5).then_some(stick(1.0, 0.0).with_jump(true)));

    // It pushes toward a wall, and presses jump as soon as it slides down that.
    let mut way = 1.0;
    game.tick(stick(way, 0.0));
    game.tick(stick(way, 0.0).with_jump(true));
    game.play(|hero, world| {
        if hero.is_wall_sliding() {
            let is_on_right = hero.contacts(world).wall(Direction::Right).is_some();
            way = if is_on_right { -1.0 } else { 1.0 };
        }
        let holds_jump = hero.is_wall_sliding() || hero.velocity()[1] > 0.0;
        (!hero.on_ground()).then_some(stick(way, 0.0).with_jump(holds_jump))
    });
    assert_eq!(game.body(game.hero).feet()[1], 8.0);

    // The goblins come up the ladder, though a block is put in their way.
    game.sim.set_block([39, 8, 0], Block::SOLID).unwrap();
    game.wait(600);
    let feet = goblins.map(|goblin| game.body(goblin).feet());
    assert!(feet.iter().all(|feet| feet[1] == 8.0 && feet[0] < 39.0), "{feet:?}");
}

#[test]
fn goblins_follow_the_hero_up_and_down_a_ladder_on_whose_top_it_stands() {
    let mut game = Game::new(42.5, 0.0);
    let goblins = [34.5, 35.5].map(|x| game.sim.spawn(game.goblin, 1, [x, 0.0, 0.0]).unwrap());
    goblins.iter().for_each(|&goblin| game.sim.chase(goblin, game.hero).unwrap());
    game.play(|hero, _| (hero.feet()[1] < 8.0).then_some(stick(0.0, 1.0)));
    game.wait(300);
    assert!(game.body(game.hero).on_ground());
    assert!(goblins.iter().all(|&goblin| game.body(goblin).feet()[1] > 5.0));

    game.play(|hero, _| (hero.feet()[1] > 0.0).then_some(stick(0.0, -1.0)));
    game.play(|hero, _| (hero.feet()[0] > 39.0).then_some(stick(-1.0, 0.0)));
    game.wait(300);
    assert!(goblins.iter().all(|&goblin| game.body(goblin).feet()[1] == 0.0));
}

#[test]
fn an_ogre_comes_up_and_its_blow_throws_the_stunned_hero_across_the_pit() {
    let mut game = Game::new(17.5, 0.0);
    let ogre = game.sim.spawn(game.ogre, 1, [27.0, 0.0, 0.0]).unwrap();
    game.sim.chase(ogre, game.hero).unwrap();
    game.wait(150);
    assert_eq!(game.sim.actor(ogre).unwrap().progress(), Progress::Arrived);
    assert!(game.body(ogre).feet()[0] < 19.6);

    game.sim.despawn(ogre);
    let blow = Blow::new(1).with_stun(60).with_knock_back(12.0, 16.0).unwrap();
    game.sim.strike(None, game.hero, blow, [-1.0, 0.0, 0.0], 0).unwrap();
    game.wait(2);
    game.play(|hero, _| (!hero.on_ground()).then_some(stick(1.0, 0.0)));
    // It flies for 0.8 s, or for one tick more.
    let flown = 17.5 - game.body(game.hero).feet()[0];
    assert!((9.59..9.81).contains(&flown), "{flown}");
}

#[test]
fn a_stomp_bounces_higher_with_jump_held() {
    let tops = [false, true].map(|holds_jump| {
        let mut game = Game::new(20.5, 1.0);
        game.tick(Controls::default());
        game.sim.launch(game.hero, [0.0, 16.0, 3.0]).unwrap();
        game.play(|hero, _| (hero.velocity()[1] > 0.0).then_some(Controls::default().with_jump(holds_jump)));
        assert_eq!(game.body(game.hero).air_jumps_left(), 1);
        ((game.body(game.hero).feet()[1] - 1.0) * 10.0).round() / 10.0
    });
    assert_eq!(tops, [0.8, 3.2]);
}

#[test]
fn a_new_press_between_two_ticks_jumps_and_a_button_held_through_a_stun_does_not() {
    let mut game = Game::new(20.5, 0.0);
    let jumps_in = |game: &mut Game, ticks: u32| {
        let jumped = |_: &u32| {
            game.tick(Controls::default().with_jump(true));
            game.sim.events().iter().any(|event| matches!(event.kind, EventKind::Jumped { .. }))
        };
        (0..ticks).filter(jumped).count()
    };
    assert_eq!(jumps_in(&mut game, 90), 1);
    game.sim.control(game.hero, Controls::default()).unwrap();
    assert_eq!(jumps_in(&mut game, 90), 1);
    game.sim.strike(None, game.hero, Blow::new(1).with_stun(10), [1.0, 0.0, 0.0], 0).unwrap();
    assert_eq!(jumps_in(&mut game, 90), 0);
}

#[test]
fn a_held_grab_and_the_slow_search_of_a_wide_walker_are_saved() {
    let mut game = Game::new(42.5, 5.0);
    let ogre = game.sim.spawn(game.ogre, 1, [44.0, 8.0, 0.0]).unwrap();
    game.sim.set_work_budget(20);
    game.sim.go_to(ogre, [34, 8, 0]).unwrap();
    (0..300).for_each(|_| game.tick(Controls::default().with_grab(true)));
    assert_eq!((game.body(game.hero).feet()[1], game.body(ogre).cell()), (5.0, [34, 8, 0]));
}

#[test]
fn a_patch_that_puts_a_kind_in_a_plane_takes_its_saved_actors_there() {
    let [(mut old, kind), (mut patched, _)] = [false, true].map(|keeps_to_plane| {
        let mut sim = Simulation::new(World::new());
        let profile = Profile::new(Walker::default().with_keep_to_plane(keeps_to_plane));
        let kind = sim.add_actor_kind(ActorKind::new(profile, 1)).unwrap();
        (sim, kind)
    });
    let actor = old.spawn(kind, 0, [0.0, 0.0, 2.9]).unwrap();
    old.set_velocity(actor, [1.0; 3]).unwrap();
    patched.restore(&old.snapshot()).unwrap();
    let body = patched.actor(actor).unwrap().body();
    assert_eq!((body.feet(), body.velocity()), ([0.0, 0.0, 2.5], [1.0, 1.0, 0.0]));
    assert!(Snapshot::from_bytes(&patched.snapshot().to_bytes()).is_ok());
}
