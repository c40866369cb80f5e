//! Tuning and debugging, drawn over the game.

mod chart;
mod guide;
mod ink;
mod panel;
mod selection;
mod shapes;
#[cfg(test)]
mod tests;
mod ways;

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{KeyCode, MouseButton};
use tegotae::time::ActorId;
use tegotae_arena::Command;

use crate::frame::Frame;
use crate::host::Host;
use crate::session::{Key, Session};
use panel::{Panel, Part};

#[derive(Debug, Default)]
pub(crate) struct Tool {
    panel: Option<Panel>,
    hitboxes: bool,
    paths: bool,
    flow_field: bool,
    tick_cost: bool,
    hide_controls: bool,
    selected: Option<ActorId>,
    pointer: Vec2,
    canvas_size: Vec2,
    /// Where the cards of the last frame are.
    cards: Vec<Rect>,
    /// The slider that the mouse holds.
    dragged: Option<usize>,
}

impl Tool {
    /// Returns whether the key was the tool's, and so is not the game's.
    pub(crate) fn press(
        &mut self,
        key: Key,
        repeat: bool,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> bool {
        let key = match key {
            Key::Board(key) => key,
            Key::Mouse(button) => return self.click(button, session, host),
        };
        match (key, &mut self.panel) {
            (KeyCode::N, _) => session.single_step(),
            (KeyCode::Up | KeyCode::Down, Some(panel)) => panel.move_focus(key == KeyCode::Down),
            (KeyCode::Left | KeyCode::Right, Some(panel)) => panel.nudge(key == KeyCode::Right, session),
            _ if repeat => {}
            (KeyCode::Enter, Some(_)) => save(session, host),
            (KeyCode::Home, _) => {
                if session.open_builtin() {
                    host.left_files();
                }
            }
            (KeyCode::H, _) => toggle_hit_stop(session),
            (KeyCode::Tab, None) => self.panel = Some(Panel::new(self.canvas_size)),
            (KeyCode::Escape, _) if session.error.is_some() => session.error = None,
            (KeyCode::Tab | KeyCode::Escape, Some(_)) => self.panel = None,
            (KeyCode::Key1, _) => self.hitboxes ^= true,
            (KeyCode::Key2, _) => self.paths ^= true,
            (KeyCode::Key3, _) => self.flow_field ^= true,
            (KeyCode::Key4, _) => self.tick_cost ^= true,
            (KeyCode::G, _) => self.hide_controls ^= true,
            _ => return false,
        }
        true
    }

    /// Whether the mouse selects, and does not fight.
    pub(crate) fn has_mouse(&self, session: &Session) -> bool {
        self.panel.is_some() || session.paused
    }

    fn click(&mut self, button: MouseButton, session: &mut Session, host: &mut dyn Host) -> bool {
        if !self.has_mouse(session) {
            return false;
        }
        match self.panel.as_ref().and_then(|panel| panel.part_at(self.pointer)) {
            _ if button != MouseButton::Left => self.selected = None,
            Some(Part::Switch) => toggle_hit_stop(session),
            Some(Part::Save) => save(session, host),
            Some(Part::Slider(slider)) => {
                self.dragged = Some(slider);
                self.point(self.pointer, session);
            }
            Some(Part::Backdrop) => {}
            None if self.cards.iter().any(|card| card.contains(self.pointer)) => {}
            None => self.click_world(session),
        }
        true
    }

    fn click_world(&mut self, session: &mut Session) {
        let (fight, picker) = (session.fight(), &session.picker);
        if let Some(actor) = picker.actor(fight, self.pointer) {
            self.selected = Some(actor);
        } else if let Some((actor, cell)) = self.selected.zip(picker.cell(fight, self.pointer))
            && session.order(Command::Send { actor, cell })
        {
            let when = if session.paused { ", from the next tick" } else { "" };
            session.say(format!("Looking for a way to {},{},{}{when}", cell[0], cell[1], cell[2]));
        }
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.dragged.take_if(|_| key == Key::Mouse(MouseButton::Left));
    }

    pub(crate) fn point(&mut self, at: Vec2, session: &mut Session) {
        self.pointer = at;
        if let Some((panel, slider)) = self.panel.as_mut().zip(self.dragged) {
            panel.drag(slider, at.x, session);
        }
    }

    pub(crate) fn draw(&mut self, session: &Session, frame: &mut Frame) {
        let fight = session.fight();
        self.canvas_size = frame.lens.size;
        self.selected.take_if(|actor| fight.simulation().actor(*actor).is_none());
        let selected = self.selected.filter(|_| self.has_mouse(session));
        let mut legend = Vec::new();
        if self.flow_field {
            legend.push(ways::flow_field(fight, self.selected, frame));
        }
        if self.paths {
            legend.push(ways::paths(fight, frame));
        }
        if self.hitboxes {
            legend.push(shapes::hitboxes(fight, frame));
        }
        let mut column = ink::Column::default();
        for line in legend.iter().rev() {
            column.card(&mut frame.canvas, std::slice::from_ref(line));
        }
        if self.tick_cost {
            chart::tick_cost(session, &mut column, &mut frame.canvas);
        }
        if let Some(actor) = selected {
            selection::draw(fight, actor, &mut column, frame);
        }
        if let Some(panel) = &mut self.panel {
            panel.draw(session, frame.lens.size, self.pointer, &mut frame.canvas);
        }
        guide::draw(
            session,
            !self.hide_controls,
            self.has_mouse(session),
            frame.lens.size,
            &mut frame.canvas,
        );
        self.cards = ink::cards(&frame.canvas);
    }
}

fn toggle_hit_stop(session: &mut Session) {
    let feel = session.feel();
    session.say(if feel.hit_stop() { "Hit stop is off" } else { "Hit stop is on" });
    session.tune(feel.with_hit_stop(!feel.hit_stop()));
}

fn save(session: &mut Session, host: &mut dyn Host) {
    if !session.may_meddle() {
        return;
    }
    match host.save(&session.scene_text()) {
        Ok(name) => {
            (session.error, session.has_unsaved_tuning) = (None, false);
            session.say(format!("Saved as {name}"));
        }
        Err(error) => session.error = Some(error),
    }
}
