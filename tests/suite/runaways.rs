//! Scripts are guests: they cannot reach the machine, and one that runs away is stopped and taken back.

use crate::project::{Project, Run};

const WORLD: &str = r#"
player: {at: hall}
scripts: [guest.rhai]
vars: {tries: 0, list: []}
kinds:
  pebble: {extends: item, name: pebble}
locations:
  hall: {name: Hall}
  east:
    name: East
    on_enter: player.move_to("west")
  west:
    name: West
    on_enter: player.move_to("east")
items:
  mirror:
    name: mirror
    description: ${me.description}
    methods:
      spin: me.spin()
monsters:
  imp:
    name: imp
    hp: 5
    before_hit: for i in 0..1000 {}
  echo:
    name: echo
    hp: 5
    before_hit: me.take_hit(0)
verbs:
  count:
    run: say(`Tries so far, ${vars.tries}.`)
  boom:
    run: |
      vars.tries += 1;
      say("Lit the fuse.");
      "#;

const SCRIPT: &str = r#"
fn deeper(n) { deeper(n + 1) }
fn stubborn() { try { stubborn() } catch { stubborn() } }
fn at_once() { schedule(0, "at_once") }
fn filled(length) { let text = "x"; text.pad(length, text); text }
"#;

fn boom(code: &str) -> Run {
    Project::of(&format!("{WORLD}{code}")).with("guest.rhai", SCRIPT).play("boom\ncount\nlook")
}

/// Any limit will do but the clock, which would make the result depend on the machine.
#[track_caller]
fn is_stopped(code: &str, hook: &str) {
    let run = boom(code).exits(1).complains(&format!("{hook}` failed: ")).complains("limit");
    assert!(!run.err.contains("for the scripts of one turn"), "{}", run.err);
    run.never_says("Lit the fuse.").says("that did not happen").says("Tries so far, 0.").says_times("Hall", 2);
}

macro_rules! runaways {
    ($($name:ident: $code:literal in $hook:literal;)*) => {$(
        #[test]
        fn $name() {
            is_stopped($code, $hook);
        }
    )*};
}

runaways! {
    an_endless_loop: "loop {}" in "boom.run";
    a_loop_that_catches_its_own_end: "loop { try { loop {} } catch {} }" in "boom.run";
    recursion: "deeper(0)" in "boom.run";
    recursion_that_catches_its_own_end: "stubborn()" in "boom.run";
    two_rooms_that_pass_the_player_back_and_forth: r#"player.move_to("east")"# in ".on_enter";
    a_hook_that_sets_itself_off: "monsters.echo.take_hit(0)" in "echo.before_hit";
    a_verb_that_performs_itself: r#"perform("boom")"# in "boom.run";
    a_description_that_holds_itself: "items.mirror.description" in "mirror.description";
    a_method_that_calls_itself: "items.mirror.spin()" in "mirror.spin";
    a_loop_that_fires_hooks: "loop { monsters.imp.take_hit(0) }" in "";
    a_timer_that_is_always_due: "at_once()" in "at_once";
    a_text_replaced_with_itself: r#"let s = "xx"; loop { s.replace("x", s) }"# in "boom.run";
    a_text_that_doubles: r#"let s = "x"; loop { s += s }"# in "boom.run";
    doubling_by_curry: r#"let f = Fn("deeper"); loop { f = f.curry(f, f) }"# in "boom.run";
    a_chain_of_closures: "let f = || 1; loop { let g = f; f = || g.call() }" in "boom.run";
    a_call_down_a_chain_of_closures: "let f = || 1; for i in 0..20000 { let g = f; f = || g.call() } f.call()" in "boom.run";
    an_array_wrapped_for_ever: "let a = []; loop { a = [a] }" in "boom.run";
    a_map_that_returns_large_arrays: "let a = []; a.pad(100000, 0); let b = a; a.map(|x| b)" in "boom.run";
    one_huge_allocation: "let a = []; a.pad(9999999999, 0)" in "boom.run";
    large_writes_to_the_state: "let s = filled(5000000); loop { vars.list.push(s) }" in "boom.run";
    endless_creation: r#"loop { create("pebble").move_to(here) }"# in "boom.run";
    endless_speech: "let s = filled(1000000); loop { say(s) }" in "boom.run";
    a_huge_text_given_as_words: r#"here.add_exit(filled(20000000), "east")"# in "boom.run";
}

#[test]
fn a_constant_that_runs_away_is_a_fault_of_the_world() {
    let project = Project::of(WORLD).with("guest.rhai", format!("{SCRIPT}const DEEP = deeper(0);"));
    project.play("").exits(1).complains("a constant failed").complains("limit");
}

#[test]
fn a_fault_at_the_start_leaves_a_game_to_play() {
    let project = Project::of(&format!("on_start: deeper(0)\n{WORLD}")).with("guest.rhai", SCRIPT);
    project.play("boom\ncount").exits(1).complains("`on_start` failed").says("Hall").says("Tries so far, 1.");
}

#[test]
fn a_fault_ends_its_line_and_keeps_the_commands_before_it() {
    let project = Project::of(&format!("{WORLD}if vars.tries == 2 {{ 1 / 0 }}")).with("guest.rhai", SCRIPT);
    project.play("boom. boom. count\ncount").exits(1).says_times("Lit the fuse.", 1).says_times("so far, 1.", 1);
}

#[test]
fn a_script_cannot_reach_files_or_the_clock() {
    for (code, complaint) in [
        (r#"import "guest" as guest;"#, "'import' is a reserved keyword"),
        (r#"eval("1")"#, "'eval' is disabled"),
        (r#"Fn("eval").call("1")"#, "'eval' is a reserved keyword"),
        (r#"open_file("world.yaml")"#, "there is no function `open_file"),
        ("timestamp()", "there is no function `timestamp"),
        ("sleep(1000)", "`sleep` is not available"),
        (r#"Fn("sleep").call(1000.0)"#, "`sleep` is not available"),
    ] {
        boom(code).exits(1).complains(complaint);
    }
}

#[test]
fn a_script_cannot_print_past_say() {
    let run = boom(r#"print("psst"); debug("psst"); print(["psst"])"#).never_says("psst");
    assert_eq!(run.err, "");
}
