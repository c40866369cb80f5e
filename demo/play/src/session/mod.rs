//! A sitting at the game: real time and keys in, ticks and frames out. Nothing here needs GL.

mod beat;
mod history;
mod open;
mod pad;
mod picker;
mod status;
mod steering;
mod take;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

use macroquad::math::Vec2;
use macroquad::miniquad::KeyCode;
use tegotae::nav::Progress;
use tegotae::time::{ActorId, FixedStep};
use tegotae_arena::{Buttons, Command, Error, Feel, Fight, Input, Phase, Replay};

use crate::devices::{Device, Layout};
use crate::frame::Frame;
use crate::sound::{Bend, Note};
pub(crate) use beat::Beat;
pub(crate) use history::Sample;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use open::{Content, Ground};
pub(crate) use pad::Key;
use pad::Pad;
use picker::Picker;
pub(crate) use status::Status;
use take::Take;

/// The game keeps its speed down to 5 frames a second.
const CATCH_UP: NonZeroU32 = NonZeroU32::new(12).unwrap();
const DEGREES_A_SECOND: f32 = 120.0;
const TARGET_TICKS: u32 = 300;
const NOTICE_SECONDS: f64 = 4.0;

#[derive(Debug)]
pub(crate) struct Session {
    pub take: Take,
    pub pad: Pad,
    /// Of the last frame.
    pub picker: Picker,
    pub world_name: Option<String>,
    pub paused: bool,
    /// It has lost the focus, and waits for a key or a click.
    pub is_away: bool,
    /// The fight has not begun, and waits for the same.
    pub is_waiting: bool,
    pub is_muted: bool,
    pub device: Device,
    pub layout: Layout,
    pub bot: bool,
    pub rewinding: bool,
    /// Shown until the next file opens, or it is dismissed.
    pub error: Option<String>,
    /// Shown for the seconds that it has left.
    pub notice: Option<(String, f64)>,
    pub has_unsaved_tuning: bool,
    step: FixedStep,
    single_steps: u32,
    /// For how many more ticks the cells that the hero would dig and fill are shown.
    building: u32,
    /// What the player chose, which outlasts a rewind.
    tuning: Option<Feel>,
    orders: VecDeque<Command>,
    /// Who was last sent where, until it is known whether a path leads there.
    errand: Option<(ActorId, [i32; 3])>,
}

impl Session {
    /// `fight` has not begun. `colors` are those of its blocks, by id.
    pub(crate) fn new(fight: Fight, colors: Vec<[u8; 3]>) -> Session {
        Session::of(Take::new(fight, colors, None))
    }

    pub(crate) fn watching(replay: Replay) -> Result<Session, Error> {
        Ok(Session::of(Take::new(replay.start()?, replay.colors().into(), Some(replay))))
    }

    fn of(take: Take) -> Session {
        Session {
            take,
            pad: Pad::default(),
            picker: Picker::default(),
            world_name: None,
            paused: false,
            is_away: false,
            is_waiting: false,
            is_muted: false,
            device: Device::default(),
            layout: Layout::default(),
            bot: false,
            rewinding: false,
            error: None,
            notice: None,
            has_unsaved_tuning: false,
            step: FixedStep::default().with_catch_up(CATCH_UP),
            single_steps: 0,
            building: 0,
            tuning: None,
            orders: VecDeque::new(),
            errand: None,
        }
    }

    fn cut_to(&mut self, mut take: Take, world_name: Option<String>) {
        if take.fight.scene().is_side_view() == self.fight().scene().is_side_view() {
            take.stage.view = self.take.stage.view;
        }
        (self.take, self.world_name, self.tuning, self.errand) = (take, world_name, None, None);
        self.wake();
        self.orders.clear();
        self.pad.forget_presses();
    }

