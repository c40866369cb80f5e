//! Whole ticks of a pool of 2D projectiles.

use std::time::Instant;

use fastrand::Rng;
use tegotae::combat::Blow;
use tegotae::hit::{self, AnyShape2, Circle};
use tegotae::projectile::{
    End, EventKind, Projectile, ProjectileKind, Projectiles2, Shot, Target, Target2, Walls,
};
use tegotae::tiles::{Tile, TileGrid, TileMap, View};

use crate::harness::{Contender, Line, Outcome, median, race};

const FRAME: f64 = 1.0 / 60.0;
const SIDE: f32 = 4096.0;
const TILE: f32 = 16.0;

/// A random velocity of 60 to 240 pixels a second.
fn velocity(rng: &mut Rng) -> [f32; 2] {
    let ((sin, cos), speed) = (hit::sin_cos_degrees(360.0 * rng.f32()), 60.0 + 180.0 * rng.f32());
    [cos * speed, sin * speed]
}

/// The field of `danmaku-256`, walled in, with one tile in 32 solid. Each tick's ends are replaced at random places.
pub fn million() -> Outcome {
    const COUNT: usize = 1_000_000;
    /// By then the first have all expired, and the pool has as many holes as it ever will.
    const WARM_UP: usize = 320;
    const TICKS: usize = 200;
    let mut rng = Rng::with_seed(1);
    let columns = (SIDE / TILE) as usize;
    let tiles: Vec<_> =
        (0..columns * columns).map(|_| if rng.u8(..32) == 0 { Tile::SOLID } else { Tile::EMPTY }).collect();
    let map = TileMap::from_slice(TileGrid::new([TILE; 2], View::Top)?, columns, &tiles, |&tile| tile)?;
    let mut targets: Vec<Target2> = (0..256)
        .map(|id| {
            let circle = Circle::new([(); 2].map(|()| rng.f32() * SIDE), 8.0 + 24.0 * rng.f32());
            Target::new(id, 0, circle).with_motion([(); 2].map(|()| 6.0 * rng.f32() - 3.0))
        })
        .collect();
    let mut pool = Projectiles2::new();
    let mut kinds = Vec::new();
    for (radius, lifetime) in [(2.0, 120), (3.0, 180), (4.0, 240), (6.0, 300)] {
        kinds.push(
            pool.add_kind(ProjectileKind::new(Blow::new(1)).with_radius(radius)?.with_lifetime(lifetime)),
        );
    }
    let mut shots = Vec::new();
    while shots.len() < 1 << 21 {
        let place = [(); 2].map(|()| rng.f32() * SIDE);
        if map.get(map.grid().tile_at(place)) == Tile::EMPTY {
            shots.push((kinds[rng.usize(..kinds.len())], place, velocity(&mut rng)));
        }
    }
    let mut shots = shots.iter().cycle();

    let (mut seconds, mut ends) = (Vec::new(), [0; 3]);
    for tick in 0..WARM_UP + TICKS {
        targets.iter_mut().for_each(drift);
        let sample: Vec<_> =
            pool.iter().skip(tick).step_by(499).take(if tick % 20 == 0 { COUNT } else { 0 }).collect();
        // The pool fills over its first two seconds, so that its shots don't all expire together.
        let wanted = COUNT.min((tick + 1) * COUNT / 120);
        let start = Instant::now();
        pool.tick(1, &targets, Walls::tiles(&map));
        for &(kind, place, velocity) in shots.by_ref().take(wanted - pool.len()) {
            pool.fire(Shot::new(kind, 1, place).with_velocity(velocity))?;
        }
        let elapsed = start.elapsed();
        sample.iter().try_for_each(|shot| check(shot, &pool, &targets, &map))?;
        if tick >= WARM_UP {
            seconds.push(elapsed.as_secs_f64());
            for event in pool.events() {
                match event.kind {
                    EventKind::Ended { cause: End::Hit { .. }, .. } => ends[0] += 1,
                    EventKind::Ended { cause: End::Wall { .. }, .. } => ends[1] += 1,
                    EventKind::Ended { .. } => ends[2] += 1,
                    _ => {}
                }
            }
        }
    }
    let line =
        Line::time(median(&mut seconds), "a 60 Hz frame", FRAME).note("worst_ms", 1e3 * seconds[TICKS - 1]);
    Ok(vec![
        line.note("hits", ends[0] / TICKS).note("walls", ends[1] / TICKS).note("expired", ends[2] / TICKS),
    ])
}

fn drift(target: &mut Target2) {
    let AnyShape2::Circle(circle) = &mut target.shape else { return };
    for (place, motion) in circle.center.iter_mut().zip(&mut target.motion) {
        if !(0.0..SIDE).contains(&(*place + *motion)) {
            *motion = -*motion;
        }
        *place += *motion;
    }
}

