//! One part of a turn, played in a state that is made up for it, and what it read and changed there.

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::{
    actions::{perform::Command, wait::WAIT},
    game::{Game, Move, Phase},
    state::{Access, Ending, Field, Log, State, Test},
    tools::search::{Goal, Plan},
    world::{Classes, Id, Prop, Value},
};

/// Stands for the player's location.
pub const PLACE: Field = Field::Value(Id::PLAYER, Prop::AT);
/// Stands for whether the goal has been reached.
pub const GOAL: Field = Field::Value(Id::STORY, Prop::GOAL);
/// Stands for the holder of a thing that the player has put down, or that has turned up, wherever that was.
pub const DROPPED: Value = Value::Thing(Id::STORY);

/// What the engine reads in order to move or find any thing at all. No other value is ever tried in these.
#[rustfmt::skip]
const PLUMBING: [Prop; 12] = [
    Prop::LOCATION, Prop::HOLDER, Prop::WIDESPREAD, Prop::MAY_HOLD, Prop::ON_TOP, Prop::X, Prop::HAS_GLASS,
    Prop::HAS_WEIGHT_LIMITS, Prop::CONTAINER, Prop::SUPPORTER, Prop::IS_SCENERY, Prop::IS_DOOR,
];

#[derive(Clone)]
pub enum Part {
    Action(Move),
    /// Something that follows any action.
    Phase(Phase),
    /// The test of the goal.
    Goal,
}

/// What to play, and how the state differs from the real one.
#[derive(Clone)]
pub struct Setup {
    pub part: Part,
    pub place: Id,
    pub values: Vec<(Field, Value)>,
    pub seed: u64,
    /// As in `Log`. It brings about what the seed would only rarely.
    pub rolls_high: Option<bool>,
    /// With these, scripts cannot see what a holder holds, and each test of that goes as chosen.
    pub choices: Option<Vec<u32>>,
}

impl Setup {
    pub fn new(part: Part, place: Id, values: Vec<(Field, Value)>, state: &State) -> Self {
        Self { part, place, values, seed: state.seed(), rolls_high: None, choices: None }
    }

    pub fn with(mut self, field: Field, value: Value) -> Self {
        match self.values.iter_mut().find(|(other, _)| *other == field) {
            Some((_, old)) => *old = value,
            None => self.values.push((field, value)),
        }
        self
    }

