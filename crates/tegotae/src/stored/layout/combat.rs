//! Fighters, their attacks, and blows that wait for the next tick.

use super::time::{Handle, HitStop, Scope};

sections! {
    200 TICKS: u64 = "ticks";
    201 FIGHTERS: (u32, Fighter) = "fighters";
    /// Where a fighter was at the end of the last tick, if it has been placed elsewhere since.
    202 LAST_TRANSFORMS: (u32, Option<Transform>) = "fighters' last places";
    203 ATTACKING: (u32, Attacking) = "attacks under way";
    204 REACTIONS: (u32, Reaction) = "stun and knock-back";
    205 STRIKES: Strike = "strikes";
    /// Sorted.
    206 HIT_MEMORY: Struck = "hit memory";
    /// Who asked, for whom, and for what.
    207 ASKED_STOPS: (Option<Handle>, Scope, HitStop) = "stops that were asked for";
    /// Those whose health was set to 0 since the last tick. Sorted.
    208 DEFEATS: Handle = "defeats to report";
}

records! {
    #[derive(Default)]
    pub(crate) struct Transform {
        pub position: [f32; 3],
        pub turn: f32,
        pub mirrored: bool,
    }

    #[derive(Default)]
    pub(crate) struct Fighter {
        pub hurtbox: u32,
        pub team: u8,
        pub health: u32,
        pub transform: Transform,
    }

    pub(crate) struct Swing {
        pub attack: u32,
        pub age: u32,
        pub landed: bool,
    }

    #[derive(Default)]
    pub(crate) struct Attacking {
        pub swing: Option<Swing>,
        /// How many it has begun.
        pub swings: u32,
        /// An attack that waits to start, and for how many more ticks.
        pub buffered: Option<[u32; 2]>,
    }

    pub(crate) struct Reel {
        pub elapsed: u32,
        pub length: u32,
        pub is_victim: bool,
        pub direction: [f32; 3],
    }

    #[derive(Default)]
    pub(crate) struct Reaction {
        pub stun: u32,
        pub invulnerable: u32,
        pub reel: Option<Reel>,
        /// In units of 2⁻²⁴.
        pub knock_back: [i64; 3],
    }

    pub(crate) enum Cause {
        Attack(u32),
        Projectile(u64),
        Other(u64),
    }

    pub(crate) struct Blow {
        pub damage: u32,
        pub knock_back: [f32; 2],
        pub stun: u32,
        pub invulnerable: u32,
        /// The attacker's, the victim's and the world's.
        pub stops: [HitStop; 3],
    }

    pub(crate) struct Strike {
        pub attacker: Option<Handle>,
        pub cause: Cause,
        pub victim: Handle,
        pub blow: Blow,
        pub point: [f32; 3],
        pub direction: [f32; 3],
    }

    pub(crate) struct Struck {
        pub attacker: Handle,
        pub victim: Handle,
        pub swing: u32,
        pub wait: Option<u32>,
    }
}
