//! The game and its tool on some host, with no GL.

mod input;
#[cfg(test)]
pub(crate) mod tests;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::math::Vec2;

use crate::devices::Device;
use crate::frame::Frame;
use crate::host::Host;
use crate::session::Session;
use crate::tool::Tool;
use input::Hands;

const SECONDS_BETWEEN_REPORTS: f64 = 0.2;
/// X11 takes the focus and gives it back at once, as for a shortcut of the desktop. That is no reason to pause.
const FLICKER_SECONDS: f64 = 0.5;

pub(crate) struct App {
    pub session: Session,
    pub host: Box<dyn Host>,
    tool: Tool,
    hands: Hands,
    /// Of the last frame's canvas.
    size: Vec2,
    last_frame: Option<f64>,
    next_report: f64,
    has_focus: bool,
    focus_lost_at: f64,
    /// A signal may set it too.
    pub quit: Arc<AtomicBool>,
}

impl App {
    pub(crate) fn new(mut session: Session, host: Box<dyn Host>) -> App {
        session.wait_for_player();
        App {
            session,
            host,
            tool: Tool::default(),
            hands: Hands::default(),
            size: Vec2::ONE,
            last_frame: None,
            next_report: f64::MIN,
            has_focus: true,
            focus_lost_at: f64::MIN,
            quit: Arc::default(),
        }
    }

    /// Plays on up to now, and draws on a canvas of `size`.
    pub(crate) fn frame(&mut self, size: Vec2) -> Frame {
        self.host.poll(&mut self.session);
        let now = self.host.now();
        let seconds = (now - self.last_frame.replace(now).unwrap_or(now)).clamp(0.0, 1.0);
        self.size = size;
        self.read_hands(seconds as f32);
        self.session.pad.mouse_is_busy = self.tool.has_mouse(&self.session);
        self.session.advance(seconds, &|| self.host.now());
        let (notes, bend) = self.session.sounds();
        self.host.sound(&notes, bend);

        let aside = self.tool.lay_out(&self.session, size);
        let mut frame = self.session.frame_aside(seconds as f32, size, aside);
        if self.session.device == Device::Touch {
            self.hands.touches.draw(self.session.fight().scene(), &mut frame);
        }
        self.tool.draw(&self.session, &mut frame);
        if now >= self.next_report {
            self.next_report = now + SECONDS_BETWEEN_REPORTS;
            self.host.report(&self.session.status());
        }
        frame
    }

    /// Opens the files that were dropped together.
    pub(crate) fn open(&mut self, files: &[(PathBuf, Vec<u8>)]) {
        self.host.dropped(&mut self.session, files);
        if self.session.error.is_none() {
            self.session.wait_for_player();
        }
    }

    pub(crate) fn lose_focus(&mut self) {
        self.let_go();
        self.session.lose_focus();
        (self.has_focus, self.focus_lost_at) = (false, self.host.now());
    }

    pub(crate) fn gain_focus(&mut self) {
        self.has_focus = true;
        self.session.is_away &= self.host.now() - self.focus_lost_at > FLICKER_SECONDS;
    }

    pub(crate) fn ask_to_quit(&self) {
        self.quit.store(true, Ordering::Relaxed);
    }

    pub(crate) fn wants_to_quit(&self) -> bool {
        self.quit.load(Ordering::Relaxed)
    }
}
