//! Turning projectiles toward their targets.

use std::ops::Range;

use super::pass::Pass;
use super::{Roster, Scene};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::rules::Rules;
use crate::projectile::store::Page;
use crate::projectile::vector::{along, dot, each, kept, minus, relative, rounding, to_f64, turned, unit};

#[derive(Clone, Copy, Debug)]
struct Entry<const N: usize> {
    id: u64,
    team: u8,
    middle: [f32; N],
}

/// The targets, sorted for finding one.
#[derive(Debug, Default)]
pub(super) struct Quarry<const N: usize> {
    by_id: Vec<Entry<N>>,
    /// By team, and within a team along X.
    by_place: Vec<Entry<N>>,
    teams: Vec<Range<usize>>,
}

impl<const N: usize> Quarry<N> {
    pub(super) fn list<T: Coordinate<N>>(
        &mut self,
        roster: &Roster<T::Ball>,
        scene: &Scene<'_, T::Shape, N>,
    ) {
        self.by_id.clear();
        for ((&index, &team), &ball) in roster.indices.iter().zip(&roster.teams).zip(&roster.balls) {
            let (middle, radius) = T::parts_of(ball);
            if (rounding(middle) + radius).is_finite() {
                self.by_id.push(Entry { id: (scene.hurtbox)(index as usize).id, team, middle });
            }
        }
        self.by_place.clone_from(&self.by_id);
        self.by_id.sort_unstable_by(|a, b| a.id.cmp(&b.id).then_with(|| by_place(a, b)));
        self.by_place.sort_unstable_by(|a, b| a.team.cmp(&b.team).then_with(|| by_place(a, b)));
        self.teams.clear();
        for team in self.by_place.chunk_by(|a, b| a.team == b.team) {
            let first = self.teams.last().map_or(0, |before| before.end);
            self.teams.push(first..first + team.len());
        }
    }

    /// For rows of one kind.
    #[inline(never)]
    pub(super) fn turn_toward_targets<T: Coordinate<N>>(
        &self,
        pass: &Pass<'_, T, N>,
        rules: &Rules<T>,
        page: &mut Page<T, N>,
        rows: Range<usize>,
    ) {
        for row in rows {
            if !page.is_live(row) {
                continue;
            }
            let (details, here) = (&page.details[row], relative(page.position(row), pass.origin));
            // One that has gone through a target would otherwise circle it for good.
            let counts =
                |entry: &Entry<N>| rules.pierce == 0 || !pass.passed.has(details.number, entry.id, true);
            let own = details.target.and_then(|id| self.with_id(id)).filter(|entry| counts(entry));
            let nearest = || self.nearest(here, page.team[row], rules.kind.homing_range, counts);
            if let Some(target) = own.or_else(nearest) {
                let way = minus(to_f64(target.middle), to_f64(here));
                let stride = turned_toward(to_f64(page.stride(row)), way, rules.homing);
                page.set_stride(row, stride.map_or(page.stride(row), kept));
            }
        }
    }

    fn with_id(&self, id: u64) -> Option<&Entry<N>> {
        self.by_id.get(self.by_id.partition_point(|entry| entry.id < id)).filter(|entry| entry.id == id)
    }

    /// In each other team, it goes outward along X until that alone is farther than the best so far.
    fn nearest(
        &self,
        here: [f32; N],
        team: u8,
        range: f64,
        counts: impl Fn(&Entry<N>) -> bool,
    ) -> Option<&Entry<N>> {
        let mut best: Option<&Entry<N>> = None;
        let mut least = range * range;
        let teams = self.teams.iter().map(|members| &self.by_place[members.clone()]);
        for members in teams.filter(|members| members[0].team != team) {
            let (before, after) =
                members.split_at(members.partition_point(|entry| entry.middle[0] < here[0]));
            let sides: [&mut dyn Iterator<Item = &Entry<N>>; 2] =
                [&mut before.iter().rev(), &mut after.iter()];
            for side in sides {
                for entry in side {
                    let way = minus(to_f64(entry.middle), to_f64(here));
                    if way[0] * way[0] > least {
                        break;
                    }
                    let wins_tie = || best.is_none_or(|best| by_place(entry, best).is_lt());
                    if (dot(way, way) < least || (dot(way, way) == least && wins_tie())) && counts(entry) {
                        (best, least) = (Some(entry), dot(way, way));
                    }
                }
            }
        }
        best
    }
}

/// Ties go by place, so that no id is favoured.
fn by_place<const N: usize>(a: &Entry<N>, b: &Entry<N>) -> std::cmp::Ordering {
    a.middle.partial_cmp(&b.middle).unwrap_or(std::cmp::Ordering::Equal).then(a.id.cmp(&b.id))
}

/// A stride, turned toward a direction by at most the angle that has this sine and cosine.
fn turned_toward<const N: usize>(
    stride: [f64; N],
    way: [f64; N],
    (sin, cos): (f64, f64),
) -> Option<[f64; N]> {
    let (heading, wanted, length) = (unit(stride)?, unit(way)?, dot(stride, stride).sqrt());
    let agreement = dot(heading, wanted);
    if agreement >= cos {
        return Some(each(|i| wanted[i] * length));
    }
    let square_to_heading = |vector: [f64; N]| {
        let rest = along(vector, heading, -dot(vector, heading));
        unit(rest).filter(|_| dot(rest, rest) > 1e-12)
    };
    // With the target straight behind, either side will do.
    let aside = square_to_heading(wanted)
        .or_else(|| square_to_heading(turned(heading, (1.0, 0.0))))
        .unwrap_or(each(|i| f64::from(i == 0)));
    Some(each(|i| (heading[i] * cos + aside[i] * sin) * length))
}
