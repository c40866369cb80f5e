//! Has cargo compile the game for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
const SIMD: &str = "-Ctarget-feature=+simd128";

pub(crate) struct Built {
    pub module: PathBuf,
    /// The source of the miniquad that is in the module. Its loader fits no other version.
    pub miniquad: PathBuf,
}

pub(crate) fn build(profile: &str) -> Result<Built, String> {
    check_target()?;
    let (variable, flags) = flags_with_simd();
    let output = tool("CARGO", "cargo")
        .args(["rustc", "--manifest-path", concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")])
        .args(["--package=tegotae-play", "--lib", "--crate-type=cdylib"])
        .args(["--target", TARGET, "--profile", profile, "--message-format=json-render-diagnostics"])
        .env(variable, flags)
        .output()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if !output.status.success() {
        return Err("cargo could not build the game".into());
    }

    let lines = String::from_utf8_lossy(&output.stdout);
    let messages: Vec<Value> = lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let artifact = |name: &str| {
        messages.iter().find(|it| it["reason"] == "compiler-artifact" && it["target"]["name"] == name)
    };
    let module = artifact("tegotae_play").and_then(|it| {
        it["filenames"].as_array()?.iter().filter_map(Value::as_str).find(|file| file.ends_with(".wasm"))
    });
    let miniquad = artifact("miniquad").and_then(|it| Path::new(it["manifest_path"].as_str()?).parent());
    Ok(Built {
        module: module.ok_or("cargo made no .wasm file")?.into(),
        miniquad: miniquad.ok_or("cargo did not say where miniquad is")?.into(),
    })
}

fn check_target() -> Result<(), String> {
    let output = tool("RUSTC", "rustc")
        .args(["--print=target-libdir", "--target", TARGET])
        .output()
        .map_err(|error| format!("cannot run rustc: {error}"))?;
    if Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir() {
        Ok(())
    } else {
        Err(format!("this Rust has no WebAssembly target; install it with `rustup target add {TARGET}`"))
    }
}

/// Cargo heeds only the first of these variables that is set, so the flag joins that one.
fn flags_with_simd() -> (&'static str, String) {
    const OF_TARGET: &str = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";
    for (variable, gap) in [("CARGO_ENCODED_RUSTFLAGS", '\x1f'), ("RUSTFLAGS", ' '), (OF_TARGET, ' ')] {
        if let Ok(flags) = env::var(variable) {
            return (variable, if flags.is_empty() { SIMD.into() } else { format!("{flags}{gap}{SIMD}") });
        }
    }
    (OF_TARGET, SIMD.into())
}

fn tool(variable: &str, name: &str) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or(name.into()));
    command.stderr(Stdio::inherit());
    command
}
