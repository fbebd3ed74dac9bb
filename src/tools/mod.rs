//! What is done with games besides playing them. Each tool drives `Game::play`, and is handed its input and output.

pub mod check;
pub mod coverage;
#[cfg(test)]
mod differential;
pub mod explore;
pub mod index;
pub mod input;
pub mod lines;
pub mod misses;
pub mod play_file;
#[cfg(test)]
mod reference;
pub mod replay;
pub mod scaffold;
pub mod search;
pub mod simulate;
pub mod solve;
