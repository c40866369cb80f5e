//! What is printed on the keyboard's keys.
//!
//! The game goes by where a key is, and names it by its letter on QWERTY. So running is always under the left hand.

use macroquad::miniquad::KeyCode;

/// The keys whose letters matter, in the order of the strings below.
const KEYS: [KeyCode; 33] = {
    use KeyCode::*;
    [
        Q, W, E, R, T, Y, U, I, O, P, A, S, D, F, G, H, J, K, L, Z, X, C, V, B, N, M, Minus, Equal, Key1,
        Key2, Key3, Key4, Key5,
    ]
};
const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm-=12345";
/// After QWERTY: AZERTY, QWERTZ, Dvorak and Colemak. One key may give a whole layout away.
const COMMON: [&str; 5] = [
    QWERTY,
    "azertyuiopqsdfghjklwxcvbn,)=&é\"'(",
    "qwertzuiopasdfghjklyxcvbnmß´12345",
    "',.pyfgcrlaoeuidhtn;qjkxbm[]12345",
    "qwfpgjluy;arstdhneizxcvbkm-=12345",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// What the system or a press has shown each key to be.
    known: [Option<char>; KEYS.len()],
}

impl Default for Layout {
    fn default() -> Layout {
        Layout { known: [None; KEYS.len()] }
    }
}

fn index_of(key: KeyCode) -> Option<usize> {
    KEYS.iter().position(|&other| other == key)
}

fn lower(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

impl Layout {
    /// `letter_at` is asked for each key by its letter on QWERTY.
    #[cfg(any(target_os = "linux", target_arch = "wasm32", test))]
    pub(crate) fn of(letter_at: impl FnMut(char) -> Option<char>) -> Layout {
        let mut letters = QWERTY.chars().map(letter_at);
        Layout { known: KEYS.map(|_| letters.next().flatten().filter(|it| !it.is_control()).map(lower)) }
    }

    /// Whether a key's letter depends on the layout.
    pub(crate) fn has(key: KeyCode) -> bool {
        index_of(key).is_some()
    }

    /// Those that are not known are taken from the first common layout that fits the others.
    fn letters(&self) -> impl Iterator<Item = char> {
        let fits = |layout: &&str| layout.chars().zip(self.known).all(|(a, b)| b.is_none_or(|b| a == b));
        let likeliest = COMMON.into_iter().find(fits).unwrap_or(QWERTY);
        likeliest.chars().zip(self.known).map(|(guess, known)| known.unwrap_or(guess))
    }

    /// What is printed on the keys that have these letters on QWERTY. Every layout shows its digits.
    pub(crate) fn labels(&self, on_qwerty: &str) -> String {
        let label = |letter: char| match QWERTY.find(letter.to_ascii_lowercase()) {
            Some(index) if !letter.is_ascii_digit() => self.letters().nth(index).unwrap_or(letter),
            _ => letter,
        };
        // The capital of ß is two letters.
        let capital = |letter: char| letter.to_uppercase().next().filter(|_| letter != 'ß').unwrap_or(letter);
        on_qwerty.chars().map(label).map(capital).collect()
    }

    /// Takes in that a key has typed `letter`. Returns whether the screen had shown that letter for another key.
    pub(crate) fn learn(&mut self, key: KeyCode, letter: char) -> bool {
        let (Some(index), letter) = (index_of(key), lower(letter)) else { return false };
        let shown: Vec<_> = self.letters().collect();
        if self.known[index].is_some_and(|known| known != letter) {
            // The player has switched to another layout.
            *self = Layout::default();
        }
        self.known[index] = Some(letter);
        shown[index] != letter && letter.is_alphabetic() && shown.contains(&letter)
    }

    /// Where a key is, on a system that has `named` it by its letter. `typed` stands in for a letter with no name.
    pub(crate) fn place_of(&self, named: KeyCode, typed: Option<char>) -> KeyCode {
        // The number of a key that prints is its letter in ASCII.
        let own = u8::try_from(named as u16).ok().map(char::from).filter(char::is_ascii_graphic);
        let letter = if named == KeyCode::Unknown { typed } else { own }.map(lower);
        match letter.and_then(|letter| self.known.iter().position(|&known| known == Some(letter))) {
            Some(index) => KEYS[index],
            None if own.is_some() && self.known[0].is_some() => KeyCode::Unknown,
            None => named,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_press_gives_a_common_layout_away() {
        assert!(COMMON.iter().all(|layout| layout.chars().count() == KEYS.len()));
        for (key, letter, was_misled, labels) in [
            (KeyCode::W, 'W', false, "WASD Z -1"),
            (KeyCode::Z, 'w', true, "ZQSD W )1"),
            (KeyCode::Y, 'z', true, "WASD Y ß1"),
            (KeyCode::D, 'e', true, ",AOE ; [1"),
            (KeyCode::W, 'ц', false, "ЦASD Z -1"),
        ] {
            let mut layout = Layout::default();
            assert_eq!((layout.learn(key, letter), &*layout.labels("WASD Z -1")), (was_misled, labels));
            assert!(!layout.learn(key, letter));
        }
    }

    #[test]
    fn a_letter_leads_back_to_its_key() {
        let azerty = Layout::of(|key| COMMON[1].chars().nth(QWERTY.find(key)?));
        for (letter, named, key) in [
            ('Z', KeyCode::Z, KeyCode::W),
            ('?', KeyCode::Comma, KeyCode::M),
            ('é', KeyCode::Unknown, KeyCode::Key2),
            ('m', KeyCode::M, KeyCode::Unknown),
            (' ', KeyCode::Space, KeyCode::Space),
        ] {
            assert_eq!(
                (azerty.place_of(named, Some(letter)), Layout::default().place_of(named, Some(letter))),
                (key, named)
            );
        }
    }
}
