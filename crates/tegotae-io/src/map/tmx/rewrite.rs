//! Writes a file's elements as the plain XML that the `tiled` crate is given.
//!
//! Every number is checked on the way, every layer becomes CSV of the right length, and every property a string. A
//! tileset loses its image and its count of tiles, for each of which the crate would take memory.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::data;
use super::element::{self, Element};
use crate::error::{Fault, Result};
use crate::map::sheet::TileBudget;
use crate::map::tidy;

/// The crate looks through the tilesets for each tile.
const MAX_TILESETS: usize = 256;
/// The bits of a tile's number that are not for flipping it.
const ID_BITS: u32 = (1 << 28) - 1;
/// It turns a hexagon, and may be left over in any map.
const HEXAGON_BIT: u32 = 1 << 28;
/// The crate keeps an infinite layer in squares of this many tiles a side.
const SQUARE: i64 = 16;

pub(super) struct Rewriter<'a> {
    out: String,
    budget: &'a mut TileBudget,
    is_infinite: bool,
    /// No tile has a lower number.
    first_gid: u32,
}

impl<'a> Rewriter<'a> {
    pub(super) fn rewrite(root: &Element, budget: &'a mut TileBudget) -> Result<String> {
        let mut rewriter = Self { out: String::new(), budget, is_infinite: false, first_gid: u32::MAX };
        rewriter.element(root)?;
        Ok(rewriter.out)
    }

    fn element(&mut self, element: &Element) -> Result<()> {
        let _ = write!(self.out, "<{}", element.name);
        let children = self.attributes(element)?;
        if element.name == "tileset" && element.get("source").is_some() {
            // The crate would take an end tag here for that of the map.
            self.out += "/>";
            return Ok(());
        }
        self.out.push('>');
        self.tilesets(element)?;
        for child in element.children.iter().filter(|child| children.contains(&child.name)) {
            match child.name {
                "layer" | "objectgroup" if element.name != "tile" => {
                    let name = tidy(child.get("name").unwrap_or_default());
                    self.element(child).map_err(|fault| fault.within(format_args!("layer \"{name}\"")))?;
                }
                "data" => self.data(element, child)?,
                "image" if child.get("width").and(child.get("height")).is_none() => {}
                "polygon" | "polyline"
                    if child.get("points").is_none_or(|points| points.trim().is_empty()) => {}
                _ => self.element(child)?,
            }
        }
        self.out += "<properties>";
        self.properties(element);
        let _ = write!(self.out, "</properties></{}>", element.name);
        Ok(())
    }

