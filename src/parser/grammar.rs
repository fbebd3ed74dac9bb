//! A world's patterns, indexed by their first words.

use std::{borrow::Cow, cell::OnceCell, cmp::Reverse};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    actions::{Action, help},
    world::{Part, Pattern, VerbId, World},
};

pub struct Rule {
    pub verb: VerbId,
    pub pattern: Pattern,
    pub rank: Rank,
    /// It says "on", in a world where that can differ from "in".
    pub on_top: bool,
    pub has_text: bool,
    /// How many of its parts are words.
    pub fixed: usize,
    /// Its place among the patterns as they were written.
    pub written: usize,
}

/// Of two readings of a command, the one by a rule of higher rank wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Even a direction of the world's own wins over these.
    Library,
    Standard,
    Authored,
}

impl Rule {
    fn new(world: &World, verb: VerbId, pattern: Pattern, rank: Rank, written: usize) -> Self {
        let says_on = pattern.parts.iter().any(|part| part.accepts("on"));
        Self {
            fixed: pattern.parts.iter().filter(|part| matches!(part, Part::Word(_))).count(),
            has_text: pattern.has(&Part::Text),
            on_top: world.tells_in_from_on && says_on && Action::of(verb).tells_in_from_on,
            verb,
            pattern,
            rank,
            written,
        }
    }

    pub fn is_authored(&self) -> bool {
        self.rank == Rank::Authored
    }

    pub fn opens_with_word(&self) -> bool {
        matches!(self.pattern.parts[0], Part::Word(_))
    }

    /// Whether a word that is short for a command about the game belongs to one of the author's verbs instead.
    /// In a world with `load <noun>`, a bare `load` asks what to load.
    fn gives_up(&self, word: &str, rules: &[Rule]) -> bool {
        let action = Action::of(self.verb);
        let claims = |other: &Rule| other.verb != self.verb && other.pattern.parts[0].accepts(word);
        action.essential
            && self.pattern.parts.len() == 1
            && word != action.name
            && rules.iter().take_while(|other| other.is_authored()).any(claims)
    }
}

pub struct Grammar {
    /// The author's first, and among those and the rest the longer first.
    rules: Vec<Rule>,
    by_word: FxHashMap<Cow<'static, str>, SmallVec<u32, 4>>,
    /// The rules that start with a slot.
    open: Vec<u32>,
    /// For each verb, whether it may be suggested. Finding out takes a pass over the world.
    advertised: OnceCell<Vec<bool>>,
}

impl Grammar {
    pub fn new(world: &World) -> Self {
        let mut rules = Vec::new();
        let mut add = |verb, pattern, rank| rules.push(Rule::new(world, verb, pattern, rank, rules.len()));
        for (id, verb) in (0..).map(VerbId::at).zip(&world.verbs) {
            let action = Action::of(id);
            verb.patterns.iter().for_each(|pattern| add(id, pattern.clone(), Rank::Authored));
            if let Some(fallback) = &action.fallback
                && let Some(taker) = [id, fallback.to.verb()].into_iter().find(|&verb| world.verb(verb).enabled)
            {
                fallback.patterns.iter().for_each(|text| add(taker, Pattern::standard(text), Rank::Standard));
            }
            let rank = if action.is_library { Rank::Library } else { Rank::Standard };
            action.patterns.iter().filter(|_| verb.enabled).for_each(|text| add(id, Pattern::standard(text), rank));
        }
        rules.sort_by_key(|rule| (Reverse(rule.rank), Reverse(rule.pattern.parts.len()), rule.has_text));

        let mut by_word = FxHashMap::<_, SmallVec<_, _>>::with_capacity_and_hasher(2 * rules.len(), Default::default());
        let mut open = Vec::new();
        for (index, rule) in (0..).zip(&rules) {
            let mut file = |word| by_word.entry(word).or_default().push(index);
            match &rule.pattern.parts[0] {
                Part::Word(Cow::Borrowed(words)) => {
                    words.split('/').filter(|word| !rule.gives_up(word, &rules)).for_each(|word| file(word.into()))
                }
                first @ Part::Word(_) => first.spellings().for_each(|word| file(word.to_owned().into())),
                _ => open.push(index),
            }
        }
        Self { rules, by_word, open, advertised: OnceCell::new() }
    }

    pub fn advertises(&self, world: &World, verb: VerbId) -> bool {
        let survey = || (0..world.verbs.len()).map(|at| help::is_advertised(world, VerbId::at(at))).collect();
        self.advertised.get_or_init(survey)[verb.index()]
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Whether some pattern starts with this word.
    pub fn knows(&self, word: &str) -> bool {
        self.by_word.contains_key(word)
    }

    /// The rules that a command starting with this word could follow, in the order to try them.
    pub fn rules_for(&self, word: &str) -> impl Iterator<Item = &Rule> {
        let by_word = self.by_word.get(word).map_or(&[][..], |indices| indices);
        by_word.iter().chain(&self.open).map(|&index| &self.rules[index as usize])
    }
}
