//! How a block state collides: as a full cube, or not at all.

use tegotae::voxel::BlockKind;

use super::state::State;

/// Blocks with no collision, by whole name.
const PASSABLE_NAMES: &str = "water lava bubble_column powder_snow light structure_void cobweb lever tripwire \
    tripwire_hook redstone_wire nether_portal end_portal end_gateway grass short_grass tall_grass dandelion \
    poppy blue_orchid allium azure_bluet oxeye_daisy cornflower lily_of_the_valley wither_rose sunflower lilac \
    peony torchflower pitcher_plant spore_blossom pink_petals wildflowers leaf_litter wheat carrots potatoes \
    beetroots torchflower_crop sugar_cane kelp_plant nether_wart nether_sprouts crimson_roots warped_roots \
    hanging_roots glow_lichen sculk_vein resin_clump pale_hanging_moss small_dripleaf big_dripleaf_stem \
    frogspawn mangrove_propagule cactus_flower moving_piston";

/// Blocks with no collision, by their last words.
const PASSABLE_ENDINGS: &str = "torch sign banner button pressure_plate rail fire sapling tulip eyeblossom \
    bush fern mushroom fungus vine vines vines_plant kelp seagrass dry_grass coral coral_fan coral_wall_fan \
    melon_stem pumpkin_stem";

pub(super) fn of(state: &State) -> BlockKind {
    if state.is_vanilla() && is_passable(state) { BlockKind::PASSABLE } else { BlockKind::SOLID }
}

fn is_passable(state: &State) -> bool {
    let name = state.name;
    let ends_in = |words| name.strip_suffix(words).is_some_and(|rest| rest.is_empty() || rest.ends_with('_'));
    match name {
        "snow" => state.has("layers", "1"),
        _ if ends_in("fence_gate") => state.has("open", "true"),
        _ if name.starts_with("potted_") || ends_in("wall_hanging_sign") => false,
        _ => {
            PASSABLE_NAMES.split(' ').any(|listed| listed == name) || PASSABLE_ENDINGS.split(' ').any(ends_in)
        }
    }
}
