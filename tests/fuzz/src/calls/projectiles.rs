//! A pool in 2D: an error changes nothing, no event has a NaN, and its bytes play on as it does.

use tegotae::combat::Blow;
use tegotae::hit::{Filter, HitSet2};
use tegotae::projectile::{Change, DrawList, ProjectileKind, Projectiles2, Shot, Target, Volley, Walls};
use tegotae::tiles::{TileGrid, TileMap, View};

use super::Draw;

fn kind(draw: &mut Draw) -> ProjectileKind {
    let mut kind = ProjectileKind::new(Blow::new(1)).with_pierce(draw.u32()).with_cancel(draw.byte() % 3);
    for _ in 0..3 {
        let changed = match draw.byte() % 10 {
            0 => kind.with_radius(draw.f32()),
            1 => kind.with_gravity(draw.f64() * 100.0),
            2 => kind.with_drag(draw.f64()),
            3 => kind.with_acceleration(draw.f64(), draw.f64()),
            4 => kind.with_turn(draw.f64() * 100.0),
            5 => kind.with_homing(draw.f64() * 100.0, draw.f64()),
            6 => kind.with_bounces(draw.u32(), draw.f64() / 6.0),
            7 => kind.with_trail(draw.u32()),
            8 => kind.with_beam(draw.f64()),
            _ => Ok(kind.with_rehit(draw.u32()).with_lifetime(draw.u32())),
        };
        kind = changed.unwrap_or(kind);
    }
    kind
}

pub(super) fn run(draw: &mut Draw) {
    let grid = TileGrid::new([1.0, 2.0], draw.pick(&[View::Side, View::Top])).unwrap();
    let map = TileMap::from_rows(grid, &["..#...", "......", "#...##"]).unwrap();
    let mut set = HitSet2::new();
    (0..3).for_each(|_| _ = set.insert(draw.shape2(), Filter::ALL));
    let mut pool = Projectiles2::new();
    let kinds = [(); 3].map(|()| pool.add_kind(kind(draw)));
    let (mut twin, mut drawn) = (pool.clone(), DrawList::new());
    while let Some(call) = draw.call(10) {
        let before = pool.hash();
        let shot = Shot::new(draw.pick(&kinds), draw.byte() % 3, draw.point());
        let shot = shot.with_velocity(draw.point().map(|part| part * 30.0));
        let mut done = Ok(());
        match call {
            0 => done = pool.fire(shot.with_radius(draw.f32()).with_target(draw.u32().into())).map(drop),
            1 => done = pool.fire(shot.aimed_at(draw.point(), draw.point(), draw.f32())).map(drop),
            2 => {
                let volley = Volley::fan(draw.u32() % 20, draw.f32() * 60.0).with_rows(2, draw.f32());
                done = pool.fire_volley(shot, volley).map(drop);
            }
            3 => {
                let change = Change::new().with_kind(draw.pick(&kinds));
                let change = if draw.bool() { change.with_position(draw.point()) } else { change };
                done = pool.change_all(|_| draw.bool().then(|| change.with_ticks_left(draw.u32()))).map(drop);
            }
            4 => done = pool.clear(&draw.shape2(), draw.point(), None).map(drop),
            5 => done = pool.set_bounds(Some([draw.point(), draw.point()])),
            _ => {
                let target =
                    |id| Target::new(id, 0, draw.shape2()).with_motion(draw.point()).with_graze(draw.f32());
                let (targets, ticks) = ([0, 1].map(target), draw.u32() % 3);
                let walls = draw.pick(&[Walls::NONE, Walls::tiles(&map), Walls::shapes(&set, !0)]);
                twin.restore_bytes(&pool.to_bytes()).unwrap();
                [&mut pool, &mut twin].into_iter().for_each(|pool| pool.tick(ticks, &targets, walls));
                // A NaN is equal to nothing.
                assert_eq!((twin.events(), twin.hash()), (pool.events(), pool.hash()));
                pool.draw(draw.f32(), draw.point(), &mut drawn);
            }
        }
        assert!(done.is_ok() || pool.hash() == before, "{done:?}");
    }
}
