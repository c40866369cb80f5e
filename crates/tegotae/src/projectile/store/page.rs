//! A few thousand projectiles, in columns.
//!
//! A tick reads only the narrow columns of most projectiles, so those go through the processor eight at a time. One
//! that ends leaves a hole, which costs less than closing the gap in every column. Holes are squeezed out once there
//! are many.

use std::array;

use serde::{Deserialize, Serialize};

use crate::prefetch::prefetch;
use crate::projectile::rules::Rules;
use crate::projectile::vector::each;
use crate::time::ActorId;

/// The most rows of a page.
pub(in crate::projectile) const ROWS: usize = 1 << 12;

/// In the column of radii, these mark the rows that are no plain balls.
const HOLE: f32 = -1.0;
pub(in crate::projectile) const LASER: f32 = -2.0;

/// A count of pierces or bounces that never runs down.
pub(in crate::projectile) const ENDLESS: u16 = u16::MAX;

/// What a kind needs beyond a straight flight, or what any kind on a page does.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::projectile) struct Traits {
    pub steers: bool,
    pub homes: bool,
    pub bounces: bool,
    pub cancels: bool,
    pub is_laser: bool,
}

impl Traits {
    #[inline]
    pub(in crate::projectile) fn add(&mut self, other: Traits) {
        self.steers |= other.steers;
        self.homes |= other.homes;
        self.bounces |= other.bounces;
        self.cancels |= other.cancels;
        self.is_laser |= other.is_laser;
    }
}

/// What is read only when something happens to a projectile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::projectile) struct Details {
    pub number: u64,
    pub tag: u64,
    /// What it homes on.
    pub target: Option<u64>,
    pub owner: Option<ActorId>,
    /// In place of its kind's.
    pub radius: Option<f32>,
    /// How many of each are left.
    pub pierce: u16,
    pub bounces: u16,
}

/// All the state of one projectile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(serialize = "[T; N]: Serialize", deserialize = "[T; N]: Deserialize<'de>"))]
pub(in crate::projectile) struct Row<T, const N: usize> {
    pub position: [T; N],
    /// How far it flies in its next tick.
    pub stride: [T; N],
    pub ticks_left: u32,
    pub kind: u32,
    pub team: u8,
    pub details: Details,
}

#[derive(Clone, Debug)]
pub(in crate::projectile) struct Page<T, const N: usize> {
    pub position: [Vec<T>; N],
    pub stride: [Vec<T>; N],
    pub radius: Vec<f32>,
    /// The pool's count of flown ticks at which it expires. Unlike a countdown, this is never written to.
    pub expiry: Vec<u32>,
    pub kind: Vec<u32>,
    pub team: Vec<u8>,
    /// Nothing solid was in its cell when it last moved. That only saves a look, and changes no result.
    pub in_open_cell: Vec<bool>,
    /// In the order of their numbers, which holes keep.
    pub details: Vec<Details>,
    /// For drawing: by how much each one's last motion differs from its stride. The list may end early, and is empty
    /// while all fly straight.
    pub bends: Vec<[f32; N]>,
    /// None expires in the next so many ticks. The shots of a page are of about one age, so this is seldom 0.
    pub calm_ticks: u32,
    /// How many rows are no holes.
    pub live: usize,
    pub traits: Traits,
}

/// Does something to each column of a page, and to the same column of another if there is one.
macro_rules! each_column {
    ($page:ident $(, $other:ident)?, |$column:ident $(, $twin:ident)?| $action:expr) => {{
        for axis in 0..N {
            { let $column = &mut $page.position[axis]; $(let $twin = &$other.position[axis];)? $action; }
            { let $column = &mut $page.stride[axis]; $(let $twin = &$other.stride[axis];)? $action; }
        }
        { let $column = &mut $page.radius; $(let $twin = &$other.radius;)? $action; }
        { let $column = &mut $page.expiry; $(let $twin = &$other.expiry;)? $action; }
        { let $column = &mut $page.kind; $(let $twin = &$other.kind;)? $action; }
        { let $column = &mut $page.team; $(let $twin = &$other.team;)? $action; }
        { let $column = &mut $page.in_open_cell; $(let $twin = &$other.in_open_cell;)? $action; }
        { let $column = &mut $page.details; $(let $twin = &$other.details;)? $action; }
    }};
}

