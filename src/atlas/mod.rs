//! Maps. A `Chart` says what to show, `place` puts its rooms on a grid, `route` joins them, and a `Plan` measures
//! the result for `text`, `svg` and `dot` to draw.
//!
//! One rule keeps a map true however its world is folded: a line leaves a room by the side that its exit names,
//! or else carries the exit's word. An exit that cannot be drawn so is listed.

mod chart;
pub mod dot;
pub mod fit;
mod key;
mod passage;
mod place;
mod plan;
mod route;
mod selection;
mod shelve;
mod spot;
pub mod svg;
pub mod text;

pub use chart::{Chart, Lead, Sighting};
pub use plan::Plan;
pub use selection::Selection;

/// Makes text safe in XML, and so in Graphviz's labels.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
