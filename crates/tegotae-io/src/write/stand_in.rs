//! Finds the Minecraft block that is most like a kind of the user's own.

use std::sync::LazyLock;

use tegotae::voxel::{Block, BlockKind, BlockKinds};

use crate::error::Result;
use crate::minecraft::{self, SIDES, State};

/// Each `*` stands for the four sides in turn. Of two that are equally near, the first wins.
const CANDIDATES: &str = "stone structure_void water lava fire twisting_vines_plant scaffolding \
    ladder[facing=*] magma_block packed_ice smooth_stone_slab[type=bottom] smooth_stone_slab[type=top] \
    stone_brick_stairs[facing=*,half=bottom] stone_brick_stairs[facing=*,half=top] gray_carpet snow[layers=2] \
    snow[layers=3] snow[layers=4] snow[layers=6] snow[layers=7] snow[layers=8] dirt_path \
    iron_trapdoor[half=bottom] iron_trapdoor[half=top] iron_trapdoor[facing=*,open=true] oak_fence \
    oak_fence[east=true,west=true] oak_fence[north=true,south=true] \
    oak_fence[east=true,north=true,south=true,west=true] cobblestone_wall iron_bars iron_bars[east=true,west=true] \
    iron_bars[north=true,south=true] oak_fence_gate[facing=north] oak_fence_gate[facing=east]";

/// Which points of a grid a shape holds: 8 × 8 for each sixteenth of a block in height, up to two blocks.
type Samples = [u64; 32];

struct Candidate {
    text: String,
    kind: BlockKind,
    is_door: bool,
    samples: Samples,
}

static ALL: LazyLock<Vec<Candidate>> = LazyLock::new(|| {
    let turns = |text: &'static str| {
        SIDES.iter().take(if text.contains('*') { 4 } else { 1 }).map(move |side| text.replace('*', side))
    };
    let candidate = |text: String| {
        let entry = State::parse(&text).ok()?.entry()?;
        let kind = entry.kind();
        Some(Candidate { samples: sample(&kind), kind, is_door: entry.is_door(), text })
    };
    CANDIDATES.split(' ').flat_map(turns).filter_map(candidate).collect()
});

/// Nature counts before shape. A plain cube with a colour becomes the nearest concrete.
pub(super) fn nearest(kinds: &BlockKinds, block: Block, color: Option<[u8; 3]>) -> Result<String> {
    let door = kinds.get(block).as_door();
    let kind = kinds.get(door.map_or(block, |[closed, _]| closed));
    let samples = sample(kind);
    let distance = |other: &&Candidate| {
        let is_empty = |kind: &BlockKind| kind.boxes().next().is_none();
        let natures = [is_empty, BlockKind::is_liquid, BlockKind::is_climbable, BlockKind::is_harmful];
        (
            other.is_door != door.is_some(),
            natures.iter().filter(|holds| holds(kind) != holds(&other.kind)).count(),
            samples.iter().zip(other.samples).map(|(ours, theirs)| (ours ^ theirs).count_ones()).sum::<u32>(),
            (kind.friction() < 0.5) != (other.kind.friction() < 0.5),
        )
    };
    let text = ALL.iter().min_by_key(distance).map_or("stone", |best| &best.text);
    match (door, color) {
        (Some([_, open]), _) => {
            State::parse(text)?.with("open", if block == open { "true" } else { "false" }).text()
        }
        (None, Some(color)) if text == "stone" => {
            Ok(format!("minecraft:{}_concrete", minecraft::nearest_dye(color)))
        }
        _ => State::parse(text)?.text(),
    }
}

fn sample(kind: &BlockKind) -> Samples {
    let boxes: Vec<_> = kind.boxes().collect();
    let holds = |point: [f64; 3]| match kind.as_slope() {
        Some((uphill, low, high)) => {
            let [x, _, z] = uphill.offset().map(f64::from);
            let along = 0.5 + x * (point[0] - 0.5) + z * (point[2] - 0.5);
            // Stairs that stand for a ramp must reach its top, so the ramp counts as a little higher.
            point[1] <= low + (high - low) * (along + 0.25).clamp(0.0, 1.0)
        }
        None => boxes.iter().any(|[low, high]| (0..3).all(|i| (low[i]..=high[i]).contains(&point[i]))),
    };
    std::array::from_fn(|y| {
        let point = |bit: u32| {
            [(f64::from(bit % 8) + 0.5) / 8.0, (y as f64 + 0.5) / 16.0, (f64::from(bit / 8) + 0.5) / 8.0]
        };
        (0..64).filter(|&bit| holds(point(bit))).fold(0, |bits, bit| bits | 1 << bit)
    })
}
