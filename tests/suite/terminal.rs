//! Play at a terminal: the line editor, endings, the status line, paging, transcripts and colour.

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
fn the_game_stays_open_after_any_ending() {
    let project = Project::of(&format!("{WORLD}  retire:\n    run: quit(\"You retire.\")"));
    let mut terminal = project.terminal(PLAY);
    for (command, ending) in [("triumph", "You have won."), ("retire", "You retire.")] {
        terminal.enter(command).says(ending).says("You can undo").enter("undo").says(&format!("Undone: {command}"));
    }
    terminal.enter("triumph").leaves_at("quit\r");
}

#[test]
fn the_status_line_stands_below_the_prompt_and_leaves_no_trace() {
    let project = Project::of(WORLD);
    let mut terminal = project.window(PLAY, (50, 12), "");
    assert_eq!(terminal.prompt().drawn().last_row(), "Hall Turns: 0");
    assert_eq!(terminal.enter("north").drawn().last_row(), "Vault Turns: 1");
    terminal.press("take ro\x03").prompt().press("s\t\t\x03").prompt().enter("south");
    assert_eq!(terminal.enter("down").drawn().last_row(), "Darkness Turns: 3");
    let history = terminal.leaves_at("\x04").history();
    assert_eq!(history[0], "The Hall");
    assert!(history.contains(&"> north".to_owned()) && !history.concat().contains("Turns"), "{history:#?}");
}

#[test]
fn the_status_line_gives_up_its_last_fields_in_a_narrow_window() {
    let world =
        WORLD.replace("name: Hall", "name: The Long Gallery of Mirrors") + "monsters: {rat: {name: rat, hp: 1}}";
    let project = Project::of(&world);
    let mut terminal = project.window(PLAY, (60, 20), "");
    assert_eq!(terminal.prompt().drawn().last_row(), "The Long Gallery of Mirrors HP: 50 Turns: 0");
    for (columns, line) in
        [(42, "The Long Gallery o… HP: 50 Turns: 0"), (30, "The Long Gallery … HP: 50"), (12, "The Long…")]
    {
        assert_eq!(terminal.resize(columns, 20).drawn().last_row(), line);
    }
    terminal.resize(2, 2).drawn().enter("wait").leaves_at("\x04");
}

#[test]
fn there_is_no_status_line_if_the_author_or_the_player_wants_none() {
    let removed = Project::of(&format!("{WORLD}messages: {{status_line: ''}}"));
    assert_eq!(removed.window(PLAY, (50, 20), "").prompt().drawn().last_row(), ">");
    assert_eq!(Project::of(WORLD).window(&["play", ".", "--plain"], (50, 20), "").prompt().drawn().last_row(), ">");
    Project::of(WORLD).play("look").never_says("Turns");
}

#[test]
fn an_error_in_the_status_line_is_shown_once() {
    let project = Project::of(&format!("{WORLD}messages: {{status_line: '${{10 / (1 - min(turn, 1))}}'}}"));
    let mut terminal = project.terminal(PLAY);
    terminal.enter("wait").says("messages.status_line").says("Time passes.").never_says("did not happen");
    terminal.enter("wait").says("Time passes.").never_says("status_line");
}

fn long_winded() -> Project {
    Project::of(&format!("{WORLD}  recite:\n    run: for n in 1..=30 {{ say(`Verse ${{n}}.`) }}"))
}

#[test]
fn long_output_pauses_before_it_scrolls_away() {
    let project = long_winded();
    let mut terminal = project.window(PLAY, (70, 12), "");
    let page = |terminal: &mut Terminal, keys| {
        let rows = terminal.press(keys).until("q for the rest").rows();
        [rows[0].clone(), rows[10].clone()]
    };
    assert_eq!(page(terminal.prompt(), "recite\r"), ["> recite", "Verse 10."]);
    assert_eq!(page(&mut terminal, "\r"), ["Verse 1.", "Verse 11."]);
    assert_eq!(page(&mut terminal, " "), ["Verse 11.", "Verse 21."]);
    let history = terminal.press(" ").prompt().history();
    let verses = history.iter().skip_while(|row| *row != "> recite").skip(1).cloned();
    assert!(verses.eq((1..=30).map(|n| format!("Verse {n}."))), "{history:#?}");
}

