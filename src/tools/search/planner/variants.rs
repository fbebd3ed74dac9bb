//! The ways in which the learner varies a case: its values one at a time and together, its place, dice and text.

use rustc_hash::FxHashMap;

use super::{
    Context,
    barren::site,
    learner::{Case, Learner, Variation, Verdict, bits, hash, run},
    model::Var,
    subjects::has_hook_for,
    trial::{PLACE, Part, Read, Setup},
};
use crate::{
    game::{Move, Phase},
    state::{Field, State},
    tools::search::{priority::Priority, texts},
    world::{Classes, Id, Prop, Value},
};

/// Other seeds that are tried for a walk, and for anything else. The lowest and highest rolls are tried as well.
const LUCK: [u64; 2] = [5, 12];
const MOST_COMBINATIONS: usize = 64;
const MOST_GUESSES: usize = 300;
const MOST_BISECTIONS: u32 = 16;

impl Learner {
    /// Tries the variants of a case that have not been tried. More appear as more values become known.
    pub fn vary(&mut self, cx: &mut Context, at: usize) {
        self.vary_reads(cx, at);
        if !std::mem::replace(&mut self.cases[at].is_begun, true) {
            self.vary_place(cx, at);
            self.try_named_places(cx, at);
            self.vary_luck(cx, at);
            self.vary_text(cx, at);
        }
    }

    fn vary_reads(&mut self, cx: &mut Context, at: usize) {
        let (case, mut state) = (&self.cases[at], cx.game.stage().state_mut());
        let mark = state.mark();
        case.setup.arrange(&mut state);
        let mut variants: Vec<(Field, Value, Value, Read)> = Vec::new();
        for &read in &case.varied {
            for (field, value) in self.alternatives(&state, case, read) {
                let is_given = self.begun[case.subject].given.iter().any(|(given, _)| *given == field);
                variants.extend((!is_given).then(|| (field, state.field(field), value, read)));
            }
        }
        state.roll_back(mark);
        drop(state);
        for (field, own, tried, read) in variants {
            let (site, count) = (site(&self.cases[at].setup.part, &self.cases[at].trace, read), self.cases.len());
            let case = &self.cases[at];
            let is_assumed = case.fresh != 0 && case.setup.values.iter().any(|(other, _)| *other == field);
            let is_tried = case.verdicts.iter().any(|it| it.field == field && it.tried == tried);
            if is_tried || (!is_assumed && self.barren.has(site, &case.setup.part, case.fresh != 0)) {
                continue;
            }
            let setup = self.cases[at].setup.clone().with(field, tried.clone());
            // A thing that cannot be carried may matter only where it is.
            let is_stuck = matches!(field, Field::Value(id, Prop::AT) if !self.known.can_drop(id))
                && matches!(setup.part, Part::Action(_));
            let home = tried.thing().filter(|&it| is_stuck && cx.game.stage().state().is(it, Classes::LOCATIONS));
            if let Some(place) = home.filter(|_| self.may_move(at) && !self.cases[at].is_placed) {
                self.attempt(cx, at, Setup { place, ..setup.clone() }, Variation::Place);
            }
            let kept = self.attempt(cx, at, setup, Variation::Value(field, &tried));
            // What is so already cannot be seen to come about.
            let kept = kept
                | bits(&self.cases[at].trace.changes, |it| {
                    it.field == field && it.after == tried && it.step().is_none()
                });
            let can_vary =
                |read: &Read| matches!(read, Read::Contents(..)) || !self.known.values(read.field()).is_empty();
            let is_new = self.cases[count..].iter().any(|new| new.fresh != 0 || new.varied.iter().any(can_vary));
            self.barren.note(site, is_new, self.cases[at].fresh & !kept != 0);
            self.cases[at].verdicts.push(Verdict { field, own, tried, kept });
        }
        self.bisect(cx, at);
        self.vary_together(cx, at);
        self.vary_contents(cx, at);
    }

    /// A script that works something out from several values may answer to none of them alone.
    fn vary_together(&mut self, cx: &mut Context, at: usize) {
        let case = &self.cases[at];
        let is_plain = |field: &Field| matches!(field, Field::Value(_, prop) if prop.builtin().is_none());
        let mut fields: Vec<_> = case.varied.iter().map(|read| read.field()).filter(is_plain).collect();
        fields.retain(|&field| self.known.values(field).len() > 1);
        let count = fields.iter().fold(1, |count: usize, &field| count.saturating_mul(self.known.values(field).len()));
        if !case.trace.changes.is_empty() || fields.len() < 2 || count > MOST_COMBINATIONS || count <= case.combined {
            return;
        }
        let mut setups = vec![case.setup.clone()];
        for &field in &fields {
            let each = |setup: &Setup| {
                self.known.values(field).iter().map(|it| setup.clone().with(field, it.clone())).collect::<Vec<_>>()
            };
            setups = setups.iter().flat_map(each).collect();
        }
        self.cases[at].combined = count;
        setups.into_iter().for_each(|setup| _ = self.attempt(cx, at, setup, Variation::Other));
    }

