//! Running the author's code from the engine. A trigger without a hook never enters Rhai.

use super::{Event, Halt, Outcome, Stage};
use crate::{
    state::Handler,
    world::{CodeId, Entity, Id, Piece, Prop, Trigger, Value},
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
    #[inline(always)]
    pub fn fire(&self, owner: Id, trigger: Trigger) -> Outcome {
        let entity = self.definition(owner);
        if entity.hooks.is_empty() { Ok(()) } else { self.fire_each(owner, entity, trigger) }
    }

    fn fire_each(&self, owner: Id, entity: &Entity, trigger: Trigger) -> Outcome {
        entity.hooks(trigger).try_for_each(|code| self.run_hook(owner, code))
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
    #[inline]
    pub fn holds(&self, owner: Id, condition: Option<CodeId>) -> Outcome<bool> {
        condition.map_or(Ok(true), |code| Ok(self.run(owner, Script::Code(code))?.is_true()))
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
            Value::Prose(_) => {
                let text = self.render(owner, value)?;
                self.say(&text)
            }
            _ => self.say(value.text()),
        })
    }

    /// As `show`, for one of an entity's properties.
    pub fn show_property(&self, owner: Id, prop: Prop) -> Outcome<bool> {
        let prose = match self.state().get(owner, prop) {
            prose @ Value::Prose(_) => prose.clone(),
            plain => return Ok(self.say(plain.text())),
        };
        self.show(owner, &prose)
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
