//! A pool of projectiles, alone or in a simulation. Lengths that are floats are in the game's own unit.

use super::time::Handle;

sections! {
    /// Those in 3D, in the order of their numbers.
    420 PROJECTILES: Projectile = "projectiles";
    /// How many have been fired since the last tick.
    421 FIRED: u32 = "the count of projectiles";
    /// A projectile's number, a target, and whether it hit that one or only grazed it. Sorted.
    422 PASSED: (u64, Handle, bool) = "pierced and grazed actors";
    /// In place of the first in 2D.
    423 PROJECTILES_2D: Projectile<[f32; 2], [f32; 2]> = "projectiles";
    /// By a projectile's place in its list.
    424 EXTRAS: (u32, Extras) = "details of projectiles";
    /// By the place in the list of those passed: for how many more ticks it counts, if not for good.
    425 WAITS: (u32, Option<u32>) = "hits that may be made again";
    /// In the order of their numbers. Z is 0 in 2D, here and below.
    426 LASERS: Laser = "lasers";
    /// Those whose removal the next tick reports.
    427 CLEARED: (Projectile<[f64; 3], [f64; 3]>, Extras) = "removed projectiles";
    428 BOUNDS: Option<[[f64; 3]; 2]> = "the bounds of projectiles";
    /// Only in a hash, in place of the projectiles and their extras.
    429 DIGEST: u64 = "the digest of projectiles";
    /// How many ticks a pool has run. A simulation has its own count.
    430 TICKS: u64 = "the ticks of projectiles";
}

records! {
    pub(crate) struct Projectile<Position = [i64; 3], Stride = [i32; 3]> {
        pub position: Position,
        /// How far it flies in its next tick.
        pub stride: Stride,
        pub number: u64,
        pub kind: u32,
        pub owner: Option<Handle>,
        pub ticks_left: u32,
        pub team: u8,
        pub pierce: u16,
    }

    #[derive(Default)]
    pub(crate) struct Extras {
        pub tag: u64,
        pub target: Option<u64>,
        pub radius: Option<f32>,
        pub bounces: u16,
    }

    pub(crate) struct Laser {
        pub number: u64,
        pub points: Vec<[f64; 3]>,
        /// The normal and the cell of the wall that its head has met.
        pub stopped_by: Option<([f32; 3], Option<[i32; 3]>)>,
    }
}
