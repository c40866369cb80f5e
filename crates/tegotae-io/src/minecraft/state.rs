//! From a palette entry to a block.

use std::collections::HashMap;

use tegotae::voxel::{Block, BlockKind};

use super::join::{SIDES, Sort};
use super::table::{self, Entry};
use super::{color, numeric};
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::level::Look;
use crate::limits::MAX_STATE_BYTES;
use crate::nbt::{Compound, Value, required};

/// Entries beyond this are spelt out each time, so that the cache stays small whatever the file holds.
const MAX_CACHED: usize = 1 << 14;

/// Remembers palette entries by their bytes: a region repeats a few hundred of them many thousand times.
#[derive(Default)]
pub(crate) struct States {
    by_bytes: HashMap<Box<[u8]>, Block>,
    /// By `id * 16 + data`.
    by_number: Vec<Option<Block>>,
}

impl States {
    /// The block for a compound of a name and properties, or, since 26.3, for the bare name of a default state.
    pub(crate) fn block(&mut self, entry: Value, builder: &mut Builder) -> Result<Block> {
        if let Some(name) = entry.str() {
            return builder.interned(name).map_or_else(|| Self::named(name, builder), Ok);
        }
        let entry = required(Some(entry), "palette", Value::compound)?;
        if let Some(&block) = self.by_bytes.get(entry.bytes()) {
            return Ok(block);
        }
        let block = intern(&State::from_nbt(entry)?, builder)?;
        if self.by_bytes.len() < MAX_CACHED && entry.bytes().len() <= MAX_STATE_BYTES {
            self.by_bytes.insert(entry.bytes().into(), block);
        }
        Ok(block)
    }

    /// The block for a numeric id and data value, as Minecraft saved them before 1.13. Cheap enough for every cell.
    #[inline]
    pub(crate) fn numeric(&mut self, id: u16, data: u8, builder: &mut Builder) -> Result<Block> {
        let place = usize::from(id) * 16 + usize::from(data & 15);
        if let Some(&Some(block)) = self.by_number.get(place) {
            return Ok(block);
        }
        let text = numeric::state(id, data & 15);
        let state = State::parse(&text)?;
        let block = intern(&state, builder)?;
        if Sort::of(&state).is_some_and(|sort| sort != Sort::Gate) {
            builder.mark_unjoined(block);
        }
        self.by_number.resize(self.by_number.len().max(place + 1), None);
        self.by_number[place] = Some(block);
        Ok(block)
    }

    /// The block for a state's text, such as `minecraft:oak_slab[type=top]`.
    pub(crate) fn named(text: &str, builder: &mut Builder) -> Result<Block> {
        intern(&State::parse(text)?, builder)
    }
}

fn intern(state: &State, builder: &mut Builder) -> Result<Block> {
    if state.is_air() {
        return Ok(Block::AIR);
    }
    let text = state.text()?;
    if let Some(block) = builder.interned(&text) {
        return Ok(block);
    }
    match state.entry() {
        Some(Entry { is_door: true, .. }) => {
            let is_open = state.is_open();
            let swung = state.clone().with("open", if is_open { "false" } else { "true" });
            let mut both = [state, &swung];
            both.rotate_left(usize::from(is_open));
            let looks = [both[0].look()?, both[1].look()?];
            let blocks = builder.add_door(both.map(State::kind), looks)?;
            blocks.into_iter().for_each(|block| builder.share(block));
            Ok(blocks[usize::from(is_open)])
        }
        Some(Entry { kind, .. }) => builder.intern(&text, || (kind, state.color())),
        None => {
            builder.note_unknown(state.id());
            builder.intern(&text, || (BlockKind::SOLID, state.color()))
        }
    }
}

/// A block state, taken apart.
#[derive(Clone)]
pub(crate) struct State<'a> {
    namespace: &'a str,
    pub(super) name: &'a str,
    /// Sorted by key.
    properties: Vec<(&'a str, &'a str)>,
}

impl<'a> State<'a> {
    fn new(id: &'a str, mut properties: Vec<(&'a str, &'a str)>) -> Self {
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

    fn from_nbt(entry: Compound<'a>) -> Result<Self> {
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

    /// Its namespace and name.
    pub(crate) fn id(&self) -> String {
        format!("{}:{}", self.namespace, self.name)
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
    pub(crate) fn entry(&self) -> Option<Entry> {
        table::entry(self)
    }

    pub(crate) fn is_door(&self) -> bool {
        self.entry().is_some_and(|entry| entry.is_door)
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
        self.entry().map_or(BlockKind::SOLID, |entry| entry.kind)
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
