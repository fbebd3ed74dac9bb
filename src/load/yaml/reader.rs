//! Builds nodes from what `serde_yaml` reports, with a cursor kept in step to give each its place and style.

use std::{fmt, ops::Range};

use rustc_hash::FxHashSet;
use serde::de::{self, DeserializeSeed, IgnoredAny, VariantAccess, Visitor};

use super::{anchors::Anchors, cursor::Cursor, escapes, nesting::TOO_DEEP};
use crate::{
    diagnostic::{FileId, Span},
    limits,
    load::{
        misread::{Misread, USE_A_BLOCK},
        node::{Content, Entry, Node, Reading, Style},
    },
};

/// The tags that ask YAML for a type. Any other is the start of a value, such as `!vars.lit`.
const TYPE_TAGS: [&str; 7] = ["!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"];

pub struct Reader<'a> {
    text: &'a str,
    file: FileId,
    cursor: Cursor<'a>,
    anchors: Anchors<'a>,
    /// The bytes that anchors and aliases have copied.
    copied: usize,
    misreads: Vec<Misread>,
}

impl<'a> Reader<'a> {
    pub fn read(text: &'a str, file: FileId) -> Result<(Node, Vec<Misread>), serde_yaml::Error> {
        let (cursor, anchors) = (Cursor::new(text), Anchors::default());
        let mut reader = Self { text, file, cursor, anchors, copied: 0, misreads: Vec::new() };
        let root = Next { reader: &mut reader, slot: Slot::Root, depth: 0 };
        let node = root.deserialize(serde_yaml::Deserializer::from_str(text))?;
        reader.misreads.extend(reader.anchors.misreads());
        Ok((node, reader.misreads))
    }

    fn node(&self, at: Range<usize>, style: Style, content: Content) -> Node {
        Node { at: Span::new(self.file, at), style, content }
    }

    fn text_node(&mut self, text: &str, (at, style): (Range<usize>, Style)) -> Node {
        let node = self.node(at, style, Content::Scalar(text.into(), Reading::Text));
        if style == Style::DoubleQuoted {
            self.misreads.extend(escapes::check(&self.text[node.at.range()], node.at));
        }
        node
    }

    /// A number or flag, which keeps the spelling that the author gave it.
    fn typed_node(&mut self, reading: Reading) -> Node {
        let at = self.cursor.take_word();
        // It has quotes only after a tag, as in `!!int "5"`.
        let spelling = self.text[at.clone()].trim_matches(['"', '\'']);
        self.node(at, Style::Plain, Content::Scalar(spelling.into(), reading))
    }

    /// Passes the anchor and the tag that may stand before a value, and gives their places.
    fn take_properties(&mut self, slot: Slot) -> (Option<Span>, Option<Span>) {
        let (mut anchor, mut tag) = (None, None);
        loop {
            match self.cursor.peek() {
                Some(b'&') if self.owns_next(slot) => anchor = Some(Span::new(self.file, self.cursor.take_name())),
                Some(b'!') if self.owns_next(slot) => tag = Some(Span::new(self.file, self.cursor.take_word())),
                _ => return (anchor, tag),
            }
        }
    }

    /// Whether the next token is in this slot. After an empty value, or at the start of a map, it is a key's.
    fn owns_next(&self, slot: Slot) -> bool {
        slot == Slot::Key || !self.cursor.at_key()
    }

    fn take_alias<E: de::Error>(&mut self, depth: usize) -> Result<Node, E> {
        let name = &self.text[self.cursor.take_name()][1..];
        let value = self.anchors.resolve(name).cloned();
        let value = value.ok_or_else(|| E::custom(format!("the alias `*{name}` is inside its own anchor")))?;
        self.count_copy(&value, depth)?;
        Ok(value)
    }

    /// Holds a copied value to the limits on size and nesting.
    fn count_copy<E: de::Error>(&mut self, node: &Node, depth: usize) -> Result<(), E> {
        self.copied += size_of::<Entry>() + node.text().map_or(0, |text| text.len());
        if self.copied > limits::ALIAS_BYTES {
            let limit = limits::ALIAS_BYTES / limits::MIB;
            return Err(E::custom(format!("its aliases expand past the limit of {limit} MiB")));
        }
        self.copied += node.entries().iter().map(|entry| entry.key.len()).sum::<usize>();
        let mut children = node.items().iter().chain(node.entries().iter().map(|entry| &entry.value));
        children.try_for_each(|child| self.count_copy(child, deeper(depth)?))
    }

    /// The entries that a `<<` brings in: those of a map, or of each map in a list.
    fn entries_to_merge(&mut self, key: Span, value: &Node) -> Vec<Entry> {
        let maps = if let Content::List(maps) = &value.content { maps } else { std::slice::from_ref(value) };
        if !maps.iter().all(|map| matches!(map.content, Content::Map(_))) {
            let help = "write `<<: *name`, where `&name` stands before a map";
            self.misreads.push(Misread::new(key, "`<<` can merge only maps", help));
        }
        maps.iter().flat_map(Node::entries).cloned().collect()
    }
}

fn deeper<E: de::Error>(depth: usize) -> Result<usize, E> {
    if depth < limits::NESTING { Ok(depth + 1) } else { Err(E::custom(format!("{TOO_DEEP} of {}", limits::NESTING))) }
}

