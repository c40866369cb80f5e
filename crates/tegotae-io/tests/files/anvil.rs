use tegotae_io::{ErrorKind, Format, Loader, load_bytes};

use crate::write::nbt::{Tag, byte, compound, document, int, list, longs, string};
use crate::write::region::*;
use crate::{assert_refused, sound, state_at};

#[test]
fn every_cell_comes_back_at_every_index_width_and_compression() {
    let mut rng = fastrand::Rng::with_seed(1);
    for states in [1, 2, 16, 17, 32, 33, 65, 129, 257, 513, 1025, 4096] {
        let names: Vec<_> = (0..states).map(|n| format!("test:block_{n}")).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let indices: Vec<_> = (0..4096).map(|_| rng.usize(..states)).collect();
        let chunk = column([-32, 64], "minecraft:full", vec![section(-4, &names, &indices)]);
        for method in [GZIP, ZLIB, RAW, LZ4] {
            let level = sound(&region(&[compress(method, &chunk)]));
            assert_eq!((level.format(), level.world().block_count()), (Format::Anvil, 4096));
            for (n, &index) in (0..).zip(&indices) {
                let cell = [-512 + n % 16, -64 + n / 256, 1024 + n / 16 % 16];
                assert_eq!(state_at(&level, cell), Some(names[index]), "{states} states, method {method}");
            }
        }
    }
}

#[test]
fn a_state_is_one_block_however_it_is_spelt() {
    let spellings = ["minecraft:oak_slab waterlogged=false type=top", "oak_slab type=top waterlogged=false"];
    let level = sound(&region_of(vec![section(0, &spellings, &[0, 1])]));
    assert_eq!(level.world().get([0, 0, 0]), level.world().get([1, 0, 0]));
    assert_eq!(state_at(&level, [0, 0, 0]), Some("minecraft:oak_slab[type=top,waterlogged=false]"));
}

#[test]
fn air_light_sections_and_unfinished_chunks_add_no_blocks() {
    let airs =
        section(0, &["minecraft:air", "minecraft:cave_air", "minecraft:void_air", "mod:air"], &[1, 2, 3]);
    let finished = column([0, 0], "full", vec![compound([("Y", byte(-5))]), airs]);
    let unfinished = column([1, 0], "minecraft:carvers", vec![section(0, &["minecraft:stone"], &[])]);
    let level = sound(&region(&[compress(ZLIB, &finished), compress(ZLIB, &unfinished)]));
    assert_eq!(level.world().bounds(), Some([[2, 0, 0]; 2]));
}

#[test]
fn colors_follow_the_name() {
    for (state, strongest) in [("water", 2), ("birch_leaves", 1), ("red_wool", 0), ("mod:maple_leaves", 1)] {
        let level = sound(&region_of(vec![section(0, &[state], &[])]));
        let color = level.color(level.world().get([0; 3])).unwrap();
        assert_eq!((0..3).max_by_key(|&channel| color[channel]), Some(strongest), "{state}");
        assert_eq!(level.color(level.world().get([0, 16, 0])), None);
    }
}

#[test]
fn an_empty_region_is_ordinary() {
    assert_eq!(sound(&region(&[])).world().bounds(), None);
    let level = load_bytes("r.0.0.MCA", &[]).unwrap();
    assert_eq!((level.format(), level.warnings().len()), (Format::Anvil, 0));
}

/// `file` holds two stone chunks and, in the second slot, one that cannot be read.
#[track_caller]
fn assert_only_second_chunk_is_lost(file: &[u8], cause: &str) {
    let level = load_bytes("r.0.0.mca", file).unwrap();
    assert_eq!(level.world().block_count(), 2 * 4096, "{cause}");
    let [warning] = level.warnings() else { panic!("{cause}: {:?}", level.warnings()) };
    let text = warning.to_string();
    assert!(
        text.starts_with("r.0.0.mca: left out chunk 1,0 (x 16 to 31, z 0 to 15): ") && text.contains(cause),
        "{text}"
    );
}

fn between_stones(chunk: Vec<u8>) -> Vec<u8> {
    region(&[compress(ZLIB, &stone(0)), chunk, compress(ZLIB, &stone(2))])
}

#[test]
fn a_badly_stored_chunk_costs_only_itself() {
    for method in [GZIP, ZLIB, RAW, LZ4] {
        let mut chunk = compress(method, &stone(1));
        chunk.truncate(chunk.len() / 2);
        assert_only_second_chunk_is_lost(&between_stones(chunk), "data");
    }
    // A byte of each checksum.
    for (method, from_end) in [(GZIP, Some(6)), (ZLIB, Some(1)), (LZ4, None)] {
        let mut chunk = compress(method, &stone(1));
        let place = from_end.map_or(18, |back| chunk.len() - back);
        chunk[place] ^= 1;
        assert_only_second_chunk_is_lost(&between_stones(chunk), "bad compressed data");
    }
    assert_only_second_chunk_is_lost(&between_stones(vec![]), "cut short");
    assert_only_second_chunk_is_lost(&between_stones(vec![9]), "unknown compression 9");
    assert_only_second_chunk_is_lost(&between_stones(vec![128 + ZLIB]), ".mcc");
    for (sector, cause) in [(1, "inside the header"), (200, "past the end")] {
        let mut file = between_stones(compress(ZLIB, &stone(1)));
        file[6] = sector;
        assert_only_second_chunk_is_lost(&file, cause);
    }
}

