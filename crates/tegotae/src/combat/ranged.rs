//! Blasts and hitscan shots: blows that reach from a point, with no hitbox and no flight.

use super::anchor::Anchor;
use super::cover::{Blocks, among_blocks, is_exposed};
use super::gather::Scratch;
use super::ruling::Judge;
use super::state::{Ruling, Strike, Verdict};
use super::vector::{length, level, minus, narrow, padded, plus, way, widen};
use super::{Away, Blow, Cause, Combat, CombatError, PartId};
use crate::hit::{self, Capsule3, Convex, Shape};
use crate::time::ActorId;
use crate::voxel::Viewpoint;

/// An explosion: one blow for all within a radius, which throws them away from its centre.
///
/// ```
/// use tegotae::combat::{Blast, Blow, Combat2};
/// use tegotae::hit::{Circle, Pose};
///
/// let mut combat = Combat2::new();
/// let body = combat.add_hurtbox(Circle::new([0.0, 0.0], 1.0))?;
/// let foe = combat.spawn(body, 1, 100, Pose::at([6.0, 0.0]))?;
///
/// combat.begin_tick();
/// combat.blast(None, Blast::new(Blow::new(40), 10.0)?.with_falloff(0.0)?, [0.0, 0.0], 0)?;
/// combat.resolve(|hit| Some(hit.blow));
/// assert_eq!(combat.fighter(foe).unwrap().health(), 80);
/// # Ok::<(), tegotae::combat::CombatError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[doc(alias("explosion", "area of effect", "AoE"))]
pub struct Blast {
    blow: Blow,
    radius: f32,
    at_edge: f32,
    spared: Option<u8>,
}

impl Blast {
    /// One that is as strong at its edge as at its centre, and hits every team.
    ///
    /// # Errors
    /// The radius must be from 0 to 10⁹.
    pub fn new(blow: Blow, radius: f32) -> Result<Blast, CombatError> {
        CombatError::check_within("a blast's radius", radius, 0.0..=1e9)?;
        Ok(Blast { blow, radius, at_edge: 1.0, spared: None })
    }

    /// Makes its damage and knock-back fall evenly, to this share at its edge. The nearest point of a hurtbox counts.
    ///
    /// # Errors
    /// The share must be from 0 to 1.
    pub fn with_falloff(self, share: f32) -> Result<Blast, CombatError> {
        CombatError::check_within("a blast's share at its edge", share, 0.0..=1.0)
            .map(|at_edge| Blast { at_edge, ..self })
    }

