//! Where a turn plays out: the state, the output, and a way to run hooks.
//!
//! Actions and scripts both work on a shared `Stage`, and call each other through it. So its parts sit in
//! cells, and nobody holds a borrow of one across a hook.

mod act;
mod dice;
mod exits;
mod hooks;
mod message;
mod naming;
mod output;
mod sight;

use std::{
    cell::{Cell, Ref, RefCell, RefMut},
    collections::VecDeque,
    rc::Rc,
    sync::Arc,
};

pub use crate::state::Things;
use crate::{
    diagnostic::{Diagnostic, Span},
    state::{
        Access, Ending, Purpose, State,
        entities::{Location, Object, Player},
    },
    world::{CodeId, Entity, Id, Prop, World},
};
pub use act::{ANY_NUMBER, ANY_TEXT, Act, Cause};
pub use exits::Way;
pub use hooks::{Runner, Script};
pub(crate) use message::messages;
pub use message::{Blank, Message};
pub use output::{Illustration, Markup, Output, Style};
pub use sight::Perception;

pub struct Stage {
    pub world: Arc<World>,
    state: Rc<RefCell<State>>,
    output: RefCell<Box<Output>>,
    runner: Runner,
    /// The action under way, as scripts see it.
    act: RefCell<Act>,
    /// That is not the command, but an action that the engine or a script has begun within it.
    is_nested: Cell<bool>,
    /// The owner of the running hook.
    pub me: Cell<Id>,
    pub hit: Cell<Option<Hit>>,
    /// The location whose `on_leave` is running.
    pub leaving: Cell<Option<Id>>,
    /// The text that is being worked out will be shown, so its `cycle`s move on.
    showing: Cell<bool>,
    /// An `in_view` or `in_reach` is running, and does not set itself off again.
    looking: Cell<bool>,
    pub moment: Cell<Moment>,
    pub forced: RefCell<Forced>,
    /// What has happened, while somebody wants to know.
    pub trace: RefCell<Option<Vec<Event>>>,
    /// The columns and rows in which to draw a tile room.
    pub window: Cell<(usize, usize)>,
}

/// A blow that is landing.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub damage: i64,
    pub attacker: Option<Id>,
    pub target: Id,
    pub weapon: Option<Id>,
}

/// What is known about the command under way. It starts afresh with each one, and is no part of the state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// The command will add one to `turn`, and has not yet.
    pub will_count: bool,
    /// The action is under way, and not yet what follows it.
    pub acting: bool,
    /// A script has declared that the command takes no time.
    pub free: bool,
    /// `on_start` is running, and no room has been shown.
    pub starting: bool,
    pub ran_script: bool,
    pub script_spoke: bool,
    /// The player has been told of a blow.
    pub saw_blow: bool,
    pub was_wounded: bool,
    /// The foe of a `fight on`, and any weapon that it named.
    pub fights_on: Option<(Id, Option<Id>)>,
    pub showed_room: bool,
    pub drew_tiles: bool,
    /// Rooms are shown by name alone.
    pub hurrying: bool,
    pub picks: i64,
    /// How often the player has been carried to another location.
    pub rides: u32,
}

/// Faces that a play file has queued for the next dice.
#[derive(Clone, Debug, Default)]
pub struct Forced {
    pub faces: VecDeque<i64>,
    /// How many the command under way has used. They are spent only if it succeeds.
    pub used: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Entered(Id),
    Ran(CodeId),
    /// With the condition or call that ended the game, unless the engine did.
    Ended(Ending, Option<Span>),
}

/// Why an action or a hook did not run to its end.
#[derive(Debug)]
pub enum Halt {
    /// The engine refused the action, which therefore takes no time.
    Refused,
    /// A script stopped the action, or the game ended.
    Stopped,
    /// A script did the action in its own way.
    Done,
    Fault(Diagnostic),
}

impl Halt {
    /// The same halt once something has been done, after which even a refusal has taken time.
    pub fn part_way(self) -> Self {
        if let Self::Refused = self { Self::Stopped } else { self }
    }
}

pub type Outcome<T = ()> = Result<T, Halt>;

/// Passes on a fault, and carries on after any other halt.
pub fn carry_on(outcome: Outcome) -> Outcome {
    outcome.or_else(|halt| if let Halt::Fault(_) = halt { Err(halt) } else { Ok(()) })
}

