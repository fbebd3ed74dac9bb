//! Worlds made of several files: `extends` lays one over another, and `include` joins them.

use crate::project::Project;

const BASE: &str = r#"
id: base
title: The Base
scripts: [base.rhai]
vars: {log: [base], table: {a: 1, b: 2}}
win: turn == 3
player: {at: hall, hp: 20}
locations:
  hall:
    name: Hall
    exits: {north: yard, south: yard}
  yard:
    name: Yard
    on_enter: vars.log.push("base enters")
items:
  lamp: {name: lamp, aliases: [light], at: hall}
  junk: {name: junk, at: hall}
verbs:
  old:
    run: say(report())
"#;

const BASE_SCRIPT: &str = r#"
const WHO = "base";
const DEEP = 3;
fn who() { "base" }
fn who(name) { `base ${name}` }
fn report() { `${who()} ${WHO} ${[1].map(|x| who())[0]} ${max(1, 2)} ${[5].contains(5)}` }
fn wind() { schedule(0, "chime") }
fn chime() { say("Base chime.") }
"#;

/// The base is in a folder of its own, as its paths are relative to its own file.
fn extension(world: &str) -> Project {
    let project = Project::of(&format!("extends: base\n{world}"));
    project.with("base/world.yaml", BASE).with("base/base.rhai", BASE_SCRIPT)
}

fn scripted(script: &str, code: &str) -> Project {
    extension(&format!("scripts: [own.rhai]\nverbs:\n  fresh:\n    run: |\n      {code}")).with("own.rhai", script)
}

#[test]
fn an_exit_merges_whether_it_is_written_short_or_in_full() {
    let guarded = "extends: base\nlocations:\n  hall: {exits: {north: {if: turn > 0, blocked: Not yet.}}}";
    let project = extension("").with("world.yaml", guarded);
    project.passes("north\n@expect Not yet.\nwait\nnorth\n@assert here == \"yard\"");
    let diverted = "extends: guarded.yaml\nlocations:\n  hall: {exits: {n: loft}}\n  loft: {name: Loft}";
    let project = project.with("guarded.yaml", guarded).with("world.yaml", diverted);
    project.passes("north\n@expect Not yet.\nwait\nnorth\n@assert here == \"loft\"");
}

#[test]
fn maps_merge_lists_append_scalars_replace_and_null_removes() {
    let world = "
vars: {log: [own], table: {b: 3, c: 4}}
player: {skill: 9}
locations:
  hall: {name: Lobby, exits: {s: null, east: yard}}
items:
  lamp: {aliases: [torch]}
  junk: null";
    extension(world).passes(
        r#"@expect The Base
        @expect Lobby
        @assert vars.log == ["base", "own"] && vars.table == #{a: 1, b: 3, c: 4} && player.hp == 20 && player.skill == 9
        @assert here.exits.keys() == ["east", "north"] && items.lamp.aliases == ["light", "torch"] && "junk" !in items"#,
    );
}

