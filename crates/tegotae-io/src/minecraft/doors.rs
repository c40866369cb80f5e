//! Makes doors of trapdoors, and of the doors and gates of mods.
//!
//! A snapshot holds block ids, and the first release gave each such state a single id. So the state that a file lacks
//! gets its id after all others, and the two are paired only then.

use std::collections::HashSet;

use super::state::State;
use crate::builder::Builder;
use crate::error::Result;

/// Pairs every block that was marked with [`Builder::mark_unpaired`].
pub(crate) fn pair_doors(builder: &mut Builder) -> Result<()> {
    let unpaired = builder.take_unpaired();
    let mut waiting: HashSet<_> = unpaired.iter().copied().collect();
    let mut pairs = Vec::new();
    for block in unpaired {
        let Some(text) = builder.level().state(block).filter(|_| waiting.remove(&block)).map(str::to_owned)
        else {
            continue;
        };
        let state = State::parse(&text)?;
        let swung = state.swung();
        // A state that is at the limit of length may have no room for the property, and stays as it is.
        let Ok(look) = swung.look() else { continue };
        // Two states can swing to the same one, if one of them leaves `open` out. The second gets a copy.
        let other = match builder.interned(&look.state).filter(|other| waiting.remove(other)) {
            Some(other) => other,
            None => builder.add(swung.kind(), look)?,
        };
        builder.share(other);
        if state.entry().is_none() {
            builder.mark_guessed(other);
        }
        pairs.push(if state.is_open() { [other, block] } else { [block, other] });
    }
    builder.pair_doors(&pairs)
}
