//! How an editor should colour each stretch of Rhai.

use std::ops::Range;

use super::{
    code::{KEYWORDS, Reader},
    tokens::Kind,
};

#[derive(Clone, Copy)]
pub enum Colour {
    Comment,
    Function,
    Keyword,
    Number,
    Operator,
    Property,
    Text,
    Variable,
}

impl Reader<'_> {
    pub fn note_colours(&mut self) {
        let mut end = 0;
        for (at, token) in self.tokens.iter().enumerate() {
            self.colour_gap(end..token.range.start);
            let colour = match token.kind {
                Kind::Name if self.is_dotted(at) && self.near(at, 1) != "(" => Colour::Property,
                Kind::Name if KEYWORDS.contains(&token.text) => Colour::Keyword,
                Kind::Name if self.near(at, 1) == "(" => Colour::Function,
                Kind::Name => Colour::Variable,
                Kind::Number => Colour::Number,
                Kind::Text | Kind::Piece => Colour::Text,
                Kind::Sign => Colour::Operator,
            };
            self.index.colours.push((self.span(at), colour));
            end = token.range.end;
        }
        self.colour_gap(end..self.excerpt.text.len());
    }

    /// Between tokens there are only spaces, comments and the quotes around texts.
    fn colour_gap(&mut self, gap: Range<usize>) {
        let text = &self.excerpt.text[gap.clone()];
        if !text.trim().is_empty() {
            let colour = if text.contains('/') { Colour::Comment } else { Colour::Text };
            self.index.colours.push((self.excerpt.span(gap), colour));
        }
    }
}
