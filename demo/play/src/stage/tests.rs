use std::collections::BTreeMap;

use macroquad::math::{DVec3, Quat, Vec2, Vec3, vec2};
use tegotae::hit::{self, Sphere};
use tegotae::voxel::{Block, World, cast_ray};
use tegotae_arena::{Command, Fight, Input, Options, Scene, builtin_arena};

use super::puppet::Cue;
use super::swing::Style;
use super::{Stage, View};
use crate::frame::{Frame, Mesh, Vertex};

const SIZE: Vec2 = vec2(640.0, 360.0);

fn game() -> (Fight, Stage) {
    let ((world, colors), scene) = (builtin_arena(), Scene::game());
    let fight = Fight::with_scene(&scene, world, scene.options()).unwrap();
    let stage = Stage::new(&fight, &colors);
    (fight, stage)
}

fn play(fight: &mut Fight, stage: &mut Stage, ticks: u32) {
    for _ in 0..ticks {
        fight.tick().unwrap();
        stage.notice(fight);
    }
}

/// Plays on to the second tick of a stop in which someone reels from a blow.
fn play_to_a_blow(fight: &mut Fight, stage: &mut Stage) {
    for _ in 0..2000 {
        play(fight, stage, 1);
        let sim = fight.simulation();
        let mut reels = sim.actors().filter_map(|(id, _)| sim.combat().fighter(id)?.reel());
        if reels.any(|reel| reel.is_victim && reel.elapsed == 2 && reel.length > 4) {
            return;
        }
    }
    panic!("no blow landed");
}

/// All that moves in a frame.
fn drawing(frame: &Frame) -> (Vec3, Vec<Vertex>, usize) {
    let meshes = [&frame.hidden, &frame.solid, &frame.clear, &frame.marks];
    (
        frame.lens.eye,
        meshes.iter().flat_map(|mesh| mesh.vertices.clone()).collect(),
        frame.canvas.patches.len(),
    )
}

#[test]
fn the_hero_is_in_the_picture_and_terrain_does_not_hide_it_for_long() {
    let (mut fight, mut stage) = game();
    let (mut hidden_for, mut peeped) = (0, 0);
    for step in 0..4500 {
        // It goes on past the first minute only until the bot has taken the hero behind something.
        if step >= 900 && peeped > 0 {
            break;
        }
        play(&mut fight, &mut stage, 4);
        stage.view = View { turn: step as f32 * 1.5, zoom: [1.0, 0.5, 2.0][step / 100 % 3] };
        let frame = stage.frame(&fight, 1.0, 4.0 / 60.0, SIZE);
        let [x, y, z] = fight.simulation().actor(fight.hero()).unwrap().body().feet();
        for height in [0.0, 1.8] {
            let at = frame.lens.project(frame.place([x, y + height, z])).unwrap();
            assert!(at.cmpgt(Vec2::ZERO).all() && at.cmplt(SIZE).all(), "at {at} in step {step}");
        }
        let (head, eye) = (frame.place([x, y + 1.53, z]), frame.lens.eye);
        let way = (eye - head).as_dvec3();
        let wall = cast_ray(fight.simulation().world(), [x, y + 1.53, z], way.into(), way.length());
        let wall = wall.map(|hit| head + way.normalize().as_vec3() * hit.distance as f32);
        hidden_for =
            if wall.is_some_and(|wall| !frame.peephole.cuts(eye, wall)) { hidden_for + 1 } else { 0 };
        assert!(hidden_for < 4, "hidden in step {step}");
        peeped += u32::from(frame.peephole.radius > 0.0);
    }
    assert!((1..450).contains(&peeped), "the peephole was open in {peeped} frames");
}

