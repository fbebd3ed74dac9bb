//! `new`, `--help` and `completions`: what an author meets first.

use std::fs;

use serde_json::Value as Json;

use crate::project::{Project, source};

/// The first word of each line.
fn first_words<'t>(lines: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
    lines.filter_map(|line| line.split_whitespace().next()).collect()
}

/// The names in a reference table that is kept true to the code.
fn documented(page: &str, table: &str) -> Vec<String> {
    let text = fs::read_to_string(source(page)).unwrap();
    let rows = text.lines().skip_while(|line| !line.contains(&format!("From the code: {table} --"))).skip(3);
    let name = |row: &str| row.split(['`', '(']).nth(1).unwrap().to_owned();
    let names: Vec<_> = rows.take_while(|row| row.starts_with('|')).map(name).collect();
    assert!(!names.is_empty());
    names
}

#[test]
fn a_new_world_is_clean_and_passes_its_test_whatever_it_extends() {
    let worlds = Project::new().run(&["worlds"]).out;
    let bases = first_words(worlds.lines()).into_iter().map(|base| vec!["--extends", base]);
    for options in bases.chain([Vec::new()]) {
        let project = Project::new();
        project.run(&[&["new", "my quest: #1"], &options[..]].concat()).succeeds();
        project.run(&["check", "my quest: #1"]).succeeds().says("nothing found wrong");
        project.run(&["test", "my quest: #1"]).succeeds().says("1 passed");
    }
}

#[test]
fn each_new_world_has_an_id_of_its_own() {
    for options in [&[][..], &["--extends", "fantasy-quest"], &["--extends", "dungeon"]] {
        let project = Project::new();
        for folder in ["a/quest", "b/quest"] {
            project.run(&[&["new", folder], options].concat()).succeeds();
            project.pipe(&["play", folder], "saves\nsave").says("There are no saves");
        }
        fs::rename(project.path("a/quest"), project.path("saga")).unwrap();
        project.pipe(&["play", "saga"], "restore").says("Restored").never_says("That save is from");
    }
}

#[test]
fn nothing_is_written_if_anything_is_in_the_way() {
    let project = Project::new().with("quest/walkthrough.play", "mine");
    project.run(&["new", "quest"]).exits(1).complains("exists already");
    assert_eq!(project.files("quest").len(), 1);
    assert_eq!(project.read("quest/walkthrough.play"), "mine");
}

#[test]
fn nothing_is_written_for_an_unknown_base() {
    let project = Project::new();
    assert_ne!(project.run(&["new", "quest", "--extends", "dungon"]).complains("dungeon").status, 0);
    assert!(!project.path("quest").exists());
}

#[test]
fn the_editor_is_told_of_every_key() {
    let project = Project::new();
    project.run(&["new", "."]).succeeds();
    assert!(project.read("world.yaml").lines().next().unwrap().ends_with("editor/world.schema.json"));
    let schema = serde_json::from_str::<Json>(&project.read("editor/world.schema.json")).unwrap().to_string();
    for table in ["world keys", "entity keys", "exit keys", "topic keys", "kind keys", "verb keys"] {
        for key in documented("docs/worlds.md", table) {
            assert!(schema.contains(&format!("\"{key}\":{{")), "the schema lacks `{key}`");
        }
    }
}

#[test]
fn each_command_has_an_example_and_is_completed() {
    let project = Project::new();
    let help = project.run(&["--help"]).succeeds().says("Example:").out;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = first_words(listed);
    assert!(commands.len() > 10);
    for &command in commands.iter().filter(|&&command| command != "help") {
        project.run(&[command, "--help"]).succeeds().says(&format!("Example:\n  questline {command}"));
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = project.run(&["completions", shell]).succeeds().says("goal").out;
        assert!(commands.iter().all(|command| script.contains(command)), "for {shell}");
    }
}
