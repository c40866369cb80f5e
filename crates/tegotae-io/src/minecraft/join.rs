//! Gives blocks what the game derives from their neighbours: the arms of fences, the corners of stairs, and the
//! half of a door's state that its other half holds. Numeric ids and the letters of a text level lack these.

use std::collections::HashMap;

use tegotae::voxel::{Block, BlockKind};

use super::state::State;
use super::states::States;
use crate::builder::{Builder, CHUNK_CELLS};
use crate::error::Result;

/// Clockwise from above, so that a side's opposite is two further on.
pub(crate) const SIDES: [&str; 4] = ["north", "east", "south", "west"];
/// The four sides, then below and above.
const AROUND: [[i32; 3]; 6] = [[0, 0, -1], [1, 0, 0], [0, 0, 1], [-1, 0, 0], [0, -1, 0], [0, 1, 0]];
const BELOW: usize = 4;
const ABOVE: usize = 5;
const MAX_REMEMBERED: usize = 1 << 16;

/// The sorts of block that depend on their neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// Fences, panes and bars.
    Fence,
    Wall,
    Gate,
    Door,
    Stairs,
}

impl Sort {
    pub(super) fn of(state: &State) -> Option<Self> {
        let sort = match state.name.rsplit('_').next()? {
            "fence" | "pane" | "bars" => Self::Fence,
            "wall" => Self::Wall,
            "gate" => Self::Gate,
            "door" => Self::Door,
            "stairs" => Self::Stairs,
            _ => return None,
        };
        state.is_vanilla().then_some(sort)
    }
}

impl State<'_> {
    /// Whether it is a fence that names no side, or a door that names no facing.
    pub(crate) fn is_unjoined(&self) -> bool {
        match Sort::of(self) {
            Some(Sort::Fence | Sort::Wall) => SIDES.iter().all(|side| self.get(side).is_none()),
            Some(Sort::Gate | Sort::Door) => self.get("facing").is_none(),
            _ => false,
        }
    }

    /// Its facing, as a place in `SIDES`.
    fn facing(&self) -> Option<usize> {
        SIDES.iter().position(|&side| self.get("facing") == Some(side))
    }
}

/// Joins every block that was marked with [`Builder::mark_unjoined`].
pub(crate) fn join(builder: &mut Builder) -> Result<()> {
    let mut remembered = HashMap::new();
    // A column is visited from the bottom up, so the lower half of a door is settled before the upper.
    for chunk in builder.take_unjoined_chunks() {
        for index in 0..CHUNK_CELLS as i32 {
            let cell =
                [chunk[0] * 16 + index % 16, chunk[1] * 16 + index / 256, chunk[2] * 16 + index / 16 % 16];
            let world = builder.level().world();
            let block = world.get(cell);
            if !builder.is_unjoined(block) {
                continue;
            }
            let around = AROUND.map(|step| world.get([0, 1, 2].map(|axis| cell[axis] + step[axis])));
            let joined = match remembered.get(&(block, around)) {
                Some(&joined) => joined,
                None => match (Neighbors { builder, around }).join(block) {
                    Some(state) => States::named(&state.text()?, builder)?,
                    None => block,
                },
            };
            if remembered.len() < MAX_REMEMBERED {
                remembered.insert((block, around), joined);
            }
            builder.set(cell, joined)?;
        }
    }
    Ok(())
}

struct Neighbors<'a> {
    builder: &'a Builder,
    /// In the order of `AROUND`.
    around: [Block; 6],
}

