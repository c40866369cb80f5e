//! Planners: what is known of the ground for one profile.

use tegotae::nav::{Planner, Regions};
use tegotae::voxel::BlockStorage;

use crate::prelude::*;
use crate::world::TgWorld;

handle! {
    /// Finds paths for one profile in one world. Share it among all bodies of that profile.
    TgPlanner => Planning, copyable
}

handle! {
    /// The standing cells of an area, sorted into regions whose cells all have paths to each other. Regions count from 0,
    /// and do not follow later edits.
    TgRegions => Regions
}

#[derive(Clone)]
pub struct Planning {
    pub(crate) planner: Planner,
    pub(crate) world: TgWorld,
}

impl Planning {
    /// Runs `work` on the planner and its world.
    pub(crate) fn with<T>(&mut self, work: impl FnOnce(&mut Planner, &dyn BlockStorage) -> T) -> Outcome<T> {
        Ok(work(&mut self.planner, self.world.read()?.blocks()))
    }

    pub(crate) fn looking<T>(&self, work: impl FnOnce(&Planner, &dyn BlockStorage) -> T) -> Outcome<T> {
        Ok(work(&self.planner, self.world.read()?.blocks()))
    }
}

/// Where a walker stands in a cell.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgStanding {
    pub feet: TgDVec3,
    /// If this is 0, it can't stand there out of harm's way.
    pub stands: TgBool,
    pub unused: Padding,
}

/// Creates a planner, which can be used for as long as the world lives.
pub fn tg_planner_create(world: TgWorld, profile: OrDefault<Profile>) -> Outcome<Planning> {
    world.read().map(|_| Planning { planner: Planner::new(*profile), world })
}

/// Says that cells of your own storage were edited, loaded or unloaded. Other worlds need no such call.
pub fn tg_planner_changed(planner: &mut Planning, corner: [i32; 3], opposite: [i32; 3]) -> Outcome {
    planner.planner.changed(corner, opposite);
    Ok(())
}

/// Builds the graph between two corners ahead of time, and gives whether all of it is built. If not, call again. A unit of
/// `budget` is about a tenth of a microsecond.
pub fn tg_planner_warm(
    planner: &mut Planning,
    corner: [i32; 3],
    opposite: [i32; 3],
    budget: u64,
) -> Outcome<Ignorable<bool>> {
    Ok(planner.with(|planner, blocks| planner.warm(&blocks, corner, opposite, budget))??)
}

/// Forgets the graph between two corners, so that its memory serves for new ground.
pub fn tg_planner_forget(planner: &mut Planning, corner: [i32; 3], opposite: [i32; 3]) -> Outcome {
    planner.planner.forget(corner, opposite);
    Ok(())
}

/// Builds landmarks between two corners, which make long searches there much faster.
pub fn tg_planner_build_landmarks(planner: &mut Planning, corner: [i32; 3], opposite: [i32; 3]) -> Outcome {
    Ok(planner.with(|planner, blocks| planner.build_landmarks(&blocks, corner, opposite))??)
}

/// Mends the landmarks after edits for about `budget` nodes, and gives whether all is done.
pub fn tg_planner_maintain(planner: &mut Planning, budget: u64) -> Outcome<Ignorable<bool>> {
    planner.with(|planner, blocks| planner.maintain(&blocks, budget))
}

/// Forgets what it has learnt of the world, and frees that memory.
pub fn tg_planner_clear(planner: &mut Planning) -> Outcome {
    planner.planner.clear();
    Ok(())
}

/// Gives where the middle of the feet is if the walker stands in a cell.
pub fn tg_planner_standing_point(planner: &Planning, cell: [i32; 3]) -> Outcome<TgStanding> {
    let feet = planner.looking(|planner, blocks| planner.standing_point(&blocks, cell))?;
    Ok(TgStanding { feet: feet.unwrap_or_default().to_c(), stands: feet.is_some().into(), unused: 0 })
}

/// Lists the cells between two corners in which the walker stands.
pub fn tg_planner_standing_cells(
    planner: &Planning,
    corner: [i32; 3],
    opposite: [i32; 3],
    out: List<TgCell>,
) -> Outcome {
    let mut cells = Vec::new();
    planner.looking(|planner, blocks| planner.standing_cells(&blocks, corner, opposite, &mut cells))??;
    out.copy(&cells)
}

/// Builds the whole graph between two corners, and creates its regions. Only paths within the box count.
pub fn tg_planner_regions(planner: &mut Planning, corner: [i32; 3], opposite: [i32; 3]) -> Outcome<Regions> {
    Ok(planner.with(|planner, blocks| planner.regions(&blocks, corner, opposite))??)
}

fn check_region(regions: &Regions, region: usize) -> Outcome {
    let count = Regions::count(regions);
    if region < count {
        Ok(())
    } else {
        Err(bad_value(format!("`region` is {region}, and there are {count}")))
    }
}

/// Gives how many there are.
pub fn tg_regions_count(regions: &Regions) -> Outcome<usize> {
    Ok(Regions::count(regions))
}

/// Gives the region of a cell, or -1 if it is in none.
pub fn tg_regions_at(regions: &Regions, cell: [i32; 3]) -> Outcome<i32> {
    Ok(regions.region_of(cell).map_or(-1, |region| region as i32))
}

/// Lists the cells of a region.
pub fn tg_regions_cells(regions: &Regions, region: usize, out: List<TgCell>) -> Outcome {
    check_region(regions, region)?;
    out.copy(regions.cells(region))
}

/// Lists the regions to which a region has a path, itself too.
pub fn tg_regions_reachable_from(regions: &mut Regions, region: usize, out: List<u32>) -> Outcome {
    check_region(regions, region)?;
    let mut found = Vec::new();
    regions.reachable_from(region, &mut found);
    out.put(found.into_iter().map(|region| region as u32))
}

/// Lists the regions that have a path to a region, itself too.
pub fn tg_regions_leading_to(regions: &mut Regions, region: usize, out: List<u32>) -> Outcome {
    check_region(regions, region)?;
    let mut found = Vec::new();
    regions.leading_to(region, &mut found);
    out.put(found.into_iter().map(|region| region as u32))
}
