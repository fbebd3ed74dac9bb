//! The language server's rename: it changes every mention and nothing else, or it refuses.

use std::{collections::BTreeMap, fs};

use serde_json::{Value as Json, json};

use crate::{
    editor::Editor,
    project::{Project, source},
};

const START: &str = "player: {at: hall}\nwin: turn > 99\nlocations: {hall: {name: Hall}}\n";

/// Renames each `§` in some files from `old` to `fresh`, and nothing else.
#[track_caller]
fn renames(files: &[(&str, &str)]) {
    let project =
        files.iter().fold(Project::new(), |project, (name, text)| project.with(name, text.replace('§', "old")));
    let (name, text) = files[0];
    let mut editor = Editor::of(&project);
    editor.rename(name, &format!("{}‸old", text.split('§').next().unwrap()), "fresh").unwrap();
    for (name, text) in files {
        assert_eq!(project.read(name), text.replace('§', "fresh"));
    }
}

#[test]
fn an_id_changes_in_every_style_of_scalar_and_never_in_prose() {
    let world = r##"player: {at: hall}
scripts: [a.rhai]
items:
  §: {name: old, at: hall, description: "An old 🔔, ${items.§.name} \"old\" ${player.has(\"§\")}."}
  box: {name: box, kind: container, at: hall, key: '§'}  # old
locations:
  hall:
    name: Hall
    on_enter: 'say("it''s 🔔 old"); items["§"].light = true'
    on_leave: >-
      // old
      if noun == "§" || "§" != second || noun in ["§", "box"]
        { say(`old ${items.§}`) }
    before:
      take: |
        switch noun { "box" | "§" => say("old"), _ => if text == "old" { a() } }
win: "\u00e9\t\"\"; player.has(\"§\")"
"##
    .replace(r#"\u00e9\t\"\";"#, r#"\"\u00e9\";\t"#);
    let script = "fn a() { /* old */ let old = 1; old + here.items.filter(|it| it.id == \"§\").len() }";
    let play = "@world .\ntake old\n@expect old\n@assert player.has(\"§\")\n";
    let sequel = "extends: world.yaml\nitems:\n  §: {fixed: true}\n";
    for ending in ["\n", "\r\n"] {
        let world = world.replace('\n', ending);
        renames(&[("world.yaml", &world), ("a.rhai", script), ("a.play", play), ("sequel.yaml", sequel)]);
    }
}

#[test]
fn a_byte_order_mark_shifts_no_edit() {
    let world = format!("items: {{§: {{name: old}}}}\nscripts: [a.rhai]\n{START}");
    renames(&[("world.yaml", &world), ("a.rhai", "\u{feff}fn a() { items.§ }\r\n")]);
}

#[test]
fn every_sort_of_name_can_be_renamed() {
    for rest in [
        "vars: {§: 0}\non_start: vars.§ += vars[\"§\"]\nitems: {old: {name: old, at: hall, props: {old: 1}}}",
        "data: {§: 0}\non_start: say(data.§)",
        "items: {a: {name: a, props: {§: 1}}}\non_start: if items.a.has_prop(\"§\") { noun.§ += 1 }",
        "kinds: {§: {extends: item, name: old}, b: {extends: §}}\non_start: create(\"§\").is_a(\"§\")",
        "verbs: {§: {patterns: [old]}}\nbefore: {§: 'if verb == \"§\" { perform(\"§\") }'}",
        "quests:\n  a: {name: A, stages: {§: Old.}, stage: §}\n  b: {name: B, stages: {old: Old.}}
on_start: quests.a.stage = \"§\"; quests.b.stage = \"old\"",
        "characters: {a: {name: A, topics: {§: {aliases: [old], reply: Hm., if: 'me.discussed(\"§\")'}}}}",
        "kinds: {a: {extends: item, abstract: [§]}, b: {extends: a, name: b, methods: {§(n): n}}}\non_start: noun.§(1)",
        "items: {§: {name: old}}\non_start: perform(\"take\", \"§\"); player.act(\"put\", \"§\", \"§\")",
        "on_start: let § = [1]; §.reduce(|old| old, §)",
        "on_start: let § = 1; say(§); { let old = 2; say(old) }",
    ] {
        renames(&[("world.yaml", &format!("{START}{rest}"))]);
    }
    let world = format!("{START}scripts: [a.rhai]\non_start: §(); schedule(1, \"§\"); Fn(\"§\")");
    renames(&[("a.rhai", "fn §() { say(\"old\") }"), ("world.yaml", &world)]);
    renames(&[
        ("a.rhai", "const § = 1;\nfn f(old) { old }"),
        ("world.yaml", &format!("{START}scripts: [a.rhai]\non_start: f(§)")),
    ]);
    renames(&[(
        "world.yaml",
        "locations: {§: {name: A, scenery: {old: Old.}}}\nplayer: {at: §}\nwin: noun == \"§/old\"",
    )]);
}

#[test]
fn what_could_not_be_complete_is_refused() {
    let item = "items: {old: {name: old, at: hall}}\n";
    for (rest, new, why) in [
        ("data: {prizes: [old]}", "fresh", "may or may not mean it (world.yaml:5)"),
        ("on_start: let it = \"old\"; player.has(it)", "fresh", "may or may not"),
        ("on_start: 'say(#{old: 1}[noun.id])'", "fresh", "may or may not"),
        ("on_start: items[\"ol\" + text]", "fresh", "may be a part"),
        ("on_start: items[`${text}ld`]", "fresh", "may be a part"),
        ("on_start: noun.id.starts_with(\"o\")", "fresh", "may be a part"),
        ("on_start: items[text]", "fresh", "how such names are spelled"),
        ("on_start: player.has(text)", "fresh", "how such names are spelled"),
        ("on_start: noun.id in text.split()", "fresh", "how such names are spelled"),
        ("on_start: say(\"a\" + noun.id == \"aold\")", "fresh", "how such names are spelled"),
        ("on_start: let it = text; it = \"old\"; f(it)", "fresh", "may or may not"),
        ("intro: ${noun.id}", "fresh", "how such names are spelled"),
        ("on_start: \"items.\\x6fld\"", "fresh", "escape"),
        ("title: &it old\nkinds: {a: {extends: container, key: *it}}", "fresh", "alias"),
        ("on_start: items.old.(", "fresh", "not all of the world can be read"),
        ("on_start: items.old", "a-b", "Rhai cannot use"),
        ("", "hall", "in use"),
        ("", "a: b", "a name is"),
        ("", "null", "YAML"),
        ("", "player", "the engine has"),
    ] {
        let project = Project::of(&format!("{START}{item}{rest}"));
        let refusal = Editor::of(&project).rename("world.yaml", "{‸old", new).unwrap_err();
        assert!(refusal.contains(why), "{rest}: {refusal}");
    }
    for (world, why) in [
        ("extends: fantasy-quest\nitems: {‸eldritch_ring: {fixed: true}}", "built-in"),
        ("verbs: {‸yodel: {run: say(1)}}", "the player types it"),
        ("player: {props: {‸hour: 1}}\nvars: {hour: 1}\non_start: '[vars].map(|it| it.hour)'", "hands on a table"),
        ("verbs: {‸take: {patterns: [nab]}}", "the engine has"),
        ("characters: {a: {name: A, topics: {‸soup: {reply: Hot.}}}}", "`aliases`"),
    ] {
        let project = Project::of(&world.replace('‸', ""));
        let refusal = Editor::of(&project).rename("world.yaml", world, "fresh").unwrap_err();
        assert!(refusal.contains(why), "{world}: {refusal}");
    }
}

#[test]
fn a_new_id_comes_with_a_warning() {
    let project = Project::of(START);
    let mut editor = Editor::of(&project);
    editor.rename("world.yaml", "at: ‸hall", "lobby").unwrap();
    assert!(editor.messages[0].starts_with("Saves and seeded dice go by the old id"));
}

/// A copy of a built-in world with its play files, which name the copy.
fn copy_of(world: &str) -> Project {
    let project = Project::new();
    let folders = ["worlds".to_owned(), "scripts".to_owned(), format!("tests/plays/{world}")];
    for entry in folders.iter().flat_map(|folder| walkdir::WalkDir::new(source(folder))).flatten() {
        let name = entry.path().strip_prefix(source("")).unwrap().to_str().unwrap();
        if let Some(text) = fs::read_to_string(entry.path()).ok().filter(|_| name.contains(world)) {
            let copy = format!("../../../worlds/{world}.yaml");
            let text = ["@world ", "extends: "]
                .iter()
                .fold(text, |text, key| text.replace(&format!("{key}{world}\n"), &format!("{key}{copy}\n")));
            let is_unnamed = name.ends_with(".play") && !text.contains("@world");
            project.write(name, if is_unnamed { format!("@world {copy}\n{text}") } else { text });
        }
    }
    project
}

/// Renames every id that can be renamed, of which there must be at least so many. All the edits are made at the end.
///
/// Each rename has the server check every world that it touches. So only one id in `one_in` is given to `rename`, and
/// shown to change just its references. For the others it is enough that the server agrees to rename them.
fn rename_all_ids(world: &str, at_least: usize, one_in: usize) {
    const ENTITY: u64 = 19;
    let (project, main) = (copy_of(world), format!("worlds/{world}.yaml"));
    // A play file that passes under other seeds does not depend on its dice.
    let passes = |play: &str, seed: &str| project.run(&["replay", play, "--seed", seed]).status == 0;
    let names = |folder| {
        project.files(folder).into_iter().map(|path| path.strip_prefix(project.path("")).unwrap().display().to_string())
    };
    let plays = names("tests").filter(|name| name.ends_with(".play"));
    let plays: Vec<_> = plays.filter(|play| ["1", "2", "3", "4"].iter().all(|seed| passes(play, seed))).collect();

    let (mut editor, mut renamed) = (Editor::of(&project), 0);
    let mut changes = BTreeMap::<String, Vec<Json>>::new();
    for file in names("worlds").filter(|name| name.ends_with(".yaml")) {
        let outline = editor.ask("documentSymbol", &file, "");
        for id in outline.as_array().unwrap().iter().filter(|symbol| symbol["kind"] == ENTITY) {
            let new_name = format!("thing_{renamed}");
            let mut ask = |method| editor.ask_at(method, &file, &id["selectionRange"]["start"], &new_name);
            if let Err(why) = ask("prepareRename") {
                println!("{why}");
                continue;
            }
            let mut edits = BTreeMap::<String, Vec<Json>>::new();
            for place in ask("references").unwrap().as_array().unwrap() {
                let edit = json!({ "range": place["range"], "newText": new_name });
                edits.entry(place["uri"].as_str().unwrap().to_owned()).or_default().push(edit);
            }
            if renamed % one_in == 0 {
                assert_eq!(ask("rename").unwrap()["changes"], json!(edits));
            }
            edits.into_iter().for_each(|(uri, edits)| changes.entry(uri).or_default().extend(edits));
            renamed += 1;
        }
        editor.close(&file);
    }
    editor.apply(&json!({ "changes": changes }));
    println!("{world}: {renamed} renamed, {} play files", plays.len());
    assert!(renamed >= at_least && !plays.is_empty());
    project.run(&["check", &main]).succeeds().says("nothing found wrong");
    for play in &plays {
        project.run(&["replay", play]).succeeds();
    }
}

#[test]
fn every_id_of_fantasy_quest() {
    rename_all_ids("fantasy-quest", 80, 1);
}

#[test]
fn every_id_of_the_banquet() {
    rename_all_ids("banquet", 5, 1);
}

#[test]
fn every_id_of_low_water() {
    rename_all_ids("low-water", 80, 5);
}

#[test]
fn every_id_of_second_rising() {
    rename_all_ids("second-rising", 40, 1);
}

#[test]
fn every_id_of_colossal_cave() {
    rename_all_ids("colossal-cave", 150, 25);
}

#[test]
fn every_id_of_the_imported_worlds() {
    rename_all_ids("dungeon", 0, 1);
    rename_all_ids("opigs", 0, 1);
}
