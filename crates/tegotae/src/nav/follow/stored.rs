//! Followers to and from their stored layout.

use super::course::Course;
use super::detour::{Detour, Purpose};
use super::nearest::{NearestSearch, Node};
use super::planning::Need;
use super::{Follower, Progress};
use crate::nav::sliced::SlicedSearch;
use crate::nav::terrain::{Leg, LegKind, Spot};
use crate::nav::{Goal, Path, Status};
use crate::stored::layout::nav as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::{edits, fixed};

/// Writes followers by index.
pub(in crate::nav) fn write<'a>(
    out: &mut Writer,
    followers: impl Iterator<Item = (usize, &'a Follower)> + Clone,
) {
    let for_hash = out.is_for_hash();
    let with_goal = followers.clone().filter(|(_, it)| it.goal.is_some());
    // A course without an end is begun anew before it is read, and the place of a failure counts only after one.
    let under_way = followers.clone().filter(|(_, it)| it.course.end.is_some());
    let detours = followers
        .clone()
        .filter(|(_, it)| it.detour.is_some())
        .map(|(index, it)| (index, it.detour.as_ref().map(|it| it.to_record())));
    let failing = followers.filter(|(_, it)| it.failures > 0);
    let stops = |it: &Follower, stops: &mut Vec<_>| {
        stops.clear();
        stops.extend(it.course.stops.iter().map(|stop| stop.to_record()));
    };
    let failures = |it: &Follower| layout::Failures { count: it.failures, at: it.failed_at };
    let search = |it: &Follower| it.search.as_ref().map(|search| search.to_record(for_hash));
    out.by_actor(layout::ROUTES, with_goal.clone().map(|(index, it)| (index, it.route())));
    out.by_actor_with(layout::COURSES, under_way.clone(), |it, record| it.course.fill_record(record));
    out.by_actor_with(layout::STOPS, under_way, stops);
    out.by_actor(layout::FAILURES, failing.map(|(index, it)| (index, failures(it))));
    out.by_actor(layout::SEARCHES, with_goal.map(|(index, it)| (index, search(it))));
    out.by_actor(layout::DETOURS, detours);
}

/// Reads `count` followers.
pub(in crate::nav) fn read(sections: &mut Reader, count: usize) -> Result<Vec<Follower>, StoredError> {
    let mut followers = vec![Follower::new(); count];
    for (follower, route) in followers.iter_mut().zip(sections.by_actor(layout::ROUTES, count)?) {
        route.map_or(Some(()), |route| follower.take_route(route)).ok_or(layout::ROUTES.damaged())?;
    }
    for (follower, course) in followers.iter_mut().zip(sections.by_actor(layout::COURSES, count)?) {
        follower.course = Course::from_record(course).ok_or(layout::COURSES.damaged())?;
    }
    for (follower, stops) in followers.iter_mut().zip(sections.by_actor(layout::STOPS, count)?) {
        follower.course.stops = spots_from(stops).ok_or(layout::STOPS.damaged())?;
    }
    for (follower, failures) in followers.iter_mut().zip(sections.by_actor(layout::FAILURES, count)?) {
        layout::FAILURES.check(fixed::in_range(failures.at))?;
        follower.failures = failures.count;
        follower.failed_at = failures.at;
    }
    for (follower, search) in followers.iter_mut().zip(sections.by_actor(layout::SEARCHES, count)?) {
        if let Some(search) = search {
            let search = SlicedSearch::from_record(search).filter(|_| follower.need != Need::Nothing);
            follower.search = Some(Box::new(search.ok_or(layout::SEARCHES.damaged())?));
        }
    }
    for (follower, detour) in followers.iter_mut().zip(sections.by_actor(layout::DETOURS, count)?) {
        if let Some(detour) = detour {
            follower.detour = Some(Box::new(Detour::from_record(detour).ok_or(layout::DETOURS.damaged())?));
        }
    }
    Ok(followers)
}

fn spots_from(records: Vec<layout::Spot>) -> Option<Vec<Spot>> {
    records.into_iter().map(Spot::from_record).collect()
}

impl Follower {
    fn route(&self) -> Option<layout::Route> {
        Some(layout::Route {
            goal: self.goal.as_ref()?.to_record(),
            path: self.path.to_record(),
            usable: [self.usable.start as u32, self.usable.end as u32],
            taken: self.taken as u32,
            way_back: self.way_back.iter().map(|spot| spot.to_record()).collect(),
            need: match self.need {
                Need::Nothing => layout::Need::Nothing,
                Need::Path => layout::Need::Path,
                Need::WayBack(index) => layout::Need::WayBack(index),
            },
            seen: (self.seen != edits::NO_CELLS).then_some(self.seen),
        })
    }

