//! Moves that the game carries out, such as a teleporter or a lift. Only a profile with `TG_MOVES_LINK` takes them.

use tegotae::nav::Link;

use super::navigator::Navigating;
use super::planner::Planning;
use crate::prelude::*;

/// A link, which goes one way.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgLink {
    pub id: TgLinkId,
    pub start: TgCell,
    pub end: TgCell,
    pub cost: u32,
    pub unused: Padding,
}
grows!(TgLink);

fn flatten((id, link): (LinkId, Link)) -> TgLink {
    TgLink { id: id.to_c(), start: link.start().to_c(), end: link.end().to_c(), cost: link.cost(), unused: 0 }
}

fn found(id: LinkId, link: Option<Link>) -> Outcome<TgLink> {
    link.map(|link| flatten((id, link))).ok_or_else(|| stale("TgLinkId"))
}

/// Adds a link. `cost` is all that a path pays for it; a cell of level ground costs 10.
pub fn tg_planner_add_link(
    planner: &mut Planning,
    start: [i32; 3],
    end: [i32; 3],
    cost: u32,
) -> Outcome<Ignorable<LinkId>> {
    Ok(planner.planner.add_link(Link::new(start, end, cost)?)?)
}

/// Removes a link.
pub fn tg_planner_remove_link(planner: &mut Planning, link: LinkId) -> Outcome {
    removed(planner.planner.remove_link(link), "TgLinkId")
}

/// Gives a link.
pub fn tg_planner_link(planner: &Planning, link: LinkId) -> Outcome<TgLink> {
    found(link, planner.planner.link(link))
}

/// Lists the links.
pub fn tg_planner_links(planner: &Planning, out: List<TgLink>) -> Outcome {
    out.put(planner.planner.links().map(flatten))
}

/// Adds a link. `cost` is all that a path pays for it; a cell of level ground costs 10.
pub fn tg_navigator_add_link(
    navigator: &mut Navigating,
    start: [i32; 3],
    end: [i32; 3],
    cost: u32,
) -> Outcome<Ignorable<LinkId>> {
    Ok(navigator.navigator.add_link(Link::new(start, end, cost)?)?)
}

/// Removes a link.
pub fn tg_navigator_remove_link(navigator: &mut Navigating, link: LinkId) -> Outcome {
    removed(navigator.navigator.remove_link(link), "TgLinkId")
}

/// Gives a link.
pub fn tg_navigator_link(navigator: &Navigating, link: LinkId) -> Outcome<TgLink> {
    found(link, navigator.navigator.link(link))
}

/// Lists the links.
pub fn tg_navigator_links(navigator: &Navigating, out: List<TgLink>) -> Outcome {
    out.put(navigator.navigator.links().map(flatten))
}

/// Adds a link. An actor that comes to it reports `TG_EVENT_AT_LINK`, and waits for the game to take it across.
pub fn tg_sim_add_link(
    sim: &mut Simulation,
    start: [i32; 3],
    end: [i32; 3],
    cost: u32,
) -> Outcome<Ignorable<LinkId>> {
    Ok(sim.add_link(Link::new(start, end, cost)?)?)
}

/// Removes a link.
pub fn tg_sim_remove_link(sim: &mut Simulation, link: LinkId) -> Outcome {
    removed(sim.remove_link(link), "TgLinkId")
}

/// Gives a link.
pub fn tg_sim_link(sim: &Simulation, link: LinkId) -> Outcome<TgLink> {
    found(link, sim.link(link))
}

/// Lists the links.
pub fn tg_sim_links(sim: &Simulation, out: List<TgLink>) -> Outcome {
    out.put(sim.links().map(flatten))
}
