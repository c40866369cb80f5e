//! The navigator: orders, paths, and the legs that each mover is on.

use super::time::Handle;

sections! {
    500 ORDERS: (u32, Orders) = "orders";
    501 ROUTES: (u32, Route) = "paths";
    502 COURSES: (u32, Course) = "moves under way";
    503 FAILURES: (u32, Failures) = "failed moves";
    /// Only the hash of format 1 covers this.
    504 PLANS: (u32, u32) = "counts of plans";
    /// Sorted.
    510 SIGHTINGS: Sighting = "chased targets";
    511 SEARCH: Option<Search> = "the search";
    512 NEXT_SEEKER: u32 = "turns at the search";
}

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
        Seek(Goal),
        Travel(Goal),
        Chase(Handle),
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

    #[derive(Default)]
    pub(crate) struct Route {
        pub goal: Option<Goal>,
        pub path: Path,
        /// How many of the path's spots are in the course or behind it.
        pub taken: u64,
    }

    pub(crate) enum LegKind {
        Walk,
        Drop,
        Mount,
        Vault,
        Vertical,
        Leap,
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

    #[derive(Default)]
    pub(crate) struct Failures {
        pub count: u8,
        pub at: [i64; 3],
    }

    pub(crate) struct Sighting {
        pub target: Handle,
        pub kind: u32,
        pub feet: [i64; 3],
    }

    pub(crate) struct Search {
        pub mover: Handle,
        pub from: [i64; 3],
        pub nodes: u64,
        pub ticks: u32,
    }
}
