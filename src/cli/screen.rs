//! Writing to a terminal: pausing in long output, and drawing a tile room over its last drawing.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex, MutexGuard},
};

use crossterm::{
    cursor::MoveUp,
    terminal::{Clear, ClearType},
};
use textwrap::core::display_width;

use super::{
    keys::{Keyboard, More},
    paint, status, tty,
};

pub const ERASE_BELOW: Clear = Clear(ClearType::FromCursorDown);
const MORE: &str = "More: Space for a page, Enter for a line, q for the rest";
/// The rows that follow an answer: an empty one, the prompt and the status line.
const ROWS_BELOW: usize = 3;

/// Standard output. The watching thread has a clone, as it writes there too.
#[derive(Clone)]
pub struct Screen {
    /// It has a status line, and pauses in long output.
    pub is_decorated: bool,
    /// The painted lines just above the cursor that the next drawing is to replace.
    drawing: Arc<Mutex<String>>,
}

impl Screen {
    pub fn new(is_decorated: bool) -> Self {
        Self { is_decorated: is_decorated && tty::can_redraw(), drawing: Arc::default() }
    }

    fn drawing(&self) -> MutexGuard<'_, String> {
        self.drawing.lock().expect("neither thread panics")
    }

    /// Writes painted text that is to stay, and so keeps whatever is above it too.
    pub fn write(&self, painted: &str) -> io::Result<()> {
        self.drawing().clear();
        // Only while keys are read is there a footer, to be erased.
        let erase = if tty::is_raw() { ERASE_BELOW.to_string() } else { String::new() };
        let mut out = io::stdout().lock();
        write!(out, "{erase}{}", paint::if_colour(painted))?;
        out.flush()
    }

    /// Shows one row at the cursor while keys are read, until the next thing is written.
    pub fn footer(&self, painted: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        write!(out, "{ERASE_BELOW}{}\r", paint::if_colour(painted))?;
        out.flush()
    }

    /// Notes that the last lines written are a drawing.
    pub fn mark_drawing(&self, painted: String) {
        *self.drawing() = painted;
    }

    /// Moves the cursor to the top of the last drawing, if nothing has been written since. The next write erases it.
    pub fn rewind(&self) -> io::Result<()> {
        let (columns, rows) = paint::window();
        match height(self.drawing().lines(), columns).min(rows - 1) {
            0 => Ok(()),
            drawn => crossterm::queue!(io::stdout(), MoveUp(drawn as u16)),
        }
    }

    /// Writes painted lines, and pauses before any would scroll away unread.
    /// After a pause it returns what the player has typed of the next command, which may be nothing.
    pub fn page(&self, painted: &str) -> io::Result<Option<String>> {
        let lines: Vec<_> = painted.split_inclusive('\n').collect();
        let mut shown = self.page_length(&lines);
        if shown == lines.len() {
            return self.write(painted).map(|()| None);
        }
        let (keyboard, mut typed) = (Keyboard::new()?, String::new());
        self.write(&lines[..shown].concat())?;
        while let rest @ [_, ..] = &lines[shown..] {
            let (prompt, reverse) =
                (status::shorten(MORE, paint::window().0.saturating_sub(3)), anstyle::Style::new().invert());
            self.footer(&format!("{reverse} {prompt} {reverse:#}"))?;
            let count = match keyboard.read_more()? {
                More::Redraw => 0,
                More::Line => 1,
                More::Page => self.page_length(rest),
                More::Rest(letter) => {
                    typed.extend(letter);
                    rest.len()
                }
            };
            self.write(&rest[..count].concat())?;
            shown += count;
        }
        Ok(Some(typed))
    }

    /// How many of these lines to show before a pause: all of them if they fit the window, with the prompt.
    fn page_length(&self, lines: &[&str]) -> usize {
        let window = paint::known_window().filter(|&(_, rows)| self.is_decorated && rows > 2 * ROWS_BELOW);
        let Some((columns, rows)) = window else { return lines.len() };
        let fitting = |rows: usize| {
            let mut used = 0;
            let fits = |line: &&&str| {
                used += height([**line], columns);
                used <= rows
            };
            lines.iter().take_while(fits).count()
        };
        if fitting(rows - ROWS_BELOW) == lines.len() {
            return lines.len();
        }
        // One row keeps the line before the page in sight, and one is for the pause, which must have a line to follow it.
        fitting(rows - 2).min(lines.len() - 1).max(1)
    }
}

/// The rows that painted lines take in a window of this width.
pub fn height<'t>(lines: impl IntoIterator<Item = &'t str>, columns: usize) -> usize {
    lines.into_iter().map(|line| display_width(line.trim_end_matches('\n')).div_ceil(columns).max(1)).sum()
}
