//! Saves: their format, what survives an edit of the world, and what is refused.

use std::fs;

use crate::project::{Project, source};

/// The game that the files of `tests/saves` are saves of, with seed 0.
const KEEPSAKES: &str = "take all. wear cloak. unlock chest. open chest. fight rat. ask cook about soup. meddle
north. east. drop sword. ponder";

fn keepsakes() -> Project {
    let read = |name| fs::read(source("tests/saves").join(name)).unwrap();
    Project::new().with("world.yaml", read("world.yaml")).with("world.rhai", read("world.rhai"))
}

#[test]
fn a_save_of_each_version_holds_every_sort_of_state() {
    let checks = r#"
        @expect 3. key
        @assert vars.flag && vars.ratio == 2.0 && type_of(vars.ratio) == "f64" && vars.nothing == () && player.luck == -2
        @assert vars.word == "é \"quoted\"\nline" && vars.friend.name == "cook" && vars.table == #{id: "rat", map: #{}}
        @assert type_of(vars.list[1][0]) == "Item" && type_of(vars.list[1][1]) == "string"
        @assert items.cloak.worn && items.chest.open && !items.chest.locked && items["pebble#1"].holder == "chest"
        @assert !monsters.rat.alive && player.score == 5 && monsters.ogre.swansong == "Oof." && vars.friend.discussed("soup")
        @assert quests.errand.stage == "finish" && quests.chore.status == "failed" && quests.chore.outcome == "Forgotten."
        @assert here == "garden" && player.x == 2 && items.sword.x == 2 && "west" !in locations.hall.exits
        @assert turn == 11 && turns_until("ring") == 2 && locations.hall.visited
        key
        @expect Chosen: key.
        take it
        @expect You take the old sword.
        @expect Ring.
        x blade. south. fight. up. meddle
        @assert "pebble#2" in items
        save"#;
    let played = |start: &str| {
        let run = keepsakes().pipe(&["replay", "-"], format!("@world .\n{start}{checks}")).succeeds();
        run.never_says("no longer").out.split_once("> key").unwrap().1.to_owned()
    };
    for file in ["version-1.json", "version-2.json"] {
        let save = fs::read_to_string(source("tests/saves").join(file)).unwrap().replace(['\r', '\n'], " ");
        assert_eq!(played(&format!("@seed 99\n@save old {save}\nrestore old")), played(KEEPSAKES));
    }
}

#[test]
fn the_format_changes_only_with_its_version() {
    // The game is saved with a var that the world then loses, so that the save has it set aside.
    let project = keepsakes();
    let world = project.read("world.yaml");
    let fuller = world.replace("vars: {", "vars: {spare: {n: 1}, ");
    project.write("world.yaml", fuller + "on_start: vars.spare.n = 2");
    project.play(&format!("{KEEPSAKES}\nsave draft")).succeeds();
    project.write("world.yaml", world);
    project.play("restore draft\nsave").succeeds();
    let read = |path| fs::read_to_string(path).unwrap().replace('\r', "");
    assert_eq!(read(project.save("default")), read(source("tests/saves/version-2.json")));
}

const WORLD: &str = r#"
id: manor
scripts: [a.rhai]
player: {at: hall}
vars: {bells: 0}
locations:
  hall: {name: Hall, exits: {north: yard}}
  yard: {name: Yard, exits: {south: hall}}
items:
  lamp: {name: brass lamp, at: hall}
  bag: {kind: container, name: bag, open: true, at: hall}
  box: {kind: container, name: box, open: true, at: hall}
verbs:
  ring:
    run: vars.bells += 1; say(`Bell ${vars.bells}.`)
  wind:
    run: schedule(2, "chime")
  ponder:
    run: ask("Sure?", ["yes", "no"], "sure")
  perish:
    run: player.take_hit(999)
"#;

fn manor() -> Project {
    Project::of(WORLD).with("a.rhai", "fn chime() { say(\"Chime.\") }\nfn sure(answer) {}")
}

fn saved_after(commands: &str) -> Project {
    let project = manor();
    project.play(&format!("{commands}\nsave")).succeeds().says("Saved as");
    project
}

