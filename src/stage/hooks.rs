//! Running the author's code from the engine. A trigger without a hook never enters Rhai.

use super::{Event, Halt, Outcome, Stage};
use crate::{
    state::Handler,
    world::{CodeId, Id, Piece, Prop, Trigger, Value},
};

/// What the script layer is asked to run.
#[derive(Clone, Copy)]
pub enum Script<'a> {
    Code(CodeId),
    /// A function, with the player's answer if there is one.
    Function(&'a str, Option<&'a Value>),
}

/// The script layer, which sits above this one. A condition gives a flag, and a `${…}` gives text.
pub type Runner = Box<dyn Fn(Script) -> Outcome<Value>>;

impl Stage {
    /// Runs an entity's hooks for a trigger, up to the first that halts. None runs after the ending.
    pub fn fire(&self, owner: Id, trigger: Trigger) -> Outcome {
        self.definition(owner).hooks(trigger).try_for_each(|code| self.run_hook(owner, code))
    }

    pub fn run_hook(&self, owner: Id, code: CodeId) -> Outcome {
        if self.is_over() {
            return Err(Halt::Stopped);
        }
        self.run(owner, Script::Code(code))?;
        if self.is_over() { Err(Halt::Stopped) } else { Ok(()) }
    }

    pub fn call(&self, handler: &Handler, answer: Option<&Value>) -> Outcome {
        self.run(handler.owner, Script::Function(&handler.function, answer)).map(drop)
    }

    /// Whether a condition holds. The lack of one does.
    pub fn holds(&self, owner: Id, condition: Option<CodeId>) -> Outcome<bool> {
        condition.map_or(Ok(true), |code| Ok(self.run(owner, Script::Code(code))?.is_true()))
    }

    /// The value of an `in_view` or the like.
    pub fn evaluate(&self, owner: Id, code: CodeId) -> Outcome<Value> {
        self.run(owner, Script::Code(code))
    }

    /// Works out text that the player is going to read.
    pub fn to_show<T>(&self, render: impl FnOnce() -> T) -> T {
        let outer = self.showing.replace(true);
        let text = render();
        self.showing.set(outer);
        text
    }

    pub fn is_showing(&self) -> bool {
        self.showing.get()
    }

    /// A text with each `${…}` filled in.
    pub fn render(&self, owner: Id, value: &Value) -> Outcome<String> {
        let Value::Prose(prose) = value else { return Ok(value.text().to_owned()) };
        let mut text = String::new();
        for piece in &self.world.prose[prose.0 as usize] {
            match piece {
                Piece::Text(plain) => text.push_str(plain),
                Piece::Code(code) => text.push_str(self.run(owner, Script::Code(*code))?.text()),
            }
        }
        Ok(text.trim_matches(' ').to_owned())
    }

    /// Writes out a text of the author's, and returns whether there was anything in it.
    pub fn show(&self, owner: Id, value: &Value) -> Outcome<bool> {
        Ok(match value {
            Value::Prose(_) => self.say(&self.to_show(|| self.render(owner, value))?),
            _ => self.say(value.text()),
        })
    }

    /// As `show`, for one of an entity's properties.
    pub fn show_property(&self, owner: Id, prop: Prop) -> Outcome<bool> {
        let value = self.state().get(owner, prop).clone();
        self.show(owner, &value)
    }

    fn run(&self, owner: Id, script: Script) -> Outcome<Value> {
        if let Script::Code(code) = script {
            self.record(Event::Ran(code));
        }
        let outer = self.me.replace(owner);
        let outcome = (self.runner)(script);
        self.me.set(outer);
        outcome
    }
}
