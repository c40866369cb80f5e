//! A simulation: an error changes nothing, and any snapshot can be read and plays on as the original does.

use tegotae::combat::{Attack, Cancel};
use tegotae::hit::Sphere;
use tegotae::nav::{LinkId, Tactics};
use tegotae::sim::{ActorKind, ProjectileKind, SimError, Simulation, Snapshot};
use tegotae::time::Cap;

use super::combat::blow;
use super::{Draw, blocks, fighting, time};
use crate::snapshot::tick_if_quick;

pub(super) fn run(draw: &mut Draw) {
    let rate = draw.pick(&[60, 60, 10, 1000, 1]);
    let Ok(mut sim) = Simulation::new(blocks::world()).with_tick_rate(rate) else { return };
    let plain = ActorKind::new(Default::default(), 20);
    let odd = ActorKind::new(blocks::profile(draw), draw.u32()).with_chase_range(draw.u32());
    let odd = if draw.bool() { odd.with_hurtbox(draw.shape3()) } else { odd };
    let tactics = Tactics::default().with_surround(draw.bool()).with_stop_distance(draw.f32().into());
    let tactics = tactics.and_then(|tactics| tactics.with_retreat_distance(draw.f32().into()));
    let odd = odd.with_tactics(tactics.unwrap_or_default());
    let odd = odd.with_graze(draw.f32()).ok();
    let kinds: Vec<_> =
        [plain].into_iter().chain(odd).filter_map(|kind| sim.add_actor_kind(kind).ok()).collect();
    let plain = Attack::new(Sphere::new([0.0; 3], 3.0), blow(draw)).with_ticks(0, 2, 1);
    let odd = Attack::new(draw.shape3(), blow(draw)).with_ticks(draw.u32(), draw.u32(), draw.u32());
    let odd = odd.with_arc(draw.f32() * 30.0, draw.f32()).with_thrust(draw.point()).with_rehit(draw.u32());
    let attacks: Vec<_> = [plain, odd].into_iter().filter_map(|attack| sim.add_attack(attack).ok()).collect();
    _ = sim.add_cancel(draw.pick(&attacks), Cancel::new(draw.pick(&attacks), draw.u32()..=draw.u32()));
    sim.set_attack_buffer(draw.u32());
    let shot = ProjectileKind::new(blow(draw)).with_lifetime(draw.u32()).with_pierce(draw.u32());
    let shot = shot.with_radius(draw.f32()).and_then(|it| it.with_gravity(draw.f64())).unwrap_or(shot);
    let shot = sim.add_projectile_kind(shot);

    let setup = sim.clone();
    let mut actors: Vec<_> = (0..2).map(|team| sim.spawn(kinds[0], team, [0.5, 0.0, 0.5]).unwrap()).collect();
    let mut saved = (sim.snapshot(), sim.hash());
    let mut links = vec![LinkId::from_bits(draw.u32().into())];
    let mut twins = 0..2;
    while let Some(call) = draw.call(38) {
        let (actor, before) = (draw.pick(&actors), sim.hash());
        let mut done = Ok(());
        match call {
            0 => done = sim.spawn(draw.pick(&kinds), draw.byte(), draw.place()).map(|new| actors.push(new)),
            1 => assert_eq!(sim.actor(actor).is_some(), sim.despawn(actor)),
            2 => done = sim.control(actor, blocks::controls(draw)),
            3 => done = sim.go_to(actor, blocks::goal(draw)),
            4 if draw.bool() => done = sim.flee(actor, draw.pick(&actors), draw.u32()),
            4 => done = sim.chase(actor, draw.pick(&actors)),
            5 => done = sim.face(actor, draw.f32() * 30.0),
            6 => done = sim.set_velocity(actor, draw.place()),
            7 => done = sim.set_movement(actor, blocks::movement(draw)),
            8 => done = sim.teleport(actor, draw.place()),
            9 => done = sim.attack(actor, draw.pick(&attacks)),
            10 => done = sim.strike(None, actor, blow(draw), draw.point(), draw.u32().into()),
            11 => done = sim.set_health(actor, draw.u32()),
            12 => done = sim.set_invulnerable(actor, draw.u32()),
            13 => sim.start_stop(Some(actor), time::scope(draw, &actors), draw.stop(Draw::u32)),
            14 => sim.set_cap(draw.bool().then(|| Cap::new(draw.u32(), draw.u32()))),
            15 => done = sim.fire(shot, actor, draw.place(), draw.place()).map(drop),
            16 => done = sim.clear_projectiles(&draw.shape3(), draw.place(), None).map(drop),
            17 => done = sim.set_block(draw.cell(), blocks::block(draw)),
            18 => _ = sim.set_door(draw.cell(), draw.bool()),
            19 => saved = (sim.snapshot(), before),
            20 => {
                sim.restore(&saved.0).unwrap();
                assert_eq!(sim.hash(), saved.1);
            }
            21 if twins.next().is_some() => {
                let mut twin = setup.clone();
                twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
                for _ in 0..3 {
                    [&mut sim, &mut twin].into_iter().for_each(tick_if_quick);
                    assert_eq!(twin.hash(), sim.hash());
                }
            }
            22 | 23 => blocks::change_solids(draw, sim.solids_mut()),
            24 => {
                let link = blocks::link(draw).map_err(SimError::from);
                done = link.and_then(|link| sim.add_link(link)).map(|new| links.push(new));
            }
            25 => _ = sim.remove_link(draw.pick(&links)),
            26 => done = sim.control_on_link(actor, blocks::controls(draw)),
            27 => done = sim.launch(actor, draw.place()),
            28 => done = sim.set_activation_range(actor, draw.bool().then(|| draw.u32())),
            29 => done = sim.set_defense(actor, draw.bool().then(|| fighting::defense(draw))),
            30 => done = sim.hitscan(actor, blow(draw), [draw.place(), draw.place()], 0),
            _ => tick_if_quick(&mut sim),
        }
        assert!(done.is_ok() || sim.hash() == before, "{done:?}");
    }
    Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap();
}