#[test]
fn saves_have_names_and_each_world_has_its_own() {
    let project = manor().with("other.yaml", "extends: world.yaml");
    project.play("saves").says("There are no saves");
    project.play("ring\nsave Before Dinner\nring\nsave").says("Saved as \"before dinner\".");
    project.play("restore BEFORE dinner\nring").says("Bell 2.");
    project.play("restore lunch").says("no save called \"lunch\"").says("Saves: before dinner, default");
    project.pipe(&["play", "other.yaml"], "saves").says("There are no saves");
}

#[test]
fn a_name_with_dots_is_refused_and_saves_nothing() {
    let project = manor();
    for name in ["v1.2", "../x", "./x", ".look"] {
        project.play(&format!("save {name}\nsaves")).says("A save's name is up to").says("There are no saves");
    }
    project.play("save. ring").says("Saved as \"default\".").says("Bell 1.");
}

#[test]
fn a_save_loads_after_an_edit_and_says_what_was_dropped_or_moved() {
    let edited = WORLD
        .replace("{bells: 0}", "{bells: 0, mood: calm}")
        .replace("  lamp: {name: brass lamp, at: hall}\n", "")
        .replace("yard", "court")
        .replace("locations:\n", "locations:\n  attic: {name: Attic}\n")
        .replace("Bell ", "${vars.mood} bell ");
    let project = saved_after("take lamp and bag. ring. north").with("world.yaml", edited);
    let run = project.play("restore\nring\ninventory").succeeds().says("no longer has").says("brass lamp (lamp)");
    run.says("Yard (yard)").says("moved back to the start").says("calm bell 2.").says("carrying a bag.");
}

#[test]
fn what_play_did_not_touch_follows_the_edit() {
    let project = saved_after("take lamp").with("world.yaml", WORLD.replace("brass", "tin").replace("s: 0", "s: 7"));
    project.play("restore\ninventory\nring").never_says("no longer").says("carrying a tin lamp").says("Bell 8.");
}

#[test]
fn a_thing_whose_holder_is_gone_or_changed_goes_back_to_where_it_began() {
    let bag = "{kind: container, name: bag, open: true, at: hall}";
    for edited in [
        WORLD.replace(&format!("  bag: {bag}\n"), ""),
        WORLD.replace(bag, &bag.replace("hall", "box")),
        WORLD.replace(bag, "{name: bag, at: hall}"),
    ] {
        let project = saved_after("put box in bag").with("world.yaml", edited);
        project.play("restore\ntake box").says("The box has been moved back").says("You take the box.");
    }
}

#[test]
fn a_var_a_timer_and_a_question_that_are_gone_are_dropped() {
    let project =
        saved_after("ring. wind. ponder").with("world.yaml", WORLD.replace("bells", "peals")).with("a.rhai", "");
    let run = project.play("restore\nwait. wait").succeeds().says("no longer has bells").says_times("Time passes.", 2);
    run.says("A timer has been dropped").says("A question has been dropped");
}

#[test]
fn a_timer_keeps_its_function_when_a_base_loses_one_of_that_name() {
    let project =
        manor().with("world.yaml", format!("extends: base.yaml{WORLD}")).with("base.yaml", "scripts: [b.rhai]");
    project.write("b.rhai", "fn chime() { say(\"Bong.\") }");
    project.play("wind\nsave").succeeds();
    project.with("b.rhai", "").play("restore\nwait. wait").succeeds().says("Chime.");
}

#[test]
fn a_damaged_foreign_or_newer_save_is_refused_whole() {
    let project = saved_after("take lamp. ring. north").with("other.yaml", WORLD.replace("manor", "barn"));
    let path = project.save("default");
    let good = fs::read_to_string(&path).unwrap();
    project.pipe(&["play", "other.yaml"], "save barn").succeeds();
    let cases = [
        (good[..good.len() / 2].into(), "damaged or cut short"),
        (Vec::new(), "damaged or cut short"),
        (b"\xff\x00\xfe".into(), "damaged"),
        ("[".repeat(100_000).into(), "damaged"),
        (good.replace("\"bells\":1", "\"bells\":2").into(), "has been edited"),
        (good.replace("_save\": 2", "_save\": 3, \"more\": 0").into(), "version 3, from a newer Questline"),
        (fs::read(project.save("barn")).unwrap(), "a save of another world, \"barn\""),
    ];
    for (contents, reason) in cases {
        fs::write(&path, contents).unwrap();
        let run = project.play("take bag\nrestore\ninventory\nundo").succeeds();
        run.says("cannot be restored").says(reason).says("carrying a bag.").says("Undone: take bag");
    }
}

