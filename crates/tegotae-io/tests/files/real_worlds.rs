//! Files that others made, against what independent readers found in them.

use std::path::Path;

use serde_json::{Value, json};

use crate::write::schematic::mcedit;
use crate::{sound, state_at};

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn regions_agree_with_the_manifest() {
    assert!(check(|file| file.ends_with(".mca")) >= 6);
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn schematics_agree_with_the_manifest() {
    for (extension, at_least) in [(".schem", 4), (".schematic", 2), (".litematic", 3), (".nbt", 2)] {
        assert!(check(|file| file.ends_with(extension)) >= at_least);
    }
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn vox_files_agree_with_the_manifest() {
    assert!(check(|file| file.ends_with(".vox")) >= 8);
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn regions_play_the_same_column_by_column() {
    let folder =
        Path::new(&std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set")).join("worlds");
    for region in ["anvil/fastanvil-1.19.4/r.0.0.mca", "anvil/prismarine-1.12.2/r.0.-1.mca"] {
        crate::columns::assert_plays_as_the_whole(&folder.join(region));
    }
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
            if let Some(number) = probe["legacy_id"].as_str() {
                let (id, data) = number.split_once(':').unwrap();
                let alone = sound(&mcedit([1; 3], &[(id.parse().unwrap(), data.parse().unwrap())], false));
                assert_eq!(
                    state.map(block_name),
                    state_at(&alone, [0; 3]).map(block_name),
                    "{file}: {probe}"
                );
            }
            if let Some((expected, found)) = probe.get("state").zip(state) {
                assert_eq!(expected, found, "{file}: {probe}");
            }
        }
    }
    entries.len()
}

/// The properties of an old block, such as a fence's arms, depend on its neighbours.
fn block_name(state: &str) -> &str {
    state.split('[').next().unwrap()
}
