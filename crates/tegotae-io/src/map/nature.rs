//! What the names in a map say of its tiles. Neither editor has a notion of a ladder or of water.

use std::collections::HashMap;
use std::ops::BitOr;
use std::sync::LazyLock;

use tegotae::tiles::View;

use crate::text::half_width;

/// A set of things that a name can say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Nature(u8);

/// Words are in the singular. Two words in a row also count as one, so `oneway` finds "One-Way".
const WORDS: [(Nature, &str); 9] = [
    (Nature::COLLIDES, "collision collide collider collidable blocked blocking 当たり判定 衝突"),
    (Nature::SOLID, "solid wall obstacle block rock stone brick 壁"),
    (Nature::ONE_WAY, "oneway semisolid jumpthrough jumpthru passthrough dropthrough fallthrough すり抜け"),
    (Nature::LADDER, "ladder vine rope climb climbable はしご ハシゴ 梯子"),
    (Nature::LIQUID, "water liquid swim swimmable 水"),
    (Nature(Nature::LIQUID.0 | Nature::HARMFUL.0), "lava magma acid 溶岩"),
    (Nature::HARMFUL, "spike hazard harmful damage danger deadly death kill hurt thorn donttouch トゲ とげ"),
    (Nature::PASSABLE, "passable walkable empty air nocollision nocollide nonsolid notsolid"),
    (
        Nature::SCENERY,
        "background bg backdrop parallax sky decor decoration deco detail shadow coin item pickup collectible 背景",
    ),
];
/// What a body stands on. Seen from above, that stops nothing.
const GROUND_WORDS: [&str; 8] = ["ground", "terrain", "platform", "floor", "dirt", "地面", "地形", "床"];
/// The words of a name that are looked at. More are a sentence, and no name.
const MOST_WORDS: usize = 8;
/// Properties whose value is a class, as in `type = ladder`.
const CLASS_PROPERTIES: [&str; 6] = ["type", "kind", "class", "tiletype", "material", "terrain"];

impl Nature {
    pub(super) const NONE: Self = Self(0);
    /// It takes part in collision, in whatever way.
    pub(super) const COLLIDES: Self = Self(1);
    pub(super) const SOLID: Self = Self(1 << 1);
    pub(super) const ONE_WAY: Self = Self(1 << 2);
    pub(super) const LADDER: Self = Self(1 << 3);
    pub(super) const LIQUID: Self = Self(1 << 4);
    pub(super) const HARMFUL: Self = Self(1 << 5);
    pub(super) const PASSABLE: Self = Self(1 << 6);
    /// It is only for the eye. That keeps a layer from being guessed, and changes no tile.
    pub(super) const SCENERY: Self = Self(1 << 7);
    /// The tiles that are neither plain walls nor nothing.
    pub(super) const SPECIAL: Self =
        Self(Self::ONE_WAY.0 | Self::LADDER.0 | Self::LIQUID.0 | Self::HARMFUL.0);

    pub(super) fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn only(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn of_name(name: &str, view: View) -> Self {
        let words = words_of(&super::tidy(name));
        let mut nature = Self::NONE;
        let mut rest = &words[..];
        while let [first, others @ ..] = rest {
            // A pair goes first, so that "semi solid" and "no collision" do not say what their second word does.
            let of_pair =
                others.first().map_or(Self::NONE, |second| Self::of_word(&format!("{first}{second}"), view));
            nature = nature | if of_pair == Self::NONE { Self::of_word(first, view) } else { of_pair };
            rest = if of_pair == Self::NONE { others } else { &others[1..] };
        }
        nature
    }

    /// What a custom property says: `ladder = true`, `collides = false` or `type = water`.
    pub(super) fn of_property(name: &str, value: &str, view: View) -> Self {
        let named = Self::of_name(name, view);
        let is_about_collision = named.has_any(Self::COLLIDES | Self::SOLID) && !named.has_any(Self::SPECIAL);
        let value = value.trim();
        let number = value.parse::<f64>().ok();
        let is_one_of = |words: [&str; 3]| words.iter().any(|word| value.eq_ignore_ascii_case(word));
        if is_one_of(["true", "yes", "on"]) || number.is_some_and(|number| number != 0.0) {
            // `solid = true` is often set on every tile that collides, whatever its layer makes of it.
            if is_about_collision { Self::COLLIDES } else { named }
        } else if is_one_of(["false", "no", "none"]) || number.is_some() {
            Self::of_denial(name, named)
        } else if is_about_collision || CLASS_PROPERTIES.contains(&&*words_of(name).concat()) {
            Self::of_name(value, view)
        } else {
            Self::NONE
        }
    }

    /// What a property says by being false. `wall_jump = false` says nothing, so only a single word counts.
    fn of_denial(name: &str, named: Self) -> Self {
        let words = words_of(name);
        match words.strip_prefix(&["is".to_owned()]).unwrap_or(&words) {
            [word] if named == Self::COLLIDES || word == "solid" => Self::PASSABLE,
            [_] if named == Self::PASSABLE => Self::COLLIDES,
            _ => Self::NONE,
        }
    }

    fn of_word(word: &str, view: View) -> Self {
        static NATURES: LazyLock<HashMap<&str, Nature>> = LazyLock::new(|| {
            WORDS
                .iter()
                .flat_map(|&(nature, words)| words.split(' ').map(move |word| (word, nature)))
                .collect()
        });
        let singular = word.strip_suffix('s').unwrap_or(word);
        match NATURES.get(singular) {
            Some(&nature) => nature,
            None if view == View::Side && GROUND_WORDS.contains(&singular) => Self::SOLID,
            None if matches!(singular, "floor" | "床") => Self::PASSABLE,
            None => Self::NONE,
        }
    }
}

impl BitOr for Nature {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Splits `Don't Touch`, `one_way2` and `OneWay` into words in lower case.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for letter in name.chars().map(half_width).filter(|&letter| letter != '\'') {
        if follows_lower_case && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        follows_lower_case = letter.is_lowercase();
    }
    spaced.split_whitespace().take(MOST_WORDS).map(str::to_owned).collect()
}
