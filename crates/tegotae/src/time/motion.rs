//! Motion inputs: quarter circles, dragon punches, charges and double taps.

use serde::{Deserialize, Serialize};

use super::TimeError;

const MOST_STEPS: usize = 16;

/// A direction of the stick: each of X and Y is −1, 0 or 1.
type Stick = [i8; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Step {
    /// For a player who faces +X.
    stick: Stick,
    is_charge: bool,
    /// The diagonals beside it count too.
    is_wide: bool,
}

/// A way to move the stick, to be found in a [`MotionBuffer`].
///
/// It is written in numpad notation, for a player who faces right: 6 is forward, 2 is down and 5 is neutral. So `236`
/// is a quarter circle forward, `623` a dragon punch and `656` a dash. A direction in brackets is charged, as in `[4]6`.
/// For a charge and for the step after it, the diagonals on either side count too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[doc(alias("quarter circle", "numpad notation"))]
pub struct Motion {
    steps: [Step; MOST_STEPS],
    count: usize,
    ticks: u32,
    charge: u32,
}

impl Motion {
    /// One that must be made within 15 ticks, after a charge of 40 if it has one.
    ///
    /// # Errors
    /// The text is not 1 to 16 directions in that notation, or has one direction twice in a row.
    pub fn new(notation: &str) -> Result<Motion, TimeError> {
        let mut motion = Motion { steps: Default::default(), count: 0, ticks: 15, charge: 40 };
        let mut rest = notation.as_bytes();
        while motion.count == 0 || !rest.is_empty() {
            let fault = |why| TimeError::BadMotion { place: notation.len() - rest.len() + 1, why };
            let (digit, is_charge, after) = match rest {
                [b'[', digit @ b'1'..=b'9', b']', after @ ..] => (digit - b'1', true, after),
                [digit @ b'1'..=b'9', after @ ..] => (digit - b'1', false, after),
                _ => return Err(fault("expected a direction from 1 to 9, or one in brackets")),
            };
            let stick = [digit % 3, digit / 3].map(|part| part as i8 - 1);
            let last = motion.steps[..motion.count].last().copied();
            if last.is_some_and(|last| last.stick == stick) {
                return Err(fault("a direction is repeated; put the one between them in, as in 656"));
            }
            let is_wide = is_charge || last.is_some_and(|last| last.is_charge);
            *motion.steps.get_mut(motion.count).ok_or(fault("a motion has at most 16 directions"))? =
                Step { stick, is_charge, is_wide };
            (motion.count, rest) = (motion.count + 1, after);
        }
        Ok(motion)
    }

    /// Sets how many of the actor's own ticks may have passed since the stick left its first direction.
    pub fn with_ticks(self, ticks: u32) -> Motion {
        Motion { ticks, ..self }
    }

    /// Sets for how many of the world's ticks a direction in brackets must be held.
    pub fn with_charge(self, ticks: u32) -> Motion {
        Motion { charge: ticks, ..self }
    }
}

impl Step {
    fn accepts(&self, [x, y]: Stick, mirrored: bool) -> bool {
        let stick = [if mirrored { x.saturating_neg() } else { x }, y];
        let is_free = |axis: usize| self.is_wide && self.stick[axis] == 0 && self.stick != [0, 0];
        (0..2).all(|axis| stick[axis] == self.stick[axis] || is_free(axis))
    }
}

/// A time in which the stick was in one direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Stay {
    stick: Stick,
    /// For how many of the world's ticks. With 0 it is no stay.
    held: u32,
    /// How many of the actor's ticks ago it ended.
    age: u32,
}

/// Keeps the last 32 directions of a stick, and finds [`Motion`]s in them.
///
/// They age only in the actor's own ticks, as the presses of an [`InputBuffer`](super::InputBuffer) do. So a motion that is
/// begun before a hit stop can be finished in it or after it. A charge goes on building through a stop.
///
/// ```
/// use tegotae::time::{Motion, MotionBuffer};
///
/// let fireball = Motion::new("236")?;
/// let mut stick = MotionBuffer::new();
/// for direction in [[0, -1], [-1, -1], [-1, 0]] {
///     stick.record(direction); // in every tick of the world, frozen or not
///     stick.end_tick(); // after each of the actor's own ticks
/// }
/// let faces_left = true;
/// assert!(stick.take(&fireball, faces_left) && !stick.take(&fireball, faces_left));
/// # Ok::<(), tegotae::time::TimeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[doc(alias = "command input")]
pub struct MotionBuffer {
    /// The present one first.
    stays: [Stay; 32],
}

impl MotionBuffer {
    /// An empty one.
    pub fn new() -> MotionBuffer {
        MotionBuffer::default()
    }

    /// Takes the stick's direction, with +X to the right and +Y up. Only the signs count.
    pub fn record(&mut self, stick: [i8; 2]) {
        let stick = stick.map(i8::signum);
        if self.stays[0].stick != stick {
            self.stays.rotate_right(1);
            self.stays[0] = Stay { stick, held: 0, age: 0 };
        }
        self.stays[0].held = self.stays[0].held.saturating_add(1);
    }

    /// Ages the directions that the stick has left. Call it after each of the actor's own ticks.
    pub fn end_tick(&mut self) {
        self.stays[1..]
            .iter_mut()
            .filter(|stay| stay.held > 0)
            .for_each(|stay| stay.age = stay.age.saturating_add(1));
    }

    /// Whether a motion has just been made, by a player who faces +X or, if `mirrored`, −X. Other directions may come
    /// between its own. Ask for the longer of two motions first, if it holds the shorter.
    pub fn has(&self, motion: &Motion, mirrored: bool) -> bool {
        // Going back in time, each step takes the latest stay that it can, which leaves the most for those before it.
        let mut stays = &self.stays[..];
        motion.steps[..motion.count].iter().rev().all(|step| {
            let fits = |stay: &Stay| stay.held > 0 && step.accepts(stay.stick, mirrored);
            let is_charged = |from: usize| {
                let run = stays[from..].iter().take_while(|stay| fits(stay));
                run.fold(0, |sum: u32, stay| sum.saturating_add(stay.held)) >= motion.charge
            };
            let mut recent = (0..stays.len()).take_while(|&nth| stays[nth].age <= motion.ticks);
            let found = recent.find(|&nth| fits(&stays[nth]) && (!step.is_charge || is_charged(nth)));
            found.map(|nth| stays = &stays[nth + 1..]).is_some()
        })
    }

    /// [`has`](Self::has), and if so [`clear`](Self::clear), so that one motion gives one move.
    pub fn take(&mut self, motion: &Motion, mirrored: bool) -> bool {
        self.has(motion, mirrored).then(|| self.clear()).is_some()
    }

    /// Forgets all directions and any charge.
    pub fn clear(&mut self) {
        *self = MotionBuffer::new();
    }
}
