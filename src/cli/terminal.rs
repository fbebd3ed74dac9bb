//! Play at a terminal: lines from the editor, or single keys in a tile room.

use std::io::{self, Write};

use crossterm::{
    cursor::{MoveToColumn, MoveUp},
    terminal::{Clear, ClearType, is_raw_mode_enabled},
};
use rustyline::ExternalPrinter;

use super::{
    Done,
    autosave::{self, Autosave},
    keys::{Key, Keyboard},
    open, paint,
    play::{Options, Session},
    prompt::Prompt,
    show, watch,
};
use crate::{game::Game, state::Ending, tools::play_file::Setup};

const PROMPT_HINT: &str = "Type \"help\" for the commands. Tab completes them.";
const KEYS_HINT: &str = "Keys and arrows act at once. Type : for a command, such as :help or :undo.";

struct Terminal {
    session: Session,
    prompt: Prompt,
    autosave: Autosave,
    screen: Screen,
}

/// Standard output, remembering how many lines have been written since a tile room's drawing began.
#[derive(Default)]
struct Screen {
    since_drawing: Option<usize>,
}

impl Screen {
    /// How many lines the next drawing can be written over.
    fn replaceable(&mut self) -> usize {
        self.since_drawing.take().filter(|&lines| lines < paint::window().1).unwrap_or(0)
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in String::from_utf8_lossy(bytes).split_inclusive('\n') {
            self.since_drawing =
                if line.starts_with('┌') { Some(1) } else { self.since_drawing.map(|lines| lines + 1) };
        }
        anstream::stdout().write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

pub fn play(options: &Options, mut setup: Setup) -> Done {
    let mut prompt = Prompt::new()?;
    let mut game = open(&setup)?;
    if let Some(question) = game.world().importer.and_then(|importer| importer.prompt).filter(|_| setup.from.is_none())
    {
        let Some(chosen) = choose_data_file(question, &mut prompt, &mut setup)? else { return Ok(()) };
        game = chosen;
    }
    let mut session = Session::start(game, options, setup)?;
    let mut out = Screen::default();
    session.write_output(&mut out)?;
    prompt.complete_from(session.game.clone());
    let keyed = Keyboard::is_wanted(&session.game.borrow());
    let hint = autosave::hint(&session.game.borrow(), if keyed { ":" } else { "" });
    if let Some(hint) = hint.as_deref().or((!keyed).then_some(PROMPT_HINT)) {
        session.write_aside(hint, &mut out)?;
    }
    if options.watch {
        let mut printer = prompt.printer();
        let print = move |text: String| {
            // While single keys are read, a line feed does not return to the margin by itself.
            let text = if is_raw_mode_enabled().unwrap_or(false) { text.replace('\n', "\r\n") } else { text };
            match &mut printer {
                Some(printer) => _ = printer.print(paint::if_colour(&text)),
                None => _ = write!(anstream::stdout(), "{text}"),
            }
        };
        session.watch(print)?;
        session.write_aside(watch::HELP, &mut out)?;
    }
    let autosave = Autosave::new(&mut session.game.borrow_mut());
    let mut terminal = Terminal { session, prompt, autosave, screen: out };
    terminal.run()?;
    terminal.session.catch_up();
    // The line that ended the game may have played other turns first.
    let mut game = terminal.session.game.borrow_mut();
    if game.ending().is_some() {
        game.play("undo");
        terminal.autosave.keep(&mut game);
    }
    Ok(())
}

/// Asks for a data file until one loads or the player leaves. Enter picks the world's own.
fn choose_data_file(question: &str, prompt: &mut Prompt, setup: &mut Setup) -> io::Result<Option<Game>> {
    while let Some(answer) = prompt.read(question, "")? {
        let path = answer.trim().trim_matches(['"', '\'']);
        setup.from = (!path.is_empty()).then(|| path.into());
        match open(setup) {
            Ok(game) => return Ok(Some(game)),
            Err(faults) => show(&faults.0),
        }
    }
    Ok(None)
}

impl Terminal {
    fn run(&mut self) -> io::Result<()> {
        let mut keys_pending = false;
        while !self.is_finished() {
            let keyed = Keyboard::is_wanted(&self.session.game.borrow());
            let begun = match (keyed, keys_pending) {
                (true, _) => self.take_keys()?,
                // The keyboard reads ahead, and the line editor would never see what it holds.
                (false, true) => Some(Keyboard::new()?.typed_ahead()?),
                (false, false) => Some(String::new()),
            };
            let Some(begun) = begun else { return Ok(()) };
            keys_pending = (keyed || keys_pending) && begun.ends_with('\n');
            if self.is_finished() {
                break;
            }
            if self.session.game.borrow().ending().is_some() && !self.session.game.borrow().output().overran {
                self.session.write_aside("You can undo, restore, restart or quit.", &mut anstream::stdout())?;
            }
            writeln!(io::stdout())?;
            let lines = match begun.ends_with('\n') {
                true => write!(io::stdout(), "> {begun}").map(|()| Some(begun))?,
                false => self.prompt.read("> ", &begun)?,
            };
            let Some(lines) = lines else { return Ok(()) };
            // A paste arrives as one text.
            for line in lines.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
                if !self.is_finished() {
                    let answer = self.play(line.trim())?;
                    self.screen.since_drawing = None;
                    self.screen.write_all(answer.as_bytes())?;
                }
            }
        }
        Ok(())
    }

    /// A player who has died may want to go back. So may an author, whatever the ending.
    fn is_finished(&self) -> bool {
        let game = self.session.game.borrow();
        game.output().left
            || game.ending() == Some(Ending::Quit)
            || (game.ending() == Some(Ending::Won) && self.session.watch.is_none())
    }

    /// Plays a line and keeps the progress, before the player sees the answer that this returns.
    fn play(&mut self, line: &str) -> io::Result<String> {
        let mut answer = Vec::new();
        self.session.play(line, &mut answer)?;
        let failure = self.autosave.keep(&mut self.session.game.borrow_mut());
        if let Some(error) = failure {
            self.session.write_aside(&format!("Your progress could not be saved: {error}."), &mut answer)?;
        }
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }

    /// Plays keys until a line is wanted, and returns as much of that as has been typed. Nothing means leave.
    fn take_keys(&mut self) -> io::Result<Option<String>> {
        self.session.write_aside(KEYS_HINT, &mut self.screen)?;
        let keyboard = Keyboard::new()?;
        // Each answer is drawn over the last, so that the room stands still on the screen.
        let mut drawn = self.screen.replaceable();
        while Keyboard::is_wanted(&self.session.game.borrow()) {
            let key = keyboard.read(&self.session.game.borrow())?;
            let command = match key {
                Key::Command(command) => command,
                Key::Prompt => return keyboard.typed_ahead().map(Some),
                Key::Leave => return Ok(None),
            };
            let frame = self.play(&command)?;
            if self.session.game.borrow().output().fault().is_some() {
                drawn = 0;
            }
            let mut out = io::stdout().lock();
            if drawn > 0 {
                crossterm::queue!(out, MoveUp(drawn as u16), MoveToColumn(0), Clear(ClearType::FromCursorDown))?;
            }
            let (words, picture) = self.arrange(&frame);
            let gap = if self.session.game.borrow().stage().moment.get().showed_room { "\n" } else { "" };
            write!(out, "{}", [gap, &words, &picture].concat().replace('\n', "\r\n"))?;
            out.flush()?;
            drawn = picture.lines().count().min(paint::window().1 - 1);
        }
        keyboard.typed_ahead().map(Some)
    }

    /// Splits an answer into what stays on the screen, and what the next answer replaces: the drawing, with the words
    /// of a step moved below it.
    fn arrange(&self, frame: &str) -> (String, String) {
        let Some(start) = frame.find('┌').map(|at| frame[..at].rfind('\n').map_or(0, |end| end + 1)) else {
            return (frame.to_owned(), String::new());
        };
        let (words, drawing) = frame.split_at(start);
        let game = self.session.game.borrow();
        if game.stage().moment.get().showed_room || !Keyboard::is_wanted(&game) {
            return (words.to_owned(), drawing.to_owned());
        }
        // A long way, spelled out, would push the drawing off the screen.
        let end = drawing.find("┘\n").map_or(drawing.len(), |at| at + "┘\n".len());
        if frame.lines().count() >= paint::window().1 {
            return ([words, &drawing[end..]].concat(), drawing[..end].to_owned());
        }
        (String::new(), [drawing, words].concat())
    }
}