    pub(crate) fn fight(&self) -> &Fight {
        &self.take.fight
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), NOTICE_SECONDS));
    }

    pub(crate) fn press(&mut self, key: Key) {
        match key {
            Key::Board(KeyCode::P) => self.paused = !self.paused,
            Key::Board(KeyCode::B) if self.may_meddle() => self.bot = !self.bot,
            Key::Board(KeyCode::R) if self.take.replay.is_some() => {
                let mut take =
                    Take::new(self.take.start.clone(), self.take.colors.clone(), self.take.replay.take());
                take.first_difference = self.take.first_difference;
                self.cut_to(take, None);
            }
            Key::Board(KeyCode::Enter) if self.fight().phase() != Phase::Fighting => self.tap(KeyCode::R),
            Key::Board(KeyCode::R | KeyCode::Enter) => {
                self.paused = false;
                self.pad.press(key);
            }
            _ => self.pad.press(key),
        }
    }

    pub(crate) fn tap(&mut self, key: KeyCode) {
        self.press(Key::Board(key));
        self.pad.release(Key::Board(key));
    }

    /// A replay and the bot need no player, and play on.
    fn needs_player(&self) -> bool {
        !self.bot && self.take.replay.is_none()
    }

    pub(crate) fn wait_for_player(&mut self) {
        self.is_waiting = self.needs_player();
    }

    /// The player is here. Returns whether the game has been waiting for that.
    pub(crate) fn wake(&mut self) -> bool {
        std::mem::take(&mut self.is_away) | std::mem::take(&mut self.is_waiting)
    }

    pub(crate) fn lose_focus(&mut self) {
        self.pad.release_all();
        self.is_away = !self.paused && !self.is_waiting && self.needs_player();
    }

    fn stands_still(&self) -> bool {
        self.paused || self.is_away || self.is_waiting
    }

    /// Pauses; if it is paused already, plays one tick in the next frame.
    pub(crate) fn single_step(&mut self) {
        self.single_steps += u32::from(self.paused);
        self.paused = true;
    }

    /// Turns the camera left, unless it looks from the side.
    pub(crate) fn turn(&mut self, degrees: f32) {
        if !self.fight().scene().is_side_view() {
            self.take.stage.view.turn += degrees;
        }
    }

    pub(crate) fn zoom(&mut self, notches: f32) {
        let view = &mut self.take.stage.view;
        view.zoom = (view.zoom * 0.9_f32.powf(notches)).clamp(0.4, 2.5);
    }

    /// The feel that the next tick has.
    pub(crate) fn feel(&self) -> Feel {
        self.tuning.unwrap_or(self.fight().feel())
    }

    pub(crate) fn tune(&mut self, feel: Feel) {
        if self.may_meddle() {
            (self.tuning, self.has_unsaved_tuning) = (Some(feel), true);
        }
    }

    /// Gives a command in the next tick that is free. Returns `false` if the fight takes none.
    pub(crate) fn order(&mut self, command: Command) -> bool {
        let taken = self.may_meddle();
        self.orders.extend(taken.then_some(command));
        taken
    }

    /// Whether the fight may be changed. If not, the screen says so.
    pub(crate) fn may_meddle(&mut self) -> bool {
        if self.take.replay.is_some() {
            self.say("A replay plays as it was recorded");
        }
        self.take.replay.is_none()
    }

    /// Plays, or rewinds, the ticks of so many `seconds`. `now` is a clock to time them with.
    pub(crate) fn advance(&mut self, seconds: f64, now: &dyn Fn() -> f64) {
        self.notice.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        let axis = |less, more| f32::from(i8::from(self.pad.holds(more)) - i8::from(self.pad.holds(less)));
        let (turn, zoom) = (axis(KeyCode::E, KeyCode::Q), axis(KeyCode::Minus, KeyCode::Equal));
        self.turn(turn * DEGREES_A_SECOND * seconds as f32);
        self.zoom(zoom * 8.0 * seconds as f32);

        let due = self.step.advance(Duration::from_secs_f64(seconds));
        let single_steps = std::mem::take(&mut self.single_steps);
        self.rewinding = self.pad.wants(KeyCode::Z);
        let outcome = if !self.rewinding {
            (0..if self.stands_still() { single_steps } else { due }).try_for_each(|_| self.tick(now))
        } else if due > 0 {
            self.pad.forget_presses();
            self.orders.clear();
            self.take.rewind(due)
        } else {
            Ok(())
        };
        if let Err(error) = outcome {
            (self.error, self.paused) = (Some(error.to_string()), true);
        }
    }

    fn tick(&mut self, now: &dyn Fn() -> f64) -> Result<(), Error> {
        let (buttons, stick) = self.pad.take();
        let builds = buttons.contains(Buttons::DIG) || buttons.contains(Buttons::PLACE);
        self.building = if builds { TARGET_TICKS } else { self.building.saturating_sub(1) };
        self.take.stage.shows_targets = self.building > 0;
        let input = match &self.take.replay {
            Some(replay) => replay.inputs().get(self.take.inputs.len()).copied(),
            None => Some(self.live_input(buttons, stick)),
        };
        input.map_or(Ok(()), |input| self.take.tick(input, now))?;
        self.watch_errand();
        Ok(())
    }

    fn watch_errand(&mut self) {
        let Some((actor, [x, y, z])) = self.errand else { return };
        let progress = self.fight().simulation().actor(actor).map(|actor| actor.progress());
        if progress == Some(Progress::NoPath) {
            self.say(format!("No path leads to {x},{y},{z}"));
        }
        self.errand.take_if(|_| progress != Some(Progress::Moving));
    }

    fn live_input(&mut self, buttons: Buttons, stick: Vec2) -> Input {
        let fight = &self.take.fight;
        let input = if self.bot && !buttons.contains(Buttons::RESTART) && !buttons.contains(Buttons::YARD) {
            fight.bot_input()
        } else {
            let aim = self.pad.aim().and_then(|at| self.picker.aim(fight, at));
            steering::input(fight, buttons, stick, self.take.stage.view.turn, aim)
        };
        let tune = self.tuning.filter(|&feel| feel != fight.feel()).map(Command::Tune);
        let command = tune.or_else(|| self.orders.pop_front());
        if let Some(Command::Send { actor, cell }) = command {
            self.errand = Some((actor, cell));
        }
        command.map_or(input, |command| input.with_command(command))
    }

    /// How far drawing is from the last tick to the next.
    pub(crate) fn between(&self) -> f32 {
        if self.stands_still() || self.rewinding || self.take.has_ended() {
            1.0
        } else {
            self.step.fraction()
        }
    }

    /// The notes of the ticks since the last call, and how the time scale bends them.
    pub(crate) fn sounds(&mut self) -> (Vec<Note>, Bend) {
        let notes = std::mem::take(&mut self.take.ear.notes);
        let last = self.take.samples().back().filter(|_| !self.stands_still());
        let bend = Bend::at(last.map_or(1.0, |tick| tick.hero_scale.min(tick.world_scale)));
        (if self.is_muted { Vec::new() } else { notes }, bend)
    }

    #[cfg(test)]
    pub(crate) fn frame(&mut self, seconds: f32, size: Vec2) -> Frame {
        self.frame_aside(seconds, size, Vec2::ZERO)
    }

    /// The hero is drawn `aside` from the middle of the canvas.
    pub(crate) fn frame_aside(&mut self, seconds: f32, size: Vec2, aside: Vec2) -> Frame {
        let between = self.between();
        (self.take.stage.aside, self.take.stage.is_overview) = (aside, self.is_waiting);
        let frame = self.take.stage.frame(&self.take.fight, between, seconds, size);
        self.picker = Picker::of(&frame);
        frame
    }
}
