//! Blocks that are newer than the table, or a mod's.

use tegotae::voxel::BlockKind;

use crate::{kind_at, level};

/// Its kind, and the warnings.
fn load(state: &str) -> (BlockKind, Vec<String>) {
    let level = level(&format!("block a = {state} alone\nlayer\na"));
    (kind_at(&level, [0; 3]).clone(), level.warnings().iter().map(ToString::to_string).collect())
}

/// Its boxes and nature. The ids of a door's two states are left out.
fn facts(kind: &BlockKind) -> (Vec<[[f64; 3]; 2]>, [bool; 3]) {
    (kind.boxes().collect(), [kind.is_liquid(), kind.is_climbable(), kind.as_door().is_some()])
}

#[test]
fn an_unknown_block_takes_the_shape_that_its_name_and_properties_imply() {
    let sides = "[east=true,north=false,south=false,west=true]";
    let door = "[facing=east,half=upper,hinge=right,open=true]";
    for (name, model, properties) in [
        ("mod:maple_stairs", "oak_stairs", "[facing=west,half=top,shape=inner_left]"),
        ("mod:roof", "oak_stairs", "[facing=west,half=bottom,shape=straight]"),
        ("minecraft:unheard_of_slab", "oak_slab", "[type=top,waterlogged=true]"),
        ("minecraft:unheard_of_slab", "oak_slab", ""),
        ("mod:slab_marble", "oak_slab", "[type=bottom]"),
        ("mod:marble_wall", "cobblestone_wall", "[east=low,north=none,south=none,up=false,west=tall]"),
        ("mod:maple_fence", "oak_fence", sides),
        ("mod:gold_bars", "glass_pane", sides),
        ("mod:maple_gate", "oak_fence_gate", "[facing=east,in_wall=false,open=false]"),
        ("mod:maple_door", "oak_door", door),
        ("mod:steel_door", "iron_door", door),
        ("mod:maple_trapdoor", "oak_trapdoor", "[facing=east,half=top,open=false]"),
        ("mod:maple_ladder", "ladder", "[facing=south]"),
        ("mod:straw_carpet", "white_carpet", ""),
        ("mod:maple_wall_sign", "oak_sign", "[facing=south]"),
        ("mod:maple_wall_hanging_sign", "oak_wall_hanging_sign", "[facing=east]"),
        ("mod:ender_torch", "torch", "[lit=true]"),
        ("mod:potted_maple", "flower_pot", ""),
    ] {
        let (kind, warnings) = load(&format!("{name}{properties}"));
        assert_eq!(facts(&kind), facts(&load(&format!("{model}{properties}")).0), "{name}");
        assert_eq!(warnings, [format!("sample: {name} is not a known block, and is taken as {model}")]);
    }
}

#[test]
fn a_name_that_only_sounds_like_a_shape_stays_a_cube() {
    for state in [
        "mod:oak_vertical_slab[type=north]",
        "mod:logic_gate[facing=north,powered=false]",
        "mod:paper_wall[axis=x]",
        "mod:design",
        "mod:stairs_maker",
        "mod:carved_jack_o_lantern",
    ] {
        assert!(load(state).0.is_full_cube(), "{state}");
    }
}

#[test]
fn a_mods_block_is_reported_once() {
    let level = level("block a = mod:oven[lit=true]\nblock b = mod:oven[lit=false]\nlayer\nabab");
    let warnings: Vec<_> = level.warnings().iter().map(ToString::to_string).collect();
    assert_eq!(warnings, ["sample: mod:oven is not a known block, and is taken as a full cube"]);
}
