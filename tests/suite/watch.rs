//! `play --watch`: edits seen at once, and the author's commands.

use std::fs;

use crate::{
    project::{Project, source},
    pty::Terminal,
};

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
fn an_edit_is_followed_by_all_that_check_finds() {
    let (project, mut terminal) = watched();
    edit(&project, "lib/hall.rhai", "fn ring() { say(dong) }");
    terminal.until("Reloaded.").until("unknown variable `dong`").until("nothing leads to `tower`");
    edit(&project, "lib/hall.rhai", "fn ring() { say(dnig) }\nfn toll() {");
    terminal.until("The game goes on as it was.").says("unknown variable `dnig`").says("not valid Rhai");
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
        terminal.until("a lamp and a vase").enter("take vase").says("You take the vase.");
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

#[test]
fn what_an_edit_removed_comes_back_when_it_is_undone() {
    let (project, mut terminal) = watched();
    terminal.enter("take lamp. ring. north");
    for (right, wrong) in [("rung: 0", "rnug: 0"), ("  lamp: {name: lamp, at: hall}\n", ""), ("yard", "court")] {
        edit(&project, "world.yaml", &WORLD.replace(right, wrong));
        terminal.until("no longer has").enter("wait").enter("wait");
        edit(&project, "world.yaml", WORLD);
        terminal.until("Reloaded.").enter("/eval [here.id, vars.rung, player.has(\"lamp\")] == [\"yard\", 1, true]");
        terminal.says("true");
    }
}

#[test]
fn undo_goes_back_past_reloads_and_keeps_the_edit() {
    let (project, mut terminal) = watched();
    terminal.enter("take lamp. ring. ring. restart");
    edit(&project, "lib/hall.rhai", &SCRIPT.replace("Ding", "Dong"));
    terminal.until("Reloaded.").enter("ring");
    edit(&project, "world.yaml", &WORLD.replace("items:", "items:\n  vase: {name: vase, at: hall}"));
    terminal.until("Reloaded.").enter("undo").says("Undone: ring").enter("undo").says("Undone: restart").says("vase");
    terminal.enter("undo").enter("ring").says("Dong 2.").enter("undo. undo. undo").says("Undone: take lamp");
    terminal.enter("look").says("a vase and a lamp").enter("undo").says("nothing to undo");
}

#[test]
fn a_folder_that_is_deleted_and_copied_back_is_still_watched() {
    for inside in [false, true] {
        let project = Project::new().with("quest/world.yaml", WORLD).with("quest/lib/hall.rhai", SCRIPT);
        let mut command = project.command(&["play", if inside { "." } else { "quest" }, "--watch"]);
        command.current_dir(project.path(if inside { "quest" } else { "" }));
        let mut terminal = Terminal::spawn(command);
        terminal.prompt().enter("ring");
        fs::remove_dir_all(project.path("quest")).unwrap();
        terminal.until("The game goes on as it was.");
        project.write("quest/lib/hall.rhai", SCRIPT);
        edit(&project, "quest/world.yaml", WORLD);
        terminal.until("Reloaded.");
        edit(&project, "quest/lib/hall.rhai", &SCRIPT.replace("Ding", "Dong"));
        terminal.until("Reloaded.").enter("ring").says("Dong 2.");
    }
}

#[test]
fn a_doors_missing_room_is_picked_up() {
    let read = |name| fs::read_to_string(source("tests/plays/dungeon").join(name)).unwrap();
    for name in ["second.txt", "SECOND.txt"] {
        let project = Project::new().with("first.txt", read("first.txt"));
        let mut command = project.command(&["play", "dungeon", "--from", "first.txt", "--watch"]);
        command.env("TERM", "dumb");
        let mut terminal = Terminal::spawn(command);
        terminal.until("stays shut").until("Watching for edits.");
        edit(&project, name, &read("second.txt"));
        terminal.until("Reloaded.").never_says("stays shut");
    }
}

#[test]
fn a_reload_in_a_tile_room_starts_each_line_at_the_margin() {
    let room = fs::read_to_string(source("tests/plays/dungeon/open.txt")).unwrap();
    let project = Project::new().with("room.txt", &room);
    let mut terminal = Terminal::spawn(project.command(&["play", "dungeon", "--from", "room.txt", "--watch"]));
    terminal.until("Keys and arrows").press("w").until("┘");
    edit(&project, "room.txt", &room);
    terminal.until("Reloaded.").until("┘");
    assert!(!terminal.shown.replace("\r\n", "").contains('\n'), "{:?}", terminal.shown);
}

#[test]
fn in_a_tile_room_errors_start_at_the_margin_and_the_next_step_erases_no_news() {
    let world = "
player: {at: hall}
keys: {d: east, x: stumble}
locations:
  hall: {name: Hall, grid: '@...'}
verbs:
  stumble:
    run: 1 / (turn - turn)
";
    let project = Project::of(world);
    let mut terminal = project.window(&["play", ".", "--watch"], (100, 60), "");
    terminal.until("Turns: 0").press("x").until("did not happen");
    assert!(!terminal.shown.replace("\r\n", "").contains('\n'), "{:?}", terminal.shown);
    terminal.until("Turns: 0");
    edit(&project, "world.yaml", &world.replace("@...", "@..?"));
    let rows = terminal.until("The game goes on as it was.").press("d").until("Turns: 1").rows();
    assert!(rows.contains(&"error: unknown tile `?`".to_owned()), "{rows:#?}");
    assert!(rows.contains(&"The game goes on as it was.".to_owned()), "{rows:#?}");
    assert_eq!(rows.concat().matches("Turns").count(), 1, "{rows:#?}");
}

fn recorded() -> (Project, Terminal) {
    let project = Project::of(WORLD).with("lib/hall.rhai", SCRIPT);
    let terminal = project.terminal(&["play", ".", "--watch", "--record", "game.play"]);
    (project, terminal)
}

#[track_caller]
fn replays_to(project: &Project, condition: &str) {
    project.write("checked.play", format!("{}@assert {condition}", project.read("game.play")));
    project.run(&["test", "checked.play"]).succeeds();
}

#[test]
fn a_recording_stays_plain_through_an_edit_of_the_prose() {
    let (project, mut terminal) = recorded();
    terminal.enter("take lamp").enter("ring");
    edit(&project, "lib/hall.rhai", &SCRIPT.replace("Ding", "Dong"));
    terminal.until("Reloaded.").enter("undo").says("Undone: ring").enter("north").leaves_at("\x04");
    assert!(project.read("game.play").ends_with("take lamp\nring\nundo\nnorth\n"));
    replays_to(&project, "vars.rung == 0 && player.has(\"lamp\") && turn == 2");
}

#[test]
fn a_recording_replays_to_the_same_game_through_edits_of_the_rules_and_the_authors_commands() {
    let (project, mut terminal) = recorded();
    terminal.enter("ring").enter("ring");
    edit(&project, "lib/hall.rhai", &SCRIPT.replace("+= 1", "+= 100"));
    terminal.until("Reloaded.").enter("undo").enter("ring").says("Ding 101.");
    replays_to(&project, "vars.rung == 101");
    terminal.enter("/jump tower").enter("/eval vars.rung = 0").enter("undo").enter("ring").says("Ding 211.");
    replays_to(&project, "vars.rung == 211 && here == \"tower\" && turn == 3");
    edit(&project, "lib/hall.rhai", SCRIPT);
    terminal.until("Reloaded.").leaves_at("\x04");
    replays_to(&project, "vars.rung == 211");
}