/// Holds what the last tick did with a shot to one sweep for each target and one ray.
fn check(
    shot: &Projectile<f32, 2>,
    pool: &Projectiles2,
    targets: &[Target2],
    map: &TileMap,
) -> Result<(), String> {
    let (start, end) = (shot.position(), shot.drawn_position(1.0));
    let stride = [0, 1].map(|i| end[i] - start[i]);
    let is_hit_by = |radius: f32, target: &Target2| {
        let ball = Circle::new([0, 1].map(|i| start[i] + target.motion[i]), radius);
        hit::sweep(&ball, stride, &target.shape, target.motion).is_some()
    };
    let length = libm::hypotf(stride[0], stride[1]);
    let meets_wall = |by: f32| map.cast_ray(start, stride, length + by).is_some();
    // A wall may hide what its ball touches, so only a hit by its centre is sure.
    let must_end =
        shot.ticks_left() == 1 || meets_wall(-0.01) || targets.iter().any(|target| is_hit_by(0.0, target));
    let may_end =
        must_end || meets_wall(0.01) || targets.iter().any(|target| is_hit_by(shot.radius() + 0.01, target));
    match pool.get(shot.number()) {
        None if may_end => Ok(()),
        Some(after) if !must_end && after.position() == end => Ok(()),
        after => Err(format!("{shot:?} became {after:?}")),
    }
}

#[derive(Clone, Copy)]
struct PlainBullet {
    position: [f32; 2],
    stride: [f32; 2],
    radius: f32,
    ticks_left: u32,
}

/// A ship, and the shots of one tick.
struct Turn {
    ship: Circle,
    shots: Vec<[[f32; 2]; 2]>,
}

/// About `count` bullets on one screen, swept against one ship, and against the loop that a shooter would have.
pub fn one_ship(count: usize) -> Outcome {
    const SCREEN: [[f32; 2]; 2] = [[0.0; 2], [1920.0, 1080.0]];
    const LIFETIME: u32 = 240;
    const RADIUS: f32 = 4.0;
    let mut pool = Projectiles2::new();
    let kind = pool.add_kind(ProjectileKind::new(Blow::new(1)).with_radius(RADIUS)?.with_lifetime(LIFETIME));
    pool.set_bounds(Some(SCREEN))?;
    let ours = Contender::new("tegotae", move |turn: &Turn, [left, hits]: &mut [usize; 2]| {
        for &[position, velocity] in &turn.shots {
            pool.fire(Shot::new(kind, 1, position).with_velocity(velocity)).expect("the shots are valid");
        }
        pool.tick(1, &[Target::new(0, 0, turn.ship)], Walls::NONE);
        *hits += pool.events().iter().filter(|event| matches!(event.kind, EventKind::Hit { .. })).count();
        *left = pool.len();
    });
    let mut bullets = Vec::new();
    let plain = Contender::new("a plain loop", move |turn: &Turn, [left, hits]: &mut [usize; 2]| {
        bullets.extend(turn.shots.iter().map(|&[position, velocity]| PlainBullet {
            position,
            stride: velocity.map(|speed| speed / 60.0),
            radius: RADIUS,
            ticks_left: LIFETIME,
        }));
        let mut index = 0;
        while let Some(bullet) = bullets.get_mut(index) {
            let ([dx, dy], reach) = (bullet.stride, bullet.radius + turn.ship.radius);
            let [x, y] = [0, 1].map(|i| turn.ship.center[i] - bullet.position[i]);
            let share = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            let (x, y) = (x - dx * share, y - dy * share);
            let is_hit = x * x + y * y < reach * reach;
            bullet.position = [bullet.position[0] + dx, bullet.position[1] + dy];
            bullet.ticks_left -= 1;
            let is_out = (0..2).any(|i| !(SCREEN[0][i]..=SCREEN[1][i]).contains(&bullet.position[i]));
            if is_hit || is_out || bullet.ticks_left == 0 {
                *hits += usize::from(is_hit);
                bullets.swap_remove(index);
            } else {
                index += 1;
            }
        }
        *left = bullets.len();
    });

    let mut rng = Rng::with_seed(1);
    let mut turn = Turn { ship: Circle::new([960.0, 900.0], 3.0), shots: Vec::new() };
    let advance = |turn: &mut Turn| {
        turn.shots.clear();
        turn.shots.resize_with(count / 186, || [SCREEN[1].map(|side| rng.f32() * side), velocity(&mut rng)]);
    };
    let mut in_flight = 0;
    // A stride is rounded in another way, so a shot may leave the screen a tick sooner, or just miss.
    let line = race(3000, &mut turn, advance, ours, vec![plain], |_, ours, theirs| {
        in_flight = ours[0];
        let is_alike = (0..2).all(|i| ours[i].abs_diff(theirs[i]) <= 3);
        if is_alike { Ok(()) } else { Err(format!("{ours:?} and {theirs:?} are in flight and have hit")) }
    })?;
    Ok(vec![line.note("bullets", in_flight)])
}
