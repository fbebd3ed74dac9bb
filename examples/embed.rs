//! A small front end for Fantasy Quest, built on spans and the view: `cargo run --example embed`.
//!
//! It puts things in brackets, and lists the commands that fit. `/view` and `/map` show the data as JSON.

use questline::{Game, NoFiles, Output, TextSpan, view::View};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    questline::use_clock(|| cpu_time::ThreadTime::now().as_duration());
    let mut game = Game::load("fantasy-quest", None, &NoFiles, 7)?;
    game.annotate();
    print_output(game.start());
    print_view(&game.view());
    for line in std::io::stdin().lines() {
        match line?.as_str() {
            "/view" => println!("{}", serde_json::to_string_pretty(&game.view())?),
            "/map" => println!("{}", serde_json::to_string_pretty(&game.map())?),
            line => {
                print_output(game.play(line));
                if game.has_left() {
                    break;
                }
                print_view(&game.view());
            }
        }
    }
    Ok(())
}

fn print_output(output: &Output) {
    for paragraph in output.spans() {
        println!("{}", paragraph.spans.iter().map(decorate).collect::<String>());
    }
    if let Some(fault) = output.fault() {
        eprintln!("{fault}");
    }
}

fn decorate(span: &TextSpan) -> String {
    match span {
        TextSpan { text, command: Some(_), .. } => format!("<{text}>"),
        TextSpan { text, entity: Some(_), .. } => format!("[{text}]"),
        TextSpan { text, .. } if span.emphasis || span.strong => format!("*{text}*"),
        TextSpan { text, .. } => text.clone(),
    }
}

fn print_view(view: &View) {
    println!("\n-- {} --", view.status.status_line.join(" | "));
    for thing in view.things.iter().chain(&view.inventory) {
        let apt = thing.commands.iter().filter(|offer| offer.is_apt);
        println!("{}: {}", thing.name, apt.map(|offer| offer.verb.as_str()).collect::<Vec<_>>().join(", "));
    }
}
