//! Handles of objects. A handle is a number that is never used again, so a stale one finds nothing.
//!
//! An object may lend a part of itself, as a simulation lends its combat. The handle of such a part is its owner's with
//! the bit `LENT`. So it locks the owner, ends with the owner, and to destroy it does nothing.

use std::any::Any;
use std::borrow::{Borrow, BorrowMut};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use super::status::{Failure, Outcome, TG_ERROR_BUSY, TG_ERROR_HANDLE, TG_ERROR_INTERNAL, bad_value};
use super::table::{self, KEY_BITS, Lock, Refusal};

const LENT: u64 = 1 << KEY_BITS;
/// Keeps handles far from the small numbers that a confused caller is likely to pass.
const MARK: u64 = 3 << (KEY_BITS + 1);

/// A locked object, or a part of one.
pub(crate) struct Held<T: ?Sized, const WRITES: bool> {
    target: NonNull<T>,
    _lock: Lock<WRITES>,
}

impl<T: ?Sized, const WRITES: bool> Deref for Held<T, WRITES> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: the lock keeps the object alive, and keeps writers out.
        unsafe { self.target.as_ref() }
    }
}

impl<T: ?Sized> DerefMut for Held<T, true> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: the lock keeps the object alive, and keeps all others out.
        unsafe { self.target.as_mut() }
    }
}

impl<T> Borrow<T> for Held<T, true> {
    fn borrow(&self) -> &T {
        self
    }
}

impl<T> BorrowMut<T> for Held<T, true> {
    fn borrow_mut(&mut self) -> &mut T {
        self
    }
}

pub(crate) trait Handle: Copy {
    type Object: Send + Sync + 'static;
    /// What those see who only read it.
    type View: ?Sized + 'static;
    const NAME: &str;

    fn id(self) -> u64;

    fn from_id(id: u64) -> Self;

    fn view(object: &Self::Object) -> &Self::View;

    /// The part of this type that another object lends.
    fn part_of(_owner: &dyn Any) -> Option<&Self::View> {
        None
    }

    fn part_of_mut(_owner: &mut dyn Any) -> Option<&mut Self::Object> {
        None
    }

    fn create(object: Self::Object) -> Outcome<Self> {
        let key =
            table::insert(Box::new(object)).ok_or_else(|| bad_value("there are 2^28 objects already"))?;
        Ok(Self::from_id(MARK | key))
    }

    /// The handle of a part that this object lends.
    fn lend<Part: Handle>(self) -> Outcome<Part> {
        self.read().map(|_| Part::from_id(self.id() | LENT))
    }

    #[inline]
    fn read(self) -> Outcome<Held<Self::View, false>> {
        let lock = key_of(self).and_then(Lock::take).map_err(|why| refused(Self::NAME, why))?;
        // SAFETY: the lock is held, and `Held` keeps it for as long as the reference.
        let object = unsafe { &*lock.object() }.as_deref().map(|object| object as &dyn Any);
        let target = match self.id() & LENT {
            0 => object.and_then(|object| object.downcast_ref()).map(Self::view),
            _ => object.and_then(Self::part_of),
        };
        Ok(Held { target: target.ok_or_else(|| of_other_type(Self::NAME))?.into(), _lock: lock })
    }

    /// As `read`, but zero stands for none.
    fn read_optional(self) -> Outcome<Option<Held<Self::View, false>>> {
        (self.id() != 0).then(|| self.read()).transpose()
    }

    #[inline]
    fn write(self) -> Outcome<Held<Self::Object, true>> {
        let lock = key_of(self).and_then(Lock::take).map_err(|why| refused(Self::NAME, why))?;
        // SAFETY: as in `read`, and this lock has no other holder.
        let object = unsafe { &mut *lock.object() }.as_deref_mut().map(|object| object as &mut dyn Any);
        let target = match self.id() & LENT {
            0 => object.and_then(|object| object.downcast_mut()).ok_or_else(|| of_other_type(Self::NAME))?,
            _ => (object.and_then(Self::part_of_mut)).ok_or_else(|| {
                bad(Self::NAME, "is part of another object, and can be changed only through that")
            })?,
        };
        Ok(Held { target: target.into(), _lock: lock })
    }

    fn destroy(self) -> Outcome {
        if self.id() == 0 || self.id() & !(LENT - 1) == MARK | LENT {
            return Ok(());
        }
        let lock = key_of(self).and_then(Lock::take_to_remove).map_err(|why| refused(Self::NAME, why))?;
        // SAFETY: the lock is held.
        if !unsafe { &*lock.object() }.as_deref().is_some_and(|object| object.is::<Self::Object>()) {
            return Err(of_other_type(Self::NAME));
        }
        drop(lock.remove());
        Ok(())
    }
}

#[inline]
fn key_of(handle: impl Handle) -> Result<u64, Refusal> {
    let key = handle.id() & (LENT - 1);
    if handle.id() & !LENT == MARK | key { Ok(key) } else { Err(Refusal::Stale) }
}

fn bad(name: &str, problem: &str) -> Failure {
    Failure(TG_ERROR_HANDLE, format!("the {name} {problem}"))
}

#[cold]
fn of_other_type(name: &str) -> Failure {
    bad(name, "is the handle of another type of object")
}

