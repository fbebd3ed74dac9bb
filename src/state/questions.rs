//! The questions that scripts have put to the player, and that wait for an answer.

use std::collections::VecDeque;

use ecow::EcoString;

use super::State;
use crate::world::{Action, Edit, Id, Key, Prop, Value};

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
    /// The first of the questions, as the state keeps them.
    pub fn first(rows: &Value) -> Option<Self> {
        Self::from_row(rows.list().front()?)
    }

    fn into_row(self) -> Value {
        [Value::Text(self.prompt), self.choices.into_iter().collect()]
            .into_iter()
            .chain(self.handler.fields())
            .collect()
    }

    fn from_row(row: &Value) -> Option<Self> {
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
    pub fn questions(&self) -> impl Iterator<Item = Question> {
        self.question_rows().iter().filter_map(Question::from_row)
    }

    pub fn question(&self) -> Option<Question> {
        self.questions().next()
    }

    pub fn set_questions(&mut self, questions: Vec<Question>) {
        self.set(Id::STORY, Prop::QUESTIONS, questions.into_iter().map(Question::into_row).collect::<Value>());
    }

    pub fn add_question(&mut self, question: Question) {
        match self.asking() {
            0 => self.set_questions(vec![question]),
            last => self.edit_questions(last, Action::Insert(question.into_row())),
        }
    }

    /// Takes out the first question.
    pub fn pop_question(&mut self) -> Option<Question> {
        let question = self.question()?;
        match self.asking() {
            1 => self.set_questions(Vec::new()),
            _ => self.edit_questions(0, Action::Remove),
        }
        Some(question)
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
        if self.story_has(Prop::QUESTIONS) { self.question_rows().len() } else { 0 }
    }

    fn question_rows(&self) -> &VecDeque<Value> {
        self.get(Id::STORY, Prop::QUESTIONS).list()
    }

    fn edit_questions(&mut self, at: usize, action: Action) {
        self.edit(Id::STORY, Prop::QUESTIONS, Edit { path: [Key::Index(at)].into_iter().collect(), action });
    }
}
