//! Finds the known block that a newer or modded one is shaped like.

use super::color::has_words;
use super::state::State;
use super::table;

/// A sort of block that can be told by its name and properties.
struct Pattern {
    /// The words that its name ends in. Any one of them will do.
    endings: &'static [&'static str],
    /// The properties that every such block has.
    keys: &'static [&'static str],
    /// Whether those properties tell the sort under any name.
    keys_suffice: bool,
    /// The known block that stands for it.
    model: &'static str,
}

const fn by_name(endings: &'static [&str], keys: &'static [&str], model: &'static str) -> Pattern {
    Pattern { endings, keys, keys_suffice: false, model }
}

const fn by_keys(endings: &'static [&str], keys: &'static [&str], model: &'static str) -> Pattern {
    Pattern { endings, keys, keys_suffice: true, model }
}

const SIDES: &[&str] = &super::SIDES;

/// The first that fits wins, so a longer ending comes before a shorter one that it ends in.
const PATTERNS: &[Pattern] = &[
    by_keys(&["stairs", "stair"], &["facing", "half", "shape"], "oak_stairs"),
    by_name(&["slab"], &["type"], "oak_slab"),
    by_name(&["wall"], &["up", "north", "east", "south", "west"], "cobblestone_wall"),
    by_keys(&["fence_gate"], &["facing", "in_wall", "open"], "oak_fence_gate"),
    by_name(&["fence"], SIDES, "oak_fence"),
    by_name(&["pane", "bars"], SIDES, "glass_pane"),
    by_keys(&["trapdoor", "trap_door"], &["facing", "half", "open"], "oak_trapdoor"),
    by_keys(&["door"], &["facing", "half", "hinge", "open"], "oak_door"),
    by_name(&["ladder"], &["facing"], "ladder"),
    by_name(&["chain"], &["axis"], "iron_chain"),
    by_name(&["bed"], &["facing", "part"], "red_bed"),
    by_name(&["lantern"], &["hanging"], "lantern"),
    by_name(&["candle"], &["candles"], "candle"),
    by_name(&["campfire"], &["lit"], "campfire"),
    by_name(&["chest"], &["facing", "type"], "chest"),
    by_name(&["wall_hanging_sign"], &[], "oak_wall_hanging_sign"),
    by_name(&["sign"], &[], "oak_sign"),
    by_name(&["carpet"], &[], "white_carpet"),
    by_name(&["banner"], &[], "white_banner"),
    by_name(&["button"], &[], "oak_button"),
    by_name(&["pressure_plate"], &[], "oak_pressure_plate"),
    by_name(&["torch"], &[], "torch"),
    by_name(&["rail"], &["shape"], "rail"),
    by_name(&["sapling"], &[], "oak_sapling"),
    by_name(&["vine", "vines", "vines_plant"], &[], "vine"),
    by_name(&["scaffolding"], &[], "scaffolding"),
];

/// These are full cubes in the game, and so are their like in mods.
const CUBES: [&str; 2] = ["sea_lantern", "o_lantern"];

/// The state of a known block, with the same properties, that an unknown one is taken for.
pub(super) fn model<'a>(state: &State<'a>) -> Option<State<'a>> {
    if CUBES.iter().any(|cube| state.name.ends_with(cube)) {
        return None;
    }
    let name = match PATTERNS.iter().find(|pattern| pattern.fits(state)) {
        Some(pattern) => pattern.model,
        None if state.name.starts_with("potted_") => "flower_pot",
        None => return None,
    };
    let is_iron = ["iron", "steel"].iter().any(|metal| has_words(state.name, metal));
    Some(state.renamed(match name {
        "oak_door" if is_iron => "iron_door",
        "oak_trapdoor" if is_iron => "iron_trapdoor",
        name => name,
    }))
}

impl Pattern {
    fn fits(&self, state: &State) -> bool {
        let ends_in = |ending: &&str| {
            state.name.strip_suffix(ending).is_some_and(|rest| rest.is_empty() || rest.ends_with(['_', '/']))
        };
        // A file may give a default state by its name alone, and some sorts have no telling property.
        let fits = if self.keys.is_empty() || state.is_bare() {
            self.endings.iter().any(ends_in)
        } else {
            let is_named = self.endings.iter().any(|words| has_words(state.name, words));
            (is_named || self.keys_suffice) && self.keys.iter().all(|key| state.get(key).is_some())
        };
        // A value that the model lacks, as in a vertical slab's `type=north`, means another shape.
        fits && table::mistake(&state.renamed(self.model)).is_none()
    }
}
