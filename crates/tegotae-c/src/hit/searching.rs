//! What the searches in 2D and in 3D share.

use tegotae::hit::Search;

use crate::prelude::*;

handle! {
    /// Scratch space for finding hits among many shapes. Keep one: once warm, it allocates nothing.
    TgSearch => Scratch
}

/// Two indices: into the first and the second array, or into one array with the lower first.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPair {
    pub a: u32,
    pub b: u32,
}
alike!(TgPair => [u32; 2]);

/// Where a circle or a sphere lies in a struct of your own.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgLayout {
    /// The `offsetof` of its centre, which is two or three floats in a row.
    pub center_offset: u32,
    /// The `offsetof` of its radius, which is a float. With -1, all have the `radius` below.
    pub radius_offset: i32,
    pub radius: f32,
}

#[derive(Default)]
pub struct Scratch {
    pub(crate) search: Search,
    pub(crate) indices: Vec<u32>,
    pub(crate) pairs: Vec<[u32; 2]>,
    pub(crate) two: crate::two::either::search::Copies,
    pub(crate) three: crate::three::either::search::Copies,
}

/// Creates a search.
pub fn tg_search_create() -> Outcome<Scratch> {
    Ok(Scratch::default())
}
