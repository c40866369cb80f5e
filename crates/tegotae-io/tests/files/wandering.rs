//! Bodies under random controls, in worlds that others built.

use std::path::Path;
use std::time::Duration;

use fastrand::Rng;
use serde_json::Value;
use tegotae::body::{Body, Controls};
use tegotae::voxel::{BlockKind, Walker, World, cells_between};

const TICKS: usize = 1_000_000;
const TICKS_A_BODY: usize = 400;
/// Cells tried in each world in search of places to start.
const SAMPLES: usize = 1 << 20;

#[derive(Debug, Default)]
struct Tally {
    ticks: usize,
    /// In blocks: on the level, and up ladders.
    travelled: f64,
    climbed: f64,
    jumps: usize,
    /// In ticks.
    swimming: usize,
    on_shaped_ground: usize,
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn a_million_random_ticks_leave_no_body_inside_a_block() {
    let folder =
        Path::new(&std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set")).join("worlds");
    let manifest: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("manifest.json")).unwrap()).unwrap();
    let entries = manifest.iter().filter(|entry| entry["blocks"].as_u64() >= Some(1_000));
    let files: Vec<_> = entries.map(|entry| entry["file"].as_str().unwrap()).collect();
    let (mut rng, mut tally) = (Rng::with_seed(1), Tally::default());
    for file in &files {
        let world = tegotae_io::load(folder.join(file)).unwrap().into_world();
        let places = starting_places(&world, &mut rng);
        let goal = tally.ticks + TICKS.div_ceil(files.len());
        for cells in places.iter().cycle().take(100_000) {
            let walker = random_walker(&mut rng);
            let body = Body::new(walker, walker.center(cells[rng.usize(..cells.len())])).unwrap();
            wander(file, &world, body, &mut rng, &mut tally);
            if tally.ticks >= goal {
                break;
            }
        }
    }
    println!("{} worlds: {tally:?}", files.len());
    assert!(tally.ticks >= TICKS && tally.travelled > 30_000.0 && tally.jumps > 3_000, "{tally:?}");
    assert!(tally.swimming > 30_000 && tally.climbed > 300.0 && tally.on_shaped_ground > 10_000, "{tally:?}");
}

/// Cells on a cube, on a smaller shape, in a liquid and on something climbable, as far as the world has them.
fn starting_places(world: &World, rng: &mut Rng) -> Vec<Vec<[i32; 3]>> {
    let [min, max] = world.bounds().unwrap();
    let kind = |cell| world.kinds().get(world.get(cell));
    let is_solid = |kind: &BlockKind| kind.boxes().next().is_some();
    let mut places = vec![Vec::new(); 4];
    for _ in 0..SAMPLES {
        let cell @ [x, y, z] = [0, 1, 2].map(|i| rng.i32(min[i]..=max[i]));
        let (here, above) = (kind(cell), [x, y + 1, z]);
        if here.is_climbable() {
            places[0].push(cell);
        } else if here.is_liquid() {
            places[1].push(cell);
        } else if is_solid(here) && !is_solid(kind(above)) {
            places[2 + usize::from(here.is_full_cube())].push(above);
        }
    }
    places.retain(|cells| !cells.is_empty());
    places
}

fn random_walker(rng: &mut Rng) -> Walker {
    let odd = Walker::default().with_size(0.1 + 1.6 * rng.f64(), 0.3 + 2.5 * rng.f64()).unwrap();
    if rng.bool() { Walker::default() } else { odd.with_step_height(1.2 * rng.f64()).unwrap() }
}

/// Plays one body until its ticks are up or it falls out of the world.
fn wander(file: &str, world: &World, mut body: Body, rng: &mut Rng, tally: &mut Tally) {
    let elapsed = Duration::from_secs(1) / [10, 20, 60, 60, 144][rng.usize(..5)];
    let mut controls = Controls::default().with_jump(true);
    for tick in 0..TICKS_A_BODY {
        let before = body.feet();
        let report = body.tick(world, controls, elapsed);
        assert!(!cuts_a_block(world, body.bounds()), "{file}: from {before:?} by {controls:?} to {body:?}");
        assert!(tick == 0 || !report.pushed_out, "{file}: {body:?}");

        let [x, y, z] = [0, 1, 2].map(|i| body.feet()[i] - before[i]);
        tally.ticks += 1;
        tally.travelled += (x * x + z * z).sqrt();
        tally.climbed += if body.is_climbing() && y > 0.0 { y } else { 0.0 };
        tally.jumps += usize::from(report.jumped);
        tally.swimming += usize::from(body.is_swimming());
        tally.on_shaped_ground += usize::from(body.on_ground() && body.feet()[1].fract() != 0.0);
        if report.out_of_world {
            break;
        }
        if rng.u32(..20) == 0 {
            controls = Controls::toward([(); 3].map(|()| rng.f32() * 4.0 - 2.0))
                .with_jump(rng.u32(..3) == 0)
                .with_crouch(rng.u32(..8) == 0)
                .with_sprint(rng.u32(..4) == 0);
        }
        if rng.u32(..300) == 0 {
            body.set_velocity([(); 3].map(|()| rng.f64() * 60.0 - 30.0)).unwrap();
        }
    }
}

/// By plain arithmetic on the public shapes, with no tolerance. These files hold no slopes, and a body
/// may be inside the one-way top of scaffolding.
fn cuts_a_block(world: &World, [min, max]: [[f64; 3]; 2]) -> bool {
    // A fence reaches up from the cell below.
    let first = [0, 1, 2].map(|i| min[i].floor() as i32 - i32::from(i == 1));
    cells_between(first, max.map(|c| c.floor() as i32)).any(|cell| {
        let corner = cell.map(f64::from);
        let kind = world.kinds().get(world.get(cell));
        let mut boxes = kind.boxes().filter(|_| !kind.is_one_way());
        boxes.any(|[low, high]| (0..3).all(|i| min[i] < corner[i] + high[i] && corner[i] + low[i] < max[i]))
    })
}
