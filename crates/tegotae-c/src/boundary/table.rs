//! The table of live objects. It has no lock of its own: each slot has one, in the same word as its generation.
//!
//! A key is a slot's index and generation. Slots never move and are never freed, so a stale key can always be checked.
//! The generation rises when an object is destroyed, and a slot that has run out of them is not used again.

use std::any::Any;
use std::cell::UnsafeCell;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};

pub(crate) type Object = dyn Any + Send + Sync;

/// The bits of a key's index. Above them lie the 32 of its generation.
const INDEX_BITS: u32 = 28;
pub(super) const KEY_BITS: u32 = INDEX_BITS + 32;

// The lower half of a slot's word. The upper is its generation.
const LIVE: u64 = 1 << 31;
const POISONED: u64 = 1 << 30;
const WRITER: u64 = 1 << 29;
const READERS: u64 = WRITER - 1;

/// Each has a cache line, so that threads with objects of their own don't slow each other.
#[repr(align(64))]
struct Slot {
    word: AtomicU64,
    /// While it is free: 1 more than the index of the next free slot, or 0.
    next_free: AtomicU32,
    object: UnsafeCell<Option<Box<Object>>>,
}

// SAFETY: `object` is only touched by those who hold the slot's lock, or took the slot off the free list.
unsafe impl Sync for Slot {}

impl Slot {
    const fn new() -> Slot {
        Slot { word: AtomicU64::new(0), next_free: AtomicU32::new(0), object: UnsafeCell::new(None) }
    }
}

const FIRST_PAGE_BITS: u32 = 10;
/// The first page is no allocation, so a leak checker finds nothing of the table in most programs.
static FIRST_PAGE: [Slot; 1 << FIRST_PAGE_BITS] = [const { Slot::new() }; _];
/// Each of these is as long as all before it together.
static PAGES: [OnceLock<Box<[Slot]>>; (INDEX_BITS - FIRST_PAGE_BITS) as usize] =
    [const { OnceLock::new() }; _];
static SLOTS_USED: AtomicU64 = AtomicU64::new(0);
/// A Treiber stack. The lower half is as `next_free`. The upper counts the changes, so that a thread notices if the
/// same slot has come back on top since it looked.
static FREE: AtomicU64 = AtomicU64::new(0);

#[inline]
fn slot_at(index: u32) -> Option<&'static Slot> {
    FIRST_PAGE.get(index as usize).or_else(|| {
        let page = PAGES[(index.ilog2() - FIRST_PAGE_BITS) as usize].get()?;
        page.get(index as usize - page.len())
    })
}

fn change_free(next_top: impl Fn(u32) -> Option<u32>) -> Option<u32> {
    let changed = |head: u64| Some(((head >> 32) + 1) << 32 | u64::from(next_top(head as u32)?));
    FREE.fetch_update(std::sync::atomic::Ordering::AcqRel, Acquire, changed).ok().map(|head| head as u32)
}

fn take_free_index() -> Option<u32> {
    if let Some(top) = change_free(|top| Some(slot_at(top.checked_sub(1)?)?.next_free.load(Relaxed))) {
        return Some(top - 1);
    }
    let index = SLOTS_USED.fetch_add(1, Relaxed);
    let index = (index < 1 << INDEX_BITS).then_some(index as u32)?;
    if let Some(page) = index.checked_ilog2().and_then(|bits| bits.checked_sub(FIRST_PAGE_BITS)) {
        PAGES[page as usize].get_or_init(|| (0..FIRST_PAGE.len() << page).map(|_| Slot::new()).collect());
    }
    Some(index)
}

/// Gives the object's key, or `None` if there are 2²⁸ already.
pub(super) fn insert(object: Box<Object>) -> Option<u64> {
    let index = take_free_index()?;
    let slot = slot_at(index)?;
    // SAFETY: the slot is not live, so no one can lock it, and it is off the free list.
    unsafe { *slot.object.get() = Some(object) };
    let generation = slot.word.fetch_or(LIVE, Release) >> 32;
    Some(generation << INDEX_BITS | u64::from(index))
}

pub(super) enum Refusal {
    Stale,
    Busy,
    Poisoned,
}

/// A slot that is locked, for one writer or for any number of readers. It never waits.
pub(super) struct Lock<const WRITES: bool> {
    slot: &'static Slot,
    index: u32,
}

impl<const WRITES: bool> Lock<WRITES> {
    #[inline]
    pub(super) fn take(key: u64) -> Result<Self, Refusal> {
        Self::take_unless(key, POISONED)
    }

    #[inline]
    fn take_unless(key: u64, spoilt: u64) -> Result<Self, Refusal> {
        let index = key as u32 & ((1 << INDEX_BITS) - 1);
        let slot = slot_at(index).ok_or(Refusal::Stale)?;
        let (clash, share) = if WRITES { (WRITER | READERS, WRITER) } else { (WRITER, 1) };
        let is_ours = |word: u64| word >> 32 == key >> INDEX_BITS && word & LIVE != 0;
        let locked = |word: u64| (is_ours(word) && word & (clash | spoilt) == 0).then(|| word + share);
        match slot.word.fetch_update(Acquire, Relaxed, locked) {
            Ok(_) => Ok(Lock { slot, index }),
            Err(word) if !is_ours(word) => Err(Refusal::Stale),
            Err(word) if word & clash != 0 => Err(Refusal::Busy),
            Err(_) => Err(Refusal::Poisoned),
        }
    }

    /// It may be read while the lock is held, and with `WRITES` changed.
    #[inline]
    pub(super) fn object(&self) -> *mut Option<Box<Object>> {
        self.slot.object.get()
    }
}

impl Lock<true> {
    /// Also takes one that a panic has spoilt.
    pub(super) fn take_to_remove(key: u64) -> Result<Self, Refusal> {
        Self::take_unless(key, 0)
    }

    pub(super) fn remove(self) -> Option<Box<Object>> {
        let Lock { slot, index } = *std::mem::ManuallyDrop::new(self);
        // SAFETY: this is the only holder of the lock.
        let object = unsafe { (*slot.object.get()).take() };
        let generation = (slot.word.load(Relaxed) >> 32) as u32;
        let next = generation.checked_add(1);
        slot.word.store(u64::from(next.unwrap_or(generation)) << 32, Release);
        if next.is_some() {
            change_free(|top| {
                slot.next_free.store(top, Relaxed);
                Some(index + 1)
            });
        }
        object
    }
}

impl<const WRITES: bool> Drop for Lock<WRITES> {
    #[inline]
    fn drop(&mut self) {
        if WRITES {
            // No one else changes the word of a slot that is being written.
            let poison = if std::thread::panicking() { POISONED } else { 0 };
            self.slot.word.store(self.slot.word.load(Relaxed) & !WRITER | poison, Release);
        } else {
            self.slot.word.fetch_sub(1, Release);
        }
    }
}
