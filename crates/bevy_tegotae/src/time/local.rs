//! An entity's own time.
//!
//! A local clock runs along virtual time, and halts at each fixed step on its way to the end of the frame. So one
//! clock serves both loops, and a stop begins at the very step or frame that started it.

use std::iter;
use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_reflect::prelude::*;
use bevy_time::{Fixed, Time, Virtual};
use tegotae::time::{Cap, Clock, HitStop, HitStopId};

use super::FASTEST;

/// The hit stops and the speed of one entity, and of those descendants that have no clock of their own.
///
/// It slows the entity's [`BlockBody`](crate::BlockBody), and each system that reads [`LocalTime`]. It runs on
/// `Time<Virtual>`, so what slows or pauses the world does the same to the entity and to its stops.
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug, Default)]
pub struct LocalClock {
    clock: Clock,
    /// `None` until it first advances. Up to then the entity has the world's time.
    passed: Option<Passed>,
    delta: Option<Duration>,
    tenure: Tenure,
}

/// A clock that came with a stop must not cut its entity off from a parent's clock for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tenure {
    #[default]
    Own,
    Lent,
    /// It was lent, and counts for nothing until its next stop.
    Returned,
}

impl LocalClock {
    pub(super) fn lent() -> Self {
        Self { tenure: Tenure::Lent, ..Self::default() }
    }

    /// Starts a stop. One with a scale over 16 is logged and ignored.
    pub fn start(&mut self, stop: HitStop<Duration>) -> HitStopId {
        if self.tenure == Tenure::Returned {
            self.tenure = Tenure::Lent;
        }
        super::start(&mut self.clock, stop)
    }

    /// Ends a stop that this clock started. Returns whether it was running.
    pub fn cancel(&mut self, stop: HitStopId) -> bool {
        self.clock.cancel(stop)
    }

    /// Sets or lifts the cap on how long a chain of stops holds the entity.
    pub fn set_cap(&mut self, cap: Option<Cap<Duration>>) {
        self.clock.set_cap(cap);
    }

    /// Whether a stop has time left.
    pub fn in_hit_stop(&self) -> bool {
        self.clock.in_hit_stop()
    }

    /// Its speed relative to the world, which stops leave alone.
    pub fn relative_speed(&self) -> f32 {
        self.clock.speed()
    }

    /// Sets its speed relative to the world, from 0 to 16. Any other value is logged and ignored.
    pub fn set_relative_speed(&mut self, speed: f32) {
        if speed > FASTEST || self.clock.set_speed(speed).is_err() {
            log::warn!("a LocalClock's speed of {speed} is ignored: it must be from 0 to {FASTEST}");
        } else {
            self.tenure = Tenure::Own;
        }
    }
}

/// Reads an entity's time, as `Res<Time>` reads the world's.
///
/// That is the time of the nearest [`LocalClock`] on the entity or above it, or else the world's. A system can't
/// have both this and a `Query<&mut LocalClock>`: start its stops through
/// [`HitStopCommandsExt`](crate::HitStopCommandsExt).
#[derive(SystemParam, Debug)]
pub struct LocalTime<'w, 's> {
    time: Res<'w, Time>,
    clocks: Query<'w, 's, &'static LocalClock>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl LocalTime<'_, '_> {
    fn clock(&self, entity: Entity) -> Option<&LocalClock> {
        let line = iter::once(entity).chain(self.parents.iter_ancestors(entity));
        line.filter_map(|e| self.clocks.get(e).ok()).find(|clock| clock.tenure != Tenure::Returned)
    }

    /// The time that passed for the entity in this frame, or within the fixed loop in this step.
    pub fn delta(&self, entity: Entity) -> Duration {
        self.clock(entity).and_then(|clock| clock.delta).unwrap_or(self.time.delta())
    }

    /// [`delta`](Self::delta) in seconds.
    pub fn delta_secs(&self, entity: Entity) -> f32 {
        self.delta(entity).as_secs_f32()
    }

    /// How fast its time runs now, relative to the world's and with its stops: the speed for its animations.
    pub fn effective_speed(&self, entity: Entity) -> f32 {
        self.clock(entity).map_or(1.0, |clock| clock.clock.scale())
    }

    /// Its time since the last fixed step, unless it has the world's.
    pub(crate) fn overstep(&self, entity: Entity) -> Option<Duration> {
        Some(self.clock(entity)?.passed?.since_step)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Passed {
    in_frame: Duration,
    since_step: Duration,
}

impl Passed {
    fn add(&mut self, time: Duration) {
        self.in_frame += time;
        self.since_step += time;
    }
}

/// How far along virtual time the local clocks have come.
#[derive(Resource, Default)]
pub(super) struct Cursor(Passed);

impl Cursor {
    /// Runs the clocks up to a time within the frame, and gives each the delta that `read` takes.
    fn reach(
        &mut self,
        time: Duration,
        clocks: &mut Query<&mut LocalClock>,
        read: impl Fn(&mut Passed) -> Duration,
    ) {
        let stretch = time.saturating_sub(self.0.in_frame);
        for clock in clocks {
            let LocalClock { clock, passed, delta, .. } = clock.into_inner();
            let passed = passed.get_or_insert(self.0);
            passed.add(clock.advance(stretch));
            *delta = Some(read(passed));
        }
        self.0.add(stretch);
        read(&mut self.0);
    }
}

pub(super) fn begin_frame(
    mut cursor: ResMut<Cursor>,
    virt: Res<Time<Virtual>>,
    mut clocks: Query<&mut LocalClock>,
) {
    cursor.0.in_frame = Duration::ZERO;
    for mut clock in &mut clocks {
        if let Some(passed) = &mut clock.passed {
            passed.in_frame = Duration::ZERO;
        }
        // The next fixed step may still have a share of the stop to come.
        let in_step = clock.passed.is_some_and(|passed| passed.since_step == cursor.0.since_step);
        if clock.tenure == Tenure::Lent && in_step && !clock.in_hit_stop() {
            clock.tenure = Tenure::Returned;
        }
        // Systems before the fixed loop get the frame as it will be if that loop starts no stop.
        clock.delta = Some(clock.clock.clone().advance(virt.delta()));
    }
}

pub(super) fn reach_fixed_step(
    mut cursor: ResMut<Cursor>,
    virt: Res<Time<Virtual>>,
    fixed: Res<Time<Fixed>>,
    mut clocks: Query<&mut LocalClock>,
) {
    let step_end = virt.delta().saturating_sub(fixed.overstep());
    cursor.reach(step_end, &mut clocks, |passed| std::mem::take(&mut passed.since_step));
}

pub(super) fn reach_frame_end(
    mut cursor: ResMut<Cursor>,
    virt: Res<Time<Virtual>>,
    mut clocks: Query<&mut LocalClock>,
) {
    cursor.reach(virt.delta(), &mut clocks, |passed| passed.in_frame);
}
