//! The exact text of what loading and `check` report. `BLESS=1 cargo test diagnostics` rewrites the `.out` files.

use std::fs;

use crate::{
    cases::Case,
    project::{Project, source},
};

fn assert_reports(name: &str, cases: Vec<Case>, status: i32) {
    let report = |case: &Case| {
        let run = case.project().run(&["check", "."]).exits(status);
        format!("=== {}\n{}{}", case.name, run.err, run.out)
    };
    let found = cases.iter().map(report).collect::<Vec<_>>().join("\n");
    let path = source(&format!("tests/diagnostics/{name}.out"));
    if std::env::var_os("BLESS").is_some() {
        fs::write(&path, &found).unwrap();
    }
    let expected = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(found == expected, "{}", similar::TextDiff::from_lines(&expected, &found).unified_diff());
}

fn assert_file(name: &str, status: i32) {
    assert_reports(name, Case::all(&format!("tests/diagnostics/{name}.txt")), status);
}

#[test]
fn of_yaml() {
    assert_file("yaml", 1);
}

#[cfg(unix)]
#[test]
fn of_files() {
    assert_file("files", 1);
}

#[test]
fn of_entities() {
    assert_file("entities", 1);
}

#[test]
fn of_scripts() {
    assert_file("scripts", 1);
}

#[test]
fn that_only_warn() {
    assert_file("warnings", 0);
}

#[test]
fn of_limits() {
    let case = |name: &str, world: String| Case { name: name.to_owned(), world, files: Vec::new() };
    let chain = |link: fn(usize) -> String| (0..300).map(link).collect::<String>();
    let includes = (0..300).map(|n| (format!("{n}.yaml"), format!("include: [{}.yaml]\n", n + 1))).collect();
    let cases = vec![
        case("nested lists", format!("data:\n  deep:\n{}{}\n", "    [\n".repeat(300), "    ]\n".repeat(300))),
        case("nested code", format!("on_start: |\n{}  1\n{}", "  (\n".repeat(2000), "  )\n".repeat(2000))),
        case(
            "a wide grid",
            format!("locations:\n  hall:\n    name: Hall\n    grid: |\n{}", "      .\n".repeat(70_000)),
        ),
        Case { files: includes, ..case("nested files", "include: [0.yaml]\n".to_owned()) },
        case(
            "aliases",
            format!("data:\n  a0: &a0 [x, x]\n{}", chain(|n| format!("  a{0}: &a{0} [*a{n}, *a{n}]\n", n + 1))),
        ),
    ];
    assert_reports("limits", cases, 1);
}

#[test]
fn one_run_reports_every_sort_of_mistake() {
    let world = "
player: {at: hall}
vars: {spare: 0}
on_start: sya(1)
locations:
  hall: {name: Hall, drak: true, exits: {up: atic}}
";
    let run = Project::of(world).run(&["check", "."]).exits(1).says("3 errors, 2 warnings");
    let run = run.complains("unknown function").complains("unknown key").complains("unknown id");
    run.complains("never used").complains("no way to win");
}

#[test]
fn a_broken_line_hides_no_other_error_and_causes_none() {
    for broken in
        ["lamp: {name: lamp", "lamp: {name: \"lamp}", "lamp", "lamp: a: b", "\tlamp: {}", "lamp: [", "lamp: *it"]
    {
        let world = format!(
            "player: {{at: hall}}\nitems:\n  key: {{name: key, at: hal}}\n  {broken}\n  box: {{name: box, fixd: true}}
locations:\n  hall: {{name: Hall}}\nwin: turn > 9\non_start: items.lamp.move_to(here); sya(1)\n"
        );
        let run = Project::of(&world).run(&["check", "."]).exits(1).says("4 errors");
        run.complains("not valid YAML").complains("id `hal`").complains("key `fixd`").complains("function `sya`");
    }
}

#[test]
fn a_broken_file_hides_no_error_in_another() {
    let world = "player: {at: hall}\ninclude: [a.yaml]\non_start: sya(1)";
    for broken in ["kinds: {a: {extends: item}\n", "title: A\n---\n"] {
        let project = Project::of(world).with("a.yaml", format!("{broken}locations: {{hall: {{name: Hall}}}}"));
        project.run(&["check", "."]).exits(1).says("2 errors").complains("not valid YAML").complains("function `sya`");
    }
}

