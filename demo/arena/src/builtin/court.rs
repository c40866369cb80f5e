//! A walled court on an island.
//!
//! Its floor is at height 0 and its middle at the origin. The camera starts in the south, so what is tall stands in
//! the north.

use tegotae::voxel::{BlockKind, Direction};

use super::*;

/// The court reaches this far each way, and its wall stands just beyond.
const COURT: i32 = 22;
const ISLAND: i32 = 31;

pub(super) fn build(site: &mut Site) -> Built {
    let parts = [Site::ground, Site::walls, Site::terrace, Site::tower, Site::house, Site::pond, Site::forge];
    parts.into_iter().try_for_each(|part| part(site))?;
    site.garden()
}

/// Four times the square of the distance from the middle of a cell to a corner of the grid.
fn spread([x, z]: [i32; 2], [from_x, from_z]: [i32; 2]) -> i32 {
    (2 * (x - from_x) + 1).pow(2) + (2 * (z - from_z) + 1).pow(2)
}

fn columns(reach: i32) -> impl Iterator<Item = [i32; 2]> {
    (-reach..reach).flat_map(move |x| (-reach..reach).map(move |z| [x, z]))
}

impl Site {
    fn ground(&mut self) -> Built {
        for [x, z] in columns(ISLAND) {
            let [across, along] = [x, z].map(|c| c.max(-1 - c));
            if across + along > 2 * ISLAND - 9 {
                continue;
            }
            let top = match spread([x, z], [0, 0]) {
                ..24 | 170..230 => INLAY,
                24..170 | 230..290 => PAVING,
                _ if across.min(along) < 2 && across.max(along) < COURT => SAND,
                _ => GRASS,
            };
            self.cubes([x, -4, z], [x, -2, z], EARTH)?;
            self.cubes([x, -1, z], [x, -1, z], top)?;
        }
        Ok(())
    }

    fn walls(&mut self) -> Built {
        // One side is drawn, and turned four times about the middle.
        let (near, far) = (-COURT - 1, COURT);
        let mut side =
            vec![([near, 0, near], [far, 2, near]), ([near - 1, 0, near - 1], [near + 1, 4, near + 1])];
        side.extend((near + 3..far - 2).step_by(3).map(|x| ([x, 3, near], [x + 1, 3, near])));
        for (mut from, mut to) in side {
            for _ in 0..4 {
                self.cubes(from, to, STONE)?;
                [from, to] = [from, to].map(|[x, y, z]| [-1 - z, y, x]);
            }
        }
        // Too high to get onto from the terrace.
        self.cubes([-11, 3, near], [10, 5, near], STONE)
    }

    /// Two blocks high, with stairs up its front and ledges at its sides.
    fn terrace(&mut self) -> Built {
        self.cubes([-9, 0, -22], [8, 0, -12], STONE)?;
        self.cubes([-7, 1, -22], [6, 1, -13], PAVING)?;
        self.cubes([-2, 1, -21], [1, 1, -14], TILES)?;
        for step in 0..2 {
            let (y, z) = (step, -11 - step);
            self.shape([-3, y, z], [2, y, z], BlockKind::stairs(Direction::Forward), PAVING)?;
        }
        for x in [-6, 5] {
            self.cubes([x, 2, -21], [x, 6, -21], PLASTER)?;
            self.cubes([x, 2, -14], [x, 3, -14], PLASTER)?;
            self.slabs([x, 4, -14], [x, 4, -14], INLAY)?;
        }
        self.cubes([-7, 7, -21], [6, 7, -21], TILES)?;
        self.slabs([-8, 8, -21], [7, 8, -21], BASALT)?;
        let cloth = BlockKind::from_boxes(&[[[0.0, 0.0, 0.4], [1.0, 1.0, 0.6]]])?;
        self.shape([-4, 4, -21], [-3, 6, -21], cloth.clone(), BANNER)?;
        self.shape([2, 4, -21], [3, 6, -21], cloth, BANNER)
    }

    fn tower(&mut self) -> Built {
        self.cubes([-19, 0, -17], [-15, 4, -13], STONE)?;
        self.cubes([-19, 5, -17], [-15, 5, -13], PLANKS)?;
        for [x, z] in [[-19, -17], [-15, -17], [-19, -13], [-15, -13]] {
            self.cubes([x, 0, z], [x, 6, z], INLAY)?;
            self.slabs([x, 7, z], [x, 7, z], PLASTER)?;
        }
        self.shape([-17, 0, -12], [-17, 5, -12], BlockKind::PASSABLE.with_climbable(true), PLANKS)
    }

