//! Finds the folder that holds a dimension's regions.

use std::collections::BTreeMap;

use crate::error::{Fault, Result};
use crate::folder::Folder;
use crate::{anvil, bedrock};

const OVERWORLD: &str = "overworld";
/// A data pack's dimension may have folders in its name. This stops at links that go in a circle.
const MAX_NAME_DEPTH: usize = 8;
/// Links can make a few folders look like billions.
const MAX_FOLDERS: usize = 4096;

/// The shortest of the names that a dimension goes by.
fn short_name(name: &str) -> String {
    match (name.strip_prefix("minecraft:").unwrap_or(name), number_in(name)) {
        ("the_nether", _) | (_, Some(-1)) => "nether".into(),
        ("the_end", _) | (_, Some(1)) => "end".into(),
        (_, Some(number)) => format!("DIM{number}"),
        (name, None) => name.into(),
    }
}

/// The number in a name such as `DIM7` or `DIM-28`, which is how mods named their dimensions before 1.16.
fn number_in(name: &str) -> Option<i32> {
    name.split_at_checked(3).filter(|(start, _)| start.eq_ignore_ascii_case("DIM"))?.1.parse().ok()
}

/// A file, or a bare folder of regions, has no other dimension to choose.
pub(crate) fn check_default(wanted: Option<&str>) -> Result<()> {
    match wanted {
        Some(name) if short_name(name) != OVERWORLD => {
            Err(Fault::unsupported(format!("not a save folder, so it has no dimension `{name}`")))
        }
        _ => Ok(()),
    }
}

pub(crate) fn regions_of<'a>(save: &Folder<'a>, wanted: Option<&str>) -> Result<Folder<'a>> {
    let mut found = dimensions(save)?;
    if found.is_empty() {
        let names = save.names()?;
        if names.iter().any(|name| super::has_extension(name, "mca")) {
            return check_default(wanted).map(|()| save.clone());
        }
        let database = if names.contains("db") { save.join("db").names()? } else { names };
        return Err(if database.contains("CURRENT") || save.names()?.contains("levelname.txt") {
            bedrock::refusal()
        } else if database.iter().any(|name| super::has_extension(name, "mcr")) {
            Fault::unsupported(anvil::MC_REGION)
        } else {
            Fault::unsupported("a folder with no Minecraft regions (.mca) in it, and no `region` folder")
        });
    }
    let wanted = wanted.unwrap_or(OVERWORLD);
    found.remove(&short_name(wanted)).ok_or_else(|| {
        let names = found.keys().map(|name| name.escape_debug().to_string()).collect::<Vec<_>>().join(", ");
        Fault::unsupported(format!("the save has no dimension `{wanted}`; it has {names}"))
    })
}

/// Each dimension's folder of regions, by its short name.
fn dimensions<'a>(save: &Folder<'a>) -> Result<BTreeMap<String, Folder<'a>>> {
    let mut found = BTreeMap::new();
    let numbered = save.names()?.into_iter().filter(|name| number_in(name).is_some());
    let numbered = numbered.map(|name| (short_name(&name), save.join(&name)));
    for (name, folder) in [(OVERWORLD.to_owned(), save.clone())].into_iter().chain(numbered) {
        if folder.names()?.contains("region") {
            found.insert(name, folder.join("region"));
        }
    }
    // Data packs keep theirs in `dimensions/NAMESPACE/NAME`, and so do the newest versions of the game.
    let root = save.join("dimensions");
    let mut pending: Vec<_> =
        root.names()?.iter().map(|space| (format!("{space}:"), root.join(space), 1)).collect();
    let mut visits = 0..MAX_FOLDERS;
    while let Some((prefix, parent, depth)) = pending.pop() {
        for name in parent.names()? {
            visits.next().ok_or_else(|| {
                Fault::too_large(format!("more than the limit of {MAX_FOLDERS} entries under `dimensions`"))
            })?;
            let (id, folder) = (format!("{prefix}{name}"), parent.join(&name));
            if folder.names()?.contains("region") {
                found.insert(short_name(&id), folder.join("region"));
            } else if depth < MAX_NAME_DEPTH {
                pending.push((id + "/", folder, depth + 1));
            }
        }
    }
    Ok(found)
}
