//! Structs that can grow: the caller's may be shorter or longer than ours. None of them has padding.

use crate::pointers::not_null;
use crate::status::{Failure, Outcome, TG_ERROR_SIZE};

/// No struct will be longer, so a size above this was never set.
const MAX_SIZE: usize = 4096;

pub(crate) fn check<T>(size: usize, name: &str) -> Outcome {
    if size == 0 || size > MAX_SIZE || !size.is_multiple_of(align_of::<T>()) {
        return Err(Failure(TG_ERROR_SIZE, format!("{name} is {size}, which is not the size of the struct")));
    }
    Ok(())
}

/// Writes as much of `value` as fits in `size` bytes, and zeros after it.
#[inline]
pub(crate) unsafe fn write<T: Copy>(out: *mut T, size: usize, value: T) {
    if size == size_of::<T>() {
        return out.write_unaligned(value);
    }
    let shared = size.min(size_of::<T>());
    out.cast::<u8>().copy_from_nonoverlapping((&raw const value).cast(), shared);
    out.cast::<u8>().add(shared).write_bytes(0, size - shared);
}

/// Where an answer goes whose struct can grow.
pub(crate) struct SizedOut<T>(*mut T, usize);

impl<T: Copy> SizedOut<T> {
    pub(crate) unsafe fn new(pointer: *mut T, size: usize) -> Outcome<Self> {
        not_null(pointer, "out")?;
        Self::optional(pointer, size)
    }

    pub(crate) unsafe fn optional(pointer: *mut T, size: usize) -> Outcome<Self> {
        if !pointer.is_null() {
            check::<T>(size, "`out_size`")?;
        }
        Ok(Self(pointer, size))
    }

    pub(crate) fn put(self, value: impl Into<T>) -> Outcome {
        if !self.0.is_null() {
            // SAFETY: the constructors' callers vouch for that many bytes.
            unsafe { write(self.0, self.1, value.into()) };
        }
        Ok(())
    }
}

/// A struct that begins with its size as a `u32`, and of which any bytes are a value.
pub(crate) trait Settings: Copy {
    fn defaults() -> Self;

    unsafe fn init(out: *mut Self, size: usize) -> Outcome {
        SizedOut::new(out, size)?.put(Self::defaults())?;
        out.cast::<u32>().write_unaligned(size as u32);
        Ok(())
    }

    /// Fields that the caller's struct lacks keep their defaults.
    unsafe fn read(pointer: *const Self, name: &str) -> Outcome<Self> {
        not_null(pointer, name)?;
        let size = pointer.cast::<u32>().read_unaligned() as usize;
        check::<Self>(size, "the `size` field").map_err(|Failure(status, cause)| {
            Failure(status, format!("in `{name}`, {cause}; start from its defaults"))
        })?;
        let (known, newer) =
            std::slice::from_raw_parts(pointer.cast::<u8>(), size).split_at(size.min(size_of::<Self>()));
        if newer.iter().any(|&byte| byte != 0) {
            return Err(Failure(TG_ERROR_SIZE, format!("`{name}` sets a field that needs a newer library")));
        }
        let mut settings = Self::defaults();
        (&raw mut settings).cast::<u8>().copy_from_nonoverlapping(known.as_ptr(), known.len());
        Ok(settings)
    }

    unsafe fn read_or_defaults(pointer: *const Self, name: &str) -> Outcome<Self> {
        if pointer.is_null() { Ok(Self::defaults()) } else { Self::read(pointer, name) }
    }
}
