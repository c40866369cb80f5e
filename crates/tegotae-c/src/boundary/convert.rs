//! Conversions between C's values and the library's. The generators learn from these which C type a Rust type has.

use super::status::{Failure, Outcome};

/// Checks a value from C. `name` is that of the parameter or the field, for the message.
pub(crate) trait FromC<C>: Sized {
    fn from_c(value: C, name: &str) -> Outcome<Self>;
}

pub(crate) trait ToC<C> {
    fn to_c(self) -> C;
}

impl<T> FromC<T> for T {
    #[inline]
    fn from_c(value: T, _: &str) -> Outcome<T> {
        Ok(value)
    }
}

impl<T> ToC<T> for T {
    #[inline]
    fn to_c(self) -> T {
        self
    }
}

/// `FromC`, as a method of the C value.
pub(crate) trait Checked: Sized {
    #[inline]
    fn checked<T: FromC<Self>>(self, name: &str) -> Outcome<T> {
        T::from_c(self, name)
    }
}

impl<C: Copy> Checked for C {}

/// A C type with the layout of a Rust type, of which any bytes are a value. Arrays of it are read in place.
///
/// # Safety
/// Both have the same size and alignment, and the same numbers in the same order.
pub(crate) unsafe trait Alike<C> {}

// SAFETY: a type has its own layout.
unsafe impl<T> Alike<T> for T {}

/// Puts the place of an array's item before the cause of its failure.
#[inline]
pub(crate) fn item<T>(name: &str, index: usize, outcome: Outcome<T>) -> Outcome<T> {
    outcome.map_err(|Failure(status, cause)| Failure(status, format!("{name}[{index}]: {cause}")))
}

/// Converts an array into memory that is kept from call to call.
pub(crate) fn convert_into<C: Copy, T: FromC<C>>(items: &[C], name: &str, into: &mut Vec<T>) -> Outcome {
    into.clear();
    into.reserve(items.len());
    for (index, &value) in items.iter().enumerate() {
        into.push(item(name, index, value.checked(name))?);
    }
    Ok(())
}

/// Refuses an array of which an item does not convert.
pub(crate) fn check_each<C: Copy, T: FromC<C>>(items: &[C], name: &str) -> Outcome {
    items
        .iter()
        .enumerate()
        .try_for_each(|(index, &value)| item(name, index, value.checked::<T>(name).map(drop)))
}

pub(crate) fn convert<C: Copy, T: FromC<C>>(items: &[C], name: &str) -> Outcome<Vec<T>> {
    let mut converted = Vec::new();
    convert_into(items, name, &mut converted).map(|()| converted)
}

/// Declares a C struct and a Rust type to be [`Alike`].
macro_rules! alike {
    ($c:ty => $rust:ty) => {
        const _: () =
            assert!(size_of::<$c>() == size_of::<$rust>() && align_of::<$c>() == align_of::<$rust>());

        #[allow(unsafe_code)]
        // SAFETY: the sizes are checked above, and both are `repr(C)` or arrays, of the same numbers.
        unsafe impl Alike<$c> for $rust {}
    };
}

/// Converts between constants and the variants of an enum. A variant that is not listed goes out as the first.
macro_rules! choices {
    ($c:ident => $rust:ty, $first:ident = $first_variant:path, $($constant:ident = $variant:path,)*) => {
        impl FromC<$c> for $rust {
            fn from_c(value: $c, _: &str) -> Outcome<Self> {
                match value {
                    $first => Ok($first_variant),
                    $($constant => Ok($variant),)*
                    other => Err(bad_enum(stringify!($c), other)),
                }
            }
        }

        impl ToC<$c> for $rust {
            fn to_c(self) -> $c {
                match self {
                    $($variant => $constant,)*
                    _ => $first,
                }
            }
        }
    };
}

/// Declares an id. `to` and `from` convert the Rust id to and from a number that is never 0, which stands for none.
macro_rules! id {
    ($(#[$doc:meta])* $c:ident($number:ty) => $rust:ty, to $to:expr, from $from:expr) => {
        $(#[$doc])*
        #[repr(C)]
        #[derive(Clone, Copy, Default)]
        pub struct $c {
            pub id: $number,
        }

        impl FromC<$c> for $rust {
            #[inline]
            fn from_c(value: $c, _: &str) -> Outcome<Self> {
                let from: fn($number) -> Self = $from;
                Ok(from(value.id))
            }
        }

        impl FromC<$c> for Option<$rust> {
            #[inline]
            fn from_c(value: $c, name: &str) -> Outcome<Self> {
                (value.id != 0).then(|| value.checked(name)).transpose()
            }
        }

        impl ToC<$c> for $rust {
            #[inline]
            fn to_c(self) -> $c {
                let to: fn(Self) -> $number = $to;
                $c { id: to(self) }
            }
        }

        impl ToC<$c> for Option<$rust> {
            #[inline]
            fn to_c(self) -> $c {
                self.map(ToC::<$c>::to_c).unwrap_or_default()
            }
        }
    };
}
