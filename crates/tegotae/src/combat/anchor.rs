//! Keeping a fight exact however far it is from the origin.
//!
//! Shapes are `f32`, which 20 million blocks out is off by a block. So a simulation gives each place with what that rounding
//! has lost. The search for what is near works on the rounded places, with room to spare. Each pair that it finds is then
//! measured from an [`Anchor`], a cell right beside it. A game that places its actors itself has only the one at the origin.

use super::cover::Blocks;
use super::transform::Transform;
use super::{Combat, Fighter};
use crate::time::ActorId;
use crate::voxel::fixed::each;

/// The cell from whose low corner some points are measured, counted from the fight's origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Anchor(pub [i32; 3]);

impl Anchor {
    /// The cell that holds a place.
    #[inline]
    pub(crate) fn at(place: [f64; 3]) -> Anchor {
        Anchor(each(|i| crate::float::floor_to_i32(place[i])))
    }

    /// `None` for one that is not within a world.
    pub(super) fn checked(cell: [i32; 3]) -> Option<Anchor> {
        cell.iter().all(|c| c.unsigned_abs() <= 1 << 27).then_some(Anchor(cell))
    }

    /// A place that is given from the origin, as it is from here.
    #[inline]
    pub(crate) fn sees(self, place: [f64; 3]) -> [f32; 3] {
        each(|i| (place[i] - f64::from(self.0[i])) as f32)
    }

    /// A point that is given from here, as it is from the origin.
    #[inline]
    pub(crate) fn exact(self, point: [f32; 3]) -> [f64; 3] {
        each(|i| f64::from(point[i]) + f64::from(self.0[i]))
    }

    #[inline]
    pub(super) fn rounded(self, point: [f32; 3]) -> [f32; 3] {
        if self == Anchor::default() { point } else { Anchor::default().sees(self.exact(point)) }
    }

    pub(super) fn moved(self, by: [i32; 3]) -> Anchor {
        Anchor(each(|i| self.0[i].saturating_add(by[i])))
    }

    /// The same blocks, for points that are measured from here.
    pub(super) fn among(self, blocks: Option<Blocks<'_>>) -> Option<Blocks<'_>> {
        blocks.map(|(view, origin)| (view, self.moved(origin).0))
    }
}

impl Transform {
    #[inline]
    pub(crate) fn exact(&self) -> [f64; 3] {
        each(|i| f64::from(self.position[i]) + f64::from(self.rest[i]))
    }

    #[inline]
    pub(crate) fn put(&mut self, place: [f64; 3]) {
        self.position = each(|i| place[i] as f32);
        self.refine(place);
    }

    /// Keeps its rounded position.
    #[inline]
    pub(super) fn refine(&mut self, place: [f64; 3]) {
        self.rest = each(|i| (place[i] - f64::from(self.position[i])) as f32);
    }

    #[inline]
    pub(super) fn seen_from(&self, anchor: Anchor) -> Transform {
        Transform { position: anchor.sees(self.exact()), rest: [0.0; 3], ..*self }
    }
}

impl super::state::State {
    /// Gives each slot its exact place back, which no file holds since the bodies have it.
    pub(crate) fn refine_places(&mut self, places: impl Iterator<Item = [f64; 3]>) {
        for (fighter, place) in self.fighters.iter_mut().zip(places) {
            fighter.place.refine(place);
            fighter.before.refine(place);
        }
    }
}

impl<S, const N: usize> Combat<S, N> {
    #[inline]
    pub(crate) fn anchor_at(&self, place: [f64; 3]) -> Anchor {
        if self.is_anchored { Anchor::at(place) } else { Anchor::default() }
    }

    #[inline]
    pub(crate) fn anchor_of(&self, fighter: &Fighter) -> Anchor {
        self.anchor_at(fighter.place.exact())
    }

    /// Moves a live actor with no sweep on the way.
    pub(crate) fn put(&mut self, actor: ActorId, place: [f64; 3]) {
        let fighter = &mut self.state.fighters[actor.index()];
        fighter.place.put(place);
        fighter.before.put(place);
    }

    /// The point for the event that is about to be added.
    pub(super) fn point_of_event(&mut self, anchor: Anchor, point: [f32; 3]) -> [f32; N] {
        self.exact_points.extend(self.is_anchored.then(|| (self.events.len(), anchor.exact(point))));
        super::vector::narrow(anchor.rounded(point))
    }

    /// That of the `nth` event, from the origin, if it has one.
    pub(crate) fn exact_point(&self, nth: usize) -> Option<[f64; 3]> {
        self.exact_points.binary_search_by_key(&nth, |it| it.0).ok().map(|place| self.exact_points[place].1)
    }
}
