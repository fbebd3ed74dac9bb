//! Chooses what to experiment on: each move that might do something, in the least state in which it can be made.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    partners::{Pairing, Partners},
    trial::{DROPPED, Part, Setup, Trace},
};
use crate::{
    actions::{Effect, lock::LOCK, perform::Command, talk::ASK},
    game::{Game, Move, Phase},
    stage::{ANY_TEXT, Stage},
    state::{Field, Question},
    tools::search::{
        Plan,
        key::hash,
        moves::{self, Form},
    },
    world::{Classes, Entity, Id, Prop, Trigger, Value, VerbId},
};

/// A first experiment, from which others are derived.
pub struct Subject {
    pub setup: Setup,
    /// The values without which the move cannot be made at all.
    pub given: Vec<(Field, Value)>,
    /// It can be made only at this place.
    pub is_local: bool,
    /// It tries a direction in which no exit leads.
    pub is_blind: bool,
    pub pairing: Option<Pairing>,
}

/// A thing where it can be named.
#[derive(Clone, Copy)]
struct Noun {
    id: Id,
    /// A door has none.
    holder: Option<Id>,
    /// That of a thing which is not carried. What is in a portable holder is tried with that in hand.
    place: Option<Id>,
}

#[derive(Default)]
pub struct Subjects {
    pub waiting: VecDeque<Subject>,
    /// The things, such as doors, that are in sight at a place without being held by it.
    pub fixtures: Vec<(Id, Id)>,
    nouns: Vec<Noun>,
    partners: Partners,
    /// The verbs for which some location has a hook. `None` is `any`.
    local_verbs: FxHashSet<Option<VerbId>>,
    has_local_turns: bool,
}

impl Subjects {
    /// Those that are known from the real state.
    pub fn new(plan: &Plan, game: &Game) -> Self {
        let (mut subjects, stage) = (Self::default(), game.stage());
        let places: Vec<_> = stage.world.all(Classes::LOCATIONS).collect();
        for &(trigger, code) in places.iter().flat_map(|&place| &stage.definition(place).hooks) {
            match trigger {
                Trigger::Before(verb) | Trigger::After(verb) if plan.relevance.hints.effective.contains(&code) => {
                    subjects.local_verbs.insert(verb);
                }
                _ => subjects.has_local_turns |= trigger == Trigger::Turn,
            }
        }
        let phases = (0..stage.world.actors.len()).map(Phase::Actor).chain([Phase::Start]);
        phases.map(Part::Phase).chain([Part::Goal]).for_each(|part| subjects.push(stage, part, &[]));
        // The start is often an odd place, where nothing happens by itself.
        if let Some(place) = typical_place(stage, &places).filter(|&place| place != stage.here()) {
            let usual = subject(stage, Part::Phase(Phase::Start), &[]);
            subjects.waiting.push_back(Subject { setup: Setup { place, ..usual.setup }, ..usual });
        }
        for form in forms(plan).filter(|form| !form.noun && !form.second && !form.direction) {
            let is_standard = form.effect(&stage.world) != Effect::Shows && form.action().implied.is_none();
            if is_standard || subjects.is_scripted(plan, stage, form, &[]) {
                subjects.push(stage, Part::Action(Move::Command(form.command(None, None, None))), &[]);
            }
        }
        for &place in &places {
            subjects.add_directions(plan, stage, place, Vec::new());
            subjects.find_fixtures(game, place);
        }
        for (id, place) in subjects.fixtures.clone() {
            subjects.add_noun(plan, stage, Noun { id, holder: None, place: Some(place) }, false);
        }
        let things: Vec<_> = stage.state().all(Classes::THINGS).filter(|&id| id != stage.player().id).collect();
        for id in things {
            let holder = stage.state().holder(id);
            holder.into_iter().for_each(|holder| subjects.add_thing(plan, stage, id, holder, false));
        }
        subjects
    }

