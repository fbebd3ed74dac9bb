//! `solve`: its three outcomes, and the play file that it prints.

use crate::{
    generated::gated,
    project::{Project, Run},
};

const ATTIC: &str = "
player: {at: landing}
win: player.has(\"letter\")
locations:
  landing: {name: Landing, exits: {up: {to: attic, door: hatch}, east: study}}
  study: {name: Study, exits: {west: landing}}
  attic: {name: Attic, dark: true, exits: {down: landing}}
items:
  hatch: {kind: door, name: hatch, locked: true, key: key}
  desk: {kind: container, name: desk, fixed: true, at: study}
  key: {name: key, at: desk}
  candle: {name: candle, light: true, at: landing}
  sabre: {kind: weapon, name: sabre, power: 3, at: study}
  letter: {name: letter, at: attic}
";

/// Solves a world, and has the answer pass as a test in another folder.
fn solved(project: &Project, arguments: &[&str]) -> Run {
    let run = project.run(&[&["solve", "--time", "600"], arguments].concat()).succeeds();
    Project::new().with("far/off.play", &run.out).run(&["test", "far/off.play"]).succeeds();
    run
}

fn assert_no_command_can_go(play: &str) {
    let (lines, project) = (play.lines().collect::<Vec<_>>(), Project::new());
    let commands: Vec<_> = (0..lines.len()).filter(|&at| !lines[at].starts_with('@')).collect();
    for &at in &commands {
        project.write(&format!("without-{at}.play"), [&lines[..at], &lines[at + 1..]].concat().join("\n"));
    }
    project.run(&["test", "."]).exits(1).says(&format!(" 0 passed, {} failed", commands.len()));
}

#[test]
fn a_way_is_printed_as_a_play_file_without_a_needless_command() {
    let run = solved(&Project::of(ATTIC), &[".", "--seed", "5"]).says("\n@seed 5\n").never_says("sabre");
    assert!(run.out.ends_with("take letter\n@assert ending == \"won\"\n"));
    assert_no_command_can_go(&run.complains("Found a way to win in 9 commands").out);
}

#[test]
fn no_way_is_status_1_and_prints_no_play_file() {
    let run = Project::of(&ATTIC.replace("at: desk", "at: attic")).run(&["solve", ".", "--time", "600"]);
    let run = run.exits(1).complains("There is no way to win");
    assert!(run.out.is_empty() && !run.err.contains("Dice"));
}

#[test]
fn no_way_says_what_it_did_not_try() {
    let world = "
player: {at: hall}
locations: {hall: {name: Hall}}
scripts: [quest.rhai]
vars: {sworn: false}
verbs:
  swear:
    patterns: [swear <text>]
    run: if text == \"blast\" { win(); }
  bet:
    run: if roll(\"d6\") == 7 { win(); } else { ask(\"Last words?\", [], \"parting\"); }
  trip:
    run: player.hp = 1 / (player.skill - 6)
";
    let project = Project::of(world).with("quest.rhai", "fn parting(words) { lose(); }");
    let run = project.run(&["solve", ".", "--time", "600"]).exits(1).complains("this holds for seed 0 only");
    let run = run.complains("Only one text was tried with `swear`").complains("A question takes any text");
    run.complains("world.yaml:13").complains("The moves that made a script fail were left out");
}

#[test]
fn endless_states_are_status_3() {
    let world = ATTIC.replace("player.has(\"letter\")", "turn * 2 == 7");
    let run = Project::of(&world).run(&["solve", ".", "--time", "0.1"]).exits(3);
    assert!(run.complains("There may or may not be a way to win").out.is_empty());
}

#[test]
fn a_goal_takes_the_place_of_the_win() {
    let project = Project::of(ATTIC);
    solved(&project, &[".", "--goal", "player.weapon.power == 3"]).says("east\ntake sabre\n@assert player.weapon");
    solved(&project, &[".", "--goal", "here == \"landing\""]).says("@seed 0\n@assert");
    project.run(&["solve", ".", "--goal", "player.has(\"desk\")"]).exits(1).complains("no way to reach the goal");
}

#[test]
fn a_faulty_goal_is_wrong_usage() {
    let project = Project::of(ATTIC);
    project.run(&["solve", ".", "--goal", "player.has(\"leter\")"]).exits(2).complains("did you mean `letter`?");
    project.run(&["solve", ".", "--goal", "player.hp = 1"]).exits(2);
    project.run(&["solve", ".", "--goal", "1 +"]).exits(2);
}

#[test]
fn it_wins_fantasy_quest_with_full_marks_too() {
    assert_no_command_can_go(&solved(&Project::new(), &["fantasy-quest"]).out);
    let run = solved(&Project::new(), &["fantasy-quest", "--goal", "player.score == 800 && ending == \"won\""]);
    assert_no_command_can_go(&run.out);
}

#[test]
fn it_wins_every_other_built_in_world() {
    let worlds = Project::new().run(&["worlds"]).out;
    let names: Vec<_> =
        worlds.lines().filter_map(|line| line.split(' ').next()).filter(|name| !name.is_empty()).collect();
    assert!(names.len() >= 5);
    std::thread::scope(|scope| {
        for name in names.into_iter().filter(|&name| name != "fantasy-quest") {
            scope.spawn(move || solved(&Project::new(), &[name]));
        }
    });
}

#[test]
fn it_passes_keys_boxes_and_levers_and_leaves_the_junk() {
    for seed in 0..3 {
        let run = solved(&Project::of(&gated(seed, 60, 6, 40)), &["."]).never_says("junk");
        assert_no_command_can_go(&run.out);
    }
}
