//! What is waiting to happen: timers, and questions put to the player.

use std::sync::Arc;

use super::State;
use crate::world::{Id, Prop, Value};

/// A script function to be called later, and what `me` will be in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Handler {
    pub function: Arc<str>,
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
    pub prompt: Arc<str>,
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

impl State {
    /// The timers, soonest first.
    pub fn timers(&self) -> impl Iterator<Item = Timer> {
        self.agenda(Prop::TIMERS)
            .filter_map(|fields| Some(Timer { due: fields.first()?.int(), handler: Handler::read(&fields[1..])? }))
    }

    pub fn set_timers(&mut self, mut timers: Vec<Timer>) {
        timers.sort_by_key(|timer| timer.due);
        let row = |timer: Timer| [Value::Int(timer.due)].into_iter().chain(timer.handler.fields()).collect::<Value>();
        self.set(Id::STORY, Prop::TIMERS, timers.into_iter().map(row).collect::<Value>());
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
    #[inline]
    pub fn asking(&self) -> usize {
        self.agenda(Prop::QUESTIONS).len()
    }

    #[inline(always)]
    fn agenda(&self, prop: Prop) -> impl ExactSizeIterator<Item = &[Value]> {
        self.changes(Id::STORY).get(prop).map_or(&[][..], Value::list).iter().map(Value::list)
    }
}
