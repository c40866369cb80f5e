//! Many movers on a tile map: their ways, and keeping them apart.

use std::borrow::BorrowMut;
use std::time::Duration;

use super::{Advice2, Body2, Profile2, TileError, TileMap};
use crate::nav::navigator::FARTHEST_FLIGHT;
use crate::nav::{Crowd, LinkId, MoverId, Navigator, Planning, Progress};
use crate::voxel::view::View;

/// Finds the way for any number of bodies, and never does more than a set amount of work in a tick.
///
/// Add a mover for each body, the player's too. In each tick call [`plan`](Self::plan) once, and then
/// [`steer`](Self::steer) for each body. A clone is a snapshot for rollback.
///
/// ```
/// use std::time::Duration;
/// use tegotae::nav::Progress;
/// use tegotae::tiles::{Body2, Navigator2, Profile2, TileGrid, TileMap, View};
///
/// let grid = TileGrid::new([16.0, 16.0], View::Top)?;
/// let map = TileMap::from_rows(grid, &["..#..", "..#..", "....."])?;
/// let profile = Profile2::new(grid, [12.0, 12.0])?;
/// let (hero, mut wolf) = (Body2::new(&profile, [8.0, 8.0])?, Body2::new(&profile, [72.0, 8.0])?);
///
/// let mut navigator = Navigator2::new();
/// let (prey, hunter) = (navigator.add(&profile, &hero), navigator.add(&profile, &wolf));
/// navigator.chase(hunter, prey)?;
/// let tick = Duration::from_secs(1) / 60;
/// for _ in 0..180 {
///     navigator.plan(&map, [(prey, &hero), (hunter, &wolf)]);
///     let advice = navigator.steer(hunter, &map, &wolf, tick);
///     wolf.tick(&map, advice.controls, tick);
/// }
/// assert_eq!(navigator.progress(hunter), Some(Progress::Arrived));
/// # Ok::<(), tegotae::tiles::TileError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Navigator2 {
    navigator: Navigator,
}

impl Navigator2 {
    /// One with no movers.
    pub fn new() -> Navigator2 {
        Navigator2::default()
    }

    /// Adds a mover for a body of `profile`. The same calls give the same handles.
    pub fn add(&mut self, profile: &Profile2, body: &Body2) -> MoverId {
        let mover = self.navigator.add(profile.profile, &body.body);
        let ranged = self.navigator.set_chase_range(mover, profile.chase_range);
        let outcome = ranged.and(self.navigator.set_tactics(mover, profile.tactics));
        debug_assert_eq!(outcome, Ok(()), "a new handle is not stale");
        mover
    }

    /// Removes a mover. Those that chase it or flee from it lose their order. Returns `false` if the handle is stale.
    pub fn remove(&mut self, mover: MoverId) -> bool {
        self.navigator.remove(mover)
    }

    /// Sends a mover to where it would come to rest with its feet at `goal`, or as near as it gets. Its order ends with
    /// `Arrived` or `NoPath`. It may be told a goal in every tick.
    ///
    /// # Errors
    /// The handle is stale, or the goal is NaN or too far out.
    pub fn go_to(&mut self, mover: MoverId, map: &TileMap, goal: [f32; 2]) -> Result<(), TileError> {
        let planner = self.navigator.planner_of(mover).ok_or(TileError::StaleMover(mover))?;
        let cell = planner.cell_near(&map.world, map.grid.feet_to_fixed(goal)?);
        self.navigator.go_to(mover, cell).map_err(TileError::of_mover)
    }

    /// Sends a mover after another, until it is told otherwise.
    ///
    /// # Errors
    /// A handle is stale.
    pub fn chase(&mut self, mover: MoverId, target: MoverId) -> Result<(), TileError> {
        self.navigator.chase(mover, target).map_err(TileError::of_mover)
    }

