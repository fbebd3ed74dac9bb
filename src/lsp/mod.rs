//! The language server: the protocol's loop here, and each of its features in a file of its own.

mod colours;
mod complete;
mod diagnostics;
mod discovery;
mod model;
mod navigate;
mod outline;
mod rename;
mod view;
mod workspace;

use std::{io, path::PathBuf};

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, RenameParams,
    TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument, Uri,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value as Json, from_value, json};

use crate::world::Files;
use diagnostics::Published;
use workspace::Workspace;

/// Answers an editor until it leaves. Built-in files that it asks to see are copied into `copies`.
pub fn serve(connection: &Connection, disk: &dyn Files, copies: PathBuf) -> io::Result<()> {
    let (id, client) = connection.initialize_start().map_err(io::Error::other)?;
    let about = json!({ "name": "questline", "version": env!("CARGO_PKG_VERSION") });
    let reply = json!({ "capabilities": capabilities(), "serverInfo": about });
    connection.initialize_finish(id, reply).map_err(io::Error::other)?;
    let workspace = Workspace::new(disk, folders(&client), copies);
    let mut server = Server { connection, workspace, published: Published::default(), is_stale: false };
    if client["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true {
        server.ask_to_watch_files();
    }
    for message in &connection.receiver {
        match message {
            Message::Request(request) => {
                server.catch_up();
                if connection.handle_shutdown(&request).map_err(io::Error::other)? {
                    break;
                }
                server.answer(request);
            }
            Message::Notification(exit) if exit.method == "exit" => {
                return Err(io::Error::other("the editor sent `exit` before `shutdown`"));
            }
            // One that is malformed has nobody to hear of it.
            Message::Notification(notification) => _ = server.take_note(notification),
            Message::Response(_) => {}
        }
        // Keystrokes that have piled up are checked once.
        if connection.receiver.is_empty() {
            server.catch_up();
        }
    }
    Ok(())
}

fn capabilities() -> Json {
    json!({
        "textDocumentSync": { "openClose": true, "change": 1, "save": true },
        "completionProvider": { "triggerCharacters": [".", "\"", "@"] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "documentSymbolProvider": true,
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "semanticTokensProvider": { "legend": { "tokenTypes": colours::LEGEND, "tokenModifiers": [] }, "full": true },
        "renameProvider": { "prepareProvider": true },
    })
}

/// The folders that the editor has open.
fn folders(client: &Json) -> Vec<PathBuf> {
    let folders = client["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
    let path = |uri: &Json| Uri::parse(uri.as_str()?).ok()?.to_file_path().ok();
    folders.chain([&client["rootUri"]]).filter_map(path).collect()
}

struct Server<'a> {
    connection: &'a Connection,
    workspace: Workspace<'a>,
    published: Published,
    /// Something has changed since diagnostics were last sent.
    is_stale: bool,
}

impl Server<'_> {
    fn take_note(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        match &*method {
            "textDocument/didOpen" => {
                let opened = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                self.workspace.open(opened.uri, opened.version, opened.text);
            }
            "textDocument/didChange" => {
                let DidChangeTextDocumentParams { text_document, mut content_changes } = from_value(params)?;
                if let Some(TextDocumentContentChangeWholeDocument(whole)) = content_changes.pop() {
                    self.workspace.change(
                        &text_document.text_document_identifier.uri,
                        text_document.version,
                        whole.text,
                    );
                }
            }
            "textDocument/didClose" => {
                self.workspace.close(&from_value::<DidCloseTextDocumentParams>(params)?.text_document.uri);
            }
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => self.workspace.forget_worlds(),
            _ => return Ok(()),
        }
        self.is_stale = true;
        Ok(())
    }

    fn answer(&self, Request { id, method, params }: Request) {
        let workspace = &self.workspace;
        let result = match &*method {
            "textDocument/completion" => call(params, |at| Ok(complete::complete(workspace, &at))),
            "textDocument/hover" => call(params, |at| Ok(navigate::hover(workspace, &at))),
            "textDocument/definition" => call(params, |at| Ok(navigate::definition(workspace, &at))),
            "textDocument/references" => call(params, |params| Ok(navigate::references(workspace, &params))),
            "textDocument/documentSymbol" => call(params, |params| Ok(outline::outline(workspace, &params))),
            "textDocument/semanticTokens/full" => call(params, |params| Ok(colours::colours(workspace, &params))),
            "textDocument/codeAction" => call(params, |params| Ok(self.published.quick_fixes(&params))),
            "textDocument/prepareRename" => call(params, |at| rename::prepare(workspace, &at)),
            "textDocument/rename" => call(params, |params: RenameParams| {
                let (edit, warning) = rename::rename(workspace, &params)?;
                if let Some(message) = warning {
                    self.notify("window/showMessage", json!({ "type": 2, "message": message }));
                }
                Ok(edit)
            }),
            _ => Err((ErrorCode::MethodNotFound, format!("unknown method `{method}`"))),
        };
        self.send(match result {
            Ok(value) => Response::new_ok(id, value),
            Err((code, message)) => Response::new_err(id, code as i32, message),
        });
    }

    fn catch_up(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.workspace.refresh();
            for news in self.published.update(&self.workspace) {
                self.notify("textDocument/publishDiagnostics", news);
            }
        }
    }

    fn ask_to_watch_files(&self) {
        let registration = json!({
            "id": "files",
            "method": "workspace/didChangeWatchedFiles",
            "registerOptions": { "watchers": [{ "globPattern": "**/*.{yaml,yml,rhai,txt}" }] },
        });
        self.send(Request::new(
            0.into(),
            "client/registerCapability".into(),
            json!({ "registrations": [registration] }),
        ));
    }

    fn notify(&self, method: &str, params: impl Serialize) {
        self.send(Notification::new(method.to_owned(), params));
    }

    /// If the editor has gone, the loop is about to find that out.
    fn send(&self, message: impl Into<Message>) {
        _ = self.connection.sender.send(message.into());
    }
}

/// Runs a request's handler, which gives its answer or the reason why there is none.
fn call<P: DeserializeOwned, R: Serialize>(
    params: Json,
    handler: impl FnOnce(P) -> Result<R, String>,
) -> Result<Json, (ErrorCode, String)> {
    let params = from_value(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
    handler(params).map(|answer| json!(answer)).map_err(|reason| (ErrorCode::RequestFailed, reason))
}
