//! What holds whatever the format.

use std::io;

use tegotae_io::{ErrorKind, Format, load, load_bytes};

use crate::assert_refused;
use crate::write::region::{GZIP, LZ4, RAW, ZLIB, column, compress, region, section, stone};
use crate::write::vox::{file, group, layer, model, shape, transform};

fn scene() -> Vec<u8> {
    let turned = transform(1, 2, 0, &[], &[&[("_r", "17"), ("_t", "5 -6 7")]]);
    file(&[
        model([2; 3], &[[0, 1, 1, 3], [1, 0, 0, 4]]),
        group(0, &[1, 2]),
        turned,
        shape(2, 0),
        layer(0, &[]),
    ])
}

#[test]
fn content_beats_the_extension() {
    assert_eq!(load_bytes("scene.mca", &scene()).unwrap().format(), Format::Vox);
    assert_eq!(load_bytes("r.vox", &region(&[compress(ZLIB, &stone(0))])).unwrap().format(), Format::Anvil);
}

#[test]
fn other_files_are_not_taken_for_worlds() {
    let mut rng = fastrand::Rng::with_seed(2);
    let noise: Vec<u8> = (0..20_000).map(|_| rng.u8(..)).collect();
    assert_refused(&noise, ErrorKind::Unsupported, "not a known world format");
    assert_refused("some text\n".repeat(2000).as_bytes(), ErrorKind::Unsupported, "not a known world format");
    assert_refused(&compress(GZIP, &stone(0))[1..], ErrorKind::Unsupported, "schematic");
    assert_refused(&[], ErrorKind::Damaged, "empty");
    assert_eq!(load_bytes("r.0.0.mca", &[0; 5000]).unwrap_err().kind(), ErrorKind::Damaged);
}

#[test]
fn a_path_that_is_no_file_is_named() {
    let missing = load("no/such.vox").unwrap_err();
    assert_eq!((missing.file(), missing.kind()), ("no/such.vox", ErrorKind::Io(io::ErrorKind::NotFound)));
    assert!(load(".").unwrap_err().to_string().starts_with(".: a folder with no Minecraft regions"));
}

#[test]
fn random_damage_never_panics() {
    let chunk =
        column([0, 0], "full", vec![section(0, &["oak_log axis=y"], &[]), section(1, &["dirt"], &[])]);
    let regions = [GZIP, ZLIB, RAW, LZ4].map(|method| (region(&[compress(method, &chunk)]), 8192));
    let mut rng = fastrand::Rng::with_seed(3);
    for (whole, body_start) in regions.into_iter().chain([(scene(), 0)]) {
        let mut noticed = 0;
        for _ in 0..2000 {
            let mut damaged = whole.clone();
            for _ in 0..rng.u8(1..4) {
                let place =
                    if rng.u8(..10) == 0 { rng.usize(..8) } else { rng.usize(body_start..whole.len()) };
                damaged[place] = [0, 0x7f, 0xff, rng.u8(..16), rng.u8(..)][rng.usize(..5)];
            }
            noticed +=
                u32::from(!load_bytes("sample", &damaged).is_ok_and(|level| level.warnings().is_empty()));
        }
        assert!(noticed > 1000, "the damage hardly reached the reader: {noticed}");
    }
}