#[test]
fn a_chunk_with_bad_contents_is_left_out_whole() {
    let after_a_sound_section = |bad| column([1, 0], "full", vec![section(0, &["stone"], &[]), bad]);
    let two_states = list(vec![compound([("Name", string("dirt"))]); 2]);
    let short_data = compound([("palette", two_states), ("data", longs(&[0; 255]))]);
    let deep_lists = Tag { id: 9, payload: [9, 0, 0, 0, 1].repeat(100_000) };
    for (chunk, cause) in [
        (after_a_sound_section(section(1, &["stone", "dirt"], &[2])), "palette index"),
        (after_a_sound_section(section(1, &[], &[])), "a palette of 0"),
        (after_a_sound_section(section(0, &["dirt"], &[])), "two sections"),
        (after_a_sound_section(section(1, &["\x1b[2J"], &[])), "control characters"),
        (after_a_sound_section(section(1, &[&"a".repeat(1025)], &[])), "1024 bytes"),
        (after_a_sound_section(compound([("Y", byte(1)), ("block_states", short_data)])), "256 longs"),
        (stone(0), "already at"),
        (stone(i32::MAX), "beyond the limit"),
        (document([("Status", int(1))]), "`Status` has the wrong type"),
        (document([("Status", string("full"))]), "`xPos` is missing"),
        (document([("deep", deep_lists)]), "512 levels"),
        (document([("long", Tag { id: 12, payload: vec![0x7f; 4] })]), "cut short"),
        (document([("Level", compound([("Blocks", int(0))]))]), "McRegion"),
    ] {
        assert_only_second_chunk_is_lost(&between_stones(compress(ZLIB, &chunk)), cause);
    }
}

#[test]
fn a_region_with_no_terrain_that_can_be_read_says_why() {
    for (field, cause) in [("Level", "McRegion"), ("Entities", "entities")] {
        let file = region(&[compress(ZLIB, &document([(field, compound([("Blocks", int(0))]))]))]);
        assert_refused(&file, ErrorKind::Unsupported, cause);
    }
}

#[test]
fn a_chunk_that_expands_too_far_is_left_out() {
    let mut lz4 = compress(LZ4, &stone(1));
    lz4[14..18].copy_from_slice(&u32::MAX.to_le_bytes());
    for chunk in [lz4, compress(ZLIB, &vec![0; (64 << 20) + 1])] {
        assert_only_second_chunk_is_lost(&between_stones(chunk), "limit of 67108864 bytes");
    }
}

#[test]
fn limits_count_over_the_whole_region() {
    let padding = region(&vec![compress(ZLIB, &[0; 50_000]); 3]);
    let within_bytes = |bytes| Loader::new().with_max_bytes(bytes).load_bytes("sample", &padding);
    assert_eq!(within_bytes(150_000).unwrap().warnings().len(), 3);
    assert_eq!(within_bytes(149_999).unwrap_err().kind(), ErrorKind::TooLarge);

    let stones = between_stones(compress(ZLIB, &stone(1)));
    let within_cells = |cells| Loader::new().with_max_cells(cells).load_bytes("sample", &stones);
    assert_eq!(within_cells(3 * 4096).unwrap().world().block_count(), 3 * 4096);
    assert_eq!(within_cells(3 * 4096 - 1).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn more_states_than_a_world_holds_is_an_error() {
    let sections = (0..16).map(|y| {
        let names: Vec<_> = (0..4096).map(|n| format!("{y}:{n}")).collect();
        section(y, &names.iter().map(String::as_str).collect::<Vec<_>>(), &[])
    });
    assert_refused(&region_of(sections.collect()), ErrorKind::TooLarge, "65536");
}

#[test]
fn palettes_and_status_are_read_as_the_newest_releases_write_them() {
    let top_slab =
        compound([("id", string("oak_slab")), ("properties", compound([("type", string("top"))]))]);
    let mixed = list(vec![compound([("", string("minecraft:air"))]), top_slab]);
    let bare = list(vec![string("minecraft:air"), string("minecraft:stone")]);
    let sections = [mixed, bare.clone(), bare].into_iter().zip(0..).map(|(palette, y)| {
        let data = longs(&[&[1][..], &[0; 255]].concat());
        compound([("Y", byte(y)), ("block_states", compound([("palette", palette), ("data", data)]))])
    });
    let place = [("xPos", int(0)), ("zPos", int(0))];
    let rest = [("status", string("minecraft:full")), ("sections", list(sections.collect()))];
    let level = sound(&region(&[compress(ZLIB, &document(place.into_iter().chain(rest)))]));
    let found = [0, 16, 32].map(|y| state_at(&level, [0, y, 0]).unwrap());
    assert_eq!(found, ["minecraft:oak_slab[type=top]", "minecraft:stone", "minecraft:stone"]);
    assert_eq!(level.world().block_count(), 3);
}

#[test]
fn a_finished_chunk_that_waits_for_its_ground_below_zero_counts() {
    for (reached, blocks) in [("heightmaps", 4096), ("minecraft:spawn", 4096), ("features", 0)] {
        let chunk = document([
            ("xPos", int(0)),
            ("zPos", int(0)),
            ("Status", string("empty")),
            ("below_zero_retrogen", compound([("target_status", string(reached))])),
            ("sections", list(vec![section(0, &["stone"], &[])])),
        ]);
        let level = load_bytes("sample", &region(&[compress(ZLIB, &chunk)])).unwrap();
        assert_eq!(
            (level.world().block_count(), level.warnings().is_empty()),
            (blocks, blocks > 0),
            "{reached}"
        );
    }
}

#[test]
fn slots_that_all_point_at_one_chunk_are_refused_before_it_is_expanded() {
    let mut file = region(&[[&[ZLIB][..], &[0; 1000]].concat()]);
    for slot in 1..1024 {
        file.copy_within(..4, 4 * slot);
    }
    let error = tegotae_io::load_bytes("r.0.0.mca", &file).unwrap_err();
    assert!(error.kind() == ErrorKind::TooLarge && error.to_string().contains("overlap"), "{error}");
}
