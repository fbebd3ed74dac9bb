//! Every test that drives Questline from outside, with a file for each topic.

mod answers;
#[cfg(unix)]
mod autosave;
mod cases;
mod combat;
mod diagnostics;
mod dice;
mod docs;
mod editor;
mod edits;
mod embedded;
mod explore;
mod extends;
#[path = "../../benches/speed/worlds.rs"]
mod generated;
mod hooks;
mod importers;
mod limits;
mod lsp;
mod maps;
mod new;
mod parser;
mod phrasing;
mod play_files;
mod plays;
mod project;
mod properties;
#[cfg(unix)]
mod pty;
mod publish;
mod record;
mod rename;
mod runaways;
mod save_folders;
mod saves;
mod scripts;
mod simulate;
mod solve;
mod soundness;
mod stored;
mod streams;
#[cfg(unix)]
mod terminal;
mod things;
mod tiles;
mod undo;
mod view;
#[cfg(unix)]
mod watch;
mod worlds;
mod yaml;

#[global_allocator]
static ALLOCATOR: questline::Metered<std::alloc::System> = questline::Metered(std::alloc::System);
