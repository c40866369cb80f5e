//! Projectiles to and from their stored layout.

use super::{Projectile, State};
use crate::sim::{ProjectileKind, ProjectileKindId};
use crate::stored::inventory::fingerprint;
use crate::stored::layout::setup::List;
use crate::stored::layout::sim as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::time::{ActorId, Clocks};
use crate::voxel::fixed;

/// More than the top speed makes at the lowest tick rate.
const LONGEST_STRIDE: u32 = 1 << 30;

pub(super) fn fingerprint_of(kind: &ProjectileKind) -> u64 {
    fingerprint((kind.blow.to_record(), kind.radius, kind.gravity, kind.lifetime, kind.pierce))
}

impl State {
    /// Whether the kind of one in flight is now in another place in the order.
    pub(in crate::sim) fn has_moved_kind(&self, saved: &List, present: &List) -> bool {
        let mut in_use = vec![false; present.fingerprints.len()];
        self.shots.iter().for_each(|shot| in_use[shot.kind.index()] = true);
        (0..in_use.len()).any(|kind| in_use[kind] && saved.moved(kind, present).is_some())
    }

    pub(in crate::sim) fn write(&self, out: &mut Writer, clocks: &Clocks) {
        let all = out.keeps_leftovers();
        let passed = self.passed.iter().filter(|passed| all || clocks.of(passed.1).is_some());
        out.rows(layout::PROJECTILES, self.shots.iter().map(|shot| shot.to_record()));
        out.value(layout::FIRED, self.fired);
        out.rows(layout::PASSED, passed.map(|&(number, actor, hit)| (number, actor.to_record(), hit)));
    }

    pub(in crate::sim) fn read(sections: &mut Reader, kinds: &List) -> Result<State, StoredError> {
        let shots = sections.rows(layout::PROJECTILES)?;
        for shot in &shots {
            let is_slow_enough = shot.stride.iter().all(|by| by.unsigned_abs() <= LONGEST_STRIDE);
            layout::PROJECTILES
                .check(kinds.has(shot.kind as usize) && fixed::in_range(shot.position) && is_slow_enough)?;
        }
        let passed = sections.rows(layout::PASSED)?;
        layout::PASSED.check(passed.is_sorted())?;
        Ok(State {
            shots: shots.into_iter().map(Projectile::from_record).collect(),
            fired: sections.value(layout::FIRED)?,
            passed: passed
                .into_iter()
                .map(|(number, actor, hit)| (number, ActorId::from_record(actor), hit))
                .collect(),
        })
    }
}

impl Projectile {
    fn to_record(self) -> layout::Projectile {
        layout::Projectile {
            position: self.position,
            stride: self.stride,
            number: self.number,
            kind: self.kind.index() as u32,
            owner: self.owner.map(ActorId::to_record),
            ticks_left: self.ticks_left,
            team: self.team,
            pierce: self.pierce,
        }
    }

    fn from_record(record: layout::Projectile) -> Projectile {
        Projectile {
            position: record.position,
            stride: record.stride,
            number: record.number,
            kind: ProjectileKindId::from_index(record.kind as usize),
            owner: record.owner.map(ActorId::from_record),
            ticks_left: record.ticks_left,
            team: record.team,
            pierce: record.pierce,
            in_open_cell: false,
        }
    }
}
