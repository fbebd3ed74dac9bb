//! Rename, in every world and play file that shares the name. The result is checked before it is offered.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::PathBuf,
};

use lsp_types::{Range, RenameParams, TextDocumentPositionParams, TextEdit, WorkspaceEdit};

use super::{
    view::{Subject, View, range},
    workspace::{Text, Workspace},
};
use crate::{
    diagnostic::Source,
    tools::{
        check::check,
        index::{Namespace, Symbol, rename::Refusal},
        play_file::Setup,
    },
};

const NO_NAME: &str = "There is no name of the world's own here.";

/// For each file, its text and the offsets of the old name in it.
type Places = BTreeMap<PathBuf, (Source, BTreeSet<usize>)>;

/// The word to be renamed, or the reason why it cannot be.
pub fn prepare(workspace: &Workspace, at: &TextDocumentPositionParams) -> Result<Range, String> {
    let (subject, symbol, range) = symbol_at(workspace, at)?;
    gather(workspace, &subject, &symbol, None).map(|_| range)
}

/// The edits, and a warning of what else goes by the old name.
pub fn rename(workspace: &Workspace, params: &RenameParams) -> Result<(WorkspaceEdit, Option<String>), String> {
    let (subject, symbol, _) = symbol_at(workspace, &params.text_document_position_params)?;
    let (old, new) = (&*symbol.name, &*params.new_name);
    if old == new {
        return Ok((WorkspaceEdit::default(), None));
    }
    let (places, worlds) = gather(workspace, &subject, &symbol, Some(new))?;
    verify(workspace, &worlds, &places, old, new)?;
    let mut changes = HashMap::new();
    for (path, (source, starts)) in &places {
        let edit =
            |&start: &usize| TextEdit { range: range(source, start..start + old.len()), new_text: new.to_owned() };
        let uri = workspace.uri(path).ok_or_else(|| refused(old, &format!("`{}` has no URI", path.display())))?;
        changes.insert(uri, starts.iter().map(edit).collect());
    }
    let warning = match symbol.namespace {
        Namespace::Id => Some(format!(
            "Saves and seeded dice go by the old id: a save made before now will not know `{new}`, \
             and its dice will fall differently under the same seed."
        )),
        Namespace::Local | Namespace::Constant | Namespace::Data => None,
        _ => Some(format!(
            "Saves go by the old name: what a save made before now says of `{old}` will not reach `{new}`."
        )),
    };
    Ok((WorkspaceEdit { changes: Some(changes), ..WorkspaceEdit::default() }, warning))
}

fn symbol_at(workspace: &Workspace, at: &TextDocumentPositionParams) -> Result<(Subject, Symbol, Range), String> {
    let subject = Subject::of(workspace, &at.text_document.uri).ok_or(NO_NAME)?;
    let view = subject.view(workspace);
    let mention = view.mention(&subject.path, at.position).ok_or(NO_NAME)?;
    let (symbol, range) = (mention.symbol.clone().ok_or(NO_NAME)?, view.range(mention.at));
    Ok((subject, symbol, range))
}

/// The places to edit, and their worlds. A world joins in once a file that it reads is to be edited.
fn gather(
    workspace: &Workspace,
    subject: &Subject,
    symbol: &Symbol,
    new: Option<&str>,
) -> Result<(Places, Vec<Setup>), String> {
    let main = subject.model.paths.first().filter(|_| symbol.namespace != Namespace::Local);
    let mut others = main.map(|main| workspace.worlds_around(main)).unwrap_or_default();
    let own = others.extract_if(.., |(world, _)| *world == subject.world).next();
    let mut pending = vec![own.unwrap_or_else(|| (subject.world.clone(), vec![subject.path.clone()]))];
    let (mut places, mut worlds) = (Places::new(), Vec::new());
    while let Some((world, plays)) = pending.pop() {
        add_places(workspace, &world, &plays, symbol, new, &mut places).map_err(|why| refused(&symbol.name, &why))?;
        let is_touched = |world: &Setup| workspace.best_model(world).paths.iter().any(|path| places.contains_key(path));
        pending.extend(others.extract_if(.., |(world, _)| is_touched(world)));
        worlds.push(world);
    }
    Ok((places, worlds))
}

fn add_places(
    workspace: &Workspace,
    world: &Setup,
    plays: &[PathBuf],
    symbol: &Symbol,
    new: Option<&str>,
    places: &mut Places,
) -> Result<(), String> {
    let model = workspace.model(world, Text::Typed);
    if let Some(fault) = model.gaps().next() {
        let place = fault.place().map(|place| format!(" ({place})"));
        return Err(format!("not all of the world can be read{}", place.unwrap_or_default()));
    }
    let view = View::of(workspace, &model, plays);
    let explain = |Refusal(why, at)| match at {
        Some(at) => {
            let name = view.path(at.file).file_name().unwrap_or_default().display();
            format!("{why} ({name}:{})", view.range(at).start.line + 1)
        }
        None => why,
    };
    let spans = view.index.places_to_rename(symbol).map_err(explain)?;
    new.map_or(Ok(()), |new| view.index.check_new_name(symbol, new)).map_err(explain)?;
    for at in spans {
        let text = &view.source(at.file).text;
        if text.get(at.range()) != Some(&symbol.name) {
            return Err(explain(Refusal("it is spelled with an escape".to_owned(), Some(at))));
        }
        let file = places.entry(view.path(at.file).to_owned());
        file.or_insert_with(|| (Source::new("", text), BTreeSet::new())).1.insert(at.start as usize);
    }
    Ok(())
}

/// Refuses edits after which `check` would find more in any of the worlds.
fn verify(workspace: &Workspace, worlds: &[Setup], places: &Places, old: &str, new: &str) -> Result<(), String> {
    let edited = places.iter().map(|(path, (source, starts))| {
        let mut text = source.text.clone();
        starts.iter().rev().for_each(|&start| text.replace_range(start..start + old.len(), new));
        (path, text)
    });
    let edited: Vec<_> = edited.collect();
    let mut files = workspace.files(Text::Typed);
    files.texts.extend(edited.iter().map(|(path, text)| (path.as_path(), text.as_str())));
    for world in worlds {
        let before = workspace.model(world, Text::Typed);
        let after = check(world.request(), &files).diagnostics.0;
        let is_new = |message: &&str| before.diagnostics().iter().all(|known| known.message() != *message);
        if after.len() > before.diagnostics().len() {
            let message = after.iter().map(|fault| fault.message()).find(is_new).unwrap_or("more faults");
            return Err(refused(old, &format!("`check` would then report {message}")));
        }
    }
    Ok(())
}

fn refused(name: &str, why: &str) -> String {
    format!("Cannot rename `{name}`: {why}.")
}
