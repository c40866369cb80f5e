//! Which layers become blocks.

use super::nature::Nature;
use super::{listed, named};
use crate::error::{Fault, Result};

/// The most layers of a map.
const MAX_LAYERS: usize = 4096;

/// A layer that can be chosen.
pub(super) struct Candidate {
    /// Its name after those of its groups, with `/` between them.
    pub(super) path: String,
    /// Whatever else chooses it: its own name, and those of its groups.
    pub(super) aliases: Vec<String>,
    /// What its names, class and properties say.
    pub(super) nature: Nature,
    pub(super) content: Content,
}

/// What a layer's tiles say of it, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    /// It is never guessed: it is empty, or of a sort that is seldom collision.
    Unlikely,
    /// Its tiles say nothing.
    Plain,
    /// Some are ladders, slopes or the like. The others may be ground or scenery.
    SomeSpecial,
    /// Some are marked as walls, so those with no mark are scenery.
    MarkedWalls,
    /// It is a grid of values, and one of them names a wall.
    NamedWalls,
}

/// How much of a layer becomes blocks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Share {
    Nothing,
    /// The tiles that have a collision shape, or a telling name or property.
    Marked,
    All,
}

pub(super) fn check_layers(count: usize) -> Result<()> {
    if count > MAX_LAYERS {
        return Err(Fault::too_large(format!("more than the limit of {MAX_LAYERS} layers")));
    }
    Ok(())
}

/// The share of each candidate: all of those that are `wanted`, or with none of those a guess.
pub(super) fn choose(candidates: &[Candidate], wanted: &[String]) -> Result<Vec<Share>> {
    let all = || listed(candidates.iter().map(|layer| layer.path.as_str()));
    if wanted.is_empty() {
        return guess(candidates).ok_or_else(|| {
            Fault::unsupported(format!("cannot tell which layers are for collision; choose among: {}", all()))
        });
    }
    let mut shares = vec![Share::Nothing; candidates.len()];
    for name in wanted {
        let found = named(name, candidates.len(), |index| {
            let layer = &candidates[index];
            layer.aliases.iter().chain([&layer.path]).map(String::as_str)
        });
        if found.is_empty() {
            return Err(Fault::unsupported(format!("has no layer \"{name}\"; its layers are: {}", all())));
        }
        for index in found {
            shares[index] = Share::All;
        }
    }
    Ok(shares)
}

fn guess(candidates: &[Candidate]) -> Option<Vec<Share>> {
    let is_named = |nature| candidates.iter().any(|layer| layer.is_ground_named(nature));
    // Beside a layer that is called "Collision", one that is called "Walls" is their picture.
    let ground = if is_named(Nature::COLLIDES) { Nature::COLLIDES } else { Nature::SOLID };
    let has_ground = is_named(ground)
        || candidates.iter().any(|layer| layer.is_likely() && layer.content >= Content::MarkedWalls);
    let share = |layer: &Candidate| match layer.content {
        _ if !layer.is_likely() => Share::Nothing,
        _ if layer.nature.has_any(ground | Nature::SPECIAL) => Share::All,
        Content::NamedWalls => Share::All,
        Content::SomeSpecial if !has_ground => Share::All,
        Content::SomeSpecial | Content::MarkedWalls => Share::Marked,
        Content::Unlikely | Content::Plain => Share::Nothing,
    };
    let mut shares: Vec<_> = candidates.iter().map(share).collect();
    let is_taken_as_ground =
        |index: usize| shares[index] != Share::Nothing && !candidates[index].nature.has_any(Nature::SPECIAL);
    if (0..candidates.len()).any(is_taken_as_ground) {
        return Some(shares);
    }

    // Nothing looks like the ground, so that is the one layer that is left, if there is only one.
    let is_left = |&index: &usize| shares[index] == Share::Nothing && candidates[index].is_likely();
    let left: Vec<_> = (0..candidates.len()).filter(is_left).collect();
    match left[..] {
        [only] => shares[only] = Share::All,
        [] if candidates.len() == 1 => shares[0] = Share::All,
        [] if shares.contains(&Share::All) => {}
        _ => return None,
    }
    Some(shares)
}

impl Candidate {
    fn is_likely(&self) -> bool {
        let is_scenery = self.nature.has_any(Nature::SCENERY) && !self.nature.has_any(Nature::COLLIDES);
        self.content != Content::Unlikely && !is_scenery && !self.nature.has_any(Nature::PASSABLE)
    }

    fn is_ground_named(&self, nature: Nature) -> bool {
        self.is_likely() && self.nature.has_any(nature) && !self.nature.has_any(Nature::SPECIAL)
    }
}
