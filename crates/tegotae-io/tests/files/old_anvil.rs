//! Regions from before Minecraft 1.18.

use tegotae_io::{Loader, load_bytes};

use crate::write::nbt::{Tag, byte, byte_array, compound, document, int, list, palette, spanning, string};
use crate::write::region::{self as modern, ZLIB, column, compress, region};
use crate::{sound, state_at};

fn old_region(status: Option<&str>, section: Tag) -> Vec<u8> {
    let light_only = compound([("Y", byte(-1))]);
    let fields = [("xPos", int(0)), ("zPos", int(0)), ("Sections", list(vec![light_only, section]))];
    let level = compound(fields.into_iter().chain(status.map(|status| ("Status", string(status)))));
    region(&[compress(ZLIB, &document([("Level", level)]))])
}

fn section(names: &[&str], indices: &[usize]) -> Tag {
    let bits = (4..).find(|bits| 1 << bits >= names.len()).unwrap();
    compound([("Y", byte(0)), ("Palette", palette(names)), ("BlockStates", spanning(indices, bits))])
}

#[test]
fn indices_that_span_longs_come_back_at_every_width() {
    let mut rng = fastrand::Rng::with_seed(6);
    for states in [1, 16, 17, 33, 65, 129, 257, 513, 1025, 4096] {
        let names: Vec<_> = (0..states).map(|n| format!("test:block_{n}")).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let indices: Vec<_> = (0..4096).map(|_| rng.usize(..states)).collect();
        let level = load_bytes("sample", &old_region(Some("full"), section(&names, &indices))).unwrap();
        for (n, &index) in (0..).zip(&indices) {
            assert_eq!(state_at(&level, [n % 16, n / 256, n / 16 % 16]), Some(names[index]), "{states}");
        }
    }
}

#[test]
fn only_finished_chunks_count() {
    for (status, blocks) in
        [("fullchunk", 4096), ("postprocessed", 4096), ("decorated", 0), ("liquid_carvers", 0)]
    {
        let level = load_bytes("sample", &old_region(Some(status), section(&["stone"], &[0; 4096]))).unwrap();
        assert_eq!(
            (level.world().block_count(), level.warnings().is_empty()),
            (blocks, blocks > 0),
            "{status}"
        );
    }
}

/// The fields of a chunk that the game has upgraded from before 1.13, apart from its sections.
fn upgraded(x: i32, status: &str) -> Vec<(&'static str, Tag)> {
    vec![("xPos", int(x)), ("zPos", int(0)), ("Status", string(status)), ("hasLegacyStructureData", byte(1))]
}

#[test]
fn chunks_upgraded_from_before_1_13_count_whatever_their_status() {
    for status in ["mobs_spawned", "decorated", "carved", "spawn", "minecraft:spawn", "empty"] {
        let old = [upgraded(0, status), vec![("Sections", list(vec![section(&["stone"], &[0; 4096])]))]];
        let new = [upgraded(0, status), vec![("sections", list(vec![modern::section(0, &["stone"], &[])]))]];
        for chunk in [document([("Level", compound(old.concat()))]), document(new.concat())] {
            assert_eq!(sound(&region(&[compress(ZLIB, &chunk)])).world().block_count(), 4096, "{status}");
        }
    }
}

#[test]
fn only_the_fences_of_upgraded_chunks_are_joined() {
    let post = "oak_fence east=false north=false south=false west=false";
    let posts = || vec![modern::section(0, &["air", post], &[1, 1])];
    let chunk = document([upgraded(0, "spawn"), vec![("sections", list(posts()))]].concat());
    let level = sound(&region(&[compress(ZLIB, &chunk), compress(ZLIB, &column([1, 0], "full", posts()))]));
    let has_arm = |x| state_at(&level, [x, 0, 0]).unwrap().contains("east=true");
    assert_eq!([0, 1, 16].map(has_arm), [true, false, false]);
}

#[test]
fn a_warning_says_when_unfinished_chunks_held_all_the_blocks() {
    let chunk =
        |x, status, state| compress(ZLIB, &column([x, 0], status, vec![modern::section(0, &[state], &[])]));
    let file = region(&[chunk(0, "full", "air"), chunk(1, "spawn", "stone"), chunk(2, "empty", "air")]);
    let warnings = |loader: Loader| -> Vec<_> {
        let level = loader.load_files("save", [("region/r.0.0.mca", &file[..])]).unwrap();
        level.warnings().iter().map(ToString::to_string).collect()
    };
    let expected = "save: left out every block: all are in chunks that the game has not finished generating";
    assert_eq!(warnings(Loader::new()), [expected]);
    assert_eq!(warnings(Loader::new().with_area([32, 0], [47, 15])), [""; 0]);
    let with_later_blocks = region(&[chunk(0, "spawn", "stone"), chunk(1, "full", "stone")]);
    assert_eq!(sound(&with_later_blocks).world().block_count(), 4096);
}

#[test]
fn numeric_ids_take_their_data_and_add_nibbles() {
    let array = |start: &[u8], length: usize| byte_array(&[start, &vec![0; length - start.len()]].concat());
    let load = |data_bytes| {
        let section = compound([
            ("Y", byte(2)),
            ("Blocks", array(&[1, 35, 200, 0], 4096)),
            ("Data", array(&[0xe1], data_bytes)),
            ("Add", array(&[0, 0x23], 2048)),
        ]);
        load_bytes("sample", &old_region(None, section)).unwrap()
    };
    let level = load(2048);
    let [granite, wool, modded, other] = [0, 1, 2, 3].map(|x| state_at(&level, [x, 32, 0]).unwrap());
    assert_eq!((granite, wool, level.world().block_count()), ("minecraft:granite", "minecraft:red_wool", 4));
    assert!(modded.contains("968") && other.contains("512"), "{modded}, {other}");
    assert!(load(2047).warnings()[0].to_string().ends_with("section 2: `Data` has 2047 bytes, not 2048"));
}