    fn take_route(&mut self, route: layout::Route) -> Option<()> {
        self.goal = Some(Goal::from_record(route.goal));
        self.path = Path::from_record(route.path)?;
        self.usable = route.usable[0] as usize..route.usable[1] as usize;
        self.taken = route.taken as usize;
        self.way_back = spots_from(route.way_back)?;
        self.seen = route.seen.unwrap_or(edits::NO_CELLS);
        let length = self.path.spots.len();
        self.need = match route.need {
            layout::Need::Nothing => Need::Nothing,
            layout::Need::Path => Need::Path,
            layout::Need::WayBack(index) => {
                Need::WayBack(Some(index).filter(|&index| (index as usize) < length)?)
            }
        };
        (self.usable.start <= self.usable.end && self.usable.end.max(self.taken) <= length).then_some(())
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
        let spots = spots_from(record.spots)?;
        (spots.len() == record.cells.len()).then(|| Path {
            cells: record.cells,
            spots,
            cost: record.cost,
            status: Status::from_record(record.status),
            ..Path::new()
        })
    }
}

impl Course {
    fn to_record(&self) -> layout::Course {
        let mut record = layout::Course::default();
        self.fill_record(&mut record);
        record
    }

    #[inline]
    fn fill_record(&self, record: &mut layout::Course) {
        let leg = |&Leg { to, kind, grip, loose, door }| layout::Leg {
            to,
            kind: kind.to_record(),
            grip,
            loose,
            door,
        };
        record.from = self.from;
        record.legs.clear();
        record.legs.extend(self.legs.iter().map(leg));
        record.end = self.end.map(Spot::to_record);
        record.elapsed = self.elapsed;
        record.hovered = self.hovered;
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
            ..Course::default()
        })
    }
}

impl Detour {
    fn to_record(&self) -> layout::Detour {
        let spots = |spots: &[Spot]| spots.iter().map(|spot| spot.to_record()).collect();
        let node = |&Node { spot, cost, parent, is_expanded }| layout::DetourNode {
            spot: spot.to_record(),
            cost,
            parent,
            is_expanded,
        };
        layout::Detour {
            landing: match self.purpose {
                Purpose::Escape => None,
                Purpose::Around(landing) => Some(landing),
            },
            course: self.course.to_record(),
            stops: spots(&self.course.stops),
            nodes: self.search.nodes.iter().map(node).collect(),
            way: spots(&self.way),
            pause: self.pause,
        }
    }

    fn from_record(record: layout::Detour) -> Option<Detour> {
        let node = |layout::DetourNode { spot, cost, parent, is_expanded }| {
            Some(Node { spot: Spot::from_record(spot)?, cost, parent, is_expanded })
        };
        Some(Detour {
            purpose: record.landing.map_or(Purpose::Escape, Purpose::Around),
            course: Course { stops: spots_from(record.stops)?, ..Course::from_record(record.course)? },
            search: NearestSearch::of(record.nodes.into_iter().map(node).collect::<Option<_>>()?),
            way: spots_from(record.way)?,
            pause: record.pause,
        })
    }
}

impl Spot {
    pub(in crate::nav) fn to_record(self) -> layout::Spot {
        layout::Spot { feet: self.feet, standing: self.standing }
    }

    pub(in crate::nav) fn from_record(layout::Spot { feet, standing }: layout::Spot) -> Option<Spot> {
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
    ($name:ident: $($variant:ident $({$($field:ident)*})?)*) => {
        impl $name {
            pub(in crate::nav) fn to_record(self) -> layout::$name {
                match self {
                    $($name::$variant $({$($field),*})? => layout::$name::$variant $({$($field: $field.into()),*})?,)*
                }
            }

            pub(in crate::nav) fn from_record(record: layout::$name) -> $name {
                match record {
                    $(layout::$name::$variant $({$($field),*})? => $name::$variant $({$($field: $field.into()),*})?,)*
                }
            }
        }
    };
}

same_variants!(Status: Found Unreachable OutOfBudget BadStart BadGoal);
same_variants!(Progress: Idle Moving Arrived NoPath Stuck);
same_variants!(LegKind: Walk Drop Mount Vault Vertical Gap Ashore Link Fly
    RunUp { speed } Jump { speed } StandingJump { speed delay } InAir { speed delay } RunOff { speed });
