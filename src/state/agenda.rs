//! What is waiting to happen: timers, and questions put to the player.

use std::sync::Arc;

use ecow::EcoString;

use super::State;
use crate::world::{Id, Prop, Value};

/// A script function to be called later, and what `me` will be in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Handler {
    pub function: EcoString,
    pub owner: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timer {
    /// The value of `turn` at which it fires.
    pub due: i64,
    pub handler: Handler,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub prompt: EcoString,
    /// Texts, whole numbers or entities. Any text answers a question without choices.
    pub choices: Vec<Value>,
    pub handler: Handler,
}

impl Handler {
    fn read(fields: &[Value]) -> Option<Self> {
        // A restored handler may have lost its owner.
        let [Value::Text(function), owner @ ..] = fields else { return None };
        Some(Self { function: function.clone(), owner: owner.first().and_then(Value::thing).unwrap_or(Id::STORY) })
    }

    fn fields(self) -> [Value; 2] {
        [Value::Text(self.function), Some(self.owner).filter(|&owner| owner != Id::STORY).into()]
    }
}

impl Timer {
    fn row(self) -> Value {
        [Value::Int(self.due)].into_iter().chain(self.handler.fields()).collect()
    }
}

impl State {
    /// The timers, soonest first.
    pub fn timers(&self) -> impl Iterator<Item = Timer> {
        self.agenda(Prop::TIMERS)
            .filter_map(|fields| Some(Timer { due: fields.first()?.int(), handler: Handler::read(&fields[1..])? }))
    }

    /// Replaces the timers with these, which come soonest first.
    pub fn set_timers(&mut self, timers: Vec<Timer>) {
        self.set(Id::STORY, Prop::TIMERS, timers.into_iter().map(Timer::row).collect::<Value>());
    }

    /// Adds a timer after any that are due as soon, and says how many there now are.
    pub fn add_timer(&mut self, timer: Timer) -> usize {
        let rows = self.get(Id::STORY, Prop::TIMERS).list();
        let (sooner, later) =
            rows.split_at(rows.partition_point(|row| row.list().first().map_or(0, Value::int) <= timer.due));
        let rows: Arc<[_]> = sooner.iter().cloned().chain([timer.row()]).chain(later.iter().cloned()).collect();
        self.set(Id::STORY, Prop::TIMERS, Value::List(rows.clone()));
        rows.len()
    }

    /// Takes out the soonest timer, if it is due by this turn.
    #[inline]
    pub fn pop_timer(&mut self, turn: i64) -> Option<Timer> {
        let timer = self.timers().next().filter(|timer| timer.due <= turn)?;
        let rest: Value = self.get(Id::STORY, Prop::TIMERS).list()[1..].iter().cloned().collect();
        self.set(Id::STORY, Prop::TIMERS, rest);
        Some(timer)
    }

    /// The open questions, in the order that they will be put.
    pub fn questions(&self) -> impl Iterator<Item = Question> {
        self.agenda(Prop::QUESTIONS).filter_map(|fields| {
            let [Value::Text(prompt), choices, handler @ ..] = fields else { return None };
            let choices = choices.list().to_vec();
            Some(Question { prompt: prompt.clone(), choices, handler: Handler::read(handler)? })
        })
    }

    #[inline(never)]
    pub fn question(&self) -> Option<Question> {
        self.questions().next()
    }

    pub fn set_questions(&mut self, questions: Vec<Question>) {
        let row = |question: Question| {
            let choices = question.choices.into_iter().collect();
            [Value::Text(question.prompt), choices].into_iter().chain(question.handler.fields()).collect::<Value>()
        };
        self.set(Id::STORY, Prop::QUESTIONS, questions.into_iter().map(row).collect::<Value>());
    }

    /// A choice as the player reads and types it.
    pub fn label(&self, choice: &Value) -> String {
        match choice {
            Value::Thing(id) => self.name(*id).to_owned(),
            Value::Int(n) => n.to_string(),
            _ => choice.text().to_owned(),
        }
    }

    /// How many questions are open.
    #[inline(always)]
    pub fn asking(&self) -> usize {
        self.agenda(Prop::QUESTIONS).len()
    }

    #[inline(always)]
    fn agenda(&self, prop: Prop) -> impl ExactSizeIterator<Item = &[Value]> {
        let rows = if self.story_has(prop) { self.get(Id::STORY, prop).list() } else { &[] };
        rows.iter().map(Value::list)
    }
}
