//! What a simulation holds besides its clocks, combat, bodies, projectiles and navigator.

use super::body::Intent;

sections! {
    /// Whether the controls of an actor that could fly or swim freely are those of a follower on foot.
    389 ON_FOOT: (u32, bool) = "actors on foot";
    /// The cell from which hit shapes are measured.
    400 ORIGIN: [i32; 3] = "the origin";
    401 ACTORS: (u32, Actor) = "actors";
    402 CONTROLS: (u32, Controls) = "controls";
    /// What those controls tell a crowd, if the game has them from a follower of its own.
    403 INTENTS: (u32, Intent) = "intents";
    404 LETTING_GO: (u32, bool) = "letting go of ladders";
    /// Each cell that differs from the first world, sorted, with the ids of its blocks then and now.
    410 EDITS: ([i32; 3], [u16; 2]) = "block edits";
    /// The position of each loaded column of a streamed world, sorted, with the hash of the blocks that it came with.
    411 COLUMNS: ([i32; 2], u64) = "columns";
    /// The index of each actor that keeps others awake, and its range.
    415 WAKERS: (u32, u32) = "activation ranges";
    450 GRABBING: (u32, bool) = "grabbing ladders";
    /// Whether that control is held, and whether it has been pressed since the actor's last own tick.
    460 DROPPING_THROUGH: (u32, [bool; 2]) = "dropping through platforms";
    /// For each index, the count of its handle and its solid. The file of a `Solids` holds only this and the next.
    470 SOLIDS: (u32, Option<Solid>) = "solids";
    /// The seconds of their last move.
    471 SOLIDS_TICK: f64 = "the solids' tick";
}

records! {
    /// Whose the movement settings of an actor are.
    #[derive(Default)]
    pub(crate) enum MovementSource {
        #[default]
        Kind,
        Own,
        /// Format 1 does not say.
        Unknown,
    }

    #[derive(Default)]
    pub(crate) struct Actor {
        pub kind: u32,
        pub movement: MovementSource,
        pub facing: f32,
        /// How far its last own tick took it.
        pub stride: [i64; 3],
    }

    #[derive(Default)]
    pub(crate) struct Controls {
        pub direction: [f32; 3],
        pub jump: bool,
        pub crouch: bool,
        pub sprint: bool,
        pub jump_tapped: bool,
    }

    pub(crate) struct Solid {
        pub min: [i64; 3],
        pub max: [i64; 3],
        /// How far its last tick took it.
        pub travel: [i64; 3],
        pub velocity: [f64; 3],
        /// Where its low corner is bound, and at what speed.
        pub destination: Option<([i64; 3], f64)>,
        pub is_one_way: bool,
    }
}
