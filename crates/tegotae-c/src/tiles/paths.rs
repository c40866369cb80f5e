//! Paths on a tile map, and driving one body along them.

use tegotae::tiles::{Advice2, Body2, Follower2, Path2, Planner2, Profile2};

use super::body::TgControls2;
use super::map::TgTileMap;
use crate::nav::following::TgProgress;
use crate::nav::paths::TgPathInfo;
use crate::prelude::*;

handle! {
    /// Finds paths for one profile on one map. Share it among all bodies of that profile. It notices edits by itself.
    TgPlanner2 => Planning2, copyable
}

handle! {
    /// A path on a tile map, and the memory for the next one. It belongs with one planner.
    TgPath2 => Planned2, copyable
}

handle! {
    /// Drives one body on a tile map to a goal. It belongs with one planner.
    TgFollower2 => Following2, copyable
}

/// What a body on a tile map should do next.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgAdvice2 {
    pub controls: TgControls2,
    pub progress: TgProgress,
    /// The link that the body is at or on, or zero. The game takes it to the far end.
    pub link: TgLinkId,
}
grows!(TgAdvice2);

#[derive(Clone)]
pub struct Planning2 {
    planner: Planner2,
    map: TgTileMap,
}

#[derive(Clone)]
pub struct Planned2 {
    path: Path2,
    planner: TgPlanner2,
}

#[derive(Clone)]
pub struct Following2 {
    follower: Follower2,
    planner: TgPlanner2,
}

impl ToC<TgAdvice2> for Advice2 {
    fn to_c(self) -> TgAdvice2 {
        TgAdvice2 { controls: self.controls.to_c(), progress: self.progress.to_c(), link: self.link.to_c() }
    }
}

/// Creates a planner, which can be used for as long as the map lives.
pub fn tg_planner2_create(map: TgTileMap, profile: &Profile2) -> Outcome<Planning2> {
    map.read().map(|_| Planning2 { planner: Planner2::new(profile), map })
}

/// Adds a move from one tile to another that the game carries out. A tile of level ground costs 10.
pub fn tg_planner2_add_link(
    planner: &mut Planning2,
    start: [i32; 2],
    end: [i32; 2],
    cost: u32,
) -> Outcome<Ignorable<LinkId>> {
    Ok(planner.planner.add_link(start, end, cost)?)
}

/// Removes a link.
pub fn tg_planner2_remove_link(planner: &mut Planning2, link: LinkId) -> Outcome {
    removed(planner.planner.remove_link(link), "TgLinkId")
}

/// Creates an empty path, which can be used for as long as the planner lives.
pub fn tg_path2_create(planner: TgPlanner2) -> Outcome<Planned2> {
    planner.read().map(|_| Planned2 { path: Path2::new(), planner })
}

/// Replaces it with a cheapest way between the places where bodies with their feet at two points would come to rest. To
/// find none is no error: see the `status` of what it gives.
pub fn tg_path2_find(path: &mut Planned2, start: [f32; 2], goal: [f32; 2]) -> Outcome<TgPathInfo> {
    let (Planning2 { planner, map }, path) = (&mut *path.planner.write()?, &mut path.path);
    planner.find(&*map.read()?, start, goal, path);
    Ok(TgPathInfo { status: path.status().to_c(), cost: path.cost(), length: path.points().len() as u64 })
}

/// Lists where the feet are along it.
pub fn tg_path2_points(path: &Planned2, out: List<TgVec2>) -> Outcome {
    out.copy(path.path.points())
}

/// Gives about how many seconds a body takes along it.
pub fn tg_path2_travel_time(path: &Planned2) -> Outcome<Duration> {
    let Planning2 { planner, map } = &*path.planner.read()?;
    Ok(planner.travel_time(&*map.read()?, &path.path))
}

/// Creates a follower, which can be used for as long as the planner lives.
pub fn tg_follower2_create(planner: TgPlanner2) -> Outcome<Following2> {
    planner.read().map(|_| Following2 { follower: Follower2::new(), planner })
}

/// Sends it to where a body with its feet at `goal` would come to rest. It may be told a goal in every tick.
pub fn tg_follower2_go_to(follower: &mut Following2, goal: [f32; 2]) -> Outcome {
    follower.follower.go_to(goal);
    Ok(())
}

/// Follows a copy of a path that begins where the body is.
pub fn tg_follower2_follow(follower: &mut Following2, path: &Planned2) -> Outcome {
    same(follower.planner, path.planner)?;
    follower.follower.follow(&path.path);
    Ok(())
}

/// Forgets the goal.
pub fn tg_follower2_stop(follower: &mut Following2) -> Outcome {
    follower.follower.stop();
    Ok(())
}

/// Gives what a body should do for the next `seconds`. It plans again after a knock-back or an edit.
pub fn tg_follower2_steer(follower: &mut Following2, body: &Body2, seconds: Duration) -> Outcome<Advice2> {
    let Planning2 { planner, map } = &mut *follower.planner.write()?;
    Ok(follower.follower.steer(planner, &*map.read()?, body, seconds))
}

/// Lists where the feet are along the path that it is on.
pub fn tg_follower2_path(follower: &Following2, out: List<TgVec2>) -> Outcome {
    out.put(follower.follower.path(&*follower.planner.read()?.map.read()?))
}
