//! `solve` and `simulate`.

use crate::{
    bench::{Bench, QUESTLINE, heading, row, time},
    worlds::gated,
};

const GRAND_TOUR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/plays/fantasy-quest/grand-tour.play");

pub fn table(bench: &Bench) {
    heading(&["Work", "Result", "Target"]);
    let solve = |arguments: &[&str]| bench.once((&[&[QUESTLINE, "solve"], arguments].concat(), "nothing")).cpu;
    for line in bench.once((&[QUESTLINE, "worlds"], "nothing")).out.lines() {
        let world = line.split(' ').next().unwrap();
        let target = if world == "colossal-cave" { "60 s" } else { "1 s" };
        row(&[&format!("`solve {world}`"), &time(solve(&[world])), target]);
    }
    let full_marks = solve(&["fantasy-quest", "--goal", r#"ending == "won" && player.score == 800"#]);
    row(&["Fantasy Quest with all 800 points", &time(full_marks), "5 s"]);
    let generated = (0..10).map(|seed| {
        bench.write("gated.yaml", gated(seed, 500, 40, 200));
        solve(&["gated.yaml"])
    });
    row(&[
        "The slowest of ten generated worlds: 500 rooms, 40 gates, 200 useless items",
        &time(generated.fold(0.0, f64::max)),
        "5 s",
    ]);

    let simulate = |runs, threads| [QUESTLINE, "simulate", GRAND_TOUR, "--runs", runs, "--threads", threads];
    let [few, one, two] =
        [("1000", "1"), ("50000", "1"), ("50000", "2")].map(|(runs, threads)| simulate(runs, threads));
    let [few, many] = [few, one].map(|words| bench.memory(&words));
    let [one, two] = bench.compare(5, [(&one, "nothing"), (&two, "nothing")]);
    assert_eq!(one.out, two.out);
    row(&[
        "`simulate` of the grand tour on one thread",
        &format!("{:.0} games a second", 50_000.0 / one.wall),
        "10,000",
    ]);
    row(&["The same on two", &format!("{:.2} times that", one.wall / two.wall), "1.8"]);
    row(&["Its memory for 1,000 and for 50,000 games", &format!("{few:.1} and {many:.1} MiB"), "no growth"]);
}
