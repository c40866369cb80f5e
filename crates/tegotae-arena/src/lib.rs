//! The arena fight.
