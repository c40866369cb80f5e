//! A desktop as a host: the scene file is watched, and saved into.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use tegotae::tiles::View;
use tegotae_arena::Scene;
use tegotae_io::Loader;

use super::system::{Gamepads, Speaker};
use crate::devices::Gamepad;
use crate::host::Host;
use crate::session::{Content, Ground, Session, Status};
use crate::sound::{Bend, Note};

const SECONDS_BETWEEN_LOOKS: f64 = 0.25;

#[derive(Debug)]
struct SceneFile {
    path: PathBuf,
    /// What it held when it was last read or written.
    bytes: Vec<u8>,
    /// The `world` of the scene that plays.
    world: Option<String>,
    /// Whether that scene came of `bytes`.
    plays: bool,
}

#[derive(Debug)]
pub(super) struct Desktop {
    /// Where new scene files go.
    folder: PathBuf,
    scene: Option<SceneFile>,
    /// A world that was opened with no scene.
    world: Option<PathBuf>,
    pub prints_status: bool,
    /// The fight is saved as the window closes, so no replay may take its place.
    pub is_recording: bool,
    /// These two are there while the window is.
    pub speaker: Option<Speaker>,
    pub gamepads: Option<Gamepads>,
    began: Instant,
    next_look: f64,
}

impl Desktop {
    pub(super) fn new(folder: PathBuf) -> Desktop {
        Desktop {
            folder,
            scene: None,
            world: None,
            prints_status: false,
            is_recording: false,
            speaker: None,
            gamepads: None,
            began: Instant::now(),
            next_look: 0.0,
        }
    }

    /// Takes in that the fight of `session` came from `path`.
    pub(super) fn opened(&mut self, session: &mut Session, path: &Path) {
        let scene = session.fight().scene();
        let bytes = read_scene(path).ok().filter(|bytes| Scene::is_scene(bytes));
        // It may have been edited while its world loaded. With no bytes to match, the next look opens it again.
        let is_playing =
            |bytes: &[u8]| Scene::from_bytes("", bytes).is_ok_and(|it| it.text() == scene.text());
        let bytes = bytes.map(|bytes| if is_playing(&bytes) { bytes } else { Vec::new() });
        let world = scene.world().map(String::from);
        self.scene =
            bytes.map(|bytes| SceneFile { path: path.into(), bytes, world: world.clone(), plays: true });
        self.world = self.scene.is_none().then(|| path.into());
        session.world_name = if self.scene.is_some() { world } else { Some(path.display().to_string()) };
    }

    /// Opens the scene file again, if it has changed.
    pub(super) fn reload(&mut self, session: &mut Session) {
        let Some(file) = &mut self.scene else { return };
        // An editor may take the file away for a moment as it saves.
        let Some(bytes) = read_scene(&file.path).ok().filter(|bytes| *bytes != file.bytes) else { return };
        file.plays = session.open_scene(&file.path.display().to_string(), &bytes, |scene| {
            let is_loaded = scene.world().is_some() && scene.world() == file.world.as_deref();
            (!is_loaded).then(|| ground_of(scene, &file.path)).transpose()
        });
        file.bytes = bytes;
        if file.plays {
            file.world = session.fight().scene().world().map(String::from);
        }
    }

    /// Writes a file under the first name that is free, of `STEM.toml`, `STEM-2.toml` and so on.
    fn write_anew(&self, stem: &str, text: &str) -> Result<PathBuf, String> {
        let mut number = 1;
        let path = loop {
            let name = if number == 1 { format!("{stem}.toml") } else { format!("{stem}-{number}.toml") };
            let path = self.folder.join(name);
            match File::create_new(&path) {
                Ok(_) => break path,
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(format!("{}: cannot write: {error}", path.display())),
            }
        };
        let written = tegotae_io::write_whole(&path, text.as_bytes()).map_err(|error| error.to_string());
        // It is the empty file that was just made.
        written.inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(path)
    }

