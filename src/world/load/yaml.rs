//! Reads YAML text into nodes, working out the positions that `serde_yaml` does not report.

use std::{cell::Cell, fmt};

use ecow::EcoString;
use rustc_hash::FxHashSet;
use serde::de::{self, DeserializeSeed, IgnoredAny, VariantAccess, Visitor};

use super::node::{Content, Entry, Node, Reading};
use crate::{
    diagnostic::{Diagnostic, FileId, Source, Span},
    limits,
};

pub const USE_A_BLOCK: &str = "write `|` after the key, and the text on indented lines below it";

pub fn parse(source: &Source, file: FileId) -> Result<Node, Diagnostic> {
    let read = |text| {
        let reader = Reader { text, file, cursor: Cell::new(0), built: Cell::new(0) };
        Value { reader: &reader, depth: 0 }.deserialize(serde_yaml::Deserializer::from_str(text))
    };
    // The parser takes quadratic time to refuse deep brackets, so suspects are tried early.
    let early = deep_prefixes(&source.text)
        .filter_map(|prefix| read(prefix).err())
        .find(|error| error.to_string().contains(TOO_DEEP));
    early.map_or_else(|| read(&source.text), Err).map_err(|error| explain(&error, source))
}

const TOO_DEEP: &str = "lists and maps are nested deeper than the limit";

/// The text up to each point where many more brackets have opened than closed.
fn deep_prefixes(text: &str) -> impl Iterator<Item = &str> {
    let (mut open, mut suspect, mut quote) = (0_usize, 2_000, None);
    let bytes = text.as_bytes();
    let has_enough = memchr::memchr2_iter(b'[', b'{', bytes).nth(suspect).is_some();
    let starts_word = move |at: usize| at == 0 || b" [{,".contains(&bytes[at - 1]);
    bytes[..if has_enough { bytes.len() } else { 0 }].iter().enumerate().filter_map(move |(at, &byte)| {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' if quote.is_none() => open = open.saturating_sub(1),
            b'\n' => quote = None,
            _ if quote == Some(byte) && byte != b'#' => quote = None,
            b'"' | b'\'' | b'#' if quote.is_none() && starts_word(at) => quote = Some(byte),
            _ => return None,
        }
        (open > suspect).then(|| {
            suspect *= 2;
            &text[..at]
        })
    })
}

fn explain(error: &serde_yaml::Error, source: &Source) -> Diagnostic {
    let full = error.to_string();
    let cause = full.split(" at line ").next().unwrap_or(&full);
    let cause =
        cause.rsplit_once(": ").filter(|_| !cause.contains("invalid type")).map_or(cause, |(_path, cause)| cause);
    let at = error.location().map_or(0, |location| match location.line() {
        1 if location.column() == 1 => location.index(),
        line => source.offset(line, location.column()),
    });
    let place = source.place(at..at + 1);
    let cause = if cause.contains("more than one document") { "a file holds only one document" } else { cause };
    let help = match cause {
        _ if place.excerpt.trim_start_matches(' ').starts_with('\t') => Some("indent with spaces, not tabs".to_owned()),
        _ if cause.contains("one document") => Some("remove the `---`, or use two files and `include`".to_owned()),
        _ if cause.contains("limit") || cause.contains("document") => None,
        _ if cause.contains("expected key")
            && place.excerpt[..place.marked.start].trim_end().ends_with(['"', '\'']) =>
        {
            Some(format!("a value that opens with a quotation mark ends at the next one; {USE_A_BLOCK}"))
        }
        _ if cause.contains("mapping values") => {
            Some(format!("`: ` inside a value starts a new key; check the indent, or {USE_A_BLOCK}"))
        }
        _ => Some(format!("check the indent and the brackets; for code or prose, {USE_A_BLOCK}")),
    };
    Diagnostic::error(format!("this is not valid YAML: {cause}")).at(place).help(help)
}

struct Reader<'a> {
    text: &'a str,
    file: FileId,
    /// The end of the last token whose position is known.
    cursor: Cell<usize>,
    built: Cell<usize>,
}

