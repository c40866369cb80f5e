//! Finding, changing and removing projectiles in flight.

use super::coordinate::Coordinate;
use super::kind::Form;
use super::pool::{check_place, check_radius, check_velocity};
use super::store::{LASER, Place, Row};
use super::vector::{relative, to_f64};
use super::{Projectile, ProjectileKindId, Projectiles};
use crate::hit::{self, Shape};
use crate::sim::SimError;
use crate::time::ActorId;

/// What to change of a projectile in flight. The rest stays as it is, to the last bit.
///
/// ```
/// use tegotae::combat::Blow;
/// use tegotae::projectile::{Change, ProjectileKind, Projectiles2, Shot};
///
/// let mut bullets = Projectiles2::new();
/// let kind = bullets.add_kind(ProjectileKind::new(Blow::new(1)));
/// let number = bullets.fire(Shot::new(kind, 1, [0.0, 0.0]).with_velocity([60.0, 0.0]))?;
///
/// // A parry sends it back at those who fired it.
/// bullets.change(number, Change::new().with_team(0).with_velocity([-120.0, 0.0]))?;
/// assert_eq!(bullets.get(number).map(|shot| shot.team()), Some(0));
/// # Ok::<(), tegotae::sim::SimError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Change<T = f64, const N: usize = 3> {
    position: Option<[T; N]>,
    velocity: Option<[T; N]>,
    kind: Option<ProjectileKindId>,
    radius: Option<f32>,
    ticks_left: Option<u32>,
    team: Option<u8>,
    tag: Option<u64>,
    owner: Option<Option<ActorId>>,
    target: Option<Option<u64>>,
}

impl<T: Default, const N: usize> Change<T, N> {
    /// No change yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts it somewhere else, with no sweep on the way. A curved laser starts a new trail there.
    pub fn with_position(self, position: [T; N]) -> Self {
        Change { position: Some(position), ..self }
    }

    /// Sets its velocity, which for a straight laser is where it points.
    pub fn with_velocity(self, velocity: [T; N]) -> Self {
        Change { velocity: Some(velocity), ..self }
    }

    /// Makes it one of another kind, whose lifetime, pierces and bounces it then has before it.
    pub fn with_kind(self, kind: ProjectileKindId) -> Self {
        Change { kind: Some(kind), ..self }
    }

    /// Gives it a radius of its own, of up to 65,536.
    pub fn with_radius(self, radius: f32) -> Self {
        Change { radius: Some(radius), ..self }
    }

    /// Sets for how many more ticks it flies. With 0 it is removed at once.
    pub fn with_ticks_left(self, ticks: u32) -> Self {
        Change { ticks_left: Some(ticks), ..self }
    }

    /// Sets the team that it does not hit.
    pub fn with_team(self, team: u8) -> Self {
        Change { team: Some(team), ..self }
    }

    /// Sets the game's own number on it.
    pub fn with_tag(self, tag: u64) -> Self {
        Change { tag: Some(tag), ..self }
    }

    /// Sets the actor whom its hits name.
    pub fn with_owner(self, owner: Option<ActorId>) -> Self {
        Change { owner: Some(owner), ..self }
    }

    /// Sets the id of the target that it homes on.
    pub fn with_target(self, target: Option<u64>) -> Self {
        Change { target: Some(target), ..self }
    }
}

/// A projectile as it is to be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Changed<T, const N: usize> {
    place: Place,
    row: Row<T, N>,
    /// The line that it lay along no longer belongs to it.
    loses_its_line: bool,
}

