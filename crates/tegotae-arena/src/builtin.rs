//! The arena that needs no file.

use tegotae::voxel::{BlockKind, Error, World};

/// The built-in arena, and the colour of each of its blocks by id.
pub fn builtin_arena() -> (World, Vec<[u8; 3]>) {
    build().expect("the arena is small and uses its own blocks")
}

fn build() -> Result<(World, Vec<[u8; 3]>), Error> {
    let mut world = World::new();
    let mut colors = vec![[0; 3], [128; 3]];
    let mut kind = |color| {
        colors.push(color);
        world.add_kind(BlockKind::SOLID)
    };
    let (grass, sand, stone, brick) =
        (kind([112, 160, 84])?, kind([214, 196, 150])?, kind([150, 152, 160])?, kind([176, 108, 84])?);

    world.fill([-24, -2, -24], [23, -1, 23], grass)?;
    world.fill([-3, -1, -24], [2, -1, 23], sand)?;
    world.fill([-24, -1, -3], [23, -1, 2], sand)?;
    // One quarter is drawn, and turned four times about the middle.
    let quarter = [
        ([-24, 0, -24], [23, 2, -24], stone),
        ([0, 0, 0], [5, 0, 5], sand),
        ([11, 0, 11], [22, 0, 22], stone),
        ([14, 1, 14], [22, 1, 22], stone),
        ([17, 2, 19], [19, 4, 17], brick),
        ([9, 0, 4], [10, 3, 5], brick),
        ([13, 0, -8], [13, 0, 3], brick),
        ([4, 0, 15], [8, 1, 15], stone),
    ];
    for (mut from, mut to, block) in quarter {
        for _ in 0..4 {
            world.fill(from, to, block)?;
            [from, to] = [from, to].map(|[x, y, z]| [-1 - z, y, x]);
        }
    }
    Ok((world, colors))
}
