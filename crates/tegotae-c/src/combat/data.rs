//! Reading data files, and the ids of the names in them.

#![cfg_attr(not(feature = "data-files"), allow(dead_code, reason = "then only the header uses the formats"))]

use tegotae::data::{Ids, Reader, Value};
use tegotae::tiles::TileGrid;
use tegotae::time::Scale;

use crate::prelude::*;

/// What a data file is written in: a `TG_DATA_FORMAT_` value.
pub type TgDataFormat = i32;
/// TOML.
pub const TG_DATA_FORMAT_TOML: TgDataFormat = 0;
/// JSON.
pub const TG_DATA_FORMAT_JSON: TgDataFormat = 1;

handle! {
    /// How data files are read.
    TgReader => Reader
}

handle! {
    /// The id of each name that has been installed. A name keeps its id for good, so store this with a saved game.
    TgIds => Ids, copyable
}

#[cfg(feature = "data-files")]
pub(crate) fn parse(text: &str, format: TgDataFormat) -> Outcome<Value> {
    let text = text.trim_start_matches('\u{feff}');
    match format {
        TG_DATA_FORMAT_TOML => toml::from_str(text).map_err(bad_data),
        TG_DATA_FORMAT_JSON => serde_json::from_str(text).map_err(bad_data),
        other => Err(bad_enum("TgDataFormat", other)),
    }
}

#[cfg(not(feature = "data-files"))]
pub(crate) fn parse(_: &str, _: TgDataFormat) -> Outcome<Value> {
    Err(needs_feature("data-files"))
}

pub(crate) fn named<T>(found: Option<T>, what: &str, name: &str) -> Outcome<T> {
    found.ok_or_else(|| bad_value(format!("no {what} is named {name:?}")))
}

fn change(reader: &mut Reader, how: impl FnOnce(Reader) -> Reader) -> Outcome {
    *reader = how(std::mem::take(reader));
    Ok(())
}

/// Creates one that knows only the library's keys.
pub fn tg_reader_create() -> Outcome<Reader> {
    Ok(Reader::new())
}

/// Passes over a key that the game reads itself. It may stand in each definition of a section, such as "attacks", or with
/// "" at the top of the file.
pub fn tg_reader_add_own_key(reader: &mut Reader, section: &str, key: &str) -> Outcome {
    change(reader, |it| it.with_own_keys(section, [key]))
}

/// Sets the grid of the game's tile maps, without which a file in 2D can have no profiles.
pub fn tg_reader_set_grid(reader: &mut Reader, grid: TileGrid) -> Outcome {
    change(reader, |it| it.with_grid(grid))
}

/// Sets the scale of the stops that name none, in a file that has no `stop_scale`.
pub fn tg_reader_set_stop_scale(reader: &mut Reader, scale: f32) -> Outcome {
    let scale = Scale::from_f32(scale)?;
    change(reader, |it| it.with_stop_scale(scale))
}

/// Makes every stop so many percent as long, rounded down, as a player's hit stop setting would.
pub fn tg_reader_set_stop_percent(reader: &mut Reader, percent: u32) -> Outcome {
    let scaled =
        move |ticks: u32| u32::try_from(u64::from(ticks) * u64::from(percent) / 100).unwrap_or(u32::MAX);
    change(reader, |it| {
        it.with_stops(move |stop| {
            let shorter = HitStop::new(scaled(stop.length())).with_ease_out(scaled(stop.ease_out()));
            shorter.with_scale(stop.scale()).with_stacking(stop.stacking())
        })
    })
}

/// Creates one with no names.
pub fn tg_ids_create() -> Outcome<Ids> {
    Ok(Ids::new())
}

/// Gives the id of a name in `attacks`.
pub fn tg_ids_attack(ids: &Ids, name: &str) -> Outcome<AttackId> {
    named(ids.attack(name), "attack", name)
}

/// Gives the id of a name in `hurtboxes`.
pub fn tg_ids_hurtbox(ids: &Ids, name: &str) -> Outcome<HurtboxId> {
    named(ids.hurtbox(name), "hurtbox", name)
}

/// Gives the id of a name in `projectiles`.
pub fn tg_ids_projectile_kind(ids: &Ids, name: &str) -> Outcome<ProjectileKindId> {
    named(ids.projectile_kind(name), "kind of projectile", name)
}

/// Gives the id of a name in `actors`.
pub fn tg_ids_actor_kind(ids: &Ids, name: &str) -> Outcome<ActorKindId> {
    named(ids.actor_kind(name), "kind of actor", name)
}

/// Gives the name of an attack, which is empty if it has none here.
pub fn tg_ids_attack_name(ids: &Ids, attack: AttackId) -> Outcome<String> {
    Ok(ids.attack_name(attack).unwrap_or_default().into())
}

/// Gives the name of a kind of projectile, which is empty if it has none here.
pub fn tg_ids_projectile_kind_name(ids: &Ids, kind: ProjectileKindId) -> Outcome<String> {
    Ok(ids.projectile_kind_name(kind).unwrap_or_default().into())
}

/// Gives the name of a kind of actor, which is empty if it has none here.
pub fn tg_ids_actor_kind_name(ids: &Ids, kind: ActorKindId) -> Outcome<String> {
    Ok(ids.actor_kind_name(kind).unwrap_or_default().into())
}

/// Gives it as JSON that every later release reads.
#[cfg(feature = "data-files")]
pub fn tg_ids_to_json(ids: &Ids) -> Outcome<String> {
    serde_json::to_string(ids).map_err(bad_data)
}

/// Creates one from such JSON.
#[cfg(feature = "data-files")]
pub fn tg_ids_from_json(text: &str) -> Outcome<Ids> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(bad_data)
}
