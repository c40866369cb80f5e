//! Lag compensation: where the hurtboxes were in the last ticks.

use std::collections::VecDeque;
use std::sync::Arc;

use super::anchor::Anchor;
use super::hurtbox::Body;
use super::transform::Transform;
use super::{Combat, CombatError, Fighter, HurtboxId};
use crate::hit::Shape;
use crate::time::ActorId;

/// The longest history, in ticks.
pub(super) const MOST_LAG: u32 = 128;

/// An actor's hurtbox at the end of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Past {
    pub actor: ActorId,
    pub hurtbox: HurtboxId,
    pub place: Transform,
    pub motion: [f32; 3],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct History {
    /// The last tick first, each with its actors in order. Snapshots share them.
    pub frames: VecDeque<Arc<Vec<Past>>>,
}

impl History {
    pub(super) fn forget(&mut self, actor: ActorId) {
        for frame in &mut self.frames {
            if let Ok(place) = frame.binary_search_by_key(&actor, |past| past.actor) {
                Arc::make_mut(frame).remove(place);
            }
        }
    }

    /// Adds to all places.
    pub(super) fn shift(&mut self, by: [i32; 3]) {
        for past in self.frames.iter_mut().flat_map(Arc::make_mut) {
            let place = past.place.exact();
            past.place.put([0, 1, 2].map(|i| place[i] + f64::from(by[i])));
        }
    }
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Keeps the hurtboxes of so many past ticks, which is the most that [lag](Self::set_lag) is made up for. It is 0
    /// by default, and part of the setup. Those ticks are state, so each makes a file and a hash larger.
    ///
    /// # Errors
    /// It may be at most 128.
    pub fn set_max_lag(&mut self, ticks: u32) -> Result<(), CombatError> {
        CombatError::check_within("the most lag", ticks as f32, 0.0..=MOST_LAG as f32)?;
        self.max_lag = ticks;
        Ok(())
    }

    /// Judges an actor's attacks and [hitscan shots](Self::hitscan) against the hurtboxes as they were so many of the
    /// world's ticks ago, as its player saw them. More than [the most](Self::set_max_lag) counts as that. Health,
    /// defences and blocks count as they are now, and one who was not there yet, or has come back to life since, is
    /// not hit.
    ///
    /// # Errors
    /// The handle is stale.
    #[doc(alias("lag compensation", "netcode"))]
    pub fn set_lag(&mut self, actor: ActorId, ticks: u32) -> Result<(), CombatError> {
        self.extras_mut(actor).map(|extras| extras.lag = ticks)
    }

    /// How many ticks back an actor sees, as far as those are kept.
    #[inline]
    pub(super) fn lag_of(&self, actor: ActorId) -> u32 {
        self.state.extras.of(actor).lag.min(self.max_lag).min(self.state.history.frames.len() as u32)
    }

    /// A live actor's hurtbox as it was so many ticks ago, if it was there.
    #[inline]
    pub(super) fn body_seen(&self, actor: ActorId, lag: u32) -> Option<Body<'_, S, N>> {
        if lag == 0 {
            return Some(self.body_of(&self.state.fighters[actor.index()]));
        }
        let past = self.past_of(actor, lag)?;
        Some(Body::new(&self.hurtboxes[past.hurtbox.index()], &past.place, past.motion))
    }

    /// Where the middle of a live actor was so many ticks ago.
    pub(super) fn middle_seen(&self, actor: ActorId, lag: u32, anchor: Anchor) -> [f32; 3] {
        let fighter = self.state.fighters[actor.index()];
        let place = self.past_of(actor, lag).map_or(fighter.place, |past| past.place);
        self.middle_of(&Fighter { place, ..fighter }, anchor)
    }

    fn past_of(&self, actor: ActorId, lag: u32) -> Option<&Past> {
        let frame = &self.state.history.frames[lag.checked_sub(1)? as usize];
        Some(&frame[frame.binary_search_by_key(&actor, |past| past.actor).ok()?])
    }

    pub(super) fn remember_this_tick(&mut self) {
        let mut frames = std::mem::take(&mut self.state.history.frames);
        frames.truncate(self.max_lag as usize);
        if self.max_lag > 0 {
            // The oldest gives its memory, unless a snapshot still has it.
            let oldest = (frames.len() == self.max_lag as usize).then(|| frames.pop_back()).flatten();
            let mut frame = oldest.filter(|frame| Arc::strong_count(frame) == 1).unwrap_or_default();
            let pasts = Arc::make_mut(&mut frame);
            pasts.clear();
            pasts.extend(self.state.clocks.actors().map(|(actor, _)| {
                let fighter = &self.state.fighters[actor.index()];
                Past {
                    actor,
                    hurtbox: self.shown_hurtbox(fighter),
                    place: fighter.place,
                    motion: fighter.motion(),
                }
            }));
            frames.push_front(frame);
        }
        self.state.history.frames = frames;
    }
}
