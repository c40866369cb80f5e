//! A planner's links, and what it has to look at again when they or the blocks at their ends change.

use super::{Link, LinkId, Links};
use crate::nav::terrain::Terrain;
use crate::nav::{Moves, Planner};
use crate::voxel::VoxelError;
use crate::voxel::edits::{Cells, meet};

impl Planner {
    /// Adds a link. Paths take it if the profile has [`Moves::LINK`]. To searches, fields and followers this is an edit
    /// at both its ends.
    ///
    /// # Errors
    /// There are 4,096 already.
    pub fn add_link(&mut self, link: Link) -> Result<LinkId, VoxelError> {
        let id = self.links.add(link)?;
        self.note_links([link]);
        Ok(id)
    }

    /// Removes a link, which is an edit too. Returns `false` if the handle is stale.
    pub fn remove_link(&mut self, link: LinkId) -> bool {
        let removed = self.links.remove(link);
        self.note_links(removed);
        removed.is_some()
    }

    /// A link, unless the handle is stale.
    pub fn link(&self, link: LinkId) -> Option<Link> {
        self.links.get(link)
    }

    /// Every link, in the order of their starts.
    pub fn links(&self) -> impl Iterator<Item = (LinkId, Link)> {
        self.links.all().iter().copied()
    }

    /// Takes other links in place of its own.
    pub(in crate::nav) fn set_links(&mut self, links: &Links) {
        let old = std::mem::replace(&mut self.links, links.clone());
        if old.stamp() != links.stamp() {
            self.note_links(old.missing_from(links).chain(links.missing_from(&old)));
        }
    }

    /// Takes over the links of a navigator, which has just added or removed one.
    pub(in crate::nav) fn follow_links(&mut self, links: &Links, changed: Link) {
        self.links = links.clone();
        self.note_links([changed]);
    }

    fn note_links(&mut self, changed: impl IntoIterator<Item = Link>) {
        if self.profile().moves().contains(Moves::LINK) {
            self.agent.links = self.links.clone();
            self.changed_links.extend(changed.into_iter().map(|link| [link.start, link.end]));
            // A planner that is never asked must not keep a link again for each time that it is switched on or off.
            if self.changed_links.len() == self.changed_links.capacity() {
                self.changed_links.sort_unstable();
                self.changed_links.dedup();
                self.changed_links.reserve(self.changed_links.len());
            }
        }
    }

    /// The ends of the links that have been added or removed since the last sync, or that `edits` may have made or broken.
    pub(in crate::nav) fn take_touched_links(&mut self, edits: &[Cells]) -> Vec<[[i32; 3]; 2]> {
        let mut touched = std::mem::take(&mut self.changed_links);
        let links = &self.agent.links;
        for &edit in edits.iter().filter(|_| !links.is_empty()) {
            let spots = self.graph.reach.spots.around(edit);
            let near = links.starting_in(spots).chain(links.ending_in(spots));
            touched.extend(near.map(|(_, link)| [link.start, link.end]));
        }
        touched.sort_unstable();
        touched.dedup();
        touched
    }

    /// Landmarks rest on every edge into their area. This builds the starts of the links that have come to lead there.
    pub(in crate::nav) fn build_links_into_landmarks(
        &mut self,
        terrain: &Terrain,
        touched: &[[[i32; 3]; 2]],
    ) {
        let Some(landmarks) = &mut self.landmarks else { return };
        let inward = touched.iter().filter(|[_, end]| meet(&landmarks.area(), &[*end; 2]));
        let starts: Vec<[i32; 3]> = inward.map(|[start, _]| *start).collect();
        if !starts.is_empty() {
            starts.iter().for_each(|&start| self.graph.build_cell(terrain, start));
            self.graph.patch(terrain, &[], &starts);
            landmarks.note_patch(&self.graph, terrain.links);
        }
    }
}
