//! What differs between a desktop and a browser.

use std::path::PathBuf;

use crate::devices::Gamepad;
use crate::session::{Session, Status};
use crate::sound::{Bend, Note};

pub(crate) trait Host {
    /// Seconds from any fixed moment.
    fn now(&self) -> f64;

    /// Called before each frame, to open what has arrived or changed since the last.
    fn poll(&mut self, session: &mut Session);

    /// Files were dropped on the window. In a browser, a path is only a name.
    fn dropped(&mut self, session: &mut Session, files: &[(PathBuf, Vec<u8>)]);

    /// The built-in game has taken the place of what was open.
    fn left_files(&mut self);

    /// Keeps a scene's text, and gives the name that it is kept under, or why it can't be.
    fn save(&mut self, text: &str) -> Result<String, String>;

    /// The same for a data file, which is never opened again.
    fn save_data(&mut self, text: &str) -> Result<String, String>;

    /// Starts these notes, and bends all that is sounding. It is called for each frame.
    fn sound(&mut self, notes: &[Note], bend: Bend);

    fn gamepad(&mut self) -> Gamepad;

    /// Whether a key comes named by its letter, and not by its place.
    fn names_keys_by_letter(&self) -> bool;

    /// Called a few times a second.
    fn report(&mut self, status: &Status);

    /// Whether Escape closes the window.
    fn can_quit(&self) -> bool;
}
