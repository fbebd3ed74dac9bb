//! What the player has read since entering the room. A thing that a hook or a closer look has named is in the view too.

use crate::{
    stage::{Output, Style},
    world::{Id, words::fold},
};

/// Bytes of the latest text that are kept.
const KEPT: usize = 16_000;

#[derive(Default)]
pub struct Heard {
    place: Option<Id>,
    /// Folded, with a full stop between paragraphs.
    prose: String,
}

impl Heard {
    /// Adds the answer to a line that has left the player in `place`.
    pub fn note(&mut self, place: Id, output: &Output) {
        if self.place.replace(place) != Some(place) {
            self.prose.clear();
        }
        let mut said = String::new();
        for (style, text) in output.paragraphs() {
            match style {
                // The line may have passed through other rooms.
                Style::Heading => said.clear(),
                // What is indented is a table, such as that of `help`.
                Style::Prose if !text.starts_with(' ') => said.extend([" . ", &fold(text)]),
                _ => {}
            }
        }
        self.prose.push_str(&said);
        self.prose.drain(..self.prose.floor_char_boundary(self.prose.len().saturating_sub(KEPT)));
    }

    /// What has been read in a place, if that is where the last answer left the player.
    pub fn in_place(&self, place: Id) -> &str {
        if self.place == Some(place) { &self.prose } else { "" }
    }
}