    /// Writes the attributes that are read, and gives the names of the children that are.
    fn attributes(&mut self, element: &Element) -> Result<&'static [&'static str]> {
        const LAYERS: &[&str] = &["layer", "group", "objectgroup"];
        // Tiled 1.9 calls the type a class.
        let class =
            ["class", "type"].into_iter().find_map(|key| element.get(key).filter(|class| !class.is_empty()));
        class.inspect(|class| self.attribute("type", &tidy(class)));
        element.get("name").inspect(|name| self.attribute("name", &tidy(name)));
        match element.name {
            "map" => self.map(element).map(|()| LAYERS),
            "template" => Ok(&["object"]),
            "tileset" => self.tileset(element),
            "tileoffset" => self.wholes::<i32>(element, &["x", "y"]).map(|()| &[][..]),
            "tile" => {
                self.wholes::<u32>(element, &["id"])?;
                self.given_wholes::<i32>(element, &["width", "height"])?;
                Ok(&["image", "objectgroup"])
            }
            "image" => {
                self.attribute("source", "");
                self.wholes::<i32>(element, &["width", "height"]).map(|()| &[][..])
            }
            "layer" => {
                self.wholes::<u32>(element, &["width", "height"])?;
                self.numbers(element, &["offsetx", "offsety"]).map(|()| &["data"][..])
            }
            "group" => self.numbers(element, &["offsetx", "offsety"]).map(|()| LAYERS),
            "objectgroup" => self.numbers(element, &["offsetx", "offsety"]).map(|()| &["object"][..]),
            "object" => {
                self.path(element, "template");
                self.given_wholes::<u32>(element, &["gid"])?;
                self.numbers(element, &["x", "y", "width", "height", "rotation"])?;
                Ok(&["ellipse", "capsule", "point", "polygon", "polyline"])
            }
            "polygon" | "polyline" => self.points(element).map(|()| &[][..]),
            _ => Ok(&[]),
        }
    }

    fn map(&mut self, map: &Element) -> Result<()> {
        let orientation = tidy(map.get("orientation").unwrap_or("orthogonal"));
        if orientation != "orthogonal" {
            let cause = format!("the map is {orientation}, and only an orthogonal one can be read");
            return Err(Fault::unsupported(cause));
        }
        self.is_infinite = matches!(map.get("infinite"), Some("1" | "true"));
        let _ = write!(
            self.out,
            r#" version="1" orientation="orthogonal" infinite="{}""#,
            u8::from(self.is_infinite)
        );
        self.wholes::<u32>(map, &["width", "height", "tilewidth", "tileheight"])
    }

    /// The crate needs them before the layers, and in rising order.
    fn tilesets(&mut self, parent: &Element) -> Result<()> {
        let mut tilesets = Vec::new();
        for tileset in parent.children_named("tileset").filter(|_| matches!(parent.name, "map" | "template"))
        {
            tilesets.push((tileset.whole::<u32>("firstgid")?, tileset));
        }
        if tilesets.len() > MAX_TILESETS {
            return Err(Fault::too_large(format!("more than the limit of {MAX_TILESETS} tilesets")));
        }
        tilesets.sort_by_key(|tileset| tileset.0);
        for (first_gid, tileset) in tilesets {
            self.first_gid = self.first_gid.min(first_gid);
            self.element(tileset)?;
        }
        Ok(())
    }

    fn tileset(&mut self, tileset: &Element) -> Result<&'static [&'static str]> {
        self.given_wholes::<u32>(tileset, &["firstgid"])?;
        if tileset.get("source").is_some() {
            self.path(tileset, "source");
            return Ok(&[]);
        }
        self.out += r#" tilecount="0" columns="0""#;
        self.wholes::<u32>(tileset, &["tilewidth", "tileheight"])?;
        for (key, known) in [
            ("tilerendersize", "tile grid"),
            (
                "objectalignment",
                "unspecified topleft top topright left center right bottomleft bottom bottomright",
            ),
        ] {
            match tileset.get(key) {
                Some(value) if known.split(' ').any(|known| known == value) => self.attribute(key, value),
                Some(_) => return Err(tileset.bad(key, "one that Tiled writes")),
                None => {}
            }
        }
        Ok(&["tile", "tileoffset"])
    }

    /// The members of a property that is a class count as properties themselves.
    fn properties(&mut self, owner: &Element) {
        for property in owner.children_named("properties").flat_map(|list| list.children_named("property")) {
            self.out += "<property";
            for key in ["name", "value"] {
                self.attribute(key, &tidy(property.get(key).unwrap_or_default()));
            }
            self.out += "/>";
            self.properties(property);
        }
    }

    fn data(&mut self, layer: &Element, data: &Element) -> Result<()> {
        if !self.is_infinite {
            let count = u64::from(layer.whole::<u32>("width")?) * u64::from(layer.whole::<u32>("height")?);
            self.budget.spend(count)?;
            return self.tiles(r#"data encoding="csv""#, "data", &data::gids(data, data, count as usize)?);
        } else if !data.text.trim().is_empty() || !data.gids.is_empty() {
            return Err(Fault::damaged("the map is infinite, but these tiles are in no chunk"));
        }
        self.out += r#"<data encoding="csv">"#;
        for chunk in data.children_named("chunk") {
            let [x, y] = [chunk.whole::<i32>("x")?, chunk.whole("y")?].map(i64::from);
            let [width, height] = [chunk.whole::<u16>("width")?, chunk.whole("height")?].map(i64::from);
            if x.max(y) + width.max(height) > i32::MAX.into() {
                return Err(Fault::too_large(format!("the chunk at {x},{y} lies beyond the limit")));
            }
            let squares = |from: i64, length: i64| (from.rem_euclid(SQUARE) + length + SQUARE - 1) / SQUARE;
            self.budget.spend((squares(x, width) * squares(y, height) * SQUARE * SQUARE) as u64)?;
            let gids = data::gids(data, chunk, (width * height) as usize);
            let gids = gids.map_err(|fault| fault.within(format_args!("the chunk at {x},{y}")))?;
            self.tiles(
                &format!(r#"chunk x="{x}" y="{y}" width="{width}" height="{height}""#),
                "chunk",
                &gids,
            )?;
        }
        self.out += "</data>";
        Ok(())
    }

    fn tiles(&mut self, start_tag: &str, end_tag: &str, gids: &[u32]) -> Result<()> {
        if gids.is_empty() {
            return Ok(());
        }
        let _ = write!(self.out, "<{start_tag}>");
        for gid in gids {
            if (1..self.first_gid).contains(&(gid & ID_BITS)) {
                return Err(Fault::damaged(format!("tile {} belongs to no tileset", gid & ID_BITS)));
            }
            let _ = write!(self.out, "{},", gid & !HEXAGON_BIT);
        }
        self.out.pop();
        let _ = write!(self.out, "</{end_tag}>");
        Ok(())
    }

    fn points(&mut self, shape: &Element) -> Result<()> {
        let point = |text: &str| {
            let (x, y) = text.split_once(',')?;
            Some(format!("{},{}", element::number(x)? as f32, element::number(y)? as f32))
        };
        let points: Option<Vec<_>> =
            shape.get("points").unwrap_or_default().split_whitespace().map(point).collect();
        self.attribute("points", &points.ok_or_else(|| shape.bad("points", "a list of points"))?.join(" "));
        Ok(())
    }

    fn attribute(&mut self, key: &str, value: &str) {
        let _ = write!(self.out, " {key}=\"{}\"", escape(value));
    }

    fn path(&mut self, element: &Element, key: &str) {
        element.get(key).inspect(|path| self.attribute(key, &path.replace('\\', "/")));
    }

    fn numbers(&mut self, element: &Element, keys: &[&str]) -> Result<()> {
        for key in keys {
            element.number(key)?.inspect(|&number| self.attribute(key, &(number as f32).to_string()));
        }
        Ok(())
    }

    /// Whole numbers that the element must have, in the range of `T`.
    fn wholes<T: TryFrom<i64> + ToString>(&mut self, element: &Element, keys: &[&str]) -> Result<()> {
        keys.iter()
            .try_for_each(|key| element.whole::<T>(key).map(|whole| self.attribute(key, &whole.to_string())))
    }

    /// The same for those that it may lack.
    fn given_wholes<T: TryFrom<i64> + ToString>(&mut self, element: &Element, keys: &[&str]) -> Result<()> {
        let given: Vec<_> = keys.iter().copied().filter(|key| element.get(key).is_some()).collect();
        self.wholes::<T>(element, &given)
    }
}
