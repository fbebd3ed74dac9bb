//! Which saves are a world's own, and which it can restore from elsewhere.

use std::fs;

use crate::project::{Project, Run, source};

fn world(names: &str) -> String {
    format!("{names}\nplayer: {{at: hall}}\nlocations: {{hall: {{name: Hall}}}}")
}

fn with_world(names: &str) -> Project {
    Project::new().with("a/world.yaml", world(names))
}

fn play(project: &Project, folder: &str, commands: &str) -> Run {
    project.pipe(&["play", folder], format!("{commands}\nscore")).succeeds()
}

fn move_world(project: &Project, from: &str, to: &str) {
    fs::rename(project.path(from), project.path(to)).unwrap();
}

#[test]
fn two_worlds_of_one_title_keep_their_own() {
    for names in ["title: Quest", ""] {
        let project = Project::new().with("a/x/world.yaml", world(names)).with("b/x/world.yaml", world(names));
        play(&project, "a/x", "z. z. z. save");
        play(&project, "b/x", "z. save. z. save");
        play(&project, "a/x", "restore").says("turns 3.").never_says("That save is from");
        play(&project, "b/x", "restore").says("turns 2.");
    }
}

#[cfg(unix)]
#[test]
fn a_world_is_offered_the_autosave_of_a_moved_folder_but_not_of_a_namesake() {
    let project = with_world("title: Quest").with("b/world.yaml", world("title: Quest"));
    project.terminal(&["play", "a"]).enter("z. z. z").kill();
    project.terminal(&["play", "b"]).never_says("restore autosave").enter("z").kill();
    move_world(&project, "a", "c");
    project.terminal(&["play", "c"]).says("restore autosave").enter("restore autosave").enter("score").says("turns 3.");
}

#[test]
fn a_world_with_an_id_keeps_its_saves_wherever_it_moves() {
    let project = with_world("id: quest\ntitle: Quest");
    play(&project, "a", "z. z. save");
    move_world(&project, "a", "b");
    project.write("b/world.yaml", world("id: quest\ntitle: Saga"));
    play(&project, "b", "restore").says("turns 2.").never_says("That save is from");
}

#[test]
fn neither_a_new_title_nor_a_first_id_hides_a_save() {
    let project = with_world("title: Quest");
    play(&project, "a", "z. z. save");
    for names in ["title: Saga", "", "id: epic\ntitle: Epic"] {
        project.write("a/world.yaml", world(names));
        play(&project, "./a/world.yaml", "restore").says("turns 2.");
    }
    move_world(&project, "a", "b");
    play(&project, "b", "restore").says("turns 2.");
}

#[test]
fn a_moved_world_restores_its_old_saves_and_never_writes_over_them() {
    let project = with_world("title: Quest");
    play(&project, "a", "z. z. save");
    let (path, text) = (project.save("default"), fs::read(project.save("default")).unwrap());
    move_world(&project, "a", "b");
    play(&project, "b", "saves\nrestore\nz. save").says("Saves: default\n").says("That save is from").says("turns 3.");
    project.write("b/world.yaml", world("title: Saga"));
    play(&project, "b", "restore").says("turns 3.");
    play(&project, "b", "restore default-elsewhere").says("turns 2.");
    assert_eq!(fs::read(path).unwrap(), text);
}

/// The first release kept saves in a folder named for the id or else the title, as is still done for an id.
#[cfg(target_os = "linux")]
#[test]
fn the_saves_of_the_first_release_are_found() {
    let read = |name| fs::read_to_string(source("tests/saves").join(name)).unwrap();
    for (key, borrowed) in [("id: keepsakes", 0), ("title: keepsakes", 1)] {
        let project =
            Project::of(&read("world.yaml").replace("id: keepsakes", key)).with("world.rhai", read("world.rhai"));
        let old = "data/questline/saves/keepsakes-e28bbf6f/save-old.json";
        project.write(old, read("version-1.json"));
        project
            .play("saves\nrestore old")
            .says("Garden, turn 11")
            .says("3. key")
            .says_times("That save is from", borrowed);
        project.write("world.yaml", project.read("world.yaml").replace("title: keepsakes", "title: Mementoes"));
        let run = project.pipe(&["play", ".", "--record", "game.play"], "restore old\nsave old").says("3. key");
        assert_eq!(project.read(old) == read("version-1.json"), borrowed == 1, "{}", run.out);
        project.run(&["replay", "game.play"]).succeeds().says("3. key");
    }
}

#[test]
fn data_files_of_one_name_keep_their_saves_apart() {
    let room = fs::read(source("tests/plays/dungeon/open.txt")).unwrap();
    let project = Project::new().with("a/Room1.txt", &room).with("b/Room1.txt", &room);
    let play = |file, commands| project.pipe(&["play", "dungeon", "--from", file], commands).succeeds();
    play("a/Room1.txt", "north. north. save");
    play("b/Room1.txt", "saves\nsave").says("There are no saves");
    play("a/Room1.txt", "saves").says("Saves: default\n").says("turn 2");
    move_world(&project, "a", "c");
    play("c/Room1.txt", "saves\nrestore").says("turn 2").says("Restored");
}
