//! Questline against Debian's `bsdgames`, `frotz` and Inform 6, on the same maps and commands.

use std::fmt::Write;

use crate::{
    bench::{Bench, Cost, QUESTLINE, heading, row, time},
    worlds::{DESCRIPTION, neighbours, square, wander},
};

const ADVENTURE: &str = "/usr/games/bsdgames-adventure";
const FROTZ: &[&str] = &["/usr/games/dfrotz", "-m", "-q", "-u", "0", "-Z", "0", "-h", "10", "square.z8"];
const INFORM: &[&str] =
    &["inform6", "+include_path=/usr/share/inform6/library", "-v8", "-~S", "square.inf", "square.z8"];

const ROOMS: usize = 1_000;

type Exits = &'static [(&'static str, usize)];

/// The map of Adventure's first five rooms, in words of our own and of about the same length.
const SURFACE: [(&str, &str, Exits); 5] = [
    (
        "End of the Road",
        "The road gives out in front of a squat brick building. Trees stand all round, and a brook runs from under the wall down a gully.",
        &[("east", 1), ("west", 2), ("south", 3)],
    ),
    ("The Building", "Somebody built this to keep the rain off a spring.", &[("west", 0)]),
    (
        "The Hill",
        "The road climbs through the trees and drops away again on the other side. You can just see a roof.",
        &[("east", 0)],
    ),
    ("The Valley", "The brook clatters over stones between two wooded slopes.", &[("north", 0), ("south", 4)]),
    (
        "The Slit",
        "The whole brook pours into a crack no wider than your hand. Beyond it the bed is dry rock.",
        &[("north", 3)],
    ),
];
const THINGS: [(&str, usize); 4] = [("keys", 1), ("lamp", 1), ("food", 1), ("bottle", 1)];

pub fn table(bench: &Bench) {
    heading(&["Work", "Questline", "Peer", "Ratio", "Target"]);
    bench.write("quit.txt", "quit\nyes\n");
    start(bench);
    from_source(bench, false);
    from_source(bench, true);
    hooks(bench);
    surface(bench);
}

fn faster(work: &str, ours: f64, peer: &str, theirs: f64, target: &str) {
    row(&[
        work,
        &time(ours),
        &format!("{} ({peer})", time(theirs)),
        &format!("{:.2} times as fast", theirs / ours),
        target,
    ]);
}

fn surface(bench: &Bench) {
    let mut world = "title: Surface\nplayer: {at: r0}\nitems:\n".to_owned();
    THINGS.iter().for_each(|(name, room)| _ = writeln!(world, "  {name}: {{name: {name}, at: r{room}}}"));
    world += "locations:\n";
    for (room, (name, description, exits)) in SURFACE.iter().enumerate() {
        _ = writeln!(world, "  r{room}:\n    name: {name}\n    description: {description}\n    exits:");
        exits.iter().for_each(|(way, to)| _ = writeln!(world, "      {way}: r{to}"));
    }
    let (commands, entered) = wander(1_000_000, |room| SURFACE[room].2.to_vec(), &THINGS);
    bench.write("surface.yaml", world);
    bench.write("surface.play", format!("@world surface.yaml\n{commands}"));
    bench.write("surface.txt", format!("no\n{commands}quit\nyes\n"));
    let [ours, theirs] =
        bench.compare(7, [(&[QUESTLINE, "replay", "surface.play"], "nothing"), (&[ADVENTURE], "surface.txt")]);

    let count = |cost: &Cost, text: &str| cost.out.matches(text).count();
    let handled = commands.matches("take ").count() + commands.matches("drop ").count();
    assert_eq!(count(&ours, "\nYou take ") + count(&ours, "\nYou drop "), handled);
    assert!(count(&theirs, "\nOK\n").abs_diff(handled) <= 1, "Adventure did not take and drop as told");
    let visits = entered.iter().filter(|&&room| room == 4).count();
    assert!(count(&ours, "\nThe Slit\n") >= visits && count(&theirs, " slit") >= visits, "a walk went astray");
    faster("A million commands on five rooms", ours.cpu, "bsdgames-adventure", theirs.cpu, "2");
}

/// Writes the same square map for Questline and for Inform.
fn write_squares(bench: &Bench, hooks: bool) {
    let mut story = "Constant Story \"Square\"; Constant Headline \"^\"; Replace DrawStatusLine; Global sum;\n\
         Include \"parser\"; Include \"verblib\";\n[ DrawStatusLine; ];\n"
        .to_owned();
    for room in 0..ROOMS {
        _ = write!(story, "Object r{room} \"Room {room}\" with description \"{DESCRIPTION}\",");
        neighbours(room, ROOMS).iter().for_each(|(way, to)| _ = write!(story, " {}_to r{to},", &way[..1]));
        if hooks {
            _ = write!(story, " initial [; sum = (sum + {room}) % 9973; ],");
        }
        story += " has light;\n";
    }
    story += "Object lamp \"lamp\" r0 with name 'lamp';\n[ Initialise; location = r0; lookmode = 2; ];\n\
         Include \"grammar\";\n[ TotalSub; print \"Total \", sum, \"^\"; ];\nVerb 'total' * -> Total;\n";
    bench.write("square.inf", story);
    bench.write("square.yaml", square(ROOMS, hooks));
}

fn from_source(bench: &Bench, hooks: bool) {
    write_squares(bench, hooks);
    let [ours, compiled, started] = bench
        .compare(101, [(&[QUESTLINE, "play", "square.yaml"], "quit.txt"), (INFORM, "nothing"), (FROTZ, "quit.txt")]);
    assert!(ours.out.contains(DESCRIPTION) && started.out.contains("Bare boards"));
    let work = if hooks { "The same with a different hook in each" } else { "From source to the first of 1,000 rooms" };
    faster(work, ours.cpu, "Inform 6 and dfrotz", compiled.cpu + started.cpu, "2");
}

fn hooks(bench: &Bench) {
    write_squares(bench, true);
    bench.once((INFORM, "nothing"));
    let (commands, entered) = wander(100_000, |room| neighbours(room, ROOMS), &[("lamp", 0)]);
    bench.write("square.play", format!("@world square.yaml\n{commands}total\n"));
    bench.write("square.txt", format!("{commands}total\nquit\nyes\n"));
    let [replayed, theirs] =
        bench.compare(3, [(&[QUESTLINE, "replay", "square.play"], "nothing"), (FROTZ, "square.txt")]);
    let total = format!("Total {}\n", entered.iter().sum::<usize>() % 9973);
    assert!(replayed.out.contains(&total) && theirs.out.contains(&total), "a hook did not run as it should");
    faster("100,000 commands on 1,000 rooms with a hook each", replayed.cpu, "dfrotz", theirs.cpu, "100");
}

fn start(bench: &Bench) {
    bench.write("empty.rs", "fn main() {}");
    bench.once((&["rustc", "-O", "empty.rs"], "nothing"));
    let empty = bench.path("empty");
    let [ours, theirs] = bench.compare(501, [(&[QUESTLINE], "quit.txt"), (&[empty.to_str().unwrap()], "nothing")]);
    assert!(ours.out.contains("The Central Nexus") && ours.out.contains("Final score"));
    let (peer, ratio) = (format!("{} (an empty Rust program)", time(theirs.cpu)), ours.cpu / theirs.cpu);
    row(&[
        "Starting Fantasy Quest and quitting",
        &time(ours.cpu),
        &peer,
        &format!("{ratio:.2} times as long"),
        "at most 3",
    ]);
}
