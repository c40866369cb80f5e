//! What the letters of a level stand for.

use std::collections::HashMap;

use tegotae::voxel::{Block, BlockKind};

use super::description::Description;
use super::half_width;
use super::line::Line;
use crate::builder::Builder;
use crate::error::Result;
use crate::level::Look;
use crate::minecraft::{GREY, State, States};

pub(crate) const AIR: char = '.';

/// Part of the format: a letter here keeps its meaning for ever.
const BUILT_IN: [(char, &str); 22] = [
    ('#', "stone"),
    ('=', "oak_planks"),
    (',', "grass_block"),
    ('_', "smooth_stone_slab[type=bottom]"),
    ('-', "smooth_stone_slab[type=top]"),
    ('^', "stone_brick_stairs[facing=north]"),
    ('>', "stone_brick_stairs[facing=east]"),
    ('v', "stone_brick_stairs[facing=south]"),
    ('<', "stone_brick_stairs[facing=west]"),
    ('N', "slope north name slope_north"),
    ('E', "slope east name slope_east"),
    ('S', "slope south name slope_south"),
    ('W', "slope west name slope_west"),
    ('+', "oak_fence"),
    ('|', "glass_pane"),
    ('H', "passable climbable color #a88450 name ladder"),
    ('~', "water"),
    ('!', "lava"),
    ('*', "fire"),
    ('I', "ice"),
    ('D', "oak_door"),
    ('G', "oak_fence_gate"),
];

/// The built-in letters, with their kinds before any joining.
pub(crate) fn built_in_kinds() -> impl Iterator<Item = (char, BlockKind)> {
    let kind = |words| Description::parse(&mut Line::new(0, words)).map(|description| description.kind);
    BUILT_IN.into_iter().filter_map(move |(letter, words)| Some((letter, kind(words).ok()?)))
}

#[derive(Default)]
pub(super) struct Legend {
    /// A built-in letter enters when it is first used, so that a world has only the kinds that it needs.
    blocks: HashMap<char, Block>,
    markers: HashMap<char, String>,
}

impl Legend {
    /// A full-width letter stands for its ASCII form, unless it has a meaning of its own.
    fn meant(&self, letter: char) -> char {
        if letter.is_ascii() || self.blocks.contains_key(&letter) { letter } else { half_width(letter) }
    }

    /// The block of the letter that `line` has just given.
    pub(super) fn block(&mut self, letter: char, line: &Line, builder: &mut Builder) -> Result<Block> {
        let letter = self.meant(letter);
        if letter == AIR {
            return Ok(Block::AIR);
        }
        if let Some(&block) = self.blocks.get(&letter) {
            return Ok(block);
        }
        let Some((_, words)) = BUILT_IN.iter().find(|row| row.0 == letter) else {
            return Err(line.fault(format!(
                "{letter:?} stands for nothing; define it above the layers, as in `block {} = stone`",
                letter.escape_debug()
            )));
        };
        let description = Description::parse(&mut Line::new(0, words))?;
        let block = add(description, letter, builder).map_err(|fault| line.place(fault))?;
        self.blocks.insert(letter, block);
        Ok(block)
    }

    pub(super) fn marker(&self, letter: char) -> Option<&str> {
        self.markers.get(&self.meant(letter)).map(String::as_str)
    }

    /// Reads what follows `block`.
    pub(super) fn define_block(&mut self, line: &mut Line, builder: &mut Builder) -> Result<()> {
        let letter = self.new_letter(line)?;
        let block = if line.keyword("open") {
            let door = self.known_letter(line, builder)?;
            let open = open_state(door, builder).map_err(|fault| line.place(fault))?;
            let open = open.ok_or_else(|| line.fault("this is not a door"))?;
            if builder.is_unjoined(door) {
                builder.mark_unjoined(open);
            }
            open
        } else {
            let description = Description::parse(line)?;
            let added = if line.keyword("opens") {
                description.check_alterable(line)?;
                let open = Description::parse(line)?;
                open.check_alterable(line)?;
                add_door(description, open, letter, builder)
            } else {
                add(description, letter, builder)
            };
            added.map_err(|fault| line.place(fault))?
        };
        if !line.is_done() {
            return Err(line.expected(
                "liquid, climbable, harmful, hazard, one-way, speed, bounce, sticky, carry, friction, cost, color, name or opens",
            ));
        }
        self.blocks.insert(letter, block);
        Ok(())
    }

