//! The table of live objects. A handle is a number that is never used again, so a stale one finds nothing.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError};

use crate::status::{Failure, Outcome, TG_ERROR_BUSY, TG_ERROR_HANDLE, TG_ERROR_INTERNAL};

static OBJECTS: RwLock<BTreeMap<u64, Arc<dyn Any + Send + Sync>>> = RwLock::new(BTreeMap::new());
// Far from the small numbers that a confused caller is likely to pass.
static NEXT_ID: AtomicU64 = AtomicU64::new(0x7467 << 48);

/// A locked object. The guard is dropped before the `Arc` that it borrows from.
pub(crate) struct Held<T, G> {
    guard: G,
    _object: Arc<RwLock<T>>,
}

pub(crate) type Reading<T> = Held<T, RwLockReadGuard<'static, T>>;
pub(crate) type Writing<T> = Held<T, RwLockWriteGuard<'static, T>>;

impl<T, G: Deref<Target = T>> Deref for Held<T, G> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.guard
    }
}

impl<T, G: DerefMut<Target = T>> DerefMut for Held<T, G> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.guard
    }
}

pub(crate) trait Handle: Copy {
    type Object: Send + Sync + 'static;
    const NAME: &str;

    fn id(self) -> u64;

    fn from_id(id: u64) -> Self;

    fn create(object: Self::Object) -> Self {
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        OBJECTS.write().unwrap_or_else(PoisonError::into_inner).insert(id, Arc::new(RwLock::new(object)));
        Self::from_id(id)
    }

    fn read(self) -> Outcome<Reading<Self::Object>> {
        hold(self, RwLock::try_read)
    }

    fn write(self) -> Outcome<Writing<Self::Object>> {
        hold(self, RwLock::try_write)
    }

    fn destroy(self) -> Outcome {
        if self.id() == 0 {
            return Ok(());
        }
        let object = find(self)?;
        let lock = object.try_write();
        if let Err(TryLockError::WouldBlock) = lock {
            return Err(busy::<Self>());
        }
        let mut objects = OBJECTS.write().unwrap_or_else(PoisonError::into_inner);
        objects.remove(&self.id()).ok_or_else(|| bad::<Self>("has been destroyed"))?;
        if objects.is_empty() {
            // An empty map keeps a node, which leak checkers would list.
            *objects = BTreeMap::new();
        }
        // It stays locked, so a thread that has just found it is refused, and changes nothing in vain.
        std::mem::forget(lock);
        Ok(())
    }
}

fn bad<H: Handle>(problem: &str) -> Failure {
    Failure(TG_ERROR_HANDLE, format!("the {} {problem}", H::NAME))
}

fn busy<H: Handle>() -> Failure {
    Failure(
        TG_ERROR_BUSY,
        format!("the {} is in use by another thread, or by the call that this one is in", H::NAME),
    )
}

fn find<H: Handle>(handle: H) -> Outcome<Arc<RwLock<H::Object>>> {
    let found = OBJECTS.read().unwrap_or_else(PoisonError::into_inner).get(&handle.id()).cloned();
    let found = found.ok_or_else(|| bad::<H>("has been destroyed, or was never created"))?;
    found.downcast().map_err(|_| bad::<H>("is the handle of another type of object"))
}

fn hold<H: Handle, G>(
    handle: H,
    lock: impl FnOnce(&'static RwLock<H::Object>) -> Result<G, TryLockError<G>>,
) -> Outcome<Held<H::Object, G>> {
    let object = find(handle)?;
    // SAFETY: the reference lives only in the guard, which `Held` keeps private and drops before `object`.
    let guard = lock(unsafe { &*Arc::as_ptr(&object) }).map_err(|error| match error {
        TryLockError::WouldBlock => busy::<H>(),
        TryLockError::Poisoned(_) => {
            Failure(TG_ERROR_INTERNAL, format!("an earlier internal error left the {} unusable", H::NAME))
        }
    })?;
    Ok(Held { guard, _object: object })
}

macro_rules! handle {
    ($name:ident, $object:ty) => {
        impl Handle for $name {
            type Object = $object;
            const NAME: &str = stringify!($name);

            fn id(self) -> u64 {
                self.id
            }

            fn from_id(id: u64) -> Self {
                Self { id }
            }
        }
    };
}
pub(crate) use handle;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::status::{TG_OK, guard};

    #[derive(Clone, Copy)]
    struct Counter {
        id: u64,
    }
    handle!(Counter, u32);

    #[test]
    fn a_panic_is_a_status_and_spoils_only_what_it_was_changing() {
        let (changed, read) = (Counter::create(0), Counter::create(0));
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
        let counter = Counter::create(0);
        let _reading = counter.read().ok().unwrap();
        let other = std::thread::spawn(move || {
            [
                guard("test", || counter.read().map(drop)),
                guard("test", || counter.write().map(drop)),
                guard("test", || counter.destroy()),
            ]
        });
        assert_eq!(other.join().unwrap(), [TG_OK, TG_ERROR_BUSY, TG_ERROR_BUSY]);
    }
}
