//! Drives a body along each kind of move, and prints the ways that it took as an SVG picture.
//!
//! `cargo run --example moves -p tegotae > docs/moves.svg`

use std::error::Error;
use std::time::Duration;

use tegotae::nav::{Follower, Link, Moves, Planner, Profile, Progress};
use tegotae::voxel::{Block, BlockKind, Direction, Walker, World};

const PIXELS: f64 = 20.0;
const PANELS_ACROSS: usize = 4;
/// In blocks, with room for the title and a margin.
const PANEL: [f64; 2] = [9.0, 8.5];
const TICK: Duration = Duration::from_nanos(16_666_667);

/// A title, how many blocks the body jumps, and a level in which it goes from `A` to `B`.
type Panel = (&'static str, u32, [&'static str; 6]);

const PANELS: [Panel; 12] = [
    ("WALK and STEP", 1, ["", "", "", "      B", " A /####", "########"]),
    ("JUMP and DROP", 1, ["", "", "", "    #", " A ## B", "########"]),
    ("GAP", 1, ["", "", "", "", " A    B", "###  ###"]),
    ("CLIMB", 1, ["      B", "   H####", "   H####", "   H####", " A H####", "########"]),
    ("SWIM", 1, ["    #", "A   #  B", "#~~~#~~#", "#~~~~~~#", "#~~~~~~#", "########"]),
    ("LEAP, with a run-up", 1, ["", "", "", "", " A    B", "##!!!###"]),
    ("LEAP, high", 3, ["", "     B", "    ###", "", " A", "###"]),
    ("LEAP, into an opening", 2, ["     ###", "     ###", "", " A    B", "###  ###", "###  ###"]),
    ("THROUGH, up", 2, ["     B", "  -----", "", "  -----", " A", "########"]),
    ("THROUGH, down", 1, ["  A", "#------#", "#      #", "#------#", "#    B #", "########"]),
    ("FLY", 1, ["", "", "   #   B", "   #", "A  #", "####!!!!"]),
    ("LINK", 1, ["       B", "     ###", "", "", "A", "###"]),
];

fn cells(rows: &[&str; 6]) -> impl Iterator<Item = ([i32; 3], char)> {
    (0..)
        .zip(rows.iter().rev())
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| ([x, y, 0], letter)))
}

/// The block that a letter stands for, and how it is drawn: its outline within its cell, and its colour.
fn tile(letter: char) -> Option<(BlockKind, &'static str, &'static str)> {
    let square = "0,0 1,0 1,1 0,1";
    Some(match letter {
        '#' => (BlockKind::SOLID, square, "#9aa0a6"),
        '/' => (BlockKind::slope(Direction::Right, 0.0, 1.0).ok()?, "0,0 1,0 1,1", "#9aa0a6"),
        '-' => (BlockKind::SOLID.with_one_way(true).ok()?, "0,.8 1,.8 1,1 0,1", "#a9713c"),
        'H' => (BlockKind::PASSABLE.with_climbable(true), ".3,0 1,0 1,1 .3,1", "#e6cfa3"),
        '~' => (BlockKind::PASSABLE.with_liquid(true), square, "#b5dcf7"),
        '!' => (BlockKind::PASSABLE.with_liquid(true).with_harmful(true), square, "#f2793c"),
        _ => return None,
    })
}

/// Where the feet are in each tick.
fn trace((title, jump, rows): &Panel) -> Result<Vec<[f64; 3]>, Box<dyn Error>> {
    let mut world = World::new();
    for (cell, letter) in cells(rows) {
        let block = tile(letter).map_or(Ok(Block::AIR), |(kind, ..)| world.add_kind(kind))?;
        world.set(cell, block)?;
    }
    let find =
        |wanted| cells(rows).find(|&(_, letter)| letter == wanted).map(|(cell, _)| cell).ok_or("no end");
    let walker = Walker::default().with_jump(*jump)?.with_keep_to_plane(true);
    let moves = match *title {
        "FLY" => Moves::FLY,
        "LINK" => Moves::WALK | Moves::LINK,
        _ if title.starts_with("LEAP") => Moves::WALK | Moves::LEAP,
        _ => Moves::ALL | Moves::THROUGH,
    };
    let mut planner = Planner::new(Profile::new(walker).with_moves(moves));
    let teleporter = Link::new([2, 1, 0], [5, 5, 0], 10)?;
    planner.add_link(teleporter)?;
    let (mut body, mut follower) = (planner.profile().body(walker.center(find('A')?))?, Follower::new());
    follower.go_to(find('B')?);
    let mut feet = Vec::new();
    for _ in 0..1000 {
        feet.push(body.feet());
        let advice = follower.steer(&mut planner, &world, &body, TICK);
        if advice.link.is_some() {
            body.teleport(walker.center(teleporter.end()))?;
        } else if advice.progress == Progress::Arrived {
            return Ok(feet);
        }
        body.tick(&world, advice.controls, TICK);
    }
    Err(format!("{title}: the body has not arrived").into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let size = [PANELS_ACROSS, PANELS.len() / PANELS_ACROSS];
    let [width, height] = [0, 1].map(|i| size[i] as f64 * PANEL[i] * PIXELS);
    println!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' font-size='13'>"
    );
    println!("<rect width='100%' height='100%' fill='white'/>");
    for (index, panel) in PANELS.iter().enumerate() {
        let left = ((index % PANELS_ACROSS) as f64 * PANEL[0] + 0.5) * PIXELS;
        let top = (index / PANELS_ACROSS) as f64 * PANEL[1] * PIXELS;
        println!("<text x='{left}' y='{}'>{}</text>", top + 1.2 * PIXELS, panel.0);
        println!("<g transform='translate({left} {}) scale({PIXELS} -{PIXELS})'>", top + 8.0 * PIXELS);
        for ([x, y, _], letter) in cells(&panel.2) {
            if let Some((_, outline, color)) = tile(letter) {
                println!("<polygon transform='translate({x} {y})' points='{outline}' fill='{color}'/>");
            }
        }
        let feet = trace(panel)?;
        let points: Vec<_> =
            feet.iter().step_by(2).chain(feet.last()).map(|[x, y, _]| format!("{x:.2},{y:.2}")).collect();
        println!("<polyline points='{}' fill='none' stroke='#1a56db' stroke-width='.1'/>", points.join(" "));
        for ([x, y, _], fill) in [(feet[0], "white"), (feet[feet.len() - 1], "#1a56db")] {
            println!("<circle cx='{x}' cy='{y}' r='.2' fill='{fill}' stroke='#1a56db' stroke-width='.1'/>");
        }
        println!("</g>");
    }
    println!("</svg>");
    Ok(())
}
