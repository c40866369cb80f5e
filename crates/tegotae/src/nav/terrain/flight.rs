//! How long a body is in the air.
//!
//! Falling a height h from rest takes √(2·h / g), and a rise is a fall played backward.

use crate::nav::Profile;
use crate::voxel::fixed::{self, Fixed, ONE};

/// The longest tick that paths are promised for, in seconds.
pub(in crate::nav) const LONGEST_TICK: f64 = 0.05;
/// Each tick's travel is rounded, so a jump may go this much higher than its apex.
pub(super) const OVER_APEX: Fixed = ONE / 256;

fn free_fall(profile: &Profile, height: Fixed) -> f64 {
    (2.0 * fixed::to_blocks(height) / profile.movement.gravity).sqrt()
}

/// Seconds from take-off until the feet are at `height`: a fall from the apex, less the part above that height.
pub(super) fn rise_time(profile: &Profile, height: Fixed) -> f64 {
    let apex = profile.walker.jump_apex();
    free_fall(profile, apex) - free_fall(profile, apex - height.clamp(0, apex))
}

/// The least time from take-off until the feet come down past `rise`, under a ceiling that stops them at `top`. From
/// there the body falls from rest.
pub(super) fn air_time(profile: &Profile, top: Fixed, rise: Fixed) -> f64 {
    let top = top.min(profile.walker.jump_apex());
    rise_time(profile, top) + free_fall(profile, top - rise)
}

/// Seconds for a fall of `height` from rest, at no more than the body's falling speed.
pub(in crate::nav) fn fall_time(profile: &Profile, height: Fixed) -> f64 {
    let (gravity, limit) = (profile.movement.gravity, profile.movement.fall_speed);
    let free = free_fall(profile, height.max(0));
    // It reaches the limit v after v / g, and has by then lost half of that time to a body that went at v all along.
    if free * gravity <= limit { free } else { fixed::to_blocks(height) / limit + limit / gravity / 2.0 }
}

/// Seconds for a full jump that comes down `rise` above where it took off.
pub(in crate::nav) fn jump_time(profile: &Profile, rise: Fixed) -> f64 {
    let apex = profile.walker.jump_apex();
    free_fall(profile, apex) + fall_time(profile, apex - rise)
}
