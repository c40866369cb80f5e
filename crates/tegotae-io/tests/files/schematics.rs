use tegotae_io::{ErrorKind, Format, Loader, load_bytes};

use crate::write::nbt::{byte_array, compound, document, int, short, string};
use crate::write::schematic::*;
use crate::{assert_refused, sound, state_at};

/// The same 19 × 3 × 7 cells in each format that has a palette.
fn samples(names: &[&str], indices: &[usize]) -> Vec<(Format, Vec<u8>)> {
    let listed: Vec<_> = cells().zip(indices.iter().copied()).collect();
    let mut files: Vec<_> =
        (1..=3).map(|v| (Format::Sponge, sponge(v, [19, 3, 7], names, indices))).collect();
    files.push((
        Format::Litematic,
        litematic(vec![litematic_region([4, -9, 2], [-19, 3, -7], names, indices)]),
    ));
    files.extend(
        [false, true].map(|variants| (Format::Structure, structure([19, 3, 7], names, &listed, variants))),
    );
    files
}

fn cells() -> impl Iterator<Item = [i32; 3]> {
    (0..399).map(|n| [n % 19, n / 133, n / 19 % 7])
}

fn stone_samples() -> Vec<(Format, Vec<u8>)> {
    let mut files = samples(&["air", "stone", "dirt"], &[1; 399]);
    files.push((Format::McEdit, mcedit([19, 3, 7], &[(1, 0); 399], false)));
    files
}

#[test]
fn every_cell_comes_back_in_every_format_whatever_the_name() {
    let mut rng = fastrand::Rng::with_seed(4);
    for states in [1, 2, 4, 5, 17, 129, 300] {
        let names: Vec<_> = (0..states).map(|n| format!("test:block_{n}")).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let indices: Vec<_> = cells().map(|_| rng.usize(..states)).collect();
        for (format, file) in samples(&names, &indices) {
            for (name, file) in [("build.MCA", gzip(&file)), ("build.vox", file)] {
                let level = load_bytes(name, &file).unwrap();
                assert_eq!((level.format(), level.world().block_count()), (format, 399));
                for (cell, &index) in cells().zip(&indices) {
                    assert_eq!(state_at(&level, cell), Some(names[index]), "{format}, {states} states");
                }
            }
        }
    }
}

#[test]
fn a_side_may_be_longer_than_a_signed_short() {
    let level = sound(&sponge(2, [40_000, 1, 1], &["stone"], &[0; 40_000]));
    assert_eq!(level.world().bounds(), Some([[0; 3], [39_999, 0, 0]]));
}

#[test]
fn add_blocks_is_read_in_the_order_of_its_writer() {
    for by_world_edit in [false, true] {
        let level =
            load_bytes("sample", &mcedit([3, 1, 1], &[(257, 0), (1, 1), (513, 0)], by_world_edit)).unwrap();
        let [first, second, third] = [0, 1, 2].map(|x| state_at(&level, [x, 0, 0]).unwrap());
        assert!(first.contains("257") && second == "minecraft:granite" && third.contains("513"), "{first}");
    }
}

#[test]
fn where_regions_overlap_a_block_beats_air_and_then_the_later_wins() {
    let level = sound(&litematic(vec![
        litematic_region([-5, 7, 0], [3, 1, 1], &["air", "stone"], &[1, 1, 0]),
        litematic_region([-2, 7, 0], [-3, -1, -1], &["air", "dirt"], &[0, 1, 1]),
        litematic_region([-5, 7, 0], [1, 1, 1], &["air", "sand"], &[1]),
    ]));
    let found = [0, 1, 2, 3].map(|x| state_at(&level, [x, 0, 0]).unwrap());
    assert_eq!(found, ["minecraft:sand", "minecraft:stone", "minecraft:dirt", "minecraft:dirt"]);
}

#[test]
fn an_area_crops_every_format() {
    for (format, file) in stone_samples() {
        let world =
            Loader::new().with_area([17, 2], [3, 99]).load_bytes("sample", &file).unwrap().into_world();
        assert_eq!((world.bounds(), world.block_count()), (Some([[3, 0, 2], [17, 2, 6]]), 225), "{format}");
    }
}

#[test]
fn a_file_cut_anywhere_is_damaged() {
    for (_, file) in stone_samples() {
        for whole in [gzip(&file), file] {
            for length in (2..whole.len()).step_by(13).chain([whole.len() - 1]) {
                assert_refused(&whole[..length], ErrorKind::Damaged, "data");
            }
        }
    }
}

