//! Tuning and debugging, drawn over the game.

mod chart;
mod guide;
mod ink;
mod panel;
mod parts;
mod selection;
mod shapes;
#[cfg(test)]
mod tests;
mod ways;

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{KeyCode, MouseButton};
use tegotae::time::ActorId;
use tegotae_arena::{Command, Feel};

use crate::devices::Button;
use crate::frame::Frame;
use crate::host::Host;
use crate::session::{Key, Session};
use panel::Panel;
use parts::{Part, SLIDERS};

#[derive(Debug, Default)]
pub(crate) struct Tool {
    panel: Panel,
    /// The amounts of the ingredients that are switched off.
    kept: Feel,
    hitboxes: bool,
    paths: bool,
    flow_field: bool,
    tick_cost: bool,
    hide_controls: bool,
    selected: Option<ActorId>,
    pointer: Vec2,
    /// Where the cards of the last frame are. That of an error is the last.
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
        match (key, self.panel.is_open.then_some(self.panel.focus)) {
            (KeyCode::N, _) => session.single_step(),
            (KeyCode::Left, Some(Part::Slider(slider))) => SLIDERS[slider].nudge(-1.0, session),
            (KeyCode::Right, Some(Part::Slider(slider))) => SLIDERS[slider].nudge(1.0, session),
            _ if repeat => {}
            (KeyCode::Up, Some(_)) => self.panel.move_focus(Vec2::NEG_Y),
            (KeyCode::Down, Some(_)) => self.panel.move_focus(Vec2::Y),
            (KeyCode::Left, Some(_)) => self.panel.move_focus(Vec2::NEG_X),
            (KeyCode::Right, Some(_)) => self.panel.move_focus(Vec2::X),
            (KeyCode::Enter, Some(Part::Slider(_))) => self.press_part(Part::SaveScene, session, host),
            (KeyCode::Enter, Some(part)) => self.press_part(part, session, host),
            (KeyCode::Home, _) => parts::open_builtin(false, session, host),
            (KeyCode::T, _) => self.press_part(parts::next_preset(session), session, host),
            (KeyCode::Escape, _) if session.error.is_some() => session.error = None,
            (KeyCode::Tab, _) | (KeyCode::Escape, Some(_)) => self.panel.is_open ^= true,
            (KeyCode::Key1, _) => self.hitboxes ^= true,
            (KeyCode::Key2, _) => self.paths ^= true,
            (KeyCode::Key3, _) => self.flow_field ^= true,
            (KeyCode::Key4, _) => self.tick_cost ^= true,
            (KeyCode::G, _) => self.hide_controls ^= true,
            _ => match parts::KEYS.iter().find(|own| own.1 == key) {
                Some(&(part, ..)) => self.press_part(part, session, host),
                None => return false,
            },
        }
        true
    }

    /// The key that a gamepad's button stands for while the panel or an error is up, if that is not its usual one.
    pub(crate) fn key_for(&self, button: Button, session: &Session) -> Option<KeyCode> {
        let is_on_slider = matches!(self.panel.focus, Part::Slider(_));
        match button {
            Button::South if self.panel.is_open && !is_on_slider => Some(KeyCode::Enter),
            Button::Back if self.panel.is_open => Some(KeyCode::Tab),
            Button::East if self.panel.is_open || session.error.is_some() => Some(KeyCode::Escape),
            _ => None,
        }
    }

    fn press_part(&mut self, part: Part, session: &mut Session, host: &mut dyn Host) {
        let is_shown = self.panel.area_of(part).is_some();
        if !is_shown && matches!(part, Part::Switch(_) | Part::Preset(_)) {
            let now = if part.is_on(session) == Some(true) { "off" } else { "on" };
            session.say(format!("{}: {now}", part.name(session, false)));
        }
        part.press(&mut self.kept, session, host);
        match part {
            Part::Menu => self.panel.is_open ^= true,
            Part::GoOn | Part::OtherGame | Part::Restart => self.panel.is_open = false,
            _ => {}
        }
    }

    /// Whether the mouse selects, and does not fight.
    pub(crate) fn has_mouse(&self, session: &Session) -> bool {
        self.panel.is_open || session.paused
    }

    /// Whether the panel, or a card that can be dismissed, is at a point of the canvas.
    pub(crate) fn covers(&self, at: Vec2, session: &Session) -> bool {
        let error = self.cards.last().filter(|_| session.error.is_some());
        self.panel.area.iter().chain(error).any(|area| area.contains(at))
    }

    fn click(&mut self, button: MouseButton, session: &mut Session, host: &mut dyn Host) -> bool {
        if !self.has_mouse(session) && !self.covers(self.pointer, session) {
            return false;
        }
        let card = self.cards.iter().rposition(|card| card.contains(self.pointer));
        match self.panel.part_at(self.pointer) {
            _ if button != MouseButton::Left => self.selected = None,
            _ if session.error.is_some() && card == self.cards.len().checked_sub(1) => session.error = None,
            Some(Part::Slider(slider)) => {
                (self.dragged, self.panel.focus) = (Some(slider), Part::Slider(slider));
                self.point(self.pointer, session);
            }
            Some(part) => self.press_part(part, session, host),
            None if card.is_some() => {}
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
        if let Some(slider) = self.dragged {
            self.panel.drag(slider, at.x, session);
        }
    }

    /// Gives the way from the middle of a canvas of `size` to where the panel does not hide the hero.
    pub(crate) fn lay_out(&mut self, session: &Session, size: Vec2) -> Vec2 {
        self.panel.lay_out(session, size)
    }

    pub(crate) fn draw(&mut self, session: &Session, frame: &mut Frame) {
        let fight = session.fight();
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
        self.panel.draw(session, self.pointer, &mut frame.canvas);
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