#[test]
fn neither_a_saves_name_nor_a_worlds_id_is_a_path() {
    let project = manor().with("world.yaml", WORLD.replace("manor", "../../x"));
    let before = project.files("");
    let absolute = project.path("x");
    for name in ["../../x", "..\\x", "a/b", "..", absolute.to_str().unwrap(), &"x".repeat(300)] {
        project.play(&format!("save {name}")).never_says(&format!("Saved as \"{name}"));
    }
    project.play("save").succeeds();
    let saves = project.save("default").parent().unwrap().parent().unwrap().to_owned();
    assert!(saves.ends_with("questline/saves"));
    assert!(project.files("").iter().all(|path| before.contains(path) || path.starts_with(&saves)));
}

#[cfg(unix)]
#[test]
fn a_save_that_is_cut_short_leaves_the_earlier_one_and_nothing_else() {
    for (killed, answer) in [(false, "The game could not be saved"), (true, "")] {
        let project = saved_after("ring").with("commands", "ring. ring. save");
        let (before, commands) = (project.files(""), fs::File::open(project.path("commands")).unwrap());
        let said = project.on_full_disk(&["play", "."], killed).stdin(commands).output().unwrap().stdout;
        let said = String::from_utf8(said).unwrap();
        assert!(said.contains(answer) && !said.contains("Saved as"), "{said}");
        project.play("saves\nrestore\nring").says("Saves: default\n").says("Bell 2.");
        assert_eq!(project.files(""), before);
    }
}

#[test]
fn the_drafts_of_a_killed_game_are_cleared_away() {
    let project = saved_after("ring");
    let before = project.files("");
    for draft in [".tmpAb12Cd", ".save-default.json.Ab12Cd"] {
        fs::write(project.save("default").with_file_name(draft), "{").unwrap();
    }
    project.play("look");
    assert_eq!(project.files(""), before);
}

#[test]
fn a_save_past_the_limit_is_refused_unread() {
    let project = saved_after("ring");
    fs::File::create(project.save("default")).unwrap().set_len((2048 << 20) + 1).unwrap();
    let run = project.play("take bag\nrestore\nsaves\ninventory").succeeds().says("carrying a bag");
    run.says("cannot be restored: it is larger than the limit of 2048 MiB").says("default  It cannot be restored");
}

#[test]
fn a_save_that_is_replaced_can_be_had_back() {
    let project = saved_after("ring. ring. ring. ring. ring");
    project.play("save\nsave").says_times("The longer game that it replaces is kept as \"default-old\".", 1);
    project.play("ring. save. ring. save. ring. save. ring. save. look. save").succeeds();
    project.play("saves").says("Saves: default, default-old, default-old-2, default-old-3\n");
    project.play("restore default-old\nring").says("Bell 6.");
    project.play("restore default-old-2\nring").says("Bell 5.");

    let long = "x".repeat(50);
    manor().passes(&format!("ring. save {long}\nring. save {long}\nrestore {long}-old\n@assert vars.bells == 1"));
}

#[test]
fn saves_are_listed_with_their_place_turn_and_date() {
    let project = saved_after("ring. north");
    // Noon on 15 June 2001, which is in that month in every time zone.
    let written = std::time::UNIX_EPOCH + std::time::Duration::from_secs(992_606_400);
    fs::File::options().write(true).open(project.save("default")).unwrap().set_modified(written).unwrap();
    let run = project.play("save\nperish\nsaves").never_says("The game is over");
    run.says("  default      Hall, turn 0, 20").says("  default-old  Yard, turn 2, 2001-06-1");
    manor().passes("north. save\nsaves\n@expect default  Yard, turn 1\n@reject 1,");
}

#[test]
fn a_death_happens_once_and_does_not_block_restoring() {
    let run = saved_after("ring").play("perish\nrestore\nring").succeeds();
    run.says_times("You have died.", 1).says_times("Final score", 1).says("Bell 2.");
}

#[test]
fn a_play_file_never_sees_a_players_saves() {
    saved_after("ring").passes("restore\n@expect There is no save\nsave\nring\nrestore\n@assert vars.bells == 0");
}

#[test]
fn restart_begins_again_with_the_same_seed() {
    manor().passes("@seed 12\nring. north. wind\nrestart\n@assert turn == 0 && vars.bells == 0\nseed\n@expect 12.");
}
