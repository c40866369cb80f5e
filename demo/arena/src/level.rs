//! A loaded level as the ground of a fight: its colours, and where the built-in games put their actors.

use tegotae::nav::{Path, Planner, Profile, Request, Status};
use tegotae::tiles::View;
use tegotae::voxel::{Landing, World};
use tegotae_io::{Level, MapInfo};

use crate::fight::ground;
use crate::vantage;

/// For a block that did not come from the file.
const GREY: [u8; 3] = [128; 3];

/// What designers call their markers, in lower case and with only the letters. Of the starts, the first is the likeliest.
const START_NAMES: [&str; 8] =
    ["spawn", "playerstart", "playerspawn", "player", "hero", "start", "spawnpoint", "startpoint"];
const ENEMY_WORDS: [&str; 9] =
    ["enemy", "enemies", "mob", "monster", "foe", "goblin", "slime", "zombie", "敵"];
const MOST_ENEMIES: usize = 64;
/// The nodes that the search for a path to each may take.
const SEARCH: u64 = 20_000;
/// In a map with no marker, so many places are tried as the start.
const TRIES: usize = 24;
/// Of a larger level, only this many tiles a side are looked at for those.
const FARTHEST_TILE: i32 = 256;

/// A level's world, and the colour of each of its blocks by id.
pub fn arena_of(level: Level) -> (World, Vec<[u8; 3]>) {
    let colors = level.world().kinds().iter().map(|(block, _)| level.color(block).unwrap_or(GREY)).collect();
    (level.into_world(), colors)
}

/// The name and class of each marker, and its cell.
fn words(level: &Level) -> impl Iterator<Item = ([String; 2], [i32; 3])> {
    let letters = |name: &str| name.replace(|letter: char| !letter.is_alphabetic(), "").to_lowercase();
    level.markers().enumerate().map(move |(index, (name, cell))| {
        let class = level.map().and_then(|map| map.markers().get(index)).map_or("", |marker| marker.class());
        ([name, class].map(letters), cell)
    })
}

/// The cell of the marker that says where a player starts.
pub fn start_marker(level: &Level) -> Option<[i32; 3]> {
    let rank = |word: &String| START_NAMES.iter().position(|known| known == word);
    let ranked = words(level).filter_map(|(words, cell)| Some((words.iter().find_map(rank)?, cell)));
    ranked.min_by_key(|marker| marker.0).map(|marker| marker.1)
}

/// Markers are placed by eye, so a walker stands where it comes down from one, or from a little higher.
fn standing(world: &World, planner: &Planner, [x, y, z]: [i32; 3]) -> Option<[f64; 3]> {
    (y..y + 3).find_map(|y| match planner.profile().walker().landing(world, [x, y, z]) {
        Landing::Ground(cell) => planner.standing_point(world, cell),
        _ => None,
    })
}

/// Where the hero starts. With `None`, the fight chooses.
pub(crate) fn start(level: &Level, profile: Profile) -> Option<[f64; 3]> {
    let (world, planner) = (level.world(), Planner::new(profile));
    let marked = start_marker(level).and_then(|cell| standing(world, &planner, cell));
    let cell = || match level.map() {
        Some(map) if map.grid().view() == View::Side => inside(world, map, &planner),
        Some(_) => None,
        None => vantage::before_model(world, &planner),
    };
    marked.or_else(|| planner.standing_point(world, cell()?))
}

/// The roomiest place within a map that is seen from the side. The open air there is on top of its outer wall.
fn inside(world: &World, map: &MapInfo, planner: &Planner) -> Option<[i32; 3]> {
    let (_, [first, last]) = map.levels().next()?;
    let [columns, rows] = [0, 1].map(|i| first[i]..=last[i].min(first[i].saturating_add(FARTHEST_TILE)));
    let cells = columns.flat_map(|column| rows.clone().map(move |row| [column, -1 - row, 0]));
    let floors: Vec<_> = cells.filter(|&cell| planner.standing_point(world, cell).is_some()).collect();
    let mut surveyor = ground::surveyor(*planner.profile(), &[]);
    let room = |&cell: &[i32; 3]| ground::survey(world, &mut surveyor, cell, 150).0.len();
    floors.iter().copied().step_by(floors.len().div_ceil(TRIES).max(1)).max_by_key(room)
}

/// Where the markers of enemies are that the hero has a path to; of many, those nearest to `start`.
pub(crate) fn enemies(level: &Level, profile: Profile, start: [f64; 3]) -> Vec<[f64; 3]> {
    let mut planner = Planner::new(profile);
    let is_enemy =
        |word: &String| ENEMY_WORDS.iter().any(|known| word.starts_with(known) || word.ends_with(known));
    let marked = words(level).filter(|(words, _)| words.iter().any(is_enemy));
    let mut places: Vec<_> = marked.filter_map(|(_, cell)| standing(level.world(), &planner, cell)).collect();
    let distance = |at: &[f64; 3]| (0..3).map(|i| (at[i] - start[i]).abs()).sum::<f64>();
    places.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    places.truncate(MOST_ENEMIES);
    let (mut path, cell_of) = (Path::new(), |at: [f64; 3]| at.map(|part| part.floor() as i32));
    places.retain(|&at| {
        let request = Request::new(cell_of(start), cell_of(at)).with_budget(SEARCH);
        planner.find(level.world(), &request, &mut path) == Status::Found
    });
    places
}
