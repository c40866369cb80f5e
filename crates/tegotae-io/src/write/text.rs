//! Writes the text level.

use std::collections::{BTreeMap, BTreeSet};

use tegotae::voxel::Block;

use super::Writer;
use crate::error::{Fault, Result};
use crate::limits::{Limits, checked_cell};
use crate::text::{self, AIR, NAME_RULE, VERSION, describe};

/// With no L, a row cannot spell `layer`.
const SPARE_LETTERS: &str = "abcdefghijkmnopqrstuwxyzABCFJKMOPQRTUVXYZ0123456789@%&$?:;(){}";

pub(super) fn write(writer: &Writer) -> Result<String> {
    let [min, max] = writer.bounds()?;
    for cell in [min, max].into_iter().chain(writer.markers.iter().map(|marker| marker.1)) {
        checked_cell(cell.map(i64::from))?;
    }
    text::check_markers(writer.markers.len())?;

    let mut out = format!("tegotae level {VERSION}\n");
    if min != [0; 3] {
        out += &format!("origin {} {} {}\n", min[0], min[1], min[2]);
    }
    let mut legend = Legend::new(writer);
    for block in writer.blocks_in([min, max]) {
        legend.define(block)?;
    }
    out += &legend.lines;
    for &(name, [x, y, z]) in &writer.markers {
        out += &format!("marker {} at {x} {y} {z}\n", quoted(name)?);
    }

    let mut layers = (min[1]..=max[1]).map(|y| (y - min[1], legend.rows(y, [min, max]))).peekable();
    while let Some((low, rows)) = layers.next() {
        let mut range = low.to_string();
        while let Some((high, _)) = layers.next_if(|(_, above)| *above == rows) {
            range = format!("{low}..{high}");
        }
        if !rows.is_empty() {
            out.extend(["\nlayer ", &range, "\n", &rows]);
        }
    }
    Limits::default().check_bytes(out.len() as u64)?;
    Ok(out)
}

struct Legend<'a> {
    writer: &'a Writer<'a>,
    lines: String,
    /// By block id. Air's letter stands for a block that has none yet.
    letters: Vec<char>,
    taken: BTreeSet<char>,
    /// The built-in letters, by the words for their kinds.
    familiar: BTreeMap<String, char>,
    spare: Box<dyn Iterator<Item = char>>,
}

impl<'a> Legend<'a> {
    fn new(writer: &'a Writer<'a>) -> Self {
        let mut familiar = BTreeMap::new();
        for (letter, kind) in text::built_in_kinds() {
            familiar.entry(describe(&kind)).or_insert(letter);
        }
        // Chinese and Korean characters are enough for every kind that a world can have.
        let wide = ('\u{4e00}'..='\u{9fa5}').chain('\u{ac00}'..='\u{d7a3}').chain('\u{20000}'..='\u{2a6d6}');
        Self {
            writer,
            lines: String::new(),
            letters: vec![AIR; writer.world.kinds().iter().count()],
            taken: BTreeSet::new(),
            familiar,
            spare: Box::new(SPARE_LETTERS.chars().chain(wide)),
        }
    }

    /// Gives a block's letter, and defines it the first time.
    fn define(&mut self, block: Block) -> Result<char> {
        let id = usize::from(block.id());
        if self.letters[id] == AIR {
            let words = match (self.as_state(block), self.writer.world.kinds().get(block).as_door()) {
                (Some(state), _) => state,
                (_, Some([closed, open])) if block == closed => {
                    format!("{} opens {}", self.in_full(closed)?, self.in_full(open)?)
                }
                (_, Some([closed, _])) => format!("open {}", self.define(closed)?),
                (None, None) => self.in_full(block)?,
            };
            self.letters[id] = self.choose_letter(block)?;
            self.lines += &format!("block {} = {words}\n", self.letters[id]);
        }
        Ok(self.letters[id])
    }

    /// The block as its Minecraft state, if that loses nothing.
    fn as_state(&self, block: Block) -> Option<String> {
        let state = self.writer.state(block).filter(|state| state.mistake().is_none() && !state.is_air())?;
        let name = state.text().ok().filter(|name| name == self.writer.names[&block])?;
        let color = self.writer.colors.get(&block).filter(|&&color| color != state.color());
        if !self.writer.plays_as(block, &state) || (state.opens_by_hand() && color.is_some()) {
            return None;
        }
        let short = name.strip_prefix("minecraft:").filter(|_| state.entry().is_some()).unwrap_or(&name);
        Some([short, if state.is_unjoined() { " alone" } else { "" }, &color_words(color)].concat())
    }

    fn in_full(&self, block: Block) -> Result<String> {
        let mut words =
            describe(self.writer.world.kinds().get(block)) + &color_words(self.writer.colors.get(&block));
        if let Some(name) = self.writer.names.get(&block) {
            words.extend([" name ", &quoted(name)?]);
        }
        Ok(words)
    }

    /// Prefers the built-in letter for such a block, then the first of its name.
    fn choose_letter(&mut self, block: Block) -> Result<char> {
        let familiar = self.familiar.get(&describe(self.writer.world.kinds().get(block)));
        let name = self.writer.names.get(&block).and_then(|name| name.rsplit(':').next());
        let initial = name.and_then(|name| name.chars().next()).filter(|&c| SPARE_LETTERS.contains(c));
        let mut choices = familiar.copied().into_iter().chain(initial).chain(&mut self.spare);
        choices.find(|&letter| self.taken.insert(letter)).ok_or_else(|| Fault::too_large("too many kinds"))
    }

    /// A layer, without the rows of air at its end.
    fn rows(&self, y: i32, [min, max]: [[i32; 3]; 2]) -> String {
        let (mut rows, mut kept) = (String::new(), 0);
        for z in min[2]..=max[2] {
            let start = rows.len();
            rows.extend(
                (min[0]..=max[0]).map(|x| self.letters[usize::from(self.writer.world.get([x, y, z]).id())]),
            );
            if rows[start..].contains(|letter| letter != AIR) {
                kept = rows.len() + 1;
            }
            rows.push('\n');
        }
        rows.truncate(kept);
        rows
    }
}

fn color_words(color: Option<&[u8; 3]>) -> String {
    color.map(|[r, g, b]| format!(" color #{r:02x}{g:02x}{b:02x}")).unwrap_or_default()
}

fn quoted(name: &str) -> Result<String> {
    if !text::is_name(name) {
        return Err(Fault::unsupported(format!("cannot write the name {name:?}: {NAME_RULE}")));
    }
    let is_word = name.chars().all(|c| c.is_alphanumeric() || "_-:".contains(c));
    Ok(if is_word { name.into() } else { format!("\"{}\"", name.replace('"', "\"\"")) })
}
