//! What the frames of a replay hold: in format 2, tagged sections of these rows.
//!
//! No row changes once it is released. What a later release adds gets a section of its own, which is left out of a
//! replay that doesn't use it.

use serde::{Deserialize, Serialize};
use tegotae::stored::{Reader, Section, StoredError, Writer};
use tegotae::time::ActorId;

use super::ReplayError;
use super::blocks::{Blocks, Effects, Kind, MOST_CHUNKS, MOST_KINDS, Runs};

const SCENE: Section<String> = Section::new(1, "its scene can't be read");
/// The seed, the actors and the bullets.
const OPTIONS: Section<(u64, u32, u32)> = Section::new(2, "its options can't be read");
const BLOCK_KINDS: Section<Kind> = Section::new(3, "its kinds of block can't be read");
const CHUNKS: Section<([i32; 3], Runs)> = Section::new(4, "its world can't be read");
const COLORS: Section<[u8; 3]> = Section::new(5, "its colours can't be read");
const FIRST_HASH: Section<[u8; 8]> = Section::new(6, "its first hash can't be read");
const BLOCK_EFFECTS: Section<(u16, Effects)> = Section::new(7, "the effects of its blocks can't be read");
const PAIRED_DOORS: Section<[u16; 2]> = Section::new(8, "its doors can't be read");
const STICKY_BLOCKS: Section<(u16, f64)> = Section::new(9, "its sticky blocks can't be read");

const TICKS_BEFORE: Section<u64> = Section::new(100, "its count of ticks can't be read");
const TICKS: Section<(Input, [u8; 8])> = Section::new(101, "its inputs can't be read");

/// The first frame.
pub(super) struct Opening {
    pub scene: String,
    pub options: (u64, u32, u32),
    pub blocks: Blocks,
    pub colors: Vec<[u8; 3]>,
    pub hash: [u8; 8],
}

/// Each later frame. One with no ticks ends the file.
#[derive(Debug, Default)]
pub(super) struct Stretch {
    /// How many ticks came before, so that a lost frame shows.
    pub after: u64,
    /// An input, and the fight's hash after it.
    pub ticks: Vec<(Input, [u8; 8])>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Input {
    pub stick: [i8; 2],
    pub facing: i16,
    pub buttons: u16,
    pub command: Option<Command>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Command {
    Tune(Feel),
    Send(Handle, [i32; 3]),
    TuneWithForce(Feel, Force),
}

/// Whether there is hit stop, and in hundredths its length, its scale and the shake.
pub(crate) type Feel = (bool, [u16; 3]);
/// In hundredths, the flash and the factor on knock-back.
pub(crate) type Force = [u16; 2];
/// An index and a generation.
pub(crate) type Handle = [u32; 2];

pub(crate) fn handle(actor: ActorId) -> Handle {
    [actor.to_bits() as u32, (actor.to_bits() >> 32) as u32]
}

pub(crate) fn actor([index, generation]: Handle) -> ActorId {
    ActorId::from_bits(u64::from(generation) << 32 | u64::from(index))
}

impl Opening {
    pub(super) fn write(self) -> Writer {
        let mut out = Writer::new();
        out.value(SCENE, self.scene);
        out.value(OPTIONS, self.options);
        out.rows(BLOCK_KINDS, self.blocks.kinds);
        out.rows(CHUNKS, self.blocks.chunks);
        out.rows(COLORS, self.colors);
        out.value(FIRST_HASH, self.hash);
        out.rows(BLOCK_EFFECTS, self.blocks.effects);
        out.rows(PAIRED_DOORS, self.blocks.paired_doors);
        out.rows(STICKY_BLOCKS, self.blocks.sticky);
        out
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Opening, ReplayError> {
        let mut sections = Reader::new(bytes)?;
        // A few bytes can stand for much memory, so these stop at their limits.
        let kinds = sections.first_rows(BLOCK_KINDS, MOST_KINDS + 1)?;
        let chunks = sections.first_rows(CHUNKS, MOST_CHUNKS + 1)?;
        let effects = sections.first_rows(BLOCK_EFFECTS, MOST_KINDS + 1)?;
        let paired_doors = sections.first_rows(PAIRED_DOORS, MOST_KINDS + 1)?;
        let sticky = sections.first_rows(STICKY_BLOCKS, MOST_KINDS + 1)?;
        let counts = [kinds.len(), effects.len(), paired_doors.len(), sticky.len()];
        if counts.iter().any(|&count| count > MOST_KINDS) || chunks.len() > MOST_CHUNKS {
            return Err(ReplayError::TooLarge);
        }
        let opening = Opening {
            scene: sections.value(SCENE)?,
            options: sections.value(OPTIONS)?,
            blocks: Blocks {
                kinds,
                effects: effects.into_iter().collect(),
                paired_doors,
                sticky: sticky.into_iter().collect(),
                chunks,
            },
            colors: sections.rows(COLORS)?,
            hash: sections.value(FIRST_HASH)?,
        };
        sections.finish()?;
        Ok(opening)
    }
}

impl Stretch {
    pub(super) fn write(&self) -> Writer {
        let mut out = Writer::new();
        out.value(TICKS_BEFORE, self.after);
        out.rows(TICKS, self.ticks.iter().copied());
        out
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Stretch, ReplayError> {
        let mut sections = Reader::new(bytes)?;
        let stretch = Stretch { after: sections.value(TICKS_BEFORE)?, ticks: sections.rows(TICKS)? };
        sections.finish()?;
        Ok(stretch)
    }
}

impl From<StoredError> for ReplayError {
    fn from(error: StoredError) -> ReplayError {
        match error {
            StoredError::NewerSection { tag, .. } => ReplayError::NewerSection(tag),
            StoredError::Damaged { why, .. } => ReplayError::Damaged(why),
            _ => ReplayError::Damaged("a frame can't be read"),
        }
    }
}
