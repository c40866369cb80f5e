//! Text levels, and what is done with any level that loads.

use tegotae_io::{Level, Loader, Writer};

const SMALL: &str = "tegotae level 1\norigin 0 5 0\nblock a = oak_fence alone\nblock b = stone color #010203\n\
    block c = mod:pipe[a=b]\nblock d = ice harmful\nblock e = solid name \"say \"\"//\"\"\"\nblock f = open D\n\
    block g = passable liquid climbable friction 0.5\nmarker = = = in e\nlayer 0..2\naabcdef#=g\n";

/// With limits that keep a run short.
pub(crate) fn loader() -> Loader {
    Loader::new().with_max_bytes(1 << 18).with_max_cells(1 << 16)
}

pub(crate) fn run(input: &[u8]) -> bool {
    loader().load_bytes("sample", input).inspect(write_back).is_ok()
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    [include_str!("../../../crates/tegotae-io/tests/levels/yard-v1.txt"), SMALL].map(crate::saved).concat()
}

/// A small level must come back exactly from text, and with as many blocks from a schematic.
pub(crate) fn write_back(level: &Level) {
    let world = level.world();
    if world.block_count() > 1000 {
        return;
    }
    let [min, max] = world.bounds().unwrap_or_default();
    if (0..3).map(|axis| f64::from(max[axis] - min[axis] + 1)).product::<f64>() > 2000.0 {
        return;
    }
    let writer = Writer::from_level(level);
    let text = writer.to_text().unwrap();
    let copy =
        tegotae_io::load_bytes("copy", text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(copy.world().block_count(), world.block_count(), "{text}");
    assert!(level.markers().eq(copy.markers()), "{text}");
    for y in min[1]..=max[1] {
        for (x, z) in (min[2]..=max[2]).flat_map(|z| (min[0]..=max[0]).map(move |x| (x, z))) {
            if !world.is_air([x, y, z]) {
                assert_eq!(facts(level, [x, y, z]), facts(&copy, [x, y, z]), "at {x} {y} {z} of\n{text}");
            }
        }
    }
    // Compressing is slow, and the same every time.
    if world.block_count() % 8 == 3 {
        let copy = tegotae_io::load_bytes("copy", &writer.to_schem().unwrap()).unwrap();
        assert!(
            copy.world().block_count() == world.block_count() || !writer.schem_losses().unwrap().is_empty()
        );
    }
}

fn facts(level: &Level, cell: [i32; 3]) -> impl PartialEq + std::fmt::Debug {
    let block = level.world().get(cell);
    let kind = level.world().kinds().get(block);
    let nature =
        (kind.is_liquid(), kind.is_climbable(), kind.is_harmful(), kind.friction(), kind.path_cost());
    (kind.boxes().collect::<Vec<_>>(), kind.as_slope(), kind.as_door().is_some(), nature, level.color(block))
}
