//! The blocks as one profile sees them: where its body can be, and which moves lead from there.
//!
//! The graph holds what is found here, and the follower asks again for the very same moves with their legs. A move
//! is a [`trip`](trip::Trip) of the body's own box through the geometry that the body itself uses. Each of the
//! [`kinds`] of move has a module, and a [`Memory`] spares most trips by keeping the answers of earlier ones.

pub(super) mod airspace;
mod between;
pub(super) mod flight;
mod guide;
mod kinds;
mod linked;
mod locate;
mod memory;
mod obstacles;
mod spots;
mod survey;
mod symmetry;
mod tree;
mod trip;

pub(super) use kinds::MoveKind;
pub(super) use kinds::fly::FINEST_PIECE;
pub(super) use kinds::leap::{SPARE, Speed};
pub(super) use memory::Memory;
pub(super) use obstacles::Obstacle;
pub(super) use survey::Effort;
pub(super) use trip::{Leg, LegKind};

use serde::{Deserialize, Serialize};

use super::costs::CostFloor;
use super::links::Links;
use super::{Costs, Moves, Profile};
use crate::voxel::edits::Cells;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, Solids, Walker};

/// The share of its acceleration that a body counts on for braking. The rest is for turning at the same time.
pub(super) const BRAKING: f64 = 0.7;

/// A place where a body can stay: the middle of a cell if it can, and otherwise up to four places at its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub feet: [Fixed; 3],
    /// On the ground, and not afloat or on a ladder.
    pub standing: bool,
}

/// A move to a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Move {
    pub to: Spot,
    pub uses: Moves,
    pub cost: u16,
    /// The kind of the cheapest move to the same spot. A trip alone leaves it unknown.
    pub kind: MoveKind,
}

/// A box of cells relative to any cell: those from `cell + min` to `cell + max`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighborhood {
    pub min: [i32; 3],
    pub max: [i32; 3],
}

impl Neighborhood {
    /// The cells that are in the neighbourhood of any of these.
    pub(super) fn around(&self, [min, max]: Cells) -> Cells {
        [
            [0, 1, 2].map(|i| min[i].saturating_add(self.min[i])),
            [0, 1, 2].map(|i| max[i].saturating_add(self.max[i])),
        ]
    }

    /// Around a cell, the cells that have it in their neighbourhood.
    pub(super) fn reversed(&self) -> Neighborhood {
        Neighborhood { min: self.max.map(|c| -c), max: self.min.map(|c| -c) }
    }
}

/// How far a move can go, and so how far the effect of an edit can spread.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// Around a cell, the cells that its moves may end in.
    pub targets: Neighborhood,
    /// Around a changed block, the cells whose spots may change.
    pub spots: Neighborhood,
    /// Around a changed block, the cells whose moves may change. It holds every cell with a move into `spots`.
    pub moves: Neighborhood,
}

impl Reach {
    fn of(profile: &Profile) -> Reach {
        let walker = &profile.walker;
        let cells = |length: Fixed| fixed::to_cell(length + ONE - 1);
        let kinds::Span { along, up, down } = kinds::span(profile);
        let wide = walker.footprint();
        let tall = cells(walker.height);
        // A block bears on the spots whose box holds it, stands on it or lies beside it.
        let spots = Neighborhood { min: [-wide, -tall - 1, -wide], max: [1, 2, 1] };
        let seen = along + kinds::leap::overreach(profile);
        let moves = Neighborhood {
            min: [-wide - seen, spots.min[1] - up - cells(walker.jump_apex()), -wide - seen],
            max: [1 + seen, spots.max[1] + down, 1 + seen],
        };
        Reach {
            targets: Neighborhood { min: [-along, -down, -along], max: [along, up, along] },
            spots,
            moves,
        }
    }
}

/// A kind of body as the planner sees it: a profile with what follows from it, worked out once.
#[derive(Clone)]
pub(super) struct AgentType {
    pub profile: Profile,
    pub reach: Reach,
    pub floor: CostFloor,
    /// The links that it may use.
    pub links: Links,
    /// The profile's moves, less those that its body is unable to make.
    allowed: Moves,
    /// Harmful blocks are as good as any, as they are for a body on its way out of them.
    braves_harm: bool,
}

