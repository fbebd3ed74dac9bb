//! How soon the language server's diagnostics follow a keystroke, and how that grows with the world.
//!
//! `cargo bench --bench keystroke` types in generated worlds, and `-- FILE…` in those files of your own instead.

#[path = "speed/worlds.rs"]
mod worlds;

use std::{
    fs,
    io::BufReader,
    path::{Path, PathBuf},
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

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let mut files: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).map(PathBuf::from).collect();
    for rooms in if files.is_empty() { &[100, 1_000, 10_000][..] } else { &[] } {
        let path = files.push_mut(scratch.path().join(format!("{rooms}-rooms/world.yaml")));
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(path, worlds::square(*rooms, true)).unwrap();
    }
    println!("| File | CPU time a keystroke | Median wait | Longest wait |\n| --- | --- | --- | --- |");
    for file in files {
        let line = if file.extension().is_some_and(|it| it == "rhai") { RHAI } else { YAML };
        let ((idle, _), (busy, mut waits)) = (type_in(&file, ""), type_in(&file, line));
        waits.sort_by(f64::total_cmp);
        let name = file.strip_prefix(scratch.path()).unwrap_or(&file).display();
        let [cpu, median, longest] = [(busy - idle) / line.len() as f64, waits[line.len() / 2], waits[line.len() - 1]];
        println!("| {name} | {:.1} ms | {:.1} ms | {:.1} ms |", cpu * 1e3, median * 1e3, longest * 1e3);
    }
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
        if let Message::Notification(news) = Message::read(&mut output).unwrap().expect("the server is alive")
            && news.params["version"] == version
        {
            break;
        }
    };

    send(Request::new(0.into(), "initialize".into(), json!({ "capabilities": {} })).into());
    send(notification("initialized", json!({})));
    let opened = json!({ "uri": uri, "version": 0, "languageId": "", "text": text });
    send(notification("textDocument/didOpen", json!({ "textDocument": opened })));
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
