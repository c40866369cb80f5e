//! Saves that are read one column at a time.

use std::collections::HashSet;
use std::path::Path;

use tegotae::voxel::{Block, World, cells_between};
use tegotae_io::{ErrorKind, Loader};

use crate::saves::on_disk;
use crate::write::nbt::{byte, byte_array, compound, document, int, list};
use crate::write::region::*;

/// How a block plays, and for a door how both its states do, without any id.
fn play_of(world: &World, block: Block) -> String {
    let kinds = world.kinds();
    let door = kinds.get(block).as_door();
    let states = door.unwrap_or([block; 2]).map(|block| {
        let kind = kinds.get(block);
        let nature =
            (kind.is_liquid(), kind.is_climbable(), kind.is_harmful(), kind.is_one_way(), kind.friction());
        let effects = (kind.speed_factor(), kind.bounce(), kind.carry(), kind.sticky_fall_speed());
        (kind.boxes().collect::<Vec<_>>(), nature, effects, kind.path_cost())
    });
    format!("{states:?} {:?}", door.map(|[closed, _]| closed == block))
}

/// Compares every cell of the columns with the same files loaded whole.
pub(crate) fn assert_plays_as_the_whole(path: &Path) {
    let (whole, columns) =
        (tegotae_io::load(path).unwrap().into_world(), Loader::new().open_columns(path).unwrap());
    let mut streamed = World::streamed(-2048..=2047).unwrap();
    streamed.extend_kinds(columns.kinds()).unwrap();
    for position in columns.positions() {
        columns
            .read(position)
            .unwrap()
            .into_iter()
            .for_each(|saved| streamed.load(position, &saved.column).unwrap());
    }
    assert!(streamed.block_count() > 0);
    let mut compared = HashSet::new();
    for low in whole.chunk_positions().chain(streamed.chunk_positions()).map(|it| it.map(|c| 16 * c)) {
        let mut last = None;
        for cell in cells_between(low, low.map(|c| c + 15)) {
            let pair = (whole.get(cell), streamed.get(cell));
            if last.replace(pair) != Some(pair) && compared.insert(pair) {
                assert_eq!(play_of(&whole, pair.0), play_of(&streamed, pair.1), "{cell:?}");
            }
        }
    }
}

fn varied(position: [i32; 2]) -> Vec<u8> {
    let states = [
        "air",
        "stone",
        "dirt",
        "torch",
        "cobweb",
        "oak_trapdoor open=true",
        "oak_door",
        "mod:maple_slab type=top",
    ];
    let sections = vec![section(2, &states, &[1, 2, 3, 4, 5, 6, 7]), section(-1, &["water"], &[])];
    compress(LZ4, &column(position, "full", sections))
}

#[test]
fn columns_play_as_the_whole_save_does() {
    let folder = on_disk(&[
        ("region/r.0.0.mca", region(&[varied([0, 0]), vec![128 + ZLIB]])),
        ("region/c.1.0.mcc", compress(ZLIB, &stone(1)).split_off(1)),
        ("region/r.-1.2.mca", region(&[varied([-32, 64])])),
        ("region/r.9.9.mca", vec![]),
        ("renamed", region(&[varied([-32, 64])])),
    ]);
    assert_plays_as_the_whole(folder.path());
    assert_plays_as_the_whole(&folder.path().join("renamed"));

    let columns = Loader::new().open_columns(&folder).unwrap();
    assert_eq!(columns.positions().collect::<Vec<_>>(), [[-32, 64], [0, 0], [1, 0]]);
    assert!(columns.contains([-32, 64]) && !columns.contains([2, 0]) && !columns.contains([i32::MIN; 2]));
    let column = columns.read([0, 0]).unwrap().unwrap();
    assert_eq!(column.column.chunks().iter().map(|it| it.0).collect::<Vec<_>>(), [-1, 2]);
    assert!(matches!(&column.warnings[..], [only] if only.to_string().contains("mod:maple_slab")));

    let part = Loader::new().with_area([16, 0], [16, 0]).open_columns(&folder).unwrap();
    assert_eq!(part.positions().collect::<Vec<_>>(), [[1, 0]]);
    assert!(part.read([0, 0]).unwrap().is_none());
}

#[test]
fn old_fences_join_across_columns() {
    let fences = |x| {
        let ids = [&[85; 16][..], &[0; 4080]].concat();
        let section =
            compound([("Y", byte(0)), ("Blocks", byte_array(&ids)), ("Data", byte_array(&[0; 2048]))]);
        let level = compound([("xPos", int(x)), ("zPos", int(0)), ("Sections", list(vec![section]))]);
        compress(ZLIB, &document([("Level", level)]))
    };
    assert_plays_as_the_whole(on_disk(&[("r.0.0.mca", region(&[fences(0), fences(1)]))]).path());
}

#[test]
fn a_bad_column_costs_only_itself() {
    let unfinished = column([1, 0], "carvers", vec![section(0, &["stone"], &[])]);
    let mut file =
        region(&[stone(0), unfinished, stone(7), vec![10], stone(4)].map(|it| compress(ZLIB, &it)));
    file.pop();
    let folder = on_disk(&[("r.0.0.mca", file)]);
    let columns = Loader::new().open_columns(&folder).unwrap();
    assert_eq!([0, 1, 5].map(|x| columns.read([x, 0]).unwrap().is_some()), [true, false, false]);
    for (x, cause) in [(2, "xPos 7"), (3, "cut short"), (4, "cut short")] {
        let error = columns.read([x, 0]).unwrap_err();
        let text = error.to_string();
        assert!(error.kind() == ErrorKind::Damaged && text.contains(&format!("chunk {x},0")), "{text}");
        assert!(text.contains(cause), "{text}");
    }
    let no_region = on_disk(&[("r.0.0.mca", vec![1; 100])]);
    assert_eq!(Loader::new().open_columns(&no_region).unwrap_err().kind(), ErrorKind::Damaged);
}

/// Snapshots and saved edits hold these ids, so a newer table of blocks must give new kinds the ids after them.
#[test]
fn the_ids_of_the_shared_kinds_stay_as_they_are() {
    let folder = on_disk(&[("r.0.0.mca", vec![])]);
    let columns = Loader::new().open_columns(&folder).unwrap();
    let states = [
        "torch",
        "dirt",
        "water",
        "oak_slab",
        "mod:maple_slab",
        "oak_trapdoor",
        "pale_moss_carpet",
        "heavy_core",
    ];
    assert_eq!(states.map(|state| columns.block(state).unwrap().id()), [0, 1, 2, 126, 126, 173, 359, 333]);
    assert_eq!((columns.block("mod:machine"), columns.block("[")), (None, None));
}