    /// Reads what follows `marker`.
    pub(super) fn define_marker(&mut self, line: &mut Line, builder: &mut Builder) -> Result<()> {
        let letter = self.new_letter(line)?;
        self.markers.insert(letter, line.name()?);
        let block = if line.keyword("in") { self.known_letter(line, builder)? } else { Block::AIR };
        self.blocks.insert(letter, block);
        Ok(())
    }

    fn known_letter(&mut self, line: &mut Line, builder: &mut Builder) -> Result<Block> {
        let letter = line.letter().ok_or_else(|| line.expected("a letter"))?;
        self.block(letter, line, builder)
    }

    /// Reads a letter and the `=` after it.
    fn new_letter(&self, line: &mut Line) -> Result<char> {
        let letter = line.letter().ok_or_else(|| line.expected("a letter"))?;
        if letter == AIR || letter == '/' || letter.is_control() {
            return Err(line.fault(format!("{letter:?} cannot be given a meaning")));
        }
        if self.blocks.contains_key(&letter) {
            return Err(line.fault(format!("{letter:?} is already in use")));
        }
        if line.symbol("=") { Ok(letter) } else { Err(line.expected("`=` after a single letter")) }
    }
}

/// The open state of a door, or of a trapdoor that becomes a door when the level is finished.
fn open_state(door: Block, builder: &mut Builder) -> Result<Option<Block>> {
    if let Some([_, open]) = builder.level().world().kinds().get(door).as_door() {
        return Ok(Some(open));
    }
    let text = builder.level().state(door).filter(|text| builder.interned(text) == Some(door));
    match text.map(State::parse).transpose()?.filter(State::opens_by_hand) {
        Some(state) => States::named(&state.with("open", "true").text()?, builder).map(Some),
        None => Ok(None),
    }
}

fn add(description: Description, letter: char, builder: &mut Builder) -> Result<Block> {
    let look = look(&description, Look { state: format!("text:{letter}").into(), color: GREY }, builder)?;
    let is_guessed = description.unknown_note.is_some();
    let block = match description.state {
        // A block of its own, since the same state may stand elsewhere and be left alone.
        Some(state) if description.joins => {
            let state = State::parse(&state)?;
            let block = if state.is_door() {
                let both = ["false", "true"].map(|open| state.clone().with("open", open));
                let looks = [both[0].look()?, both[1].look()?];
                builder.add_door(both.each_ref().map(State::kind), looks)?[usize::from(state.is_open())]
            } else {
                builder.add(description.kind, look)?
            };
            builder.mark_unjoined(block);
            block
        }
        Some(state) if !description.altered => States::named(&state, builder)?,
        _ => builder.add(description.kind, look)?,
    };
    if is_guessed {
        builder.mark_guessed(block);
    }
    Ok(block)
}

fn add_door(closed: Description, open: Description, letter: char, builder: &mut Builder) -> Result<Block> {
    let closed_look = look(&closed, Look { state: format!("text:{letter}").into(), color: GREY }, builder)?;
    let open_look = look(&open, closed_look.clone(), builder)?;
    let blocks = builder.add_door([closed.kind, open.kind], [closed_look, open_look])?;
    for (block, note) in blocks.into_iter().zip([closed.unknown_note, open.unknown_note]) {
        if note.is_some() {
            builder.mark_guessed(block);
        }
    }
    Ok(blocks[0])
}

fn look(description: &Description, fallback: Look, builder: &mut Builder) -> Result<Look> {
    let state = description.state.as_deref().map(State::parse).transpose()?;
    if let Some(note) = &description.unknown_note {
        builder.note_unknown(note.clone());
    }
    let base = state.map_or(Ok(fallback), |state| state.look())?;
    Ok(Look {
        state: description.name.as_deref().map_or(base.state, Box::from),
        color: description.color.unwrap_or(base.color),
    })
}
