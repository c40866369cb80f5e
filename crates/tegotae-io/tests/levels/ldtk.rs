//! LDtk's projects.

use serde_json::{Value, json};
use tegotae::tiles::View;
use tegotae_io::{Error, ErrorKind, Format, Level, Loader};

use crate::{assert_refused, drawn, state_at};

/// A project with an IntGrid of 16 pixels, one of 8, and a layer of pictures.
fn project(layout: &str, levels: Value) -> Value {
    let value = |value: u32, name: &str| json!({"value": value, "identifier": name, "color": "#102030"});
    let values = [value(1, "dirt"), value(4, "One_way"), value(2, "ladder"), value(3, "water")];
    json!({
        "jsonVersion": "1.5.3", "worldLayout": layout, "levels": levels, "worlds": [],
        "defs": {"layers": [
            {"identifier": "Things", "__type": "Entities", "gridSize": 16},
            {"identifier": "Main", "__type": "IntGrid", "gridSize": 16, "intGridValues": values},
            {"identifier": "Fine", "__type": "IntGrid", "gridSize": 8, "intGridValues": []},
            {"identifier": "Walls", "__type": "Tiles", "gridSize": 16},
        ]},
    })
}

/// A level of one row of two cells.
fn level(name: &str, [x, y]: [i32; 2], values: [u32; 2]) -> Value {
    let hero = json!({"__identifier": "Hero", "px": [8, 16], "__pivot": [0.5, 1], "width": 12, "height": 14});
    json!({
        "identifier": name, "worldX": x, "worldY": y, "pxWid": 32, "pxHei": 16,
        "layerInstances": [
            {"__identifier": "Things", "__cWid": 2, "__cHei": 1, "entityInstances": [hero]},
            {"__identifier": "Main", "__cWid": 2, "__cHei": 1, "intGridCsv": values},
            {"__identifier": "Fine", "__cWid": 4, "__cHei": 2, "intGridCsv": [0, 0, 0, 0, 0, 0, 0, 1]},
            {"__identifier": "Walls", "__cWid": 2, "__cHei": 1, "gridTiles": [{"px": [16, 0]}, {"px": [16, 0]}]},
        ],
    })
}

fn two_levels(layout: &str, places: [[i32; 2]; 2]) -> Value {
    project(layout, json!([level("A", places[0], [1, 2]), level("B", places[1], [3, 4])]))
}

fn read(loader: Loader, project: &Value) -> Result<Level, Error> {
    loader.load_bytes("game", project.to_string().as_bytes())
}

#[test]
fn levels_lie_as_in_the_editor_and_a_chosen_one_at_the_origin() {
    let free = two_levels("Free", [[-16, 0], [0, 16]]);
    let whole = read(Loader::new(), &free).unwrap();
    assert_eq!((whole.format(), drawn(&whole, [-1, 0], [3, 2])), (Format::Ldtk, "#H. .~-".into()));
    assert_eq!(
        (state_at(&whole, [-1, -1, 0]), whole.color(whole.world().get([-1, -1, 0]))),
        ("dirt", Some([16, 32, 48]))
    );
    let corners: Vec<_> = whole.map().unwrap().markers().iter().map(|marker| marker.corners()).collect();
    assert_eq!(corners, [[[-14.0, 2.0], [-2.0, 16.0]], [[2.0, 18.0], [14.0, 32.0]]]);

    let one = read(Loader::new().with_level("B"), &free).unwrap();
    assert_eq!((drawn(&one, [0, 0], [2, 1]), one.marker("Hero")), ("~-".into(), Some([0, -1, 0])));
    assert_refused(
        read(Loader::new().with_level("C"), &free),
        ErrorKind::Unsupported,
        r#"its levels are: "A", "B""#,
    );
}

#[test]
fn a_linear_layout_puts_each_level_after_the_last() {
    let [across, down] = ["LinearHorizontal", "LinearVertical"]
        .map(|layout| read(Loader::new(), &two_levels(layout, [[-1; 2]; 2])).unwrap());
    assert_eq!([drawn(&across, [0, 0], [4, 1]), drawn(&down, [0, 0], [2, 2])], ["#H~-", "#H ~-"]);
    assert!(across.warnings().is_empty());
}

