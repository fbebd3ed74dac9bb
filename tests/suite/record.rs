//! `--record` writes a play file that replays to the same game.

use crate::project::Project;

const QUEST: &[&str] = &["play", "--record", "game.play"];

#[test]
fn an_unseeded_game_with_undo_and_restore_replays_to_the_same_bytes() {
    let project = Project::new();
    let commands = "collect\ne. n\nsave\nfight\nundo\n# hm\n@seed 4\n> look\n\ntkae\nfight\nrestore\nfight\nrestart\nundo\nundo\nundo\nscore\nquit";
    let played = project.pipe(QUEST, commands).succeeds().says("Undone").says("Restored");
    assert_eq!(project.run(&["replay", "game.play"]).succeeds().out, played.out);
    project.run(&["test", "game.play"]).succeeds();
}

#[test]
fn a_recording_carries_the_saves_that_it_restored_from_disk() {
    let project = Project::new();
    project.pipe(&["play"], "collect\ne. n\nsave my game").succeeds();
    let commands = "restore my game. fight. save my game\nlook\nrestore my game\nscore";
    let played = project.pipe(QUEST, commands).succeeds().says("You go for the Raider");
    let elsewhere = Project::new().with("game.play", project.read("game.play"));
    assert_eq!(elsewhere.run(&["replay", "game.play"]).succeeds().out, played.out);
}

#[test]
fn a_file_is_never_overwritten() {
    let project = Project::new().with("game.play", "precious");
    project.pipe(QUEST, "look").exits(1).complains("`game.play` exists already");
    assert_eq!(project.read("game.play"), "precious");
}

#[test]
fn a_world_that_does_not_load_leaves_no_recording() {
    let project = Project::of("player: [");
    project.run(&["play", ".", "--record", "game.play"]).exits(1);
    assert!(!project.path("game.play").exists());
}

#[test]
fn a_recording_still_finds_its_world_when_both_are_moved() {
    let world = "player: {at: hall}\nlocations: {hall: {name: Hall}}";
    for name in ["game.play", "quest/game.play", "quest/tests/game.play", "tests/game.play"] {
        let project = Project::new().with("quest/world.yaml", world).with("quest/tests/x", "").with("tests/x", "");
        project.pipe(&["play", "quest", "--record", name], "wait").succeeds();
        let moved = Project::new().with("quest/world.yaml", world.replace("Hall", "Moved"));
        moved.with(name, project.read(name)).run(&["replay", name]).succeeds().says("Moved");
    }
}

#[cfg(unix)]
#[test]
fn a_game_that_is_killed_has_been_recorded_so_far() {
    let project = Project::new();
    project.terminal(&["play"]).enter("take sword").kill();
    project.terminal(QUEST).enter("restore").enter("drop sw\t").kill();
    project.run(&["replay", "game.play"]).succeeds().says("You drop the Rusty Sword.");
}

#[test]
fn a_damaged_state_fails_the_play_file() {
    Project::new().pipe(&["test", "-"], "look\n@state {}").exits(1).complains("this state cannot be used");
}
