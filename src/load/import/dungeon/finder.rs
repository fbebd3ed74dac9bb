//! Finds the file that a door names, as a file system that ignores letter case would.

use std::ffi::OsStr;

use rustc_hash::FxHashMap;

use crate::world::{Address, Files};

/// Remembers each folder's entries by their names in lower case, so that many doors cost one listing.
#[derive(Default)]
pub struct Finder(FxHashMap<Address, FxHashMap<String, Vec<Address>>>);

impl Finder {
    /// The file that `name` means in `folder`, or why there is none.
    pub fn find(&mut self, folder: &Address, name: &str, files: &dyn Files) -> Result<Address, String> {
        let exact = folder.join(name);
        if exact.exists(files) {
            return Ok(exact);
        }
        name.split(['/', '\\']).try_fold(folder.clone(), |folder, part| {
            let next = folder.join(part);
            if next.exists(files) {
                return Ok(next);
            }
            match self.entries(folder, files).get(&part.to_lowercase()).map(Vec::as_slice) {
                Some([only]) if only.exists(files) => Ok(only.clone()),
                Some([first, second, ..]) => Err(format!("`{name}` could be `{first}` or `{second}`")),
                _ => Err(format!("there is no file `{name}`")),
            }
        })
    }

    fn entries(&mut self, folder: Address, files: &dyn Files) -> &FxHashMap<String, Vec<Address>> {
        self.0.entry(folder).or_insert_with_key(|folder| {
            let mut entries = FxHashMap::<_, Vec<_>>::default();
            for entry in folder.list(files) {
                let name = entry.path().file_name().map(OsStr::to_string_lossy).unwrap_or_default().to_lowercase();
                entries.entry(name).or_default().push(entry);
            }
            entries
        })
    }
}
