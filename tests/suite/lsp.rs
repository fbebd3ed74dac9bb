//! The language server's diagnostics, completion and navigation.

use serde_json::{Value as Json, json};

use crate::{
    editor::{Editor, lines, position},
    project::Project,
};

const WORLD: &str = r#"title: Attic
include: [things.yaml]
scripts: [scripts/bell.rhai, "std:movement"]
vars: {rings: 0, spare: 1}
win: player.has("lamp") && vars.rings > 0
player: {at: hall}
locations:
  hall:
    name: The Hall
    exits: {up: attic}
    on_enter: |
      ring(1);
  attic: {name: Attic, on_turn: 'characters.cook.act("wait"); follow_player()'}
"#;

const THINGS: &str = "items:
  lamp:
    name: brass lamp
    at: attic
    props: {fuel: 3}
characters:
  cook:
    name: Cook
    at: hall
    topics:
      soup: {reply: Hot.}
quests:
  dinner: {name: Dinner, stages: {ordered: Soon.}}
";

const SCRIPT: &str = "// Rings the bell.\nfn ring(times) {\n    vars.rings += times;\n    items.lamp.fuel -= FUEL;\n}\nconst FUEL = 1;\n";
const PLAY: &str = "@world ..\nup\n@assert items.lamp.fuel == 2\n";
const FILES: [(&str, &str); 4] =
    [("world.yaml", WORLD), ("things.yaml", THINGS), ("scripts/bell.rhai", SCRIPT), ("tests/up.play", PLAY)];
const UNUSED: &str = "4:18 the var `spare` is never used";

fn attic() -> Project {
    FILES.iter().fold(Project::new(), |project, (name, text)| project.with(name, text))
}

/// Gives a file an unsaved text, and compares the diagnostics with those of `check` once it is saved.
#[track_caller]
fn agrees_with_check(project: &Project, editor: &mut Editor, name: &str, text: &str) {
    editor.set(name, text);
    let (mut shown, folder) = (Vec::new(), project.path("").canonicalize().unwrap().join("").display().to_string());
    for name in ["scripts/bell.rhai", "things.yaml", "world.yaml"] {
        shown.extend(editor.diagnostics(name).iter().map(|it| format!("{name}:{}", it.replace(&folder, ""))));
    }
    project.write(name, text);
    let checked = project.run(&["check", "."]).diagnostics();
    let checked: Vec<_> = checked
        .iter()
        .filter(|it| !it.contains(": note:"))
        .map(|it| it.replace(": error:", "").replace(": warning:", ""))
        .collect();
    assert!(!shown.is_empty());
    assert_eq!(shown, checked, "for {text}");
}

#[test]
fn each_text_on_the_way_to_a_file_gets_what_check_says_of_it() {
    let project = attic();
    let mut editor = Editor::of(&project);
    for (name, text) in &FILES[..3] {
        editor.open(name);
        for end in (20..text.len()).step_by(17).chain([text.len()]) {
            agrees_with_check(&project, &mut editor, name, &text[..end]);
        }
    }
}

#[test]
fn unsaved_text_gets_what_check_would_say_of_it() {
    let project = attic();
    let mut editor = Editor::of(&project);
    let faulty = THINGS.replace("lamp:", "lantern:").replace("at: hall", "at: hal");
    agrees_with_check(&project, &mut editor, "things.yaml", &faulty);
    assert!(!editor.diagnostics("scripts/bell.rhai").is_empty());

    editor.set("things.yaml", THINGS);
    assert_eq!(editor.diagnostics("scripts/bell.rhai"), [""; 0]);
    editor.close("things.yaml");
    assert_eq!(editor.diagnostics("world.yaml"), [""; 0]);
    assert!(editor.quit());
}

#[test]
fn the_last_good_reading_serves_while_a_line_is_broken() {
    let project = attic();
    let mut editor = Editor::of(&project);
    editor.open("scripts/bell.rhai");
    for broken in ["include: [things.yaml\n\n", "include: [thin]\n\n", "include: [things.yaml]\nlose: (\n"] {
        editor.set("world.yaml", &WORLD.replace("include: [things.yaml]\n", broken));
        assert_eq!(lines(&editor.ask("definition", "scripts/bell.rhai", "la‸mp")), ["things.yaml: lamp:"]);
    }
}

