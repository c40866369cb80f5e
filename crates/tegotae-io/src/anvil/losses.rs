//! The chunks that were left out.

use std::collections::BTreeMap;

use super::region::Slot;
use crate::builder::Builder;
use crate::error::{ErrorKind, Fault};

/// What a fault costs.
pub(super) enum Loss {
    Chunk(Fault),
    Level(Fault),
}

#[derive(Default)]
pub(super) struct Losses {
    first_unsupported: Option<Fault>,
}

impl Losses {
    /// Warns of each damaged chunk of a region, and once of each sort that cannot be read.
    pub(super) fn report(
        &mut self,
        file: &str,
        region: Option<[i32; 2]>,
        left_out: Vec<(Slot, Fault)>,
        builder: &mut Builder,
    ) {
        let mut unsupported = BTreeMap::new();
        for (slot, fault) in left_out {
            if fault.kind == ErrorKind::Unsupported {
                self.first_unsupported.get_or_insert_with(|| fault.clone());
                unsupported.entry(fault.cause).and_modify(|(_, others)| *others += 1).or_insert((slot, 0));
            } else {
                builder.warn(file, format!("left out {}: {}", slot.describe(region), fault.cause));
            }
        }
        for (cause, (first, others)) in unsupported {
            let more = if others > 0 { format!(" and {others} more") } else { String::new() };
            builder.warn(file, format!("left out {}{more}: {cause}", first.describe(region)));
        }
    }

    pub(super) fn first_unsupported(self) -> Option<Fault> {
        self.first_unsupported
    }
}
