//! Files that others made, against what independent readers found in them.

use std::path::Path;

use serde_json::{Value, json};

use crate::state_at;

const BEFORE_1_18: &str = "anvil/prismarine-";

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn regions_agree_with_the_manifest() {
    assert!(check(|file| file.ends_with(".mca") && !file.starts_with(BEFORE_1_18)) >= 3);
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn vox_files_agree_with_the_manifest() {
    assert!(check(|file| file.ends_with(".vox")) >= 8);
}

/// Gives the number of files checked.
fn check(wanted: impl Fn(&str) -> bool) -> usize {
    let folder =
        Path::new(&std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set")).join("worlds");
    let manifest = std::fs::read(folder.join("manifest.json")).unwrap();
    let mut entries: Vec<Value> = serde_json::from_slice(&manifest).unwrap();
    entries.retain(|entry| wanted(entry["file"].as_str().unwrap()));
    for entry in &entries {
        let file = entry["file"].as_str().unwrap();
        let level = tegotae_io::load(folder.join(file)).unwrap();
        assert_eq!(level.warnings(), []);
        assert_eq!(entry["blocks"], level.world().block_count(), "{file}");
        if entry.get("min").is_some() {
            assert_eq!(json!(level.world().bounds()), json!([entry["min"], entry["max"]]), "{file}");
        }
        for probe in entry["probes"].as_array().into_iter().flatten() {
            let state = state_at(&level, serde_json::from_value(probe["at"].clone()).unwrap());
            assert_eq!(probe["air"], state.is_none(), "{file}: {probe}");
            if let Some((expected, found)) = probe.get("state").zip(state) {
                assert_eq!(expected, found, "{file}: {probe}");
            }
        }
    }
    entries.len()
}
