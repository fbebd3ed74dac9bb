//! Fights in rounds.
