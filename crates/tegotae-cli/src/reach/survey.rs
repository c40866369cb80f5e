//! Judges every standing cell from a start, and groups the cells into places.

use std::cmp::Reverse;

use serde::Serialize;
use tegotae::nav::Regions;
use tegotae::voxel::World;

use crate::navigation::{Cell, distance_squared};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    /// There is a path from the start, and one back.
    Free,
    /// There is a path from the start, but none back.
    Trapped,
    Unreachable,
}

impl Access {
    pub(super) const ALL: [Self; 3] = [Self::Free, Self::Trapped, Self::Unreachable];
}

/// Cells of one [`Access`] that share a region or touch.
#[derive(Serialize)]
pub(super) struct Place {
    pub(super) size: usize,
    /// The cell nearest to its middle.
    pub(super) sample: Cell,
    pub(super) min: Cell,
    pub(super) max: Cell,
    /// Whether all of it is outside a tile map, as the top of its outer wall is.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) outside: bool,
}

/// The regions of a world, and the cells of each that are judged.
pub(super) struct Floors {
    regions: Regions,
    /// By region. A flier's regions also hold the open air, which is left out here.
    cells: Vec<Vec<Cell>>,
}

impl Floors {
    /// With `only`, which is sorted, no other cells are judged.
    pub(super) fn new(regions: Regions, only: Option<&[Cell]>) -> Self {
        let is_judged = |cell: &Cell| only.is_none_or(|only| only.binary_search(cell).is_ok());
        let judged = |region| regions.cells(region).iter().copied().filter(is_judged).collect();
        let cells = (0..regions.count()).map(judged).collect();
        Self { regions, cells }
    }
}

pub(super) struct Survey {
    floors: Floors,
    /// By region.
    access: Vec<Access>,
}

impl Survey {
    /// `None` if the walker can't stand at `start`.
    pub(super) fn new(mut floors: Floors, start: Cell) -> Option<Self> {
        let regions = &mut floors.regions;
        let (home, mut there, mut back) = (regions.region_of(start)?, Vec::new(), Vec::new());
        regions.reachable_from(home, &mut there);
        regions.leading_to(home, &mut back);
        let mut access = vec![Access::Unreachable; regions.count()];
        for region in there {
            access[region] = if back.binary_search(&region).is_ok() { Access::Free } else { Access::Trapped };
        }
        Some(Self { floors, access })
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, Access)> {
        let regions = self.access.iter().enumerate();
        regions
            .flat_map(|(region, &access)| self.floors.cells[region].iter().map(move |&cell| (cell, access)))
    }

    pub(super) fn count(&self, access: Access) -> usize {
        self.cells().filter(|cell| cell.1 == access).count()
    }

    /// The largest comes first.
    pub(super) fn places(&self, access: Access, is_inside: impl Fn(Cell) -> bool) -> Vec<Place> {
        let mut waiting: Vec<_> = self.access.iter().map(|&other| other == access).collect();
        let mut places = Vec::new();
        for first in 0..waiting.len() {
            let mut cells = Vec::new();
            let (mut touched, mut done) = (vec![first], 0);
            loop {
                for region in touched.drain(..).filter(|&region| std::mem::take(&mut waiting[region])) {
                    cells.extend_from_slice(&self.floors.cells[region]);
                }
                let Some(&[x, y, z]) = cells.get(done) else { break };
                let around = (0..27).map(|i| [x + i % 3 - 1, y + i / 3 % 3 - 1, z + i / 9 - 1]);
                touched.extend(around.filter_map(|cell| self.floors.regions.region_of(cell)));
                done += 1;
            }
            let outside = !cells.iter().any(|&cell| is_inside(cell));
            places.extend(Place::of(&cells).map(|place| Place { outside, ..place }));
        }
        places.sort_by_key(|place| Reverse(place.size));
        places
    }
}

impl Place {
    fn of(cells: &[Cell]) -> Option<Self> {
        let combine = |pick: fn(i32, i32) -> i32| {
            cells.iter().copied().reduce(|a, b| [0, 1, 2].map(|axis| pick(a[axis], b[axis])))
        };
        let (min, max) = (combine(i32::min)?, combine(i32::max)?);
        let middle = [0, 1, 2].map(|axis| min[axis].midpoint(max[axis]));
        let sample = *cells.iter().min_by_key(|&&cell| distance_squared(cell, middle))?;
        Some(Self { size: cells.len(), sample, min, max, outside: false })
    }
}

/// A cell in the middle of the largest region, under the open sky if any is. Cells that are inside come first.
pub(super) fn likely_start(world: &World, floors: &Floors, is_inside: impl Fn(Cell) -> bool) -> Option<Cell> {
    let is_door = |cell| world.kinds().get(world.get(cell)).as_door().is_some();
    // A house's roof is often larger than its floor, so a region with a door counts for more.
    let in_doorway = |&[x, y, z]: &Cell| {
        [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]]
            .iter()
            .any(|&[x, z]| is_door([x, y, z]) && is_door([x, y + 1, z]))
    };
    let inside =
        |cells: &[Cell]| -> Vec<_> { cells.iter().copied().filter(|&cell| is_inside(cell)).collect() };
    let weight = |cells: &&[Cell]| {
        (inside(cells).len() * if cells.iter().any(in_doorway) { 4 } else { 1 }, cells.len())
    };
    let whole = floors.cells.iter().map(Vec::as_slice).max_by_key(weight)?;
    let largest = inside(whole);
    let top = world.bounds()?[1][1];
    let open: Vec<_> =
        largest.iter().copied().filter(|&[x, y, z]| (y + 1..=top).all(|y| world.is_air([x, y, z]))).collect();
    [&open, &largest, whole].into_iter().find_map(Place::of).map(|place| place.sample)
}
