//! A small stage for single cases, and a busy scene with all that a game can do in it.

use fastrand::Rng;
use tegotae::body::Controls;
use tegotae::combat::{Attack, AttackId, Blow};
use tegotae::hit::{Capsule3, Sphere};
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, ActorKindId, Event, EventKind, ProjectileKind, ProjectileKindId, Simulation};
use tegotae::time::{ActorId, HitStop, Scale, Scope};
use tegotae::voxel::{Block, BlockKind, World};

/// A floor whose top is at 0, with a person and a cut that lands in its third tick.
pub(crate) fn stage() -> (Simulation, ActorKindId, AttackId) {
    let mut world = World::new();
    world.fill([-24, -1, -24], [24, -1, 24], Block::SOLID).unwrap();
    let mut sim = Simulation::new(world);
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 1000)).unwrap();
    let blade = Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -2.5], 0.1);
    let cut = sim.add_attack(Attack::new(blade, Blow::new(3).with_hit_stop(8)).with_ticks(2, 2, 4)).unwrap();
    (sim, person, cut)
}

/// Runs some ticks, and returns their events.
pub(crate) fn run(sim: &mut Simulation, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        sim.tick();
        events.extend(sim.events());
    }
    events
}

pub(crate) fn is_hit(event: &&Event) -> bool {
    matches!(event.kind, EventKind::Hit { .. })
}

pub(crate) fn victims(events: &[Event]) -> Vec<ActorId> {
    events.iter().filter(is_hit).map(|event| event.actor.unwrap()).collect()
}

/// Two halves of a yard, with doors in the wall between. The sample snapshot is of this setup, which must stay.
#[derive(Clone)]
pub(crate) struct Yard {
    pub sim: Simulation,
    pub center: [i32; 3],
    pub person: ActorKindId,
    pub cut: AttackId,
    pub shots: [ProjectileKindId; 2],
}

const DOORS: [i32; 3] = [-5, 0, 5];

