//! What is done with games besides playing them. Each tool drives `Game::play`, and is handed its input and output.

pub mod coverage;
pub mod lines;
pub mod play_file;
pub mod replay;
