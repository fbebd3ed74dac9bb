//! The project's own play files.

use crate::project::{Project, source};

#[test]
fn every_play_file_passes() {
    let folders = ["tests/plays", "examples"].map(source);
    Project::new().run(&["test", folders[0].to_str().unwrap(), folders[1].to_str().unwrap()]).succeeds();
}
