//! Binary world files. The first byte says how the rest is wrapped, so that changes get past checksums.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;

use crate::level::{loader, write_back};
use crate::write::nbt::{byte, byte_array, compound, document, int, list, palette, spanning, string};
use crate::write::region::{GZIP, LZ4, RAW, ZLIB, column, compress, region, section, stone};
use crate::write::{schematic, vox};

const FILE: u8 = 0;
const GZIPPED_FILE: u8 = 1;
const RAW_CHUNK: u8 = 2;
const LZ4_CHUNK: u8 = 3;
/// A chunk as it is stored, with its compression's number.
const STORED_CHUNK: u8 = 4;
const CHUNK_IN_MCC: u8 = 5;
/// The first slots of a region's table, and then what follows its header.
const TABLE: u8 = 6;
const WRAPPINGS: u8 = 7;
const CROPPED: u8 = 128;

pub(crate) fn run(input: &[u8]) -> bool {
    let Some((&wrapping, bytes)) = input.split_first() else { return false };
    let loader = if wrapping >= CROPPED { loader().with_area([1, -3], [20, 9]) } else { loader() };
    let beside_stone = |chunk| loader.load_bytes("r.0.0.mca", &region(&[chunk, compress(RAW, &stone(1))]));
    let level = match wrapping % CROPPED % WRAPPINGS {
        FILE => loader.load_bytes("sample", bytes),
        GZIPPED_FILE => {
            let mut file = Vec::new();
            GzEncoder::new(bytes, Compression::none()).read_to_end(&mut file).unwrap();
            loader.load_bytes("sample", &file)
        }
        RAW_CHUNK => beside_stone(compress(RAW, bytes)),
        LZ4_CHUNK => beside_stone(compress(LZ4, bytes)),
        STORED_CHUNK => beside_stone(bytes.into()),
        CHUNK_IN_MCC => {
            let file = region(&[vec![128 + RAW]]);
            loader.load_files("save", [("region/r.0.0.mca", &file[..]), ("region/c.0.0.mcc", bytes)])
        }
        _ => {
            let (table, sectors) = bytes.split_at(bytes.len().min(16));
            loader.load_bytes("sample", &[table, &vec![0; 8192 - table.len()], sectors].concat())
        }
    };
    level.is_ok_and(|level| {
        write_back(&level);
        level.warnings().is_empty()
    })
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let wrapped = |wrapping: u8, bytes: &[u8]| [&[wrapping], bytes].concat();
    let small = stone(0);
    let mut seeds = vec![
        wrapped(LZ4_CHUNK, &small),
        wrapped(CHUNK_IN_MCC, &small),
        wrapped(TABLE, &[&[0, 0, 2, 1][..], &[0; 12], &region(&[compress(RAW, &small)])[8192..]].concat()),
        wrapped(GZIPPED_FILE, &schematics()[0]),
        wrapped(FILE, &schematic::gzip(&schematics()[0])),
        wrapped(FILE + CROPPED, &scene()),
    ];
    seeds.extend([GZIP, ZLIB, LZ4].map(|method| wrapped(STORED_CHUNK, &compress(method, &small))));
    seeds.extend(columns().iter().map(|column| wrapped(RAW_CHUNK, column)));
    seeds.extend(schematics().iter().chain([&scene()]).map(|file| wrapped(FILE, file)));
    seeds
}

fn columns() -> [Vec<u8>; 4] {
    let old = |section| {
        let place = [("xPos", int(0)), ("zPos", int(0))];
        let rest = [("Status", string("full")), ("Sections", list(vec![section]))];
        document([("Level", compound(place.into_iter().chain(rest)))])
    };
    let array = |start: &[u8], length: usize| byte_array(&[start, &vec![0; length - start.len()]].concat());
    let states = ["air", "oak_slab type=top waterlogged=true", "oak_door half=lower open=false facing=east"];
    let indices: Vec<_> = (0..4096).map(|cell| usize::from(cell < 3)).collect();
    let newest = list(vec![compound([("", string("air"))]), compound([("id", string("ladder"))])]);
    let newest = compound([("palette", newest), ("data", spanning(&indices, 4))]);
    let bare = compound([("palette", list(vec![string("air")]))]);
    let sections =
        [(0, newest), (1, bare)].map(|(y, states)| compound([("Y", byte(y)), ("block_states", states)]));
    [
        document([
            ("xPos", int(0)),
            ("zPos", int(0)),
            ("status", string("empty")),
            ("retrogen", compound([("target_status", string("spawn"))])),
            ("sections", list(sections.into())),
        ]),
        column([0, 0], "minecraft:full", vec![section(-1, &states, &[1, 2]), section(0, &["air"], &[])]),
        old(compound([
            ("Y", byte(0)),
            ("Palette", palette(&["air", "oak_fence"])),
            ("BlockStates", spanning(&indices, 4)),
        ])),
        old(compound([
            ("Y", byte(2)),
            ("Blocks", array(&[85, 85, 53, 64, 102, 139], 4096)),
            ("Data", array(&[0, 0x12], 2048)),
        ])),
    ]
}

fn schematics() -> Vec<Vec<u8>> {
    let states = ["air", "oak_stairs[facing=east,half=top,shape=outer_left]", "snow[layers=3]", "oak_fence"];
    let (names, size, cells) = (["air", "stone", "ladder", "water"], [2, 1, 3], [1, 2, 3, 3, 0, 1]);
    let mut files: Vec<_> =
        (1..=3).map(|version| schematic::sponge(version, size, &states, &cells)).collect();
    let numbers = [(85, 0), (85, 0), (53, 2), (53, 1), (64, 1), (107, 4), (139, 0), (64, 8)];
    files.extend([false, true].map(|by_world_edit| schematic::mcedit([2; 3], &numbers, by_world_edit)));
    files.push(schematic::litematic(vec![
        schematic::litematic_region([4, -9, 2], [-2, 1, 3], &names, &cells),
        schematic::litematic_region([3, -9, 2], [3, 2, -1], &names, &cells),
    ]));
    let blocks = [([0, 1, 2], 1), ([2, 0, 0], 3)];
    files.extend([false, true].map(|variants| schematic::structure([3; 3], &names, &blocks, variants)));
    files
}

fn scene() -> Vec<u8> {
    vox::file(&[
        vox::model([2; 3], &[[0, 1, 1, 3], [1, 0, 0, 4]]),
        vox::group(0, &[1, 2]),
        vox::transform(1, 2, 0, &[("_hidden", "0")], &[&[("_r", "17"), ("_t", "5 -6 7")]]),
        vox::shape(2, 0),
        vox::layer(0, &[("_hidden", "0")]),
        vox::chunk("RGBA", &[vec![7; 1024]]),
    ])
}
