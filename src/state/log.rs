//! What turns read and write. A search proves things from this, so nothing has to describe a verb or a script to it.
//!
//! Every accessor of `State` notes what it was asked. While nobody keeps a log, that costs one test.

use std::{cell::RefMut, ops::Range};

use rustc_hash::FxHashSet;

use super::{Question, State, Timer};
use crate::world::{Classes, Id, Prop, Value};

/// One part of the state that can change by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Field {
    Value(Id, Prop),
    /// Whether a character's topic, by its position, has been discussed.
    Topic(Id, usize),
    /// All the timers, by the turns that they have left.
    Timers,
    /// All the open questions.
    Questions,
}

impl Field {
    pub const TURN: Self = Self::Value(Id::STORY, Prop::TURN);
    pub const PLAYER: Self = Self::Value(Id::STORY, Prop::PLAYER);

    pub fn owner(self) -> Id {
        if let Self::Value(id, _) | Self::Topic(id, _) = self { id } else { Id::STORY }
    }
}

/// How much of a field's value a read depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Value,
    IsZero,
    /// Whether a thing's holder is this one.
    HeldBy(Id),
    /// A thing's holder if that is this one or another thing, and so may lead to this one.
    Toward(Id),
    /// A thing's holder if that has any hooks, or is another thing.
    Hooked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Read(Field, Test),
    /// Which things of these classes a holder holds, and with a flag only those that have it set.
    Scan(Id, Classes, Option<Prop>),
    /// The command under way: its verb, nouns, direction or text.
    Command,
    /// One of this many ways for dice, or for a test of an unknown value, to come out.
    Choice(u32),
    Write(Field),
    /// An addition to a number, on which nothing else depended.
    Add(Field),
    /// The action is over, and the rest of the turn follows.
    EndOfAction,
    Obscure(Obscurity),
}

/// Why a run says nothing about what would really happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obscurity {
    /// It needed an unknown value: this field's, if that can be told.
    Unknown(Option<Field>),
    /// It made a thing, or depended on which things have been made.
    Creation,
    /// A script passed a limit, which it might not have done in play.
    Limit,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub access: Access,
    pub by_script: bool,
    /// It was made only in order to show something.
    pub for_display: bool,
}

/// What the code that is running now is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Purpose {
    pub by_script: bool,
    pub for_display: bool,
}

#[derive(Debug, Default)]
pub struct Log {
    pub entries: Vec<Entry>,
    purpose: Purpose,
    /// The run stands for many: nothing is shown, and dice are choices.
    pub is_abstract: bool,
    /// Nothing is worked out merely to be shown.
    pub skips_display: bool,
    /// A script that asks for a holder's `items` is given an unknown list.
    pub hides_contents: bool,
    /// A script that asks when a timer is due is given any answer.
    pub hides_timers: bool,
    /// The holders that may be anywhere, as far as what is inside them can tell.
    pub loose: FxHashSet<Id>,
    /// A roll with more results than one common die is an unknown number.
    pub hides_rolls: bool,
    /// Every die shows its highest face or, with `false`, its lowest.
    pub rolls_high: Option<bool>,
    /// The things that stand for all those made in play.
    pub stand_ins: Range<u32>,
    /// The fields that may hold any number or text, or any list of those and entities.
    pub unknown: FxHashSet<Field>,
    /// The choices to make, in order. Any later one is 0.
    pub choices: Vec<u32>,
    chosen: usize,
    /// A script has been given an unknown value.
    pub gave_unknown: bool,
    /// A script has entered a `try`, which could hide the failure of an unknown value.
    pub tried: bool,
    /// What unknown values and entities were compared with.
    pub compared: Vec<Value>,
    /// A script asked for the name of a verb that only replies, and so may treat it unlike the others.
    pub named_stock_verb: bool,
    /// Typed text was put to some other use than a test for equality.
    pub text_was_worked_on: bool,
}

impl Log {
    /// Readies it for another run.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.unknown.clear();
        self.choices.clear();
        self.compared.clear();
        self.loose.clear();
        self.stand_ins = 0..0;
        (self.named_stock_verb, self.skips_display, self.rolls_high) = Default::default();
        (self.is_abstract, self.hides_contents, self.hides_timers, self.hides_rolls) = Default::default();
        (self.chosen, self.gave_unknown, self.tried, self.text_was_worked_on) = (0, false, false, false);
        self.push(Access::Read(Field::PLAYER, Test::Value));
    }

    pub fn push(&mut self, access: Access) {
        let Purpose { by_script, for_display } = self.purpose;
        // The engine's own wording cannot fail, or change anything.
        if by_script || !for_display {
            self.entries.push(Entry { access, by_script, for_display });
        }
    }

    /// Picks one of so many ways to go on.
    pub fn choose(&mut self, ways: u32) -> u32 {
        /// A loop that runs until an unknown value passes a test would never end.
        const MOST: usize = 40;
        self.push(if self.chosen < MOST { Access::Choice(ways) } else { Access::Obscure(Obscurity::Unknown(None)) });
        self.chosen += 1;
        self.choices.get(self.chosen - 1).copied().unwrap_or(0)
    }

    /// Whether a script may be given an unknown value for something that it reads of the state.
    pub fn has_unknowns(&self) -> bool {
        self.is_abstract || self.hides_contents || !self.unknown.is_empty()
    }

    pub fn obscurity(&self) -> Option<Obscurity> {
        let noted = self.entries.iter().find_map(|entry| match entry.access {
            Access::Obscure(why) => Some(why),
            _ => None,
        });
        noted.or((self.tried && self.gave_unknown).then_some(Obscurity::Unknown(None)))
    }

    /// The entries that the action itself made.
    pub fn action(&self) -> Range<usize> {
        0..self.entries.iter().position(|entry| entry.access == Access::EndOfAction).unwrap_or(self.entries.len())
    }
}

