//! The colours of a file.

/// sRGB, by colour index. Index 0 is empty space.
pub(super) type Palette = [[u8; 3]; 256];

/// An `RGBA` chunk begins at colour 1.
pub(super) fn from_rgba(colors: &[[u8; 4]]) -> Palette {
    from_colors(colors.iter().map(|&[r, g, b, _]| [r, g, b]))
}

/// What a file without colours uses: a 6 × 6 × 6 cube without black, then ramps of red, green, blue and grey.
pub(super) fn standard() -> Palette {
    let cube = (1..216).rev().map(|n: u8| [n / 36, n / 6 % 6, n % 6].map(|level| level * 0x33));
    let ramp = |channels: [u8; 3]| {
        (1..15).rev().filter(|level| level % 3 != 0).map(move |level| channels.map(|on| on * level * 0x11))
    };
    from_colors(cube.chain([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]].into_iter().flat_map(ramp)))
}

fn from_colors(colors: impl Iterator<Item = [u8; 3]>) -> Palette {
    let mut palette = [[0; 3]; 256];
    for (entry, color) in palette[1..].iter_mut().zip(colors) {
        *entry = color;
    }
    palette
}
