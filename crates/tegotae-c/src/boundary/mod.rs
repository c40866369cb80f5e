//! What lies between a C caller and the safe functions: errors, pointers, handles and conversions.

#[macro_use]
pub(crate) mod convert;
#[macro_use]
pub(crate) mod handles;
pub(crate) mod pointers;
pub(crate) mod roles;
#[macro_use]
pub(crate) mod sized;
pub(crate) mod status;
mod table;
