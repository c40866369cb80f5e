//! Bodies to and from their stored layout.

use std::sync::Arc;

use super::flight::Flight;
use super::jostle::{Detour, Intent, Jostle};
use super::movement::MAX_SPEED;
use super::state::{Jump, Medium};
use super::{Body, Movement};
use crate::cached::Cached;
use crate::stored::file::FileType;
use crate::stored::layout::body as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::{Walker, fixed};

impl Body {
    /// All of it, with its size and movement, in a versioned format with a checksum that every later release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Writer::new();
        write(&mut sections, [(0, self)].into_iter(), |_| true);
        FileType::BODY.seal(sections.bytes())
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave. To take up a patch's settings, call
    /// [`set_movement`](Self::set_movement) afterwards.
    ///
    /// # Errors
    /// The bytes are of something else, are cut or damaged, or are from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Body, StoredError> {
        let mut sections = Reader::new(FileType::BODY.open(bytes)?.1)?;
        let body = read(&mut sections, 1)?.remove(0);
        sections.finish().map(|()| body)
    }

    /// Whether it is in its plane and moves along that, if it keeps to one.
    pub(super) fn is_in_its_plane(&self) -> bool {
        self.walker.on_plane(self.feet) == self.feet
            && self.walker.along_plane(self.velocity) == self.velocity
    }

    /// Gives it the reach of a patched walker of the same size, which may keep to a plane that it was not in.
    pub(crate) fn take_up_walker(&mut self, walker: Walker) {
        self.walker = walker;
        self.bed = Cached::default();
        self.feet = walker.on_plane(self.feet);
        self.jostle.start = walker.on_plane(self.jostle.start);
        self.velocity = walker.along_plane(self.velocity);
        if walker.keeps_to_plane {
            self.inherited[1] = 0.0;
        }
    }

    pub(super) fn motion(&self) -> layout::Motion {
        layout::Motion {
            feet: self.feet,
            velocity: self.velocity,
            crouch: self.walker.height - self.height,
            on_ground: self.on_ground,
            at_wall: self.at_wall,
            medium: match self.medium {
                Medium::Air => layout::Medium::Air,
                Medium::Ladder => layout::Medium::Ladder,
                Medium::Liquid => layout::Medium::Liquid,
                Medium::Flight => layout::Medium::Flight,
            },
            fallen: self.peak - self.feet[1],
        }
    }

    pub(super) fn take_motion(&mut self, motion: layout::Motion) -> Option<()> {
        self.feet = Some(motion.feet).filter(|&feet| fixed::in_range(feet))?;
        self.peak = self.feet[1].checked_add(motion.fallen).filter(|&peak| fixed::in_range([peak; 3]))?;
        let crouch = Some(motion.crouch).filter(|crouch| (0..self.walker.height).contains(crouch))?;
        self.height = self.walker.height - crouch;
        self.velocity = motion.velocity;
        self.on_ground = motion.on_ground;
        self.at_wall = motion.at_wall;
        self.medium = match motion.medium {
            layout::Medium::Air => Medium::Air,
            layout::Medium::Ladder => Medium::Ladder,
            layout::Medium::Liquid => Medium::Liquid,
            layout::Medium::Flight => Medium::Flight,
        };
        // Steering can turn a diagonal at the top speed of each axis along one of them.
        self.velocity.iter().all(|part| part.abs() <= 2.0 * MAX_SPEED).then_some(())
    }

    pub(super) fn jump_record(&self) -> layout::Jump {
        let Jump { held, rising, coyote, buffer } = self.jump;
        layout::Jump { held, rising, coyote, buffer }
    }

    pub(super) fn take_jump_record(
        &mut self,
        layout::Jump { held, rising, coyote, buffer }: layout::Jump,
    ) -> Option<()> {
        self.jump = Jump { held, rising, coyote, buffer };
        [coyote, buffer].iter().all(|seconds| (0.0..=1.0).contains(seconds)).then_some(())
    }

    pub(super) fn take_inherited(&mut self, inherited: [f32; 2]) -> Option<()> {
        self.inherited = inherited;
        inherited.iter().all(|&part| f64::from(part).abs() <= MAX_SPEED).then_some(())
    }

    pub(super) fn jostle_record(&self) -> layout::Jostle {
        let Jostle {
            start,
            rested,
            waited,
            starved,
            blocked,
            wary,
            intent,
            stopped_short,
            detour,
            is_held,
            ..
        } = self.jostle;
        layout::Jostle {
            stride: fixed::each(|i| self.feet[i] - start[i]),
            rested,
            waited,
            starved,
            blocked,
            wary,
            intent: intent.to_record(),
            stopped_short,
            detour: match detour {
                Detour::None => layout::Detour::None,
                Detour::First { right } => layout::Detour::First(right),
                Detour::Second { right } => layout::Detour::Second(right),
            },
            is_held,
        }
    }

    pub(super) fn take_jostle(&mut self, record: layout::Jostle) -> Option<()> {
        let layout::Jostle {
            stride,
            rested,
            waited,
            starved,
            blocked,
            wary,
            intent,
            stopped_short,
            detour,
            is_held,
        } = record;
        let start = fixed::each(|i| self.feet[i].saturating_sub(stride[i]));
        let detour = match detour {
            layout::Detour::None => Detour::None,
            layout::Detour::First(right) => Detour::First { right },
            layout::Detour::Second(right) => Detour::Second { right },
        };
        let intent = Intent::from_record(&intent);
        self.jostle = Jostle {
            start,
            rested,
            waited,
            starved,
            blocked,
            wary,
            intent,
            stopped_short,
            detour,
            is_held,
            ..self.jostle
        };
        let times_are_sound = [rested, waited.abs(), starved, blocked, wary]
            .iter()
            .all(|seconds| (0.0..=60.0).contains(seconds));
        (fixed::in_range(start) && times_are_sound).then_some(())
    }
}

