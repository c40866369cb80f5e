//! The outlines of Tiled's objects, in pixels.

use std::f64::consts::TAU;

use tiled::{ObjectAlignment, ObjectData, ObjectShape, Tileset};

use crate::map::shape::Point;

/// The corners of the polygon that stands for an ellipse. Four of them are its farthest points.
const ELLIPSE_CORNERS: u32 = 16;

/// The corners of an object in its layer or tile. `tileset` is that of the tile that it shows, if it shows one.
pub(super) fn outline(object: &ObjectData, tileset: Option<&Tileset>) -> Vec<Point> {
    let points = match &object.shape {
        &ObjectShape::Rect { width, height }
        | &ObjectShape::Capsule { width, height }
        | &ObjectShape::Text { width, height, .. } => rectangle([width, height].map(f64::from), tileset),
        &ObjectShape::Ellipse { width, height } => ellipse([width, height].map(f64::from)),
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            points.iter().map(|&(x, y)| [x, y].map(f64::from)).collect()
        }
        ObjectShape::Point(..) => vec![[0.0; 2]],
    };
    // It turns clockwise around its own position.
    let (sin, cos) = libm::sincos(f64::from(object.rotation).to_radians());
    let position = [object.x, object.y].map(f64::from);
    points
        .into_iter()
        .map(|[x, y]| [position[0] + x * cos - y * sin, position[1] + x * sin + y * cos])
        .collect()
}

fn rectangle(mut size: Point, tileset: Option<&Tileset>) -> Vec<Point> {
    // Old files give a tile no size.
    if let Some(tileset) = tileset.filter(|_| size == [0.0; 2]) {
        size = [tileset.tile_width, tileset.tile_height].map(f64::from);
    }
    let anchor = tileset.map_or([0.0; 2], anchor);
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    corners.map(|corner| [0, 1].map(|i| (corner[i] - anchor[i]) * size[i])).into()
}

/// The point of a tile object that is at its position, as shares of its size.
fn anchor(tileset: &Tileset) -> Point {
    match tileset.object_alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}

fn ellipse([width, height]: Point) -> Vec<Point> {
    let corner = |index: u32| {
        let (sin, cos) = libm::sincos(TAU * f64::from(index) / f64::from(ELLIPSE_CORNERS));
        [(1.0 + cos) * width / 2.0, (1.0 + sin) * height / 2.0]
    };
    (0..ELLIPSE_CORNERS).map(corner).collect()
}
