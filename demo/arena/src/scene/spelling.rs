//! What people type in place of strict TOML, and of a key's own spelling.

use std::borrow::Cow;

use tegotae_io::half_width;
use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Whether two words differ at most in case and width.
pub(super) fn alike(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|word| word.chars().map(half_width).flat_map(char::to_lowercase));
    a.eq(b)
}

/// A word in lower case and half width.
pub(super) fn plain(word: &str) -> String {
    word.chars().map(half_width).flat_map(char::to_lowercase).collect()
}

/// Makes TOML of full-width letters, `True` and names in Japanese with no quotes. Every line keeps its number,
/// and what is TOML already stays as it is.
pub(super) fn as_toml(text: String) -> String {
    if DeTable::parse(&text).is_ok() {
        return text;
    }
    // This may bring out spaces, quotes and commas, so the words are found again after it.
    let narrow = with_bare_words(&text, |word| word.chars().map(half_width).collect());
    with_bare_words(&narrow, |word| match ["true", "false"].into_iter().find(|flag| alike(flag, word)) {
        Some(flag) => flag.into(),
        None if word.is_ascii() => word.into(),
        None => format!("'{word}'").into(),
    })
}

/// Changes each word that is outside strings and comments.
fn with_bare_words(text: &str, change: impl Fn(&str) -> Cow<'_, str>) -> String {
    let pieces = Source::new(text).lex().map(|token| {
        let piece = &text[token.span().start()..token.span().end()];
        if token.kind() == TokenKind::Atom { change(piece) } else { piece.into() }
    });
    pieces.collect()
}
