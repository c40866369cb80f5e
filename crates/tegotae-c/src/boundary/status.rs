//! Status codes, their messages, and the guard that keeps panics on this side.

use std::cell::Cell;
use std::ffi::c_char;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tegotae::combat::CombatError;
use tegotae::hit::SetError;
use tegotae::nav::NavError;
use tegotae::sim::SimError;
use tegotae::tiles::TileError;

use crate::values::TgBool;

/// Rises when functions, fields or constants are added. Nothing is ever changed or taken away.
pub const TG_ABI_VERSION: u32 = 2;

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
/// The library was built without the feature that the function needs.
pub const TG_ERROR_UNSUPPORTED: TgStatus = 10;

#[derive(Debug)]
pub(crate) struct Failure(pub(crate) TgStatus, pub(crate) String);

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

pub(crate) fn bad_value(message: impl Display) -> Failure {
    Failure(TG_ERROR_VALUE, message.to_string())
}

pub(crate) fn bad_enum(name: &str, value: i32) -> Failure {
    bad_value(format!("{value} is not a {name}"))
}

#[cfg(feature = "data-files")]
pub(crate) fn bad_data(message: impl Display) -> Failure {
    Failure(TG_ERROR_DATA, message.to_string())
}

/// For an id that names nothing. `name` is its type in C.
pub(crate) fn stale(name: &str) -> Failure {
    Failure(TG_ERROR_HANDLE, format!("the {name} has been removed, or was never added"))
}

/// For the answer of a call that removes something.
pub(crate) fn removed(was_there: bool, name: &str) -> Outcome {
    if was_there { Ok(()) } else { Err(stale(name)) }
}

#[cfg(not(all(feature = "world-files", feature = "data-files")))]
pub(crate) fn needs_feature(feature: &str) -> Failure {
    Failure(TG_ERROR_UNSUPPORTED, format!("this library was built without the feature `{feature}`"))
}

/// Gives each error its usual status, and `TG_ERROR_HANDLE` if it is about an id.
macro_rules! errors {
    ($($error:ty => $status:ident $(, but [$about_id:pat])?;)*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                $(if matches!(error, $about_id) {
                    return Failure(TG_ERROR_HANDLE, error.to_string());
                })?
                Failure($status, error.to_string())
            }
        }
    )*};
}

errors! {
    tegotae::voxel::VoxelError => TG_ERROR_VALUE;
    tegotae::time::TimeError => TG_ERROR_VALUE;
    tegotae::hit::ShapeError => TG_ERROR_VALUE;
    tegotae::hit::MovingError => TG_ERROR_VALUE;
    tegotae::stored::StoredError => TG_ERROR_DATA;
    tegotae::data::DataError => TG_ERROR_DATA;
    SetError => TG_ERROR_VALUE, but [SetError::StaleHandle { .. }];
    NavError => TG_ERROR_VALUE, but [NavError::StaleMover(_)];
    TileError => TG_ERROR_VALUE, but [TileError::StalePlatform(_) | TileError::StaleMover(_)];
}

impl From<CombatError> for Failure {
    fn from(error: CombatError) -> Self {
        // The library's messages count ids from 0, and C does from 1.
        let unknown =
            |name, index: usize| format!("the {name} {} was not added here", (index as u32).wrapping_add(1));
        match error {
            CombatError::StaleActor(_) => Failure(TG_ERROR_HANDLE, error.to_string()),
            CombatError::UnknownAttack(id) => Failure(TG_ERROR_HANDLE, unknown("TgAttackId", id.index())),
            CombatError::UnknownHurtbox(id) => Failure(TG_ERROR_HANDLE, unknown("TgHurtboxId", id.index())),
            _ => bad_value(error),
        }
    }
}

impl From<SimError> for Failure {
    fn from(error: SimError) -> Self {
        let status = match error {
            SimError::Combat(error) => return error.into(),
            SimError::UnknownKind { .. } => TG_ERROR_HANDLE,
            SimError::OtherSetup { .. }
            | SimError::KindChanged { .. }
            | SimError::NeedsColumns { .. }
            | SimError::Stored(_)
            | SimError::BadSnapshot { .. }
            | SimError::NewerSnapshot { .. }
            | SimError::NewerRules { .. } => TG_ERROR_DATA,
            _ => TG_ERROR_VALUE,
        };
        Failure(status, error.to_string())
    }
}

#[cfg(feature = "world-files")]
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

#[cold]
fn bug(panic: Box<dyn std::any::Any + Send>) -> Failure {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Failure(TG_ERROR_INTERNAL, format!("a bug in Tegotae: {}", text.unwrap_or("no message")))
}

/// Runs the body of an exported function.
#[inline]
pub(crate) fn guard(function: &str, body: impl FnOnce() -> Outcome) -> TgStatus {
    // What a panic leaves half changed is behind a lock, which it poisons.
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| Err(bug(panic)));
    let status = outcome.map_or_else(|failure| record(function, failure), |()| TG_OK);
    STATUS.set(status);
    status
}

/// Runs the body of a function that answers yes or no. A failure is a no.
#[inline]
pub(crate) fn answer(function: &str, body: impl FnOnce() -> Outcome<bool>) -> TgBool {
    let mut yes = false;
    guard(function, || body().map(|answer| yes = answer));
    yes.into()
}

/// The library's `TG_ABI_VERSION`. If it is at least the header's, it has all that the header declares.
pub fn tg_abi_version() -> u32 {
    TG_ABI_VERSION
}

/// The version of the rules. Peers play to the same bits only if theirs are equal.
pub fn tg_rules_version() -> u32 {
    tegotae::sim::RULES_VERSION.into()
}

/// How this thread's last call that can fail went. It tells a misused question from a plain no.
pub fn tg_last_status() -> TgStatus {
    STATUS.get()
}

/// The function and cause of this thread's last failure, in UTF-8. Never null; the next failure overwrites
/// it.
pub fn tg_last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

/// What a status means, in a few words. Never null, and never freed.
pub fn tg_status_text(status: TgStatus) -> *const c_char {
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
        TG_ERROR_UNSUPPORTED => c"left out of this build",
        _ => c"unknown status",
    };
    text.as_ptr()
}
