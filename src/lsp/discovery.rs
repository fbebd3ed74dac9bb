//! Finds the world that a file belongs to, and the other worlds and play files around it.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::workspace::{Text, Workspace, true_path};
use crate::{
    diagnostic::is_in_word,
    load::shape::FILE,
    tools::{
        check::without_faulty_settings,
        index::Language,
        play_file::{DEFAULT_WORLD, PlayFile, Setup},
    },
    world::{Address, Files, builtin_worlds},
};

/// How many folders above a file its world is looked for, whatever the editor has open.
const FOLDERS_UP: usize = 4;

/// How many `extends` are followed in telling a world from other YAML.
const BASES: usize = 16;

impl Workspace<'_> {
    /// The world of an open file. Other YAML has none.
    pub fn world_of(&self, path: &Path) -> Option<Setup> {
        if Language::of(path) == Language::Play {
            return self.world_of_play(path);
        }
        let document = self.documents.get(path)?;
        let has_it = |world: &Setup| self.model(world, Text::Typed).file(path).is_some();
        // While a world is broken it may not get as far as reading all of its files.
        let stays =
            |world: &Setup| !self.model(world, Text::Typed).is_whole() || (document.was_sought && has_it(world));
        if let Some(world) = document.world.clone().filter(stays) {
            return Some(world);
        }
        let mut open = self.documents.values().filter_map(|document| document.world.clone());
        if self.original(path).is_some() {
            return open.chain(builtin_worlds().map(builtin)).find(has_it);
        }
        if document.was_sought && !self.is_main_file(path, BASES) {
            return open.find(has_it);
        }
        let everywhere = || self.main_files.get_or_init(|| self.main_files_in(&self.folders));
        self.closest_world(path, &self.main_files_above(path)).or_else(|| self.closest_world(path, everywhere()))
    }

    /// Of the worlds that read a file, one that does so as its own and not as a base's, and then the largest.
    fn closest_world(&self, path: &Path, main_files: &[PathBuf]) -> Option<Setup> {
        let ranked = main_files.iter().filter_map(|main| {
            let model = self.best_model(&setup(main));
            let (files, file) = (&model.world().files, model.file(path));
            let is_own = file.is_none_or(|file| model.world().file(file).layer == files[0].layer);
            (file.is_some() || main == path).then_some((is_own, files.len(), main))
        });
        ranked.max().map(|(.., main)| setup(main))
    }

    /// The world that `@world` names, or else the one in the file's folder, or else the default.
    pub fn world_of_play(&self, path: &Path) -> Option<Setup> {
        let (source, folder, files) = (self.source(path)?, path.parent()?, self.files(Text::Typed));
        let (text, _) = without_faulty_settings(&source);
        let Setup { world, from, .. } = PlayFile::open("", folder, text.as_bytes()).ok()?.setup;
        let unnamed = if files.canonical(&folder.join("world.yaml")).is_ok() { "." } else { DEFAULT_WORLD };
        let name = world.as_ref().map_or(unnamed, |(name, _)| name);
        let world = match Address::of_world(name, &Address::Host(folder.to_owned()), &files).ok()? {
            Address::Host(main) => setup(&true_path(&files, &main)),
            Address::Builtin(main) => builtin(main.file_stem()?.to_str()?),
        };
        Some(Setup { from, ..world })
    }

    /// Every world that is near a world's main file or in the editor's folders, each with its play files.
    pub fn worlds_around(&self, main: &Path) -> Vec<(Setup, Vec<PathBuf>)> {
        let own_folder = main.parent().filter(|_| self.original(main).is_none()).map(Path::to_owned);
        let folders: Vec<_> = self.folders.iter().cloned().chain(own_folder).collect();
        let main_files = self.main_files_in(&folders).into_iter().chain(self.main_files_above(main));
        let plays = self.files_in(&folders, Language::Play).into_iter();
        let plays = plays.filter_map(|play| Some((self.world_of_play(&play)?, Some(play))));
        let mut worlds = Vec::<(Setup, Vec<PathBuf>)>::new();
        for (world, play) in main_files.map(|main| (setup(&main), None)).chain(plays) {
            match worlds.iter_mut().find(|(known, _)| *known == world) {
                Some((_, plays)) => plays.extend(play),
                None => worlds.push((world, play.into_iter().collect())),
            }
        }
        worlds
    }

    fn main_files_above(&self, path: &Path) -> Vec<PathBuf> {
        let saved = path.ancestors().skip(1).take(FOLDERS_UP).flat_map(|folder| self.disk.list(folder));
        let mut paths = self.with_open_files(saved, Language::Yaml);
        paths.retain(|path| self.is_main_file(path, BASES));
        paths
    }

    fn main_files_in(&self, folders: &[PathBuf]) -> Vec<PathBuf> {
        self.files_in(folders, Language::Yaml).into_iter().filter(|path| self.is_main_file(path, BASES)).collect()
    }

    pub fn files_in(&self, folders: &[PathBuf], language: Language) -> Vec<PathBuf> {
        let is_the_authors = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules" || name == "target")
        };
        let entries = folders.iter().flat_map(|folder| WalkDir::new(folder).into_iter().filter_entry(is_the_authors));
        self.with_open_files(entries.flatten().map(DirEntry::into_path), language)
    }

    /// Those of some files, and of the open ones, that are in a language, each once.
    fn with_open_files(&self, saved: impl Iterator<Item = PathBuf>, language: Language) -> Vec<PathBuf> {
        let paths = saved.chain(self.documents.keys().cloned()).filter(|path| Language::of(path) == language);
        let mut paths: Vec<_> = paths.map(|path| true_path(self.disk, &path)).collect();
        paths.retain(|path| self.original(path).is_none());
        paths.sort();
        paths.dedup();
        paths
    }

    /// Whether a YAML file starts a world. It is judged by its outermost keys, so a syntax error does not matter.
    fn is_main_file(&self, path: &Path, bases: usize) -> bool {
        let (Some(source), Some(folder)) = (self.source(path), path.parent()) else { return false };
        let entries = source.text.lines().filter(|line| line.starts_with(is_in_word));
        let entries: Vec<_> = entries.filter_map(|line| line.split_once(':')).collect();
        let value = |key| entries.iter().find(|(name, _)| *name == key).map(|(_, value)| *value);
        let has = |key| value(key).is_some();
        let extends_a_world = || {
            let name = value("extends")?.split(" #").next()?.trim().trim_matches(['"', '\'']);
            let base = Address::of_world(name, &Address::Host(folder.to_owned()), &self.files(Text::Typed)).ok()?;
            Some(matches!(base, Address::Builtin(_)) || self.is_main_file(base.path(), bases.checked_sub(1)?))
        };
        let known = entries.iter().filter(|(key, _)| FILE.child(key).is_some()).count();
        Language::of(path) == Language::Yaml
            && 2 * known >= entries.len()
            && (path.ends_with("world.yaml")
                || (has("player") && (has("locations") || has("include") || has("importer")))
                || (has("title") && has("include"))
                || extends_a_world() == Some(true))
    }
}

fn setup(main: &Path) -> Setup {
    Setup { world: Some((main.to_string_lossy().into_owned(), PathBuf::new())), ..Setup::default() }
}

fn builtin(name: &str) -> Setup {
    setup(Path::new(&format!("builtin:{name}")))
}
