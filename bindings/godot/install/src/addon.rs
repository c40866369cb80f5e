//! The files of the addon: its scripts, its licences, and the native library.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use walkdir::WalkDir;

/// Where the addon lies in a project.
pub(crate) const FOLDER: &str = "addons/tegotae";

/// The contents of each file, by its path inside [`FOLDER`].
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The library's path inside the addon, which `tegotae.gdextension` names too.
pub(crate) fn platform(target: Option<&str>) -> Result<String> {
    let triple = target.map_or_else(|| format!("{ARCH}-{OS}"), str::to_owned);
    let (system, file) = if triple.contains("windows") {
        ("windows", "tegotae_godot.dll")
    } else if triple.ends_with("darwin") || triple.ends_with("macos") {
        ("macos", "libtegotae_godot.dylib")
    } else if triple.contains("linux") && !triple.contains("android") {
        ("linux", "libtegotae_godot.so")
    } else {
        bail!("{triple} is not Linux, Windows or macOS, which the addon is for");
    };
    let processor = match triple.split('-').next() {
        Some("x86_64") => "x86_64",
        Some("aarch64") => "arm64",
        _ => bail!("{triple} is not x86-64 or 64-bit Arm, which the addon is for"),
    };
    Ok(format!("bin/{system}-{processor}/{file}"))
}

/// Runs cargo, and gives the library that it has built.
pub(crate) fn build(target: Option<&str>, is_debug: bool) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "build",
        "--locked",
        "--package",
        "tegotae-godot",
        "--message-format=json-render-diagnostics",
    ]);
    cargo.arg("--manifest-path").arg(workspace().join("Cargo.toml"));
    cargo.args((!is_debug).then_some("--release")).args(target.map(|triple| format!("--target={triple}")));
    let output = cargo.stderr(Stdio::inherit()).output().context("can't run cargo")?;
    ensure!(output.status.success(), "the library did not build");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    let ours =
        messages.filter(|message| message["target"]["name"] == "tegotae_godot").last().unwrap_or_default();
    let files = ours["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let library = files
        .map(PathBuf::from)
        .find(|file| file.extension().is_some_and(|end| end == "so" || end == "dll" || end == "dylib"));
    library.context("cargo named no library")
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

/// All files in a folder and below it.
pub(crate) fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let parts: Vec<_> =
                entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
            files.insert(parts.join("/"), read(entry.path())?);
        }
    }
    Ok(files)
}

pub(crate) fn files(library: &Path, platform: &str) -> Result<Files> {
    let mut files = files_in(&workspace().join(FOLDER))?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.insert(licence.into(), read(&workspace().join("../..").join(licence))?);
    }
    files.insert(platform.into(), read(library)?);
    Ok(files)
}
