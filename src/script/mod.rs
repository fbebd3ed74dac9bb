//! The only part that knows Rhai: it compiles the author's code, runs it within limits, and gives it the game.

pub mod analysis;
pub mod api;
mod budget;
mod builtins;
mod changes;
mod compile;
mod convert;
mod engine;
mod evaluator;
mod fault;
pub mod globals;
mod guards;
mod handle;
mod hold;
mod library;
mod lists;
mod members;
mod merge;
mod meter;
mod method;
mod mismatch;
mod place;
mod property;
mod query;
mod recovery;
mod rewrite;
mod stack;
mod standard;
mod unknown;

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::{Rc, Weak},
    sync::Arc,
};

use rhai::{Dynamic, EvalAltResult, Position, Scope};

use crate::{
    diagnostic::{Diagnostic, Diagnostics, Source},
    limits,
    stage::{Halt, Outcome, Script, Stage},
    state::{Access, Obscurity, Purpose},
    world::{CodeId, Role, Value, World},
};
pub use budget::use_clock;
use budget::{Budget, Limit};
use evaluator::{Compiled, Evaluator};
use library::Library;
pub use library::as_written;
pub use meter::{Metered, held as memory_held};
use stack::deep;
use standard::Standard;
pub use unknown::may_be_unknown;

/// A stage, and the scripts that play on it.
pub struct Host {
    pub stage: Stage,
    weak: Weak<Host>,
    /// Built when first needed, so a world without scripts never pays for it.
    program: OnceCell<Program>,
    compiled: Vec<OnceCell<Rc<Compiled>>>,
    budget: Rc<Budget>,
    /// The YAML code that is running, if that is where the running script was entered.
    running: Cell<Option<CodeId>>,
    /// The running script may look but not change anything.
    reading: Cell<bool>,
    methods: RefCell<Vec<method::Frame>>,
    /// The places that running functions work on, innermost last.
    holds: RefCell<Vec<Rc<hold::Hold>>>,
    /// The latest place that gave a chain a plain value.
    last_link: Cell<Option<place::Place>>,
    changes: RefCell<changes::Changes>,
    /// A function has returned a changed copy, and the script has neither said nor changed anything since.
    has_returned_change: Cell<bool>,
    standard: OnceCell<Standard>,
    /// The game is a search's, which leaves some values open.
    allows_unknowns: Cell<bool>,
    /// The parts of constants that only Rhai can hold.
    foreign: RefCell<Vec<Dynamic>>,
    /// The author's own expressions, by their text.
    expressions: RefCell<rustc_hash::FxHashMap<String, Rc<Compiled>>>,
}

struct Program {
    evaluator: Evaluator,
    library: Library,
}

type Reply<T = Dynamic> = Result<T, Box<EvalAltResult>>;

/// An error that a script can catch. A second line is taken for help.
fn complaint<T>(message: impl Into<String>) -> Reply<T> {
    Err(EvalAltResult::ErrorRuntime(message.into().into(), Position::NONE).into())
}

/// A complaint with a suggestion, if there is one.
fn complaint_with<T>(message: String, help: Option<String>) -> Reply<T> {
    complaint(help.map_or(message.clone(), |help| format!("{message}\n{help}")))
}

impl Host {
    pub fn new(world: Arc<World>, seed: u64) -> Rc<Self> {
        Rc::new_cyclic(|weak: &Weak<Self>| {
            let host = weak.clone();
            let runner =
                Box::new(move |script: Script| host.upgrade().expect("the host outlives its stage").run(script));
            Self {
                compiled: vec![OnceCell::new(); world.code.len()],
                stage: Stage::new(world, seed, runner),
                weak: weak.clone(),
                program: OnceCell::new(),
                budget: Rc::default(),
                running: Cell::default(),
                reading: Cell::default(),
                methods: RefCell::default(),
                holds: RefCell::default(),
                last_link: Cell::default(),
                changes: RefCell::default(),
                has_returned_change: Cell::default(),
                standard: OnceCell::new(),
                allows_unknowns: Cell::new(false),
                foreign: RefCell::default(),
                expressions: RefCell::default(),
            }
        })
    }

    /// Gives scripts the budget of a new turn.
    pub fn refuel(&self) {
        self.budget.reset();
    }

