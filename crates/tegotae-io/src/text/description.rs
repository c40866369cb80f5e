//! The words that describe a block: a state or a shape, then its nature, colour and name.

use std::fmt::Write;

use tegotae::voxel::{self, BlockKind, Direction};

use super::line::{Line, narrowed};
use crate::error::Result;
use crate::minecraft::State;

const DIRECTIONS: [(&str, Direction); 4] = [
    ("north", Direction::Forward),
    ("east", Direction::Right),
    ("south", Direction::Backward),
    ("west", Direction::Left),
];

pub(super) struct Description {
    pub(super) kind: BlockKind,
    /// The Minecraft state that it starts from.
    pub(super) state: Option<String>,
    /// The warning to give, if that state is not known.
    pub(super) unknown_note: Option<String>,
    /// Whether it takes its form from its neighbours.
    pub(super) joins: bool,
    /// Whether anything was added to the state or shape.
    pub(super) altered: bool,
    pub(super) name: Option<String>,
    pub(super) color: Option<[u8; 3]>,
}

impl Description {
    pub(super) fn parse(line: &mut Line) -> Result<Self> {
        let mut this = match shape(line)? {
            Some(kind) => Self::of(kind),
            None => Self::of_state(line)?,
        };
        while this.alter(line)? {
            this.check_alterable(line)?;
            this.altered = true;
        }
        Ok(this)
    }

    pub(super) fn check_alterable(&self, line: &Line) -> Result<()> {
        let state = self.state.as_deref().and_then(|text| State::parse(text).ok());
        if state.as_ref().is_some_and(State::is_air) {
            Err(line.fault("air takes no additions; `passable` does"))
        } else if self.joins || state.is_some_and(|state| state.is_door()) {
            Err(line.fault("Minecraft's doors and joining blocks take no other nature, colour or name"))
        } else {
            Ok(())
        }
    }

    fn of(kind: BlockKind) -> Self {
        Self { kind, state: None, unknown_note: None, joins: false, altered: false, name: None, color: None }
    }

    fn of_state(line: &mut Line) -> Result<Self> {
        let word = narrowed(line.word()).to_ascii_lowercase();
        if word.is_empty() {
            return Err(line.expected("a Minecraft block or a shape"));
        }
        let state = State::parse(&word).map_err(|fault| line.place(fault))?;
        let text = state.text().map_err(|fault| line.place(fault))?;
        // A name with no namespace is more likely mistyped than a mod's.
        if state.entry().is_none() && !word.contains(':') {
            return Err(line.fault(format!(
                "{word:?} is neither a Minecraft block nor a shape (solid, passable, height, box, stairs, slope)"
            )));
        }
        if let Some(mistake) = state.mistake() {
            return Err(line.fault(mistake));
        }
        let joins = !line.keyword("alone") && state.is_unjoined();
        let unknown_note = state.entry().is_none().then(|| state.unknown_note());
        Ok(Self { state: Some(text), unknown_note, joins, ..Self::of(state.kind()) })
    }

