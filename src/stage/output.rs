//! What the game says in answer to a line.

use std::ops::Range;

use serde::Serialize;

use crate::{
    diagnostic::{Diagnostic, is_unprintable},
    world::{
        PictureId,
        markup::{self, is_markup},
    },
};

/// What a paragraph is, so that a front end can colour and wrap it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// Narration.
    Prose,
    /// The game's title, or a location's name.
    Heading,
    /// A room's exits.
    Exits,
    /// A list of things.
    Things,
    /// Enemies, and blows that the player takes.
    Danger,
    /// A word from outside the story, such as the parser's or `undo`'s.
    Aside,
    /// A question that awaits an answer, or one of its choices.
    Question,
    /// How the game ended.
    Ending,
    /// A drawing, which must not be wrapped.
    Figure,
}

/// What a script or a standard response has made of a stretch of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Markup {
    /// Usually shown in italics.
    Emphasis,
    /// Usually shown in bold.
    Strong,
    /// Picking it types this command.
    Link(String),
    /// It names the thing, character, place or quest with this id.
    Entity(String),
}

/// What a front end that can draw may show at a paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illustration {
    /// The picture of the place or thing that the paragraph describes, and its name.
    Picture(PictureId, String),
    /// The paragraph is a drawing of the tile room, with nothing marked on it.
    FloorPlan,
}

/// The answer to one line of input.
#[derive(Clone, Debug, Default)]
pub struct Output {
    text: String,
    /// Where each paragraph ends, past its line break.
    paragraphs: Vec<(usize, Style)>,
    markup: Vec<(Range<usize>, Markup)>,
    /// Each with the number of its paragraph. Only annotated output has any.
    pub(crate) illustrations: Vec<(usize, Illustration)>,
    pub(crate) fault: Option<Diagnostic>,
    /// The line held a command that came after the ending.
    pub(crate) overran: bool,
    /// The player typed `quit`.
    pub(crate) left: bool,
    /// The player asked for a transcript to be started, or stopped.
    pub(crate) transcript: Option<bool>,
    /// The name and text of each save that the line restored.
    pub(crate) restored: Vec<(String, String)>,
    /// The command that the parser could not follow, if there was one.
    pub(crate) not_understood: Option<String>,
    /// Nobody will read the text, so none is written.
    pub(crate) muted: bool,
    /// Standard responses mark the entities that they name and the commands that they offer.
    pub(crate) annotated: bool,
}

impl Output {
    /// Everything said, unwrapped, with a line break after each paragraph.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same text, a paragraph at a time.
    pub fn paragraphs(&self) -> impl Iterator<Item = (Style, &str)> {
        let starts = std::iter::once(0).chain(self.paragraphs.iter().map(|&(end, _)| end));
        starts.zip(&self.paragraphs).map(|(start, &(end, style))| (style, &self.text[start..end - 1]))
    }

    /// The stretches of `text` that are marked up, by where they start. None runs past the end of its paragraph.
    pub fn markup(&self) -> &[(Range<usize>, Markup)] {
        &self.markup
    }

    /// The script error for which the last command was rolled back, if there was one.
    pub fn fault(&self) -> Option<&Diagnostic> {
        self.fault.as_ref()
    }

    /// Whether the line asked for a transcript to be started or stopped, in a game that
    /// [offers transcripts](crate::Game::offer_transcripts). The front end does that, and says so.
    pub fn wants_transcript(&self) -> Option<bool> {
        self.transcript
    }

    /// Whether the line held a command that came too late, after the ending.
    pub fn has_overrun(&self) -> bool {
        self.overran
    }

    /// The name and text of each save that the line restored.
    pub(crate) fn restored(&self) -> &[(String, String)] {
        &self.restored
    }

    /// A text that is no part of the output, cleaned as the output is: without markup or control codes.
    pub(crate) fn plain(text: &str) -> String {
        let mut plain = String::new();
        write_plainly(text, &mut plain, &mut Vec::new());
        plain
    }

