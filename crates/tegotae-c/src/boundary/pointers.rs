//! Reading and writing through a caller's pointers.

use std::ffi::{CStr, c_char};

use super::convert::{Alike, ToC, item};
use super::handles::Handle;
use super::sized::{self, Grows};
use super::status::{Failure, Outcome, TG_ERROR_CAPACITY, TG_ERROR_NULL, bad_value};

#[inline]
pub(crate) fn not_null<T>(pointer: *const T, name: &str) -> Outcome {
    if pointer.is_null() { Err(null(name)) } else { Ok(()) }
}

#[cold]
pub(crate) fn null(name: &str) -> Failure {
    Failure(TG_ERROR_NULL, format!("`{name}` is null"))
}

/// A copy, so that an output may lie in the same place.
#[inline]
pub(crate) unsafe fn value<T: Copy>(pointer: *const T, name: &str) -> Outcome<T> {
    not_null(pointer, name)?;
    Ok(pointer.read_unaligned())
}

pub(super) fn check_count(count: usize, item_size: usize, name: &str) -> Outcome {
    if count > tegotae::hit::Search::MAX_SHAPES || count.saturating_mul(item_size) > isize::MAX as usize {
        return Err(bad_value(format!("`{name}` has {count} items, and the limit is 2^30")));
    }
    Ok(())
}

pub(crate) unsafe fn slice<'a, C, T: Alike<C>>(
    pointer: *const C,
    count: usize,
    name: &str,
) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    not_null(pointer, name)?;
    check_count(count, size_of::<C>(), name)?;
    if !pointer.is_aligned() {
        return Err(bad_value(format!("`{name}` is not aligned")));
    }
    Ok(std::slice::from_raw_parts(pointer.cast(), count))
}

pub(crate) unsafe fn utf8<'a>(pointer: *const c_char, name: &str) -> Outcome<&'a str> {
    not_null(pointer, name)?;
    CStr::from_ptr(pointer).to_str().map_err(|_| bad_value(format!("`{name}` is not UTF-8")))
}

/// Refuses two arrays that should run in step, and don't.
pub(crate) fn in_step<A, B>(a: &[A], b: &[B], names: &str) -> Outcome {
    if a.len() == b.len() {
        return Ok(());
    }
    Err(bad_value(format!("{names} have {} and {} items, and must have as many", a.len(), b.len())))
}

/// Where an answer goes. It is made before any work, so that a null pointer changes nothing.
pub(crate) struct Out<T> {
    pointer: *mut T,
    size: usize,
}

impl<T: Copy> Out<T> {
    #[inline]
    pub(crate) unsafe fn new(pointer: *mut T) -> Outcome<Self> {
        not_null(pointer, "out").and(Self::optional(pointer))
    }

    #[inline]
    pub(crate) unsafe fn optional(pointer: *mut T) -> Outcome<Self> {
        Ok(Self { pointer, size: size_of::<T>() })
    }

    #[inline]
    pub(crate) fn put(self, value: impl ToC<T>) {
        if !self.pointer.is_null() {
            // SAFETY: the constructors' callers vouch for that many bytes at a pointer that is not null.
            unsafe { sized::write(self.pointer, self.size, value.to_c()) };
        }
    }
}

impl<H: Handle> Out<H> {
    /// Gives a new object a handle, unless the caller does not want it. None is zero.
    pub(crate) fn put_new(self, object: Option<H::Object>) -> Outcome {
        let wanted = object.filter(|_| !self.pointer.is_null());
        self.put(wanted.map(H::create).transpose()?.unwrap_or(H::from_id(0)));
        Ok(())
    }
}

impl<T: Grows> Out<T> {
    pub(crate) unsafe fn sized(pointer: *mut T, size: usize) -> Outcome<Self> {
        not_null(pointer, "out")?;
        Self::sized_optional(pointer, size)
    }

    pub(crate) unsafe fn sized_optional(pointer: *mut T, size: usize) -> Outcome<Self> {
        if !pointer.is_null() {
            sized::check::<T>(size, "`out_size`")?;
        }
        Ok(Self { pointer, size })
    }