    /// Where a change comes about with one value of a counter and not with the next one tried, finds the boundary.
    fn bisect(&mut self, cx: &mut Context, at: usize) {
        let case = &self.cases[at];
        let spoilers = case.verdicts.iter().filter(|it| case.fresh & !it.kept != 0 && self.known.is_counter(it.field));
        let mut fields: Vec<_> = spoilers.map(|verdict| (verdict.field, verdict.own.clone())).collect();
        fields.dedup();
        for (field, own) in fields {
            for _ in 0..MOST_BISECTIONS {
                let case = &self.cases[at];
                let tried = case
                    .verdicts
                    .iter()
                    .filter(|it| it.field == field)
                    .map(|it| (it.tried.int(), it.kept & case.fresh));
                let mut samples: Vec<_> = tried.chain([(own.int(), case.fresh)]).collect();
                samples.sort_unstable();
                let Some([low, high]) = samples.array_windows().find(|[a, b]| a.1 != b.1 && b.0.abs_diff(a.0) > 1)
                else {
                    break;
                };
                let tried = Value::Int(low.0.midpoint(high.0));
                let kept = self.kept(at, &run(cx, &case.setup.clone().with(field, tried.clone())));
                self.cases[at].verdicts.push(Verdict { field, own: own.clone(), tried, kept });
            }
        }
    }

    /// `state` is that of the case.
    fn alternatives(&self, state: &State, case: &Case, read: Read) -> Vec<(Field, Value)> {
        match read {
            Read::Field(field, test) => {
                // Whoever walks by itself compares many places, to no end.
                let is_own_turn = matches!(case.setup.part, Part::Phase(Phase::Actor(_)));
                let near = (case.setup.place, if is_own_turn { &[] } else { &case.trace.compared[..] });
                let values = self.known.alternatives(state, (field, test), &state.field(field), near);
                values.into_iter().map(|value| (field, value)).collect()
            }
            Read::Contents(holder, flag, by_script) => {
                // What is carried matters to a failure, a walk or a fight. Otherwise it can be put down when need be.
                let is_of_note = case.trace.changes.first().is_none_or(|it| it.field == PLACE) || case.trace.rolled;
                // Things are added one at a time, and never in pairs.
                let is_added = |(field, value): &&(Field, Value)| {
                    value.thing() == Some(holder)
                        && case.trace.reads.iter().all(|read| read.field() != *field || holder != state.player())
                };
                let own = self.begun[case.subject].setup.values.len();
                let may_add = (holder != state.player() || is_of_note)
                    && case.setup.values[own..].iter().find(is_added).is_none();
                let counts = |&id: &Id| id != state.player() && flag.is_none_or(|flag| state.flag(id, flag));
                let at = |id| Field::Value(id, Prop::AT);
                let present =
                    state.contents(holder).iter().copied().filter(|&id| !self.known.values(at(id)).is_empty());
                // Somebody who is still off stage may turn up anywhere.
                let awaits_company = by_script && holder == case.setup.place && case.trace.changes.is_empty();
                let off_stage =
                    state.world().all(Classes::OTHERS).filter(|&id| awaits_company && state.holder(id).is_none());
                let absent = self.known.occupants(holder).iter().copied().chain(off_stage.take(1));
                let absent = absent.filter(|&id| may_add && state.holder(id) != Some(holder)).filter(counts);
                let removed = present.filter(counts).map(|id| (at(id), Value::Nothing));
                removed.chain(absent.map(|id| (at(id), Value::Thing(holder)))).collect()
            }
        }
    }

