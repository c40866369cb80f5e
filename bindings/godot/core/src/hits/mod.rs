//! Hitboxes, hurtboxes and bullets.
