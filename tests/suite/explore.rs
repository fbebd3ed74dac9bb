//! `explore`, on worlds with planted faults.

use crate::project::{Project, Run};

const VAULT: &str = "
player: {at: hall}
win: here == \"vault\"
locations:
  hall: {name: Hall, exits: {east: forge, down: cellar}}
  forge: {name: Forge, exits: {west: hall}}
  cellar: {name: Cellar, exits: {up: hall, north: {to: vault, door: gate}}}
  vault: {name: Vault}
items:
  gate: {kind: door, name: gate, locked: true, key: key}
  key: {name: key, at: forge}
";

fn explore(project: &Project) -> Run {
    project.run(&["explore", ".", "--time", "600"])
}

/// The play file of each finding.
fn plays(run: &Run) -> Vec<String> {
    let blocks = run.out.split("\n\n").filter(|block| block.starts_with("    @world"));
    blocks.map(|block| textwrap::dedent(block) + "\n").collect()
}

fn commands(play: &str) -> Vec<&str> {
    play.lines().filter(|line| !line.is_empty() && !line.starts_with('@')).collect()
}

#[test]
fn a_sound_world_has_no_findings() {
    explore(&Project::of(VAULT))
        .succeeds()
        .says("Met all ")
        .says("0 script errors; 0 dead ends")
        .says("4 of 4 reached");
}