    /// Whether a part of a turn may go otherwise at some place, though no script asks where the player is.
    pub fn has_local_hooks(&self, part: &Part) -> bool {
        match part {
            Part::Action(Move::Command(command)) => {
                self.local_verbs.contains(&Some(command.verb)) || self.local_verbs.contains(&None)
            }
            Part::Phase(Phase::Start) => self.has_local_turns,
            _ => false,
        }
    }

    /// Adds the moves with a thing that has come to a holder. One that the player has stowed is only taken again.
    pub fn add_thing(&mut self, plan: &Plan, stage: &Stage, id: Id, holder: Id, is_stowed: bool) {
        let state = stage.state();
        let is_portable = state.is(holder, Classes::ITEMS) && !state.flag(holder, Prop::FIXED);
        // What has only now turned up has not been tried with any verb.
        let is_stowed = is_stowed && self.nouns.iter().any(|noun| noun.id == id);
        drop(state);
        let place = match holder {
            _ if holder == stage.player().id || (is_portable && !is_stowed) => None,
            Id::STORY => Some(stage.here()),
            _ => Some(stage.state().sole_location(holder).unwrap_or(stage.here())),
        };
        self.add_noun(plan, stage, Noun { id, holder: Some(holder), place }, is_stowed);
    }

    /// Adds what follows from an open question or a timer, in the state that `after` sets up.
    pub fn add_pending(&mut self, field: Field, value: &Value, after: &Setup) {
        let parts = match Question::first(value).filter(|_| field == Field::Questions) {
            Some(question) if question.choices.is_empty() => vec![Part::Action(Move::Answer(ANY_TEXT.into()))],
            Some(question) => question.choices.iter().map(|it| Part::Action(Move::Answer(it.clone()))).collect(),
            None => Vec::from_iter((field == Field::Timers).then_some(Part::Phase(Phase::Timer))),
        };
        for part in parts {
            let setup = Setup { part, choices: None, ..after.clone() }.with(field, value.clone());
            let (given, is_local) = (vec![(field, value.clone())], field == Field::Questions);
            self.waiting.push_back(Subject { setup, given, is_local, is_blind: false, pairing: None });
        }
    }

    /// Adds the ways out of a place, given some values.
    pub fn add_directions(&mut self, plan: &Plan, stage: &Stage, place: Id, values: Vec<(Field, Value)>) {
        let setup = Setup::new(Part::Goal, place, values, &stage.state());
        let mark = stage.state_mut().mark();
        setup.arrange(&mut stage.state_mut());
        let (directions, exits) = (moves::directions(stage), stage.exits());
        for form in forms(plan).filter(|form| form.direction && !form.noun && !form.second) {
            let is_scripted = is_hooked(plan, stage, form, &[Id::STORY, place]) || has_run(plan, stage, form);
            for direction in &directions {
                let is_blind = exits.iter().all(|exit| exit.direction != *direction);
                if is_scripted || (!is_blind && form.effect(&stage.world) != Effect::Shows) {
                    let part = Part::Action(Move::Command(form.command(None, None, Some(direction.clone()))));
                    let setup = Setup { part, ..setup.clone() };
                    self.waiting.push_back(Subject {
                        setup,
                        given: Vec::new(),
                        is_local: true,
                        is_blind,
                        pairing: None,
                    });
                }
            }
        }
        stage.state_mut().roll_back(mark);
    }

    fn find_fixtures(&mut self, game: &Game, place: Id) {
        let stage = game.stage();
        let player = stage.player().id;
        let mark = stage.state_mut().mark();
        stage.state_mut().set(player, Prop::AT, Some(place));
        stage.state_mut().set(place, Prop::DARK, false);
        game.host.refuel();
        let sight = stage.in_sight(player).unwrap_or_default();
        let is_elsewhere = |&id: &Id| stage.state().sole_location(id) != Some(place);
        self.fixtures.extend(sight.into_iter().filter(is_elsewhere).map(|id| (id, place)));
        stage.state_mut().roll_back(mark);
    }

