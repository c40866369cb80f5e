//! The setup of the snapshots in `version_1/`, and what the first release showed of each. Neither may change.

use std::fmt::Write;

use tegotae::combat::{Attack, AttackId, Blow, Cancel};
use tegotae::hit::{Capsule3, Sphere};
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, ActorKindId, ProjectileKind, ProjectileKindId, Simulation};
use tegotae::voxel::{Block, BlockKind, Direction, Walker, World};

/// A yard with a door, a ladder, a pool, a trench, stairs, a shelf and a pillar, so that every move is made in it.
pub(crate) fn gallery() -> (Simulation, [ActorKindId; 2], [AttackId; 2], [ProjectileKindId; 2]) {
    let mut world = World::new();
    let panel = |corner| BlockKind::from_boxes(&[[[0.0; 3], corner]]).unwrap();
    let [door, _] = world.add_door(panel([0.1875, 1.0, 1.0]), panel([1.0, 1.0, 0.1875])).unwrap();
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
    let stairs = world.add_kind(BlockKind::stairs(Direction::Right)).unwrap();
    for (corner, opposite, block) in [
        ([-30, -6, -30], [30, -1, 30], Block::SOLID),
        ([3, 0, -30], [3, 3, 30], Block::SOLID),
        ([3, 0, 0], [3, 1, 0], door),
        ([2, 0, 4], [2, 3, 4], ladder),
        ([-8, -3, -8], [-5, -1, -5], water),
        ([4, -5, 6], [30, -1, 6], Block::AIR),
        ([-3, 0, 3], [-3, 0, 4], stairs),
        ([-2, 0, 3], [-1, 0, 4], Block::SOLID),
        ([-6, 1, 0], [-5, 1, 1], Block::SOLID),
        ([-9, 0, 9], [-9, 4, 9], Block::SOLID),
    ] {
        world.fill(corner, opposite, block).unwrap();
    }

    let mut sim = Simulation::new(world);
    let person = ActorKind::new(Profile::default(), 60).with_graze(0.7).unwrap().with_chase_range(200);
    let frog = Walker::default().with_size(0.5, 0.5).and_then(|walker| walker.with_jump(2)).unwrap();
    let frog = ActorKind::new(Profile::new(frog), 30).with_hurtbox(Sphere::new([0.0, 0.3, 0.0], 0.4));
    let kinds = [person, frog].map(|kind| sim.add_actor_kind(kind).unwrap());
    let blade = Capsule3::new([0.0, 0.5, 0.0], [0.0, 0.5, -2.5], 0.2);
    let heavy = Blow::new(7).with_hit_stop(4).with_stun(5).with_invulnerable(3).with_knock_back(9.0, 5.0);
    let cut = Attack::new(blade, heavy.unwrap()).with_ticks(2, 5, 6).with_arc(-80.0, 80.0);
    let drill = Attack::new(blade, Blow::new(1)).with_ticks(1, 20, 4).with_rehit(6);
    let attacks = [cut, drill].map(|attack| sim.add_attack(attack).unwrap());
    sim.add_cancel(attacks[0], Cancel::new(attacks[1], 7..=12)).unwrap();
    let arrow = ProjectileKind::new(Blow::new(2)).with_pierce(2).with_gravity(3.0).unwrap();
    let beam = ProjectileKind::new(Blow::new(1).with_hit_stop(2)).with_pierce(u32::MAX);
    let shots = [arrow, beam].map(|kind| sim.add_projectile_kind(kind));
    (sim, kinds, attacks, shots)
}

/// All that the first release's API shows of a simulation, a line for each thing.
pub(crate) fn facts(sim: &Simulation) -> String {
    let (combat, mut text) = (sim.combat(), String::new());
    let mut line = |line: String| writeln!(text, "{line}").unwrap();
    let pace = |pace: &tegotae::time::Pace| {
        format!("{:?}", (pace.ticks(), pace.scale().to_string(), pace.in_hit_stop(), pace.fraction()))
    };
    let cap = combat.clocks().cap().map(|cap| (cap.longest(), cap.rest()));
    line(format!(
        "tick {} origin {:?} cap {cap:?} {}",
        sim.ticks(),
        sim.origin(),
        pace(combat.clocks().world())
    ));
    let stops = (0..10_000)
        .filter_map(|id| Some((id, combat.clocks().remaining(tegotae::time::HitStopId::from_bits(id))?)));
    line(format!("stops {:?} blocks {}", stops.collect::<Vec<_>>(), sim.world().block_count()));
    for (id, actor) in sim.actors() {
        let (body, fighter) = (actor.body(), combat.fighter(id).unwrap());
        line(format!(
            "actor {:x} kind {} {}",
            id.to_bits(),
            actor.kind().index(),
            pace(combat.clocks().of(id).unwrap())
        ));
        let states = [body.on_ground(), body.is_swimming(), body.is_climbing(), body.is_crouching()];
        line(format!("  body {:?}", (body.bounds(), body.velocity(), states, body.movement().speed())));
        line(format!(
            "  drawn {:?}",
            (actor.drawn_feet(1.0), actor.facing(), combat.pose(id).unwrap().position)
        ));
        line(format!(
            "  way {:?}",
            (actor.progress(), actor.path().status(), actor.path().cost(), actor.path().cells())
        ));
        let attack = fighter.attack().map(|(attack, age)| (attack.index(), age));
        let stop = fighter.reel().map(|reel| (reel.elapsed, reel.length, reel.is_victim, reel.direction));
        let states = [fighter.is_stunned(), fighter.is_invulnerable()];
        line(format!("  fighter {:?}", (fighter.team(), fighter.health(), attack, stop, states)));
    }
    for shot in sim.projectiles() {
        line(format!(
            "shot {:?}",
            (shot.number(), shot.kind().index(), shot.team(), shot.position(), shot.drawn_position(1.0))
        ));
    }
    text
}
