//! A tile map with platforms, bodies and paths. A twin of the game is spared the calls that are refused, and is now and
//! then copied afresh. The two must stay alike.

use std::time::Duration;

use tegotae::nav::{LinkId, MoverId, Moves};
use tegotae::tiles::*;
use tegotae::voxel::SolidId;

use super::{Draw, blocks};

const ROWS: [&str; 5] = ["#......#", "#..#...#", "#.....##", "#......#", "###.####"];

#[derive(Clone)]
struct Game {
    map: TileMap,
    /// The first body is the follower's, and the others are the navigator's.
    bodies: [Body2; 3],
    movers: [MoverId; 3],
    navigator: Navigator2,
    planner: Planner2,
    flies: bool,
    follower: Follower2,
    crowd: Crowd2,
    platforms: Vec<SolidId>,
    links: Vec<LinkId>,
}

fn grid(draw: &mut Draw) -> TileGrid {
    let view = draw.pick(&[View::Side, View::Top]);
    let odd = TileGrid::new(draw.point(), view).and_then(|grid| grid.with_origin(draw.point()));
    odd.unwrap_or(TileGrid::new([1.0; 2], view).unwrap()).with_y_up(draw.byte() % 4 == 3)
}

fn profile(draw: &mut Draw, grid: TileGrid) -> Result<Profile2, TileError> {
    let setters = [
        Profile2::with_speed,
        Profile2::with_acceleration,
        Profile2::with_fall_speed,
        Profile2::with_crouch_height,
        Profile2::with_corner_correction,
        Profile2::with_step_height,
        Profile2::with_drop,
        Profile2::with_wall_slide_speed,
        Profile2::with_wall_jump_speed,
        Profile2::with_stop_distance,
        Profile2::with_retreat_distance,
    ];
    let plain = Profile2::new(grid, grid.tile_size().map(|side| side * draw.pick(&[0.75, 1.0, 1.5, 0.1])))?;
    let plain =
        plain.with_jump(draw.f32(), draw.f32() / 4.0).unwrap_or(plain).with_moves(blocks::moves(draw));
    let plain = plain.with_air_jumps(draw.u32() / 4).unwrap_or(plain).with_surround(draw.bool());
    Ok((0..draw.byte() % 3).fold(plain, |it, _| draw.pick(&setters)(it, draw.f32()).unwrap_or(it)))
}

fn tile(draw: &mut Draw) -> Tile {
    let [a, b] = [(); 2].map(|()| draw.point().map(|share| share / 5.0));
    let shaped =
        [Tile::slope(a[0], a[1]), Tile::ceiling_slope(a[0], a[1]), Tile::rect(a, b), Tile::spikes(a, b)];
    let plain = [Tile::EMPTY, Tile::SOLID, Tile::ONE_WAY, Tile::LADDER, Tile::WATER, Tile::HAZARD];
    let tile = draw.pick(&[&shaped[..], &plain].concat());
    match draw.byte() % 8 {
        0 => tile.with_friction(b[0]).with_speed_factor(b[1]),
        1 => tile.with_bounce(b[0]),
        2 => tile.with_carry(draw.point()),
        3 => tile.with_path_cost(draw.u32()).with_one_way(draw.bool()),
        _ => tile,
    }
}

fn is_far(grid: TileGrid, place: [f32; 2]) -> bool {
    grid.tile_at(place).iter().any(|index| index.unsigned_abs() > 100)
}

impl Game {
    fn new(draw: &mut Draw) -> Result<Game, TileError> {
        let grid = grid(draw);
        let (profile, mut navigator) = (profile(draw, grid)?, Navigator2::new());
        let body = |column| Body2::new(&profile, grid.feet_in([column, 3]));
        let bodies = [body(1)?, body(2)?, body(5)?];
        Ok(Game {
            map: TileMap::from_rows(grid, &ROWS)?,
            movers: bodies.each_ref().map(|body| navigator.add(&profile, body)),
            bodies,
            navigator,
            planner: Planner2::new(&profile),
            flies: profile.moves().contains(Moves::FLY),
            follower: Follower2::new(),
            crowd: Crowd2::new(),
            platforms: vec![SolidId::from_bits(draw.u32().into())],
            links: vec![LinkId::from_bits(draw.u32().into())],
        })
    }

    /// A copy, by way of bytes for the parts that have them.
    fn copy(&self) -> Game {
        let mut copy = self.clone();
        let bytes = self.map.to_bytes();
        copy.map.restore_bytes(&bytes).unwrap();
        assert_eq!(copy.map.to_bytes(), bytes);
        copy.bodies = copy.bodies.map(|body| Body2::from_bytes(self.map.grid(), &body.to_bytes()).unwrap());
        copy
    }