#[test]
fn a_suggestion_is_a_quick_fix() {
    for (name, right, wrong) in [
        ("world.yaml", "up: attic", "up: at‸ic"),
        ("world.yaml", "has(\"lamp\")", "has(\"la‸mb\")"),
        ("world.yaml", "    name:", "    na‸em:"),
        ("scripts/bell.rhai", "vars.rings", "ri‸ngs"),
        ("scripts/bell.rhai", "-= FUEL", "-= FU‸LE"),
        ("tests/up.play", "@assert", "@as‸ert"),
        ("tests/up.play", "lamp.fuel", "lamp.fu‸le"),
    ] {
        let project = attic();
        let (mut editor, clean) = (Editor::of(&project), project.read(name));
        editor.set(name, &clean.replacen(right, &wrong.replace('‸', ""), 1));
        let fixes = editor.ask("codeAction", name, &format!("{wrong}{}", if wrong == "ri‸ngs" { " +=" } else { "" }));
        editor.apply(&fixes[0]["edit"]);
        assert_eq!(project.read(name), clean);
    }
}

#[test]
fn a_play_file_is_checked_against_its_world() {
    let project = attic();
    let mut editor = Editor::of(&project);
    editor.set("tests/up.play", "@world ..\nup\n@assert here == \"atic\"\n@rolls 0\n");
    assert_eq!(
        editor.diagnostics("tests/up.play"),
        ["4:8 a forced roll is a whole number from 1 up", "3:17 unknown id `atic`"]
    );
    editor.set("tests/up.play", "@seed x\n@asert\n@world ..\n@assert here == \"atic\"\n");
    assert_eq!(editor.diagnostics("tests/up.play").len(), 3);
    editor.set("tests/up.play", "@world nowhere\n");
    assert_eq!(editor.diagnostics("tests/up.play"), ["1:8 there is no world `nowhere`"]);
}

#[test]
fn other_yaml_is_left_alone() {
    let project = attic();
    let mut editor = Editor::of(&project);
    for text in ["version: 3\ninclude: [a.yaml]\nservices: {web: [", "extends: eslint:recommended\n", "items: {a: 1}\n"]
    {
        editor.set("other.yaml", text);
        assert_eq!(editor.diagnostics("other.yaml"), [""; 0]);
        assert_eq!(editor.ask("completion", "other.yaml", ":‸"), Json::Null);
    }
    editor.set("sequel.yaml", "extends: world.yaml\ntitel: More\n");
    assert_eq!(editor.diagnostics("sequel.yaml"), ["2:1 unknown key `titel`"]);
    editor.open("world.yaml");
    assert_eq!(editor.diagnostics("world.yaml"), [UNUSED]);
}

#[test]
fn a_file_joins_the_world_that_comes_to_read_it() {
    let project = attic();
    let mut editor = Editor::of(&project);
    editor.set("new.rhai", "fn ring(a, b) { sya(a) }");
    assert_eq!(editor.diagnostics("new.rhai"), [""; 0]);
    editor.set("world.yaml", &WORLD.replace("scripts: [", "scripts: [new.rhai, "));
    assert_eq!(editor.diagnostics("new.rhai"), ["1:17 unknown function `sya`"]);
    assert!(editor.ask("hover", "new.rhai", "r‸ing").is_object());
}

