//! `questline check`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{Done, Failure, disk::Disk, show};
use crate::{diagnostic::printable, load::Request, tools::check, world::words::counted};

#[derive(clap::Args)]
pub struct Options {
    /// The world to check
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    world: String,
    /// A data file for the world's importer
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

pub fn check(options: &Options) -> Done {
    let request = Request { world: &options.world, folder: Path::new(""), from: options.from.as_deref() };
    let found = check::check(request, &Disk).diagnostics.0;
    show(&found);
    let errors = found.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let tally = [counted(errors, "error"), counted(found.len() - errors, "warning")].join(", ");
    writeln!(
        io::stdout(),
        "{}: {}",
        printable(&options.world),
        if found.is_empty() { "nothing found wrong" } else { &tally }
    )?;
    if errors > 0 { Err(Failure::Reported) } else { Ok(()) }
}