#[test]
fn a_stopped_actor_is_drawn_with_no_jumps_at_144_frames_a_second() {
    let (mut fight, mut stage) = game();
    let (mut last, mut stopped_frames) = (BTreeMap::new(), 0);
    for frame in 1..144 * 30_u32 {
        let due = u64::from(frame * 60 / 144) + 1 - fight.simulation().ticks();
        play(&mut fight, &mut stage, due as u32);
        let between = (frame * 60 % 144) as f32 / 144.0;
        for (&id, puppet) in &stage.cast.puppets {
            let (feet, cue) = (puppet.pose.at(between).feet, Cue::of(&fight, id).unwrap());
            let is_stopped = cue.pace.scale().to_f32() <= 0.05;
            if let Some((before, was_stopped)) = last.insert(id, (feet, is_stopped)) {
                // A body at 20 blocks a second goes 0.14 in a frame, and a step up is half a block in a tick.
                let most = if is_stopped && was_stopped { 0.05 } else { 0.5 };
                assert!(feet.distance(before) < most, "by {} in frame {frame}", feet.distance(before));
                assert!(feet.distance(cue.feet(between)) < 0.7, "it has left its body in frame {frame}");
                stopped_frames += u32::from(is_stopped);
            }
        }
    }
    assert!(stopped_frames > 500);
}

#[test]
fn a_paused_frame_stands_still_and_earlier_frames_leave_no_mark() {
    let [(mut fight, mut stage), (mut twin, mut unwatched)] = [game(), game()];
    play_to_a_blow(&mut twin, &mut unwatched);
    while fight.simulation().ticks() < twin.simulation().ticks() {
        play(&mut fight, &mut stage, 1);
        stage.frame(&fight, 0.3, 0.01, SIZE);
    }
    let once = drawing(&unwatched.frame(&twin, 0.6, 0.0, SIZE));
    for seconds in [0.007, 0.1, 0.0] {
        assert!(drawing(&stage.frame(&fight, 0.6, seconds, SIZE)) == once);
    }
}

#[test]
fn nothing_of_the_future_is_left_after_a_rewind() {
    let (mut fight, mut stage) = game();
    play(&mut fight, &mut stage, 20);
    let earlier = fight.snapshot();
    play_to_a_blow(&mut fight, &mut stage);
    stage.frame(&fight, 1.0, 0.01, SIZE);
    fight.restore(&earlier).unwrap();
    stage.notice_restore(&fight);
    let fresh = Stage::new(&fight, &builtin_arena().1).frame(&fight, 1.0, 0.01, SIZE);
    assert!(drawing(&stage.frame(&fight, 1.0, 0.01, SIZE)) == drawing(&fresh));
}

#[test]
fn shake_moves_the_figure_but_no_hurtbox_with_or_without_hit_stop() {
    let shaken = |size, hit_stop| {
        let (mut fight, mut stage) = game();
        play_to_a_blow(&mut fight, &mut stage);
        let feel = fight.feel().with_shake(size).with_hit_stop(hit_stop);
        fight.tick_with(Input::default().with_command(Command::Tune(feel))).unwrap();
        stage.notice(&fight);
        let (combat, actors) = (fight.simulation().combat(), fight.simulation().actors());
        let hurtboxes: Vec<_> = actors.map(|(id, _)| combat.hurtbox(id).unwrap().pose).collect();
        (hurtboxes, stage.frame(&fight, 0.2, 0.0, SIZE).solid.vertices)
    };
    let (still, shaking, off) = (shaken(0.0, true), shaken(0.5, true), shaken(0.5, false));
    assert!(still.0 == shaking.0 && still.1 != shaking.1);
    assert!(off.1 != shaken(0.0, false).1);
}