    fn add_noun(&mut self, plan: &Plan, stage: &Stage, noun: Noun, is_stowed: bool) {
        let world = &*stage.world;
        for form in forms(plan).filter(|form| form.noun && !form.second && !form.direction) {
            let (command, effect) = (form.command(Some(noun.id), None, None), form.effect(world));
            if form.is(world, &ASK) {
                for (at, topic) in stage.definition(noun.id).topics.iter().enumerate() {
                    let about =
                        Command { text: Some(topic.names[0].as_str().into()), topic: Some(at), ..command.clone() };
                    self.push(stage, Part::Action(Move::Command(about)), &[noun]);
                }
                continue;
            }
            if effect == Effect::PassesTime && !is_hooked(plan, stage, form, &[noun.id]) {
                continue;
            }
            let is_standard = effect != Effect::Shows && !form.is(world, &LOCK);
            let is_worthy = is_standard || self.is_scripted(plan, stage, form, &[noun.id]);
            if is_worthy && (!is_stowed || effect == Effect::Gains) {
                self.push(stage, Part::Action(Move::Command(command)), &[noun]);
            }
        }
        if is_stowed {
            return;
        }
        let partners: Vec<_> = self.nouns.iter().copied().filter(|other| other.id != noun.id).collect();
        for form in forms(plan).filter(|form| form.noun && form.second && !form.direction) {
            for &other in partners.iter().filter(|other| noun.place.is_none() || other.place.is_none()) {
                for [first, second] in [[noun, other], [other, noun]] {
                    if self.is_worthy_pair(plan, stage, form, first, second) {
                        let command = form.command(Some(first.id), Some(second.id), None);
                        let subject = subject(stage, Part::Action(Move::Command(command)), &[first, second]);
                        let pairing = pairing(plan, stage, form, [first, second]);
                        self.waiting.extend(self.partners.admit(Subject { pairing, ..subject }));
                    }
                }
            }
        }
        self.nouns.push(noun);
    }

    fn is_worthy_pair(&self, plan: &Plan, stage: &Stage, form: Form, noun: Noun, second: Noun) -> bool {
        let suits = || (form.action().suits_second)(&stage.player(), &stage.object(second.id));
        match form.effect(&stage.world) {
            Effect::Gains | Effect::Reverses => false,
            Effect::HandsOver if noun.place.is_some() => false,
            Effect::HandsOver => is_hooked(plan, stage, form, &[second.id]) || suits(),
            // The noun is what is acted on, and the second thing is the tool.
            _ if form.standard(&stage.world).is_some() && second.place.is_some() && !form.action().only_replies => {
                false
            }
            _ if is_hooked(plan, stage, form, &[noun.id, second.id]) => true,
            _ if form.standard(&stage.world).is_some() && !form.action().only_replies => false,
            _ => self.is_scripted(plan, stage, form, &[]),
        }
    }

    fn is_scripted(&self, plan: &Plan, stage: &Stage, form: Form, nouns: &[Id]) -> bool {
        has_run(plan, stage, form)
            || self.local_verbs.contains(&Some(form.verb))
            || is_hooked(plan, stage, form, &[Id::STORY])
            || is_hooked(plan, stage, form, nouns)
    }

    fn push(&mut self, stage: &Stage, part: Part, nouns: &[Noun]) {
        self.waiting.push_back(subject(stage, part, nouns));
    }

    /// Hears what came of a subject, or of a variant of it.
    pub fn note(&mut self, subject: &Subject, trace: &Trace) {
        self.waiting.extend(subject.pairing.into_iter().flat_map(|pairing| self.partners.release(pairing, trace)));
    }
}

