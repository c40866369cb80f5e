//! The settings and the state of agile bodies, to and from their stored layout.

use std::sync::Arc;

use super::acrobatics::Acrobatics;
use super::agility::Agility;
use super::grip::Grip;
use super::{Body, Movement};
use crate::stored::layout::body as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::VoxelError;

/// Writes bodies by index, with the settings of those that `has_own_movement` picks.
pub(super) fn write<'a>(
    out: &mut Writer,
    bodies: impl Iterator<Item = (usize, &'a Body)> + Clone,
    has_own_movement: impl Fn(usize) -> bool,
) {
    let own = bodies.clone().filter(|&(index, _)| has_own_movement(index));
    out.by_actor(layout::AGILITIES, own.map(|(index, body)| (index, body.movement.agility_record())));
    out.by_actor(layout::ACROBATICS, bodies.map(|(index, body)| (index, acrobatics_record(body.acrobatics))));
}

/// Adds to bodies whose other sections have been read.
pub(super) fn read(sections: &mut Reader, bodies: &mut [Body]) -> Result<(), StoredError> {
    let agilities = sections.by_actor(layout::AGILITIES, bodies.len())?;
    let acrobatics = sections.by_actor(layout::ACROBATICS, bodies.len())?;
    for ((body, agility), record) in bodies.iter_mut().zip(agilities).zip(acrobatics) {
        if let Some(agility) = agility {
            let movement = with_record(*body.movement, &agility).map_err(|_| layout::AGILITIES.damaged())?;
            body.movement = Arc::new(movement);
        }
        body.acrobatics = acrobatics_of(record).ok_or(layout::ACROBATICS.damaged())?;
    }
    Ok(())
}

impl Movement {
    /// Its settings for platformers as they are stored, unless they are all at their defaults.
    pub(crate) fn agility_record(&self) -> Option<layout::Agility> {
        self.agility.map(agility_record)
    }
}

fn agility_record(agility: Agility) -> layout::Agility {
    layout::Agility {
        air_jumps: agility.air_jumps,
        air_jump_height: agility.air_jump_height,
        wall_slide_speed: agility.wall_slide_speed,
        wall_jump_speed: agility.wall_jump_speed,
        wall_jump_time: agility.wall_jump_time,
        stunned_air_control: agility.stunned_air_control,
        auto_jump: agility.auto_jump,
        auto_grab: agility.auto_grab,
    }
}

/// It goes through the setters, which check each value.
fn with_record(movement: Movement, record: &layout::Agility) -> Result<Movement, VoxelError> {
    movement
        .with_auto_jump(record.auto_jump)
        .with_auto_grab(record.auto_grab)
        .with_air_jumps(record.air_jumps.into())?
        .with_air_jump_height(record.air_jump_height)?
        .with_wall_slide_speed(record.wall_slide_speed)?
        .with_wall_jump_speed(record.wall_jump_speed)?
        .with_wall_jump_time(record.wall_jump_time)?
        .with_stunned_air_control(record.stunned_air_control)
}

pub(super) fn acrobatics_of(record: layout::Acrobatics) -> Option<Acrobatics> {
    let layout::Acrobatics { no_control, air_jumps_used, is_coasting, is_wall_sliding, grip } = record;
    let grip = match grip {
        layout::Grip::None => Grip::None,
        layout::Grip::Holds => Grip::Holds,
        layout::Grip::JumpedOff => Grip::JumpedOff,
    };
    let acrobatics = Acrobatics { no_control, air_jumps_used, is_coasting, is_wall_sliding, grip };
    (0.0..=1.0).contains(&no_control).then_some(acrobatics)
}

pub(super) fn acrobatics_record(acrobatics: Acrobatics) -> layout::Acrobatics {
    let Acrobatics { no_control, air_jumps_used, is_coasting, is_wall_sliding, grip } = acrobatics;
    let grip = match grip {
        Grip::None => layout::Grip::None,
        Grip::Holds => layout::Grip::Holds,
        Grip::JumpedOff => layout::Grip::JumpedOff,
    };
    layout::Acrobatics { no_control, air_jumps_used, is_coasting, is_wall_sliding, grip }
}