    /// A script that counts a holder's things may need many at once. So the holder is filled, and its count is faked.
    fn vary_contents(&mut self, cx: &mut Context, at: usize) {
        let case = &self.cases[at];
        let counted = |read: &Read| if let Read::Contents(holder, _, true) = *read { Some(holder) } else { None };
        let holders: Vec<_> = case.varied.iter().filter_map(counted).collect();
        self.swap_contents(cx, at, &holders);
        let case = &self.cases[at];
        if !case.trace.changes.is_empty() || (holders.is_empty() && case.setup.choices.is_none()) {
            return;
        }
        let mut setups = Vec::new();
        let occupants = holders.iter().map(|&holder| self.known.occupants(holder).len()).sum();
        for &holder in holders.iter().filter(|_| occupants > case.filled) {
            let put = |setup: Setup, &id: &Id| setup.with(Field::Value(id, Prop::AT), Value::Thing(holder));
            let given = &self.begun[case.subject].given;
            let is_free = |id: &&Id| given.iter().all(|(field, _)| field.owner() != **id);
            setups.push(self.known.occupants(holder).iter().filter(is_free).fold(case.setup.clone(), put));
        }
        for &holder in holders.iter().filter(|_| !case.is_begun) {
            let (state, given) = (cx.game.stage().state(), &self.begun[case.subject].given);
            let is_loose = |id: &&Id| !state.flag(**id, Prop::FIXED) && given.iter().all(|(it, _)| it.owner() != **id);
            let things: Vec<_> =
                state.contents(holder).iter().filter(|&&id| id != state.player()).filter(is_loose).collect();
            let remove = |setup: Setup, &&id: &&Id| setup.with(Field::Value(id, Prop::AT), Value::Nothing);
            setups.extend((things.len() > 1).then(|| things.iter().fold(case.setup.clone(), remove)));
        }
        if !case.is_begun {
            let made = case.setup.choices.clone().unwrap_or_default();
            let otherwise = (made.len()..case.trace.choices.max(1).min(made.len() + 4)).map(|at| {
                let mut choices = made.clone();
                choices.resize(at, 0);
                choices.push(1);
                Setup { choices: Some(choices), ..case.setup.clone() }
            });
            setups.extend(otherwise);
        }
        self.cases[at].filled = occupants;
        setups.into_iter().for_each(|setup| _ = self.attempt(cx, at, setup, Variation::Other));
    }

    /// A script may look only at the first thing in a container. So each that can be there is tried there alone.
    fn swap_contents(&mut self, cx: &mut Context, at: usize, holders: &[Id]) {
        let (case, mut state) = (&self.cases[at], cx.game.stage().state_mut());
        let mark = state.mark();
        case.setup.arrange(&mut state);
        let is_free = |id: &Id| self.begun[case.subject].given.iter().all(|(field, _)| field.owner() != *id);
        let mut setups = Vec::new();
        for &holder in holders.iter().filter(|&&holder| state.is(holder, Classes::ITEMS)) {
            let &[present] = state.contents(holder) else { continue };
            let emptied = case.setup.clone().with(Field::Value(present, Prop::AT), Value::Nothing);
            let others = self.known.occupants(holder).iter().filter(|&&id| id != present && is_free(&present));
            for &id in others.filter(|&&id| is_free(&id) && !self.known.is_stowed(id, holder)) {
                setups.push((id, emptied.clone().with(Field::Value(id, Prop::AT), Value::Thing(holder))));
            }
        }
        state.roll_back(mark);
        drop(state);
        for (id, setup) in setups {
            if self.sieve.is_new((at, id)) {
                self.attempt(cx, at, setup, Variation::Other);
            }
        }
    }

    /// Whether a case might go otherwise at another place.
    fn may_move(&self, at: usize) -> bool {
        let case = &self.cases[at];
        let depends = case.trace.place_reads > 0 || self.subjects.has_local_hooks(&case.setup.part);
        depends && !self.begun[case.subject].is_local
    }

    fn vary_place(&mut self, cx: &mut Context, at: usize) {
        let case = &self.cases[at];
        let walks = case.trace.changes.first().is_some_and(|change| change.field == PLACE)
            && matches!(case.setup.part, Part::Action(_));
        let is_searched = !case.is_placed
            && !self.tried_everywhere.contains(&case.subject)
            && (case.asks_place || (walks && case.fresh & 1 == 1));
        if self.begun[case.subject].is_local
            || !(self.may_move(at) || walks)
            || !(is_searched || (case.fresh != 0 && !walks))
        {
            return;
        }
        let brings_here = case.trace.changes.iter().any(|change| change.after.thing() == Some(case.setup.place));
        let (mut tried, is_each_unlike) =
            (FxHashMap::default(), walks || (brings_here && is_searched && !case.trace.rolled));
        for (place, sort) in self.sorts_of_place(cx, at) {
            let kept = *tried.entry((is_each_unlike.then_some(place), sort)).or_insert_with(|| {
                let setup = self.moved(at, place);
                if is_searched {
                    self.attempt(cx, at, setup, Variation::Place)
                } else {
                    self.kept(at, &run(cx, &setup))
                }
            });
            self.cases[at].places.push((place, kept));
        }
        if is_searched
            && tried.len() == self.cases[at].places.len()
            && matches!(self.cases[at].setup.part, Part::Action(_))
        {
            self.tried_everywhere.insert(self.cases[at].subject);
        }
    }

