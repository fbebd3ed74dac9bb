//! Play at a terminal: the line editor, endings and colour.

use crate::{project::Project, pty::Terminal};

const WORLD: &str = "
title: The Hall
player: {at: hall}
locations:
  hall: {name: Hall, exits: {north: vault, ladder: vault, down: pit}}
  vault: {name: Vault, exits: {south: hall}}
  pit: {name: Pit, dark: true, exits: {up: hall}}
items:
  epee: {name: Épée, at: hall}
  lamp: {name: lamp, at: hall}
  chest: {kind: container, name: chest, at: hall}
  ruby: {name: ruby, at: chest}
  rope: {name: rope, at: vault}
  rake: {name: rake, at: pit}
  ring: {name: ring}
verbs:
  perish:
    run: player.take_hit(999)
  triumph:
    run: win()
  stumble:
    run: 1 / turn
";

const PLAY: &[&str] = &["play", "."];
const UP: &str = "\x1b[A";

#[test]
fn with_no_arguments_it_plays_fantasy_quest() {
    let project = Project::new();
    let mut terminal = project.terminal(&[]);
    terminal.says("The Central Nexus").says("Type \"help\"");
    terminal.enter("tkae sword").says("Did you mean \"take sword\"?");
    terminal.leaves_at("quit\r").says("Final score: 0");
}

#[test]
fn tab_completes_commands_exits_and_things() {
    let project = Project::of(WORLD);
    let mut terminal = project.terminal(PLAY);
    terminal.enter("inven\t").says("You are carrying nothing.");
    terminal.enter("take é\t").says("You take the Épée.");
    terminal.enter("drop EP\t").says("You drop the Épée.");
    terminal.enter("take la\t").says("You take the lamp.");
    terminal.enter("lad\t").says("Vault");
}

#[test]
fn tab_completes_the_names_of_saves() {
    let project = Project::of(WORLD);
    project.play("save before dinner\nsave top\nnorth\nsave top");
    let mut terminal = project.terminal(PLAY);
    terminal.enter("restore b\t").says("Restored \"before dinner\".");
    terminal.enter("load before d\t").says("Restored \"before dinner\".");
    terminal.enter("restore top-\t").says("Restored \"top-old\".");
    terminal.enter("save bef\t").says("Saved as \"before dinner\".");
}

#[test]
fn tab_never_offers_what_has_not_been_seen() {
    let project = Project::of(WORLD);
    let mut terminal = project.terminal(PLAY);
    let mut offers_none_of = |line: &str, hidden: &[&str]| {
        terminal.press(line).press("\t\t\x03").prompt();
        hidden.iter().for_each(|name| _ = terminal.never_says(name));
    };
    for line in ["x ", "x r", "take r", "take ru", "go to ", "go to v"] {
        offers_none_of(line, &["ruby", "rope", "rake", "ring", "ault"]);
    }
    terminal.enter("open chest").enter("take r\t").says("You take the ruby.");
    terminal.enter("down").press("take ra\t\t\x03").prompt().never_says("rake");
}

#[test]
fn history_outlives_the_game() {
    let project = Project::of(WORLD);
    project.terminal(PLAY).enter("take lamp").kill();
    project.terminal(PLAY).enter(UP).says("You take the lamp.");
}

#[test]
fn two_games_at_once_both_keep_their_history() {
    let project = Project::of(WORLD);
    let (mut first, mut second) = (project.terminal(PLAY), project.terminal(PLAY));
    first.enter("take lamp");
    second.enter("take epee");
    first.enter("north").leaves_at("\x04");
    second.leaves_at("\x04");
    let mut third = project.terminal(PLAY);
    third.enter(&UP.repeat(3)).says("You take the lamp.");
    third.enter(&UP.repeat(3)).says("You take the Épée.");
    third.enter(&UP.repeat(3)).says("Vault");
}