    /// Keeps a mover at least `distance` from another, until it is told otherwise. That is rounded up to whole tiles.
    ///
    /// # Errors
    /// A handle is stale, or the distance is not from 0 to 1,024 tiles.
    pub fn flee(
        &mut self,
        mover: MoverId,
        map: &TileMap,
        threat: MoverId,
        distance: f32,
    ) -> Result<(), TileError> {
        let farthest = FARTHEST_FLIGHT as f32 * map.grid.tile_size()[0];
        let tiles = TileError::check("a distance to flee", distance, 0.0..=farthest)? / map.grid.width();
        self.navigator.flee(mover, threat, (tiles.ceil() as u32).max(1)).map_err(TileError::of_mover)
    }

    /// Ends a mover's order.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn stop(&mut self, mover: MoverId) -> Result<(), TileError> {
        self.navigator.stop(mover).map_err(TileError::of_mover)
    }

    /// Does this tick's share of the searches. `bodies` says where the movers are, targets included.
    pub fn plan<'a>(&mut self, map: &TileMap, bodies: impl IntoIterator<Item = (MoverId, &'a Body2)>) {
        self.navigator.plan(&map.world, bodies.into_iter().map(|(mover, body)| (mover, &body.body)));
    }

    /// What a mover's body should do for the next `elapsed`. One with no order, or a stale handle, gets hands off.
    pub fn steer(&mut self, mover: MoverId, map: &TileMap, body: &Body2, elapsed: Duration) -> Advice2 {
        Advice2::of(&self.navigator.steer(mover, &map.storage(), &body.body, elapsed), &body.grid)
    }

    /// How a mover is getting on with its last order, unless the handle is stale.
    pub fn progress(&self, mover: MoverId) -> Option<Progress> {
        self.navigator.progress(mover)
    }

    /// Where the feet are along a mover's path, unless the handle is stale. Four or more chasers of one target share a
    /// field, and have no path.
    pub fn path(
        &self,
        mover: MoverId,
        map: &TileMap,
    ) -> Option<impl ExactSizeIterator<Item = [f32; 2]> + use<'_>> {
        self.navigator.path(mover).map(|path| map.grid.points_of(path))
    }

    /// Adds a move from one tile to another that the game carries out, such as a lift or a teleporter.
    ///
    /// # Errors
    /// A tile is too far out, the cost is not from 1 to 65,535, or there are 4,096 links already.
    pub fn add_link(
        &mut self,
        map: &TileMap,
        start: [i32; 2],
        end: [i32; 2],
        cost: u32,
    ) -> Result<LinkId, TileError> {
        self.navigator.add_link(map.grid.link(start, end, cost)?).map_err(TileError::unscaled)
    }

    /// Removes a link. Returns `false` if the handle is stale.
    pub fn remove_link(&mut self, link: LinkId) -> bool {
        self.navigator.remove_link(link)
    }

    /// Sets the most [work](Navigator#work) in one [`plan`](Self::plan); 6,000 by default.
    pub fn set_work_budget(&mut self, work: u32) {
        self.navigator.set_work_budget(work);
    }

    /// The most work in one [`plan`](Self::plan).
    pub fn work_budget(&self) -> u32 {
        self.navigator.work_budget()
    }

    /// What the last [`plan`](Self::plan) did.
    pub fn planning(&self) -> Planning {
        self.navigator.planning()
    }
}

/// Makes bodies step aside, queue and make room for each other, as a [`Crowd`] does. It holds only scratch space.
#[derive(Clone, Debug, Default)]
pub struct Crowd2 {
    crowd: Crowd,
}

impl Crowd2 {
    /// A crowd with nothing allocated.
    pub fn new() -> Crowd2 {
        Crowd2::default()
    }

    /// Keeps `bodies` apart for `elapsed`. Call it once a tick, after they have moved. They may be references, so that
    /// the frozen and the dead can be left out.
    pub fn keep_apart(&mut self, map: &TileMap, bodies: &mut [impl BorrowMut<Body2>], elapsed: Duration) {
        if elapsed.is_zero() {
            return;
        }
        let blocks = map.storage();
        let (view, seconds) = (View::new(&blocks), crate::body::seconds(elapsed));
        self.crowd.weigh(bodies.iter().map(|body| Some(&body.borrow().body)), false);
        for (index, body) in bodies.iter_mut().enumerate() {
            self.crowd.push(&view, index, &mut body.borrow_mut().body, seconds);
        }
    }
}