#[test]
fn each_script_error_comes_with_a_short_way_to_meet_it() {
    let anvil = "  anvil:
    kind: scenery
    name: anvil
    at: forge
    before:
      examine: if player.has(\"key\") { say([1][3]); }
  coal:
    name: coal
    at: cellar
    after:
      drop: if here == \"hall\" { say(1 / (player.hp - 50)); }
";
    let project = Project::of(&format!("{VAULT}{anvil}"));
    let run = explore(&project).exits(1).says("2 script errors; 0 dead ends");
    let plays = plays(&run);
    let mut ways: Vec<_> = plays.iter().map(|play| commands(play)).collect();
    ways.sort_unstable();
    assert_eq!(ways, [&["down", "take coal", "up", "drop coal"][..], &["east", "take key", "examine anvil"]]);
    for play in plays {
        Project::new().pipe(&["replay", "-"], play).exits(1).complains("failed");
    }
}

#[test]
fn destroying_the_only_key_is_a_proved_dead_end() {
    let melt = "verbs:\n  melt:\n    patterns: [melt <noun>]\n    run: if noun == \"key\" && here == \"forge\" { noun.move_to(()); }\n";
    let project = Project::of(&format!("{VAULT}{melt}"));
    let run = explore(&project).exits(1).says_times("Dead end", 1);
    let plays = plays(&run.says("Dead end (proved): the game cannot be won after \"melt key\"."));
    assert_eq!(commands(&plays[0]), ["east", "melt key"]);
    Project::new().pipe(&["test", "-"], format!("{}@assert items.key.holder == ()", plays[0])).succeeds();
}

#[test]
fn so_is_a_one_way_drop_without_it() {
    let run = explore(&Project::of(&VAULT.replace("up: hall, ", ""))).exits(1).says_times("Dead end (proved)", 1);
    assert_eq!(commands(&plays(&run)[0]), ["down"]);
}

#[test]
fn a_world_that_cannot_be_won_is_one_dead_end() {
    let run = explore(&Project::of(&VAULT.replace("at: forge", "at: vault"))).exits(1);
    run.says("the game cannot be won from its start").says("1 dead end.");
}

#[test]
fn a_world_without_a_win_has_no_dead_ends() {
    explore(&Project::of(&VAULT.replace("win: here == \"vault\"", ""))).succeeds().says("the world has no win");
}

#[test]
fn losing_is_no_dead_end() {
    let jump = "verbs:\n  jump:\n    run: lose()\n";
    explore(&Project::of(&format!("{VAULT}{jump}"))).succeeds().says("0 dead ends").says("Endings: 2 of 2 reached");
}

#[test]
fn what_is_never_reached_is_listed_with_its_line() {
    let attic = "  attic:\n    name: Attic\n    on_enter: lose()\nitems:";
    let run = explore(&Project::of(&VAULT.replace("items:", attic))).succeeds();
    run.says("Locations: 4 of 5 reached").says("world.yaml:9").says("attic.on_enter").says("Endings: 1 of 2 reached");
}

#[test]
fn a_run_that_is_cut_short_claims_no_proof() {
    let endless = format!("{VAULT}lose: turn * 2 == -1\n");
    Project::of(&endless)
        .run(&["explore", ".", "--time", "0.1"])
        .succeeds()
        .never_says("Met all")
        .never_says("0 dead ends")
        .never_says("Dead end");
}

#[test]
fn a_way_out_by_a_password_is_no_dead_end() {
    let shout =
        "verbs:\n  shout:\n    patterns: [shout <text>]\n    run: if text == \"rope\" { player.move_to(\"hall\"); }\n";
    explore(&Project::of(&(VAULT.replace("up: hall, ", "") + shout))).succeeds().says("Met all").says("0 dead ends");
}

#[test]
fn a_deadline_is_one_finding() {
    let run =
        explore(&Project::of(&format!("{VAULT}lose: turn > 11\nstandard_verbs: [go, take, drop, unlock, open, wait]")))
            .exits(1);
    run.says_times("Dead end (proved)", 1).says("Time is short");
}

#[test]
fn a_dead_end_says_why() {
    let run = explore(&Project::of(&VAULT.replace("up: hall, ", ""))).exits(1);
    run.says("`gate` stays locked, and its key is `key`.");
}

#[test]
fn one_command_can_lead_to_two_dead_ends() {
    let pits = "  pit: {name: Pit}\n  well: {name: Well}\nitems:";
    let jump = "verbs: {jump: {run: 'if here == \"hall\" { player.move_to(\"pit\") } else if here == \"forge\" { player.move_to(\"well\") }'}}";
    explore(&Project::of(&(VAULT.replace("items:", pits) + jump))).exits(1).says_times("after \"jump\"", 2);
}

#[test]
fn a_dead_end_by_bad_luck_comes_with_its_seed() {
    let bridge = "
player: {at: bank}
win: here == \"shore\"
locations:
  bank: {name: Bank, exits: {north: bridge}}
  bridge: {name: Bridge, on_enter: 'player.move_to(if roll(\"d6\") == 1 { \"pit\" } else { \"shore\" })'}
  shore: {name: Shore}
  pit: {name: Pit}
";
    let project = Project::of(bridge);
    let run = explore(&project).exits(1).says_times("Dead end", 1).says("Dead end (by chance)");
    Project::new().pipe(&["test", "-"], format!("{}@assert here == \"pit\"", plays(&run)[0])).succeeds();
}

#[test]
fn a_dead_end_that_is_meant_is_no_finding() {
    let world = VAULT.replace("up: hall, ", "") + "doomed: here == \"cellar\"";
    explore(&Project::of(&world)).succeeds().never_says("Dead end").says("besides 1 marked as meant");
}

#[test]
fn a_walkthrough_shows_what_spoils_its_ending() {
    let vase =
        "  vase:\n    name: vase\n    at: forge\n    props: {whole: true}\n    after: {drop: me.whole = false}\n";
    let way = "east\ntake key\ntake vase\nwest\ndown\nunlock gate\nopen gate\nnorth\n@assert items.vase.whole\n";
    let verbs = "standard_verbs: [go, take, drop, unlock, open]";
    let project = Project::of(&format!("{VAULT}{vase}{verbs}")).with("way.play", way).with("short.play", "east\n");
    let run = project.run(&["explore", ".", "--along", "way.play", "--time", "600"]).succeeds();
    run.says_times("Dead end", 1).says("after \"drop vase\"").says("`vase.whole` has changed");
    project.run(&["explore", ".", "--along", "short.play"]).exits(1).complains("do not win the game");
}

#[test]
fn a_thing_that_is_stuck_where_it_was_dropped_spoils_a_walkthrough() {
    let vase = "  vase: {name: vase, at: hall, after: {drop: me.fixed = true}}\n";
    let way = "take vase\neast\ntake key\nwest\ndown\nunlock gate\nopen gate\nnorth\n@assert player.has(\"vase\")\n";
    let verbs = "standard_verbs: [go, take, drop, unlock, open]";
    let project = Project::of(&format!("{VAULT}{vase}{verbs}")).with("way.play", way);
    let run = project.run(&["explore", ".", "--along", "way.play", "--time", "600"]).succeeds();
    run.says_times("Dead end", 1).says("after \"drop vase\"").says("`vase.fixed` has changed");
}
