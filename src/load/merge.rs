//! Joins the files of one world, and lays an extension over its base.

use rustc_hash::FxHashMap;

use super::{
    Loader,
    node::{Content, Entry, Node},
    shape::Shape,
};

impl Loader<'_> {
    /// Adds an included file, in which nothing may be defined again.
    pub fn join(&mut self, whole: &mut Node, part: Node, shape: Shape) {
        pair_up(whole, part, |first, second| {
            match (shape.child(&second.key), &mut first.value.content, second.value.content) {
                (_, _, Content::Null) if matches!(shape, Shape::Record(_)) => {}
                (_, empty @ Content::Null, content) if matches!(shape, Shape::Record(_)) => *empty = content,
                (Some(Shape::List(_)), Content::List(items), Content::List(more)) => items.extend(more),
                (Some(section @ Shape::Map(_)), _, content) => {
                    self.join(&mut first.value, Node { content, ..second.value }, section)
                }
                _ => self.twice(&format!("`{}`", second.key), first.at, second.at),
            }
            true
        });
    }
}

/// Lays an extension over its base: maps merge, lists and hooks append, scalars replace and null removes.
pub fn extend(base: &mut Node, mut extension: Node, shape: Shape) {
    if matches!(shape, Shape::Exit) {
        for short in [&mut *base, &mut extension].into_iter().filter(|exit| exit.text().is_some()) {
            *short = Node::map(short.at, [("to", std::mem::take(short))]);
        }
    }
    match (&mut base.content, extension.content) {
        (Content::Map(_), content @ Content::Map(_)) => {
            pair_up(base, Node { content, ..extension }, |first, second| {
                let kept = !second.value.is_null();
                extend(&mut first.value, second.value, shape.child(&second.key).unwrap_or(Shape::Any));
                kept
            })
        }
        // A base's last branch would leave no say to any that came after it.
        (Content::List(items), Content::List(more)) if !matches!(shape, Shape::Exit | Shape::Ids) => {
            if matches!(shape, Shape::Hook) && more.first().is_some_and(Node::is_null) {
                items.clear();
            }
            items.extend(more);
        }
        (_, content) => *base = Node { content, ..extension },
    }
}

/// Moves the entries of one map into another. `both` settles a shared key, and says whether it stays.
fn pair_up(map: &mut Node, more: Node, mut both: impl FnMut(&mut Entry, Entry) -> bool) {
    let (Content::Map(entries), Content::Map(more)) = (&mut map.content, more.content) else { return };
    let incoming: FxHashMap<_, _> = more.iter().enumerate().map(|(at, entry)| (entry.key.clone(), at)).collect();
    let mut more: Vec<_> = more.into_iter().map(Some).collect();
    entries.retain_mut(|entry| {
        incoming.get(&entry.key).and_then(|&at| more[at].take()).is_none_or(|second| both(entry, second))
    });
    entries.extend(more.into_iter().flatten());
}
