//! Hit stop and game time.
