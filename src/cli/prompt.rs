//! The line editor, with history that lasts, Tab completion, and the status line below it.

mod history;

use std::{borrow::Cow, cell::RefCell, fs, io, path::PathBuf, rc::Rc};

use crossterm::cursor::MoveUp;
use rustyline::{
    Cmd, ColorMode, CompletionType, ConditionalEventHandler, Config, Context, Editor, Event, EventContext,
    EventHandler, ExternalPrinter, Helper, KeyEvent, RepeatCount, Validator,
    completion::Completer,
    error::ReadlineError,
    highlight::Highlighter,
    hint::{Hint, Hinter},
    history::FileHistory,
};
use unicode_width::UnicodeWidthStr;

use super::{
    disk::{Folder, data_folder},
    paint,
    screen::ERASE_BELOW,
    status,
};
use crate::{diagnostic::printable, game::Game};

/// What stands ahead of a command.
pub const PROMPT: &str = "> ";

pub struct Prompt {
    editor: Editor<Assistant, FileHistory>,
    /// Where the history is kept.
    folder: Option<PathBuf>,
}

/// What the editor asks for completions, and for the text to show after the line.
#[derive(Default, Helper, Validator)]
struct Assistant {
    game: Option<Rc<RefCell<Game>>>,
    status_line: Vec<String>,
}

/// The editor's hint, which it draws after the line on every change, and which the status line is drawn along with.
///
/// The hint itself is only spaces up to the margin, so that the editor draws it again when the window narrows. The
/// editor is not told of the row below: a window that shrinks may drop that row, and it would then erase one too many.
struct Padding(String);

impl Hint for Padding {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Padding;

    fn hint(&self, line: &str, _: usize, _: &Context) -> Option<Padding> {
        let columns = paint::window().0;
        let spaces = columns - 1 - (PROMPT.len() + line.width()) % columns;
        (!self.status_line.is_empty()).then(|| Padding(" ".repeat(spaces.max(1))))
    }
}

impl Highlighter for Assistant {
    fn highlight_hint<'h>(&self, padding: &'h str) -> Cow<'h, str> {
        let bar = status::bar(&self.status_line).map(|bar| format!("\n{bar}{}", MoveUp(1)));
        format!("{padding}{ERASE_BELOW}{}", bar.unwrap_or_default()).into()
    }

    /// The editor lists completions on the row of the status line, without erasing that.
    fn highlight_candidate<'c>(&self, candidate: &'c str, _: CompletionType) -> Cow<'c, str> {
        format!("{ERASE_BELOW}{candidate}").into()
    }
}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(&self, line: &str, at: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let (start, options) = self.game.as_ref().map_or((at, Vec::new()), |game| game.borrow().complete(&line[..at]));
        let end = if options.len() == 1 { " " } else { "" };
        Ok((start, options.iter().map(|option| printable(option).replace('\n', " ") + end).collect()))
    }
}

/// Erases the status line ahead of whatever a key usually does.
struct EraseFirst;

impl ConditionalEventHandler for EraseFirst {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        _ = crossterm::execute!(io::stdout(), ERASE_BELOW);
        None
    }
}

impl Prompt {
    pub fn new() -> io::Result<Self> {
        let config = Config::builder()
            .max_history_size(history::LINES)
            .map_err(io::Error::other)?
            .completion_type(CompletionType::List)
            // Its question about a long list would be written over the status line.
            .completion_prompt_limit(usize::MAX)
            // This adds no colour, but has the highlighter called under `NO_COLOR` too.
            .color_mode(ColorMode::Forced)
            .build();
        let mut editor = Editor::with_config(config).map_err(io::Error::other)?;
        editor.set_helper(Some(Assistant::default()));
        // Ctrl-Z hands the screen to the shell.
        editor.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(Box::new(EraseFirst)));
        let folder = data_folder();
        if let Some(folder) = &folder
            && let Ok(locked) = Folder::lock(folder)
        {
            locked.sweep();
            // A damaged history would refuse every addition, so it is set aside.
            let path = folder.join(history::FILE);
            if path.exists() && editor.load_history(&path).is_err() {
                _ = fs::rename(&path, path.with_extension("damaged"));
            }
        }
        Ok(Self { editor, folder })
    }

    pub fn complete_from(&mut self, game: Rc<RefCell<Game>>) {
        self.assistant().game = Some(game);
    }

    /// Sets the fields of the status line. With none there is no such line.
    pub fn set_status_line(&mut self, fields: Vec<String>) {
        self.assistant().status_line = fields;
    }

    fn assistant(&mut self) -> &mut Assistant {
        self.editor.helper_mut().expect("the editor is made with a helper")
    }

    /// A way for another thread to write above the line being typed.
    pub fn printer(&mut self) -> Option<impl ExternalPrinter + Send + use<>> {
        self.editor.create_external_printer().ok()
    }

    /// The next line, or nothing at Ctrl-D. Ctrl-C clears the line.
    pub fn read(&mut self, prompt: &str, mut begun: &str) -> io::Result<Option<String>> {
        loop {
            let read = self.editor.readline_with_initial(prompt, (std::mem::take(&mut begun), ""));
            // The cursor has come down to the status line.
            if !self.assistant().status_line.is_empty() {
                crossterm::execute!(io::stdout(), ERASE_BELOW)?;
            }
            match read {
                Ok(line) => {
                    // Appending at once keeps the history of a game that is killed.
                    if let (Ok(true), Some(folder)) = (self.editor.add_history_entry(line.trim()), &self.folder) {
                        _ = history::append(folder, line.trim());
                    }
                    return Ok(Some(line));
                }
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {}
                Err(ReadlineError::Eof) => return Ok(None),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }
}
