//! The shapes under their handles, and which of them have changed.

use super::{Filter, Handle, MAX_SHAPES, SetError};
use crate::prefetch::prefetch;

/// The calls that take changes. Each keeps a list of its own, so that using one doesn't blind the other.
#[derive(Clone, Copy)]
pub(super) enum Reader {
    MovedPairs,
    Contacts,
}

#[derive(Clone)]
struct Slot<S> {
    shape: Option<S>,
    filter: Filter,
}

/// The slots that were filled, changed or emptied since a reader last read.
#[derive(Default)]
struct Changes {
    list: Vec<u32>,
    /// Whether each slot is on the list. As bits, they stay in the cache.
    bits: Vec<u64>,
}

pub(super) struct Slots<S, const N: usize> {
    slots: Vec<Slot<S>>,
    /// Kept apart from the shapes, which are large and not needed to list a pair of balls.
    generations: Vec<u32>,
    free: Vec<u32>,
    len: usize,
    /// By reader.
    changes: [Changes; 2],
}

impl<S: Clone, const N: usize> Slots<S, N> {
    pub(super) fn new() -> Self {
        Self {
            slots: Vec::new(),
            generations: Vec::new(),
            free: Vec::new(),
            len: 0,
            changes: Default::default(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The number of slots, full or not.
    pub(super) fn span(&self) -> u32 {
        self.slots.len() as u32
    }

    pub(super) fn insert(&mut self, shape: S, filter: Filter) -> Result<Handle<N>, SetError> {
        let slot = match self.free.pop() {
            Some(slot) => slot,
            None if self.slots.len() == MAX_SHAPES => return Err(SetError::Full),
            None => {
                self.slots.push(Slot { shape: None, filter });
                self.generations.push(0);
                self.changes
                    .iter_mut()
                    .for_each(|changes| changes.bits.resize(self.slots.len().div_ceil(64), 0));
                self.span() - 1
            }
        };
        let filled = &mut self.slots[slot as usize];
        (filled.shape, filled.filter) = (Some(shape), filter);
        self.len += 1;
        self.mark(slot);
        Ok(self.handle(slot))
    }

    pub(super) fn remove(&mut self, handle: Handle<N>) -> Option<S> {
        self.get(handle)?;
        self.mark(handle.slot);
        self.len -= 1;
        let generation = &mut self.generations[handle.index()];
        // A slot that has run out of generations is never used again.
        if let Some(next) = generation.checked_add(1) {
            *generation = next;
            self.free.push(handle.slot);
        }
        self.slots[handle.index()].shape.take()
    }

    #[inline]
    pub(super) fn get(&self, handle: Handle<N>) -> Option<(&S, Filter)> {
        let slot = self.slots.get(handle.index()).filter(|_| self.handle(handle.slot) == handle)?;
        Some((slot.shape.as_ref()?, slot.filter))
    }

    #[inline]
    pub(super) fn get_mut(&mut self, handle: Handle<N>) -> Result<(&mut S, &mut Filter), SetError> {
        match self.slots.get_mut(handle.index()) {
            Some(Slot { shape: Some(shape), filter })
                if self.generations[handle.index()] == handle.generation =>
            {
                Ok((shape, filter))
            }
            _ => Err(SetError::StaleHandle { index: handle.index() }),
        }
    }

    #[inline]
    pub(super) fn shape(&self, slot: u32) -> Option<&S> {
        self.slots[slot as usize].shape.as_ref()
    }

    #[inline]
    pub(super) fn handle(&self, slot: u32) -> Handle<N> {
        Handle { slot, generation: self.generations[slot as usize] }
    }

    #[inline]
    pub(super) fn prefetch_handle(&self, slot: u32) {
        prefetch(&self.generations[slot as usize]);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Handle<N>, &S)> {
        (0..self.span()).filter_map(|slot| Some((self.handle(slot), self.shape(slot)?)))
    }

    #[inline]
    pub(super) fn mark(&mut self, slot: u32) {
        for Changes { list, bits } in &mut self.changes {
            let (word, bit) = (&mut bits[slot as usize / 64], 1 << (slot % 64));
            if *word & bit == 0 {
                *word |= bit;
                list.push(slot);
            }
        }
    }

    #[inline]
    pub(super) fn has_changed(&self, slot: u32, reader: Reader) -> bool {
        self.changes[reader as usize].bits[slot as usize / 64] >> (slot % 64) & 1 != 0
    }

    pub(super) fn changes(&self, reader: Reader) -> &[u32] {
        &self.changes[reader as usize].list
    }

    pub(super) fn forget_changes(&mut self, reader: Reader) {
        let Changes { list, bits } = &mut self.changes[reader as usize];
        list.drain(..).for_each(|slot| bits[slot as usize / 64] = 0);
    }

    /// Becomes a copy of `source`, in the buffers that it has.
    pub(super) fn copy_from(&mut self, source: &Self) {
        let Self { slots, generations, free, len, changes } = source;
        self.slots.clone_from(slots);
        self.generations.clone_from(generations);
        self.free.clone_from(free);
        self.len = *len;
        for (own, Changes { list, bits }) in self.changes.iter_mut().zip(changes) {
            own.list.clone_from(list);
            own.bits.clone_from(bits);
        }
    }
}
