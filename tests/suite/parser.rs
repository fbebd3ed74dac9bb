//! What players type, and the ways that parsers are known to get it wrong.

use crate::project::Project;

const WORLD: &str = "
player: {at: hall}
scripts: [clock.rhai]
vars: {drawn: 0}
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall}}
items:
  set:
    name: bow and arrow
    at: hall
    after:
      take: vars.drawn += 1
  bow: {name: bow, at: hall}
  arrow: {name: arrow, at: hall}
  shaker: {name: 'salt, pepper', at: hall}
  red: {name: red key, at: player}
  blue: {name: blue key, at: player}
  box: {kind: container, name: box, open: true, fixed: true, at: hall}
  axe1: {kind: weapon, name: Great Axe, at: player}
  axe2: {kind: weapon, name: Great Axe, at: player}
  epee: {name: Épée, at: hall}
  cap: {name: \"scholar's cap\", at: hall}
  sack: {kind: container, name: sack, open: true, at: yard}
  pouch: {kind: container, name: pouch, open: true, at: sack}
  coin: {name: coin, at: pouch}
characters:
  doctor: {name: Dr. North, at: hall, description: He looks tired.}
verbs:
  wind:
    run: schedule(3, \"chime\")
  fold:
    run: items.sack.move_to(items.pouch)
";

fn project() -> Project {
    Project::of(WORLD).with("clock.rhai", "fn chime() { say(`Chime on turn ${turn}.`) }")
}

#[test]
fn a_separator_inside_a_name_is_part_of_it() {
    project().passes(
        r#"take bow and arrow
        @assert player.has("set") && !player.has("bow") && !player.has("arrow") && vars.drawn == 1
        x dr. north
        @expect He looks tired.
        @assert here == "hall"
        take salt, pepper and epee
        @assert player.has("shaker") && player.has("epee")
        x dr. north. north
        @assert here == "yard""#,
    );
}

#[test]
fn the_answer_to_which_completes_the_command() {
    project().passes(
        r#"put key in box
        @expect Which do you mean
        @assert turn == 0
        red
        @assert items.red.holder == "box" && items.blue.holder == player && turn == 1"#,
    );
}

#[test]
fn a_fresh_command_drops_the_question() {
    project().passes(
        r#"put key in box
        take bow
        @assert player.has("bow")
        red
        @assert items.box.items.is_empty()"#,
    );
}

#[test]
fn of_things_that_cannot_be_told_apart_one_is_taken() {
    project().passes("drop axe\n@reject Which\n@assert player.has(\"axe1\") != player.has(\"axe2\")");
}

#[test]
fn all_does_not_reach_inside_things() {
    let nested = r#"items.coin.holder == "pouch" && items.pouch.holder == "sack""#;
    project().passes(&format!(
        "north
        take all
        @assert items.sack.holder == player && {nested}
        drop all
        @assert items.sack.holder == here && {nested} && turn == 3"
    ));
}

#[test]
fn nothing_can_be_put_inside_itself() {
    project().passes(
        r#"north. take sack
        put sack in pouch
        @expect holding itself
        put sack in sack
        @assert items.sack.holder == player && items.pouch.holder == "sack""#,
    );
    project().play("fold").exits(1).complains("`sack` would be inside itself");
    let written = project().with("world.yaml", WORLD.replace("true, at: yard", "true, at: pouch"));
    written.play("").exits(1).complains("inside itself");
}

#[test]
fn again_and_it_with_nothing_before_get_a_plain_reply() {
    project().passes(
        "again
        @expect There is no command to repeat.
        take it
        @expect not sure what \"it\"
        drop them
        @expect not sure what \"them\"
        @assert turn == 0",
    );
    project().play("look. again\nagain\nagain. again").succeeds().says_times("Exits:", 6);
}

#[test]
fn turns_are_counted_by_command_and_not_by_line() {
    let said = |commands| {
        let out = project().play(commands).says("Chime on turn 4.").out;
        out.lines().filter(|line| !line.is_empty() && !line.starts_with('>')).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(said("wind\nwait. wait. wait"), said("wind\nwait\nwait\nwait"));
}

#[test]
fn case_accents_and_curly_quotes_do_not_matter() {
    for (typed, id) in [
        ("TAKE ÉPÉE", "epee"),
        ("take epee", "epee"),
        ("take e\u{301}pe\u{301}e", "epee"),
        ("take scholar’s cap", "cap"),
        ("take\u{a0}scholar's\tcap ", "cap"),
    ] {
        project().passes(&format!("{typed}\n@assert player.has({id:?})"));
    }
}

#[test]
fn no_reply_gives_away_a_thing_not_yet_seen() {
    let reply = |noun: &str| project().play(&format!("take {noun}")).out.lines().last().unwrap().to_owned();
    assert_eq!(reply("coin"), reply("unicorn").replace("Unicorn", "Coin"));
    assert_eq!(reply("poutch"), reply("unicorn").replace("Unicorn", "Poutch"));
}

#[test]
fn only_a_command_that_would_be_understood_is_suggested() {
    project().passes("tke bow\n@expect Did you mean \"take bow\"\ntke moon\n@reject Did you mean");
}

#[test]
fn a_real_word_is_never_corrected() {
    for typed in ["fake bow", "lake bow", "take bowl", "take arrows and fox", "vest", "mouth", "prop key"] {
        project().passes(&format!("{typed}\n@reject Did you mean"));
    }
}

#[test]
fn take_all_reaches_into_furniture_only_when_nothing_else_is_loose() {
    let taken_twice = "take all\n@assert !player.has(\"red\")\ntake all\n@assert player.has(\"red\")";
    project().passes(&format!("put red key in box\n{taken_twice}"));
}
