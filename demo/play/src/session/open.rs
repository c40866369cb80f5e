//! Opening worlds, scenes and replays in a running session.

use tegotae::voxel::World;
use tegotae_arena::{Fight, Replay, Scene, arena_of, builtin_arena};
use tegotae_io::{Level, Warning};

use super::{Session, Take};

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
    pub(crate) fn builtin() -> Ground {
        let (world, colors) = builtin_arena();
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
    /// Opens a file of any kind: a world gets the built-in game, and a scene plays in the world that is open, unless it
    /// names another. If it can't, the screen says why, and the old fight goes on.
    pub(crate) fn open(&mut self, name: &str, bytes: &[u8]) -> bool {
        match Content::of(name, bytes) {
            Content::Scene => {
                let open = self.world_name.clone();
                self.open_scene(name, bytes, |scene| match scene.world() {
                    Some(world) if !open.is_some_and(|open| is_file_of(&open, world)) => {
                        Err(format!("{name} plays in {world}: open that first, or both at once"))
                    }
                    _ => Ok(None),
                })
            }
            Content::World => {
                let level = tegotae_io::load_bytes(name, bytes).map_err(|error| error.to_string());
                let warning = level.as_ref().ok().and_then(|level| summary(level.warnings()));
                let begun = level.and_then(|level| self.begin_game(name, Ground::of(name, level)));
                let opened = self.tell(name, begun);
                if opened && let Some(warning) = warning {
                    self.say(warning);
                }
                opened
            }
            Content::Replay => {
                let replay = Replay::read(bytes).map_err(|error| error.to_string());
                let session = replay.and_then(|it| Session::watching(it).map_err(|error| error.to_string()));
                let begun = session.map(|session| self.cut_to(session.take, None));
                self.tell(name, begun.map_err(|error| format!("{name}: {error}")))
            }
        }
    }

    /// Goes back to the built-in game in its own arena.
    pub(crate) fn open_builtin(&mut self) -> bool {
        let name = "the built-in game";
        let begun = self.begin_game(name, Ground::builtin());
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
    fn begin_game(&mut self, name: &str, ground: Ground) -> Result<(), String> {
        let tuning = self.tuning;
        self.begin(name, &Scene::game(), ground)?;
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