impl Stage {
    pub fn new(world: Arc<World>, seed: u64, runner: Runner) -> Self {
        Self {
            state: Rc::new(RefCell::new(State::new(world.clone(), seed))),
            world,
            output: RefCell::default(),
            runner,
            act: RefCell::default(),
            is_nested: Cell::default(),
            me: Cell::new(Id::STORY),
            hit: Cell::default(),
            leaving: Cell::default(),
            showing: Cell::default(),
            looking: Cell::default(),
            moment: Cell::default(),
            forced: RefCell::default(),
            trace: RefCell::default(),
            window: Cell::new((120, 60)),
        }
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    pub fn state_mut(&self) -> RefMut<'_, State> {
        self.state.borrow_mut()
    }

    pub fn output(&self) -> RefMut<'_, Box<Output>> {
        self.output.borrow_mut()
    }

    /// The action under way.
    pub fn act(&self) -> Ref<'_, Act> {
        if !self.is_nested.get() {
            self.state().note(Access::Command);
        }
        self.act.borrow()
    }

    /// Who acts in it. Between actions that is the player.
    pub fn actor(&self) -> Id {
        self.act.borrow().actor.unwrap_or_else(|| self.state().player())
    }

    /// As `actor`, but nobody once the action is over.
    pub fn active_actor(&self) -> Option<Id> {
        (self.moment.get().acting || self.is_nested.get()).then(|| self.actor())
    }

    /// Runs something in the middle of an action, which scripts see again afterwards.
    pub fn during<T>(&self, act: Act, run: impl FnOnce() -> T) -> T {
        let (outer, was_nested) = (self.set_act(act), self.is_nested.replace(true));
        let result = run();
        self.is_nested.set(was_nested);
        self.set_act(outer);
        result
    }

    /// Returns the one that was under way.
    pub fn set_act(&self, act: Act) -> Act {
        self.act.replace(act)
    }

    /// Runs what only shows something, and changes nothing. A proof need not follow what that reads.
    pub fn display(&self, show: impl FnOnce() -> Outcome) -> Outcome {
        if self.state().log().is_some_and(|log| log.is_abstract || log.skips_display) {
            return Ok(());
        }
        let outer = self.state().set_purpose(|_| Purpose { by_script: false, for_display: true });
        let outcome = show();
        self.state().set_purpose(|_| outer);
        outcome
    }

    /// As `State::definition`, but it outlives the borrow of the state.
    pub fn definition(&self, id: Id) -> &Entity {
        let written = self.world.entities.get(id.index());
        written.unwrap_or_else(|| self.world.definition(id, self.state().definition(id).kind))
    }

    /// Has a place's or thing's picture, if it has one, go with the next paragraph.
    pub fn show_picture(&self, id: Id) {
        let is_wanted = self.output().annotated;
        if is_wanted && let Some(picture) = self.definition(id).picture {
            let name = Output::plain(self.state().name(id));
            self.output().illustrate(Illustration::Picture(picture, name));
        }
    }

    pub fn object(&self, id: Id) -> Object {
        Object::new(self.state.clone(), id)
    }

    pub fn player(&self) -> Player {
        let player = self.state().player();
        self.object(player).player().expect("the state names the player")
    }

    /// The player's location. Only a state that a proof has made up has none.
    pub fn room(&self) -> Outcome<Location> {
        self.player().location().ok_or(Halt::Refused)
    }

    pub fn here(&self) -> Id {
        self.state().here()
    }

    pub fn flag(&self, id: Id, prop: Prop) -> bool {
        self.state().flag(id, prop)
    }

    pub fn is_over(&self) -> bool {
        self.state().is_over()
    }

    /// Ends the game, unless it has ended already.
    pub fn end(&self, ending: Ending, by: Option<Span>) {
        if !self.is_over() {
            let mut state = self.state_mut();
            state.set(Id::STORY, Prop::ENDING, ending.name());
            state.set_questions([]);
            self.record(Event::Ended(ending, by));
        }
    }

    pub fn note(&self, change: impl FnOnce(&mut Moment)) {
        let mut moment = self.moment.get();
        change(&mut moment);
        self.moment.set(moment);
    }

    pub fn record(&self, event: Event) {
        if let Some(trace) = &mut *self.trace.borrow_mut() {
            trace.push(event);
        }
    }
}
