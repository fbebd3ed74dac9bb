//! A saved game in a world that is then edited: the edit shows, and undoing the edit brings back what it removed.

use crate::project::Project;

/// Runs a play file from the save on disk.
#[track_caller]
fn restored(project: &Project, play: &str) {
    let save = std::fs::read_to_string(project.save("default")).unwrap().replace('\n', " ");
    project.passes(&format!("@save default {save}\nrestore\n@expect Restored\n{play}"));
}

/// Checks what a var and a prop hold after `change` was made to them in play, and `written` was then edited.
#[track_caller]
fn merges(written: &str, change: &str, edited: &str, expected: &str) {
    let world = |value: &str| {
        let run = format!("{}; {}", change.replace("IT", "vars.it"), change.replace("IT", "player.it"));
        format!(
            "id: a\nvars: {{it: {value}}}\nplayer: {{at: hall, props: {{it: {value}}}}}\n\
            locations: {{hall: {{name: Hall}}}}\nverbs:\n  change:\n    run: |\n      {run}"
        )
    };
    let project = Project::of(&world(written));
    project.play("change\nsave").succeeds();
    let check = format!("@assert vars.it == {expected}\n@assert player.it == {expected}");
    restored(&project.with("world.yaml", world(edited)), &format!("{check}\nsave\nrestore\n{check}"));
}

#[test]
fn a_key_that_the_author_adds_edits_or_removes_shows_at_any_depth() {
    merges("{might: 1}", "IT.might = 3", "{might: 1, luck: 5}", "#{might: 3, luck: 5}");
    merges("{}", "IT.might = 3", "{luck: 5}", "#{might: 3, luck: 5}");
    merges("{a: 1, b: 1, c: 1}", "IT.a = 3", "{a: 2, b: 2}", "#{a: 3, b: 2}");
    merges("{a: {b: {c: 1, d: 1}}}", "IT.a.b.c = 3", "{a: {b: {c: 1, d: 2, e: 4}}}", "#{a: #{b: #{c: 3, d: 2, e: 4}}}");
    merges("{id: 1, map: {}}", "IT.id = 3", "{id: 1, map: {id: 2}}", "#{id: 3, map: #{id: 2}}");
}

#[test]
fn a_key_that_play_removed_stays_removed() {
    merges("{a: 1, b: 1}", "IT.remove(\"a\")", "{a: 2, b: 1, c: 5}", "#{b: 1, c: 5}");
    merges("{a: {b: 1}}", "IT.a.clear()", "{a: {b: 1, c: 5}}", "#{a: #{c: 5}}");
    merges("{a: {b: 1}}", "IT.a = 7", "{a: {b: 1, c: 5}}", "#{a: 7}");
}

#[test]
fn maps_in_a_list_follow_an_edit_but_the_list_stays_as_play_left_it() {
    let (party, lucky) = ("[{n: 1}, {n: 2}]", "[{n: 1, luck: 5}, {n: 2, luck: 6}]");
    merges(party, "IT[0].n = 9", lucky, "[#{n: 9, luck: 5}, #{n: 2, luck: 6}]");
    merges(party, "IT.shift()", lucky, "[#{n: 2, luck: 6}]");
    merges(party, "IT[0].n = 9", "[{n: 2}, {n: 1}]", "[#{n: 9}, #{n: 2}]");
    merges(party, "IT[0].n = 9", "[{n: 0}, {n: 1}, {n: 2}]", "[#{n: 9}, #{n: 2}]");
    merges("{bag: [1, 2]}", "IT.bag.pop()", "{bag: [3, 2, 4]}", "#{bag: [1]}");
}

const WORLD: &str = r#"
id: manor
scripts: [a.rhai]
player: {at: hall, props: {luck: 1}}
vars: {bells: 0, seen: [], chimes: 0, gongs: 0, stats: {might: 1}}
kinds:
  moth: {extends: item, name: moth}
