//! Progress at a terminal is kept without asking, and no later game destroys it.

use crate::{project::Project, pty::Terminal};

const WORLD: &str = "
title: The Hall
vars: {lit: false}
player: {at: hall}
locations:
  hall: {name: Hall}
verbs:
  flip:
    takes_time: false
    run: vars.lit = !vars.lit; say(`Lit is ${vars.lit}.`)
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
    project.terminal(PLAY).enter("look").enter("help").enter("frob").leaves_at("quit\r");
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

#[test]
fn the_shortest_game_gives_way() {
    let project = Project::of(WORLD);
    for turns in [50, 60, 70, 80, 90, 1, 1] {
        project.terminal(PLAY).enter(&"z.".repeat(turns)).kill();
    }
    for (name, turns) in
        [("autosave", 1), ("autosave-2", 90), ("autosave-3", 60), ("autosave-4", 70), ("autosave-5", 80)]
    {
        holds_turns(&project, name, turns);
    }
}

#[test]
fn a_change_that_took_no_time_is_kept() {
    let project = Project::of(WORLD);
    project.terminal(PLAY).enter("flip").leaves_at("\x04");
    project.play("restore autosave\nflip").says("Lit is false.");
    project.terminal(PLAY).enter("wait. save. restart. flip").leaves_at("\x04");
    project.play("restore autosave\nflip").says("Lit is false.");
    project.terminal(PLAY).enter("restore. flip. flip. flip").leaves_at("\x04");
    project.play("restore autosave\nflip\nscore").says("Lit is false.").says("turns 1.");
}

#[test]
fn the_game_that_undo_returns_to_is_the_autosave_again() {
    for jump in ["restart", "restore default"] {
        let project = Project::of(WORLD);
        project.terminal(PLAY).enter("z. save. z. z. z. z").kill();
        project.terminal(PLAY).enter("restore autosave").enter(jump).enter("z").enter("undo").enter("undo").kill();
        holds_turns(&project, "autosave", 5);
        project.play("saves").says("Saves: autosave, autosave-2, default\n");
    }
}

#[test]
fn looking_through_saves_pushes_no_game_out() {
    let project = Project::of(WORLD);
    project.play("z. save a. z. save b");
    project.terminal(PLAY).enter("z. z. z").enter("restore a").enter("look").enter("restore b").enter("undo").kill();
    project.play("saves").says("Saves: a, autosave, b\n");
    holds_turns(&project, "autosave", 3);
}

#[test]
fn a_full_disk_or_a_kill_changes_neither_the_history_nor_any_autosave() {
    for killed in [false, true] {
        let project =
            Project::of(WORLD).with("data/questline/history", format!("#V2\n{}", "look\nwait\n".repeat(2500)));
        project.terminal(PLAY).enter("z. z. z").kill();
        let contents =
            || project.files("").into_iter().map(|path| (std::fs::read(&path).unwrap(), path)).collect::<Vec<_>>();
        let before = contents();
        let mut terminal = Terminal::spawn(project.on_full_disk(PLAY, killed));
        terminal.prompt();
        if killed {
            terminal.dies_at("wait\r");
        } else {
            terminal.enter("wait").says("could not be saved").leaves_at("\x04");
        }
        assert!(contents() == before, "{:?}", project.files(""));
    }
}
