//! `undo` takes back a turn whole, and passes over what took no time.

use crate::project::Project;

const WORLD: &str = r#"
player: {at: hall}
scripts: [a.rhai]
vars: {count: 0, said: [], rang: false}
on_turn: vars.count += 1
kinds:
  pebble: {extends: item, name: pebble}
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard}
items:
  lamp: {name: lamp, at: hall}
monsters:
  ogre: {name: ogre, at: yard, hp: 99, skill: 99, power: 99}
verbs:
  wind:
    run: schedule(2, "ring")
  ponder:
    run: ask("Sure?", ["yes", "no"], "sure")
  sign:
    run: ask("Name?", [], "sure")
  dig:
    run: let found = create("pebble"); found.move_to(here); here.add_exit("down", "yard"); say(found.id)
"#;

fn project() -> Project {
    Project::of(WORLD).with("a.rhai", "fn ring() { vars.rang = true }\nfn sure(answer) { vars.said.push(answer) }")
}

#[test]
fn undo_is_not_spent_on_what_took_no_time() {
    project().passes(
        r#"take lamp
        help
        tkae
        look. inventory. score. map. save. west
        undo
        @expect Undone: take lamp
        @assert items.lamp.holder == here && turn == 0 && vars.count == 0
        undo
        @expect There is nothing to undo."#,
    );
}

#[test]
fn a_thousand_turns_go_back_one_at_a_time() {
    let back: String = (200..1200).rev().map(|turn| format!("undo\n@assert vars.count == {turn}\n")).collect();
    project().passes(&format!("{}{back}undo\n@expect nothing to undo", "wait\nlook\n".repeat(1200)));
}

#[test]
fn each_command_of_a_line_is_a_turn() {
    project().passes("take lamp. north\nundo\n@expect Undone: north\n@expect Hall\n@assert player.has(\"lamp\")");
}

#[test]
fn a_timer_is_wound_back() {
    project().passes(
        r#"wind. wait. wait
        @assert vars.rang
        undo
        @assert !vars.rang && turns_until("ring") == 1
        wait
        @assert vars.rang
        undo. undo. undo. wait. wait. wait
        @assert !vars.rang"#,
    );
}

#[test]
fn a_question_is_put_again_and_then_taken_back() {
    for (verb, prompt) in [("ponder", "Sure?"), ("sign", "Name?")] {
        project().passes(&format!(
            r#"{verb}
            yes
            undo
            @expect {prompt}
            no
            @assert vars.said == ["no"]
            undo
            undo
            @reject {prompt}
            north
            @assert here == "yard" && vars.said == []"#
        ));
    }
}

#[test]
fn a_death_is_taken_back() {
    project().passes(
        r#"north. fight
        @assert ending == "lost"
        undo
        @expect Undone: fight
        @assert ending == "" && player.alive && player.hp == 50
        undo
        @assert !locations.yard.visited"#,
    );
}

#[test]
fn what_was_made_is_unmade() {
    project().passes(
        r#"dig
        undo
        @assert here.items == [items.lamp] && items.len() == 1 && "down" !in here.exits
        dig
        @expect pebble#1"#,
    );
}

#[test]
fn it_and_again_go_back_too() {
    project().passes(
        "take lamp\ndig\nx pebble\nundo\nundo\nagain\n@expect You already have the lamp.\ndrop it\n@expect lamp",
    );
}

#[test]
fn a_restore_or_a_restart_is_taken_back_and_then_the_turns_before_it() {
    for jump in ["restore", "restart"] {
        project().passes(&format!(
            r#"wait. save. take lamp. dig. wind. north
            {jump}
            wait. undo. undo
            @expect Undone: {jump}
            @expect Yard
            @assert turn == 5 && player.has("lamp") && "pebble#1" in items && turns_until("ring") == 1
            undo. undo. undo
            @expect Undone: dig
            {jump}. {jump}. undo. undo. undo. undo
            @expect Undone: wait
            @assert turn == 0
            undo
            @expect nothing to undo"#
        ));
    }
}

#[test]
fn a_restart_is_taken_back_to_an_ending_or_a_question() {
    project().passes("north. fight. restart. undo\n@assert ending == \"lost\"\nundo\n@assert player.alive");
    project().passes("ponder\nrestart\nundo\n@expect Sure?\nyes\n@assert vars.said == [\"yes\"]");
}

#[test]
fn undo_never_leaps_over_turns_that_it_has_forgotten() {
    let (forth, back) = ("wait\n".repeat(1200), "undo\n".repeat(1001));
    project().passes(&format!("take lamp\nrestart\n{forth}{back}@expect nothing to undo\n@assert turn == 200"));
}

#[test]
fn only_so_many_replaced_games_are_kept() {
    let (forth, back) = ("restart\n".repeat(1200), "undo\n".repeat(1000));
    project().passes(&format!("{forth}{back}@expect Undone: restart\nundo\n@expect nothing to undo"));

    // Each of these games holds 16 MiB, and `undo` keeps 128.
    let heavy =
        format!("{WORLD}  hoard:\n    run: let text = \"x\"; for n in 0..24 {{ text += text }} vars.rang = text");
    let run = project().with("world.yaml", heavy).play(&("hoard\nrestart\n".repeat(12) + "undo\n".repeat(24).as_str()));
    run.succeeds().says_times("Undone: restart", 7);
}