quests:
  errand: {name: Errand, stages: {begin: Begin., finish: Finish.}}
locations:
  hall: {name: Hall, exits: {north: yard, up: loft}}
  loft: {name: Loft}
  yard: {name: Yard, grid: "@.."}
items:
  cloak: {name: cloak, at: hall, wearable: true}
  bag: {kind: container, name: bag, open: true, at: hall}
  coin: {name: coin, at: hall}
verbs:
  meddle:
    run: meddle()
  note:
    run: vars.seen.push("note"); schedule(1, "gong")
  ponder:
    run: ask("Sure?", ["yes", "no"], "sure")
"#;

const SCRIPT: &str = r#"
fn meddle() {
    vars.bells = 3;
    vars.stats.might = 2;
    player.luck = 7;
    vars.seen = [items.coin, items.cloak, items.bag];
    create("moth").move_to(player);
    quests.errand.stage = "finish";
    schedule(30, "gong");
    schedule(20, "chime");
}
fn chime() { vars.chimes += 1 }
fn gong() { vars.gongs += 1 }
fn sure(answer) {}
"#;

/// Saves a game, plays on and saves twice in a world with a slip in it, and then mends the slip.
fn slipped(before: &str, (right, wrong): (&str, &str), between: &str) -> Project {
    let project = Project::of(WORLD).with("a.rhai", SCRIPT);
    project.play(&format!("{before}\nsave")).succeeds();
    let slip = |text: &str| text.replace(right, wrong);
    assert!(slip(WORLD) != WORLD || slip(SCRIPT) != SCRIPT, "`{right}` is in neither file");
    let project = project.with("world.yaml", slip(WORLD)).with("a.rhai", slip(SCRIPT));
    project.play(&format!("restore\n{between}\nsave")).succeeds();
    project.play("restore\nsave").succeeds().never_says("no longer").never_says("moved back");
    project.with("world.yaml", WORLD).with("a.rhai", SCRIPT)
}

#[test]
fn whatever_a_slip_removed_comes_back_when_it_is_mended() {
    let slips = [
        ("bells", "bels"),
        ("bells: 0", "bells: 3"),
        ("stats", "stat"),
        ("luck", "lukc"),
        ("cloak", "claok"),
        ("bag", "bga"),
        ("kind: container, name: bag, open: true", "name: bag"),
        ("yard", "court"),
        ("moth", "mtoh"),
        ("errand", "erand"),
        ("finish", "fnish"),
        ("fn chime", "fn chme"),
    ];
    for slip in slips {
        restored(
            &slipped("take cloak. wear cloak. put coin in bag. meddle. north. east", slip, "note. wait"),
            r#"@assert vars.bells == 3 && vars.stats.might == 2 && player.luck == 7 && quests.errand.stage == "finish"
            @assert vars.seen == [items.coin, items.cloak, items.bag, "note"] && items.coin.holder == "bag"
            @assert items.cloak.worn && player.has("cloak") && player.has("moth#1") && here == "yard" && player.x == 2
            @assert vars.gongs == 1 && turns_until("chime") == 16 && turns_until("gong") == 26 && turn == 8"#,
        );
    }
}

#[test]
fn what_play_did_in_between_is_kept() {
    restored(&slipped("north", ("yard", "court"), "up"), "@assert here == \"loft\"");
    restored(&slipped("put coin in bag", ("bag", "bga"), "take coin"), "@assert player.has(\"coin\")");
}

#[test]
fn a_timer_that_fell_due_in_between_fires_once() {
    let project = slipped("meddle", ("fn chime", "fn chme"), &"wait\n".repeat(40));
    restored(&project, "wait. wait\n@assert vars.chimes == 1 && vars.gongs == 1");
}

#[test]
fn a_question_is_put_again() {
    restored(&slipped("ponder", ("fn sure", "fn suer"), "wait"), "@expect Sure?");
}
