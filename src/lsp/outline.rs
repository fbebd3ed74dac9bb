//! The outline of a file: its definitions, each inside the one that it is written on.

use lsp_types::{DocumentSymbol, DocumentSymbolParams, SymbolKind};

use super::{
    view::{Subject, range},
    workspace::Workspace,
};
use crate::tools::index::{Namespace, Role};

pub fn outline(workspace: &Workspace, params: &DocumentSymbolParams) -> Option<Vec<DocumentSymbol>> {
    let subject = Subject::of(workspace, &params.text_document.uri)?;
    let view = subject.view(workspace);
    let file = view.file(&subject.path)?;
    let mut mentions: Vec<_> =
        view.index.mentions.iter().filter(|it| it.at.file == file && it.is_definition()).collect();
    mentions.sort_by_key(|mention| mention.at);
    mentions.dedup_by_key(|mention| mention.at);

    let mut outline = Vec::<DocumentSymbol>::new();
    let mut outer_end = 0;
    for mention in mentions.into_iter().filter(|mention| !mention.name.trim().is_empty()) {
        let (Role::Definition(end), Some(symbol)) = (mention.role, &mention.symbol) else { continue };
        let Some(kind) = kind_of(symbol.namespace) else { continue };
        let entity = view.index.entity(&symbol.name).filter(|_| symbol.namespace == Namespace::Id);
        #[allow(deprecated, reason = "the protocol's type has no default for its old field")]
        let entry = DocumentSymbol {
            name: symbol.name.to_string(),
            detail: entity.map(|entity| view.index.describe(entity).detail),
            kind,
            tags: None,
            deprecated: None,
            range: range(view.source(file), mention.at.start as usize..end as usize),
            selection_range: view.range(mention.at),
            children: None,
        };
        match outline.last_mut().filter(|_| end <= outer_end) {
            Some(outer) => outer.children.get_or_insert_default().push(entry),
            None => {
                outline.push(entry);
                outer_end = end;
            }
        }
    }
    Some(outline)
}

fn kind_of(namespace: Namespace) -> Option<SymbolKind> {
    Some(match namespace {
        Namespace::Id => SymbolKind::Object,
        Namespace::Kind => SymbolKind::Class,
        Namespace::Verb => SymbolKind::Event,
        Namespace::Var => SymbolKind::Variable,
        Namespace::Data | Namespace::Constant => SymbolKind::Constant,
        Namespace::Prop => SymbolKind::Property,
        Namespace::Topic | Namespace::Stage => SymbolKind::EnumMember,
        Namespace::Function => SymbolKind::Function,
        Namespace::Local => return None,
    })
}
