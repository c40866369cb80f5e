//! Where blocks have changed, as a few boxes.

use crate::nav::terrain::AgentType;
use crate::voxel::LIMIT;
use crate::voxel::edits::{Cells, including, meet};

/// With more boxes than this, a new one is joined to its nearest.
pub(super) const MOST_BOXES: usize = 16;
/// Two boxes are joined if the box around them holds at most this many times their cells.
const SLACK: u128 = 2;

pub(in crate::nav) const EVERYWHERE: Cells = [[-2 * LIMIT; 3], [2 * LIMIT; 3]];

/// A few boxes that between them hold all that were added. The blocks of one blast end up in one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::nav) struct Edited(pub(super) Vec<Cells>);

fn volume([min, max]: &Cells) -> u128 {
    (0..3).map(|i| u128::from(max[i].abs_diff(min[i])) + 1).product()
}

fn union(a: &Cells, b: &Cells) -> Cells {
    including(including(*a, b[0]), b[1])
}

impl Edited {
    pub(in crate::nav) fn add(&mut self, cells: Cells) {
        let cells = cells.map(|corner| corner.map(|c| c.clamp(EVERYWHERE[0][0], EVERYWHERE[1][0])));
        let is_full = self.0.len() >= MOST_BOXES;
        let nearest = self.0.iter_mut().min_by_key(|known| volume(&union(known, &cells)) - volume(known));
        match nearest {
            Some(known)
                if is_full || volume(&union(known, &cells)) <= SLACK * (volume(known) + volume(&cells)) =>
            {
                *known = union(known, &cells);
            }
            _ => self.0.push(cells),
        }
    }

    /// Adds the cells whose moves may change with these blocks: those around them, and at the far ends of links.
    pub(in crate::nav) fn add_moves_around(&mut self, blocks: Cells, agent: &AgentType) {
        self.add(agent.reach.moves.around(blocks));
        agent.links.far_ends(agent.reach.spots.around(blocks)).for_each(|cell| self.add([cell; 2]));
    }

    pub(in crate::nav) fn boxes(&self) -> &[Cells] {
        &self.0
    }

    pub(in crate::nav) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(in crate::nav) fn clear(&mut self) {
        self.0.clear();
    }

    pub(in crate::nav) fn meets(&self, cells: &Cells) -> bool {
        self.0.iter().any(|edited| meet(edited, cells))
    }

    pub(in crate::nav) fn holds(&self, cell: [i32; 3]) -> bool {
        self.meets(&[cell; 2])
    }
}
