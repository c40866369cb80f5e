//! Putting the addon in a project.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::addon::{self, FOLDER, Files};

/// The project's folder, from that or from the path of its `project.godot`.
pub(crate) fn find(path: &Path) -> Result<PathBuf> {
    let is_the_file = path.file_name().is_some_and(|name| name == "project.godot");
    let folder = if is_the_file { std::path::absolute(path)?.with_file_name("") } else { path.to_owned() };
    ensure!(
        folder.join("project.godot").is_file(),
        "{} has no project.godot; create the project in Godot first",
        folder.display()
    );
    Ok(folder)
}

/// Replaces the addon's folder as a whole. Files that it has and the addon doesn't are kept, such as the library of another
/// platform and what Godot has written beside the icons.
pub(crate) fn install(project: &Path, files: &Files) -> Result<()> {
    let folder = project.join(FOLDER);
    let install = || -> Result<()> {
        let mut all = if folder.exists() { addon::files_in(&folder)? } else { Files::new() };
        all.extend(files.clone());
        fs::create_dir_all(project.join("addons"))?;
        // Godot passes over a folder whose name begins with a dot, as this one's does.
        let work = tempfile::tempdir_in(project.join("addons"))?;
        let (new, old) = (work.path().join("new"), work.path().join("old"));
        for (name, contents) in &all {
            fs::create_dir_all(new.join(name).with_file_name(""))?;
            fs::write(new.join(name), contents)?;
        }
        if folder.exists() {
            fs::rename(&folder, &old).context("close Godot, which may be using it")?;
        }
        fs::rename(&new, &folder).inspect_err(|_| drop(fs::rename(&old, &folder)))?;
        list_extension(project)
    };
    install().with_context(|| format!("can't write {}", folder.display()))
}

/// Godot's first import without a window aborts if it meets an extension that is not on this list yet.
fn list_extension(project: &Path) -> Result<()> {
    let (list, line) =
        (project.join(".godot/extension_list.cfg"), format!("res://{FOLDER}/tegotae.gdextension"));
    let listed = if list.exists() { fs::read_to_string(&list)? } else { String::new() };
    if !listed.lines().any(|listed| listed == line) {
        fs::create_dir_all(project.join(".godot"))?;
        let start = if listed.is_empty() || listed.ends_with('\n') { "" } else { "\n" };
        writeln!(fs::File::options().create(true).append(true).open(&list)?, "{start}{line}")?;
    }
    Ok(())
}