    /// Spares a team.
    pub fn with_spared(self, team: u8) -> Blast {
        Blast { spared: Some(team), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reach {
    /// The radius, and the share of the blow at the edge.
    Blast([f32; 2]),
    /// From its origin to the end of its range.
    Ray([f32; 3]),
}

/// One that waits for the next resolve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ranged {
    pub by: Option<ActorId>,
    pub number: u64,
    pub blow: Blow,
    pub spared: Option<u8>,
    /// From the anchor.
    pub origin: [f32; 3],
    pub anchor: Anchor,
    pub reach: Reach,
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Sets off a blast in the next [`resolve`](Self::resolve). `by` and `number` are as for a [`strike`](Self::strike).
    /// Among blocks, it hits those of whom any part that it reaches can be seen from its centre.
    ///
    /// # Errors
    /// The centre is NaN or beyond ±10⁹.
    pub fn blast(
        &mut self,
        by: Option<ActorId>,
        blast: Blast,
        center: [f32; N],
        number: u64,
    ) -> Result<(), CombatError> {
        self.blast_from(Anchor::default(), by, blast, center, number)
    }

    /// With a centre that is measured from an anchor.
    pub(crate) fn blast_from(
        &mut self,
        anchor: Anchor,
        by: Option<ActorId>,
        blast: Blast,
        center: [f32; N],
        number: u64,
    ) -> Result<(), CombatError> {
        CombatError::check("a blast's centre", &center)?;
        let Blast { blow, radius, at_edge, spared } = blast;
        let reach = Reach::Blast([radius, at_edge]);
        self.state.ranged.push(Ranged { by, number, blow, spared, origin: widen(center), anchor, reach });
        Ok(())
    }

    /// Fires a hitscan shot in the next [`resolve`](Self::resolve). It hits the first part of another team's hurtbox on
    /// the line from one point to another, as far as blocks allow, and makes up for the shooter's [lag](Self::set_lag).
    /// `number` goes into its [`Cause`]. Give each pellet of a shotgun its own, so that their events have keys of their own.
    ///
    /// # Errors
    /// The handle is stale, or a point is NaN or beyond ±10⁹.
    pub fn hitscan(
        &mut self,
        by: ActorId,
        blow: Blow,
        [from, to]: [[f32; N]; 2],
        number: u64,
    ) -> Result<(), CombatError> {
        self.shoot_from(Anchor::default(), by, blow, [from, to], number)
    }

    /// With ends that are measured from an anchor.
    pub(crate) fn shoot_from(
        &mut self,
        anchor: Anchor,
        by: ActorId,
        blow: Blow,
        [from, to]: [[f32; N]; 2],
        number: u64,
    ) -> Result<(), CombatError> {
        let spared = Some(self.fighter_mut(by)?.team);
        CombatError::check("the end of a shot", [from, to].as_flattened())?;
        let (origin, reach) = (widen(from), Reach::Ray(minus(widen(to), widen(from))));
        self.state.ranged.push(Ranged { by: Some(by), number, blow, spared, origin, anchor, reach });
        Ok(())
    }

    /// Turns them into strikes that have been ruled on.
    pub(super) fn gather_ranged(&mut self, blocks: Option<Blocks>, judge: &mut Judge<N>) {
        if self.state.ranged.is_empty() {
            return;
        }
        let (mut all, mut scratch) =
            (std::mem::take(&mut self.state.ranged), std::mem::take(&mut self.scratch));
        let mut strikes = std::mem::take(&mut self.state.strikes);
        let lag_of = |ranged: &Ranged| match (ranged.reach, ranged.by) {
            (Reach::Ray(_), Some(by)) if self.fighter(by).is_some() => self.lag_of(by),
            _ => 0,
        };
        let mut listed = None;
        for ranged in &all {
            let (lag, blocks) = (lag_of(ranged), ranged.anchor.among(blocks));
            if listed.replace(lag) != Some(lag) {
                self.list_targets(lag, &mut scratch);
            }
            let ruled = |strike: Strike, judge: &mut Judge<N>| {
                self.rule(
                    strike,
                    Some(ranged.origin),
                    &self.state.fighters[strike.victim.index()],
                    Some(judge),
                )
            };
            self.find_near(ranged, &mut scratch);
            let near = scratch.chosen.iter().map(|&target| scratch.targets[target as usize]);
            let Reach::Ray(line) = ranged.reach else {
                strikes
                    .extend(near.filter_map(|victim| ruled(self.blast_on(ranged, victim, blocks)?, judge)));
                continue;
            };
            scratch.along_ray.clear();
            scratch
                .along_ray
                .extend(near.filter_map(|victim| self.ray_on(ranged, line, (victim, lag), blocks)));
            // A shot may start within several. Ties go to the nearer middle and then by place, so that neither a side nor
            // a handle is favoured.
            let rank = |(distance, strike): &(f32, Strike)| {
                let victim = &self.state.fighters[strike.victim.index()];
                let to_middle = length(minus(self.middle_of(victim, ranged.anchor), ranged.origin));
                (*distance, to_middle, victim.place.exact(), strike.victim)
            };
            scratch
                .along_ray
                .sort_unstable_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
            for mut strike in scratch.along_ray.iter().filter_map(|&(_, strike)| ruled(strike, judge)) {
                // The point of a late shot lies on its victim as that was then.
                if strike.blow.away == Away::FromContact {
                    let middle = self.middle_seen(strike.victim, lag, ranged.anchor);
                    strike.direction = way::<N>(strike.point, middle).unwrap_or(level::<N>(line));
                }
                strikes.push(strike);
                if strike.ruling.verdict != Verdict::Dodged {
                    break;
                }
            }
        }
        all.clear();
        (self.state.ranged, self.state.strikes, self.scratch) = (all, strikes, scratch);
    }

    /// Chooses the listed targets that it may reach.
    fn find_near(&self, ranged: &Ranged, scratch: &mut Scratch<N>) {
        let (line, radius) = match ranged.reach {
            Reach::Blast([radius, _]) => ([0.0; 3], radius),
            Reach::Ray(line) => (line, 0.0),
        };
        let [start, end] =
            [ranged.origin, plus(ranged.origin, line)].map(|point| ranged.anchor.rounded(point));
        let radius = padded(start, radius).radius + padded(end, 0.0).radius;
        scratch.search.against(
            &Capsule3::new(start, end, radius),
            &scratch.target_balls,
            &mut scratch.chosen,
        );
        let team_of = |target: u32| self.state.fighters[scratch.targets[target as usize].index()].team;
        scratch.chosen.retain(|&target| Some(team_of(target)) != ranged.spared);
    }

    fn blast_on(&self, ranged: &Ranged, victim: ActorId, blocks: Option<Blocks>) -> Option<Strike> {
        let Reach::Blast([radius, at_edge]) = ranged.reach else { return None };
        let (center, body) = (narrow(ranged.origin), self.body_seen(victim, 0)?.seen_from(ranged.anchor));
        let ball = Convex::capsule([center; 2], radius);
        let reached = (0..body.part_count()).filter_map(|nth| {
            let part = body.part(nth).1;
            let point = hit::closest_point(center, &part)?;
            let is_in_view = |(view, origin)| {
                let eye = Viewpoint::new(view, origin, among_blocks(center));
                let meet = |half: &_| hit::closest_point(center, half).filter(|_| hit::overlaps(&ball, half));
                eye.sees(among_blocks(point)) || is_exposed(&eye, &part, point, meet)
            };
            let distance = length(minus(widen(point), ranged.origin));
            (distance < radius && blocks.is_none_or(is_in_view)).then_some((distance, point, nth))
        });
        let (distance, point, nth) = reached.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let share = 1.0 - (1.0 - f64::from(at_edge)) * f64::from(distance) / f64::from(radius);
        let blow = ranged.blow.times(share).on_part(body.damage_factor(nth));
        let direction =
            minus(self.middle_of(&self.state.fighters[victim.index()], ranged.anchor), ranged.origin);
        Some(ranged.strike(victim, blow, [widen(point), direction], body.part(nth).0))
    }

    /// With its distance.
    fn ray_on(
        &self,
        ranged: &Ranged,
        line: [f32; 3],
        (victim, lag): (ActorId, u32),
        blocks: Option<Blocks>,
    ) -> Option<(f32, Strike)> {
        let (from, body) = (narrow(ranged.origin), self.body_seen(victim, lag)?.seen_from(ranged.anchor));
        let hits = (0..body.part_count()).filter_map(|nth| {
            Some((hit::cast_ray(from, narrow(line), length(line), &body.part(nth).1)?, nth))
        });
        let (hit, nth) = hits.min_by(|a, b| a.0.distance.total_cmp(&b.0.distance))?;
        let is_in_view =
            |(view, origin)| Viewpoint::new(view, origin, among_blocks(from)).sees(among_blocks(hit.point));
        let blow = ranged.blow.on_part(body.damage_factor(nth));
        let strike = ranged.strike(victim, blow, [widen(hit.point), level::<N>(line)], body.part(nth).0);
        blocks.is_none_or(is_in_view).then_some((hit.distance, strike))
    }
}

impl Ranged {
    fn strike(&self, victim: ActorId, blow: Blow, [point, direction]: [[f32; 3]; 2], part: PartId) -> Strike {
        let ruling = Ruling { part, ..Ruling::default() };
        Strike {
            attacker: self.by,
            cause: Cause::Other(self.number),
            victim,
            blow,
            point,
            anchor: self.anchor,
            direction,
            ruling,
        }
    }
}
