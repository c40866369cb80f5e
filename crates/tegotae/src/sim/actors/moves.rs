//! What each actor did in the tick under way.

use crate::body::Report;
use crate::nav::LinkId;
use crate::sim::EventKind;
use crate::voxel::SolidId;
use crate::voxel::fixed::Fixed;

/// What an actor did in all its own ticks of one world tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Move {
    /// Where its feet were before.
    pub start: [Fixed; 3],
    /// Where they were between its own ticks, if it had several.
    pub trail: Vec<[Fixed; 3]>,
    /// In most ticks there is nothing to report, and so nothing to write, to read or to reset.
    pub news: Option<News>,
}

/// What has to be reported of a move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct News {
    jumped: bool,
    bounced: bool,
    harmed: bool,
    fell_out: bool,
    pub landed: Option<f64>,
    /// The door that it asks to be opened.
    pub door: Option<[i32; 3]>,
    pushing: Option<SolidId>,
    pub crushed_by: Option<SolidId>,
    /// The link that it has come to.
    pub link: Option<LinkId>,
}

impl Move {
    #[inline(always)]
    pub(super) fn begin(&mut self, feet: [Fixed; 3]) {
        self.start = feet;
        self.trail.clear();
        self.news = None;
    }

    pub(super) fn news(&mut self) -> &mut News {
        self.news.get_or_insert_default()
    }

    /// Takes note of one of its own ticks.
    #[inline(always)]
    pub(super) fn note(&mut self, report: &Report) {
        let is_eventful = report.jumped | report.bounced | report.harmed | report.out_of_world;
        if is_eventful | report.landed.is_some() | report.pushing.is_some() | self.news.is_some() {
            let news = self.news();
            news.pushing = report.pushing.or(news.pushing);
            news.jumped |= report.jumped;
            news.bounced |= report.bounced;
            news.harmed |= report.harmed;
            news.fell_out = report.out_of_world;
            news.landed = report.landed.or(news.landed);
        }
    }
}

impl News {
    pub(super) fn events(&self) -> impl Iterator<Item = EventKind> {
        let events = [
            self.jumped.then_some(EventKind::Jumped),
            self.landed.map(|height| EventKind::Landed { height }),
            self.bounced.then_some(EventKind::Bounced),
            self.harmed.then_some(EventKind::Harmed),
            self.fell_out.then_some(EventKind::FellOut),
            self.door.map(|cell| EventKind::OpenedDoor { cell }),
            self.link.map(|link| EventKind::AtLink { link }),
            self.pushing.map(|solid| EventKind::Pushing { solid }),
            self.crushed_by.map(|solid| EventKind::Crushed { solid }),
        ];
        events.into_iter().flatten()
    }
}
