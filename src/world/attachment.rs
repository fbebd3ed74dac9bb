//! The files that a world names for its web page. Play never reads them.

use super::Address;
use crate::diagnostic::Span;

/// A picture or a style sheet.
#[derive(Debug)]
pub struct Attachment {
    pub address: Address,
    /// Where the author first named it.
    pub named: Span,
}

/// A position in `World::pictures`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PictureId(pub u32);
