//! Colours to draw Minecraft blocks in, chosen by the words in their names.

/// Dyes colour whatever their name begins: `red_wool`, `red_tulip`.
const DYES: &[(&str, u32)] = &[
    ("white", 0xe8eaea),
    ("light_gray", 0x9a9a94),
    ("gray", 0x4a4f52),
    ("black", 0x1e1e22),
    ("brown", 0x7a5232),
    ("red", 0xa8382c),
    ("orange", 0xe07a22),
    ("yellow", 0xf0c838),
    ("lime", 0x78bc28),
    ("green", 0x587428),
    ("cyan", 0x1c8c94),
    ("light_blue", 0x48acd8),
    ("blue", 0x3c48a4),
    ("purple", 0x7c34ac),
    ("magenta", 0xbc4cb4),
    ("pink", 0xec94b0),
];

/// The first row with a phrase in the name wins, so `birch_leaves` is green and `stone_bricks` grey.
const FAMILIES: &[(&str, u32)] = &[
    ("water bubble_column", 0x3c6cd0),
    ("lava magma fire campfire", 0xe86818),
    ("torch lantern glowstone shroomlight froglight lamp", 0xf4d078),
    ("ice", 0x9cc0f4),
    ("snow", 0xf4f8fc),
    ("glass", 0xc4e0e8),
    ("red_sand red_sandstone", 0xbc6a2c),
    ("cherry_leaves petals coral peony lilac allium", 0xe8a4c4),
    ("spruce_leaves kelp seagrass", 0x346040),
    ("leaves vine vines lily_pad cactus azalea bush sapling", 0x408030),
    ("grass fern moss dripleaf sugar_cane bamboo melon lichen slime", 0x6ca444),
    ("poppy redstone tnt nether_wart", 0xb42820),
    ("dandelion sunflower gold hay wheat sponge honey honeycomb bell", 0xe4c440),
    ("pumpkin", 0xd47c1c),
    ("sand sandstone end_stone bone", 0xdcd0a0),
    ("path farmland", 0x98784c),
    ("dirt podzol mud soul", 0x80593c),
    ("mycelium", 0x74646c),
    ("netherrack nether crimson mangrove", 0x743038),
    ("warped prismarine oxidized weathered", 0x489888),
    ("obsidian blackstone bedrock coal_block sculk netherite", 0x28242e),
    ("deepslate basalt", 0x4e4e54),
    ("amethyst purpur chorus", 0x9870c0),
    ("diamond", 0x68dcd4),
    ("emerald", 0x34c464),
    ("lapis cornflower", 0x2c50a8),
    ("copper acacia", 0xb86c44),
    ("quartz calcite diorite iron cobweb pale", 0xd8d6d0),
    ("granite terracotta dripstone", 0x986c58),
    ("mossy", 0x6c7c5c),
    ("clay", 0xa0a6b4),
    ("gravel tuff", 0x847e7a),
    ("stone cobblestone andesite ore furnace", 0x808080),
    ("brick bricks", 0x985848),
    ("birch", 0xccbc84),
    ("cherry", 0xdcaca4),
    ("spruce dark_oak", 0x5c4228),
    ("log wood", 0x6c5434),
    ("oak jungle planks chest barrel bookshelf table ladder composter", 0xa88450),
];

/// For a block that nothing is known of.
pub(crate) const GREY: [u8; 3] = [0x94, 0x8c, 0x84];

/// `name` has no namespace, so a mod's `maple_leaves` are green too.
pub(super) fn of(name: &str) -> [u8; 3] {
    let dye = DYES.iter().find(|(dye, _)| name.strip_prefix(dye).is_some_and(|rest| rest.starts_with('_')));
    let family =
        FAMILIES.iter().find(|(phrases, _)| phrases.split(' ').any(|phrase| has_words(name, phrase)));
    // These only sound dyed.
    let natural = name.starts_with("red_sand") || name == "blue_ice";
    let Some(row) = dye.filter(|_| !natural).or(family) else { return GREY };
    let [_, rgb @ ..] = row.1.to_be_bytes();
    rgb
}

/// Whether the words of `name` include `phrase`: `red_sand` has `sand`, and `sandstone` has not.
pub(super) fn has_words(name: &str, phrase: &str) -> bool {
    name.match_indices(phrase).any(|(start, _)| {
        let (before, after) = (&name[..start], &name[start + phrase.len()..]);
        (before.is_empty() || before.ends_with('_')) && (after.is_empty() || after.starts_with('_'))
    })
}

pub(crate) fn nearest_dye(color: [u8; 3]) -> &'static str {
    let distance = |dye: u32| -> u32 {
        dye.to_be_bytes()[1..].iter().zip(color).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    DYES.iter().min_by_key(|row| distance(row.1)).map_or("gray", |row| row.0)
}
