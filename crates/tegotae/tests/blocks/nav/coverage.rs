//! Paths lead wherever a player gets.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls};
use tegotae::nav::{FlowField, Planner, Profile};
use tegotae::voxel::World;

use crate::levels;

/// The cells at the level of a body's feet whose ground it stands on. It may hang over others.
fn carriers(world: &World, body: &Body) -> Vec<[i32; 3]> {
    let [min, max] = body.bounds();
    let cells = |i: usize| min[i].floor() as i32..max[i].ceil() as i32;
    let columns = cells(0).flat_map(|x| cells(2).map(move |z| [x, min[1].floor() as i32, z]));
    let carries = |&[x, _, z]: &[i32; 3]| {
        let clip = |[at_x, _, at_z]: [f64; 3], y| {
            [at_x.clamp(x.into(), (x + 1).into()), y, at_z.clamp(z.into(), (z + 1).into())]
        };
        levels::cuts_a_block(world, [clip(min, min[1] - 1e-4), clip(max, min[1])], 0.0)
    };
    columns.filter(carries).collect()
}

#[test]
fn paths_lead_to_nearly_every_cell_where_a_body_driven_at_random_comes_to_stand() {
    let (mut stood, mut missed) = (0, Vec::new());
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let world = levels::cluttered(&mut rng, 9, [0; 3], 0.3 + f64::from(seed as u32) * 0.08);
        let (mut planner, mut field, mut cells) =
            (Planner::new(Profile::default()), FlowField::new(), Vec::new());
        planner.standing_cells(&world, [-9, 0, -9], [9, 0, 9], &mut cells).unwrap();
        for _ in 0..6 {
            let start = cells[rng.usize(..cells.len())];
            let point = planner.standing_point(&world, start).unwrap();
            field.build_outward(&mut planner, &world, [&Profile::default().body(point).unwrap()], u32::MAX);
            let (mut body, mut controls, mut visited) =
                (Profile::default().body(point).unwrap(), Controls::default(), BTreeSet::new());
            for tick in 0..20_000 {
                if tick % 15 == 0 {
                    controls = levels::random_controls(&mut rng).with_sprint(false).with_crouch(false);
                }
                let report = body.tick(&world, controls, Duration::from_secs(1) / 60);
                if report.harmed || report.landed.is_some_and(|height| height > 3.0) {
                    body.teleport(point).unwrap();
                } else if body.on_ground()
                    && !body.clone().tick(&world, Controls::default(), levels::TICK).harmed
                {
                    let carriers = carriers(&world, &body);
                    // It is on top of a ladder. Paths only cross those, and neither turn nor jump there.
                    if carriers.is_empty() {
                        body.teleport(point).unwrap();
                    }
                    let reached = carriers.iter().find(|&&cell| field.cost(&planner, cell).is_some());
                    visited.extend(reached.or(carriers.first()).copied());
                }
            }
            stood += visited.len();
            missed.extend(
                visited
                    .into_iter()
                    .filter(|&cell| field.cost(&planner, cell).is_none())
                    .map(|cell| (seed, start, cell)),
            );
        }
    }
    assert!(
        stood > 5000 && missed.len() * 80 <= stood,
        "{} of {stood} missed: {:?}",
        missed.len(),
        &missed[..missed.len().min(30)]
    );
}
