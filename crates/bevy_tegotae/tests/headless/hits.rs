use bevy::ecs::entity_disabling::Disabled;

use super::*;

fn hits(app: &mut App) -> Vec<Hit> {
    run(app, 1, ms(10));
    messages(app)
}

fn hits_at(app: &mut App, entity: Entity, transform: Transform) -> Vec<Hit> {
    *get(app, entity) = transform;
    hits(app)
}

fn ball(radius: f32) -> Hurtbox {
    Hurtbox::new(Sphere::new(radius))
}

fn shot() -> Hitbox {
    Hitbox::new(Sphere::new(0.5))
}

#[test]
fn a_fast_shot_hits_thin_walls_in_the_order_that_it_meets_them() {
    let shapes: [(HitShape, HitShape); 2] = [
        (Circle::new(0.5).into(), Rectangle::new(0.02, 9.0).into()),
        (Sphere::new(0.5).into(), Cuboid::new(0.02, 9.0, 9.0).into()),
    ];
    for (round, wall) in shapes {
        let mut app = app();
        let [far, near] = [70.51, 20.51].map(|x| spawn(&mut app, (Hurtbox::new(wall.clone()), at(x, 0.0))));
        let shot = spawn(&mut app, Hitbox::new(round));
        assert_eq!(hits(&mut app), []);
        let hits = hits_at(&mut app, shot, at(100.0, 0.0));
        assert_eq!(hits.iter().map(|hit| hit.victim).collect::<Vec<_>>(), [near, far]);
        assert!((hits[0].fraction - 0.2).abs() < 1e-5);
        assert!(hits[0].point.abs_diff_eq(Vec3::X * 20.5, 1e-4));
        assert_eq!(hits[0].normal, Vec3::NEG_X);
    }
}

#[test]
fn a_contact_hits_once_however_many_hurtboxes_the_victim_has() {
    let mut app = app();
    let victim =
        spawn(&mut app, (at(0.0, 0.0), children![(ball(1.0), at(0.0, 0.0)), (ball(1.0), at(1.0, 0.0))]));
    let shot = spawn(&mut app, shot());
    assert_eq!(hits(&mut app).iter().map(|hit| hit.victim).collect::<Vec<_>>(), [victim]);
    let counts = [0.0, 2.0, 9.0, 9.0, -9.0, 1.0].map(|x| hits_at(&mut app, shot, at(x, 0.0)).len());
    assert_eq!(counts, [0, 0, 0, 0, 1, 1]);
    get::<Hitbox>(&mut app, shot).set_active(false);
    assert_eq!(hits(&mut app), []);
    get::<Hitbox>(&mut app, shot).set_active(true);
    assert_eq!(hits(&mut app).len(), 1);
}

#[test]
fn a_blade_on_a_turning_arm_hits_along_its_arc_and_not_its_chord() {
    let mut app = app();
    let turned = |degrees: f32| Transform::from_rotation(Quat::from_rotation_z(degrees.to_radians()));
    let arm =
        spawn(&mut app, (turned(-80.0), children![(Hitbox::new(Capsule2d::new(0.05, 1.0)), at(0.0, 3.0))]));
    let [on_arc, _on_chord] =
        [3.0, 0.52].map(|y| spawn(&mut app, (Hurtbox::new(Circle::new(0.05)), at(0.0, y))));
    assert_eq!(hits(&mut app), []);
    let hits = hits_at(&mut app, arm, turned(80.0));
    assert_eq!(hits.iter().map(|hit| (hit.attacker, hit.victim)).collect::<Vec<_>>(), [(arm, on_arc)]);
    assert!((hits[0].fraction - 0.488).abs() < 0.005);
}

/// A blade of no width along Y, from its entity's origin.
fn thin_blade(is_flat: bool) -> (HitShape, Transform) {
    (if is_flat { Capsule2d::new(0.0, 10.0).into() } else { Capsule3d::new(0.0, 10.0).into() }, at(0.0, 5.0))
}

fn speck(is_flat: bool) -> HitShape {
    if is_flat { Circle::new(0.002).into() } else { Sphere::new(0.002).into() }
}

