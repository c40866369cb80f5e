//! A Minecraft save folder, or a bare folder of regions.

mod dimension;

use std::path::Path;

pub(crate) use self::dimension::{check_default as check_no_dimension, regions_of};
use crate::anvil::{self, Region, Wanted};
use crate::builder::Builder;
use crate::error::{Error, Fault, Result};
use crate::folder::Folder;
use crate::progress::Listener;

/// A region's side, in cells.
pub(crate) const REGION_SIDE: i64 = 512;

/// Adds the regions of one dimension that meet the area, in the order of their names.
pub(crate) fn read(
    name: &str,
    save: &Folder,
    dimension: Option<&str>,
    wanted: Wanted,
    listener: &Listener,
    builder: &mut Builder,
) -> std::result::Result<(), Error> {
    let in_save = |fault: Fault| fault.in_file(name);
    let folder = regions_of(save, dimension).map_err(in_save)?;
    let files = region_files(&folder, builder).map_err(in_save)?;
    let in_file = |file: &str, fault: Fault| fault.in_file(&folder.path_of(file));
    let sizes = files.iter().map(|file| folder.size_of(file).map_err(|fault| in_file(file, fault)));
    let sizes = sizes.collect::<std::result::Result<Vec<_>, _>>()?;
    let (mut done, total) = (0, sizes.iter().sum());
    listener.tell(done, total);

    let max_bytes = builder.limits().bytes;
    let mut reader = anvil::Reader::new(builder, wanted);
    for (file, size) in files.iter().zip(sizes) {
        let bytes = folder.read(file, max_bytes).map_err(|fault| in_file(file, fault))?;
        if !bytes.is_empty() && !anvil::is_region(&bytes) {
            return Err(in_file(file, Fault::damaged(anvil::BAD_HEADER)));
        }
        let region =
            Region { name: &folder.path_of(file), bytes: &bytes, folder: Some(&folder), in_save: true };
        let progress = |chunks, of| listener.tell(done + size * chunks / of, total);
        reader.read(&region, progress).map_err(|fault| in_file(file, fault))?;
        done += size;
    }
    reader.finish(name).map_err(in_save)?;
    listener.tell(total, total);
    Ok(())
}

/// The names of a folder's `.mca` files.
pub(crate) fn region_names(folder: &Folder) -> Result<Vec<String>> {
    let names = folder.names()?;
    let any = |extension| names.iter().any(|name| has_extension(name, extension));
    if any("mcr") && !any("mca") {
        return Err(Fault::unsupported(anvil::MC_REGION));
    }
    Ok(names.into_iter().filter(|name| has_extension(name, "mca")).collect())
}

/// As in the game, only files named `r.X.Z.mca` count: others tend to be backups of those.
fn region_files(folder: &Folder, builder: &mut Builder) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for name in region_names(folder)? {
        match anvil::position_in_name(&name) {
            Some(position) if builder.area().meets(position, REGION_SIDE) => files.push(name),
            Some(_) => {}
            None => builder.warn(&folder.path_of(&name), "left out: it is not named r.X.Z.mca".into()),
        }
    }
    Ok(files)
}

pub(crate) fn has_extension(name: &str, extension: &str) -> bool {
    Path::new(name).extension().is_some_and(|end| end.eq_ignore_ascii_case(extension))
}
