//! What is wrong with a play file, short of playing it.

use std::path::Path;

use super::Checked;
use crate::{
    diagnostic::{Diagnostic, Source},
    limits,
    script::analysis::Analysis,
    tools::play_file::{PlayFile, Step},
    world::{Address, Files},
};

/// `checked` is the file's world, if that was found.
pub fn check_play_file(source: &Source, path: &Path, checked: Option<&Checked>, files: &dyn Files) -> Vec<Diagnostic> {
    let folder = path.parent().unwrap_or(path);
    let (text, mut found) = without_faulty_settings(source);
    let Ok(mut file) = PlayFile::open(&source.name, folder, text.as_bytes()) else { return found };
    if let (Some((name, _)), Some(line)) = (&file.setup.world, &file.world_line)
        && let Err(fault) = Address::of_world(name, &Address::Host(folder.to_owned()), files)
    {
        let end = line.text.trim_end().len();
        found.push(fault.at(line.place(end - name.len()..end)));
    }
    let mut conditions = Vec::new();
    while let Ok(Some(line)) = file.next() {
        match line.step() {
            Ok(Step::Assert(code)) => {
                // Spaces in place of the directive keep the code in its columns.
                let indent = " ".repeat(line.place(code).column - 1);
                conditions.push(Source::line(&source.name, line.number(), &(indent + code)));
            }
            step => found.extend(step.err()),
        }
    }
    if let Some(checked) = checked.filter(|checked| !conditions.is_empty() && checked.is_built()) {
        let mut analysis = Analysis::of(&checked.host);
        found.extend(conditions.iter().filter_map(|condition| analysis.add_goal(condition).err()));
    }
    found
}

/// A play file with a blank for each line that keeps it from being opened, and the faults of those.
pub fn without_faulty_settings(source: &Source) -> (String, Vec<Diagnostic>) {
    let (mut text, mut faults) = (source.text.clone(), Vec::new());
    while faults.len() < limits::SYNTAX_ERRORS
        && let Some(fault) = PlayFile::open(&source.name, Path::new(""), text.as_bytes()).err()
    {
        let faulty = fault.place().map_or(0, |place| place.line);
        text = text.lines().zip(1..).flat_map(|(line, at)| [if at == faulty { "" } else { line }, "\n"]).collect();
        faults.push(fault);
    }
    (text, faults)
}
