//! What `path` and `reach` share: the walker's options, and where it can stand.

use tegotae::body::Movement;
use tegotae::nav::{Moves, Planner, Profile, Regions};
use tegotae::voxel::{Walker, World};
use tegotae_io::Level;

use crate::args::typed;
use crate::exit::Failure;
use crate::plane::Plane;

pub(crate) type Cell = [i32; 3];
pub(crate) type Point = [f64; 3];

/// The library's limit on a jump of whole blocks.
const HIGHEST_LEDGE: f64 = 16.0;
/// How far above the highest ledge a jump goes, as in [`Walker::with_jump`].
const APEX_OVER_LEDGE: f64 = 0.25;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "The walker")]
pub(crate) struct WalkerArgs {
    /// Its width in blocks
    #[arg(long, value_name = "BLOCKS", default_value_t = 0.6, allow_negative_numbers = true)]
    width: f64,

    /// Its height in blocks
    #[arg(long, value_name = "BLOCKS", default_value_t = 1.8, allow_negative_numbers = true)]
    height: f64,

    /// The highest ledge that it jumps onto, such as 3 or 2.5; its feet go a quarter block higher
    #[arg(long, value_name = "BLOCKS", default_value_t = 1.0, allow_negative_numbers = true, value_parser = ledge)]
    jump: f64,

    /// How high its feet go in a jump, in place of --jump
    #[arg(long, value_name = "BLOCKS", allow_negative_numbers = true, conflicts_with = "jump")]
    jump_height: Option<f64>,

    /// The deepest drop that it takes
    #[arg(long, value_name = "BLOCKS", default_value_t = 3, allow_negative_numbers = true)]
    drop: u32,

    /// Its speed in blocks a second, which decides how far it jumps
    #[arg(long, value_name = "N", default_value_t = 5.0, allow_negative_numbers = true)]
    speed: f64,

    /// Its gravity in blocks a second squared
    #[arg(long, value_name = "N", default_value_t = 40.0, allow_negative_numbers = true)]
    gravity: f64,

    /// The moves that it makes, with commas between them, such as all,leap,through [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Move {
    Walk,
    Diagonal,
    Jump,
    Drop,
    Gap,
    Climb,
    Swim,
    Door,
    /// All of the above
    All,
    /// Any jump that the body can make, at any angle
    Leap,
    /// Up and down through one-way platforms
    Through,
    /// It flies wherever it goes
    Fly,
    /// With --walk, straight lines at any angle over open ground
    Straight,
}

fn ledge(text: &str) -> Result<f64, String> {
    let blocks = text.parse().ok().filter(|blocks| (0.0..=HIGHEST_LEDGE).contains(blocks));
    blocks.ok_or_else(|| format!("expected a number from 0 to {HIGHEST_LEDGE}; --jump-height goes higher"))
}

impl WalkerArgs {
    pub(crate) fn profile(&self) -> Result<Profile, Failure> {
        let walker = Walker::default().with_size(self.width, self.height)?.with_drop(self.drop)?;
        let walker = match self.jump_height {
            Some(height) => walker.with_jump_height(height)?,
            None if self.jump.fract() == 0.0 => walker.with_jump(self.jump as u32)?,
            None => walker.with_jump_height(self.jump + APEX_OVER_LEDGE)?,
        };
        let movement = Movement::default().with_speed(self.speed)?.with_gravity(self.gravity)?;
        let moves = self.moves.iter().map(|name| match name {
            Move::Walk => Moves::WALK | Moves::STEP,
            Move::Diagonal => Moves::DIAGONAL,
            Move::Jump => Moves::JUMP,
            Move::Drop => Moves::DROP,
            Move::Gap => Moves::GAP,
            Move::Climb => Moves::CLIMB,
            Move::Swim => Moves::SWIM,
            Move::Door => Moves::DOOR,
            Move::All => Moves::ALL,
            Move::Leap => Moves::LEAP,
            Move::Through => Moves::THROUGH,
            Move::Fly => Moves::FLY,
            Move::Straight => Moves::STRAIGHT,
        });
        let moves = moves.reduce(|a, b| a | b).unwrap_or(Moves::ALL);
        Ok(Profile::new(walker).with_movement(movement).with_moves(moves))
    }
}

