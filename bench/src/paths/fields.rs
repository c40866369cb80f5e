//! The way to one goal from every cell that has one.

use std::cell::RefCell;
use std::collections::HashMap;

use fastrand::Rng;
use pathfinding::prelude::{dijkstra_all, dijkstra_reach};
use tegotae::nav::FlowField;

use super::{Land, planner};
use crate::harness::{Contender, Context, Outcome, race_by};

const GOALS: usize = 200;

#[derive(Default)]
struct Fields {
    ours: FlowField,
    /// For each node but the goal, the next one and the cost.
    theirs: HashMap<u32, (u32, u32)>,
    /// The same as a list.
    listed: Vec<(u32, (u32, u32))>,
}

pub fn flow_field(context: &Context) -> Outcome {
    let (land, mut rng, planner) = (Land::new(context)?, Rng::with_seed(1), RefCell::new(planner()));
    let ours = Contender::new("ours", |&goal: &[i32; 3], fields: &mut Fields| {
        fields.ours.build(&mut planner.borrow_mut(), &land.world, [goal], u32::MAX);
    });
    let peer = Contender::new("pathfinding dijkstra_all", |&goal: &[i32; 3], fields: &mut Fields| {
        fields.theirs = dijkstra_all(&land.grid.node(goal), |&node| land.grid.moves_to(node));
    });
    // It lists the same ways, and spares the map that `dijkstra_all` builds of them at the end.
    let listing = Contender::new("pathfinding dijkstra_reach", |&goal: &[i32; 3], fields: &mut Fields| {
        let ways = dijkstra_reach(&land.grid.node(goal), |&node| land.grid.moves_to(node));
        fields.listed.clear();
        fields.listed.extend(ways.filter_map(|way| Some((way.node, (way.parent?, way.total_cost)))));
    });
    let mut cells = 0;
    let line = race_by(
        |seconds| seconds.iter().sum::<f64>() / seconds.len() as f64,
        GOALS,
        &mut [0; 3],
        |goal| *goal = land.cell(&mut rng),
        ours,
        vec![peer, listing],
        |goal, ours, theirs| {
            if !theirs.listed.is_empty() {
                theirs.theirs = theirs.listed.iter().copied().collect();
            }
            cells = 0;
            for (cell, cost) in ours.ours.cells(&planner.borrow()) {
                let other = theirs
                    .theirs
                    .get(&land.grid.node(cell))
                    .map(|way| way.1)
                    .or((cell == *goal).then_some(0));
                if other != Some(cost) {
                    return Err(format!("{cell:?} to {goal:?}: {cost} against {other:?}"));
                }
                cells += 1;
            }
            let others = theirs.theirs.len() + 1;
            if cells == others { Ok(()) } else { Err(format!("to {goal:?}: {cells} cells against {others}")) }
        },
    )?;
    Ok(vec![line.note("cells", cells).note("terrain", land.source)])
}
