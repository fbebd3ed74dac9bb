//! The questions that scripts have put to the player, and that wait for an answer.

use ecow::EcoString;

use super::{Access, Change, Field, State, Test};
use crate::world::{Id, Value};

/// A script function to be called later, and what `me` will be in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Handler {
    pub function: EcoString,
    pub owner: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub prompt: EcoString,
    /// Texts, whole numbers or entities. Any text answers a question without choices.
    pub choices: Vec<Value>,
    pub handler: Handler,
}

/// Questions join the queue at the back, and are answered at the front.
#[derive(Clone, Copy, Debug)]
pub enum End {
    Front,
    Back,
}

impl Handler {
    /// A restored handler may have lost its owner.
    pub(super) fn read(function: &Value, owner: Option<&Value>) -> Option<Self> {
        let Value::Text(function) = function else { return None };
        Some(Self { function: function.clone(), owner: owner.and_then(Value::thing).unwrap_or(Id::STORY) })
    }

    pub(super) fn fields(&self) -> [Value; 2] {
        [Value::Text(self.function.clone()), Some(self.owner).filter(|&owner| owner != Id::STORY).into()]
    }
}

impl Question {
    /// The first of the questions in a value of `Field::Questions`.
    pub fn first(rows: &Value) -> Option<Self> {
        Self::from_row(rows.list().front()?)
    }

    pub(super) fn weight(&self) -> usize {
        size_of::<Self>()
            + self.prompt.len()
            + self.choices.iter().map(|it| size_of_val(it) + it.weight()).sum::<usize>()
    }

    /// As a save holds it.
    pub(super) fn to_row(&self) -> Value {
        [Value::Text(self.prompt.clone()), self.choices.iter().cloned().collect()]
            .into_iter()
            .chain(self.handler.fields())
            .collect()
    }

    pub(super) fn from_row(row: &Value) -> Option<Self> {
        let row = row.list();
        Some(Self {
            prompt: row.front()?.text().into(),
            choices: row.get(1)?.list().iter().cloned().collect(),
            handler: Handler::read(row.get(2)?, row.get(3))?,
        })
    }
}

impl State {
    /// The open questions, in the order that they will be put.
    pub fn questions(&self) -> impl ExactSizeIterator<Item = &Question> {
        self.note(Access::Read(Field::Questions, Test::Value));
        self.questions.iter()
    }

    pub fn question(&self) -> Option<Question> {
        self.questions().next().cloned()
    }

    /// How many questions are open.
    pub fn asking(&self) -> usize {
        self.questions().len()
    }

    pub fn add_question(&mut self, question: Question) {
        self.change_question(End::Back, Some(question));
    }

    /// Takes out the first question.
    pub fn pop_question(&mut self) -> Option<Question> {
        let question = self.question()?;
        self.change_question(End::Front, None);
        Some(question)
    }

    pub fn set_questions(&mut self, questions: impl IntoIterator<Item = Question>) {
        while self.pop_question().is_some() {}
        questions.into_iter().for_each(|question| self.add_question(question));
    }

    /// A choice as the player reads and types it.
    pub fn label(&self, choice: &Value) -> String {
        match choice {
            Value::Thing(id) => self.name(*id).to_owned(),
            Value::Int(n) => n.to_string(),
            _ => choice.text().to_owned(),
        }
    }

    fn change_question(&mut self, end: End, added: Option<Question>) {
        self.note(Access::Read(Field::Questions, Test::Value));
        self.note(Access::Write(Field::Questions));
        let removed = self.exchange_question(end, added.map(Box::new));
        self.journal.record(Change::Question(end, removed));
    }

    /// Adds a question at one end or, given none, takes out the one that is there.
    pub(super) fn exchange_question(&mut self, end: End, added: Option<Box<Question>>) -> Option<Box<Question>> {
        self.stored += added.as_deref().map_or(0, Question::weight);
        let removed = match (added, end) {
            (None, End::Front) => self.questions.pop_front(),
            (None, End::Back) => self.questions.pop_back(),
            (Some(added), _) => {
                self.questions.insert(if let End::Front = end { 0 } else { self.questions.len() }, *added);
                None
            }
        };
        self.stored -= removed.as_ref().map_or(0, Question::weight);
        removed.map(Box::new)
    }
}
