//! The moves that [links](crate::nav::links) make between spots.

use super::{Leg, LegKind, Move, MoveKind, Spot, Terrain};
use crate::nav::Moves;
use crate::voxel::edits::meet;

impl Terrain<'_> {
    /// The spot of a cell at which links start and end: the first that stands, or else the first.
    fn link_spot(&self, cell: [i32; 3]) -> Option<Spot> {
        let mut best: Option<Spot> = None;
        self.spots_in(cell, |spot| {
            if best.is_none_or(|best| spot.standing && !best.standing) {
                best = Some(spot);
            }
        });
        best
    }

    /// The same for the end of a link. Nobody opens a door there before the body comes.
    fn far_end(&self, cell: [i32; 3]) -> Option<Spot> {
        self.link_spot(cell).filter(|spot| self.is_clear_of_doors(spot))
    }

    /// Adds the moves along the links that start on a spot.
    pub(in crate::nav) fn add_links_from(&self, from: &Spot, moves: &mut Vec<Move>) {
        let cell = self.cell_of(from);
        let mut links = self.links.starting_in([cell; 2]).peekable();
        if links.peek().is_some() && self.link_spot(cell) == Some(*from) {
            moves.extend(
                links.filter_map(|(_, link)| Some(along_link(self.far_end(link.end())?, link.cost()))),
            );
        }
    }

    /// The move along a link between two spots, if there is one and it is cheaper than any other move between them.
    #[inline]
    pub(in crate::nav) fn link_between(&self, from: &Spot, to: &Spot) -> Option<Move> {
        if self.links.is_empty() { None } else { self.find_link_between(from, to) }
    }

    #[inline(never)]
    fn find_link_between(&self, from: &Spot, to: &Spot) -> Option<Move> {
        let (_, link) = self.links.between(self.cell_of(from), self.cell_of(to))?;
        let joins_them = self.link_spot(link.start()) == Some(*from) && self.far_end(link.end()) == Some(*to);
        let is_cheaper = || {
            let own_move = match self.is_aloft() {
                true => self.move_aloft(from, to, None),
                false => self.cheapest(from, to, MoveKind::UNKNOWN, None).map(|(_, own)| own),
            };
            own_move.is_none_or(|own| link.cost() < own.cost.into())
        };
        (joins_them && is_cheaper()).then(|| along_link(*to, link.cost()))
    }

    /// The one leg of a link to `to`.
    pub(super) fn link_leg(&self, to: &Spot) -> Leg {
        Leg {
            to: to.feet,
            kind: LegKind::Link,
            grip: self.profile.movement.acceleration,
            loose: false,
            door: false,
        }
    }

    /// Whether two spots are too far apart for any move but a link.
    pub(super) fn takes_a_link(&self, from: &Spot, to: &Spot) -> bool {
        self.allowed.contains(Moves::LINK)
            && !meet(&self.targets.around([self.cell_of(from); 2]), &[self.cell_of(to); 2])
    }
}

/// An edge's kind only tells which routes to try. A link is looked up before those, so it needs no kind of its own.
fn along_link(to: Spot, cost: u32) -> Move {
    Move { to, uses: Moves::LINK, cost: cost as u16, kind: MoveKind::UNKNOWN }
}
