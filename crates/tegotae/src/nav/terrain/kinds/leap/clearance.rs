//! Whether a body that leaps passes every block.
//!
//! For each obstacle there are the times at which the body may be in line with it, and those at which it may be level
//! with it, once on the way up and once on the way down. It passes if the two never meet.

use super::motion::{Jump, Run};
use super::obstacles::{Nature, Section, Stretch, Track};
use crate::float;
use crate::nav::terrain::flight::{LONGEST_TICK, OVER_APEX};
use crate::voxel::fixed;

/// How far rounding may take the feet from their parabola.
const ROUNDING: f64 = fixed::to_blocks(OVER_APEX);

/// How high a jump gets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Peak {
    /// A ceiling may stop it here.
    pub least: f64,
    /// A ceiling or its apex surely stops it here.
    pub most: f64,
    /// Where the ceiling at `least` is, if the body may get out from under that in time.
    roof: Option<Stretch>,
    is_under_ceiling: bool,
}

/// What a body may touch in the air, besides a ceiling that it takes off under.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// A ceiling farther on.
    pub ceiling_ahead: bool,
    /// The wall over an opening. The body slides down that, and the ledge of the opening catches it.
    pub lintel: Option<Section>,
}

/// One way to leap along a track.
#[derive(Clone, Copy)]
pub(super) struct Flight<'a> {
    pub track: &'a Track,
    pub jump: &'a Jump,
    pub run: Run,
    /// The level of the landing.
    pub rise: f64,
    pub contact: Contact,
}

