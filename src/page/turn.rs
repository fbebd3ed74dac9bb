//! One line and its answer, as the page shows and keeps them.

use serde::Serialize;

use crate::{
    diagnostic::{Diagnostic, printable},
    game::{Game, Paragraph},
    stage::{Illustration, Style},
    world::PictureId,
};

#[derive(Default, Serialize)]
pub struct Turn {
    /// What was typed. The opening has nothing.
    pub line: String,
    pub blocks: Vec<Block>,
    /// The lines of a play file that repeat it.
    pub record: String,
    /// Its record is the start of a play file, so the turns before it are no longer part of that.
    pub begins_record: bool,
    /// A script failed and nothing changed, so there is no need to wait for that again in resuming.
    pub is_void: bool,
}

/// A paragraph, with what the page can draw for it.
#[derive(Serialize)]
pub struct Block {
    #[serde(flatten)]
    paragraph: Paragraph,
    /// A picture to go ahead of it, and the name of what that shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<(PictureId, String)>,
    /// It is a drawing of the tile room, which the page draws better by itself.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_floor_plan: bool,
}

impl Block {
    fn new(paragraph: Paragraph) -> Self {
        Self { paragraph, picture: None, is_floor_plan: false }
    }

    /// A word from the page, rather than from the game.
    pub fn aside(text: &str) -> Self {
        Self::new(Paragraph::new(Style::Aside, printable(text)))
    }

    /// A script's failure. It says where that was, but does not quote the source.
    pub fn fault(fault: &Diagnostic) -> Self {
        let place = fault.position().map(|(file, line, _)| format!(" ({file}, line {line})")).unwrap_or_default();
        Self::aside(&format!("Error: {}{place}", fault.message()))
    }
}

/// All that a game has just said, after any fault.
pub fn blocks(game: &Game) -> Vec<Block> {
    let output = game.output();
    let mut blocks: Vec<_> = output.spans().into_iter().map(Block::new).collect();
    for (at, illustration) in &output.illustrations {
        match (blocks.get_mut(*at), illustration) {
            (Some(block), Illustration::Picture(id, name)) => block.picture = Some((*id, name.clone())),
            (Some(block), Illustration::FloorPlan) => block.is_floor_plan = true,
            (None, _) => {}
        }
    }
    output.fault().map(Block::fault).into_iter().chain(blocks).collect()
}
