//! Status codes, their messages, and the guard that keeps panics on this side.

use std::cell::Cell;
use std::ffi::c_char;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tegotae::combat::CombatError;
use tegotae::sim::SimError;

use crate::values::TgBool;

/// Rises when functions, fields or constants are added. Nothing is ever changed or taken away.
pub const TG_ABI_VERSION: u32 = 1;

/// How a call went: `TG_OK`, or a `TG_ERROR_` code. Later versions may add codes.
pub type TgStatus = i32;
/// The call did its job.
pub const TG_OK: TgStatus = 0;
/// A pointer that is needed is null.
pub const TG_ERROR_NULL: TgStatus = 1;
/// A handle is zero, destroyed, of another type, or belongs with another object.
pub const TG_ERROR_HANDLE: TgStatus = 2;
/// A number, enum, truth value or text is not allowed.
pub const TG_ERROR_VALUE: TgStatus = 3;
/// A struct's size is not set, or it sets a field that this library is too old to know.
pub const TG_ERROR_SIZE: TgStatus = 4;
/// A list is longer than its buffer. What fits was written, and so was the full count.
pub const TG_ERROR_CAPACITY: TgStatus = 5;
/// Another thread, or the call that a callback is in, is using the object.
pub const TG_ERROR_BUSY: TgStatus = 6;
/// A file could not be read or written.
pub const TG_ERROR_IO: TgStatus = 7;
/// A world file or snapshot is damaged, too large, of an unknown format or of another setup.
pub const TG_ERROR_DATA: TgStatus = 8;
/// A bug in the library. Objects that the call was changing can only be destroyed.
pub const TG_ERROR_INTERNAL: TgStatus = 9;

pub(crate) struct Failure(pub(crate) TgStatus, pub(crate) String);

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

pub(crate) fn bad_value(message: impl Display) -> Failure {
    Failure(TG_ERROR_VALUE, message.to_string())
}

pub(crate) fn bad_enum(name: &str, value: i32) -> Failure {
    bad_value(format!("{value} is not a {name}"))
}

macro_rules! value_errors {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                bad_value(error)
            }
        }
    )*};
}

value_errors!(
    tegotae::voxel::VoxelError,
    tegotae::time::TimeError,
    tegotae::hit::ShapeError,
    tegotae::hit::MovingError
);

impl From<CombatError> for Failure {
    fn from(error: CombatError) -> Self {
        let is_handle = matches!(error, CombatError::StaleActor(_) | CombatError::UnknownAttack(_));
        Failure(if is_handle { TG_ERROR_HANDLE } else { TG_ERROR_VALUE }, error.to_string())
    }
}

impl From<SimError> for Failure {
    fn from(error: SimError) -> Self {
        let status = match error {
            SimError::Combat(error) => return error.into(),
            SimError::UnknownKind { .. } => TG_ERROR_HANDLE,
            SimError::OtherSetup { .. }
            | SimError::KindChanged { .. }
            | SimError::Stored(_)
            | SimError::BadSnapshot { .. }
            | SimError::NewerSnapshot { .. }
            | SimError::NewerRules { .. } => TG_ERROR_DATA,
            _ => TG_ERROR_VALUE,
        };
        Failure(status, error.to_string())
    }
}

impl From<tegotae_io::Error> for Failure {
    fn from(error: tegotae_io::Error) -> Self {
        let is_io = matches!(error.kind(), tegotae_io::ErrorKind::Io(_));
        Failure(if is_io { TG_ERROR_IO } else { TG_ERROR_DATA }, error.to_string())
    }
}

const MESSAGE_BYTES: usize = 1024;

// Neither has a destructor, which would keep an editor from unloading the library.
thread_local! {
    static STATUS: Cell<TgStatus> = const { Cell::new(TG_OK) };
    static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

#[cold]
fn record(function: &str, Failure(status, cause): Failure) -> TgStatus {
    let text = format!("{function}: {cause}");
    let length = text.floor_char_boundary(MESSAGE_BYTES - 1);
    let mut bytes = [0; MESSAGE_BYTES];
    bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
    MESSAGE.set(bytes);
    status
}

/// Runs the body of an exported function.
pub(crate) fn guard(function: &str, body: impl FnOnce() -> Outcome) -> TgStatus {
    // What a panic leaves half changed is behind a lock, which it poisons.
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let text =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Failure(TG_ERROR_INTERNAL, format!("a bug in Tegotae: {}", text.unwrap_or("no message"))))
    });
    let status = outcome.map_or_else(|failure| record(function, failure), |()| TG_OK);
    STATUS.set(status);
    status
}

/// Runs the body of a function that answers yes or no. A failure is a no.
pub(crate) fn answer(function: &str, body: impl FnOnce() -> Outcome<bool>) -> TgBool {
    let mut yes = false;
    guard(function, || body().map(|answer| yes = answer));
    yes.into()
}

/// The library's `TG_ABI_VERSION`. If it is at least the header's, it has all that the header declares.
#[unsafe(no_mangle)]
pub extern "C" fn tg_abi_version() -> u32 {
    TG_ABI_VERSION
}

/// The version of the rules. Peers play to the same bits only if theirs are equal.
#[unsafe(no_mangle)]
pub extern "C" fn tg_rules_version() -> u32 {
    tegotae::sim::RULES_VERSION.into()
}

/// How this thread's last call that can fail went. It tells a misused question from a plain no.
#[unsafe(no_mangle)]
pub extern "C" fn tg_last_status() -> TgStatus {
    STATUS.get()
}

/// The function and cause of this thread's last failure, in UTF-8. Never null; the next failure overwrites
/// it.
#[unsafe(no_mangle)]
pub extern "C" fn tg_last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

/// What a status means, in a few words. Never null, and never freed.
#[unsafe(no_mangle)]
pub extern "C" fn tg_status_text(status: TgStatus) -> *const c_char {
    let text = match status {
        TG_OK => c"ok",
        TG_ERROR_NULL => c"null pointer",
        TG_ERROR_HANDLE => c"bad handle",
        TG_ERROR_VALUE => c"bad value",
        TG_ERROR_SIZE => c"bad struct size",
        TG_ERROR_CAPACITY => c"buffer too small",
        TG_ERROR_BUSY => c"object in use",
        TG_ERROR_IO => c"file error",
        TG_ERROR_DATA => c"bad data",
        TG_ERROR_INTERNAL => c"internal error",
        _ => c"unknown status",
    };
    text.as_ptr()
}
