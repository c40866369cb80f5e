//! Runs the target that `TARGET` names under libFuzzer, after putting its seeds in `corpus/TARGET`.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use tegotae_fuzz::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = env::var("TARGET").unwrap_or_default();
    let target = TARGETS.into_iter().find(|target| target.name == name);
    target.unwrap_or_else(|| panic!("set TARGET to one of {:?}", TARGETS.map(|target| target.name)))
});

fn sow() {
    let folder = format!("corpus/{}", TARGET.name);
    fs::create_dir_all(&folder).unwrap();
    for (number, seed) in (TARGET.seeds)().into_iter().enumerate() {
        fs::write(format!("{folder}/seed-{number}"), seed).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |input: &[u8]| {
    (TARGET.run)(input);
});

libfuzzer_sys::fuzz_mutator!(|room: &mut [u8], length: usize, most: usize, seed: u32| {
    if !seed.is_multiple_of(3) {
        return libfuzzer_sys::fuzzer_mutate(room, length, most);
    }
    let mut input = room[..length].to_vec();
    tegotae_fuzz::change(&mut input, seed.into());
    input.truncate(most);
    room[..input.len()].copy_from_slice(&input);
    input.len()
});
