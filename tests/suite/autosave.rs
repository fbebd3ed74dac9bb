//! Progress at a terminal is kept without asking, and no later game destroys it.

use crate::project::Project;

const WORLD: &str = "
title: The Hall
player: {at: hall}
locations:
  hall: {name: Hall}
verbs:
  perish:
    run: player.take_hit(999)
";

const PLAY: &[&str] = &["play", "."];
const HINT: &str = "To continue your last game, type \"restore autosave\".";

#[track_caller]
fn holds_turns(project: &Project, name: &str, turns: usize) {
    project.play(&format!("restore {name}\nscore")).says(&format!("turns {turns}."));
}

#[test]
fn a_killed_game_goes_on_from_its_last_answer() {
    let project = Project::of(WORLD);
    project.terminal(PLAY).never_says(HINT).enter("wait").enter("wait").enter("wait").enter("undo").kill();
    project.terminal(PLAY).says(HINT).enter("restore autosave").enter("score").says("turns 2.").enter("wait").kill();
    project.terminal(PLAY).never_says("Earlier games").enter("restore").enter("score").says("turns 3.");
}

#[test]
fn starting_afresh_and_leaving_at_once_keeps_the_last_game() {
    let project = Project::of(WORLD);
    project.terminal(PLAY).enter("wait. wait").leaves_at("quit\r");
    project.terminal(PLAY).leaves_at("\x04");
    project.terminal(PLAY).enter("look").enter("help").enter("xyzzy").leaves_at("quit\r");
    project.terminal(PLAY).enter("restore autosave").enter("restart").leaves_at("quit\r");
    project.terminal(PLAY).says(HINT).never_says("Earlier games");
    holds_turns(&project, "autosave", 2);
}

#[test]
fn a_new_game_sets_the_last_one_aside() {
    let project = Project::of(WORLD);
    project.terminal(PLAY).enter("z. z. z. z. z").kill();
    for _ in 0..7 {
        project.terminal(PLAY).enter("wait").kill();
    }
    project.terminal(PLAY).says("Earlier games are kept as autosave-2, autosave-3, autosave-4 and autosave-5.");
    holds_turns(&project, "autosave", 1);
    holds_turns(&project, "autosave-2", 5);
}

#[test]
fn two_games_at_once_do_not_crowd_out_an_earlier_one() {
    let project = Project::of(WORLD);
    project.terminal(PLAY).enter("wait. wait").kill();
    let (mut first, mut second) = (project.terminal(PLAY), project.terminal(PLAY));
    first.enter("z. z. z. z. z. z. z. z. z. z");
    for _ in 0..6 {
        second.enter("wait");
        first.enter("wait");
    }
    project.play("saves").says("Saves: autosave, autosave-2, autosave-3\n");
    holds_turns(&project, "autosave", 16);
    holds_turns(&project, "autosave-2", 2);
    holds_turns(&project, "autosave-3", 6);
}

#[test]
fn an_ending_keeps_the_turn_before_it() {
    for ending in ["wait. wait. quit\r", "wait. wait. perish. quit\r"] {
        let project = Project::of(WORLD);
        project.terminal(PLAY).enter("wait").leaves_at(ending);
        holds_turns(&project, "autosave", 3);
    }
}

#[test]
fn piped_play_and_play_files_never_autosave() {
    let project = Project::of(WORLD);
    project.play("wait").succeeds();
    project.passes("wait\nsave\nrestore\n@expect Restored");
    assert_eq!(project.files(""), [project.path("world.yaml")]);
}

#[test]
fn the_player_is_told_once_when_progress_cannot_be_kept() {
    let project = Project::of(WORLD).with("data", "not a folder").with("home", "nor this");
    let mut terminal = project.terminal(PLAY);
    terminal.enter("wait").says("Time passes.").says("Your progress could not be saved");
    terminal.enter("wait").says("Time passes.").never_says("could not be saved");
}