    /// The name of a saved timer's or question's handler, which an edit of the worlds below it may have respelled.
    pub fn handler_now(&self, saved: &str, arity: usize) -> Option<String> {
        let library = &self.program().library;
        let names = [Some(saved.to_owned()), library.spelling(as_written(saved), usize::MAX)];
        names.into_iter().flatten().find(|name| library.find(name, arity).is_some())
    }

    /// Evaluates Rhai that is no part of the world: `text`, which is a slice of `source`.
    /// A condition must give a flag and change nothing. Anything else gives its value as text.
    pub fn evaluate(&self, source: &Source, text: &str, condition: bool) -> Outcome<Value> {
        self.run_expression(source, text, condition, |value| {
            if condition { convert::flag(&value).map(Value::Flag) } else { Ok(self.display(&value)?.as_str().into()) }
        })
    }

    /// Evaluates Rhai that changes nothing, and gives a command or `()`.
    pub fn choose_command(&self, source: &Source) -> Outcome<Option<String>> {
        self.run_expression(source, &source.text, true, |value| match convert::text(&value) {
            _ if value.is_unit() => Ok(None),
            Ok(command) if command.trim().is_empty() => complaint("an empty text is no command"),
            Ok(command) => Ok(Some(command.into())),
            Err(_) => convert::mismatch("a command or `()`", &value),
        })
    }

    fn run_expression<T>(
        &self,
        source: &Source,
        text: &str,
        reading: bool,
        finish: impl FnOnce(Dynamic) -> Reply<T>,
    ) -> Outcome<T> {
        let origin = fault::Origin::Loose(source, text);
        let known = self.expressions.borrow().get(text).cloned();
        let ast = known.map_or_else(|| self.compile(text, usize::MAX, origin).map(Rc::new), Ok).map_err(Halt::Fault)?;
        // A search asks the same thing a million times, and a play file a million things once.
        if self.expressions.borrow().len() < 64 {
            self.expressions.borrow_mut().entry(text.to_owned()).or_insert_with(|| ast.clone());
        }
        self.enter(origin, reading, |evaluator| finish(self.run_compiled(evaluator, &ast, &mut Scope::new())?))
    }

    /// The value of an expression that changes nothing, as Rhai would write it.
    pub fn inspect(&self, source: &Source, text: &str) -> Option<String> {
        let ast = self.compile(text, usize::MAX, fault::Origin::Loose(source, text)).ok()?;
        let show = |value: Dynamic| {
            Ok(if value.is_string() || value.is_unit() { format!("{value:?}") } else { self.display(&value)?.into() })
        };
        self.enter(fault::Origin::Loose(source, text), true, |evaluator| {
            self.run_compiled(evaluator, &ast, &mut Scope::new()).and_then(show)
        })
        .ok()
        .map(|text| fault::clipped(&text))
    }

    fn program(&self) -> &Program {
        self.program.get_or_init(|| deep(|| engine::build(self, &mut Diagnostics::default())))
    }

    fn standard(&self) -> &Standard {
        self.standard.get_or_init(Standard::new)
    }

    fn run(&self, script: Script) -> Outcome<Value> {
        match script {
            Script::Code(code) => {
                let role = &self.stage.world.code(code).role;
                self.run_code(code, &mut Scope::new(), |value| match role {
                    Role::Decision if value.is_unit() => Ok(Value::Flag(false)),
                    Role::Decision | Role::Condition => convert::flag(&value).map(Value::Flag),
                    Role::Verdict if value.is_unit() || value.is_bool() || value.is_int() => self.to_stored(&value),
                    Role::Verdict => convert::mismatch("the damage as a whole number, `true` or `false`", &value),
                    Role::Scope => self.entities(value),
                    Role::Wording => Ok(self.display(&value)?.as_str().into()),
                    Role::Hook | Role::Method(_) => Ok(Value::Nothing),
                })
            }
            Script::Function(name, answer) => {
                self.enter(fault::Origin::Function(name, usize::from(answer.is_some())), false, |evaluator| {
                    evaluator
                        .call(
                            name,
                            answer.map(|answer| match answer {
                                Value::Text(text) => self.typed(text),
                                choice => self.to_script(choice),
                            }),
                        )
                        .and_then(|result| self.discard(&result))
                        .map(|()| Value::Nothing)
                })
            }
        }
    }

