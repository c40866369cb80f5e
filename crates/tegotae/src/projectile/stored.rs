//! Projectiles to and from their stored layout.

use std::hash::Hasher;
use std::sync::Arc;

use super::coordinate::Coordinate;
use super::firing::MOST_IN_FLIGHT;
use super::kind::LONGEST_TRAIL;
use super::pool::check_radius;
use super::store::{Details, Laser, Pass, Row, State, TURN_BITS};
use super::vector::{each, kept};
use super::walls::Face;
use super::{ProjectileKind, Projectiles};
use crate::combat::vector::{narrow, widen};
use crate::mix::Mixer;
use crate::stored::file::FileType;
use crate::stored::inventory::fingerprint;
use crate::stored::layout::projectile as layout;
use crate::stored::layout::setup::{self, List};
use crate::stored::{Reader, StoredError, Writer};
use crate::time::ActorId;
use crate::voxel::fixed;

/// A row with its lengths as they are live, from which each layout is made.
type Record = layout::Projectile<[f64; 3], [f64; 3]>;

pub(super) fn fingerprint_of(kind: &ProjectileKind) -> u64 {
    fingerprint((kind.blow.to_record(), kind.radius, kind.gravity, kind.lifetime, kind.pierce))
}

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// All that is in flight, and the bounds, in a versioned format with a checksum that every later release reads.
    /// The kinds are the setup, which it does not hold.
    pub fn to_bytes(&self) -> Vec<u8> {
        FileType::PROJECTILES.seal(self.write(Writer::new()).bytes())
    }

    /// A hash of all that can change a later tick, for a checksum between peers.
    pub fn hash(&self) -> u64 {
        self.write(Writer::for_hash()).hash()
    }

    fn write(&self, mut out: Writer) -> Writer {
        out.value(setup::PROJECTILE_KINDS, List::clone(&self.inventory));
        out.value(setup::TICK_NANOS, self.tick_length.subsec_nanos());
        out.value(setup::DIMENSIONS, N as u8);
        self.state.write(&mut out, |_| true);
        out.value(layout::TICKS, self.state.ticks);
        out
    }

    /// Takes up what [`to_bytes`](Self::to_bytes) gave, with the same numbers. Kinds may have been added or changed since,
    /// and the projectiles go on by the present ones. There are no events until the next tick.
    ///
    /// # Errors
    /// The bytes are of something else, are cut or damaged, or are from a later release. Or this pool has another tick
    /// rate or fewer kinds, or has moved one that is in use to another place in the order.
    pub fn restore_bytes(&mut self, bytes: &[u8]) -> Result<(), StoredError> {
        let mut sections = Reader::new(FileType::PROJECTILES.open(bytes)?.1)?;
        if usize::from(sections.value(setup::DIMENSIONS)?) != N {
            return Err(StoredError::OtherSetup { what: "another number of dimensions" });
        }
        let kinds = Arc::new(sections.value(setup::PROJECTILE_KINDS)?);
        let (tick_nanos, ticks) = (sections.value(setup::TICK_NANOS)?, sections.value(layout::TICKS)?);
        let state = State::read(&mut sections, &kinds, ticks)?;
        sections.finish()?;
        let what = if tick_nanos != self.tick_length.subsec_nanos() {
            "another tick rate"
        } else if kinds.count > self.inventory.count {
            "more kinds of projectile"
        } else if state.has_moved_kind(&kinds, &self.inventory) {
            "its kinds of projectile in another order"
        } else {
            self.restore(&state, &kinds);
            return Ok(());
        };
        Err(StoredError::OtherSetup { what })
    }

    /// Goes on from a state that was saved with these `kinds`, whose ids are those of this pool.
    pub(crate) fn restore(&mut self, state: &State<T, N>, kinds: &Arc<List>) {
        self.state.copy(state);
        // A rollback shares its list of kinds with the pool, and needs no look at each projectile.
        if !Arc::ptr_eq(kinds, &self.inventory) {
            self.state.pages.take_up(&self.rules);
        }
        self.events.clear();
        self.scratch.open_cells_of = None;
    }

    pub(crate) fn state(&self) -> &State<T, N> {
        &self.state
    }

    pub(crate) fn inventory(&self) -> &Arc<List> {
        &self.inventory
    }
}

impl<T: Coordinate<N>, const N: usize> State<T, N> {
    /// Whether the kind of one in flight is now in another place in the order.
    pub(crate) fn has_moved_kind(&self, saved: &List, present: &List) -> bool {
        let mut in_use = vec![false; present.fingerprints.len()];
        self.pages.rows().for_each(|row| in_use[row.kind as usize] = true);
        (0..in_use.len()).any(|kind| in_use[kind] && saved.moved(kind, present).is_some())
    }

