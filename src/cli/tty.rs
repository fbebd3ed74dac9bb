//! The terminal's modes: raw mode for single keys, and putting things back if the program is cut short.

use std::io::{self, Write};

use crossterm::terminal;

/// Holds the terminal in raw mode, in which it neither echoes keys nor waits for a whole line. These can nest.
pub struct RawMode {
    is_outermost: bool,
}

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        let mode = Self { is_outermost: !is_raw() };
        terminal::enable_raw_mode()?;
        // A line feed still returns to the margin, so whatever is printed meanwhile need not know of raw mode.
        #[cfg(unix)]
        {
            use rustix::termios::{OptionalActions, OutputModes, tcgetattr, tcsetattr};
            let mut modes = tcgetattr(io::stdin())?;
            modes.output_modes |= OutputModes::OPOST;
            tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        }
        Ok(mode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        if self.is_outermost {
            _ = terminal::disable_raw_mode();
        }
    }
}

/// Whether a `RawMode` is held. The line editor's own raw mode does not count.
pub fn is_raw() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

/// Whether the terminal can draw over what it has shown.
pub fn can_redraw() -> bool {
    std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}

/// Has a panic or a fatal signal leave the terminal as it is now. Neither of those runs any `drop`.
pub fn restore_on_crash() -> io::Result<()> {
    let restore = restorer()?;
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let (mut signals, restore) =
            (signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?, restore.clone());
        std::thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                restore();
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
    }
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    Ok(())
}

/// Something that puts the terminal back as it is now, from any thread.
fn restorer() -> io::Result<impl Fn() + Clone + Send + Sync + 'static> {
    /// Ends bracketed paste and any colour, and erases the status line.
    const RESET: &str = "\x1b[?2004l\x1b[0m\x1b[J\n";
    #[cfg(unix)]
    let modes = rustix::termios::tcgetattr(io::stdin())?;
    Ok(move || {
        _ = terminal::disable_raw_mode();
        #[cfg(unix)]
        {
            _ = rustix::termios::tcsetattr(io::stdin(), rustix::termios::OptionalActions::Now, &modes);
        }
        if can_redraw() {
            _ = io::stdout().write_all(RESET.as_bytes());
        }
    })
}
