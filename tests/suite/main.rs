//! Every test that drives Questline from outside, with a file for each topic.

#[cfg(unix)]
mod autosave;
mod dice;
mod embedded;
mod extends;
mod hooks;
mod importers;
mod limits;
mod maps;
mod parser;
mod play_files;
mod plays;
mod project;
mod properties;
#[cfg(unix)]
mod pty;
mod record;
mod runaways;
mod saves;
mod scripts;
mod streams;
#[cfg(unix)]
mod terminal;
mod tiles;
mod undo;
#[cfg(unix)]
mod watch;
mod worlds;