#[test]
fn a_thin_blade_misses_no_speck_on_its_arc_about_any_axis() {
    let tilted = Vec3::new(3.0, 0.0, -4.0) / 5.0;
    for (is_flat, axis) in [(true, Vec3::Z), (true, Vec3::NEG_Z), (false, Vec3::X), (false, tilted)] {
        // The turn is the wrist's alone or shared with the arm, and it is the blade or the specks that deal hits.
        for (share_of_arm, blade_hits) in [(0.0, true), (0.3, true), (0.0, false)] {
            let mut app = app();
            let turned = |degrees: f32| Quat::from_axis_angle(axis, degrees.to_radians());
            let (shape, offset) = thin_blade(is_flat);
            let add = |app: &mut App, shape: HitShape, hits: bool, place: Transform| {
                if hits {
                    spawn(app, (Hitbox::new(shape), place))
                } else {
                    spawn(app, (Hurtbox::new(shape), place))
                }
            };
            let blade = add(&mut app, shape, blade_hits, offset);
            let wrist = app.world_mut().spawn(Transform::IDENTITY).add_child(blade).id();
            let arm = app.world_mut().spawn(at(7.0, 0.0)).add_child(wrist).id();
            let run = Vec3::Y * 2.0;
            let shares = Vec::from_iter((1..40).map(|nth| nth as f32 / 40.3));
            let place = |share: f32| {
                Vec3::X * 7.0 + run * share + turned(150.0 * share) * Vec3::Y * (1.0 + 8.0 * share)
            };
            for &share in &shares {
                add(&mut app, speck(is_flat), !blade_hits, Transform::from_translation(place(share)));
            }
            assert_eq!(hits(&mut app), []);

            get::<Transform>(&mut app, wrist).rotation = turned(150.0 * (1.0 - share_of_arm));
            let hits = hits_at(&mut app, arm, at(7.0, run.y).with_rotation(turned(150.0 * share_of_arm)));
            assert_eq!(hits.len(), shares.len(), "about {axis}");
            for (hit, &share) in hits.iter().zip(&shares) {
                assert!(
                    (hit.fraction - share).abs() < 2e-3 && hit.point.distance(place(share)) < 0.01,
                    "{hit:?}"
                );
                let forward = axis.cross(turned(150.0 * share) * Vec3::Y);
                assert!(hit.normal.dot(if blade_hits { -forward } else { forward }) > 0.9, "{hit:?}");
            }
        }
    }
}

#[test]
fn a_blade_hits_a_speck_on_a_wheel_that_turns_toward_it() {
    let mut app = app();
    let turned = |degrees: f32| Transform::from_rotation(Quat::from_rotation_z(degrees.to_radians()));
    let (shape, offset) = thin_blade(true);
    let arm = spawn(&mut app, (turned(-60.0), children![(Hitbox::new(shape), offset)]));
    let wheel = spawn(&mut app, (turned(31.0), children![(Hurtbox::new(speck(true)), at(0.0, 9.0))]));
    assert_eq!(hits(&mut app), []);
    *get(&mut app, wheel) = turned(-31.0);
    let hits = hits_at(&mut app, arm, turned(60.0));
    assert!(matches!(hits[..], [hit] if hit.point.distance(Vec3::Y * 9.0) < 0.01), "{hits:?}");
}

#[test]
fn every_shape_is_mirrored_scaled_and_turned_with_its_parent() {
    // Each reaches 1 along its Y, and less than 0.6 along its X.
    let corners = [Vec2::new(-0.1, 0.0), Vec2::new(0.1, 0.0), Vec2::Y];
    let shapes: [(HitShape, bool); 7] = [
        (Rectangle::new(0.2, 2.0).into(), true),
        (Capsule2d::new(0.1, 1.8).into(), true),
        (CircularSector::from_degrees(1.0, 60.0).into(), true),
        (Triangle2d::new(corners[0], corners[1], corners[2]).into(), true),
        (ConvexPolygon::new(corners).unwrap().into(), true),
        (Cuboid::new(0.2, 2.0, 0.2).into(), false),
        (Capsule3d::new(0.1, 1.8).into(), false),
    ];
    for (shape, flat) in shapes {
        let mut app = app();
        let forward = at(2.0, 0.0).with_rotation(Quat::from_rotation_z(-std::f32::consts::FRAC_PI_2));
        let hero = spawn(&mut app, (at(0.0, 0.0), children![(Hitbox::new(shape.clone()), forward)]));
        let dot = if flat { Hurtbox::new(Circle::new(0.01)) } else { ball(0.01) };
        let [inside, ..] = [at(-5.9, 0.0), at(-6.1, 0.0), at(-4.0, 1.5), at(0.0, 0.0)]
            .map(|place| spawn(&mut app, (dot.clone(), place)));
        assert_eq!(hits(&mut app), []);
        let hits = hits_at(&mut app, hero, Transform::from_scale(Vec3::new(-2.0, 2.0, 2.0)));
        assert_eq!(hits.iter().map(|hit| hit.victim).collect::<Vec<_>>(), [inside], "{shape:?}");
    }
}