#[test]
fn completion_offers_what_fits_the_place() {
    let project = attic().with("wing/east.yaml", "");
    let mut editor = Editor::of(&project);
    let hook = ("world.yaml", "ring(1);");
    for ((name, old), typed, offered, left_out) in [
        (("world.yaml", "title: Attic"), "ti‸", "title", "name"),
        (("world.yaml", "name: The Hall"), "name: The Hall\n    ‸", "dark", "hp"),
        (("world.yaml", "{up: attic}"), "{up: ‸", "attic", "lamp"),
        (("world.yaml", "{up: attic}"), "{up: {to: attic, door: l‸}}", "lamp", "hall"),
        (("world.yaml", "{up: attic}"), "{no‸}", "north", "hall"),
        (("world.yaml", "The Hall"), "Hall\n    description: 🔔 ${vars.‸", "rings", "lamp"),
        (("world.yaml", "The Hall"), "Hall\n    before:\n      ta‸", "take", "name"),
        (("world.yaml", "std:movement"), "std:s‸", "std:shops", "hall"),
        (("world.yaml", "things.yaml]"), "things.yaml, ‸]", "wing/east.yaml", "std:shops"),
        (("world.yaml", "title: Attic"), "combat: ‸", "rounds", "lists"),
        (("things.yaml", "quests:"), "kinds: {new: {extends: ‸}}\nquests:", "weapon", "dungeon"),
        (("things.yaml", "at: attic"), "kind: ‸", "weapon", "boss"),
        (("things.yaml", "at: attic"), "at: ‸", "hall", "lamp"),
        (("things.yaml", "at: hall"), "guards: [‸]", "north", "hall"),
        (hook, "items.lamp.name.‸", "to_upper", "fuel"),
        (hook, "vars.‸", "rings", "fuel"),
        (hook, "items.‸", "lamp", "hall"),
        (hook, "items.lamp.‸", "fuel", "hp"),
        (hook, "me.‸", "add_exit", "fuel"),
        (hook, "for it in here.items { it.‸", "move_to", "dark"),
        (hook, "let count = 1; s‸", "say", "times"),
        (hook, "player.has(\"‸", "lamp", "hall"),
        (hook, "if here == \"‸\" {", "attic", "lamp"),
        (hook, "quests.dinner.stage = \"‸\"", "ordered", "soup"),
        (hook, "characters.cook.discussed(\"‸\")", "soup", "ordered"),
        (hook, "schedule(1, \"‸\")", "ring", "say"),
        (("scripts/bell.rhai", "times;"), "t‸", "times", "lamp"),
        (("tests/up.play", "up\n"), "@‸\n", "expect", "lamp"),
        (("tests/up.play", "items.lamp"), "locations.‸", "hall", "lamp"),
    ] {
        let clean = project.read(name);
        editor.set(name, &clean.replacen(old, &typed.replace('‸', ""), 1));
        let cursor = position(&[&clean[..clean.find(old).unwrap()], typed.split('‸').next().unwrap()].concat());
        let items = editor.ask_at("completion", name, &cursor, "").unwrap();
        let labels: Vec<_> =
            items.as_array().into_iter().flatten().map(|item| item["label"].as_str().unwrap()).collect();
        assert!(labels.contains(&offered) && !labels.contains(&left_out), "{typed} gives {labels:?}");
        editor.set(name, &clean);
    }
}

#[test]
fn hover_gives_the_reference_or_the_thing() {
    let project = attic();
    let mut editor = Editor::of(&project);
    for (name, word, text) in [
        ("world.yaml", "on_‸enter", "Runs after the room is shown"),
        ("world.yaml", "h‸as(", "Whether it holds the thing"),
        ("world.yaml", "\"la‸mp", "**brass lamp**\n\nAn item, at Attic (`attic`)."),
        ("world.yaml", "r‸ing(", "// Rings the bell.\nfn ring(times)"),
        ("scripts/bell.rhai", "fu‸el", "props: {fuel: 3}"),
        ("tests/up.play", "@as‸sert", "A Rhai condition holds"),
    ] {
        let hover = editor.ask("hover", name, word);
        assert!(hover["contents"]["value"].as_str().is_some_and(|it| it.contains(text)), "{word} gives {hover}");
    }
}

#[test]
fn definitions_and_references_cross_files() {
    let project = attic();
    let mut editor = Editor::of(&project);
    assert_eq!(lines(&editor.ask("definition", "world.yaml", "r‸ing(")), ["bell.rhai: fn ring(times) {"]);
    assert_eq!(lines(&editor.ask("definition", "world.yaml", "thi‸ngs.yaml")), ["things.yaml: items:"]);
    assert_eq!(lines(&editor.ask("definition", "tests/up.play", "fu‸el")), ["things.yaml: props: {fuel: 3}"]);
    let files = lines(&editor.ask("references", "things.yaml", "la‸mp:"));
    let files: Vec<_> = files.iter().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(files, ["bell.rhai", "up.play", "things.yaml", "world.yaml"]);
}

