//! One fight, from its start.

use std::collections::VecDeque;

use tegotae::combat::AttackId;
use tegotae::sim::EventKind;
use tegotae_arena::{Error, Fight, Input, Replay};

use super::beat::{Beat, Swinging};
use super::history::{History, Sample};
use crate::sound::Ear;
use crate::stage::Stage;

#[derive(Debug)]
pub(crate) struct Take {
    pub(super) start: Fight,
    pub(super) colors: Vec<[u8; 3]>,
    pub(super) fight: Fight,
    pub(super) stage: Stage,
    pub(super) ear: Ear,
    /// What leads from `start` to `fight`.
    pub(super) inputs: Vec<Input>,
    pub(super) least_scale: f32,
    pub replay: Option<Replay>,
    /// The first tick after which the fight was not as in the replay. Going back does not clear it.
    pub first_difference: Option<usize>,
    /// The hero's last attack, and what each of its ticks was so far.
    pub last_swing: Option<(AttackId, Vec<Beat>)>,
    history: History,
}

impl Take {
    pub(super) fn new(fight: Fight, colors: Vec<[u8; 3]>, replay: Option<Replay>) -> Take {
        Take {
            start: fight.clone(),
            stage: Stage::new(&fight, &colors),
            first_difference: replay.as_ref().is_some_and(|replay| !replay.matches(&fight)).then_some(0),
            colors,
            fight,
            inputs: Vec::new(),
            least_scale: 1.0,
            replay,
            ear: Ear::default(),
            last_swing: None,
            history: History::default(),
        }
    }

    /// After an error, the fight is as it was.
    pub(super) fn tick(&mut self, input: Input, now: &dyn Fn() -> f64) -> Result<(), Error> {
        self.history.before_tick(&self.fight);
        let (hero, began) = (self.fight.hero(), now());
        let outcome = self.fight.tick_with(input);
        let seconds = (now() - began) as f32;
        let sim = self.fight.simulation();
        let clocks = sim.combat().clocks();
        let by_hero = |kind| matches!(kind, EventKind::Hit { attacker, .. } if attacker == Some(hero));
        let sample = Sample {
            hero_scale: clocks.of(hero).unwrap_or(clocks.world()).scale().to_f32(),
            world_scale: clocks.world().scale().to_f32(),
            seconds,
            hero_hits: self.hero_hits() + sim.events().iter().filter(|it| by_hero(it.kind)).count() as u64,
        };
        self.history.after_tick(sample);
        self.inputs.push(input);
        if outcome.is_err() {
            return self.rewind(1).and(outcome);
        }
        self.least_scale = self.least_scale.min(sample.hero_scale).min(sample.world_scale);
        if self.first_difference.is_none() && self.replay.as_ref().is_some_and(|it| !it.matches(&self.fight))
        {
            self.first_difference = Some(self.inputs.len());
        }
        self.stage.notice(&self.fight);
        self.ear.listen(&self.fight, self.stage.view.turn);
        match (Swinging::of(&self.fight), &mut self.last_swing) {
            (Some(tick), _) if tick.is_first => self.last_swing = Some((tick.attack, vec![tick.beat])),
            (Some(tick), Some((_, beats))) => beats.push(tick.beat),
            _ => {}
        }
        Ok(())
    }

    /// Goes back by `ticks`, or as far as the history reaches.
    pub(super) fn rewind(&mut self, ticks: u32) -> Result<(), Error> {
        let popped = (0..ticks).map_while(|_| self.history.pop());
        if let Some((last, snapshot)) = popped.enumerate().last() {
            self.fight.restore(&snapshot)?;
            self.inputs.truncate(self.inputs.len() - last - 1);
            self.stage.notice_restore(&self.fight);
            self.ear.forget(&self.fight);
            self.last_swing = None;
        }
        Ok(())
    }

    pub(super) fn hero_hits(&self) -> u64 {
        self.history.samples.back().map_or(0, |sample| sample.hero_hits)
    }

    /// Of the last ticks, oldest first.
    pub(crate) fn samples(&self) -> &VecDeque<Sample> {
        &self.history.samples
    }

    /// Whether it is a replay with no input left.
    pub(crate) fn has_ended(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| self.inputs.len() >= replay.inputs().len())
    }

    /// A replay file of all that has been played and not rewound.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn recording(&self) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let mut fight = self.start.clone();
        let mut recorder = tegotae_arena::Recorder::new(&fight, &self.colors)?;
        for &input in &self.inputs {
            fight.tick_with(input)?;
            recorder.record(input, &fight);
        }
        Ok(recorder.finish())
    }
}
