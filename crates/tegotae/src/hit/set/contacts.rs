//! Remembers which pairs overlap, to tell when they begin and end.

use super::slots::Reader;
use super::{Handle, HitSet, Member};

/// A change in whether two shapes are one of a set's [`pairs`](HitSet::pairs). The lower handle is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ContactEvent<const N: usize> {
    /// They were a pair, but have parted, or one was removed, or their filters no longer pair. The handle
    /// of a removed shape is given as it was, and is stale.
    Ended([Handle<N>; 2]),
    /// They have become a pair.
    Began([Handle<N>; 2]),
}

/// The end of a list.
const NONE: usize = usize::MAX;

/// A contact as one of its two shapes has it. The two links of a contact are at an even index and the next.
#[derive(Clone, Copy)]
struct Link<const N: usize> {
    other: Handle<N>,
    previous: usize,
    next: usize,
}

/// A doubly linked list of contacts for each slot, so that leaving a giant doesn't search all of its own.
#[derive(Default)]
pub(super) struct Contacts<const N: usize> {
    heads: Vec<usize>,
    links: Vec<Link<N>>,
    /// The even links that are not in use.
    free: Vec<usize>,
    /// Scratch: the pairs of what changed, as they are now.
    current: Vec<[Handle<N>; 2]>,
    /// Scratch: which of those were contacts before.
    known: Vec<bool>,
    /// Scratch: for a slot that is first in some of them, where those start. Otherwise anything.
    starts: Vec<usize>,
}

impl<S: Member<N>, const N: usize> HitSet<S, N> {
    /// Fills `out` with how the [`pairs`](Self::pairs) differ from those at the last call: first all that
    /// ended, then all that began, each sorted. Its cost follows the shapes that changed and their contacts.
    ///
    /// Only the state at each call counts. Shapes that meet and part between two calls give no event, so
    /// use [`sweep`](Self::sweep) for a bullet that can skip its target.
    pub fn take_contact_events(&mut self, out: &mut Vec<ContactEvent<N>>) {
        const READER: Reader = Reader::Contacts;
        out.clear();
        let mut current = std::mem::take(&mut self.contacts.current);
        self.list_pairs(Some(READER), &mut current);

        let Self { slots, contacts, .. } = self;
        contacts.heads.resize(slots.span() as usize, NONE);
        contacts.starts.resize(slots.span() as usize, 0);
        contacts.known.clear();
        contacts.known.resize(current.len(), false);
        for (nth, [first, _]) in current.iter().enumerate().rev() {
            contacts.starts[first.index()] = nth;
        }

        for &slot in slots.changes(READER) {
            let mut next = contacts.heads[slot as usize];
            while next != NONE {
                let link = next;
                next = contacts.links[link].next;
                let pair = [contacts.links[link ^ 1].other, contacts.links[link].other];
                if pair[1].slot < slot && slots.has_changed(pair[1].slot, READER) {
                    // The other shape's turn settles it.
                    continue;
                }
                match find_from(&current, contacts.starts[slot as usize], pair) {
                    Some(nth) => contacts.known[nth] = true,
                    None => {
                        contacts.unlink(link & !1);
                        out.push(ContactEvent::Ended(lower_first(pair)));
                    }
                }
            }
        }
        for (nth, &pair) in current.iter().enumerate() {
            if !contacts.known[nth] {
                contacts.link(pair);
                out.push(ContactEvent::Began(lower_first(pair)));
            }
        }
        out.sort_unstable();
        contacts.current = current;
        slots.forget_changes(READER);
    }
}

fn lower_first<const N: usize>([a, b]: [Handle<N>; 2]) -> [Handle<N>; 2] {
    [a.min(b), a.max(b)]
}

/// Searches a sorted list for an item that is at `start` or after if anywhere, and most often close by.
fn find_from<T: Ord>(sorted: &[T], start: usize, item: T) -> Option<usize> {
    let rest = sorted.get(start..)?;
    let mut reach = 2;
    while rest.get(reach).is_some_and(|other| *other <= item) {
        reach *= 2;
    }
    rest[..reach.min(rest.len())].binary_search(&item).ok().map(|nth| start + nth)
}

impl<const N: usize> Contacts<N> {
    fn link(&mut self, [a, b]: [Handle<N>; 2]) {
        let even = self.free.pop().unwrap_or_else(|| {
            self.links.extend([Link { other: a, previous: NONE, next: NONE }; 2]);
            self.free.reserve(self.links.len() / 2);
            self.links.len() - 2
        });
        for (link, owner, other) in [(even, a, b), (even + 1, b, a)] {
            let next = std::mem::replace(&mut self.heads[owner.index()], link);
            self.links[link] = Link { other, previous: NONE, next };
            if next != NONE {
                self.links[next].previous = link;
            }
        }
    }

    fn unlink(&mut self, even: usize) {
        for link in [even, even + 1] {
            let Link { previous, next, .. } = self.links[link];
            match previous {
                NONE => self.heads[self.links[link ^ 1].other.index()] = next,
                _ => self.links[previous].next = next,
            }
            if next != NONE {
                self.links[next].previous = previous;
            }
        }
        self.free.push(even);
    }

    /// Becomes a copy of `source`, in the buffers that it has.
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.heads.clone_from(&source.heads);
        self.links.clone_from(&source.links);
        self.free.clone_from(&source.free);
        self.free.reserve(self.links.len() / 2 - self.free.len());
    }
}