#[test]
fn built_in_definitions_can_be_opened() {
    let project = attic().with("more.yaml", "extends: fantasy-quest\non_start: player.has(\"eldritch_ring\")\n");
    let mut editor = Editor::of(&project);
    assert!(
        lines(&editor.ask("definition", "world.yaml", "foll‸ow_player"))[0]
            .starts_with("movement.rhai: fn follow_player")
    );
    assert!(
        lines(&editor.ask("definition", "more.yaml", "eld‸ritch"))[0].starts_with("fantasy-quest.yaml: eldritch_ring:")
    );
}

#[test]
fn a_fault_in_a_built_in_file_links_to_its_line() {
    let project = Project::of("extends: fantasy-quest\nlocations: {guildhall: null}\n");
    let mut editor = Editor::of(&project);
    editor.open("world.yaml");
    assert_eq!(editor.diagnostics("world.yaml")[0], "1:1 unknown id `guildhall`");
    let link = &editor.published[&editor.uri("world.yaml")][0]["relatedInformation"][0]["location"];
    let line = &lines(&json!([link]))[0];
    assert!(line.starts_with("fantasy-quest.yaml") && line.contains("guildhall"), "{line}");
}

#[test]
fn the_outline_nests_what_is_written_on_a_thing() {
    let project = attic();
    let outline = Editor::of(&project).ask("documentSymbol", "things.yaml", "items");
    let names = outline.as_array().unwrap().iter().map(|it| json!([it["name"], it["children"][0]["name"]]));
    assert_eq!(names.collect::<Json>(), json!([["lamp", "fuel"], ["cook", "soup"], ["dinner", "ordered"]]));
}

#[test]
fn only_the_code_in_yaml_is_coloured() {
    let project = Project::of("title: if x\nlose: |\n  // no\n  vars.a\nintro: 🔔 ${f(1)}");
    let tokens = Editor::of(&project).ask("semanticTokens/full", "world.yaml", "");
    let (comment, function, number, sign, property, variable) = (0, 1, 3, 4, 5, 7);
    let expected = [
        [2, 2, 5, comment, 0],
        [1, 2, 4, variable, 0],
        [0, 4, 1, sign, 0],
        [0, 1, 1, property, 0],
        [1, 12, 1, function, 0],
        [0, 1, 1, sign, 0],
        [0, 1, 1, number, 0],
        [0, 1, 1, sign, 0],
    ];
    assert_eq!(tokens["data"], json!(expected.as_flattened()));
}

#[test]
fn it_survives_every_text_on_the_way_to_a_world() {
    let project = attic();
    let mut editor = Editor::of(&project);
    let odd = "on_start: \"say(`é${[\\\"🔔\\u00e9\\x\\\n  ].map(|x| #\\\"a\\\"#)}`) /* '\"\r\nlose: ') | for [ x.(]. = ; in {'' '\r\nintro: ${//é";
    for (name, text) in FILES.into_iter().chain([("things.yaml", odd), ("scripts/bell.rhai", odd)]) {
        for (end, _) in text.char_indices().step_by(if text == odd { 1 } else { 3 }) {
            editor.set(name, &text[..end]);
            for method in ["completion", "hover", "semanticTokens/full"] {
                editor.ask_at(method, name, &position(&text[..end]), "").unwrap();
            }
        }
        editor.set(name, &project.read(name));
    }
    editor.notify("textDocument/didChange", json!({ "textDocument": 1 }));
    editor.request("textDocument/hover", json!([])).unwrap_err();
    editor.ask_at("hover", "world.yaml", &json!({ "line": 999, "character": 999 }), "").unwrap();
    assert_eq!(editor.diagnostics("world.yaml"), [UNUSED]);
}
