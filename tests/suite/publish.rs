//! `publish`, as far as it can be seen without a browser. `web/test` plays the page.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::read::GzDecoder;
use serde_json::{Value, json};

use crate::project::{Project, Run};

const WORLD: &str = "
title: Tea & <Cakes>
author: A. \"Ace\" Writer
ifid: 5d3c0b9e-7a41-4f6b-9c52-1e8a6f0d2b77
player: {at: hall}
win: turn > 9
locations:
  hall: {name: Hall, description: The butler did it.}
";
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

fn publish(project: &Project, world: &str) -> Run {
    project.run(&["publish", world, "-o", "site/index.html"])
}

/// What the page is told of its world.
fn edition(project: &Project) -> Value {
    let page = project.read("site/index.html");
    let (_, rest) = page.split_once(r#"<script id="edition" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn bundle(project: &Project) -> Value {
    let packed = BASE64_STANDARD.decode(edition(project)["bundle"].as_str().unwrap()).unwrap();
    let mut text = String::new();
    GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    serde_json::from_str(&text).unwrap()
}

fn keys(map: &Value) -> Vec<&str> {
    map.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn the_page_has_the_credits_but_not_the_source() {
    let project = Project::of(WORLD);
    publish(&project, ".").succeeds().says("Wrote site/index.html");
    let page = project.read("site/index.html");
    for tag in [
        "<title>Tea &amp; &lt;Cakes&gt;</title>",
        r#"<meta name="author" content="A. &quot;Ace&quot; Writer">"#,
        r#"property="ifiction:ifid" content="5D3C0B9E-7A41-4F6B-9C52-1E8A6F0D2B77">"#,
    ] {
        assert!(page.contains(tag), "{tag}");
    }
    assert!(!page.contains("butler"));
}

#[test]
fn the_page_carries_just_the_files_that_the_world_reads_and_no_path_of_the_machine() {
    let project = Project::new()
        .with("game/world.yaml", "extends: ../base.yaml\nscripts: [std:movement]")
        .with("game/diary.txt", "Private.")
        .with("base.yaml", "extends: banquet");
    publish(&project, project.path("game").to_str().unwrap()).succeeds();
    let bundle = bundle(&project);
    assert_eq!(keys(&bundle["own"]), ["../base.yaml", "world.yaml"]);
    assert_eq!(keys(&bundle["builtin"]), ["scripts/banquet.rhai", "scripts/std/movement.rhai", "worlds/banquet.yaml"]);
    let folder = project.path("").file_name().unwrap().to_str().unwrap().to_owned();
    assert!(!bundle.to_string().contains(&folder) && !bundle.to_string().contains("diary"));
}

#[test]
fn a_world_with_errors_leaves_the_last_page_as_it_was() {
    let project = Project::of(&format!("{WORLD}on_start: items.nothing.move_to(here)")).with("site/index.html", "old");
    publish(&project, ".").exits(1).complains("world.yaml:9").complains("not published");
    assert_eq!(project.read("site/index.html"), "old");
}

#[test]
fn only_a_page_is_written_over() {
    let project = Project::of(WORLD).with("index.html", "old");
    project.run(&["publish", ".", "-o", "world.yaml"]).exits(1).complains("exists already");
    assert_eq!(project.read("world.yaml"), WORLD);
    project.run(&["publish", ".", "-o", "index.html"]).succeeds();
    assert!(project.read("index.html").starts_with("<!doctype html>"));
}

#[test]
fn a_picture_is_found_beside_the_file_that_names_it_and_is_packed_once() {
    let project = Project::of(&format!("{WORLD}cover: art/Cover.JPG\ninclude: art/more.yaml"))
        .with("art/more.yaml", "items: {cake: {name: cake, at: hall, picture: Cover.JPG}}")
        .with("art/Cover.JPG", PNG);
    publish(&project, ".").succeeds();
    let url = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(PNG));
    assert_eq!((&edition(&project)["pictures"], &edition(&project)["cover"]), (&json!([url]), &json!(0)));
}

#[test]
fn a_file_that_is_missing_or_of_the_wrong_sort_is_named_with_its_line() {
    for (key, fault, is_checked) in [
        ("cover: gone.png", "9:8: error: there is no file `gone.png`", true),
        ("cover: world.yaml", "9:8: error: `world.yaml` is not a PNG", true),
        ("style: [fake.png]", "9:9: error: `fake.png` is not a `.css` file", true),
        ("items: {a: {name: a, at: hall, picture: fake.png}}", "9:41: error: `fake.png` does not hold a PNG", false),
    ] {
        let project = Project::of(&format!("{WORLD}{key}")).with("fake.png", "words");
        let found = publish(&project, "world.yaml").exits(1).diagnostics();
        assert!(found[0].starts_with(&format!("world.yaml:{fault}")), "{found:?}");
        assert!(!project.path("site").exists());
        project.run(&["check", "."]).exits(is_checked.into());
        project.play("look").succeeds();
    }
}

#[test]
fn a_style_sheet_that_would_fetch_something_gets_a_warning() {
    let sheet = "a { background: url('data:,') }\nb { background: URL(paper.png) }";
    let project = Project::of(&format!("{WORLD}style: a.css")).with("a.css", sheet);
    let found = publish(&project, ".").succeeds().diagnostics();
    assert_eq!(found, ["a.css:2:17: warning: the page makes no request, so this will not be loaded"]);
}

#[test]
fn each_new_world_has_an_ifid_of_its_own() {
    let ifids = [&[][..], &["--extends", "banquet"], &["--extends", "dungeon"]].map(|options| {
        let project = Project::new();
        project.run(&[&["new", "."], options].concat()).succeeds();
        publish(&project, ".").succeeds();
        let ifid = edition(&project)["ifid"].as_str().unwrap().to_owned();
        assert!(project.read("world.yaml").contains(&format!("ifid: {ifid}\n")));
        uuid::Uuid::parse_str(&ifid).unwrap()
    });
    assert!(ifids[0] != ifids[1] && ifids[1] != ifids[2]);
}

#[test]
fn a_save_file_is_restored_under_a_name_that_is_free() {
    let project = Project::of(WORLD);
    project.play("wait\nsave mine").succeeds();
    std::fs::copy(project.save("mine"), project.path("Mine.json")).unwrap();
    project.play("wait. wait. wait\nsave mine").succeeds();
    let run = project.pipe(&["play", ".", "--restore", "Mine.json"], "saves").succeeds();
    run.says("Restored \"mine-2\"").says("mine      Hall, turn 3").says("mine-2    Hall, turn 1");
    project.run(&["play", ".", "--restore", "world.yaml"]).exits(1).complains("`world.yaml` cannot be restored");
    project.run(&["play", "banquet", "--restore", "Mine.json"]).exits(1).complains("another world");
}
