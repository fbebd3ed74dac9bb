//! Hover, go to definition, and find references.

use lsp_types::{Hover, Location, MarkupContent, MarkupKind, Range, ReferenceParams, TextDocumentPositionParams};

use super::{
    view::{Subject, View},
    workspace::{Text, Workspace},
};
use crate::{
    diagnostic::FileId,
    tools::index::{Mention, Namespace, Slot},
    world::Address,
};

pub fn hover(workspace: &Workspace, at: &TextDocumentPositionParams) -> Option<Hover> {
    let subject = Subject::of(workspace, &at.text_document.uri)?;
    let view = subject.view(workspace);
    let mention = view.mention(&subject.path, at.position)?;
    let entity = view.index.entity(&mention.name).filter(|_| mention.slot.classes().is_some());
    let named = || view.index.names_for(mention).into_iter().find(|name| name.text == mention.name);
    let name = entity.map(|entity| view.index.describe(entity)).or_else(named);
    let value = match (name.filter(|name| !name.doc.is_empty()), definitions(&view, mention).first()) {
        (Some(name), _) => {
            let heading = if name.detail.contains('(') || entity.is_some() { &name.detail } else { &name.text };
            format!("**{}**\n\n{}", if heading.is_empty() { &name.text } else { heading }, name.doc)
        }
        (None, definition) => quote(&view, definition?),
    };
    Some(Hover { contents: markdown(value).into(), range: Some(view.range(mention.at)) })
}

pub fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

/// The line of a definition, with the comment above it.
fn quote(view: &View, definition: &Mention) -> String {
    let source = view.source(definition.at.file);
    let (line, _) = source.editor_position(definition.at.start as usize);
    let lines: Vec<_> = source.text.lines().take(line + 1).map(str::trim).collect();
    let comments = lines.iter().rev().skip(1).take_while(|line| line.starts_with("//") || line.starts_with("# "));
    let quoted = lines[lines.len().saturating_sub(comments.count() + 1)..].join("\n");
    let language = view.path(definition.at.file).extension().unwrap_or_default().display();
    format!("```{language}\n{quoted}\n```")
}

pub fn definition(workspace: &Workspace, at: &TextDocumentPositionParams) -> Option<Vec<Location>> {
    let subject = Subject::of(workspace, &at.text_document.uri)?;
    let view = subject.view(workspace);
    let mention = view.mention(&subject.path, at.position)?;
    if matches!(mention.slot, Slot::File(_) | Slot::World) {
        return Some(vec![named_file(workspace, &subject, mention)?]);
    }
    let locate = |view: &View| -> Vec<_> {
        definitions(view, mention).iter().filter_map(|definition| view.location(workspace, definition.at)).collect()
    };
    // The line that defines it may be broken for the moment.
    let last_good = || View::unindexed(&subject.model, subject.model.texts().collect()).indexed(|_| true);
    Some(locate(&view)).filter(|found| !found.is_empty()).or_else(|| Some(locate(&last_good())))
}

/// The definitions of what a mention names. Code calls the function of its own layer, or of the nearest below.
fn definitions<'v>(view: &'v View, mention: &Mention) -> Vec<&'v Mention> {
    let Some(symbol) = &mention.symbol else { return Vec::new() };
    let mut found: Vec<_> = view.index.definitions(symbol).collect();
    if matches!(symbol.namespace, Namespace::Function | Namespace::Constant) {
        let layer = |file: FileId| view.index.world.files.get(file.0 as usize).map_or(usize::MAX, |file| file.layer);
        let rank = |definition: &Mention| {
            // A script's function is written bare, and a method is a YAML key.
            let is_called_so = definition.is_bare != matches!(mention.slot, Slot::Member(..));
            let seen = Some(layer(definition.at.file)).filter(|&own| own <= layer(mention.at.file));
            (is_called_so, seen.filter(|_| definition.is_bare))
        };
        let best = found.iter().map(|definition| rank(definition)).max();
        found.retain(|definition| Some(rank(definition)) == best);
    }
    found
}

/// The start of the file that `extends`, `include`, `scripts` or `@world` names.
fn named_file(workspace: &Workspace, Subject { path, .. }: &Subject, mention: &Mention) -> Option<Location> {
    let folder = workspace.original(path).unwrap_or_else(|| Address::Host(path.clone())).folder();
    let files = workspace.files(Text::Typed);
    let address = match (mention.slot, mention.name.strip_prefix("std:")) {
        (Slot::World, _) => Address::of_world(&mention.name, &folder, &files).ok()?,
        (_, Some(library)) => Address::of_library(library, &files).ok()?,
        _ => folder.join(&mention.name).canonical(&files).ok()?,
    };
    Some(Location { uri: workspace.uri_to_open(&workspace.path_of(&address))?, range: Range::default() })
}

/// The mentions in the world, in the worlds that extend it, and in the play files of those.
pub fn references(workspace: &Workspace, params: &ReferenceParams) -> Option<Vec<Location>> {
    let at = &params.text_document_position_params;
    let subject = Subject::of(workspace, &at.text_document.uri)?;
    let view = subject.view(workspace);
    let symbol = view.mention(&subject.path, at.position)?.symbol.as_ref()?;
    let mut found = Vec::new();
    let mut add = |view: &View| {
        let mentions =
            view.index.references(symbol).filter(|it| params.context.include_declaration || !it.is_definition());
        found.extend(mentions.filter_map(|mention| view.location(workspace, mention.at)));
    };
    add(&view);
    let main = subject.model.paths.first().filter(|_| symbol.namespace != Namespace::Local);
    for (world, plays) in main.into_iter().flat_map(|main| workspace.worlds_around(main)) {
        let model = workspace.best_model(&world);
        if main.is_some_and(|main| model.file(main).is_some()) {
            add(&View::of(workspace, &model, &plays));
        }
    }
    found.sort_by_cached_key(|Location { uri, range }| (uri.clone(), range.start.line, range.start.character));
    found.dedup();
    Some(found)
}