    fn tick(&mut self, elapsed: Duration) {
        self.map.tick_platforms(elapsed);
        let map = &self.map;
        self.navigator.plan(map, self.movers.into_iter().zip(&self.bodies));
        for (nth, body) in self.bodies.iter_mut().enumerate() {
            map.carry(body);
            let advice = match nth {
                0 => self.follower.steer(&mut self.planner, map, body, elapsed),
                _ => self.navigator.steer(self.movers[nth], map, body, elapsed),
            };
            body.tick(map, advice.controls, elapsed);
            _ = (body.contacts(map), body.sprite_feet(map));
        }
        self.crowd.keep_apart(map, &mut self.bodies, elapsed);
    }

    fn call(&mut self, call: u8, draw: &mut Draw) -> Result<(), TileError> {
        let Game { map, navigator, planner, .. } = self;
        let (nth, point) = (draw.pick(&[0, 1, 2]), draw.point());
        let (body, mover, platform) = (&mut self.bodies[nth], self.movers[nth], draw.pick(&self.platforms));
        match call {
            0..3 => map.set(draw.cell(), tile(draw))?,
            3 if draw.bool() => self.platforms.push(map.add_platform(point, draw.point())?),
            3 => self.platforms.push(map.add_one_way_platform(point, draw.point())?),
            4 => map.move_platform_to(platform, point, draw.f32())?,
            5 if draw.bool() => map.teleport_platform(platform, point)?,
            5 => map.set_platform_velocity(platform, point)?,
            6 => assert_eq!(map.platform(platform).is_some(), map.remove_platform(platform)),
            7 => {
                let (way, reach) = (draw.point(), draw.f32());
                _ = map.line_of_sight(point, way);
                let hits = [
                    map.cast_ray(point, way, reach),
                    map.cast_box(point, draw.point(), way, reach),
                    map.cast_circle(point, draw.f32(), way, reach),
                ];
                assert!(hits.iter().flatten().all(|hit| hit.distance >= 0.0), "{hits:?}");
            }
            8 => {
                let changes = [Body2::teleport, Body2::set_velocity, Body2::knock_back, Body2::launch];
                draw.pick(&changes)(body, point)?;
            }
            9 => _ = body.move_by(map, point)?,
            10 if draw.bool() => body.set_mass(draw.f32())?,
            10 => body.set_profile(&profile(draw, map.grid())?)?,
            11 | 12 => {
                let controls = Controls2::toward(point).with_jump(draw.bool()).with_crouch(draw.bool());
                body.tick(map, controls.with_drop_through(draw.bool()), draw.duration());
            }
            // A flier's search has no budget here, and would take a million nodes to cross the sky.
            13 if self.flies && [body.feet(), point].into_iter().any(|place| is_far(map.grid(), place)) => {}
            13 => {
                let mut path = Path2::new();
                planner.find(map, body.feet(), point, &mut path);
                planner.travel_time(map, &path);
                self.follower.follow(&path);
            }
            14 => self.follower.go_to(point),
            15 => navigator.go_to(mover, map, point)?,
            16 => navigator.chase(mover, draw.pick(&self.movers))?,
            17 => navigator.flee(mover, map, draw.pick(&self.movers), draw.f32())?,
            18 if draw.bool() => navigator.stop(mover)?,
            18 => assert_eq!(navigator.progress(mover).is_some(), navigator.remove(mover)),
            19 if draw.bool() => self.links.push(planner.add_link(draw.cell(), draw.cell(), draw.u32())?),
            19 => self.links.push(navigator.add_link(map, draw.cell(), draw.cell(), draw.u32())?),
            20 => {
                _ = (
                    planner.remove_link(draw.pick(&self.links)),
                    navigator.remove_link(draw.pick(&self.links)),
                )
            }
            _ => self.tick(draw.duration()),
        }
        Ok(())
    }
}

pub(super) fn run(draw: &mut Draw) {
    let Ok(mut game) = Game::new(draw) else { return };
    let mut twin = game.clone();
    while let Some(call) = draw.call(30) {
        let arguments = &mut Draw(draw.0);
        if call == 29 {
            twin = game.copy();
        } else if game.call(call, draw).is_ok() {
            twin.call(call, arguments).unwrap();
        } else {
            assert_eq!(twin.map.to_bytes(), game.map.to_bytes());
        }
        assert_eq!(twin.bodies, game.bodies);
    }
}