    /// What concerns a target that no longer `exists` is left out.
    pub(crate) fn write(&self, out: &mut Writer, exists: impl Fn(ActorId) -> bool) {
        let keeps_leftovers = out.keeps_leftovers();
        let is_digested = out.is_for_hash() && !keeps_leftovers;
        let rows = self.pages.rows().take(if is_digested { 0 } else { usize::MAX });
        let passed = self.passed.iter().filter(|pass| keeps_leftovers || exists(pass.target));
        let in_3d = rows.clone().take_while(|_| N == 3).map(|row| {
            let in_fixed_point = |vector: [f64; 3]| vector.map(fixed::from_blocks);
            recast(row.to_record(), in_fixed_point, |stride| in_fixed_point(stride).map(|part| part as i32))
        });
        let flat = |[x, y, _]: [f64; 3]| [x as f32, y as f32];
        out.rows(layout::PROJECTILES, in_3d);
        out.value(layout::FIRED, self.fired);
        out.rows(
            layout::PASSED,
            passed.clone().map(|pass| (pass.number, pass.target.to_record(), pass.is_hit)),
        );
        out.rows(
            layout::PROJECTILES_2D,
            rows.clone().take_while(|_| N == 2).map(|row| recast(row.to_record(), flat, flat)),
        );
        out.by_actor(layout::EXTRAS, rows.map(|row| row.extras()).enumerate());
        out.by_actor(layout::WAITS, passed.map(|pass| pass.wait).enumerate());
        let laser = |laser: &Laser<N>| layout::Laser {
            number: laser.number,
            points: self.lasers.points[laser.points.clone()].iter().map(|&point| wide(point)).collect(),
            stopped_by: laser.stopped_by.map(|face| {
                (widen(face.normal), face.cell.map(|cell| each(|i| cell.get(i).copied().unwrap_or(0))))
            }),
        };
        out.rows(layout::LASERS, self.lasers.iter().map(laser));
        out.rows(layout::CLEARED, self.cleared.iter().map(|row| (row.to_record(), row.extras())));
        out.value(layout::BOUNDS, self.bounds.map(|corners| corners.map(wide)));
        if is_digested {
            out.value(
                layout::DIGEST,
                self.pages.rows().fold(0, |sum: u64, row| sum.wrapping_add(row.digest())),
            );
        }
    }

    /// For a pool that has run so many `ticks`.
    pub(crate) fn read(sections: &mut Reader, kinds: &List, ticks: u64) -> Result<Self, StoredError> {
        let mut state = State { ticks, fired: sections.value(layout::FIRED)?, ..State::default() };
        layout::FIRED.check(state.fired <= 1 << TURN_BITS)?;
        let records: Vec<Record> = if N == 2 {
            let rows = sections.rows(layout::PROJECTILES_2D)?.into_iter();
            rows.map(|record| recast(record, wide, wide)).collect()
        } else {
            let in_blocks = |vector: [i64; 3]| vector.map(fixed::to_blocks);
            let rows = sections.rows(layout::PROJECTILES)?.into_iter();
            rows.map(|record| recast(record, in_blocks, |stride| in_blocks(stride.map(i64::from)))).collect()
        };
        let rise = records.is_sorted_by(|a, b| a.number < b.number);
        let were_fired = records.last().is_none_or(|last| last.number < state.next_number());
        layout::PROJECTILES.check(rise && were_fired && records.len() <= MOST_IN_FLIGHT)?;
        for (record, extras) in records.iter().zip(sections.by_actor(layout::EXTRAS, records.len())?) {
            let row = Row::from_record(record, &extras, kinds).filter(|row| row.ticks_left > 0);
            state.pages.push(&row.ok_or(layout::PROJECTILES.damaged())?, None);
        }
        for (record, extras) in sections.rows(layout::CLEARED)? {
            state.cleared.push(Row::from_record(&record, &extras, kinds).ok_or(layout::CLEARED.damaged())?);
        }

        let passed = sections.rows(layout::PASSED)?;
        layout::PASSED.check(passed.is_sorted())?;
        let waits = sections.by_actor(layout::WAITS, passed.len())?;
        let pass = |((number, target, is_hit), wait)| Pass {
            number,
            target: ActorId::from_record(target),
            is_hit,
            wait,
        };
        state.passed.add(&mut passed.into_iter().zip(waits).map(pass).collect());

        let lasers = sections.rows(layout::LASERS)?;
        layout::LASERS.check(lasers.is_sorted_by(|a, b| a.number < b.number))?;
        lasers.iter().try_for_each(|laser| state.read_laser(laser))?;
        if let Some([low, high]) = sections.value(layout::BOUNDS)? {
            let [low, high] = [low, high].map(|corner| within::<T, N>(corner, T::FARTHEST));
            let corners = low.zip(high).filter(|(low, high)| (0..N).all(|i| low[i] <= high[i]));
            state.bounds = Some(corners.ok_or(layout::BOUNDS.damaged())?.into());
        }
        Ok(state)
    }

