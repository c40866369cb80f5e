//! The navigator: orders, paths, the legs that each mover is on, and the searches and fields under way.

use super::time::Handle;

sections! {
    500 ORDERS: (u32, Orders) = "orders";
    501 SIGHTINGS: (u32, Sighting) = "chased targets";
    /// The chasers who have left their pack.
    502 CUT_OFF: (u32, bool) = "chasers who are cut off";
    510 ROUTES: (u32, Option<Route>) = "paths";
    511 COURSES: (u32, Course) = "moves under way";
    /// The spots at which the moves of a course end.
    512 STOPS: (u32, Vec<Spot>) = "ends of moves";
    513 FAILURES: (u32, Failures) = "failed moves";
    514 SEARCHES: (u32, Option<Search>) = "searches";
    515 DETOURS: (u32, Option<Detour>) = "detours";
    /// Sorted by target and kind.
    550 PACKS: Pack = "packs of chasers";
    /// Boxes around the blocks that have changed since the last tick.
    551 EDITS: Vec<Cells> = "the navigator's edits";
    552 TURN: u32 = "turns at planning";
    /// How many links have ever been added.
    570 LINKS_ADDED: u64 = "the count of links";
    /// Sorted by their starts.
    571 LINKS: Link = "links";
}

/// A low and a high corner.
pub(crate) type Cells = [[i32; 3]; 2];

records! {
    pub(crate) enum Goal {
        Cell([i32; 3]),
        Any(Vec<[i32; 3]>),
        Near([i32; 3], u32),
        Column([i32; 2]),
        Away([i32; 3], u32),
    }

    #[derive(Default)]
    pub(crate) enum Order {
        #[default]
        None,
        GoTo,
        Chase(Handle),
        /// To this many blocks away.
        Flee(Handle, u32),
    }

    #[derive(Default)]
    pub(crate) enum Progress {
        #[default]
        Idle,
        Moving,
        Arrived,
        NoPath,
        Stuck,
    }

    #[derive(Default)]
    pub(crate) struct Orders {
        pub order: Order,
        pub progress: Progress,
    }

    pub(crate) struct Spot {
        pub feet: [i64; 3],
        pub standing: bool,
    }

    #[derive(Default)]
    pub(crate) enum Status {
        Found,
        #[default]
        Unreachable,
        OutOfBudget,
        BadStart,
        BadGoal,
    }

    #[derive(Default)]
    pub(crate) struct Path {
        pub cells: Vec<[i32; 3]>,
        pub spots: Vec<Spot>,
        pub cost: u32,
        pub status: Status,
    }

    pub(crate) enum Need {
        Nothing,
        Path,
        /// To the spot of the path at this index.
        WayBack(u32),
    }

    pub(crate) struct Route {
        pub goal: Goal,
        pub path: Path,
        /// From which spot of the path, and up to which, no edit has broken it.
        pub usable: [u32; 2],
        /// How many of the path's spots are in the course or behind it.
        pub taken: u32,
        pub way_back: Vec<Spot>,
        pub need: Need,
        pub seen: Option<Cells>,
    }

    pub(crate) enum LegKind {
        Walk,
        Drop,
        Mount,
        Vault,
        Vertical,
        Gap,
        Ashore,
        Link,
        Fly,
        /// Speeds are in 1,024ths of a block a second, and delays in milliseconds.
        RunUp { speed: u16 },
        Jump { speed: u16 },
        StandingJump { speed: u16, delay: u16 },
        InAir { speed: u16, delay: u16 },
        RunOff { speed: u16 },
    }

    pub(crate) struct Leg {
        pub to: [i64; 3],
        pub kind: LegKind,
        pub grip: f64,
        pub loose: bool,
        pub door: bool,
    }

    #[derive(Default)]
    pub(crate) struct Course {
        pub from: [i64; 3],
        pub legs: Vec<Leg>,
        pub end: Option<Spot>,
        pub elapsed: f64,
        pub hovered: f64,
    }

    pub(crate) struct DetourNode {
        pub spot: Spot,
        pub cost: u32,
        pub parent: u32,
        pub is_expanded: bool,
    }

    pub(crate) struct Detour {
        /// The far side of a gap, or none on the way out of a hazard.
        pub landing: Option<[i64; 3]>,
        pub course: Course,
        pub stops: Vec<Spot>,
        /// The nodes of its search, while that is under way.
        pub nodes: Vec<DetourNode>,
        pub way: Vec<Spot>,
        pub pause: u8,
    }

    #[derive(Default)]
    pub(crate) struct Failures {
        pub count: u8,
        pub at: [i64; 3],
    }

    #[derive(Default)]
    pub(crate) enum Stance {
        #[default]
        Far,
        Close,
        Retreating,
    }

    #[derive(Default)]
    pub(crate) struct Sighting {
        pub cell: [i32; 3],
        pub age: u8,
        pub have_blocks_changed: bool,
        pub stance: Stance,
    }

    pub(crate) struct Entry {
        /// From the top: 4 bits of Y, 3 of Z and 3 of X in its page; whether it stands; whether it is closed.
        pub place: u16,
        /// From the middle of that cell's floor.
        pub offset: Option<[i64; 3]>,
        pub cost: u32,
        /// 0 for a root; or else 1, plus 2¹⁴ times the index of a page, plus that of an entry in it.
        pub parent: u32,
    }

    /// 8 × 16 × 8 cells.
    pub(crate) struct Page {
        /// Its lowest cell. All pages of a tree line up.
        pub corner: [i32; 3],
        /// A bit for each column whose edges have been paid for.
        pub built: u64,
        pub entries: Vec<Entry>,
    }

    pub(crate) enum Tree {
        /// `inset` is added to the X and Z of each place.
        Whole { inset: i64, pages: Vec<Page> },
        /// It stands for the whole in a hash, and is never in a file.
        Digest(u64),
        /// As `Whole`, for a wide walker that keeps to a plane. It has no inset in Z.
        InPlane { inset: i64, pages: Vec<Page> },
    }

    pub(crate) enum Prospect {
        Unknown,
        Flooding,
        Open,
        Sealed,
        FromBothEnds,
    }

    pub(crate) struct Threat {
        pub feet: [i64; 3],
        pub touching: i64,
        pub watched_at: Option<i64>,
    }

    pub(crate) struct Search {
        pub goal: Goal,
        pub stand_in: Option<[i32; 3]>,
        pub start: Spot,
        pub most_nodes: u32,
        pub most_cost: u32,
        pub may_float: bool,
        pub threat: Option<Threat>,
        pub tree: Tree,
        pub nodes: u32,
        pub spent: u32,
        pub nearest: Option<u32>,
        pub nearest_since: u32,
        pub prospect: Prospect,
        pub flood: Tree,
        pub flood_credit: i32,
        pub edited: Vec<Cells>,
        pub unmended: Vec<Cells>,
        pub mendings: u8,
        pub mended_at: u32,
    }

    pub(crate) struct Field {
        pub target: [i64; 3],
        pub source: Option<Spot>,
        pub focus: Cells,
        pub range: u32,
        pub tree: Tree,
        pub columns: u32,
        pub is_exhausted: bool,
        pub spent: u32,
        pub edited: Vec<Cells>,
    }

    pub(crate) struct Link {
        pub id: u64,
        pub start: [i32; 3],
        pub end: [i32; 3],
        pub cost: u16,
    }

    pub(crate) struct Pack {
        pub target: Handle,
        pub kind: u32,
        pub sighting: Sighting,
        /// The newest first.
        pub fields: [Option<Field>; 3],
        pub is_growing: bool,
    }
}
