//! Questline plays, tests, solves and balances text adventures written in YAML and Rhai.
//!
//! A [`Game`] takes lines and returns [`Output`]. It has no files, clock or printing of its own.
//! [`Output::spans`] gives what it said as data, and [`Game::view`] gives how it stands.
//!
//! ```
//! use questline::{Game, NoFiles};
//!
//! let mut game = Game::load("fantasy-quest", None, &NoFiles, 7)?;
//! assert!(game.start().text().contains("The Central Nexus"));
//! assert!(game.play("take sword").text().contains("Rusty Sword"));
//! assert_eq!(game.view().inventory[0].name, "Rusty Sword");
//! # Ok::<(), questline::Diagnostics>(())
//! ```
//!
//! The default feature `cli` builds the `questline` command, which an embedding program does not need. To limit the
//! memory that scripts take, see [`Metered`].

#![warn(missing_docs)]
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "some of the core serves only the tools"))]

mod actions;
mod atlas;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod diagnostic;
mod game;
mod limits;
mod load;
#[cfg(feature = "cli")]
mod lsp;
#[cfg(any(feature = "cli", feature = "page"))]
mod page;
mod parser;
mod script;
mod stage;
mod state;
#[cfg(any(feature = "cli", feature = "page"))]
mod tools;
mod world;

pub use diagnostic::{Diagnostic, Diagnostics};
pub use game::{Game, Paragraph, Saves, TextSpan, view};
pub use script::{Metered, use_clock};
pub use stage::{Markup, Output, Style};
pub use state::Ending;
pub use world::{Files, NoFiles, World};