    pub fn arrange(&self, state: &mut State) {
        state.set(state.player(), Prop::AT, Some(self.place));
        state.set_field(Field::Questions, Value::Nothing);
        state.set_field(Field::Timers, Value::Nothing);
        for (field, value) in &self.values {
            let closes_circle = match (*field, value.thing()) {
                (Field::Value(id, Prop::AT), Some(holder)) => holder == id || state.holders(holder).any(|it| it == id),
                _ => false,
            };
            if !closes_circle {
                state.set_field(*field, value.clone());
            }
            if let Field::Value(id, Prop::AT) = *field {
                state.set(id, Prop::WIDESPREAD, false);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Read {
    Field(Field, Test),
    /// A look through a holder, for the things with a flag if one is given, and whether a script looked.
    Contents(Id, Option<Prop>, bool),
}

impl Read {
    /// The field whose new values are worth trying for it.
    pub fn field(self) -> Field {
        match self {
            Self::Field(field, _) => field,
            Self::Contents(holder, ..) => Field::Value(holder, Prop::ITEMS),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Change {
    pub field: Field,
    pub before: Value,
    pub after: Value,
}

impl Change {
    /// By how much a number has changed.
    pub fn step(&self) -> Option<i64> {
        let is_number = |value: &Value| matches!(value, Value::Int(_) | Value::Nothing);
        (is_number(&self.before) && is_number(&self.after)).then(|| self.after.int().saturating_sub(self.before.int()))
    }
}

#[derive(Default)]
pub struct Trace {
    pub reads: Vec<Read>,
    /// A run that fails or loses the game has none.
    pub changes: Vec<Change>,
    /// The entities that scripts compared anything with.
    pub compared: Vec<Id>,
    /// How often scripts asked where the player is.
    pub place_reads: usize,
    pub rolled: bool,
    /// The entities whose values scripts read.
    pub looked_at: Vec<Id>,
    /// How many choices it made.
    pub choices: usize,
}

/// Whether the engine keeps a field for ends that no plan has.
pub fn is_ignored(field: Field) -> bool {
    let counts = [Prop::TURN, Prop::ROLLS, Prop::FIGHTS, Prop::CREATED];
    let records = [Prop::SHOWN, Prop::SEEN, Prop::TALKING, Prop::KILLER, Prop::PLAYER, Prop::INITIAL];
    matches!(field, Field::Value(_, prop) if counts.contains(&prop) || records.contains(&prop))
}

/// Leaves the game as it found it.
pub fn run(plan: &mut Plan, game: &mut Game, goal: Goal, setup: &Setup) -> Trace {
    let (start, seed, arranged, existing) = {
        let mut state = game.stage().state_mut();
        let (start, seed) = (state.mark(), state.seed());
        state.reseed(setup.seed);
        setup.arrange(&mut state);
        (start, seed, state.mark(), state.ids().len())
    };
    let prepare = |log: &mut Log| {
        (log.skips_display, log.rolls_high) = (true, setup.rolls_high);
        log.hides_contents = setup.choices.is_some();
        log.choices.extend(setup.choices.iter().flatten());
    };
    let succeeded = plan.logged(game, prepare, |game| play(game, goal, &setup.part));

    let mut state = game.stage().state_mut();
    let (mut trace, written) = read_log(plan.log(), state.player(), existing);
    let after = match (&setup.part, state.ending(), goal) {
        _ if !succeeded => Vec::new(),
        (Part::Goal, ..) | (_, Some(Ending::Won), Goal::Win) => vec![(GOAL, true.into())],
        (_, Some(_), Goal::Win) => Vec::new(),
        _ => outcome(&state, &written, setup.place, existing),
    };
    state.roll_back(arranged);
    let is_own_turn = matches!(setup.part, Part::Phase(_)) && trace.place_reads > 0;
    let mut unchanged = Vec::new();
    // Much changes the score, and little depends on it.
    let minds_score = plan.relevance.hints.thresholds.contains_key(&Prop::SCORE);
    for (field, after) in after.into_iter().filter(|it| minds_score || !matches!(it.0, Field::Value(_, Prop::SCORE))) {
        let before = if field == PLACE { Value::Thing(setup.place) } else { state.field(field) };
        let is_dropped = matches!(field, Field::Value(id, Prop::AT)
            if state.is_within(id, state.player()) || (is_own_turn && state.is(id, Classes::ITEMS)));
        let after = if is_dropped && after != before && after.thing() == Some(setup.place) { DROPPED } else { after };
        if before == after { &mut unchanged } else { &mut trace.changes }.push(Change { field, before, after });
    }
    // A verb that sets a flag to what it is already would change it if it were otherwise.
    let is_verb = matches!(&setup.part, Part::Action(Move::Command(command)) if command.direction.is_none());
    if is_verb && trace.changes.first().is_none_or(|change| change.field != PLACE) {
        let reads = unchanged.iter().map(|change| Read::Field(change.field, Test::Value));
        trace.reads.extend(reads.filter(|read| !trace.reads.contains(read)).collect::<Vec<_>>());
    }
    trace.changes.truncate(u64::BITS as usize);
    state.roll_back(start);
    state.reseed(seed);
    trace
}

fn play(game: &Game, goal: Goal, part: &Part) -> bool {
    match part {
        Part::Action(step) => game.act(step).is_some(),
        &Part::Phase(phase) => {
            // What follows a `wait` stands for what follows any command.
            let log = game.stage().state_mut().swap_log(None);
            let waited = game.act(&Move::Command(Command::new(WAIT.verb())));
            game.stage().state_mut().swap_log(log);
            waited.is_some_and(|(acted, act)| game.play_phase(acted, phase, act).is_some())
        }
        Part::Goal => goal.test(game),
    }
}

/// What a run read before it wrote it, and the fields that it wrote. Things made in the run are left out.
fn read_log(log: &Log, player: Id, existing: usize) -> (Trace, Vec<Field>) {
    let (mut trace, mut written) = (Trace::default(), Vec::new());
    let mut known = FxHashSet::with_capacity_and_hasher(log.entries.len(), FxBuildHasher);
    let counts = |field: Field| !is_ignored(field) && field.owner().index() < existing;
    for entry in log.entries.iter().filter(|entry| !entry.for_display) {
        let read = match entry.access {
            Access::Read(Field::Value(id, Prop::AT), test) if id == player => {
                trace.place_reads += usize::from(entry.by_script && test != Test::Hooked);
                continue;
            }
            Access::Read(field @ (Field::Value(..) | Field::Topic(..)), test) if !written.contains(&field) => {
                Read::Field(field, test)
            }
            Access::Scan(holder, _, flag) => Read::Contents(holder, flag, entry.by_script),
            Access::Add(Field::Value(_, Prop::ROLLS | Prop::FIGHTS)) => {
                trace.rolled = true;
                continue;
            }
            Access::Write(field) | Access::Add(field) => {
                written.extend((counts(field) && !written.contains(&field)).then_some(field));
                if entry.access == Access::Write(field) {
                    continue;
                }
                Read::Field(field, Test::Value)
            }
            Access::Choice(_) => {
                trace.choices += 1;
                continue;
            }
            _ => continue,
        };
        if entry.by_script && trace.looked_at.last() != Some(&read.field().owner()) {
            trace.looked_at.push(read.field().owner());
        }
        let is_plumbing = matches!(read, Read::Field(Field::Value(_, prop), _) if PLUMBING.contains(&prop));
        if !is_plumbing && counts(read.field()) && known.insert(read) {
            trace.reads.push(read);
        }
    }
    trace.compared.extend(log.compared.iter().filter_map(Value::thing).filter(|id| id.index() < existing));
    (trace, written)
}

/// The values that the written fields have now. Each timer counts by itself, and a thing in a carried bag is carried.
fn outcome(state: &State, written: &[Field], place: Id, existing: usize) -> Vec<(Field, Value)> {
    let player = state.player();
    let mut after = Vec::from_iter((state.here() != place).then(|| (PLACE, Value::Thing(state.here()))));
    for &field in written.iter().filter(|&&field| field != Field::Value(player, Prop::AT)) {
        let value = state.field(field);
        match (field, value.thing()) {
            (Field::Timers, _) => after.extend(state.each_timer_due().map(|due| (field, due))),
            _ if names_any_from(&value, existing) => {}
            (Field::Value(id, Prop::AT), Some(bag)) if state.is(bag, Classes::ITEMS) && state.is_within(id, player) => {
                after.extend([(field, value), (field, Value::Thing(player))]);
            }
            _ => after.push((field, value)),
        }
    }
    after.retain(|(_, value)| !names_any_from(value, existing));
    after
}

fn names_any_from(value: &Value, first: usize) -> bool {
    match value {
        Value::Thing(id) => id.index() >= first,
        Value::List(members) => members.iter().any(|member| names_any_from(member, first)),
        Value::Map(members) => members.values().any(|member| names_any_from(member, first)),
        _ => false,
    }
}
