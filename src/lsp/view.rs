//! A world's index over the texts that the editor now has, and the way between its bytes and the editor's positions.

use std::{
    ops::Range as Bytes,
    path::{Path, PathBuf},
    rc::Rc,
};

use lsp_types::{Location, Position, Range, Uri};

use super::{model::Model, workspace::Workspace};
use crate::{
    diagnostic::{FileId, Source, Span},
    tools::{
        index::{Index, Language, Mention},
        play_file::Setup,
    },
};

/// An open file that belongs to a world.
pub struct Subject {
    pub path: PathBuf,
    pub world: Setup,
    pub model: Rc<Model>,
}

pub struct View<'w> {
    pub index: Index<'w>,
    /// By `FileId`: the world's own, and then any others.
    pub files: Vec<(PathBuf, Source)>,
}

impl Subject {
    pub fn of(workspace: &Workspace, uri: &Uri) -> Option<Self> {
        let path = workspace.path(uri)?;
        let world = workspace.documents.get(&path)?.world.clone()?;
        Some(Self { model: workspace.best_model(&world), path, world })
    }

    pub fn view(&self, workspace: &Workspace) -> View<'_> {
        View::new(workspace, &self.model, std::slice::from_ref(&self.path))
    }
}

impl<'w> View<'w> {
    /// Indexes a world's files, and some others that speak of it.
    pub fn new(workspace: &Workspace, model: &'w Model, others: &[PathBuf]) -> Self {
        Self::unindexed(workspace, model, others).indexed_but(None)
    }

    pub fn unindexed(workspace: &Workspace, model: &'w Model, others: &[PathBuf]) -> Self {
        let own = model.paths.iter().zip(&model.world().files).map(|(path, file)| {
            let typed = workspace.documents.contains_key(path).then(|| workspace.source(path)).flatten();
            (path.clone(), typed.unwrap_or_else(|| Source::new(&file.source.name, &file.source.text)))
        });
        let others = others.iter().filter(|path| model.file(path).is_none());
        let others = others.filter_map(|path| Some((path.clone(), workspace.source(path)?)));
        Self { index: Index::new(model.world()), files: own.chain(others).collect() }
    }

    pub fn indexed_but(mut self, left_out: Option<FileId>) -> Self {
        for (file, (path, source)) in (0..).map(FileId).zip(&self.files).filter(|(file, _)| Some(*file) != left_out) {
            self.index.add(file, Language::of(path), source);
        }
        self
    }

    pub fn file(&self, path: &Path) -> Option<FileId> {
        self.files.iter().position(|(own, _)| own == path).map(|at| FileId(at as u32))
    }

    pub fn path(&self, file: FileId) -> &Path {
        &self.files[file.0 as usize].0
    }

    pub fn source(&self, file: FileId) -> &Source {
        &self.files[file.0 as usize].1
    }

    pub fn mention(&self, path: &Path, position: Position) -> Option<&Mention<'w>> {
        let file = self.file(path)?;
        self.index.at(file, offset(self.source(file), position))
    }

    pub fn range(&self, at: Span) -> Range {
        range(self.source(at.file), at.range())
    }

    pub fn location(&self, workspace: &Workspace, at: Span) -> Option<Location> {
        if let Some(original) = workspace.original(self.path(at.file)) {
            workspace.reveal(&original).ok()?;
        }
        Some(Location { uri: workspace.uri(self.path(at.file))?, range: self.range(at) })
    }
}

pub fn offset(source: &Source, position: Position) -> usize {
    source.editor_offset(position.line as usize, position.character as usize)
}

pub fn range(source: &Source, bytes: Bytes<usize>) -> Range {
    let position = |offset| {
        let (line, column) = source.editor_position(offset);
        Position { line: line as u32, character: column as u32 }
    };
    Range { start: position(bytes.start), end: position(bytes.end) }
}
