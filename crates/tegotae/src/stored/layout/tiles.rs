//! What a tile map holds besides its moving solids. Its lengths are in pixels.

sections! {
    600 FROM_ABOVE: bool = "the view";
    /// The column and row of each tile that differs from the level, sorted, and what it is now.
    601 EDITS: ([i32; 2], Tile) = "tile edits";
}

records! {
    pub(crate) enum Shape {
        Empty,
        Full,
        Rect([[f32; 2]; 2]),
        Spikes([[f32; 2]; 2]),
        Slope([f32; 2]),
        Ceiling([f32; 2]),
    }

    pub(crate) struct Tile {
        pub shape: Shape,
        /// Whether it is one-way, a ladder, water and harmful.
        pub flags: [bool; 4],
        pub friction: f32,
        pub speed_factor: f32,
        pub bounce: f32,
        pub carry: [f32; 2],
        pub path_cost: u32,
    }
}
