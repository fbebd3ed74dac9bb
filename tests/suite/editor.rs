//! An editor for tests, which speaks the protocol to the real `questline lsp`.

use std::{
    collections::BTreeMap,
    fs,
    io::BufReader,
    path::PathBuf,
    process::{Child, ChildStdout, Stdio},
};

use lsp_server::{Message, Notification, Request};
use lsp_types::Uri;
use serde_json::{Value as Json, json};

use crate::project::Project;

pub struct Editor<'p> {
    project: &'p Project,
    server: Child,
    replies: BufReader<ChildStdout>,
    requests: i32,
    /// The open files' texts.
    texts: BTreeMap<String, String>,
    /// The latest diagnostics under each URI.
    pub published: BTreeMap<String, Json>,
    /// What the server has asked to have shown.
    pub messages: Vec<String>,
}

impl<'p> Editor<'p> {
    pub fn of(project: &'p Project) -> Self {
        let mut command = project.command(&["lsp"]);
        command.env("XDG_CACHE_HOME", project.path(".cache")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let (texts, published) = Default::default();
        let mut editor = Self { project, server, replies, requests: 0, texts, published, messages: Vec::new() };
        editor.request("initialize", json!({ "rootUri": editor.uri(""), "capabilities": {} })).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, name: &str) -> String {
        Uri::from_file_path(self.project.path("").canonicalize().unwrap().join(name)).unwrap().into()
    }

    pub fn notify(&mut self, method: &str, params: Json) {
        Message::from(Notification::new(method.into(), params)).write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Json) -> Result<Json, String> {
        self.requests += 1;
        let request = Request::new(self.requests.into(), method.into(), params);
        Message::from(request).write(self.server.stdin.as_mut().unwrap()).unwrap();
        loop {
            match Message::read(&mut self.replies).unwrap().expect("the server is alive") {
                Message::Response(response) => return response.response_result.map_err(|error| error.message),
                Message::Notification(Notification { params, .. }) => match params["uri"].as_str() {
                    Some(uri) => _ = self.published.insert(uri.to_owned(), params["diagnostics"].clone()),
                    None => self.messages.push(params["message"].as_str().unwrap().to_owned()),
                },
                Message::Request(request) => panic!("unexpected {request:?}"),
            }
        }
    }

    /// Gives a file a text that is not saved, and opens it if need be.
    pub fn set(&mut self, name: &str, text: &str) {
        let document = json!({ "uri": self.uri(name), "version": self.requests, "languageId": "", "text": text });
        match self.texts.insert(name.to_owned(), text.to_owned()) {
            None => self.notify("textDocument/didOpen", json!({ "textDocument": document })),
            Some(_) => {
                let change = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
                self.notify("textDocument/didChange", change);
            }
        }
    }

    pub fn open(&mut self, name: &str) -> String {
        if !self.texts.contains_key(name) {
            self.set(name, &self.project.read(name));
        }
        self.texts[name].clone()
    }

    pub fn close(&mut self, name: &str) {
        self.texts.remove(name);
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    /// A request about one position, with all that any such request needs.
    pub fn ask_at(&mut self, method: &str, name: &str, position: &Json, new_name: &str) -> Result<Json, String> {
        let params = json!({
            "textDocument": { "uri": self.uri(name) }, "position": position, "newName": new_name,
            "range": { "start": position, "end": position },
            "context": { "includeDeclaration": true, "triggerKind": 1, "diagnostics": [] },
        });
        self.request(&format!("textDocument/{method}"), params)
    }

    /// Asks about the place that `‸` marks in a part of a file's text.
    pub fn ask(&mut self, method: &str, name: &str, marked: &str) -> Json {
        let position = self.find(name, marked);
        self.ask_at(method, name, &position, "").unwrap()
    }

    pub fn find(&mut self, name: &str, marked: &str) -> Json {
        let text = self.open(name);
        let start = text.find(&marked.replace('‸', "")).unwrap_or_else(|| panic!("no `{marked}` in {name}"));
        position(&text[..start + marked.find('‸').unwrap_or(0)])
    }

    /// Renames, and saves the files that change.
    pub fn rename(&mut self, name: &str, marked: &str, new_name: &str) -> Result<(), String> {
        let position = self.find(name, marked);
        let edit = self.ask_at("rename", name, &position, new_name)?;
        self.apply(&edit);
        Ok(())
    }

    pub fn apply(&mut self, edit: &Json) {
        let root = self.uri("");
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            let name = uri.strip_prefix(&root).unwrap().trim_start_matches('/');
            let mut text = self.texts.get(name).cloned().unwrap_or_else(|| self.project.read(name));
            // An editor hides a byte-order mark.
            let mark = if text.starts_with('\u{feff}') { text.remove(0).to_string() } else { String::new() };
            let mut edits: Vec<_> = edits.as_array().unwrap().iter().collect();
            edits.sort_by_cached_key(|edit| offset(&text, &edit["range"]["start"]));
            for edit in edits.into_iter().rev() {
                let [start, end] = ["start", "end"].map(|side| offset(&text, &edit["range"][side]));
                text.replace_range(start..end, edit["newText"].as_str().unwrap());
            }
            self.project.write(name, mark + text.as_str());
            if self.texts.contains_key(name) {
                self.set(name, &text);
            }
        }
    }

    /// Each of a file's diagnostics as `line:column message`, counted from 1.
    pub fn diagnostics(&mut self, name: &str) -> Vec<String> {
        // The server sends them ahead of any answer.
        self.request("unknown", Json::Null).unwrap_err();
        let found = self.published.get(&self.uri(name)).and_then(Json::as_array).into_iter().flatten();
        let show = |it: &Json| {
            let [line, column] = ["line", "character"].map(|part| it["range"]["start"][part].as_u64().unwrap() + 1);
            format!("{line}:{column} {}", it["message"].as_str().unwrap().lines().next().unwrap())
        };
        found.map(show).collect()
    }

    /// Shuts the server down, and says whether it left without complaint.
    pub fn quit(mut self) -> bool {
        self.request("shutdown", Json::Null).unwrap();
        self.notify("exit", Json::Null);
        self.server.wait().unwrap().success()
    }
}

impl Drop for Editor<'_> {
    fn drop(&mut self) {
        _ = (self.server.kill(), self.server.wait());
    }
}

/// The position at the end of a text.
pub fn position(before: &str) -> Json {
    let line = before.rsplit('\n').next().unwrap();
    json!({ "line": before.matches('\n').count(), "character": line.encode_utf16().count() })
}

fn offset(text: &str, position: &Json) -> usize {
    let [line, column] = ["line", "character"].map(|part| position[part].as_u64().unwrap() as usize);
    let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    start + String::from_utf16(&text[start..].encode_utf16().take(column).collect::<Vec<_>>()).unwrap().len()
}

/// Each location as its file's name and the saved text of its line.
pub fn lines(locations: &Json) -> Vec<String> {
    let line = |location: &Json| {
        let path: PathBuf = Uri::parse(location["uri"].as_str().unwrap()).unwrap().to_file_path().unwrap();
        let (text, line) = (fs::read_to_string(&path).unwrap(), location["range"]["start"]["line"].as_u64().unwrap());
        format!("{}: {}", path.file_name().unwrap().display(), text.lines().nth(line as usize).unwrap().trim())
    };
    locations.as_array().unwrap().iter().map(line).collect()
}
