//! The built-in games, in their own worlds and in others.

use tegotae::tiles::View;
use tegotae_io::Level;
use toml_edit::{Array, DocumentMut, Item};

use super::Scene;
use crate::level;

fn read(name: &str, text: &str) -> Scene {
    Scene::from_bytes(name, text.as_bytes()).expect("the built-in games are tested")
}

fn is_side_view(level: &Level) -> bool {
    level.map().is_some_and(|map| map.grid().view() == View::Side)
}

impl Scene {
    /// The game of `tegotae play`: a yard, and then waves against a knight, in the court.
    pub fn game() -> Scene {
        read("game.toml", include_str!("../../scenes/game.toml"))
    }

    /// The game that is seen from the side, on the cliffs.
    pub fn platformer() -> Scene {
        read("platformer.toml", include_str!("../../scenes/platformer.toml"))
    }

    /// Whether `level` is a tile map that was read from the side, while this scene needs it from above.
    pub fn needs_top_view(&self, level: &Level) -> bool {
        is_side_view(level) && !self.is_side_view()
    }

    /// The built-in game that suits a level, with that level's places in place of its own.
    pub fn for_level(level: &Level) -> Scene {
        let scene = if is_side_view(level) { Scene::platformer() } else { Scene::game() };
        let profile = scene.walkers[scene.hero].profile;
        let start = level::start(level, profile);
        let enemies = start.map(|start| level::enemies(level, profile, start)).unwrap_or_default();

        let mut document: DocumentMut = scene.text.parse().unwrap_or_default();
        document.retain(|key, _| key != "arena" && key != "solids");
        document["hero"]["at"] = start.map_or(Item::None, |at| toml_edit::value(Array::from_iter(at)));
        let waves = document["waves"].as_array_of_tables_mut().into_iter().flat_map(|waves| waves.iter_mut());
        for (index, wave) in waves.enumerate() {
            wave.remove("at");
            if index == 0 && !enemies.is_empty() {
                wave["at"] =
                    toml_edit::value(enemies.iter().map(|&at| Array::from_iter(at)).collect::<Array>());
                wave["enemies"]["imp"] = toml_edit::value(enemies.len() as i64);
                wave.remove("within");
            } else if !wave.contains_key("within") {
                wave["within"] = toml_edit::value(Array::from_iter([6, 14]));
            }
        }
        read("the built-in game", &document.to_string())
    }
}
