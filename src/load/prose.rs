//! Splits text at its `${…}`.

use ecow::EcoString;

use super::{
    Loader,
    entities::trimmed,
    node::{Content, Node, Reading},
};
use crate::world::{Piece, ProseId, Role, Value};

impl Loader<'_> {
    pub(super) fn prose(&mut self, node: &Node, owner: &EcoString, key: &str) -> Option<Value> {
        let Content::Scalar(text, reading) = &node.content else { return None };
        if *reading == Reading::Verbatim || !text.contains("${") {
            return Some(Value::Text(trimmed(text)));
        }
        let mut pieces = Vec::new();
        let (mut rest, mut at) = (text.trim_end(), node.at);
        while let Some(open) = rest.find("${") {
            pieces.push(Piece::Text(rest[..open].to_owned()));
            at = self.world.align(at, rest, open);
            rest = &rest[open..];
            let Some(close) = closing_brace(rest) else {
                self.fault_with(at, "this `${` is never closed", "to show `${` itself, write `${\"${\"}`".to_owned());
                return None;
            };
            let code = Node::scalar(self.world.align(at, rest, 2), &rest[2..close], Reading::Text);
            pieces.extend(self.code(&code, owner, key, Role::Wording).map(Piece::Code));
            at = self.world.align(at, rest, close + 1);
            rest = &rest[close + 1..];
        }
        pieces.push(Piece::Text(rest.to_owned()));
        self.world.prose.push(pieces);
        Some(Value::Prose(ProseId(self.world.prose.len() as u32 - 1)))
    }
}

/// The offset of the brace that closes the first one, passing over those in Rhai's quotes.
pub fn closing_brace(code: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0, None);
    let mut bytes = code.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(b'"' | b'\''), b'\\') => _ = bytes.next(),
            (Some(open), _) if open == byte => quote = None,
            (None, b'"' | b'\'' | b'`') => quote = Some(byte),
            (None, b'/') if code[at..].starts_with("//") => {
                // A comment's apostrophe opens no quotation.
                let comment = code[at..].find(['\n', '}'])?;
                bytes.nth(comment - 2);
            }
            (None, b'{') => depth += 1,
            (None, b'}') if depth == 1 => return Some(at),
            (None, b'}') => depth -= 1,
            _ => {}
        }
    }
    None
}
