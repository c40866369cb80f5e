//! Reads the JSON form of a Tiled file as the elements that its XML form would have.
//!
//! Nearly every key is an attribute of the same name. Before Tiled 1.2, tiles and properties were objects keyed by id
//! and by name, and not lists.

use serde_json::Value;

use super::element::{self, Element};
use crate::error::{Fault, Result};
use crate::map::from_json;

pub(super) fn parse(text: &str) -> Result<Element> {
    // Each object and list takes far more memory than its text, so they are counted first.
    element::check_elements(text.bytes().filter(|byte| b"{[".contains(byte)).count())?;
    let root: Value = from_json(text)?;
    let name = match root["type"].as_str() {
        _ if root.get("object").is_some() => "template",
        Some("map") => "map",
        _ if root.get("layers").is_some() => "map",
        _ => "tileset",
    };
    convert(name, &root, 0)
}

fn convert(name: &'static str, value: &Value, depth: usize) -> Result<Element> {
    element::check_depth(depth)?;
    let fields = value.as_object().ok_or_else(|| Fault::damaged(format!("a {name} is not a JSON object")))?;
    let mut element = Element::new(name);
    let child = |name, value| convert(name, value, depth + 1);
    for (key, field) in fields {
        let list = field.as_array().into_iter().flatten();
        let children: Vec<_> = match key.as_str() {
            "layers" => list.filter_map(|layer| Some(child(layer_name(layer)?, layer))).collect(),
            "tilesets" => list.map(|tileset| child("tileset", tileset)).collect(),
            "tiles" => list.map(|tile| child("tile", tile)).collect(),
            "objects" => list.map(|object| child("object", object)).collect(),
            "chunks" => list.map(|chunk| child("chunk", chunk)).collect(),
            "properties" => vec![Ok(properties(field))],
            "objectgroup" if field.is_object() => vec![child("objectgroup", field)],
            "tileoffset" if field.is_object() => vec![child("tileoffset", field)],
            "tileset" if field.is_object() => vec![child("tileset", field)],
            "object" => vec![child("object", field)],
            "polygon" | "polyline" | "ellipse" | "capsule" | "point" => {
                shape(key, field).map(Ok).into_iter().collect()
            }
            // Elsewhere the type says what sort of thing it is, and is no class.
            "type" if !matches!(name, "object" | "tile") => Vec::new(),
            "data" => {
                element.text = field.as_str().unwrap_or_default().into();
                element.gids = list.map(gid).collect::<Result<_>>()?;
                Vec::new()
            }
            _ => {
                scalar(field).inspect(|text| element.set(key.as_bytes(), text));
                Vec::new()
            }
        };
        element.children.extend(children.into_iter().collect::<Result<Vec<_>>>()?);
    }
    match name {
        "layer" => move_tiles_into_data(&mut element),
        "tile" => element.children.extend(image(value)),
        "tileset" => element.children.extend(old_tiles(value, depth)?),
        _ => {}
    }
    Ok(element)
}

fn layer_name(layer: &Value) -> Option<&'static str> {
    match layer["type"].as_str() {
        Some("imagelayer") => None,
        Some("objectgroup") => Some("objectgroup"),
        Some("group") => Some("group"),
        _ => Some("layer"),
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}

fn gid(value: &Value) -> Result<u32> {
    let number = value.as_u64().and_then(|number| u32::try_from(number).ok());
    number.map_or_else(|| element::gid(&value.to_string()), Ok)
}

fn move_tiles_into_data(layer: &mut Element) {
    let mut data = Element::new("data");
    data.text = std::mem::take(&mut layer.text);
    data.gids = std::mem::take(&mut layer.gids);
    data.children = layer.children.extract_if(.., |child| child.name == "chunk").collect();
    for key in ["encoding", "compression"] {
        layer.get(key).inspect(|value| data.set(key.as_bytes(), value));
    }
    layer.children.push(data);
}

fn shape(key: &str, field: &Value) -> Option<Element> {
    let mut shape = Element::known(key.as_bytes())?;
    let Some(points) = field.as_array() else { return (*field == true).then_some(shape) };
    let points: Vec<_> = points.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
    shape.set(b"points", &points.join(" "));
    Some(shape)
}

fn image(tile: &Value) -> Option<Element> {
    let mut image = Element::new("image");
    image.set(b"width", &scalar(&tile["imagewidth"])?);
    image.set(b"height", &scalar(&tile["imageheight"])?);
    Some(image)
}

/// The members of a property that is a class count as properties themselves.
fn properties(field: &Value) -> Element {
    let listed = field.as_array().into_iter().flatten();
    let listed = listed.filter_map(|property| Some((property["name"].as_str()?, &property["value"])));
    let mut properties = Element::new("properties");
    for (name, value) in listed.chain(members(field)) {
        for (name, value) in members(value).chain([(name, value)]) {
            let mut property = Element::new("property");
            property.set(b"name", name);
            property.set(b"value", &scalar(value).unwrap_or_default());
            properties.children.push(property);
        }
    }
    properties
}

fn members(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

fn old_tiles(tileset: &Value, depth: usize) -> Result<Vec<Element>> {
    let (shapes, custom) = (&tileset["tiles"], &tileset["tileproperties"]);
    let only_custom = members(custom).filter(|&(id, _)| shapes.get(id).is_none());
    let tile = |(id, _): (&str, &Value)| {
        let described = shapes.get(id).map(|tile| convert("tile", tile, depth + 1));
        let mut tile = described.unwrap_or_else(|| Ok(Element::new("tile")))?;
        tile.set(b"id", id);
        tile.children.push(properties(&custom[id]));
        Ok(tile)
    };
    members(shapes).chain(only_custom).map(tile).collect()
}
