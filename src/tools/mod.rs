//! What is done with games besides playing them. Each tool drives `Game::play`, and is handed its input and output.
//!
//! The engine of a published page has only those that read and write play files.

#[cfg(feature = "cli")]
pub mod attachments;
#[cfg(feature = "cli")]
pub mod check;
#[cfg(feature = "cli")]
pub mod coverage;
#[cfg(test)]
mod differential;
#[cfg(feature = "cli")]
pub mod explore;
#[cfg(feature = "cli")]
pub mod index;
pub mod input;
pub mod lines;
pub mod misses;
pub mod play_file;
#[cfg(test)]
mod reference;
pub mod replay;
#[cfg(feature = "cli")]
pub mod scaffold;
#[cfg(feature = "cli")]
pub mod search;
#[cfg(feature = "cli")]
pub mod simulate;
#[cfg(feature = "cli")]
pub mod solve;