impl Intent {
    pub(crate) fn to_record(self) -> layout::Intent {
        match self {
            Intent::Unknown => layout::Intent::Unknown,
            Intent::Pass => layout::Intent::Pass,
            Intent::Arrive(to_goal) => layout::Intent::Arrive(to_goal),
            Intent::SingleFile { course, to_entry } => layout::Intent::SingleFile { course, to_entry },
            Intent::Pursue => layout::Intent::Pursue,
            Intent::CloseIn => layout::Intent::CloseIn,
            Intent::Wait(direction) => layout::Intent::Wait(direction),
        }
    }

    pub(crate) fn from_record(record: &layout::Intent) -> Intent {
        match *record {
            layout::Intent::Unknown => Intent::Unknown,
            layout::Intent::Pass => Intent::Pass,
            layout::Intent::Arrive(to_goal) => Intent::Arrive(to_goal),
            layout::Intent::SingleFile { course, to_entry } => Intent::SingleFile { course, to_entry },
            layout::Intent::Pursue => Intent::Pursue,
            layout::Intent::CloseIn => Intent::CloseIn,
            layout::Intent::Wait(direction) => Intent::Wait(direction),
        }
    }
}

/// Writes bodies by index, with the movement of those that `has_own_movement` picks.
pub(crate) fn write<'a>(
    out: &mut Writer,
    bodies: impl Iterator<Item = (usize, &'a Body)> + Clone,
    has_own_movement: impl Fn(usize) -> bool,
) {
    let own = bodies.clone().filter(|&(index, _)| has_own_movement(index));
    out.by_actor(layout::WALKERS, bodies.clone().map(|(index, body)| (index, body.walker.to_record())));
    out.by_actor(layout::MOVEMENTS, own.map(|(index, body)| (index, Some(body.movement.to_record()))));
    out.by_actor(layout::MOTIONS, bodies.clone().map(|(index, body)| (index, body.motion())));
    out.by_actor(layout::JUMPS, bodies.clone().map(|(index, body)| (index, body.jump_record())));
    let mass = |body: &Body| layout::Mass { mass: body.mass(), is_immovable: body.is_immovable() };
    out.by_actor(layout::MASSES, bodies.clone().map(|(index, body)| (index, mass(body))));
    out.by_actor(layout::JOSTLES, bodies.clone().map(|(index, body)| (index, body.jostle_record())));
    out.by_actor(layout::EXTRA_JUMPS, bodies.clone().map(|(index, body)| (index, body.walker.extra_jump)));
    out.by_actor(layout::IN_PLANE, bodies.clone().map(|(index, body)| (index, body.walker.keeps_to_plane)));
    super::stored_agility::write(out, bodies.clone(), &has_own_movement);
    out.by_actor(layout::INHERITED, bodies.clone().map(|(index, body)| (index, body.inherited)));
    let own = bodies.clone().filter(|&(index, _)| has_own_movement(index));
    out.by_actor(layout::FLIGHTS, own.map(|(index, body)| (index, body.movement.flight.to_record())));
}

