//! The standard verbs. Each file holds a verb's grammar, guards and wording; `ACTIONS` lists them all.

mod attempt;
pub mod combat;
pub mod drink;
mod drop;
mod eat;
mod enter;
pub mod examine;
pub mod give;
pub mod go;
pub mod help;
mod inventory;
mod listing;
pub mod lock;
pub mod look;
mod look_toward;
mod map;
pub mod open;
mod operate;
pub mod perform;
pub mod push;
mod put;
pub mod quests;
mod search;
pub mod session;
pub mod stock;
mod switch;
pub mod take;
pub mod talk;
pub mod tiles;
pub mod travel;
pub mod wait;
mod wear;

pub use attempt::Attempt;
use session::Session;

use crate::{
    stage::{Act, Message, Outcome, Stage},
    state::entities::{Character, Object},
    world::{Entity, Id, VerbId},
};

pub type Nouns = smallvec::SmallVec<Id, 4>;

#[derive(Clone, Copy)]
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
    /// A world's verb of the same name takes its place, and a world's directions win over its patterns.
    pub is_library: bool,
    /// It does nothing but give a reply, so only a script can tell it from any other such verb.
    pub only_replies: bool,
    /// That reply, and any other for when a thing is named.
    pub replies: &'static [Message],
    /// It is only a way to ask for other actions, so the hooks for `any` see those and not it.
    pub is_shorthand: bool,
    /// Characters other than the player can do it.
    pub for_anyone: bool,
    pub range: Range,
    /// It is for getting its noun, so of two with one name it does not mean the one in hand.
    pub acquires: bool,
    /// Its patterns with "on" mean the top of a thing that also has an inside.
    pub tells_in_from_on: bool,
    /// Of several things that a noun might mean, those that make sense for an actor.
    pub suits: fn(&Character, &Object) -> bool,
    pub suits_second: fn(&Character, &Object) -> bool,
    /// Whether a noun makes sense beside the second one.
    pub suits_with: fn(&Object, &Object) -> bool,
    /// What `all` means, given the second noun.
    pub all: Option<fn(&Character, Option<&Object>) -> Nouns>,
    /// The nouns that are meant when the pattern names none.
    pub implied: Option<fn(&Character) -> Nouns>,
    /// The refusal when `all` or `implied` comes to nothing.
    pub nothing: &'static Message,
    /// Fills in what else goes without saying, before any hook sees the action.
    pub prepare: fn(&Stage, &mut Act),
    pub fallback: Option<Fallback>,
}

/// How close an actor must be to its nouns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Range {
    Touch,
    /// On the next tile, though there may be glass between.
    Near,
    Sight,
}

/// The more general action that is done in the place of one that nothing answers.
#[derive(Clone, Copy)]
pub struct Fallback {
    pub to: &'static Action,
    /// The patterns that go straight to that action in a world without this one.
    pub patterns: &'static [&'static str],
    /// Whether this action has something of its own to do, hooks aside.
    pub is_answered: fn(&Attempt) -> bool,
}

#[derive(Clone, Copy)]
pub enum Run {
    Plain(fn(&Attempt) -> Outcome),
    /// It needs a noun.
    On(fn(&Attempt, &Object) -> Outcome),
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
        run: Run::Plain(|_| Ok(())),
        effect: Effect::Advances,
        needs: |_| true,
        takes_time: true,
        only_shows: false,
        essential: false,
        is_library: false,
        only_replies: false,
        replies: &[],
        is_shorthand: false,
        for_anyone: true,
        range: Range::Touch,
        acquires: false,
        tells_in_from_on: false,
        suits: |_, _| true,
        suits_second: |_, _| true,
        suits_with: |_, _| true,
        all: None,
        implied: None,
        nothing: &perform::NOTHING_MEANT,
        prepare: |_, _| {},
        fallback: None,
    };

    pub const LIBRARY: Self = Self { is_library: true, ..Self::USUAL };

    pub const FREE: Self = Self { effect: Effect::Shows, takes_time: false, for_anyone: false, ..Self::USUAL };

    pub const DISPLAY: Self = Self { only_shows: true, ..Self::FREE };

    pub fn of(verb: VerbId) -> &'static Self {
        ACTIONS.get(verb.index()).unwrap_or(&Self::USUAL)
    }

    /// The first standard action that has a pattern of this word and a noun.
    pub fn typed_as(word: &str) -> Option<&'static Self> {
        let is_typed_so =
            |text: &&str| text.strip_suffix(" <noun>").is_some_and(|verbs| verbs.split('/').any(|it| it == word));
        let mut wordings =
            ACTIONS.iter().map(|action| (action, action.patterns)).chain(stock::SYNONYMS.iter().copied());
        wordings.find(|(_, patterns)| patterns.iter().any(is_typed_so)).map(|(action, _)| action)
    }

    /// Whether it can be given several nouns at once. A stock verb that hands some nouns over cannot, so that a search
    /// need not try every mixture of the two.
    pub fn takes_lists(&self) -> bool {
        !(self.only_replies && self.fallback.is_some())
    }

    pub fn is(&self, other: &Self) -> bool {
        self.name == other.name
    }

    /// The verb of a standard action, which has the same id in every world.
    pub fn verb(&self) -> VerbId {
        VerbId::at(ACTIONS.iter().position(|action| action.is(self)).expect("every action is in the table"))
    }
}

