//! A simulation's blocks, and what it knows of the ground.

use tegotae::voxel::{self, BlockHit};

use super::actors::actor_of;
use crate::nav::fields::TgCellCost;
use crate::nav::navigator::swap;
use crate::nav::planner::Planning;
use crate::prelude::*;
use crate::world::editing::{EditCallback, editor};
use crate::world::streaming::Piece;
use crate::world::{Blocks, Terrain};

/// Gives the block in a cell, or `TG_NOT_LOADED`.
pub fn tg_sim_block(sim: &Simulation, cell: [i32; 3]) -> Outcome<Option<Block>> {
    crate::world::tg_world_get(sim, cell)
}

/// Puts a block in a cell. Snapshots hold such edits.
pub fn tg_sim_set_block(sim: &mut Simulation, cell: [i32; 3], block: Block) -> Outcome {
    Ok(sim.set_block(cell, block)?)
}

/// Puts a block in every loaded cell between two corners, as one edit, and gives how many changed.
pub fn tg_sim_fill(
    sim: &mut Simulation,
    corner: [i32; 3],
    opposite: [i32; 3],
    block: Block,
) -> Outcome<Ignorable<usize>> {
    Ok(sim.edit_blocks(corner, opposite, |_, _| block)?)
}

/// As `tg_world_edit`.
pub fn tg_sim_edit(
    sim: &mut Simulation,
    corner: [i32; 3],
    opposite: [i32; 3],
    block_of: Callback<EditCallback>,
) -> Outcome<Ignorable<usize>> {
    Ok(sim.edit_blocks(corner, opposite, editor(block_of))?)
}

/// Opens or closes the door in a cell, and gives whether anything changed.
pub fn tg_sim_set_door(sim: &mut Simulation, cell: [i32; 3], open: bool) -> Outcome<Ignorable<bool>> {
    Ok(sim.set_door(cell, open))
}

/// Gives the first block along a ray, as `tg_world_cast_ray` does.
pub fn tg_sim_cast_ray(
    sim: &Simulation,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Outcome<Option<BlockHit>> {
    Ok(voxel::cast_ray(&sim.solids().among(sim.world()), origin, direction, max_distance))
}

/// Creates a world with a copy of its blocks and solids as they are now.
pub fn tg_sim_copy_world(sim: &Simulation) -> Outcome<Blocks> {
    crate::world::tg_world_clone(sim)
}

/// Adds the kinds of block that a world has beyond its own.
pub fn tg_sim_extend_block_kinds(sim: &mut Simulation, source: &Terrain) -> Outcome {
    Ok(sim.extend_block_kinds(source.blocks().kinds())?)
}

/// Puts a column into its streamed world, where none is loaded. That is an input as any other: peers must do it in the
/// same tick.
pub fn tg_sim_load_column(sim: &mut Simulation, position: [i32; 2], column: &Piece) -> Outcome {
    Ok(sim.load_column(position, column.column.clone())?)
}

/// Takes a column out, and creates a copy with its edits. It gives zero if that was not loaded. Actors in it stay, and wait.
pub fn tg_sim_unload_column(sim: &mut Simulation, position: [i32; 2]) -> Outcome<Ignorable<Option<Piece>>> {
    Ok(sim.unload_column(position).map(|left| Piece { edits: left.edits, ..Piece::of(left.column) }))
}

/// `tg_planner_warm` for every kind of actor, so that ticks between the two corners take less time.
pub fn tg_sim_warm_ground(
    sim: &mut Simulation,
    corner: [i32; 3],
    opposite: [i32; 3],
    budget: u64,
) -> Outcome<Ignorable<bool>> {
    Ok(sim.warm_ground(corner, opposite, budget)?)
}

/// Forgets what it knows of the ground between two corners, so that the memory serves for new ground.
pub fn tg_sim_forget_ground(sim: &mut Simulation, corner: [i32; 3], opposite: [i32; 3]) -> Outcome {
    sim.forget_ground(corner, opposite);
    Ok(())
}

/// Swaps graphs with a planner, such as one that another thread has warmed on a copy of its world.
pub fn tg_sim_adopt_planner(sim: &mut Simulation, planner: &mut Planning) -> Outcome {
    swap(planner, |warmed| sim.adopt_planner(warmed))
}

/// Lists the cells from which a kind of actor would chase a target, with their costs, for drawing and for tools. There
/// are none unless an actor of that kind chases it.
pub fn tg_sim_flow_cells(
    sim: &Simulation,
    kind: ActorKindId,
    target: ActorId,
    out: List<TgCellCost>,
) -> Outcome {
    sim.actor_kind(kind).ok_or_else(|| stale("TgActorKindId"))?;
    actor_of(sim, target)?;
    out.put(sim.flow_field(kind, target).into_iter().flat_map(|(field, planner)| field.cells(planner)))
}
