//! A desktop's speakers, gamepads and keyboard layout. The game plays on without any of them.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod others;

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::sound::{Bend, Mixer, Note};
#[cfg(target_os = "linux")]
use linux::stream;
#[cfg(target_os = "linux")]
pub(super) use linux::{Gamepads, x11_layout};
#[cfg(not(target_os = "linux"))]
pub(super) use others::Gamepads;
#[cfg(not(target_os = "linux"))]
use others::stream;

const BETWEEN_CHECKS: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    pub(super) fn open() -> Speaker {
        let mixer = Arc::new(Mutex::new(Mixer::new()));
        let shared = mixer.clone();
        // A sound server may be slow to answer, and the window must not wait for it.
        thread::spawn(move || {
            let mut playing = None;
            loop {
                // A stream ends in silence when headphones are plugged in, or the server starts again.
                if !shared.lock().is_ok_and(|mut mixer| mixer.was_heard()) {
                    drop(playing.take());
                    playing = stream(shared.clone());
                }
                thread::sleep(BETWEEN_CHECKS);
            }
        });
        Speaker(mixer)
    }

    pub(super) fn play(&self, notes: &[Note], bend: Bend) {
        if let Ok(mut mixer) = self.0.lock() {
            mixer.play(notes, bend);
        }
    }
}