impl Yard {
    pub(crate) fn new(center: [i32; 3]) -> Yard {
        let at = |cell: [i32; 3]| [0, 1, 2].map(|i| center[i] + cell[i]);
        let mut world = World::new();
        let panel = |corner| BlockKind::from_boxes(&[[[0.0; 3], corner]]).unwrap();
        let [door, _] = world.add_door(panel([0.1875, 1.0, 1.0]), panel([1.0, 1.0, 0.1875])).unwrap();
        world.fill(at([-28, -1, -28]), at([28, -1, 28]), Block::SOLID).unwrap();
        world.fill(at([3, 0, -28]), at([3, 2, 26]), Block::SOLID).unwrap();
        for z in DOORS {
            world.fill(at([3, 0, z]), at([3, 1, z]), door).unwrap();
        }
        // No path leads to the top of this, so a search for one goes through the whole yard.
        world.fill(at([-9, 0, 9]), at([-9, 4, 9]), Block::SOLID).unwrap();

        let mut sim = Simulation::new(world);
        let person = ActorKind::new(Profile::default(), 40).with_graze(0.7).unwrap().with_chase_range(200);
        let person = sim.add_actor_kind(person).unwrap();
        let blow = Blow::new(7).with_hit_stop(4).with_stun(5).with_knock_back(9.0, 5.0).unwrap();
        let blade = Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -2.0], 0.1);
        let cut = sim.add_attack(Attack::new(blade, blow).with_ticks(2, 5, 6).with_arc(-80.0, 80.0)).unwrap();
        let arrow = ProjectileKind::new(Blow::new(2)).with_pierce(2).with_gravity(3.0).unwrap();
        let pellet = ProjectileKind::new(Blow::new(1).with_hit_stop(2)).with_lifetime(50);
        let shots = [arrow, pellet].map(|kind| sim.add_projectile_kind(kind));
        Yard { sim, center, person, cut, shots }
    }

    /// Gives orders that depend only on `seed` and on the state, and runs a tick.
    pub(crate) fn play(&mut self, seed: u64) {
        let Yard { sim, center, person, cut, shots } = self;
        let rng = &mut Rng::with_seed((seed << 32 | sim.ticks()).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let at = |cell: [i32; 3]| [0, 1, 2].map(|i| center[i] + cell[i]);
        let cell = |rng: &mut Rng, y| at([rng.i32(-8..=8), y, rng.i32(-8..=8)]);
        let middle = |[x, y, z]: [i32; 3]| [f64::from(x) + 0.5, y.into(), f64::from(z) + 0.5];
        while sim.actors().count() < 14 {
            sim.spawn(*person, rng.u8(..3), middle(cell(rng, 3))).unwrap();
        }
        let actors: Vec<_> = sim.actors().map(|(id, _)| id).collect();
        for &actor in &actors {
            let turn = rng.f32() * 360.0;
            match (actor.index() % 3, rng.u32(..120)) {
                (0, 0..12) => {
                    let stick = Controls::toward([rng.f32() * 2.0 - 1.0, 0.0, rng.f32() * 2.0 - 1.0]);
                    sim.control(actor, stick.with_jump(rng.bool()).with_crouch(rng.u8(..5) == 0))
                }
                (1, 0..4) => sim.chase(actor, actors[rng.usize(..2) * 3]),
                (2, 0..2) => sim.go_to(actor, cell(rng, 0)),
                (2, 2) => sim.go_to(actor, at([-9, 5, 9])),
                (_, 20..23) => sim.face(actor, turn).and_then(|()| sim.attack(actor, *cut)),
                (_, 30..36) => {
                    let from = sim.actor(actor).unwrap().body().feet();
                    let velocity = [rng.f64() * 40.0 - 20.0, 0.5, rng.f64() * 40.0 - 20.0];
                    sim.fire(shots[rng.usize(..2)], actor, [from[0], from[1] + 1.0, from[2]], velocity)
                        .map(drop)
                }
                _ => Ok(()),
            }
            .unwrap();
        }
        let (someone, height) = (actors[rng.usize(..actors.len())], rng.i32(0..2));
        let slow = HitStop::new(9).with_scale(Scale::new(1, 3).unwrap()).with_ease_out(4);
        match rng.u32(..120) {
            0..10 => sim.set_block(cell(rng, height), Block::SOLID).unwrap(),
            10..16 => sim.set_block(cell(rng, height - 1), Block::AIR).unwrap(),
            // These change the levels that the world spans.
            16 => sim.set_block(cell(rng, [-70, 70][height as usize]), Block::SOLID).unwrap(),
            17..22 => _ = sim.set_door(at([3, 0, DOORS[rng.usize(..3)]]), false),
            22..25 => _ = sim.despawn(someone),
            25 => sim.start_stop(Some(someone), Scope::WORLD.except(someone), slow),
            26 => sim.start_stop(None, Scope::groups(2), HitStop::freeze(6)),
            27 => sim.start_stop(None, Scope::actor(someone), slow.with_scale(Scale::new(5, 2).unwrap())),
            28 => _ = sim.clear_projectiles(&Sphere::new([0.0; 3], 4.0), middle(cell(rng, 1)), None).unwrap(),
            29 => sim.teleport(someone, middle(cell(rng, 3))).unwrap(),
            30 => sim.strike(None, someone, Blow::new(50), [1.0, 0.0, 0.0], 1).unwrap(),
            _ => {}
        }
        sim.tick();
        let gone =
            |event: &&Event| matches!(event.kind, EventKind::Defeated { .. } | EventKind::FellOut { .. });
        let gone: Vec<_> = sim.events().iter().filter(gone).filter_map(|event| event.actor).collect();
        gone.into_iter().for_each(|actor| _ = sim.despawn(actor));
    }

    /// What two runs must agree on after a tick.
    pub(crate) fn outcome(&self) -> (u64, Vec<Event>) {
        (self.sim.hash(), self.sim.events().to_vec())
    }
}

/// A snapshot file's checksum, as docs/determinism.md gives it.
pub(crate) fn checksum(bytes: &[u8]) -> [u8; 8] {
    let words = bytes.chunks(8).map(|run| run.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)));
    let mix = |sum: u64, word: u64| {
        let mixed = (sum ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 29
    };
    words.fold(mix(0, bytes.len() as u64), mix).to_le_bytes()
}
