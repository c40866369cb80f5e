//! A pool, its setup, and what can be read from it.

use std::sync::Arc;
use std::time::Duration;

use super::coordinate::Coordinate;
use super::rules::Rules;
use super::store::{Row, State};
use super::tick::Scratch;
use super::vector::{kept, to_f64};
use super::{Event, Projectile, ProjectileKind, ProjectileKindId, stored};
use crate::combat::Blow;
use crate::hit::Simd;
use crate::sim::SimError;
use crate::stored::layout::setup::List;
use crate::time::TICKS_PER_SECOND;
use crate::voxel::VoxelError;

const UNKNOWN_KIND: SimError = SimError::UnknownKind { of: "projectile" };

/// A pool in 2D, in `f32`. Places are within ±10⁹, and speeds within ±10⁷ along each axis.
pub type Projectiles2 = Projectiles<f32, 2>;

/// A pool in 3D, in `f64`, as bodies are. Places are within [`LIMIT`](crate::voxel::LIMIT) and kept to a millionth,
/// and speeds are within ±10,000 along each axis.
pub type Projectiles3 = Projectiles<f64, 3>;

/// Projectiles in flight, and their kinds. Use it as [`Projectiles2`] or [`Projectiles3`].
///
/// A clone is a snapshot for rollback, and `clone_from` reuses the memory. A call that is refused changes nothing.
#[derive(Debug)]
#[doc(alias("bullets", "bullet pool", "danmaku"))]
pub struct Projectiles<T: Coordinate<N>, const N: usize> {
    /// One for each kind.
    pub(super) rules: Arc<Vec<Rules<T>>>,
    /// What a file knows of the kinds.
    pub(super) inventory: Arc<List>,
    pub(super) tick_length: Duration,
    pub(super) seconds: f64,
    is_y_down: bool,
    /// The place that hit shapes are measured from.
    pub(super) origin: [T; N],
    pub(super) simd: Simd,
    pub(super) threads: bool,
    pub(super) state: State<T, N>,
    pub(super) events: Vec<Event<T, N>>,
    pub(super) scratch: Scratch<T, N>,
}

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// An empty pool, for 60 ticks a second.
    pub fn new() -> Self {
        let tick_length = Duration::from_secs(1) / TICKS_PER_SECOND.get();
        Projectiles {
            rules: Arc::default(),
            inventory: Arc::default(),
            tick_length,
            seconds: tick_length.as_secs_f64(),
            is_y_down: false,
            origin: [T::default(); N],
            simd: Simd::detect(),
            threads: false,
            state: State::default(),
            events: Vec::new(),
            scratch: Scratch::default(),
        }
    }

    /// Sets the ticks in a second, as part of the setup.
    ///
    /// # Errors
    /// They must be from 20 to 1,000.
    pub fn with_tick_rate(mut self, per_second: u32) -> Result<Self, SimError> {
        VoxelError::check("the tick rate", per_second.into(), 20.0..=1000.0)?;
        self.tick_length = Duration::from_secs(1) / per_second;
        self.seconds = self.tick_length.as_secs_f64();
        self.work_out_rules();
        Ok(self)
    }

    fn work_out_rules(&mut self) {
        let anew = |rules: &Rules<T>| Rules::new(rules.kind, self.seconds, self.is_y_down);
        self.rules = Arc::new(self.rules.iter().map(anew).collect());
    }

    /// Shares each tick between the threads of the current rayon pool. No result changes.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: bool) {
        self.threads = threads;
    }

    /// Runs on other vector instructions. No result changes.
    pub fn set_simd(&mut self, simd: Simd) {
        self.simd = simd;
    }

    /// Adds a kind, as part of the setup.
    pub fn add_kind(&mut self, kind: ProjectileKind) -> ProjectileKindId {
        Arc::make_mut(&mut self.inventory).push(stored::fingerprint_of(&kind));
        Arc::make_mut(&mut self.rules).push(Rules::new(kind, self.seconds, self.is_y_down));
        ProjectileKindId::from_index(self.rules.len() - 1)
    }

    /// The kind that an id names, if it was added here.
    pub fn kind(&self, kind: ProjectileKindId) -> Option<&ProjectileKind> {
        self.rules.get(kind.index()).map(|rules| &rules.kind)
    }

    pub(super) fn rules_of(&self, kind: ProjectileKindId) -> Result<&Rules<T>, SimError> {
        self.rules.get(kind.index()).ok_or(UNKNOWN_KIND)
    }

    /// Puts another kind in the place of one, as a designer's tool would while the game runs. Those in flight follow the
    /// new one, but keep their radius, lifetime, piercing and bounces. It is part of the setup, so no rollback undoes it.
    ///
    /// # Errors
    /// The old one was not added here.
    pub fn replace_kind(&mut self, kind: ProjectileKindId, by: ProjectileKind) -> Result<(), SimError> {
        self.rules_of(kind)?;
        Arc::make_mut(&mut self.inventory).put(kind.index(), stored::fingerprint_of(&by));
        Arc::make_mut(&mut self.rules)[kind.index()] = Rules::new(by, self.seconds, self.is_y_down);
        self.state.pages.take_up(&self.rules);
        self.scratch.open_cells_of = None;
        Ok(())
    }

    pub(crate) fn set_blow(&mut self, kind: ProjectileKindId, blow: Blow) -> Result<(), SimError> {
        self.rules_of(kind)?;
        Arc::make_mut(&mut self.rules)[kind.index()].kind.blow = blow;
        Ok(())
    }

    /// Ends each projectile that is outside the box between two corners and flying away from it. So shots can be
    /// fired from off the screen. With `None`, as at first, the bounds are the limits of a place.
    ///
    /// # Errors
    /// A corner is NaN or beyond those limits.
    pub fn set_bounds(&mut self, corners: Option<[[T; N]; 2]>) -> Result<(), SimError> {
        let Some([a, b]) = corners else {
            self.state.bounds = None;
            return Ok(());
        };
        let [mut low, mut high] = [a, b].map(|corner| check_place("a corner of the bounds", corner));
        if let (Ok(low), Ok(high)) = (&mut low, &mut high) {
            (0..N).filter(|&i| b[i] < a[i]).for_each(|i| std::mem::swap(&mut low[i], &mut high[i]));
        }
        self.state.bounds = Some([low?, high?]);
        Ok(())
    }

    /// How many are in flight.
    pub fn len(&self) -> usize {
        self.state.pages.len()
    }

    /// Whether none is in flight.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The one with this [number](Projectile::number), unless it has ended.
    pub fn get(&self, number: u64) -> Option<Projectile<T, N>> {
        self.state.pages.find(number).map(|place| self.view(self.state.pages.get(place)))
    }

    /// All that are in flight, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = Projectile<T, N>> + Clone {
        self.state.pages.rows().map(|row| self.view(row))
    }

    /// What happened in the last tick: first the ends of those that the game had removed, and then by number, each
    /// projectile's in the order of time. In haste, each of its ticks has such a list.
    pub fn events(&self) -> &[Event<T, N>] {
        &self.events
    }

    #[inline(always)]
    pub(super) fn view(&self, row: Row<T, N>) -> Projectile<T, N> {
        Projectile::new(row, &self.rules, self.seconds)
    }
}

