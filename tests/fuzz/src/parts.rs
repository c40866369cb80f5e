//! The bytes of each part that is stored on its own, which is then played. The input is sections, and is tried as each
//! part, and as the packed state of a body.

use std::time::Duration;

use tegotae::body::{Body, Controls};
use tegotae::combat::{Attack, AttackId, Blow, Combat2, HurtboxId};
use tegotae::hit::{Circle, Pose, Sphere};
use tegotae::projectile::{ProjectileKind, ProjectileKindId, Projectiles3, Shot, Target, Walls};
use tegotae::tiles::{Body2, Controls2, Profile2, Tile, TileGrid, TileMap, View};
use tegotae::time::{Cap, Clocks, HitStop, Scope};
use tegotae::voxel::{Solid, Solids, Walker};

use crate::scene::floor;
use crate::snapshot::{content, sealed};

const TICK: Duration = Duration::from_millis(16);

fn set_up() -> Combat2 {
    let mut combat = Combat2::new();
    combat.add_hurtbox(Circle::new([0.0; 2], 1.0)).unwrap();
    let blow = Blow::new(1).with_hit_stop(4).with_stun(3).with_knock_back(1.0, 2.0).unwrap();
    combat
        .add_attack(Attack::new(Circle::new([1.0, 0.0], 1.0), blow).with_ticks(0, 9, 2).with_rehit(2))
        .unwrap();
    combat
}

fn play(combat: &mut Combat2) {
    combat.begin_tick();
    combat.resolve(|hit| Some(hit.blow));
}

fn pool() -> Projectiles3 {
    let (mut pool, plain) =
        (Projectiles3::new(), ProjectileKind::new(Blow::new(1)).with_pierce(3).with_rehit(9));
    let others =
        [plain.with_trail(3), plain.with_beam(9.0), plain.with_bounces(2, 0.5), plain.with_homing(90.0, 9.0)];
    others.into_iter().for_each(|kind| _ = pool.add_kind(kind.unwrap().with_cancel(1)));
    pool
}

fn fly(pool: &mut Projectiles3) {
    pool.tick(2, &[Target::new(1, 9, Sphere::new([0.0, 1.0, 0.0], 1.0))], Walls::blocks(&floor()));
}

fn jumper() -> Body {
    Body::new(Walker::default().with_jump(2).unwrap(), [0.5, 0.0, 0.5]).unwrap()
}

fn room(view: View) -> (TileMap, Body2) {
    let grid = TileGrid::new([16.0; 2], view).unwrap();
    let body = Body2::new(&Profile2::new(grid, [12.0; 2]).unwrap(), grid.feet_in([1, 1])).unwrap();
    (TileMap::from_rows(grid, &["....", "...#", "####"]).unwrap(), body)
}

fn ride(map: &mut TileMap, body: &mut Body2) {
    map.tick_platforms(TICK);
    map.carry(body);
    body.tick(map, Controls2::toward([1.0, 0.0]).with_jump(true), TICK);
}

fn as_tile_map_or_its_body(sections: &[u8], view: View) -> bool {
    let (mut map, mut body) = room(view);
    let before = map.to_bytes();
    let is_map = map.restore_bytes(&sealed(b"TEGOTILE", sections)).is_ok();
    assert!(is_map || map.to_bytes() == before);
    let is_body = Body2::from_bytes(map.grid(), &sealed(b"TEGOBODY", sections)).map(|it| body = it).is_ok();
    if is_map || is_body {
        (0..2).for_each(|_| ride(&mut map, &mut body));
        room(view).0.restore_bytes(&map.to_bytes()).unwrap();
        assert_eq!(Body2::from_bytes(map.grid(), &body.to_bytes()), Ok(body));
    }
    is_map || is_body
}

fn as_solids(sections: &[u8]) -> bool {
    let Ok(mut solids) = Solids::from_bytes(&sealed(b"TEGOSLDS", sections)) else { return false };
    let (world, mut body) = (floor(), jumper());
    _ = solids.add(Solid::new([2.0; 3], [3.0; 3]).unwrap());
    for _ in 0..2 {
        solids.carry(&world, &mut body);
        body.tick(&solids.among(&world), Controls::toward([1.0, 0.0, 0.0]), TICK);
        solids.tick(TICK);
    }
    assert!(Solids::from_bytes(&solids.to_bytes()).unwrap().iter().eq(solids.iter()));
    true
}

fn packed(body: &Body) -> Vec<u8> {
    let mut bytes = Vec::new();
    body.write_state(&mut bytes);
    bytes
}

