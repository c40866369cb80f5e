//! A stretch of a fight, kept as its start and its inputs, so that no picture of it need be kept.

use std::ops::RangeInclusive;

use tegotae_arena::{Fight, Input};
use tegotae_play::Film;

use crate::exit::Failure;

/// Ticks played before the first picture, for the camera to settle and the sparks to be in the air.
const LEAD_IN: u64 = 90;

pub(super) struct Clip {
    ticks: RangeInclusive<u64>,
    played: u64,
    start: Option<Fight>,
    inputs: Vec<Input>,
}

impl Clip {
    /// `fight` has not begun.
    pub(super) fn new(fight: &Fight, ticks: RangeInclusive<u64>) -> Clip {
        let mut clip = Clip { ticks, played: 0, start: None, inputs: Vec::new() };
        clip.start_if_due(fight);
        clip
    }

    pub(super) fn record(&mut self, input: Input, fight: &Fight) {
        self.played += 1;
        if self.start.is_some() && self.played <= *self.ticks.end() {
            self.inputs.push(input);
        }
        self.start_if_due(fight);
    }

    fn start_if_due(&mut self, fight: &Fight) {
        if self.played == self.ticks.start().saturating_sub(LEAD_IN) {
            self.start.insert(fight.clone()).set_threads(false);
        }
    }

    pub(super) fn length(&self) -> u64 {
        self.ticks.end() - self.ticks.start()
    }

    /// Gives `take` the picture of its first tick, and of one in `every` after that.
    pub(super) fn show(
        &self,
        colors: &[[u8; 3]],
        size: [u16; 2],
        every: u64,
        mut take: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(mut fight) = self.start.clone() else { return Ok(()) };
        let (mut film, mut inputs) = (Film::new(&fight, colors, size), self.inputs.iter());
        let first = *self.ticks.start();
        for tick in first.saturating_sub(LEAD_IN).. {
            if tick >= first && (tick - first).is_multiple_of(every) {
                take(&film.picture(&fight))?;
            }
            let Some(&input) = inputs.next() else { break };
            fight.tick_with(input)?;
            film.notice(&fight);
        }
        Ok(())
    }
}
