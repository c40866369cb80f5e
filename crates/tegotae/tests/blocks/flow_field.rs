use fastrand::Rng;
use tegotae::body::Body;
use tegotae::nav::FlowField;
use tegotae::voxel::{Landing, Walker};

use crate::levels::{self, TICK};

#[test]
fn costs_count_jumps_and_drops_and_stop_at_the_range() {
    let world = levels::heights(&["0123400"]);
    let mut field = FlowField::new(Walker::default());
    field.build(&world, [4, 4, 0], 45);
    assert_eq!([[0, 0, 0], [1, 1, 0], [5, 0, 0]].map(|cell| field.cost(cell)), [None, Some(45), None]);
    field.build(&world, [0, 0, 0], 1000);
    assert_eq!(field.cost([4, 4, 0]), Some(48));
    // Four down is more than the walker drops.
    field.build(&world, [6, 0, 0], 1000);
    assert_eq!(field.cells(), [[6, 0, 0], [5, 0, 0]]);
}

#[test]
fn chasers_from_every_cell_reach_the_goal() {
    let world = levels::strewn(&mut Rng::with_seed(5), 10);
    let walker = Walker::default();
    let mut field = FlowField::new(walker);
    let goal = (-10..10)
        .find_map(|x| Some([x, 0, 0]).filter(|&cell| walker.landing(&world, cell) == Landing::Ground(cell)))
        .unwrap();
    field.build(&world, goal, 1000);
    assert!(field.cells().len() > 300);
    for &start in field.cells() {
        let mut body = Body::new(walker, walker.center(start)).unwrap();
        let arrived = (0..1500).any(|_| {
            body.tick(&world, field.steer(&body).unwrap_or_default(), TICK);
            body.on_ground() && body.cell() == goal
        });
        assert!(arrived, "from {start:?}, ended at {:?}", body.feet());
    }
}
