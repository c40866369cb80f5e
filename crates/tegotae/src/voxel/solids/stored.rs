//! Solids to and from their stored layout.

use std::num::NonZeroU32;

use super::solid::{MAX_SPEED, SIZES};
use super::{MOST_SOLIDS, Slot, Solid, Solids};
use crate::stored::file::FileType;
use crate::stored::layout::sim as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::fixed::{self, Aabb};

impl Solids {
    /// All of them, with their handles and where they are bound, in a versioned format with a checksum that every later
    /// release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Writer::new();
        self.write(&mut sections);
        FileType::SOLIDS.seal(sections.bytes())
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    ///
    /// # Errors
    /// The bytes are of something else, are cut or damaged, or are from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Solids, StoredError> {
        let mut sections = Reader::new(FileType::SOLIDS.open(bytes)?.1)?;
        let solids = Solids::read(&mut sections)?;
        sections.finish().map(|()| solids)
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        let record = |slot: &Slot| (slot.generation.get(), slot.solid.map(Solid::to_record));
        out.rows(layout::SOLIDS, self.slots.iter().map(record));
        out.value(layout::SOLIDS_TICK, self.seconds);
    }

    pub(crate) fn read(sections: &mut Reader) -> Result<Solids, StoredError> {
        let mut solids = Solids { seconds: sections.value(layout::SOLIDS_TICK)?, ..Solids::new() };
        layout::SOLIDS_TICK.check((0.0..=1.0).contains(&solids.seconds))?;
        for (generation, record) in sections.first_rows(layout::SOLIDS, MOST_SOLIDS + 1)? {
            let generation = NonZeroU32::new(generation).ok_or(layout::SOLIDS.damaged())?;
            let solid = record.map(|record| Solid::from_record(&record).ok_or(layout::SOLIDS.damaged()));
            solids.slots.push(Slot { generation, solid: solid.transpose()? });
        }
        layout::SOLIDS.check(solids.slots.len() <= MOST_SOLIDS)?;
        Ok(solids)
    }
}

impl Solid {
    fn to_record(self) -> layout::Solid {
        let Solid { aabb: Aabb { min, max }, travel, velocity, destination, is_one_way } = self;
        layout::Solid { min, max, travel, velocity, destination, is_one_way }
    }

    fn from_record(record: &layout::Solid) -> Option<Solid> {
        let layout::Solid { min, max, travel, velocity, destination, is_one_way } = *record;
        let has_size = |i: usize| SIZES.contains(&fixed::to_blocks(max[i] - min[i]));
        let is_bound_soundly =
            |(position, speed)| fixed::in_range(position) && (0.0..=MAX_SPEED).contains(&speed);
        let is_sound = fixed::in_range(min)
            && fixed::in_range(max)
            && (0..3).all(has_size)
            && travel.iter().all(|&by| fixed::to_blocks(by).abs() <= MAX_SPEED + 1.0)
            && velocity.iter().all(|part| part.abs() <= MAX_SPEED)
            && destination.is_none_or(is_bound_soundly);
        is_sound.then_some(Solid { aabb: Aabb { min, max }, travel, velocity, destination, is_one_way })
    }
}
