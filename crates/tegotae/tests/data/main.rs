//! Tests of `tegotae::data`.

mod meanings;
mod refusals;
mod reloading;

use tegotae::combat::Combat2;
use tegotae::data::{Definitions2, Definitions3, Ids};

const FIGHTER: &str = include_str!("../../examples/fighter.toml");

fn flat(text: &str) -> Definitions2 {
    toml::from_str(text).unwrap()
}

fn solid(text: &str) -> Definitions3 {
    toml::from_str(text).unwrap()
}

fn installed(text: &str) -> (Combat2, Ids) {
    let (mut combat, mut ids) = (Combat2::new(), Ids::new());
    flat(text).install(&mut combat, &mut ids).unwrap();
    (combat, ids)
}
