//! The one object that knows the ways through a world for one profile.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use super::follow::{pull_string, travel_time};
use super::graph::Graph;
use super::links::Links;
use super::prepared::PreparedGraph;
use super::sliced::Edited;
use super::terrain::{AgentType, Terrain};
use super::warming::Warming;
use super::{Moves, Path, PathSearch, Profile, Request, Status};
use crate::voxel::edits::{self, Cells};
use crate::voxel::{BlockStorage, LIMIT, VoxelError, fixed};

/// A path or search that has missed more edits than this is checked whole.
const EDITS_KEPT: usize = 1024;
/// A planner without landmarks patches at most this many nodes and columns in one sync. If edits bear on more, it
/// discards those, and searches find them again as they come by.
const MOST_PATCHED: usize = 400;
/// The most cells that landmarks cover, or that are listed at once.
const MOST_CELLS: usize = 1 << 31;

/// Finds paths for one [`Profile`].
///
/// It builds its graph as searches need it, so a vast world costs only what is visited. It notices the edits of a
/// [`World`](crate::voxel::World) by itself; a game with its own storage calls [`changed`](Planner::changed).
///
/// ```
/// use tegotae::nav::{Path, Planner, Profile, Request, Status};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [3, -1, 0], Block::SOLID)?;
/// let (mut planner, mut path) = (Planner::new(Profile::default()), Path::new());
/// let request = Request::new([0, 0, 0], [3, 0, 0]);
/// assert_eq!((planner.find(&world, &request, &mut path), path.cost()), (Status::Found, 30));
///
/// world.set([2, 0, 0], Block::SOLID)?;
/// assert!(!planner.still_holds(&world, &mut path));
/// planner.find(&world, &request, &mut path);
/// assert_eq!(path.cells(), [[0, 0, 0], [1, 0, 0], [2, 1, 0], [3, 0, 0]]);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone)]
#[doc(alias("pathfinding", "A*", "astar", "navmesh"))]
pub struct Planner {
    pub(super) agent: AgentType,
    pub(super) graph: Graph,
    pub(super) landmarks: Option<PreparedGraph>,
    /// Scratch space, one for each thread.
    pub(super) searches: Vec<PathSearch>,
    pub(super) threads: bool,
    /// The areas that were last asked to be warmed, the latest last.
    pub(super) warming: Vec<Warming>,
    pub(super) links: Links,
    /// The ends of the links that have been added or removed since the last sync.
    pub(super) changed_links: Vec<[[i32; 3]; 2]>,
    /// It never patches its graph, unless it has landmarks.
    is_lazy: bool,
    /// The stamp of the world that the graph agrees with.
    pub(super) stamp: Option<u64>,
    /// The edits that the graph has yet to take in.
    unpatched: Vec<Cells>,
    /// For the last edits, the cells whose moves each may have changed.
    pub(super) recent: VecDeque<Cells>,
    /// How many edits the graph has taken in. Paths, searches and fields note it, to ask later what they missed.
    edit_count: u64,
}

impl Planner {
    /// A planner that knows nothing yet.
    pub fn new(profile: Profile) -> Planner {
        let agent = AgentType::new(profile);
        let graph = Graph::new(profile.walker, agent.reach);
        Planner {
            agent,
            graph,
            landmarks: None,
            searches: Vec::new(),
            threads: false,
            warming: Vec::new(),
            links: Links::default(),
            changed_links: Vec::new(),
            is_lazy: false,
            stamp: None,
            unpatched: Vec::new(),
            recent: VecDeque::new(),
            edit_count: 0,
        }
    }

    /// One whose `sync` only marks what edits touch, and looks at no block. Searches pay for the rest as they come by.
    pub(super) fn lazy(profile: Profile) -> Planner {
        Planner { is_lazy: true, ..Planner::new(profile) }
    }