#[test]
fn a_hook_runs_after_the_bases_unless_it_replaces_or_removes_it() {
    for (hook, log) in [
        (r#"vars.log.push("own")"#, r#"["base", "base enters", "own"]"#),
        (r#"{replace: vars.log.push("own")}"#, r#"["base", "own"]"#),
        ("null", r#"["base"]"#),
    ] {
        extension(&format!("locations:\n  yard:\n    on_enter: {hook}"))
            .passes(&format!("n\n@assert vars.log == {log}"));
    }
}

#[test]
fn win_lose_and_run_replace() {
    extension("win: turn == 5\nverbs:\n  old:\n    run: say(\"New.\")")
        .passes("old\n@expect New.\n@reject base\nz. z. z\n@assert ending == \"\"\nz\n@assert ending == \"won\"");
}

#[test]
fn the_id_is_never_inherited() {
    let project = extension("title: Mine");
    project.play("save").succeeds();
    assert!(std::fs::read_to_string(project.save("default")).unwrap().contains("\"world\": \"Mine\""));
}

#[test]
fn an_extension_can_call_its_bases_functions() {
    scripted("fn own() { who() + DEEP }", "say(own() + who(1))").passes("fresh\n@expect base3base 1");
}

#[test]
fn an_extensions_functions_and_constants_never_collide_with_its_bases() {
    let script = r#"
        const WHO = "own";
        fn who() { "own" }
        fn max(a, b) { -1 }
        fn contains(x) { false }
        fn all_of_them() { [who(), WHO, who(1), [1].map(|x| who())[0], Fn("who").call(), who.call(), max(1, 2), "who"] }"#;
    scripted(script, "say(all_of_them().join(\" \")); say(`${who()} ${WHO}, ${report()}`)").passes(
        r#"fresh
        @expect own own base 1 own own own -1 who
        @expect own own, base base base 2 true
        old
        @expect base base base 2 true
        @assert who() == "own" && WHO == "own""#,
    );
}

#[test]
fn each_layers_timers_call_its_own_handlers_even_after_a_restore() {
    let project = scripted("fn chime() { say(\"Own chime.\") }", "wind(); schedule(1, \"chime\")");
    project
        .passes("fresh\n@expect Base chime.\n@reject Own\nsave. restore. z\n@expect Own chime.\n@reject Base chime.");
}

#[test]
fn three_layers_each_keep_their_own() {
    let project = scripted("fn who() { \"middle\" }\nfn middle() { who() }", "say(who())")
        .with("top.yaml", "extends: world.yaml\nscripts: [top.rhai]")
        .with("top.rhai", "fn who() { \"top\" }");
    let play = "@world top.yaml\nfresh\n@expect middle\nold\n@expect base\n@assert who() + middle() == \"topmiddle\"";
    project.pipe(&["test", "-"], play).succeeds();
}

#[test]
fn a_function_may_share_a_name_with_a_method_of_the_game_or_of_rhai() {
    let script = "fn push(thing) { say(`Heave ${thing}.`) }\nfn has(a) { a }\nfn min(a, b, c) { min(a, min(b, c)) }";
    let project =
        scripted(script, r#"push("ho"); vars.log.push(min(3, 1, 2)); vars.log.push(has(player.has("lamp")))"#);
    project.passes("fresh\n@expect Heave ho.\n@assert vars.log == [\"base\", 1, false]");
    project.run(&["check", "."]).succeeds();
}

#[test]
fn a_fault_in_a_respelled_function_is_reported_as_written() {
    let run = scripted("fn who() {\n  who(1, 2)\n}", "who()").play("fresh").exits(1);
    assert!(!run.complains("no function `who(i64, i64)`").complains("own.rhai:2:3").err.contains("__"));
}

const WHOLE: &str = "include: [wing/east.yaml]\nplayer: {at: hall}\nvars: {a: 1}\nlocations:\n  hall: {name: Hall}\n";

#[test]
fn included_files_are_one_world_in_the_order_written() {
    let project = Project::of(&format!("{WHOLE}items: {{z: {{name: z, at: hall}}}}"))
        .with("wing/east.yaml", "include: [more.yaml]\nscripts: [east.rhai]\nitems: {y: {name: y, at: hall}}")
        .with("wing/more.yaml", "vars: {b: 2}\nitems: {x: {name: x, at: hall}}")
        .with("wing/east.rhai", "fn sum() { vars.a + vars.b }");
    project.passes("@expect a z, a y and a x\n@assert sum() == 3");
}

#[test]
fn nothing_is_silently_defined_twice() {
    let places = |project: Project, places: [&str; 2]| {
        project.play("").exits(1).complains("twice").complains(places[0]).complains(places[1]);
    };
    let whole = |part: &str| Project::of(WHOLE).with("wing/east.yaml", part);
    places(whole("locations:\n  hall: {name: Other}"), ["world.yaml:5:3", "east.yaml:2:3"]);
    places(whole("items:\n  hall: {name: Other}"), ["world.yaml:5:3", "east.yaml:2:3"]);
    places(whole("vars: {a: 2}"), ["world.yaml:3:8", "east.yaml:1:8"]);
    places(whole("locations:\n  cellar: {name: A}\n  cellar: {name: B}"), ["east.yaml:2:3", "east.yaml:3:3"]);
    places(
        whole("locations:\n  a:\n    name: A\n    exits:\n      north: a\n      n: a"),
        ["east.yaml:5:7", "east.yaml:6:7"],
    );
    for (text, column) in [("fn f() {}", 4), ("fn push(x) {}", 4), ("const C = 1;", 7)] {
        let project = whole("scripts: [a.rhai, b.rhai]").with("wing/a.rhai", text).with("wing/b.rhai", text);
        places(project, [&format!("a.rhai:1:{column}"), &format!("b.rhai:1:{column}")]);
    }
}