#[test]
fn a_damaged_history_is_begun_again() {
    let project = Project::of(WORLD);
    project.terminal(PLAY).enter("look").kill();
    let history = project.files("").into_iter().find(|path| path.ends_with("history")).unwrap();
    std::fs::write(history, b"#V2\n\xff\xfe\n").unwrap();
    project.terminal(PLAY).enter("take lamp").kill();
    project.terminal(PLAY).enter(UP).says("You take the lamp.");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_leaves() {
    let project = Project::of(WORLD);
    let mut terminal = project.terminal(PLAY);
    terminal.press("take lamp\x03").prompt().enter("inventory").says("You are carrying nothing.");
    terminal.leaves_at("\x04");
}

#[test]
fn every_line_of_a_paste_is_played() {
    let project = Project::of(WORLD);
    let mut terminal = project.terminal(PLAY);
    terminal.enter("\x1b[200~take lamp\r\ntake epee\n\x1b[201~").says("the lamp").says("the Épée");
    terminal.press("drop lamp\rnorth\r").until("You drop the lamp.").until("Vault");
}

#[test]
fn after_a_death_the_player_is_offered_a_way_back() {
    let project = Project::of(WORLD);
    let mut terminal = project.terminal(PLAY);
    terminal.enter("take lamp").enter("save");
    for (choice, answer) in [("undo", "Undone: perish"), ("restore", "Restored"), ("restart", "The Hall")] {
        terminal.enter("perish").says("You have died.").says("You can undo, restore, restart or quit.");
        terminal.enter(choice).says(answer).never_says("You can undo");
    }
    terminal.enter("perish").enter("north").says("The game is over.");
    assert_eq!(terminal.words().matches("You can undo").count(), 1, "{}", terminal.words());
    terminal.leaves_at("quit\r").never_says("Final score");
}

#[test]
fn a_win_ends_the_program() {
    Project::of(WORLD).terminal(PLAY).leaves_at("triumph\r").says("You have won.");
}

#[test]
fn the_player_plays_on_after_a_script_fails() {
    let project = Project::of(WORLD);
    let mut terminal = project.terminal(PLAY);
    terminal.enter("stumble").says("`verbs.stumble.run` failed").says("that did not happen");
    terminal.enter("north").says("Vault").leaves_at("\x04");
}

#[test]
fn text_is_coloured_unless_no_color_is_set() {
    let project = Project::of(WORLD);
    let coloured = |no_color: &str| {
        let mut command = project.command(PLAY);
        command.env("NO_COLOR", no_color);
        let mut terminal = Terminal::spawn(command);
        let screens = [terminal.prompt().shown.clone(), terminal.enter("stumble").shown.clone()];
        let is_colour = |code: &str| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m');
        screens.map(|screen| screen.split("\x1b[").skip(1).any(is_colour))
    };
    assert_eq!(coloured(""), [true, true]);
    assert_eq!(coloured("1"), [false, false]);
}

#[test]
fn text_is_wrapped_only_on_a_terminal() {
    let intro = "word ".repeat(60);
    let project = Project::of(&format!("{WORLD}intro: {intro}"));
    let mut terminal = project.terminal(PLAY);
    terminal.says(intro.trim());
    assert!(terminal.shown.lines().all(|line| line.matches("word").count() <= 20), "{}", terminal.shown);
    project.play("").says(intro.trim()).never_says("\x1b");
}

#[test]
fn control_codes_in_a_world_never_reach_the_terminal() {
    let project = Project::of(&WORLD.replace("name: lamp", r#"name: "lamp\e]0;title\a\u009b2J""#));
    let mut terminal = project.terminal(PLAY);
    let mut shown = terminal.shown.clone();
    shown += terminal.press("take la\t\r").until("You take").shown.as_str();
    shown += terminal.prompt().shown.as_str();
    assert!(!shown.contains("\x1b]") && !shown.contains('\u{9b}'), "{shown:?}");
}

#[test]
fn long_work_shows_its_progress() {
    let project = Project::new();
    std::fs::write(project.path("idle.play"), "@world low-water\nlook\n").unwrap();
    let runs: [(&[&str], &str); 3] = [
        (&["solve", "low-water", "--goal", "turn < 0", "--time", "60"], " of 60 s: "),
        (&["explore", "low-water", "--time", "60"], " of 60 s: "),
        (&["simulate", "idle.play", "--runs", "50000000"], " of 50000000 games"),
    ];
    for (arguments, progress) in runs {
        Terminal::spawn(project.command(arguments)).until(progress).kill();
    }
}
