//! World files.

use std::any::Any;
use std::fmt::Display;
use std::sync::Arc;

use tegotae_io::Level;

use crate::prelude::*;
use crate::world::{Blocks, Terrain};

pub(crate) mod loading;

pub(crate) mod levels;

pub(crate) mod saving;

/// What a world has for its files besides its blocks.
#[derive(Clone, Default)]
pub(crate) struct Labels {
    /// The level that it was loaded from.
    level: Option<Arc<Level>>,
    names: Vec<(Block, String)>,
    colors: Vec<(Block, [u8; 3])>,
    markers: Vec<(String, [i32; 3])>,
}

/// A world that is lent has none.
fn labels_of(world: &Terrain) -> &Labels {
    static NONE: Labels = Labels { level: None, names: Vec::new(), colors: Vec::new(), markers: Vec::new() };
    (world as &dyn Any).downcast_ref::<Blocks>().map_or(&NONE, |world| &world.labels)
}

fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}
