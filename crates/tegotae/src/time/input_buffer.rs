//! Presses that wait for the actor's next tick.

use serde::{Deserialize, Serialize};

/// Keeps presses of up to 32 buttons, given as bits, until they are taken or grow old.
///
/// They age only in the actor's own ticks. So a tap between two slow ticks, or in a hit stop, is seen exactly once.
///
/// ```
/// use tegotae::time::InputBuffer;
///
/// const ATTACK: u32 = 1;
/// let mut input = InputBuffer::new(3);
/// input.record(ATTACK); // in every frame, frozen or not
/// input.record(0);
/// assert!(input.take(ATTACK) && !input.take(ATTACK)); // in each of the actor's ticks,
/// input.end_tick(); // and then this
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct InputBuffer {
    ticks: u32,
    held: u32,
    /// For each button, in how many more ticks its press can be taken.
    fresh: [u32; 32],
}

impl InputBuffer {
    /// A buffer in which a press lasts for some of the actor's ticks, and at least one.
    pub fn new(ticks: u32) -> InputBuffer {
        InputBuffer { ticks: ticks.max(1), held: 0, fresh: [0; 32] }
    }

    /// For how many of the actor's ticks a press lasts.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Takes the buttons that are down now. Those that were not down before are presses.
    pub fn record(&mut self, held: u32) {
        self.press(held & !self.held);
        self.held = held;
    }

    /// Takes presses from a source of events, which may be over before the frame is.
    pub fn press(&mut self, buttons: u32) {
        (0..32)
            .filter(|button| buttons >> button & 1 != 0)
            .for_each(|button| self.fresh[button] = self.ticks);
    }

    /// The buttons that were down when last recorded.
    pub fn held(&self) -> u32 {
        self.held
    }

    /// The buttons whose presses are waiting.
    pub fn waiting(&self) -> u32 {
        (0..32).fold(0, |buttons, button| buttons | u32::from(self.fresh[button] > 0) << button)
    }

    /// Uses up the waiting presses of `buttons`, and returns whether there were any.
    pub fn take(&mut self, buttons: u32) -> bool {
        let any = self.waiting() & buttons != 0;
        (0..32).filter(|button| buttons >> button & 1 != 0).for_each(|button| self.fresh[button] = 0);
        any
    }

    /// Ages the presses. Call it after each of the actor's own ticks.
    pub fn end_tick(&mut self) {
        self.fresh = self.fresh.map(|fresh| fresh.saturating_sub(1));
    }
}
