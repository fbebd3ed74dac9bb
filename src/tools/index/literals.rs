//! What each literal in a piece of Rhai names, judged by what stands around it, and where code works names out.

use std::iter::successors;

use super::{Role, Slot, code::Reader, tokens::Kind};
use crate::{
    actions::ACTIONS,
    script::{
        analysis::types::{InferredType, Meaning, Which, visits_members},
        api::{self, Parameter},
    },
    world::Classes,
};

/// Rhai's functions that look for one text in another.
const SEARCHES: [&str; 4] = ["starts_with", "ends_with", "contains", "index_of"];

/// The functions of `std:movement` that take locations.
const WALKS: [&str; 3] = ["patrol", "wander", "walk_to"];

impl Reader<'_> {
    /// The second pass, which knows the type of what follows each token too.
    pub fn note_values(&mut self) {
        // For each token that starts a chain, what the whole chain holds.
        let mut ahead = vec![InferredType::Unknown; self.tokens.len() + 5];
        self.chains.iter().for_each(|chain| ahead[chain.start] = chain.holds);
        for (at, token) in self.tokens.iter().enumerate() {
            match token.kind {
                Kind::Text | Kind::Piece if self.is_fragment(at) => {
                    self.index.note(self.span(at), token.text, Slot::Stored, Role::Fragment);
                }
                Kind::Text => self.index.note_text(self.excerpt, token.range.clone(), self.slot(at, &ahead), Role::Use),
                Kind::Number if let slot @ (Slot::Id(_) | Slot::Holder) = self.slot(at, &ahead) => {
                    self.index.note(self.span(at), token.text, slot, Role::Use);
                }
                _ if let Some((slot, role)) = self.computation(at, &ahead) => {
                    _ = self.index.note(self.span(at), "", slot, role)
                }
                _ => {}
            }
        }
    }

    /// Whether a text is part of a longer one that is not simply said.
    fn is_fragment(&self, at: usize) -> bool {
        let is_joined = matches!(self.near(at, -1), "+" | "+=") || self.near(at, 1) == "+";
        let is_sought = self.near(at, -1) == "("
            && match (self.near(at, -2), self.before(at, 4).holds) {
                (search, InferredType::Text(meaning)) => SEARCHES.contains(&search) && meaning != Meaning::Prose,
                // An array or a map has `contains` too.
                (search, InferredType::Unknown) => SEARCHES.contains(&search) && search != "contains",
                _ => false,
            };
        let is_said = matches!(self.argument(at), Some(Slot::Prose));
        let is_in_a_word = self.tokens[at].kind == Kind::Piece
            && self.pieces(at).all(|piece| !self.tokens[piece].text.contains(char::is_whitespace));
        is_sought || ((is_joined || is_in_a_word) && !is_said)
    }

    /// All the pieces of the text between backticks that one piece belongs to, in order.
    fn pieces(&self, piece: usize) -> impl Iterator<Item = usize> {
        let earlier = |&at: &usize| {
            let open = self.tokens[at.checked_sub(1)?].partner.filter(|&open| self.near(open, 0) == "${")?;
            Some(open - 1)
        };
        let later = |&at: &usize| Some(self.tokens.get(at + 1).filter(|next| next.text == "${")?.partner? + 1);
        successors(successors(Some(piece), earlier).last(), later)
    }

    fn equal_to(&self, value: InferredType) -> Slot {
        Slot::equal_to(value, &self.index.world)
    }

    /// What a literal stands for.
    fn slot(&self, at: usize, ahead: &[InferredType]) -> Slot {
        let (previous, next, within) = (self.near(at, -1), self.near(at, 1), self.tokens[at].within);
        let among = |holds: InferredType| match holds {
            InferredType::Text(Meaning::Prose) => Slot::Prose,
            _ => Slot::key_of_table(holds).unwrap_or_else(|| self.equal_to(holds.member())),
        };
        match (previous, next, within) {
            (_, "." | "?." | "[" | ":", _) => Slot::Stored,
            ("==" | "!=", ..) => self.equal_to(self.before(at, 2).holds),
            (_, "==" | "!=", _) => self.equal_to(ahead[at + 2]),
            (_, "in", _) => among(ahead[at + 2]),
            (_, "!", _) if self.near(at, 2) == "in" => among(ahead[at + 3]),
            ("=", ..) => self.equal_to(self.before(at, 2).holds),
            (_, "=>" | "|" | "if", Some(brace)) if self.near(self.before(brace, 1).start, -1) == "switch" => {
                self.equal_to(self.before(brace, 1).holds)
            }
            ("[" | "?[", "]" | "", Some(open)) if previous == "?[" || self.follows_value(open) => {
                match self.before(open, 1).holds {
                    of @ InferredType::Entity(_) => Slot::Member(of),
                    of => Slot::key_of_table(of).unwrap_or(Slot::Stored),
                }
            }
            ("[" | ",", "]" | "," | "", Some(open)) if self.near(open, 0) == "[" => self.element(open, ahead),
            ("(", ..) if self.near(at, -2) == "contains" && self.near(at, -3) == "." => among(self.before(at, 4).holds),
            ("(" | ",", ")" | "," | "", _) => self.argument(at).unwrap_or(Slot::Stored),
            _ => self.argument(at).filter(|slot| matches!(slot, Slot::Prose)).unwrap_or(Slot::Stored),
        }
    }

    /// What each text in an array stands for.
    fn element(&self, open: usize, ahead: &[InferredType]) -> Slot {
        match (self.near(open, -1), self.tokens[open].partner) {
            (_, Some(close)) if self.near(close, 2) == "contains" && self.near(close, 3) == "(" => {
                self.equal_to(ahead[close + 4])
            }
            ("in", _) => self.equal_to(self.before(open, if self.near(open, -2) == "!" { 3 } else { 2 }).holds),
            _ => self.argument(open).filter(|slot| slot.classes().is_some()).unwrap_or(Slot::Stored),
        }
    }

    /// What the call around a token takes there, if it is a call that the game knows.
    fn argument(&self, at: usize) -> Option<Slot> {
        let open = self.tokens[at].within.filter(|&open| self.near(open, 0) == "(" && self.follows_value(open))?;
        let (name, is_dotted) = (self.near(open, -1), self.is_dotted(open - 1));
        let world = &self.index.world;
        if WALKS.contains(&name) && world.files.iter().any(|file| file.source.name.ends_with("std/movement.rhai")) {
            return Some(Slot::Id(Classes::LOCATIONS));
        }
        if name == "Fn" {
            return Some(Slot::Function);
        }
        let function = api::functions().find(|it| it.name == name && !self.index.functions.contains(name))?;
        let owner = match self.before(open, 3).holds {
            InferredType::Entity(owner) if is_dotted => Some(owner),
            _ => None,
        };
        Some(match function.parameters.get(self.tokens[at].argument + usize::from(is_dotted))? {
            (_, Parameter::Holder) => Slot::Holder,
            (_, parameter) if let Some(classes) = parameter.classes() => Slot::Id(classes),
            (_, Parameter::Kind) => Slot::Kind(Classes::ENTITIES),
            (_, Parameter::Verb) => Slot::Verb,
            (_, Parameter::Topic) => Slot::Topic(owner),
            (_, Parameter::Handler(_)) => Slot::Function,
            ("name", _) if name == "has_prop" => Slot::Prop,
            ("noun?" | "second?", _)
                if self.near(at, 1) == "," || self.takes_only_things(self.tokens[open + 1].text) =>
            {
                Slot::Id(Classes::PLACES_AND_THINGS)
            }
            ("direction", _) => Slot::Direction,
            ("text", _) | (_, Parameter::Shown | Parameter::Text | Parameter::Typed | Parameter::Dice) => Slot::Prose,
            _ => Slot::Stored,
        })
    }

    /// Whether a standard verb has no use for a direction, a text or a number, which would be its last argument.
    fn takes_only_things(&self, verb: &str) -> bool {
        let standard = ACTIONS.iter().find(|it| it.name == verb && !self.index.verbs_with_patterns.contains(verb));
        let is_a_thing = |slot: &str| ["noun", "second", "held"].iter().any(|name| slot.starts_with(name));
        standard.is_some_and(|action| action.patterns.iter().flat_map(|it| it.split('<').skip(1)).all(is_a_thing))
    }

    /// The names that the chain ending at a token uses without writing them, and how.
    fn computation(&self, at: usize, ahead: &[InferredType]) -> Option<(Slot, Role)> {
        let (chain, next) = (self.chains[at], self.near(at, 1));
        let previous = self.near(chain.start, -1);
        let holds = match (chain.holds, self.near(at, 0)) {
            // Whatever has one of these may be an entity.
            (InferredType::Unknown, name @ ("id" | "kind" | "stage")) if self.is_dotted(at) => {
                InferredType::of_builtin(&self.index.world, Which::OneOf(Classes::ENTITIES), name)
            }
            (holds, _) => holds,
        };
        match holds {
            InferredType::Text(Meaning::Prose) => {
                self.named_by_player(chain.start, at, ahead).map(|slot| (slot, Role::Spelling))
            }
            InferredType::Text(meaning) => {
                // What is thrown is for the author.
                let is_thrown =
                    || self.pieces(chain.start - 2).next().is_some_and(|first| self.near(first, -1) == "throw");
                let is_shown = ((previous, next) == ("${", "}") && !is_thrown())
                    || (matches!((previous, next), ("(" | ",", ")" | ","))
                        && matches!(self.argument(at), Some(Slot::Prose)));
                let is_taken_apart = next == "[" || (next == "." && !SEARCHES.contains(&self.near(at, 2)));
                let is_joined = matches!(previous, "+" | "+=") || next == "+";
                let is_sought_in = previous == "in" && self.near(chain.start, -2).is_empty();
                (is_shown || is_taken_apart || is_joined || is_sought_in).then_some((meaning.into(), Role::Spelling))
            }
            _ if let Some(slot) = Slot::key_of_table(holds) => {
                let is_named = match next {
                    "." => self.near(at, 3) != "(",
                    _ => next == "[" && self.near(at, 2).is_empty() && self.near(at, 3) == "]",
                };
                let is_looped_over = previous == "in" || visits_members(self.near(at, 2));
                (!is_named && !(is_looped_over && matches!(slot, Slot::Id(_)))).then_some((slot, Role::Indirect))
            }
            _ => None,
        }
    }

    /// What the player's words, or words for the player, are taken to name by the code around them.
    fn named_by_player(&self, start: usize, end: usize, ahead: &[InferredType]) -> Option<Slot> {
        match (self.near(start, -1), self.near(end, 1)) {
            (_, ".") if SEARCHES.contains(&self.near(end, 2)) => Some(self.equal_to(ahead[end + 4])),
            (_, ".") => None,
            ("in", _) if self.near(start, -2) == "!" => Some(self.equal_to(self.before(start, 3).holds)),
            ("==" | "!=" | "in", _) => Some(self.equal_to(self.before(start, 2).holds)),
            (_, "==" | "!=") => Some(self.equal_to(ahead[end + 2])),
            (_, "in") => Slot::key_of_table(ahead[end + 2]),
            ("[", "]") => Slot::key_of_table(self.before(start, 2).holds),
            ("(" | ",", ")" | ",") => self.argument(end),
            _ => None,
        }
    }
}
