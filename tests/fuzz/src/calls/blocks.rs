//! A world that changes under a body, a planner and a follower.

use tegotae::body::{Body, Controls, Movement};
use tegotae::nav::{
    Costs, Crowd, FlowField, Follower, Goal, Link, Moves, Path, Planner, Profile, Request, Status,
};
use tegotae::voxel::{self, Block, BlockKind, Direction, Solid, SolidId, Solids, VoxelError, Walker, World};

use super::Draw;

/// The air has no end, so a flier would search a million nodes for a goal that it can't reach.
pub(super) const MOST_NODES: u64 = 5000;

/// A small floor, and blocks of every sort to build with.
pub(super) fn world() -> World {
    let mut world = World::new();
    world.fill([-3, -1, -3], [5, -1, 5], Block::SOLID).unwrap();
    world.add_door(BlockKind::SOLID, BlockKind::PASSABLE).unwrap();
    for kind in [
        BlockKind::stairs(Direction::Left),
        BlockKind::slope(Direction::Forward, 0.0, 1.0).unwrap(),
        BlockKind::PASSABLE.with_liquid(true),
        BlockKind::PASSABLE.with_climbable(true),
        BlockKind::layer(0.5).unwrap().with_harmful(true),
    ] {
        world.add_kind(kind).unwrap();
    }
    world
}

pub(super) fn block(draw: &mut Draw) -> Block {
    Block::from_id(draw.u32() as u16)
}

pub(super) fn controls(draw: &mut Draw) -> Controls {
    Controls::toward(draw.point())
        .with_jump(draw.bool())
        .with_crouch(draw.bool())
        .with_sprint(draw.bool())
        .with_drop_through(draw.bool())
        .with_let_go(draw.bool())
        .with_grab(draw.bool())
}

pub(super) fn link(draw: &mut Draw) -> Result<Link, VoxelError> {
    Link::new([draw.i32(), 0, draw.i32()], [draw.i32(), draw.i32() / 4, draw.i32()], draw.u32())
}

pub(super) fn moves(draw: &mut Draw) -> Moves {
    let more = [Moves::LEAP, Moves::THROUGH, Moves::FLY, Moves::LINK, Moves::STRAIGHT];
    let moves = more.into_iter().filter(|_| draw.bool()).fold(Moves::ALL, |all, one| all | one);
    moves - draw.pick(&[Moves::NONE, Moves::GAP, Moves::DIAGONAL, Moves::WALK])
}

/// Adds, removes or moves a solid. The handle may be stale or made up.
pub(super) fn change_solids(draw: &mut Draw, solids: &mut Solids) {
    let known: Vec<_> =
        solids.iter().map(|(id, _)| id).chain([SolidId::from_bits(draw.u32().into())]).collect();
    let (id, place, before) = (draw.pick(&known), draw.place(), solids.to_bytes());
    let done = match (draw.byte() % 6, solids.get_mut(id)) {
        (0, solid) => return assert_eq!(solid.is_some(), solids.remove(id)),
        (1 | 2, Some(solid)) => solid.move_to(place, draw.f64()),
        (3, Some(solid)) => solid.set_velocity(place),
        (4, Some(solid)) => solid.teleport(place),
        _ => Solid::new(place.map(|low| low - draw.f64().abs()), place)
            .and_then(|solid| solids.add(solid.with_one_way(draw.bool())))
            .map(drop),
    };
    assert!(done.is_ok() || solids.to_bytes() == before, "{done:?}");
}

pub(super) fn goal(draw: &mut Draw) -> Goal {
    match draw.byte() % 6 {
        0 => Goal::Near { cell: draw.cell(), radius: draw.u32() },
        1 => Goal::Away { cell: draw.cell(), distance: draw.u32() },
        2 => Goal::Column(draw.cell()),
        3 => Goal::Any((0..draw.byte() % 3).map(|_| draw.cell()).collect()),
        _ => [draw.i32(), 0, draw.i32()].into(),
    }
}

pub(super) fn movement(draw: &mut Draw) -> Movement {
    let setters = [
        Movement::with_speed,
        Movement::with_sprint_speed,
        Movement::with_crouch_speed,
        Movement::with_crouch_height,
        Movement::with_climb_speed,
        Movement::with_swim_speed,
        Movement::with_fall_speed,
        Movement::with_acceleration,
        Movement::with_air_acceleration,
        Movement::with_gravity,
        Movement::with_sinking,
        Movement::with_jump_cut,
        Movement::with_corner_correction,
        Movement::with_air_jump_height,
        Movement::with_wall_slide_speed,
        Movement::with_wall_jump_speed,
        Movement::with_wall_jump_time,
        Movement::with_stunned_air_control,
    ];
    let plain = Movement::default().with_flying(draw.byte() % 4 == 3).with_free_swimming(draw.bool());
    let plain = plain.with_air_jumps(draw.u32() / 4).unwrap_or(plain).with_auto_grab(draw.bool());
    (0..draw.byte() % 3).fold(plain, |it, _| draw.pick(&setters)(it, draw.f64()).unwrap_or(it))
}

pub(super) fn profile(draw: &mut Draw) -> Profile {
    let (walker, costs) = (draw.pick(&[Walker::default(), Walker::GRID]), Costs::default());
    let walker = match draw.byte() % 8 {
        0 => walker.with_size(draw.f64(), draw.f64()),
        1 => walker.with_step_height(draw.f64()),
        2 => walker.with_jump(draw.u32()).and_then(|walker| walker.with_drop(draw.u32())),
        3 => walker.with_jump_height(draw.f64()),
        4 => Ok(walker.with_keep_to_plane(true)),
        _ => Ok(walker),
    };
    let setters = [Costs::with_walk, Costs::with_diagonal, Costs::with_up, Costs::with_down, Costs::with_gap];
    Profile::new(walker.unwrap_or_default())
        .with_movement(movement(draw))
        .with_moves(moves(draw))
        .with_costs(draw.pick(&setters)(costs, draw.u32()).unwrap_or(costs))
}

