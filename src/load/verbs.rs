//! Builds what the player types and reads: verbs, messages and keys.

use std::sync::Arc;

use super::{
    Loader,
    node::{Content, Entry, Node, Reading},
};
use crate::world::{Need, Pattern, Role, Verb};

impl Loader<'_> {
    pub(super) fn build_verbs(&mut self, root: &Node) {
        let keep_all = root.get("standard_verbs").is_none();
        let standard = self.standard.verbs.iter();
        self.world.verbs = standard
            .map(|verb| Verb { name: verb.name.into(), enabled: keep_all || verb.essential, ..Verb::default() })
            .collect();
        for (name, at) in root.texts("standard_verbs") {
            match self.world.verb_named(name) {
                Some(verb) => self.world.verbs[verb.index()].enabled = true,
                None => self.fault_with(
                    at,
                    format!("`{name}` is not a standard verb"),
                    self.suggest(name, self.standard.verbs.iter().map(|verb| verb.name)),
                ),
            }
        }
        root.section("verbs").iter().for_each(|entry| self.build_verb(entry));
    }

    fn build_verb(&mut self, Entry { key, at, value }: &Entry) {
        let mut standard = self.standard.verbs.iter().position(|verb| verb.name == &**key);
        let adds = value.get("adds").filter(|adds| adds.flag() == Some(true));
        match (standard, adds) {
            (Some(index), None) if self.standard.verbs[index].is_library => {
                (self.world.verbs[index].enabled, standard) = (false, None);
            }
            (None, Some(adds)) => self.fault(adds.at, format!("there is no standard verb `{key}` to add to")),
            _ => {}
        }
        if &**key == "any" {
            return self.fault(*at, "`any` stands for every verb in hooks, so it cannot name one");
        }
        if standard.is_some_and(|index| !self.standard.verbs[index].scriptable) && value.get("run").is_some() {
            return self.fault_with(
                *at,
                format!("`{key}` is outside the story, so `run` cannot replace it"),
                "give your verb another name; its patterns can use any words".to_owned(),
            );
        }
        let mut patterns: Vec<_> = value.texts("patterns").collect();
        if patterns.is_empty() && standard.is_none() {
            patterns.push((key, *at));
        }
        let verb = Verb {
            name: key.to_string().into(),
            enabled: standard.is_none_or(|index| self.world.verbs[index].enabled),
            is_hooked: false,
            is_named: true,
            patterns: patterns
                .into_iter()
                .filter_map(|(text, at)| Pattern::parse(text).map_err(|fault| self.fault(at, fault)).ok())
                .collect(),
            run: value
                .get("run")
                .and_then(|code| self.code(code, &Arc::default(), &format!("verbs.{key}.run"), Role::Hook)),
            takes_time: value.get("takes_time").and_then(Node::flag),
            touches: value.get("touches").and_then(Node::flag),
            help: value.get("help").and_then(Node::text).map(|help| help.trim().into()),
            usage: value.get("usage").and_then(Node::text).map(|usage| usage.trim().into()),
            phrases: value.texts("phrases").map(|(phrase, _)| phrase.clone()).collect(),
        };
        self.world.notes_sightings |= verb.patterns.iter().any(|pattern| pattern.needs.contains(&Need::Known));
        match standard {
            Some(index) => self.world.verbs[index] = verb,
            None => self.world.verbs.push(verb),
        }
    }

    pub(super) fn build_messages(&mut self, entries: &[Entry]) {
        let standard = &self.standard.messages;
        for Entry { key, at, value } in entries {
            let Some((_, default)) = standard.iter().find(|(known, _)| *known == &**key) else {
                let help = self.suggest(key, standard.iter().map(|(known, _)| *known));
                self.fault_with(*at, format!("unknown message `{key}`"), help);
                continue;
            };
            let Content::Scalar(text, Reading::Text | Reading::Int | Reading::Flag | Reading::Float) = &value.content
            else {
                continue;
            };
            let is_known = |blank: &str| {
                let nouns = ["noun", "second"].into_iter().filter(|_| key.starts_with("reply_"));
                ["actor", "you", "player", "your"].into_iter().chain(nouns).chain(blanks(default)).any(|it| it == blank)
            };
            if let Some(unknown) = blanks(text).find(|blank| !is_known(blank)) {
                self.fault_with(
                    value.at,
                    format!("the message `{key}` has no `{{{unknown}}}`"),
                    format!("its standard wording is: {default}"),
                );
            }
            let text = self.prose(value, &Arc::default(), &format!("messages.{key}"));
            self.world.messages.extend(text.map(|text| (key.clone(), text)));
        }
    }

    pub(super) fn build_keys(&mut self, entries: &[Entry]) {
        for Entry { key, at, value } in entries {
            match key.to_lowercase().parse::<char>() {
                Ok(letter) if letter.is_alphanumeric() => {
                    self.world.keys.extend(value.text().map(|command| (letter, command.clone())))
                }
                _ => self.fault(*at, "a key is one letter or digit"),
            }
        }
    }
}

/// The names in a message's `{blanks}`, but not in its `${code}`.
fn blanks(text: &str) -> impl Iterator<Item = &str> {
    let opens = text.match_indices('{').map(|(at, _)| at).filter(|&at| !text[..at].ends_with('$'));
    let inner = opens.filter_map(|at| Some(text[at + 1..].split_once('}')?.0));
    inner.filter(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'))
}
