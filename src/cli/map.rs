//! `questline map`.

use std::io::{self, IsTerminal, Write};

use clap::{Args, ValueEnum};

use super::{Done, arguments::Start, open, paint};
use crate::atlas::{Chart, Plan, dot, fit, svg, text};

#[derive(Args)]
pub struct Options {
    /// The world to draw
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    world: String,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Label the locations by id, as an extension names them
    #[arg(long)]
    ids: bool,
    #[command(flatten)]
    start: Start,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Box-drawing characters
    Text,
    /// A picture
    Svg,
    /// A graph for Graphviz
    Dot,
}

pub fn map(options: &Options) -> Done {
    let mut game = open(&options.start.setup(Some(&options.world)))?;
    // A world may dig its passages and place its monsters in `on_start`.
    if let Some(fault) = game.start().fault() {
        return Err(fault.clone().into());
    }
    let mut chart = Chart::whole(game.world(), &game.stage().state());
    if options.ids {
        chart.label_by_id();
    }
    let map = match options.format {
        Format::Text if io::stdout().is_terminal() => text::page(&fit::within(&chart, paint::window().0)),
        Format::Text => text::page(&Plan::new(&chart)),
        Format::Svg => svg::picture(&Plan::new(&chart)),
        Format::Dot => dot::graph(&chart),
    };
    Ok(io::stdout().write_all(map.as_bytes())?)
}
