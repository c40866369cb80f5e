//! Takes one line apart, and knows the column for an error.

use std::fmt::Display;
use std::str::FromStr;

use super::half_width;
use crate::error::{Fault, Result};
use crate::limits::MAX_STATE_BYTES;

const COMMENT: &str = "//";

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    text: &'a str,
    /// Where the part that was last asked for starts, in bytes.
    mark: usize,
    /// Where the unread part starts.
    next: usize,
}

/// A fault just after the text `before`, which starts its line.
pub(super) fn fault_at(number: usize, before: &str, cause: impl Display) -> Fault {
    Fault::damaged(format!("line {number}, column {}: {cause}", before.chars().count() + 1))
}

/// Whether a level can hold `name` as that of a block or marker.
pub(crate) fn is_name(name: &str) -> bool {
    (1..=MAX_STATE_BYTES).contains(&name.len()) && !name.contains(char::is_control)
}

pub(crate) const NAME_RULE: &str = "a name has from 1 to 1,024 bytes, and no control characters";

pub(super) fn narrowed(word: &str) -> String {
    word.chars().map(half_width).collect()
}

/// What follows `start` in `text`, if that starts so in any case and width.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let mut letters = text.chars();
    let is_next =
        |wanted: char| letters.next().is_some_and(|it| half_width(it).eq_ignore_ascii_case(&wanted));
    start.chars().all(is_next).then_some(letters.as_str())
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, text: &'a str) -> Self {
        Self { number, text, mark: 0, next: 0 }
    }

    /// A fault at the part that was last asked for.
    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        fault_at(self.number, &self.text[..self.mark], cause)
    }

    /// Gives another fault this place.
    pub(super) fn place(&self, fault: Fault) -> Fault {
        Fault { kind: fault.kind, ..self.fault(&fault.cause) }
    }

    pub(super) fn is_done(&self) -> bool {
        let mut ahead = *self;
        ahead.rest().is_empty()
    }

    pub(super) fn end(&mut self) -> Result<()> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    /// The next character that is not a space.
    pub(super) fn letter(&mut self) -> Option<char> {
        let letter = self.rest().chars().next()?;
        self.next += letter.len_utf8();
        Some(letter)
    }

    /// Reads `symbol`, in any case and width, if it comes next.
    pub(super) fn symbol(&mut self, symbol: &str) -> bool {
        let after = after(self.rest(), symbol);
        self.next = after.map_or(self.next, |after| self.text.len() - after.len());
        after.is_some()
    }

    /// Reads `keyword`, in any case and width, if it is the next word.
    pub(super) fn keyword(&mut self, keyword: &str) -> bool {
        after(self.rest(), keyword).is_some()
            && after(self.peek(), keyword) == Some("")
            && self.symbol(keyword)
    }

    /// Reads the words that a level begins with, if they come next.
    pub(super) fn heading(&mut self) -> bool {
        self.keyword("tegotae") && self.keyword("level")
    }

    pub(super) fn is_binary(&self) -> bool {
        self.text.contains('\0')
    }

    pub(super) fn word(&mut self) -> &'a str {
        let word = self.peek();
        self.next += word.len();
        word
    }

    /// Reads a number if one comes next, and a comma after it.
    pub(super) fn try_number<T: FromStr>(&mut self) -> Option<T> {
        let number = narrowed(self.peek()).parse().ok()?;
        self.word();
        let mut ahead = *self;
        if ahead.symbol(",") {
            self.next = ahead.next;
        }
        Some(number)
    }

    pub(super) fn number<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.try_number().ok_or_else(|| self.expected(what))
    }

    pub(super) fn triple<T: FromStr>(&mut self, what: &str) -> Result<[T; 3]> {
        Ok([self.number(what)?, self.number(what)?, self.number(what)?])
    }

    /// A word, or any text in double quotes. Within those, two quotes stand for one.
    pub(super) fn name(&mut self) -> Result<String> {
        let mut name = String::new();
        if self.rest().starts_with(|first| first != '"' && half_width(first) == '"') {
            return Err(self.fault("a name goes in straight quotes"));
        }
        if !self.rest().starts_with('"') {
            name.push_str(self.word());
        }
        while let Some(quoted) = self.text[self.next..].strip_prefix('"') {
            let (part, after) =
                quoted.split_once('"').ok_or_else(|| self.fault("this quote is not closed"))?;
            name.extend([part, if after.starts_with('"') { "\"" } else { "" }]);
            self.next += part.len() + 2;
        }
        if is_name(&name) { Ok(name) } else { Err(self.fault(NAME_RULE)) }
    }

    pub(super) fn expected(&mut self, what: &str) -> Fault {
        let found =
            self.rest().split_whitespace().next().map(|word| word.chars().take(40).collect::<String>());
        match found {
            Some(found) => self.fault(format!("expected {what}, found {found:?}")),
            None => self.fault(format!("expected {what}, but the line ends")),
        }
    }

    /// Skips space, and marks the place. A comment counts as nothing.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.next..].trim_start();
        self.next = self.text.len() - rest.len();
        self.mark = self.next;
        if after(rest, COMMENT).is_some() { "" } else { rest }
    }

    /// The next word. The properties of a state, in square brackets, are part of it.
    fn peek(&mut self) -> &'a str {
        let rest = self.rest();
        let mut bracketed = false;
        let end = rest.char_indices().find(|&(at, letter)| {
            let letter = half_width(letter);
            bracketed = letter == '[' || (bracketed && letter != ']');
            let parts = letter.is_whitespace() || letter == ',' || after(&rest[at..], "..").is_some();
            (parts && !bracketed) || after(&rest[at..], COMMENT).is_some()
        });
        &rest[..end.map_or(rest.len(), |(at, _)| at)]
    }
}
