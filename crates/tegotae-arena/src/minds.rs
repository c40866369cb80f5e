//! What the bot hero and the chasers do each tick.

use tegotae::body::{Body, Controls};
use tegotae::nav::{FlowField, Planner};

/// Within this many blocks, a fighter goes straight for its foe.
const CLOSE: f64 = 1.8;

/// From one body to another.
pub(crate) fn offset(from: &Body, to: [f64; 3]) -> [f64; 3] {
    let feet = from.feet();
    [0, 1, 2].map(|i| to[i] - feet[i])
}

pub(crate) fn squared(offset: [f64; 3]) -> f64 {
    offset.iter().map(|c| c * c).sum()
}

/// In degrees from forward, turning left.
pub(crate) fn facing([x, _, z]: [f64; 3]) -> f32 {
    tegotae::hit::atan2_degrees(-x as f32, -z as f32)
}

/// Closes in on a foe over ground that it can come back from, and holds off at sword's length.
pub(crate) fn hunt(hero: &Body, field: &FlowField, planner: &Planner, to_foe: [f64; 3]) -> Controls {
    let level = (to_foe[0] * to_foe[0] + to_foe[2] * to_foe[2]).sqrt();
    if level < CLOSE {
        return Controls::default();
    }
    let direction = [to_foe[0] / level, to_foe[2] / level];
    let [x, y, z] = hero.feet();
    let ahead = |rise: f64| [x + direction[0], y + rise, z + direction[1]].map(|c| c.floor() as i32);
    match [0.0, 1.0, -1.0, -2.0]
        .into_iter()
        .find(|&rise| field.cost(planner, ahead(rise)).is_some_and(|cost| cost < 100))
    {
        Some(rise) => Controls::toward([direction[0] as f32, 0.0, direction[1] as f32]).with_jump(rise > 0.0),
        None => Controls::default(),
    }
}
