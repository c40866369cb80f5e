//! The blocks that each figure is made of, in hundredths of its height. It faces −Z.

use tegotae_arena::Figure;

use Bone::{Body, Cape, Flap, Head, Leg, Wing};
use Paint::{Dark, Fixed, Glow, Light, Main};

/// What a part moves with.
#[derive(Clone, Copy, Debug)]
pub(super) enum Bone {
    Body,
    Head,
    Leg,
    /// Hangs from the neck, and flies out behind.
    Cape,
    Wing,
    /// A wing that beats up and down.
    Flap,
}

/// The first three are made of the actor's own colour.
#[derive(Clone, Copy, Debug)]
pub(super) enum Paint {
    Main,
    Dark,
    Light,
    Fixed([u8; 3]),
    Glow([u8; 3]),
}

/// One that is off the middle has a twin on the other side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub bone: Bone,
    pub center: [i16; 3],
    pub size: [i16; 3],
    /// The width of its top, in hundredths of that of its base.
    pub taper: i16,
    /// In degrees: its top goes back, and outward.
    pub slant: [i16; 2],
    pub paint: Paint,
}

const fn part(bone: Bone, center: [i16; 3], size: [i16; 3], paint: Paint) -> Part {
    Part { bone, center, size, taper: 100, slant: [0; 2], paint }
}

impl Part {
    const fn taper(self, taper: i16) -> Part {
        Part { taper, ..self }
    }

