//! A priority queue for whole-number keys that never go down: Dial's bucket queue.
//!
//! There is one bucket for each key, and a cursor moves forward over them, so a push and a pop take constant time.
//! Only a window of keys has buckets. Greater keys wait in a plain list, and when the window is empty it moves on to
//! the least of them. Each bucket is a linked stack, and all the stacks share one array:
//!
//! ```text
//! heads    [ -  2  -  1 ]             the top entry of each bucket; key = base + index
//! entries  [ (a, -) (b, -) (c, 0) ]   a node, and the entry under it: bucket 1 holds c and then a
//! ```

/// How many keys have a bucket at one time.
const WINDOW: usize = 1024;
/// Stands for no entry.
const NONE: u32 = u32::MAX;

/// A bucket for each key in a window, and the rest in a list. Of equal keys the last in is the first out, which
/// takes a search straight down one of several equal ways.
#[derive(Clone, Debug)]
pub(in crate::nav) struct Buckets {
    heads: Box<[u32; WINDOW]>,
    /// Each node that went into a bucket, and the entry under it there.
    entries: Vec<[u32; 2]>,
    /// The key and node of each entry that lies past the window.
    beyond: Vec<[u32; 2]>,
    /// The key of the first bucket.
    base: u32,
    /// All buckets before this are empty.
    cursor: usize,
    /// How many nodes are in the buckets, not counting `beyond`.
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
        self.base = least;
        self.cursor = 0;
        self.waiting = 0;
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
        debug_assert!(*head != NONE, "`take` must follow a `peek` that gave a node");
        *head = self.entries[*head as usize][1];
        self.waiting -= 1;
    }

    /// Pushes keys and nodes, and tells `note` of each node.
    #[inline(always)]
    pub(in crate::nav) fn push_all(&mut self, items: &[[u32; 2]], mut note: impl FnMut(u32)) {
        let Buckets { heads, entries, beyond, base, .. } = self;
        let base = *base;
        let had_beyond = beyond.len();
        let mut index = entries.len() as u32;
        // Every item gets an entry, even one that goes beyond, so that room is made only once.
        entries.extend(items.iter().map(|&[key, node]| {
            note(node);
            index += 1;
            match heads.get_mut(key.wrapping_sub(base) as usize) {
                Some(head) => [node, std::mem::replace(head, index - 1)],
                None => {
                    beyond.push([key, node]);
                    [node, NONE]
                }
            }
        }));
        self.waiting += items.len() - (self.beyond.len() - had_beyond);
    }

    /// Takes out every node, in order, from what [`peek`](Self::peek) has just given to at most `width` keys on, and
    /// adds to `out` those that `keep` accepts with their keys. Keys that are pushed afterwards must lie beyond that.
    #[inline(always)]
    pub(in crate::nav) fn take_range(
        &mut self,
        width: u32,
        keep: impl Fn(u32, u32) -> bool,
        out: &mut Vec<u32>,
    ) {
        let first = out.len();
        // Each node is written, and then counted or not, so that nothing branches on `keep`.
        out.resize(first + self.waiting, 0);
        let room = &mut out[first..];
        let mut kept = 0;
        let mut taken = 0;
        for (bucket, head) in self.heads.iter_mut().enumerate().skip(self.cursor).take(width as usize) {
            let mut next = std::mem::replace(head, NONE);
            while let Some(&[node, under]) = self.entries.get(next as usize) {
                room[kept] = node;
                kept += usize::from(keep(self.base + bucket as u32, node));
                next = under;
                taken += 1;
            }
        }
        out.truncate(first + kept);
        self.waiting -= taken;
    }

    /// Replaces each node by what `rename` says, or takes it out. The order stays.
    pub(in crate::nav) fn rename(&mut self, rename: impl Fn(u32) -> Option<u32>) {
        self.beyond.retain_mut(|[_, node]| rename(*node).map(|new| *node = new).is_some());
        for head in &mut self.heads[self.cursor..] {
            let mut above = None;
            let mut at = *head;
            while let Some(&[node, under]) = self.entries.get(at as usize) {
                if let Some(new) = rename(node) {
                    self.entries[at as usize][0] = new;
                    above = Some(at as usize);
                } else {
                    *above.map_or(&mut *head, |above| &mut self.entries[above][1]) = under;
                    self.waiting -= 1;
                }
                at = under;
            }
        }
    }

    /// Moves the empty window on to the least key beyond it. Returns `None` if the whole queue is empty.
    #[cold]
    fn move_window(&mut self) -> Option<()> {
        debug_assert_eq!(self.waiting, 0);
        self.base = self.beyond.iter().map(|entry| entry[0]).min()?;
        self.cursor = 0;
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