    /// Lets [`find_all`](Self::find_all) share its searches among the threads of the current rayon pool. No result
    /// changes.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn with_threads(self, threads: bool) -> Planner {
        Planner { threads, ..self }
    }

    /// Whom it plans for.
    pub fn profile(&self) -> &Profile {
        &self.agent.profile
    }

    /// Puts a cheapest path in `path`. Of equal paths it picks one by the blocks alone, and by any landmarks.
    pub fn find(&mut self, blocks: &impl BlockStorage, request: &Request, path: &mut Path) -> Status {
        let agent = self.agent.clone();
        self.find_on(&Terrain::new(blocks, &agent), request, path)
    }

    pub(super) fn find_on(&mut self, terrain: &Terrain, request: &Request, path: &mut Path) -> Status {
        let mut searches = std::mem::take(&mut self.searches);
        match searches.first_mut() {
            Some(search) => search.restart(request.clone()),
            None => searches.push(PathSearch::new(request.clone())),
        }
        let status = searches[0].run_once(self, terrain, path);
        self.searches = searches;
        status
    }

    /// Whether every move of `path` can still be made. It looks only at those near the edits since it last did.
    pub fn still_holds(&mut self, blocks: &impl BlockStorage, path: &mut Path) -> bool {
        let agent = self.agent.clone();
        let terrain = Terrain::new(blocks, &agent);
        self.sync(&terrain);
        let mut edited = Edited::default();
        self.edits_since(&terrain, path.checked, &mut edited);
        let holds = path
            .first_break(0..path.spots.len(), &edited, &terrain, |from, to| terrain.kind_between(from, to))
            .is_none();
        if holds {
            path.checked = self.edit_mark();
        }
        holds
    }

    /// What each move of `path` takes, or [`Moves::NONE`] for one that can no longer be made.
    pub fn moves_along<'a>(
        &'a self,
        blocks: &'a impl BlockStorage,
        path: &'a Path,
    ) -> impl Iterator<Item = Moves> {
        let terrain = Terrain::new(blocks, &self.agent);
        path.spots.windows(2).map(move |pair| {
            terrain.move_between(&pair[0], &pair[1], None).map_or(Moves::NONE, |step| step.uses)
        })
    }

    /// Replaces the contents of `points` with the [points](Path::points) of `path`, less those that a straight line over
    /// bare floor, or for a flier through open air, passes by. On an empty floor, that leaves the start and the goal.
    #[doc(alias("string pulling", "path smoothing"))]
    pub fn straight_points(&self, blocks: &impl BlockStorage, path: &Path, points: &mut Vec<[f64; 3]>) {
        pull_string(&Terrain::new(blocks, &self.agent), &path.spots, points);
    }

    /// About how long the body takes along `path`, from rest to rest. That counts speeding up, braking for turns, the
    /// friction of the ground, and the time in the air, on ladders and in liquids. The body takes at most three times
    /// this, plus two seconds. The time on links is not counted.
    pub fn travel_time(&self, blocks: &impl BlockStorage, path: &Path) -> Duration {
        let seconds = travel_time(&Terrain::new(blocks, &self.agent), &path.spots);
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    }

    /// Where the middle of the feet is if the walker stands in `cell`, out of harm's way; `None` if it can't.
    pub fn standing_point(&self, blocks: &impl BlockStorage, cell: [i32; 3]) -> Option<[f64; 3]> {
        let terrain = Terrain::new(blocks, &self.agent);
        let mut first = None;
        terrain.spots_in(cell, |spot| {
            first = first.or((spot.standing && terrain.is_clear_of_doors(&spot)).then_some(spot.feet))
        });
        first.map(|feet| feet.map(fixed::to_blocks))
    }

    /// The spot that stands for feet at any place, even in the air or in a wall; or that place, if none is near.
    pub(crate) fn place_near(
        &self,
        blocks: &impl BlockStorage,
        feet: [fixed::Fixed; 3],
    ) -> [fixed::Fixed; 3] {
        Terrain::new(blocks, &self.agent).locate_target(feet).map_or(feet, |spot| spot.feet)
    }

    /// The cell of that.
    pub(crate) fn cell_near(&self, blocks: &impl BlockStorage, feet: [fixed::Fixed; 3]) -> [i32; 3] {
        self.profile().walker().cell_at(self.place_near(blocks, feet))
    }

    /// Replaces the contents of `out` with the cells between two corners in which the walker stands, column by
    /// column. For a flier those are the cells in which it is on the ground, and for a fish all that it can be in.
    ///
    /// # Errors
    /// The box holds more than 2³¹ cells near the levels that can hold blocks.
    pub fn standing_cells(
        &self,
        blocks: &impl BlockStorage,
        corner: [i32; 3],
        opposite: [i32; 3],
        out: &mut Vec<[i32; 3]>,
    ) -> Result<(), VoxelError> {
        let terrain = Terrain::new(blocks, &self.agent);
        let [min, max] = self.area(&terrain, corner, opposite)?;
        out.clear();
        terrain.cells_near_blocks(min, max, |cell| {
            terrain.spots_in(cell, |spot| {
                out.extend(
                    (terrain.is_resting_place(&spot) && terrain.is_clear_of_doors(&spot)).then_some(cell),
                )
            });
        });
        out.dedup();
        Ok(())
    }

    /// The box between two corners, cut down to the levels that can have spots.
    pub(super) fn area(
        &self,
        terrain: &Terrain,
        corner: [i32; 3],
        opposite: [i32; 3],
    ) -> Result<Cells, VoxelError> {
        let [low, high] =
            self.graph.reach.spots.around(terrain.view.levels.map(|y| [0, y, 0])).map(|cell| cell[1]);
        let [mut min, mut max] =
            edits::including([corner; 2], opposite).map(|cell| cell.map(|c| c.clamp(-LIMIT, LIMIT)));
        min[1] = min[1].max(low);
        max[1] = max[1].min(high);
        let cells: u128 = (0..3).map(|i| (max[i] - min[i] + 1).max(0) as u128).product();
        if cells > MOST_CELLS as u128 {
            Err(VoxelError::TooMany { what: "cells in an area", limit: MOST_CELLS })
        } else {
            Ok([min, max])
        }
    }

    /// Builds the whole graph between two corners, and landmarks and shortcuts for it, in place of any before.
    ///
    /// Long searches within the area become many times faster, and most goals that can't be reached are refused
    /// at once. Costs stay the same, but another of two equal paths may be found. For a flier or a fish it does
    /// nothing, as their searches keep no graph.
    ///
    /// # Errors
    /// The box holds more than 2³¹ cells near the levels that can hold blocks.
    pub fn build_landmarks(
        &mut self,
        blocks: &impl BlockStorage,
        corner: [i32; 3],
        opposite: [i32; 3],
    ) -> Result<(), VoxelError> {
        let agent = self.agent.clone();
        let terrain = Terrain::new(blocks, &agent);
        let area = self.area(&terrain, corner, opposite)?;
        if terrain.is_aloft() {
            return Ok(());
        }
        // A search must not take these for landmarks that it has seen, even for those before a `clear`.
        let version = self.landmarks.take().map_or(self.edit_count << 32, |old| old.version() + 1);
        self.sync(&terrain);
        self.graph.build_area(&terrain, self.graph.reach.targets.reversed().around(area));
        self.graph.build_link_starts(&terrain, area);
        self.graph.shrink();
        self.landmarks = Some(PreparedGraph::new(&self.graph, area, version));
        Ok(())
    }

    /// Mends the landmarks and shortcuts after edits, and renews the landmarks when many have worn them, for about
    /// `budget` nodes. Returns whether all is done. What waits for this is left out, so answers are right at once
    /// either way.
    pub fn maintain(&mut self, blocks: &impl BlockStorage, budget: u64) -> bool {
        let agent = self.agent.clone();
        self.sync(&Terrain::new(blocks, &agent));
        self.landmarks.as_mut().is_none_or(|landmarks| landmarks.maintain(&self.graph, budget))
    }

    /// Says that the cells between two corners of a game's own storage have changed, or been loaded or unloaded.
    pub fn changed(&mut self, corner: [i32; 3], opposite: [i32; 3]) {
        let cells = edits::including([corner; 2], opposite);
        // The list must not grow without end, so a full one becomes a single box around it all.
        if self.unpatched.len() == EDITS_KEPT {
            let all = self.unpatched.drain(..).flatten().fold(cells, edits::including);
            self.unpatched.push(all);
        }
        self.unpatched.push(cells);
    }

    /// Forgets the graph and the landmarks, and frees their memory. It keeps its links.
    pub fn clear(&mut self) {
        *self = Planner {
            edit_count: self.edit_count + 1,
            is_lazy: self.is_lazy,
            threads: self.threads,
            agent: self.agent.clone(),
            links: std::mem::take(&mut self.links),
            ..Planner::new(self.agent.profile)
        };
    }

    /// Brings the graph up to date with the blocks.
    pub(super) fn sync(&mut self, terrain: &Terrain) {
        let stamp = terrain.view.world.map(|world| world.edits.stamp());
        if stamp != self.stamp {
            match terrain.view.world.zip(self.stamp).and_then(|(world, stamp)| world.edits.since(stamp)) {
                Some(edits) => self.unpatched.extend(edits),
                // This is another world, or its log does not go back far enough, so anything may have changed.
                None => self.unpatched.push([[-LIMIT; 3], [LIMIT; 3]]),
            }
            self.stamp = stamp;
        }
        if self.unpatched.is_empty() && self.changed_links.is_empty() {
            return;
        }
        let mut unpatched = std::mem::take(&mut self.unpatched);
        let links = self.take_touched_links(&unpatched);
        let link_starts: Vec<_> = links.iter().map(|[start, _]| *start).collect();
        let mut is_patched = true;
        if self.landmarks.is_some() {
            self.graph.patch(terrain, &unpatched, &link_starts);
            self.landmarks.iter_mut().for_each(|landmarks| landmarks.note_patch(&self.graph, terrain.links));
            self.build_links_into_landmarks(terrain, &links);
        } else {
            let most = if self.is_lazy { 0 } else { MOST_PATCHED };
            is_patched = self.graph.patch_or_discard(terrain, &unpatched, &link_starts, most);
        }
        let reach = self.graph.reach;
        let link_ends = links.into_iter().flatten().map(|cell| [cell; 2]);
        for moves in unpatched.drain(..).map(|edit| reach.moves.around(edit)).chain(link_ends) {
            self.log_edit(moves);
            if !is_patched {
                self.warming.iter_mut().for_each(|warming| warming.note_discarded(&moves));
            }
        }
        self.unpatched = unpatched;
    }

    /// Counts an edit that may have changed the moves from `cells`.
    pub(super) fn log_edit(&mut self, cells: Cells) {
        if self.recent.len() == EDITS_KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back(cells);
        self.edit_count += 1;
    }

    pub(super) fn is_prepared(&self) -> bool {
        self.landmarks.is_some()
    }

    pub(super) fn edit_count(&self) -> u64 {
        self.edit_count
    }

    /// Whether an edit since there had been `count` may have changed the moves from any of `cells`.
    pub(super) fn touched_since(&self, count: u64, cells: &Cells) -> bool {
        let missed = self.edit_count.wrapping_sub(count);
        missed > self.recent.len() as u64
            || self.recent.iter().rev().take(missed as usize).any(|edit| edits::meet(edit, cells))
    }
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner")
            .field("profile", &self.agent.profile)
            .field("nodes", &self.graph.nodes.len())
            .finish_non_exhaustive()
    }
}