    /// For settings, whose `size` field must be that of the caller's struct.
    pub(crate) fn put_settings(self, value: impl ToC<T>) {
        let Self { pointer, size } = self;
        self.put(value);
        if !pointer.is_null() {
            // SAFETY: as in `put`. Settings begin with their size.
            unsafe { pointer.cast::<u32>().write_unaligned(size as u32) };
        }
    }
}

/// A buffer for one answer to each item of an array. With no capacity, the caller does not want them.
pub(crate) struct Room<T> {
    items: *mut T,
    item_size: usize,
    capacity: usize,
}

impl<T: Copy> Room<T> {
    pub(crate) unsafe fn new(items: *mut T, capacity: usize) -> Outcome<Self> {
        if capacity > 0 {
            not_null(items, "out")?;
        }
        Ok(Self { items, item_size: size_of::<T>(), capacity })
    }

    /// Refuses a buffer that is too short. Call it before any work.
    pub(crate) fn check(&self, count: usize) -> Outcome {
        if self.capacity == 0 || count <= self.capacity { Ok(()) } else { Err(self.too_short(count)) }
    }

    fn too_short(&self, count: usize) -> Failure {
        Failure(TG_ERROR_CAPACITY, format!("there are {count} items, and room for {}", self.capacity))
    }

    /// An answer for which there is no room is not even converted.
    #[inline]
    pub(crate) fn put(&self, index: usize, item: impl ToC<T>) {
        if index < self.capacity {
            // SAFETY: the constructors' callers vouch for `capacity` items of `item_size`.
            unsafe { sized::write(self.items.byte_add(index * self.item_size), self.item_size, item.to_c()) };
        }
    }
}

impl<T: Grows> Room<T> {
    pub(crate) unsafe fn sized(items: *mut T, item_size: usize, capacity: usize) -> Outcome<Self> {
        if capacity > 0 {
            sized::check::<T>(item_size, "`out_size`")?;
        }
        Ok(Self { item_size, ..Self::new(items, capacity)? })
    }
}

/// Where a list goes. A null buffer of no capacity asks only for the count.
pub(crate) struct List<T> {
    room: Room<T>,
    count: *mut usize,
}

impl<T: Copy> List<T> {
    pub(crate) unsafe fn new(room: Room<T>, count: *mut usize) -> Outcome<Self> {
        not_null(count, "out_count").map(|()| Self { room, count })
    }

    pub(crate) fn has_room_for(&self, count: usize) -> bool {
        count <= self.room.capacity
    }

    pub(crate) fn put(self, items: impl IntoIterator<Item = impl ToC<T>>) -> Outcome {
        let count = items.into_iter().fold(0, |index, item| {
            self.room.put(index, item);
            index + 1
        });
        self.finish(count)
    }

    /// Lists an answer for each item of an array, and names the first that has none.
    pub(crate) fn put_each<I: Copy>(
        self,
        items: &[I],
        name: &str,
        answer: impl Fn(I) -> Outcome<T>,
    ) -> Outcome {
        for (index, &one) in items.iter().enumerate() {
            self.room.put(index, item(name, index, answer(one))?);
        }
        self.finish(items.len())
    }

    /// Copies a list that has the layout of C's already.
    pub(crate) fn copy<R: Alike<T>>(self, items: &[R]) -> Outcome {
        let shared = items.len().min(self.room.capacity);
        if shared > 0 {
            debug_assert_eq!(self.room.item_size, size_of::<R>());
            // SAFETY: there is room for so many, and they are alike.
            unsafe { self.room.items.cast::<u8>().copy_from(items.as_ptr().cast(), shared * size_of::<R>()) };
        }
        self.finish(items.len())
    }

    fn finish(self, count: usize) -> Outcome {
        // SAFETY: the constructor's callers vouch for this pointer, and it is not null.
        unsafe { self.count.write_unaligned(count) };
        if self.has_room_for(count) || self.room.items.is_null() {
            Ok(())
        } else {
            Err(self.room.too_short(count))
        }
    }
}

impl List<c_char> {
    /// A text that does not fit is cut between two characters, and still ends with a zero.
    pub(crate) fn put_text(self, text: &str) -> Outcome {
        let fits = &text[..text.floor_char_boundary(self.room.capacity.saturating_sub(1))];
        fits.bytes().chain([0]).enumerate().for_each(|(index, byte)| self.room.put(index, byte as c_char));
        self.finish(text.len() + 1)
    }
}
