//! A Tiled file as a tree, whether it came as XML or as JSON. It holds only what bears on collision and markers.

use crate::error::{Fault, Result};
use crate::map::tidy;

/// The depth of elements in a file. The `tiled` crate recurses into each, with large stack frames.
const MAX_DEPTH: usize = 32;
/// The elements of a file, not counting the tiles of its layers.
const MAX_ELEMENTS: usize = 1 << 20;
/// No number of a sound file comes near this, and sums of such numbers stay finite.
const LARGEST_NUMBER: f64 = 1e12;

const ELEMENTS: &str = "map tileset template tile tileoffset image layer group objectgroup object data chunk \
    properties property ellipse capsule point polygon polyline";
const ATTRIBUTES: &str = "name type class value id gid firstgid source template x y width height rotation \
    tilewidth tileheight offsetx offsety orientation infinite encoding compression points objectalignment tilerendersize";

#[derive(Default)]
pub(super) struct Element {
    pub(super) name: &'static str,
    attributes: Vec<(&'static str, String)>,
    pub(super) children: Vec<Element>,
    /// The tiles of a `data` or a `chunk`: encoded as text, or listed one by one.
    pub(super) text: String,
    pub(super) gids: Vec<u32>,
}

impl Element {
    /// `None` for an element that is not read.
    pub(super) fn known(name: &[u8]) -> Option<Self> {
        ELEMENTS.split(' ').find(|known| known.as_bytes() == name).map(Self::new)
    }

    pub(super) fn new(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }

    /// Sets an attribute, if it is one that is read.
    pub(super) fn set(&mut self, key: &[u8], value: &str) {
        if let Some(key) = ATTRIBUTES.split(' ').find(|known| known.as_bytes() == key) {
            self.attributes.retain(|attribute| attribute.0 != key);
            self.attributes.push((key, value.into()));
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|attribute| attribute.0 == key).map(|attribute| attribute.1.as_str())
    }

    pub(super) fn holds_tiles(&self) -> bool {
        matches!(self.name, "data" | "chunk")
    }

    pub(super) fn children_named(&self, name: &'static str) -> impl Iterator<Item = &Element> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<f64>> {
        self.get(key).map(|text| number(text).ok_or_else(|| self.bad(key, "a number"))).transpose()
    }

    /// A whole number that the element must have.
    pub(super) fn whole<T: TryFrom<i64>>(&self, key: &str) -> Result<T> {
        let number =
            self.number(key)?.ok_or_else(|| Fault::damaged(format!("<{}> has no `{key}`", self.name)))?;
        let whole = T::try_from(number as i64).ok().filter(|_| number.fract() == 0.0);
        whole.ok_or_else(|| self.bad(key, "a whole number within its range"))
    }

    pub(super) fn bad(&self, key: &str, expected: &str) -> Fault {
        let value = tidy(self.get(key).unwrap_or_default());
        Fault::damaged(format!("the `{key}` of <{}> is \"{value}\", which is not {expected}", self.name))
    }
}

pub(super) fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= LARGEST_NUMBER)
}

/// Reads the number of a tile in a layer, with the bits that flip it.
pub(super) fn gid(text: &str) -> Result<u32> {
    text.trim().parse().map_err(|_| Fault::damaged(format!("\"{}\" is not the number of a tile", tidy(text))))
}

pub(super) fn check_depth(depth: usize) -> Result<()> {
    if depth > MAX_DEPTH {
        return Err(Fault::too_large(format!("nested deeper than the limit of {MAX_DEPTH} levels")));
    }
    Ok(())
}

pub(super) fn check_elements(count: usize) -> Result<()> {
    if count > MAX_ELEMENTS {
        return Err(Fault::too_large(format!("more than the limit of {MAX_ELEMENTS} elements")));
    }
    Ok(())
}
