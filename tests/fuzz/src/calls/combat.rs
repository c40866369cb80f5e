//! Combat with no world: an error changes nothing, a clone plays on alike, and only the judge's blows land.

use tegotae::combat::{Attack, Blow, Cancel, Cause, Combat2, EventKind};
use tegotae::hit::{Circle, Pose};
use tegotae::time::Cap;
use tegotae::voxel::{Block, World};

use super::{Draw, time};

pub(super) fn blow(draw: &mut Draw) -> Blow {
    let blow = Blow::new(draw.u32());
    match draw.byte() % 5 {
        0 => blow.with_knock_back(draw.f32(), draw.f32()).unwrap_or(blow),
        1 => blow.with_stun(draw.u32()).with_invulnerable(draw.u32()),
        2 => blow.with_world_stop(draw.stop(Draw::u32)),
        3 => blow.with_victim_stop(draw.stop(Draw::u32)),
        _ => blow.with_hit_stop(draw.u32()),
    }
}

fn tick(combat: &mut Combat2, verdict: Option<Blow>) {
    let mut judged = Vec::new();
    combat.begin_tick();
    combat.resolve(|hit| {
        judged.push((Some(hit.attacker), hit.victim));
        verdict
    });
    for event in combat.events() {
        if let EventKind::Hit { attacker, cause: Cause::Attack(_), victim, damage, .. } = event.kind {
            assert!(judged.contains(&(attacker, victim)));
            assert_eq!(Some(damage), verdict.map(|blow| blow.damage()));
        }
    }
}

pub(super) fn run(draw: &mut Draw) {
    let mut combat = Combat2::new();
    let ball = Circle::new([0.0; 2], 2.0);
    let mut hurtboxes = vec![combat.add_hurtbox(ball).unwrap()];
    let mut attacks = vec![combat.add_attack(Attack::new(ball, blow(draw)).with_ticks(0, 2, 1)).unwrap()];
    let mut actors: Vec<_> =
        (0..2).map(|team| combat.spawn(hurtboxes[0], team, 50, Pose::at([0.0; 2])).unwrap()).collect();
    while let Some(call) = draw.call(22) {
        let (actor, attack, before) = (draw.pick(&actors), draw.pick(&attacks), combat.hash());
        let mut done = Ok(());
        match call {
            0 => done = combat.add_hurtbox(draw.shape2()).map(|new| hurtboxes.push(new)),
            1 => {
                let new =
                    Attack::new(draw.shape2(), blow(draw)).with_ticks(draw.u32(), draw.u32(), draw.u32());
                let new = new.with_arc(draw.f32() * 30.0, draw.f32()).with_thrust(draw.point());
                let new = new.with_rehit(draw.u32()).with_priority(draw.i32());
                done = combat.add_attack(new).map(|new| attacks.push(new));
            }
            2 => done = combat.add_cancel(attack, Cancel::new(draw.pick(&attacks), draw.u32()..=draw.u32())),
            3 => {
                let spawned = combat.spawn(draw.pick(&hurtboxes), draw.byte(), draw.u32(), draw.pose());
                done = spawned.map(|new| actors.push(new));
            }
            4 => assert_eq!(combat.fighter(actor).is_some(), combat.despawn(actor)),
            5 => done = combat.place(actor, draw.pose()),
            6 => done = combat.teleport(actor, draw.pose()),
            7 => done = combat.set_hurtbox(actor, draw.pick(&hurtboxes)),
            8..11 => done = combat.attack(actor, attack),
            11 => done = combat.strike(Some(draw.pick(&actors)), actor, blow(draw), draw.point(), 0),
            12 => done = combat.set_health(actor, draw.u32()),
            13 => done = combat.set_invulnerable(actor, draw.u32()),
            14 => combat.start_stop(Some(actor), time::scope(draw, &actors), draw.stop(Draw::u32)),
            15 => combat.set_cap(draw.bool().then(|| Cap::new(draw.u32(), draw.u32()))),
            // Half a tick, as from a game that forgets the other.
            16 if draw.bool() => combat.begin_tick(),
            16 if draw.bool() => combat.resolve(|hit| Some(hit.blow)),
            16 => {
                let (mut world, origin) = (World::new(), [draw.i32(), draw.i32(), 0]);
                world.fill([0, -2, 0], [0, 2, 0], Block::SOLID).unwrap();
                combat.resolve_among(&world, origin, |hit| Some(hit.blow));
            }
            _ => {
                let (mut twin, verdict) = (combat.clone(), draw.bool().then(|| blow(draw)));
                tick(&mut combat, verdict);
                tick(&mut twin, verdict);
                assert_eq!(twin.hash(), combat.hash());
                assert!(combat.hitbox(actor).is_none() || combat.hurtbox(actor).is_some());
            }
        }
        assert!(done.is_ok() || combat.hash() == before, "{done:?}");
    }
}
