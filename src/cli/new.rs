//! `questline new`.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use uuid::Uuid;

use super::Done;
use crate::{
    diagnostic::{Diagnostic, printable},
    tools::scaffold,
    world::builtin_worlds,
};

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write in. No file in it is overwritten
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
    /// A built-in world to add to
    #[arg(long, value_name = "WORLD", value_parser = builtin_worlds().collect::<Vec<_>>())]
    extends: Option<String>,
}

pub fn new(Options { folder, extends }: &Options) -> Done {
    let whole = fs::canonicalize(folder).unwrap_or(folder.clone());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let files = scaffold::files(&name, extends.as_deref(), Uuid::new_v4())?;
    if let Some(taken) = files.iter().map(|(name, _)| folder.join(name)).find(|path| path.symlink_metadata().is_ok()) {
        let help = "nothing was written; choose another folder".to_owned();
        return Err(Diagnostic::error(format!("`{}` exists already", taken.display())).help(help).into());
    }
    let mut out = io::stdout().lock();
    for (name, text) in files {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| File::create_new(&path)?.write_all(text.as_bytes()));
        written.map_err(|error| Diagnostic::error(format!("cannot write `{}`: {error}", path.display())))?;
        writeln!(out, "Wrote {}", printable(&path.display().to_string()))?;
    }
    Ok(writeln!(out, "\nIn that folder, try:\n  questline play . --watch\n  questline check .\n  questline test .")?)
}