#[test]
fn a_broken_function_hides_no_other_error_and_causes_none() {
    let world = "player: {at: hall}\nlocations: {hall: {name: Hall}}\nscripts: [a.rhai]\non_start: half(N); sya(1)";
    let project = Project::of(world).with("a.rhai", "const N = 1;\nfn half(n) { n / \nfn whole() { vars.nothing }\n");
    let run = project.run(&["check", "."]).exits(1).says("3 errors");
    run.complains("not valid Rhai").complains("function `sya`").complains("var `nothing`");
}

#[test]
fn every_syntax_error_of_a_file_is_shown() {
    let world = "player: {at: hall}\nwin: turn > 9\nscripts: [a.rhai]\nlocations:\n  hall: {name: Hall}\nitems:
  a: {name: a\n  b: [\n  c: &it {name: c, at: hall\n  d: *it\n  e: {name: e, at: hal}\n";
    let script = "fn a() { (1 }\n/*\nfn old() {\n*/\nfn b() { if turn > 1 { a() }\nfn c() { b(); sya(1) }\n";
    let run = Project::of(&format!("{world}on_start: c()")).with("a.rhai", script).run(&["check", "."]);
    let found = run.exits(1).says("7 errors, 0 warnings").diagnostics();
    let count = |message| found.iter().filter(|it| it.contains(message)).count();
    let counts = ["not valid YAML", "not valid Rhai", "id `hal`", "function `sya`"].map(count);
    assert_eq!(counts, [3, 2, 1, 1], "{found:#?}");
}

#[test]
fn a_syntax_error_leaves_the_warnings_that_it_could_not_change() {
    let world = "player: {at: hall}\nwin: turn > 9\nvars: {spare: 0, rings: 0}\nlocations:
  hall:\n    name: Hall\n    exits: {up: attic\n    on_enter: vars.rings +=
  attic: {name: Attic, exits: {up: roof}}\n  roof: {name: Roof}\n  island: {name: Island}\n";
    let run = Project::of(world).run(&["check", "."]).exits(1).says("2 errors, 2 warnings");
    run.complains("var `spare` is never used").complains("nothing leads to `island`");
}

#[test]
fn a_broken_entry_of_an_extension_removes_nothing_from_its_base() {
    let world = "extends: fantasy-quest\nitems:\n  vase: {name: vase\n";
    Project::of(world).run(&["check", "."]).exits(1).says("1 error, 0 warnings");
}

#[test]
fn a_missing_file_hides_only_the_names_that_it_might_define() {
    let world = "player: {at: hall}\nlocations:\n  hall: {name: Hall, drak: true, exits: {up: hal}}
on_start: sya(1); greet(); vars.greeted = true; player.hp = \"a\"\nlose: (\n";
    for (missing, errors) in [
        ("extends: nowhere", "6 errors"),
        ("include: [wing.yaml]", "6 errors"),
        ("include: {wing: 1}", "6 errors"),
        ("scripts: [std:nothing]", "6 errors"),
        // No script can define a var.
        ("scripts: [a.rhai]", "7 errors"),
    ] {
        let run = Project::of(&format!("{world}{missing}")).run(&["check", "."]).exits(1);
        let run = run.says(errors).says("0 warnings").complains("key `drak`").complains("not valid Rhai");
        run.complains("id `hal`").complains("function `sya`").complains("must be a whole number");
    }
}

#[test]
fn the_files_of_an_unfinished_line_are_still_read() {
    for line in
        ["include: [a.yaml", "include:\n  - \"a.yaml", "include:\n- [a.yaml", "extends: 'a.yaml", "include: [a.yaml]]"]
    {
        let project = Project::of(&format!("{line}\nplayer: {{at: hall}}\nwin: nonsense()\n"));
        let run = project.with("a.yaml", "locations: {hall: {name: Hall, drak: true}}").run(&["check", "."]);
        run.exits(1).says("3 errors, 0 warnings").complains("key `drak`").complains("function `nonsense`");
    }
}

#[test]
fn valid_scripts_raise_no_alarm() {
    for case in Case::all("tests/diagnostics/clean.txt") {
        let project = case.project();
        assert_eq!(project.run(&["check", "."]).err, "", "in {}", case.name);
        project.passes("wait");
    }
}

#[test]
fn every_built_in_world_and_example_is_clean() {
    let project = Project::new();
    let listed = project.run(&["worlds"]).out;
    let built_in = listed.lines().filter_map(|line| line.split_whitespace().next()).map(str::to_owned);
    let folders =
        fs::read_dir(source("examples")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let worlds: Vec<_> = built_in.chain(folders.map(|path| path.display().to_string())).collect();
    assert!(worlds.len() > 20);
    for world in worlds {
        project.run(&["check", &world]).succeeds().says("nothing found wrong");
    }
}
