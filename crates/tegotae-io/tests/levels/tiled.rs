//! Tiled's maps.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzEncoder, ZlibEncoder};
use serde_json::{Value, json};
use tegotae::tiles::View;
use tegotae::voxel::Direction;
use tegotae_io::{ErrorKind, Format, Level, Loader};

use crate::{assert_refused, drawn, kind_at, load};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;

/// A map of 3 by 2 tiles of 16 pixels. `tiles` describes some of its one tileset.
fn map(tiles: &str, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
        <map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" infinite="0">
         <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="9" columns="3">
          <image source="missing.png" width="48" height="48"/>{tiles}
         </tileset>{layers}
        </map>"#
    )
}

fn layer(name: &str, csv: &str) -> String {
    layer_of(name, &format!(r#"<data encoding="csv">{csv}</data>"#))
}

fn layer_of(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2">{data}</layer>"#)
}

fn shaped(id: u32, objects: &str) -> String {
    format!(r#"<tile id="{id}"><objectgroup>{objects}</objectgroup></tile>"#)
}

fn json_map(tileset: Value, layers: Value) -> String {
    json!({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [tileset], "layers": layers})
        .to_string()
}

fn json_layer(data: Value) -> Value {
    json!({"type": "tilelayer", "name": "a", "width": 3, "height": 2, "data": data})
}

fn plain_tileset() -> Value {
    json!({"firstgid": 1, "tilewidth": 16, "tileheight": 16})
}

fn packed(compression: &str, gids: &[u32]) -> String {
    let bytes: Vec<_> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut out = Vec::new();
    match compression {
        "gzip" => drop(GzEncoder::new(&bytes[..], Default::default()).read_to_end(&mut out)),
        "zlib" => drop(ZlibEncoder::new(&bytes[..], Default::default()).read_to_end(&mut out)),
        "zstd" => {
            out = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest)
        }
        _ => out = bytes,
    }
    STANDARD.encode(out)
}

fn base64_layer(compression: &str, gids: &[u32]) -> String {
    let text = packed(compression, gids);
    layer_of("a", &format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {text}\n</data>"))
}

fn layers_taken(level: &Level) -> Vec<&str> {
    level.map().unwrap().layers().collect()
}

fn among(map: &str, files: &[(&str, &str)]) -> Result<Level, tegotae_io::Error> {
    let files = files.iter().copied().chain([("maps/a.tmx", map)]);
    Loader::new().load_among("maps/a.tmx", files.map(|(path, text)| (path, text.as_bytes())))
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let gids = [0, 2 | FLIP_X, 0, 1, 0, 9];
    let listed: String =
        gids.map(|gid| if gid == 0 { "<tile/>".into() } else { format!("<tile gid='{gid}'/>") }).concat();
    let mut files = vec![
        map("", &layer("a", &gids.map(|gid| gid.to_string()).join(",\n"))),
        map("", &layer_of("a", &format!("<data>{listed}</data>"))),
        json_map(plain_tileset(), json!([json_layer(json!(gids))])),
    ];
    for compression in ["", "gzip", "zlib", "zstd"] {
        files.push(map("", &base64_layer(compression, &gids)));
        let mut layer = json_layer(json!(packed(compression, &gids)));
        (layer["encoding"], layer["compression"]) = (json!("base64"), json!(compression));
        files.push(json_map(plain_tileset(), json!([layer])));
    }
    for file in files {
        let wide: Vec<_> = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for level in [load(&file), load(format!("\u{feff}{}", file.replace('\n', "\r\n"))), load(wide)] {
            assert_eq!(
                (level.format(), drawn(&level, [0, 0], [3, 2])),
                (Format::Tiled, ".#. #.#".into()),
                "{file}"
            );
        }
    }
}

#[test]
fn a_map_from_above_has_high_walls_on_a_floor() {
    let file = map(r#"<tile id="1" type="water"/>"#, &layer("a", "0,1,0,2,0,0"));
    let level = Loader::new().with_view(View::Top).load_bytes("a", file.as_bytes()).unwrap();
    assert_eq!((level.world().block_count(), level.world().bounds()), (8, Some([[0, -1, 0], [2, 0, 1]])));
    assert!(kind_at(&level, [1, 0, 0]).boxes().eq([[[0.0; 3], [1.0, 2.0, 1.0]]]));
    let tiles = level.to_tile_map().unwrap();
    assert!(tiles.get([1, 0]).is_solid() && tiles.get([0, 1]).is_water() && !tiles.get([2, 1]).is_solid());
}

#[test]
fn an_infinite_map_has_chunks_on_every_side() {
    let chunks = r#"<data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
        <chunk x="0" y="0" width="1" height="2">0,1</chunk></data>"#;
    let xml = map("", &layer_of("a", chunks)).replace(r#"infinite="0""#, r#"infinite="1""#);
    let mut layer = json_layer(Value::Null);
    layer["chunks"] = json!([
        {"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 0]},
        {"x": 0, "y": 0, "width": 1, "height": 2, "data": [0, 1]},
    ]);
    let json = json_map(plain_tileset(), json!([layer])).replacen('{', r#"{"infinite":true,"#, 1);
    for level in [load(xml), load(json)] {
        assert_eq!(drawn(&level, [-2, -1], [3, 3]), "#.. ... ..#");
        assert!(level.map().unwrap().levels().eq([("", [[-2, -1], [0, 1]])]));
    }
}

#[test]
fn kinds_come_from_classes_properties_and_layers() {
    let tiles = r#"<tile id="0" class="Ladder"/> <tile id="1" type="lava"/>
        <tile id="2"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
        <tile id="3"><properties><property name="kind" value="spikes"/><property name="c" type="color" value=""/></properties></tile>
        <tile id="4"><properties><property name="collides" type="bool" value="false"/></properties></tile>
        <tile id="5"><properties><property name="ladder" type="bool" value="false"/></properties></tile>
        <tile id="6" type="wall"/>"#;
    assert_eq!(drawn(&load(map(tiles, &layer("a", "1,2,3,4,5,6"))), [0, 0], [3, 2]), "H*- !o#");
    assert_eq!(drawn(&load(map(tiles, &layer("Deep Water", "1,7,9,0,0,0"))), [0, 0], [3, 1]), "H#~");
}

#[test]
fn layers_that_overlap_add_up_unless_one_is_a_wall() {
    let layers =
        [layer("Ground", "1,0,0,0,0,0"), layer("one-way", "0,1,0,0,0,0"), layer("Ladders", "1,1,1,0,0,0")];
    assert_eq!(drawn(&load(map("", &layers.concat())), [0, 0], [3, 1]), "#TH");
}

#[test]
fn collision_shapes_flip_with_their_tiles() {
    let corner = shaped(0, r#"<object x="0" y="0" width="8" height="4"/>"#);
    let gids =
        [0, FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y].map(|flips| flips | 1);
    let level = load(map(&corner, &base64_layer("", &gids)));
    // Left, bottom, right and top, with Y up.
    let expected = [
        [0.0, 0.75, 0.5, 1.0],
        [0.5, 0.75, 1.0, 1.0],
        [0.0, 0.0, 0.5, 0.25],
        [0.0, 0.5, 0.25, 1.0],
        [0.75, 0.5, 1.0, 1.0],
        [0.5, 0.0, 1.0, 0.25],
    ];
    for (index, [left, bottom, right, top]) in (0..).zip(expected) {
        let boxes: Vec<_> = kind_at(&level, [index % 3, -1 - index / 3, 0]).boxes().collect();
        assert_eq!(boxes, [[[left, bottom, 0.0], [right, top, 1.0]]], "tile {index}");
    }
}

#[test]
fn a_slanted_shape_is_a_slope_or_upside_down_steps() {
    let tiles = [
        shaped(0, r#"<object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>"#),
        // It is drawn by hand, a little off the edges.
        shaped(1, r#"<object x="0.1" y="8"><polygon points="0,0 15.8,-7.9 15.8,7.8 0,8.1"/></object>"#),
    ];
    let level = load(map(&tiles.concat(), &base64_layer("", &[1, 1 | FLIP_X, 2, 1 | FLIP_Y, 0, 0])));
    assert_eq!(kind_at(&level, [0, -1, 0]).as_slope(), Some((Direction::Right, 0.0, 1.0)));
    assert_eq!(kind_at(&level, [1, -1, 0]).as_slope(), Some((Direction::Left, 0.0, 1.0)));
    let (uphill, low, high) = kind_at(&level, [2, -1, 0]).as_slope().unwrap();
    assert!(uphill == Direction::Right && (low - 0.5).abs() < 0.01 && high == 1.0);
    let steps: Vec<_> = kind_at(&level, [0, -2, 0]).boxes().collect();
    let area: f64 = steps.iter().map(|[low, high]| (high[0] - low[0]) * (high[1] - low[1])).sum();
    assert!(area == 0.5 && steps.iter().all(|step| step[1][1] == 1.0));
}

#[test]
fn a_hazard_harms_only_in_its_shape() {
    let spikes = shaped(0, r#"<object x="0" y="12" width="16" height="4"/>"#);
    let level = load(map(&spikes, &layer("Spikes", "1,0,0,0,0,0")));
    let kind = kind_at(&level, [0, -1, 0]);
    assert!(kind.harmful_boxes().eq([[[0.0; 3], [1.0, 0.25, 1.0]]]) && kind.boxes().next().is_none());
}

#[test]
fn the_layers_that_look_like_collision_are_taken() {
    let taken = |names: &[&str]| {
        let level = load(map("", &names.iter().map(|name| layer(name, "1,0,0,0,0,0")).collect::<String>()));
        layers_taken(&level).join(" ")
    };
    assert_eq!(taken(&["Background", "Platforms", "Coins", "Don't Touch", "Front"]), "Platforms Don't Touch");
    assert_eq!(taken(&["Walls", "Wall_shadows", "collision", "Water"]), "collision Water");
    assert_eq!(taken(&["Background", "Tile Layer 1", "Ladders"]), "Tile Layer 1 Ladders");
    assert_eq!(taken(&["Background"]), "Background");

    let file = map("", &[layer("Ground", "1,1,1,1,1,1"), layer("Walls", "1,0,0,0,0,0")].concat());
    let from_above = Loader::new().with_view(View::Top).load_bytes("a", file.as_bytes()).unwrap();
    assert_eq!(layers_taken(&from_above), ["Walls"]);
    let unclear = map("", &[layer("one", "1,0,0,0,0,0"), layer("two", "0,1,0,0,0,0")].concat());
    assert_refused(
        Loader::new().load_bytes("a", unclear.as_bytes()),
        ErrorKind::Unsupported,
        r#""one", "two""#,
    );
}

#[test]
fn where_a_tileset_marks_its_walls_the_rest_is_scenery_unless_its_layer_is_chosen() {
    let tiles = r#"<tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>"#;
    let file = map(tiles, &[layer("Below", "2,2,2,2,2,2"), layer("World", "1,2,1,0,0,0")].concat());
    assert_eq!(drawn(&load(&file), [0, 0], [3, 2]), "#.# ...");
    let chosen = Loader::new().with_layer("world").load_bytes("a", file.as_bytes()).unwrap();
    assert_eq!(drawn(&chosen, [0, 0], [3, 2]), "### ...");
}

#[test]
fn groups_move_their_layers_and_choose_them() {
    let inner = format!(r#"<group name="in" offsety="17">{}</group>"#, layer("b", "1,0,0,0,0,0"));
    let file =
        map("", &format!(r#"<group name="out" offsetx="16">{}{inner}</group>"#, layer("a", "1,0,0,0,0,0")));
    let with = |name| Loader::new().with_layer(name).load_bytes("a", file.as_bytes());
    for (name, expected) in [("out", ".#. .#."), ("a", ".#. ..."), ("out/in/b", "... .#.")] {
        assert_eq!(drawn(&with(name).unwrap(), [0, 0], [3, 2]), expected);
    }
    assert!(with("b").unwrap().warnings()[0].to_string().contains("off the grid"));
    assert_refused(with("c"), ErrorKind::Unsupported, r#"no layer "c"; its layers are: "out/a", "out/in/b""#);
}

#[test]
fn objects_are_markers_with_their_boxes() {
    let objects = r#"<objectgroup name="Things" offsetx="1">
        <object name="hero" type="Player" x="3" y="4" width="8" height="12"/>
        <object gid="1" x="15" y="32" width="16" height="16"/>
        <object class="Door" x="31" y="0" width="16" height="4" rotation="90"/>
        <object x="7" y="20"><polyline points="0,0 -4,2 6,-3"/></object>
    </objectgroup>"#;
    let level = load(map(r#"<tile id="0" type="Chest"/>"#, &(layer("a", "0,0,0,1,1,1") + objects)));
    let map = level.map().unwrap();
    let markers: Vec<_> = map.markers().iter().map(|marker| (marker.name(), marker.corners())).collect();
    let expected = [
        ("hero", [[4.0, 4.0], [12.0, 16.0]]),
        ("Chest", [[16.0, 16.0], [32.0, 32.0]]),
        ("Door", [[28.0, 0.0], [32.0, 16.0]]),
        ("Things", [[4.0, 17.0], [14.0, 22.0]]),
    ];
    assert_eq!(markers, expected);
    assert_eq!((map.marker("Player").unwrap().feet(), level.marker("hero")), ([8.0, 16.0], Some([0, -1, 0])));
}

#[test]
fn the_objects_of_a_collision_layer_become_blocks() {
    let objects = r#"<objectgroup name="Collision"><object x="0" y="16" width="32" height="16"/>
        <object x="0" y="16"><polygon points="0,0 32,-16 32,0"/></object>
        <object type="ladder" x="32" y="0" width="16" height="32"/></objectgroup>"#;
    let level = load(map("", &(layer("Ground", "1,1,1,1,1,1") + objects)));
    assert_eq!(drawn(&level, [0, 0], [3, 2]), "//H ##H");
    assert_eq!(kind_at(&level, [1, -1, 0]).as_slope(), Some((Direction::Right, 0.5, 1.0)));
}

const OUTER: &str = r#"<map width="3" height="2" tilewidth="16" tileheight="16">
    <tileset firstgid="5" source="..\sets\b.tsj"/> <tileset firstgid="1" source="../sets/a.tsx"/>
    <layer width="3" height="2"><data encoding="csv">1,5,6,0,0,0</data></layer>
    <objectgroup><object template="../sets/bat.tx" x="16" y="16"/></objectgroup></map>"#;
const FILES: [(&str, &str); 3] = [
    (
        "sets/a.tsx",
        r#"<tileset tilewidth="16" tileheight="16" tilecount="4000000000"><tile id="0" type="ladder"/></tileset>"#,
    ),
    // As Tiled wrote it before 1.2.
    ("sets/b.tsj", r#"{"tilewidth": 16, "tileheight": 16, "tileproperties": {"1": {"water": true}}}"#),
    (
        "sets/bat.tx",
        r#"<template><tileset firstgid="1" source="a.tsx"/><object name="bat" gid="2" width="8" height="4"/></template>"#,
    ),
];

#[test]
fn tilesets_and_templates_are_found_on_disk_and_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in FILES.into_iter().chain([("maps/a.tmx", OUTER)]) {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    for level in [tegotae_io::load(folder.path().join("maps/a.tmx")).unwrap(), among(OUTER, &FILES).unwrap()]
    {
        assert_eq!(drawn(&level, [0, 0], [3, 1]), "H#~");
        assert_eq!(level.map().unwrap().marker("bat").unwrap().corners(), [[16.0, 12.0], [24.0, 16.0]]);
    }
    std::fs::remove_file(folder.path().join("sets/b.tsj")).unwrap();
    let missing = ErrorKind::Io(std::io::ErrorKind::NotFound);
    assert_refused(tegotae_io::load(folder.path().join("maps/a.tmx")), missing, "../sets/b.tsj");
    assert_refused(among(OUTER, &FILES[..2]), missing, "../sets/bat.tx");
    assert_refused(tegotae_io::load_bytes("a", OUTER.as_bytes()), missing, "../sets/a.tsx");
}

#[test]
fn files_that_refer_to_each_other_without_end_are_refused() {
    let own = ("sets/bat.tx", r#"<template><object template="../sets/./bat.tx"/></template>"#);
    assert_refused(among(OUTER, &[FILES[0], FILES[1], own]), ErrorKind::Damaged, "refers to itself");
    let tileset = format!(
        r#"<tileset tilewidth="1" tileheight="1">{}</tileset>"#,
        shaped(0, r#"<object template="bat.tx"/>"#)
    );
    assert_refused(
        among(OUTER, &[("sets/a.tsx", &tileset), FILES[1], FILES[2]]),
        ErrorKind::Damaged,
        "refers to itself",
    );

    let link = |index: u32| {
        (format!("sets/{index}.tx"), format!("<template><object template='{}.tx'/></template>", index + 1))
    };
    let chain: Vec<_> = (0..20).map(link).collect();
    let files: Vec<_> = chain.iter().map(|(path, text)| (&**path, &**text)).chain(FILES).collect();
    assert_refused(among(&OUTER.replace("bat.tx", "0.tx"), &files), ErrorKind::TooLarge, "8 deep");
}

#[test]
fn bad_maps_are_refused_with_the_cause() {
    use ErrorKind::{Damaged, TooLarge, Unsupported};
    let sound = map("", &layer("a", "1,0,0,0,0,0"));
    let nested = |depth| {
        map(
            "",
            &format!("{}{}{}", "<group>".repeat(depth), layer("a", "1,0,0,0,0,0"), "</group>".repeat(depth)),
        )
    };
    assert_eq!(load(nested(30)).world().block_count(), 1);
    let far = layer_of(
        "a",
        r#"<data encoding="csv"><chunk x="2147483647" y="0" width="1" height="1">1</chunk></data>"#,
    );
    for (file, kind, cause) in [
        (sound.replace("orthogonal", "isometric"), Unsupported, "the map is isometric"),
        (sound.replace("orthogonal", "hexagonal"), Unsupported, "the map is hexagonal"),
        (sound[..sound.len() - 20].into(), Damaged, "cut short"),
        (sound.replace("</data>", "</date>"), Damaged, "line 5: bad XML"),
        (sound.replace("1,0,0,", "1,0,"), Damaged, "layer \"a\": it has 5 tiles"),
        (sound.replace("1,0,0,", "1,x,0,"), Damaged, "\"x\" is not the number of a tile"),
        (sound.replace("firstgid=\"1\"", "firstgid=\"7\""), Damaged, "tile 1 belongs to no tileset"),
        (sound.replace("tilewidth=\"16\"", "tilewidth=\"0\""), Damaged, "width"),
        (
            sound.replace("tilewidth=\"16\"", "tilewidth=\"wide\""),
            Damaged,
            "`tilewidth` of <map> is \"wide\"",
        ),
        (sound.replace("height=\"2\"", "height=\"4000000000\""), TooLarge, "limit of 16777216 tiles"),
        (map("", &base64_layer("zlib", &vec![0; 1 << 20])), Damaged, "more tiles than the 6"),
        (map("", &base64_layer("zstd", &[1; 7])), Damaged, "more tiles than the 6"),
        (map("", &base64_layer("brotli", &[1; 6])), Unsupported, "brotli"),
        (map("", &far).replace("infinite=\"0\"", "infinite=\"1\""), TooLarge, "beyond the limit"),
        (
            map("", r#"<objectgroup name="collision"><object width="1e9" height="1e9"/></objectgroup>"#),
            TooLarge,
            "limit",
        ),
        (nested(100_000), TooLarge, "nested deeper"),
        (json_map(plain_tileset(), json!([json_layer(json!([1, -1]))])), Damaged, "\"-1\" is not"),
        (
            format!(r#"{{"tilewidth": 1, "layers": {}1{}}}"#, "[".repeat(9999), "]".repeat(9999)),
            Damaged,
            "recursion",
        ),
        (FILES[0].1.into(), Unsupported, "a Tiled tileset, and not a map"),
        (FILES[1].1.into(), Unsupported, "a Tiled tileset, and not a map"),
        (r#"{"name": "package"}"#.into(), Unsupported, "not a known world format"),
    ] {
        assert_refused(tegotae_io::load_bytes("a", file.as_bytes()), kind, cause);
    }
    assert_refused(Loader::new().with_level("x").load_bytes("a", sound.as_bytes()), Unsupported, "no levels");
    assert_refused(
        Loader::new().with_layer("x").load_bytes("a", crate::YARD.as_bytes()),
        Unsupported,
        "only a Tiled",
    );
}
