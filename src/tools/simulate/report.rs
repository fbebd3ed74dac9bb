//! A tally as text and as JSON.

use std::{cmp::Reverse, fmt::Write};

use serde_json::{Value as Json, json};

use super::{Cases, Histogram, Tally};
use crate::diagnostic::printable;

const BARS: usize = 12;
const BAR_WIDTH: u64 = 40;
/// Causes of death in the text. The JSON has them all.
const CAUSES: usize = 15;

impl Tally {
    fn outcomes(&self) -> [(&'static str, Cases); 3] {
        [("won", self.won), ("lost", self.lost), ("unfinished", self.unfinished)]
    }

    /// The commonest first.
    fn causes(&self) -> Vec<(&str, &str, Cases)> {
        let mut causes: Vec<_> =
            self.deaths.iter().map(|((place, killer), cases)| (&**place, &**killer, *cases)).collect();
        causes.sort_by_key(|(.., cases)| Reverse(cases.count));
        causes
    }

    pub fn text(&self) -> String {
        let (runs, mut text) = (self.runs(), String::new());
        let (digits, percent) = (runs.to_string().len(), |count: u64| 100.0 * count as f64 / runs as f64);
        for (name, Cases { count, seed }) in self.outcomes() {
            let [low, high] = interval(count, runs).map(|bound| 100.0 * bound);
            let example = seed.map(|seed| format!(", as with seed {seed}")).unwrap_or_default();
            _ = writeln!(
                text,
                "  {name:10} {count:digits$} {:6.1}%  (95%: {low:.1} to {high:.1}){example}",
                percent(count)
            );
        }
        for (title, histogram) in [("Score", &self.score), ("Hit points left", &self.hp)] {
            _ = writeln!(text, "\n{title}, mean {:.1}", histogram.mean());
            let label = |low: &i128, high| if low == high { low.to_string() } else { format!("{low} to {high}") };
            let bars = histogram.bars(BARS);
            let labels: Vec<_> = bars.iter().map(|(range, _)| label(range.start(), range.end())).collect();
            let width = labels.iter().map(String::len).max().unwrap_or(0);
            let tallest = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
            for (label, (_, count)) in labels.iter().zip(&bars) {
                let bar = "█".repeat((count * BAR_WIDTH).div_ceil(tallest) as usize);
                _ = writeln!(text, "{}", format!("  {label:>width$} {:6.1}%  {bar}", percent(*count)).trim_end());
            }
        }
        let causes = self.causes();
        text += if causes.is_empty() { "" } else { "\nLosses\n" };
        for (place, killer, Cases { count, seed }) in causes.iter().take(CAUSES) {
            _ = writeln!(
                text,
                "  {count:digits$} {:6.1}%  {killer} at {place}, as with seed {}",
                percent(*count),
                seed.unwrap_or(0)
            );
        }
        if causes.len() > CAUSES {
            _ = writeln!(text, "  and {} rarer causes, which --json lists", causes.len() - CAUSES);
        }
        printable(&text)
    }

    pub fn json(&self) -> Json {
        let runs = self.runs();
        let mut json = json!({ "runs": runs });
        for (name, cases) in self.outcomes() {
            json[name] = json!(cases.count);
        }
        for (name, Cases { count, seed }) in self.outcomes() {
            json["rates"][name] =
                json!({ "rate": count as f64 / runs as f64, "interval": interval(count, runs), "seed": seed });
        }
        let bars = |histogram: &Histogram| {
            let bound = |n: &i128| (*n).clamp(i64::MIN.into(), i64::MAX.into()) as i64;
            let bars = histogram.bars(100).into_iter();
            let bars: Vec<_> = bars
                .map(|(range, count)| json!({ "from": bound(range.start()), "to": bound(range.end()), "count": count }))
                .collect();
            json!({ "mean": histogram.mean(), "histogram": bars })
        };
        (json["score"], json["hp"]) = (bars(&self.score), bars(&self.hp));
        let cause = |(place, killer, cases): (_, _, Cases)| json!({ "location": place, "cause": killer, "count": cases.count, "seed": cases.seed });
        json["losses"] = self.causes().into_iter().map(cause).collect();
        json["script_errors"] = json!(self.faulty.count);
        json
    }
}

/// Wilson's 95% interval for a rate.
pub fn interval(count: u64, runs: u64) -> [f64; 2] {
    let (rate, runs, z) = (count as f64 / runs as f64, runs as f64, 1.959_964_f64);
    let spread = z * (rate * (1.0 - rate) / runs + (z / runs / 2.0).powi(2)).sqrt();
    [-spread, spread].map(|spread| ((rate + z * z / runs / 2.0 + spread) / (1.0 + z * z / runs)).clamp(0.0, 1.0))
}
