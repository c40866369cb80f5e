//! Followers to and from their stored layout.

use super::course::Course;
use super::{Follower, Progress};
use crate::nav::terrain::{Leg, LegKind, Spot};
use crate::nav::{Goal, Path, Status};
use crate::stored::layout::nav as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::fixed;

/// Writes followers by index.
pub(in crate::nav) fn write<'a>(
    out: &mut Writer,
    followers: impl Iterator<Item = (usize, &'a Follower)> + Clone,
) {
    let all = out.keeps_leftovers();
    let routed = followers.clone().filter(|(_, it)| it.goal.is_some() || it.taken > 0 || !it.path.is_blank());
    // A course without an end is begun anew before it is read, and the place of a failure counts only after one.
    let under_way = followers.clone().filter(|(_, it)| all || it.course.end.is_some());
    let failing = followers.clone().filter(|(_, it)| all || it.failures > 0);
    let failures = |it: &Follower| layout::Failures { count: it.failures, at: it.failed_at };
    out.by_actor(layout::ROUTES, routed.map(|(index, it)| (index, it.route())));
    out.by_actor(layout::COURSES, under_way.map(|(index, it)| (index, it.course.to_record())));
    out.by_actor(layout::FAILURES, failing.map(|(index, it)| (index, failures(it))));
    out.by_actor(layout::PLANS, followers.filter(|_| all).map(|(index, it)| (index, it.plans)));
}

/// Reads `count` followers.
pub(in crate::nav) fn read(sections: &mut Reader, count: usize) -> Result<Vec<Follower>, StoredError> {
    let mut followers = vec![Follower::new().with_budget(0); count];
    for (follower, route) in followers.iter_mut().zip(sections.by_actor(layout::ROUTES, count)?) {
        layout::ROUTES.check(route.taken <= u32::MAX.into())?;
        follower.goal = route.goal.map(Goal::from_record);
        follower.taken = route.taken as usize;
        follower.path = Path::from_record(route.path).ok_or(layout::ROUTES.damaged())?;
    }
    for (follower, course) in followers.iter_mut().zip(sections.by_actor(layout::COURSES, count)?) {
        follower.course = Course::from_record(course).ok_or(layout::COURSES.damaged())?;
    }
    for (follower, failures) in followers.iter_mut().zip(sections.by_actor(layout::FAILURES, count)?) {
        layout::FAILURES.check(fixed::in_range(failures.at))?;
        follower.failures = failures.count;
        follower.failed_at = failures.at;
    }
    Ok(followers)
}

impl Follower {
    fn route(&self) -> layout::Route {
        let goal = self.goal.as_ref().map(Goal::to_record);
        layout::Route { goal, path: self.path.to_record(), taken: self.taken as u64 }
    }
}

impl Path {
    fn to_record(&self) -> layout::Path {
        layout::Path {
            cells: self.cells.clone(),
            spots: self.spots.iter().map(|spot| spot.to_record()).collect(),
            cost: self.cost,
            status: self.status.to_record(),
        }
    }

    fn from_record(record: layout::Path) -> Option<Path> {
        let spots: Vec<_> = record.spots.into_iter().map(Spot::from_record).collect::<Option<_>>()?;
        (spots.len() == record.cells.len()).then(|| Path {
            cells: record.cells,
            spots,
            cost: record.cost,
            status: Status::from_record(record.status),
            checked: Path::never(),
            revision: 0,
        })
    }
}

impl Course {
    fn to_record(&self) -> layout::Course {
        let leg = |&Leg { to, kind, grip, loose, door }| layout::Leg {
            to,
            kind: kind.to_record(),
            grip,
            loose,
            door,
        };
        layout::Course {
            from: self.from,
            legs: self.legs.iter().map(leg).collect(),
            end: self.end.map(Spot::to_record),
            elapsed: self.elapsed,
            hovered: self.hovered,
        }
    }

    fn from_record(record: layout::Course) -> Option<Course> {
        let leg = |layout::Leg { to, kind, grip, loose, door }| {
            fixed::in_range(to).then(|| Leg { to, kind: LegKind::from_record(kind), grip, loose, door })
        };
        Some(Course {
            from: Some(record.from).filter(|&from| fixed::in_range(from))?,
            legs: record.legs.into_iter().map(leg).collect::<Option<_>>()?,
            end: match record.end {
                Some(end) => Some(Spot::from_record(end)?),
                None => None,
            },
            elapsed: record.elapsed,
            hovered: record.hovered,
        })
    }
}

impl Spot {
    fn to_record(self) -> layout::Spot {
        layout::Spot { feet: self.feet, standing: self.standing }
    }

    fn from_record(layout::Spot { feet, standing }: layout::Spot) -> Option<Spot> {
        fixed::in_range(feet).then_some(Spot { feet, standing })
    }
}

impl Goal {
    pub(in crate::nav) fn to_record(&self) -> layout::Goal {
        match *self {
            Goal::Cell(cell) => layout::Goal::Cell(cell),
            Goal::Any(ref cells) => layout::Goal::Any(cells.to_vec()),
            Goal::Near { cell, radius } => layout::Goal::Near(cell, radius),
            Goal::Column(column) => layout::Goal::Column(column),
            Goal::Away { cell, distance } => layout::Goal::Away(cell, distance),
        }
    }

    pub(in crate::nav) fn from_record(record: layout::Goal) -> Goal {
        match record {
            layout::Goal::Cell(cell) => Goal::Cell(cell),
            layout::Goal::Any(cells) => Goal::Any(cells.into()),
            layout::Goal::Near(cell, radius) => Goal::Near { cell, radius },
            layout::Goal::Column(column) => Goal::Column(column),
            layout::Goal::Away(cell, distance) => Goal::Away { cell, distance },
        }
    }
}

/// Converts between a live enum and a record of the same name that have these variants, and only these.
macro_rules! same_variants {
    ($name:ident: $($variant:ident)*) => {
        impl $name {
            pub(in crate::nav) fn to_record(self) -> layout::$name {
                match self {
                    $($name::$variant => layout::$name::$variant,)*
                }
            }

            pub(in crate::nav) fn from_record(record: layout::$name) -> $name {
                match record {
                    $(layout::$name::$variant => $name::$variant,)*
                }
            }
        }
    };
}

same_variants!(Status: Found Unreachable OutOfBudget BadStart BadGoal);
same_variants!(Progress: Idle Moving Arrived NoPath Stuck);
same_variants!(LegKind: Walk Drop Mount Vault Vertical Leap);