#[test]
fn no_one_hits_itself_its_owner_another_layer_or_another_dimension() {
    let mut app = app();
    let level = spawn(&mut app, at(0.0, 0.0));
    let hero = spawn(&mut app, (HitRoot, ChildOf(level), children![shot().with_mask(1), ball(1.0)]));
    let goblin = spawn(&mut app, (HitRoot, ChildOf(level), ball(1.0)));
    spawn(&mut app, shot().with_mask(1).with_owner(hero));
    spawn(&mut app, ball(1.0).with_layers(2));
    spawn(&mut app, Hurtbox::new(Circle::new(1.0)));
    let hits = hits(&mut app);
    assert_eq!(hits.iter().map(|hit| (hit.attacker, hit.victim)).collect::<Vec<_>>(), [(hero, goblin); 2]);
    assert!(hits[0].hitbox.index_u32() < hits[1].hitbox.index_u32());
}

#[test]
fn what_teleports_or_comes_out_of_a_pool_skips_the_way() {
    let mut app = app();
    spawn(&mut app, ball(1.0));
    let shot = spawn(&mut app, (shot(), at(-9.0, 0.0)));
    hits(&mut app);
    app.world_mut().entity_mut(shot).insert(Teleported);
    assert_eq!(hits_at(&mut app, shot, at(9.0, 0.0)), []);
    app.world_mut().entity_mut(shot).insert(Disabled);
    hits(&mut app);
    app.world_mut().entity_mut(shot).remove::<Disabled>();
    assert_eq!(hits_at(&mut app, shot, at(-9.0, 0.0)), []);
    assert_eq!(hits_at(&mut app, shot, at(9.0, 0.0)).len(), 1);
}

#[test]
fn an_observer_may_despawn_the_victim_of_later_hits() {
    let mut app = app();
    let victim = app.world_mut().spawn(ball(1.0)).id();
    app.world_mut().entity_mut(victim).observe(|hit: On<Hit>, mut commands: Commands| {
        commands.entity(hit.victim).hit_stop(HitStop::new(ms(50))).despawn();
    });
    spawn(&mut app, (at(0.0, 0.0), children![shot(), shot()]));
    assert_eq!(hits(&mut app).len(), 2);
    assert!(app.world().get_entity(victim).is_err());
    let next = spawn(&mut app, ball(1.0));
    assert_eq!(hits(&mut app).len(), 2);
    app.world_mut().entity_mut(next).remove::<Hurtbox>();
    spawn(&mut app, shot());
    assert_eq!(hits(&mut app), []);
}

#[test]
fn bad_boxes_hit_nothing_and_cost_others_nothing() {
    let mut app = app();
    spawn(&mut app, ball(1.0));
    for radius in [f32::NAN, f32::INFINITY, -1.0] {
        spawn(&mut app, Hitbox::new(Sphere::new(radius)));
    }
    let lost = spawn(&mut app, (Hitbox::new(Cuboid::default()), at(9.0, 0.0)));
    let good = spawn(&mut app, shot());
    assert_eq!(hits(&mut app).iter().map(|hit| hit.hitbox).collect::<Vec<_>>(), [good]);
    for bad in [at(f32::NAN, 0.0), Transform::from_rotation(Quat::NAN), Transform::from_scale(Vec3::INFINITY)]
    {
        assert_eq!(hits_at(&mut app, lost, bad), []);
    }
    assert_eq!(hits_at(&mut app, lost, at(0.0, 0.0)).len(), 1);
}

#[test]
fn a_shot_fired_in_a_fixed_step_is_swept_from_its_muzzle() {
    let mut app = app();
    spawn(&mut app, (ball(1.0), at(3.0, 0.0)));
    app.add_systems(FixedUpdate, |mut commands: Commands, mut shots: Query<&mut Transform, With<Hitbox>>| {
        match shots.single_mut() {
            Ok(mut shot) => shot.translation.x += 10.0,
            Err(_) => _ = commands.spawn(shot()),
        }
    });
    run(&mut app, 1, ms(60));
    assert_eq!(messages::<Hit>(&mut app).len(), 1);
}
