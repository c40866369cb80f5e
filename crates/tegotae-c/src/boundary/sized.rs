//! Structs that can grow: the caller's may be shorter or longer than ours. None of them has padding.

use super::pointers::not_null;
use super::status::{Failure, Outcome, TG_ERROR_SIZE};

/// No struct will be longer, so a size above this was never set.
const MAX_SIZE: usize = 4096;

/// The generator implements this for the structs that are named in `grows!` and `settings!`.
pub(crate) trait Grows: Copy {
    /// Its size in the release that brought it. No header has a shorter one.
    const FIRST_SIZE: usize;
    /// The first release let a program pass just the start of a struct. These are the sizes at which that is whole
    /// fields, and more than the size of a pointer, which is a common slip.
    const STARTS: &[usize];
}

/// Tells the generators that these answers may gain fields, so that they are passed with their size.
macro_rules! grows {
    ($($name:ident),*) => {};
}

/// Tells the generators that a struct begins with its size. They give it an `init`, unless it has `no_init`.
macro_rules! settings {
    ($name:ident $(, no_init)?) => {
        impl Settings for $name {}
    };
}

#[inline]
pub(crate) fn check<T: Grows>(size: usize, name: &str) -> Outcome {
    if (T::FIRST_SIZE..=MAX_SIZE).contains(&size) && size.is_multiple_of(4) || T::STARTS.contains(&size) {
        return Ok(());
    }
    let ours = size_of::<T>();
    Err(Failure(
        TG_ERROR_SIZE,
        format!("{name} is {size}, which is not the size of the struct: here that is {ours}"),
    ))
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

/// A struct that begins with its size as a `u32`, and of which any bytes are a value.
pub(crate) trait Settings: Grows + Default {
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
        let mut settings = Self::default();
        (&raw mut settings).cast::<u8>().copy_from_nonoverlapping(known.as_ptr(), known.len());
        Ok(settings)
    }
}
