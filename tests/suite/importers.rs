//! Data files for `--from`, as people write them and get them wrong.

use crate::project::{Project, Run, resaved};

const ANN: &str = "Ann:15:15:15:15:20:30:1:6:1:0:10:Normal:a sword";
const ENCOUNTER: &str = "Bob:15:15:15:15:9:9:1:6:1:0:50:Wimpy:a stick\nThe Ditch\nWide: run at it.\nBeef:6:7:2:30";

fn play(world: &str, project: &Project, commands: &str) -> Run {
    project.pipe(&["play", world, "--from", "a.txt", "--seed", "1"], commands)
}

fn file(contents: impl AsRef<[u8]>) -> Project {
    Project::new().with("a.txt", contents)
}

#[track_caller]
fn refuses(world: &str, contents: &str, expected: &[&str]) {
    assert_eq!(play(world, &file(contents), "").exits(1).diagnostics(), expected);
}

/// A clean file as editors save it and people type it.
fn untidied(clean: &str, separator: char) -> Vec<Vec<u8>> {
    let typed =
        [format!("\n{}", clean.replace('\n', " \t\n\n  ")), clean.replace(separator, &format!(" {separator}\t"))];
    resaved(clean).into_iter().chain(typed.map(String::into_bytes)).collect()
}

#[test]
fn an_untidy_adventure_reads_as_a_clean_one() {
    let clean = format!("{ANN}\n1\n{ENCOUNTER}\n").replace("Wide:", "Wide;");
    let transcript = |contents| play("opigs", &file(contents), "inventory\nlook\nadvance\nno\n").succeeds();
    let expected = transcript(clean.clone().into_bytes()).says("a sword (Normal, +2)").out;
    let recased = clean.replace("Normal", "NORMAL").replace("Beef", "bEEF").into_bytes();
    for contents in untidied(&clean, ':').into_iter().chain([recased]) {
        assert_eq!(transcript(contents).out, expected);
    }
}

#[test]
fn descriptions_may_hold_colons_and_are_never_code() {
    let project = file(format!("{ANN}: ${{1/0}}\n1\n{}", ENCOUNTER.replace("run", "${run}")));
    play("opigs", &project, "inventory\nlook\n").succeeds().says("a sword: ${1/0}").says("Wide: ${run} at it.");
}

#[test]
fn an_adventure_may_have_more_than_fifty_encounters() {
    let project = file(format!("{ANN}\n200\n{}", format!("{ENCOUNTER}\n").repeat(200)));
    play("opigs", &project, "look\n").succeeds().says("Encounter 200 of 200");
}

#[test]
fn a_fault_shows_its_file_line_and_field() {
    let run = play("opigs", &file(format!("{ANN}\n1\n{}", ENCOUNTER.replace("Wimpy", "Huge"))), "").exits(1);
    let expected = "\
error: `weapon` must be None, Wimpy, Normal, Beefy or Mega, not `Huge`
 --> a.txt:3:32
  |
3 | Bob:15:15:15:15:9:9:1:6:1:0:50:Huge:a stick
  |                                ^^^^
";
    assert_eq!(run.err.trim_end(), expected.trim_end());
}

#[test]
fn faulty_fields_of_an_adventure_are_named() {
    let cases = [
        ("Ann:15", "Ann:29", "a.txt:1:5: error: `beef` must be a whole number from 2 to 28, not `29`"),
        ("Ann:", ":", "a.txt:1:1: error: `name` is missing"),
        (":20:30", ":31:30", "a.txt:1:17: error: `hp` is 31, which is more than the `max hp` of 30"),
        (":9:9", ":lots:9", "a.txt:3:17: error: `hp` must be a whole number from 1 to 1000000, not `lots`"),
        (":Wimpy:a stick", "", "a.txt:3:1: error: this line has 12 fields of 14, and ends before `weapon`"),
        ("Beef", "Luck", "a.txt:6:1: error: `attribute` must be beef, brains, hammer or coruba, not `Luck`"),
        (":2:30", ":2:-3", "a.txt:6:12: error: `gold` must be a whole number from 0 to 1000000000, not `-3`"),
    ];
    for (right, wrong, fault) in cases {
        refuses("opigs", &format!("{ANN}\n1\n{ENCOUNTER}").replace(right, wrong), &[fault]);
    }
}

#[test]
fn an_adventure_must_have_the_encounters_that_it_promises() {
    let cases = [
        (String::new(), "a.txt:1:1: error: the file is empty"),
        (ANN.to_owned(), "a.txt:1:1: error: the file ends after the player"),
        (
            format!("{ANN}\n0"),
            "a.txt:2:1: error: `number of encounters` must be a whole number from 1 to 50000, not `0`",
        ),
        (
            format!("{ANN}\n2\n{ENCOUNTER}"),
            "a.txt:2:1: error: `number of encounters` is 2, but the file has 1 encounter",
        ),
        (
            format!("{ANN}\n1\n{ENCOUNTER}\n{ENCOUNTER}\nThe end"),
            "a.txt:2:1: error: `number of encounters` is 1, but the file has 2 encounters and 1 more line",
        ),
        (
            format!("{ANN}\n1\n{ANN}\nThe Ditch"),
            "a.txt:4:1: error: the file ends before the description line of challenge 1",
        ),
    ];
    for (contents, fault) in cases {
        refuses("opigs", &contents, &[fault]);
    }
}

