//! Follows `extends`, `include` and `scripts` to all of a world's files, and merges them into one tree.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Loader, Request, import, merge,
    node::{Content, Node},
    shape::FILE,
};
use crate::{
    diagnostic::{Diagnostic, FileId, FileType, Gap, Span, decode},
    limits,
    world::{Address, File},
};

/// What gathering has met so far.
#[derive(Default)]
struct Trail {
    /// The YAML files being read, outermost first, with the names that the author knows them by.
    open: Vec<(Address, String)>,
    seen: FxHashSet<Address>,
    scripts: FxHashMap<Address, FileId>,
    /// The YAML that comes with the libraries in use.
    libraries: Vec<Node>,
}

/// Libraries are below every world, whose own functions therefore win.
const LIBRARY_LAYER: usize = 0;

impl Loader<'_> {
    pub(super) fn gather(&mut self, request: Request) -> Option<Node> {
        let folder = Address::Host(request.folder.to_owned());
        let address =
            Address::of_world(request.world, &folder, self.files).map_err(|fault| self.report(|_| fault)).ok()?;
        let mut trail = Trail::default();
        let (mut world, layers) = self.gather_world(&address, None, 0, &mut trail)?;
        // Layers were counted from the top, as that is where reading starts.
        for file in &mut self.world.files {
            file.layer = if file.address.is_library() { LIBRARY_LAYER } else { layers - file.layer };
        }
        let files = &self.world.files;
        self.world.scripts.sort_by_key(|script| files[script.0 as usize].layer);
        for mut library in trail.libraries.into_iter().rev() {
            let at = world.at;
            merge::extend(&mut library, world, FILE);
            world = Node { at, ..library };
        }
        // The file that is missing may be the one that names the importer.
        let is_whole = self.faults.iter().all(|fault| fault.gap() != Some(&Gap::File(FileType::Yaml)));
        if is_whole && let Some(mut imported) = import::run(self, &world, request.from, layers).ok()? {
            self.validate(&mut imported, FILE, &"an imported world");
            merge::extend(&mut world, imported, FILE);
        }
        Some(world)
    }

    /// A world laid over all that it extends, and how many worlds that makes with those above it.
    fn gather_world(
        &mut self,
        address: &Address,
        named: Option<Span>,
        depth: usize,
        trail: &mut Trail,
    ) -> Option<(Node, usize)> {
        let mut world = self.gather_yaml(address, named, depth, trail)?;
        if depth == 0 {
            self.world.has_id = world.get("id").and_then(Node::text).is_some();
            if let Ok(Address::Host(path)) = address.canonical(self.files) {
                self.world.path = Some(path);
            }
            self.world.id = world
                .get("id")
                .or(world.get("title"))
                .and_then(Node::text)
                .map_or_else(|| self.name_by_file(address), |id| id.to_string());
        }
        if depth > 0 {
            world.remove("ifid");
        }
        let Some(base) = world.remove("extends").filter(|base| !base.is_null()) else {
            return Some((world, depth + 1));
        };
        trail.open.push((address.canonical(self.files).ok()?, address.to_string()));
        let Some((mut whole, layers)) = self.gather_base(&base, depth + 1, trail) else {
            self.go_on_without(FileType::Yaml);
            return Some((world, depth + 1));
        };
        merge::extend(&mut whole, world, FILE);
        Some((whole, layers))
    }

    /// As `gather_world`, for the value of `extends`.
    fn gather_base(&mut self, name: &Node, depth: usize, trail: &mut Trail) -> Option<(Node, usize)> {
        let folder = self.world.file(name.at.file).address.folder();
        let address = Address::of_world(name.text()?, &folder, self.files)
            .map_err(|fault| self.report(|world| fault.at(world.place(name.at))))
            .ok()?;
        self.gather_world(&address, Some(name.at), depth, trail)
    }

    /// Notes that the latest fault has kept a file out of the world.
    fn go_on_without(&mut self, file_type: FileType) {
        let latest = self.faults.pop_if(|fault| fault.gap() != Some(&Gap::File(FileType::Yaml)));
        self.faults.extend(latest.map(|fault| fault.leaving(Gap::File(file_type))));
    }

    /// The id of a world without an id or a title.
    fn name_by_file(&self, address: &Address) -> String {
        let address = address.canonical(self.files).unwrap_or_else(|_| address.clone());
        let named = if address.path().ends_with("world.yaml") { address.folder() } else { address };
        named.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// One YAML file, joined with those that it includes.
    fn gather_yaml(&mut self, address: &Address, named: Option<Span>, depth: usize, trail: &mut Trail) -> Option<Node> {
        let canonical = self.identify(address, named, if named.is_some() { &["yaml", "yml"] } else { &[] })?;
        if let Some(at) = named {
            if let Some(start) = trail.open.iter().position(|(open, _)| *open == canonical) {
                let names: Vec<_> = trail.open[start..].iter().map(|(_, name)| name.as_str()).collect();
                self.fault(at, format!("these files form a cycle: {} -> {}", names.join(" -> "), names[0]));
                return None;
            }
            if trail.open.len() >= limits::NESTING {
                self.fault(
                    at,
                    format!("`extends` and `include` are nested deeper than the limit of {}", limits::NESTING),
                );
                return None;
            }
        }
        let empty = Content::Map(Vec::new());
        if !trail.seen.insert(canonical.clone()) {
            return Some(Node::new(named?, empty));
        }
        let file = self.read(address, named, depth)?;
        let mut node = self.read_yaml(file);
        self.validate(&mut node, FILE, &"a world file");
        match node.content {
            Content::Faulty => return None,
            Content::Null => node.content = empty,
            _ => {}
        }

        for script in each_name(node.get("scripts")) {
            if script.text().and_then(|name| self.gather_script(name, script.at, depth, trail)).is_none() {
                // A library may come with YAML.
                let is_own = script.text().is_some_and(|name| !name.starts_with("std:"));
                self.go_on_without(if is_own { FileType::Rhai } else { FileType::Yaml });
            }
        }
        trail.open.push((canonical, address.to_string()));
        for include in each_name(node.remove("include").as_ref()) {
            let part = include
                .text()
                .and_then(|name| self.gather_yaml(&address.folder().join(name), Some(include.at), depth, trail));
            match part {
                Some(part) => self.join(&mut node, part, FILE),
                None => self.go_on_without(FileType::Yaml),
            }
        }
        trail.open.pop();
        Some(node)
    }

    fn gather_script(&mut self, name: &str, at: Span, depth: usize, trail: &mut Trail) -> Option<()> {
        let address = match name.strip_prefix("std:") {
            Some(library) => Address::of_library(library, self.files)
                .map_err(|fault| self.report(|world| fault.at(world.place(at))))
                .ok()?,
            None => self.world.file(at.file).address.folder().join(name),
        };
        let canonical = self.identify(&address, Some(at), &["rhai"])?;
        if let Some(script) = trail.scripts.get(&canonical) {
            // A script that a base and its extension both list belongs to the base.
            self.world.files[script.0 as usize].layer = depth;
            return Some(());
        }
        let script = self.read(&address, Some(at), depth)?;
        trail.scripts.insert(canonical, script);
        self.world.scripts.push(script);
        let companion = address.with_path(address.path().with_extension("yaml"));
        if address.is_library() && companion.exists(self.files) {
            let library = self.gather_yaml(&companion, Some(at), depth, trail)?;
            trail.libraries.push(library);
        }
        Some(())
    }

    /// The canonical address of a file, whose real name must have one of the extensions, if any are given.
    pub fn identify(&mut self, address: &Address, named: Option<Span>, extensions: &[&str]) -> Option<Address> {
        let message = match address.canonical(self.files) {
            Ok(canonical) if extensions.is_empty() || canonical.has_extension(extensions) => return Some(canonical),
            Ok(_) => format!("`{address}` is not a `.{}` file", extensions[0]),
            Err(error) => unreadable(address, &error),
        };
        self.fault_if_named(named, message);
        None
    }

    /// Adds a file's text to the world.
    pub fn read(&mut self, address: &Address, named: Option<Span>, layer: usize) -> Option<FileId> {
        let bytes =
            address.read(self.files).map_err(|error| self.fault_if_named(named, unreadable(address, &error))).ok()?;
        self.bytes_read += bytes.len();
        if self.bytes_read > limits::WORLD_BYTES {
            self.fault_if_named(
                named,
                format!("the world's files pass the limit of {} MiB together", limits::WORLD_BYTES / limits::MIB),
            );
            return None;
        }
        let source = decode(&address.to_string(), &bytes).map_err(|fault| self.report(|_| fault)).ok()?;
        self.world.files.push(File { source, address: address.clone(), layer });
        Some(FileId(self.world.files.len() as u32 - 1))
    }

    fn fault_if_named(&mut self, named: Option<Span>, message: String) {
        match named {
            Some(at) => self.fault(at, message),
            None => self.report(|_| Diagnostic::error(message)),
        }
    }
}

/// The entries of a list of files. A faulty list counts as one faulty entry.
fn each_name(list: Option<&Node>) -> impl Iterator<Item = &Node> {
    let faulty = list.filter(|list| matches!(list.content, Content::Faulty));
    list.into_iter().flat_map(Node::items).filter(|name| !name.is_null()).chain(faulty)
}

pub fn unreadable(address: &Address, error: &std::io::Error) -> String {
    match error.kind() {
        std::io::ErrorKind::NotFound => format!("there is no file `{address}`"),
        _ => format!("cannot read `{address}`: {error}"),
    }
}