/// The next tick reports the end of each one that is removed, as [`Cleared`](super::End::Cleared).
impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// Changes the one with this number. Returns `false` if it has ended.
    ///
    /// # Errors
    /// The new kind was not added here, or a number is NaN or out of range.
    pub fn change(&mut self, number: u64, change: Change<T, N>) -> Result<bool, SimError> {
        let Some(place) = self.state.pages.find(number) else { return Ok(false) };
        let changed = self.changed(place, &self.view(self.state.pages.get(place)), &change)?;
        self.apply(&changed);
        Ok(true)
    }

    /// Asks for a change to each, oldest first, and returns how many there were.
    ///
    /// # Errors
    /// As for [`change`](Self::change). Then none has changed.
    pub fn change_all(
        &mut self,
        mut change_of: impl FnMut(&Projectile<T, N>) -> Option<Change<T, N>>,
    ) -> Result<usize, SimError> {
        let mut all = std::mem::take(&mut self.scratch.changed);
        all.clear();
        let outcome = self.state.pages.places().try_for_each(|place| {
            let shot = self.view(self.state.pages.get(place));
            let Some(change) = change_of(&shot) else { return Ok(()) };
            self.changed(place, &shot, &change).map(|changed| all.push(changed))
        });
        if outcome.is_ok() {
            all.iter().for_each(|changed| self.apply(changed));
        }
        self.scratch.changed = all;
        outcome.map(|()| self.scratch.changed.len())
    }

    /// Removes the one with this number. Returns `false` if it has ended.
    pub fn remove(&mut self, number: u64) -> bool {
        self.change(number, Change::new().with_ticks_left(0)) == Ok(true)
    }

    /// Removes those that [`within`](Self::within) finds, but for those of a team that is spared. Returns how many there
    /// were.
    ///
    /// # Errors
    /// `at` is NaN or out of range.
    pub fn clear(&mut self, area: &impl Shape<N>, at: [T; N], spared: Option<u8>) -> Result<usize, SimError> {
        let at = check_place("an area's position", at)?;
        let first = self.state.cleared.len();
        let mut places = std::mem::take(&mut self.scratch.places);
        places.clear();
        places.extend(self.places_within(area, at));
        for &place in &places {
            let row = self.state.pages.get(place);
            if Some(row.team) != spared {
                self.clear_one(place, row);
            }
        }
        self.scratch.places = places;
        Ok(self.state.cleared.len() - first)
    }

    /// Those whose centres are in `area`, which is given from `at`, oldest first. A laser counts if any of its middle
    /// line is.
    pub fn within(&self, area: &impl Shape<N>, at: [T; N]) -> impl Iterator<Item = Projectile<T, N>> {
        self.places_within(area, at).map(|place| self.view(self.state.pages.get(place)))
    }

    fn places_within(&self, area: &impl Shape<N>, at: [T; N]) -> impl Iterator<Item = Place> {
        /// So many rows are held against the area's box at a time, in loops that vectorise.
        const BLOCK: usize = 32;
        let [low, high] = hit::bounding_box(area).unwrap_or([[f32::NAN; N]; 2]);
        let pages = self.state.pages.all.iter().enumerate();
        let blocks =
            pages.flat_map(|(nth, page)| (0..page.len()).step_by(BLOCK).map(move |first| (nth, page, first)));
        blocks.flat_map(move |(nth, page, first)| {
            let rows = first..page.len().min(first + BLOCK);
            let mut is_near = [true; BLOCK];
            for axis in 0..N {
                for (is_near, &place) in is_near.iter_mut().zip(&page.position[axis][rows.clone()]) {
                    let offset = (place - at[axis]).to_f32();
                    *is_near &= (low[axis] <= offset) & (offset <= high[axis]);
                }
            }
            let is_inside = move |&row: &usize| {
                let is_on_line = || {
                    let lines = self.state.lasers.points_of(page.details[row].number).windows(2);
                    let mut lines = lines.map(|ends| [relative(ends[0], at), relative(ends[1], at)]);
                    lines.any(|ends| hit::touches(area, &T::capsule(ends, 0.0)))
                };
                let has_center = || hit::touches(area, &T::ball(relative(page.position(row), at), 0.0));
                (is_near[row - first] && page.is_live(row) && has_center())
                    || (page.traits.is_laser && page.radius[row] == LASER && is_on_line())
            };
            let is_any_near = page.traits.is_laser || is_near[..rows.len()].contains(&true);
            (if is_any_near { rows } else { 0..0 }).filter(is_inside).map(move |row| Place::new(nth, row))
        })
    }

    fn changed(
        &self,
        place: Place,
        shot: &Projectile<T, N>,
        change: &Change<T, N>,
    ) -> Result<Changed<T, N>, SimError> {
        let mut row = shot.row;
        let old = &self.rules[row.kind as usize];
        let rules = self.rules_of(change.kind.unwrap_or(shot.kind()))?;
        if let Some(kind) = change.kind {
            (row.kind, row.ticks_left) = (kind.0, rules.kind.lifetime);
            (row.details.pierce, row.details.bounces) = (rules.pierce, rules.bounces);
            if rules.half_fall != old.half_fall {
                row.stride[1] = rules.stride_of(to_f64(shot.velocity()), self.seconds)[1];
            }
        }
        if let Some(position) = change.position {
            row.position = check_place("a projectile's position", position)?;
        }
        if let Some(velocity) = change.velocity {
            row.stride = rules.stride_of(check_velocity("a projectile's velocity", velocity)?, self.seconds);
        }
        row.ticks_left = change.ticks_left.unwrap_or(row.ticks_left);
        row.team = change.team.unwrap_or(row.team);
        row.details.radius = check_radius(change.radius)?.or(row.details.radius);
        row.details.tag = change.tag.unwrap_or(row.details.tag);
        row.details.owner = change.owner.unwrap_or(row.details.owner);
        row.details.target = change.target.unwrap_or(row.details.target);
        let loses_its_line = match (old.kind.form, rules.kind.form) {
            (Form::Ball, _) | (Form::Beam(_), Form::Beam(_)) => false,
            (Form::Trail(_), Form::Trail(_)) => change.position.is_some(),
            _ => true,
        };
        Ok(Changed { place, row, loses_its_line })
    }

    fn apply(&mut self, &Changed { place, row, loses_its_line }: &Changed<T, N>) {
        if row.ticks_left == 0 {
            return self.clear_one(place, row);
        }
        self.state.pages.set(place, &row, &self.rules);
        if loses_its_line {
            self.state.lasers.forget(row.details.number);
        }
    }

    #[inline]
    fn clear_one(&mut self, place: Place, row: Row<T, N>) {
        self.state.cleared.push(row);
        self.state.pages.remove(place);
        self.state.forget(row.details.number);
    }
}