#[test]
fn a_world_that_extends_opigs_can_change_its_tables_and_hook_its_menu() {
    let world = "
extends: opigs
import: a.txt
data:
  healing: {rest: 3}
before:
  sleep: stop(\"Too cold.\")
";
    let project = Project::of(world).with("a.txt", format!("{ANN}\n1\n{ENCOUNTER}"));
    project.passes("rest\nsleep\n@expect Too cold.\n@expect What now?\n@assert player.hp == 23");
}

#[test]
fn an_untidy_room_reads_as_a_clean_one() {
    let clean = "3 2\nS 1 1\nO 1 2\nC 2 1 20\nD 3 1 b.txt\n";
    let transcript = |contents| {
        let run = play("dungeon", &file(contents).with("b.txt", "2 1\nE 2 1\nS 1 1"), "b\nddd\n").succeeds();
        assert_eq!(run.err, "");
        run
    };
    let expected = transcript(clean.as_bytes().to_vec()).says("Gold: 20. Tiles visited: 4.").out;
    let names = ["\"b.txt\"", "“b.txt”", "‘b.txt’", "B.TXT", ".\\b.txt"].map(|name| clean.replace("b.txt", name));
    for contents in untidied(clean, ' ').into_iter().chain(names.map(Into::into)).chain([clean.to_lowercase().into()]) {
        assert_eq!(transcript(contents).out, expected);
    }
}

#[test]
fn a_door_is_relative_to_its_own_file_and_may_close_a_cycle() {
    let project = file("2 1\nS 1 1\nD 2 1 DEEP/old well.txt")
        .with("Deep/Old Well.txt", "3 1\nD 1 1 ../A.txt\nS 2 1\nD 3 1 a.txt")
        .with("Deep/a.txt", "2 1\nS 1 1\nE 2 1");
    play("dungeon", &project, "d\na\nd\nd\n").succeeds().says("Old Well").says("will not open").says("You have won.");
}

#[test]
fn doubtful_entries_get_warnings_and_the_rest_is_played() {
    let room = "3 2\nS 1 1\nO 4 1\nC 2 1 5\nO 2 1\nS 3 2\nD 3 1 gone.txt\nD 1 2 notes.md\nO 0 -1";
    let run = play("dungeon", &file(room).with("notes.md", "private"), "dd\nb\nq\n").succeeds();
    let expected = [
        "a.txt:3:1: warning: 4 1 is outside the room, which is 3 by 2, so this line is left out",
        "a.txt:5:1: warning: the tile 2 1 was given on line 4, so this line is left out",
        "a.txt:6:1: warning: the start was given on line 2, so this line is left out",
        "a.txt:9:1: warning: 0 -1 is outside the room, which is 3 by 2, so this line is left out",
        "a.txt:7:7: warning: there is no file `gone.txt`, so this door stays shut",
        "a.txt:8:7: warning: `notes.md` is not a `.txt` file, so this door stays shut",
        "a.txt:1:1: warning: the dungeon has no exit, so it cannot be won",
    ];
    assert_eq!(run.diagnostics(), expected);
    run.says("is in the way").says("There is no way out").says("Gold: 5. Tiles visited: 2.");
}

#[test]
fn a_room_without_a_start_begins_on_its_first_free_tile() {
    let run = play("dungeon", &file("3 1\nO 1 1\nE 3 1"), "d\n").succeeds().says("You have won.");
    assert_eq!(run.diagnostics(), ["a.txt:1:1: warning: the room has no start, so the player arrives at 2 1"]);
    refuses("dungeon", "1 1\nE 1 1", &["a.txt:1:1: error: the room has no start, and no free tile for one"]);
}

#[test]
fn every_malformed_line_of_a_room_is_named() {
    let expected = [
        "a.txt:2:1: error: `entry` must be S, O, C, D or E, not `X`",
        "a.txt:3:6: error: `gold` is missing",
        "a.txt:4:5: error: `y` must be a whole number, not `b`",
        "a.txt:5:7: error: `file` is missing",
        "a.txt:6:7: error: the line should end after `y`, but `1` follows",
    ];
    refuses("dungeon", "3 3\nX 1 1\nC 1 1\nO 1 b\nD 1 1 \"\"\nS 1 1 1", &expected);
    refuses("dungeon", "\n", &["a.txt:1:1: error: the file is empty"]);
    refuses("dungeon", "S 1 1", &["a.txt:1:1: error: `width` must be a whole number from 1 to 4000, not `S`"]);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let fault = "a.txt:1:3: error: `height` must be a whole number from 1 to 4000, not `99999999999`";
    refuses("dungeon", "5 99999999999\nS 1 1", &[fault]);

    let project = file("2 1\nS 1 1\nD 2 1 1.txt");
    (1..=4).for_each(|n| project.write(&format!("{n}.txt"), format!("4000 4000\nS 1 1\nD 2 1 {}.txt", n + 1)));
    let fault = "4.txt:1:1: error: this room takes the dungeon past the limit of 64000000 tiles";
    assert_eq!(play("dungeon", &project, "").exits(1).diagnostics(), [fault]);
}
