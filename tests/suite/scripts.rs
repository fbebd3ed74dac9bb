//! What scripts can read and write, and where their faults are shown.

use crate::project::Project;

const WORLD: &str = r#"
scripts: [a.rhai]
vars: {n: 0, seen: [1, 2], table: {list: [1]}, rows: [{a: 1}], word: abc}
data: {tolls: [1, 2, 5], rows: [{a: 1}]}
player: {at: hall, armour: 1, props: {beef: 17}}
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard}
items:
  lamp: {name: lamp, at: player, aliases: [light]}
  dirk: {kind: weapon, name: dirk, power: 2, at: player}
  sword: {kind: weapon, name: sword, power: 5, at: hall}
  helm: {kind: armour, name: helm, protection: 3, at: player}
  bag: {kind: container, name: bag, at: player}
  gem: {kind: treasure, name: gem, value: 9, at: bag}
monsters:
  rat: {name: rat, hp: 5, armour: 4, at: hall}
  king: {kind: boss, name: King, hp: 9}
characters:
  cook: {name: cook, at: yard}
verbs:
  try:
    run: |
      "#;

const SCRIPT: &str = "
const PRIMES = [2, 3];
fn wound(who) { who.hp -= PRIMES[0] }
fn where_am_i() { here.name + turn }
fn shadow(player) { let here = 2; player + here }
fn share(parts) {
    10 / parts
}";

fn project(code: &str) -> Project {
    Project::of(&format!("{WORLD}{code}")).with("a.rhai", SCRIPT)
}

#[track_caller]
fn each_holds(cases: &[(&str, &str)]) {
    for (code, condition) in cases {
        project(code).passes(&format!("try\n@assert {condition}"));
    }
}

#[test]
fn the_host_types_have_their_names_and_properties() {
    project("").passes(
        r#"@assert [player, here, items.lamp, monsters.rat, monsters.king, characters.cook].map(|x| type_of(x)) == ["Player", "Location", "Item", "Monster", "Boss", "Character"]
        @assert player.id == "player" && player.beef == 17 && player.protection == 3 && player.armour == 1
        @assert player.weapon == "dirk" && player.location == here && player.items == ["lamp", "dirk", "helm", "bag"]
        @assert items.gem.kind == "treasure" && items.gem.value == 9 && items.gem.holder == "bag" && items.gem.location == here
        @assert player.has("gem") && items.bag.items == [items.gem] && monsters.king.location == ()
        @assert here.items == ["sword"] && here.monsters == ["rat"] && here.exits.north == locations.yard && !here.dark
        @assert monsters["rat"] == "rat" && "rat" == monsters.rat && monsters.rat != monsters.king && data.tolls[2] == 5"#,
    );
}

#[test]
fn globals_and_constants_are_seen_in_functions_and_a_local_wins() {
    project("").passes(
        r#"@assert where_am_i() == "Hall0" && shadow(1) == 3 && PRIMES[1] == 3 && { let turn = 7; turn } == 7"#,
    );
}

