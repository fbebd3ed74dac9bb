//! Plays Fantasy Quest from standard input: `cargo run --example embed`.

use questline::{Game, NoFiles};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    questline::use_clock(|| cpu_time::ThreadTime::now().as_duration());
    let mut game = Game::load("fantasy-quest", None, &NoFiles, 7)?;
    print!("{}", game.start().text());
    for line in std::io::stdin().lines() {
        let output = game.play(&line?);
        print!("{}", output.text());
        if let Some(fault) = output.fault() {
            eprintln!("{fault}");
        }
        if game.ending().is_some() {
            break;
        }
    }
    Ok(())
}
