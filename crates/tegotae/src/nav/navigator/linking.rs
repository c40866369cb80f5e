//! The links of a navigator. They are part of its state, and each of its planners has a copy.

use super::{MoverId, Navigator};
use crate::nav::terrain::Terrain;
use crate::nav::{Link, LinkId, Planner};
use crate::voxel::{VoxelError, World};

impl Navigator {
    /// Adds a link for all movers whose profile has [`Moves::LINK`](crate::nav::Moves::LINK). Paths and fields take it
    /// in as they do an edit.
    ///
    /// # Errors
    /// There are 4,096 already.
    pub fn add_link(&mut self, link: Link) -> Result<LinkId, VoxelError> {
        let id = self.state.links.add(link)?;
        self.note_link(link);
        Ok(id)
    }

    /// Removes a link. Movers that are on it, or on their way to it, find another way. Returns `false` if the handle is
    /// stale.
    pub fn remove_link(&mut self, link: LinkId) -> bool {
        self.state.links.remove(link).map(|link| self.note_link(link)).is_some()
    }

    /// A link, unless the handle is stale.
    pub fn link(&self, link: LinkId) -> Option<Link> {
        self.state.links.get(link)
    }

    /// Every link, in the order of their starts.
    pub fn links(&self) -> impl Iterator<Item = (LinkId, Link)> {
        self.state.links.all().iter().copied()
    }

    fn note_link(&mut self, link: Link) {
        let Navigator { planners, state, kinds, spares, .. } = self;
        planners.iter_mut().for_each(|planner| planner.follow_links(&state.links, link));
        state.edits.add([link.start(); 2]);
        state.edits.add([link.end(); 2]);
        // An ordinary edit that lies beside a field or a search can't shorten its ways, but a link can.
        for pack in &mut state.packs {
            if !planners[kinds[pack.kind as usize].planner].agent.links.is_empty() {
                pack.fields.iter_mut().flatten().for_each(|field| field.note_link(link));
            }
        }
        state.movers.iter_mut().for_each(|mover| mover.follower.note_link(spares));
    }

    /// The link that a mover is on.
    pub(crate) fn link_of(&self, mover: MoverId, world: &World) -> Option<LinkId> {
        let mover = self.state.get(mover)?;
        let agent = &self.planners[self.kinds[mover.kind as usize].planner].agent;
        mover.follower.link(&Terrain::new(world, agent))
    }

    /// Gives a planner the links that its own have.
    pub(crate) fn share_links(&self, planner: &mut Planner) {
        planner.set_links(&self.state.links);
    }
}
