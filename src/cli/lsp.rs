//! `questline lsp`.

use std::io;

use lsp_server::Connection;

use super::{Done, STACK, disk::Disk};
use crate::lsp;

#[derive(clap::Args)]
pub struct Options {
    /// Changes nothing. Some editors pass it to every server
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn serve() -> Done {
    let cache = directories::BaseDirs::new().map_or_else(std::env::temp_dir, |folders| folders.cache_dir().to_owned());
    let (connection, threads) = Connection::stdio();
    let server = std::thread::Builder::new().stack_size(STACK);
    let server = server.spawn(move || lsp::serve(&connection, &Disk, cache.join("questline/built-in")))?;
    server.join().map_err(|_| io::Error::other("the language server failed"))??;
    Ok(threads.join()?)
}
