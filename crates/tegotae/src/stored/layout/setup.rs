//! What a file knows of the setup. The game makes the setup again, so this only tells whether it is the right one.

sections! {
    1 WORLD: World = "the world";
    2 ACTOR_KINDS: List = "kinds of actor";
    3 PROJECTILE_KINDS: List = "kinds of projectile";
    /// The length of a tick, in the file of a pool of projectiles.
    4 TICK_NANOS: u32 = "the tick rate";
    /// 2 or 3.
    10 DIMENSIONS: u8 = "dimensions";
    11 ATTACKS: List = "attacks";
    12 HURTBOXES: List = "hurtboxes";
}

records! {
    #[derive(Default)]
    pub(crate) struct World {
        /// Of the blocks that the simulation began with.
        pub hash: u64,
        pub block_kinds: u64,
        pub tick_nanos: u32,
    }

    #[derive(Default)]
    pub(crate) struct List {
        pub count: u64,
        /// One for each item; none in a snapshot that was migrated from format 1.
        pub fingerprints: Vec<u64>,
    }
}
