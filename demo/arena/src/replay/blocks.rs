//! A world as a replay holds it, with every id and kind as it was.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tegotae::voxel::{Block, BlockKind, Chunk, Direction, VoxelError, World};

const CELLS: usize = 16 * 16 * 16;
/// As many as a save may have. A few bytes of a file can stand for a whole chunk.
pub(super) const MOST_CHUNKS: usize = 1 << 20;
pub(super) const MOST_KINDS: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Blocks {
    /// From id 2 on.
    pub kinds: Vec<Kind>,
    /// By id, for the kinds that have any.
    pub effects: BTreeMap<u16, Effects>,
    /// The closed and open id of each door whose open state is not the next kind.
    pub paired_doors: Vec<[u16; 2]>,
    /// By id, the fall speed of the kinds that are sticky.
    pub sticky: BTreeMap<u16, f64>,
    pub chunks: Vec<([i32; 3], Runs)>,
}

/// Whether the open state comes straight after the closed one, as `World::add_door` makes them.
fn is_adjacent([closed, open]: [Block; 2]) -> bool {
    closed.id().checked_add(1) == Some(open.id())
}

/// Ids and how often each comes in a row, along X, then Z, then Y.
pub(super) type Runs = Vec<(u16, u16)>;

/// A row of the file, which never changes.
#[derive(Serialize, Deserialize)]
pub(super) struct Kind {
    boxes: Vec<[[f64; 3]; 2]>,
    /// The step uphill, and the low and high height.
    slope: Option<([i32; 3], f64, f64)>,
    /// The next kind is then the open door.
    closed_door: bool,
    liquid: bool,
    climbable: bool,
    harmful: bool,
    friction: f64,
    path_cost: u32,
}

impl Kind {
    fn of((block, kind): (Block, &BlockKind)) -> Kind {
        Kind {
            boxes: kind.boxes().collect(),
            slope: kind.as_slope().map(|(uphill, low, high)| (uphill.offset(), low, high)),
            closed_door: kind.as_door().is_some_and(|door| door[0] == block && is_adjacent(door)),
            liquid: kind.is_liquid(),
            climbable: kind.is_climbable(),
            harmful: kind.is_harmful(),
            friction: kind.friction(),
            path_cost: kind.path_cost(),
        }
    }

    fn build(&self) -> Option<BlockKind> {
        let shape = match self.slope {
            Some((step, low, high)) => {
                BlockKind::slope(Direction::ALL.into_iter().find(|way| way.offset() == step)?, low, high)
            }
            None => BlockKind::from_boxes(&self.boxes),
        };
        let kind =
            shape.ok()?.with_liquid(self.liquid).with_climbable(self.climbable).with_harmful(self.harmful);
        kind.with_friction(self.friction).ok()?.with_path_cost(self.path_cost).ok()
    }
}

/// What a kind does beyond its [`Kind`] row. This row never changes either.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Effects {
    one_way: bool,
    speed_factor: f64,
    bounce: f64,
    carry: [f64; 3],
    harmful_boxes: Vec<[[f64; 3]; 2]>,
}

impl Effects {
    fn of(kind: &BlockKind) -> Effects {
        Effects {
            one_way: kind.is_one_way(),
            speed_factor: kind.speed_factor(),
            bounce: kind.bounce(),
            carry: kind.carry(),
            harmful_boxes: kind.harmful_boxes().collect(),
        }
    }

    fn add_to(&self, kind: BlockKind) -> Result<BlockKind, VoxelError> {
        let is_harmful = kind.is_harmful();
        let kind = kind.with_one_way(self.one_way)?.with_speed_factor(self.speed_factor)?;
        let kind = kind.with_bounce(self.bounce)?.with_carry(self.carry)?;
        Ok(kind.with_harmful_boxes(&self.harmful_boxes)?.with_harmful(is_harmful))
    }
}

impl Blocks {
    pub(super) fn of(world: &World) -> Blocks {
        let runs = |[x, y, z]: [i32; 3]| {
            let mut runs = Runs::new();
            for i in 0..CELLS as i32 {
                let id = world.get([x * 16 + i % 16, y * 16 + i / 256, z * 16 + i / 16 % 16]).id();
                match runs.last_mut() {
                    Some(run) if run.0 == id => run.1 += 1,
                    _ => runs.push((id, 1)),
                }
            }
            ([x, y, z], runs)
        };
        let none = Effects::of(&BlockKind::SOLID);
        let effects = world.kinds().iter().map(|(block, kind)| (block.id(), Effects::of(kind)));
        let doors =
            world.kinds().iter().filter_map(|(block, kind)| kind.as_door().filter(|it| it[0] == block));
        let sticky =
            world.kinds().iter().filter_map(|(block, kind)| Some((block.id(), kind.sticky_fall_speed()?)));
        Blocks {
            paired_doors: doors.filter(|&door| !is_adjacent(door)).map(|door| door.map(Block::id)).collect(),
            sticky: sticky.collect(),
            effects: effects.filter(|(_, effects)| *effects != none).collect(),
            kinds: world.kinds().iter().skip(2).map(Kind::of).collect(),
            chunks: world.chunk_positions().map(runs).collect(),
        }
    }

    /// `None` if it describes no world.
    pub(super) fn build(&self) -> Option<World> {
        let mut world = World::new();
        let build = |id: usize, kind: &Kind| {
            let (id, mut kind) = (u16::try_from(id).ok()?, kind.build()?);
            if let Some(effects) = self.effects.get(&id) {
                kind = effects.add_to(kind).ok()?;
            }
            if let Some(&fall_speed) = self.sticky.get(&id) {
                kind = kind.with_sticky(fall_speed).ok()?;
            }
            Some(kind)
        };
        let mut kinds = (2..).zip(&self.kinds);
        while let Some((id, kind)) = kinds.next() {
            if kind.closed_door {
                let (open_id, open) = kinds.next()?;
                world.add_door(build(id, kind)?, build(open_id, open)?).ok()?;
            } else {
                world.add_kind(build(id, kind)?).ok()?;
            }
        }
        let doors: Vec<_> = self.paired_doors.iter().map(|ids| ids.map(Block::from_id)).collect();
        world.pair_doors(&doors).ok()?;
        for (position, runs) in &self.chunks {
            let mut palette: Vec<_> = runs.iter().map(|run| Block::from_id(run.0)).collect();
            palette.sort_unstable();
            palette.dedup();
            let slot = |id| palette.partition_point(|block| block.id() < id) as u16;
            let ids = runs.iter().flat_map(|&(id, count)| std::iter::repeat_n(slot(id), count.into()));
            let cells: [u16; CELLS] = ids.take(CELLS + 1).collect::<Vec<_>>().try_into().ok()?;
            world.set_chunk(*position, Chunk::from_palette(&palette, &cells).ok()?).ok()?;
        }
        Some(world)
    }
}
