//! The files in whose worlds the first release took the stored snapshots. They must never change.

use crate::write::nbt::{byte, compound, document, int, list, string};
use crate::write::region::{ZLIB, column, compress, region, section};
use crate::write::schematic::{mcedit, sponge};

/// Blocks whose kinds have changed since, with others between them whose ids must not move.
const STATES: [&str; 19] = [
    "stone",
    "oak_trapdoor[facing=north,half=top,open=false]",
    "mod:maple_door[facing=east,half=lower,hinge=left,open=false]",
    "oak_door[facing=east,half=lower,hinge=left,open=false]",
    "birch_trapdoor[facing=north,half=top,open=true]",
    "oak_trapdoor[facing=north,half=top,open=true]",
    "mod:maple_fence_gate[facing=north,in_wall=false,open=true]",
    "mod:maple_slab[type=bottom]",
    "cobweb",
    "honey_block",
    "soul_sand",
    "slime_block",
    "bubble_column[drag=false]",
    "scaffolding",
    "lava_cauldron",
    "nether_portal[axis=x]",
    "big_dripleaf[tilt=none]",
    "iron_trapdoor",
    "dirt",
];

/// The fence and the gate take their states from neighbours that have other shapes today.
const TEXT: &str = "tegotae level 1
block t = oak_trapdoor
block c = oak_trapdoor color #102030
block o = oak_trapdoor[open=false] opens oak_trapdoor[open=true]
block m = mod:maple_slab
block n = mod:maple_sign name notice
block s = scaffolding
layer
#####
#####
#####
#####
layer
.tcos
m+n#G
.+..s
.+#G#
";

/// Each file with its name. In each, the cell `[0, 0, 0]` is solid and has room above it.
pub(crate) fn all() -> [(&'static str, Vec<u8>); 5] {
    let indices: Vec<_> = (0..STATES.len()).collect();
    let spaced = STATES.map(|state| state.replace(['[', ','], " ").replace(']', ""));
    let palette: Vec<_> = ["air"].into_iter().chain(spaced.iter().map(String::as_str)).collect();
    let cells: Vec<_> = (1..palette.len()).collect();
    let finished = compress(ZLIB, &column([0, 0], "full", vec![section(0, &palette, &cells)]));
    let upgraded = document([
        ("xPos", int(1)),
        ("zPos", int(0)),
        ("Status", string("spawn")),
        ("hasLegacyStructureData", byte(1)),
        ("sections", list(vec![section(0, &["sand"], &[])])),
        ("structures", compound([])),
    ]);
    // Stone, a closed and an open trapdoor, a cobweb, a fence and soul sand.
    let numbers = [(1, 0), (96, 0), (96, 4), (30, 0), (85, 0), (88, 0)];
    [
        ("region", region(std::slice::from_ref(&finished))),
        ("partly_upgraded", region(&[finished, compress(ZLIB, &upgraded)])),
        ("sponge", sponge(2, [STATES.len() as u16, 1, 1], &STATES, &indices)),
        ("mcedit", mcedit([6, 1, 1], &numbers, false)),
        ("text", TEXT.into()),
    ]
}
