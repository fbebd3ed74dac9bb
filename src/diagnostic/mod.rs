//! The one kind of message about a fault in YAML, Rhai, a play file or a data file.

mod decoder;
mod gap;
mod source;
mod suggest;

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

pub use decoder::Decoder;
pub use gap::{FileType, Gap};
pub use source::{FileId, Place, Source, Span, decode, not_text};
pub use suggest::{closest, did_you_mean};

/// A fault or a doubt, with where it is and what might mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    is_error: bool,
    message: String,
    place: Option<Place>,
    related: Vec<(String, Place)>,
    notes: Vec<String>,
    help: Option<String>,
    gap: Option<Gap>,
    /// It says that the world lacks something, which a file of this type could supply.
    lacks: Option<FileType>,
}

impl Diagnostic {
    pub(crate) fn error(message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            is_error: true,
            message: message.into(),
            place: None,
            related: Vec::new(),
            notes: Vec::new(),
            help: None,
            gap: None,
            lacks: None,
        }))
    }

    pub(crate) fn warning(message: impl Into<String>) -> Self {
        let mut warning = Self::error(message);
        warning.0.is_error = false;
        warning
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Points at a second place, such as an earlier definition or the calling hook.
    pub(crate) fn also(mut self, label: impl Into<String>, place: Place) -> Self {
        self.0.related.push((label.into(), place));
        self
    }

    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    pub(crate) fn help(mut self, help: impl Into<Option<String>>) -> Self {
        self.0.help = help.into().or(self.0.help);
        self
    }

    /// Marks a fault because of which something was not read.
    pub(crate) fn leaving(mut self, gap: Gap) -> Self {
        self.0.gap = Some(gap);
        self
    }

    pub(crate) fn gap(&self) -> Option<&Gap> {
        self.0.gap.as_ref()
    }

    /// Marks a finding that would be void if a file of this type had more to say.
    pub(crate) fn lacking(mut self, file_type: impl Into<Option<FileType>>) -> Self {
        self.0.lacks = file_type.into();
        self
    }

    /// The message, and then each note and the help on a line of its own.
    pub(crate) fn in_words(&self) -> String {
        let notes = self.0.notes.iter().map(|note| format!("\nnote: {note}"));
        let help = self.0.help.iter().map(|help| format!("\nhelp: {help}"));
        self.0.message.clone() + notes.chain(help).collect::<String>().as_str()
    }

    /// What the help offers in place of the marked word.
    pub(crate) fn suggestion(&self) -> Option<&str> {
        let help = self.0.help.as_deref()?;
        let openings = ["did you mean `", "write `", "that command runs the verb `"];
        let (word, rest) = openings.iter().find_map(|opening| help.strip_prefix(opening))?.split_once('`')?;
        matches!(rest, "" | "?").then_some(word)
    }

    pub(crate) fn related(&self) -> &[(String, Place)] {
        &self.0.related
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The file, and the line and column counted from 1, where it has them.
    pub fn position(&self) -> Option<(&str, usize, usize)> {
        self.place().map(|place| (place.file.as_str(), place.line, place.column))
    }

    /// Whether this is an error rather than a warning.
    pub fn is_error(&self) -> bool {
        self.0.is_error
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The whole report with ANSI colours. `Display` gives it without.
    pub fn coloured(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let details = &*self.0;
        let level = if details.is_error { Level::ERROR } else { Level::WARNING };
        let notes = details.notes.iter().map(|note| Level::NOTE.message(printable(note)));
        let help = details.help.iter().map(|help| Level::HELP.message(printable(help)));
        let main = Group::with_title(level.primary_title(printable(&details.message)))
            .elements(details.place.iter().map(snippet))
            .elements(notes.chain(help));
        let related = details
            .related
            .iter()
            .map(|(label, place)| Level::NOTE.secondary_title(printable(label)).element(snippet(place)));
        renderer.render(&std::iter::once(main).chain(related).collect::<Vec<_>>())
    }
}

/// The runs of letters, digits and `_` in a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty())
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn snippet(place: &Place) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
    Snippet::source(&place.excerpt)
        .path(printable(&place.file))
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(place.marked.clone()))
}

/// Replaces control codes, so that a world's text cannot drive a terminal.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

pub fn is_unprintable(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t'
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Diagnostic {}

/// Everything found wrong in one go.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    /// Orders them by file and line, without repeats or those that a gap may have caused.
    pub(crate) fn sorted(mut self) -> Self {
        self.drop_echoes();
        self.0.sort_by_cached_key(|diagnostic| {
            let place = diagnostic.place().map(|p| (p.file.clone(), p.line, p.column));
            (place.is_none(), place)
        });
        self.0.dedup();
        self
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.0.iter().any(Diagnostic::is_error)
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|diagnostic| writeln!(f, "{diagnostic}"))
    }
}

impl std::error::Error for Diagnostics {}
