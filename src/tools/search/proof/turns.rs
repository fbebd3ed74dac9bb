//! One breadth-first pass over the states of the abstract game.

use std::{collections::VecDeque, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{
    Abstract, Prover,
    fields::{FieldId, Fields, ValueId},
    rules::{Detail, Paused, Question, Rule, Walk, Write},
    trial::{Query, Reply},
};
use crate::{
    actions::{Nouns, perform::Command, talk::ASK},
    game::{Acted, Game, Move, Phase},
    stage::ANY_TEXT,
    state::{self, Obscurity, State},
    tools::search::{
        Plan,
        moves::{Form, fillings},
    },
    world::{Classes, Direction, Id, Need, Trigger, Value},
};

/// If more timers than this change the abstract state in one turn, they are tracked, as they might do so without end.
const FEW_TIMERS: usize = 4;

/// The rules that a stretch of play went by.
type Way = SmallVec<Rc<Rule>, 4>;

/// A thing or a direction, with the rule by which it can be named unless it always can.
type Nameable<T> = (T, Option<Rc<Rule>>);

pub enum Stop {
    Paused,
    /// This way leads to the goal, or to something obscure.
    Reached(Vec<Rc<Rule>>),
    /// A field takes too many values. One of these is not tracked yet, and may be why.
    Crowded(Vec<FieldId>),
}

impl From<Paused> for Stop {
    fn from(_: Paused) -> Self {
        Self::Paused
    }
}

pub struct Pass<'p, 'g> {
    prover: &'p mut Prover<'g>,
    plan: &'p mut Plan,
    game: &'p mut Game,
    may_go_on: &'p mut dyn FnMut(u64) -> bool,
    known: FxHashSet<Abstract>,
    /// For each state, the one before it and the turn between them.
    origins: Vec<(usize, Way)>,
    /// The state whose turns are being played.
    from: usize,
    /// The phases that have been played in its turns, each with its state, action and command.
    concluded: FxHashSet<(Phase, Abstract, Acted, u32)>,
}

/// One noun's action, with the rules by which what it names is in sight.
struct Member {
    query: Query,
    noun: Option<Id>,
    sight: Way,
}

/// A command that is partly carried out.
struct Partial {
    state: Abstract,
    acted: Acted,
    /// The nouns that have changed the state, and cannot be named again.
    used: Nouns,
    way: Way,
}

/// What a field holds after a write.
pub fn written(fields: &mut Fields, state: &State, old: ValueId, write: Write) -> ValueId {
    match write {
        Write::Set(new) => new,
        Write::Add(_) if old == ValueId::UNKNOWN => old,
        Write::Add(amount) => {
            let sum = fields.value(old).int().saturating_add(amount);
            fields.intern(state, (sum != 0).then_some(sum).into())
        }
    }
}

impl<'p, 'g> Pass<'p, 'g> {
    pub fn new(
        prover: &'p mut Prover<'g>,
        plan: &'p mut Plan,
        game: &'p mut Game,
        may_go_on: &'p mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let (known, concluded) = Default::default();
        Self { prover, plan, game, may_go_on, known, origins: Vec::new(), from: 0, concluded }
    }

    pub fn search(mut self, with_pairs: bool) -> Result<(), Stop> {
        let fields = &self.prover.fields;
        let start = fields.tracked.iter().map(|&id| fields.info(id).start).collect();
        self.prover.seen.clear();
        self.prover.states.clear();
        self.meet(start, Way::new())?;
        while let Some(state) = self.prover.states.get(self.from).cloned() {
            if !(self.may_go_on)(self.prover.rules.work) {
                return Err(Stop::Paused);
            }
            self.concluded.clear();
            // The ending is the first field that is tracked.
            if state[0] == ValueId::NOTHING {
                self.play_turns(&state, with_pairs)?;
            }
            self.from += 1;
        }
        Ok(())
    }

    fn outcomes(
        &mut self,
        query: &Query,
        state: &[ValueId],
        command: u32,
        enough: fn(&Rule) -> bool,
    ) -> Result<Vec<Rc<Rule>>, Paused> {
        let Prover { goal, fields, rules, .. } = self.prover;
        let mut walk =
            Walk { plan: self.plan, game: self.game, fields, goal: *goal, state, command, may_go_on: self.may_go_on };
        rules.outcomes(&mut walk, query, enough)
    }

    /// A rule by which a question's answer is not "no".
    pub fn first_yes(&mut self, query: &Query, state: &[ValueId]) -> Result<Option<Rc<Rule>>, Paused> {
        let is_yes = |rule: &Rule| !matches!(rule.reply, Reply::No);
        Ok(self.outcomes(query, state, 0, is_yes)?.pop().filter(|rule| is_yes(rule)))
    }

    /// The way to the state whose turns are being played, and on by these rules.
    fn reached(&self, last: impl IntoIterator<Item = Rc<Rule>>) -> Stop {
        let states =
            std::iter::successors(Some(self.from), |&at| Some(self.origins.get(at)?.0)).take_while(|&at| at > 0);
        let mut turns: Vec<_> = states.map(|at| &self.origins[at].1).collect();
        turns.reverse();
        Stop::Reached(turns.into_iter().flatten().cloned().chain(last).collect())
    }

    fn meet(&mut self, state: Abstract, way: Way) -> Result<(), Stop> {
        if !self.known.insert(state.clone()) {
            return Ok(());
        }
        if let Some(rule) = self.first_yes(&Query::Goal, &state)? {
            return Err(self.reached(way.into_iter().chain([rule])));
        }
        self.prover.states.push(state);
        self.origins.push((self.from, way));
        Ok(())
    }

    fn play_turns(&mut self, state: &Abstract, with_pairs: bool) -> Result<(), Stop> {
        let world = self.game.world().clone();
        let question = state::Question::first(self.prover.fields.value(state[1]));
        let mut things = Vec::new();
        if let Some(question) = &question {
            let any_text = question.choices.is_empty().then(|| Value::from(ANY_TEXT));
            for answer in question.choices.iter().cloned().chain(any_text) {
                self.play_alone(state, Query::Act(Move::Answer(answer)))?;
            }
        }
        let mut all: Vec<_> = self.game.stage().state().all(Classes::THINGS).collect();
        all.retain(|&id| self.prover.fields.stand_ins.can_be_named(id));
        for &id in &all {
            let sight = self.first_yes(&Query::Sees(id), state)?;
            if let Some(rule) = sight.as_ref().filter(|rule| matches!(rule.reply, Reply::Obscure(_))) {
                return Err(self.reached([rule.clone()]));
            }
            self.prover.seen.extend(sight.as_ref().map(|_| id));
            things.extend(sight.map(|rule| (id, Some(rule))));
            let prompted = self.game.stage().definition(id).topics.iter().map(|topic| topic.prompt.is_some());
            for (topic, _) in
                prompted.collect::<Vec<_>>().into_iter().enumerate().filter(|&(_, has)| has && question.is_none())
            {
                self.play_alone(state, Query::Pick(id, topic))?;
            }
        }
        let directions = self.directions(state)?;
        let anything: Vec<_> = all.iter().map(|&id| (id, None)).collect();
        let mut obedient = things.clone();
        obedient.retain(|&(id, _)| self.game.stage().definition(id).has_hook(Trigger::Obeys));
        // A command with `all` may come to nothing, and the win is still tested on the first turn.
        self.conclude(state, Acted::default(), 0, &Way::new())?;

        // Playing one form may bring in more.
        for at in 0.. {
            let Some(&form) = self.plan.forms.get(at) else { break };
            if (form.second && !with_pairs) || (question.is_some() && !form.action().essential) {
                continue;
            }
            if form.hides_text(&world) {
                let rule = Rule {
                    conditions: Vec::new(),
                    writes: Vec::new(),
                    reply: Reply::Obscure(Obscurity::Unknown(None)),
                };
                return Err(self.reached([rule.into()]));
            }
            // What another sees is checked by the action, and what is known is taken to be anything.
            let [nouns, seconds] =
                form.needs.map(|need| if form.is_order || need == Need::Known { &anything } else { &things });
            for actor in fillings(form.is_order, &obedient) {
                for second in fillings(form.second, seconds) {
                    for direction in fillings(form.direction, &directions) {
                        let members = self.members(form, nouns, [actor.as_ref(), second.as_ref()], direction.as_ref());
                        self.play_command(state, &members)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Each direction that may be typed.
    fn directions(&mut self, state: &Abstract) -> Result<Vec<Nameable<Direction>>, Paused> {
        let (mut directions, mut known) = (Vec::new(), FxHashMap::default());
        for rule in self.outcomes(&Query::Directions, state, 0, |_| false)? {
            let Reply::Directions(found) = &rule.reply else { continue };
            for direction in found.iter().filter(|&direction| known.insert(direction.clone(), ()).is_none()) {
                directions.push((direction.clone(), matches!(direction, Direction::Other(_)).then(|| rule.clone())));
            }
        }
        Ok(directions)
    }

    /// The actions that one command may be made of. The nouns that go without saying are among those in sight.
    fn members(
        &self,
        form: Form,
        things: &[Nameable<Id>],
        [actor, second]: [Option<&Nameable<Id>>; 2],
        direction: Option<&Nameable<Direction>>,
    ) -> Vec<Member> {
        let (stage, implies) = (self.game.stage(), !form.noun && form.action().implied.is_some());
        let mut nouns = fillings(form.noun || implies, things);
        nouns.extend((implies && form.standard(&stage.world).is_none()).then_some(None));
        let mut members = Vec::new();
        for named in nouns {
            let (noun, sight) = named.map_or((None, None), |(noun, sight)| (Some(noun), sight));
            let command = form.command(noun, second.map(|(id, _)| *id), direction.map(|(way, _)| way.clone()));
            let command = Command { actor: actor.map(|(id, _)| *id), ..command };
            let others =
                [actor.map(|(_, sight)| sight), second.map(|(_, sight)| sight), direction.map(|(_, sight)| sight)];
            let sight: Way = sight.into_iter().chain(others.into_iter().flatten().flatten().cloned()).collect();
            let topics =
                noun.filter(|_| form.is(&stage.world, &ASK)).map_or(0, |who| stage.definition(who).topics.len());
            for topic in (0..topics).map(Some).chain([None]) {
                let query = Query::Act(Move::Command(Command { topic, ..command.clone() }));
                members.push(Member { query, noun, sight: sight.clone() });
            }
        }
        members
    }

    fn play_alone(&mut self, state: &Abstract, query: Query) -> Result<(), Stop> {
        self.play_command(state, &[Member { query, noun: None, sight: Way::new() }])
    }

    /// Plays each member as a turn, and each list of members that have nouns.
    fn play_command(&mut self, start: &Abstract, members: &[Member]) -> Result<(), Stop> {
        let mut partials =
            vec![Partial { state: start.clone(), acted: Acted::default(), used: Nouns::new(), way: Way::new() }];
        let mut known = FxHashSet::default();
        while let Some(partial) = partials.pop() {
            if partial.state != *start && !(self.may_go_on)(self.prover.rules.work) {
                return Err(Stop::Paused);
            }
            for member in members {
                if !partial.way.is_empty() && member.noun.is_none_or(|noun| partial.used.contains(&noun)) {
                    continue;
                }
                for rule in self.outcomes(&member.query, &partial.state, 0, |_| false)? {
                    // What a command names is found before any of it is done.
                    let way = || member.sight.iter().chain(&partial.way).chain([&rule]).cloned().collect::<Way>();
                    let Reply::Acted(acted, command) = rule.reply else {
                        self.check(&rule, way)?;
                        continue;
                    };
                    let (state, acted) = (self.apply(&rule, &partial.state)?, partial.acted.and(acted));
                    let command = if self.prover.rules.watches_commands { command } else { 0 };
                    if self.concluded.insert((Phase::Start, state.clone(), acted, command)) {
                        self.conclude(&state, acted, command, &way())?;
                    }
                    let is_changed = state != partial.state;
                    // An ending or a question cuts a list short.
                    let has_asked = start[1] == ValueId::NOTHING && state[1] != ValueId::NOTHING;
                    let goes_on = state[0] == ValueId::NOTHING && !has_asked && (is_changed || acted != partial.acted);
                    if let Some(noun) = member.noun.filter(|_| goes_on) {
                        let is_fine = self.prover.rules.detail == Detail::Fine;
                        let is_spent = is_changed && is_fine && !self.prover.fields.stand_ins.has(noun);
                        let mut used: Nouns = partial.used.iter().copied().chain(is_spent.then_some(noun)).collect();
                        used.sort_unstable();
                        if known.insert((state.clone(), acted, used.clone())) {
                            partials.push(Partial { state, acted, used, way: way() });
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Plays the rest of a turn, phase by phase.
    fn conclude(&mut self, state: &Abstract, acted: Acted, command: u32, action: &Way) -> Result<(), Stop> {
        let mut open = VecDeque::from([(Phase::Start, state.clone(), action.clone(), 0)]);
        while let Some((phase, state, earlier, timers)) = open.pop_front() {
            if timers > FEW_TIMERS && !self.prover.rules.follows_timers {
                return Err(Stop::Crowded(vec![self.prover.timers]));
            }
            if timers > 0 && !(self.may_go_on)(self.prover.rules.work) {
                return Err(Stop::Paused);
            }
            for rule in self.outcomes(&Query::Conclude(acted, phase), &state, command, |_| false)? {
                let way = || earlier.iter().chain([&rule]).cloned().collect::<Way>();
                self.check(&rule, way)?;
                let after = self.apply(&rule, &state)?;
                match rule.reply {
                    Reply::Yes if !self.known.contains(&after) => self.meet(after, way())?,
                    Reply::Next(next) if self.concluded.insert((next, after.clone(), acted, command)) => {
                        open.push_back((next, after, way(), timers + usize::from(next == Phase::Timer)));
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn check(&self, rule: &Rule, way: impl FnOnce() -> Way) -> Result<(), Stop> {
        if matches!(rule.reply, Reply::Obscure(_)) { Err(self.reached(way())) } else { Ok(()) }
    }

    /// The state after a rule's writes. What it writes to other fields is added to the values that those can have.
    fn apply(&mut self, rule: &Rule, before: &Abstract) -> Result<Abstract, Stop> {
        let (fields, state) = (&mut self.prover.fields, self.game.stage().state());
        let mut after = before.clone();
        for &(id, write) in rule.writes.iter().filter(|(_, write)| !matches!(write, Write::Add(0))) {
            let slot = fields.info(id).slot;
            // Nothing stops an addition to an untracked field from being made again and again.
            let new = written(fields, &state, slot.map_or(ValueId::UNKNOWN, |slot| before[slot]), write);
            if let Some(slot) = slot.filter(|&slot| before[slot] != new) {
                Rc::make_mut(&mut after)[slot] = new;
            }
            if fields.add(id, new) {
                let read = rule.conditions.iter().filter_map(|&(question, _)| match question {
                    Question::Read(read, _) => Some(read),
                    _ => None,
                });
                let suspects: Vec<_> = [id].into_iter().chain(read).collect();
                let is_untracked = |&id: &FieldId| {
                    let info = fields.info(id);
                    info.slot.is_none() && !info.values.contains(&ValueId::UNKNOWN)
                };
                if suspects.iter().any(is_untracked) {
                    return Err(Stop::Crowded(suspects.into_iter().filter(is_untracked).collect()));
                }
            }
        }
        Ok(after)
    }
}
