//! What differs between a desktop and a browser.

use std::path::Path;

use crate::session::{Session, Status};

pub(crate) trait Host {
    /// Seconds from any fixed moment.
    fn now(&self) -> f64;

    /// Called before each frame, to open what has arrived or changed since the last.
    fn poll(&mut self, session: &mut Session);

    /// A file was dropped on the window. In a browser, `path` is only its name.
    fn dropped(&mut self, session: &mut Session, path: &Path, bytes: &[u8]);

    /// The built-in game has taken the place of what was open.
    fn left_files(&mut self);

    /// Keeps a scene's text, and gives the name that it is kept under, or why it can't be.
    fn save(&mut self, text: &str) -> Result<String, String>;

    /// Called a few times a second.
    fn report(&mut self, status: &Status);

    /// Whether Escape closes the window.
    fn can_quit(&self) -> bool;
}
