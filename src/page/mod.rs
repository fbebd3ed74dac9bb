//! A published page, as far as it is Rust: what `publish` puts into it, and the engine that runs inside it.
//! What the player sees is TypeScript, in `web/`.

mod bundle;
#[cfg(feature = "page")]
mod engine;
#[cfg(feature = "cli")]
pub mod html;
#[cfg(feature = "cli")]
mod pack;
#[cfg(feature = "page")]
mod saves;
#[cfg(feature = "page")]
mod turn;
#[cfg(feature = "page")]
mod worker;

#[cfg(feature = "cli")]
pub use pack::pack;
