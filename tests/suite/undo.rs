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
fn there_is_no_undoing_past_a_restore_or_a_restart() {
    for jump in ["restore", "restart"] {
        project().passes(&format!("wait\nsave\nwait\n{jump}\nundo\n@expect nothing to undo"));
    }
}
