//! Hits on their way out. They leave in small batches, so a search needs no room for all its pairs.

use super::kernel::LANES;

/// Takes a batch of pairs, as the indices of their first shapes and of their second shapes.
pub(super) type Sink<'a> = dyn FnMut(&[u32], &[u32]) + 'a;

const CAPACITY: usize = 512;

/// Room for a batch, and for a whole vector written at its last place.
pub(super) type BatchSpace = [[u32; CAPACITY + LANES]; 2];

pub(super) const EMPTY: BatchSpace = [[0; CAPACITY + LANES]; 2];

/// The space is borrowed, not held, so that `len` can live in a register.
pub(super) struct Batch<'a, 's> {
    space: &'a mut BatchSpace,
    len: usize,
    sink: &'a mut Sink<'s>,
}

impl<'a, 's> Batch<'a, 's> {
    #[inline(always)]
    pub(super) fn new(space: &'a mut BatchSpace, sink: &'a mut Sink<'s>) -> Self {
        Self { space, len: 0, sink }
    }

    /// Adds the pairs of `first` with the first `count` of `seconds`. Writes all of them and keeps
    /// some, which saves a branch on each hit.
    #[inline(always)]
    pub(super) fn push<const N: usize>(&mut self, first: u32, seconds: [u32; N], count: usize) {
        if self.len > CAPACITY {
            self.flush();
        }
        self.space[0][self.len..self.len + N].copy_from_slice(&[first; N]);
        self.space[1][self.len..self.len + N].copy_from_slice(&seconds);
        self.len += count;
    }

    #[inline(always)]
    pub(super) fn flush(&mut self) {
        deliver(self.space, std::mem::take(&mut self.len), self.sink);
    }
}

#[cold]
#[inline(never)]
fn deliver([firsts, seconds]: &BatchSpace, len: usize, sink: &mut Sink<'_>) {
    sink(&firsts[..len], &seconds[..len]);
}