impl<T: Copy, const N: usize> Page<T, N> {
    pub(super) fn with_capacity(rows: usize) -> Self {
        Page {
            position: array::from_fn(|_| Vec::with_capacity(rows)),
            stride: array::from_fn(|_| Vec::with_capacity(rows)),
            radius: Vec::with_capacity(rows),
            expiry: Vec::with_capacity(rows),
            kind: Vec::with_capacity(rows),
            team: Vec::with_capacity(rows),
            in_open_cell: Vec::with_capacity(rows),
            details: Vec::with_capacity(rows),
            bends: Vec::with_capacity(rows),
            calm_ticks: u32::MAX,
            live: 0,
            traits: Traits::default(),
        }
    }

    /// For so many rows in all.
    pub(super) fn make_room(&mut self, rows: usize) {
        each_column!(self, |column| column.reserve_exact(rows - column.len()));
        self.bends.reserve_exact(rows - self.bends.len());
    }

    /// With its holes.
    #[inline]
    pub(in crate::projectile) fn len(&self) -> usize {
        self.radius.len()
    }

    #[inline]
    pub(in crate::projectile) fn is_live(&self, row: usize) -> bool {
        self.radius[row] != HOLE
    }

    #[inline(always)]
    pub(in crate::projectile) fn position(&self, row: usize) -> [T; N] {
        each(|axis| self.position[axis][row])
    }

    #[inline(always)]
    pub(in crate::projectile) fn stride(&self, row: usize) -> [T; N] {
        each(|axis| self.stride[axis][row])
    }

    #[inline(always)]
    pub(in crate::projectile) fn set_position(&mut self, row: usize, position: [T; N]) {
        (0..N).for_each(|axis| self.position[axis][row] = position[axis]);
    }

    #[inline(always)]
    pub(in crate::projectile) fn set_stride(&mut self, row: usize, stride: [T; N]) {
        (0..N).for_each(|axis| self.stride[axis][row] = stride[axis]);
    }

    /// Asks for what each tick reads of `COUNT` rows, if the page has them.
    #[inline(always)]
    pub(in crate::projectile) fn prefetch<const COUNT: usize>(&self, first: usize) {
        #[inline(always)]
        fn lines<V: Copy, const COUNT: usize>(column: &[V], first: usize) {
            let values = column.get(first..first + COUNT).unwrap_or_default();
            values.iter().step_by(64 / size_of::<V>()).for_each(prefetch);
        }
        self.position.iter().chain(&self.stride).for_each(|column| lines::<_, COUNT>(column, first));
        lines::<_, COUNT>(&self.radius, first);
        lines::<_, COUNT>(&self.team, first);
        if self.traits.steers {
            lines::<_, COUNT>(&self.kind, first);
        }
    }

    /// Once the pool has `flown` so many ticks.
    #[inline(always)]
    pub(super) fn get(&self, row: usize, flown: u32) -> Row<T, N> {
        Row {
            position: self.position(row),
            stride: self.stride(row),
            ticks_left: self.expiry[row].wrapping_sub(flown),
            kind: self.kind[row],
            team: self.team[row],
            details: self.details[row],
        }
    }

    /// Adds a plain ball of no size, until it [takes up](Self::take_up) its kind's rules.
    #[inline]
    pub(super) fn push(&mut self, row: &Row<T, N>, flown: u32) {
        for axis in 0..N {
            self.position[axis].push(row.position[axis]);
            self.stride[axis].push(row.stride[axis]);
        }
        self.radius.push(0.0);
        self.expiry.push(flown.wrapping_add(row.ticks_left));
        self.kind.push(row.kind);
        self.team.push(row.team);
        self.in_open_cell.push(false);
        self.details.push(row.details);
        self.calm_ticks = self.calm_ticks.min(row.ticks_left.saturating_sub(1));
        self.live += 1;
    }

