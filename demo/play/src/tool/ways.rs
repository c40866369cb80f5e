//! Where actors are going: their paths, and the flow field that leads chasers.

use macroquad::math::{IVec3, Vec3, vec3};
use tegotae::nav::{FlowField, Planner, Progress};
use tegotae::sim::Actor;
use tegotae::time::ActorId;
use tegotae_arena::Fight;

use super::ink::{BLUE, FAINT, GOLD, Line, TEXT, line};
use super::shapes::{self, MOST_ACTORS, RANGE};
use crate::frame::{Color, Frame};

const MOST_STEPS: usize = 300;
const MOST_ARROWS: usize = 6000;
/// From the goal to the dearest cell in the picture.
const HEAT: [Color; 4] =
    [[255, 250, 150, 255], [255, 140, 40, 255], [235, 50, 150, 255], [120, 130, 255, 255]];

fn field<'a>(fight: &'a Fight, actor: &Actor) -> Option<(&'a FlowField, &'a Planner)> {
    fight.simulation().flow_field(actor.kind(), fight.hero())
}

/// Just over the ground in the middle of the footprint that `actor` has in `cell`.
fn standing_place(fight: &Fight, actor: &Actor, cell: [i32; 3], frame: &Frame) -> Vec3 {
    let world = fight.simulation().world();
    let half = (actor.body().walker().width().ceil() / 2.0) as f32;
    let tops = world.kinds().get(world.get(cell)).boxes();
    let floor = tops.map(|[_, high]| high[1] as f32).filter(|&top| top < 1.0).fold(0.0, f32::max);
    frame.place(cell.map(f64::from)) + vec3(half, floor + 0.06, half)
}

pub(super) fn paths(fight: &Fight, frame: &mut Frame) -> Line {
    let (sim, target) = (fight.simulation(), frame.lens.target);
    let near = sim.actors().filter(|(_, actor)| frame.place(actor.body().feet()).distance(target) < RANGE);
    for (_, actor) in near.take(MOST_ACTORS).collect::<Vec<_>>() {
        path(fight, actor, frame);
    }
    line([(GOLD, "2 "), (TEXT, "paths: "), (GOLD, "sent"), (TEXT, ", "), (BLUE, "chasing")])
}

pub(super) fn path(fight: &Fight, actor: &Actor, frame: &mut Frame) {
    if actor.progress() != Progress::Moving {
        return;
    }
    // A chaser has no path of its own.
    let sent = !actor.path().cells().is_empty();
    let points: Vec<Vec3> = match field(fight, actor).filter(|_| !sent) {
        Some((field, planner)) => {
            let next = |&cell: &[i32; 3]| field.next(planner, cell).filter(|&next| next != cell);
            let [x, y, z] = actor.body().cell();
            let start = (0..4).map(|down| [x, y - down, z]).find(|cell| next(cell).is_some());
            let cells = std::iter::successors(start, next).take(MOST_STEPS);
            cells.map(|cell| standing_place(fight, actor, cell, frame)).collect()
        }
        None => actor.path().points().map(|point| frame.place(point) + Vec3::Y * 0.06).collect(),
    };
    let color = if sent { GOLD } else { BLUE };
    for pair in points.windows(2) {
        shapes::wire(frame, pair[0], pair[1], color);
    }
    if let Some(&end) = points.last().filter(|_| sent) {
        let half = vec3(0.3, 0.0, 0.3);
        crate::frame::box_edges(end - half, end + half, &mut |from, to| shapes::wire(frame, from, to, color));
    }
}

/// That of the selected actor's kind, or else of any that chases the hero.
pub(super) fn flow_field(fight: &Fight, selected: Option<ActorId>, frame: &mut Frame) -> Line {
    let sim = fight.simulation();
    let mut actors = selected.and_then(|id| sim.actor(id)).into_iter().chain(sim.actors().map(|it| it.1));
    let Some((actor, (field, planner))) = actors.find_map(|actor| Some((actor, field(fight, actor)?))) else {
        return line([(GOLD, "3 "), (TEXT, "flow field: "), (FAINT, "no one is chasing")]);
    };
    let (matrix, origin) = (frame.lens.matrix(), frame.origin);
    let in_picture = |&(cell, _): &([i32; 3], u32)| {
        let clip = matrix * (IVec3::from(cell) - IVec3::from(origin)).as_vec3().extend(1.0);
        clip.x.abs().max(clip.y.abs()) < clip.w + 3.0
    };
    let cells: Vec<_> = field.cells(planner).filter(in_picture).take(MOST_ARROWS).collect();
    let dearest = cells.last().map_or(1, |cell| cell.1.max(1));
    for (cell, cost) in cells {
        let Some(next) = field.next(planner, cell) else { continue };
        let at = standing_place(fight, actor, cell, frame);
        let step = Vec3::from([0, 1, 2].map(|i| (next[i] - cell[i]) as f32));
        let way = step.with_y(0.0).normalize_or(step.normalize_or_zero());
        let side = way.cross(if way.y == 0.0 { Vec3::Y } else { at - frame.lens.eye }).normalize_or_zero();
        for (size, color) in [(0.42, [10, 10, 20, 150]), (0.31, heat(cost as f32 / dearest as f32))] {
            let [tip, notch, wing] = [way * size, way * size * -0.35, side * size * 0.6];
            let tail = at - tip * 0.8;
            frame.clear.quad([at + tip, tail + wing, at + notch, tail - wing], [color; 4]);
        }
    }
    let mut legend = line([
        (GOLD, "3 "),
        (TEXT, &format!("flow field: {}, cost ", fight.scene().look(actor.kind()).name)),
    ]);
    legend.extend((0..4).map(|i| (HEAT[i as usize], format!("{} ", dearest * i / 3))));
    legend
}

fn heat(share: f32) -> Color {
    let step = ((share * 3.0) as usize).min(2);
    let mix = share * 3.0 - step as f32;
    [0, 1, 2, 3].map(|i| (f32::from(HEAT[step][i]) * (1.0 - mix) + f32::from(HEAT[step + 1][i]) * mix) as u8)
}
