//! `questline check`.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{Done, Failure, arguments::Check, disk::Disk, show};
use crate::{
    diagnostic::printable,
    tools::check,
    world::{load::Request, words::counted},
};

pub fn check(options: &Check) -> Done {
    let request = Request { world: &options.world, folder: Path::new(""), from: options.from.as_deref() };
    let found = check::check(request, &Disk).0;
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
