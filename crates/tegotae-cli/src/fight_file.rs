//! The `SCENE|WORLD` that `play` and `run` take.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use tegotae::voxel::World;
use tegotae_arena::{Scene, builtin_arena};

use crate::exit::Failure;
use crate::world_file::{self, Part};

/// For a block that did not come from the file.
const GREY: [u8; 3] = [128; 3];

/// What a fight is set up from.
pub(crate) struct FightFile {
    /// `None` unless the file is a scene.
    pub scene: Option<Scene>,
    pub world: World,
    /// Of the blocks, by id.
    pub colors: Vec<[u8; 3]>,
}

/// With no file, or a scene that names no world, the world is the built-in arena.
pub(crate) fn load(path: Option<&Path>, part: &Part) -> Result<FightFile, Failure> {
    let scene = path.map(scene_in).transpose()?.flatten();
    let level = match (path, &scene) {
        (None, _) => None,
        (Some(path), None) => Some(world_file::load(path, part)?),
        (Some(path), Some(scene)) => {
            let level = scene.world_beside(path).map(|world| world_file::load(&world, part)).transpose();
            level.map_err(|cause| Failure::in_file(path, format!("`world`: {cause}")))?
        }
    };
    let (world, colors) = level.map_or_else(builtin_arena, |level| {
        let colors =
            level.world().kinds().iter().map(|(block, _)| level.color(block).unwrap_or(GREY)).collect();
        (level.into_world(), colors)
    });
    Ok(FightFile { scene, world, colors })
}

/// The scene in a file, unless it is a world. What can't be read is left for the world loader to explain.
fn scene_in(path: &Path) -> Result<Option<Scene>, Failure> {
    let mut bytes = Vec::new();
    let limit = Scene::MOST_BYTES as u64 + 1;
    // A pipe can be read only once.
    if !path.is_file() || File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)).is_err()
    {
        return Ok(None);
    }
    let name = path.display().to_string();
    let scene = Scene::is_scene_file(&name, &bytes).then(|| Scene::from_bytes(&name, &bytes));
    Ok(scene.transpose().map_err(tegotae_arena::Error::from)?)
}