fn as_packed_state(bytes: &[u8]) -> bool {
    let (mut body, mut twin) = (jumper(), jumper());
    if body.read_state(bytes).is_err() {
        assert_eq!(body, twin);
        return false;
    }
    assert_eq!(twin.read_state(&packed(&body)), Ok(&[][..]));
    for body in [&mut body, &mut twin] {
        body.tick(&floor(), Controls::toward([1.0, 0.0, 0.5]).with_jump(true), TICK);
    }
    assert_eq!(packed(&twin), packed(&body));
    twin.read_state(&packed(&body)).unwrap();
    true
}

pub(crate) fn run(sections: &[u8]) -> bool {
    let mut combat = set_up();
    let is_combat = combat.restore_bytes(&sealed(b"TEGOCMBT", sections)).is_ok();
    if is_combat {
        set_up().restore_bytes(&combat.to_bytes()).unwrap();
        (0..3).for_each(|_| play(&mut combat));
    } else {
        assert_eq!(combat.hash(), set_up().hash());
    }
    let clocks = Clocks::from_bytes(&sealed(b"TEGOCLKS", sections)).map(|mut clocks| {
        let actor = clocks.add(1);
        clocks.start(Scope::actor(actor), HitStop::new(2));
        (0..3).for_each(|_| clocks.advance());
        Clocks::from_bytes(&clocks.to_bytes()).unwrap();
    });
    let body = Body::from_bytes(&sealed(b"TEGOBODY", sections)).map(|mut body| {
        assert_eq!(Body::from_bytes(&body.to_bytes()).as_ref(), Ok(&body));
        body.tick(&floor(), Controls::toward([1.0, 0.0, 0.5]).with_jump(true), TICK);
    });
    let mut shots = pool();
    let is_pool = shots.restore_bytes(&sealed(b"TEGOSHOT", sections)).is_ok();
    if is_pool {
        fly(&mut shots);
        pool().restore_bytes(&shots.to_bytes()).unwrap();
    } else {
        assert_eq!(shots.hash(), pool().hash());
    }
    let [side, top] = [View::Side, View::Top].map(|view| as_tile_map_or_its_body(sections, view));
    let (is_solids, is_state) = (as_solids(sections), as_packed_state(sections));
    [is_pool, is_combat, clocks.is_ok(), body.is_ok(), side, top, is_solids, is_state].contains(&true)
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let mut combat = set_up();
    let spawn = |team| combat.spawn(HurtboxId::from_index(0), team, 9, Pose::at([team.into(), 0.0])).unwrap();
    let [hero, foe, gone] = [0, 1, 2].map(spawn);
    combat.set_cap(Some(Cap::new(9, 2)));
    combat.despawn(gone);
    combat.attack(hero, AttackId::from_index(0)).unwrap();
    (0..2).for_each(|_| play(&mut combat));
    combat.strike(Some(foe), hero, Blow::new(1), [1.0, 0.0], 0).unwrap();
    combat.start_stop(None, Scope::WORLD.except(foe), HitStop::freeze(2));

    let mut body = jumper();
    body.tick(&floor(), Controls::toward([1.0, 0.0, 0.0]).with_jump(true), TICK);

    let mut shots = pool();
    for nth in 0..8 {
        let shot = Shot::new(ProjectileKindId::from_index(nth % 4), 0, [0.0, 1.0, 0.0]).with_tag(nth as u64);
        shots.fire(shot.with_velocity([9.0, -6.0 * nth as f64, 0.0])).unwrap();
    }
    shots.set_bounds(Some([[-9.0; 3], [9.0; 3]])).unwrap();
    fly(&mut shots);
    shots.remove(2);

    let mut solids = Solids::new();
    let slab = Solid::new([0.0, -0.5, 0.0], [2.0, 0.0, 2.0]).unwrap();
    let [lift, gone, belt] = [slab.with_one_way(true), slab, slab].map(|solid| solids.add(solid).unwrap());
    solids.get_mut(lift).unwrap().move_to([0.0, 3.0, 0.0], 4.0).unwrap();
    solids.get_mut(belt).unwrap().set_velocity([2.0, 0.0, 1.0]).unwrap();
    solids.remove(gone);
    solids.tick(TICK);

    let mut files = vec![
        combat.to_bytes(),
        combat.clocks().to_bytes(),
        body.to_bytes(),
        shots.to_bytes(),
        solids.to_bytes(),
    ];
    for (view, tile) in [(View::Side, Tile::slope(0.0, 0.5)), (View::Top, Tile::SOLID)] {
        let (mut map, mut body) = room(view);
        map.set([2, 1], tile).unwrap();
        map.set([1, 1], Tile::WATER).unwrap();
        let platform = map.add_platform([0.0, 20.0], [8.0; 2]).unwrap();
        map.move_platform_to(platform, [40.0, 9.0], 200.0).unwrap();
        ride(&mut map, &mut body);
        files.extend([map.to_bytes(), body.to_bytes()]);
    }
    files.iter().map(|file| content(file).to_vec()).chain([packed(&body)]).collect()
}
