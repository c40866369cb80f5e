//! The game in a desktop's window.

mod files;
mod probe;
mod system;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fmt, io};

use signal_hook::consts::{SIGINT, SIGTERM};
use tegotae_arena::{Fight, Replay};

use crate::app::App;
use crate::session::Session;
use files::Desktop;
pub use probe::{NoWindow, Screen};

/// A fight to play, or a replay to watch, in a window.
pub struct Game {
    session: Session,
    desktop: Desktop,
    record: Option<PathBuf>,
}

impl Game {
    /// Plays `fight`, which has not begun. `colors` are those of its blocks, by id.
    pub fn new(fight: Fight, colors: &[[u8; 3]]) -> Game {
        Game::of(Session::new(fight, colors.into()))
    }

    /// Shows a replay.
    ///
    /// # Errors
    /// Its fight can't be set up.
    pub fn watching(replay: Replay) -> Result<Game, tegotae_arena::Error> {
        Session::watching(replay).map(Game::of)
    }

    fn of(session: Session) -> Game {
        Game { session, desktop: Desktop::new(PathBuf::new()), record: None }
    }

    /// Names the scene or world file that the fight came from. A scene is reloaded when it changes.
    #[must_use]
    pub fn with_source(mut self, file: &Path) -> Game {
        self.desktop.opened(&mut self.session, file);
        self
    }

    /// Saves a replay of the last fight as the window closes. Ctrl-C then closes it too.
    #[must_use]
    pub fn with_recording(mut self, file: &Path) -> Game {
        self.desktop.is_recording = true;
        Game { record: Some(file.into()), ..self }
    }

    /// Sets whether it prints how the fight stands, as lines of JSON on standard output.
    #[must_use]
    pub fn with_status(mut self, print: bool) -> Game {
        self.desktop.prints_status = print;
        self
    }

    /// Opens the window, and returns when it is closed. Only the main thread may call it, and only once.
    ///
    /// Gives the first tick after which a replay differed from its recording, if one did.
    ///
    /// # Errors
    /// [`NoWindow`], or the recording can't be written.
    pub fn run(self, screen: Screen) -> Result<Option<u64>, Box<dyn Error>> {
        let Game { mut session, mut desktop, record } = self;
        (desktop.speaker, desktop.gamepads) = (Some(system::Speaker::open()), system::Gamepads::open());
        session.layout = screen.layout();
        let app = App::new(session, Box::new(desktop));
        if let Some(file) = &record {
            // What can't be saved is better known before the fight than after it.
            recording(&app.session, file)?;
            quit_on_signals(&app.quit)?;
        }
        let app = Rc::new(RefCell::new(app));
        screen.open(app.clone())?;
        let app = &mut *app.borrow_mut();
        app.host.report(&app.session.status());
        if let Some(file) = &record {
            tegotae_io::write_whole(file, &recording(&app.session, file)?)?;
        }
        Ok(app.session.take.first_difference.map(|tick| tick as u64))
    }
}

fn recording(session: &Session, file: &Path) -> Result<Vec<u8>, String> {
    session.take.recording().map_err(|error| format!("{}: {error}", file.display()))
}

/// Lets Ctrl-C close the window as Escape does. A second one ends the process at once.
fn quit_on_signals(quit: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, quit.clone())?;
        signal_hook::flag::register(signal, quit.clone())?;
    }
    Ok(())
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("record", &self.record).finish_non_exhaustive()
    }
}
