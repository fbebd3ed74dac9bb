//! Output as a terminal shows it: in colour, and wrapped to the window.

use std::{
    fmt::Write as _,
    io::{self, Write},
};

use anstyle::AnsiColor;
use crossterm::style::Attribute;
use textwrap::core::display_width;

use crate::{Game, Paragraph, Style, TextSpan, diagnostic::printable};

/// Prose is tiring to read in longer lines than this.
const WIDEST: usize = 100;
const BETWEEN_CHOICES: &str = "   ";

/// The window's columns and rows, if the terminal tells them.
pub fn known_window() -> Option<(usize, usize)> {
    // On Unix `size` would run `tput` for a guess.
    let measured = || crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
    let (columns, rows) = if cfg!(unix) { measured() } else { crossterm::terminal::size() }.ok()?;
    (columns > 0 && rows > 0).then_some((columns.into(), rows.into()))
}

/// The window's columns and rows.
pub fn window() -> (usize, usize) {
    known_window().unwrap_or((80, 24))
}

/// Has a game's drawings fit the window, with room around them for a few lines of text.
pub fn fit_window(game: &mut Game) {
    let (columns, rows) = window();
    game.set_window(columns, rows.saturating_sub(6));
}

/// The columns that prose takes in a window. The last is left empty, as some terminals wrap on reaching it.
pub fn text_width(columns: usize) -> usize {
    columns.saturating_sub(1).min(WIDEST)
}

pub fn paint(paragraphs: &[Paragraph]) -> String {
    let columns = window().0;
    let painted = |Paragraph { style, spans }: &Paragraph| {
        paragraph(*style, &spans.iter().map(emphasise).collect::<String>(), columns)
    };
    paragraphs.iter().map(painted).collect()
}

/// A span with terminal codes for its markup. Each is switched off by itself, which leaves the colour on.
fn emphasise(span: &TextSpan) -> String {
    let codes = [
        (span.emphasis, Attribute::Italic, Attribute::NoItalic),
        (span.strong, Attribute::Bold, Attribute::NormalIntensity),
        (span.command.is_some(), Attribute::Underlined, Attribute::NoUnderline),
    ];
    let wanted = codes.into_iter().filter(|&(is_wanted, ..)| is_wanted);
    wanted.fold(span.text.clone(), |text, (_, on, off)| format!("{on}{text}{off}"))
}

/// A word from the program, rather than from the game.
pub fn aside(text: &str) -> String {
    paragraph(Style::Aside, &printable(text), window().0)
}

fn paragraph(style: Style, text: &str, columns: usize) -> String {
    let colour = match style {
        Style::Prose | Style::Figure => anstyle::Style::new(),
        Style::Heading => AnsiColor::Cyan.on_default().bold(),
        Style::Exits => AnsiColor::Green.on_default(),
        Style::Things => AnsiColor::Yellow.on_default(),
        Style::Danger => AnsiColor::Red.on_default(),
        Style::Aside => anstyle::Style::new().dimmed(),
        Style::Question => anstyle::Style::new().bold(),
        Style::Ending => AnsiColor::Magenta.on_default().bold(),
    };
    let mut painted = String::new();
    for line in text.split('\n') {
        let lines = match style {
            Style::Figure => vec![tint_tiles(line)],
            Style::Question if line.starts_with(' ') && line.trim().contains(BETWEEN_CHOICES) => {
                wrap_choices(line, columns)
            }
            _ => wrap(line, columns),
        };
        _ = writeln!(painted, "{colour}{}{colour:#}", lines.join("\n"));
    }
    painted
}

/// In a row of a tile room, makes the player and a way found stand out from the floor.
fn tint_tiles(line: &str) -> String {
    if !line.starts_with(['│', '┆']) {
        return line.to_owned();
    }
    let tint = |symbol| {
        let colour = match symbol {
            '@' => AnsiColor::Cyan.on_default().bold(),
            '↑' | '→' | '↓' | '←' => AnsiColor::Green.on_default(),
            '·' => anstyle::Style::new().dimmed(),
            ' ' | '█' | '│' | '┆' => anstyle::Style::new(),
            _ => AnsiColor::Yellow.on_default(),
        };
        format!("{colour}{symbol}{colour:#}")
    };
    line.chars().map(tint).collect()
}

/// Breaks a line between words. In an indented table, such as `help`, the last column hangs.
fn wrap(line: &str, columns: usize) -> Vec<String> {
    let width = text_width(columns).max(10);
    let last_column =
        line.trim_end().rfind("  ").filter(|_| line.starts_with(' ')).map(|at| line[..at + 2].chars().count());
    let indent = " ".repeat(last_column.filter(|&column| column < width * 2 / 3).unwrap_or(0));
    let options =
        textwrap::Options::new(width).subsequent_indent(&indent).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(Into::into).collect()
}

/// Breaks a row of short choices between one and the next, so that none is parted from its number.
fn wrap_choices(line: &str, columns: usize) -> Vec<String> {
    let mut rows = Vec::<String>::new();
    for choice in line.trim().split(BETWEEN_CHOICES) {
        let fits = |row: &&mut String| {
            display_width(row) + BETWEEN_CHOICES.len() + display_width(choice) <= text_width(columns)
        };
        match rows.last_mut().filter(fits) {
            Some(row) => row.extend([BETWEEN_CHOICES, choice]),
            None => rows.push(format!("  {choice}")),
        }
    }
    rows
}

/// Wraps a plain transcript on its way to a terminal.
#[derive(Default)]
pub struct Wrapping {
    partial: Vec<u8>,
}

impl Write for Wrapping {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.partial.extend_from_slice(bytes);
        let whole = self.partial.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let (mut out, columns) = (anstream::stdout().lock(), window().0);
        for line in String::from_utf8_lossy(&self.partial[..whole]).lines() {
            let style = match line.chars().next() {
                Some('>') => Style::Question,
                _ if line.contains(|c| ('─'..='╿').contains(&c)) => Style::Figure,
                _ => Style::Prose,
            };
            out.write_all(paragraph(style, line, columns).as_bytes())?;
        }
        self.partial.drain(..whole);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Painted text, stripped of its colours unless standard output takes them.
pub fn if_colour(text: &str) -> String {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => anstream::adapter::strip_str(text).to_string(),
        _ => text.to_owned(),
    }
}
