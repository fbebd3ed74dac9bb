//! Times the release binary through its command line. `docs/performance.md` explains each table.
//!
//! `cargo bench` runs every table, and `cargo bench -- peers` only that one.

mod bench;
mod features;
mod peers;
mod scale;
mod search;
mod worlds;

use bench::Bench;

type Table = fn(&Bench);

const TABLES: [(&str, Table); 4] =
    [("peers", peers::table), ("scale", scale::table), ("search", search::table), ("features", features::table)];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut wanted: Vec<_> = arguments.iter().map(String::as_str).collect();
    if let [bench::PEAK, words @ ..] = &wanted[..] {
        return bench::print_peak(words);
    }
    wanted.retain(|argument| !argument.starts_with('-'));
    for (name, table) in TABLES {
        if wanted.is_empty() || wanted.contains(&name) {
            println!("\n## {name}\n");
            table(&Bench::new());
        }
    }
}
