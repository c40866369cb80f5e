//! What stops a build before it begins. The built page is tested in `demo/e2e/`.

use std::fs;
use std::process::Command;

fn builder() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tegotae-web"))
}

fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn another_site_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("index.html");
    fs::write(&index, "mine").unwrap();
    assert!(refusal(builder().arg(folder.path())).contains("holds other files"));
    assert_eq!(fs::read_to_string(index).unwrap(), "mine");
}

#[test]
#[cfg(unix)]
fn a_missing_target_is_told_with_its_cure() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page");
    // Like a rustc without the target, `echo` names no folder that exists.
    let error = refusal(builder().arg(&page).env("RUSTC", "echo"));
    assert!(error.contains("`rustup target add wasm32-unknown-unknown`"), "{error}");
    assert!(!page.exists());
}
