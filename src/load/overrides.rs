//! Changes single values of a world as it loads, as if its author had written them.

use super::{
    Loader,
    node::{Content, Entry, Node, Reading},
    shape::{FILE, Shape},
};
use crate::{
    diagnostic::{FileId, Source, Span, did_you_mean},
    limits,
    world::{Address, File, Roll, words::series},
};

/// A path of keys such as `monsters.king.hp`, and its new value.
#[derive(Clone, Debug)]
pub struct Override {
    pub path: String,
    pub value: String,
}

/// These have been followed by the time that there is a tree to change.
const FILE_KEYS: [&str; 5] = ["extends", "include", "scripts", "importer", "import"];

/// What is wrong with a path or a value, and what might mend it.
struct Refusal(Span, String, Option<String>);

impl Loader<'_> {
    pub(super) fn apply_override(&mut self, root: &mut Node, Override { path, value }: &Override) {
        // As a file of its own, it can be pointed at like any other.
        let (file, layer) = (FileId(self.world.files.len() as u32), self.world.files[0].layer);
        let source = Source::new("--set", format!("{path}={value}"));
        let span = |part: &str| Span::new(file, source.range_of(part));
        let (keys, value) = (&source.text[..path.len()], &source.text[path.len() + 1..]);
        let keys: Vec<_> = keys.split('.').map(|key| (key, span(key))).collect();
        let changed = find(root, &keys).and_then(|(node, shape)| {
            *node = replacement(node, shape, path, value, span(value))?;
            Ok((node, shape))
        });
        self.world.files.push(File { source, address: Address::Host("--set".into()), layer });
        match changed {
            Ok((node, shape)) => self.validate(node, shape, &format_args!("`{path}`")),
            Err(Refusal(at, message, help)) => self.fault_with(at, message, help),
        }
    }
}

/// The value that some keys lead to. One that the author has left to its default is made, as a null.
fn find<'n>(root: &'n mut Node, keys: &[(&str, Span)]) -> Result<(&'n mut Node, Shape), Refusal> {
    let kinds = root.get("kinds").cloned().unwrap_or_default();
    let (mut node, mut shape, mut owner) = (root, FILE, "the world".to_owned());
    for (depth, &(key, at)) in keys.iter().enumerate() {
        if depth == 0 && FILE_KEYS.contains(&key) {
            return Err(Refusal(at, format!("`{key}` names files, and cannot be set"), None));
        }
        // As in a script, a prop needs no `props.` before it.
        let prop = if key == "props" { keys.get(depth + 1).map_or("", |&(name, _)| name) } else { key };
        if matches!(shape, Shape::Entity(_) | Shape::Kind)
            && let Some(value) = declared_prop(node, &kinds, prop)
        {
            *entry(entry(node, "props", at), prop, at) = value;
            if key != "props" {
                (node, shape) = (entry(node, "props", at), Shape::Map(&Shape::Any));
            }
        }
        (node, shape) = step(node, shape, (key, at), &owner)?;
        owner = format!("`{key}`");
    }
    Ok((node, shape))
}

/// The value under one key of a map, or at one position of a list.
fn step<'n>(
    node: &'n mut Node,
    shape: Shape,
    (key, at): (&str, Span),
    owner: &str,
) -> Result<(&'n mut Node, Shape), Refusal> {
    let is_written = node.entries().iter().any(|entry| entry.key == key);
    let has_fixed_keys = shape.keys().next().is_some() && matches!(node.content, Content::Map(_) | Content::Null);
    if let Some(child) = shape.child(key).filter(|_| is_written || has_fixed_keys) {
        return Ok((entry(node, key, at), child));
    }
    let written = node.entries().iter().chain(node.section("props")).map(|entry| &*entry.key);
    let names: Vec<_> = written.chain(shape.keys().map(|key| -> &str { key.name })).collect();
    let help = did_you_mean(key, names.iter().copied()).or_else(|| match node.items().len() {
        0 => (1..13).contains(&names.len()).then(|| format!("it has {}", series(&names, "and"))),
        count => Some(format!("it is a list, with positions from 0 to {}", count - 1)),
    });
    match (&mut node.content, key.parse::<usize>()) {
        (Content::List(items), Ok(index)) if index < items.len() && matches!(shape, Shape::Any | Shape::Exit) => {
            Ok((&mut items[index], shape))
        }
        _ => Err(Refusal(at, format!("{owner} has no `{key}`"), help)),
    }
}

/// The value under a key of a node, which is made a map with that key if it is not one already.
fn entry<'n>(node: &'n mut Node, key: &str, at: Span) -> &'n mut Node {
    if node.entries().is_empty() {
        node.content = Content::Map(Vec::new());
    }
    let Content::Map(entries) = &mut node.content else { unreachable!("only a map has entries") };
    let index = entries.iter().position(|entry| entry.key == key).unwrap_or(entries.len());
    if index == entries.len() {
        entries.push(Entry { key: key.into(), at, value: Node::new(at, Content::Null) });
    }
    &mut entries[index].value
}

/// The starting value of a prop that an entity or a kind declares, or inherits.
fn declared_prop(body: &Node, kinds: &Node, name: &str) -> Option<Node> {
    let lineage =
        std::iter::successors(Some(body), |heir| kinds.get(heir.get("kind").or(heir.get("extends"))?.text()?));
    let mut props = lineage.take(limits::NESTING).flat_map(|body| body.section("props"));
    props.find(|prop| prop.key == name).map(|prop| prop.value.clone())
}

/// A text as the value to put in the place of `old`. A var, a prop or data keeps its type, which scripts rely on.
fn replacement(old: &Node, shape: Shape, path: &str, text: &str, at: Span) -> Result<Node, Refusal> {
    let reading = match text {
        "true" | "false" => Reading::Flag,
        _ if text.parse::<i64>().is_ok() => Reading::Int,
        _ if text.parse().is_ok_and(f64::is_finite) => Reading::Float,
        _ => Reading::Text,
    };
    let is_dice = |text: &str| text.contains('d') && Roll::parse(text).is_ok();
    let mismatch = |wanted| Refusal(at, format!("`{path}` must be {wanted}, not `{text}`"), None);
    match (shape, &old.content) {
        (Shape::Any, Content::List(_) | Content::Map(_))
        | (Shape::Map(_) | Shape::Record(_) | Shape::Exits | Shape::Entity(_) | Shape::Kind, _) => {
            Err(Refusal(at, format!("`{path}` holds several values"), Some("name one of them after a dot".to_owned())))
        }
        _ if text == "null" => Ok(Node::new(at, Content::Null)),
        // A number and dice can stand in for each other.
        (Shape::Any, Content::Scalar(old, was)) if is_dice(old) || (*was == Reading::Int && is_dice(text)) => {
            let is_amount = is_dice(text) || reading == Reading::Int;
            if is_amount { Ok(Node::scalar(at, text, reading)) } else { Err(mismatch("a number or dice")) }
        }
        (Shape::Any, &Content::Scalar(_, was)) => match (was, reading) {
            (Reading::Int, Reading::Int) | (Reading::Float, Reading::Int | Reading::Float) => Ok(()),
            (Reading::Flag, Reading::Flag) | (Reading::Text | Reading::Verbatim, _) => Ok(()),
            (Reading::Int, _) => Err(mismatch("a whole number")),
            (Reading::Float, _) => Err(mismatch("a number")),
            (Reading::Flag, _) => Err(mismatch("`true` or `false`")),
        }
        .map(|()| Node::scalar(at, text, was)),
        _ => Ok(Node::scalar(at, text, reading)),
    }
}
