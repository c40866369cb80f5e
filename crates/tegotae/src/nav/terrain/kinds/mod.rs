//! The kinds of move, with a module for each.
//!
//! A [`Route`] says only where the body steers, relative to where it starts. A [`Trip`] along it finds out what
//! happens on the way and where it ends. Each module has the same parts:
//!
//! | part | says |
//! |---|---|
//! | `span` | how far its moves reach, and so how far the effect of an edit spreads |
//! | `least_cost` | what they cost at least, apart from levels; never less than the estimate of a search. A leap has none. |
//! | `survey` | which of its routes are worth a try from a spot |
//! | `route` or `routes` | which of its routes may lead from one given spot to another |
//! | `travel` | when a route is possible, and how its legs are laid out |
//!
//! A new kind takes a module, a variant of [`Route`] and of [`Family`], and a line in each function here and in
//! [`Survey::run`](super::survey::Survey). Its answers are remembered like any other, as long as `travel` reads the
//! blocks only through the geometry.
//!
//! A body that [flies](fly) has none of these moves, and needs no routes.

pub(super) mod along;
pub(super) mod around;
pub(super) mod diagonal;
pub(super) mod fly;
pub(super) mod gap;
pub(super) mod leap;
pub(super) mod through;
pub(super) mod vault;
pub(super) mod vertical;

use super::trip::{Leg, LegKind, Trip};
use super::{Move, Spot, Terrain};
use crate::body::Movement;
use crate::float;
use crate::nav::Profile;
use crate::voxel::fixed::{self, Fixed, ONE};

/// The most cells that a move goes along, up and down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub along: i32,
    pub up: i32,
    pub down: i32,
}

impl Span {
    const NONE: Span = Span { along: 0, up: 0, down: 0 };
}

/// The span of all kinds together.
pub(super) fn span(profile: &Profile) -> Span {
    if profile.is_aloft() {
        return fly::SPAN;
    }
    let kinds = [
        along::span,
        vault::span,
        diagonal::span,
        around::span,
        vertical::span,
        gap::span,
        leap::span,
        through::span,
    ];
    kinds.into_iter().map(|span| span(profile)).fold(Span::NONE, |all, one| Span {
        along: all.along.max(one.along),
        up: all.up.max(one.up),
        down: all.down.max(one.down),
    })
}

/// A length in whole cells, rounded up.
fn cells(length: Fixed) -> i32 {
    fixed::to_cell(length + ONE - 1)
}

/// The axis along which `to` lies straight ahead, if it does.
#[inline]
fn straight_ahead(from: [Fixed; 3], to: [Fixed; 3]) -> Option<usize> {
    let axis = if from[0] == to[0] { 2 } else { 0 };
    (from[2 - axis] == to[2 - axis] && from[axis] != to[axis]).then_some(axis)
}

/// Where a move steers, from where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Route {
    /// This far in X and Z, one axis at a time, at whatever height the blocks lead to.
    Along { by: [Fixed; 2], x_first: bool },
    /// This far along an axis, by a jump onto a ledge `rise` higher that `Along` may pass beneath.
    Vault { axis: usize, by: Fixed, rise: Fixed },
    /// Straight to the corner neighbour at this offset in X and Z.
    Diagonal([i32; 2]),
    /// To a corner neighbour, hanging over the side neighbour along `axis` on the way.
    Around { axis: usize, corner: [i32; 2] },
    /// Up to the next whole level or down a level, in a liquid or on a ladder.
    Vertical { up: bool },
    /// A jump over a gap, this far along an axis.
    Gap { axis: usize, by: Fixed },
    /// A jump at any angle, to the feet at this offset.
    Leap([i32; 3]),
    /// Up through a one-way platform, to the place on it that is this far along an axis.
    UpThrough { axis: usize, by: Fixed },
    /// Straight down through a one-way platform.
    DownThrough,
}

/// The module that a route belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Along = 1,
    Vault,
    Diagonal,
    Around,
    Vertical,
    Gap,
    Leap,
    Through = 8,
}

impl Route {
    /// The routes that may lead from one spot to another. Of those that do and cost the same, the first is taken.
    pub(super) fn between(terrain: &Terrain, from: &Spot, to: &Spot) -> impl Iterator<Item = Route> + use<> {
        let [x, _, z] = terrain.cells_apart(from, to);
        let beside = x.abs() + z.abs() <= 1;
        let to_middle = terrain.is_in_middle(to.feet);
        let middles = to_middle && terrain.is_in_middle(from.feet);
        let corner = (middles && x.abs() == 1 && z.abs() == 1).then_some([x, z]);
        let others = [
            vault::route(terrain, from.feet, to).filter(|_| beside),
            corner.and_then(|corner| diagonal::route(from, to, corner)),
            corner.map(|corner| Route::Around { axis: 0, corner }),
            corner.map(|corner| Route::Around { axis: 2, corner }),
            vertical::route(from.feet, to.feet),
            gap::route(from.feet, to.feet).filter(|_| to_middle && [x, z] != [0; 2]),
            through::route(terrain, from, to).filter(|_| beside),
        ];
        along::routes(from.feet, to.feet).filter(move |_| beside).chain(others.into_iter().flatten())
    }

