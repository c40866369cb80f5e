//! A queue for whole-number keys that never go down.

const WINDOW: usize = 1024;
const NONE: u32 = u32::MAX;

/// A bucket for each key in a window, and the rest in a list. Of equal keys the last in is the first out, which
/// takes a search straight down one of several equal ways.
#[derive(Clone, Debug)]
pub(in crate::nav) struct Buckets {
    heads: Box<[u32; WINDOW]>,
    /// Each node that went into a bucket, and the entry under it there.
    entries: Vec<[u32; 2]>,
    beyond: Vec<[u32; 2]>,
    base: u32,
    /// All buckets before this are empty.
    cursor: usize,
    waiting: usize,
}

impl Default for Buckets {
    fn default() -> Buckets {
        Buckets {
            heads: Box::new([NONE; WINDOW]),
            entries: Vec::new(),
            beyond: Vec::new(),
            base: 0,
            cursor: 0,
            waiting: 0,
        }
    }
}

impl Buckets {
    /// Empties it for keys from `least` up.
    pub(in crate::nav) fn clear(&mut self, least: u32) {
        if self.waiting > 0 {
            self.heads[self.cursor..].fill(NONE);
        }
        self.entries.clear();
        self.beyond.clear();
        (self.base, self.cursor, self.waiting) = (least, 0, 0);
    }

    #[inline]
    pub(in crate::nav) fn push(&mut self, key: u32, node: u32) {
        debug_assert!(key >= self.base + self.cursor as u32);
        match self.heads.get_mut(key.wrapping_sub(self.base) as usize) {
            Some(head) => {
                self.entries.push([node, *head]);
                *head = self.entries.len() as u32 - 1;
                self.waiting += 1;
            }
            None => self.beyond.push([key, node]),
        }
    }

    /// The least key and its node, which stays in the queue.
    #[inline]
    pub(in crate::nav) fn peek(&mut self) -> Option<(u32, u32)> {
        if self.waiting == 0 {
            self.move_window()?;
        }
        while self.heads[self.cursor % WINDOW] == NONE {
            self.cursor += 1;
        }
        Some((self.base + self.cursor as u32, self.entries[self.heads[self.cursor % WINDOW] as usize][0]))
    }

    /// Takes out what [`peek`](Self::peek) has just given.
    #[inline]
    pub(in crate::nav) fn take(&mut self) {
        let head = &mut self.heads[self.cursor % WINDOW];
        *head = self.entries[*head as usize][1];
        self.waiting -= 1;
    }

    /// Takes out every key and node, in order, from what [`peek`](Self::peek) has just given to at most `span` keys
    /// on. Keys that are pushed afterwards must lie beyond that span.
    #[inline(always)]
    pub(in crate::nav) fn take_span(&mut self, span: u32, mut visit: impl FnMut(u32, u32)) {
        let mut taken = 0;
        for (bucket, head) in self.heads.iter_mut().enumerate().skip(self.cursor).take(span as usize) {
            let mut next = std::mem::replace(head, NONE);
            while let Some(&[node, under]) = self.entries.get(next as usize) {
                visit(self.base + bucket as u32, node);
                (next, taken) = (under, taken + 1);
            }
        }
        self.waiting -= taken;
    }

    #[cold]
    fn move_window(&mut self) -> Option<()> {
        (self.base, self.cursor) = (self.beyond.iter().map(|entry| entry[0]).min()?, 0);
        self.entries.clear();
        let mut beyond = std::mem::take(&mut self.beyond);
        beyond.retain(|&[key, node]| {
            let stays = key - self.base >= WINDOW as u32;
            if !stays {
                self.push(key, node);
            }
            stays
        });
        self.beyond = beyond;
        Some(())
    }
}