    /// Reads one addition, if one comes next.
    fn alter(&mut self, line: &mut Line) -> Result<bool> {
        let kind = self.kind.clone();
        if line.keyword("liquid") {
            self.kind = kind.with_liquid(true);
        } else if line.keyword("climbable") {
            self.kind = kind.with_climbable(true);
        } else if line.keyword("harmful") {
            self.kind = kind.with_harmful(true);
        } else if line.keyword("hazard") {
            let start = *line;
            let mut boxes: Vec<_> = kind.harmful_boxes().collect();
            boxes.push([line.triple("a box's six numbers")?, line.triple("a box's six numbers")?]);
            self.kind = placed(kind.with_harmful_boxes(&boxes), &start)?;
        } else if line.keyword("one-way") || line.keyword("oneway") || line.keyword("one_way") {
            if kind.boxes().next().is_none() {
                return Err(line.fault("a one-way platform needs a shape to stand on, such as `solid`"));
            }
            self.kind = placed(kind.with_one_way(true), line)?;
        } else if line.keyword("speed") {
            self.kind = placed(kind.with_speed_factor(line.number("a number")?), line)?;
        } else if line.keyword("bounce") {
            self.kind = placed(kind.with_bounce(line.number("a number")?), line)?;
        } else if line.keyword("sticky") {
            self.kind = placed(kind.with_sticky(line.number("a number")?), line)?;
        } else if line.keyword("carry") {
            let start = *line;
            self.kind = placed(kind.with_carry(line.triple("a velocity's three numbers")?), &start)?;
        } else if line.keyword("friction") {
            self.kind = placed(kind.with_friction(line.number("a number")?), line)?;
        } else if line.keyword("cost") {
            self.kind = placed(kind.with_path_cost(line.number("a whole number from 0")?), line)?;
        } else if line.keyword("color") || line.keyword("colour") {
            self.color = Some(color(line)?);
        } else if line.keyword("name") {
            self.name = Some(line.name()?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

fn placed(kind: std::result::Result<BlockKind, voxel::VoxelError>, line: &Line) -> Result<BlockKind> {
    kind.map_err(|error| line.fault(error))
}

fn shape(line: &mut Line) -> Result<Option<BlockKind>> {
    Ok(Some(if line.keyword("solid") {
        BlockKind::SOLID
    } else if line.keyword("passable") {
        BlockKind::PASSABLE
    } else if line.keyword("height") {
        placed(BlockKind::layer(line.number("a number")?), line)?
    } else if line.keyword("stairs") {
        BlockKind::stairs(direction(line)?)
    } else if line.keyword("slope") {
        let uphill = direction(line)?;
        let (low, high) = match line.try_number() {
            Some(low) => (low, line.number("the height of the high side")?),
            None => (0.0, 1.0),
        };
        placed(BlockKind::slope(uphill, low, high), line)?
    } else {
        return boxes(line);
    }))
}

fn boxes(line: &mut Line) -> Result<Option<BlockKind>> {
    let (mut boxes, mut kind) = (Vec::new(), None);
    while line.keyword("box") {
        let start = *line;
        boxes.push([line.triple("a box's six numbers")?, line.triple("a box's six numbers")?]);
        kind = Some(placed(BlockKind::from_boxes(&boxes), &start)?);
    }
    Ok(kind)
}

fn direction(line: &mut Line) -> Result<Direction> {
    let found = DIRECTIONS.into_iter().find(|(word, _)| line.keyword(word));
    found.map(|(_, direction)| direction).ok_or_else(|| line.expected("north, east, south or west"))
}

fn color(line: &mut Line) -> Result<[u8; 3]> {
    let mut start = *line;
    let word = narrowed(line.word());
    let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
    let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let [_, rgb @ ..] = number.ok_or_else(|| start.expected("a colour like #80c0ff"))?.to_be_bytes();
    Ok(rgb)
}

/// The words for a kind's shape and nature, which read back exactly. They leave out whether it is a door.
pub(crate) fn describe(kind: &BlockKind) -> String {
    let boxes: Vec<_> = kind.boxes().collect();
    let word = |uphill| DIRECTIONS.iter().find(|row| row.1 == uphill).map_or("", |row| row.0);
    let stairs =
        Direction::ALL.into_iter().find(|&uphill| BlockKind::stairs(uphill).boxes().eq(kind.boxes()));
    let mut text = match (kind.as_slope(), stairs, &boxes[..]) {
        (Some((uphill, 0.0, 1.0)), ..) => format!("slope {}", word(uphill)),
        (Some((uphill, low, high)), ..) => format!("slope {} {low} {high}", word(uphill)),
        (_, Some(uphill), _) => format!("stairs {}", word(uphill)),
        (None, _, [[[0.0, 0.0, 0.0], [1.0, 1.0, 1.0]]]) => "solid".into(),
        (.., []) => "passable".into(),
        (.., [[[0.0, 0.0, 0.0], [1.0, height, 1.0]]]) => format!("height {height}"),
        _ => {
            let each = boxes.iter().map(|[[a, b, c], [x, y, z]]| format!("box {a} {b} {c} {x} {y} {z}"));
            each.collect::<Vec<_>>().join(" ")
        }
    };
    let natures = [
        (kind.is_one_way(), " one-way"),
        (kind.is_liquid(), " liquid"),
        (kind.is_climbable(), " climbable"),
        (kind.is_harmful() && kind.harmful_boxes().next().is_none(), " harmful"),
    ];
    text.extend(natures.into_iter().filter_map(|(holds, word)| holds.then_some(word)));
    for [[a, b, c], [x, y, z]] in kind.harmful_boxes() {
        let _ = write!(text, " hazard {a} {b} {c} {x} {y} {z}");
    }
    if kind.speed_factor() != 1.0 {
        let _ = write!(text, " speed {}", kind.speed_factor());
    }
    if kind.bounce() != 0.0 {
        let _ = write!(text, " bounce {}", kind.bounce());
    }
    if let Some(fall_speed) = kind.sticky_fall_speed() {
        let _ = write!(text, " sticky {fall_speed}");
    }
    if kind.carry() != [0.0; 3] {
        let [x, y, z] = kind.carry();
        let _ = write!(text, " carry {x} {y} {z}");
    }
    if kind.friction() != 1.0 {
        let _ = write!(text, " friction {}", kind.friction());
    }
    if kind.path_cost() > 0 {
        let _ = write!(text, " cost {}", kind.path_cost());
    }
    text
}