impl State {
    /// Starts or stops keeping a log, and returns the one that was kept.
    pub fn swap_log(&mut self, log: Option<Box<Log>>) -> Option<Box<Log>> {
        std::mem::replace(&mut self.log, log.map(std::cell::RefCell::new)).map(std::cell::RefCell::into_inner)
    }

    pub fn log(&self) -> Option<RefMut<'_, Box<Log>>> {
        self.log.as_ref().map(std::cell::RefCell::borrow_mut)
    }

    pub fn note(&self, access: Access) {
        if self.log.is_some() {
            self.note_in_log(access);
        }
    }

    // Out of line, so that play without a log pays only for the test in `note`.
    #[cold]
    #[inline(never)]
    fn note_in_log(&self, access: Access) {
        let Some(mut log) = self.log() else { return };
        // A move shows in `whereabouts`, so it depends on where the character was.
        if let Access::Write(field @ Field::Value(id, Prop::AT)) = access
            && self.is(id, Classes::CHARACTERS)
        {
            log.push(Access::Read(field, Test::Value));
        }
        log.push(access);
        match access {
            Access::Read(field, Test::Value) if log.unknown.contains(&field) => {
                log.push(Access::Obscure(Obscurity::Unknown(Some(field))));
            }
            Access::Write(field) if !log.unknown.is_empty() => _ = log.unknown.remove(&field),
            _ => {}
        }
    }

    pub(super) fn note_read(&self, id: Id, prop: Prop) {
        self.note(Access::Read(Field::Value(id, prop), Test::Value));
    }

    /// Marks the entries from now on, and returns how they were marked before.
    pub fn set_purpose(&self, change: impl FnOnce(Purpose) -> Purpose) -> Purpose {
        self.log().map_or_else(Purpose::default, |mut log| {
            let before = log.purpose;
            log.purpose = change(before);
            before
        })
    }

    pub fn is_abstract(&self) -> bool {
        self.log().is_some_and(|log| log.is_abstract)
    }

    /// Notes that the run depends on which things have been made, if it does so for any stand-in.
    pub(super) fn note_made(&self, depends_on: impl Fn(Id) -> bool) {
        if self.log().is_some_and(|log| log.stand_ins.clone().map(Id).any(depends_on)) {
            self.note(Access::Obscure(Obscurity::Creation));
        }
    }

    /// For a holder that may be anywhere, picks one of so many answers to the question of where it is.
    pub(super) fn guess_place(&self, holder: Id, ways: impl FnOnce() -> usize) -> Option<usize> {
        Some(self.log().filter(|log| log.loose.contains(&holder))?.choose(ways() as u32) as usize)
    }

    /// Reads a field for a script if its value is unknown, and says whether it is.
    pub fn read_unknown(&self, field: Field) -> bool {
        let Some(mut log) = self.log().filter(|log| log.unknown.contains(&field)) else { return false };
        log.push(Access::Read(field, Test::Value));
        true
    }

    pub fn write_unknown(&self, field: Field) {
        if let Some(mut log) = self.log() {
            log.push(Access::Write(field));
            log.unknown.insert(field);
        }
    }

    /// A field's value, which is not logged.
    pub fn field(&self, field: Field) -> Value {
        match field {
            // Only a value that differs is kept, so a number or a flag may be missing.
            Field::Value(id, prop) => match (self.peek(id, prop), prop.builtin()) {
                (Value::Int(0) | Value::Flag(false), Some(_)) if !prop.is_optional() => Value::Nothing,
                (value, _) => value.clone(),
            },
            Field::Topic(who, topic) => self.peek_discussed(who, topic).into(),
            Field::Questions if self.questions.is_empty() => Value::Nothing,
            Field::Questions => self.questions.iter().map(Question::to_row).collect(),
            Field::Timers if self.timers().len() == 0 => Value::Nothing,
            Field::Timers => {
                self.timers().map(|timer| Timer { due: timer.due - self.clock(), ..timer }.to_row()).collect()
            }
        }
    }

    /// For each timer, what `Field::Timers` would be if that one were alone, and due.
    pub fn each_timer_due(&self) -> impl Iterator<Item = Value> {
        self.timers().map(|timer| [Timer { due: 0, ..timer }.to_row()].into_iter().collect())
    }

    /// Gives a field a value that `field` has returned. The timers count from the turn as it is now.
    pub fn set_field(&mut self, field: Field, value: Value) {
        match field {
            Field::Value(id, prop) => self.set(id, prop, value),
            Field::Topic(who, topic) => self.set_discussed(who, topic, value.is_true()),
            Field::Questions => self.set_questions(value.list().iter().filter_map(Question::from_row)),
            Field::Timers => {
                while self.pop_timer(i64::MAX).is_some() {}
                for timer in value.list().iter().filter_map(Timer::from_row) {
                    self.add_timer(Timer { due: timer.due.saturating_add(self.clock()), ..timer });
                }
            }
        }
    }
}
