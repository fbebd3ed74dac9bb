//! A location's `scenery`, which is short for items of that kind.

use super::node::{Content, Entry, Node, Reading};

/// Adds an item for each entry. Its id is the location's, a slash, and its name.
pub fn spell_out(root: &mut Node) {
    let item = |location: &Entry, Entry { key, at, value }: &Entry| {
        let text = |text: &str| Node::scalar(*at, text, Reading::Text);
        let mut names = key.split('/').map(str::trim);
        let name = names.next().unwrap_or_default();
        let keys = [
            ("kind", text("scenery")),
            ("name", text(name)),
            ("aliases", Node::list(*at, names.map(text))),
            ("at", text(&location.key)),
            ("description", value.clone()),
        ];
        Entry { key: format!("{}/{name}", location.key).into(), at: *at, value: Node::map(*at, keys) }
    };
    let items = root.section("locations").iter().flat_map(|location| {
        let entries = location.value.section("scenery").iter().filter(|entry| !entry.value.is_null());
        entries.map(move |entry| item(location, entry))
    });
    let items: Vec<_> = items.collect();
    if !items.is_empty() {
        let Node { at, content, .. } = root.remove("items").unwrap_or_default();
        let written = if let Content::Map(written) = content { written } else { Vec::new() };
        let value = Node::new(at, Content::Map(written.into_iter().chain(items).collect()));
        if let Content::Map(sections) = &mut root.content {
            sections.push(Entry { key: "items".into(), at, value });
        }
    }
}
