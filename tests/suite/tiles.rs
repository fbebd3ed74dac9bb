//! Tile rooms: their drawings, their searches and their keys.

use crate::project::Project;

#[test]
fn both_searches_cross_a_million_tiles() {
    let project = Project::new().with("a.txt", "1000 1000\nS 1 1\nE 1 1000");
    let run = project.pipe(&["play", "dungeon", "--from", "a.txt"], "b\nf\n").succeeds();
    let ways: Vec<_> = run.out.lines().filter_map(|line| Some(line.split_once(" steps: ")?.1)).collect();
    let [shortest, deepest] = ways[..] else { panic!("there are {} ways, not 2", ways.len()) };
    assert_eq!(shortest, "s".repeat(999));
    let [up, left, down, right] = ['w', 'a', 's', 'd'].map(|key| deepest.matches(key).count());
    assert_eq!((left, up + 999), (right, down));
    assert!(deepest.len() > 900_000, "a depth-first search fills an open room");
}

#[test]
fn a_faulty_drawing_is_refused_where_it_is_written() {
    let cases = [
        ("..\n      .?", "{}", "world.yaml:7:8: error: unknown tile `?`"),
        ("@@", "{}", "world.yaml:6:8: error: a grid has only one `@`"),
        (".k", "{k: key}", "world.yaml:7:16: error: `key` is part of the drawing, so it must not be portable"),
        (".s", "{s: stair}", "world.yaml:7:16: error: `hall` has no exit `up` for `stair` to take"),
    ];
    for (grid, tiles, fault) in cases {
        let project = Project::of(&format!(
            "player: {{at: hall}}
locations:
  hall:
    name: Hall
    grid: |
      {grid}
    tiles: {tiles}
items:
  key: {{name: key}}
  stair: {{kind: scenery, name: stair, exit: up}}"
        ));
        assert_eq!(project.run(&["play", "."]).exits(1).diagnostics(), [fault]);
    }
}

#[cfg(unix)]
#[test]
fn keys_and_arrows_act_at_once_on_a_terminal_and_are_recorded() {
    let project = Project::new().with("a.txt", "2 2\nS 1 1\nC 2 1 20\nE 2 2");
    let command = project.command(&["play", "dungeon", "--from", "a.txt", "--record", "game.play"]);
    let mut terminal = crate::pty::Terminal::spawn(command);
    terminal.until("Keys and arrows act at once");
    for (keys, answer) in [("D", "The chest holds 20"), (":undo\r", "Undone"), ("\x1b[B\x1b[C", "Tiles visited: 3")] {
        terminal.press(keys).until(answer);
    }
    project.run(&["replay", "game.play"]).succeeds().says("Gold: 0. Tiles visited: 3.");
}
