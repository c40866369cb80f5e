//! The bytes of a `Combat`, a `Clocks`, a `Body` and a pool of projectiles, which are then played. The input is
//! sections, and is tried as each of them.

use std::time::Duration;

use tegotae::body::{Body, Controls};
use tegotae::combat::{Attack, AttackId, Blow, Combat2, HurtboxId};
use tegotae::hit::{Circle, Pose, Sphere};
use tegotae::projectile::{ProjectileKind, ProjectileKindId, Projectiles3, Shot, Target, Walls};
use tegotae::time::{Cap, Clocks, HitStop, Scope};
use tegotae::voxel::Walker;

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
    }
    is_pool || is_combat || clocks.is_ok() || body.is_ok()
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

    let mut body = Body::new(Walker::default().with_jump(2).unwrap(), [0.5, 0.0, 0.5]).unwrap();
    body.tick(&floor(), Controls::toward([1.0, 0.0, 0.0]).with_jump(true), TICK);

    let mut shots = pool();
    for nth in 0..8 {
        let shot = Shot::new(ProjectileKindId::from_index(nth % 4), 0, [0.0, 1.0, 0.0]).with_tag(nth as u64);
        shots.fire(shot.with_velocity([9.0, -6.0 * nth as f64, 0.0])).unwrap();
    }
    shots.set_bounds(Some([[-9.0; 3], [9.0; 3]])).unwrap();
    fly(&mut shots);
    shots.remove(2);
    [combat.to_bytes(), combat.clocks().to_bytes(), body.to_bytes(), shots.to_bytes()]
        .map(|file| content(&file).to_vec())
        .into()
}
