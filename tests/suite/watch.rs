//! `play --watch`: edits seen at once, and the author's commands.

use std::fs;

use crate::{project::Project, pty::Terminal};

const WORLD: &str = "
id: hall
scripts: [lib/hall.rhai]
vars: {rung: 0}
player: {at: hall}
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, description: Cobbles.}
  tower:
    name: Tower
    on_enter: vars.rung += 10
items:
  lamp: {name: lamp, at: hall}
verbs:
  ring:
    run: ring()
";

const SCRIPT: &str = "fn ring() { vars.rung += 1; say(`Ding ${vars.rung}.`) }";

fn watched() -> (Project, Terminal) {
    let project = Project::of(WORLD).with("lib/hall.rhai", SCRIPT);
    let terminal = project.terminal(&["play", ".", "--watch"]);
    (project, terminal)
}

/// Saves as most editors do, so that the file is never seen half written.
fn edit(project: &Project, name: &str, contents: &str) {
    project.write("draft", contents);
    fs::rename(project.path("draft"), project.path(name)).unwrap();
}

#[test]
fn a_reload_keeps_the_players_place_and_progress() {
    let (project, mut terminal) = watched();
    terminal.says("Watching for edits.").enter("take lamp. ring. north");
    edit(&project, "world.yaml", &WORLD.replace("Cobbles.", "Flagstones."));
    terminal.until("Reloaded.").until("Flagstones.");
    terminal.enter("inventory").says("lamp");
    edit(&project, "lib/hall.rhai", &SCRIPT.replace("Ding", "Dong"));
    terminal.until("Reloaded.").enter("ring").says("Dong 2.");
    terminal.kill();
    project.play("restore autosave\nring").says("Dong 3.");
}

#[test]
fn a_reload_shows_the_mistakes_that_check_would() {
    let (project, mut terminal) = watched();
    edit(&project, "lib/hall.rhai", "fn ring() { say(dong) }");
    terminal.until("Reloaded.").until("unknown variable `dong`");
}

#[test]
fn a_file_written_in_place_is_reloaded_too() {
    let (project, mut terminal) = watched();
    project.write("world.yaml", WORLD.replace("name: Hall", "name: Lobby"));
    terminal.until("Lobby").enter("look").says("Lobby");
}

#[test]
fn a_reload_says_what_the_edit_took_away() {
    let (project, mut terminal) = watched();
    terminal.enter("north");
    edit(&project, "world.yaml", &WORLD.replace("yard", "court"));
    terminal.until("no longer has").until("moved back").enter("look").says("Hall");
}

#[test]
fn a_broken_edit_leaves_the_game_alone_until_it_is_mended() {
    let (project, mut terminal) = watched();
    terminal.enter("ring");
    edit(&project, "lib/hall.rhai", "fn ring() {\n say(\n}");
    terminal.until("The game goes on as it was.").says("hall.rhai:3:1");
    terminal.enter("ring").says("Ding 2.").enter("undo").says("Undone: ring");
    edit(&project, "lib/hall.rhai", &SCRIPT.replace("Ding", "Dong"));
    terminal.until("Reloaded.").enter("ring").says("Dong 2.");
}

#[test]
fn a_file_that_is_named_before_it_exists_is_picked_up() {
    for name in ["wing.yaml", "east/rooms/wing.yaml"] {
        let (project, mut terminal) = watched();
        edit(&project, "world.yaml", &format!("{WORLD}include: [{name}]"));
        terminal.until("The game goes on as it was.").says("there is no file");
        project.write(name, "items: {vase: {name: vase, at: hall}}");
        terminal.until("Items: lamp, vase").enter("take vase").says("You take the vase.");
    }
}

#[test]
fn eval_reads_and_changes_the_live_game_and_can_be_undone() {
    let (_project, mut terminal) = watched();
    terminal.enter("/eval player.hp - 8").says("42");
    terminal.enter("/eval ring(); ring()").says("Ding 1. Ding 2.");
    terminal.enter("/eval vars.rung").says("2");
    terminal.enter("undo").says("Undone: ring(); ring()").enter("ring").says("Ding 1.");
    terminal.enter("/eval vars.rung = 7; vars.rnug").says("did you mean `rung`?").enter("ring").says("Ding 2.");
    terminal.enter("/nonsense").says("/eval RHAI");
}

#[test]
fn jump_moves_the_player_through_the_usual_hooks() {
    let (_project, mut terminal) = watched();
    terminal.enter("/jump tower").says("Tower").enter("ring").says("Ding 11.");
    terminal.enter("/jump towre").says("did you mean `tower`?");
}

#[test]
fn trace_names_each_hook_that_runs_even_after_a_reload() {
    let (project, mut terminal) = watched();
    terminal.enter("/trace").enter("ring").says("[ran verbs.ring.run at").says("world.yaml:16:10]");
    edit(&project, "world.yaml", &format!("\n{WORLD}"));
    terminal.until("Reloaded.").enter("ring").says("world.yaml:17:10]");
    terminal.enter("/trace").enter("ring").never_says("[ran");
}

#[test]
fn without_watch_the_authors_commands_are_not_commands() {
    let project = Project::of(WORLD).with("lib/hall.rhai", SCRIPT);
    project.play("/jump tower").says("not a command").never_says("Tower");
}
