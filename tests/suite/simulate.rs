//! `simulate`: its odds, and that they depend on nothing but the commands and the seeds.

use serde_json::Value as Json;

use crate::project::Project;

const RAID: &str = "on_start: player.move_to(monsters.raider.location)";

/// Fantasy Quest, with a script that sets the scene and the commands that follow.
fn duel(scene: &str, play: &str) -> Project {
    Project::of(&format!("extends: fantasy-quest\n{scene}\n")).with("duel.play", format!("@world .\n{play}\n"))
}

fn json(project: &Project, arguments: &[&str]) -> Json {
    let run = project.run(&[&["simulate", "duel.play", "--json"], arguments].concat()).succeeds();
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn it_finds_the_exact_chances_of_three_fights() {
    let fights = [
        ("raider", 50, "", 0.2772),
        ("knight", 50, r#""rusty_sword""#, 0.8249),
        ("boss", 80, r#""masters_hammer", "steel_shield", "plate_armour""#, 0.2120),
    ];
    for (foe, hp, kit, chance) in fights {
        let scene = format!(
            "on_start: |\n  player.hp = {hp};\n  for item in [{kit}] {{ player.add_item(item); }}\n  \
             player.move_to(monsters.{foe}.location);"
        );
        let runs = 6000.0;
        let found = json(&duel(&scene, &format!("fight {foe}")), &["--runs", &runs.to_string()]);
        let survived = found["unfinished"].as_f64().unwrap() / runs;
        let error = f64::sqrt(chance * (1.0 - chance) / runs);
        assert!((survived - chance).abs() < 3.5 * error, "{survived} against the {foe}");
    }
}

#[test]
fn threads_make_no_difference() {
    let project = duel(RAID, "fight raider");
    let report =
        |threads| project.run(&["simulate", "duel.play", "--runs", "333", "--threads", threads]).succeeds().out;
    assert_eq!([report("2"), report("7")], [report("1"), report("1")]);
}

#[test]
fn the_json_accounts_for_every_game() {
    let found = json(&duel(RAID, "fight raider"), &["--runs", "200"]);
    let keys: Vec<_> = found.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["runs", "won", "lost", "unfinished", "rates", "score", "hp", "losses", "script_errors"]);
    let total = |list: &Json| list.as_array().unwrap().iter().map(|part| part["count"].as_u64().unwrap()).sum::<u64>();
    assert_eq!([total(&found["score"]["histogram"]), total(&found["hp"]["histogram"])], [200, 200]);
    assert_eq!(found["lost"], total(&found["losses"]));
    assert_eq!(found["unfinished"], 200 - total(&found["losses"]));
    assert_eq!(found["losses"][0]["cause"], "Raider");
    let lost = &found["rates"]["lost"];
    assert!(
        lost["interval"][0].as_f64() < lost["rate"].as_f64() && lost["rate"].as_f64() < lost["interval"][1].as_f64()
    );
}

#[test]
fn checks_and_forced_rolls_are_ignored() {
    let rigged =
        duel(RAID, &format!("@rolls{}\nfight raider\n@expect no such text\n@assert false", " 6 6 1 1".repeat(30)));
    assert_eq!(json(&rigged, &["--runs", "100"]), json(&duel(RAID, "fight raider"), &["--runs", "100"]));
}

#[test]
fn a_reported_seed_replays_its_game() {
    let project = duel(RAID, "@rolls 6 6 1 1 6 6 1 1\nfight raider\n@assert false");
    let found = json(&project, &["--runs", "50", "--seed", "1000"]);
    let replay = |seed: &Json| project.run(&["replay", "duel.play", "--bare", "--seed", &seed.to_string()]).succeeds();
    assert!(found["losses"][0]["seed"].as_u64() >= Some(1000));
    replay(&found["losses"][0]["seed"]).says("Final score");
    replay(&found["rates"]["unfinished"]["seed"]).never_says("Final score");
}

#[test]
fn a_script_error_fails_the_run_and_names_a_seed() {
    let project = duel("on_turn: say(6 / (roll(\"d6\") - 1))", "wait");
    project.run(&["simulate", "duel.play", "--runs", "60"]).exits(1).says("60 games").complains("first with seed");
}

const ARENA: &str = "
combat: rounds
win: '!monsters.ogre.alive'
player: {at: arena, hp: 12, skill: 6}
vars: {nerve: 5}
kinds: {brute: {extends: monster, power: 4, props: {rage: 1}}}
locations: {arena: {name: Arena}}
items:
  club: {kind: weapon, name: club, power: 1, damage: d4+1, at: player}
  tea: {kind: potion, name: tea, strength: 8, at: player}
monsters:
  ogre: {kind: brute, name: ogre, at: arena, hp: 14, skill: 7, hostile: true}
scripts: [own.rhai]
";

fn arena() -> Project {
    let policy = r#"fn careful() { if player.hp < vars.nerve && player.has("tea") { "drink" } else { "attack" } }
        fn cheat() { player.hp = 99; }"#;
    Project::of(ARENA).with("own.rhai", policy).with("duel.play", "@world .\nlook\n")
}

/// The chance that `careful()` wins in the arena, worked out from the rules alone.
fn chance_in_arena(hp: i32, ogre: i32, has_tea: bool) -> f64 {
    if hp <= 0 || ogre <= 0 {
        return f64::from(ogre <= 0);
    }
    // Both add 7 to their dice, so either lands a blow in 575 throws of 1,296.
    let (hit, miss) = (575.0 / 1296.0, 721.0 / 1296.0);
    let after_reply = |hp, ogre, has_tea| match ogre {
        ..=0 => 1.0,
        _ => hit * chance_in_arena(hp - 4, ogre, has_tea) + miss * chance_in_arena(hp, ogre, has_tea),
    };
    if hp < 5 && has_tea {
        return after_reply(hp + 8, ogre, false);
    }
    let landed: f64 = (2..=5).map(|damage| after_reply(hp, ogre - damage, has_tea) / 4.0).sum();
    // A round in which both miss changes nothing.
    (hit * landed + miss * hit * chance_in_arena(hp - 4, ogre, has_tea)) / (1.0 - miss * miss)
}

#[test]
fn a_policy_wins_a_duel_as_often_as_the_rules_say() {
    let (runs, chance) = (4000.0, chance_in_arena(12, 14, true));
    let found = json(&arena(), &["--policy", "careful()", "--runs", &runs.to_string()]);
    let (won, error) = (found["won"].as_f64().unwrap() / runs, f64::sqrt(chance * (1.0 - chance) / runs));
    assert!((won - chance).abs() < 3.5 * error, "{won}, where the rules say {chance}");
    assert!((won - chance_in_arena(12, 14, false)).abs() > 3.5 * error, "the tea must make a difference");
    assert_eq!(found["unfinished"], 0);
}

#[test]
fn a_policy_must_only_look_and_must_let_the_file_go_on() {
    let run = |policy: &str, threads| arena().run(&["simulate", "duel.play", "--policy", policy, "--threads", threads]);
    run("player.hp = 99", "1").exits(2).complains("cannot change the game");
    run("carefull()", "1").exits(2).complains("did you mean `careful`?");
    run("cheat()", "1").exits(1).complains("cannot change the game");
    run("player.hp > 0", "1").exits(1).complains("must be a command or `()`");
    let stuck = |threads| run(r#"if player.hp == 8 { "score" } else { "attack" }"#, threads).exits(1).never_says("won");
    assert_eq!(stuck("1").complains("never lets the file go on").complains("duel.play:2").err, stuck("3").err);
}

#[test]
fn a_transcript_shows_what_the_policy_typed() {
    let run = arena().run(&["simulate", "duel.play", "--policy", "careful()", "--transcript"]).succeeds();
    run.says("> attack").says("Final score").never_says("> look");
}

#[test]
fn a_set_value_acts_as_if_it_were_written() {
    let policy = ["--policy", "careful()", "--runs", "60"];
    let edits = [
        ("monsters.ogre.hp=9", "hp: 14", "hp: 9"),
        ("kinds.brute.power=6", "power: 4", "power: 6"),
        ("monsters.ogre.armour=1", "hp: 14", "hp: 14, armour: 1"),
        ("items.club.damage=2d6", "d4+1", "2d6"),
        ("vars.nerve=0", "nerve: 5", "nerve: 0"),
    ];
    for (setting, old, new) in edits {
        let set = json(&arena(), &[&policy[..], &["--set", setting]].concat());
        assert_eq!(set, json(&arena().with("world.yaml", ARENA.replace(old, new)), &policy), "{setting}");
        assert_ne!(set, json(&arena(), &policy), "{setting}");
    }
    let inherited = ["--set", "monsters.ogre.rage=7", "--policy", r#"if monsters.ogre.rage == 7 { "attack" }"#];
    assert_eq!(json(&arena(), &[&inherited[..], &["--runs", "9"]].concat())["unfinished"], 0);
}

#[test]
fn several_values_give_a_row_for_each_combination_on_any_threads() {
    let sets =
        ["--policy", "careful()", "--runs", "70", "--set", "monsters.ogre.hp=1,500", "--set", "player.skill=6,9"];
    let rows = json(&arena(), &sets);
    assert_eq!(rows[1]["set"], serde_json::json!({"monsters.ogre.hp": 1, "player.skill": 9}));
    assert!(rows[1]["won"] == 70 && rows[2]["won"] == 0 && rows[4].is_null());
    let table =
        |threads| arena().run(&[&["simulate", "duel.play", "--threads", threads], &sets[..]].concat()).succeeds().out;
    assert_eq!(table("1"), table("3"));
    assert_eq!(table("1").lines().count(), 6);
}

#[test]
fn a_bad_path_or_value_is_a_usage_error() {
    let mistakes = [
        ("monsters.oger.hp=1", "did you mean `ogre`?"),
        ("monsters.ogre.hpp=1", "did you mean `hp`?"),
        ("monsters.ogre.hp=9,lots", "must be a whole number"),
        ("monsters.ogre.hp=0", "must be at least 1"),
        ("monsters.ogre.hp.max=1", "`hp` has no `max`"),
        ("monsters.ogre=1", "holds several values"),
        ("items.club.damage=2x6", "is not dice"),
        ("vars.nerve=high", "must be a whole number"),
        ("vars.nerv=1", "did you mean `nerve`?"),
        ("monsters.ogre.hp", "write a path"),
    ];
    for (setting, cause) in mistakes {
        arena().run(&["simulate", "duel.play", "--set", setting]).exits(2).complains(cause).never_says("games");
    }
}

#[test]
fn second_rising_rewards_care() {
    let route = crate::project::source("tests/plays/second-rising/route.play");
    let won = |policy| {
        let run =
            Project::new().run(&["simulate", route.to_str().unwrap(), "--policy", policy, "--runs", "100", "--json"]);
        serde_json::from_str::<Json>(&run.succeeds().out).unwrap()["won"].as_u64().unwrap()
    };
    assert!((70..=90).contains(&won("advice()")));
    assert!(won(r#"if !player.foes.is_empty() { "attack" }"#) < 20);
}

#[test]
fn a_policy_that_cannot_get_anywhere_fails_at_once_with_the_cause() {
    let world = "player: {at: a}\nlocations: {a: {name: A}}\nverbs: {boom: {run: let n = 1 / turn}}";
    let project = Project::of(world).with("a.play", "@world .\nwait");
    project.run(&["simulate", "a.play", "--policy", "\"boom\""]).exits(1).complains("world.yaml:3");
    project.run(&["simulate", "a.play", "--policy", "\"atack\""]).exits(1).complains("does not understand");
}

#[test]
fn a_number_and_dice_can_be_set_in_each_others_place() {
    let world = "player: {at: a}\nlocations: {a: {name: A}}\nvars: {fixed: 3, rolled: 2d6}";
    let project = Project::of(world).with("a.play", "@world .\nwait");
    let set = |value| project.run(&["simulate", "a.play", "--runs", "1", "--set", value]);
    set("vars.fixed=1d4").succeeds();
    set("vars.rolled=7").succeeds();
    set("vars.rolled=frob").exits(2).complains("a number or dice");
}
