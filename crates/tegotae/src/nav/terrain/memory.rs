//! The answers that the geometry has given for one profile: where a route leads, and which spots a cell has.
//!
//! They hold wherever the blocks are the same, so edits don't touch them. When the memory is full, at about 5 MB, it
//! starts again. It changes no result.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash};

use super::airspace::Airspace;
use super::kinds::Route;
use super::symmetry::{self, Frame, PATTERNS};
use super::tree::{FIRST_QUESTION, Forest, Link, Site, UNKNOWN};
use super::trip::Leg;
use super::{Move, MoveKind, Spot, Terrain};
use crate::mix::Mixer;
use crate::nav::Moves;
use crate::voxel::LIMIT;
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::reads::Reads;
use crate::voxel::stacks::{Flags, Stacks};

/// Nothing is remembered for a body of a wider footprint: its reads are too many to be met again.
const WIDEST: i32 = 6;
/// Nor within this many cells of the limit of the world, where answers depend on the place as well as the blocks.
const BORDER: u32 = 1024;
/// The most trees for queries that are not common.
const MOST_ROOTS: usize = 7000;
/// The place of the tree for [`Query::Spots`] among the common ones, after those of the patterns.
const SPOTS: usize = PATTERNS;

/// The spots of one cell: that in its middle, and up to four at its sides.
type CellSpots = [Option<Spot>; 5];

/// What the geometry is asked. Each query has a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Query {
    /// Which spots the cell has.
    Spots,
    /// Where a pattern of routes leads from the middle of the cell, at a height above its floor.
    Pattern { pattern: usize, height: Fixed },
    /// Where a route leads from a spot, which is given from the middle of the cell's floor.
    Route { from: Spot, route: Route },
}

/// A move without its start and its route, which tell where it ends in X and Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Outcome {
    rise: Fixed,
    standing: bool,
    uses: Moves,
    cost: u16,
    kind: MoveKind,
}

/// Distinct answers, each under the link that leads to it.
#[derive(Clone, Debug)]
struct Answers<T> {
    list: Vec<T>,
    links: HashMap<T, Link, BuildHasherDefault<Mixer>>,
}

impl<T> Default for Answers<T> {
    fn default() -> Answers<T> {
        Answers { list: Vec::new(), links: HashMap::default() }
    }
}

impl<T: Copy + Eq + Hash> Answers<T> {
    #[inline(always)]
    fn get(&self, link: Link) -> Option<&T> {
        self.list.get(usize::from(link).wrapping_sub(1))
    }

    fn link_to(&mut self, answer: T) -> Link {
        *self.links.entry(answer).or_insert_with(|| {
            self.list.push(answer);
            self.list.len() as Link
        })
    }
}

/// Remembers the geometry's answers for one profile.
#[derive(Clone, Debug, Default)]
pub(in crate::nav) struct Memory {
    forest: Forest,
    /// The roots of the trees for patterns from the floor of a cell, and for spots.
    common: [Link; PATTERNS + 1],
    roots: HashMap<Query, Link, BuildHasherDefault<Mixer>>,
    moves: Answers<Option<Outcome>>,
    /// Each spot is given from the middle of its cell's floor.
    spots: Answers<CellSpots>,
    /// The stamp of the table of block kinds that the answers hold for.
    kinds: u64,
    /// Every query goes to the geometry.
    is_off: bool,
    /// The last outcome that the geometry gave, which may not have been filed.
    latest: Option<Outcome>,
    reads: Reads,
    legs: Vec<Leg>,
    /// What it has for a flier, in place of the trees.
    pub airspace: Airspace,
}

impl Memory {
    /// One that remembers nothing, to test the other against.
    #[cfg(test)]
    pub(in crate::nav) fn off() -> Memory {
        Memory { is_off: true, ..Memory::default() }
    }

    /// Says that blocks have changed. The answers still hold, but the blocks that it has at hand may not.
    pub(in crate::nav) fn blocks_changed(&mut self) {
        self.forest.cache.invalidate();
        self.airspace.invalidate();
    }

    /// Whether the blocks still make this spot.
    pub(in crate::nav) fn has_spot(&mut self, terrain: &Terrain, spot: &Spot) -> bool {
        self.spots_in(terrain, terrain.cell_of(spot)).contains(&Some(*spot))
    }

