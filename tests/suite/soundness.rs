//! `solve` says that there is no way only when there is none.

use std::collections::{HashSet, VecDeque};

use questline::{Ending, Game};
use rand::RngExt;

use crate::{cases::Case, embedded::Disk, generated::dice, project::Project};

fn each_exits(path: &str, status: i32) {
    let wrong = Case::all(path).into_iter().filter_map(|case| {
        let run = case.project().run(&["solve", ".", "--time", "20"]);
        let fine = run.status == status && !run.err.contains("error");
        (!fine).then(|| format!("{}: status {}\n{}{}", case.name, run.status, run.out, run.err))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_way_that_is_easy_to_overlook_is_found() {
    each_exits("tests/searches/winnable.txt", 0);
}

#[test]
fn what_no_rule_reads_does_not_put_off_the_proof() {
    each_exits("tests/searches/unwinnable.txt", 1);
}

#[rustfmt::skip]
const TESTS: [&str; 18] = [
    r#"player.has("gem")"#, r#"!player.has("key")"#, r#"items.box.has("gem")"#, r#"locations.yard.has("cup")"#,
    "here.items.len() == 1", "items.box.items.len() == 2", "player.items.is_empty()", "items.box.open",
    "!items.box.locked", "vars.n == 2", "vars.n > 0", "vars.flag", "!vars.flag", r#"here == "yard""#,
    "locations.yard.visited", r#"verb == "drop""#, r#"noun == "cup""#, r#"player.can_see("gem")"#,
];

#[rustfmt::skip]
const EFFECTS: [&str; 10] = [
    "if vars.n < 3 { vars.n += 1; }", "vars.n = 0", "vars.flag = !vars.flag", "vars.flag = true", "stop()", "refuse()",
    "items.gem.move_to(here)", "items.box.locked = false", r#"player.move_to("hall")"#, "lose()",
];

const THINGS: [&str; 4] = ["gem", "key", "cup", "box"];
const VERBS: [&str; 8] = ["take", "drop", "open", "close", "unlock", "lock", "examine", "rub"];

/// Two rooms and four things, with rules drawn at random. Its states are few.
fn random_world(seed: u64) -> String {
    let mut dice = dice(seed);
    let mut any = |choices: &[&'static str]| choices[dice.random_range(0..choices.len())];
    let mut hooks = |indent: &str| {
        let (when, verb) = (any(&["before", "after"]), any(&[&VERBS[..], &["put", "go", "any"]].concat()));
        let hook =
            format!("{indent}{when}:\n{indent}  {verb}: |\n{indent}    if {} {{ {} }}\n", any(&TESTS), any(&EFFECTS));
        if any(&["hooked", "", ""]).is_empty() { String::new() } else { hook }
    };
    let [world, yard, gem, key, cup, chest] = ["", "    ", "    ", "    ", "    ", "    "].map(&mut hooks);
    let places = ["hall", "hall", "yard", "box", "player"];
    let item = |id, at, more: &str, hooks| format!("  {id}:\n    name: {id}\n    at: {at}\n{more}{hooks}");
    let lock = format!("    kind: container\n    key: key\n    locked: {}\n", any(&["true", "false"]));
    let items = [
        item("gem", any(&places), "", gem),
        item("key", any(&places), "", key),
        item("cup", any(&places), any(&["", "    light: true\n"]), cup),
        item("box", any(&places[..3]), &lock, chest),
    ];
    format!(
        "player: {{at: hall}}\nvars: {{n: 0, flag: false}}\nwin: |\n  {} && {} && {}\n{world}\
         on_turn: |\n  if {} && {} {{ {} }}\nverbs:\n  rub: {{patterns: [rub <noun>]}}\nitems:\n{}\
         locations:\n  hall:\n    name: Hall\n    exits:\n      north:\n        to: yard\n        if: |\n          {}\n  \
         yard:\n    name: Yard\n    dark: {}\n    exits: {{south: hall}}\n{yard}",
        any(&TESTS),
        any(&TESTS),
        any(&TESTS),
        any(&TESTS),
        any(&TESTS),
        any(&[&EFFECTS[..4], &["", "", "", ""]].concat()),
        items.concat(),
        any(&[&TESTS[..15], &["true"; 15]].concat()),
        any(&["true", "false", "false"]),
    )
}

/// The state as a save has it, without what no rule of a random world reads.
fn essence(save: &str) -> String {
    fn strip(json: &mut serde_json::Value) {
        let Some(map) = json.as_object_mut() else { return };
        map.retain(|key, _| !["turn", "it", "them", "again", "unfinished"].contains(&key.as_str()));
        map.values_mut().for_each(strip);
        map.retain(|_, value| value.as_object().is_none_or(|inner| !inner.is_empty()));
        map.sort_keys();
    }
    let mut json = serde_json::from_str(save).unwrap();
    strip(&mut json);
    json.to_string()
}

/// Plain breadth-first search, which types every command in every state, up to so many states.
fn way_to_win(project: &Project, states: usize) -> Option<Vec<String>> {
    let mut commands = ["north", "south", "wait", "look"].map(String::from).to_vec();
    for thing in THINGS {
        commands.extend(VERBS.map(|verb| format!("{verb} {thing}")));
        commands.extend([
            format!("put {thing} in box"),
            format!("take {thing} from box"),
            format!("unlock box with {thing}"),
        ]);
    }
    let mut game = Game::load(project.path("").to_str().unwrap(), None, &Disk::default(), 0).unwrap();
    game.start();
    let (mut queue, mut seen) = (VecDeque::from([(game.save(), Vec::new())]), HashSet::new());
    while let Some((save, way)) = queue.pop_front().filter(|_| seen.len() < states) {
        let (start, mut moved) = (essence(&save), true);
        for command in &commands {
            if moved {
                game.restore(&save).unwrap();
            }
            game.play(command);
            let (way, after) = (|| [&way[..], std::slice::from_ref(command)].concat(), game.save());
            let reached = essence(&after);
            moved = reached != start;
            match game.ending() {
                Some(Ending::Won) => return Some(way()),
                None if moved && seen.insert(reached) => queue.push_back((after, way())),
                _ => {}
            }
        }
    }
    None
}

/// `WORLDS=500 cargo test breadth` makes it a longer hunt.
#[test]
fn breadth_first_search_wins_no_random_world_that_solve_gives_up() {
    let worlds = std::env::var("WORLDS").map_or(16, |count| count.parse().unwrap());
    let (mut statuses, mut confirmed) = (HashSet::new(), false);
    for seed in 0..worlds {
        let project = Project::of(&random_world(seed));
        let run = project.run(&["solve", ".", "--time", "120"]);
        assert!(run.status == 0 || run.err.contains("There is no way"), "{}\n{}", random_world(seed), run.err);
        if run.status == 1 {
            assert_eq!(way_to_win(&project, 150), None, "seed {seed}:\n{}", random_world(seed));
        }
        // The comparison means something only if plain search can win at all.
        confirmed = confirmed || (run.status == 0 && way_to_win(&project, 150).is_some());
        statuses.insert(run.status);
    }
    assert!(confirmed && statuses.len() == 2);
}
