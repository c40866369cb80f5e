//! The game and its tool on some host, with no GL.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::math::Vec2;
use macroquad::miniquad::{KeyCode, MouseButton};

use crate::frame::Frame;
use crate::host::Host;
use crate::session::{Key, Session};
use crate::tool::Tool;

const SECONDS_BETWEEN_REPORTS: f64 = 0.2;
/// X11 takes the focus and gives it back at once, as for a shortcut of the desktop. That is no reason to pause.
const FLICKER_SECONDS: f64 = 0.5;

pub(crate) struct App {
    pub session: Session,
    pub host: Box<dyn Host>,
    tool: Tool,
    last_frame: Option<f64>,
    next_report: f64,
    focus_lost_at: f64,
    /// A signal may set it too.
    pub quit: Arc<AtomicBool>,
}

impl App {
    pub(crate) fn new(session: Session, host: Box<dyn Host>) -> App {
        App {
            session,
            host,
            tool: Tool::default(),
            last_frame: None,
            next_report: f64::MIN,
            focus_lost_at: f64::MIN,
            quit: Arc::default(),
        }
    }

    /// Plays on up to now, and draws on a canvas of `size`.
    pub(crate) fn frame(&mut self, size: Vec2) -> Frame {
        self.host.poll(&mut self.session);
        let now = self.host.now();
        let seconds = (now - self.last_frame.replace(now).unwrap_or(now)).clamp(0.0, 1.0);
        self.session.pad.mouse_is_busy = self.tool.has_mouse(&self.session);
        self.session.advance(seconds, &|| self.host.now());
        let mut frame = self.session.frame(seconds as f32, size);
        self.tool.draw(&self.session, &mut frame);
        if now >= self.next_report {
            self.next_report = now + SECONDS_BETWEEN_REPORTS;
            self.host.report(&self.session.status());
        }
        frame
    }

    pub(crate) fn press(&mut self, key: Key, repeat: bool) {
        // The click that brings the player back strikes no blow, and P does not pause again.
        if std::mem::take(&mut self.session.is_away) && matches!(key, Key::Mouse(_) | Key::Board(KeyCode::P))
        {
            return;
        }
        if self.tool.press(key, repeat, &mut self.session, &mut *self.host) || repeat {
            return;
        }
        if key == Key::Board(KeyCode::Escape) && self.host.can_quit() {
            self.ask_to_quit();
        }
        self.session.press(key);
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.tool.release(key);
        self.session.pad.release(key);
    }

    pub(crate) fn lose_focus(&mut self) {
        self.tool.release(Key::Mouse(MouseButton::Left));
        self.session.lose_focus();
        self.focus_lost_at = self.host.now();
    }

    pub(crate) fn gain_focus(&mut self) {
        self.session.is_away &= self.host.now() - self.focus_lost_at > FLICKER_SECONDS;
    }

    /// The mouse is at this point of the canvas.
    pub(crate) fn point(&mut self, at: Vec2) {
        self.session.pad.point(at);
        self.tool.point(at, &mut self.session);
    }

    pub(crate) fn ask_to_quit(&self) {
        self.quit.store(true, Ordering::Relaxed);
    }

    pub(crate) fn wants_to_quit(&self) -> bool {
        self.quit.load(Ordering::Relaxed)
    }
}
