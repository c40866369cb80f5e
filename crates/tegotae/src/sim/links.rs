//! Links, and the actors that are on them.

use super::{SimError, Simulation};
use crate::body::Controls;
use crate::nav::{Link, LinkId, MoverId};
use crate::time::ActorId;

impl Simulation {
    /// Adds a link for every kind of actor whose profile has [`Moves::LINK`](crate::nav::Moves::LINK). An actor that
    /// comes to it reports [`AtLink`](super::EventKind::AtLink), and waits for the game to take it across.
    ///
    /// # Errors
    /// There are 4,096 already.
    pub fn add_link(&mut self, link: Link) -> Result<LinkId, SimError> {
        self.shown_fields.forget();
        Ok(self.navigator.add_link(link)?)
    }

    /// Removes a link. Actors that are on it, or on their way to it, find another way. Returns `false` if the handle is
    /// stale.
    pub fn remove_link(&mut self, link: LinkId) -> bool {
        self.shown_fields.forget();
        self.navigator.remove_link(link)
    }

    /// A link, unless the handle is stale.
    pub fn link(&self, link: LinkId) -> Option<Link> {
        self.navigator.link(link)
    }

    /// Every link, in the order of their starts.
    pub fn links(&self) -> impl Iterator<Item = (LinkId, Link)> {
        self.navigator.links()
    }

    /// The link that an actor is on: from its `AtLink` event until it goes on by itself.
    pub fn link_of(&self, actor: ActorId) -> Option<LinkId> {
        self.navigator.link_of(MoverId::of(actor), self.world())
    }

    /// Drives an actor by hand while it is on a link, as onto a lift and off it. Unlike [`control`](Self::control), this
    /// leaves it its order, which takes over again at the far end. It does nothing to an actor that is on no link.
    ///
    /// # Errors
    /// The handle is stale, or the direction is not finite.
    pub fn control_on_link(&mut self, actor: ActorId, controls: Controls) -> Result<(), SimError> {
        super::commands::check_controls(&controls)?;
        self.check_actor(actor)?;
        if self.link_of(actor).is_some() {
            self.drive(actor, controls);
        }
        Ok(())
    }
}
