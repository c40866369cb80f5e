//! The `SCENE|WORLD` that `play` and `run` take.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use tegotae::voxel::World;
use tegotae_arena::{Replay, Scene, arena_of};

use crate::exit::Failure;
use crate::overwrite;
use crate::world_file::{self, Part};

#[derive(Debug, clap::Args)]
pub(crate) struct Source {
    /// A scene file, or a world or a tile map for the built-in game [default: the built-in arena]
    #[arg(value_name = "SCENE|WORLD")]
    pub world: Option<PathBuf>,

    /// Play the built-in platformer, which is seen from the side
    #[arg(long, conflicts_with = "world")]
    platformer: bool,

    #[command(flatten)]
    part: Part,
}

/// What a fight is set up from.
pub(crate) struct FightFile {
    pub scene: Scene,
    pub world: World,
    /// Of the blocks, by id.
    pub colors: Vec<[u8; 3]>,
}

/// With no scene file, the scene is a built-in game, or if `is_crowd`, a crowd fight. It first checks the files that the
/// fight is to be recorded and drawn into.
pub(crate) fn load(
    Source { world: source, platformer, part }: &Source,
    is_crowd: bool,
    record: Option<&Path>,
    [png, gif]: [Option<&Path>; 2],
) -> Result<FightFile, Failure> {
    let scene = source.as_deref().map(scene_in).transpose()?.flatten();
    let named = source.as_deref().zip(scene.as_ref()).and_then(|(path, scene)| scene.world_beside(path));
    overwrite::check(&[source.as_deref(), named.as_deref()], &[record, png, gif])?;
    record.map_or(Ok(()), refuse_work_of_a_designer)?;
    let level = match (source, &scene, named) {
        (None, ..) => None,
        (Some(path), None, _) => Some(world_file::load(path, part)?),
        (Some(path), Some(scene), Some(world)) => {
            let level = world_file::load_for(&world, part, |level| scene.needs_top_view(level));
            Some(level.map_err(|cause| Failure::in_file(path, format!("`world`: {cause}")))?)
        }
        (Some(_), _, None) if part.is_whole() => None,
        (Some(path), _, None) => {
            return Err(Failure::in_file(
                path,
                "it names no `world`, so options such as --area and --dimension do not apply",
            ));
        }
    };
    let scene = scene.unwrap_or_else(|| match &level {
        _ if *platformer => Scene::platformer(),
        _ if is_crowd => Scene::default(),
        Some(level) => Scene::for_level(level),
        None => Scene::game(),
    });
    let (world, colors) = level.map_or_else(|| scene.arena(), arena_of);
    Ok(FightFile { scene, world, colors })
}

/// `--record duel.toml` is an easy slip for `duel.toml --record FILE`.
fn refuse_work_of_a_designer(record: &Path) -> Result<(), Failure> {
    let start = start_of(record).filter(|start| !Replay::is_replay(start));
    if start.is_some_and(|start| Scene::is_scene(&start) || tegotae_io::load(record).is_ok()) {
        return Err(Failure::in_file(record, "it holds a scene or a world, which --record would destroy"));
    }
    Ok(())
}

/// Enough of a file to tell a scene that is too long. A pipe gives `None`, as it can be read only once.
fn start_of(path: &Path) -> Option<Vec<u8>> {
    let (mut bytes, file) = (Vec::new(), path.is_file().then(|| File::open(path))?.ok()?);
    file.take(Scene::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// The scene in a file, unless it is a world. What can't be read is left for the world loader to explain.
fn scene_in(path: &Path) -> Result<Option<Scene>, Failure> {
    let Some(bytes) = start_of(path) else { return Ok(None) };
    if Replay::is_replay(&bytes) {
        return Err(Failure::in_file(path, "it is a replay, which `tegotae replay` plays"));
    }
    let name = path.display().to_string();
    let scene = Scene::is_scene_file(&name, &bytes).then(|| Scene::from_bytes(&name, &bytes));
    Ok(scene.transpose().map_err(tegotae_arena::Error::from)?)
}
