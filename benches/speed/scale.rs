//! How the cost of loading, checking and playing grows with a world.

use crate::{
    bench::{Bench, QUESTLINE, heading, row, time},
    worlds::square,
};

const TURNS: usize = 2_000_000;

pub fn table(bench: &Bench) {
    heading(&["Work", "Time", "Against", "Ratio", "Target"]);
    let ratio = |work: &str, large: f64, against: &str, small: f64, target: &str| {
        row(&[work, &time(large), &format!("{} {against}", time(small)), &format!("{:.1}", large / small), target]);
    };
    for rooms in [100, 10_000, 100_000] {
        bench.write(&format!("{rooms}.yaml"), square(rooms, true));
    }
    let [small, checked, large] = bench.compare(
        7,
        [
            (&[QUESTLINE, "play", "10000.yaml"], "nothing"),
            (&[QUESTLINE, "check", "10000.yaml"], "nothing"),
            (&[QUESTLINE, "play", "100000.yaml"], "nothing"),
        ],
    );
    assert!(large.out.contains("Room 0") && checked.out.contains("nothing found wrong"));
    let work = format!(
        "Loading 100,000 rooms with a hook each, in {:.0} MiB",
        bench.memory(&[QUESTLINE, "play", "100000.yaml"])
    );
    ratio(&work, large.cpu, "for 10,000", small.cpu, "at most 13, in 500 MiB");
    ratio("`check` on 10,000 such rooms", checked.cpu, "to start them", small.cpu, "at most 3");

    bench.write("turns.play", "east\nundo\ntake lamp\nundo\n".repeat(TURNS / 2));
    let [few, many] = bench.compare(
        3,
        [
            (&[QUESTLINE, "replay", "turns.play", "--world", "100.yaml"], "nothing"),
            (&[QUESTLINE, "replay", "turns.play", "--world", "100000.yaml"], "nothing"),
        ],
    );
    assert_eq!(many.out.matches("Undone").count(), TURNS);
    let each = |cpu: f64| cpu / TURNS as f64;
    ratio(
        "A turn and its undo among 100,000 rooms, less loading",
        each(many.cpu - large.cpu),
        "among 100",
        each(few.cpu),
        "at most 3",
    );
}
