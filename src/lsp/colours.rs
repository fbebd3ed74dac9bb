//! Semantic tokens for the Rhai inside YAML. An editor's grammar cannot tell a world's hooks from other files' text.

use lsp_types::{Range, SemanticTokensParams};
use serde_json::{Value as Json, json};

use super::{
    view::{Subject, range},
    workspace::Workspace,
};

/// The protocol's name for each `Colour`, in their order.
pub const LEGEND: [&str; 8] =
    ["comment", "function", "keyword", "number", "operator", "property", "string", "variable"];

pub fn colours(workspace: &Workspace, params: &SemanticTokensParams) -> Option<Json> {
    let subject = Subject::of(workspace, &params.text_document.uri)?;
    let mut view = subject.unindexed(workspace).indexed(|path| path == subject.path);
    // An alias brings its anchor's code round again.
    view.index.colours.sort_by_key(|&(at, _)| at);
    view.index.colours.dedup_by_key(|&mut (at, _)| at);
    let source = view.source(view.file(&subject.path)?);

    // Each token is five numbers, and lies within one line.
    let (mut data, mut previous) = (Vec::new(), Range::default());
    for &(at, colour) in &view.index.colours {
        let lines = source.text.get(at.range()).unwrap_or_default().lines().map(str::trim);
        for now @ Range { start, end } in lines.map(|line| range(source, source.range_of(line))) {
            if start != end && (start.line, start.character) >= (previous.end.line, previous.end.character) {
                let down = start.line - previous.start.line;
                let along = start.character - if down == 0 { previous.start.character } else { 0 };
                data.extend([down, along, end.character - start.character, colour as u32, 0]);
                previous = now;
            }
        }
    }
    Some(json!({ "data": data }))
}
