//! Play at a terminal: lines from the editor, or single keys in a tile room.

use std::io;

use rustyline::ExternalPrinter;

use super::{
    Done,
    autosave::{self, Autosave},
    keys::{Key, Keyboard},
    open, paint,
    play::Options,
    prompt::{PROMPT, Prompt},
    screen::{self, ERASE_BELOW, Screen},
    session::{Reply, Session},
    show, status,
    transcript::Transcript,
    tty, watch,
};
use crate::{Game, Paragraph, Style, diagnostic::printable, tools::play_file::Setup, view::Status};

const PROMPT_HINT: &str = "Type \"help\" for the commands. Tab completes them.";
const KEYS_HINT: &str = "Keys and arrows act at once. Type : for a command, such as :help or :undo.";
const ENDING_HINT: &str = "You can undo, restore, restart or quit.";

struct Terminal {
    session: Session,
    prompt: Prompt,
    autosave: Autosave,
    transcript: Transcript,
    screen: Screen,
    /// How the game stands after the last line.
    status: Status,
    /// Single keys have been read, with this much of the next line among them.
    /// The keyboard reads ahead, and the line editor would never see what it holds.
    typed_ahead: Option<String>,
}

/// Where a line came from, which decides how its answer is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Prompt,
    /// A line of a paste, but not the last, so that nobody is waiting to read its answer.
    Paste,
    Key,
}

