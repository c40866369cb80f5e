//! A `TgProjectileKind` resource, as the library's kind of projectile.

use godot::prelude::*;
use tegotae::combat::Blow;
use tegotae::projectile::ProjectileKind;

use super::convert;
use crate::refusal::Outcome;

/// The library's limit for a kind. A larger radius is given to each shot.
const LARGEST_KIND: f32 = 64.0;

#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub kind: ProjectileKind,
    pub own_radius: Option<f32>,
    pub faces_velocity: bool,
}

impl Kind {
    pub(super) fn read(resource: &Gd<Resource>, tick_rate: u32) -> Outcome<Kind> {
        let number = |name: &str| convert::<f64>(&resource.get(name));
        let count =
            |name: &str| convert::<u32>(&resource.get(name)).map_err(|_| format!("{name} must be 0 or more"));
        let (radius, lifetime) = (number("radius")? as f32, number("lifetime")?);
        if lifetime.is_nan() || lifetime <= 0.0 {
            return Err(format!("the lifetime must be more than 0, and is {lifetime}").into());
        }
        let own_radius = (radius > LARGEST_KIND && radius.is_finite()).then_some(radius);
        let kind = ProjectileKind::new(Blow::new(0))
            .with_radius(own_radius.map_or(radius, |_| LARGEST_KIND))?
            .with_lifetime((lifetime * f64::from(tick_rate)).round() as u32)
            .with_gravity(number("gravity")?)?
            .with_drag(number("drag")?)?
            .with_acceleration(number("acceleration")?, number("final_speed")?)?
            .with_turn(number("turn")?.to_degrees())?
            .with_homing(number("homing")?.to_degrees(), number("homing_range")?)?
            .with_pierce(count("pierce")?)
            .with_bounces(count("bounces")?, number("restitution")?)?;
        Ok(Kind { kind, own_radius, faces_velocity: resource.get("faces_velocity").booleanize() })
    }
}