#[test]
fn a_blade_lies_in_its_hitbox_while_that_is_out() {
    let (mut fight, mut stage) = game();
    let mut styles = Vec::new();
    for _ in 0..3000 {
        play(&mut fight, &mut stage, 1);
        let sim = fight.simulation();
        for (&id, puppet) in &stage.cast.puppets {
            let (Some(hitbox), Some((swing, age))) = (sim.combat().hitbox(id), puppet.swing) else {
                continue;
            };
            // The pose at the very tick of the hitbox, which lies between two drawn ones.
            let grip = swing.grip(puppet.pose.to.grip, age as f32);
            let actor = sim.actor(id).unwrap();
            let tip = Vec3::Y * grip.height + grip.turn() * Vec3::NEG_Z * grip.reach * 0.9;
            let feet = DVec3::from(actor.body().feet()) - DVec3::from(sim.origin().map(f64::from));
            let tip = feet.as_vec3() + Quat::from_rotation_y(actor.facing().to_radians()) * tip;
            assert!(hit::overlaps(&hitbox, &Sphere::new(tip.into(), 0.01)), "{swing:?} at {age}");
            styles.push(swing.style);
        }
    }
    assert!([Style::Sweep, Style::Thrust, Style::Slam].iter().all(|style| styles.contains(style)));
}

#[test]
fn a_crowd_thirty_million_blocks_out_is_drawn_near_the_origin_and_within_a_budget() {
    let (mut world, far) = (World::new(), 30_000_000 - 100);
    world.fill([far - 30, 0, -far - 30], [far + 30, 0, -far + 30], Block::SOLID).unwrap();
    let mut fight = Fight::new(world, Options { seed: 1, actors: 2000, bullets: 3000 }).unwrap();
    let mut stage = Stage::new(&fight, &[]);
    play(&mut fight, &mut stage, 5);
    let frame = stage.frame(&fight, 1.0, 0.0, SIZE);
    let vertices = drawing(&frame).1;
    assert!((20_000..300_000).contains(&vertices.len()), "{} vertices", vertices.len());
    assert!(vertices.iter().all(|vertex| vertex.position.length() < 120.0));
}

#[test]
fn a_solid_is_drawn_where_it_is_between_two_ticks() {
    let text = "tegotae_scene = 1 \n hero = { walker = 'a', at = [-9.5, 0, 0.5] } \n walkers.a.health = 1
                solids = [{ from = [-13, 0, 2], to = [-11, 1, 4], waypoints = [[0, 9, 0]], speed = 6 }]";
    let (world, colors) = builtin_arena();
    let scene = Scene::from_bytes("a", text.as_bytes()).unwrap();
    let mut fight = Fight::with_scene(&scene, world, scene.options()).unwrap();
    let mut stage = Stage::new(&fight, &colors);
    play(&mut fight, &mut stage, 11);
    for (between, top) in [(0.5, 1.97), (1.0, 2.02)] {
        let frame = stage.frame(&fight, between, 0.01, SIZE);
        let corner = frame.place([-11.0, top, 4.0]);
        assert!(
            frame.solid.vertices.iter().any(|vertex| vertex.position.distance(corner) < 1e-3),
            "{between}"
        );
    }
}

#[test]
fn a_brute_before_the_hero_is_seen_through_and_one_behind_is_not() {
    for (z, is_solid) in [(1.9, false), (-0.9, true)] {
        let text = format!(
            "tegotae_scene = 1 \n hero = {{ walker = 'knight', at = [0.5, 0, 0.5] }} \n walkers.knight.health = 1
             walkers.brute = {{ health = 1, width = 1.6, height = 2.7, mind = 'stand' }}
             waves = [{{ enemies = {{ brute = 1 }}, at = [0.5, 0, {z}] }}]"
        );
        let ((world, colors), scene) = (builtin_arena(), Scene::from_bytes("a", text.as_bytes()).unwrap());
        let fight = Fight::with_scene(&scene, world, scene.options()).unwrap();
        let frame = Stage::new(&fight, &colors).frame(&fight, 1.0, 0.01, SIZE);
        // Only the brute is so tall.
        let has_brute = |mesh: &Mesh| mesh.vertices.iter().any(|vertex| vertex.position.y > 2.3);
        assert_eq!((has_brute(&frame.solid), has_brute(&frame.clear)), (is_solid, !is_solid));
    }
}
