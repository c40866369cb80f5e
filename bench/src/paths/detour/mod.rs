//! Long paths on the prepared graph, against those of Detour on a tiled mesh from Recast.
//!
//! A mesh has no one-way moves, so our walker drops only as far as it jumps, and it may go diagonally. Detour's paths
//! need not be cheapest or whole, so only its time is compared. Ours are held to those of a planner with no landmarks.

mod mesh;

use std::time::Instant;

use mesh::{Columns, Mesh};
use serde_json::{Map, json};
use tegotae::nav::{FlowField, Moves, Path, Planner, Profile};
use tegotae::voxel::Walker;

use super::Land;
use super::queries::{LONG, Query, apart, find};
use crate::harness::{Contender, Context, Outcome, race};

/// The sides of a tile, in blocks. Each is a peer, and the fastest counts.
const TILE_SIZES: [i32; 4] = [16, 32, 64, 128];
const ROUNDS: usize = 9;

pub fn path_long_detour(context: &Context) -> Outcome {
    let mut land = Land::new(context)?;
    let moves = Moves::WALK | Moves::DIAGONAL | Moves::JUMP | Moves::DROP;
    let profile = Profile::new(Walker::default().with_drop(1)?).with_moves(moves);
    let mut plain = Planner::new(profile);
    land.region = largest_region(&land, &mut plain);
    let mut queries = apart(&land, LONG)?;
    let mut path = Path::new();
    let cheapest: Vec<_> =
        queries.iter().map(|&query| find(&mut plain, &land.world, query, &mut path)).collect();

    let start = Instant::now();
    let mut planner = Planner::new(profile);
    planner.build_landmarks(&land.world, land.area[0], land.area[1])?;
    let our_build = start.elapsed();
    let ours = Contender::new("ours", |queries: &Vec<Query>, costs: &mut Vec<Option<u32>>| {
        costs.clear();
        costs.extend(queries.iter().map(|&query| find(&mut planner, &land.world, query, &mut path)));
    });

    let columns = Columns::new(&land.world, land.area);
    let mut peers = Vec::new();
    let mut meshes = Map::new();
    for size in TILE_SIZES {
        let start = Instant::now();
        let mut mesh = Mesh::build(&columns, size)?;
        let build_ms = start.elapsed().as_secs_f64() * 1e3;
        let whole = queries.iter().filter(|&&query| mesh.find(query)).count();
        let name = format!("Detour, tiles of {size}");
        meshes
            .insert(name.clone(), json!({"build_ms": build_ms, "whole": whole, "polygons": mesh.polygons()}));
        peers.push(Contender::new(name, move |queries: &Vec<Query>, _: &mut Vec<Option<u32>>| {
            queries.iter().for_each(|&query| _ = mesh.find(query));
        }));
    }

    let agree = |_: &Vec<Query>, ours: &mut Vec<Option<u32>>, _: &mut Vec<Option<u32>>| {
        if *ours == cheapest { Ok(()) } else { Err("a prepared cost is not the plain one".to_owned()) }
    };
    let line = race(ROUNDS, &mut queries, |_| {}, ours, peers, agree)?.per(queries.len());
    let fastest = meshes[line.peer().ok_or("there is no peer")?].clone();
    Ok(vec![
        line.note("our_build_ms", our_build.as_secs_f64() * 1e3)
            .note("their_build_ms", fastest["build_ms"].clone())
            .note("their_whole_paths", format!("{} of {}", fastest["whole"], queries.len()))
            .note("meshes", meshes)
            .note("region", land.region.len())
            .note("terrain", land.source),
    ])
}

/// The most cells that all reach each other. Every move of this walker can be made backward too.
fn largest_region(land: &Land, planner: &mut Planner) -> Vec<[i32; 3]> {
    let mut field = FlowField::new();
    let mut largest = Vec::new();
    let mut unplaced = land.region.clone();
    while unplaced.len() > largest.len() {
        field.build_outward(planner, &land.world, [unplaced[unplaced.len() / 2]], u32::MAX);
        let region: Vec<_> = unplaced.extract_if(.., |cell| field.cost(planner, *cell).is_some()).collect();
        if region.len() > largest.len() {
            largest = region;
        }
    }
    largest
}
