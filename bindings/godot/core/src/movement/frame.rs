//! Where the cells lie among Godot's metres or pixels.

use godot::prelude::*;

use super::{Cell, least};
use crate::refusal::Outcome;

/// How a level is seen. The numbers are those that the scripts pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, GodotConvert)]
#[godot(via = i64)]
pub(super) enum View {
    #[default]
    Space = 0,
    /// The tile in a column and a row is the cell `[column, -1 - row, 0]`.
    Side = 1,
    /// It is the cell `[column, 0, row]`, over a floor.
    Top = 2,
}

/// Converts between cells and global coordinates. In 2D, the global Z is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Frame {
    pub(super) view: View,
    to_global: Transform3D,
    to_cells: Transform3D,
}

impl Frame {
    pub(super) fn new(view: View, to_global: Transform3D) -> Outcome<Frame> {
        let is_sound = |axis: &Vector3| (1e-3..=1e5).contains(&axis.length());
        let basis = to_global.basis;
        if !to_global.is_finite() || !basis.to_cols().iter().all(is_sound) || basis.determinant() == 0.0 {
            return Err("each side of a cell must be from 0.001 to 100,000 long, at a finite place".into());
        }
        Ok(Frame { view, to_global, to_cells: to_global.affine_inverse() })
    }

    /// The point in cells. One that misses a level of cells only by rounding is put on it.
    pub(super) fn point_to_cells(&self, point: Vector3) -> [f64; 3] {
        let [x, y, z] = widen(self.to_cells * point);
        let rounding = 1e-5 + 1e-6 * y.abs();
        [x, if (y - y.round()).abs() < rounding { y.round() } else { y }, z]
    }

    pub(super) fn point_to_global(&self, point: [f64; 3]) -> Vector3 {
        self.to_global * narrow(point)
    }

    pub(super) fn vector_to_cells(&self, vector: Vector3) -> [f64; 3] {
        widen(self.to_cells.basis * vector)
    }

    pub(super) fn vector_to_global(&self, vector: [f64; 3]) -> Vector3 {
        self.to_global.basis * narrow(vector)
    }

    /// Oblong cells tilt a normal the other way than a vector.
    pub(super) fn normal_to_global(&self, normal: [f64; 3]) -> Vector3 {
        (self.to_cells.basis.transposed() * narrow(normal)).normalized_or_zero()
    }

    /// The shorter level side of a cell, by which widths and speeds are measured.
    pub(super) fn across(&self) -> f64 {
        let basis = &self.to_global.basis;
        least(basis.col_a().length().into(), basis.col_c().length().into())
    }

    /// The height of a cell.
    pub(super) fn up(&self) -> f64 {
        self.to_global.basis.col_b().length().into()
    }

    pub(super) fn cell_of_tile(&self, column: i32, row: i32) -> Cell {
        if self.view == View::Top { [column, 0, row] } else { [column, -1 - row, 0] }
    }
}

pub(crate) fn widen(vector: Vector3) -> [f64; 3] {
    vector.to_array().map(f64::from)
}

pub(super) fn narrow(vector: [f64; 3]) -> Vector3 {
    Vector3::from_array(vector.map(|part| part as real))
}
