//! The states that numeric ids stood for before Minecraft 1.13.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static STATES: LazyLock<BTreeMap<(u16, u8), &str>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let (number, state) = line.split_once(' ')?;
        let (id, data) = number.split_once(':')?;
        Some(((id.parse().ok()?, data.parse().ok()?), state))
    };
    include_str!("numeric.txt").lines().filter_map(row).collect()
});

/// A data value that the game never used gives the id's first state. A mod's id is named `numeric:ID[data=N]`.
pub(super) fn state(id: u16, data: u8) -> Cow<'static, str> {
    let first = || STATES.range((id, 0)..=(id, 15)).next().map(|(_, state)| state);
    match STATES.get(&(id, data)).or_else(first) {
        Some(&state) => state.into(),
        None => format!("numeric:{id}[data={data}]").into(),
    }
}
