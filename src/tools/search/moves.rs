//! The commands that a search tries in a state, and how much each promises.

use std::{ops::ControlFlow, rc::Rc};

use rustc_hash::FxHashSet;

use super::{
    Outcome,
    spelling::{Filling, choices, is_contested, one_line, spell, unshadowed},
    stakes::{Stake, Stakes},
};
use crate::{
    actions::{
        ACTIONS, Action, Effect, Run,
        drink::DRINK,
        go::GO,
        lock::{LOCK, UNLOCK},
        session::QUIT,
        take::TAKE,
        talk::{self, ASK},
        wait::WAIT,
    },
    game::Game,
    script::analysis::{Answers, Concern},
    state::{Question, State},
    world::{Classes, Direction, Id, Part, Pattern, Prop, VerbId},
};

/// A search tries all of a state's likely moves, later its doubtful ones, and last the idle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    Likely,
    Doubtful,
    Idle,
}

#[derive(Clone, Copy)]
pub struct Move<'c> {
    pub command: &'c str,
    pub promise: Promise,
    /// It uses something that the player carries, so it is on offer everywhere.
    pub travels: bool,
    pub only_passes_time: bool,
}

type Attempt<'a> = &'a mut dyn FnMut(&mut Game, Move) -> ControlFlow<Outcome>;

/// What is typed where any text will do.
const ANY_TEXT: &str = "Wren";

pub struct Moves {
    stakes: Rc<Stakes>,
    /// One pattern for each set of slots that a verb takes, with `wait` first.
    forms: Vec<Form>,
    answers: Answers,
    pub untried: Vec<String>,
}

struct Form {
    verb: VerbId,
    pattern: Pattern,
    /// The standard action, unless the verb is the world's own or the world has replaced it.
    standard: Option<&'static Action>,
    /// Its `run` has an effect.
    runs: bool,
    /// Some thing has a hook with an effect for it.
    hooked: bool,
}

impl Form {
    fn is(&self, action: &Action) -> bool {
        self.standard.is_some_and(|standard| standard.is(action))
    }

    fn effect(&self) -> Effect {
        self.standard.map_or(Effect::Shows, |standard| standard.effect)
    }

    fn undoes(&self) -> bool {
        matches!(self.effect(), Effect::HandsOver | Effect::Reverses)
    }
}

impl Moves {
    pub fn new(game: &Game, stakes: Rc<Stakes>, answers: Answers) -> Self {
        let world = game.world();
        let mut rules: Vec<_> =
            game.grammar.rules().iter().filter(|rule| !matches!(Action::of(rule.verb).run, Run::Session(_))).collect();
        rules.sort_by_cached_key(|rule| {
            (!Action::of(rule.verb).is(&WAIT), rule.verb.index(), is_contested(game, rule), rule.authored, rule.written)
        });
        let hooked: Vec<_> = world
            .definitions()
            .filter(|entity| Classes::THINGS.has(entity.class) && !entity.hooks.is_empty())
            .collect();
        let (mut shapes, mut forms) = (FxHashSet::default(), Vec::new());
        for rule in rules {
            let shape = [Part::Noun, Part::Second, Part::Text, Part::Direction].map(|slot| rule.pattern.has(&slot));
            let Some(pattern) = unshadowed(game, rule).filter(|_| shapes.insert((rule.verb, shape))) else { continue };
            let run = world.verb(rule.verb).run;
            forms.push(Form {
                verb: rule.verb,
                pattern,
                standard: ACTIONS.get(rule.verb.index()).filter(|_| run.is_none()),
                runs: run.is_some_and(|code| stakes.has_effect(code)),
                hooked: hooked
                    .iter()
                    .any(|thing| stakes.is_hooked(thing, Some(rule.verb)) || stakes.is_hooked(thing, None)),
            });
        }
        let lacks_phrases = |form: &&Form| {
            form.pattern.has(&Part::Text) && (!form.is(&ASK) || form.hooked) && world.verb(form.verb).phrases.is_empty()
        };
        let mut untried: Vec<_> =
            forms.iter().filter(lacks_phrases).map(|form| world.verb(form.verb).name.to_string()).collect();
        untried.dedup();
        Self { stakes, forms, answers, untried }
    }

    /// Offers at least every move that has this promise, or had more. Each attempt must leave the game as it was.
    pub fn each(&self, game: &mut Game, least: Promise, attempt: Attempt) -> ControlFlow<Outcome> {
        let question = game.stage().state().question();
        if let Some(question) = question {
            let answers = self.answers_to(&game.stage().state(), &question);
            return answers.iter().try_for_each(|&(ref command, promise)| {
                attempt(game, Move { command, promise, travels: false, only_passes_time: false })
            });
        }
        game.host.refuel();
        let mut things = game.stage().in_sight().unwrap_or_default();
        things.retain(|id| !self.stakes.is_inert(*id));
        things.push(Id::PLAYER);
        self.forms.iter().try_for_each(|form| self.each_of_form(game, form, &things, least, attempt))
    }

