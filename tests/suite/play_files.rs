//! Play files and their directives, `replay` and `test`, and exit statuses.

use crate::project::{Project, Run};

const WORLD: &str = r#"
id: hall
player: {at: hall}
lose: turn > 50
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard:
    name: Yard
    on_enter: say("Wind.")
verbs:
  toss:
    run: pick([1, 2]); say(`Tossed ${roll("2d6")}.`)
  fail:
    run: 1 / 0
  triumph:
    run: win()
"#;

fn run(command: &str, play: &str) -> Run {
    Project::of(WORLD).with("a.play", format!("@world .\n{play}")).run(&[command, "a.play"])
}

#[test]
fn a_bare_list_plays_fantasy_quest_with_seed_0() {
    let run = Project::new().pipe(&["replay", "-"], "# A comment.\n\n> seed\n>i\n").succeeds();
    run.says("Fantasy Quest").says("\n> seed\nThis game's seed is 0.\n\n> i\n").never_says("comment");
}

#[test]
fn paths_are_relative_to_the_play_file_and_options_override_its_settings() {
    let project = Project::of(WORLD).with("tests/a.txt", "@seed 4\n@world ..\nseed");
    project.run(&["replay", "tests/a.txt"]).succeeds().says("Hall").says("seed is 4.");
    project.run(&["replay", "tests/a.txt", "--seed", "5", "--world", "fantasy-quest"]).says("Nexus").says("seed is 5.");
}

#[test]
fn checks_look_at_the_opening_or_the_last_command() {
    run("test", "@expect Hall\n@reject Yard\nnorth\n@expect Wind.\n@reject Hall\n@assert here == \"yard\"").succeeds();
}

#[test]
fn forced_rolls_come_first_and_pick_leaves_them_alone() {
    let seeded = run("replay", "toss\ntoss").out;
    let forced = run("replay", "@rolls 6\n@rolls 5\ntoss\n@expect Tossed 11.\ntoss").succeeds().out;
    assert_eq!(forced.lines().last(), seeded.lines().last());
}

#[test]
fn both_replay_and_test_fail_on_a_check_a_script_error_or_a_bad_directive() {
    for (play, complaint) in [
        ("north\n@expect Rain.", "expected the game to say \"Rain.\""),
        ("north\n@reject Wind.", "expected the game not to say \"Wind.\""),
        ("north\n@assert player.hp == 3", "`player.hp` is 50"),
        ("north\n@assert player.hp", "this must be true or false"),
        ("north\nfail", "division by zero"),
        ("north\n@expcet Wind.", "did you mean `expect`?"),
        ("north\n@seed 3", "must come before the first command"),
        ("north\n@rolls 0", "from 1 up"),
    ] {
        for command in ["replay", "test"] {
            run(command, play).exits(1).complains(complaint).complains("a.play:3:");
        }
    }
    run("test", "north\n@expect Rain.").complains("Wind.").says("FAIL a.play");
    run("test", "@rolls 7 1\ntoss").exits(1).complains("7");
}

#[test]
fn only_test_fails_on_what_is_left_over() {
    for (play, complaint) in
        [("@rolls 1 2 3\ntoss", "1 forced roll left over"), ("triumph\nlook", "after the game has ended")]
    {
        run("replay", play).succeeds();
        run("test", play).exits(1).complains(complaint);
    }
    run("test", "save\ntriumph\nundo\ntriumph\nrestore\ntriumph\nrestart\ntriumph\nquit").succeeds();
}

#[test]
fn test_runs_every_play_file_under_a_folder_each_in_a_fresh_game() {
    let play = "@world ../..\nrestore\n@expect no save\n@assert turn == 0\nnorth\nsave";
    let project = Project::of(WORLD).with("t/a/1.play", play).with("t/b/2.play", play).with("t/a/notes.txt", "@oops");
    project.run(&["test", "t"]).succeeds().says("2 play files: 2 passed, 0 failed");
    project.with("t/c.play", "@oops").run(&["test", "t"]).exits(1).says("3 play files: 2 passed, 1 failed");
    Project::of(WORLD).run(&["test", "."]).exits(1).complains("there is no `.play` file");
    Project::new().with("a.play", "# To come.\n").run(&["test", "."]).exits(1).complains("nothing to run in");
}

#[test]
fn bless_writes_the_transcript_that_test_then_compares() {
    let project = Project::of(WORLD).with("a.play", "@world .\nnorth");
    project.run(&["test", ".", "--bless"]).succeeds();
    assert_eq!(project.read("a.out"), project.run(&["replay", "a.play"]).out);
    project.write("a.out", format!("\u{feff}{}", project.read("a.out").trim_end().replace('\n', " \r\n")));
    project.run(&["test", "."]).succeeds();

    project.write("world.yaml", WORLD.replace("Wind.", "Rain."));
    project.run(&["test", "."]).exits(1).complains("a.out:7:1").complains("\n-Wind.\n+Rain.\n").complains("--bless");
    let coloured = project.command(&["test", "."]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(String::from_utf8(coloured.stderr).unwrap().contains("\x1b[32m+Rain."));
    project.run(&["test", ".", "--bless"]).succeeds();
    project.run(&["test", "."]).succeeds();
}

#[test]
fn a_failing_play_file_is_not_blessed() {
    let project = Project::of(WORLD).with("a.play", "@world .\n@expect Yard").with("a.out", "before");
    project.run(&["test", ".", "--bless"]).exits(1);
    assert_eq!(project.read("a.out"), "before");
}

#[test]
fn coverage_lists_what_no_test_reached() {
    let project =
        Project::of(WORLD).with("a.play", "@world world.yaml\ntoss").with("b.play", "@world world.yaml\ntriumph");
    project.run(&["test", "a.play", "b.play", "--coverage"]).succeeds().says(
        "Coverage of hall
Locations: 1 of 2 reached
  world.yaml:7:3: never reached: yard
Hooks: 2 of 4 reached
  world.yaml:9:15: never reached: yard.on_enter
  world.yaml:14:10: never reached: verbs.fail.run
Endings: 1 of 2 reached
  world.yaml:4:7: never reached: lost
",
    );
}

#[test]
fn losing_is_no_failure_a_faulty_file_is_1_and_wrong_usage_is_2() {
    run("test", &"wait\n".repeat(51)).succeeds();
    Project::of(WORLD).play(&"wait\n".repeat(51)).succeeds().says("You have lost.");
    for arguments in [&["play", "nowhere"][..], &["replay", "missing.play"], &["test", "missing.play"]] {
        let run = Project::new().run(arguments).exits(1).complains(arguments[1]);
        run.never_says("error");
    }
    for arguments in [&["dance"][..], &["play", "--seed", "x"], &["replay"], &["test"], &["play", "--bless"]] {
        assert_eq!(Project::new().run(arguments).exits(2).out, "");
    }
}