pub(super) fn edit(draw: &mut Draw, world: &mut World) {
    let (cell, block) = (draw.cell(), block(draw));
    let before = (world.get(cell), world.block_count());
    let edited = match draw.byte() % 8 {
        0 => world.fill(cell, cell.map(|c: i32| c.saturating_add((draw.byte() % 3).into())), block),
        1 => {
            world.set_door(cell, draw.bool());
            return;
        }
        2 => {
            let kind = BlockKind::from_boxes(&[[draw.place(), draw.place()].map(|at| at.map(|c| c / 4.0))]);
            let kind = kind.and_then(|kind| kind.with_friction(draw.f64())?.with_path_cost(draw.u32()));
            _ = kind.and_then(|kind| world.add_kind(kind));
            return;
        }
        _ => world.set(cell, block),
    };
    match edited {
        Ok(()) => assert_eq!(world.get(cell), block),
        Err(_) => assert_eq!((world.get(cell), world.block_count()), before),
    }
}

fn cast(draw: &mut Draw, world: &World) {
    let (from, way, reach) = (draw.place(), draw.place(), draw.f64());
    let hit = match draw.byte() % 4 {
        0 => voxel::cast_box(world, from, draw.place(), way, reach),
        1 => voxel::cast_sphere(world, from, draw.f64(), way, reach),
        2 => {
            _ = voxel::line_of_sight(world, from, way);
            None
        }
        _ => voxel::cast_ray(world, from, way, reach),
    };
    assert!(hit.is_none_or(|hit| hit.distance >= 0.0 && hit.normal.iter().all(|c| c.is_finite())), "{hit:?}");
}

pub(super) fn push(draw: &mut Draw, world: &World, body: &mut Body) {
    let before = (body.feet(), body.velocity());
    let pushed = match draw.byte() % 6 {
        0 => body.teleport(draw.place()),
        1 => body.set_velocity(draw.place()),
        2 => body.knock_back(draw.place()),
        3 => body.launch(draw.place()),
        4 => body.set_mass(draw.f32()),
        _ => body.move_by(world, draw.place()).map(drop),
    };
    assert!(pushed.is_ok() || (body.feet(), body.velocity()) == before);
}

pub(super) fn request(draw: &mut Draw) -> Request {
    Request::new([draw.i32(), 0, draw.i32()], goal(draw)).with_partial(draw.bool())
}

pub(super) fn run(draw: &mut Draw) {
    let (mut world, profile) = (world(), profile(draw));
    let (mut planner, mut path) = (Planner::new(profile), Path::new());
    let (mut follower, mut field) = (Follower::new(), FlowField::new());
    let mut bodies = [0.5, 0.75].map(|x| profile.body([x, 0.0, 0.5]).unwrap());
    // Planning is slow, so one input does little of it.
    let mut plans = 0..4;
    while let Some(call) = draw.call(16) {
        let body = &mut bodies[0];
        match call {
            0..4 => edit(draw, &mut world),
            4 => cast(draw, &world),
            5 => push(draw, &world, body),
            6 | 7 => _ = body.tick(&world, controls(draw), draw.duration()),
            8 => {
                _ = profile.walker().step(&world, draw.cell(), draw.pick(&Direction::ALL));
                _ = profile.walker().landing(&world, draw.cell());
                _ = planner.standing_point(&world, draw.cell());
            }
            9 if plans.next().is_some() => {
                let request = request(draw).with_budget(MOST_NODES);
                let (mut fresh, status) = (Path::new(), planner.find(&world, &request, &mut path));
                assert_eq!(Planner::new(profile).find(&world, &request, &mut fresh), status);
                assert!(status != Status::Found || fresh.cost() == path.cost());
                assert!(status != Status::Found || planner.still_holds(&world, &mut path));
            }
            10 if plans.next().is_some() => follower.go_to(goal(draw)),
            11 => {
                _ = planner.travel_time(&world, &path);
                _ = planner.moves_along(&world, &path).count();
                planner.straight_points(&world, &path, &mut Vec::new());
                follower.follow(&path);
            }
            12 if plans.next().is_some() => match draw.byte() % 3 {
                0 => field.build(&mut planner, &world, [[draw.i32(), 0, draw.i32()]], draw.u32()),
                1 => _ = planner.build_landmarks(&world, [-3; 3], draw.cell().map(|c: i32| c % 9)),
                _ => _ = planner.regions(&world, [-3; 3], draw.cell().map(|c: i32| c % 9)),
            },
            13 => Crowd::new().keep_apart(&world, &mut bodies, draw.duration()),
            14 => {
                let advice = follower.steer_along(&field, &planner, &world, body, draw.duration());
                body.tick(&world, advice.controls, draw.duration());
                _ = field.next(&planner, draw.cell());
            }
            _ => {
                let elapsed = draw.duration();
                for _ in 0..4 {
                    let advice = follower.steer(&mut planner, &world, body, elapsed);
                    body.tick(&world, advice.controls, elapsed);
                }
            }
        }
        assert!(bodies[0].feet().into_iter().chain(bodies[0].velocity()).all(f64::is_finite));
    }
}
