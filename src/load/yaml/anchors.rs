//! A file's anchors. `serde_yaml` confuses them once a name is used twice, so aliases are resolved here.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    diagnostic::Span,
    load::{
        misread::{Misread, QUOTE_IT},
        node::Node,
    },
};

#[derive(Default)]
pub struct Anchors<'a> {
    /// Each name's latest value.
    values: FxHashMap<&'a str, Node>,
    aliased: FxHashSet<&'a str>,
    on_text: Vec<TextAnchor<'a>>,
}

/// An anchor that could also be the first word of an unquoted text, as in `&Sons is painted here`.
struct TextAnchor<'a> {
    name: &'a str,
    at: Span,
    /// The text starts with a capital, and so needs no word before it.
    opens_sentence: bool,
}

impl<'a> Anchors<'a> {
    pub fn define(&mut self, name: &'a str, at: Span, value: &Node) {
        if let Some(text) = value.plain_text().or(value.is_null().then_some("")) {
            self.on_text.push(TextAnchor { name, at, opens_sentence: text.starts_with(char::is_uppercase) });
        }
        self.values.insert(name, value.clone());
    }

    pub fn resolve(&mut self, name: &'a str) -> Option<&Node> {
        self.aliased.insert(name);
        self.values.get(name)
    }

    /// The anchors that no alias uses, and that read like part of their text.
    pub fn misreads(&self) -> impl Iterator<Item = Misread> {
        let is_a_word = |anchor: &&TextAnchor| {
            anchor.name.starts_with(char::is_uppercase) || (self.aliased.is_empty() && !anchor.opens_sentence)
        };
        self.on_text.iter().filter(|anchor| !self.aliased.contains(anchor.name)).filter(is_a_word).map(|anchor| {
            let message = format!("YAML takes `&{}` for an anchor, and drops it", anchor.name);
            Misread::new(anchor.at, message, format!("no alias uses it; remove it, or {QUOTE_IT}"))
        })
    }
}
