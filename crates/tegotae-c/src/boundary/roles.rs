//! The types that say what a parameter or a result is in C. The generators read them in each function's signature.
//!
//! | parameter | in C |
//! |---|---|
//! | `T` | the value; its C type is that of `FromC` for `T` |
//! | `&T`, `&mut T`, `Option<&T>` of an object | its handle, locked for the call; with `Option`, zero is allowed |
//! | `&T`, `&mut T`, `Option<&T>` of a value | a pointer to it |
//! | [`OrDefault<T>`] | a pointer that may be null |
//! | `&str` | a text in UTF-8 |
//! | `&[T]` | a pointer and a count; the items are read in place |
//! | [`Strided`] | a pointer, a count, and the size of an item |
//! | [`Callback<F>`], or an `Option` of one | a function, and a pointer that is handed to it |
//! | [`Dest<T>`] | a pointer to fill |
//! | [`List<T>`](super::pointers::List) | a buffer, its capacity, and a pointer for the full count |
//! | [`Room<T>`](super::pointers::Room) | a buffer for one answer to each item, and its capacity |
//!
//! | result | in C |
//! |---|---|
//! | `Outcome` | a status |
//! | `Outcome<T>` | a status, and `out`; an object gets a new handle |
//! | `Outcome<Ignorable<T>>` | the same, and `out` may be null |
//! | `Outcome<String>` | a status, and a list of characters |
//! | [`Answer`] | yes or no |
//! | [`Found<T>`], `Found<Ignorable<T>>` | yes or no, and on a yes `out` |
//! | any other | the value; the call can't fail, and leaves the last status alone |

use std::ffi::c_void;

use super::status::{Failure, Outcome, TG_ERROR_NULL, bad_value};

/// A value behind a pointer. A null pointer stands for the defaults.
pub(crate) type OrDefault<'a, T> = &'a T;

/// A result that the caller need not take.
pub(crate) type Ignorable<T> = T;

/// Yes or no. A failure is a no.
pub(crate) type Answer = Outcome<bool>;

/// Yes with a value, or no.
pub(crate) type Found<T> = Outcome<Option<T>>;

/// An output that is not the last parameter, as in Win32's functions.
pub(crate) type Dest<T> = super::pointers::Out<T>;

/// The first field of a settings struct.
pub(crate) type StructSize = u32;

/// A field that only keeps a struct free of padding.
pub(crate) type Padding = u32;

/// An array of the caller's own structs.
#[derive(Clone, Copy)]
pub(crate) struct Strided<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) stride: usize,
}

impl Strided<'_> {
    pub(crate) unsafe fn new(items: *const c_void, count: usize, stride: usize, name: &str) -> Outcome<Self> {
        super::pointers::check_count(count, stride, name)?;
        if stride == 0 {
            return Err(bad_value(format!("the stride of `{name}` is 0")));
        }
        let bytes = if count == 0 {
            &[]
        } else {
            super::pointers::not_null(items, name)?;
            std::slice::from_raw_parts(items.cast(), count * stride)
        };
        Ok(Strided { bytes, stride })
    }
}

/// A function of the caller's, with the pointer that it wants back.
#[derive(Clone, Copy)]
pub(crate) struct Callback<F> {
    pub(crate) function: F,
    /// An address, since only the caller's code follows it.
    user: usize,
}

/// A callback that the object which is created keeps. In C++ and C#, that object keeps the closure alive.
pub(crate) type KeptCallback<F> = Callback<F>;

impl<F> Callback<F> {
    pub(crate) fn optional(function: Option<F>, user: *mut c_void) -> Option<Self> {
        function.map(|function| Self { function, user: user.expose_provenance() })
    }

    pub(crate) fn new(function: Option<F>, user: *mut c_void, name: &str) -> Outcome<Self> {
        Self::optional(function, user).ok_or_else(|| Failure(TG_ERROR_NULL, format!("`{name}` is null")))
    }

    pub(crate) fn user(&self) -> *mut c_void {
        std::ptr::with_exposed_provenance_mut(self.user)
    }
}
