//! Block worlds, tile maps, bodies and agents.