impl Flight<'_> {
    /// The times between which the body may be in line with a stretch. A step goes up or down before it goes along, so
    /// the body has the height of up to a tick later while it is still there.
    fn times_in(&self, [from, to]: Stretch) -> Option<[f64; 2]> {
        let is_on_the_way = to > self.run.start[0] && from < self.run.end;
        is_on_the_way.then(|| [self.run.earliest(from), self.run.latest(to) + LONGEST_TICK])
    }

    /// Finds the ceilings that the head hits. Only one that the body is surely under in time counts, since otherwise it
    /// might fly into its side.
    pub(super) fn peak(&self) -> Peak {
        let apex = self.jump.apex;
        let mut peak = Peak { least: apex, most: apex, roof: None, is_under_ceiling: false };
        let mut above = f64::NEG_INFINITY;
        while let Some((height, ceiling)) = self.lowest_ceiling(above) {
            let is_sure = self.run.earliest(ceiling[1]) > self.jump.rises_to(height + ROUNDING);
            if is_sure || ceiling[1] >= self.run.end {
                return Peak {
                    least: float::min(height, peak.least),
                    most: height,
                    is_under_ceiling: true,
                    ..peak
                };
            } else if peak.roof.is_none() {
                peak.least = float::min(height, apex);
                peak.roof = Some(ceiling);
            }
            above = height;
        }
        peak
    }

    /// The height and the stretch of the lowest ceiling over `above` that the head may hit from below.
    fn lowest_ceiling(&self, above: f64) -> Option<(f64, Stretch)> {
        let ahead_too = self.contact.ceiling_ahead;
        let wall = self.contact.lintel.map_or(f64::INFINITY, |lintel| lintel.along[0]);
        let mut lowest: Option<(f64, Stretch)> = None;
        let is_ceiling = |it: &&Section| {
            it.nature == Nature::Solid
                && it.bottom >= 0.0
                && it.bottom > above
                && it.bottom < self.jump.apex
                && it.along[0] < wall
        };
        for section in self.track.sections.iter().filter(is_ceiling) {
            let (height, [from, to]) = (section.bottom, section.inside);
            let hit = self.jump.rises_to(height - ROUNDING);
            let is_under_in_time =
                from <= self.run.start[0] || (ahead_too && self.run.latest(from) + LONGEST_TICK <= hit);
            let may_be_hit = from < to && self.times_in(section.along).is_some_and(|times| times[1] >= hit);
            if is_under_in_time && may_be_hit && lowest.is_none_or(|lowest| height <= lowest.0) {
                let level =
                    |it: &Section| (it.nature == Nature::Solid && it.bottom == height).then_some(it.inside);
                let ceiling = self.track.covered(from, level)?;
                // Of two at one height the farther counts, in whatever order they come.
                if lowest.is_none_or(|lowest| height < lowest.0 || ceiling[1] > lowest.1[1]) {
                    lowest = Some((height, ceiling));
                }
            }
        }
        lowest
    }

    /// The time at which the feet may first come down to the level of the landing.
    pub(super) fn first_touchdown(&self, peak: &Peak) -> f64 {
        self.jump.falls_to(peak.least, self.rise + ROUNDING)
    }

    /// The time by which they surely have.
    pub(super) fn last_touchdown(&self, peak: &Peak) -> f64 {
        self.jump.has_fallen_to(peak.most, self.rise - ROUNDING)
    }

    /// How many seconds later the body has to come to pass all that it is too early for: 0 if it passes everything, and
    /// infinity if waiting does not help.
    pub(super) fn wait_needed(&self, peak: &Peak) -> f64 {
        let lintel = self.contact.lintel;
        let mut wait = lintel.map_or(0.0, |lintel| self.wait_for_lintel(&lintel, peak));
        for section in self.track.sections.iter().filter(|it| it.nature != Nature::Ladder) {
            let is_behind_wall =
                lintel.is_some_and(|it| section.along[0] >= it.along[0] && section.bottom >= it.bottom);
            let is_out_of_reach = if peak.is_under_ceiling {
                section.bottom >= peak.most
            } else {
                section.bottom >= peak.most + ROUNDING
            };
            let is_the_roof = section.bottom == peak.least
                && section.nature == Nature::Solid
                && peak.roof.is_some_and(|roof| section.inside[0] <= roof[1]);
            if is_out_of_reach || is_the_roof || is_behind_wall || section.top <= float::min(self.rise, 0.0) {
                continue;
            }
            let Some([comes, leaves]) = self.times_in(section.along) else { continue };
            // A wall holds the body up until it lands.
            let leaves =
                if lintel.is_some_and(|it| section.along[1] > it.along[0]) { f64::INFINITY } else { leaves };
            for [from, to] in self.times_level_with(section, peak).into_iter().flatten() {
                if comes < to && from < leaves && comes < leaves {
                    let is_ahead = section.along[0] >= self.run.start[1];
                    wait = float::max(wait, if is_ahead { to - comes } else { f64::INFINITY });
                }
            }
        }
        wait
    }

    /// The body must get to a lintel when it can neither go in under that on its way up, nor get over it.
    fn wait_for_lintel(&self, lintel: &Section, peak: &Peak) -> f64 {
        let is_level_at = if lintel.top > peak.most + ROUNDING {
            self.jump.rises_to(lintel.bottom + ROUNDING)
        } else {
            // Its top would catch a body that comes in the very tick in which it falls past that.
            self.jump.has_fallen_to(peak.most, lintel.top - ROUNDING) + LONGEST_TICK
        };
        let is_reached = lintel.bottom + ROUNDING < peak.least && lintel.along[0] >= self.run.start[1];
        if is_reached {
            float::max(is_level_at - self.run.earliest(lintel.along[0]), 0.0)
        } else {
            f64::INFINITY
        }
    }

    /// The times between which the feet may be between the bottom and the top of a section.
    fn times_level_with(&self, section: &Section, peak: &Peak) -> [Option<[f64; 2]>; 2] {
        let [bottom, top] = [section.bottom - ROUNDING, section.top + ROUNDING];
        let rises_in = self.jump.rises_to(bottom);
        // On the landing it stays level with whatever stands there.
        let falls_out = if section.bottom < self.rise {
            f64::INFINITY
        } else {
            self.jump.has_fallen_to(peak.most, bottom)
        };
        if section.nature == (Nature::Platform { is_open: true }) {
            let may_catch = section.top > self.rise;
            return [None, may_catch.then(|| [self.jump.falls_to(peak.least, top), falls_out])];
        } else if top >= peak.least && section.top > 0.0 {
            return [Some([rises_in, falls_out]), None];
        }
        // A body that comes down past the level of the landing is caught by its ledge, so nothing below that is met.
        let on_the_way_down =
            (section.top > self.rise).then(|| [self.jump.falls_to(peak.least, top), falls_out]);
        [(section.top > 0.0).then(|| [rises_in, self.jump.rises_to(top)]), on_the_way_down]
    }
}
