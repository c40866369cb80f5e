//! What a file knows of a list in the setup, such as the attacks, to tell whether its ids still mean the same.

use serde::Serialize;

use super::layout::setup::List;
use super::{Section, Writer};

/// A fingerprint of an item's settings. Files hold it, so settings that a later release adds stay out of it.
pub(crate) fn fingerprint<T: Serialize>(settings: T) -> u64 {
    let mut writer = Writer::new();
    writer.rows(Section::new(1, ""), [settings]);
    writer.hash()
}

impl List {
    pub(crate) fn push(&mut self, fingerprint: u64) {
        self.count += 1;
        self.fingerprints.push(fingerprint);
    }

    /// Replaces the item at an index, or adds one at the end.
    pub(crate) fn put(&mut self, index: usize, fingerprint: u64) {
        match self.fingerprints.get_mut(index) {
            Some(old) => *old = fingerprint,
            None => self.push(fingerprint),
        }
    }

    pub(crate) fn has(&self, index: usize) -> bool {
        (index as u64) < self.count
    }

    /// Where the item that was at `index` is in the `present` list, if it has moved.
    ///
    /// Items have no names, so a changed one could be a change of balance. It has moved only if its very settings
    /// are now in a place where they were not before.
    pub(crate) fn moved(&self, index: usize, present: &List) -> Option<usize> {
        let old = self.fingerprints.get(index)?;
        if present.fingerprints.get(index) == Some(old) {
            return None;
        }
        let is_new_there = |&place: &usize| self.fingerprints.get(place) != Some(old);
        (0..present.fingerprints.len())
            .filter(is_new_there)
            .find(|&place| present.fingerprints[place] == *old)
    }
}