impl Reader<'_> {
    /// The place of a slice of the text itself.
    fn place(&self, slice: &str) -> Span {
        let start = slice.as_ptr().addr() - self.text.as_ptr().addr();
        self.cursor.set(start + slice.len());
        Span::new(self.file, start..start + slice.len())
    }

    /// The text from the next value on, past punctuation, comments and anchors.
    fn ahead(&self) -> &str {
        let mut rest = self.text[self.cursor.get()..].trim_start_matches(['"', '\'']);
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\n', ':', ',', '[', ']', '{', '}']);
            let end = match rest.as_bytes() {
                [b'#', ..] => rest.find('\n'),
                [b'&', ..] | [b'-', b' ' | b'\n', ..] => rest.find([' ', '\n']),
                _ => return rest,
            };
            rest = &rest[end.unwrap_or(rest.len())..];
        }
    }

    fn next_token(&self) -> &str {
        let rest = self.ahead();
        &rest[..rest.find([' ', '\t', '\n', ',', ']', '}']).unwrap_or(rest.len())]
    }

    fn count<E: de::Error>(&self, bytes: usize) -> Result<(), E> {
        self.built.set(self.built.get() + bytes + size_of::<Entry>());
        if self.built.get() > limits::ALIAS_BYTES + 16 * self.text.len() {
            return Err(E::custom(format!(
                "its aliases expand past the limit of {} MiB",
                limits::ALIAS_BYTES / limits::MIB
            )));
        }
        Ok(())
    }

    /// A number or flag, which arrives without its spelling.
    fn typed<E: de::Error>(&self, value: impl ToString, reading: Reading) -> Result<Node, E> {
        self.count(0)?;
        let (token, value) = (self.next_token(), value.to_string());
        let spelled = Node::scalar(self.place(token), token, reading);
        let same = token.eq_ignore_ascii_case(&value)
            || spelled.int().is_some_and(|n| n.to_string() == value)
            || token.parse::<f64>().is_ok_and(|x| value.parse() == Ok(x));
        Ok(if same { spelled } else { Node::scalar(spelled.at, value, reading) })
    }
}

#[derive(Clone, Copy)]
struct Value<'r, 'a> {
    reader: &'r Reader<'a>,
    depth: usize,
}

impl Value<'_, '_> {
    /// The reader of a list's or map's contents, and the place of the whole.
    fn inner<E: de::Error>(self) -> Result<(Self, Span), E> {
        self.reader.count(0)?;
        if self.depth >= limits::NESTING {
            return Err(E::custom(format!("{TOO_DEEP} of {}", limits::NESTING)));
        }
        let start = self.reader.text.len() - self.reader.ahead().len();
        Ok((Self { depth: self.depth + 1, ..self }, Span::new(self.reader.file, start..start + 1)))
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_, 'de> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_typed {
    ($($method:ident $type:ty => $reading:ident),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<Node, E> {
            self.reader.typed(value, Reading::$reading)
        }
    )*};
}

impl<'de> Visitor<'de> for Value<'_, 'de> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    visit_typed!(
        visit_bool bool => Flag, visit_f64 f64 => Float,
        visit_i64 i64 => Int, visit_u64 u64 => Int, visit_i128 i128 => Int, visit_u128 u128 => Int
    );

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.reader.count(0)?;
        let at = self.reader.cursor.get();
        Ok(Node { at: Span::new(self.reader.file, at..at), content: Content::Null })
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        self.reader.count(text.len())?;
        Ok(Node::scalar(self.reader.place(text), text, Reading::Text))
    }

    /// A block, or a scalar with escapes or line breaks: it starts after its key.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.reader.count(text.len())?;
        let rest = self.reader.ahead();
        let rest = if rest.starts_with(['|', '>']) { rest[rest.find('\n').unwrap_or(0)..].trim_start() } else { rest };
        let line = rest[..rest.floor_char_boundary(text.len() + 2)].lines().next().unwrap_or(&rest[..0]);
        Ok(Node::scalar(self.reader.place(line), text, Reading::Text))
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<Node, A::Error> {
        let token = self.reader.next_token();
        tagged.variant::<IgnoredAny>()?.1.newtype_variant::<IgnoredAny>()?;
        Ok(Node::scalar(self.reader.place(token), token, Reading::Tagged))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut seq: A) -> Result<Node, A::Error> {
        let (inner, at) = self.inner()?;
        let items = std::iter::from_fn(|| seq.next_element_seed(inner).transpose());
        Ok(Node { at, content: Content::List(items.collect::<Result<_, _>>()?) })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let (inner, at) = self.inner()?;
        let (mut entries, mut merged) = (Vec::new(), Vec::new());
        while let Some((key, at)) = map.next_key_seed(Key(self.reader))? {
            let value = map.next_value_seed(inner)?;
            match value.content {
                Content::Map(more) if &*key == "<<" => merged.extend(more),
                Content::List(maps) if &*key == "<<" => merged.extend(maps.iter().flat_map(Node::entries).cloned()),
                _ => entries.push(Entry { key, at, value }),
            }
        }
        if !merged.is_empty() {
            let mut present: FxHashSet<_> = entries.iter().map(|entry| entry.key.clone()).collect();
            merged.retain(|entry| present.insert(entry.key.clone()));
            entries.splice(..0, merged);
        }
        Ok(Node { at, content: Content::Map(entries) })
    }
}

/// Keys are read as text whatever they look like, so that `no` and `019` keep their spelling.
struct Key<'r, 'a>(&'r Reader<'a>);

impl<'de> DeserializeSeed<'de> for Key<'_, 'de> {
    type Value = (EcoString, Span);

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Key<'_, 'de> {
    type Value = (EcoString, Span);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a word as a key")
    }

    fn visit_borrowed_str<E: de::Error>(self, key: &'de str) -> Result<Self::Value, E> {
        self.0.count(key.len())?;
        Ok((key.into(), self.0.place(key)))
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Self::Value, E> {
        self.0.count(key.len())?;
        Ok((key.into(), self.0.place(self.0.next_token())))
    }
}
