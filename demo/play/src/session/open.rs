//! Opening worlds, scenes and replays in a running session.

use tegotae::voxel::World;
use tegotae_arena::{Fight, Replay, Scene, arena_of};
use tegotae_io::{Level, Loader, Warning};

use super::{Session, Take};

#[cfg(any(target_arch = "wasm32", clippy, test))]
const MAP_ENDINGS: [&str; 3] = [".tmx", ".tmj", ".ldtk"];

/// What a file turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    World,
    Scene,
    Replay,
}

/// A world to fight in.
#[derive(Debug)]
pub(crate) struct Ground {
    world: World,
    colors: Vec<[u8; 3]>,
    name: Option<String>,
}

impl Ground {
    pub(crate) fn builtin(scene: &Scene) -> Ground {
        let (world, colors) = scene.arena();
        Ground { world, colors, name: None }
    }

    pub(crate) fn of(name: &str, level: Level) -> Ground {
        let (world, colors) = arena_of(level);
        Ground { world, colors, name: Some(name.into()) }
    }
}

impl Content {
    pub(crate) fn of(name: &str, bytes: &[u8]) -> Content {
        if Replay::is_replay(bytes) {
            Content::Replay
        } else if Scene::is_scene_file(name, bytes) {
            Content::Scene
        } else {
            Content::World
        }
    }
}

impl Session {
    /// Opens the files that a page was given together, and gives the name of the last, unless one is refused. Scenes
    /// come after worlds, since they play in the one that is open.
    #[cfg(any(target_arch = "wasm32", clippy, test))]
    pub(crate) fn open_all(&mut self, files: &[(&str, &[u8])], loader: &Loader) -> Option<String> {
        let (mut worlds, others): (Vec<_>, Vec<_>) =
            files.iter().copied().partition(|(name, bytes)| Content::of(name, bytes) == Content::World);
        // The rest are what a map refers to. Without a telling name, it is the first that loads.
        worlds
            .sort_by_key(|(name, _)| !MAP_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending)));
        let mut loads =
            worlds.iter().map(|&(name, _)| (name, loader.load_among(name, worlds.iter().copied())));
        let mut last = None;
        if let Some(first) = loads.next() {
            let (name, level) =
                if first.1.is_ok() { first } else { loads.find(|load| load.1.is_ok()).unwrap_or(first) };
            last = Some(self.open_level(name, level).then_some(name)?);
        }
        for (name, bytes) in others {
            last = Some(self.open(name, bytes).then_some(name)?);
        }
        last.map(String::from)
    }

    /// Starts the built-in game that suits a world or a tile map.
    pub(crate) fn open_level(&mut self, name: &str, level: Result<Level, tegotae_io::Error>) -> bool {
        let warning = level.as_ref().ok().and_then(|level| summary(level.warnings()));
        let begun = level
            .map_err(|error| error.to_string())
            .and_then(|level| self.begin_game(name, &Scene::for_level(&level), Ground::of(name, level)));
        let opened = self.tell(name, begun);
        if opened && let Some(warning) = warning {
            self.say(warning);
        }
        opened
    }

    /// Opens a file of any kind: a world gets the built-in game, and a scene plays in the world that is open, unless it
    /// names another. If it can't, the screen says why, and the old fight goes on.
    pub(crate) fn open(&mut self, name: &str, bytes: &[u8]) -> bool {
        match Content::of(name, bytes) {
            Content::Scene => {
                let open = self.world_name.clone();
                let is_on_cliffs = open.is_none() && self.fight().scene().is_side_view();
                self.open_scene(name, bytes, |scene| match scene.world() {
                    Some(world) if !open.is_some_and(|open| is_file_of(&open, world)) => {
                        Err(format!("{name} plays in {world}: open that first, or both at once"))
                    }
                    _ => Ok((scene.names_arena() || is_on_cliffs).then(|| Ground::builtin(scene))),
                })
            }
            Content::World => self.open_level(name, Loader::new().load_bytes(name, bytes)),
            Content::Replay => {
                let replay = Replay::read(bytes).map_err(|error| error.to_string());
                let session = replay.and_then(|it| Session::watching(it).map_err(|error| error.to_string()));
                let begun = session.map(|session| self.cut_to(session.take, None));
                self.tell(name, begun.map_err(|error| format!("{name}: {error}")))
            }
        }
    }

    /// Goes to one of the built-in games, in its own arena.
    pub(crate) fn open_builtin(&mut self, is_side_view: bool) -> bool {
        let (name, scene) = if is_side_view {
            ("the platformer", Scene::platformer())
        } else {
            ("the built-in game", Scene::game())
        };
        let begun = self.begin_game(name, &scene, Ground::builtin(&scene));
        self.tell(name, begun)
    }

    /// Starts a scene on the ground that `ground` gives for it, or with `None`, in the world that is open.
    pub(crate) fn open_scene(
        &mut self,
        name: &str,
        bytes: &[u8],
        ground: impl FnOnce(&Scene) -> Result<Option<Ground>, String>,
    ) -> bool {
        let begun = Scene::from_bytes(name, bytes).map_err(|error| error.to_string()).and_then(|scene| {
            let ground = ground(&scene)?.unwrap_or_else(|| Ground {
                world: self.take.start.simulation().world().clone(),
                colors: self.take.colors.clone(),
                name: self.world_name.clone(),
            });
            self.begin(name, &scene, ground)
        });
        self.tell(name, begun)
    }

    /// The text of the scene that plays, with its tuning and the name of its world.
    pub(crate) fn scene_text(&self) -> String {
        let scene = self.fight().scene();
        scene.text_with(self.feel(), self.world_name.as_deref().filter(|_| scene.world().is_none()))
    }

    /// The built-in game has no file of the player's to take a feel from, so the tuning stays.
    fn begin_game(&mut self, name: &str, scene: &Scene, ground: Ground) -> Result<(), String> {
        let tuning = self.tuning;
        self.begin(name, scene, ground)?;
        self.tuning = tuning;
        Ok(())
    }

    fn begin(&mut self, name: &str, scene: &Scene, ground: Ground) -> Result<(), String> {
        let fight = Fight::with_scene(scene, ground.world, scene.options());
        let fight = fight.map_err(|error| format!("{name}: {error}"))?;
        self.cut_to(Take::new(fight, ground.colors, None), ground.name);
        Ok(())
    }

    fn tell(&mut self, name: &str, outcome: Result<(), String>) -> bool {
        self.error = outcome.err();
        if self.error.is_none() {
            let is_lost = self.has_unsaved_tuning && self.tuning.is_none();
            self.has_unsaved_tuning &= !is_lost;
            let loss = if is_lost { ". Its feel has replaced your unsaved tuning" } else { "" };
            self.say(format!("Opened {name}{loss}"));
        }
        self.error.is_none()
    }
}

/// Whether the file `open` is the world that a scene names. A page knows no folders, and opens a Minecraft save by one
/// of its region files.
fn is_file_of(open: &str, world: &str) -> bool {
    let last = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let (open, world) = (last(open), last(world));
    open == world || (open.ends_with(".mca") && !world.contains('.'))
}

fn summary(warnings: &[Warning]) -> Option<String> {
    match warnings {
        [] => None,
        [only] => Some(only.to_string()),
        [first, ..] => {
            Some(format!("{} warnings, which `tegotae info` lists. The first: {first}", warnings.len()))
        }
    }
}
