//! The game on a web page. `page.js` in `tegotae-web` is the other side.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use tegotae_arena::{Fight, Scene, builtin_arena};

use crate::app::App;
use crate::host::Host;
use crate::session::{Session, Status};
use crate::window;

#[expect(unsafe_code, reason = "only a foreign function reaches the page")]
mod page {
    // SAFETY: These are the page's signatures. It can only read the text that it is pointed to, in JavaScript,
    // which checks the bounds.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub(super) safe fn seconds() -> f64;
        pub(super) safe fn report(json: *const u8, length: usize);
        pub(super) safe fn download(scene: *const u8, length: usize);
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
    let (scene, (world, colors)) = (Scene::game(), builtin_arena());
    match Fight::with_scene(&scene, world, scene.options()) {
        Ok(fight) => {
            let app = App::new(Session::new(fight, colors), Box::new(Page));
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
    fn poll(&mut self, _: &mut Session) {}

    fn dropped(&mut self, session: &mut Session, path: &Path, bytes: &[u8]) {
        let name = path.to_string_lossy();
        session.open(&name, bytes);
        match &session.error {
            Some(error) => send(page::refused, error),
            None => send(page::opened, &format!("Opened {name}")),
        }
    }

    fn left_files(&mut self) {
        send(page::opened, "Opened the built-in game");
    }

    fn save(&mut self, text: &str) -> Result<String, String> {
        send(page::download, text);
        Ok("tuned.toml".into())
    }

    fn report(&mut self, status: &Status) {
        send(page::report, &status.json());
    }

    fn can_quit(&self) -> bool {
        false
    }
}