impl<'a> Neighbors<'a> {
    fn join(&self, block: Block) -> Option<State<'a>> {
        let (sort, state) = self.sorted(block)?;
        Some(match sort {
            Sort::Fence => self.with_arms(state, ["false", "true"]),
            Sort::Wall => {
                let [north, east, south, west] = [0, 1, 2, 3].map(|side| self.holds_arm(side));
                let straight = north == south && east == west && north != east;
                let post = !straight || self.around[ABOVE] != Block::AIR;
                self.with_arms(state, ["none", "low"]).with("up", if post { "true" } else { "false" })
            }
            Sort::Gate => self.turned(state),
            Sort::Door => self.door(state),
            Sort::Stairs => {
                let shape = self.corner(&state).unwrap_or("straight");
                state.with("shape", shape)
            }
        })
    }

    fn sorted(&self, block: Block) -> Option<(Sort, State<'a>)> {
        let state = State::parse(self.builder.level().state(block)?).ok()?;
        Some((Sort::of(&state)?, state))
    }

    /// A block that is not known counts as a cube, so that states and their ids never hang on a guess.
    fn kind(&self, side: usize) -> &BlockKind {
        let block = self.around[side];
        self.builder.level().world().kinds().get(if self.builder.is_guessed(block) {
            Block::SOLID
        } else {
            block
        })
    }

    fn with_arms(&self, state: State<'a>, values: [&'a str; 2]) -> State<'a> {
        (0..4).fold(state, |state, side| state.with(SIDES[side], values[usize::from(self.holds_arm(side))]))
    }

    fn holds_arm(&self, side: usize) -> bool {
        match self.sorted(self.around[side]) {
            Some((Sort::Fence | Sort::Wall, _)) => true,
            Some((Sort::Gate, gate)) => gate.facing().is_none_or(|facing| facing % 2 != side % 2),
            _ => covers_face(self.kind(side), (side + 2) % 4),
        }
    }

    /// Turns a door or gate with no facing so that it spans the gap that it stands in.
    fn turned(&self, state: State<'a>) -> State<'a> {
        let is_jamb = |kind: &BlockKind| kind.boxes().next().is_some() && !kind.is_one_way();
        let jambs = |sides: [usize; 2]| sides.into_iter().filter(|&side| is_jamb(self.kind(side))).count();
        state.with_default("facing", if jambs([1, 3]) >= jambs([0, 2]) { "north" } else { "east" })
    }

    fn door(&self, state: State<'a>) -> State<'a> {
        let other = |place: usize, half| {
            let (_, other) = self.sorted(self.around[place])?;
            (other.name == state.name && other.get("half") == Some(half)).then_some(other)
        };
        let (source, keys, half) = match (state.get("half"), other(BELOW, "lower")) {
            (Some("upper") | None, Some(lower)) => (Some(lower), ["facing", "open"], "upper"),
            (Some("upper"), None) => (None, ["facing", "open"], "upper"),
            _ => (other(ABOVE, "upper"), ["hinge", "powered"], "lower"),
        };
        let shared = keys.into_iter().filter_map(|key| Some((key, source.as_ref()?.get(key)?)));
        self.turned(shared.fold(state.with("half", half), |state, (key, value)| state.with(key, value)))
    }

    /// Stairs bend to meet others that run across them, unless that would break a row of their own.
    fn corner(&self, state: &State) -> Option<&'static str> {
        let facing = state.facing()?;
        let stairs_at = |side: usize| {
            let (sort, other) = self.sorted(self.around[side % 4])?;
            other.facing().filter(|_| sort == Sort::Stairs && other.get("half") == state.get("half"))
        };
        let bend = |side, row_turn: usize, [left, right]: [&'static str; 2]| {
            let across = stairs_at(side).filter(|other| other % 2 != facing % 2)?;
            let in_row = stairs_at(across + row_turn) == Some(facing);
            (!in_row).then_some(if across == (facing + 3) % 4 { left } else { right })
        };
        bend(facing, 2, ["outer_left", "outer_right"])
            .or_else(|| bend(facing + 2, 0, ["inner_left", "inner_right"]))
    }
}

/// Whether boxes fill a whole side of the cell, as at the back of stairs.
fn covers_face(kind: &BlockKind, side: usize) -> bool {
    let (axis, along) = if side.is_multiple_of(2) { (2, 0) } else { (0, 2) };
    let touches = |[low, high]: &[[f64; 3]; 2]| {
        if AROUND[side][axis] < 0 { low[axis] == 0.0 } else { high[axis] == 1.0 }
    };
    let area = |[low, high]: [[f64; 3]; 2]| (high[along] - low[along]) * (high[1] - low[1]);
    kind.boxes().filter(touches).map(area).sum::<f64>() >= 1.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Format, limits::Limits};

    /// Places numeric ids, and gives the states that they come to have.
    fn joined<const N: usize>(cells: [([i32; 3], u16, u8); N]) -> [String; N] {
        let (mut builder, mut states) =
            (Builder::new(Format::Anvil, Limits::default(), Default::default()), States::default());
        for (cell, id, data) in cells {
            let block = states.numeric(id, data, &mut builder).unwrap();
            builder.set(cell, block).unwrap();
        }
        let level = builder.finish("sample").unwrap();
        cells.map(|(cell, ..)| level.state(level.world().get(cell)).unwrap().replace("minecraft:", ""))
    }

    #[test]
    fn a_line_of_fence_wall_and_pane_has_no_gap() {
        let [_, fence, wall, pane] =
            joined([([-2, 0, 0], 1, 0), ([-1, 0, 0], 85, 0), ([0, 0, 0], 139, 0), ([1, 0, 0], 102, 0)]);
        assert_eq!(fence, "oak_fence[east=true,north=false,south=false,west=true]");
        assert_eq!(wall, "cobblestone_wall[east=low,north=none,south=none,up=false,west=low]");
        assert_eq!(pane, "glass_pane[east=false,north=false,south=false,west=true]");
    }

    #[test]
    fn the_halves_of_a_door_agree() {
        let [lower, upper] = joined([([0, 15, 0], 64, 5), ([0, 16, 0], 64, 8)]);
        assert_eq!(lower, "oak_door[facing=south,half=lower,hinge=left,open=true,powered=false]");
        assert_eq!(upper, lower.replace("lower", "upper"));
    }

    #[test]
    fn stairs_turn_corners() {
        let [outer, straight] = joined([([0, 0, 0], 53, 0), ([1, 0, 0], 53, 3)]);
        assert!(outer.contains("outer_left") && straight.contains("straight"), "{outer} {straight}");
        let [inner, _] = joined([([0, 0, 0], 53, 0), ([-1, 0, 0], 53, 2)]);
        assert!(inner.contains("inner_right"), "{inner}");
    }

    #[test]
    fn every_numeric_id_of_the_game_is_a_known_block() {
        let (mut builder, mut states) =
            (Builder::new(Format::Anvil, Limits::default(), Default::default()), States::default());
        for (id, data) in (0..=253).flat_map(|id| (0..16).map(move |data| (id, data))) {
            states.numeric(id, data, &mut builder).unwrap();
        }
        let level = builder.finish("sample").unwrap();
        assert!(matches!(level.warnings(), [only] if only.to_string().contains("numeric:253")));
    }
}
