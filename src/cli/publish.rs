//! `questline publish`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::{
    Done, Failure,
    disk::{Disk, folder_of, or_here},
    record::relative,
    show,
};
use crate::{
    diagnostic::{Diagnostic, Diagnostics, printable},
    load::Request,
    page::{self, html},
    tools::{attachments, check},
    world::{Address, World},
};

#[derive(clap::Args)]
pub struct Options {
    /// The world to publish
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    world: String,
    /// The page to write. itch.io wants it named index.html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A data file for the world's importer
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

pub fn publish(Options { world, output, from }: &Options) -> Done {
    if output.exists() && !Address::Host(output.clone()).has_extension(&["html", "htm"]) {
        let message = format!("`{}` exists already, and is not an `.html` file", output.display());
        return Err(Diagnostic::error(message).help("name the page, as in `-o index.html`".to_owned()).into());
    }
    let request = Request { world, folder: Path::new(""), from: from.as_deref() };
    let checked = check::check(request, &Disk);
    show(&checked.diagnostics.0);
    if checked.diagnostics.has_errors() {
        return Err(Diagnostic::error("a world with errors is not published").into());
    }
    let page = make_page(checked.world(), request)?;
    write(output, &page).map_err(|error| Diagnostic::error(format!("cannot write `{}`: {error}", output.display())))?;
    Ok(writeln!(io::stdout(), "Wrote {}", printable(&output.display().to_string()))?)
}

fn make_page(world: &World, request: Request) -> Result<String, Failure> {
    let pictures = all(world.pictures.iter().map(|picture| attachments::read_picture(world, picture, &Disk)))?;
    let sheets = all(world.style_sheets.iter().map(|sheet| attachments::read_style_sheet(world, sheet, &Disk)))?;
    sheets.iter().for_each(|sheet| show(&attachments::requests(sheet)));

    // The page names each file from the world's own folder or, if it is built in, from its data file's.
    let (name, folder) = match Address::of_world(request.world, &Address::Host(PathBuf::new()), &Disk)? {
        Address::Host(path) => (format!("./{}", name_of(&path)), folder_of(&path).to_owned()),
        Address::Builtin(path) => {
            let folder = request.from.map(folder_of).unwrap_or(Path::new(""));
            (format!("builtin:{}", name_of(&path.with_extension(""))), folder.to_owned())
        }
    };
    let folder = fs::canonicalize(or_here(&folder))?;
    let from = request.from.map(|from| way_to(from, &folder)).transpose()?;
    let bundle = page::pack(Request { world: &name, folder: &folder, from: from.as_deref() }, &world.id, &Disk)?;
    Ok(html::page(world, &bundle, &pictures, &sheets))
}

/// Every result, or else every fault.
fn all<T>(results: impl Iterator<Item = Result<T, Diagnostic>>) -> Result<Vec<T>, Diagnostics> {
    let mut faults = Vec::new();
    let found = results.filter_map(|result| result.map_err(|fault| faults.push(fault)).ok()).collect();
    if faults.is_empty() { Ok(found) } else { Err(Diagnostics(faults)) }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The path of a file from a canonical folder.
fn way_to(file: &Path, folder: &Path) -> io::Result<PathBuf> {
    let whole = fs::canonicalize(or_here(folder_of(file)))?.join(name_of(file));
    Ok(relative(&whole, folder).map_or(whole, PathBuf::from))
}

/// Replaces the file whole, or not at all.
fn write(path: &Path, page: &str) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(page.as_bytes())?;
    draft.commit()
}
