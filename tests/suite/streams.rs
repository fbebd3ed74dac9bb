//! Input and output as they really come: cut short, resaved, and full of control codes.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::project::{Project, resaved};

const WORLD: &str = "\
title: Épée
include: [things.yaml]
scripts: [ask.rhai]
player: {at: hall}
locations:
  hall:
    name: Hall
    description: A hall.
verbs:
  ponder:
    run: |
      say(WELL);
      ask(\"Sure?\", [\"yes\", \"no\"], \"sure\");
";
const THINGS: &str = "items:\n  lamp: {name: lamp, at: hall}\n";
const SCRIPT: &str = "const WELL = \"Well…\"; // A comment.\nfn sure(answer) {\n    say(`You say ${answer}.`);\n}\n";
const PLAY: &str = "@world .\n@seed 3\n# A comment.\n> take lamp\n@expect the lamp.\nponder\nyes\n@assert turn == 3\n";

fn project() -> Project {
    Project::of(WORLD).with("things.yaml", THINGS).with("ask.rhai", SCRIPT).with("a.play", PLAY)
}

#[test]
fn input_may_end_anywhere() {
    project().play("take lamp").succeeds().says("You take the lamp.");
    project().play("").succeeds().says("A hall.");
    project().play("ponder\n").succeeds().says("Sure?");
    project().play("take\n").succeeds().says("take");
    project().pipe(&["replay", "-"], "").succeeds().says("Fantasy Quest");
}

#[test]
fn a_pipe_reads_on_past_an_ending_and_stops_at_quit() {
    let project = project().with("things.yaml", format!("{THINGS}after:\n  wait: player.take_hit(999)\n"));
    let run = project.play("wait\nnorth\nxyzzy\nundo\ntake lamp\nquit\nundo").succeeds();
    run.says_times("The game is over.", 2).says_times("Undone", 1).says("You take the lamp.");
    project.play("wait\nquit\nrestart").succeeds().never_says("> restart");
}

#[test]
fn a_reader_that_leaves_early_is_no_failure() {
    let project = project().with("long.play", "look\n".repeat(50_000));
    for arguments in [&["play", "."][..], &["replay", "long.play"]] {
        let mut command = project.command(arguments);
        command.stdin(std::fs::File::open(project.path("long.play")).unwrap());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn but_it_does_not_hide_a_failing_test() {
    let project = project().with("bad.play", "@expect What nobody says");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = project.command(&["test", "bad.play"]).stdout(writer).stderr(Stdio::null()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[test]
fn every_kind_of_file_reads_the_same_however_it_was_saved() {
    let expected = project().run(&["replay", "a.play"]).succeeds().says("You say yes.").out;
    for (name, clean) in [("world.yaml", WORLD), ("things.yaml", THINGS), ("ask.rhai", SCRIPT), ("a.play", PLAY)] {
        for contents in resaved(clean) {
            assert_eq!(project().with(name, contents).run(&["replay", "a.play"]).succeeds().out, expected, "{name}");
        }
    }
}

#[test]
fn so_do_piped_commands_and_saves() {
    let (project, commands) = (project(), "take lamp\nsave\n");
    let expected = project.play(commands).out;
    for contents in resaved(commands) {
        assert_eq!(project.pipe(&["play", "."], contents).out, expected);
    }
    let path = project.save("default");
    for contents in resaved(&std::fs::read_to_string(&path).unwrap()) {
        std::fs::write(&path, contents).unwrap();
        project.play("restore\ninventory").says("carrying a lamp");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused_by_name() {
    for name in ["world.yaml", "things.yaml", "ask.rhai", "a.play"] {
        for contents in [&b"caf\xe9\n"[..], b"a\0b\0\n\0"] {
            let run = project().with(name, contents).run(&["replay", "a.play"]);
            run.exits(1).complains(&format!("{name} is not valid UTF-8 text"));
        }
    }
}

#[test]
fn control_codes_and_markup_in_a_world_stay_text() {
    let project = Project::of(
        r#"
title: "T\e[2J"
player: {at: hall}
locations:
  hall: {name: "<script>\"\e[31m\u009b\a", exits: {north: hall}}
monsters:
  rat: {name: "rat\"\e[0m</text>", hp: 1, at: hall}
verbs:
  shout:
    run: say("\x1b[1m\r\x08!")
  fail:
    run: throw "\x1b[1m"
"#,
    )
    .with("a.play", "@world .\nshout\n\x1b[1m\nfight\n")
    .with("b.play", "@world .\nfail\n@expect \x1b[1m\n");
    let commands: [&[&str]; 7] = [
        &["replay", "a.play"],
        &["test", "b.play", "--coverage"],
        &["check", "."],
        &["map", "."],
        &["map", ".", "--format", "dot"],
        &["map", ".", "--format", "svg"],
        &["simulate", "a.play", "--runs", "3", "--json"],
    ];
    let [.., dot, svg, json] = commands.map(|arguments| {
        let run = project.run(arguments);
        assert!(run.out.chars().chain(run.err.chars()).all(|c| c == '\n' || !c.is_control()), "{run:?}");
        run
    });
    dot.succeeds().says("&lt;script&gt;&quot;");
    svg.succeeds().says("&lt;script").never_says("<script");
    assert!(serde_json::from_str::<serde_json::Value>(&json.succeeds().out).unwrap().is_object());
}