    fn answers_to(&self, state: &State, question: &Question) -> Vec<(String, Promise)> {
        if !question.choices.is_empty() {
            return choices(state, &question.choices).into_iter().map(|choice| (choice, Promise::Likely)).collect();
        }
        let mut answers = vec![(ANY_TEXT.to_owned(), Promise::Likely)];
        let known = self.answers.get(crate::script::as_written(&question.handler.function)).into_iter().flatten();
        for (texts, promise) in known.zip([Promise::Likely, Promise::Idle]) {
            answers.extend(texts.iter().map(|text| (one_line(text), promise)));
        }
        // These would be taken for commands.
        let reserved = ["undo", "save", "restore", "load", "restart"];
        answers.retain(|(answer, _)| answer.split(' ').next().is_none_or(|word| !reserved.contains(&word)));
        answers
    }

    fn each_of_form(
        &self,
        game: &mut Game,
        form: &Form,
        things: &[Id],
        least: Promise,
        attempt: Attempt,
    ) -> ControlFlow<Outcome> {
        let general = self.general(game, form);
        if general.is_none() && !form.hooked && form.effect() == Effect::Shows {
            return ControlFlow::Continue(());
        }
        let (one, two) = (form.pattern.has(&Part::Noun), form.pattern.has(&Part::Second));
        let slot = |used: bool| -> Vec<_> {
            let worthy = |id: &&Id| !two || least != Promise::Likely || self.stakes.of(**id) == Stake::Scripted;
            if used { things.iter().filter(worthy).copied().map(Some).collect() } else { vec![None] }
        };
        let (nouns, mut seconds) = (slot(one), slot(two));
        if two && general.is_none() && !form.hooked {
            let state = game.stage().state();
            let suits = |second| (Action::of(form.verb).suits_second)(&state, second) || self.saves_a_turn(form);
            seconds.retain(|second| second.is_some_and(suits));
        }
        let mut command = String::new();
        for (noun, second) in nouns.iter().flat_map(|&noun| seconds.iter().map(move |&second| (noun, second))) {
            let promise = self.promise(&game.stage().state(), form, general, Filling { noun, second, word: "" });
            // A pair that is left out of the likely moves must come up among the doubtful.
            let scripted = [noun, second].into_iter().flatten().all(|id| self.stakes.of(id) == Stake::Scripted);
            let promise = promise.map(|promise| match () {
                () if two && noun == second => Promise::Idle,
                () if two && !scripted => promise.max(Promise::Doubtful),
                () => promise,
            });
            let Some(promise) = promise.filter(|&promise| promise <= least) else { continue };
            let travels =
                [noun, second].into_iter().flatten().any(|id| game.stage().state().holder(id) == Some(Id::PLAYER));
            for (word, at_best) in self.words(game, form, noun, general) {
                spell(
                    &game.stage().state(),
                    &form.pattern,
                    Filling { noun, second, word: &word },
                    things,
                    &mut command,
                );
                let only_passes_time = form.effect() == Effect::PassesTime;
                attempt(game, Move { command: &command, promise: promise.max(at_best), travels, only_passes_time })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// What a verb promises by scripts that run whatever its nouns are.
    fn general(&self, game: &Game, form: &Form) -> Option<Promise> {
        let owners = [Id::STORY, game.stage().here()].map(|owner| game.stage().definition(owner));
        let hooked = |verb| owners.iter().any(|owner| self.stakes.is_hooked(owner, verb));
        match () {
            () if form.runs || hooked(Some(form.verb)) => Some(Promise::Likely),
            () if hooked(None) || self.stakes.concern == Concern::Everything => Some(Promise::Doubtful),
            () if self.stakes.rules.watch_commands => Some(Promise::Doubtful),
            () if self.stakes.restive => Some(Promise::Idle),
            () => None,
        }
    }

    /// Whether it matters that a verb can pick up what it needs, or reach into a bag for it, in the same turn.
    fn saves_a_turn(&self, form: &Form) -> bool {
        self.stakes.rules.keep_time && (form.effect() == Effect::HandsOver || form.is(&UNLOCK))
    }

    fn promise(&self, state: &State, form: &Form, general: Option<Promise>, filling: Filling) -> Option<Promise> {
        let (action, Filling { noun, second, .. }) = (Action::of(form.verb), filling);
        let Some(noun) = noun else {
            return match form.effect() {
                Effect::PassesTime => Some(Promise::Likely),
                // Each of these does in one turn what would take several.
                _ if [&TAKE, &DRINK, &QUIT].iter().any(|action| form.is(action)) => Some(Promise::Idle),
                _ => general,
            };
        };
        let suits = (action.suits)(state, noun)
            && second.is_none_or(|second| {
                (action.suits_second)(state, second) && (action.suits_with)(state, noun, Some(second))
            });
        let nouns = || [noun].into_iter().chain(second);
        let hooked =
            |id| [Some(form.verb), None].into_iter().any(|verb| self.stakes.is_hooked(state.definition(id), verb));
        let own = (form.hooked && nouns().any(hooked)).then_some(Promise::Likely);
        let named = nouns().all(|id| id != Id::PLAYER && self.stakes.of(id) == Stake::Scripted);
        let by_script = own.or(general).map(|promise| match (suits, second) {
            (_, None) if own.is_some() => promise,
            _ if nouns().any(|id| id == Id::PLAYER) => Promise::Idle,
            (true, _) if named && !form.undoes() => promise,
            (true, Some(_)) if named && own.is_some() => promise,
            (true, None) if form.standard.is_none() && !state.is_within(noun, Id::PLAYER) => promise,
            (true, _) => Promise::Doubtful,
            (false, _) => Promise::Idle,
        });
        let by_engine = suits.then(|| self.standard_promise(state, form, noun, second)).flatten();
        let fits = match form.is(&UNLOCK) {
            true => second.is_some() && state.get(noun, Prop::KEY).thing() == second,
            false => {
                self.stakes.of(noun) == Stake::Scripted && second.is_none_or(|id| (action.suits_second)(state, id))
            }
        };
        let in_haste = (fits && self.saves_a_turn(form)).then_some(Promise::Idle);
        by_script.into_iter().chain(by_engine).chain(in_haste).min()
    }

    /// What a standard action promises by itself, for nouns that suit it.
    fn standard_promise(&self, state: &State, form: &Form, noun: Id, second: Option<Id>) -> Option<Promise> {
        let stake = self.stakes.of(noun);
        let unless_unnamed = if stake == Stake::Unnamed { Promise::Doubtful } else { Promise::Likely };
        match (form.effect(), second) {
            (Effect::Gains, None) => Some(unless_unnamed),
            (Effect::Advances, None) => Some(Promise::Likely),
            (Effect::HandsOver, _) if self.stakes.wants(noun, second.unwrap_or(state.here())) => Some(unless_unnamed),
            // Naming the key adds nothing.
            (Effect::Reverses, Some(_)) => None,
            (Effect::Reverses, None) if !form.is(&LOCK) && self.stakes.rules.mention(noun) => Some(Promise::Likely),
            _ if form.undoes() => {
                let hides =
                    || state.gather(noun, |_| true).iter().any(|&inner| self.stakes.of(inner) == Stake::Scripted);
                (stake == Stake::Scripted || self.stakes.open_ended || hides()).then_some(Promise::Idle)
            }
            _ => None,
        }
    }

    /// What to try for `<direction>` or `<text>`, each with the most that it can promise.
    fn words(&self, game: &Game, form: &Form, noun: Option<Id>, general: Option<Promise>) -> Vec<(String, Promise)> {
        let stage = game.stage();
        if form.pattern.has(&Part::Direction) {
            let mut ways: Vec<_> = stage.grid().into_iter().flat_map(|_| Direction::CARDINAL).collect();
            let exits = stage.exits();
            let exits =
                exits.iter().map(|exit| exit.direction.clone()).filter(|way| !ways.contains(way)).collect::<Vec<_>>();
            ways.extend(exits);
            // A hook can lead where no exit does.
            let others = Direction::standard_names()
                .filter(|&name| (general.is_some() || noun.is_some()) && ways.iter().all(|way| way.name() != name));
            // An exit's own word may be a verb's too.
            let is_taken =
                |word: &str| game.grammar.rules_for(word).any(|rule| rule.authored && rule.pattern.0[0].accepts(word));
            let spell = |way: &Direction| match way {
                _ if form.pattern.0.len() > 1 || !form.is(&GO) => way.name().to_owned(),
                Direction::Other(word) if game.grammar.knows(word) => format!("go {word}"),
                _ if is_taken(way.name()) => format!("go {}", way.name()),
                _ => way.name().to_owned(),
            };
            return ways
                .iter()
                .map(|way| (spell(way), Promise::Likely))
                .chain(others.map(|name| (name.to_owned(), Promise::Doubtful)))
                .collect();
        }
        if !form.pattern.has(&Part::Text) {
            return vec![(String::new(), Promise::Likely)];
        }
        let mut words: Vec<_> =
            stage.world.verb(form.verb).phrases.iter().map(|phrase| (one_line(phrase), Promise::Likely)).collect();
        if words.is_empty() && (!form.is(&ASK) || general.is_some() || form.hooked) {
            words.push((ANY_TEXT.to_owned(), Promise::Doubtful));
        }
        if let Some(who) = noun.filter(|_| form.is(&ASK)) {
            let topics = talk::open_topics(stage, who).unwrap_or_default().into_iter();
            let worthy = topics.filter(|topic| general.is_some() || form.hooked || self.stakes.is_worth_asking(topic));
            words.extend(worthy.map(|topic| (topic.names[0].clone(), Promise::Likely)));
        }
        words
    }
}
