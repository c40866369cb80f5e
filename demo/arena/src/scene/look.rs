//! How a scene's actors and projectiles are drawn. None of it changes a fight.

use super::spelling::alike;
use super::value::{Read, Table, Value};

/// The model that a walker is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Figure {
    /// A swordsman.
    Knight,
    /// A small biter.
    Imp,
    /// A giant with a club.
    Brute,
    /// A hooded shooter.
    Archer,
    /// A crowned sorcerer.
    Boss,
    /// A flier.
    Bat,
    /// Straw on a post.
    Dummy,
}

/// How a kind of actor is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Its walker's name in the scene.
    pub name: String,
    /// Its model.
    pub figure: Figure,
    /// Its main colour, as sRGB.
    pub color: [u8; 3],
    /// Its full health.
    pub health: u32,
}

const FIGURES: [(&str, (Figure, [u8; 3])); 7] = [
    ("knight", (Figure::Knight, [60, 130, 240])),
    ("imp", (Figure::Imp, [228, 68, 58])),
    ("brute", (Figure::Brute, [196, 110, 50])),
    ("archer", (Figure::Archer, [170, 60, 150])),
    ("boss", (Figure::Boss, [110, 56, 190])),
    ("bat", (Figure::Bat, [112, 76, 176])),
    ("dummy", (Figure::Dummy, [226, 186, 96])),
];

pub(super) fn look(table: Table<'_>, is_hero: bool, health: u32) -> Read<Look> {
    let name = table.0.key;
    let by_name = FIGURES.iter().find(|figure| alike(figure.0, name));
    let usual = by_name.unwrap_or(&FIGURES[usize::from(!is_hero)]).1;
    let (figure, own) = table.or("figure", usual, |figure| figure.choice("figure", &FIGURES))?;
    Ok(Look { name: name.into(), figure, color: table.or("color", own, color)?, health })
}

pub(super) fn color(value: Value<'_>) -> Read<[u8; 3]> {
    let digits = value.text()?.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
    match digits.and_then(|hex| u32::from_str_radix(hex, 16).ok()).map(u32::to_be_bytes) {
        Some([_, red, green, blue]) => Ok([red, green, blue]),
        None => Err(value.fault("expected a colour such as \"#ff8020\"")),
    }
}
