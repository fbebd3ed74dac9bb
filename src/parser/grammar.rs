//! A world's patterns, indexed by their first words.

use std::{borrow::Cow, cell::OnceCell, cmp::Reverse, sync::Arc};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    actions::{Action, help, stock::SYNONYMS},
    world::{Part, Pattern, VerbId, World},
};

pub struct Rule {
    pub verb: VerbId,
    pub pattern: Pattern,
    pub rank: Rank,
    /// It says "on", for a verb to which that can differ from "in".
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
    /// A rarer wording of a standard verb. It counts as much as one of the library's, but is never offered.
    Synonym,
    /// Even a direction of the world's own wins over these.
    Library,
    Standard,
    Authored,
}

impl Rule {
    fn new(verb: VerbId, pattern: Pattern, rank: Rank, written: usize) -> Self {
        Self {
            fixed: pattern.parts.iter().filter(|part| matches!(part, Part::Word(_))).count(),
            has_text: pattern.has(&Part::Text),
            on_top: Action::of(verb).tells_in_from_on && pattern.parts.iter().any(|part| part.accepts("on")),
            verb,
            pattern,
            rank,
            written,
        }
    }

    pub fn is_authored(&self) -> bool {
        self.rank == Rank::Authored
    }

    pub fn is_library(&self) -> bool {
        self.rank <= Rank::Library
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
    world: Arc<World>,
    /// The author's rules and the standard ones, which are all that most commands need.
    core: Index,
    /// Those and the library's. It is made when a command first needs it, and so costs nothing at the start.
    whole: OnceCell<Index>,
    /// For each verb, whether it may be suggested. Finding out takes a pass over the world.
    advertised: OnceCell<Vec<bool>>,
}

impl Grammar {
    pub fn new(world: &Arc<World>) -> Self {
        Self {
            world: world.clone(),
            core: Index::new(world, false),
            whole: OnceCell::new(),
            advertised: OnceCell::new(),
        }
    }

    pub fn advertises(&self, world: &World, verb: VerbId) -> bool {
        let survey = || (0..world.verbs.len()).map(|at| help::is_advertised(world, VerbId::at(at))).collect();
        self.advertised.get_or_init(survey)[verb.index()]
    }

    pub fn rules(&self) -> &[Rule] {
        &self.whole().rules
    }

    /// Whether some pattern starts with this word.
    pub fn knows(&self, word: &str) -> bool {
        self.is_core_word(word) || self.whole().by_word.contains_key(word)
    }

    /// Whether some pattern that is not the library's does.
    pub fn is_core_word(&self, word: &str) -> bool {
        self.core.by_word.contains_key(word)
    }

    /// The rules that a command starting with this word could follow, in the order to try them.
    pub fn rules_for(&self, word: &str) -> impl Iterator<Item = &Rule> {
        self.whole().rules_for(word)
    }

    /// Those of them that are not the library's.
    pub fn core_rules_for(&self, word: &str) -> impl Iterator<Item = &Rule> {
        self.core.rules_for(word)
    }

    fn whole(&self) -> &Index {
        self.whole.get_or_init(|| Index::new(&self.world, true))
    }
}

struct Index {
    /// The author's first, and among those of each rank the longer first.
    rules: Vec<Rule>,
    by_word: FxHashMap<Cow<'static, str>, SmallVec<u32, 4>>,
    /// The rules that start with a slot.
    open: Vec<u32>,
}

impl Index {
    fn new(world: &World, with_library: bool) -> Self {
        let mut rules = rules(world, with_library);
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
        Self { rules, by_word, open }
    }

    fn rules_for(&self, word: &str) -> impl Iterator<Item = &Rule> + use<'_> {
        let by_word = self.by_word.get(word).map_or(&[][..], |indices| indices);
        by_word.iter().chain(&self.open).map(|&index| &self.rules[index as usize])
    }
}

/// In the order in which they were written.
fn rules(world: &World, with_library: bool) -> Vec<Rule> {
    let mut rules = Vec::new();
    let mut add = |verb, pattern, rank| rules.push(Rule::new(verb, pattern, rank, rules.len()));
    for (id, verb) in (0..).map(VerbId::at).zip(&world.verbs) {
        let action = Action::of(id);
        verb.patterns.iter().for_each(|pattern| add(id, pattern.clone(), Rank::Authored));
        if let Some(fallback) = action.fallback.filter(|fallback| !fallback.patterns.is_empty())
            && let Some(taker) = [id, fallback.to.verb()].into_iter().find(|&verb| world.verb(verb).enabled)
        {
            fallback.patterns.iter().for_each(|text| add(taker, Pattern::standard(text), Rank::Standard));
        }
        if !verb.enabled || (action.is_library && !with_library) {
            continue;
        }
        for pattern in action.patterns.iter().map(|text| Pattern::standard(text)) {
            action.with_tool(&pattern).into_iter().for_each(|longer| add(id, longer, Rank::Synonym));
            add(id, pattern, if action.is_library { Rank::Library } else { Rank::Standard });
        }
    }
    for (action, patterns) in SYNONYMS.iter().filter(|_| with_library) {
        let verb = action.verb();
        if world.verb(verb).enabled {
            patterns.iter().for_each(|text| add(verb, Pattern::standard(text), Rank::Synonym));
        }
    }
    rules
}