#[test]
fn bad_contents_are_named() {
    let region = |indices| litematic(vec![litematic_region([0; 3], [40, 1, 1], &["air"], indices)]);
    for (file, cause) in [
        (sponge(2, [2, 1, 1], &["stone"], &[0, 1]), "cell 1,0,0: the palette index 1"),
        (sponge(3, [2, 1, 1], &["stone"], &[0]), "cut short"),
        (sponge(2, [2, 1, 1], &["stone"], &[0; 3]), "goes on after its 2 cells"),
        (mcedit([2, 1, 1], &[(1, 0)], false), "`Blocks` has 1 bytes, not 2"),
        (region(&[0; 32]), "region \"c\": `BlockStates` has 1 longs, not 2"),
        (region(&[3; 40]), "palette index 3"),
        (structure([1; 3], &["stone"], &[([0, 1, 0], 0)], false), "cell 0,1,0: outside"),
        (structure([1; 3], &["stone"], &[([0; 3], 1)], false), "palette index 1"),
    ] {
        assert_refused(&file, ErrorKind::Damaged, cause);
    }
    assert_refused(&sponge(4, [1; 3], &["stone"], &[0]), ErrorKind::Unsupported, "version 4");
}

#[test]
fn sizes_beyond_the_limits_are_refused() {
    let region = |position, size| litematic_region(position, size, &["air"], &[0]);
    for (file, cause) in [
        (sponge(2, [u16::MAX; 3], &["stone"], &[]), "536870912 cells"),
        (mcedit([u16::MAX; 3], &[], true), "536870912 cells"),
        (litematic(vec![region([0; 3], [-30_000_000; 3])]), "536870912 cells"),
        (litematic(vec![region([0; 3], [i32::MIN; 3])]), "beyond the limit"),
        (litematic(vec![region([i32::MIN; 3], [1; 3]), region([i32::MAX; 3], [1; 3])]), "beyond the limit"),
    ] {
        assert_refused(&file, ErrorKind::TooLarge, cause);
    }
    let scattered = structure([99; 3], &["stone"], &[([0; 3], 0), ([50; 3], 0)], false);
    let refused = Loader::new().with_max_cells(8191).load_bytes("sample", &scattered).unwrap_err();
    assert_eq!(refused.kind(), ErrorKind::TooLarge);
}

#[test]
fn a_large_file_expands_up_to_the_limit_exactly() {
    let mut padded = sponge(2, [1; 3], &["stone"], &[0]);
    padded.resize(20 << 20, 0);
    let file = gzip(&padded);
    let within = |bytes| Loader::new().with_max_bytes(bytes).load_bytes("sample", &file);
    assert_eq!(within(20 << 20).unwrap().world().block_count(), 1);
    assert_eq!(within((20 << 20) - 1).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn files_that_are_near_to_worlds_say_what_they_are() {
    let level_dat = document([("Data", compound([("LevelName", string("Mine"))]))]);
    for (file, cause) in [
        (&b"\x0a\0\0\0\x04\0\0\0\x0a\0\0\0"[..], "Bedrock"),
        (b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0", "Bedrock"),
        (b"PK\x03\x04 db/CURRENT", "Bedrock"),
        (b"PK\x03\x04 region/r.0.0.mca", "unpack it first"),
        (&gzip(b"a tar archive"), "unpack it first"),
        (&gzip(&level_dat), "name its folder"),
    ] {
        assert_refused(file, ErrorKind::Unsupported, cause);
    }
}

#[test]
fn random_damage_never_panics() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (format, whole) in stone_samples() {
        let refused = (0..500).filter(|_| {
            let mut damaged = whole.clone();
            for _ in 0..3 {
                damaged[rng.usize(..whole.len().min(250))] = [0, 0x7f, 0xff, rng.u8(..)][rng.usize(..4)];
            }
            load_bytes("sample", &damaged).is_err()
        });
        assert!(refused.count() > 100, "the damage hardly reached the reader of {format}");
    }
}

#[test]
fn a_gzip_file_may_have_several_members_and_padding() {
    let whole = sponge(2, [9, 1, 1], &["stone"], &[0; 9]);
    let file = [gzip(&whole[..20]), gzip(&[]), gzip(&whole[20..]), vec![0; 7]].concat();
    assert_eq!(sound(&file).world().block_count(), 9);
}

#[test]
fn a_sponge_schematic_without_a_palette_is_not_called_damaged() {
    let sides = ["Width", "Height", "Length"].map(|side| (side, short(1)));
    let file = document(sides.into_iter().chain([("Version", int(1)), ("BlockData", byte_array(&[16]))]));
    assert_refused(&file, ErrorKind::Unsupported, "no `Palette`");
}

#[test]
fn names_from_before_1_13_give_a_warning() {
    let plain = structure([1; 3], &["grass"], &[([0; 3], 0)], false);
    for (field, version, warnings) in
        [("DataVersion", 1343, 1), ("MinecraftDataVersion", 1343, 1), ("DataVersion", 1519, 0)]
    {
        let file = [&plain[..plain.len() - 1], &compound([(field, int(version))]).payload].concat();
        let level = load_bytes("sample", &file).unwrap();
        assert_eq!(level.warnings().len(), warnings, "{field} {version}");
        assert!(level.warnings().iter().all(|warning| warning.to_string().contains("before Minecraft 1.13")));
    }
}