#[cold]
fn refused(name: &str, why: Refusal) -> Failure {
    match why {
        Refusal::Stale => bad(name, "has been destroyed, or was never created"),
        Refusal::Busy => Failure(
            TG_ERROR_BUSY,
            format!("the {name} is in use by another thread, or by the call that this one is in"),
        ),
        Refusal::Poisoned => {
            Failure(TG_ERROR_INTERNAL, format!("an earlier internal error left the {name} unusable"))
        }
    }
}

/// Refuses two objects that belong with different owners.
pub(crate) fn same<H: Handle>(a: H, b: H) -> Outcome {
    if a.id() == b.id() {
        return Ok(());
    }
    Err(Failure(TG_ERROR_HANDLE, format!("the two don't belong with the same {}", H::NAME)))
}

/// Locks several objects to change them. One that is listed twice is busy.
pub(crate) fn write_all<H: Handle>(handles: &[H], name: &str) -> Outcome<Vec<Held<H::Object, true>>> {
    let mut all = Vec::with_capacity(handles.len());
    for (index, handle) in handles.iter().enumerate() {
        all.push(super::convert::item(name, index, handle.write())?);
    }
    Ok(all)
}

pub(crate) fn read_all<H: Handle>(handles: &[H], name: &str) -> Outcome<Vec<Held<H::View, false>>> {
    let mut all = Vec::with_capacity(handles.len());
    for (index, handle) in handles.iter().enumerate() {
        all.push(super::convert::item(name, index, handle.read())?);
    }
    Ok(all)
}

/// Declares the handle of an object. The generators give it a `destroy`, and with `copyable` a `clone` and a
/// `copy_from`.
macro_rules! handle {
    (
        $(#[$doc:meta])* $name:ident => $object:ty
        $(, view $view:ty)? $(, part $part:expr)? $(, part_mut $part_mut:expr)? $(, copyable)?
    ) => {
        $(#[$doc])*
        #[repr(C)]
        #[derive(Clone, Copy, Default)]
        pub struct $name {
            pub id: u64,
        }

        impl Handle for $name {
            type Object = $object;
            type View = handle!(@first $($view,)? $object);
            const NAME: &str = <$name as crate::boundary::handles::Named>::C_NAME;

            fn id(self) -> u64 {
                self.id
            }

            fn from_id(id: u64) -> Self {
                Self { id }
            }

            fn view(object: &Self::Object) -> &Self::View {
                object
            }

            $(fn part_of(owner: &dyn std::any::Any) -> Option<&Self::View> {
                $part(owner)
            })?

            $(fn part_of_mut(owner: &mut dyn std::any::Any) -> Option<&mut Self::Object> {
                $part_mut(owner)
            })?
        }
    };
    (@first $first:ty $(, $second:ty)?) => { $first };
}

/// A handle's name in C, which the generator writes down.
pub(crate) trait Named {
    const C_NAME: &str;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundary::status::{TG_OK, guard};

    handle! { Counter => u32 }

    impl Named for Counter {
        const C_NAME: &str = "Counter";
    }

    fn counter(value: u32) -> Counter {
        Counter::create(value).unwrap()
    }

    #[test]
    fn a_panic_is_a_status_and_spoils_only_what_it_was_changing() {
        let (changed, read) = (counter(0), counter(0));
        let status = guard("test", || {
            let _held = (changed.write()?, read.read()?);
            panic!("half done")
        });
        assert_eq!(status, TG_ERROR_INTERNAL);
        assert_eq!(guard("test", || changed.read().map(drop)), TG_ERROR_INTERNAL);
        assert_eq!(guard("test", || read.write().map(drop)), TG_OK);
        assert_eq!(guard("test", || changed.destroy()), TG_OK);
    }

    #[test]
    fn threads_share_reading_and_are_refused_a_clash() {
        let counter = counter(0);
        let _reading = counter.read().unwrap();
        let other = std::thread::spawn(move || {
            [
                guard("test", || counter.read().map(drop)),
                guard("test", || counter.write().map(drop)),
                guard("test", || counter.destroy()),
            ]
        });
        assert_eq!(other.join().unwrap(), [TG_OK, TG_ERROR_BUSY, TG_ERROR_BUSY]);
    }

    #[test]
    fn threads_that_create_and_destroy_never_get_the_same_handle() {
        let work = |thread: u32| {
            let mut seen = Vec::new();
            for _ in 0..20 {
                // More than the first page holds.
                let made: Vec<_> = (0..1500).map(|nth| counter(thread << 16 | nth)).collect();
                for (nth, counter) in made.into_iter().enumerate() {
                    assert_eq!(*counter.read().unwrap(), thread << 16 | nth as u32);
                    counter.destroy().unwrap();
                    assert_eq!(counter.read().err().unwrap().0, TG_ERROR_HANDLE);
                    seen.push(counter.id);
                }
            }
            seen
        };
        let threads: Vec<_> = (0..4).map(|thread| std::thread::spawn(move || work(thread))).collect();
        let all: std::collections::BTreeSet<_> =
            threads.into_iter().flat_map(|it| it.join().unwrap()).collect();
        assert_eq!(all.len(), 4 * 20 * 1500);
    }

    #[test]
    fn no_change_is_lost_between_threads_that_share_an_object() {
        let shared = counter(0);
        let add = move || (0..50_000).filter(|_| shared.write().map(|mut count| *count += 1).is_ok()).count();
        let threads = [std::thread::spawn(add), std::thread::spawn(add)];
        let added: usize = threads.into_iter().map(|thread| thread.join().unwrap()).sum();
        assert_eq!(*shared.read().unwrap() as usize, added);
    }
}