/// Under the headings that `help` gives them, and in its order.
pub const GROUPS: &[(&str, &[Action])] = &[
    ("Moving", MOVING),
    ("Looking", LOOKING),
    ("Things", HANDLING),
    ("People", &[talk::TALK, talk::ASK, give::GIVE]),
    ("Fighting", combat::ACTIONS),
    ("Progress", &[wait::WAIT, inventory::INVENTORY, inventory::SCORE, quests::QUESTS]),
    ("The game", session::ACTIONS),
    ("Also", stock::ACTIONS),
];

const COUNT: usize = {
    let (mut count, mut group) = (0, 0);
    while group < GROUPS.len() {
        count += GROUPS[group].1.len();
        group += 1;
    }
    count
};

/// The groups, joined while compiling.
pub static ACTIONS: [Action; COUNT] = {
    let (mut actions, mut at, mut group) = ([Action::USUAL; COUNT], 0, 0);
    while group < GROUPS.len() {
        let (_, members) = GROUPS[group];
        actions.split_at_mut(at).1.split_at_mut(members.len()).0.copy_from_slice(members);
        at += members.len();
        group += 1;
    }
    actions
};

const MOVING: &[Action] =
    &[go::GO, session::GO_TO, session::BACK, enter::ENTER, enter::SIT, enter::LIE, enter::GET_OUT];

const LOOKING: &[Action] = &[
    look::LOOK,
    look_toward::LOOK_TOWARD,
    look::EXITS,
    map::MAP,
    tiles::PATH,
    tiles::ANY_PATH,
    examine::EXAMINE,
    examine::READ,
    search::SEARCH,
];

const HANDLING: &[Action] = &[
    take::TAKE,
    drop::DROP,
    put::PUT,
    wear::WEAR,
    wear::TAKE_OFF,
    open::OPEN,
    open::CLOSE,
    lock::UNLOCK,
    lock::LOCK,
    lock::OPEN_WITH,
    switch::SWITCH_ON,
    switch::SWITCH_OFF,
    switch::TOGGLE,
    switch::LIGHT,
    push::PUSH,
    operate::USE,
    eat::EAT,
    drink::DRINK,
];

pub fn messages() -> impl Iterator<Item = &'static Message> {
    [MESSAGES, combat::MESSAGES].into_iter().flatten().copied().chain(ACTIONS.iter().map(|it| it.replies)).flatten()
}

const MESSAGES: &[&[Message]] = &[
    go::MESSAGES,
    enter::MESSAGES,
    look::MESSAGES,
    look_toward::MESSAGES,
    listing::MESSAGES,
    map::MESSAGES,
    tiles::MESSAGES,
    examine::MESSAGES,
    search::MESSAGES,
    take::MESSAGES,
    drop::MESSAGES,
    put::MESSAGES,
    wear::MESSAGES,
    open::MESSAGES,
    lock::MESSAGES,
    switch::MESSAGES,
    push::MESSAGES,
    operate::MESSAGES,
    talk::MESSAGES,
    give::MESSAGES,
    eat::MESSAGES,
    drink::MESSAGES,
    wait::MESSAGES,
    inventory::MESSAGES,
    quests::MESSAGES,
    help::MESSAGES,
    perform::MESSAGES,
    attempt::MESSAGES,
];
