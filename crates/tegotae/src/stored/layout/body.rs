//! Bodies. The file of a single one has it at index 0.

sections! {
    300 WALKERS: (u32, Walker) = "sizes of bodies";
    /// In a simulation, only for an actor that does not move as its kind does.
    301 MOVEMENTS: (u32, Option<Movement>) = "movement settings";
    302 MOTIONS: (u32, Motion) = "bodies";
    303 JUMPS: (u32, Jump) = "jumps";
    304 MASSES: (u32, Mass) = "masses";
    305 JOSTLES: (u32, Jostle) = "bodies in a crowd";
    /// How much higher a body jumps than the `jump` of its walker says.
    350 EXTRA_JUMPS: (u32, i32) = "jump heights";
    351 IN_PLANE: (u32, bool) = "keeping to a plane";
    /// In a simulation, only for an actor that does not move as its kind does.
    352 AGILITIES: (u32, Option<Agility>) = "settings for jumps, walls and ladders";
    353 ACROBATICS: (u32, Acrobatics) = "air jumps, walls and ladders";
    /// The velocity in X and Z that a body in the air has kept from a moving solid.
    370 INHERITED: (u32, [f32; 2]) = "speeds from solids";
    /// For the same actors as the movement settings.
    380 FLIGHTS: (u32, Flight) = "flight settings";
}

records! {
    pub(crate) struct Walker {
        pub half_width: i64,
        pub height: i64,
        pub step_height: i64,
        pub jump: u8,
        pub drop: u8,
        pub needs_headroom: bool,
    }

    pub(crate) struct Movement {
        pub speed: f64,
        pub sprint_speed: f64,
        pub crouch_speed: f64,
        pub climb_speed: f64,
        pub swim_speed: f64,
        pub sinking: f64,
        pub fall_speed: f64,
        pub acceleration: f64,
        pub air_acceleration: f64,
        pub gravity: f64,
        pub crouch_height: f64,
        pub coyote_time: f64,
        pub jump_buffer: f64,
        pub jump_cut: f64,
        pub corner_correction: f64,
    }

    #[derive(Default)]
    pub(crate) enum Medium {
        #[default]
        Air,
        Ladder,
        Liquid,
        Flight,
    }

    #[derive(Default)]
    pub(crate) struct Flight {
        pub flying: bool,
        pub free_swimming: bool,
    }

    #[derive(Default)]
    pub(crate) struct Motion {
        pub feet: [i64; 3],
        pub velocity: [f64; 3],
        /// How much lower it is than its walker.
        pub crouch: i64,
        pub on_ground: bool,
        pub at_wall: bool,
        pub medium: Medium,
        /// How far the top of its fall is above its feet.
        pub fallen: i64,
    }

    #[derive(Default)]
    pub(crate) struct Jump {
        pub held: bool,
        pub rising: bool,
        pub coyote: f64,
        pub buffer: f64,
    }

    pub(crate) struct Agility {
        pub air_jumps: u8,
        pub air_jump_height: f64,
        pub wall_slide_speed: Option<f64>,
        pub wall_jump_speed: f64,
        pub wall_jump_time: f64,
        pub stunned_air_control: f64,
        pub auto_jump: bool,
        pub auto_grab: bool,
    }

    #[derive(Default)]
    pub(crate) enum Grip {
        #[default]
        None,
        Holds,
        JumpedOff,
    }

    #[derive(Default)]
    pub(crate) struct Acrobatics {
        /// Seconds left in which the stick has no effect.
        pub no_control: f32,
        pub air_jumps_used: u8,
        pub is_coasting: bool,
        pub is_wall_sliding: bool,
        pub grip: Grip,
    }

    pub(crate) struct Mass {
        pub mass: f32,
        pub is_immovable: bool,
    }

    /// What a follower has told a crowd.
    #[derive(Default)]
    pub(crate) enum Intent {
        #[default]
        Unknown,
        Pass,
        /// The way to its goal in X and Z, in 256ths of a block.
        Arrive([i16; 2]),
        /// The direction of its leg in 127ths, and the way to a hole, a ladder or a jump in 256ths of a block.
        SingleFile { course: [i8; 2], to_entry: Option<u16> },
        Pursue,
        CloseIn,
        /// The direction of its target in 127ths.
        Wait([i8; 2]),
    }

    /// Its try at getting around an immovable body, and whether that is on the right.
    #[derive(Default)]
    pub(crate) enum Detour {
        #[default]
        None,
        First(bool),
        Second(bool),
    }

    /// Times are in seconds.
    #[derive(Default)]
    pub(crate) struct Jostle {
        /// Its last move, unless a crowd has dealt with that.
        pub stride: [i64; 3],
        pub rested: f32,
        pub waited: f32,
        pub starved: f32,
        pub blocked: f32,
        pub wary: f32,
        pub intent: Intent,
        pub detour: Detour,
        pub is_held: bool,
        pub stopped_short: bool,
    }
}

impl Default for Mass {
    fn default() -> Mass {
        Mass { mass: 1.0, is_immovable: false }
    }
}

/// 0.6 by 1.8, with a step of 0.6.
impl Default for Walker {
    fn default() -> Walker {
        Walker {
            half_width: 314_573,
            height: 1_887_437,
            step_height: 629_146,
            jump: 1,
            drop: 3,
            needs_headroom: true,
        }
    }
}