#[test]
fn a_pause_gives_way_to_a_command_and_loses_no_text() {
    let project = long_winded();
    let mut terminal = project.window(PLAY, (70, 12), "");
    terminal.prompt();
    for keys in ["q", "\x03", "\x04"] {
        terminal.press("recite\r").until("More").press(keys).prompt().says("Verse 11.").says("Verse 30.");
    }
    terminal.press("recite\r").until("More").press("take lamp\r").until("Verse 30.").until("You take the lamp.");
    project.window(&["play", ".", "--plain"], (70, 12), "").prompt().enter("recite").never_says("More");
    project.play("recite").says("Verse 30.").never_says("More");
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for world in [".", "dungeon"] {
        let project = Project::of(WORLD);
        let mut terminal = project.window(&["play", world], (80, 30), "stty -a; echo That is all");
        terminal.until("Turns: 0");
        let pid = project.read("pid");
        assert!(std::process::Command::new("sh").args(["-c", "kill $0", pid.trim()]).status().unwrap().success());
        terminal.until("That is all").says(" icanon").says(" isig");
        assert!(terminal.shown.contains("\x1b[?2004l") && !terminal.rows().concat().contains("Turns"));
    }
}

#[test]
fn a_tile_room_stands_still_above_the_status_line() {
    let project = Project::new().with("a.txt", "3 2\nS 1 1\nC 2 1 20\nE 3 2");
    let mut terminal = project.window(&["play", "dungeon", "--from", "a.txt"], (80, 30), "");
    let top = |terminal: &Terminal| terminal.rows().iter().rposition(|row| row.starts_with('┌'));
    let before = top(terminal.until("Turns: 0"));
    terminal.press("d").until("Turns: 1").press("s").until("Turns: 2");
    assert!(terminal.last_row().ends_with("20 Turns: 2"), "{:#?}", terminal.rows());
    assert_eq!(top(&terminal), before);
    terminal.press("d").prompt().says("You can undo").press("undo\r").until("Keys and arrows").until("Turns: 2");
    assert!(!terminal.leaves_at("\x03").history().concat().contains("Turns"));
}

#[test]
fn a_transcript_holds_the_whole_game_and_overwrites_nothing() {
    let project = Project::of(WORLD).with("the-hall-transcript.txt", "Mine.");
    let mut terminal = project.terminal(PLAY);
    terminal.enter("unscript").says("No transcript").enter("take lamp");
    terminal.enter("script").says("the-hall-transcript-2.txt").enter("transcript on").says("the-hall-transcript-2.txt");
    terminal.enter("north").enter("transcript off").says("is in the-hall-transcript-2.txt").enter("south");
    terminal.enter("transcript").says("the-hall-transcript-3.txt").enter("wait").kill();
    let first = project.read("the-hall-transcript-2.txt");
    assert!(first.starts_with(&project.play("").out) && first.contains("> take lamp\nYou take the lamp.\n"), "{first}");
    assert!(first.contains("> north\nVault") && !first.contains("> south") && !first.contains('\x1b'), "{first}");
    assert!(project.read("the-hall-transcript-3.txt").ends_with("> wait\nTime passes.\n"));
    assert_eq!(project.read("the-hall-transcript.txt"), "Mine.");
}

#[test]
fn a_transcript_that_cannot_be_written_does_not_stop_the_game() {
    let project = Project::of(WORLD);
    let mut terminal = Terminal::spawn(project.on_full_disk(PLAY, false));
    terminal.prompt().enter("transcript").says("could not be written").enter("north").says("Vault");
}

#[test]
fn pipes_and_play_files_write_no_transcript_and_an_authors_verb_wins() {
    let project = Project::of(WORLD);
    project.play("transcript").succeeds().says("only in play at a terminal");
    project.passes("script on\n@expect only in play at a terminal\n@assert turn == 0");
    assert_eq!(project.files(""), [project.path("world.yaml")]);
    let own = "  script:\n    run: say(\"Act one.\")\n  transcript:\n    run: say(\"Minutes.\")";
    Project::of(&format!("{WORLD}{own}"))
        .terminal(PLAY)
        .enter("script")
        .says("Act one.")
        .enter("transcript")
        .says("Minutes.");
}

#[test]
fn opigs_shows_its_title_once_and_before_it_asks_for_a_file() {
    let project = Project::new();
    let mut terminal = project.window(&["play", "opigs"], (50, 40), "");
    assert_eq!(terminal.prompt().drawn().rows(), ["OPIGS", "Adventure file (Enter for the built-in one):"]);
    terminal.enter("").says("There is one road").never_says("OPIGS");
    assert!(terminal.rows().contains(&"  5. inventory   6. look".to_owned()), "{:#?}", terminal.rows());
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
