//! A digest of `tegotae::projectile`.

use fastrand::Rng;
use tegotae::combat::Blow;
use tegotae::hit::{Circle, Sphere};
use tegotae::projectile::{ProjectileKind, Projectiles2, Projectiles3, Shot, Target, Volley, Walls};
use tegotae::sim::SimError;
use tegotae::tiles::{TileGrid, TileMap, View};

use crate::digest;

/// Every way to fly, in a game whose tiles are `unit` long.
fn kinds(unit: f64) -> Result<[ProjectileKind; 6], SimError> {
    let plain = ProjectileKind::new(Blow::new(1)).with_radius(0.1 * unit as f32)?.with_lifetime(20);
    Ok([
        plain.with_cancel(1).with_pierce(1),
        plain.with_gravity(20.0 * unit)?.with_bounces(3, 0.7)?,
        plain.with_drag(0.7)?.with_turn(77.0)?.with_acceleration(9.0 * unit, 30.0 * unit)?,
        plain.with_homing(200.0, 9.0 * unit)?,
        plain.with_trail(5)?.with_turn(-50.0)?.with_bounces(1, 1.0)?,
        plain.with_beam(9.0 * unit)?.with_turn(140.0)?.with_rehit(2),
    ])
}

/// The events and hashes of a storm on a tile map in 2D, and among its blocks in 3D.
pub(crate) fn storms() -> u64 {
    let rows = ["##########", "#........#", "#...#....#", "#........#", "#\\....../#", "##########"];
    let grid = TileGrid::new([16.0; 2], View::Side).expect("a valid size");
    let map = TileMap::from_rows(grid, &rows).expect("even rows");
    let (mut flat, mut solid) = (Projectiles2::new(), Projectiles3::new());
    let ids = kinds(16.0).expect("valid settings").map(|kind| flat.add_kind(kind));
    kinds(1.0).expect("valid settings").into_iter().for_each(|kind| _ = solid.add_kind(kind));
    let rng = &mut Rng::with_seed(3);
    let ticks = (0..36_u8).map(|tick| {
        let [x, y] = [8, 3].map(|tiles| 1.0 + rng.u32(..tiles * 1000) as f32 / 1000.0);
        let (kind, volley) = (ids[usize::from(tick) % ids.len()], Volley::ring(37).with_turn(tick.into()));
        let shot =
            Shot::new(kind, tick / 6 % 2, [16.0 * x, 16.0 * y]).aimed_at([99.0, 50.0], [9.0, 1.0], 200.0);
        flat.fire_volley(shot, volley).expect("a valid volley");
        let shot = Shot::new(kind, tick / 6 % 2, [x, -y, 0.5].map(f64::from)).with_velocity([12.0, 3.0, 0.0]);
        solid.fire_volley(shot, volley).expect("a valid volley");
        let circle =
            Target::new(1, 2, Circle::new([16.0 * y, 40.0], 5.0)).with_motion([x, 0.0]).with_graze(4.0);
        flat.tick(1, &[circle], Walls::tiles(&map));
        solid.tick(1, &[Target::new(1, 2, Sphere::new([y, -2.5, 0.5], 0.4))], Walls::blocks(map.world()));
        digest((flat.events(), flat.hash(), solid.events(), solid.hash()))
    });
    digest(ticks.collect::<Vec<_>>())
}