    fn save_anew(&self, text: &str) -> Result<SceneFile, String> {
        let world = self.world.as_ref().map(|path| path.to_str().ok_or("the world's name is not UTF-8"));
        let world = world.transpose()?.map(String::from);
        Ok(SceneFile { path: self.write_anew("tuned", text)?, bytes: text.into(), world, plays: true })
    }

    pub(super) fn open(&mut self, session: &mut Session, path: &Path, bytes: &[u8]) -> bool {
        let name = path.display().to_string();
        let content = Content::of(&name, bytes);
        let opened = match content {
            Content::Replay if self.is_recording => {
                session.error = Some(format!("{name}: a replay can't be opened while a fight is recorded"));
                false
            }
            Content::Replay => session.open(&name, bytes),
            Content::Scene => session.open_scene(&name, bytes, |scene| ground_of(scene, path).map(Some)),
            // A map may refer to files beside it.
            Content::World => session.open_level(&name, tegotae_io::load(path)),
        };
        match content {
            Content::Replay if opened => self.left_files(),
            _ if opened => self.opened(session, path),
            _ => {}
        }
        opened
    }
}

impl SceneFile {
    fn write(&mut self, text: &str) -> Result<(), String> {
        tegotae_io::write_whole(&self.path, text.as_bytes()).map_err(|error| error.to_string())?;
        self.bytes = text.into();
        Ok(())
    }
}

fn read_scene(path: &Path) -> io::Result<Vec<u8>> {
    // Reading a pipe again would hang.
    if !path.is_file() {
        return Err(ErrorKind::NotFound.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(Scene::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn ground_of(scene: &Scene, path: &Path) -> Result<Ground, String> {
    let Some((name, file)) = scene.world().zip(scene.world_beside(path)) else {
        return Ok(Ground::builtin(scene));
    };
    let level = match tegotae_io::load(&file) {
        Ok(level) if scene.needs_top_view(&level) => Loader::new().with_view(View::Top).load(&file),
        other => other,
    };
    Ok(Ground::of(name, level.map_err(|error| format!("{}: `world`: {error}", path.display()))?))
}

impl Host for Desktop {
    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    fn poll(&mut self, session: &mut Session) {
        if self.now() >= self.next_look {
            self.next_look = self.now() + SECONDS_BETWEEN_LOOKS;
            self.reload(session);
        }
    }

    /// Each file finds what it needs by itself, so the first that opens will do. A scene goes before its world.
    fn dropped(&mut self, session: &mut Session, files: &[(PathBuf, Vec<u8>)]) {
        let mut files: Vec<_> = files.iter().collect();
        files.sort_by_key(|(path, bytes)| Content::of(&path.to_string_lossy(), bytes) != Content::Scene);
        files.into_iter().any(|(path, bytes)| self.open(session, path, bytes));
    }

    fn left_files(&mut self) {
        (self.scene, self.world) = (None, None);
    }

    fn save(&mut self, text: &str) -> Result<String, String> {
        let file = match &mut self.scene {
            Some(file) if !file.plays || read_scene(&file.path).is_ok_and(|bytes| bytes != file.bytes) => {
                return Err(format!("not saved: {} has edits that are not playing", file.path.display()));
            }
            Some(file) => file.write(text).map(|()| file)?,
            None => {
                let file = self.save_anew(text)?;
                self.scene.insert(file)
            }
        };
        Ok(file.path.display().to_string())
    }

    fn save_data(&mut self, text: &str) -> Result<String, String> {
        Ok(self.write_anew("blows", text)?.display().to_string())
    }

    fn sound(&mut self, notes: &[Note], bend: Bend) {
        self.speaker.iter().for_each(|speaker| speaker.play(notes, bend));
    }

    fn gamepad(&mut self) -> Gamepad {
        self.gamepads.as_mut().map(Gamepads::read).unwrap_or_default()
    }

    fn names_keys_by_letter(&self) -> bool {
        cfg!(target_os = "linux")
    }

    fn report(&mut self, status: &Status) {
        // The game goes on when no one reads any more.
        self.prints_status = self.prints_status && writeln!(io::stdout(), "{}", status.json()).is_ok();
    }

    fn can_quit(&self) -> bool {
        true
    }
}
