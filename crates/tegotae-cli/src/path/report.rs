//! What `path` says of each query, and of all together.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use tegotae::nav::Path;

use super::Query;
use crate::args::typed;
use crate::navigation::{Cell, cannot_stand, counted};

const CELLS_A_LINE: usize = 8;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Answer {
    Found,
    Unreachable,
    OutOfBudget,
    BadStart,
    BadGoal,
}

#[derive(Serialize)]
pub(super) struct Report<'a> {
    from: Cell,
    to: Cell,
    status: Answer,
    cost: Option<u32>,
    cells: &'a [Cell],
    /// The standing cell nearest to a bad start or goal.
    nearest: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walk_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walk_failure: Option<String>,
    /// Whether the text for people has the cells too.
    #[serde(skip)]
    lists_cells: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        [from, to]: Query,
        status: Answer,
        path: &'a Path,
        nearest: Option<Cell>,
        lists_cells: bool,
    ) -> Self {
        let (cost, cells) = ((status == Answer::Found).then(|| path.cost()), path.cells());
        let (walked, walk_seconds, walk_failure) = Default::default();
        Self { from, to, status, cost, cells, nearest, walked, walk_seconds, walk_failure, lists_cells }
    }

    /// Takes how the walk went, or `None` if there was no path to walk.
    pub(super) fn set_walk(&mut self, walk: Option<Result<Duration, String>>) {
        self.walked = Some(matches!(walk, Some(Ok(_))));
        match walk {
            Some(Ok(time)) => self.walk_seconds = Some((time.as_secs_f64() * 100.0).round() / 100.0),
            Some(Err(why)) => self.walk_failure = Some(why),
            None => self.walk_failure = Some("there is no path".into()),
        }
    }

    pub(super) fn headline(&self) -> String {
        let answer = match self.status {
            Answer::Found => {
                format!("found, cost {}, {}", self.cost.unwrap_or(0), counted(self.cells.len() - 1, "move"))
            }
            Answer::Unreachable => "unreachable".into(),
            Answer::OutOfBudget => "out of budget".into(),
            Answer::BadStart => cannot_stand("start", self.from, self.nearest),
            Answer::BadGoal => cannot_stand("goal", self.to, self.nearest),
        };
        let walk = match (self.walk_seconds, &self.walk_failure) {
            (Some(seconds), _) => format!(", walked in {seconds:.1} s"),
            (_, Some(why)) if self.status == Answer::Found => format!(", NOT WALKED: {why}"),
            _ => String::new(),
        };
        format!("{} to {}: {answer}{walk}", typed(self.from), typed(self.to))
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        for line in self.cells.chunks(CELLS_A_LINE).filter(|_| self.lists_cells) {
            writeln!(f, "  {}", line.iter().copied().map(typed).collect::<Vec<_>>().join("  "))?;
        }
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) queries: usize,
    found: usize,
    /// `None` without `--walk`.
    walked: Option<usize>,
}

impl Tally {
    pub(super) fn add(&mut self, report: &Report) {
        self.queries += 1;
        self.found += usize::from(report.status == Answer::Found);
        self.walked = report.walked.map(|walked| self.walked.unwrap_or(0) + usize::from(walked));
    }

    pub(super) fn all_succeeded(&self) -> bool {
        self.walked.unwrap_or(self.found) == self.queries
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} found", self.found, counted(self.queries, "path"))?;
        self.walked.map_or(Ok(()), |walked| write!(f, ", {walked} walked"))
    }
}
