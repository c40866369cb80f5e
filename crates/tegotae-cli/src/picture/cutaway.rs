//! Takes away the roofs and hills that hide some cells from the eye.

use std::collections::{HashMap, HashSet};

use super::terrain::CUT_COLOR;
use super::{Cell, Look, Stage, TOWARD_EYE, mix};

/// The blocks to leave out of a picture.
pub(crate) struct Cutaway {
    /// For each column that is cut, the highest level that stays.
    tops: HashMap<[i32; 2], i32>,
    /// The lowest of `tops`, under which no look-up is needed.
    lowest: i32,
    /// The cells to show and the ground under them, which stay even over a lower storey.
    kept: HashSet<Cell>,
}

impl Cutaway {
    /// Opens the view of each of `cells` that a block above head height hides, and of `margin` cells around it.
    pub(crate) fn revealing(
        cells: &[Cell],
        margin: i32,
        stage: &Stage,
        hides: impl Fn(Cell) -> bool,
    ) -> Self {
        let mut tops = HashMap::new();
        for &cell in cells {
            let sight = (0..=stage.max[1] - cell[1]).map(|rise| {
                let run = |axis: usize| (f64::from(rise) * TOWARD_EYE[axis] / TOWARD_EYE[1] + 0.9) as i32;
                [cell[0] + run(0), cell[1] + rise, cell[2] + run(2)]
            });
            let sight =
                sight.take_while(|at| at[0] <= stage.max[0] + margin && at[2] <= stage.max[2] + margin);
            if !sight.clone().skip(2).any(&hides) {
                continue;
            }
            for [x, y, z] in sight {
                let level = cell[1].max(y - margin);
                for column in (-margin..=margin).flat_map(|i| (-margin..=margin).map(move |k| [x + i, z + k]))
                {
                    tops.entry(column).and_modify(|top: &mut i32| *top = level.min(*top)).or_insert(level);
                }
            }
        }
        let kept = cells.iter().flat_map(|&[x, y, z]| [[x, y, z], [x, y - 1, z]]).collect();
        Self { lowest: tops.values().copied().min().unwrap_or(i32::MAX), tops, kept }
    }

    /// `look` without what is cut away, and with the blocks that were cut through darkened.
    pub(crate) fn apply<'a>(
        self,
        look: impl Fn(Cell) -> Option<Look<'a>>,
    ) -> impl Fn(Cell) -> Option<Look<'a>> {
        move |cell @ [x, y, z]| {
            let whole = look(cell)?;
            match (y >= self.lowest).then(|| self.tops.get(&[x, z])).flatten() {
                Some(&top) if y > top => self.kept.contains(&cell).then_some(whole),
                Some(&top) if y == top && look([x, y + 1, z]).is_some() => {
                    Some(Look { color: mix(whole.color, CUT_COLOR, 0.5), ..whole })
                }
                _ => Some(whole),
            }
        }
    }
}
