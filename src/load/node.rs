//! A YAML document as a tree that remembers where everything was written.

use ecow::EcoString;

use crate::diagnostic::Span;

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// The whole of a scalar, without its quotes or its block's header. The start of a list or a map.
    pub at: Span,
    pub style: Style,
    pub content: Content,
}

/// How a value is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Its meaning is beyond doubt: the loader or an importer made it, or it has a tag such as `!!str`.
    #[default]
    Exact,
    /// Without quotes or brackets.
    Plain,
    SingleQuoted,
    DoubleQuoted,
    /// A block under `|` or `>`.
    Block,
    /// Between `[]` or `{}`.
    Bracketed,
    /// Not at all, as its key has no colon.
    Omitted,
}

#[derive(Clone, Debug, Default)]
pub enum Content {
    #[default]
    Null,
    /// A value whose fault has been reported.
    Faulty,
    /// The text as it was spelled, and what YAML takes it for.
    Scalar(EcoString, Reading),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Text,
    Flag,
    Int,
    Float,
    /// Text from a data file, in which `${` means nothing.
    Verbatim,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: EcoString,
    pub at: Span,
    pub value: Node,
}

impl Node {
    pub fn new(at: Span, content: Content) -> Self {
        Self { at, style: Style::Exact, content }
    }

    pub fn scalar(at: Span, text: impl Into<EcoString>, reading: Reading) -> Self {
        Self::new(at, Content::Scalar(text.into(), reading))
    }

    pub fn list(at: Span, nodes: impl IntoIterator<Item = Node>) -> Self {
        Self::new(at, Content::List(nodes.into_iter().collect()))
    }

    /// A map whose keys are placed where their values are.
    pub fn map<K: Into<EcoString>>(at: Span, entries: impl IntoIterator<Item = (K, Node)>) -> Self {
        let entry = |(key, value): (K, Node)| Entry { key: key.into(), at: value.at, value };
        Self::new(at, Content::Map(entries.into_iter().map(entry).collect()))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.content, Content::Null)
    }

    pub fn text(&self) -> Option<&EcoString> {
        if let Content::Scalar(text, _) = &self.content { Some(text) } else { None }
    }

    /// The text of a scalar that has no quotes, and that YAML takes for text.
    pub fn plain_text(&self) -> Option<&str> {
        match (self.style, &self.content) {
            (Style::Plain, Content::Scalar(text, Reading::Text)) => Some(text),
            _ => None,
        }
    }

    /// A whole number in any base that YAML allows.
    pub fn int(&self) -> Option<i64> {
        let text = self.text()?;
        let in_base = |prefix, radix| {
            let (sign, digits) = text.split_once(prefix).filter(|(sign, _)| matches!(*sign, "" | "+" | "-"))?;
            i64::from_str_radix(&[sign, digits].concat(), radix).ok()
        };
        text.parse().ok().or_else(|| in_base("0x", 16)).or_else(|| in_base("0o", 8)).or_else(|| in_base("0b", 2))
    }

    pub fn flag(&self) -> Option<bool> {
        let text = self.text()?;
        let is_one_of = |words: [&str; 3]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
        let yes = is_one_of(["true", "yes", "on"]);
        (yes || is_one_of(["false", "no", "off"])).then_some(yes)
    }

    pub fn items(&self) -> &[Node] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    pub fn entries(&self) -> &[Entry] {
        if let Content::Map(entries) = &self.content { entries } else { &[] }
    }

    /// The value under a key, unless it is null.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()
            .iter()
            .find(|entry| &*entry.key == key)
            .map(|entry| &entry.value)
            .filter(|value| !value.is_null())
    }

    /// The entries of the map under a key.
    pub fn section(&self, key: &str) -> &[Entry] {
        self.get(key).map_or(&[], Node::entries)
    }

    /// The scalars of the list under a key, with their places.
    pub fn texts(&self, key: &str) -> impl Iterator<Item = (&EcoString, Span)> {
        self.get(key).into_iter().flat_map(Node::items).filter_map(|item| Some((item.text()?, item.at)))
    }

    pub fn remove(&mut self, key: &str) -> Option<Node> {
        let Content::Map(entries) = &mut self.content else { return None };
        let at = entries.iter().position(|entry| &*entry.key == key)?;
        Some(entries.remove(at).value)
    }
}
