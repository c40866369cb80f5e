//! One tick of a pool.
//!
//! 1. [`sieve`] marks the places from which a usual stride could reach a target.
//! 2. [`lasers`] are traced, one by one.
//! 3. [`pass`] takes each page through the processor once. It moves and [steers](steering) all its projectiles, and
//!    picks out the few that may meet something. [`picked`] hands those to [`flight`], which takes them through the
//!    walls, leg by leg.
//! 4. [`meetings`] pairs the legs with targets and with each other, and [`contact`] sweeps each pair exactly.
//! 5. [`settle`] goes through all that would happen in the order of time, until each projectile is spent.
//!
//! Steps 3 and 4 only list what would happen, so threads can share them and leave no trace in the results.

mod beam;
mod contact;
mod flight;
mod homing;
mod lasers;
mod meetings;
mod open_air;
mod pass;
mod picked;
mod quarry;
mod settle;
mod sieve;
mod steering;

use flight::Outbox;
use pass::{Look, Notes, Pass};
use quarry::Quarry;
use sieve::Sieve;

use super::changes::Changed;
use super::coordinate::{BallOf, Coordinate};
use super::haste::Tally;
use super::store::{self, Lasers, Place};
use super::vector::{dot, each, minus, rounding, to_f32, to_f64};
use super::walls::{Edited, Glance, Window};
use super::{End, Event, EventKind, Projectiles, Walls};
use crate::combat::state::Strike;
use crate::hit::Placed;
use crate::parallel;

/// How many projectiles are looked at to choose the sieve's margin and the window's tiles.
const SAMPLE: usize = 64;
/// How many shares of the pages the threads take. Enough that a slow thread holds up no other for long.
const SHARES: usize = 16;

/// A target as the exact test needs it.
#[derive(Debug)]
pub(super) struct Hurtbox<'a, S, const N: usize> {
    pub(super) id: u64,
    /// At the end of its move.
    pub(super) shape: Placed<&'a S, N>,
    pub(super) motion: [f32; N],
    pub(super) graze: f32,
}

/// What projectiles fly among in one tick, besides the [`Roster`].
#[expect(missing_debug_implementations, reason = "no user can name it")]
pub struct Scene<'a, S, const N: usize> {
    /// By a target's index, and measured from an [anchor](Self::anchor_at).
    pub(super) hurtbox: &'a (dyn Fn(usize, [i32; N]) -> Hurtbox<'a, S, N> + Sync),
    /// The middle of a target, if the targets' places are known more exactly than the roster's balls can say.
    pub(super) exact_middle: Option<&'a (dyn Fn(usize) -> [f64; N] + Sync)>,
    pub(super) walls: Walls<'a, N>,
    /// Or else they are frozen, and only the targets move.
    pub(super) is_moving: bool,
}

impl<S, const N: usize> Scene<'_, S, N> {
    /// The cell from which to measure what happens near a place: counted from the origin, and as a place itself. Where
    /// targets are known exactly, that is the place's own cell. So a fight is as exact however far it is from the origin.
    #[inline]
    fn anchor_at<T: Coordinate<N>>(&self, place: [T; N], origin: [T; N]) -> ([i32; N], [T; N]) {
        if self.exact_middle.is_none() {
            return ([0; N], origin);
        }
        let cell = to_f64(minus(place, origin)).map(crate::float::floor_to_i32);
        (cell, each(|i| origin[i] + T::factor(cell[i].into())))
    }

    /// That of the `nth` in the roster, from the origin.
    fn middle_of<T: Coordinate<N>>(&self, roster: &Roster<T::Ball>, nth: usize) -> [f64; N] {
        let rough = || to_f64(T::parts_of(roster.balls[nth]).0);
        self.exact_middle.map_or_else(rough, |middle| middle(roster.indices[nth] as usize))
    }
}

/// Is shown each hit in its turn, and says whether it counts. If not, the projectile passes that target as if it had
/// pierced it, with no event and at no cost.
pub(super) type Referee<'a, T, const N: usize> = dyn FnMut(&Event<T, N>) -> bool + 'a;

/// The targets that can be hit, as the search needs them. The lists run in step.
#[derive(Debug)]
pub(super) struct Roster<B> {
    indices: Vec<u32>,
    teams: Vec<u8>,
    /// Around the middle of each, and all that it and its graze distance pass through.
    balls: Vec<B>,
}

impl<B> Default for Roster<B> {
    fn default() -> Self {
        Roster { indices: Vec::new(), teams: Vec::new(), balls: Vec::new() }
    }
}

impl<B> Roster<B> {
    pub(super) fn clear(&mut self) {
        self.indices.clear();
        self.teams.clear();
        self.balls.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, index: usize, team: u8, ball: B) {
        self.indices.push(index as u32);
        self.teams.push(team);
        self.balls.push(ball);
    }

    /// Drops those whose balls have a NaN or an infinity. The sieve could not mark them, so whether a projectile met
    /// one would depend on whether it went through the sieve.
    fn drop_unbounded<T: Coordinate<N, Ball = B>, const N: usize>(&mut self)
    where
        B: Copy,
    {
        let mut count = 0;
        for nth in 0..self.balls.len() {
            let (center, radius) = T::parts_of(self.balls[nth]);
            if (rounding(center) + radius).is_finite() {
                self.indices[count] = self.indices[nth];
                self.teams[count] = self.teams[nth];
                self.balls[count] = self.balls[nth];
                count += 1;
            }
        }
        self.indices.truncate(count);
        self.teams.truncate(count);
        self.balls.truncate(count);
    }
}

