//! Where to start in a world that is one model, so that the first picture shows it.

use tegotae::nav::Planner;
use tegotae::voxel::World;

/// A world that is larger along X or Z is a landscape.
const MOST_SIDE: i32 = 256;
/// A block so far above the hero's feet is a part of the model.
const TALL: i32 = 2;
/// Of the 49 columns around the start, so many must be about level with it.
const ROOM: i32 = 42;

/// The cell with the most of the model ahead of it, toward −Z, that has level ground around it and a free view from behind.
pub(crate) fn before_model(world: &World, planner: &Planner) -> Option<[i32; 3]> {
    let [min, max] =
        world.bounds().filter(|[min, max]| (max[0] - min[0]).max(max[2] - min[2]) < MOST_SIDE)?;
    let columns = || (min[2]..=max[2]).flat_map(|z| (min[0]..=max[0]).map(move |x| [x, z]));
    let is_solid = |cell| world.kinds().get(world.get(cell)).boxes().next().is_some();
    let tops: Vec<_> = columns().map(|[x, z]| (min[1]..=max[1]).rfind(|&y| is_solid([x, y, z]))).collect();
    // `None` is the void.
    let top = |x: i32, z: i32| {
        let is_within = (min[0]..=max[0]).contains(&x) && (min[2]..=max[2]).contains(&z);
        is_within.then(|| tops[((z - min[2]) * (max[0] - min[0] + 1) + x - min[0]) as usize]).flatten()
    };
    let merit = |&[x, y, z]: &[i32; 3]| {
        let count = |half: i32, [first, last]: [i32; 2], counts: &dyn Fn(Option<i32>) -> bool| {
            let around = (first..=last).flat_map(|k| (-half..=half).map(move |i| top(x + i, z + k)));
            around.filter(|&top| counts(top)).count() as i32
        };
        let is_tall = |top: Option<i32>| top.is_some_and(|top| top >= y + TALL);
        let is_level = |top: Option<i32>| top.is_some_and(|top| (top + 1).abs_diff(y) <= 1);
        let has_room = count(3, [-3, 3], &|top| top.is_none()) == 0 && count(3, [-3, 3], &is_level) >= ROOM;
        has_room.then(|| count(6, [-12, -3], &is_tall) - 10 * count(2, [-2, 6], &is_tall))
    };
    // Every other row and column is near enough.
    let cells = columns().filter(|[x, z]| (x | z) & 1 == 0).filter_map(|[x, z]| Some([x, top(x, z)? + 1, z]));
    let is_dry = |cell| !world.kinds().get(world.get(cell)).is_liquid();
    let cells = cells.filter(|&cell| is_dry(cell) && planner.standing_point(world, cell).is_some());
    // What is lower is less likely a roof.
    let ranked =
        cells.filter_map(|cell| Some((merit(&cell).filter(|&merit| merit > 0)? - 10 * cell[1], cell)));
    Some(ranked.max()?.1)
}
