//! The command, with a stand-in for the library.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

/// Gives the error message, if it fails.
fn install(folder: &Path, arguments: &[&str]) -> Result<(), String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_install"));
    let output = command.current_dir(folder).args(["--library", "library"]).args(arguments).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

fn folder_with_project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("私の game")).unwrap();
    fs::write(folder.path().join("私の game/project.godot"), "").unwrap();
    fs::write(folder.path().join("library"), "first").unwrap();
    folder
}

#[test]
fn each_platforms_library_lands_where_the_extension_file_says_and_stays() {
    let folder = folder_with_project();
    let project = folder.path().join("私の game");
    for processor in ["x86_64", "aarch64"] {
        for system in ["unknown-linux-gnu", "pc-windows-msvc", "apple-darwin"] {
            install(folder.path(), &["私の game", "--target", &format!("{processor}-{system}")]).unwrap();
        }
    }
    let extension = fs::read_to_string(project.join("addons/tegotae/tegotae.gdextension")).unwrap();
    let libraries: Vec<_> = extension.split('"').filter(|text| text.starts_with("bin/")).collect();
    assert_eq!(libraries.len(), 6);
    assert!(libraries.iter().all(|library| project.join("addons/tegotae").join(library).is_file()));
    assert_eq!(fs::read_dir(project.join("addons")).unwrap().count(), 1);
}

#[test]
fn a_second_install_updates_the_addon_and_lists_it_once() {
    let folder = folder_with_project();
    let project = folder.path().join("私の game");
    fs::create_dir(project.join(".godot")).unwrap();
    fs::write(project.join(".godot/extension_list.cfg"), "res://other.gdextension").unwrap();
    install(&project, &["project.godot"]).unwrap_err();
    assert!(!project.join("addons").exists(), "with no library, nothing is written");

    install(folder.path(), &["私の game/project.godot"]).unwrap();
    fs::write(project.join("addons/tegotae/plugin.cfg"), "old").unwrap();
    install(folder.path(), &["私の game"]).unwrap();
    assert!(fs::read_to_string(project.join("addons/tegotae/plugin.cfg")).unwrap().contains("Tegotae"));
    let list = fs::read_to_string(project.join(".godot/extension_list.cfg")).unwrap();
    assert_eq!(list, "res://other.gdextension\nres://addons/tegotae/tegotae.gdextension\n");
}

#[test]
fn a_zip_holds_the_addon_with_its_licences() {
    let folder = folder_with_project();
    install(folder.path(), &["--zip", "addon.zip", "--target", "x86_64-pc-windows-gnu"]).unwrap();
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path().join("addon.zip")).unwrap()).unwrap();
    let mut library = String::new();
    zip.by_name("addons/tegotae/bin/windows-x86_64/tegotae_godot.dll")
        .unwrap()
        .read_to_string(&mut library)
        .unwrap();
    assert_eq!(library, "first");
    for file in ["hit_stop.gd", "tegotae.gdextension", "LICENSE-MIT", "NOTICE.md"] {
        assert!(zip.by_name(&format!("addons/tegotae/{file}")).is_ok(), "{file}");
    }
}

#[test]
fn a_wrong_place_or_platform_is_named() {
    let folder = folder_with_project();
    assert!(install(folder.path(), &["elsewhere"]).unwrap_err().contains("elsewhere has no project.godot"));
    assert!(
        install(folder.path(), &["--zip", "missing/addon.zip"]).unwrap_err().contains("missing/addon.zip")
    );
    assert!(
        install(folder.path(), &["私の game", "--target", "wasm32-wasip1"])
            .unwrap_err()
            .contains("wasm32-wasip1")
    );
}
