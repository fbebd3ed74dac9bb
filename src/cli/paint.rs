//! Output as a terminal shows it: in colour, and wrapped to the window.

use std::{
    fmt::Write as _,
    io::{self, Write},
    ops::Range,
};

use anstyle::AnsiColor;
use crossterm::style::Attribute;

use crate::stage::{Markup, Output, Style};

/// Prose is tiring to read in longer lines than this.
const WIDEST: usize = 100;

/// The window's columns and rows.
pub fn window() -> (usize, usize) {
    crossterm::terminal::size()
        .ok()
        .filter(|&(columns, rows)| columns > 0 && rows > 0)
        .map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}

pub fn paint(output: &Output) -> String {
    let columns = window().0;
    let mut start = 0;
    let painted = |(style, text): (Style, &str)| {
        let range = start..start + text.len();
        start = range.end + 1;
        paragraph(style, &emphasise(output, range), columns)
    };
    output.paragraphs().map(painted).collect()
}

/// A stretch of the output with its markup as terminal codes. Each is switched off by itself, which leaves the colour on.
fn emphasise(output: &Output, range: Range<usize>) -> String {
    let mut codes = Vec::new();
    for (marked, markup) in output.markup().iter().filter(|(marked, _)| range.contains(&marked.start)) {
        let (on, off) = match markup {
            Markup::Emphasis => (Attribute::Italic, Attribute::NoItalic),
            Markup::Strong => (Attribute::Bold, Attribute::NormalIntensity),
            Markup::Entity(_) => continue,
            Markup::Link(_) => (Attribute::Underlined, Attribute::NoUnderline),
        };
        codes.extend([(marked.start, on), (marked.end, off)]);
    }
    codes.sort_by_key(|&(at, _)| at);
    let (mut text, mut done) = (String::new(), range.start);
    for (at, code) in codes {
        _ = write!(text, "{}{code}", &output.text()[done..at]);
        done = at;
    }
    text + &output.text()[done..range.end]
}

/// A word from the program, rather than from the game.
pub fn aside(text: &str) -> String {
    paragraph(Style::Aside, text, window().0)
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
        let lines = if style == Style::Figure { vec![tint_tiles(line)] } else { wrap(line, columns) };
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
    let width = columns.saturating_sub(1).clamp(10, WIDEST);
    let last_column =
        line.trim_end().rfind("  ").filter(|_| line.starts_with(' ')).map(|at| line[..at + 2].chars().count());
    let indent = " ".repeat(last_column.filter(|&column| column < width * 2 / 3).unwrap_or(0));
    let options =
        textwrap::Options::new(width).subsequent_indent(&indent).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(Into::into).collect()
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
