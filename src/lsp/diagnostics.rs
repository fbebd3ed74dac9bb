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
    tools::{check::check_play_file, index::Language, play_file::Setup},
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
pub struct Published(BTreeMap<Uri, Report>);

impl Published {
    /// Checks every open file's world, and gives what the editor does not know yet.
    pub fn update(&mut self, workspace: &Workspace) -> Vec<PublishDiagnosticsParams> {
        let (mut old, mut news) = (std::mem::take(&mut self.0), Vec::new());
        for (path, findings) in findings(workspace) {
            let Some(uri) = workspace.uri(&path) else { continue };
            let report = Report { uri, version: workspace.documents.get(&path).map(|it| it.version), findings };
            if old.remove(&report.uri).as_ref() != Some(&report) {
                news.push(report.news());
            }
            self.0.insert(report.uri.clone(), report);
        }
        let cleared = old.into_keys().map(|uri| Report { uri, version: None, findings: Vec::new() }.news());
        cleared.chain(news).collect()
    }

    pub fn quick_fixes(&self, params: &CodeActionParams) -> Option<Vec<CodeAction>> {
        let report = self.0.get(&params.text_document.uri)?;
        let lines = params.range.start.line..=params.range.end.line;
        let findings = report.findings.iter().filter(|finding| lines.contains(&finding.shown.range.start.line));
        Some(findings.filter_map(|finding| finding.quick_fix(&report.uri)).collect())
    }
}

impl Report {
    fn news(&self) -> PublishDiagnosticsParams {
        let diagnostics = self.findings.iter().map(|finding| finding.shown.clone()).collect();
        PublishDiagnosticsParams { uri: self.uri.clone(), version: self.version, diagnostics }
    }
}

impl Finding {
    fn quick_fix(&self, uri: &Uri) -> Option<CodeAction> {
        let fix = self.fix.clone()?;
        Some(CodeAction {
            title: format!("Change to `{}`", fix.new_text),
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![self.shown.clone()]),
            is_preferred: Some(true),
            edit: Some(WorkspaceEdit { changes: Some([(uri.clone(), vec![fix])].into()), ..WorkspaceEdit::default() }),
            ..CodeAction::default()
        })
    }
}

/// The findings in each open play file, and in all the files of each other open file's world.
fn findings(workspace: &Workspace) -> BTreeMap<PathBuf, Vec<Finding>> {
    let (mut found, mut checked) = (BTreeMap::<_, Vec<Finding>>::new(), FxHashSet::default());
    for (path, document) in workspace.documents.iter().filter(|(path, _)| workspace.original(path).is_none()) {
        if Language::of(path) == Language::Play {
            found.extend(in_play_file(workspace, path, document.world.as_ref()).map(|found| (path.clone(), found)));
            continue;
        }
        let Some(world) = &document.world else { continue };
        found.entry(path.clone()).or_default();
        if checked.insert(world) {
            let model = workspace.model(world, Text::Typed);
            for (path, finding) in model.diagnostics().iter().map(|fault| placed(workspace, &model, fault, path)) {
                // Two worlds may share a file.
                let known = found.entry(path).or_default();
                if !known.contains(&finding) {
                    known.push(finding);
                }
            }
        }
    }
    found
}

fn in_play_file(workspace: &Workspace, path: &Path, world: Option<&Setup>) -> Option<Vec<Finding>> {
    let (source, model) = (workspace.source(path)?, world.map(|world| workspace.best_model(world)));
    let faults = check_play_file(&source, path, model.as_ref().map(|it| &it.checked), &workspace.files(Text::Typed));
    Some(faults.iter().map(|fault| finding(fault, Some(&source))).collect())
}

/// A fault with its file. One that has no place in the author's files goes at the top of the main one, with a link to
/// any place that it has in a built-in file.
fn placed(workspace: &Workspace, model: &Model, fault: &Diagnostic, open: &Path) -> (PathBuf, Finding) {
    let locate = |place: &Place| {
        let file = model.file_named(&place.file)?;
        Some((&*model.paths[file.0 as usize], &model.world().file(file).source))
    };
    let link = |(label, place): (&str, &Place)| {
        let (path, source) = locate(place)?;
        let location = Location { uri: workspace.uri_to_open(path)?, range: range(source, bytes(source, place)) };
        Some(DiagnosticRelatedInformation { location, message: label.to_owned() })
    };
    let own = fault.place().and_then(locate).filter(|(path, _)| workspace.original(path).is_none());
    let built_in = fault.place().filter(|_| own.is_none()).map(|place| ("it is in this built-in file", place));
    let related = fault.related().iter().map(|(label, place)| (label.as_str(), place));
    let links: Vec<_> = built_in.into_iter().chain(related).filter_map(link).collect();

    let mut finding = finding(fault, own.map(|(_, source)| source));
    finding.shown.related_information = (!links.is_empty()).then_some(links);
    let main = model.paths.first().map_or(open, |main| main);
    (own.map_or(main, |(path, _)| path).to_owned(), finding)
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
