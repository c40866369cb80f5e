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
            // A scene from Windows works elsewhere too.
            let world = scene.world().map(|name| path.with_file_name("").join(name.replace('\\', "/")));
            let level = world.map(|world| world_file::load(&world, part)).transpose();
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
    // The name counts only for a file that starts too wrongly to tell.
    let named_so = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let is_scene = Scene::is_scene(&bytes) || named_so && tegotae_io::load_bytes("", &bytes).is_err();
    let scene = is_scene.then(|| Scene::from_bytes(&path.display().to_string(), &bytes));
    Ok(scene.transpose().map_err(tegotae_arena::Error::from)?)
}
