//! The game in a window or on a page: events in, frames out.

mod atlas;
mod painter;
mod pieces;
mod shaders;

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use crate::app::App;
use crate::session::Key;
use painter::Painter;

/// The panels need a canvas this large, so in a smaller window all is drawn smaller.
pub(crate) const LEAST_CANVAS: Vec2 = vec2(344.0, 290.0);

struct Window {
    app: Rc<RefCell<App>>,
    painter: Painter,
}

pub(crate) fn conf() -> Conf {
    let mut conf = Conf {
        window_title: "Tegotae".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        icon: None,
        ..Conf::default()
    };
    conf.platform.linux_wm_class = "tegotae";
    conf
}

/// Returns when the window is closed; in a browser, at once. It panics, as miniquad does, if there is no GL;
/// `opened` is called once that can't happen.
pub(crate) fn open(conf: Conf, app: Rc<RefCell<App>>, opened: impl FnOnce() + 'static) {
    miniquad::start(conf, || {
        #[cfg(target_arch = "wasm32")]
        crate::web::show_panics();
        let painter = Painter::new().unwrap_or_else(|error| panic!("a shader was refused: {error}"));
        if cfg!(windows) {
            // miniquad turns the input method on with the focus, and a Japanese one would take the letter keys.
            window::set_ime_enabled(false);
        }
        opened();
        Box::new(Window { app, painter })
    });
}

/// Pixels in a unit of the canvas.
fn scale() -> f32 {
    let room = Vec2::from(window::screen_size()).max(Vec2::ONE) / LEAST_CANVAS;
    window::dpi_scale().max(1.0).min(room.min_element())
}

/// miniquad passes on each system's own unit for the wheel.
fn notches(turn: f32, system: &str) -> f32 {
    let notch = match system {
        // X11 counts notches, and Wayland a distance.
        "linux" if turn.abs() == 1.0 => 1.0,
        "linux" | "macos" => 10.0,
        "windows" => 120.0,
        _ => 100.0,
    };
    (turn / notch).clamp(-2.0, 2.0)
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {
        let size = Vec2::from(window::screen_size()).max(Vec2::ONE) / scale();
        let frame = self.app.borrow_mut().frame(size);
        self.painter.paint(&frame, scale());
        if self.app.borrow().wants_to_quit() {
            window::order_quit();
        }
    }

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        // Those belong to the desktop or the browser.
        if !(mods.ctrl || mods.alt || mods.logo) {
            self.app.borrow_mut().key_down(key, repeat);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.app.borrow_mut().key_up(key);
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.app.borrow_mut().typed(letter);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.app.borrow_mut().touch(phase, id, vec2(x, y) / scale());
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.app.borrow_mut().point(vec2(x, y) / scale());
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.app.borrow_mut().click(button);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.app.borrow_mut().release(Key::Mouse(button));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.app.borrow_mut().session.zoom(notches(y, std::env::consts::OS));
    }

    fn quit_requested_event(&mut self) {
        // Command-Q would end the process from within miniquad, before the recording is saved.
        if cfg!(target_os = "macos") {
            window::cancel_quit();
            self.app.borrow().ask_to_quit();
        }
    }

    /// It has lost the focus, and will not hear of keys that are let go.
    fn window_minimized_event(&mut self) {
        self.app.borrow_mut().lose_focus();
    }

    fn window_restored_event(&mut self) {
        self.app.borrow_mut().gain_focus();
    }

    fn files_dropped_event(&mut self) {
        let file = |i| window::dropped_file_path(i).zip(window::dropped_file_bytes(i));
        let files: Vec<_> = (0..window::dropped_file_count()).filter_map(file).collect();
        self.app.borrow_mut().open(&files);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_notch_of_the_wheel_zooms_alike_everywhere() {
        for (turn, system) in [(1.0, "linux"), (10.0, "linux"), (10.0, "macos"), (120.0, "windows")] {
            assert_eq!(super::notches(-turn, system), -1.0, "{system}");
        }
    }
}
