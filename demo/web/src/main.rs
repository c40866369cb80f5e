//! Builds the arena game as a static web page.

mod wasm;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

const WASM: &str = "tegotae.wasm";
const PAGE: [(&str, &str); 5] = [
    ("devices.js", include_str!("../page/devices.js")),
    ("sound.js", include_str!("../page/sound.js")),
    ("page.css", include_str!("../page/page.css")),
    ("page.js", include_str!("../page/page.js")),
    ("index.html", include_str!("../page/index.html")),
];

/// Build the arena game as a folder that any web server can serve
#[derive(Debug, Parser)]
struct Args {
    /// Where the page goes: a new or empty folder, or one that holds an earlier build
    folder: PathBuf,

    /// Build sooner, for a larger and slower page
    #[arg(long)]
    quick: bool,
}

fn main() -> ExitCode {
    match build(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn build(Args { folder, quick }: &Args) -> Result<(), String> {
    if folder.exists() && !folder.join(WASM).exists() {
        let mut entries = folder.read_dir().map_err(at(folder))?;
        if entries.next().is_some() {
            return Err(format!("{}: it holds other files; name a new or empty folder", folder.display()));
        }
    }
    let built = wasm::build(if *quick { "dev" } else { "web" })?;
    let read = |file: PathBuf| fs::read(&file).map_err(at(&file));
    let mut files = vec![
        (WASM, read(built.module)?),
        ("gl.js", read(built.miniquad.join("js/gl.js"))?),
        ("gl.js.LICENSE.txt", read(built.miniquad.join("LICENSE-MIT"))?),
    ];
    files.extend(PAGE.map(|(name, text)| (name, text.into())));
    write_all(folder, &files)?;

    let bytes: usize = files.iter().map(|file| file.1.len()).sum();
    println!("Built the page in {} ({:.1} MB).", folder.display(), bytes as f64 / 1e6);
    println!("Serve that folder, such as with `python3 -m http.server -b 127.0.0.1` in it.");
    Ok(())
}

/// No file is replaced until all are written, so a full disk leaves an earlier build as it was.
fn write_all(folder: &Path, files: &[(&str, Vec<u8>)]) -> Result<(), String> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let draft = |name| folder.join(format!("{name}.part"));
    let outcome = (files.iter().try_for_each(|(name, bytes)| fs::write(draft(name), bytes)))
        .and_then(|()| files.iter().try_for_each(|(name, _)| fs::rename(draft(name), folder.join(name))));
    for (name, _) in files {
        // There is one only after a failure.
        _ = fs::remove_file(draft(name));
    }
    outcome.map_err(at(folder))
}

fn at(path: &Path) -> impl Fn(std::io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}
