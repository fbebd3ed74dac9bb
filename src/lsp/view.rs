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

pub struct View {
    pub index: Index,
    pub files: Texts,
}

/// By `FileId`: the world's own files, and then any others.
type Texts = Vec<(PathBuf, Source)>;

impl Subject {
    pub fn of(workspace: &Workspace, uri: &Uri) -> Option<Self> {
        let path = workspace.path(uri)?;
        let world = workspace.documents.get(&path)?.world.clone()?;
        Some(Self { model: workspace.best_model(&world), path, world })
    }

    pub fn view(&self, workspace: &Workspace) -> Rc<View> {
        View::of(workspace, &self.model, std::slice::from_ref(&self.path))
    }

    /// As `view`, with an empty index.
    pub fn unindexed(&self, workspace: &Workspace) -> View {
        View::unindexed(&self.model, typed_texts(workspace, &self.model, std::slice::from_ref(&self.path)))
    }
}

/// The texts that the editor now has of a world's files, and of some others.
fn typed_texts(workspace: &Workspace, model: &Model, others: &[PathBuf]) -> Texts {
    let own = model.texts().map(|(path, loaded)| {
        let typed = workspace.documents.contains_key(&path).then(|| workspace.source(&path)).flatten();
        (path, typed.unwrap_or(loaded))
    });
    let others = others.iter().filter(|path| model.file(path).is_none());
    own.chain(others.filter_map(|path| Some((path.clone(), workspace.source(path)?)))).collect()
}

impl View {
    /// Indexes a world's files, and some others that speak of it. The model keeps that until a text changes.
    pub fn of(workspace: &Workspace, model: &Model, others: &[PathBuf]) -> Rc<Self> {
        let files = typed_texts(workspace, model, others);
        let mut views = model.views.borrow_mut();
        let paths: Vec<_> = files.iter().map(|(path, _)| path.clone()).collect();
        let is_current = |view: &&Rc<Self>| view.files.iter().zip(&files).all(|((_, a), (_, b))| a.text == b.text);
        let view = views.get(&paths).filter(is_current).cloned();
        let view = view.unwrap_or_else(|| Rc::new(Self::unindexed(model, files).indexed(|_| true)));
        views.insert(paths, view.clone());
        view
    }

    pub fn unindexed(model: &Model, files: Texts) -> Self {
        Self { index: Index::new(model.world()), files }
    }

    /// Adds the files that pass a test to the index.
    pub fn indexed(mut self, is_wanted: impl Fn(&Path) -> bool) -> Self {
        for (file, (path, source)) in (0..).map(FileId).zip(&self.files).filter(|(_, (path, _))| is_wanted(path)) {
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

    pub fn mention(&self, path: &Path, position: Position) -> Option<&Mention> {
        let file = self.file(path)?;
        self.index.at(file, offset(self.source(file), position))
    }

    pub fn range(&self, at: Span) -> Range {
        range(self.source(at.file), at.range())
    }

    pub fn location(&self, workspace: &Workspace, at: Span) -> Option<Location> {
        Some(Location { uri: workspace.uri_to_open(self.path(at.file))?, range: self.range(at) })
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
