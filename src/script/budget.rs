//! What the scripts of one turn may spend, however many hooks they run in.

use std::{
    cell::{Cell, RefCell},
    fmt,
    sync::OnceLock,
    time::{Duration, Instant},
};

use super::{Host, Reply, complaint, meter, stack};
use crate::{limits, stage::Halt};

static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

/// Lends the engine a clock, as a backstop for a script that finds slow work which the budget does not count. The best
/// is the calling thread's CPU time, which a pause or a busy machine does not advance.
pub fn use_clock(now: fn() -> Duration) {
    CLOCK.get_or_init(|| now);
}

/// Operations between looks at the clock and the stack, while little memory is in use.
const STRIDE: u64 = 256;
/// Any operation may walk all the memory in use, so the more there is, the sooner comes the next look.
const STRIDE_BYTES: u64 = 32 * limits::MIB as u64;
/// Allocating, copying or searching this many bytes counts as one operation.
const BYTES_PER_OPERATION: u64 = 256;

#[derive(Default)]
pub struct Budget {
    spent: Cell<u64>,
    next_look: Cell<u64>,
    /// The memory held when the turn's first script began.
    baseline: Cell<Option<i64>>,
    /// All that had been allocated by then.
    taken_before: Cell<u64>,
    started: Cell<Option<Duration>>,
    deadline: Cell<Option<Instant>>,
    is_cut_short: Cell<bool>,
    depth: Cell<usize>,
    exceeded: Cell<Option<Limit>>,
    /// Why the running script is leaving. Rhai's own functions swallow errors, so this stays until it has left.
    halt: RefCell<Option<Halt>>,
}

#[derive(Clone, Copy)]
pub enum Limit {
    Fuel,
    Time,
    Memory,
    Hooks,
    Stack,
    Pending,
}

impl Host {
    /// Has any script fail that is still running at this time.
    pub fn set_deadline(&self, deadline: Option<Instant>) {
        self.budget.deadline.set(deadline);
    }

    /// Whether the deadline has stopped a script. From then on, a failure says nothing about the game.
    pub fn is_cut_short(&self) -> bool {
        self.budget.is_cut_short.get()
    }
}

impl Budget {
    pub fn reset(&self) {
        if self.baseline.take().is_some() {
            self.spent.set(0);
            self.next_look.set(STRIDE);
            self.started.set(None);
            self.exceeded.set(None);
        }
    }

    /// Runs a script one hook deeper.
    pub fn within<T>(&self, run: impl FnOnce() -> Reply<T>) -> Reply<T> {
        let depth = self.depth.replace(self.depth.get() + 1);
        if self.baseline.get().is_none() {
            self.baseline.set(Some(meter::held()));
            self.taken_before.set(meter::taken());
        }
        let result = if depth == limits::HOOK_DEPTH { self.exceed(Limit::Hooks) } else { run() };
        self.depth.set(depth);
        result
    }

    /// Whether no script is running.
    pub fn is_idle(&self) -> bool {
        self.depth.get() == 0
    }

    /// Counts operations, and says whether the script may go on.
    pub fn spend(&self, operations: u64) -> bool {
        let spent = self.spent.get().saturating_add(operations);
        self.spent.set(spent);
        let left = self.next_look.get().saturating_sub(spent);
        (left > 0 && (STRIDE - left).max(1) * (self.memory() as u64) < STRIDE_BYTES) || self.look()
    }

    /// Charges for work ahead of doing it, and refuses what the turn has no room for.
    pub fn charge(&self, operations: usize) -> Reply<()> {
        self.spent.set(self.spent.get().saturating_add(operations as u64));
        if self.spent.get() > limits::FUEL { self.exceed(Limit::Fuel) } else { Ok(()) }
    }

    /// As `charge`, for one pass over this many bytes.
    pub fn charge_bytes(&self, bytes: usize) -> Reply<()> {
        self.charge(bytes / BYTES_PER_OPERATION as usize)
    }

    /// Refuses ahead of time an operation that would need this many bytes.
    pub fn afford(&self, bytes: usize) -> Reply<()> {
        if self.memory().saturating_add(bytes) > limits::SCRIPT_BYTES { self.exceed(Limit::Memory) } else { Ok(()) }
    }

    pub fn exceed<T>(&self, limit: Limit) -> Reply<T> {
        self.exceeded.set(self.exceeded.get().or(Some(limit)));
        self.next_look.set(0);
        complaint(limit.to_string())
    }

    pub fn exceeded(&self) -> Option<Limit> {
        self.exceeded.get()
    }

    pub fn halt(&self, halt: Halt) {
        self.halt.borrow_mut().get_or_insert(halt);
        self.next_look.set(0);
    }

    pub fn take_halt(&self) -> Option<Halt> {
        self.halt.take()
    }

    fn memory(&self) -> usize {
        self.baseline.get().map_or(0, |baseline| meter::held().wrapping_sub(baseline).max(0) as usize)
    }

    fn look(&self) -> bool {
        if self.exceeded.get().is_some() || self.halt.borrow().is_some() {
            return false;
        }
        self.next_look.set(self.spent.get() + STRIDE);
        let now = CLOCK.get().map(|now| now());
        self.started.set(self.started.get().or(now));
        let allocating = meter::taken().wrapping_sub(self.taken_before.get()) / BYTES_PER_OPERATION;
        self.is_cut_short.set(self.deadline.get().is_some_and(|deadline| Instant::now() >= deadline));
        let limit = match () {
            () if self.is_cut_short.get() => Limit::Time,
            () if self.spent.get() + allocating > limits::FUEL => Limit::Fuel,
            () if self.memory() > limits::SCRIPT_BYTES => Limit::Memory,
            () if now
                .zip(self.started.get())
                .is_some_and(|(now, started)| now.saturating_sub(started) > limits::SCRIPT_TIME) =>
            {
                Limit::Time
            }
            () if stack::used() > limits::STACK_BYTES / 2 => Limit::Stack,
            () => return true,
        };
        self.exceed::<()>(limit).is_ok()
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fuel => {
                write!(f, "it passed the limit of {} million operations in one turn", limits::FUEL / 1_000_000)
            }
            Self::Time => write!(f, "it passed the limit of {:?} for the scripts of one turn", limits::SCRIPT_TIME),
            Self::Memory => {
                write!(f, "it passed the limit of {} MiB of memory in one turn", limits::SCRIPT_BYTES / limits::MIB)
            }
            Self::Hooks => write!(f, "hooks set each other off past the limit of {} deep", limits::HOOK_DEPTH),
            Self::Pending => {
                write!(f, "it passed the limit of {} timers or questions waiting at once", limits::PENDING)
            }
            Self::Stack => write!(f, "calls are nested past the limit of {} deep", limits::CALL_DEPTH),
        }
    }
}
