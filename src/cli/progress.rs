//! A line on a terminal's standard error that shows how long work is getting on.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

use crate::{
    diagnostic::printable,
    limits,
    script::memory_held,
    tools::search::{Checklist, Effort},
};

/// Work that is over sooner shows nothing.
const QUIET: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);

pub struct Progress {
    line: ProgressBar,
    started: Instant,
    is_full: AtomicBool,
}

impl Progress {
    pub fn start() -> Self {
        Self { line: ProgressBar::new_spinner(), started: Instant::now(), is_full: AtomicBool::new(false) }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.elapsed() > QUIET {
            self.line.set_message(message());
        }
    }

    /// Whether a search has been stopped for the memory that it holds.
    pub fn is_full(&self) -> bool {
        self.is_full.load(Relaxed)
    }

    /// When so much time will have passed since the start, unless that is too far off to tell.
    pub fn deadline(&self, limit: Duration) -> Option<Instant> {
        self.started.checked_add(limit)
    }

    /// A search's clock, which runs out after so long, or once memory has. It shows the parts of the goal that are met.
    pub fn clock(&self, limit: Duration, checklist: Checklist) -> impl FnMut(Effort) -> bool {
        let mut next = QUIET;
        move |Effort { states, moves }| {
            let elapsed = self.elapsed();
            if elapsed > next {
                next = elapsed + REFRESH;
                self.show(|| {
                    let (met, unmet) = checklist.parts();
                    let work = match (met.len(), met.last()) {
                        (_, None) => format!("{states} states, {moves} moves"),
                        (count, Some(last)) => format!("{count} of {} parts met, last {last}", count + unmet.len()),
                    };
                    printable(&format!("{} of {} s: {work}", elapsed.as_secs(), limit.as_secs_f64()))
                });
            }
            if memory_held() > limits::SEARCH_BYTES as i64 {
                self.is_full.store(true, Relaxed);
            }
            elapsed < limit && !self.is_full()
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.line.finish_and_clear();
    }
}
