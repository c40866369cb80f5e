//! The contents of a data file for a game in ND.

use tegotae::combat::Defense;
use tegotae::data::{Ids, Reader};
use tegotae::time::Motion;

use super::attacks::PartsN;
use super::prelude::*;
use crate::combat::data::{TgDataFormat, named, parse};

handle! {
    /// The checked contents of a data file: attacks, blows, hurtboxes and kinds, each with a name.
    TgDefinitionsN => DefinitionsN
}

/// Reads the text of a data file. With no `reader` it knows only the library's keys.
pub fn tg_definitionsN_read(
    text: &str,
    format: TgDataFormat,
    reader: Option<&Reader>,
) -> Outcome<DefinitionsN> {
    Ok(read_definitions(reader.unwrap_or(&Reader::new()), &parse(text, format)?)?)
}

/// Installs the hurtboxes, attacks and combos in a fight. A name that `ids` has is replaced in its place, also while it is
/// in use, and a new name is added to both.
pub fn tg_definitionsN_install(definitions: &DefinitionsN, combat: &mut CombatN, ids: &mut Ids) -> Outcome {
    Ok(definitions.install(combat, ids)?)
}

/// `install`, and the kinds of projectile in a pool.
pub fn tg_definitionsN_install_with_projectiles(
    definitions: &DefinitionsN,
    combat: &mut CombatN,
    pool: &mut ProjectilesN,
    ids: &mut Ids,
) -> Outcome {
    Ok(definitions.install_with_projectiles(combat, pool, ids)?)
}

/// Gives the blow of a name in `blows`.
pub fn tg_definitionsN_blow(definitions: &DefinitionsN, name: &str) -> Outcome<Blow> {
    named(definitions.blow(name), "blow", name)
}

/// Gives the stop of a name in `stops`.
pub fn tg_definitionsN_stop(definitions: &DefinitionsN, name: &str) -> Outcome<HitStop> {
    named(definitions.stop(name), "stop", name)
}

/// Gives the defence of a name in `defenses`.
pub fn tg_definitionsN_defense(definitions: &DefinitionsN, name: &str) -> Outcome<Option<Defense>> {
    named(definitions.defense(name), "defence", name).map(Some)
}

/// Creates the motion of a name in `motions`.
pub fn tg_definitionsN_motion(definitions: &DefinitionsN, name: &str) -> Outcome<Motion> {
    named(definitions.motion(name), "motion", name)
}

/// Creates the parts of the hurtbox of a name in `hurtboxes`.
pub fn tg_definitionsN_hurtbox(definitions: &DefinitionsN, name: &str) -> Outcome<PartsN> {
    named(definitions.hurtbox(name), "hurtbox", name).map(|parts| PartsN(parts.to_vec()))
}

/// Gives the profile of a name in `profiles`.
pub fn tg_definitionsN_profile(definitions: &DefinitionsN, name: &str) -> Outcome<BodyProfile> {
    named(definitions.profile(name), "profile", name)
}
