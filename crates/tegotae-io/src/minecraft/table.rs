//! The collision boxes and nature of every block state, read from `blocks.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use tegotae::voxel::BlockKind;

use super::nature;
use super::state::State;

/// The table's boxes are in 32nds of a block.
const GRID: f64 = 32.0;
const SOUND: &str = "blocks.txt is as its script wrote it";

static TABLE: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("blocks.txt")).expect(SOUND));

#[derive(Default)]
struct Table {
    data_version: i32,
    renamed: HashMap<&'static str, &'static str>,
    shapes: Vec<BlockKind>,
    families: Vec<Family>,
    /// Places in `families`.
    by_name: HashMap<&'static str, usize>,
}

/// Blocks that collide alike, such as all slabs.
struct Family {
    /// The first of their names.
    name: &'static str,
    /// The properties that matter, each with its values. The first value is the default.
    properties: Vec<(&'static str, Vec<&'static str>)>,
    /// For each state. The last property changes fastest.
    states: Vec<Variant>,
}

/// How a state plays: a shape's number, and the letters of a nature.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    shape: usize,
    nature: &'static str,
}

impl Variant {
    // The table begins with air and stone.
    pub(super) const EMPTY: Self = Self { shape: 0, nature: "" };
    pub(super) const CUBE: Self = Self { shape: 1, nature: "" };

    pub(crate) fn kind(self) -> BlockKind {
        nature::apply(TABLE.shapes[self.shape].clone(), self.nature).expect(SOUND)
    }

    /// Whether it is a door or a gate that opens by hand. A trapdoor is neither.
    pub(crate) fn is_door(self) -> bool {
        self.nature.contains(nature::DOOR)
    }

    pub(super) fn opens_by_hand(self) -> bool {
        self.nature.contains([nature::DOOR, nature::TRAPDOOR])
    }
}

/// Gives `None` for a block that Minecraft does not have.
pub(super) fn entry(state: &State) -> Option<Variant> {
    let Family { properties, states, .. } = family(state)?;
    let place = properties.iter().fold(0, |place, (key, values)| {
        place * values.len() + state.get(key).and_then(|value| position(values, value)).unwrap_or(0)
    });
    Some(states[place])
}

/// Every state of one block of each family, in the order of the table.
pub(super) fn all_states() -> impl Iterator<Item = State<'static>> {
    TABLE.families.iter().flat_map(|family| {
        (0..family.states.len()).map(|mut place| {
            let mut properties = Vec::new();
            for (key, values) in family.properties.iter().rev() {
                properties.push((*key, values[place % values.len()]));
                place /= values.len();
            }
            State::new(family.name, properties)
        })
    })
}

/// Says so if a property that matters has a value that the block lacks.
pub(super) fn mistake(state: &State) -> Option<String> {
    family(state)?.properties.iter().find_map(|(key, values)| {
        let wrong = state.get(key).filter(|value| position(values, value).is_none())?;
        Some(format!("{key} is one of {}, not {wrong:?}", values.join(", ")))
    })
}

fn family(state: &State) -> Option<&'static Family> {
    let place = TABLE.by_name.get(current_name(state.name)).filter(|_| state.is_vanilla())?;
    Some(&TABLE.families[*place])
}

fn position(values: &[&str], value: &str) -> Option<usize> {
    let find = |wanted| values.iter().position(|&value| value == wanted);
    find(value).or_else(|| find(wall_side(value)))
}

/// The sides of walls were true or false before 1.16.
pub(super) fn wall_side(value: &str) -> &str {
    match value {
        "true" => "low",
        "false" => "none",
        _ => value,
    }
}

/// What a block is called today.
pub(super) fn current_name(name: &str) -> &str {
    TABLE.renamed.get(name).copied().unwrap_or(name)
}

/// The number by which files name the Minecraft release that the table describes.
pub(crate) fn data_version() -> i32 {
    TABLE.data_version
}

impl Table {
    fn parse(text: &'static str) -> Option<Self> {
        let mut table = Self::default();
        for line in text.lines() {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("version", number) => table.data_version = number.parse().ok()?,
                ("renamed", names) => table.renamed.extend(names.split_once(' ')),
                ("shape", boxes) => table.shapes.push(parse_shape(boxes)?),
                ("blocks", row) => {
                    let (names, family) = row.split_once('|')?;
                    table.by_name.extend(names.split(' ').map(|name| (name, table.families.len())));
                    table.families.push(parse_family(names.split(' ').next()?, family)?);
                }
                _ => {}
            }
        }
        Some(table)
    }
}

fn parse_shape(boxes: &str) -> Option<BlockKind> {
    let parse_box = |text: &str| {
        let mut numbers = text.split(',').map(|number| Some(number.parse::<f64>().ok()? / GRID));
        let mut corner = || Some([numbers.next()??, numbers.next()??, numbers.next()??]);
        Some([corner()?, corner()?])
    };
    BlockKind::from_boxes(&boxes.split_whitespace().map(parse_box).collect::<Option<Vec<_>>>()?).ok()
}

fn parse_family(name: &'static str, row: &'static str) -> Option<Family> {
    let (properties, states) = row.split_once('|')?;
    let property =
        |text: &'static str| text.split_once('=').map(|(key, all)| (key, all.split(',').collect()));
    let state = |text: &'static str| {
        let (shape, nature) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        Some(Variant { shape: shape.parse().ok()?, nature })
    };
    Some(Family {
        name,
        properties: properties.split_whitespace().map(property).collect::<Option<_>>()?,
        states: states.split(' ').map(state).collect::<Option<_>>()?,
    })
}