    fn read_laser(&mut self, laser: &layout::Laser) -> Result<(), StoredError> {
        let first = self.lasers.points.len();
        self.lasers
            .points
            .extend(laser.points.iter().map_while(|&point| within::<T, N>(point, 2.0 * T::FARTHEST)));
        let points = first..self.lasers.points.len();
        let has_points =
            points.len() == laser.points.len() && (1..=LONGEST_TRAIL as usize + 1).contains(&points.len());
        let has_normal =
            laser.stopped_by.is_none_or(|(normal, _)| normal.iter().all(|part| part.abs() <= 1.0));
        layout::LASERS.check(has_points && has_normal && self.pages.find(laser.number).is_some())?;
        let face = |(normal, cell): (_, Option<[i32; 3]>)| Face {
            normal: narrow(normal),
            cell: cell.map(|cell| each(|i| cell[i])),
        };
        self.lasers.push(Laser { number: laser.number, points, stopped_by: laser.stopped_by.map(face) });
        Ok(())
    }
}

impl<T: Coordinate<N>, const N: usize> Row<T, N> {
    fn to_record(self) -> Record {
        let Row { position, stride, ticks_left, kind, team, details: Details { number, owner, pierce, .. } } =
            self;
        let (position, stride, owner) = (wide(position), wide(stride), owner.map(ActorId::to_record));
        Record { position, stride, number, kind, owner, ticks_left, team, pierce }
    }

    fn extras(&self) -> layout::Extras {
        let Details { tag, target, radius, bounces, .. } = self.details;
        layout::Extras { tag, target, radius, bounces }
    }

    /// `None` if it can't be.
    fn from_record(record: &Record, extras: &layout::Extras, kinds: &List) -> Option<Self> {
        let Record { position, stride, number, kind, owner, ticks_left, team, pierce } = *record;
        let layout::Extras { tag, target, radius, bounces } = *extras;
        let (owner, radius) = (owner.map(ActorId::from_record), check_radius(radius).ok()?);
        kinds.has(kind as usize).then_some(Row {
            // A curved laser's head may be beyond the limits while its tail is not.
            position: within(position, 2.0 * T::FARTHEST)?,
            // This is more than the top speed makes at the lowest tick rate.
            stride: within(stride, T::FASTEST / 9.0)?,
            ticks_left,
            kind,
            team,
            details: Details { number, tag, target, owner, radius, pierce, bounces },
        })
    }

    /// Writing a million rows would take far longer than a tick. Their digests are added up instead, so that the
    /// processor can work on several at once. State that a later release adds goes in a section of its own.
    #[inline(always)]
    fn digest(&self) -> u64 {
        let Details { number, tag, target, owner, radius, pierce, bounces } = self.details;
        let (mut place, mut rest) = (Mixer::default(), Mixer::default());
        self.position.iter().chain(&self.stride).for_each(|&part| place.write_u64(part.into().to_bits()));
        let options =
            u64::from(target.is_some()) | u64::from(owner.is_some()) << 1 | u64::from(radius.is_some()) << 2;
        rest.write_u64(number);
        rest.write_u64(u64::from(self.kind) << 32 | u64::from(self.ticks_left));
        rest.write_u64(
            options << 40 | u64::from(self.team) << 32 | u64::from(pierce) << 16 | u64::from(bounces),
        );
        rest.write_u64(owner.map_or(0, ActorId::to_bits));
        if tag != 0 || target.is_some() || radius.is_some() {
            [tag, target.unwrap_or(0), radius.map_or(0, f32::to_bits).into()]
                .into_iter()
                .for_each(|word| rest.write_u64(word));
        }
        place.write_u64(rest.finish());
        place.finish()
    }
}

/// The same record with its position and its stride in other types.
fn recast<A, B, C, D>(
    record: layout::Projectile<A, B>,
    position: impl Fn(A) -> C,
    stride: impl Fn(B) -> D,
) -> layout::Projectile<C, D> {
    let layout::Projectile { number, kind, owner, ticks_left, team, pierce, .. } = record;
    let (position, stride) = (position(record.position), stride(record.stride));
    layout::Projectile { position, stride, number, kind, owner, ticks_left, team, pierce }
}

fn wide<T: Copy + Into<f64>, const N: usize>(vector: [T; N]) -> [f64; 3] {
    each(|i| vector.get(i).map_or(0.0, |&part| part.into()))
}

fn within<T: Coordinate<N>, const N: usize>(vector: [f64; 3], limit: f64) -> Option<[T; N]> {
    vector.iter().all(|part| part.abs() <= limit).then(|| kept(each(|i| vector[i])))
}