    /// One place stands for all of its kind, until a script there turns out to name another of them.
    fn try_named_places(&mut self, cx: &mut Context, at: usize) {
        let (case, state) = (&self.cases[at], cx.game.stage().state());
        let kind = state.definition(case.setup.place).kind;
        let is_alike = |&id: &Id| id != case.setup.place && kind.is_some() && state.definition(id).kind == kind;
        let is_idle = case.is_placed && case.trace.changes.is_empty() && !self.tried_everywhere.contains(&case.subject);
        let named: Vec<_> = case.trace.compared.iter().copied().filter(|_| is_idle).filter(is_alike).collect();
        drop(state);
        for place in named {
            if self.sieve.is_new((self.cases[at].subject, place, PLACE)) {
                self.attempt(cx, at, self.moved(at, place), Variation::Place);
            }
        }
    }

    /// A case's setup at another place. What has been put down beside the player comes along.
    fn moved(&self, at: usize, place: Id) -> Setup {
        let mut setup = self.cases[at].setup.clone();
        for (field, value) in &mut setup.values {
            if value.thing() == Some(setup.place)
                && Var::Field(*field).thing().is_some_and(|it| self.known.can_drop(it))
            {
                *value = Value::Thing(place);
            }
        }
        Setup { place, ..setup }
    }

    /// Every location, with a hash that it shares with those that a case seems unable to tell from it.
    fn sorts_of_place(&self, cx: &Context, at: usize) -> Vec<(Id, u64)> {
        let (Case { setup, trace, .. }, mut state) = (&self.cases[at], cx.game.stage().state_mut());
        let mark = state.mark();
        setup.arrange(&mut state);
        let (mut singled_out, mut props) = (trace.compared.clone(), Vec::new());
        for read in &trace.reads {
            match read.field() {
                Field::Value(id, Prop::AT) => singled_out.extend(state.sole_location(id)),
                Field::Value(id, prop) if id == setup.place => props.push(prop),
                _ => {}
            }
        }
        let is_looked_through =
            matches!(setup.part, Part::Action(_)) && trace.reads.contains(&Read::Contents(setup.place, None, true));
        let sort = |place: Id| {
            let is_special = singled_out.contains(&place)
                || state.definition(place).backdrops.iter().any(|id| trace.looked_at.contains(id))
                || props.iter().any(|prop| [Prop::ID, Prop::EXITS, Prop::KIND].contains(prop))
                || (is_looked_through && !state.contents(place).is_empty())
                || has_hook_for(state.definition(place), &setup.part);
            let values = props.iter().fold(0, |sum, &prop| hash((sum, state.get(place, prop))));
            let kind = state.definition(place).kind.map(|kind| kind.0);
            (place, hash((is_special.then_some(place), kind, values)))
        };
        let sorts = state.all(Classes::LOCATIONS).map(sort).collect();
        state.roll_back(mark);
        sorts
    }

    fn vary_luck(&mut self, cx: &mut Context, at: usize) {
        let Case { setup, is_gamble, .. } = &self.cases[at];
        let tries = match &setup.part {
            Part::Action(Move::Command(command)) if command.direction.is_some() => LUCK[0],
            _ => LUCK[1],
        };
        let extremes = [false, true].map(|is_high| (setup.seed, Some(is_high)));
        let seeds = (1..=tries).map(|more| (hash((setup.seed, at, more)), None));
        for (seed, rolls_high) in extremes.into_iter().chain(seeds).filter(|_| *is_gamble).collect::<Vec<_>>() {
            self.attempt(cx, at, Setup { seed, rolls_high, ..self.cases[at].setup.clone() }, Variation::Other);
        }
    }

    fn vary_text(&mut self, cx: &mut Context, at: usize) {
        let case = &self.cases[at];
        let Part::Action(open) = &self.begun[case.subject].setup.part else { return };
        if !texts::is_open(open) {
            return;
        }
        let mark = cx.game.stage().state_mut().mark();
        case.setup.arrange(&mut cx.game.stage().state_mut());
        let filled =
            [Priority::Likely, Priority::Doubtful].map(|priority| texts::fill(cx.plan, cx.game, open, priority));
        cx.game.stage().state_mut().roll_back(mark);
        cx.work += filled[0].runs + filled[1].runs;
        // Where the text cannot be seen through, it may be any that the scripts hold.
        let mut words: Vec<_> = cx.plan.relevance.hints.words.iter().filter(|_| filled[1].gap.is_some()).collect();
        words.retain(|word| !cx.game.world().ids.contains_key(word.as_str()) && !word.contains([' ', '_', '\n']));
        words.sort_unstable();
        let guesses: Vec<_> = words.into_iter().take(MOST_GUESSES).map(|word| texts::with_text(open, word)).collect();
        for step in filled.into_iter().flat_map(|filled| filled.moves).chain(guesses) {
            let setup = Setup { part: Part::Action(step), ..self.cases[at].setup.clone() };
            self.attempt(cx, at, setup, Variation::Other);
        }
    }
}