    /// Its door is one block wide, which a brute is not.
    fn house(&mut self) -> Built {
        let ([west, east], [north, south]) = ([11, 19], [-19, -12]);
        self.cubes([west, -1, north], [east, -1, south], PLANKS)?;
        self.cubes([west, 0, north], [east, 3, south], PLASTER)?;
        for [x, z] in [[west, north], [east, north], [west, south], [east, south]] {
            self.cubes([x, 0, z], [x, 3, z], TIMBER)?;
        }
        self.cubes([west, 3, north], [east, 3, south], TIMBER)?;
        self.clear([west + 1, 0, north + 1], [east - 1, 3, south - 1])?;
        for rise in 0..4 {
            let (y, back, front) = (4 + rise, north + rise, south - rise);
            self.cubes([west, y, back], [east, y, front], PLASTER)?;
            for (z, uphill) in [(back, Direction::Backward), (front, Direction::Forward)] {
                self.shape([west - 1, y, z], [east + 1, y, z], BlockKind::stairs(uphill), TILES)?;
            }
        }
        let pane = BlockKind::from_boxes(&[[[0.0, 0.0, 0.4], [1.0, 1.0, 0.6]]])?;
        for x in [13, 17] {
            self.shape([x, 1, south], [x, 1, south], pane.clone(), [150, 204, 232])?;
        }
        let leaves = [[[0.0, 0.0, 0.8125], [1.0; 3]], [[0.0; 3], [0.1875, 1.0, 1.0]]];
        let [door, _] = self
            .world
            .add_door(BlockKind::from_boxes(&leaves[..1])?, BlockKind::from_boxes(&leaves[1..])?)?;
        self.colors.extend([[160, 96, 48]; 2]);
        self.world.fill([15, 0, south], [15, 1, south], door)?;
        self.cubes([15, -1, south + 1], [15, -1, -3], SAND)
    }

    fn pond(&mut self) -> Built {
        for [x, z] in columns(COURT) {
            let depth = match spread([x, z], [-14, 9]).min(spread([x, z], [-12, 13]) + 24) {
                ..44 => 2,
                44..92 => 1,
                92..140 => 0,
                _ => continue,
            };
            self.cubes([x, -3, z], [x, -1, z], SAND)?;
            if depth > 0 {
                self.shape([x, -depth, z], [x, -1, z], BlockKind::PASSABLE.with_liquid(true), WATER)?;
            }
        }
        self.slabs([-19, 0, 9], [-9, 0, 10], PLANKS)
    }

    /// A yard behind a stream of lava. The bridge to it is broken, and the long way leads round the south.
    fn forge(&mut self) -> Built {
        self.cubes([10, -2, 3], [21, -1, 16], BASALT)?;
        self.lava([11, -1, 4], [13, -1, 15])?;
        self.lava([14, -1, 4], [21, -1, 5])?;
        for (from, to) in [(10, 11), (13, 14)] {
            self.slabs([from, 0, 9], [to, 0, 10], STONE)?;
            self.cubes([from, -1, 9], [to, -1, 10], STONE)?;
        }
        self.cubes([17, 0, 8], [21, 0, 13], BASALT)?;
        self.cubes([19, 1, 9], [21, 1, 12], STONE)?;
        self.shape([16, 0, 10], [16, 0, 11], BlockKind::slope(Direction::Right, 0.0, 1.0)?, BASALT)
    }

    fn garden(&mut self) -> Built {
        for [x, z] in [[-8, -7], [7, -7], [-8, 6], [7, 6]] {
            self.cubes([x, 0, z], [x, 0, z], PLASTER)?;
            self.slabs([x, 1, z], [x, 1, z], INLAY)?;
        }
        // A sunken lawn and hedges, for chasers to hop out of and over.
        self.clear([-7, -1, 13], [7, -1, 20])?;
        self.cubes([-7, -2, 13], [7, -2, 20], GRASS)?;
        for (from, to) in
            [([-21, -3], [-11, -3]), ([-11, -10], [-11, -3]), ([10, -10], [10, -3]), ([10, -3], [13, -3])]
        {
            self.cubes([from[0], 0, from[1]], [to[0], 0, to[1]], LEAVES)?;
        }
        self.cubes([18, 0, -9], [19, 0, -8], PLANKS)?;
        self.cubes([19, 1, -9], [19, 1, -9], PLANKS)?;
        self.cubes([-21, 0, -8], [-17, 0, -4], GRASS)?;
        self.tree([-19, 1, -6], BLOSSOM)?;
        self.tree([-19, 0, 19], BLOSSOM)?;
        for (i, along) in (-18..=18).step_by(9).enumerate() {
            let out = COURT + 4 + i as i32 % 2;
            for (side, [x, z]) in [[along, -1 - out], [-1 - out, along], [out, along]].into_iter().enumerate()
            {
                self.tree([x, 0, z], if (i + side) % 3 == 1 { BLOSSOM } else { LEAVES })?;
            }
        }
        Ok(())
    }

    fn tree(&mut self, [x, y, z]: Cell, crown: [u8; 3]) -> Built {
        self.cubes([x - 2, y + 4, z - 1], [x + 2, y + 5, z + 1], crown)?;
        self.cubes([x - 1, y + 4, z - 2], [x + 1, y + 5, z + 2], crown)?;
        self.cubes([x - 1, y + 6, z - 1], [x + 1, y + 6, z + 1], crown)?;
        self.cubes([x, y, z], [x, y + 3, z], TIMBER)
    }
}
