//! The game on a web page. `page.js` in `tegotae-web` is the other side.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use macroquad::math::vec2;
use tegotae::tiles::View;
use tegotae_arena::{Fight, Scene};
use tegotae_io::Loader;

use crate::app::App;
use crate::devices::{Device, Gamepad, Layout};
use crate::host::Host;
use crate::session::{Session, Status};
use crate::sound::{Bend, Note, SAMPLE_RATE, Sound};
use crate::window;

#[expect(unsafe_code, reason = "only a foreign function reaches the page")]
mod page {
    // SAFETY: These are the page's signatures. It can only read the memory that it is pointed to, in JavaScript,
    // which checks the bounds.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub(super) safe fn seconds() -> f64;
        pub(super) safe fn report(json: *const u8, length: usize);
        pub(super) safe fn download_scene(text: *const u8, length: usize);
        pub(super) safe fn download_data(text: *const u8, length: usize);
        pub(super) safe fn add_sound(samples: *const f32, length: usize, rate: u32, ducks: bool);
        pub(super) safe fn play_sound(number: usize, gain: f32, pitch: f32, pan: f32);
        pub(super) safe fn bend_sounds(rate: f32, duck: f32, seconds: f32);
        pub(super) safe fn gamepad_buttons() -> u32;
        pub(super) safe fn gamepad_axis(number: u32) -> f32;
        pub(super) safe fn has_new_layout() -> bool;
        pub(super) safe fn letter_at(on_qwerty: u32) -> u32;
        pub(super) safe fn prefers_touch() -> bool;
        pub(super) safe fn sees_maps_from_above() -> bool;
        pub(super) safe fn opened(message: *const u8, length: usize);
        pub(super) safe fn refused(message: *const u8, length: usize);
        pub(super) safe fn panicked(message: *const u8, length: usize);
    }
}

fn send(to: extern "C" fn(*const u8, usize), text: &str) {
    to(text.as_ptr(), text.len());
}

#[expect(unsafe_code, reason = "the page calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn tegotae_start() {
    show_panics();
    for sound in Sound::ALL {
        let samples = sound.samples();
        page::add_sound(samples.as_ptr(), samples.len(), SAMPLE_RATE, sound.ducks());
    }
    let scene = Scene::game();
    let (world, colors) = scene.arena();
    match Fight::with_scene(&scene, world, scene.options()) {
        Ok(fight) => {
            let mut session = Session::new(fight, colors);
            session.device = if page::prefers_touch() { Device::Touch } else { Device::Keyboard };
            let app = App::new(session, Box::new(Page));
            window::open(window::conf(), Rc::new(RefCell::new(app)), || {});
        }
        Err(error) => panic!("{error}"),
    }
}

/// miniquad puts a hook of its own in this one's place as it starts.
pub(crate) fn show_panics() {
    std::panic::set_hook(Box::new(|panic| send(page::panicked, &panic.to_string())));
}

struct Page;

impl Host for Page {
    fn now(&self) -> f64 {
        page::seconds()
    }

    /// A page is not told when a file changes.
    fn poll(&mut self, session: &mut Session) {
        if page::has_new_layout() {
            session.layout = Layout::of(|key| char::from_u32(page::letter_at(key.into())));
        }
    }

    fn dropped(&mut self, session: &mut Session, files: &[(PathBuf, Vec<u8>)]) {
        let files: Vec<_> =
            files.iter().map(|(name, bytes)| (name.to_str().unwrap_or("?"), &bytes[..])).collect();
        let loader =
            if page::sees_maps_from_above() { Loader::new().with_view(View::Top) } else { Loader::new() };
        match (session.open_all(&files, &loader), &session.error) {
            (Some(name), _) => send(page::opened, &format!("Opened {name}")),
            (None, error) => send(page::refused, error.as_deref().unwrap_or_default()),
        }
    }

    fn left_files(&mut self) {
        send(page::opened, "Opened the built-in game");
    }

    fn save(&mut self, text: &str) -> Result<String, String> {
        send(page::download_scene, text);
        Ok("tuned.toml".into())
    }

    fn save_data(&mut self, text: &str) -> Result<String, String> {
        send(page::download_data, text);
        Ok("blows.toml".into())
    }

    fn sound(&mut self, notes: &[Note], bend: Bend) {
        notes.iter().for_each(|note| page::play_sound(note.sound as usize, note.gain, note.pitch, note.pan));
        page::bend_sounds(bend.rate, bend.duck, Bend::SECONDS);
    }

    fn gamepad(&mut self) -> Gamepad {
        let stick = |first| vec2(page::gamepad_axis(first), -page::gamepad_axis(first + 1));
        Gamepad { buttons: page::gamepad_buttons(), sticks: [stick(0), stick(2)] }
    }

    fn names_keys_by_letter(&self) -> bool {
        false
    }

    fn report(&mut self, status: &Status) {
        send(page::report, &status.json());
    }

    fn can_quit(&self) -> bool {
        false
    }
}
