//! Words that could be either part of the story or a command about the game.

use crate::project::Project;

const WORLD: &str = r#"
player: {at: hall}
scripts: [a.rhai]
vars: {said: ""}
locations:
  hall: {name: Hall}
items:
  musket: {name: musket, at: hall}
  acorn: {name: oak seed, at: hall}
verbs:
  decide:
    run: ask("Now?", ["Restart the reactor", "Undo the knot", "Call for help", "Save the cat", "Save the dog"], "hear")
  riddle:
    run: ask("What grows?", [], "hear")
  load:
    patterns: [load <noun>]
    run: vars.said = `loaded ${noun.id}`
  shout:
    patterns: [shout <text>]
    run: vars.said = text
"#;

fn project() -> Project {
    Project::of(WORLD).with("a.rhai", "fn hear(answer) { vars.said = answer }")
}

#[test]
fn a_choice_that_fits_wins_over_a_command() {
    for (typed, choice) in [("restart", "Restart the reactor"), ("UNDO", "Undo the knot"), ("help", "Call for help")] {
        project().passes(&format!("decide\n{typed}\n@assert vars.said == \"{choice}\""));
    }
    project().passes("decide\nsave\n@expect Answer with one\nsave cat\n@assert vars.said == \"Save the cat\"");
}

#[test]
fn a_command_that_fits_no_choice_or_follows_a_slash_is_carried_out() {
    project().passes("decide\nsave here\n@expect Saved as\nseed\n@expect seed is\n/undo\n@expect Undone: decide");
}

#[test]
fn at_a_free_answer_the_command_wins_and_quotes_make_it_an_answer() {
    project().passes("riddle\nseed\n@expect seed is\n@expect in quotes\n@expect What grows?\n/seed\n@reject quotes");
    for (typed, answer) in [
        ("\"seed\"", "seed"),
        ("“restart”", "restart"),
        ("'save me'", "save me"),
        ("\"an oak\"", "an oak"),
        ("'a' or 'b'", "'a' or 'b'"),
        ("/etc", "/etc"),
    ] {
        project().passes(&format!("riddle\n{typed}\n@assert vars.said == \"{answer}\""));
    }
}

#[test]
fn commands_that_only_show_things_work_at_a_question_with_choices() {
    project().passes(
        "decide\nmap\n@expect @ Hall\n@expect Now?\nlook\n@expect musket\ni\n@expect carrying nothing\nscore\n@expect turns 1
        about\n@expect Played with\ntake musket\n@expect Answer with one\n/undo\n@expect Undone: decide",
    );
}

#[test]
fn at_a_free_answer_they_are_answers_unless_they_follow_a_slash() {
    for word in ["map", "look", "score", "author", "script"] {
        project().passes(&format!("riddle\n{word}\n@assert vars.said == \"{word}\""));
    }
    project().passes("riddle\n/map\n@expect @ Hall\n@expect What grows?\nhelp\n@expect undo");
}

#[test]
fn a_hook_that_would_change_the_game_must_wait_for_the_answer() {
    let hooks = "before:\n  look: vars.said = \"looked\"; say(\"A coin!\")\n  score: done(\"Not bad.\")\n";
    let project = project().with("world.yaml", format!("{WORLD}{hooks}"));
    project.passes("decide\nlook\n@expect must wait\n@reject coin\n@assert vars.said == \"\"\nscore\n@expect Not bad.");
}

#[test]
fn about_has_several_names_and_is_in_every_world() {
    let project = project().with("world.yaml", format!("{WORLD}author: Ann\nstandard_verbs: []"));
    project.passes("about\n@expect By Ann.\nauthor\n@expect By Ann.\ninfo\n@expect By Ann.");
}

#[test]
fn the_parsers_own_questions_take_such_answers_too() {
    project().passes("take\nseed\n@assert player.has(\"acorn\")\nshout\n\"restart\"\n@assert vars.said == \"restart\"");
    project().passes("wait\ntake\nundo\n@expect Undone: wait");
}

#[test]
fn a_bare_load_is_the_authors_if_the_world_has_one() {
    project().passes(
        r#"save. save fort. wait. load
        @expect What do you want to load?
        musket
        @assert vars.said == "loaded musket" && turn == 2
        load fort
        @expect Restored "fort"
        restore
        @expect Restored "default""#,
    );
    Project::new().pipe(&["play"], "save\nload").says("Restored");
}
