//! A pool beside a `Combat`.

use tegotae::combat::{self, Blow, Cause, Combat2};
use tegotae::hit::{Circle, Pose};
use tegotae::projectile::{ProjectileKind, Projectiles2, Shot, Walls};
use tegotae::time::{ActorId, HitStop, Scale, Scope};

use crate::range::{pool_of, words};

/// A shooter of team 0 far to the left, and a foe of radius 4 at the origin.
fn duel() -> (Combat2, [ActorId; 2]) {
    let mut combat = Combat2::new();
    let body = combat.add_hurtbox(Circle::new([0.0; 2], 4.0)).unwrap();
    combat.set_graze(body, 10.0).unwrap();
    let actors =
        [(0, -500.0), (1, 0.0)].map(|(team, x)| combat.spawn(body, team, 100, Pose::at([x, 0.0])).unwrap());
    (combat, actors)
}

fn tick(combat: &mut Combat2, pool: &mut Projectiles2) {
    combat.begin_tick();
    pool.tick_in(combat, Walls::NONE);
    combat.resolve(|hit| Some(hit.blow));
}

#[test]
fn a_hit_deals_its_blow_and_its_stop_holds_the_other_shots() {
    let (mut combat, [hero, foe]) = duel();
    let blow = Blow::new(7).with_world_stop(HitStop::freeze(5)).with_knock_back(9.0, 0.0).unwrap();
    let (mut pool, kind) = pool_of(ProjectileKind::new(blow));
    let shot = |y| Shot::new(kind, 0, [-10.0, y]).with_velocity([600.0, 0.0]).with_owner(hero);
    let [hitting, grazing] = [0.0, 9.0].map(|y| pool.fire(shot(y)).unwrap());
    tick(&mut combat, &mut pool);
    let id = foe.to_bits();
    assert_eq!(words(pool.events()), [format!("hit {id}"), "spent".into(), format!("grazed {id}")]);
    assert!(matches!(combat.events()[0].kind, combat::EventKind::Hit { attacker, cause, damage: 7, .. }
        if attacker == Some(hero) && cause == Cause::Projectile(hitting)));

    let held = pool.get(grazing);
    (0..5).for_each(|_| tick(&mut combat, &mut pool));
    assert_eq!(pool.get(grazing), held);
    tick(&mut combat, &mut pool);
    assert_ne!(pool.get(grazing), held);
    assert!(matches!(combat.events()[0].kind, combat::EventKind::KnockedBack { velocity: [9.0, 0.0], .. }));
}

#[test]
fn a_stream_of_shots_lands_as_often_in_haste_as_at_the_usual_speed() {
    let damage = |speed: u32| {
        let (mut combat, [_, foe]) = duel();
        let (mut pool, kind) = pool_of(ProjectileKind::new(Blow::new(1).with_invulnerable(5)));
        combat.start_stop(None, Scope::WORLD, HitStop::new(999).with_scale(Scale::new(speed, 1).unwrap()));
        tick(&mut combat, &mut pool);
        for nth in 1..=40 {
            pool.fire(Shot::new(kind, 0, [10.0 - 20.0 * nth as f32, 0.0]).with_velocity([1200.0, 0.0]))
                .unwrap();
        }
        (0..48 / speed).for_each(|_| tick(&mut combat, &mut pool));
        100 - combat.fighter(foe).unwrap().health()
    };
    assert!((5..10).contains(&damage(1)));
    assert_eq!([2, 4, 16].map(damage), [damage(1); 3]);
}