/// Where a node stands, which decides the punctuation before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Root,
    Key,
    Value,
    /// An item of a list, which follows a dash or a comma.
    Item(u8),
}

/// Reads the next node.
struct Next<'r, 'a> {
    reader: &'r mut Reader<'a>,
    slot: Slot,
    depth: usize,
}

impl<'de> DeserializeSeed<'de> for Next<'_, 'de> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        let Self { reader, slot, depth } = self;
        match slot {
            Slot::Root => {}
            Slot::Item(mark) => _ = reader.cursor.take(mark),
            Slot::Key => _ = (reader.cursor.take(b','), reader.cursor.take(b'?')),
            Slot::Value if reader.cursor.take(b':') => {}
            Slot::Value => {
                deserializer.deserialize_unit(IgnoredAny)?;
                return Ok(reader.node(reader.cursor.gap(), Style::Omitted, Content::Null));
            }
        }
        if reader.cursor.peek() == Some(b'*') && reader.owns_next(slot) {
            deserializer.deserialize_ignored_any(IgnoredAny)?;
            return reader.take_alias(depth);
        }

        let (anchor, tag) = reader.take_properties(slot);
        let next = Next { reader, slot, depth };
        // A key is text whatever it looks like, so that `no` and `019` keep their spelling.
        let mut node =
            if slot == Slot::Key { deserializer.deserialize_str(next) } else { deserializer.deserialize_any(next) }?;
        if let Some(tag) = tag.filter(|tag| !TYPE_TAGS.contains(&&reader.text[tag.range()])) {
            reader.misreads.push(Misread::new(tag, "YAML takes a leading `!` for a tag, and drops it", USE_A_BLOCK));
            node.content = Content::Faulty;
        } else if tag.is_some() && node.plain_text().is_some() {
            // `!!str` says what quotes say.
            node.style = Style::Exact;
        }
        if let Some(anchor) = anchor {
            reader.count_copy(&node, depth)?;
            reader.anchors.define(&reader.text[anchor.range()][1..], anchor, &node);
        }
        Ok(node)
    }
}

macro_rules! visit_typed {
    ($($method:ident $type:ty => $reading:ident),*) => {$(
        fn $method<E: de::Error>(self, _: $type) -> Result<Node, E> {
            Ok(self.reader.typed_node(Reading::$reading))
        }
    )*};
}

impl<'de> Visitor<'de> for Next<'_, 'de> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.slot == Slot::Key { "a word as a key" } else { "a value" })
    }

    visit_typed!(
        visit_bool bool => Flag, visit_f64 f64 => Float,
        visit_i64 i64 => Int, visit_u64 u64 => Int, visit_i128 i128 => Int, visit_u128 u128 => Int
    );

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        let cursor = &mut self.reader.cursor;
        let is_spelled = matches!(cursor.word(), "null" | "Null" | "NULL" | "~") && !cursor.at_key();
        let at = if is_spelled { cursor.take_word() } else { cursor.gap() };
        Ok(self.reader.node(at, Style::Plain, Content::Null))
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let written = self.reader.cursor.take_slice(text);
        Ok(self.reader.text_node(text, written))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        let written = self.reader.cursor.take_scalar(text);
        Ok(self.reader.text_node(text, written))
    }

    /// A value after a tag, which the cursor has passed already.
    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<Node, A::Error> {
        tagged.variant::<IgnoredAny>()?.1.newtype_variant_seed(Self { slot: Slot::Root, ..self })
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut seq: A) -> Result<Node, A::Error> {
        let (reader, depth) = (self.reader, deeper(self.depth)?);
        let at = reader.cursor.here();
        let (style, mark) = if reader.cursor.take(b'[') { (Style::Bracketed, b',') } else { (Style::Plain, b'-') };
        let mut items = Vec::new();
        while let Some(item) = seq.next_element_seed(Next { reader, slot: Slot::Item(mark), depth })? {
            items.push(item);
        }
        if style == Style::Bracketed {
            reader.cursor.take(b',');
            reader.cursor.take(b']');
        }
        Ok(reader.node(at, style, Content::List(items)))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (reader, depth) = (self.reader, deeper(self.depth)?);
        let at = reader.cursor.here();
        let style = if reader.cursor.take(b'{') { Style::Bracketed } else { Style::Plain };
        let (mut entries, mut merged) = (Vec::new(), Vec::new());
        while let Some(key) = map.next_key_seed(Next { reader, slot: Slot::Key, depth })? {
            let value = map.next_value_seed(Next { reader, slot: Slot::Value, depth })?;
            match key.content {
                _ if key.plain_text() == Some("<<") => merged.extend(reader.entries_to_merge(key.at, &value)),
                Content::Scalar(text, _) => entries.push(Entry { key: text, at: key.at, value }),
                Content::Faulty => {}
                _ => return Err(de::Error::custom("an alias that is used as a key must name a word")),
            }
        }
        if style == Style::Bracketed {
            reader.cursor.take(b',');
            reader.cursor.take(b'}');
        }
        if !merged.is_empty() {
            let mut present: FxHashSet<_> = entries.iter().map(|entry| entry.key.clone()).collect();
            merged.retain(|entry| present.insert(entry.key.clone()));
            entries.splice(..0, merged);
        }
        Ok(reader.node(at, style, Content::Map(entries)))
    }
}
