//! A coarse map of where the targets are, so that one look shows that a projectile is near none.
//!
//! Each target marks the cells within a margin of it, with the bit of its team. A projectile whose stride and ball keep
//! within that margin looks at the one cell that holds the middle of its stride. The few that are larger or faster skip
//! the sieve. The map lies level, and its edges wrap around, so it needs no bounds. All that a poor fit can cost is
//! that more projectiles go on to the search.

use super::Roster;
use crate::float::{max, min};
use crate::prefetch::prefetch;
use crate::projectile::coordinate::Coordinate;
use crate::projectile::vector::{TO_WHOLE, rounding};
use crate::projectile::walls::Caster;

/// The bits of a cell. The first six teams that are met get one each, and all others share the seventh.
pub(super) const TEAMS: u8 = 0x7F;
const SHARED: u8 = 0x40;
pub(super) const WALL: u8 = 0x80;

/// The table begins with a cell that has no bit, and one that has every bit that any has.
pub(super) const NOWHERE: u32 = 0;
pub(super) const ANYWHERE: u32 = 1;
const FIRST_CELL: u32 = 2;

/// In place of a cell's only target.
const SEVERAL: u16 = u16::MAX;

/// With fewer projectiles than this for each thing to mark, marking costs more than it saves.
const LEAST_EACH: usize = 2;
/// The most cells along a side are 2⁹, which fill half of a processor's second cache.
const MOST_SIDE_BITS: u32 = 9;

#[derive(Debug)]
pub(super) struct Sieve {
    cells: Vec<u8>,
    /// For each cell that has a team's bit, the place in the roster of its only target.
    only_targets: Vec<u16>,
    /// The bit of each team that has one to itself.
    own_bits: [u8; 256],
    folding: Folding,
}

/// The map from places to cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Folding {
    pub margin: f32,
    cells_per_unit: f32,
    side_bits: u32,
    /// The box around all marks, on the two level axes. With one ship on the screen, that alone does most of the work.
    low: [f32; 2],
    high: [f32; 2],
}

/// What a mark lies around.
#[derive(Clone, Copy)]
enum Area<const N: usize> {
    /// The centre of a target.
    Disc([f32; N]),
    /// Two opposite corners of a wall.
    Box([[f32; N]; 2]),
}

impl Default for Sieve {
    fn default() -> Self {
        Sieve { cells: Vec::new(), only_targets: Vec::new(), own_bits: [0; 256], folding: Folding::default() }
    }
}

impl Folding {
    /// Where a place is too large for whole numbers, the bits still keep the order of places, or its reverse.
    #[inline(always)]
    fn index(&self, place: f32) -> u32 {
        (place * self.cells_per_unit + TO_WHOLE).to_bits()
    }

    /// The first index from one place to another, and how many there are until the map wraps around.
    #[inline]
    fn span(&self, low: f32, high: f32) -> (u32, u32) {
        let (low, high) = (self.index(low), self.index(high));
        (low.min(high), low.abs_diff(high).min((1 << self.side_bits) - 1) + 1)
    }

    #[inline(always)]
    pub(super) fn cell<const N: usize>(&self, place: [f32; N]) -> u32 {
        let ([x, z], last) = ([place[0], place[N - 1]], (1 << self.side_bits) - 1);
        let cell = (self.index(z) & last) << self.side_bits | self.index(x) & last;
        let is_in_box = (self.low[0] <= x) & (x <= self.high[0]) & (self.low[1] <= z) & (z <= self.high[1]);
        if is_in_box { cell.wrapping_add(FIRST_CELL) } else { NOWHERE }
    }
}

impl Sieve {
    /// A margin that nearly all of a sample of at most `MOST` reaches keep within.
    pub(super) fn margin_for<const MOST: usize>(reaches: impl Iterator<Item = f32>) -> f32 {
        let mut sample = [0.0; MOST];
        let count = sample.iter_mut().zip(reaches).map(|(slot, reach)| *slot = reach).count().max(1);
        *sample[..count].select_nth_unstable_by(count - 1 - count / 16, f32::total_cmp).1 * 1.1
    }

