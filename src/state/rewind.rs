//! Going back in time, and forward again, by the journal.

use ecow::EcoString;

use super::{Change, Mark, State};

impl State {
    /// The present moment, to which `roll_back` can return.
    pub fn mark(&mut self) -> Mark {
        self.snapshots.clear();
        self.journal.mark()
    }

    pub fn roll_back(&mut self, mark: Mark) {
        while self.take_back(mark).is_some() {}
    }

    /// The changes since `mark`, oldest first.
    pub fn since(&self, mark: Mark) -> impl Iterator<Item = &Change> {
        self.journal.since(mark)
    }

    /// Takes back the last change since `mark`, and returns it as `swap` can make it again.
    pub fn take_back(&mut self, mark: Mark) -> Option<Change> {
        let mut change = self.journal.pop_after(mark)?;
        self.snapshots.clear();
        self.swap(&mut change);
        Some(change)
    }

    /// Makes a change that was taken back, or takes back one that was made so. The journal sees neither.
    pub fn swap(&mut self, change: &mut Change) {
        match change {
            Change::Set(id, prop, other) => *other = self.write(*id, *prop, other.take()),
            Change::Edit(id, prop, edit) => self.apply(*id, *prop, edit),
            Change::Timer(ticket, other) => {
                *other = self.timers.replace(*ticket, other.take().map(|handler| *handler)).map(Box::new);
            }
            Change::Question(end, other) => *other = self.exchange_question(*end, other.take()),
            Change::Memory(other) => std::mem::swap(&mut self.memory, other),
            Change::Created(waiting) => match waiting.take() {
                Some(made) => _ = self.admit(made.0, made.1),
                None => *waiting = Some(self.uncreate().into()),
            },
        }
    }

    /// Gives up `undo`, so that any mark can be returned to, however many commands ago it was.
    pub fn keep_every_change(&mut self) {
        self.journal.tentative = true;
    }

    /// Closes the command begun at `mark`. With a label it is a turn that `undo` takes back;
    /// without one it is taken back along with the turn before it.
    pub fn commit(&mut self, mark: Mark, label: Option<&EcoString>) {
        self.journal.commit(mark, label);
    }

    /// Takes back the last turn, and returns its label.
    pub fn undo(&mut self) -> Option<EcoString> {
        let (mark, label) = self.journal.pop_turn()?;
        self.roll_back(mark);
        Some(label)
    }
}
