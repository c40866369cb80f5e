//! Tiled and LDtk maps. An input is a map, and then the files `a`, `b` and `c` beside it, with `|` between them.

use tegotae::tiles::View;
use tegotae_arena::Scene;

use crate::level::{loader, write_back};

const TMX: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="a"/><tileset firstgid="9" source="b"/>
<group name="Walls" offsetx="16"><layer width="3" height="2"><data encoding="csv">1,2147483650,3,9,10,536870913</data></layer>
</group><layer name="Water" width="2" height="1"><data><tile gid="1"/><tile/></data></layer>
<objectgroup name="Things"><object template="c" x="5" y="6" rotation="30"/></objectgroup></map>"#;
const TSX: &str = r#"<tileset tilewidth="16" tileheight="16" tilecount="8"><tileoffset x="0" y="1"/>
<tile id="0"><image width="16" height="20"/><objectgroup><object x="2" y="8" width="9" height="7"><ellipse/></object></objectgroup></tile>
<tile id="1"><objectgroup><object y="16"><polygon points="0,0 16,-12 16,0"/></object></objectgroup></tile>
<tile id="2" type="spikes"><properties><property name="one_way" value="1"/></properties></tile></tileset>"#;
const JSON_TILESET: &str = r#"{"tilewidth":16,"tileheight":16,"tiles":[{"id":1,"type":"ladder"}],"tileproperties":{"0":{"lava":1}}}"#;
const TEMPLATE: &str = r#"<template><tileset firstgid="1" source="a"/><object name="bat" gid="2" width="8" height="4"/></template>"#;
const OBJECTS: &str = r#"<map width="4" height="4" tilewidth="8" tileheight="8"><objectgroup name="Collision">
<object x="1" y="20" width="27" height="9"/><object y="20"><polyline points="0,0 16,-8 16,0 0,0"/></object></objectgroup></map>"#;
/// Each of its layers holds the tiles 1 and 0.
const INFINITE: &str = r#"{"infinite":true,"width":2,"height":1,"tilewidth":8,"tileheight":8,
"tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8}],"layers":[
{"name":"wall","width":2,"height":1,"chunks":[{"x":-16,"y":32,"width":2,"height":1,"data":[1,0]}]},
{"name":"water","width":2,"height":1,"encoding":"base64","compression":"zlib",
"chunks":[{"x":0,"y":0,"width":2,"height":1,"data":"eJxjZIAAAAAQAAI="}]},
{"name":"ladder","width":2,"height":1,"encoding":"base64","compression":"zstd",
"chunks":[{"x":4,"y":0,"width":2,"height":1,"data":"KLUv/SAIQQAAAQAAAAAAAAA="}]}]}"#;

const PROJECT: &str = r##"{"jsonVersion":"1.5.3","worldLayout":"Free","defs":{"layers":[
{"identifier":"Collisions","__type":"IntGrid","gridSize":16,"intGridValues":[{"value":2,"identifier":"ladder","color":"#102030"}]},
{"identifier":"Water","__type":"IntGrid","gridSize":8}]},"levels":[LEVEL,
{"identifier":"B","worldX":32,"worldY":-16,"worldDepth":0,"pxWid":32,"pxHei":16,"externalRelPath":"a"}]}"##;
const WORLDS: &str = r#"{"jsonVersion":"1","defs":{"layers":[{"identifier":"Water","__type":"Tiles","gridSize":16}]},
"worlds":[{"identifier":"Day","worldLayout":"LinearVertical","levels":[LEVEL,LEVEL]},{"identifier":"Night","levels":[]}]}"#;
const LEVEL: &str = r#"{"identifier":"A","pxWid":32,"pxHei":16,"layerInstances":[
{"__identifier":"Collisions","__cWid":2,"__cHei":1,"__pxTotalOffsetX":16,"intGridCsv":[1,2]},
{"__identifier":"Water","__cWid":4,"__cHei":2,"intGrid":[{"coordId":5,"v":0}],"gridTiles":[{"px":[16,0]}],
"entityInstances":[{"__identifier":"Hero","px":[8,16],"__pivot":[0.5,1],"width":12,"height":14}]}]}"#;

pub(crate) fn run(input: &[u8]) -> bool {
    let files = ["map", "a", "b", "c"].into_iter().zip(input.split(|&byte| byte == b'|'));
    let accepted = [View::Side, View::Top].map(|view| {
        let Ok(level) = loader().with_view(view).load_among("map", files.clone()) else { return false };
        if let Some(map) = level.map() {
            assert!(level.to_tile_map().is_some());
            assert!(map.markers().iter().flat_map(|marker| marker.corners()).flatten().all(f32::is_finite));
            write_back(&level);
            // It reads a whole scene twice, which is slow, so only some inputs do it.
            if level.world().block_count() < 100 && input.len().is_multiple_of(8) {
                Scene::for_level(&level);
            }
        }
        true
    });
    accepted.contains(&true)
}

pub(crate) fn tiled_seeds() -> Vec<Vec<u8>> {
    vec![[TMX, TSX, JSON_TILESET, TEMPLATE].join("|").into(), OBJECTS.into(), INFINITE.into()]
}

pub(crate) fn ldtk_seeds() -> Vec<Vec<u8>> {
    [PROJECT, WORLDS].map(|project| [&project.replace("LEVEL", LEVEL), LEVEL].join("|").into()).into()
}
