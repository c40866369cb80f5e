//! Folders of regions, on disk and in memory.

use std::sync::{Arc, Mutex};

use tegotae_io::{Error, ErrorKind, Level, Loader, load_bytes};

use crate::state_at;
use crate::write::region::*;

type Save = [(&'static str, Vec<u8>)];

fn filled(position: [i32; 2], state: &str) -> Vec<u8> {
    compress(ZLIB, &column(position, "full", vec![section(0, &[state], &[])]))
}

fn in_memory(loader: &Loader, save: &Save) -> Result<Level, Error> {
    loader.load_files("save", save.iter().map(|(path, bytes)| (*path, bytes.as_slice())))
}

pub(crate) fn on_disk(save: &Save) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in save {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

fn warnings(level: &Level) -> Vec<String> {
    level.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn each_dimension_is_found_by_each_of_its_names() {
    let of = |state| region(&[filled([0, 0], state)]);
    let save = [
        ("region/r.0.0.mca", of("dirt")),
        ("region/r.5.5.mca", vec![]),
        ("entities/r.0.0.mca", of("sand")),
        ("DIM-1/region/R.0.0.MCA", of("netherrack")),
        ("dimensions/minecraft/the_end/region/r.0.0.mca", of("end_stone")),
        ("dimensions/pack/sky/moon/region/r.0.0.mca", of("tuff")),
    ];
    let folder = on_disk(&save);
    for (name, block) in [
        ("overworld", "dirt"),
        ("nether", "netherrack"),
        ("minecraft:the_nether", "netherrack"),
        ("end", "end_stone"),
        ("pack:sky/moon", "tuff"),
    ] {
        let loader = Loader::new().with_dimension(name);
        for level in [in_memory(&loader, &save).unwrap(), loader.load(&folder).unwrap()] {
            assert_eq!(state_at(&level, [0; 3]), Some(&*format!("minecraft:{block}")));
            assert_eq!(level.warnings(), []);
        }
    }
    let missing = in_memory(&Loader::new().with_dimension("mars"), &save).unwrap_err().to_string();
    assert_eq!(
        missing,
        "save: the save has no dimension `mars`; it has end, nether, overworld, pack:sky/moon"
    );
    let bare = folder.path().join("DIM-1/region");
    assert_eq!(tegotae_io::load(&bare).unwrap().world().block_count(), 4096);
    assert_eq!(Loader::new().with_dimension("end").load(&bare).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn any_numbered_folder_is_a_dimension() {
    let of = |state| region(&[filled([0, 0], state)]);
    let save = [
        ("DIM7/region/r.0.0.mca", of("dirt")),
        ("DIM-28/region/r.0.0.mca", of("sand")),
        ("DIM1/region/r.0.0.mca", of("end_stone")),
        ("DIM2/data/villages.dat", vec![]),
        ("DIMMER/region/r.0.0.mca", of("tuff")),
    ];
    for (name, block) in [("DIM7", "dirt"), ("dim-28", "sand"), ("DIM1", "end_stone"), ("end", "end_stone")] {
        let level = in_memory(&Loader::new().with_dimension(name), &save).unwrap();
        assert_eq!(state_at(&level, [0; 3]), Some(&*format!("minecraft:{block}")));
    }
    let missing = in_memory(&Loader::new(), &save).unwrap_err().to_string();
    assert!(missing.ends_with("it has DIM-28, DIM7, end"), "{missing}");
}

#[test]
fn an_area_is_cut_to_the_cell_and_nothing_outside_it_is_opened() {
    let save = [
        ("r.0.0.mca", region(&[filled([0, 0], "dirt"), filled([1, 0], "dirt"), vec![9]])),
        ("r.-1.0.mca", region(&[vec![vec![9]; 31], vec![filled([-1, 0], "sand")]].concat())),
        ("r.1.0.mca", vec![1; 100]),
    ];
    let level = in_memory(&Loader::new().with_area([20, 3], [-2, 40]), &save).unwrap();
    assert_eq!(level.world().bounds(), Some([[-2, 0, 3], [20, 15, 15]]));
    assert_eq!((level.world().block_count(), level.warnings()), (23 * 16 * 13, &[][..]));

    let error = in_memory(&Loader::new(), &save).unwrap_err();
    assert_eq!((error.file(), error.kind()), ("save/r.1.0.mca", ErrorKind::Damaged));
}

#[test]
fn a_chunk_that_overflowed_is_read_from_its_own_file() {
    let save = [
        ("r.-1.2.mca", region(&[vec![128 + ZLIB], vec![128 + ZLIB]])),
        ("c.-32.64.mcc", filled([-32, 64], "dirt").split_off(1)),
    ];
    let folder = on_disk(&save);
    let alone = tegotae_io::load(folder.path().join("r.-1.2.mca"));
    for level in [in_memory(&Loader::new(), &save), tegotae_io::load(&folder), alone].map(Result::unwrap) {
        assert_eq!(level.world().bounds(), Some([[-512, 0, 1024], [-497, 15, 1039]]));
        let [warning] = &warnings(&level)[..] else { panic!("{:?}", level.warnings()) };
        assert!(
            warning
                .contains("r.-1.2.mca: left out chunk -31,64 (x -496 to -481, z 1024 to 1039): c.-31.64.mcc")
        );
    }
}

#[test]
fn a_renamed_region_learns_its_place_from_its_sound_chunks() {
    let first_warning = |name, chunks: &[_]| warnings(&load_bytes(name, &region(chunks)).unwrap()).remove(0);
    assert!(
        first_warning("r.0.0.mca", &[vec![9], filled([65, -32], "dirt")]).contains("chunk 64,-32 (x 1024")
    );
    assert!(first_warning("upload", &[vec![9]]).contains("chunk 0,0 from the region's corner"));
}

#[test]
fn a_copy_of_a_region_is_left_out() {
    let save = [("region/r.0.0 copy.mca", region(&[filled([0, 0], "dirt")]))];
    let level = in_memory(&Loader::new(), &save).unwrap();
    assert_eq!(warnings(&level), ["save/region/r.0.0 copy.mca: left out: it is not named r.X.Z.mca"]);
}

#[test]
fn saves_of_other_kinds_are_named() {
    for (path, cause) in
        [("db/CURRENT", "Bedrock"), ("region/r.0.0.mcr", "McRegion"), ("a.txt", "no Minecraft")]
    {
        let error = tegotae_io::load(on_disk(&[(path, vec![]), ("level.dat", vec![])])).unwrap_err();
        assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains(cause), "{error}");
    }
}

/// Two regions of 200 chunks, each of a block of its own. Some are damaged, and some expand to 2 MiB.
fn varied_save() -> [(&'static str, Vec<u8>); 2] {
    [("r.0.0.mca", 0), ("r.1.0.mca", 32)].map(|(name, x)| {
        let chunk = |n: i32| {
            let mut document =
                column([x + n % 32, n / 32], "full", vec![section(0, &[&format!("t:{x}_{n}")], &[])]);
            document.resize(if n % 90 == 7 { 2 << 20 } else { document.len() }, 0);
            if n % 50 == 9 { vec![9] } else { compress(ZLIB, &document) }
        };
        (name, region(&(0..200).map(chunk).collect::<Vec<_>>()))
    })
}

#[test]
fn progress_rises_from_nothing_to_all() {
    let (save, seen) = (varied_save(), Arc::new(Mutex::new(Vec::new())));
    let log = seen.clone();
    in_memory(&Loader::new().with_progress(move |p| log.lock().unwrap().push([p.done, p.total])), &save)
        .unwrap();
    let (seen, total) = (seen.lock().unwrap(), (save[0].1.len() + save[1].1.len()) as u64);
    assert!(seen.is_sorted() && seen.len() > 6);
    assert_eq!((seen[0], seen[seen.len() - 1]), ([0, total], [total; 2]));
}

#[test]
fn block_ids_follow_the_slots_at_any_thread_count() {
    let save = varied_save();
    let check = || {
        let level = in_memory(&Loader::new(), &save).unwrap();
        let sound = [0, 32].into_iter().flat_map(|x| (0..200).filter(|n| n % 50 != 9).map(move |n| (x, n)));
        let ids: Vec<_> =
            sound.map(|(x, n)| level.world().get([16 * (x + n % 32), 0, n / 32 * 16]).id()).collect();
        assert_eq!(ids, (ids[0]..).take(392).collect::<Vec<_>>());
        warnings(&level)
    };
    let first = check();
    assert_eq!(first.iter().filter(|warning| warning.contains("unknown compression")).count(), 8);
    #[cfg(feature = "rayon")]
    for threads in [1, 2, 7] {
        assert_eq!(
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(check),
            first
        );
    }
}

#[cfg(unix)]
#[test]
fn links_that_go_in_circles_are_refused() {
    let folder = on_disk(&[("dimensions/a/note", vec![]), ("region/r.0.0.mca", vec![])]);
    for link in 0..20 {
        std::os::unix::fs::symlink(".", folder.path().join(format!("dimensions/a/{link}"))).unwrap();
    }
    assert_eq!(tegotae_io::load(folder.path()).unwrap_err().kind(), ErrorKind::TooLarge);
}
