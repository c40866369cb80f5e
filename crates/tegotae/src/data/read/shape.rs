//! Shapes and hurtboxes.

use super::node::{Node, Read, Table};
use crate::combat::hurtbox::MOST_PARTS;
use crate::combat::{Attack, Part};
use crate::hit::{
    AnyShape2, AnyShape3, Capsule2, Capsule3, Circle, Compound2, Compound3, Cuboid, Polygon, Rect,
    RotatedCuboid, RotatedRect, Sector2, Sector3, Shape, Sphere,
};

/// Of a polygon or a compound.
const MOST_PIECES: usize = 256;

/// What differs between 2D and 3D.
pub(in crate::data) trait Geometry<const N: usize>:
    Shape<N> + Clone + From<[f32; N]>
{
    /// The name of each shape, and its keys.
    const SHAPES: &[(&str, &str)];
    /// The keys that only the attacks of this dimension have.
    const ATTACK_KEYS: &str;

    /// The shape that has this name in [`SHAPES`](Self::SHAPES).
    fn read(name: &str, table: Table<'_>) -> Read<Self>;

    /// Applies the [`ATTACK_KEYS`](Self::ATTACK_KEYS).
    fn finish(attack: Attack<Self, N>, table: Table<'_>) -> Read<Attack<Self, N>>;
}

impl Geometry<2> for AnyShape2 {
    const SHAPES: &[(&str, &str)] = &[
        ("capsule", "from to radius"),
        ("circle", "center radius"),
        ("box", "from to turn"),
        ("sector", "center radius facing spread"),
        ("polygon", "points"),
        ("compound", "parts"),
    ];
    const ATTACK_KEYS: &str = "";

    fn read(name: &str, table: Table<'_>) -> Read<AnyShape2> {
        let (point, radius) = (|key| table.need(key)?.floats::<2>(), || table.need("radius")?.size());
        Ok(match name {
            "capsule" => Capsule2::new(point("from")?, point("to")?, radius()?).into(),
            "circle" => Circle::new(point("center")?, radius()?).into(),
            "box" => match table.maybe("turn", Node::float)? {
                Some(turn) => {
                    let [center, half_size] = extents(table)?;
                    RotatedRect::new(center, half_size, turn).into()
                }
                None => Rect::new(point("from")?, point("to")?).into(),
            },
            "sector" => {
                let [facing, spread] = angles(table)?;
                Sector2::new(point("center")?, radius()?, facing, spread).into()
            }
            "polygon" => {
                let points = table.need("points")?;
                points.check(Polygon::hull(&points.list(MOST_PIECES, Node::floats)?))?.into()
            }
            _ => table.0.check(Compound2::new(pieces::<AnyShape2, 2>(table)?))?.into(),
        })
    }

    fn finish(attack: Attack<AnyShape2, 2>, _: Table<'_>) -> Read<Attack<AnyShape2, 2>> {
        Ok(attack)
    }
}

impl Geometry<3> for AnyShape3 {
    const SHAPES: &[(&str, &str)] = &[
        ("capsule", "from to radius"),
        ("sphere", "center radius"),
        ("box", "from to turn"),
        ("sector", "center radius half_height facing spread"),
        ("compound", "parts"),
    ];
    const ATTACK_KEYS: &str = "pitch_pivot";

    fn read(name: &str, table: Table<'_>) -> Read<AnyShape3> {
        let (point, radius) = (|key| table.need(key)?.floats::<3>(), || table.need("radius")?.size());
        Ok(match name {
            "capsule" => Capsule3::new(point("from")?, point("to")?, radius()?).into(),
            "sphere" => Sphere::new(point("center")?, radius()?).into(),
            "box" => match table.maybe("turn", Node::float)? {
                Some(turn) => {
                    let [center, half_size] = extents(table)?;
                    RotatedCuboid::upright(center, half_size, turn).into()
                }
                None => Cuboid::new(point("from")?, point("to")?).into(),
            },
            "sector" => {
                let ([facing, spread], half_height) = (angles(table)?, table.need("half_height")?.size()?);
                Sector3::new(point("center")?, radius()?, half_height, facing, spread).into()
            }
            _ => table.0.check(Compound3::new(pieces::<AnyShape3, 3>(table)?))?.into(),
        })
    }

    fn finish(attack: Attack<AnyShape3, 3>, table: Table<'_>) -> Read<Attack<AnyShape3, 3>> {
        table.set("pitch_pivot", attack, |it, to| Ok(it.with_pitch_pivot(to.float()?)))
    }
}

/// The centre and the half size of a box.
fn extents<const N: usize>(table: Table<'_>) -> Read<[[f32; N]; 2]> {
    let (from, to) = (table.need("from")?.floats::<N>()?, table.need("to")?.floats::<N>()?);
    let center = std::array::from_fn(|i| from[i].midpoint(to[i]));
    Ok([center, std::array::from_fn(|i| (to[i] - from[i]).abs() / 2.0)])
}

/// The facing and the spread of a sector.
fn angles(table: Table<'_>) -> Read<[f32; 2]> {
    Ok([table.or("facing", 0.0, Node::float)?, table.need("spread")?.float_in(0.0..=360.0)?])
}

fn pieces<S: Geometry<N>, const N: usize>(table: Table<'_>) -> Read<Vec<S>> {
    table.need("parts")?.list(MOST_PIECES, |piece| match piece.get("parts") {
        Some(inner) => Err(inner.fault("a compound can't hold another; list all parts in one")),
        None => shape(piece, ""),
    })
}

/// Which of the `shapes` a table is. Beside that shape's keys, it may hold the `others`.
pub(super) fn which<'a>(
    node: Node<'a>,
    shapes: &[(&'static str, &str)],
    others: &str,
) -> Read<(&'static str, Table<'a>)> {
    // A slip in the key `shape` should be called that, so the keys of all shapes are tried first.
    let mut all_keys: Vec<_> = shapes.iter().flat_map(|shape| shape.1.split_whitespace()).collect();
    all_keys.sort_unstable();
    all_keys.dedup();
    let choices: Vec<_> = shapes.iter().map(|&shape| (shape.0, shape)).collect();
    let table = node.table_with(&format!("shape {others}"), &all_keys)?;
    let (name, keys) = table.need("shape")?.choice("shape", &choices)?;
    Ok((name, node.table(&format!("shape {keys} {others}"))?))
}

/// A shape, whose table may also hold the `others`.
pub(super) fn shape<S: Geometry<N>, const N: usize>(node: Node<'_>, others: &str) -> Read<S> {
    which(node, S::SHAPES, others).and_then(|(name, table)| S::read(name, table))
}

/// One part, or a list of them.
pub(super) fn hurtbox<S: Geometry<N>, const N: usize>(node: Node<'_>) -> Read<Vec<Part<S>>> {
    let part = |node: Node<'_>| {
        let (shape, table) = (shape::<S, N>(node, "name damage_factor")?, Table(node));
        let part = Part::<S>::new(table.or("name", "", Node::text)?, shape);
        table.set("damage_factor", part, |it, to| Ok(it.with_damage_factor(to.float_in(0.0..=1000.0)?)))
    };
    let parts = if node.is_list() { node.list(MOST_PARTS, part)? } else { vec![part(node)?] };
    if parts.is_empty() { Err(node.fault("a hurtbox needs at least one part")) } else { Ok(parts) }
}
