//! World files: their defaults, and the things that YAML does to what an author writes.

use crate::project::Project;

const HALL: &str = "player: {at: hall}\nlocations:\n  hall: {name: Hall}\n";

fn hall(more: &str) -> Project {
    Project::of(&format!("{HALL}{more}"))
}

#[test]
fn what_is_left_out_has_its_default() {
    hall("items: {gem: {name: gem}}\nmonsters: {rat: {name: rat, hp: 3}}").passes(
        r#"@assert player.skill == 6 && player.hp == 50 && player.max_hp == 50 && player.armour == 0 && player.score == 0
        @assert monsters.rat.max_hp == 3 && monsters.rat.skill + monsters.rat.power + monsters.rat.bounty == 0
        @assert items.gem.kind == "item" && items.gem.holder == () && !items.gem.light && !items.gem.fixed"#,
    );
}

#[test]
fn what_is_required_reserved_or_unknown_is_refused() {
    for (world, complaint) in [
        ("items: {gem: {at: hall}}", "`name`"),
        ("monsters: {rat: {name: rat}}", "`hp`"),
        ("items: {player: {name: gem}}", "`player`"),
        ("items: {gem: {name: gem, descripton: Red.}}", "did you mean `description`?"),
        ("vars: {case: 1}", "`case` cannot name"),
        ("vars: {tag: 1}", "`tag` cannot name"),
        ("items: {gem: {name: gem, props: {new: true}}}", "`new` cannot name"),
        ("monsters: {rat: {name: rat, hp: 1, swansong: It screams and falls.}}", r#"say("It screams and falls.")"#),
    ] {
        hall(world).play("").exits(1).complains(complaint);
    }
    Project::of("locations: {hall: {name: Hall}}").play("").exits(1).complains("`at`");
}

#[test]
fn a_fault_is_shown_at_its_own_line_among_lines_that_look_alike() {
    let monster = |n| format!("  m{n}:\n    name: lots\n    hp: {}\n", if n == 12 { "lots" } else { "5" });
    let run = hall(&format!("monsters:\n{}", (1..=20).map(monster).collect::<String>())).play("").exits(1);
    assert!(matches!(&run.diagnostics()[..], [only] if only.starts_with("world.yaml:40:9: ")), "{}", run.err);
}

#[test]
fn code_that_yaml_mangles_is_an_error_that_suggests_a_block() {
    for code in [
        "win: !vars.alive",
        "lose: ! vars.alive",
        "lose: !(vars.alive)",
        "lose: !vars.alive && turn > 3",
        "lose: !player.has(\"a\") || turn > 3",
        "on_start: vars.alive = #{a: 1}",
        "on_start: say(\"Note: this\")",
        "on_start: say(\"Room #3\")",
        "on_start: `Hello`",
        "on_start: \"a\" + \"b\"",
        "on_start: [1, 2].for_each(|| say(this))",
        "before: {wait: max(1, 2)}",
        "before: {wait: say(\"Well, now\")}",
        "verbs: {a: {run: roll(\"d6\"), 3}}",
    ] {
        let run = hall(&format!("vars: {{alive: true}}\n{code}")).play("");
        assert!(run.status == 1 && run.err.contains("write `|`"), "{code}\n{run:?}");
    }
}

#[test]
fn the_same_code_in_a_block_works_as_meant() {
    hall(
        "vars: {alive: true}\nlose: |\n  !vars.alive\non_turn: |\n  vars.alive = #{a: false}.a; say(\"Note: #3, now\")",
    )
    .passes("@assert ending == \"\"\nwait\n@expect Note: #3, now\n@assert ending == \"lost\"");
}

#[test]
fn anchors_and_merge_keys_are_as_if_written_out() {
    let anchored = hall(
        "
monsters:
  rat: &rat
    name: rat
    at: hall
    hp: &few 3
    swansong: say(`${me.id} squeaks.`)
  twin: *rat
  big:
    hp: 9
    <<: [{skill: *few, name: big rat}, *rat]
    name: huge rat",
    );
    let rat = |id, more| format!("  {id}:\n    at: hall\n    swansong: say(`${{me.id}} squeaks.`)\n    {more}\n");
    let plain = hall(&format!(
        "monsters:\n{}{}{}",
        rat("rat", "name: rat\n    hp: 3"),
        rat("twin", "name: rat\n    hp: 3"),
        rat("big", "name: huge rat\n    hp: 9\n    skill: 3")
    ));
    let commands = "x huge rat\nfight. fight. fight";
    assert_eq!(anchored.play(commands).succeeds().says("twin squeaks.").out, plain.play(commands).out);
}

#[test]
fn ids_and_names_that_look_like_other_things_stay_text() {
    let project = Project::of(
        "
player: {at: 19}
locations:
  19: {name: 1984, exits: {n: no, on: 019}}
  019: {name: 1.50}
  no: {name: true, exits: {s: 19}}
items:
  1e3: {name: 0x1F, at: no, aliases: [007]}
  true: {name: yes, at: 019}",
    );
    project.passes(
        r#"@expect 1984
        @assert here == "19" && here == 19 && locations[19] == here && here.id == "19"
        n
        @expect true
        take 007
        @expect 0x1F
        s. on. save. restart. restore
        @expect 1.50
        @assert here.id == "019" && player.has("1e3") && items["true"].holder == here"#,
    );
}

#[test]
fn exits_are_one_way_and_may_be_any_word_conditional_or_only_a_message() {
    let project = Project::of(
        "
player: {at: hall}
vars: {rung: false}
locations:
  hall:
    name: Hall
    exits:
      east: {blocked: Only nettles.}
      west: {to: chapel, if: vars.rung, blocked: Not yet open.}
      down: {to: chapel, door: trapdoor}
      widdershins: chapel
  chapel: {name: Chapel}
items:
  trapdoor: {kind: door, name: trapdoor, locked: true, key: key}
  key: {name: key, at: hall}
verbs:
  ring:
    run: vars.rung = true",
    );
    project.passes(
        "e\n@expect Only nettles.\nw\n@expect Not yet open.\nd\n@expect is locked\n@assert turn == 0
        widdershins\n@expect Chapel\nx trapdoor\n@expect no such thing\nundo
        ring. w\n@expect Chapel\neast\n@expect no exit\nundo
        take key. unlock trapdoor. open trapdoor. d\n@expect Chapel",
    );
}

#[test]
fn a_world_can_add_rebind_remove_and_reword_verbs() {
    let project = hall(
        "
standard_verbs: [go, take]
messages:
  taken: Got {noun}!
items:
  bell: {name: bell, at: hall}
verbs:
  dance:
    patterns: [d, dance with <noun>]
    run: say(`Twirl ${noun}.`)
  think:
    takes_time: false
    run: say(\"Hm.\")",
    );
    project.passes(
        "d\n@expect Twirl\ndance with bell\n@expect Twirl bell.\nthink\n@expect Hm.\n@assert turn == 2
        take bell\n@expect Got the bell!\ndrop bell\n@expect not a command\nundo\n@expect Undone: take bell",
    );
}

#[test]
fn a_world_is_a_name_a_file_or_a_folder_and_never_two_of_them() {
    let project = Project::new().with("mine/world.yaml", HALL).with("dungeon/world.yaml", HALL);
    for world in ["mine", "mine/", "mine/world.yaml", "./dungeon"] {
        project.run(&["play", world]).succeeds().says("Hall");
    }
    project.run(&["play", "builtin:dungeon"]).succeeds().never_says("Hall");
    project.run(&["play", "dungeon"]).exits(1).complains("./dungeon").complains("builtin:dungeon");
    project.run(&["play", "fantasy-qest"]).exits(1).complains("did you mean `fantasy-quest`?");
}
