//! Firing shots and volleys, and aiming them.

use std::ops::Range;

use super::coordinate::Coordinate;
use super::kind::Form;
use super::pool::{check_place, check_radius, check_velocity};
use super::shot::Course;
use super::store::{Details, Row, TURN_BITS};
use super::vector::{along, dot, each, minus, to_f64, turned, unit};
use super::{Projectiles, Shot, Volley};
use crate::float::max;
use crate::hit::trig::sin_cos;
use crate::sim::SimError;
use crate::voxel::VoxelError;

/// The most that are in flight at once.
pub(super) const MOST_IN_FLIGHT: usize = 1 << 26;

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// Fires a shot, and returns its [number](super::Projectile::number). It first moves in the next tick.
    ///
    /// # Errors
    /// Its kind was not added here, or a number of it is NaN or out of range. Or there are 2²⁴ shots in this tick or 2²⁶
    /// in flight already.
    #[inline]
    pub fn fire(&mut self, shot: Shot<T, N>) -> Result<u64, SimError> {
        let (row, velocity) = self.prepare(&shot)?;
        self.check_room(1)?;
        self.add(row, velocity);
        Ok(row.details.number)
    }

    /// Fires several shots, or none if one is refused. Returns their numbers.
    ///
    /// # Errors
    /// As for [`fire`](Self::fire).
    pub fn fire_all(&mut self, shots: &[Shot<T, N>]) -> Result<Range<u64>, SimError> {
        shots.iter().try_for_each(|shot| self.prepare(shot).map(drop))?;
        self.check_room(shots.len() as u64)?;
        let first = self.state.next_number();
        for shot in shots {
            let (row, velocity) = self.prepare(shot)?;
            self.add(row, velocity);
        }
        Ok(first..first.wrapping_add(shots.len() as u64))
    }

    /// Fires a ring or a fan, and returns their numbers, which go row by row.
    ///
    /// # Errors
    /// As for [`fire`](Self::fire). An angle must be within ±10⁹, and the last row's share of the speed from 0 to 1,000.
    pub fn fire_volley(&mut self, shot: Shot<T, N>, volley: Volley) -> Result<Range<u64>, SimError> {
        let (row, velocity) = self.prepare(&shot)?;
        VoxelError::check("a volley's turn", volley.turn.into(), -1e9..=1e9)?;
        VoxelError::check("a fan's spread", volley.spread.unwrap_or(0.0).into(), -1e9..=1e9)?;
        let last_speed = VoxelError::check("the last row's speed", volley.last_speed.into(), 0.0..=1000.0)?;
        if volley != Volley::ONE {
            let speed = dot(velocity, velocity).sqrt() * max(last_speed, 1.0);
            VoxelError::check("a volley's speed", speed, 0.0..=T::FASTEST)?;
        }
        let count = u64::from(volley.count) * u64::from(volley.rows);
        self.check_room(count)?;
        for nth in 0..count as u32 {
            let course = turned(velocity, sin_cos(volley.angle(nth % volley.count)));
            self.add(row, each(|i| course[i] * volley.speed(nth / volley.count)));
        }
        Ok(row.details.number..row.details.number.wrapping_add(count))
    }

    /// A checked shot as a row that has no stride yet, and its velocity.
    #[inline]
    fn prepare(&self, shot: &Shot<T, N>) -> Result<(Row<T, N>, [f64; N]), SimError> {
        let Shot { kind, team, tag, owner, target, .. } = *shot;
        let rules = self.rules_of(kind)?;
        let position = check_place("a projectile's position", shot.position)?;
        let velocity = match shot.course {
            Course::Velocity(velocity) => check_velocity("a projectile's velocity", velocity)?,
            Course::Aimed { point, its_velocity, speed } => {
                let way = minus(to_f64(check_place("the point of aim", point)?), to_f64(position));
                let drift = check_velocity("the velocity of the point of aim", its_velocity)?;
                let speed = VoxelError::check("a projectile's speed", speed.into(), 0.0..=T::FASTEST)?;
                let fall = 2.0 * rules.half_fall / self.seconds;
                let is_beam = matches!(rules.kind.form, Form::Beam(_));
                let lead = if is_beam { None } else { intercept(way, drift, fall, speed) };
                // One that is aimed at its own place has to go somewhere.
                let heading = lead.and_then(unit).or(unit(way)).unwrap_or(each(|i| f64::from(i == 0)));
                each(|i| heading[i] * speed)
            }
        };
        let details = Details {
            number: self.state.next_number(),
            tag,
            target,
            owner,
            radius: check_radius(shot.radius)?,
            pierce: rules.pierce,
            bounces: rules.bounces,
        };
        let stride = [T::default(); N];
        Ok((Row { position, stride, ticks_left: rules.kind.lifetime, kind: kind.0, team, details }, velocity))
    }

    #[inline]
    fn check_room(&self, count: u64) -> Result<(), VoxelError> {
        if count.saturating_add(self.state.fired.into()) > 1 << TURN_BITS {
            Err(VoxelError::TooMany { what: "projectiles fired in one tick", limit: 1 << TURN_BITS })
        } else if self.len() + count as usize > MOST_IN_FLIGHT {
            Err(VoxelError::TooMany { what: "projectiles in flight", limit: MOST_IN_FLIGHT })
        } else {
            Ok(())
        }
    }

    #[inline]
    fn add(&mut self, mut row: Row<T, N>, velocity: [f64; N]) {
        row.stride = self.rules[row.kind as usize].stride_of(velocity, self.seconds);
        row.details.number = self.state.next_number();
        self.state.pages.push(&row, Some(&self.rules));
        self.state.fired += 1;
    }
}

/// The direction in which a shot meets a point that is `way` off and moves at `drift`, if there is one. Gravity adds
/// `fall` to the shot's velocity along Y in a second.
///
/// To one who falls with the shot, it flies straight, and the point rises. They meet at the first time at which the
/// point is no farther off than the shot has flown. With gravity that is the root of a quartic, so it is searched for.
fn intercept<const N: usize>(way: [f64; N], drift: [f64; N], fall: f64, speed: f64) -> Option<[f64; N]> {
    let point_at = |time: f64| {
        let mut point = along(way, drift, time);
        point[1] -= fall * time * time / 2.0;
        point
    };
    let is_reached = |time: f64| dot(point_at(time), point_at(time)) <= speed * speed * time * time;
    // It takes about this long if the two rush straight at each other. The search goes on to a hundred times that.
    let soonest = dot(way, way).sqrt() / (speed + dot(drift, drift).sqrt()) / 2.0;
    let times = std::iter::successors(Some(soonest), |time| Some(time * 1.02));
    let mut late = times.take(270).find(|&time| is_reached(time))?;
    let mut early = late / 1.02;
    for _ in 0..32 {
        let middle = early.midpoint(late);
        *if is_reached(middle) { &mut late } else { &mut early } = middle;
    }
    Some(point_at(late))
}
