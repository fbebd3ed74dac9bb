//! The standard verbs. Each file holds a verb's grammar, guards and wording; `ACTIONS` lists them all.

pub mod drink;
mod drop;
mod examine;
pub mod fight;
pub mod give;
pub mod go;
pub mod help;
mod inventory;
pub mod lock;
pub mod look;
mod map;
pub mod open;
pub mod perform;
mod put;
pub mod quests;
pub mod session;
pub mod take;
pub mod talk;
pub mod tiles;
pub mod wait;
mod wear;
pub mod wound;

use crate::{
    stage::{Act, Message, Outcome, Stage},
    state::State,
    world::{Entity, Id, VerbId},
};
use session::Session;

pub type Nouns = smallvec::SmallVec<[Id; 4]>;

pub struct Action {
    pub name: &'static str,
    /// Folded words, with `/` between synonyms.
    pub patterns: &'static [&'static str],
    /// How it is typed and what it does, for `help`.
    pub help: (&'static str, &'static str),
    pub run: Run,
    pub effect: Effect,
    /// `help` and completion offer it only in a world that has such an entity.
    pub needs: fn(&Entity) -> bool,
    pub takes_time: bool,
    /// It only shows something, and is never refused.
    pub only_shows: bool,
    /// It is about the game and not in it, so every world has it and it works during a question.
    pub essential: bool,
    /// It needs its nouns within arm's length.
    pub touches: bool,
    /// Of several things that a noun might mean, those that make sense.
    pub suits: fn(&State, Id) -> bool,
    pub suits_second: fn(&State, Id) -> bool,
    /// Whether a noun makes sense beside the second one.
    pub suits_with: fn(&State, Id, Option<Id>) -> bool,
    /// What `all` means, given the second noun.
    pub all: Option<fn(&State, Option<Id>) -> Nouns>,
    /// The nouns that are meant when the pattern names none.
    pub implied: Option<fn(&State) -> Nouns>,
    /// The refusal when `all` or `implied` comes to nothing.
    pub nothing: &'static Message,
    /// Fills in what else goes without saying, before any hook sees the action.
    pub prepare: fn(&Stage, &mut Act),
}

#[derive(Clone, Copy)]
pub enum Run {
    Plain(fn(&Stage, &Act) -> Outcome),
    /// It needs a noun.
    On(fn(&Stage, Id, &Act) -> Outcome),
    /// The game itself carries it out, as it is not one turn's action.
    Session(Session),
}

/// What an action does when no script has a say, from which a search judges how soon to try it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// It changes nothing.
    Shows,
    /// It changes no thing, but only the turn or the player's place.
    PassesTime,
    /// The player has the noun afterwards.
    Gains,
    /// The player parts with the noun.
    HandsOver,
    /// It takes back what another action did.
    Reverses,
    /// Any other change.
    Advances,
}

impl Action {
    /// What an action is unless it says otherwise, and all that an author's verb is.
    pub const USUAL: Self = Self {
        name: "",
        patterns: &[],
        help: ("", ""),
        run: Run::Plain(|_, _| Ok(())),
        effect: Effect::Advances,
        needs: |_| true,
        takes_time: true,
        only_shows: false,
        essential: false,
        touches: true,
        suits: |_, _| true,
        suits_second: |_, _| true,
        suits_with: |_, _, _| true,
        all: None,
        implied: None,
        nothing: &perform::NOTHING_MEANT,
        prepare: |_, _| {},
    };

    pub const FREE: Self = Self { effect: Effect::Shows, takes_time: false, ..Self::USUAL };

    pub const DISPLAY: Self = Self { only_shows: true, ..Self::FREE };

    pub fn of(verb: VerbId) -> &'static Self {
        ACTIONS.get(verb.index()).unwrap_or(&Self::USUAL)
    }

    #[inline]
    pub fn is(&self, other: &Self) -> bool {
        self.name == other.name
    }

    /// The verb of a standard action, which has the same id in every world.
    pub fn verb(&self) -> VerbId {
        VerbId::at(ACTIONS.iter().position(|action| action.is(self)).expect("every action is in the table"))
    }
}

/// In the order that `help` lists them.
pub const ACTIONS: &[Action] = &[
    go::GO,
    session::GO_TO,
    look::LOOK,
    look::EXITS,
    map::MAP,
    tiles::PATH,
    tiles::ANY_PATH,
    examine::EXAMINE,
    examine::READ,
    take::TAKE,
    drop::DROP,
    put::PUT,
    wear::WEAR,
    wear::TAKE_OFF,
    open::OPEN,
    open::CLOSE,
    lock::UNLOCK,
    lock::LOCK,
    talk::TALK,
    talk::ASK,
    give::GIVE,
    drink::DRINK,
    fight::FIGHT,
    wait::WAIT,
    inventory::INVENTORY,
    inventory::SCORE,
    quests::QUESTS,
    session::AGAIN,
    session::UNDO,
    session::SAVE,
    session::RESTORE,
    session::SAVES,
    session::RESTART,
    session::SEED,
    help::HELP,
    session::QUIT,
];

pub const MESSAGES: &[&[Message]] = &[
    go::MESSAGES,
    look::MESSAGES,
    map::MESSAGES,
    tiles::MESSAGES,
    examine::MESSAGES,
    take::MESSAGES,
    drop::MESSAGES,
    put::MESSAGES,
    wear::MESSAGES,
    open::MESSAGES,
    lock::MESSAGES,
    talk::MESSAGES,
    give::MESSAGES,
    drink::MESSAGES,
    fight::MESSAGES,
    wound::MESSAGES,
    wait::MESSAGES,
    inventory::MESSAGES,
    quests::MESSAGES,
    help::MESSAGES,
    perform::MESSAGES,
];
