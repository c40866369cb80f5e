//! A shooting range in 2D, for the tests that follow a few shots.

use tegotae::combat::Blow;
use tegotae::hit::Circle;
use tegotae::projectile::{
    End, Event, EventKind, ProjectileKind, ProjectileKindId, Projectiles2, Shot, Target, Target2, Walls,
};
use tegotae::tiles::{TileGrid, TileMap, View};

pub(crate) type Event2 = Event<f32, 2>;

pub(crate) fn bullet() -> ProjectileKind {
    ProjectileKind::new(Blow::new(1)).with_radius(1.0).unwrap().with_lifetime(10_000)
}

pub(crate) fn pool_of(kind: ProjectileKind) -> (Projectiles2, ProjectileKindId) {
    let mut pool = Projectiles2::new();
    let kind = pool.add_kind(kind);
    (pool, kind)
}

/// A pool with one shot of team 1, whose number is 0.
pub(crate) fn one_shot(kind: ProjectileKind, position: [f32; 2], velocity: [f32; 2]) -> Projectiles2 {
    let (mut pool, kind) = pool_of(kind);
    assert_eq!(pool.fire(Shot::new(kind, 1, position).with_velocity(velocity)), Ok(0));
    pool
}

/// One of team 0 and radius 4.
pub(crate) fn dummy(id: u64, center: [f32; 2]) -> Target2 {
    Target::new(id, 0, Circle::new(center, 4.0))
}

/// With tiles of 16 pixels, seen from the side.
pub(crate) fn map_of(rows: &[&str]) -> TileMap {
    TileMap::from_rows(TileGrid::new([16.0; 2], View::Side).unwrap(), rows).unwrap()
}

pub(crate) fn run(
    pool: &mut Projectiles2,
    ticks: u32,
    targets: &[Target2],
    walls: Walls<'_, 2>,
) -> Vec<Event2> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        pool.tick(1, targets, walls);
        events.extend_from_slice(pool.events());
    }
    events
}

pub(crate) fn word<const N: usize>(kind: EventKind<N>) -> String {
    match kind {
        EventKind::Hit { target, .. } => format!("hit {target}"),
        EventKind::Grazed { target, .. } => format!("grazed {target}"),
        EventKind::Bounced { .. } => "bounced".into(),
        EventKind::Blocked { .. } => "blocked".into(),
        EventKind::Ended { cause: End::Hit { .. }, .. } => "spent".into(),
        EventKind::Ended { cause: End::Wall { .. }, .. } => "wall".into(),
        EventKind::Ended { cause: End::Cancelled { by, .. }, .. } => format!("cancelled by {by}"),
        EventKind::Ended { cause, .. } => format!("{cause:?}").to_lowercase(),
        other => panic!("{other:?} is new"),
    }
}

pub(crate) fn words(events: &[Event2]) -> Vec<String> {
    events.iter().map(|event| word(event.kind)).collect()
}

#[track_caller]
pub(crate) fn assert_near(found: [f32; 2], wanted: [f32; 2], slack: f32) {
    assert!((0..2).all(|i| (found[i] - wanted[i]).abs() <= slack), "{found:?} is not {wanted:?}");
}
