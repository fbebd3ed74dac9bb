//! Where one command ends and the next begins.

use std::ops::Range;

use super::Parser;
use crate::{
    limits,
    stage::Outcome,
    world::{Part, words::has_phrase},
};

impl Parser<'_> {
    pub fn end_of_command(&self, start: usize) -> Outcome<usize> {
        let mut end = self.next_terminator(start + 1);
        if end == start + 1 && end < self.words.len() && self.opens_text(end) {
            end = self.next_terminator(end + 1);
        }
        while end < self.words.len() && end - start <= limits::COMMAND_WORDS && self.is_in_name(start, end)? {
            end = self.next_terminator(end + 1);
        }
        while end > start + 1 && self.words.joins(end - 1) && self.words.word(end) == "then" {
            end -= 1;
        }
        Ok(end)
    }

    /// Free text runs on past a terminator, unless a command follows that.
    pub(super) fn end_of_text(&self, mut end: usize) -> usize {
        while end < self.words.len() {
            let next = self.words.next_command(end).unwrap_or(self.words.len());
            if self.has_shape(next..self.next_terminator(next)) {
                return end + usize::from(matches!(self.words.word(end), "!" | "?"));
            }
            end = self.next_terminator(next);
        }
        end
    }

    /// Whether the words from here to the next terminator or comma begin as a command does.
    pub(super) fn starts_command(&self, at: usize) -> bool {
        self.starts_core_command(at) || (at < self.words.len() && self.grammar.knows(self.words.word(at)))
    }

    /// The same, leaving out the library, so many of whose verbs are also nouns.
    pub(super) fn starts_core_command(&self, at: usize) -> bool {
        at < self.words.len()
            && (self.grammar.is_core_word(self.words.word(at)) || self.direction(at..at + 1).is_some())
    }

    /// Whether the words after an `and` are another command. In "take lamp and ring" they are not.
    pub(super) fn continues(&self, words: Range<usize>) -> bool {
        let next_join = words.clone().find(|&at| self.words.joins(at)).unwrap_or(words.end);
        self.starts_core_command(words.start) || (words.start < next_join && self.has_shape(words.start..next_join))
    }

    /// Whether the mark at `at` starts the free text that the word before it takes, as in "save ../game".
    fn opens_text(&self, at: usize) -> bool {
        let (before, mark) = (self.words.span(at - 1), self.words.span(at));
        before.end < mark.start
            && self.line[mark.end..].starts_with(|c: char| !c.is_whitespace())
            && self
                .grammar
                .core_rules_for(self.words.word(at - 1))
                .any(|rule| matches!(rule.pattern.parts[..], [_, Part::Text]))
    }

    fn next_terminator(&self, from: usize) -> usize {
        (from..self.words.len()).find(|&at| self.words.ends_command(at)).unwrap_or(self.words.len())
    }

    /// Whether the terminator at `at` belongs to the name of something in sight, as in "Dr. North".
    fn is_in_name(&self, start: usize, at: usize) -> Outcome<bool> {
        let around = (at + 1 < self.words.len()).then(|| self.words.phrase(at - 1..at + 2));
        let spells = |name: &str| {
            let length = name.split(' ').count();
            let spans = (at.saturating_sub(length - 1).max(start)..=at).map(|first| first..first + length);
            let fits = |span: &Range<usize>| span.end <= self.words.len() && self.words.phrase(span.clone()) == name;
            spans.filter(fits).any(|span| span.end > at + 1 || !self.starts_core_command(span.end))
        };
        // The name may be a possessive: "Dr. North's hat".
        let is_in = |name: &str, words: &str| has_phrase(name, words) || has_phrase(name, words.trim_end_matches('s'));
        let holds = |name: &String| {
            has_phrase(name, self.words.word(at)) && (around.is_some_and(|around| is_in(name, around)) || spells(name))
        };
        let sight = self.sight()?;
        let state = self.stage.state();
        Ok(sight.iter().any(|&id| state.names(id).iter().any(holds)))
    }
}
