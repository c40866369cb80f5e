//! Clocks and their stops.

sections! {
    /// A row for each slot, odd while it is in use. It tells the other sections how many slots there are.
    100 GENERATIONS: u32 = "handles";
    /// The last is used first.
    101 FREE_SLOTS: u32 = "free handles";
    102 GROUPS: (u32, u32) = "groups";
    103 WORLD_PACE: Pace = "the world's clock";
    104 PACES: (u32, Pace) = "actors' clocks";
    105 STOPS_STARTED: u64 = "the count of stops";
    /// Those of the world and of groups, and then those of single actors.
    106 STOPS: RunningStop = "stops";
    /// The longest hold, and the rest after it.
    107 CAP: Option<[u32; 2]> = "the cap";
}

/// An index and a generation.
pub(crate) type Handle = [u32; 2];
/// A numerator and a denominator.
pub(crate) type Scale = [u32; 2];

records! {
    pub(crate) struct Pace {
        pub ticks: u32,
        pub scale: Scale,
        pub stopped: bool,
        /// A numerator and a denominator.
        pub remainder: [u64; 2],
        /// The ticks held and rested, toward the cap.
        pub strain: [u64; 2],
    }

    pub(crate) enum Who {
        World,
        Groups(u32),
        Actor(Handle),
    }

    pub(crate) struct Scope {
        pub who: Who,
        pub spared: Option<Handle>,
        pub spared_groups: u32,
    }

    pub(crate) struct RunningStop {
        pub id: u64,
        pub scope: Scope,
        pub scale: Scale,
        pub remaining: u32,
    }

    pub(crate) enum Stacking {
        Slowest,
        Replace,
        Extend,
    }

    pub(crate) struct HitStop {
        pub length: u32,
        pub ease_out: u32,
        pub scale: Scale,
        pub stacking: Stacking,
    }
}

/// A clock that has always run at normal speed.
impl Default for Pace {
    fn default() -> Pace {
        Pace { ticks: 1, scale: [1, 1], stopped: false, remainder: [0, 1], strain: [0, 0] }
    }
}