    pub(super) fn set(&mut self, at: usize, row: &Row<T, N>, flown: u32) {
        self.set_position(at, row.position);
        self.set_stride(at, row.stride);
        self.expiry[at] = flown.wrapping_add(row.ticks_left);
        self.kind[at] = row.kind;
        self.team[at] = row.team;
        self.details[at] = row.details;
        self.calm_ticks = self.calm_ticks.min(row.ticks_left.saturating_sub(1));
    }

    /// Counts a tick that all have flown, in which those with this expiry have ended.
    #[inline(always)]
    pub(in crate::projectile) fn count_tick(&mut self, expiring: u32) {
        // For those that have just expired, this wraps around to the most.
        let calm_ticks = |expiry: &u32| expiry.wrapping_sub(expiring).wrapping_sub(1);
        let anew = || self.expiry.iter().map(calm_ticks).fold(u32::MAX, u32::min);
        self.calm_ticks = self.calm_ticks.checked_sub(1).unwrap_or_else(anew);
    }

    /// Makes room for the bend of each row.
    pub(in crate::projectile) fn fill_bends(&mut self) {
        self.bends.resize(self.len(), [0.0; N]);
    }

    /// Fills in what follows from the kind of a live row.
    #[inline]
    pub(super) fn take_up(&mut self, row: usize, rules: &[Rules<T>]) {
        let Rules { kind, traits, .. } = &rules[self.kind[row] as usize];
        self.radius[row] =
            if traits.is_laser { LASER } else { self.details[row].radius.unwrap_or(kind.radius) };
        self.in_open_cell[row] = false;
        self.traits.add(*traits);
    }

    #[inline]
    pub(super) fn remove(&mut self, row: usize) {
        debug_assert!(self.is_live(row));
        self.radius[row] = HOLE;
        self.live -= 1;
    }

    /// Closes the holes, and keeps the order.
    pub(super) fn squeeze(&mut self, rules: &[Rules<T>]) {
        // Each row is listed, and then kept or written over: a branch would be a coin toss.
        let mut kept = [0_u16; ROWS + 1];
        let mut count = 0;
        for (row, &radius) in self.radius.iter().enumerate() {
            kept[count] = row as u16;
            count += usize::from(radius != HOLE);
        }
        if !self.bends.is_empty() {
            self.fill_bends();
            keep(&mut self.bends, &kept[..count]);
        }
        each_column!(self, |column| keep(column, &kept[..count]));
        self.traits = Traits::default();
        for same_kind in self.kind.chunk_by(u32::eq) {
            self.traits.add(rules[same_kind[0] as usize].traits);
        }
    }

    /// Adds the rows of a page with higher numbers.
    pub(super) fn append(&mut self, other: &Self) {
        if !other.bends.is_empty() {
            self.fill_bends();
            self.bends.extend_from_slice(&other.bends);
        }
        each_column!(self, other, |column, twin| column.extend_from_slice(twin));
        self.calm_ticks = self.calm_ticks.min(other.calm_ticks);
        self.live += other.live;
        self.traits.add(other.traits);
    }

    pub(super) fn clear(&mut self) {
        each_column!(self, |column| column.clear());
        self.bends.clear();
        self.calm_ticks = u32::MAX;
        self.live = 0;
        self.traits = Traits::default();
    }
}

/// Keeps only these rows, which rise.
fn keep<V: Copy>(column: &mut Vec<V>, rows: &[u16]) {
    let values = &mut column[..];
    for (to, &from) in rows.iter().enumerate() {
        values[to] = values[usize::from(from)];
    }
    column.truncate(rows.len());
}
