//! What `path` and `reach` share: the walker's options, and where it can stand.

use tegotae::nav::{Moves, Planner, Profile, Regions};
use tegotae::voxel::{Walker, World};

use crate::args::typed;
use crate::exit::Failure;

pub(crate) type Cell = [i32; 3];

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "The walker")]
pub(crate) struct WalkerArgs {
    /// Its width in blocks
    #[arg(long, value_name = "BLOCKS", default_value_t = 0.6, allow_negative_numbers = true)]
    width: f64,

    /// Its height in blocks
    #[arg(long, value_name = "BLOCKS", default_value_t = 1.8, allow_negative_numbers = true)]
    height: f64,

    /// The highest ledge that it jumps onto
    #[arg(long, value_name = "BLOCKS", default_value_t = 1, allow_negative_numbers = true)]
    jump: u32,

    /// The deepest drop that it takes
    #[arg(long, value_name = "BLOCKS", default_value_t = 3, allow_negative_numbers = true)]
    drop: u32,

    /// The moves that it makes, with commas between them [default: all]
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
    All,
}

impl WalkerArgs {
    pub(crate) fn planner(&self) -> Result<Planner, Failure> {
        let walker = Walker::default()
            .with_size(self.width, self.height)?
            .with_jump(self.jump)?
            .with_drop(self.drop)?;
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
        });
        let profile = Profile::new(walker).with_moves(moves.reduce(|a, b| a | b).unwrap_or(Moves::ALL));
        Ok(Planner::new(profile).with_threads(true))
    }
}

/// The corners of a box that holds every cell in which the walker can be.
pub(crate) fn whole_area(world: &World, planner: &Planner) -> [Cell; 2] {
    let ([min, max], walker) = (world.bounds().unwrap_or_default(), planner.profile().walker());
    let (wide, tall) = (walker.width() as i32 + 2, walker.height() as i32 + 1);
    [[min[0] - wide, min[1] - tall, min[2] - wide], max.map(|c| c + 2)]
}

pub(crate) fn all_regions(world: &World, planner: &mut Planner) -> Result<Regions, Failure> {
    let [min, max] = whole_area(world, planner);
    planner.regions(world, min, max).map_err(Failure::Survey)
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
