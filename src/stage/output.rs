//! What the game says in answer to a line.

use crate::diagnostic::{Diagnostic, is_unprintable, printable};

/// What a paragraph is, so that a front end can colour and wrap it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The answer to one line of input.
#[derive(Clone, Debug, Default)]
pub struct Output {
    text: String,
    /// Where each paragraph ends, past its line break.
    paragraphs: Vec<(usize, Style)>,
    pub(crate) fault: Option<Diagnostic>,
    /// The line held a command that came after the ending.
    pub(crate) overran: bool,
    /// The player asked to leave a game that was over.
    pub(crate) left: bool,
    /// The name and text of each save that the line restored.
    pub(crate) restored: Vec<(String, String)>,
    /// Nobody will read the text, so none is written.
    pub(crate) muted: bool,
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

    /// The script error for which the last command was rolled back, if there was one.
    pub fn fault(&self) -> Option<&Diagnostic> {
        self.fault.as_ref()
    }

    /// Adds a paragraph, which may be empty.
    #[inline(always)]
    pub(crate) fn write(&mut self, style: Style, write: impl FnOnce(&mut String)) {
        if self.muted {
            return self.paragraphs.push((0, style));
        }
        write(&mut self.text);
        self.text.push('\n');
        self.paragraphs.push((self.text.len(), style));
    }

    /// Replaces any control codes, once all has been written.
    #[inline]
    pub(crate) fn seal(&mut self) {
        // A fold, unlike `any`, is vectorised, and padding spares it a tail.
        const PADDING: &str = "................................";
        let unusual = |byte: u8| u8::from((byte.wrapping_add(1).cast_signed() <= 0x20) & (byte != b'\n'));
        let length = self.text.len();
        self.text.push_str(PADDING);
        let (chunks, _) = self.text.as_bytes().as_chunks::<{ PADDING.len() }>();
        let is_plain_ascii = chunks.iter().all(|chunk| chunk.iter().fold(0, |found, &byte| found | unusual(byte)) == 0);
        self.text.truncate(length);
        if !is_plain_ascii {
            self.replace_control_codes();
        }
    }

    #[inline(never)]
    fn replace_control_codes(&mut self) {
        if self.text.contains(is_unprintable) {
            let clean: Vec<_> = self.paragraphs().map(|(style, text)| (style, printable(text))).collect();
            self.truncate(0);
            clean.into_iter().for_each(|(style, text)| self.write(style, |out| out.push_str(&text)));
        }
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
        self.text.truncate(self.paragraphs.last().map_or(0, |&(end, _)| end));
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.paragraphs.clear();
        self.restored.clear();
        (self.fault, self.overran, self.left) = (None, false, false);
    }
}
