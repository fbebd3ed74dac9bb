//! The values of `--set`, each combination of them, and the table that compares the results.

use std::{fmt::Write, str::FromStr};

use serde_json::{Map, Value as Json};

use super::{Tally, report::interval};
use crate::{
    diagnostic::{Diagnostic, printable},
    load::Override,
};

/// Rows in one table.
const MOST: usize = 1_000;

/// One value of the world, and what to try in its place.
#[derive(Clone)]
pub struct Setting {
    path: String,
    values: Vec<String>,
}

/// One value for each setting.
pub type Variant = Vec<Override>;

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (path, values) = text.split_once('=').unwrap_or((text, ""));
        let values: Vec<_> = values.split(',').map(|value| value.trim().to_owned()).collect();
        match path.trim().is_empty() || values.iter().any(String::is_empty) {
            true => Err("write a path, `=` and one or more values, such as monsters.king.hp=30,40"),
            false => Ok(Self { path: path.trim().to_owned(), values }),
        }
    }
}

/// Every combination, with the last setting changing fastest. Without settings there is one, which changes nothing.
pub fn variants(settings: &[Setting]) -> Result<Vec<Variant>, Diagnostic> {
    let mut variants = vec![Variant::new()];
    for (at, Setting { path, values }) in settings.iter().enumerate() {
        if settings[..at].iter().any(|earlier| earlier.path == *path) {
            let help = "give all of its values in one `--set`, with commas between".to_owned();
            return Err(Diagnostic::error(format!("`{path}` is set twice")).help(help));
        }
        if variants.len() * values.len() > MOST {
            return Err(Diagnostic::error(format!("the values of `--set` make more than {MOST} combinations")));
        }
        let extended = |variant: &Variant, value: &String| {
            variant.iter().cloned().chain([Override { path: path.clone(), value: value.clone() }]).collect()
        };
        variants = variants.iter().flat_map(|variant| values.iter().map(|value| extended(variant, value))).collect();
    }
    Ok(variants)
}

/// As a command line would set it.
pub fn spell(variant: &Variant) -> String {
    variant.iter().map(|Override { path, value }| format!("--set {path}={value}")).collect::<Vec<_>>().join(" ")
}

/// A row for each variant, under a heading.
pub fn table(results: &[(Variant, Tally)]) -> String {
    let paths = results.iter().take(1).flat_map(|(variant, _)| variant).map(|set| set.path.clone());
    let figures = ["won", "95% interval", "lost", "unfinished", "mean score", "mean hp"];
    let mut rows = vec![paths.chain(figures.map(str::to_owned)).collect::<Vec<_>>()];
    rows.extend(results.iter().map(|(variant, tally)| row(variant, tally)));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let mut text = String::new();
    for row in &rows {
        row.iter().zip(&widths).for_each(|(cell, width)| _ = write!(text, "  {cell:>width$}"));
        text.push('\n');
    }
    printable(&text)
}

fn row(variant: &Variant, tally: &Tally) -> Vec<String> {
    let percent = |count: u64| format!("{:.1}%", 100.0 * count as f64 / tally.runs() as f64);
    let [low, high] = interval(tally.won.count, tally.runs()).map(|bound| 100.0 * bound);
    let figures = [
        percent(tally.won.count),
        format!("{low:.1} to {high:.1}"),
        percent(tally.lost.count),
        percent(tally.unfinished.count),
        format!("{:.1}", tally.score.mean()),
        format!("{:.1}", tally.hp.mean()),
    ];
    variant.iter().map(|set| set.value.clone()).chain(figures).collect()
}

/// For each variant, the object of a single result with its values under `set`.
pub fn json(results: &[(Variant, Tally)]) -> Json {
    let typed = |value: &str| match serde_json::from_str(value) {
        Ok(plain @ (Json::Number(_) | Json::Bool(_) | Json::Null)) => plain,
        _ => Json::from(value),
    };
    let result = |(variant, tally): &(Variant, Tally)| {
        let mut json = tally.json();
        json["set"] = variant.iter().map(|set| (set.path.clone(), typed(&set.value))).collect::<Map<_, _>>().into();
        json
    };
    results.iter().map(result).collect()
}
