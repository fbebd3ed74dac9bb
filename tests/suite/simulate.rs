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