    fn run_code<T>(&self, code: CodeId, scope: &mut Scope, finish: impl FnOnce(Dynamic) -> Reply<T>) -> Outcome<T> {
        let ast = self.ast(code).map_err(Halt::Fault)?;
        let role = &self.stage.world.code(code).role;
        self.enter(fault::Origin::Code(code), role.only_reads(), |evaluator| {
            let result = self.run_compiled(evaluator, ast, scope)?;
            if let (Role::Hook, Some(last)) = (role, ast.ast.statements().last()) {
                self.discard(&result).map_err(|mut error| {
                    error.set_position(last.position());
                    error
                })?;
            }
            finish(result)
        })
    }

    /// The scope holds the code's parameters, if it has any.
    fn run_compiled(&self, evaluator: &Evaluator, code: &Compiled, scope: &mut Scope) -> Reply {
        let ready = code.ready(|ast| {
            let parameters: Vec<_> = scope.iter_raw().map(|(name, ..)| name.to_owned()).collect();
            self.program().library.rewrite(self, &evaluator.engine, ast, &parameters)
        });
        evaluator.run(ready, scope)
    }

    /// The one way into Rhai.
    fn enter<T>(&self, origin: fault::Origin, reading: bool, run: impl FnOnce(&Evaluator) -> Reply<T>) -> Outcome<T> {
        deep(|| {
            let evaluator = &self.program().evaluator;
            let reading = reading || self.reading.get();
            if !reading {
                self.stage.note(|moment| moment.ran_script = true);
            }
            let outer = (self.running.replace(origin.code()), self.reading.replace(reading));
            let purpose = self.stage.state().set_purpose(|purpose| Purpose { by_script: true, ..purpose });
            let result = self.budget.within(|| run(evaluator));
            self.stage.state().set_purpose(|_| purpose);
            self.running.set(outer.0);
            self.reading.set(outer.1);
            let loss = if self.budget.is_idle() { self.take_loss() } else { None };
            match (self.budget.take_halt(), result) {
                (Some(fault @ Halt::Fault(_)), _) => Err(fault),
                (Some(_), _) | (None, Ok(_)) if let Some((code, error)) = loss => {
                    self.note_failure();
                    Err(Halt::Fault(self.explain(code.map_or(origin, fault::Origin::Code), Some(&error))))
                }
                (Some(halt), _) => Err(halt),
                (None, Ok(value)) if self.budget.exceeded().is_none() => Ok(value),
                (None, result) => {
                    self.note_failure();
                    Err(Halt::Fault(self.explain(origin, result.err().as_deref())))
                }
            }
        })
    }

    /// A script that fails in a search might not fail in play, if it was given an unknown value or passed a limit.
    fn note_failure(&self) {
        let state = self.stage.state();
        let purpose = state.set_purpose(|purpose| Purpose { by_script: true, ..purpose });
        if self.budget.exceeded().is_some_and(|limit| matches!(limit, Limit::Fuel | Limit::Time | Limit::Memory)) {
            state.note(Access::Obscure(Obscurity::Limit));
        } else if state.log().is_some_and(|log| log.gave_unknown) {
            state.note(Access::Obscure(Obscurity::Unknown(None)));
        }
        state.set_purpose(|_| purpose);
    }

    /// Leaves the running script at once. No `catch` can keep it going.
    fn leave<T>(&self, halt: Halt) -> Reply<T> {
        self.budget.halt(halt);
        Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into())
    }

    /// Lets a script carry on after what it set off, unless that failed. Says whether it succeeded.
    fn settle(&self, outcome: Outcome) -> Reply<bool> {
        match outcome {
            Ok(()) | Err(Halt::Done) => Ok(true),
            Err(Halt::Refused | Halt::Stopped) => Ok(false),
            Err(fault) => self.leave(fault),
        }
    }

    /// The check ahead of every change that a script makes.
    fn may_change(&self, what: &str) -> Reply<()> {
        self.has_returned_change.set(false);
        if self.reading.get() {
            return complaint(format!("a condition or a `${{…}}` cannot change the game, so it cannot use `{what}`"));
        }
        if self.stage.state().stored_bytes() > limits::STORED_BYTES {
            return complaint(format!(
                "the game's state has passed the limit of {} MiB",
                limits::STORED_BYTES / limits::MIB
            ));
        }
        Ok(())
    }
}

/// A constant's closures can be nested very deeply.
impl Drop for Host {
    fn drop(&mut self) {
        if let Some(program) = self.program.take() {
            deep(|| drop((program, self.foreign.take())));
        }
    }
}

impl From<Diagnostic> for Halt {
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(fault)
    }
}