impl AgentType {
    pub(super) fn new(profile: Profile) -> AgentType {
        let reach = Reach::of(&profile);
        let floor = if profile.is_aloft() {
            profile.costs.floor_aloft(profile.possible_moves())
        } else {
            profile.costs.floor(profile.moves)
        };
        let links = Links::default();
        AgentType { profile, reach, floor, links, allowed: profile.possible_moves(), braves_harm: false }
    }

    /// For a body that is where it should not be. It goes through harm, and makes any move that it is able to, but it
    /// opens doors only if its profile does.
    pub(super) fn escaping(profile: Profile) -> AgentType {
        let moves = profile.moves | (Moves::ALL - Moves::DOOR) | Moves::THROUGH;
        let profile = profile.with_moves(moves).with_costs(Costs::default());
        AgentType { braves_harm: true, ..AgentType::new(profile) }
    }
}

/// Blocks, and the profile that they are judged for.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    /// The blocks alone. Moving solids are in no path, and only a follower minds them.
    pub view: View<'a>,
    pub solids: Option<&'a Solids>,
    pub profile: &'a Profile,
    pub floor: &'a CostFloor,
    pub links: &'a Links,
    pub agent: &'a AgentType,
    walker: &'a Walker,
    allowed: Moves,
    braves_harm: bool,
    targets: &'a Neighborhood,
}

impl<'a> Terrain<'a> {
    pub(super) fn new(blocks: &'a impl BlockStorage, agent: &'a AgentType) -> Terrain<'a> {
        Terrain::of_view(View::new(blocks), agent)
    }

    #[inline]
    pub(super) fn of_view(mut view: View<'a>, agent: &'a AgentType) -> Terrain<'a> {
        let AgentType { profile, reach, floor, links, allowed, braves_harm } = agent;
        view.doors_open = allowed.contains(Moves::DOOR);
        let solids = view.moving.take();
        Terrain {
            view,
            solids,
            profile,
            floor,
            links,
            agent,
            walker: &profile.walker,
            allowed: *allowed,
            braves_harm: *braves_harm,
            targets: &reach.targets,
        }
    }

    pub(super) fn cell_of(&self, spot: &Spot) -> [i32; 3] {
        self.walker.cell_at(spot.feet)
    }

    /// The surroundings of a space that the body passes through. It has to mind a vine there only if it can't climb, or if
    /// it has to climb against something that carries it.
    fn surroundings_on_the_way(&self, space: &Aabb) -> Surroundings {
        let in_passing = self.profile.can_climb().then(|| self.view.surroundings_in_passing(space));
        in_passing.filter(|around| !around.drifts).unwrap_or_else(|| self.view.surroundings(space))
    }

    /// Whether something here slows or carries the body too much for it to keep to a path.
    #[inline]
    pub(super) fn sweeps_away(&self, around: &Surroundings) -> bool {
        around.drifts && f64::from(around.speed_needed) > self.slowest_speed_among(around)
    }

    /// The lowest of the speeds that the body may have among these surroundings.
    fn slowest_speed_among(&self, around: &Surroundings) -> f64 {
        let movement = &self.profile.movement;
        if self.profile.is_fish() {
            return movement.swim_speed;
        }
        let held = [(around.liquid, movement.swim_speed), (around.climbable, movement.climb_speed)];
        held.into_iter().filter(|hold| hold.0).map(|hold| hold.1).fold(movement.speed, crate::float::min)
    }

    /// Whether the body may be among these surroundings at all.
    pub(super) fn admits(&self, around: &Surroundings) -> bool {
        let stuck_fast = around.climbable && !self.profile.can_climb() && !self.is_aloft();
        !((around.harmful && !self.braves_harm)
            || self.sweeps_away(around)
            || around.not_loaded
            || stuck_fast
            || (around.liquid && !self.allowed.contains(Moves::SWIM)))
    }
}
