//! Compiles the shim for Recast and Detour, if their headers are installed, and then sets `cfg(detour)`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const SHIM: &str = "src/paths/detour/shim.cpp";
/// Where Debian's `librecast-dev` puts the headers. `RECAST_INCLUDE` names another folder.
const HEADERS: &str = "/usr/include/recastnavigation";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(detour)");
    println!("cargo::rerun-if-env-changed=RECAST_INCLUDE");
    println!("cargo::rerun-if-env-changed=CXX");
    println!("cargo::rerun-if-changed={SHIM}");
    let headers = env::var_os("RECAST_INCLUDE").map_or(HEADERS.into(), PathBuf::from);
    let header = headers.join("DetourNavMeshQuery.h");
    // A file that is missing counts as changed, so the package is noticed once it is installed.
    println!("cargo::rerun-if-changed={}", header.display());
    if !header.exists() {
        return;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    compile(&headers, &out);
    println!("cargo::rustc-link-search=native={}", out.display());
    for library in ["static=detour_shim", "Recast", "Detour", "stdc++"] {
        println!("cargo::rustc-link-lib={library}");
    }
    println!("cargo::rustc-cfg=detour");
}

fn compile(headers: &Path, out: &Path) {
    let object = out.join("shim.o");
    run(Command::new(env::var_os("CXX").unwrap_or("c++".into()))
        .args(["-std=c++17", "-O2", "-fPIC", "-Wall", "-Wextra"])
        .arg("-isystem")
        .arg(headers)
        .args(["-c", SHIM, "-o"])
        .arg(&object));
    run(Command::new("ar").arg("crs").arg(out.join("libdetour_shim.a")).arg(&object));
}

fn run(command: &mut Command) {
    match command.status() {
        Ok(status) if status.success() => {}
        outcome => panic!("the shim for Detour needs a C++ compiler and `ar`: {command:?} gave {outcome:?}"),
    }
}
