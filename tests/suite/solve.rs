//! `solve`: its three outcomes, and the play file that it prints.

use crate::{
    generated::gated,
    project::{Project, Run},
};

const ATTIC: &str = "
player: {at: landing}
win: player.has(\"letter\")
locations:
  landing: {name: Landing, exits: {up: {to: attic, door: hatch}, east: study}}
  study: {name: Study, exits: {west: landing}}
  attic: {name: Attic, dark: true, exits: {down: landing}}
items:
  hatch: {kind: door, name: hatch, locked: true, key: key}
  desk: {kind: container, name: desk, fixed: true, at: study}
  key: {name: key, at: desk}
  candle: {name: candle, light: true, at: landing}
  sabre: {kind: weapon, name: sabre, power: 3, at: study}
  letter: {name: letter, at: attic}
";

/// Solves a world, and has the answer pass as a test in another folder.
fn solved(project: &Project, arguments: &[&str]) -> Run {
    let run = project.run(&[&["solve", "--time", "600"], arguments].concat()).succeeds();
    Project::new().with("far/off.play", &run.out).run(&["test", "far/off.play"]).succeeds();
    run
}

fn assert_no_command_can_go(play: &str) {
    let (lines, project) = (play.lines().collect::<Vec<_>>(), Project::new());
    let commands: Vec<_> = (0..lines.len()).filter(|&at| !lines[at].starts_with('@')).collect();
    for &at in &commands {
        project.write(&format!("without-{at}.play"), [&lines[..at], &lines[at + 1..]].concat().join("\n"));
    }
    project.run(&["test", "."]).exits(1).says(&format!(" 0 passed, {} failed", commands.len()));
}

#[test]
fn a_way_is_printed_as_a_play_file_without_a_needless_command() {
    let run = solved(&Project::of(ATTIC), &[".", "--seed", "5"]).says("\n@seed 5\n").never_says("sabre");
    assert!(run.out.ends_with("take letter\n@assert ending == \"won\"\n"));
    assert_no_command_can_go(&run.complains("Found a way to win in 7 commands").out);
}

#[test]
fn no_way_is_status_1_and_prints_no_play_file() {
    let run = Project::of(&ATTIC.replace("at: desk", "at: attic")).run(&["solve", ".", "--time", "600"]);
    let run = run.exits(1).complains("There is no way to win");
    assert!(run.out.is_empty() && !run.err.contains("Dice"));
}

#[test]
fn no_way_says_what_stands_in_the_way() {
    let run = Project::of(&ATTIC.replace("at: desk", "at: attic")).run(&["solve", ".", "--time", "600"]).exits(1);
    run.complains("world.yaml:3:6: `player.has(\"letter\")` is never true.")
        .complains("world.yaml:14:3: `letter` is in `attic`.")
        .complains("world.yaml:5:3: `attic` is behind `hatch`, at the exit up from `landing`.")
        .complains("world.yaml:9:3: `hatch` stays locked, and its key is `key`.")
        .complains("world.yaml:11:3: `key` is in `attic`.");
}

#[test]
fn scripted_things_that_lie_about_do_not_put_off_the_proof() {
    let hooks = [
        "after: {take: vars.taken += 1}",
        "after: {drop: vars.dropped.push(me)}",
        "before: {take: 'if player.items.len() > 3 { refuse() }'}",
    ];
    let things: String =
        (0..10).map(|n| format!("  toy{n}: {{name: toy{n}, at: study, {}}}\n", hooks[n % hooks.len()])).collect();
    let world = ATTIC.replace("at: desk", "at: attic") + things.as_str() + "vars: {taken: 0, dropped: []}";
    Project::of(&world).run(&["solve", ".", "--time", "600"]).exits(1).complains("`key` is in `attic`");
}

const HALL: &str = "player: {at: hall}\nlocations: {hall: {name: Hall}}\n";

#[test]
fn text_that_could_not_be_seen_through_leaves_the_answer_unknown() {
    let swear = "verbs:\n  swear:\n    patterns: [swear <text>]\n    run: if text.len() * 3 == 99 { win(); }\n";
    let project = Project::of(&format!("{HALL}standard_verbs: [wait]\n{swear}"));
    project.passes(&format!("swear {}\n@assert ending == \"won\"", "x".repeat(33)));
    let run = project.run(&["solve", ".", "--time", "600"]).exits(3);
    run.complains("It is unknown whether").complains("Not every text was tried with `swear`");
    project.run(&["explore", ".", "--time", "600"]).succeeds().never_says("Met all").says("Not every text");
}

#[test]
fn a_script_error_is_shown_with_the_answer() {
    let trip = "win: player.hp == 1\nverbs:\n  trip:\n    run: player.hp = 1 / (player.skill - 6)\n";
    let run = Project::of(&format!("{HALL}{trip}")).run(&["solve", ".", "--time", "600"]).exits(1);
    run.complains("world.yaml:6").complains("A move that makes a script fail is taken back");
}

#[test]
fn endless_states_are_status_3() {
    let world = ATTIC.replace("player.has(\"letter\")", "turn * 2 == 7");
    let run = Project::of(&world).run(&["solve", ".", "--time", "0.1"]).exits(3);
    assert!(run.complains("Out of time").complains("It is unknown whether there is a way to win").out.is_empty());
}

#[test]
fn a_search_stops_at_its_limit_of_memory() {
    let hoard = "standard_verbs: [wait]\nvars: {hoard: 0}\nwin: turn * 2 == 7\n\
                 on_turn: let long = []; long.pad(90000, 0); for i in 0..40 { vars.hoard = long; long[0] += 1 } vars.hoard = 0";
    let run = Project::of(&format!("{HALL}{hoard}")).run(&["solve", ".", "--time", "600"]).exits(3);
    run.complains("Out of memory, at the limit of 1024 MiB");
}

#[test]
fn it_searches_on_from_a_play_file() {
    let project = Project::of(ATTIC).with("so-far.play", "@seed 3\neast\ntake sabre\n@assert here == \"study\"\n");
    let run = solved(&project, &[".", "--after", "so-far.play"]).says("@seed 3\n");
    run.says("east\ntake sabre\n@assert here == \"study\"\nopen desk\n");

    let melt = "verbs: {melt: {run: items.key.move_to(())}}";
    let project = Project::of(&format!("{ATTIC}{melt}")).with("lost.play", "melt").with("bad.play", "\n@assert false");
    project.run(&["solve", ".", "--after", "lost.play"]).exits(1).complains("no way to win after lost.play");
    project.run(&["solve", ".", "--after", "bad.play"]).exits(1).complains("bad.play:2");
}

#[test]
fn a_goal_takes_the_place_of_the_win() {
    let project = Project::of(ATTIC);
    solved(&project, &[".", "--goal", "player.weapon.power == 3"]).says("east\ntake sabre\n@assert player.weapon");
    solved(&project, &[".", "--goal", "here == \"landing\""]).says("@seed 0\n@assert");
    project.run(&["solve", ".", "--goal", "turn < 0", "--time", "2"]).exits(3);
    project.run(&["solve", ".", "--goal", "player.has(\"desk\")"]).exits(1).complains("no way to reach the goal");
}

#[test]
fn a_faulty_goal_is_wrong_usage() {
    let project = Project::of(ATTIC);
    project.run(&["solve", ".", "--goal", "player.has(\"leter\")"]).exits(2).complains("did you mean `letter`?");
    project.run(&["solve", ".", "--goal", "player.hp = 1"]).exits(2);
    project.run(&["solve", ".", "--goal", "1 +"]).exits(2);
}

#[test]
fn it_wins_fantasy_quest_with_full_marks_too() {
    assert_no_command_can_go(&solved(&Project::new(), &["fantasy-quest"]).out);
    let run = solved(&Project::new(), &["fantasy-quest", "--goal", "player.score == 800 && ending == \"won\""]);
    assert_no_command_can_go(&run.out);
}

#[test]
fn it_wins_the_other_short_built_in_worlds() {
    let worlds = Project::new().run(&["worlds"]).out;
    let names: Vec<_> =
        worlds.lines().filter_map(|line| line.split(' ').next()).filter(|name| !name.is_empty()).collect();
    assert!(names.len() >= 5);
    std::thread::scope(|scope| {
        // The first has a test of its own. The others take minutes without optimisation, and are in the benchmark.
        let elsewhere = ["fantasy-quest", "second-rising", "colossal-cave"];
        for name in names.into_iter().filter(|name| !elsewhere.contains(name)) {
            scope.spawn(move || solved(&Project::new(), &[name]));
        }
    });
}

#[test]
fn it_passes_keys_boxes_and_levers_and_leaves_the_junk() {
    for seed in 0..3 {
        let run = solved(&Project::of(&gated(seed, 60, 6, 40)), &["."]).never_says("junk");
        assert_no_command_can_go(&run.out);
    }
}

/// Rooms in a row from `r0` to the east, all but the first two dark.
fn gallery(rooms: usize) -> String {
    let room = |at: usize| {
        let west = at.checked_sub(1).map(|west| format!("west: r{west}"));
        let exits: Vec<_> = west.into_iter().chain((at + 1 < rooms).then(|| format!("east: r{}", at + 1))).collect();
        format!("  r{at}: {{name: Room {at}, dark: {}, exits: {{{}}}}}\n", at > 1, exits.join(", "))
    };
    format!("player: {{at: r0}}\nlocations:\n{}", (0..rooms).map(room).collect::<String>())
}

#[test]
fn it_banks_treasures_one_at_a_time_before_the_lamp_runs_out() {
    let gems: String =
        (0..4).map(|n| format!("  gem{n}: {{kind: treasure, name: gem{n}, at: r{}}}\n", 5 + 6 * n)).collect();
    let rules = "vars: {oil: 125}
win: '[0, 1, 2, 3].all(|n| items.chest.has(`gem${n}`))'
on_turn: if items.lamp.switched_on { vars.oil -= 1; if vars.oil < 0 { lose() } }
before: {take: 'if player.items.len() > 1 { refuse() }'}
items:
  chest: {kind: container, name: chest, at: r0, fixed: true}
  lamp: {name: lamp, at: r1, light: true, switchable: true}
";
    let run = solved(&Project::of(&format!("{}{rules}{gems}", gallery(24))), &["."]);
    assert_eq!(run.out.matches("in chest").count(), 4);
}

#[test]
fn it_sends_by_a_lift_what_a_gap_refuses() {
    let mine = "  cave: {name: Cave, exits: {up: {to: r1, if: player.items.is_empty()}}}
win: items.scales.has(\"ore\") && items.scales.has(\"ingot\")
items:
  ore: {name: ore, at: r0}
  ingot: {name: ingot, at: r0}
  scales: {kind: supporter, name: scales, at: cave, fixed: true}
  bucket: {kind: container, name: bucket, at: r0, fixed: true, open: true}
  winch: {kind: scenery, name: winch, at: r0, before: {examine: items.bucket.move_to(\"cave\")}}
";
    let map = gallery(24).replace("west: r0,", "west: r0, down: {to: cave, if: player.items.is_empty()},");
    solved(&Project::of(&(map + mine)), &["."]).says("put ore in bucket").says("examine winch");
}

/// A long, lit row of rooms in which the finder is lost among things that scripts seem to care about.
fn cluttered(rules: &str) -> Project {
    let junk = (0..10).map(|n| format!("  junk{n}: {{name: junk{n}, at: r{n}, after: {{take: vars.taken += 1}}}}\n"));
    let map = gallery(24).replace("dark: true", "dark: false");
    Project::of(&format!("{map}{rules}{}", junk.collect::<String>()))
}

#[test]
fn it_waits_for_what_turns_up_by_chance() {
    let rules = "vars: {taken: 0}
on_turn: if here == \"r20\" && roll(\"d20\") == 1 { items.ferry.move_to(here); }
items:
  fare: {name: fare, at: r23}
  ferry: {name: ferry, fixed: true, before: {wave: 'if player.has(\"fare\") && vars.taken < 20 { win() }'}}
";
    solved(&cluttered(rules), &["."]).says("take fare").says("wait\nwait\n").never_says("junk");
}

#[test]
fn it_fetches_spares_for_a_lamp_that_would_run_out() {
    let gems: String = (0..5).map(|n| format!("  gem{n}: {{name: gem{n}, at: r{}}}\n", 19 + n)).collect();
    let map = gallery(24).replace("west: r0,", "west: r0, north: shed,");
    let rules = "  shed: {name: Shed, exits: {south: r1}}
vars: {oil: 60}
win: '[0, 1, 2, 3, 4].all(|n| items.chest.has(`gem${n}`))'
on_turn: |
  if items.lamp.switched_on {
      vars.oil -= 1;
      if vars.oil < 5 && player.has(\"flask\") { vars.oil += 500; items.flask.move_to(()); }
      if vars.oil < 0 { lose() }
  }
before: {take: 'if player.items.len() > 2 { refuse() }'}
items:
  chest: {kind: container, name: chest, at: r0, fixed: true}
  lamp: {name: lamp, at: r1, light: true, switchable: true}
  flask: {name: flask, at: shed}
";
    solved(&Project::of(&format!("{map}{rules}{gems}")), &["."]).says("take flask");
}
