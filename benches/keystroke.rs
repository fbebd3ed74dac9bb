//! How soon the language server's diagnostics follow a keystroke, and how that grows with the world.
//!
//! `cargo bench --bench keystroke` types in Colossal Cave and in generated worlds, and `-- FILE…` in your files instead.

#[path = "speed/worlds.rs"]
mod worlds;

use std::{
    fs,
    io::BufReader,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use lsp_server::{Message, Notification, Request};
use lsp_types::Uri;
use serde_json::{Value as Json, json};
use wait4::Wait4;

/// A line that is typed at the end of the file. It is broken YAML for part of the way, and broken Rhai for most.
const YAML: &str = "on_death: 'if player.hp > 0 { say(here.name) }'";
const RHAI: &str = "fn typed() { if player.hp > 0 { say(here.name) } }";

const CAVE: [&str; 2] = ["worlds/colossal-cave/upper.yaml", "scripts/colossal-cave/rules.rhai"];
const COLUMNS: &str = "CPU time a keystroke | Median wait | Longest wait";

fn main() {
    let own: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    println!("| File | {COLUMNS} |\n| --- | --- | --- | --- |");
    for file in if own.is_empty() { CAVE.map(String::from).to_vec() } else { own.clone() } {
        println!("| `{file}` | {} |", measure(Path::new(&file)).1);
    }
    if own.is_empty() {
        show_growth();
    }
}

/// The time for each room stays level as long as a keystroke's cost grows no faster than the world.
fn show_growth() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("world.yaml");
    println!("\n| Rooms | {COLUMNS} | CPU time a room |\n| --- | --- | --- | --- | --- |");
    for rooms in [100, 1_000, 10_000] {
        fs::write(&file, worlds::square(rooms, true)).unwrap();
        let (cpu, cells) = measure(&file);
        println!("| {rooms} | {cells} | {:.1} µs |", cpu * 1e6 / rooms as f64);
    }
}

/// The CPU time of a keystroke in a file, in seconds, and the cells of `COLUMNS`.
fn measure(file: &Path) -> (f64, String) {
    let line = if file.extension().is_some_and(|it| it == "rhai") { RHAI } else { YAML };
    let ((idle, _), (busy, mut waits)) = (type_in(file, ""), type_in(file, line));
    waits.sort_by(f64::total_cmp);
    let cpu = (busy - idle) / line.len() as f64;
    let times = [cpu, waits[line.len() / 2], waits[line.len() - 1]];
    (cpu, times.map(|time| format!("{:.1} ms", time * 1e3)).join(" | "))
}

/// Opens a file and types a line. Gives the server's CPU time, and each wait for diagnostics, in seconds.
fn type_in(file: &Path, line: &str) -> (f64, Vec<f64>) {
    let mut command = Command::new(std::env::var("QUESTLINE").unwrap_or(env!("CARGO_BIN_EXE_questline").into()));
    let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
    let (uri, text) = (Uri::from_file_path(file.canonicalize().unwrap()).unwrap(), fs::read_to_string(file).unwrap());
    let mut send = |message: Message| message.write(&mut input).unwrap();
    let notification = |method: &str, params: Json| Notification::new(method.into(), params).into();
    let document = |version: usize| json!({ "uri": uri, "version": version });
    let mut wait_for = |version: usize| loop {
        match Message::read(&mut output).unwrap().expect("the server is alive") {
            Message::Notification(news) if news.params["version"] == version => break,
            Message::Response(reply) if version == 0 && reply.id == 1.into() => panic!("no world reads {uri}"),
            _ => {}
        }
    };

    let root = Uri::from_file_path(std::env::current_dir().unwrap()).unwrap();
    send(Request::new(0.into(), "initialize".into(), json!({ "rootUri": root, "capabilities": {} })).into());
    send(notification("initialized", json!({})));
    let opened = json!({ "uri": uri, "version": 0, "languageId": "", "text": text });
    send(notification("textDocument/didOpen", json!({ "textDocument": opened })));
    // Any diagnostics come ahead of the answer to this.
    send(Request::new(1.into(), "unknown".into(), Json::Null).into());
    wait_for(0);
    let waits = (1..=line.len()).map(|typed| {
        let changes = json!([{ "text": format!("{text}\n{}", &line[..typed]) }]);
        let started = Instant::now();
        send(notification(
            "textDocument/didChange",
            json!({ "textDocument": document(typed), "contentChanges": changes }),
        ));
        wait_for(typed);
        started.elapsed().as_secs_f64()
    });
    let waits = waits.collect();
    drop(input);
    let used = server.wait4().unwrap().rusage;
    ((used.utime + used.stime).as_secs_f64(), waits)
}