/// The main noun is the one with a hook. There is none if both have one, or if the engine itself tells things apart.
fn pairing(plan: &Plan, stage: &Stage, form: Form, nouns: [Noun; 2]) -> Option<Pairing> {
    let main = match nouns.map(|noun| is_hooked(plan, stage, form, &[noun.id])) {
        [true, true] => return None,
        [false, false] if form.effect(&stage.world) != Effect::Shows => return None,
        [_, is_second] => usize::from(is_second),
    };
    let (partner, definition) = (nouns[1 - main], stage.definition(nouns[1 - main].id));
    let is_named = |name: &str| plan.relevance.hints.words.contains(name);
    let kind = definition.kind.filter(|&kind| is_named(&stage.world.kind(kind).template.id));
    let sort =
        (kind.map(|kind| kind.0), Some(definition.type_name()).filter(|name| is_named(name)), definition.is_holder());
    let group = hash((form.verb, main, nouns[main].id, nouns[main].holder, sort, partner.place.is_some()));
    Some(Pairing { group, partner: partner.id })
}

fn subject(stage: &Stage, part: Part, nouns: &[Noun]) -> Subject {
    let local = nouns.iter().find_map(|noun| noun.place);
    let place = local.unwrap_or(stage.here());
    let held = nouns.iter().filter_map(|noun| Some((Field::Value(noun.id, Prop::AT), Value::Thing(noun.holder?))));
    let given: Vec<_> = held.collect();
    let lying = |value: &Value| if *value == DROPPED { Value::Thing(place) } else { value.clone() };
    let player = stage.state().player();
    let bags =
        nouns.iter().filter(|noun| noun.place.is_none()).filter_map(|noun| noun.holder.filter(|&it| it != player));
    let bags = bags.map(|bag| (Field::Value(bag, Prop::AT), Value::Thing(player)));
    let values = bags.chain(given.iter().map(|(field, value)| (*field, lying(value)))).collect();
    let setup = Setup::new(part, place, values, &stage.state());
    Subject { setup, given, is_local: local.is_some(), is_blind: false, pairing: None }
}

/// A location whose own flags are set as most others' are.
fn typical_place(stage: &Stage, places: &[Id]) -> Option<Id> {
    let flags = |place: Id| {
        let set =
            stage.definition(place).values.iter().filter(|(prop, value)| prop.builtin().is_none() && value.is_true());
        hash(set.map(|(prop, _)| prop).collect::<Vec<_>>())
    };
    let mut sorted: Vec<_> = places.iter().map(|&place| (flags(place), place)).collect();
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a.0 == b.0).max_by_key(|alike| alike.len()).map(|alike| alike[0].1)
}

/// Whether a location has a hook that a part of a turn would run.
pub fn has_hook_for(place: &Entity, part: &Part) -> bool {
    place.hooks.iter().any(|&(trigger, _)| match (trigger, part) {
        (Trigger::Before(verb) | Trigger::After(verb), Part::Action(Move::Command(command))) => {
            verb.is_none_or(|verb| verb == command.verb)
        }
        _ => trigger == Trigger::Turn && matches!(part, Part::Phase(Phase::Start)),
    })
}

/// The player's own verbs that the world has any use for.
fn forms(plan: &Plan) -> impl Iterator<Item = Form> {
    plan.forms.iter().zip(&plan.idle).filter(|&(form, &is_idle)| !is_idle && !form.is_order).map(|(&form, _)| form)
}

fn has_run(plan: &Plan, stage: &Stage, form: Form) -> bool {
    stage.world.verb(form.verb).run.is_some_and(|code| plan.relevance.hints.effective.contains(&code))
}

fn is_hooked(plan: &Plan, stage: &Stage, form: Form, owners: &[Id]) -> bool {
    let has_hook =
        |owner: Id, verb| crate::tools::search::priority::is_hooked(&plan.relevance, stage.definition(owner), verb);
    owners.iter().any(|&owner| has_hook(owner, Some(form.verb)) || (!form.second && has_hook(owner, None)))
}
