//! Flow fields.

use tegotae::nav::FlowField;

use super::planner::TgPlanner;
use crate::prelude::*;

handle! {
    /// The ways from all around to some goals. It belongs with one planner.
    TgFlowField => Field, copyable
}

/// What a flow field knows of a cell.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFlow {
    /// If this is 0, so is all else.
    pub covered: TgBool,
    pub cost: u32,
    /// The next cell on the way; a goal's is itself.
    pub next: TgCell,
}

grows!(TgFlow);

/// A cell of a flow field, and what the way from it costs.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgCellCost {
    pub cell: TgCell,
    pub cost: u32,
}

impl ToC<TgCellCost> for ([i32; 3], u32) {
    fn to_c(self) -> TgCellCost {
        TgCellCost { cell: self.0.to_c(), cost: self.1 }
    }
}

#[derive(Clone)]
pub struct Field {
    pub(super) field: FlowField,
    pub(super) planner: TgPlanner,
}

/// Creates a field that covers nothing, and can be used for as long as the planner lives.
pub fn tg_flow_field_create(planner: TgPlanner) -> Outcome<Field> {
    planner.read().map(|_| Field { field: FlowField::new(), planner })
}

/// Covers every cell from which one of the goals costs at most `range`.
pub fn tg_flow_field_build(field: &mut Field, goals: &[[i32; 3]], range: u32) -> Outcome {
    field
        .planner
        .write()?
        .with(|planner, blocks| field.field.build(planner, &blocks, goals.iter().copied(), range))
}

/// `build` with a body as the goal. Where the walker doesn't fit, it takes the nearest place close by.
pub fn tg_flow_field_build_to_body(field: &mut Field, goal: &Body, range: u32) -> Outcome {
    field.planner.write()?.with(|planner, blocks| field.field.build(planner, &blocks, [goal], range))
}

/// Covers every cell that costs at most `range` from one of the starts. Then `next` is the cell before.
pub fn tg_flow_field_build_outward(field: &mut Field, starts: &[[i32; 3]], range: u32) -> Outcome {
    field
        .planner
        .write()?
        .with(|planner, blocks| field.field.build_outward(planner, &blocks, starts.iter().copied(), range))
}

/// Begins a build that `resume` carries out a slice at a time. Until that ends, it answers as before.
pub fn tg_flow_field_begin(field: &mut Field, goals: &[[i32; 3]], range: u32) -> Outcome {
    field
        .planner
        .write()?
        .with(|planner, blocks| field.field.begin(planner, &blocks, goals.iter().copied(), range))
}

/// Goes on with that build for at most so many nodes, and gives whether it is done.
pub fn tg_flow_field_resume(field: &mut Field, nodes: u64) -> Outcome<Ignorable<bool>> {
    field.planner.write()?.with(|planner, blocks| field.field.resume(planner, &blocks, nodes))
}

/// Gives whether an edit calls for a new build.
pub fn tg_flow_field_is_stale(field: &Field) -> Outcome<bool> {
    field.planner.write()?.with(|planner, blocks| field.field.is_stale(planner, &blocks))
}

/// Gives the way on from a cell.
pub fn tg_flow_field_at(field: &Field, cell: [i32; 3]) -> Outcome<TgFlow> {
    let planner = &field.planner.read()?.planner;
    let way = field.field.cost(planner, cell).zip(field.field.next(planner, cell));
    Ok(way.map_or_else(TgFlow::default, |(cost, next)| TgFlow { covered: 1, cost, next: next.to_c() }))
}

/// Lists the cells that it covers, cheapest first.
pub fn tg_flow_field_cells(field: &Field, out: List<TgCellCost>) -> Outcome {
    out.put(field.field.cells(&field.planner.read()?.planner))
}
