//! The selected actor: a box around it, its way, and a card about it.

use tegotae::combat::Fighter;
use tegotae::nav::Progress;
use tegotae::sim::{Actor, Simulation};
use tegotae::time::ActorId;
use tegotae_arena::Fight;

use super::ink::{Column, FAINT, GOLD, TEXT, line};
use super::{shapes, ways};
use crate::frame::Frame;

pub(super) fn draw(fight: &Fight, id: ActorId, column: &mut Column, frame: &mut Frame) {
    let (sim, combat) = (fight.simulation(), fight.simulation().combat());
    let (Some(actor), Some(fighter), Some(pace)) =
        (sim.actor(id), combat.fighter(id), combat.clocks().of(id))
    else {
        return;
    };
    let [low, high] = actor.body().bounds().map(|corner| frame.place(corner));
    crate::frame::box_edges(low - 0.08, high + 0.08, &mut |from, to| shapes::wire(frame, from, to, GOLD));
    ways::path(fight, actor, frame);

    let (look, [x, y, z]) = (fight.scene().look(actor.kind()), actor.body().feet());
    let stop = if pace.in_hit_stop() { ", in hit stop" } else { "" };
    let way = match actor.progress() {
        Progress::Idle => "none".into(),
        progress => format!("{progress:?}").to_lowercase(),
    };
    let row = |name, value: String| line([(FAINT, &format!("{name:7}")), (TEXT, &value)]);
    let lines = [
        line([(GOLD, &look.name)]),
        row("health", format!("{} of {}", fighter.health(), look.health)),
        row("state", state(sim, actor, fighter)),
        row("clock", format!("×{:.2}{stop}", pace.scale().to_f32())),
        row("path", way),
        row("feet", format!("{x:.2}, {y:.2}, {z:.2}")),
    ];
    column.card(&mut frame.canvas, &lines);
}

fn state(sim: &Simulation, actor: &Actor, fighter: &Fighter) -> String {
    if let Some((attack, played)) = fighter.attack()
        && let Some(attack) = sim.combat().attack_of(attack)
    {
        let [startup, active, recovery] = attack.ticks();
        let part = match played {
            _ if played <= startup => "startup",
            _ if played <= startup + active => "active",
            _ => "recovery",
        };
        return format!("{part}, tick {played} of {}", startup + active + recovery);
    }
    let body = actor.body();
    let states = [
        (fighter.health() == 0, "defeated"),
        (fighter.is_stunned(), "stunned"),
        (body.is_swimming(), "swimming"),
        (body.is_climbing(), "climbing"),
        (!body.on_ground(), "in the air"),
        (body.velocity() != [0.0; 3], "running"),
    ];
    states.iter().find(|state| state.0).map_or("standing", |state| state.1).into()
}
