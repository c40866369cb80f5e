//! Expands a region's chunks within the limits, whatever the number of threads.

use super::map_in_parallel;
use super::region::{Region, Slot};
use crate::error::{ErrorKind, Result};
use crate::limits::{Limits, MAX_CHUNK_BYTES};

/// A chunk that expands to more than this is read alone, so that a batch stays small.
const ORDINARY_CHUNK_BYTES: usize = 1 << 20;

pub(super) struct Expander<'a> {
    region: &'a Region<'a>,
    limits: Limits,
    /// Chunks that fail count too, or a thousand slots could share one that expands without end.
    expanded_bytes: u64,
}

/// A chunk's NBT, and the bytes that were expanded to get it or to fail.
type Attempt = (Result<Vec<u8>>, usize);

impl<'a> Expander<'a> {
    pub(super) fn new(region: &'a Region<'a>, limits: Limits) -> Self {
        Self { region, limits, expanded_bytes: 0 }
    }

    /// Gives the NBT of the first few slots: of all, unless they are very large, and of at least one.
    pub(super) fn expand_some(&mut self, slots: &[Slot]) -> Result<Vec<Result<Vec<u8>>>> {
        let attempts = map_in_parallel(slots, |&slot| {
            (!slot.is_external(self.region.bytes))
                .then(|| self.attempt(slot, ORDINARY_CHUNK_BYTES))
                .filter(|&(_, work)| work <= ORDINARY_CHUNK_BYTES)
        });
        let mut documents = Vec::with_capacity(slots.len());
        let mut held_bytes = 0;
        for (&slot, attempt) in slots.iter().zip(attempts) {
            let (document, work) = attempt.unwrap_or_else(|| self.attempt(slot, MAX_CHUNK_BYTES));
            self.expanded_bytes += work as u64;
            self.limits.check_bytes(self.expanded_bytes).map_err(|fault| fault.within("once expanded"))?;
            documents.push(document);
            held_bytes += work;
            if held_bytes > MAX_CHUNK_BYTES {
                break;
            }
        }
        Ok(documents)
    }

    fn attempt(&self, slot: Slot, limit: usize) -> Attempt {
        let limit = (self.limits.bytes - self.expanded_bytes).min(limit as u64) as usize;
        let mut document = Vec::new();
        let expanded = slot.payload(self.region).and_then(|(method, data)| {
            // Terrain compresses about tenfold, and inflating is fastest with room to spare.
            document.reserve(data.len().saturating_mul(12).min(limit));
            method.expand(&data, limit, &mut document)
        });
        match expanded {
            Err(fault) if fault.kind == ErrorKind::TooLarge => (Err(fault), limit + 1),
            outcome => {
                let work = document.len();
                (outcome.map(|()| document), work)
            }
        }
    }
}
