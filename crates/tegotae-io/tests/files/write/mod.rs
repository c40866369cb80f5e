//! Plain writers of each format, which share no code with the readers.

pub(crate) mod nbt;
pub(crate) mod region;
pub(crate) mod schematic;
pub(crate) mod vox;
