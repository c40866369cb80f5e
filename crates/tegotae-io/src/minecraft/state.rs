//! A block state: its text, and what the tables say of it.

use tegotae::voxel::BlockKind;

use super::join::{SIDES, Sort};
use super::table::{self, Variant};
use super::{color, guess};
use crate::error::{Fault, Result};
use crate::level::Look;
use crate::limits::MAX_STATE_BYTES;
use crate::nbt::{Compound, Value, required};

/// A block state, taken apart.
#[derive(Clone)]
pub(crate) struct State<'a> {
    namespace: &'a str,
    pub(super) name: &'a str,
    /// Sorted by key.
    properties: Vec<(&'a str, &'a str)>,
}

impl<'a> State<'a> {
    pub(super) fn new(id: &'a str, mut properties: Vec<(&'a str, &'a str)>) -> Self {
        let (namespace, name) = id.split_once(':').unwrap_or(("minecraft", id));
        properties.sort_unstable();
        Self { namespace, name, properties }
    }

    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        let malformed =
            || Fault::damaged(format!("{text:.80?} is not a block state, like oak_slab[type=top]"));
        let (id, listed) = match text.split_once('[') {
            Some((id, rest)) => (id, rest.strip_suffix(']').ok_or_else(malformed)?),
            None => (text, ""),
        };
        if id.is_empty() {
            return Err(malformed());
        }
        let listed = listed.split_terminator(',').take(MAX_STATE_BYTES);
        let properties =
            listed.map(|pair| pair.split_once('=').map(|(key, value)| (key.trim(), value.trim())));
        Ok(Self::new(id, properties.collect::<Option<_>>().ok_or_else(malformed)?))
    }

    /// Reads an entry of a palette: a compound, or the bare name of a default state.
    pub(crate) fn from_palette(entry: Value<'a>) -> Result<Self> {
        match entry.str() {
            Some(name) => Self::parse(name),
            None => Self::from_nbt(required(Some(entry), "palette", Value::compound)?),
        }
    }

    pub(super) fn from_nbt(entry: Compound<'a>) -> Result<Self> {
        // 26.3 renamed both fields. In a list of compounds, a bare name is the field with no name.
        let [old_id, old_listed, id, listed, bare] =
            entry.fields(["Name", "Properties", "id", "properties", ""]);
        let (id, listed) = (old_id.or(id).or(bare), old_listed.or(listed));
        let mut properties = Vec::new();
        if listed.is_some() {
            // Any more would make the text too long in any case.
            for (key, value) in
                required(listed, "Properties", Value::compound)?.entries().take(MAX_STATE_BYTES)
            {
                let property = str::from_utf8(key).ok().zip(value.str());
                properties.push(property.ok_or_else(|| Fault::damaged("a block's property is not text"))?);
            }
        }
        Ok(Self::new(required(id, "Name", Value::str)?, properties))
    }

    /// The warning for a block that Minecraft does not have.
    pub(crate) fn unknown_note(&self) -> String {
        let shape = guess::model(self).map_or("a full cube", |model| model.name);
        format!("{}:{} is not a known block, and is taken as {shape}", self.namespace, self.name)
    }

    /// One of Minecraft's own blocks with the same properties.
    pub(super) fn renamed(&self, name: &'a str) -> Self {
        Self { namespace: "minecraft", name, properties: self.properties.clone() }
    }

    /// Whether it has no properties but `open`, which [`swung`](Self::swung) adds to a default state.
    pub(super) fn is_bare(&self) -> bool {
        self.properties.iter().all(|property| property.0 == "open")
    }

    pub(super) fn is_vanilla(&self) -> bool {
        self.namespace == "minecraft"
    }

    pub(crate) fn is_air(&self) -> bool {
        self.is_vanilla() && matches!(self.name, "air" | "cave_air" | "void_air")
    }

    pub(crate) fn get(&self, key: &str) -> Option<&'a str> {
        self.properties.iter().find(|property| property.0 == key).map(|property| property.1)
    }

    pub(crate) fn with(mut self, key: &'a str, value: &'a str) -> Self {
        self.properties.retain(|property| property.0 != key);
        self.with_default(key, value)
    }

    pub(super) fn with_default(mut self, key: &'a str, value: &'a str) -> Self {
        if let Err(place) = self.properties.binary_search_by_key(&key, |property| property.0) {
            self.properties.insert(place, (key, value));
        }
        self
    }

    /// Gives `None` for a block that Minecraft does not have.
    pub(crate) fn entry(&self) -> Option<Variant> {
        table::entry(self)
    }

    /// Its [`entry`](Self::entry), or else that of the block that it is shaped like.
    pub(crate) fn variant(&self) -> Option<Variant> {
        self.entry().or_else(|| guess::model(self)?.entry())
    }

    /// Whether it is one of Minecraft's own doors and gates that open by hand.
    pub(crate) fn is_door(&self) -> bool {
        self.entry().is_some_and(Variant::is_door)
    }

    /// Whether it is such a door, a trapdoor that opens by hand, or shaped like either.
    pub(crate) fn opens_by_hand(&self) -> bool {
        self.variant().is_some_and(Variant::opens_by_hand)
    }

    /// It closed if it is open, and open otherwise.
    pub(super) fn swung(&self) -> Self {
        self.clone().with("open", if self.is_open() { "false" } else { "true" })
    }

    pub(crate) fn is_open(&self) -> bool {
        self.get("open") == Some("true")
    }

    /// Says so if a property that matters has a value that the block lacks.
    pub(crate) fn mistake(&self) -> Option<String> {
        let twice = self.properties.windows(2).find(|pair| pair[0].0 == pair[1].0);
        twice.map(|pair| format!("{:?} is given twice", pair[0].0)).or_else(|| table::mistake(self))
    }

    /// Whether each of its parts is a word, so that its text reads back the same.
    pub(crate) fn is_well_formed(&self) -> bool {
        let mut parts =
            self.properties.iter().flat_map(|&(key, value)| [key, value]).chain([self.namespace, self.name]);
        parts.all(|part| !part.is_empty() && !part.contains([':', '[', ']', '=', ','])) && self.text().is_ok()
    }

    /// The state as today's Minecraft spells it.
    pub(crate) fn modernized(mut self) -> Self {
        if self.is_vanilla() {
            self.name = table::current_name(self.name);
        }
        if Sort::of(&self) == Some(Sort::Wall) {
            for (_, value) in self.properties.iter_mut().filter(|(key, _)| SIDES.contains(key)) {
                *value = table::wall_side(value);
            }
        }
        self
    }

    pub(crate) fn kind(&self) -> BlockKind {
        self.variant().map_or(BlockKind::SOLID, Variant::kind)
    }

    pub(crate) fn color(&self) -> [u8; 3] {
        color::of(self.name)
    }

    pub(crate) fn look(&self) -> Result<Look> {
        Ok(Look { state: self.text()?.into(), color: self.color() })
    }

    /// `namespace:name[key=value,…]`
    pub(crate) fn text(&self) -> Result<String> {
        let mut text = format!("{}:{}", self.namespace, self.name);
        for (place, &(key, value)) in self.properties.iter().enumerate() {
            text.extend([if place == 0 { "[" } else { "," }, key, "=", value]);
        }
        if !self.properties.is_empty() {
            text.push(']');
        }
        if text.len() > MAX_STATE_BYTES {
            return Err(Fault::damaged(format!("a block state passes the limit of {MAX_STATE_BYTES} bytes")));
        }
        if text.contains(char::is_control) {
            return Err(Fault::damaged(format!("the block state {text:?} has control characters")));
        }
        Ok(text)
    }
}