/// Reads `count` bodies. One that was written without its movement gets the default.
pub(crate) fn read(sections: &mut Reader, count: usize) -> Result<Vec<Body>, StoredError> {
    let mut bodies = Vec::with_capacity(count);
    let default_movement = Arc::default();
    let extra_jumps = sections.by_actor(layout::EXTRA_JUMPS, count)?;
    for (walker, extra_jump) in sections.by_actor(layout::WALKERS, count)?.into_iter().zip(extra_jumps) {
        let walker = Walker { extra_jump, ..Walker::from_record(&walker) };
        layout::WALKERS.check(walker.is_sound())?;
        bodies.push(Body::at_rest(walker, Arc::clone(&default_movement), [0; 3]));
    }
    for (body, movement) in bodies.iter_mut().zip(sections.by_actor(layout::MOVEMENTS, count)?) {
        if let Some(movement) = movement {
            body.movement = Arc::new(Movement::from_record(&movement));
            layout::MOVEMENTS.check(body.movement.is_sound())?;
        }
    }
    for (body, motion) in bodies.iter_mut().zip(sections.by_actor(layout::MOTIONS, count)?) {
        body.take_motion(motion).ok_or(layout::MOTIONS.damaged())?;
    }
    for (body, jump) in bodies.iter_mut().zip(sections.by_actor(layout::JUMPS, count)?) {
        body.take_jump_record(jump).ok_or(layout::JUMPS.damaged())?;
    }
    for (body, mass) in bodies.iter_mut().zip(sections.by_actor(layout::MASSES, count)?) {
        layout::MASSES.check(body.set_mass(mass.mass).is_ok())?;
        body.set_immovable(mass.is_immovable);
    }
    for (body, jostle) in bodies.iter_mut().zip(sections.by_actor(layout::JOSTLES, count)?) {
        body.take_jostle(jostle).ok_or(layout::JOSTLES.damaged())?;
    }
    for (body, keeps_to_plane) in bodies.iter_mut().zip(sections.by_actor(layout::IN_PLANE, count)?) {
        body.walker = body.walker.with_keep_to_plane(keeps_to_plane);
        layout::IN_PLANE.check(body.is_in_its_plane())?;
    }
    super::stored_agility::read(sections, &mut bodies)?;
    for (body, inherited) in bodies.iter_mut().zip(sections.by_actor(layout::INHERITED, count)?) {
        body.take_inherited(inherited).ok_or(layout::INHERITED.damaged())?;
    }
    for (body, flight) in bodies.iter_mut().zip(sections.by_actor(layout::FLIGHTS, count)?) {
        body.set_movement(Movement { flight: Flight::from_record(&flight), ..*body.movement });
    }
    Ok(bodies)
}

/// Converts between a live type and a record of these fields. The live type's other fields have sections of their own.
macro_rules! same_fields {
    ($live:ty, $record:path: $($field:ident)*) => {
        impl $live {
            pub(crate) fn to_record(self) -> $record {
                let Self { $($field,)* .. } = self;
                $record { $($field),* }
            }

            #[allow(clippy::needless_update)]
            fn from_record(record: &$record) -> Self {
                Self { $($field: record.$field,)* ..Self::default() }
            }
        }
    };
}

same_fields!(Walker, layout::Walker: half_width height step_height jump drop needs_headroom);
same_fields!(Movement, layout::Movement:
    speed sprint_speed crouch_speed climb_speed swim_speed sinking fall_speed acceleration air_acceleration gravity
    crouch_height coyote_time jump_buffer jump_cut corner_correction);
same_fields!(Flight, layout::Flight: flying free_swimming);
