//! How each kind of block is drawn, told from its nature and its colour.

use macroquad::math::{DVec3, IVec3, Vec3};
use tegotae::voxel::{Block, BlockKind, World};

const UNKNOWN: [u8; 3] = [128; 3];
const WATER: [u8; 3] = [60, 108, 208];
const PLACED: [u8; 3] = [226, 178, 92];

#[derive(Debug, PartialEq)]
pub(super) enum Form {
    Nothing,
    Cube,
    /// A cube that the hero has put down.
    Placed,
    Boxes(Vec<[Vec3; 2]>),
    Door(Vec<[Vec3; 2]>),
    Slope {
        uphill: IVec3,
        low: f32,
        high: f32,
    },
    Ladder,
    Vine,
    Tuft,
    /// Snow too thin to stand on.
    Dusting,
}

#[derive(Debug)]
pub(super) struct Look {
    pub form: Form,
    /// From 0 to 255.
    pub color: Vec3,
    /// The colour of the liquid that fills the rest of the cell.
    pub liquid: Option<Vec3>,
    /// What harms gives its own light.
    pub glows: bool,
    /// It fills its cell, and so hides the faces beside it.
    pub opaque: bool,
}

/// By block id.
#[derive(Debug)]
pub(super) struct Looks(Vec<Look>);

impl Looks {
    pub(super) fn new(world: &World, colors: &[[u8; 3]]) -> Looks {
        let color = |block: Block| match block {
            Block::SOLID => PLACED,
            _ => colors.get(usize::from(block.id())).copied().unwrap_or(UNKNOWN),
        };
        let is_pure = |kind: &BlockKind| kind.is_liquid() && kind.boxes().next().is_none();
        let is_blue = |[red, green, blue]: [u8; 3]| blue > red && blue >= green;
        let pure = world.kinds().iter().filter(|(_, kind)| is_pure(kind) && !kind.is_harmful());
        let water = pure.map(|(block, _)| color(block)).find(|&color| is_blue(color));
        let look = |(block, kind): (Block, &BlockKind)| {
            let color = color(block);
            // Kelp and a sunken fence have their own colour, which is not that of the water around them.
            let liquid = match (is_pure(kind), kind.is_harmful() || is_blue(color)) {
                (true, true) => color,
                (true, false) => water.unwrap_or(color),
                (false, _) => water.unwrap_or(WATER),
            };
            Look {
                form: form(block, kind, color),
                color: Vec3::from(color.map(f32::from)),
                liquid: kind.is_liquid().then(|| Vec3::from(liquid.map(f32::from))),
                glows: kind.is_harmful() && color[0] > color[1],
                opaque: kind.is_full_cube(),
            }
        };
        Looks(world.kinds().iter().map(look).collect())
    }

    /// Turns ladders and vines to face +Z, whatever walls they have beside them.
    pub(super) fn face_the_side(&mut self) {
        let bar = |[left, right]: [f32; 2], [low, high]: [f32; 2]| {
            [Vec3::new(left, low, 0.0), Vec3::new(right, high, 0.1)]
        };
        let rails = [0.12, 0.78].map(|x| bar([x, x + 0.1], [0.0, 1.0]));
        let rungs = [0.12, 0.453, 0.787].map(|y| bar([0.22, 0.78], [y, y + 0.09]));
        for look in self.0.iter_mut().filter(|look| matches!(look.form, Form::Ladder | Form::Vine)) {
            look.form = Form::Boxes(rails.into_iter().chain(rungs).collect());
        }
    }

    pub(super) fn at(&self, world: &World, cell: IVec3) -> &Look {
        self.0.get(usize::from(world.get(cell.into()).id())).unwrap_or(&self.0[1])
    }
}

fn form(block: Block, kind: &BlockKind, [red, green, blue]: [u8; 3]) -> Form {
    let boxes: Vec<_> = kind.boxes().map(|part| part.map(|corner| DVec3::from(corner).as_vec3())).collect();
    // A ladder may be a thin plate to stand on, but a scaffold is more.
    let is_thin = boxes.iter().all(|[low, high]| (high.x - low.x).min(high.z - low.z) <= 0.25);
    if let Some((uphill, low, high)) = kind.as_slope() {
        return Form::Slope { uphill: uphill.offset().into(), low: low as f32, high: high as f32 };
    }
    match block {
        Block::AIR => Form::Nothing,
        Block::SOLID => Form::Placed,
        _ if kind.is_full_cube() => Form::Cube,
        _ if kind.is_climbable() && is_thin && green > red => Form::Vine,
        _ if kind.is_climbable() && is_thin => Form::Ladder,
        _ if boxes.is_empty() && (kind.is_liquid() || kind.as_door().is_some()) => Form::Nothing,
        _ if boxes.is_empty() && red.min(green).min(blue) > 240 => Form::Dusting,
        _ if boxes.is_empty() => Form::Tuft,
        _ if kind.as_door().is_some() => Form::Door(boxes),
        _ => Form::Boxes(boxes),
    }
}
