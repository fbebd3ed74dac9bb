//! The line editor, with history that lasts and Tab completion.

mod history;

use std::{cell::RefCell, fs, io, path::PathBuf, rc::Rc};

use rustyline::{
    CompletionType, Config, Context, Editor, ExternalPrinter, Helper, Highlighter, Hinter, Validator,
    completion::Completer, error::ReadlineError, history::FileHistory,
};

use super::disk::{Folder, data_folder};
use crate::{diagnostic::printable, game::Game};

pub struct Prompt {
    editor: Editor<Completion, FileHistory>,
    /// Where the history is kept.
    folder: Option<PathBuf>,
}

#[derive(Helper, Hinter, Highlighter, Validator)]
struct Completion(Option<Rc<RefCell<Game>>>);

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, at: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let (start, options) = self.0.as_ref().map_or((at, Vec::new()), |game| game.borrow().complete(&line[..at]));
        let end = if options.len() == 1 { " " } else { "" };
        Ok((start, options.iter().map(|option| printable(option).replace('\n', " ") + end).collect()))
    }
}

impl Prompt {
    pub fn new() -> io::Result<Self> {
        let config = Config::builder()
            .max_history_size(history::LINES)
            .map_err(io::Error::other)?
            .completion_type(CompletionType::List)
            .build();
        let mut editor = Editor::with_config(config).map_err(io::Error::other)?;
        editor.set_helper(Some(Completion(None)));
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
        self.editor.set_helper(Some(Completion(Some(game))));
    }

    /// A way for another thread to write above the line being typed.
    pub fn printer(&mut self) -> Option<impl ExternalPrinter + Send + use<>> {
        self.editor.create_external_printer().ok()
    }

    /// The next line, or nothing at Ctrl-D. Ctrl-C clears the line.
    pub fn read(&mut self, prompt: &str, mut begun: &str) -> io::Result<Option<String>> {
        loop {
            match self.editor.readline_with_initial(prompt, (std::mem::take(&mut begun), "")) {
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
