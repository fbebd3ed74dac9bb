//! What `check` finds, as the editor shows it, and its suggestions as quick fixes.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, DiagnosticRelatedInformation, DiagnosticSeverity, Location,
    PublishDiagnosticsParams, Range, TextEdit, Uri, WorkspaceEdit,
};
use rustc_hash::FxHashSet;

use super::{
    model::Model,
    view::range,
    workspace::{Text, Workspace},
};
use crate::{
    diagnostic::{Diagnostic, Place, Source},
    tools::{check::check_play_file, index::Language},
};

#[derive(PartialEq)]
struct Finding {
    shown: lsp_types::Diagnostic,
    fix: Option<TextEdit>,
}

/// What the editor has been told of one file.
#[derive(PartialEq)]
struct Report {
    uri: Uri,
    version: Option<i32>,
    findings: Vec<Finding>,
}

#[derive(Default)]
pub struct Published(BTreeMap<PathBuf, Report>);

type Findings = BTreeMap<PathBuf, Vec<Finding>>;

impl Published {
    /// Checks every open file's world, and gives what the editor does not know yet.
    pub fn update(&mut self, workspace: &Workspace) -> Vec<PublishDiagnosticsParams> {
        let reports = findings(workspace).into_iter().filter_map(|(path, findings)| {
            let (uri, version) = (workspace.uri(&path)?, workspace.documents.get(&path).map(|it| it.version));
            Some((path, Report { uri, version, findings }))
        });
        let old = std::mem::replace(&mut self.0, reports.collect());
        let gone = old.iter().filter(|(path, report)| self.0.get(*path).is_none_or(|new| new.uri != report.uri));
        let gone = gone.map(|(_, old)| PublishDiagnosticsParams {
            uri: old.uri.clone(),
            version: None,
            diagnostics: Vec::new(),
        });
        let changed = self.0.iter().filter(|(path, report)| old.get(*path) != Some(report)).map(|(_, report)| {
            let diagnostics = report.findings.iter().map(|finding| finding.shown.clone()).collect();
            PublishDiagnosticsParams { uri: report.uri.clone(), version: report.version, diagnostics }
        });
        gone.chain(changed).collect()
    }

    pub fn quick_fixes(&self, workspace: &Workspace, params: &CodeActionParams) -> Option<Vec<CodeAction>> {
        let (uri, lines) = (&params.text_document.uri, params.range.start.line..=params.range.end.line);
        let findings = self.0.get(&workspace.path(uri)?)?.findings.iter();
        let actions =
            findings.filter(|finding| lines.contains(&finding.shown.range.start.line)).filter_map(|finding| {
                let fix = finding.fix.clone()?;
                Some(CodeAction {
                    title: format!("Change to `{}`", fix.new_text),
                    kind: Some(CodeActionKind::QuickFix),
                    diagnostics: Some(vec![finding.shown.clone()]),
                    is_preferred: Some(true),
                    edit: Some(WorkspaceEdit {
                        changes: Some([(uri.clone(), vec![fix])].into()),
                        ..Default::default()
                    }),
                    ..CodeAction::default()
                })
            });
        Some(actions.collect())
    }
}

fn findings(workspace: &Workspace) -> Findings {
    let (mut found, mut checked) = (Findings::new(), FxHashSet::default());
    for (path, document) in workspace.documents.iter().filter(|(path, _)| workspace.original(path).is_none()) {
        if Language::of(path) == Language::Play {
            let Some(source) = workspace.source(path) else { continue };
            let model = document.world.as_ref().map(|world| workspace.best_model(world));
            let faults =
                check_play_file(&source, path, model.as_ref().map(|it| &it.checked), &workspace.files(Text::Typed));
            found.insert(path.clone(), faults.iter().map(|fault| finding(fault, Some(&source))).collect());
        } else if let Some(world) = &document.world {
            found.entry(path.clone()).or_default();
            if checked.insert(world) {
                let model = workspace.model(world, Text::Typed);
                model.diagnostics().iter().for_each(|fault| add(&mut found, placed(workspace, &model, fault, path)));
            }
        }
    }
    found
}

fn add(found: &mut Findings, (path, finding): (PathBuf, Finding)) {
    let known = found.entry(path).or_default();
    if known.iter().all(|it| (it.shown.range, &it.shown.message) != (finding.shown.range, &finding.shown.message)) {
        known.push(finding);
    }
}

/// A fault with its file. One that has no place in the author's files goes at the top of the main one.
fn placed(workspace: &Workspace, model: &Model, fault: &Diagnostic, open: &Path) -> (PathBuf, Finding) {
    let locate = |place: &Place| {
        let file = model.file_named(&place.file)?;
        Some((&*model.paths[file.0 as usize], &model.world().file(file).source))
    };
    let at = fault.place().and_then(locate).filter(|(path, _)| workspace.original(path).is_none());
    let mut finding = finding(fault, at.map(|(_, source)| source));
    let related = fault.related().iter().filter_map(|(label, place)| {
        let (path, source) = locate(place)?;
        let location = Location { uri: workspace.uri(path)?, range: range(source, bytes(source, place)) };
        Some(DiagnosticRelatedInformation { location, message: label.clone() })
    });
    finding.shown.related_information = Some(related.collect::<Vec<_>>()).filter(|related| !related.is_empty());
    let main = model.paths.first().map_or(open, |main| main);
    (at.map_or(main, |(path, _)| path).to_owned(), finding)
}

fn finding(fault: &Diagnostic, source: Option<&Source>) -> Finding {
    let at = source.zip(fault.place());
    let shown = lsp_types::Diagnostic {
        range: at.map_or(Range::default(), |(source, place)| range(source, bytes(source, place))),
        severity: Some(if fault.is_error() { DiagnosticSeverity::Error } else { DiagnosticSeverity::Warning }),
        source: Some("questline".to_owned()),
        message: fault.in_words().into(),
        code: None,
        code_description: None,
        tags: None,
        related_information: None,
        data: None,
    };
    Finding { shown, fix: at.and_then(|(source, place)| fix(fault, source, place)) }
}

/// Puts the suggestion in place of the marked word, if that is the word which the message is about.
fn fix(fault: &Diagnostic, source: &Source, place: &Place) -> Option<TextEdit> {
    let word = source.text.get(bytes(source, place))?.trim_matches(['"', '\\']);
    let is_the_culprit = [format!("`{word}`"), format!("`@{word}`")].iter().any(|it| fault.message().contains(it));
    let new_text = fault.suggestion().filter(|_| is_the_culprit)?.to_owned();
    Some(TextEdit { range: range(source, source.range_of(word)), new_text })
}

fn bytes(source: &Source, place: &Place) -> std::ops::Range<usize> {
    let start = source.offset(place.line, place.column);
    start..start + place.marked.len()
}
