//! Tile maps in every command.

use serde_json::{Value, json};

use crate::{Run, finish, tegotae};

/// A ledge with the player, a pit, and a shelf that is out of reach.
const CAVE: [&str; 8] =
    ["#########", "#.......#", "#.......#", "#.....###", "#.......#", "###.....#", "###.....#", "#########"];

/// Runs `tegotae` with `args` in a folder where the file `map` is a Tiled map of `rows`.
fn in_map(rows: &[&str], args: &str) -> (Run, tempfile::TempDir) {
    let layer = |name: &str, letter: char| {
        let data: Vec<_> = rows.concat().chars().map(|tile| u8::from(tile == letter)).collect();
        json!({"type": "tilelayer", "name": name, "width": rows[0].len(), "height": rows.len(), "data": data})
    };
    let player = json!({"name": "Player", "x": 24, "y": 40, "point": true});
    let map = json!({
        "width": rows[0].len(), "height": rows.len(), "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16}],
        "layers": [layer("Sky", '.'), layer("Walls", '#'), {"type": "objectgroup", "name": "Actors", "objects": [player]}],
    });
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map"), map.to_string()).unwrap();
    (finish(tegotae().current_dir(&folder).args(args.split(' '))), folder)
}

fn report(rows: &[&str], args: &str) -> Value {
    let (run, _) = in_map(rows, &format!("{args} --json"));
    run.json().pop().unwrap_or_else(|| panic!("{}", run.stderr))
}

#[test]
fn info_names_the_layers_that_it_takes() {
    let (run, _) = in_map(&CAVE, "info map --json --at 0,-1,0");
    let expected = json!({
        "format": "tiled", "blocks": 36, "min": [0, -8, 0], "max": [8, -1, 0], "at": ["Walls"], "warnings": [],
        "view": "side", "tile_size": [16.0, 16.0], "layers": ["Walls"], "all_layers": ["Sky", "Walls", "Actors"],
        "levels": [], "all_levels": [],
        "markers": [{"name": "Player", "class": "", "layer": "Actors", "cell": [1, -3, 0], "corners": [[24.0, 40.0], [24.0, 40.0]]}],
    });
    assert_eq!(run.json(), [expected]);
    assert!(run.stderr.contains("blocks come from Walls"));
    assert_eq!(report(&CAVE, "info map --layer Sky --layer Walls")["blocks"], 72);
    let (run, _) = in_map(&CAVE, "info map --layer Roof");
    assert!(run.status == Some(2) && run.stderr.contains(r#""Sky", "Walls""#));
}

#[test]
fn reach_starts_under_the_player_and_tells_the_roof_from_the_level() {
    let (run, folder) = in_map(&CAVE, "reach map --png out");
    let expected = "start        1,-5,0\n\
        reachable    7 of 18 standing cells\n\
        unreachable  2 cells in 1 place\n  2 cells at 6,-3,0, between 6,-3,0 and 7,-3,0\n\
        outside      9 cells on top of the map, also unreachable\n\
        no way back  5 cells in 1 pit\n  5 cells at 5,-7,0, between 3,-7,0 and 7,-7,0\n";
    assert_eq!(run.stdout, expected);

    // The shelf is red, and an arc leaves the ledge for the yellow pit.
    let picture = image::load_from_memory(&std::fs::read(folder.path().join("out")).unwrap());
    let picture = picture.unwrap().into_rgb8();
    let tile = |column: u32, row: u32| {
        let pixels =
            (0..40).flat_map(move |x| (0..40).map(move |y| [64 + 40 * column + x, 70 + 40 * row + y]));
        pixels.map(|[x, y]| picture.get_pixel(x, y).0).collect::<Vec<_>>()
    };
    assert!(tile(6, 3).contains(&[225, 70, 90]) && tile(3, 5).contains(&[255, 205, 40]));
    assert!(!tile(6, 5).contains(&[255, 205, 40]));

    let higher = report(&CAVE, "reach map --jump 2 --speed 8 --moves all,leap");
    assert_eq!([&higher["reachable"], &higher["trapped"]], [9, 0]);
}

#[test]
fn a_wide_walker_keeps_to_the_plane() {
    let (run, _) = in_map(&CAVE, "path map --random 20 --width 1.5 --jump 3 --moves all,leap --walk --json");
    assert_eq!(run.status, Some(0), "{}", run.stdout);
    assert!(run.json().iter().flat_map(|path| path["cells"].as_array().unwrap()).all(|cell| cell[2] == 0));
}

#[test]
fn seen_from_above_no_jump_clears_a_wall() {
    let rooms = ["..#..", "..#..", "..#.."];
    let query = "path map --view top --jump 9 --moves all,leap --walk --from 0,0,0 --to";
    assert_eq!(report(&rooms, &format!("{query} 4,0,0"))["status"], "unreachable");
    assert_eq!(report(&rooms, &format!("{query} 1,0,2 --png out"))["walked"], true);
    let reach = report(&rooms, "reach map --view top");
    assert_eq!([&reach["standing"], &reach["reachable"]], [12, 6]);
    assert_eq!(in_map(&rooms, "reach map --view top --moves fly").0.status, Some(2));
}

#[test]
fn a_map_becomes_a_text_level_with_its_markers() {
    let (_, folder) = in_map(&CAVE, "convert map out.txt");
    let level = tegotae_io::load(folder.path().join("out.txt")).unwrap();
    assert_eq!((level.world().block_count(), level.marker("Player")), (36, Some([1, -3, 0])));
}
