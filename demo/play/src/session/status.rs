//! How a session stands, for a program to read.

use serde::Serialize;
use tegotae::hit::Simd;
use tegotae_arena::{Phase, Replay, Totals};

use super::Session;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Status {
    pub ticks: u64,
    pub feet: [f64; 3],
    pub hero_hits: u64,
    #[serde(flatten)]
    pub totals: Totals,
    /// The slowest that the hero's clock or the world's has run.
    pub least_scale: f32,
    pub wave: usize,
    pub phase: &'static str,
    pub paused: bool,
    pub waiting: bool,
    pub yard: bool,
    pub run_keys: String,
    pub hash: String,
    pub simd: &'static str,
    /// These four are of a replay.
    pub first_difference: Option<usize>,
    pub cut: Option<bool>,
    pub rules: Option<u16>,
    pub ended: Option<bool>,
    /// The name of the world's file.
    pub world: Option<String>,
    /// The one on the screen.
    pub error: Option<String>,
}

impl Status {
    /// One line.
    pub(crate) fn json(&self) -> String {
        // Only a map can fail, and it has none.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Session {
    pub(crate) fn status(&self) -> Status {
        let (fight, take) = (self.fight(), &self.take);
        Status {
            ticks: take.inputs.len() as u64,
            feet: fight.simulation().actor(fight.hero()).map_or([0.0; 3], |hero| hero.body().feet()),
            hero_hits: take.hero_hits(),
            totals: fight.totals(),
            least_scale: take.least_scale,
            wave: fight.waves(),
            phase: match fight.phase() {
                Phase::Won => "won",
                Phase::Lost => "lost",
                _ => "fighting",
            },
            paused: self.stands_still(),
            waiting: self.is_waiting,
            yard: fight.is_in_yard(),
            run_keys: self.layout.labels("WASD"),
            hash: format!("{:016x}", fight.hash()),
            simd: Simd::detect().name(),
            first_difference: take.first_difference,
            cut: take.replay.as_ref().map(Replay::is_cut),
            rules: take.replay.as_ref().map(Replay::rules_version),
            ended: take.replay.as_ref().map(|_| take.has_ended()),
            world: self.world_name.clone(),
            error: self.error.clone(),
        }
    }
}