    pub(super) fn folding(&self) -> Folding {
        self.folding
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Whether a cell with these bits may hold a target of another team than this.
    #[inline(always)]
    pub(super) fn has_foes(&self, bits: u8, team: u8) -> bool {
        bits & TEAMS & !self.own_bits[usize::from(team)] != 0
    }

    /// For a cell that has a team's bit.
    #[inline(always)]
    pub(super) fn only_target(&self, cell: u32) -> Option<usize> {
        Some(self.only_targets[cell as usize]).filter(|&target| target != SEVERAL).map(usize::from)
    }

    #[inline(always)]
    pub(super) fn prefetch_only_target(&self, cell: u32) {
        prefetch(&self.only_targets[cell as usize]);
    }

    /// Marks the targets, and the walls that have boxes, for `count` projectiles.
    pub(super) fn mark<T: Coordinate<N>, const N: usize>(
        &mut self,
        roster: &Roster<T::Ball>,
        walls: &Caster<'_, T, N>,
        count: usize,
        margin: f32,
    ) {
        let boxes = walls.box_count();
        let marks = roster.balls.len() + boxes;
        let all = self.give_bits(&roster.teams) | if boxes > 0 { WALL } else { 0 };
        let is_worth_it = count >= LEAST_EACH * marks;
        self.folding =
            Folding { margin: -1.0, low: [f32::MAX; 2], high: [f32::MIN; 2], ..Folding::default() };
        if is_worth_it {
            self.folding.margin = margin;
            self.fit::<T, N>(roster, count, marks);
        }
        let length = FIRST_CELL as usize + (1 << (2 * self.folding.side_bits));
        self.cells.clear();
        self.cells.resize(length, 0);
        self.only_targets.resize(length, SEVERAL);
        self.cells[ANYWHERE as usize] = all;
        self.only_targets[ANYWHERE as usize] = if roster.balls.len() == 1 { 0 } else { SEVERAL };
        if !is_worth_it {
            return;
        }
        for (nth, (&ball, &team)) in roster.balls.iter().zip(&roster.teams).enumerate() {
            let (center, radius) = T::parts_of(ball);
            let bit = Some(self.own_bits[usize::from(team)]).filter(|&bit| bit != 0).unwrap_or(SHARED);
            self.mark_area(Area::Disc(center), radius, bit, nth.try_into().unwrap_or(SEVERAL));
        }
        let beyond_margin = margin * (walls.stretch() - 1.0);
        walls.boxes(&mut |corners| self.mark_area(Area::Box(corners), beyond_margin, WALL, SEVERAL));
    }

    /// Finer cells let fewer projectiles through, and take longer to mark. So the more projectiles there are for each
    /// mark, the more cells a usual target is across.
    fn fit<T: Coordinate<N>, const N: usize>(
        &mut self,
        roster: &Roster<T::Ball>,
        count: usize,
        marks: usize,
    ) {
        if marks <= 1 {
            return;
        }
        let sample = roster.balls.iter().step_by(roster.balls.len() / 16 + 1);
        let radii = sample.map(|&ball| min(T::parts_of(ball).1, f32::MAX / 32.0));
        let usual = radii.clone().sum::<f32>() / radii.count().max(1) as f32 + self.folding.margin;
        let across = (count / marks).isqrt().clamp(4, 32) / 4;
        self.folding.cells_per_unit = across as f32 / max(2.0 * usual, 1e-6);
        let cells = (marks * (across + 1) * (across + 1)).saturating_mul(64).min(8 * count);
        self.folding.side_bits = cells.ilog2().div_ceil(2).min(MOST_SIDE_BITS);
    }

    /// Returns the bits of all these teams.
    fn give_bits(&mut self, teams: &[u8]) -> u8 {
        let (mut all, mut next) = (0, 1);
        self.own_bits.fill(0);
        for same_team in teams.chunk_by(u8::eq) {
            let own = &mut self.own_bits[usize::from(same_team[0])];
            if *own == 0 {
                all |= next;
                if next != SHARED {
                    (*own, next) = (next, next * 2);
                }
            }
        }
        all
    }

    /// Marks all within `radius` and the margin of an area.
    #[inline]
    fn mark_area<const N: usize>(&mut self, area: Area<N>, radius: f32, bit: u8, target: u16) {
        let [a, b] = match area {
            Area::Disc(center) => [center; 2],
            Area::Box(corners) => corners,
        };
        let reach = (radius + self.folding.margin) * 1.01 + 4.0 * (rounding(a) + rounding(b));
        let low = [0, N - 1].map(|axis| min(a[axis], b[axis]) - reach);
        let high = [0, N - 1].map(|axis| max(a[axis], b[axis]) + reach);
        self.folding.low = [0, 1].map(|i| min(low[i], self.folding.low[i]));
        self.folding.high = [0, 1].map(|i| max(high[i], self.folding.high[i]));

        let (folding, side) = (self.folding, 1 << self.folding.side_bits);
        let (top, height) = folding.span(low[1], high[1]);
        // A disc is marked as its box if it wraps around, or is so far out that an index is no whole number.
        let is_round = matches!(area, Area::Disc(_))
            && height < side
            && max(-low[1], high[1]) * folding.cells_per_unit < TO_WHOLE / 16.0;
        for row in (0..height).map(|nth| top.wrapping_add(nth)) {
            let (left, width) = if is_round {
                let rows_off = (f32::from_bits(row) - TO_WHOLE - a[N - 1] * folding.cells_per_unit).abs();
                let gap = max(rows_off - 0.5, 0.0) / folding.cells_per_unit;
                let half_chord = max((reach - gap) * (reach + gap), 0.0).sqrt();
                folding.span(a[0] - half_chord, a[0] + half_chord)
            } else {
                folding.span(low[0], high[0])
            };
            let first = (FIRST_CELL + (row & (side - 1)) * side) as usize;
            let cells = &mut self.cells[first..][..side as usize];
            let only_targets = &mut self.only_targets[first..][..side as usize];
            for column in (0..width).map(|nth| (left.wrapping_add(nth) & (side - 1)) as usize) {
                only_targets[column] = if cells[column] == 0 { target } else { SEVERAL };
                cells[column] |= bit;
            }
        }
    }
}
