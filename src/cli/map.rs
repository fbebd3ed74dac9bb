//! `questline map`.

use std::io::{self, IsTerminal, Write};

use clap::{Args, ValueEnum};

use super::{Done, Failure, arguments::Start, open, paint};
use crate::atlas::{Plan, Selection, dot, fit, svg, text};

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
    /// Draw only what is near the location with this id
    #[arg(long, value_name = "ID")]
    around: Option<String>,
    /// How many exits away to draw, from that location or else from the start [default with --around: 2]
    #[arg(long, value_name = "N")]
    steps: Option<usize>,
    /// Draw only locations of this kind, or of several with commas between
    #[arg(long, value_delimiter = ',')]
    kind: Vec<String>,
    /// Draw one exit, with one word, where several lead the same way
    #[arg(long)]
    no_synonyms: bool,
    /// Leave out hidden exits, such as magic words and short cuts
    #[arg(long)]
    no_hidden: bool,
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
    let selection = Selection {
        around: options.around.as_deref(),
        steps: options.steps,
        kinds: &options.kind,
        no_synonyms: options.no_synonyms,
        no_hidden: options.no_hidden,
        ids: options.ids,
    };
    let chart = game.chart(&selection).map_err(Failure::Usage)?;
    let map = match options.format {
        Format::Text if io::stdout().is_terminal() => text::page(&fit::within(&chart, paint::window().0)),
        Format::Text => text::page(&Plan::new(&chart)),
        Format::Svg => svg::picture(&Plan::new(&chart)),
        Format::Dot => dot::graph(&chart),
    };
    Ok(io::stdout().write_all(map.as_bytes())?)
}