#[test]
fn methods_move_things_and_an_id_serves_for_an_entity() {
    each_holds(&[
        (r#"player.add_item("sword")"#, "player.weapon == items.sword && here.items.is_empty()"),
        ("player.remove_item(items.gem)", "items.gem.holder == () && items.gem.location == ()"),
        (r#"player.drop_item("lamp")"#, "items.lamp.holder == here"),
        (r#"items.lamp.move_to("cook")"#, r#"items.lamp.location == "yard" && characters.cook.has("lamp")"#),
        (
            r#"locations.yard.add_item("gem"); monsters.rat.move_to("yard")"#,
            "items.gem.holder == monsters.rat.location",
        ),
        (
            r#"here.add_monster("king"); here.remove_monster("rat")"#,
            r#"here.monsters == ["king"] && monsters.rat.alive"#,
        ),
        (r#"here.add_exit("u", "yard"); here.remove_exit("n")"#, r#"here.exits.keys() == ["up"]"#),
        ("monsters.rat.take_hit(2)", "monsters.rat.hp == 3"),
        ("player.hp += 100", "player.hp == 150 && player.max_hp == 50"),
        (r#"perform("take", "sword")"#, r#"player.has("sword") && turn == 1"#),
    ]);
}

#[test]
fn a_write_takes_effect() {
    each_holds(&[
        ("here.monsters[0].hp -= 1", "monsters.rat.hp == 4"),
        ("for monster in monsters { wound(monster) }", "monsters.rat.hp == 3 && monsters.king.hp == 7"),
        ("let same = vars; same.n = 1; vars[\"n\"] += 1", "vars.n == 2"),
        ("vars.seen.push(3); vars.seen += 4; vars.seen[0] = 0", "vars.seen == [0, 2, 3, 4]"),
        ("vars.seen.for_each(|| this += 1)", "vars.seen == [2, 3]"),
        ("vars.seen.retain(|x| { vars.n += 1; x > 1 })", "vars.seen == [2] && vars.n == 2"),
        ("let old = vars.seen; vars.seen = []; vars.seen = old", "vars.seen == [1, 2]"),
        ("vars.table.list.push(2); vars.table.more = 1", "vars.table == #{list: [1, 2], more: 1}"),
        ("vars.rows[0].a += 1; vars.word.make_upper()", r#"vars.rows[0].a == 2 && vars.word == "ABC""#),
        ("vars.n = [player]; vars.n[0].beef = 3", "player.beef == 3"),
        (r#"here.exits.north.name = "Court""#, r#"locations.yard.name == "Court""#),
        (r#"player.items[0].aliases.push("torch")"#, r#"items.lamp.aliases == ["light", "torch"]"#),
        (r#"items.gem.holder.move_to("yard")"#, r#"items.gem.location == "yard""#),
    ]);
}

#[test]
fn or_else_it_is_an_error() {
    for (code, complaint) in [
        ("here.items.push(items.lamp)", "`items` cannot be set"),
        (r#"here.exits.south = "yard""#, "use `add_exit`"),
        (r#"player.location = "yard""#, "use `move_to`"),
        ("player.protection = 9", "`protection` cannot be set"),
        ("items.lamp = items.gem", "`lamp` cannot be set"),
        ("data.tolls.push(3)", "`data` cannot be changed"),
        ("data.tolls = [3]", "`data` cannot be changed"),
        ("data.rows[0].a = 3", "`data` cannot be changed"),
        ("data.rows[0][player] = 3", "use the entity's `id`"),
        ("turn += 1", "`turn` cannot be changed"),
        ("here = locations.yard", "`here` cannot be changed"),
        ("PRIMES[0] = 1", "`PRIMES` cannot be changed"),
        ("PRIMES.push(5)", "cannot be changed"),
        ("vars.missing = 1", "unknown var `missing`"),
        ("vars.tag = 1", "Rhai reserves that word"),
        ("player.beaf = 1", "did you mean `beef`?"),
        ("player.hp = 1.5", "this must be a whole number"),
        ("vars.n = || 1", "a function cannot be stored"),
        ("vars.seen.push(0..3)", "cannot be stored"),
        ("vars.n = 0.0 / 0.0", "NaN cannot be stored"),
    ] {
        project(code).play("try").exits(1).complains(complaint);
    }
}

#[test]
fn a_value_of_the_wrong_type_is_named_as_the_docs_name_it() {
    for (code, complaint) in [
        ("[player, player].sort()", "no order when each member is an entity"),
        ("[player].for_each(|m| m.take_hit(1))", "gives its closure the index"),
        ("[player, here].sort(|a| a.hp)", "this closure cannot be called with an entity and an entity"),
        ("say(player + 1)", "`+` cannot be used with an entity and a whole number"),
        ("if player { say(1) }", "this must be true or false, not an entity"),
        ("for x in player { say(x) }", "`for` needs an array"),
    ] {
        let error = project(code).play("try").exits(1).complains(complaint).err;
        assert!(!error.contains("::") && !error.contains("i64") && !error.contains("anon$"), "{error}");
    }
}

#[test]
fn vars_can_be_shown_whole() {
    project("say(`<${vars}>`)").play("try").says(r#""n": 0"#).says(r#""seen": [1, 2]"#);
}

#[test]
fn a_description_or_an_assertion_cannot_change_the_game() {
    for code in ["vars.n += 1", "vars.seen.pop()", r#"roll("d6")"#, "wound(player)", "say(1)"] {
        let described = WORLD.replace("{name: lamp,", &format!("{{name: lamp, description: '${{{code}}}',"));
        project("").with("world.yaml", described).play("x lamp").exits(1).complains("cannot change the game");
        let run = project("").pipe(&["test", "-"], format!("@world .\n@assert {{ {code}; true }}"));
        run.exits(1).complains("cannot change the game");
    }
}

#[test]
fn all_else_in_a_description_is_plain_text() {
    let text = r#"`$5` {a} \n "b" ${vars.seen.len() + #{a: 1}.a}${"}"}"#;
    let described = WORLD.replace("{name: lamp,", &format!("{{name: lamp, description: '{text}',"));
    project("").with("world.yaml", described).play("x lamp").succeeds().says(r#"`$5` {a} \n "b" 3}"#);
}

#[test]
fn a_fault_is_shown_at_the_true_line_of_both_function_and_hook() {
    let run = project("vars.n = 1;\n\n      say(share(vars.n - 1));").play("try").exits(1);
    assert_eq!(
        run.diagnostics(),
        [
            "a.rhai:7:8: error: `verbs.try.run` failed: division by zero: 10 / 0",
            "world.yaml:26:11: note: called from here"
        ]
    );
}

#[test]
fn kinds_hand_down_values_props_hooks_and_methods() {
    let world = r#"
player: {at: hall}
locations:
  hall: {name: Hall}
kinds:
  beast:
    extends: monster
    abstract: [cry]
    hp: 4
    at: hall
    props: {legs: 4, tame: false}
    swansong: say(me.greet("Bye"))
    methods:
      greet(word): word + ", " + me.cry()
  bird:
    extends: beast
    props: {legs: 2}
    swansong: say("Feathers.")
    methods:
      cry: return "awk"
monsters:
  crow:
    kind: bird
    name: crow
    hp: 1
    skill: -20
    methods:
      cry: inherited() + "!"
verbs:
  hatch:
    run: let chick = create("bird"); chick.move_to(here)
"#;
    let project = Project::of(world);
    project.passes(
        r#"@assert monsters.crow.kind == "bird" && monsters.crow.is_a("beast") && monsters.crow.legs == 2 && !monsters.crow.tame
        fight
        @expect Bye, awk!
        @expect Feathers.
        hatch. save. restart. restore. hatch
        @assert here.monsters == ["bird#1", "bird#2"] && here.monsters[0].hp == 4 && here.monsters[1].cry() == "awk""#,
    );
    Project::of(&world.replace("monsters:\n", "monsters:\n  blob: {kind: beast, name: blob}\n"))
        .play("")
        .exits(1)
        .complains("`cry`");
    Project::of(&world.replace("create(\"bird", "create(\"beast")).play("hatch").exits(1).complains("abstract");
}
