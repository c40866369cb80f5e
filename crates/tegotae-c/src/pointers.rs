//! Reading and writing through a caller's pointers.

use std::ffi::{CStr, c_char};

use crate::status::{Failure, Outcome, TG_ERROR_CAPACITY, TG_ERROR_NULL, bad_value};

pub(crate) fn not_null<T>(pointer: *const T, name: &str) -> Outcome {
    if pointer.is_null() { Err(Failure(TG_ERROR_NULL, format!("`{name}` is null"))) } else { Ok(()) }
}

/// A copy, so that an output may lie in the same place.
pub(crate) unsafe fn value<T: Copy>(pointer: *const T, name: &str) -> Outcome<T> {
    not_null(pointer, name)?;
    Ok(pointer.read_unaligned())
}

pub(crate) unsafe fn slice<'a, T>(pointer: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    not_null(pointer, name)?;
    if count > tegotae::hit::Search::MAX_SHAPES || count > isize::MAX as usize / size_of::<T>() {
        return Err(bad_value(format!("`{name}` has {count} items, and the limit is 2^30")));
    }
    if !pointer.is_aligned() {
        return Err(bad_value(format!("`{name}` is not aligned")));
    }
    Ok(std::slice::from_raw_parts(pointer, count))
}

pub(crate) unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Outcome<&'a str> {
    not_null(pointer, name)?;
    CStr::from_ptr(pointer).to_str().map_err(|_| bad_value(format!("`{name}` is not UTF-8")))
}

/// Where an answer goes. It is made before any work, so that a null pointer changes nothing.
pub(crate) struct Out<T>(*mut T);

impl<T> Out<T> {
    pub(crate) unsafe fn new(pointer: *mut T) -> Outcome<Self> {
        not_null(pointer, "out").map(|()| Self(pointer))
    }

    pub(crate) unsafe fn optional(pointer: *mut T) -> Self {
        Self(pointer)
    }

    pub(crate) fn put(self, value: impl Into<T>) -> Outcome {
        if !self.0.is_null() {
            // SAFETY: the constructors' callers vouch for a pointer that is not null.
            unsafe { self.0.write_unaligned(value.into()) };
        }
        Ok(())
    }

    /// Writes the answer if there is one, and says whether there is.
    pub(crate) fn found(self, value: Option<impl Into<T>>) -> Outcome<bool> {
        value.map_or(Ok(false), |value| self.put(value).map(|()| true))
    }
}

/// Where a list goes. A null buffer of no capacity asks only for the count.
pub(crate) struct List<T> {
    items: *mut T,
    capacity: usize,
    item_size: usize,
    count: *mut usize,
}

impl<T: Copy> List<T> {
    pub(crate) unsafe fn new(items: *mut T, capacity: usize, count: *mut usize) -> Outcome<Self> {
        Self::sized(items, size_of::<T>(), capacity, count)
    }

    pub(crate) unsafe fn sized(
        items: *mut T,
        item_size: usize,
        capacity: usize,
        count: *mut usize,
    ) -> Outcome<Self> {
        not_null(count, "out_count")?;
        if capacity > 0 {
            not_null(items, "out")?;
        }
        crate::sized::check::<T>(item_size, "`out_size`")?;
        Ok(Self { items, capacity, item_size, count })
    }

    pub(crate) fn put(self, items: impl IntoIterator<Item = impl Into<T>>) -> Outcome {
        let mut count = 0;
        for item in items {
            if count < self.capacity {
                // SAFETY: the constructors' callers vouch for `capacity` items of `item_size`.
                unsafe {
                    crate::sized::write(
                        self.items.byte_add(count * self.item_size),
                        self.item_size,
                        item.into(),
                    )
                };
            }
            count += 1;
        }
        // SAFETY: they vouch for this pointer too, and it is not null.
        unsafe { self.count.write_unaligned(count) };
        if count > self.capacity && !self.items.is_null() {
            return Err(Failure(
                TG_ERROR_CAPACITY,
                format!("there are {count} items, and room for {}", self.capacity),
            ));
        }
        Ok(())
    }
}