    const fn slant(self, back: i16, out: i16) -> Part {
        Part { slant: [back, out], ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weapon {
    Sword,
    Claws,
    Club,
    Bow,
    Scepter,
    /// Nor has it arms.
    Nothing,
}

#[derive(Debug)]
pub(super) struct Model {
    /// The width of the walker that it fits with no stretching.
    pub width: f32,
    pub hip: f32,
    pub neck: f32,
    /// How far out and how high.
    pub shoulder: [f32; 2],
    /// Length and thickness.
    pub arm: [f32; 2],
    pub sleeve: Paint,
    pub hand: Paint,
    pub weapon: Weapon,
    pub parts: &'static [Part],
}

pub(super) const STEEL: Paint = Fixed([214, 222, 236]);
pub(super) const IRON: Paint = Fixed([78, 82, 104]);
pub(super) const BRASS: Paint = Fixed([255, 198, 70]);
pub(super) const WOOD: Paint = Fixed([134, 88, 52]);
pub(super) const BONE: Paint = Fixed([250, 240, 214]);
const LEATHER: Paint = Fixed([92, 60, 44]);
const SAFFRON: Paint = Fixed([255, 176, 40]);
const VOID: Paint = Fixed([26, 22, 38]);

pub(super) fn of(figure: Figure) -> &'static Model {
    match figure {
        Figure::Knight => &KNIGHT,
        Figure::Brute => &BRUTE,
        Figure::Archer => &ARCHER,
        Figure::Boss => &BOSS,
        Figure::Bat => &BAT,
        Figure::Dummy => &DUMMY,
        _ => &IMP,
    }
}

const KNIGHT: Model = Model {
    width: 33.0,
    hip: 28.0,
    neck: 62.0,
    shoulder: [20.0, 56.0],
    arm: [22.0, 10.0],
    sleeve: Main,
    hand: STEEL,
    weapon: Weapon::Sword,
    parts: &[
        part(Leg, [9, 18, 0], [12, 22, 12], IRON),
        part(Leg, [9, 5, -2], [14, 10, 19], STEEL).taper(85),
        part(Body, [0, 30, 0], [36, 12, 26], Main).taper(82),
        part(Body, [0, 37, 0], [31, 5, 23], BRASS),
        part(Body, [0, 50, 0], [29, 23, 21], Main).taper(115),
        part(Body, [0, 51, -11], [20, 15, 5], STEEL).taper(115),
        part(Body, [21, 60, 0], [16, 10, 19], STEEL).taper(70).slant(0, 20),
        part(Head, [0, 77, 0], [34, 28, 32], STEEL),
        part(Head, [0, 94, 0], [34, 6, 32], STEEL).taper(70),
        part(Head, [0, 79, -15], [27, 9, 4], VOID),
        part(Head, [7, 79, -17], [5, 6, 2], Glow([150, 240, 255])),
        part(Head, [0, 87, 0], [36, 3, 34], BRASS),
        part(Head, [0, 102, 1], [7, 13, 20], SAFFRON).taper(125),
        part(Head, [0, 101, 19], [8, 20, 11], SAFFRON).taper(50).slant(120, 0),
        part(Cape, [0, 41, 14], [38, 42, 3], Main).taper(66),
        part(Cape, [0, 20, 14], [39, 3, 4], BRASS),
        part(Cape, [0, 42, 15], [10, 10, 3], BRASS).slant(0, 45),
    ],
};

const IMP: Model = Model {
    width: 60.0,
    hip: 20.0,
    neck: 46.0,
    shoulder: [21.0, 40.0],
    arm: [22.0, 10.0],
    sleeve: Main,
    hand: Dark,
    weapon: Weapon::Claws,
    parts: &[
        part(Leg, [12, 11, -1], [14, 22, 17], Dark).taper(80),
        part(Body, [0, 33, 0], [38, 28, 30], Main).taper(85),
        part(Body, [0, 31, -14], [22, 18, 4], Light),
        part(Body, [0, 28, 28], [7, 32, 7], Dark).slant(65, 0),
        part(Body, [0, 41, 45], [16, 17, 8], Main).taper(0).slant(25, 0),
        part(Head, [0, 67, -2], [60, 44, 50], Main).taper(92),
        part(Head, [14, 72, -26], [15, 13, 3], Glow([255, 240, 120])).slant(0, -14),
        part(Head, [12, 71, -28], [5, 8, 2], VOID),
        part(Head, [0, 55, -26], [34, 8, 3], VOID),
        part(Head, [10, 55, -28], [7, 9, 3], BONE).taper(10),
        part(Head, [22, 99, -6], [14, 27, 14], BONE).taper(5).slant(-8, 20),
        part(Head, [37, 72, 0], [15, 22, 6], Dark).taper(0).slant(0, 72),
        part(Wing, [24, 48, 20], [8, 32, 3], Dark).taper(340).slant(15, 55),
    ],
};

const BRUTE: Model = Model {
    width: 62.0,
    hip: 26.0,
    neck: 72.0,
    shoulder: [33.0, 68.0],
    arm: [36.0, 16.0],
    sleeve: Main,
    hand: Dark,
    weapon: Weapon::Club,
    parts: &[
        part(Leg, [14, 16, 0], [17, 22, 18], Main).taper(115),
        part(Leg, [14, 4, -2], [20, 8, 25], LEATHER),
        part(Body, [0, 29, 0], [48, 13, 35], LEATHER).taper(92),
        part(Body, [0, 34, -17], [11, 9, 4], BRASS),
        part(Body, [0, 56, 0], [43, 42, 32], Main).taper(132),
        part(Body, [0, 48, -17], [28, 21, 6], Light).taper(115),
        part(Body, [0, 58, 19], [8, 46, 4], LEATHER).slant(7, 32),
        part(Body, [33, 77, 0], [24, 13, 30], IRON).taper(72).slant(0, 18),
        part(Body, [37, 88, 0], [8, 15, 8], BONE).taper(0).slant(0, 22),
        part(Head, [0, 85, -11], [25, 22, 24], Main).taper(88),
        part(Head, [0, 76, -15], [29, 9, 23], Dark),
        part(Head, [0, 91, -22], [25, 4, 5], Dark),
        part(Head, [6, 87, -23], [5, 4, 2], Glow([255, 230, 110])),
        part(Head, [10, 84, -26], [5, 12, 4], BONE).taper(10).slant(-8, 12),
        part(Head, [0, 98, -9], [6, 7, 20], VOID).taper(70),
    ],
};

const ARCHER: Model = Model {
    width: 34.0,
    hip: 32.0,
    neck: 64.0,
    shoulder: [15.0, 58.0],
    arm: [25.0, 7.0],
    sleeve: Dark,
    hand: BONE,
    weapon: Weapon::Bow,
    parts: &[
        part(Leg, [7, 20, 0], [7, 26, 7], BONE),
        part(Leg, [7, 5, -2], [10, 10, 16], LEATHER).taper(80),
        part(Body, [0, 42, 0], [32, 34, 25], Main).taper(62),
        part(Body, [0, 43, 0], [27, 4, 22], LEATHER),
        part(Body, [0, 60, 0], [38, 11, 27], Dark).taper(62),
        part(Body, [0, 52, 16], [10, 30, 9], WOOD).slant(8, 22),
        part(Body, [0, 71, 19], [12, 9, 6], BONE).taper(150).slant(8, 22),
        part(Head, [0, 77, 0], [31, 25, 29], Main).taper(90),
        part(Head, [0, 99, 5], [28, 23, 26], Main).taper(0).slant(24, 0),
        part(Head, [0, 76, -13], [22, 17, 5], VOID),
        part(Head, [5, 78, -16], [5, 5, 2], Glow([255, 244, 150])),
    ],
};

const BOSS: Model = Model {
    width: 32.0,
    hip: 30.0,
    neck: 72.0,
    shoulder: [24.0, 66.0],
    arm: [28.0, 10.0],
    sleeve: Dark,
    hand: BONE,
    weapon: Weapon::Scepter,
    parts: &[
        part(Leg, [10, 4, -6], [12, 8, 22], IRON).taper(70),
        part(Body, [0, 26, 0], [48, 38, 38], Main).taper(58),
        part(Body, [0, 8, 0], [50, 4, 40], BRASS),
        part(Body, [0, 44, 0], [30, 5, 25], BRASS),
        part(Body, [0, 58, 0], [27, 26, 22], Dark).taper(140),
        part(Body, [0, 59, -14], [9, 9, 5], Glow([255, 120, 220])).slant(0, 45),
        part(Body, [25, 71, 0], [20, 9, 24], BRASS).taper(70).slant(0, 14),
        part(Body, [30, 81, 0], [7, 16, 7], BONE).taper(0).slant(0, 28),
        part(Body, [0, 78, 13], [24, 20, 3], Main).taper(160).slant(16, 0),
        part(Head, [0, 82, -2], [20, 20, 20], BONE).taper(112),
        part(Head, [5, 84, -12], [7, 7, 3], VOID),
        part(Head, [5, 84, -14], [3, 4, 2], Glow([255, 90, 200])),
        part(Head, [0, 76, -12], [11, 2, 2], VOID),
        part(Head, [0, 94, -2], [25, 5, 25], BRASS),
        part(Head, [10, 101, -12], [5, 11, 5], BRASS).taper(0),
        part(Head, [10, 101, 8], [5, 11, 5], BRASS).taper(0),
        part(Head, [0, 103, -12], [6, 15, 5], BRASS).taper(0),
        part(Cape, [0, 40, 20], [56, 62, 3], Dark).taper(64),
    ],
};

const BAT: Model = Model {
    width: 80.0,
    hip: 30.0,
    neck: 55.0,
    weapon: Weapon::Nothing,
    parts: &[
        part(Leg, [10, 12, 6], [8, 20, 8], Dark).taper(160),
        part(Body, [0, 38, 4], [38, 36, 40], Dark).taper(125),
        part(Head, [0, 66, -10], [52, 40, 44], Main).taper(90),
        part(Head, [13, 70, -32], [13, 11, 3], Glow([255, 110, 90])).slant(0, -14),
        part(Head, [9, 48, -31], [7, 13, 4], BONE).taper(200),
        part(Head, [19, 100, -8], [20, 32, 10], Main).taper(0).slant(0, 16),
        part(Flap, [46, 58, 4], [56, 6, 52], Dark),
        part(Flap, [46, 62, -22], [60, 9, 8], Light),
        part(Flap, [96, 58, -2], [6, 46, 46], Main).taper(15).slant(0, 96),
    ],
    ..IMP
};

const DUMMY: Model = Model {
    width: 44.0,
    hip: 12.0,
    neck: 72.0,
    weapon: Weapon::Nothing,
    parts: &[
        part(Leg, [0, 3, 0], [36, 6, 36], IRON).taper(80),
        part(Body, [0, 22, 0], [8, 36, 8], WOOD),
        part(Body, [0, 52, 0], [28, 38, 22], Main).taper(118),
        part(Body, [0, 40, 0], [31, 3, 25], LEATHER),
        part(Body, [0, 55, 0], [18, 18, 27], Fixed([214, 60, 48])).slant(0, 45),
        part(Body, [0, 55, 0], [8, 8, 29], BONE).slant(0, 45),
        part(Body, [0, 65, 0], [64, 6, 6], WOOD),
        part(Body, [34, 65, 0], [10, 13, 10], Light).taper(150).slant(0, 90),
        part(Head, [0, 84, 0], [23, 22, 22], Light),
        part(Head, [5, 86, -11], [4, 4, 2], VOID),
        part(Head, [0, 99, 0], [38, 10, 38], Dark).taper(10),
    ],
    ..IMP
};