pub fn play(options: &Options, mut setup: Setup) -> Done {
    tty::restore_on_crash()?;
    let (mut prompt, screen) = (Prompt::new()?, Screen::new(!options.plain));
    let mut game = open(&setup)?;
    let question = game.data_file_prompt().filter(|_| setup.from.is_none());
    if let Some(question) = question {
        screen.write(&paint::paint(&[Paragraph::new(Style::Heading, printable(game.world().title()))]))?;
        let Some(chosen) = choose_data_file(question, &mut prompt, &mut setup)? else { return Ok(()) };
        screen.write("\n")?;
        game = chosen;
    }
    game.offer_transcripts();
    let mut terminal = Terminal::new(Session::start(game, options, setup)?, prompt, screen);
    terminal.open(options, question.is_some())?;
    terminal.run()?;
    Ok(terminal.close()?)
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

fn aside(text: &str) -> Paragraph {
    Paragraph::new(Style::Aside, printable(text))
}

impl Terminal {
    fn new(mut session: Session, mut prompt: Prompt, screen: Screen) -> Self {
        prompt.complete_from(session.game.clone());
        let mut game = session.game.borrow_mut();
        let (autosave, transcript, status) = (Autosave::new(&mut game), Transcript::new(game.world()), game.status());
        drop(game);
        session.faults.extend(status.fault.clone());
        Self { session, prompt, autosave, transcript, screen, status, typed_ahead: None }
    }

    /// Shows the opening, and how to begin.
    fn open(&mut self, options: &Options, has_shown_title: bool) -> io::Result<()> {
        let mut opening = self.take_down("", Reply::OUTPUT);
        if has_shown_title && !self.session.game.borrow().world().title().is_empty() {
            opening.remove(0);
        }
        let hint = autosave::hint(&self.session.game.borrow(), if self.wants_keys() { ":" } else { "" });
        opening.extend(hint.as_deref().or((!self.wants_keys()).then_some(PROMPT_HINT)).map(aside));
        if options.watch {
            let (mut printer, screen) = (self.prompt.printer(), self.screen.clone());
            self.session.watch(move |text| match &mut printer {
                Some(printer) if !tty::is_raw() => {
                    _ = printer.print(format!("{ERASE_BELOW}{}", paint::if_colour(&text)))
                }
                _ => _ = screen.write(&text),
            })?;
            opening.push(aside(watch::HELP));
        }
        self.show(opening, Source::Prompt)
    }

    /// Plays until the player leaves. No ending does that by itself, as the player may want to go back.
    fn run(&mut self) -> io::Result<()> {
        while !self.has_left() {
            if self.wants_keys() && !self.take_keys()? {
                break;
            }
            let Some(text) = self.read_line()? else { break };
            if text.trim().is_empty() && self.wants_keys() {
                self.play("", Source::Prompt)?;
            }
            // A paste arrives as one text.
            let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).peekable();
            while let Some(line) = lines.next().filter(|_| !self.has_left()) {
                self.play(line, if lines.peek().is_some() { Source::Paste } else { Source::Prompt })?;
            }
        }
        Ok(())
    }

    fn close(&mut self) -> io::Result<()> {
        self.session.catch_up();
        // The line that ended the game may have played other turns first.
        let mut game = self.session.game.borrow_mut();
        if game.ending().is_some() {
            game.play("undo");
            self.autosave.keep(&mut game);
        }
        drop(game);
        self.show_faults()
    }

    fn has_left(&self) -> bool {
        self.session.game.borrow().has_left()
    }

    fn wants_keys(&self) -> bool {
        !self.status.keys.is_empty() && tty::can_redraw()
    }

    fn status_line(&self) -> &[String] {
        if self.screen.is_decorated { &self.status.status_line } else { &[] }
    }

    /// The next line, or nothing at Ctrl-D.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let begun = match self.typed_ahead.take() {
            Some(typed) if typed.ends_with('\n') => typed,
            Some(typed) => typed + Keyboard::new()?.typed_ahead()?.as_str(),
            None => String::new(),
        };
        self.screen.write("\n")?;
        if begun.ends_with('\n') {
            self.screen.write(&format!("{PROMPT}{begun}"))?;
            self.typed_ahead = Some(String::new());
            return Ok(Some(begun));
        }
        self.prompt.set_status_line(self.status_line().to_vec());
        self.prompt.read(PROMPT, &begun)
    }

    /// Plays keys until a line is wanted, and says whether the player is staying.
    fn take_keys(&mut self) -> io::Result<bool> {
        let keyboard = Keyboard::new()?;
        let mut is_staying = true;
        // The `:` that asks for the prompt may also be typed at a pause.
        while is_staying && self.wants_keys() && self.typed_ahead.take().as_deref() != Some(":") {
            self.screen.footer(&status::bar(self.status_line()).unwrap_or_default())?;
            match keyboard.read(&self.status.keys)? {
                Key::Command(command) => self.play(&command, Source::Key)?,
                Key::Prompt => break,
                Key::Leave => is_staying = false,
            }
        }
        self.screen.write("")?;
        self.typed_ahead = Some(keyboard.typed_ahead()?);
        Ok(is_staying && !self.has_left())
    }

    /// Plays a line, and keeps the progress before the player sees the answer.
    fn play(&mut self, line: &str, source: Source) -> io::Result<()> {
        let reply = self.session.play(line);
        let failure = self.autosave.keep(&mut self.session.game.borrow_mut());
        let earlier = std::mem::replace(&mut self.status, self.session.game.borrow().status());
        // An error in the status line would come up again after every line.
        self.session.faults.extend(self.status.fault.clone().filter(|_| self.status.fault != earlier.fault));
        // An empty line only draws a tile room again.
        let mut answer = if line.is_empty() { self.paragraphs(reply) } else { self.take_down(line, reply) };
        answer.extend(failure.map(|error| aside(&format!("Your progress could not be saved: {error}."))));
        self.show(answer, source)
    }

    fn paragraphs(&self, reply: Reply) -> Vec<Paragraph> {
        let output = if reply.has_output { self.session.game.borrow().output().spans() } else { Vec::new() };
        reply.notes.iter().map(|note| aside(note)).chain(output).collect()
    }

    /// Adds a line and its answer to the transcript. Returns that answer, with any news of the transcript.
    fn take_down(&mut self, line: &str, reply: Reply) -> Vec<Paragraph> {
        let request = self.session.game.borrow().output().wants_transcript().filter(|_| reply.has_output);
        let mut answer = self.paragraphs(reply);
        let echo = (!line.is_empty()).then(|| format!("\n> {}", printable(line)));
        let faults = self.session.faults.iter().map(ToString::to_string);
        let lines = echo.into_iter().chain(faults).chain(answer.iter().map(Paragraph::text));
        let failure = self.transcript.add(&lines.map(|line| line + "\n").collect::<String>());
        let news = request.map(|is_wanted| self.transcript.switch(is_wanted));
        // Whatever the game has said, such as its open question, stays next to the prompt.
        answer.splice(..0, failure.iter().chain(&news).map(|text| aside(text)));
        answer
    }

    fn show_faults(&mut self) -> io::Result<()> {
        if !self.session.faults.is_empty() {
            self.screen.write("")?;
            show(&std::mem::take(&mut self.session.faults));
        }
        Ok(())
    }

    fn show(&mut self, mut answer: Vec<Paragraph>, source: Source) -> io::Result<()> {
        self.show_faults()?;
        if self.status.ending.is_some() && !self.has_left() && !self.session.game.borrow().output().has_overrun() {
            answer.push(aside(ENDING_HINT));
        } else if self.wants_keys() && source == Source::Prompt {
            answer.push(aside(KEYS_HINT));
        }
        // No prompt comes between one key's room and the next.
        if source == Source::Key && shows_room(&answer) {
            answer.insert(0, Paragraph::new(Style::Prose, ""));
        }
        let (kept, drawing) =
            if self.wants_keys() { arrange(&answer, source) } else { (paint::paint(&answer), String::new()) };
        if source == Source::Key {
            self.screen.rewind()?;
        }
        let painted = kept + drawing.as_str();
        if source == Source::Paste {
            self.screen.write(&painted)?;
        } else if let Some(typed) = self.screen.page(&painted)? {
            self.typed_ahead = Some(typed);
        }
        self.screen.mark_drawing(drawing);
        Ok(())
    }
}

fn shows_room(answer: &[Paragraph]) -> bool {
    answer.iter().any(|paragraph| paragraph.style == Style::Heading)
}

/// Paints an answer in a tile room as two parts: what stays on the screen, and what the next key's answer replaces.
/// That is the drawing, with the words of a step moved below it, so that the room stands still.
fn arrange(answer: &[Paragraph], source: Source) -> (String, String) {
    let Some(at) = answer.iter().rposition(|paragraph| paragraph.style == Style::Figure) else {
        return (paint::paint(answer), String::new());
    };
    let [before, drawing, after] = [&answer[..at], &answer[at..=at], &answer[at + 1..]].map(paint::paint);
    let (columns, rows) = paint::window();
    let is_tall =
        screen::height([&before, &drawing, &after].into_iter().flat_map(|part| part.lines()), columns) + 3 > rows;
    match source {
        Source::Key if shows_room(answer) => (before, drawing + after.as_str()),
        // A long way, spelled out, would push the drawing off the screen.
        Source::Key if is_tall => (before + after.as_str(), drawing),
        Source::Key => (String::new(), [drawing, after, before].concat()),
        Source::Prompt | Source::Paste => (before, drawing + after.as_str()),
    }
}
