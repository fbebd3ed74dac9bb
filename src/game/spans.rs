//! The output as data: paragraphs of spans, for a front end to lay out in its own way.

use serde::Serialize;

use crate::stage::{Markup, Output, Style};

/// One paragraph of the output. It may hold line breaks of its own, and an empty one is a gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Paragraph {
    /// What it is for.
    pub style: Style,
    /// Its text, in order.
    pub spans: Vec<TextSpan>,
}

/// A stretch of text that is all of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TextSpan {
    /// Plain text, never markup.
    pub text: String,
    /// Usually shown in italics.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub emphasis: bool,
    /// Usually shown in bold.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub strong: bool,
    /// The id of the thing, character, place or quest that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entity: Option<String>,
    /// The line to play when the player picks it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

impl Paragraph {
    /// A paragraph of plain text, for a front end's own remarks.
    pub fn new(style: Style, text: impl Into<String>) -> Self {
        Self { style, spans: vec![TextSpan { text: text.into(), ..TextSpan::default() }] }
    }

    /// The text of all its spans.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

impl TextSpan {
    fn apply(&mut self, markup: &Markup) {
        match markup {
            Markup::Emphasis => self.emphasis = true,
            Markup::Strong => self.strong = true,
            Markup::Link(command) => self.command = Some(command.clone()),
            Markup::Entity(id) => self.entity = Some(id.clone()),
        }
    }
}

impl Output {
    /// Everything said, as paragraphs of spans. A script's `em`, `strong` and `link` are always there. The entities
    /// and commands of the standard responses are there after [`Game::annotate`](crate::Game::annotate).
    pub fn spans(&self) -> Vec<Paragraph> {
        let mut waiting = self.markup().iter().filter(|(range, _)| !range.is_empty()).peekable();
        let (mut paragraphs, mut at) = (Vec::new(), 0);
        for (style, text) in self.paragraphs() {
            let end = at + text.len();
            let (mut spans, mut open) = (Vec::new(), Vec::new());
            // A span lasts until some markup starts or ends.
            while at < end {
                open.extend(std::iter::from_fn(|| waiting.next_if(|(range, _)| range.start == at)));
                let next_start = waiting.peek().map_or(end, |(range, _)| range.start.min(end));
                let stop = open.iter().map(|(range, _)| range.end).fold(next_start, usize::min);
                let mut span = TextSpan { text: self.text()[at..stop].to_owned(), ..TextSpan::default() };
                open.iter().for_each(|(_, markup)| span.apply(markup));
                spans.push(span);
                open.retain(|(range, _)| range.end > stop);
                at = stop;
            }
            paragraphs.push(Paragraph { style, spans });
            at = end + 1;
        }
        paragraphs
    }
}
