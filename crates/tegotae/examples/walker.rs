//! A walker's answers before open ground, a step and a wall.

use tegotae::voxel::{Block, Direction, VoxelError, Walker, World};

fn main() -> Result<(), VoxelError> {
    let mut world = World::new();
    world.fill([-1, 0, -1], [1, 0, 1], Block::SOLID)?; // a floor
    world.set([0, 1, -1], Block::SOLID)?; // a step in front
    world.fill([1, 1, 0], [1, 2, 0], Block::SOLID)?; // a wall to the right

    let (walker, feet) = (Walker::default(), [0, 1, 0]);
    for (what, direction) in
        [("open ground", Direction::Backward), ("a step", Direction::Forward), ("a wall", Direction::Right)]
    {
        println!("{what:>12}: {:?}", walker.step(&world, feet, direction));
    }
    println!("{:>12}: {:?}", "from above", walker.landing(&world, [0, 9, -1]));
    println!("{:>12}: {:?}", "off the edge", walker.landing(&world, [-2, 1, 0]));
    Ok(())
}