    /// Gets ready for queries about a cell, unless they must go to the geometry.
    #[inline(always)]
    pub(super) fn site<'a>(&mut self, terrain: &'a Terrain, cell: [i32; 3]) -> Option<Site<'a>> {
        let wide = terrain.walker.footprint();
        let inland = cell.iter().all(|c| c.unsigned_abs() < LIMIT as u32 - BORDER);
        if self.kinds != terrain.view.kinds.stamp {
            self.clear();
            self.kinds = terrain.view.kinds.stamp;
        }
        (inland && wide <= WIDEST && !self.is_off && !terrain.is_aloft()).then(|| Site {
            stacks: Stacks::around(&terrain.view, cell),
            cell,
            wide,
        })
    }

    /// The flags of the stack of cells from `bottom` up.
    #[inline(always)]
    pub(super) fn flags(&mut self, site: &Site, bottom: [i32; 3]) -> Flags {
        site.stacks.flags(&mut self.forest.cache, bottom)
    }

    /// The spots of a cell, in the order of [`Terrain::spots_in`].
    pub(in crate::nav) fn spots_in(&mut self, terrain: &Terrain, cell: [i32; 3]) -> CellSpots {
        let ask = |terrain: &Terrain| {
            let mut spots = CellSpots::default();
            let mut count = 0;
            terrain.spots_in(cell, |spot| {
                spots[count] = Some(spot);
                count += 1;
            });
            spots
        };
        let Some(site) = self.site(terrain, cell) else { return ask(terrain) };
        let middle = terrain.walker.feet_in(cell);
        let link = self.forest.look_up(self.common[SPOTS], &site, Frame::UPRIGHT);
        if let Some(&spots) = self.spots.get(link) {
            return shifted(spots, middle);
        }
        let spots = self.noting_reads(terrain, cell, ask);
        let answer = self.spots.link_to(shifted(spots, middle.map(|c| -c)));
        self.learn(Query::Spots, &site, Frame::UPRIGHT, answer);
        spots
    }

    /// The move that a route makes from a spot, as [`Terrain::move_along`] gives it. `in_middle` tells whether the spot
    /// is in the middle of its cell.
    #[inline(always)]
    pub(super) fn move_along(
        &mut self,
        terrain: &Terrain,
        site: Option<&Site>,
        from: &Spot,
        in_middle: bool,
        route: Route,
    ) -> Option<Move> {
        let height = from.feet[1] & (ONE - 1);
        let common = symmetry::pattern_of(route).filter(|_| in_middle && height == 0);
        let link = match (site, common) {
            (Some(site), Some((pattern, frame))) => self.forest.look_up(self.common[pattern], site, frame),
            _ => UNKNOWN,
        };
        let outcome = match self.moves.get(link) {
            Some(known) => known.as_ref()?,
            None => self.uncommon_outcome(terrain, site, from, route, common.is_some())?,
        };
        let [x, z] = route.shift();
        let feet = [from.feet[0] + x, from.feet[1] + outcome.rise, from.feet[2] + z];
        let to = Spot { feet, standing: outcome.standing };
        Some(Move { to, uses: outcome.uses, cost: outcome.cost, kind: outcome.kind })
    }

    /// Looks up a move in the tree of its query, unless it is known to be missing there. Failing that, it asks the
    /// geometry and remembers the answer.
    #[inline(never)]
    fn uncommon_outcome(
        &mut self,
        terrain: &Terrain,
        site: Option<&Site>,
        from: &Spot,
        route: Route,
        is_missing: bool,
    ) -> Option<&Outcome> {
        let ask = |terrain: &Terrain, legs: &mut Vec<Leg>| {
            let Move { to, uses, cost, kind } = terrain.move_along(from, route, legs)?;
            Some(Outcome { rise: to.feet[1] - from.feet[1], standing: to.standing, uses, cost, kind })
        };
        let Some(site) = site else {
            self.latest = ask(terrain, &mut self.legs);
            return self.latest.as_ref();
        };
        let (query, frame) = query_for(terrain, from, route);
        let root = if is_missing { UNKNOWN } else { *self.root(query) };
        let link = self.forest.look_up(root, site, frame);
        if link != UNKNOWN {
            return self.moves.get(link)?.as_ref();
        }
        let mut legs = std::mem::take(&mut self.legs);
        self.latest = self.noting_reads(terrain, site.cell, |terrain| ask(terrain, &mut legs));
        self.legs = legs;
        let answer = self.moves.link_to(self.latest);
        self.learn(query, site, frame, answer);
        self.latest.as_ref()
    }

    fn noting_reads<T>(&mut self, terrain: &Terrain, cell: [i32; 3], ask: impl FnOnce(&Terrain) -> T) -> T {
        self.reads.restart(cell);
        let reads = RefCell::new(std::mem::take(&mut self.reads));
        let mut noting = *terrain;
        noting.view.reads = Some(&reads);
        let answer = ask(&noting);
        self.reads = reads.into_inner();
        answer
    }

    /// Files an answer under the reads that were just noted.
    fn learn(&mut self, query: Query, site: &Site, frame: Frame, answer: Link) {
        if self.forest.is_full() || answer >= FIRST_QUESTION || self.roots.len() > MOST_ROOTS {
            self.clear();
        } else if self.reads.is_whole() {
            let root = *self.root(query);
            *self.root(query) = self.forest.learn(root, site, frame, &mut self.reads, answer);
        }
    }

    #[inline(never)]
    fn root(&mut self, query: Query) -> &mut Link {
        match query {
            Query::Spots => &mut self.common[SPOTS],
            Query::Pattern { pattern, height: 0 } => &mut self.common[pattern],
            _ => self.roots.entry(query).or_insert(UNKNOWN),
        }
    }

    #[cold]
    fn clear(&mut self) {
        self.forest.clear();
        self.common.fill(UNKNOWN);
        self.roots.clear();
        self.moves = Answers::default();
        self.spots = Answers::default();
    }
}

fn query_for(terrain: &Terrain, from: &Spot, route: Route) -> (Query, Frame) {
    let middle = terrain.walker.feet_in(terrain.cell_of(from));
    let feet = fixed::each(|i| from.feet[i] - middle[i]);
    match (feet, symmetry::pattern_of(route)) {
        ([0, height, 0], Some((pattern, frame))) => (Query::Pattern { pattern, height }, frame),
        _ => (Query::Route { from: Spot { feet, ..*from }, route }, Frame::UPRIGHT),
    }
}

#[inline]
fn shifted(mut spots: CellSpots, by: [Fixed; 3]) -> CellSpots {
    for spot in spots.iter_mut().map_while(Option::as_mut) {
        spot.feet = fixed::each(|i| spot.feet[i] + by[i]);
    }
    spots
}
