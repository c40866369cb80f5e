//! Solids on their rounds, and links, which are teleporters here.

use std::collections::{BTreeMap, BTreeSet};

use tegotae::nav::{Link, Planner};
use tegotae::sim::{SimError, Simulation};
use tegotae::time::ActorId;
use tegotae::voxel::{Solid, SolidId, World};

use super::Fight;
use crate::{Error, Scene};

/// How far a solid is on its round.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Round {
    /// The stop that it is at, or bound for.
    pub stop: usize,
    /// The ticks for which it has rested there.
    pub rested: u32,
}

/// The machines of a scene, as they are in its simulation.
#[derive(Debug)]
pub(super) struct Machines {
    /// In the order of the scene.
    solids: Vec<SolidId>,
    /// The height of the ground in each cell where a link starts or ends.
    ground: BTreeMap<[i32; 3], f64>,
}

impl Machines {
    pub(super) fn new(scene: &Scene, sim: &mut Simulation) -> Result<Machines, Error> {
        let ground = ground_at_links(scene, sim.world())?;
        for &link in &scene.links {
            sim.add_link(link)?;
        }
        let solids = scene.solids.iter().map(|platform| sim.solids_mut().add(platform.solid));
        Ok(Machines { solids: solids.collect::<Result<_, _>>().map_err(SimError::from)?, ground })
    }
}

fn ground_at_links(scene: &Scene, world: &World) -> Result<BTreeMap<[i32; 3], f64>, Error> {
    let mut unknown: BTreeSet<_> = scene.links.iter().flat_map(|link| [link.start(), link.end()]).collect();
    let mut ground = BTreeMap::new();
    for role in &scene.walkers {
        if unknown.is_empty() {
            break;
        }
        let planner = Planner::new(role.profile);
        ground
            .extend(unknown.iter().filter_map(|&cell| Some((cell, planner.standing_point(world, cell)?[1]))));
        unknown.retain(|cell| !ground.contains_key(cell));
    }
    unknown.first().map_or(Ok(ground), |&cell| Err(Error::BadLink(cell)))
}

impl Fight {
    /// After a tick, sends on each solid that has rested long enough.
    pub(super) fn run_solids(&mut self) -> Result<(), SimError> {
        let Fight { sim, setup, state, .. } = self;
        let ticks = sim.combat().clocks().world().ticks();
        for (i, round) in state.rounds.iter_mut().enumerate() {
            let (id, platform) = (setup.machines.solids[i], &setup.scene.solids[i]);
            let is_at_stop = |solid: &&Solid| platform.stops.len() > 1 && !solid.is_moving();
            let Some(solid) = sim.solids().get(id).filter(is_at_stop) else { continue };
            // The tick in which it arrives is no rest.
            if solid.velocity() == [0.0; 3] {
                round.rested += ticks;
            }
            if round.rested >= platform.wait
                && let Some(solid) = sim.solids_mut().get_mut(id)
            {
                *round = Round { stop: (round.stop + 1) % platform.stops.len(), rested: 0 };
                solid.move_to(platform.stops[round.stop], platform.speed)?;
            }
        }
        Ok(())
    }

    /// Puts each solid back at its start.
    pub(super) fn reset_solids(&mut self) -> Result<(), SimError> {
        self.state.rounds.fill(Round::default());
        for (&id, platform) in self.setup.machines.solids.iter().zip(&self.setup.scene.solids) {
            if let Some(solid) = self.sim.solids_mut().get_mut(id) {
                solid.teleport(platform.stops[0])?;
            }
        }
        Ok(())
    }

    /// Takes an actor to the far end of a link.
    pub(super) fn take_link(&mut self, id: ActorId, link: Link) -> Result<(), SimError> {
        let Some(actor) = self.sim.actor(id) else { return Ok(()) };
        let [x, _, z] = actor.body().walker().center(link.end());
        self.sim.teleport(id, [x, self.setup.machines.ground[&link.end()], z])
    }

    /// The first link that starts in a cell that the hero's feet are in.
    pub(super) fn link_at_hero(&self) -> Option<Link> {
        let [min, max] = self.sim.actor(self.state.hero)?.body().bounds();
        let is_underfoot = |cell: [i32; 3]| {
            let [x, y, z] = cell.map(f64::from);
            min[1].floor() == y && min[0] < x + 1.0 && max[0] > x && min[2] < z + 1.0 && max[2] > z
        };
        self.scene().links.iter().copied().find(|link| is_underfoot(link.start()))
    }
}
