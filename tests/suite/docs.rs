//! The examples in the docs do what the docs say.

use std::fs;

use crate::project::{Project, source};

/// Each fenced block of a page: the words after its fence, and its text.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(source(page)).unwrap().replace("\r\n", "\n");
    let fenced = text.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(tag, body)| (tag.to_owned(), format!("{body}\n"))).collect()
}

/// Runs each `$` line of a `console` block, whose standard output must be the lines after it.
fn run_console(project: &Project, block: &str) {
    for step in format!("\n{block}").split("\n$ ").skip(1) {
        let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
        let (line, file) = line.rsplit_once(" > ").map_or((line, None), |(line, file)| (line, Some(file)));
        let quoted = line.split('\'').zip([false, true].into_iter().cycle());
        let words =
            quoted.flat_map(|(part, quoted)| if quoted { vec![part] } else { part.split_whitespace().collect() });
        let out = match words.collect::<Vec<_>>()[..] {
            ["cat", name] => project.read(name),
            ["questline", ref arguments @ ..] => project.run(arguments).succeeds().out,
            _ => panic!("cannot run `{line}`"),
        };
        match file {
            Some(file) => project.write(file, out),
            None => assert_eq!(out.trim_end(), shown.trim_end(), "from `{line}`"),
        }
    }
}

#[test]
fn the_tutorial_builds_a_quest_that_passes_its_tests() {
    let (project, mut tests) = (Project::new(), 0);
    for (tag, text) in blocks("docs/tutorial.md") {
        if let Some((_, name)) = tag.split_once(" append=") {
            project.write(name, project.read(name) + text.as_str());
            project.run(&["check", "."]).succeeds();
        } else if let Some((_, name)) = tag.split_once(" file=") {
            project.write(name, text);
            if name.ends_with(".play") {
                project.run(&["test", name]).succeeds();
                tests += 1;
            }
        } else if tag == "console" {
            run_console(&project, &text);
        }
    }
    assert!(tests >= 2);
    project.run(&["check", "."]).succeeds().says("nothing found wrong");
    project.run(&["solve", ".", "--time", "600"]).succeeds();
}

#[test]
fn the_first_world_of_the_reference_is_clean_and_can_be_won() {
    let project = Project::of(&blocks("docs/worlds.md")[0].1);
    project.run(&["check", "."]).succeeds().says("nothing found wrong");
    project.passes("take candle\nopen hatch\nup\ntake letter\n@assert ending == \"won\"");
}

#[test]
fn the_first_play_file_of_the_reference_passes() {
    Project::new().pipe(&["test", "-"], &blocks("docs/play-files.md")[0].1).succeeds();
}

#[test]
fn the_readme_shows_real_output() {
    let consoles: Vec<_> = blocks("README.md").into_iter().filter(|(tag, _)| tag == "console").collect();
    assert!(!consoles.is_empty());
    let project = Project::new();
    consoles.iter().for_each(|(_, text)| run_console(&project, text));
}
