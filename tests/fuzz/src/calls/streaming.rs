//! A simulation whose columns come and go: an error changes nothing, and a rollback undoes loading.

use tegotae::sim::{ActorKind, SimError, Simulation, Snapshot};
use tegotae::voxel::{Column, World};

use super::{Draw, blocks};

pub(super) fn run(draw: &mut Draw) {
    _ = World::streamed(draw.i32()..=draw.i32());
    let source = blocks::world();
    let mut world = World::streamed(-1..=0).unwrap();
    world.extend_kinds(source.kinds()).unwrap();
    let mut sim = Simulation::new(world);
    let kind = sim.add_actor_kind(ActorKind::new(blocks::profile(draw), 9));
    let Ok(kind) = kind else { return };
    let column = |position| source.column(position).unwrap_or_default();
    sim.load_column([0; 2], column([0; 2])).unwrap();
    let actors = [0.5, 2.5].map(|x| sim.spawn(kind, 0, [x, 0.0, 0.5]).unwrap());
    let mut saved = (sim.snapshot(), sim.hash());
    while let Some(call) = draw.call(16) {
        let (actor, before) = (draw.pick(&actors), sim.hash());
        // Mostly one of the four columns that meet at the origin.
        let position = draw.cell().map(|at| if (-4..8).contains(&at) { -(at & 1) } else { at });
        let mut done = Ok(());
        match call {
            0 | 1 => done = sim.load_column(position, column(position)),
            2 => {
                let cell = draw.cell();
                done = sim.load_column(position, Column::default().edited([(cell, blocks::block(draw))]));
            }
            3 => assert_eq!(sim.world().is_loaded(position), sim.unload_column(position).is_some()),
            4 => {
                let (corner, block) = (draw.cell(), blocks::block(draw));
                let opposite = corner.map(|at| at.saturating_add(1));
                done = sim.edit_blocks(corner, opposite, |_, _| block).map(drop);
            }
            5 => done = sim.go_to(actor, blocks::goal(draw)),
            6 => done = sim.chase(actor, draw.pick(&actors)),
            7 => done = sim.control(actor, blocks::controls(draw)),
            8 => done = sim.teleport(actor, draw.place()),
            9 => saved = (sim.snapshot(), before),
            10 => {
                sim.restore(&saved.0).unwrap();
                assert_eq!(sim.hash(), saved.1);
            }
            11 => {
                // Bytes hold no columns, so only those that are still loaded can come back.
                let stored = Snapshot::from_bytes(&saved.0.to_bytes()).unwrap();
                done = sim.restore(&stored);
                assert!(matches!(done, Ok(()) | Err(SimError::NeedsColumns { .. })), "{done:?}");
            }
            12 => {
                let mut twin = sim.clone();
                twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
                [&mut sim, &mut twin].into_iter().for_each(Simulation::tick);
                assert_eq!(twin.hash(), sim.hash());
            }
            _ => sim.tick(),
        }
        assert!(done.is_ok() || sim.hash() == before, "{done:?}");
    }
}
