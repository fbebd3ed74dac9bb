//! The real binary on a pseudo-terminal.

use std::{
    num::NonZero,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use rexpect::{
    process::{Signal, WaitStatus},
    session::{PtySession, spawn_command},
};

use crate::project::Project;

/// The line editor turns bracketed paste on once it has the keyboard. Before that, Ctrl-C would be a signal.
const READY: &str = "\x1b[?2004h";
/// And it turns it off when it has its line.
const TAKEN: &str = "\x1b[?2004l";
/// It ends each drawing of its line by ending a synchronised update.
const DRAWN: &str = "\x1b[?2026l";
const SCROLLBACK: usize = 1000;
const HANG: Duration = Duration::from_secs(30);

pub struct Terminal {
    session: PtySession,
    unread: Vec<u8>,
    /// What came between the last two things waited for, colours included.
    pub shown: String,
    /// A terminal emulator, which has been sent everything up to there.
    emulator: vt100::Parser,
}

fn side(length: u16) -> NonZero<u16> {
    length.try_into().unwrap()
}

impl Project {
    /// Starts the binary on a terminal, and waits for its first prompt.
    pub fn terminal(&self, arguments: &[&str]) -> Terminal {
        let mut terminal = Terminal::spawn(self.command(arguments));
        terminal.prompt();
        terminal
    }

    /// Starts the binary in a window of a known size, where long output is paged. The shell then runs `afterwards`.
    pub fn window(&self, arguments: &[&str], (columns, rows): (u16, u16), afterwards: &str) -> Terminal {
        let (game, mut shell) = (self.command(arguments), Command::new("sh"));
        let script =
            format!("stty cols {columns} rows {rows}; sh -c 'echo $$ > pid; exec \"$@\"' - \"$@\"; {afterwards}");
        shell.args(["-c", &script, "-"]).arg(game.get_program()).args(arguments).current_dir(self.path(""));
        shell.envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let mut terminal = Terminal::spawn(shell);
        terminal.emulator.screen_mut().set_size(side(rows), side(columns));
        terminal
    }
}

impl Terminal {
    pub fn spawn(command: Command) -> Self {
        let session = spawn_command(command, Some(HANG.as_millis() as u64)).unwrap();
        Self {
            session,
            unread: Vec::new(),
            shown: String::new(),
            emulator: vt100::Parser::new(side(24), side(80), SCROLLBACK),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self
    }

    /// Types a line, and waits for the answer and the next prompt.
    #[track_caller]
    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.press(line).press("\r").until(TAKEN).prompt()
    }

    #[track_caller]
    pub fn prompt(&mut self) -> &mut Self {
        self.until(READY)
    }

    /// `rexpect` would wait for the text too, but it sleeps long between looks and reads bytes as Latin-1.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        loop {
            self.unread.extend(std::iter::from_fn(|| self.session.try_read()).map(|byte| byte as u8));
            if let Some(at) = self.unread.windows(text.len()).position(|window| window == text.as_bytes()) {
                self.shown = String::from_utf8(self.unread.drain(..at + text.len()).collect()).unwrap();
                self.emulator.process(self.shown.as_bytes());
                return self;
            }
            assert!(started.elapsed() < HANG, "{text:?} never came:\n{}", String::from_utf8_lossy(&self.unread));
            sleep(Duration::from_millis(2));
        }
    }

    /// Waits until the line editor has next drawn its line, and the status line below that.
    #[track_caller]
    pub fn drawn(&mut self) -> &mut Self {
        self.until(DRAWN)
    }

    /// The rows in the window, down to the last that has anything on it.
    pub fn rows(&self) -> Vec<String> {
        self.emulator.screen().contents().trim_end().lines().map(|row| row.trim_end().to_owned()).collect()
    }

    /// The last of those, with single spaces between its words.
    pub fn last_row(&self) -> String {
        self.rows().pop().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The rows that have scrolled out of the window, and then those in it.
    pub fn history(&mut self) -> Vec<String> {
        let screen = self.emulator.screen_mut();
        screen.set_scrollback(SCROLLBACK);
        let mut rows = Vec::new();
        for offset in (1..=screen.scrollback()).rev() {
            screen.set_scrollback(offset);
            rows.extend(screen.rows(0, screen.size().1.get()).next().map(|row| row.trim_end().to_owned()));
        }
        screen.set_scrollback(0);
        [rows, self.rows()].concat()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(side(rows), side(columns));
        let size = rustix::termios::Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        rustix::termios::tcsetwinsize(self.session.process().get_file_handle().unwrap(), size).unwrap();
        self
    }

    /// What was shown, without its colours and line breaks.
    pub fn words(&self) -> String {
        anstream::adapter::strip_str(&self.shown).to_string().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn says(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "`{text}` is not on the screen:\n{}", self.words());
        self
    }

    #[track_caller]
    pub fn never_says(&mut self, text: &str) -> &mut Self {
        assert!(!self.words().contains(text), "`{text}` is on the screen:\n{}", self.words());
        self
    }

    /// Presses keys after which the program must end by itself, with success.
    #[track_caller]
    pub fn leaves_at(&mut self, keys: &str) -> &mut Self {
        self.press(keys);
        self.unread.extend(self.session.exp_eof().unwrap().chars().map(|byte| byte as u8));
        self.shown = String::from_utf8(std::mem::take(&mut self.unread)).unwrap();
        self.emulator.process(self.shown.as_bytes());
        assert!(matches!(self.session.process().wait(), Ok(WaitStatus::Exited(_, 0))), "{}", self.shown);
        self
    }

    /// Presses keys after which a signal must end the program.
    #[track_caller]
    pub fn dies_at(&mut self, keys: &str) {
        self.press(keys).session.exp_eof().unwrap();
        assert!(matches!(self.session.process().wait(), Ok(WaitStatus::Signaled(..))));
    }

    pub fn kill(&mut self) {
        self.session.process_mut().signal(Signal::SIGKILL).unwrap();
        self.session.process().wait().unwrap();
    }
}
