//! The hero's changes to the world.

use tegotae::sim::SimError;
use tegotae::voxel::{Block, BlockKind};

use super::Fight;
use super::bearing::{ahead, cell_of};

/// How far from the hero's middle the column is that it works on, beyond its own side.
const ARM: f64 = 0.8;

fn is_solid(kind: &BlockKind) -> bool {
    kind.boxes().next().is_some() || kind.as_slope().is_some()
}

impl Fight {
    /// The cell that the hero would dig out: the highest solid one in front of it, from its head to the floor.
    /// The lowest level of the world stays.
    pub fn dig_target(&self) -> Option<[i32; 3]> {
        self.in_front([1, 0, -1]).find(|&cell| cell[1] > self.setup.bedrock && is_solid(self.kind_at(cell)))
    }

    /// The cell that the hero would fill: the lowest free one in front of it, from the floor to its head.
    pub fn place_target(&self) -> Option<[i32; 3]> {
        let free = |kind: &BlockKind| !is_solid(kind) && kind.as_door().is_none();
        let cell = self.in_front([-1, 0, 1]).find(|&cell| free(self.kind_at(cell)))?;
        let is_in = |[min, max]: [[f64; 3]; 2]| {
            (0..3).all(|i| min[i] < f64::from(cell[i]) + 1.0 && max[i] > f64::from(cell[i]))
        };
        (!self.sim.actors().any(|(_, actor)| is_in(actor.body().bounds()))).then_some(cell)
    }

    /// The cells that the last tick may have changed, each with the block that was there.
    pub fn edits(&self) -> &[([i32; 3], Block)] {
        &self.edits
    }

    pub(super) fn kind_at(&self, cell: [i32; 3]) -> &BlockKind {
        self.sim.world().kinds().get(self.sim.world().get(cell))
    }

    fn in_front<const N: usize>(&self, rises: [i32; N]) -> impl Iterator<Item = [i32; 3]> {
        let column = self.sim.actor(self.state.hero).map(|hero| {
            let ([x, y, z], way) = (hero.body().feet(), ahead(hero.facing()));
            let reach = hero.body().walker().width() / 2.0 + ARM;
            cell_of([x + way[0] * reach, y + 0.4, z + way[1] * reach])
        });
        column.into_iter().flat_map(move |[x, y, z]| rises.map(|rise| [x, y + rise, z]))
    }

    pub(super) fn dig(&mut self) -> Result<(), SimError> {
        self.dig_target().map_or(Ok(()), |cell| self.set_block(cell, Block::AIR))
    }

    pub(super) fn place(&mut self) -> Result<(), SimError> {
        self.place_target().map_or(Ok(()), |cell| self.set_block(cell, Block::SOLID))
    }

    fn set_block(&mut self, cell: [i32; 3], block: Block) -> Result<(), SimError> {
        let old = self.sim.world().get(cell);
        self.sim.set_block(cell, block)?;
        self.edits.push((cell, old));
        self.state.first_blocks.entry(cell).or_insert(old.id());
        Ok(())
    }

    /// Puts back all that the hero has dug and built.
    pub(super) fn mend_world(&mut self) -> Result<(), SimError> {
        for (cell, id) in std::mem::take(&mut self.state.first_blocks) {
            self.edits.push((cell, self.sim.world().get(cell)));
            self.sim.set_block(cell, Block::from_id(id))?;
        }
        Ok(())
    }

    /// Opens or closes the door in front of the hero, or else one beside it.
    pub(super) fn swing_door(&mut self) {
        let Some([x, y, z]) = self.sim.actor(self.state.hero).map(|hero| hero.body().cell()) else { return };
        let around = (0..9).map(|i| [x + i % 3 - 1, y, z + i / 3 - 1]);
        let door = self.in_front([0, 1]).chain(around).find_map(|cell| {
            let [closed, _] = self.kind_at(cell).as_door()?;
            Some((cell, self.sim.world().get(cell) == closed))
        });
        if let Some((cell, open)) = door {
            self.sim.set_door(cell, open);
            self.note_door(cell);
        }
    }

    /// A door swings as a whole, however tall it is.
    pub(super) fn note_door(&mut self, [x, y, z]: [i32; 3]) {
        for (start, step) in [(y, 1), (y - 1, -1)] {
            let mut cell = [x, start, z];
            while let Some(states) = self.kind_at(cell).as_door() {
                self.edits.push((cell, states[usize::from(self.sim.world().get(cell) == states[0])]));
                cell[1] += step;
            }
        }
    }
}