#[test]
fn levels_at_another_depth_are_left_out_with_a_warning() {
    let mut storeys = two_levels("Free", [[0; 2]; 2]);
    storeys["levels"][0]["worldDepth"] = json!(1);
    let level = read(Loader::new(), &storeys).unwrap();
    assert_eq!(drawn(&level, [0, 0], [2, 1]), "~-");
    assert!(level.warnings()[0].to_string().ends_with(r#"one by one: "A""#));
}

#[test]
fn each_level_has_its_own_floor_from_above() {
    let level =
        read(Loader::new().with_view(View::Top), &two_levels("GridVania", [[0, 0], [48, 0]])).unwrap();
    let floored: Vec<_> = (0..5).map(|x| !level.world().is_air([x, -1, 0])).collect();
    assert_eq!(floored, [true, true, false, true, true]);
}

#[test]
fn the_finest_chosen_layer_sets_the_size_of_a_tile() {
    let mut file = project("Free", json!([level("A", [0; 2], [2, 0])]));
    let both = || Loader::new().with_layer("Main").with_layer("Fine");
    let level = read(both(), &file).unwrap();
    assert_eq!(
        (drawn(&level, [0, 0], [4, 2]), level.map().unwrap().grid().tile_size()),
        ("HH.. HH.#".into(), [8.0; 2])
    );
    assert_eq!(drawn(&read(Loader::new().with_layer("Walls"), &file).unwrap(), [0, 0], [2, 1]), ".#");
    file["defs"]["layers"][2]["gridSize"] = json!(12);
    assert_refused(read(both(), &file), ErrorKind::Unsupported, "do not fit");
}

#[test]
fn a_world_or_one_of_its_levels_can_be_chosen() {
    let mut file = project("Free", json!([]));
    let world = |name: &str, values| json!({"identifier": name, "levels": [level("Start", [16, 0], values)]});
    file["worlds"] = json!([world("Day", [1, 1]), world("Night", [2, 2])]);
    let first = read(Loader::new(), &file).unwrap();
    assert!(drawn(&first, [0, 0], [3, 1]) == ".##" && first.warnings()[0].to_string().contains("Night"));
    for (name, expected) in [("Night", ".HH"), ("Night/Start", "HH.")] {
        assert_eq!(drawn(&read(Loader::new().with_level(name), &file).unwrap(), [0, 0], [3, 1]), expected);
    }
    assert_refused(
        read(Loader::new().with_level("Start"), &file),
        ErrorKind::Unsupported,
        r#""Day/Start", "Night/Start""#,
    );
}

#[test]
fn a_level_in_a_file_of_its_own_is_read_only_if_it_is_wanted() {
    let mut file = two_levels("Free", [[0, 0], [32, 0]]);
    let apart = file["levels"][1].to_string();
    file["levels"][1]["layerInstances"] = Value::Null;
    file["levels"][1]["externalRelPath"] = json!("game/B.ldtkl");
    let text = file.to_string();
    let files = [("art/game.ldtk", text.as_bytes()), ("art\\game\\B.ldtkl", apart.as_bytes())];
    assert_eq!(drawn(&Loader::new().load_among("art/game.ldtk", files).unwrap(), [0, 0], [4, 1]), "#H~-");
    let few_bytes = Loader::new().with_max_bytes(text.len() as u64 + 9);
    assert_refused(
        few_bytes.load_among("art/game.ldtk", files),
        ErrorKind::TooLarge,
        "the map and its files",
    );

    assert!(read(Loader::new().with_level("A"), &file).is_ok());
    assert_refused(
        read(Loader::new(), &file),
        ErrorKind::Io(std::io::ErrorKind::NotFound),
        r#"level "B": game/B.ldtkl"#,
    );
    assert_refused(tegotae_io::load_bytes("B", apart.as_bytes()), ErrorKind::Unsupported, "open the project");
}

#[test]
fn a_grid_from_before_version_0_8_is_read() {
    let mut file = project("Free", json!([level("A", [0; 2], [0; 2])]));
    file["levels"][0]["layerInstances"][1] =
        json!({"__identifier": "Main", "__cWid": 2, "__cHei": 1, "intGrid": [{"coordId": 1, "v": 1}]});
    assert_eq!(drawn(&read(Loader::new(), &file).unwrap(), [0, 0], [2, 1]), ".H");
}

#[test]
fn bad_projects_are_refused_with_the_cause() {
    use ErrorKind::{Damaged, TooLarge};
    let sound = two_levels("Free", [[0, 0], [32, 0]]);
    for (field, value, kind, cause) in [
        (
            "/levels/1/layerInstances/1/intGridCsv",
            json!([1]),
            Damaged,
            r#"level "B": layer "Main": it has 1 values for 2 by 1"#,
        ),
        ("/levels/1/pxWid", json!("wide"), Damaged, "line 1"),
        ("/levels/1/layerInstances", Value::Null, Damaged, "no `layerInstances`"),
        ("/defs/layers/1/gridSize", json!(0), Damaged, "width"),
        ("/levels/1/worldX", json!(i32::MAX), TooLarge, "beyond the limit"),
        ("/levels/1/pxHei", json!(200_000_000), TooLarge, "limit of 16777216 tiles"),
        ("/levels/1/worldX", json!(2_000_000), TooLarge, "along a side"),
    ] {
        let mut file = sound.clone();
        *file.pointer_mut(field).unwrap() = value;
        assert_refused(read(Loader::new().with_view(View::Top), &file), kind, cause);
    }
    assert_refused(
        tegotae_io::load_bytes("game", &sound.to_string().as_bytes()[..300]),
        Damaged,
        "cut short",
    );
}
