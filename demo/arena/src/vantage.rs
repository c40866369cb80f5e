//! Where to start in a world that is one model, so that the first picture shows it.

use tegotae::nav::Profile;
use tegotae::voxel::{Landing, World};

use crate::fight::ground;

/// A world that is larger along X or Z is a landscape.
const MOST_SIDE: i32 = 256;
/// A block so far above the hero's feet is a part of the model.
const TALL: i32 = 2;

/// The cell with the most of the model ahead of it, toward −Z, that has room around it and a free view from behind.
pub(crate) fn before_model(world: &World, profile: Profile) -> Option<[i32; 3]> {
    let [min, max] =
        world.bounds().filter(|[min, max]| (max[0] - min[0]).max(max[2] - min[2]) < MOST_SIDE)?;
    let home = ground::roomiest(world, profile, 300)?;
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
        let (void, in_the_way) = (count(3, [-3, 3], &|top| top.is_none()), count(2, [-2, 6], &is_tall));
        (void == 0).then(|| count(6, [-12, -3], &is_tall) - 10 * in_the_way)
    };
    let is_open = |&[x, y, z]: &[i32; 3]| {
        profile.walker().landing(world, [x, max[1] + 1, z]) == Landing::Ground([x, y, z])
    };
    let cells = ground::on_foot(world, profile, home, 10 * MOST_SIDE as u32).into_iter();
    // Every other row and column is near enough.
    let cells = cells.filter(|[x, _, z]| (x | z) & 1 == 0).filter(is_open);
    let best = cells.filter_map(|cell| Some((merit(&cell)?, cell))).max()?;
    (best.0 > 0).then_some(best.1)
}
