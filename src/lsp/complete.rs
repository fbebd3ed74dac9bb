//! Completion. A marker takes the place of the word at the cursor, and the index tells what belongs where it stands.

use lsp_types::{CompletionItem, CompletionItemKind, TextDocumentPositionParams, TextEdit};

use super::{
    navigate::markdown,
    view::{Subject, View, offset, range},
    workspace::Workspace,
};
use crate::{
    diagnostic::{FileId, Source, is_in_word},
    load::{parse, parse_leniently},
    script::analysis::is_identifier,
    tools::index::{
        Index, Language, Namespace, Slot,
        names::{Name, words},
    },
};

const MARKER: &str = "qqcursorqq";

/// What a line of YAML that is half typed may need after the marker.
const ENDINGS: [&str; 8] = ["", ":", "}", "]", "\"", "'", "}}", "}]"];

pub fn complete(workspace: &Workspace, at: &TextDocumentPositionParams) -> Option<Vec<CompletionItem>> {
    let subject = Subject::of(workspace, &at.text_document.uri)?;
    let view = subject.unindexed(workspace).indexed(|path| path != subject.path);
    let (file, View { mut index, files }) = (view.file(&subject.path)?, view);
    let source = &files[file.0 as usize].1;
    let cursor = offset(source, at.position);
    let before = source.text[..cursor].trim_end_matches(is_in_word);
    let after = source.text[cursor..].trim_start_matches(is_in_word);
    match Language::of(&subject.path) {
        Language::Yaml => add_marked_yaml(&mut index, file, before, after),
        language => index.add(file, language, &Source::new("", [before, MARKER, after].concat())),
    }

    let mention = index.at(file, before.len() + 1).filter(|mention| !mention.is_definition())?;
    // The word may start further back, as `std:sh` or `low-wa` does.
    let typed = range(source, mention.at.range().start.min(before.len())..cursor);
    let is_key = matches!(mention.slot, Slot::Key(_)) && !after.starts_with(':');
    let names = files_for(workspace, &subject, mention.slot).into_iter().chain(index.names_for(mention));
    let names = names.filter(|name| {
        !name.text.contains(MARKER) && (!mention.is_bare || is_identifier(&name.text) || name.namespace.is_none())
    });
    let items = names.enumerate().map(|(rank, name)| CompletionItem {
        kind: Some(kind_of(name.namespace, mention.slot)),
        detail: Some(name.detail).filter(|detail| !detail.is_empty()),
        documentation: Some(name.doc).filter(|doc| !doc.is_empty()).map(|doc| markdown(doc).into()),
        sort_text: Some(format!("{rank:06}")),
        text_edit: Some(TextEdit { range: typed, new_text: name.text.clone() + if is_key { ": " } else { "" } }.into()),
        label: name.text,
        ..CompletionItem::default()
    });
    (typed.start.line == typed.end.line).then(|| items.collect())
}

/// The files in and below the subject's folder that fit a slot, but for those that the world reads already.
fn files_for(workspace: &Workspace, subject: &Subject, slot: Slot) -> Vec<Name> {
    let (Slot::File(language @ (Language::Yaml | Language::Rhai)), Some(folder)) = (slot, subject.path.parent()) else {
        return Vec::new();
    };
    let paths = workspace.files_in(&[folder.to_owned()], language);
    let unread = paths.iter().filter(|path| subject.model.file(path).is_none());
    let names: Vec<_> =
        unread.filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"))).collect();
    words(names.iter().map(String::as_str))
}

/// Indexes a YAML file with the marker in it, mended if need be.
fn add_marked_yaml(index: &mut Index, file: FileId, before: &str, after: &str) {
    let texts = || ENDINGS.iter().map(|ending| [before, MARKER, ending, after].concat());
    let valid = texts().find_map(|text| Some((parse(&text, file)?, text)));
    // Some other line is broken too.
    let in_part = texts().map(|text| (parse_leniently(&text, file), text));
    for (tree, text) in valid.into_iter().chain(in_part) {
        let others = index.mentions.len();
        index.add_tree(&tree, &text);
        if index.at(file, before.len() + 1).is_some() {
            return;
        }
        index.mentions.truncate(others);
        if parse(&text, file).is_some() {
            return;
        }
    }
}

fn kind_of(namespace: Option<Namespace>, slot: Slot) -> CompletionItemKind {
    match (namespace, slot) {
        (Some(Namespace::Id), _) => CompletionItemKind::Reference,
        (Some(Namespace::Kind), _) => CompletionItemKind::Class,
        (Some(Namespace::Verb), _) => CompletionItemKind::Event,
        (Some(Namespace::Var | Namespace::Local), _) => CompletionItemKind::Variable,
        (Some(Namespace::Data | Namespace::Constant), _) => CompletionItemKind::Constant,
        (Some(Namespace::Function), _) => CompletionItemKind::Function,
        (Some(Namespace::Prop), _) | (_, Slot::Key(_)) => CompletionItemKind::Property,
        (_, Slot::File(_)) => CompletionItemKind::File,
        (_, Slot::Name | Slot::Directive) => CompletionItemKind::Keyword,
        _ => CompletionItemKind::EnumMember,
    }
}