    pub(super) fn family(self) -> Family {
        match self {
            Route::Along { .. } => Family::Along,
            Route::Vault { .. } => Family::Vault,
            Route::Diagonal(_) => Family::Diagonal,
            Route::Around { .. } => Family::Around,
            Route::Vertical { .. } => Family::Vertical,
            Route::Gap { .. } => Family::Gap,
            Route::Leap(_) => Family::Leap,
            Route::UpThrough { .. } | Route::DownThrough => Family::Through,
        }
    }

    /// How far it takes the feet in X and Z.
    #[inline(always)]
    pub(super) fn shift(self) -> [Fixed; 2] {
        match self {
            Route::Along { by, .. } => by,
            Route::Vault { axis: 0, by, .. } | Route::Gap { axis: 0, by } => [by, 0],
            Route::Vault { by, .. } | Route::Gap { by, .. } => [0, by],
            Route::Diagonal([x, z]) | Route::Around { corner: [x, z], .. } => {
                [fixed::from_cell(x), fixed::from_cell(z)]
            }
            Route::Vertical { .. } | Route::DownThrough => [0; 2],
            Route::Leap([x, _, z]) => [x.into(), z.into()],
            Route::UpThrough { axis: 0, by } => [by, 0],
            Route::UpThrough { by, .. } => [0, by],
        }
    }

    /// The least that a move along it costs, if it ends this many cells from where it began.
    pub(super) fn least_cost(self, terrain: &Terrain, [x, y, z]: [i32; 3]) -> u32 {
        let on_the_level = match self.family() {
            Family::Along => along::least_cost(terrain),
            Family::Vault => vault::least_cost(terrain),
            Family::Diagonal => diagonal::least_cost(terrain),
            Family::Around => around::least_cost(terrain),
            Family::Vertical => vertical::least_cost(terrain),
            Family::Through => through::least_cost(terrain),
            Family::Gap => gap::least_cost(terrain, x.unsigned_abs() + z.unsigned_abs()),
            // A leap is the last resort, so it beats no other move whatever it costs.
            Family::Leap => return u32::MAX,
        };
        let per_level = if y > 0 { terrain.floor.up } else { terrain.floor.down };
        on_the_level + y.unsigned_abs() * per_level
    }

    /// Takes a trip along it, and gives the move that this makes.
    pub(super) fn travel(self, mut trip: Trip) -> Option<Move> {
        if !trip.terrain.walker.may_shift_in_z(self.shift()[1]) {
            return None;
        }
        match self {
            Route::Along { by, x_first } => along::travel(&mut trip, by, x_first),
            Route::Vault { axis, by, rise } => vault::travel(&mut trip, axis, by, rise),
            Route::Diagonal(corner) => diagonal::travel(&mut trip, corner),
            Route::Around { axis, corner } => around::travel(&mut trip, axis, corner),
            Route::Vertical { up } => vertical::travel(&mut trip, up),
            Route::Gap { axis, by } => gap::travel(&mut trip, axis, by),
            Route::Leap(by) => leap::travel(&mut trip, by),
            Route::UpThrough { axis, by } => through::travel_up(&mut trip, axis, by),
            Route::DownThrough => through::travel_down(&mut trip),
        }?;
        trip.finish()
    }
}

/// Which kind of move an edge is, and all else that it takes to lay out its legs without trying the others.
///
/// The low four bits hold its [`Family`]. If the move is one loose leg, the next two tell the kind of that leg, and the
/// one above them whether its grip is that of the air. Such a leg is laid out with no look at the blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::nav) struct MoveKind(u8);

const FAMILY_MASK: u8 = 15;
const LEG_SHIFT: u8 = 4;
const LOOSE_LEGS: [Option<LegKind>; 4] =
    [None, Some(LegKind::Walk), Some(LegKind::Drop), Some(LegKind::Mount)];
const IN_AIR: u8 = 1 << 6;

impl MoveKind {
    /// It has to be worked out from the blocks. This is the default.
    pub(in crate::nav) const UNKNOWN: MoveKind = MoveKind(0);

    /// The kind of a move along `route` that has these legs.
    pub(super) fn of(route: Route, legs: &[Leg], movement: &Movement) -> MoveKind {
        let family = route.family() as u8;
        let &[leg] = legs else { return MoveKind(family) };
        let Some(place) = LOOSE_LEGS.iter().position(|&kind| kind == Some(leg.kind)) else {
            return MoveKind(family);
        };
        let loose = [0, IN_AIR].map(|grip| MoveKind(family | (place as u8) << LEG_SHIFT | grip));
        loose
            .into_iter()
            .find(|kind| kind.loose_leg(leg.to, movement) == Some(leg))
            .unwrap_or(MoveKind(family))
    }

    /// The one leg of a move that ends at `to`, if the kind alone tells it.
    #[inline]
    pub(super) fn loose_leg(self, to: [Fixed; 3], movement: &Movement) -> Option<Leg> {
        let kind = LOOSE_LEGS[usize::from(self.0 >> LEG_SHIFT & 3)]?;
        let grip = match self.0 & IN_AIR {
            0 => movement.acceleration,
            _ => float::min(movement.air_acceleration, movement.acceleration),
        };
        Some(Leg { to, kind, grip, loose: true, door: false })
    }

    /// Whether a move of this kind may go along `route`.
    pub(super) fn admits(self, route: Route) -> bool {
        self == MoveKind::UNKNOWN || self.0 & FAMILY_MASK == route.family() as u8
    }
}
