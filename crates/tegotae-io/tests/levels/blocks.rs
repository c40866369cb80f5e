//! Shapes and natures, against the sizes that the game is known to have.

use tegotae::voxel::BlockKind;

use crate::{kind_at, level};

fn kind(state: &str) -> BlockKind {
    let level = level(&format!("block a = {state} alone\nlayer\na"));
    assert_eq!(level.warnings(), [], "{state}");
    kind_at(&level, [0; 3]).clone()
}

/// In sixteenths.
fn boxes(state: &str) -> Vec<[f64; 6]> {
    kind(state).boxes().map(|[[a, b, c], [x, y, z]]| [a, b, c, x, y, z].map(|side| side * 16.0)).collect()
}

#[test]
fn blocks_have_their_boxes() {
    for (state, expected) in [
        ("stone", [0, 0, 0, 16, 16, 16]),
        ("oak_slab", [0, 0, 0, 16, 8, 16]),
        ("oak_slab[type=top,unheard_of=1]", [0, 8, 0, 16, 16, 16]),
        ("snow[layers=4]", [0, 0, 0, 16, 6, 16]),
        ("oak_fence[east=true,west=true]", [0, 0, 6, 16, 24, 10]),
        ("cobblestone_wall[north=low,south=tall,up=false]", [5, 0, 0, 11, 24, 16]),
        ("cobblestone_wall[north=true,south=true,east=false,up=false]", [5, 0, 0, 11, 24, 16]),
        ("grass_path", [0, 0, 0, 16, 15, 16]),
        ("ladder[facing=east]", [0, 0, 0, 3, 16, 16]),
        ("iron_trapdoor[half=top]", [0, 13, 0, 16, 16, 16]),
    ] {
        assert_eq!(boxes(state), [expected.map(f64::from)], "{state}");
    }
    for state in ["grass", "sign", "wall_torch", "snow", "oak_fence_gate[open=true]"] {
        assert!(boxes(state).is_empty(), "{state}");
    }
}

#[test]
fn an_extended_piston_has_an_unbroken_arm() {
    assert!(boxes("piston[extended=true,facing=east]").contains(&[12.0, 6.0, 6.0, 16.0, 10.0, 10.0]));
    assert!(boxes("piston_head[facing=east]").contains(&[0.0, 6.0, 6.0, 12.0, 10.0, 10.0]));
}

#[test]
fn blocks_have_their_natures() {
    for (expected, states) in [
        (
            "",
            "stone iron_door iron_trapdoor water_cauldron campfire[lit=false] dried_kelp_block fire_coral_block",
        ),
        ("liquid", "water[level=3] kelp_plant seagrass bubble_column oak_stairs[waterlogged=true]"),
        ("liquid harmful", "lava"),
        ("harmful", "fire soul_fire magma_block cactus campfire sweet_berry_bush wither_rose powder_snow"),
        ("harmful", "lava_cauldron"),
        ("climbable", "ladder vine cave_vines twisting_vines_plant weeping_vines scaffolding"),
        ("slippery", "ice packed_ice blue_ice frosted_ice"),
        ("door", "oak_door copper_door[open=true] birch_fence_gate oak_trapdoor"),
    ] {
        for state in states.split(' ') {
            let kind = kind(state);
            let natures = [
                (kind.is_liquid(), "liquid"),
                (kind.is_harmful(), "harmful"),
                (kind.is_climbable(), "climbable"),
                (kind.friction() < 1.0, "slippery"),
                (kind.as_door().is_some(), "door"),
            ];
            let found: Vec<_> =
                natures.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
            assert_eq!(found.join(" "), expected, "{state}");
        }
    }
}
