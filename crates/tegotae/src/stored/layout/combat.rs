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
    /// How many hits the combo on each has.
    210 COMBOS: (u32, u32) = "combos";
    211 EXTRAS: (u32, Extras) = "defences, charges and pushboxes";
    /// By the place in the list of strikes.
    212 RULINGS: (u32, MoreOfStrike) = "rulings on strikes";
    /// By the place in the hit memory: the hit group, and whether it was only dodged.
    213 HIT_GROUPS: (u32, (u8, bool)) = "hit groups";
    /// Sorted by victim.
    214 HOLDS: Hold = "throws";
    /// An actor, the index of a hitbox and whether that has been placed since the last tick, and its two ends then and
    /// now. Sorted.
    215 BLADES: (Handle, (u8, bool), [[[f32; 3]; 2]; 2]) = "blades";
    216 RANGED: Ranged = "blasts and hitscan shots";
    /// How many past ticks are kept.
    217 HISTORY_LENGTH: u32 = "the length of the history";
    /// How many ticks before the last it was, and a hurtbox then. Sorted by actor within each tick.
    218 HISTORY: (u32, Past) = "past hurtboxes";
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

    pub(crate) enum Way {
        Guard,
        /// The stun and the stop.
        Parry(u32, HitStop),
        Dodge,
        /// The hits, and the most damage of each.
        Armor([u32; 2]),
    }

    #[derive(Default)]
    pub(crate) struct Extras {
        /// With its attributes and its arc.
        pub defense: Option<(Way, u16, f32)>,
        pub absorbed: u32,
        pub juggle: u32,
        pub pitch: f32,
        pub lag: u32,
        pub pushbox: Option<[[f32; 2]; 2]>,
        pub pushed_by: Option<Handle>,
        pub charged: u32,
        /// The age up to which its attack's root motion has been given.
        pub moved: u32,
        /// Whether it is in guard stun, charges, is in the air, and has lost a clash.
        pub flags: [bool; 4],
    }

    pub(crate) struct MoreOfBlow {
        pub tag: u64,
        pub attributes: u16,
        /// Forward, from the attacker, or from the contact.
        pub away: u8,
        /// The chip, the stun and the push.
        pub guard: (u32, u32, f32),
        pub guard_stop: Option<HitStop>,
        /// The damage and the stun.
        pub counter: [u32; 2],
        pub juggle: u32,
    }

    #[derive(Default)]
    pub(crate) struct MoreOfStrike {
        pub blow: Option<MoreOfBlow>,
        /// Open, lands, guarded, parried or dodged.
        pub verdict: u8,
        pub part: u32,
        pub hitbox: u8,
        pub group: u8,
        /// Whether it has been judged, is a counter hit, and meets armour.
        pub flags: [bool; 3],
    }

    pub(crate) struct Hold {
        pub swing: u32,
        pub ticks_left: u32,
        pub place: [f32; 3],
        pub strike: (Strike, MoreOfStrike),
    }

    pub(crate) enum Reach {
        /// The radius, and the share at the edge.
        Blast([f32; 2]),
        Ray([f32; 3]),
    }

    pub(crate) struct Ranged {
        pub by: Option<Handle>,
        pub number: u64,
        pub blow: (Blow, Option<MoreOfBlow>),
        pub spared: Option<u8>,
        pub origin: [f32; 3],
        pub reach: Reach,
    }

    pub(crate) struct Past {
        pub actor: Handle,
        pub hurtbox: u32,
        pub transform: Transform,
        pub motion: [f32; 3],
    }
}
