//! The machines of a level: moving solids and links.

use tegotae::nav::Link;
use tegotae::voxel::{LIMIT, Solid};

use super::look;
use super::value::{Read, Value};

const MOST_WAYPOINTS: usize = 64;
/// The time that it takes to carry an actor grows with a solid's speed.
const FASTEST: f64 = 200.0;
const STEEL: [u8; 3] = [150, 160, 180];

/// A moving solid, and the round that it makes.
#[derive(Clone, Debug)]
pub(crate) struct Platform {
    pub solid: Solid,
    /// The places of its low corner. The first is where it starts.
    pub stops: Vec<[f64; 3]>,
    pub speed: f64,
    /// The ticks for which it rests at each stop.
    pub wait: u32,
    pub color: [u8; 3],
}

pub(super) fn platform(value: Value<'_>) -> Read<Platform> {
    let table = value.table("from to one_way waypoints speed wait color")?;
    let from = table.need("from")?.place()?;
    let to_value = table.need("to")?;
    let to = to_value.place()?;
    let low = [0, 1, 2].map(|i| if from[i] < to[i] { from[i] } else { to[i] });
    let high = [0, 1, 2].map(|i| if from[i] < to[i] { to[i] } else { from[i] });
    let solid = to_value.check(Solid::new(low, high))?;
    let solid = solid.with_one_way(table.or("one_way", false, Value::flag)?);
    let mut stops = vec![low];
    stops.extend(table.list("waypoints", MOST_WAYPOINTS, |waypoint| {
        let offset = waypoint.array::<_, 3>(Value::number)?;
        let stop = [0, 1, 2].map(|i| low[i] + offset[i]);
        let mut trial = solid;
        waypoint.check(trial.teleport(stop))?;
        Ok(stop)
    })?);
    Ok(Platform {
        solid,
        stops,
        speed: table.or("speed", 2.0, |speed| speed.number_in(0.01..=FASTEST))?,
        wait: table.or("wait", 0, Value::whole)?,
        color: table.or("color", STEEL, look::color)?,
    })
}

/// A link, and the one back if it leads both ways.
pub(super) fn links(value: Value<'_>) -> Read<Vec<Link>> {
    let table = value.table("start end cost both_ways")?;
    let cell = |cell: Value<'_>| cell.array(|part| part.whole_in(-LIMIT..=LIMIT));
    let start = cell(table.need("start")?)?;
    let end_value = table.need("end")?;
    let end = cell(end_value)?;
    if end == start {
        return Err(end_value.fault("expected another cell than `start`"));
    }
    let cost = table.or("cost", 10, |cost| cost.whole_in(1..=u16::MAX))?;
    let link = end_value.check(Link::new(start, end, cost.into()))?;
    let back = table.or("both_ways", false, Value::flag)?.then(|| link.reversed());
    Ok([link].into_iter().chain(back).collect())
}