/// A planner for a level. In a tile map, the walker keeps to the plane: seen from above, it does not jump.
pub(crate) fn planner(profile: Profile, level: &Level) -> Result<Planner, Failure> {
    let walker = match Plane::of(level) {
        None => *profile.walker(),
        Some(plane) if plane.is_side() => profile.walker().with_keep_to_plane(true),
        Some(_) if profile.movement().flying() => return Err(Failure::FlightFromAbove),
        Some(_) => profile.walker().with_jump(0)?,
    };
    let fitted = Profile::new(walker).with_movement(*profile.movement()).with_moves(profile.moves());
    Ok(Planner::new(fitted).with_threads(true))
}

/// The corners of a box that holds every cell in which the walker can be.
pub(crate) fn whole_area(level: &Level, planner: &Planner) -> [Cell; 2] {
    let ([min, max], walker) = (level.world().bounds().unwrap_or_default(), planner.profile().walker());
    let (wide, tall) = (walker.width() as i32 + 2, walker.height() as i32 + 1);
    let mut area = [[min[0] - wide, min[1] - tall, min[2] - wide], max.map(|c| c + 2)];
    if let Some(plane) = Plane::of(level) {
        area.iter_mut().for_each(|corner| corner[plane.unseen_axis()] = 0);
    }
    area
}

pub(crate) fn all_regions(level: &Level, planner: &mut Planner) -> Result<Regions, Failure> {
    let [min, max] = whole_area(level, planner);
    planner.regions(level.world(), min, max).map_err(Failure::Survey)
}

/// The cells in which a flier is on the ground, sorted; `None` for a walker, whose regions hold no others.
pub(crate) fn perches(level: &Level, planner: &Planner) -> Result<Option<Vec<Cell>>, Failure> {
    if !planner.profile().movement().flying() {
        return Ok(None);
    }
    let [min, max] = whole_area(level, planner);
    let mut cells = Vec::new();
    planner.standing_cells(level.world(), min, max, &mut cells).map_err(Failure::Survey)?;
    cells.sort_unstable();
    Ok(Some(cells))
}

pub(crate) fn distance_squared(a: Cell, b: Cell) -> u128 {
    (0..3).map(|axis| u128::from(a[axis].abs_diff(b[axis])).pow(2)).sum()
}

/// The standing cell of `area` nearest to `cell`. `None` if there is none, or the search would take in too much.
pub(crate) fn nearest_standing(
    world: &World,
    planner: &Planner,
    area: [Cell; 2],
    cell: Cell,
) -> Option<Cell> {
    // No cell of the area is nearer to `cell` than by way of this one, at a right angle.
    let entry = [0, 1, 2].map(|axis| cell[axis].clamp(area[0][axis], area[1][axis]));
    let (mut radius, mut found) = (2, Vec::new());
    loop {
        let min = [0, 1, 2].map(|axis| (entry[axis] - radius).max(area[0][axis]));
        let max = [0, 1, 2].map(|axis| (entry[axis] + radius).min(area[1][axis]));
        planner.standing_cells(world, min, max, &mut found).ok()?;
        let best = found.iter().map(|&other| (distance_squared(cell, other), other)).min();
        let certain = distance_squared(cell, entry) + (radius as u128).pow(2);
        if [min, max] == area || best.is_some_and(|best| best.0 <= certain) {
            return best.map(|best| best.1);
        }
        radius *= 2;
    }
}

/// Says that the walker can't stand in `cell`, which is the "start" or the "goal".
pub(crate) fn cannot_stand(role: &str, cell: Cell, nearest: Option<Cell>) -> String {
    let advice = nearest.map_or("no cell was found where it can".into(), |nearest| {
        format!("the nearest cell where it can is {}", typed(nearest))
    });
    format!("the walker can't stand at the {role} {}; {advice}", typed(cell))
}

/// Such as "1 cell" and "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