impl Projectiles2 {
    /// Sets whether Y grows down the screen, so that gravity pulls along +Y. By default it doesn't. It is part of the
    /// setup.
    pub fn set_y_down(&mut self, is_y_down: bool) {
        self.is_y_down = is_y_down;
        self.work_out_rules();
    }
}

impl Projectiles3 {
    /// Sets the cell from whose low corner targets, and walls other than blocks, are measured. Their shapes are `f32`,
    /// so a fight far from `[0, 0, 0]` needs an origin near it. Projectiles and their events stay in the world's places.
    pub fn set_origin(&mut self, cell: [i32; 3]) {
        self.origin = to_f64(cell);
    }
}

/// A user's place as a pool keeps it, if it is within the limits.
#[inline]
pub(super) fn check_place<T: Coordinate<N>, const N: usize>(
    name: &'static str,
    place: [T; N],
) -> Result<[T; N], SimError> {
    for part in place {
        VoxelError::check(name, part.into(), -T::FARTHEST..=T::FARTHEST)?;
    }
    Ok(kept(to_f64(place)))
}

#[inline]
pub(super) fn check_velocity<T: Coordinate<N>, const N: usize>(
    name: &'static str,
    velocity: [T; N],
) -> Result<[f64; N], SimError> {
    for part in velocity {
        VoxelError::check(name, part.into(), -T::FASTEST..=T::FASTEST)?;
    }
    Ok(to_f64(velocity))
}

#[inline]
pub(super) fn check_radius(radius: Option<f32>) -> Result<Option<f32>, SimError> {
    VoxelError::check("a shot's radius", radius.unwrap_or(0.0).into(), 0.0..=65_536.0)?;
    Ok(radius)
}

impl<T: Coordinate<N>, const N: usize> Default for Projectiles<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Coordinate<N>, const N: usize> Clone for Projectiles<T, N> {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, from: &Self) {
        self.rules = Arc::clone(&from.rules);
        self.inventory = Arc::clone(&from.inventory);
        (self.tick_length, self.seconds) = (from.tick_length, from.seconds);
        (self.is_y_down, self.origin) = (from.is_y_down, from.origin);
        (self.simd, self.threads) = (from.simd, from.threads);
        self.state.copy(&from.state);
        self.events.clone_from(&from.events);
        self.scratch.open_cells_of = None;
    }
}