/// Buffers that are kept from tick to tick. Nothing in them has an effect on results.
#[derive(Debug, Default)]
pub(super) struct Scratch<T: Coordinate<N>, const N: usize> {
    pub roster: Roster<BallOf<T, N>>,
    sieve: Sieve,
    window: Window,
    quarry: Quarry<N>,
    /// One for each share of the pages.
    shares: Vec<(Outbox<T, N>, Box<Notes<T, N>>)>,
    /// What all of those have found, after the legs of lasers.
    outbox: Outbox<T, N>,
    meetings: meetings::Scratch<T, N>,
    lasers: lasers::Scratch<T, N>,
    /// Empty but while the lasers are traced.
    old_lasers: Lasers<T, N>,
    passes: Vec<store::Pass>,
    order: Vec<(u32, u32)>,
    /// How many times they have been flown in this tick of the world.
    steps: u32,
    pub tally: Tally,
    /// The blows of one step, on their way to a fight.
    pub strikes: Vec<Strike>,
    /// Where each fighter's move begins and ends, while a hastened tick is flown.
    pub moves: Vec<[[f64; 3]; 2]>,
    pub changed: Vec<Changed<T, N>>,
    pub places: Vec<Place>,
    /// The stamp of the world in which they last moved. What they know of their cells holds but for edits since.
    pub open_cells_of: Option<u64>,
    /// How many strides the last tick traced, and how many pairs it swept.
    pub work: [u32; 2],
}

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    pub(super) fn begin_tick(&mut self) {
        self.events.clear();
        self.scratch.work = [0; 2];
        self.scratch.steps = 0;
        let mut cleared = std::mem::take(&mut self.state.cleared);
        for row in cleared.drain(..) {
            self.events.push(Event {
                kind: EventKind::Ended { cause: End::Cleared },
                projectile: self.view(row),
                point: row.position,
                normal: [0.0; N],
                relative_point: [0.0; N],
                tick: self.state.ticks,
                turn: 0,
            });
        }
        self.state.cleared = cleared;
        self.state.pages.tidy(&self.rules);
    }

    pub(super) fn end_tick(&mut self) {
        self.state.ticks = self.state.ticks.wrapping_add(1);
        self.state.fired = 0;
    }

    /// Flies them for one of their own ticks, or for none, at the targets of the roster.
    pub(super) fn step(&mut self, scene: &Scene<'_, T::Shape, N>, referee: &mut Referee<T, N>) {
        let traits = self.state.pages.traits();
        let strides = if scene.is_moving { self.len() as u32 } else { 0 };
        self.scratch.roster.drop_unbounded::<T, N>();
        self.scratch.outbox.clear();
        self.scratch.meetings.begin(self.simd, self.threads);
        if scene.is_moving {
            self.state.passed.age();
            if traits.homes {
                self.scratch.quarry.list::<T>(&self.scratch.roster, scene);
            }
        }
        if traits.is_laser {
            self.trace_lasers(scene);
        } else {
            self.state.lasers.clear();
        }
        self.pass_pages(scene);
        let sweeps = self.find_meetings(scene, traits.cancels);
        self.settle(referee);
        self.scratch.steps += 1;
        self.state.pages.flown = self.state.pages.flown.wrapping_add(scene.is_moving.into());
        let work = &mut self.scratch.work;
        *work = [work[0].saturating_add(strides), work[1].saturating_add(sweeps as u32)];
    }

    fn pass_pages(&mut self, scene: &Scene<'_, T::Shape, N>) {
        let Scratch { roster, sieve, window, quarry, shares, outbox, open_cells_of, .. } = &mut self.scratch;
        let bounds = self.state.bounds_or_limits();
        let store::State { pages, passed, .. } = &mut self.state;
        let walls = if scene.is_moving { scene.walls } else { Walls::NONE };
        let caster = walls.caster(self.origin);
        let reaches = pages.sample(SAMPLE.min(pages.len() / 64 + 4)).map(|(page, row)| {
            let stride = to_f32(page.stride(row));
            page.radius[row] + dot(stride, stride).sqrt() / 2.0
        });
        sieve.mark::<T, N>(roster, &caster, pages.len(), Sieve::margin_for::<SAMPLE>(reaches));

        let (mut stamp, mut edited) = (None, None);
        let look = match caster.glance() {
            Glance::Needless => Look::Never,
            Glance::Impossible => Look::Always,
            Glance::Tiles(map) => {
                let places =
                    pages.sample(SAMPLE).map(|(page, row)| [0, 1].map(|i| page.position[i][row].to_f32()));
                if window.cover(map, pages.len(), places) { Look::Through(window) } else { Look::Always }
            }
            Glance::OpenCells(world) => {
                stamp = Some(world.edits.stamp());
                match open_cells_of.and_then(|old| world.edits.since(old)) {
                    None => Look::Always,
                    Some(_) if stamp == *open_cells_of => Look::OnLeavingCell(world, None),
                    Some(edits) => Look::OnLeavingCell(world, Some(edited.insert(Edited::of(edits)))),
                }
            }
        };
        if scene.is_moving {
            *open_cells_of = stamp;
        }
        let pass = Pass {
            rules: &self.rules,
            walls: &walls,
            look,
            sieve,
            roster,
            quarry,
            passed,
            origin: self.origin,
            bounds,
            expiring: pages.flown.wrapping_add(1),
            is_moving: scene.is_moving,
        };
        let simd = self.simd;
        shares.resize_with(if self.threads { SHARES } else { 1 }, Default::default);
        // The first share adds to the list itself, which with one thread leaves nothing to copy.
        std::mem::swap(outbox, &mut shares[0].0);
        parallel::for_each_share(self.threads, &mut pages.all, shares, |first, pages, share| {
            simd.run(pass.over(first, pages, share));
        });
        std::mem::swap(outbox, &mut shares[0].0);
        shares[1..].iter_mut().for_each(|(found, _)| outbox.append(found));
    }
}