    /// The mark that opens an entity's name, for `markup::END` to close.
    /// A command never holds markup, so a doubled `LINK` is free to mean that an id follows instead.
    pub(super) fn entity_mark(id: &str) -> String {
        format!("{0}{0}{id}{1}", markup::LINK, markup::LINK_TEXT)
    }

    /// The mark that opens a link, for `markup::END` to close.
    pub(super) fn link_mark(command: &str) -> String {
        format!("{}{}{}", markup::LINK, Self::plain(command), markup::LINK_TEXT)
    }

    /// Adds a paragraph, which may be empty.
    pub(crate) fn write(&mut self, style: Style, write: impl FnOnce(&mut String)) {
        if self.muted {
            return self.paragraphs.push((0, style));
        }
        write(&mut self.text);
        self.text.push('\n');
        self.paragraphs.push((self.text.len(), style));
    }

    /// Gives an illustration to the next paragraph.
    pub(crate) fn illustrate(&mut self, illustration: Illustration) {
        if self.annotated {
            self.illustrations.push((self.paragraphs.len(), illustration));
        }
    }

    /// Replaces any control codes and takes out the markup, once all has been written.
    pub(crate) fn seal(&mut self) {
        // A fold, unlike `all`, is vectorised.
        let is_plain = self.text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\n'));
        if is_plain || !self.text.contains(|c| is_unprintable(c) || is_markup(c)) {
            return;
        }
        let written: Vec<_> = self.paragraphs().map(|(style, text)| (style, text.to_owned())).collect();
        self.text.clear();
        self.paragraphs.clear();
        let mut markup = Vec::new();
        for (style, text) in written {
            self.write(style, |out| write_plainly(&text, out, &mut markup));
        }
        self.markup = markup;
    }

    /// Adds an empty line, unless this is the start or there is one already.
    pub(crate) fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.write(Style::Prose, |_| {});
        }
    }

    /// The number of paragraphs, to which `truncate` can return.
    pub(crate) fn len(&self) -> usize {
        self.paragraphs.len()
    }

    pub(crate) fn truncate(&mut self, paragraphs: usize) {
        self.paragraphs.truncate(paragraphs);
        self.illustrations.retain(|&(at, _)| at < paragraphs);
        self.text.truncate(self.paragraphs.last().map_or(0, |&(end, _)| end));
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.paragraphs.clear();
        self.markup.clear();
        self.illustrations.clear();
        self.restored.clear();
        self.not_understood = None;
        self.transcript = None;
        (self.fault, self.overran, self.left) = (None, false, false);
    }
}

/// Writes one paragraph without its markup, which is listed apart. What is left open ends with the paragraph.
fn write_plainly(text: &str, out: &mut String, found: &mut Vec<(Range<usize>, Markup)>) {
    let printable = |c| if is_unprintable(c) || is_markup(c) { char::REPLACEMENT_CHARACTER } else { c };
    let (mut open, mut chars) = (Vec::<usize>::new(), text.chars());
    while let Some(c) = chars.next() {
        let markup = match c {
            markup::EMPHASIS => Markup::Emphasis,
            markup::STRONG => Markup::Strong,
            markup::LINK => {
                let target: String = chars.by_ref().take_while(|&c| c != markup::LINK_TEXT).collect();
                match target.strip_prefix(markup::LINK) {
                    Some(id) => Markup::Entity(id.chars().map(printable).collect()),
                    None => Markup::Link(target.chars().map(printable).collect()),
                }
            }
            markup::END | markup::LINK_TEXT => {
                open.pop().into_iter().for_each(|at| found[at].0.end = out.len());
                continue;
            }
            _ => {
                out.push(printable(c));
                continue;
            }
        };
        open.push(found.len());
        found.push((out.len()..out.len(), markup));
    }
    open.into_iter().for_each(|at| found[at].0.end = out.len());
}
