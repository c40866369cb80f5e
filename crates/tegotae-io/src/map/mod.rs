//! Tile maps from Tiled and LDtk. `docs/worlds.md` describes what is read.
//!
//! Each reader lists its layers for [`choice`], describes each cell of the chosen ones as a [`tile::Tile`], and puts
//! that on a [`sheet::Sheet`], which knows how tiles lie among blocks.

mod choice;
mod info;
mod ldtk;
mod nature;
mod shape;
mod sheet;
mod sources;
mod tile;
mod tmx;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tegotae::tiles::View;

pub use self::info::{MapInfo, Marker};
use self::sources::Sources;
pub(crate) use self::sources::clean_path;
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::folder::Folder;
use crate::format::Format;
use crate::limits::MAX_STATE_BYTES;
use crate::text::decode_text;

/// How far into a file its first element or key is looked for.
const SNIFFED_BYTES: usize = 1 << 16;
/// The most names that a message lists.
const NAMES_LISTED: usize = 40;

/// The part of a map that is wanted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    pub(crate) level: Option<String>,
    pub(crate) layers: Vec<String>,
    pub(crate) view: Option<View>,
}

impl Selection {
    /// For a world that is no tile map.
    pub(crate) fn check_unused(&self) -> Result<()> {
        if self.level.is_some() || !self.layers.is_empty() || self.view.is_some() {
            return Err(Fault::unsupported(
                "only a Tiled or LDtk map has levels, layers and a view to choose",
            ));
        }
        Ok(())
    }
}

/// The editor that a file comes from, if it is XML or JSON of one of them.
pub(crate) fn detect(bytes: &[u8]) -> Result<Option<Format>> {
    /// The keys that tell one sort of JSON file from another. They may come anywhere in it.
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Keys {
        json_version: Option<IgnoredAny>,
        layer_instances: Option<IgnoredAny>,
        maps: Option<IgnoredAny>,
        tilewidth: Option<IgnoredAny>,
        object: Option<IgnoredAny>,
    }

    let start = decode_text(&bytes[..bytes.len().min(SNIFFED_BYTES)]).unwrap_or_else(|readable| readable);
    let start = start.trim_start();
    if start.starts_with('<') {
        return Ok(["<map", "<tileset", "<template"]
            .iter()
            .any(|tag| start.contains(tag))
            .then_some(Format::Tiled));
    } else if !start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return Ok(None);
    }
    let keys: Keys = from_json(&text_of(bytes)?)?;
    if keys.json_version.is_some() {
        Ok(Some(Format::Ldtk))
    } else if keys.layer_instances.is_some() {
        Err(Fault::unsupported(
            "one level of an LDtk project; open the project's .ldtk file, and choose the level",
        ))
    } else if keys.maps.is_some() {
        Err(Fault::unsupported("a Tiled world, which only lists maps; open one of those"))
    } else {
        Ok(keys.tilewidth.or(keys.object).map(|_| Format::Tiled))
    }
}

/// `folder` is where the files lie that the map refers to, if that is known.
pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    folder: Option<&Folder>,
    selection: &Selection,
    builder: &mut Builder,
) -> Result<()> {
    let sources = Sources::new(folder, builder.limits().bytes, bytes.len() as u64);
    match builder.level().format {
        Format::Ldtk => ldtk::read(name, bytes, sources, selection, builder),
        _ => tmx::read(name, bytes, sources, selection, builder),
    }
}

fn text_of(bytes: &[u8]) -> Result<String> {
    decode_text(bytes).map_err(|readable| {
        let line = 1 + readable.matches('\n').count();
        Fault::damaged(format!("line {line}: this is neither UTF-8 nor UTF-16; save the file as UTF-8"))
    })
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => Fault::damaged(format!("the file is cut short: {error}")),
        false => Fault::damaged(format!("bad JSON: {error}")),
    })
}

/// A name from a file as one that is safe to print, and that a text level can hold unless it is empty.
fn tidy(name: &str) -> String {
    let name = name.trim();
    name[..name.floor_char_boundary(MAX_STATE_BYTES)].replace(char::is_control, " ")
}

/// Names in quotes, for a message.
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let quoted: Vec<_> = names.by_ref().take(NAMES_LISTED).map(|name| format!("\"{name}\"")).collect();
    match names.count() {
        0 if quoted.is_empty() => "none".into(),
        0 => quoted.join(", "),
        more => format!("{} and {more} more", quoted.join(", ")),
    }
}

/// The indices of those of `count` things that go by a name. Case counts only if some match with it.
fn named<'a, N>(wanted: &str, count: usize, names_of: impl Fn(usize) -> N) -> Vec<usize>
where
    N: IntoIterator<Item = &'a str>,
{
    let matching = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..count).filter(|&index| names_of(index).into_iter().any(matches)).collect()
    };
    let wanted = tidy(wanted);
    let exact = matching(&|name| name == wanted);
    if exact.is_empty() { matching(&|name| name.eq_ignore_ascii_case(&wanted)) } else { exact }
}
