//! The importers behind `--from`, which turn a data file into ordinary world content.

mod dungeon;
mod field;
mod opigs;

use std::path::Path;

use super::{Loader, node::Node};
use crate::{
    diagnostic::{Diagnostic, FileId},
    world::{Address, Importer},
};

/// Reads a file into a tree shaped like a world file, which is laid over the world as an extension.
/// It gives nothing once it has reported a fault.
type Read = fn(&mut Loader, FileId) -> Option<Node>;

const IMPORTERS: [(Importer, Read); 2] = [
    (Importer { name: "dungeon", prompt: None }, dungeon::read),
    (Importer { name: "opigs", prompt: Some("Adventure file (Enter for the built-in one): ") }, opigs::read),
];

/// The content that the world's importer makes of `from`, or else of the world's own `import` file.
pub fn run(loader: &mut Loader, world: &Node, from: Option<&Path>, layer: usize) -> Result<Option<Node>, ()> {
    let Some((name, at)) = world.get("importer").and_then(|node| Some((node.text()?, node.at))) else {
        if from.is_some() || world.get("import").is_some() {
            loader.report(|_| Diagnostic::error("this world names no `importer`, so it cannot read a data file"));
            return Err(());
        }
        return Ok(None);
    };
    let Some((importer, read)) = IMPORTERS.into_iter().find(|(importer, _)| importer.name == &**name) else {
        let names: Vec<_> = IMPORTERS.iter().map(|(importer, _)| importer.name).collect();
        loader.fault_with(at, format!("unknown importer `{name}`"), format!("the importers are {}", names.join(", ")));
        return Err(());
    };
    loader.world.importer = Some(importer);
    let file = match (from, world.get("import")) {
        (Some(from), _) => {
            let file = loader.read(&Address::Host(from.to_owned()), None, layer).ok_or(())?;
            // Another data file is another adventure, with saves of its own.
            let stem = from.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            loader.world.id = format!("{} ({stem})", loader.world.id);
            loader.world.data_path = loader.files.canonical(from).ok();
            file
        }
        (None, Some(import)) => {
            let address = loader.world.file(import.at.file).address.folder().join(import.text().ok_or(())?);
            loader.identify(&address, Some(import.at), &["txt"]).ok_or(())?;
            loader.read(&address, Some(import.at), layer).ok_or(())?
        }
        (None, None) => return Ok(None),
    };
    read(loader, file).map(Some).ok_or(())
}
