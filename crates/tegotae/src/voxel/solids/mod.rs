//! Boxes off the grid that the game moves: lifts, platforms, crates and crushers.
//!
//! Solids and bodies take turns. While bodies move, solids stand still, and the [geometry](super::geometry) sees them
//! beside the blocks. While solids move, bodies stand still, and are carried and pushed (`body/carry.rs`). Each turn
//! sweeps its whole move, so neither passes through the other at any speed.

mod index;
mod solid;
mod stored;
mod viewed;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::Duration;

use index::Index;
pub use solid::Solid;

use super::fixed::Aabb;
use super::{Block, BlockKinds, BlockStorage, VoxelError, World};

const MOST_SOLIDS: usize = 16_384;

/// Names a [`Solid`]. It goes stale when that is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct SolidId {
    index: u32,
    generation: NonZeroU32,
}

impl SolidId {
    /// A small number for a game's own arrays. A later solid may get it once this one is removed.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// It as one number, for a script, a file or another language. It is never 0.
    pub const fn to_bits(self) -> u64 {
        (self.generation.get() as u64) << 32 | self.index as u64
    }

    /// The inverse of [`to_bits`](Self::to_bits). A number that names nothing gives a stale handle.
    pub const fn from_bits(bits: u64) -> SolidId {
        match NonZeroU32::new((bits >> 32) as u32) {
            Some(generation) => SolidId { index: bits as u32, generation },
            None => SolidId { index: u32::MAX, generation: NonZeroU32::MAX },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Slot {
    /// That of its solid, or of its last one.
    generation: NonZeroU32,
    solid: Option<Solid>,
}

/// The moving solids of a game.
///
/// In each tick, move the bodies through [`among`](Self::among). Then [`tick`](Self::tick) the solids, and let them
/// [`carry`](Self::carry) each body. A clone is a snapshot for rollback.
///
/// ```
/// use std::time::Duration;
/// use tegotae::body::{Body, Controls};
/// use tegotae::voxel::{Solid, Solids, Walker, World};
///
/// let (world, mut solids) = (World::new(), Solids::new());
/// let lift = solids.add(Solid::new([0.0, -0.5, 0.0], [2.0, 0.0, 2.0])?)?;
/// solids.get_mut(lift).unwrap().move_to([0.0, 5.5, 0.0], 3.0)?;
/// let mut hero = Body::new(Walker::default(), [1.0, 0.0, 1.0])?;
///
/// let tick = Duration::from_secs(1) / 60;
/// for _ in 0..150 {
///     let report = hero.tick(&solids.among(&world), Controls::default(), tick);
///     assert_eq!(report.standing_on, Some(lift));
///     solids.tick(tick);
///     solids.carry(&world, &mut hero);
/// }
/// assert_eq!(hero.feet(), [1.0, 6.0, 1.0]);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solids {
    slots: Vec<Slot>,
    /// The length of the last tick.
    pub(crate) seconds: f64,
    /// It is made when it is first needed after a change, so that many changes cost one build.
    index: OnceLock<Index>,
    /// The last index, for the sake of its memory.
    spare: Index,
}

impl Solids {
    /// None yet.
    pub fn new() -> Solids {
        Solids::default()
    }

    /// Adds a solid. A body that it is put in is pushed out in its next tick, as from a block. The same calls give the
    /// same handles.
    ///
    /// # Errors
    /// There are 16,384 already.
    pub fn add(&mut self, solid: Solid) -> Result<SolidId, VoxelError> {
        let index = self.slots.iter().position(|slot| slot.solid.is_none()).unwrap_or(self.slots.len());
        if index == MOST_SOLIDS {
            return Err(VoxelError::TooMany { what: "solids", limit: MOST_SOLIDS });
        }
        let last = self.slots.get(index).map(|slot| slot.generation);
        let generation = last.and_then(|last| last.checked_add(1)).unwrap_or(NonZeroU32::MIN);
        let slot = Slot { generation, solid: Some(Solid { travel: [0; 3], ..solid }) };
        match self.slots.get_mut(index) {
            Some(free) => *free = slot,
            None => self.slots.push(slot),
        }
        self.drop_index();
        Ok(SolidId { index: index as u32, generation })
    }

    /// Removes a solid, and its riders fall. Returns `false` if the handle is stale.
    pub fn remove(&mut self, solid: SolidId) -> bool {
        let was_there = self.get_mut(solid).is_some();
        if was_there {
            self.slots[solid.index()].solid = None;
        }
        was_there
    }

    /// A solid, unless the handle is stale.
    pub fn get(&self, solid: SolidId) -> Option<&Solid> {
        self.slots.get(solid.index()).filter(|slot| slot.generation == solid.generation)?.solid.as_ref()
    }

    /// A solid to move, unless the handle is stale. The next look at the solids sorts them anew, so make a tick's
    /// changes together, and not between the moves of bodies.
    pub fn get_mut(&mut self, solid: SolidId) -> Option<&mut Solid> {
        self.get(solid)?;
        self.drop_index();
        self.slots[solid.index()].solid.as_mut()
    }

    /// Every solid, by index.
    pub fn iter(&self) -> impl Iterator<Item = (SolidId, &Solid)> {
        (0..self.slots.len() as u32).filter_map(|index| self.at(index))
    }

    /// Moves each solid on by `elapsed` game time, of which at most a second counts. Nothing stops a solid: it passes
    /// through blocks and other solids.
    pub fn tick(&mut self, elapsed: Duration) {
        self.seconds = elapsed.min(Duration::from_secs(1)).as_secs_f64();
        let mut is_same = self.index.get().is_some();
        for solid in self.slots.iter_mut().filter_map(|slot| slot.solid.as_mut()) {
            let swept = solid.swept();
            solid.advance(self.seconds);
            is_same &= solid.swept() == swept;
        }
        if !is_same {
            self.drop_index();
            let index = std::mem::take(&mut self.spare).rebuilt(self.swept_boxes());
            self.index = OnceLock::from(index);
        }
    }

    /// The blocks and the solids as one storage. Bodies, crowds, casts and blows that are given it meet both. Planners
    /// see only the blocks.
    pub fn among<'a, B: BlockStorage>(&'a self, blocks: &'a B) -> impl BlockStorage + use<'a, B> {
        Among { blocks, solids: self }
    }

    /// Whether none has ever been added.
    #[inline]
    pub(crate) fn is_unused(&self) -> bool {
        self.slots.is_empty()
    }

    /// Copies into the memory that it has.
    pub(crate) fn copy(&mut self, from: &Solids) {
        self.slots.clone_from(&from.slots);
        self.seconds = from.seconds;
        self.drop_index();
    }

    /// Visits, in no order, each solid whose last move has passed through `region`.
    #[inline]
    pub(crate) fn near<'a>(&'a self, region: &Aabb, visit: impl FnMut(SolidId, &'a Solid)) {
        self.visit_where(|bounds| bounds.overlaps(region), visit);
    }

    /// The same for any test of boxes that also passes each box around one that it passes.
    #[inline]
    pub(crate) fn visit_where<'a>(
        &'a self,
        test: impl Fn(&Aabb) -> bool,
        mut visit: impl FnMut(SolidId, &'a Solid),
    ) {
        let index = self.index.get_or_init(|| Index::default().rebuilt(self.swept_boxes()));
        index.visit(test, |slot| self.at(slot).into_iter().for_each(|(id, solid)| visit(id, solid)));
    }

    fn at(&self, index: u32) -> Option<(SolidId, &Solid)> {
        let slot = &self.slots[index as usize];
        Some((SolidId { index, generation: slot.generation }, slot.solid.as_ref()?))
    }

    fn swept_boxes(&self) -> impl Iterator<Item = (u32, Aabb)> {
        self.iter().map(|(id, solid)| (id.index, solid.swept()))
    }

    fn drop_index(&mut self) {
        if let Some(index) = self.index.take() {
            self.spare = index;
        }
    }
}

impl PartialEq for Solids {
    fn eq(&self, other: &Solids) -> bool {
        self.slots == other.slots && self.seconds == other.seconds
    }
}

struct Among<'a, B> {
    blocks: &'a B,
    solids: &'a Solids,
}

impl<B: BlockStorage> BlockStorage for Among<'_, B> {
    #[inline]
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        self.blocks.block(cell)
    }

    #[inline]
    fn levels(&self) -> RangeInclusive<i32> {
        self.blocks.levels()
    }

    #[inline]
    fn kinds(&self) -> &BlockKinds {
        self.blocks.kinds()
    }

    #[inline]
    fn read_column(&self, bottom: [i32; 3], blocks: &mut [Option<Block>]) {
        self.blocks.read_column(bottom, blocks);
    }

    #[inline]
    fn as_world(&self) -> Option<&World> {
        self.blocks.as_world()
    }

    #[inline]
    fn moving_solids(&self) -> Option<&Solids> {
        Some(self.solids).filter(|solids| !solids.is_unused())
    }
}
