//! `questline map`, and `map` in play.

mod reader;

use std::{collections::BTreeMap, fmt::Write, fs};

use questline::{Game, NoFiles};
use unicode_width::UnicodeWidthStr;

use crate::project::{Project, source};

const HOUSE: &str = "
title: The House
vars: {bell: false}
player: {at: hall}
locations:
  hall:
    name: Hall
    exits:
      north: yard
      east: {to: chapel, if: vars.bell}
      south: {blocked: It is raining.}
      west: {to: study, door: oak_door}
  yard: {name: Yard, exits: {south: hall, down: cellar}}
  chapel: {name: Chapel, exits: {west: hall}}
  study: {name: Study, exits: {east: {to: hall, door: oak_door}}}
  cellar: {name: Cellar, dark: true}
items:
  oak_door: {kind: door, name: oak door, locked: true, key: key}
  key: {name: iron key}
  lamp: {name: lamp, light: true, at: yard}
monsters:
  dog: {name: Dog, hp: 5, at: yard}
  ogre: {kind: boss, name: Ogre, hp: 9, at: cellar}
verbs:
  ring:
    patterns: [ring]
    run: vars.bell = true
  dig:
    patterns: [dig]
    run: here.add_exit(\"tunnel\", locations.study)
  collapse:
    patterns: [collapse]
    run: here.remove_exit(\"south\")
";

fn map(project: &Project, format: &str) -> String {
    project.run(&["map", ".", "--format", format]).succeeds().out
}

/// What the last of these commands says.
fn answer(world: &str, commands: &[&str]) -> String {
    let transcript = Project::of(world).pipe(&["replay", "-", "--world", "."], commands.join("\n")).succeeds().out;
    transcript.rsplit_once("> map\n").unwrap().1.to_owned()
}

/// Rooms named `R0`, `R1` and so on, with these exits.
fn world(rooms: usize, mut exits: impl FnMut(usize) -> Vec<(&'static str, String)>) -> String {
    let mut yaml =
        "vars: {open: true}\nplayer: {at: R0}\nitems: {gate: {kind: door, name: gate, locked: true}}\n".to_owned();
    yaml.push_str("locations:\n");
    for room in 0..rooms {
        let exits: Vec<_> = exits(room).iter().map(|(direction, to)| format!("{direction}: {to}")).collect();
        writeln!(yaml, "  R{room}: {{name: R{room}, exits: {{{}}}}}", exits.join(", ")).unwrap();
    }
    yaml
}

fn line(rooms: usize, onward: &'static str, back: &'static str) -> String {
    world(rooms, |room| {
        let neighbours = [(onward, room + 1), (back, room.wrapping_sub(1))];
        neighbours.into_iter().filter(|&(_, to)| to < rooms).map(|(way, to)| (way, format!("R{to}"))).collect()
    })
}

#[test]
fn a_whole_world_shows_monsters_locks_conditions_and_one_way_exits() {
    assert_eq!(map(&Project::of(HOUSE), "text"), include_str!("maps/house.txt"));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let drawn = Project::new().run(&["map", "fantasy-quest", "--format", "svg"]).succeeds().out;
    let kept = fs::read_to_string(source("docs/fantasy-quest.svg")).unwrap();
    assert!(drawn == kept, "run `questline map fantasy-quest --format svg > docs/fantasy-quest.svg`");
}

#[test]
fn fantasy_quest_is_drawn_in_80_columns_with_a_line_for_every_exit() {
    let map = Project::new().run(&["map", "fantasy-quest"]).succeeds().out;
    assert!(map.lines().all(|row| row.width() < 80));
    let exits = reader::exits(&map);
    assert_eq!(exits.values().filter(|exit| exit.marks.is_some()).count(), 36);
    assert_eq!(exits[&("TheRendallArenaSprite".into(), "west".into())].to, "TheReillyBattlegrounds");
}

#[test]
fn every_exit_of_a_random_world_is_drawn_truthfully_or_listed() {
    const WAYS: [&str; 14] = [
        "north",
        "south",
        "east",
        "west",
        "northeast",
        "southwest",
        "northwest",
        "southeast",
        "up",
        "down",
        "in",
        "out",
        "jump",
        "crawl",
    ];
    let (project, mut drawn, mut listed) = (Project::new(), 0, 0);
    for seed in 0..200_u64 {
        let mut rolls = (0_u64..).map(|at| xxhash_rust::xxh3::xxh3_64_with_seed(&at.to_le_bytes(), seed) as usize);
        let mut roll = |sides: usize| rolls.next().unwrap() % sides;
        let (rooms, ways) = (1 + roll(40), [4, 8, 14, 14][roll(4)]);
        let mut written = BTreeMap::new();
        for _ in 0..rooms * (1 + roll(3)) {
            let (from, way, to, locked) = (roll(rooms), roll(ways), roll(rooms), roll(8) == 0);
            written.insert((from, WAYS[way]), (to, locked, roll(8) == 0));
            if roll(4) > 0 {
                let back = if roll(5) > 0 { way ^ 1 } else { roll(ways) };
                written.insert((to, WAYS[back]), (from, locked, roll(8) == 0));
            }
        }
        let yaml = world(rooms, |room| {
            let exits = written.iter().filter(|((from, _), _)| *from == room);
            let spell = |&(to, locked, conditional): &(usize, bool, bool)| {
                let (door, condition) = (["", ", door: gate"], ["", ", if: vars.open"]);
                format!("{{to: R{to}{}{}}}", door[usize::from(locked)], condition[usize::from(conditional)])
            };
            exits.map(|(&(_, way), exit)| (way, spell(exit))).collect()
        });
        project.write("world.yaml", yaml);
        let map = map(&project, "text");
        let read = reader::exits(&map);
        assert_eq!(read.len(), written.len(), "seed {seed}:\n{map}");
        for ((from, way), (to, locked, conditional)) in written {
            let exit = read.get(&(format!("R{from}"), way.to_owned()));
            let marked = |marks: reader::Marks| marks.conditional == conditional && (marks.locked || !locked);
            let is_true = exit.is_some_and(|exit| exit.to == format!("R{to}") && exit.marks.is_none_or(marked));
            assert!(is_true, "seed {seed}: R{from} {way} is read as {exit:?} in\n{map}");
            *if exit.unwrap().marks.is_some() { &mut drawn } else { &mut listed } += 1;
        }
    }
    assert!(drawn > listed && listed > 0, "{drawn} exits were drawn and {listed} listed");
}

#[test]
fn a_long_line_is_folded_and_its_map_grows_in_proportion() {
    for (onward, back) in [("east", "west"), ("southeast", "northwest"), ("down", "up")] {
        let [short, long] = [300, 1_200].map(|rooms| map(&Project::of(&line(rooms, onward, back)), "text"));
        assert!(long.len() < 5 * short.len(), "{onward}: {} bytes became {}", short.len(), long.len());
        assert_eq!(reader::exits(&long).len(), 2 * 1_199);
    }
}

#[test]
fn a_worlds_text_stays_text_in_every_format() {
    let project = Project::of(
        r#"
title: "<script>&\e[2J"
player: {at: 'a"b'}
locations:
  'a"b': {name: "\"]\\N\n\e[31m\u202e", exits: {"<i>": {to: 'a"b', door: door, if: 1 < 2}}}
items:
  door: {kind: door, name: "<script>\uffff", locked: true}
monsters:
  imp: {name: "</text>", hp: 1, at: 'a"b'}
"#,
    );
    let [text, svg, dot] = ["text", "svg", "dot"].map(|format| map(&project, format));
    assert!([&text, &svg, &dot].iter().all(|map| !map.contains(['\x1b', '\u{202e}', '\u{ffff}'])));
    assert!(text.contains("<script>&") && text.contains("! </text>"));
    for markup in [&svg, &dot] {
        assert!(!markup.contains("<script") && !markup.contains("<i>"), "{markup}");
        assert!(markup.contains("&lt;script&gt;&amp;") && markup.contains("&lt;/text&gt;"), "{markup}");
    }
    assert!(dot.contains(r#""a\"b" -> "a\"b""#) && dot.contains(r"&quot;]\\N"), "{dot}");
}

#[test]
fn boxes_stay_square_around_wide_and_combining_characters() {
    let world = "
player: {at: a}
locations:
  a: {name: 倉庫の中の小さな部屋と長い長い廊下, exits: {east: b}}
  b: {name: \"E\\u0301pe\\u0301e 🗝\", exits: {west: a}}
";
    let map = map(&Project::of(world), "text");
    let widths: Vec<_> = map.lines().filter(|row| row.starts_with(['╔', '║', '╚'])).map(|row| row.width()).collect();
    assert!(widths.len() > 3 && widths.iter().all(|&width| width == widths[0]), "{map}");
}

#[test]
fn graphviz_gets_an_edge_for_each_passage() {
    let dot = map(&Project::of(HOUSE), "dot");
    let edges: Vec<_> = dot.lines().filter(|row| row.contains(" -> ")).map(str::trim).collect();
    let expected = [
        r#""hall" -> "yard" [taillabel=<N>, headlabel=<S>, dir=none]"#,
        r#""hall" -> "chapel" [taillabel=<E?>, headlabel=<W>, dir=none]"#,
        r##""hall" -> "study" [taillabel=<W>, headlabel=<E>, dir=none, label=<oak door (locked)>, color="#b36b00", penwidth=3]"##,
        r#""yard" -> "cellar" [taillabel=<down>, style=dashed]"#,
    ];
    assert_eq!(edges, expected);
}

#[test]
fn a_world_is_drawn_as_its_start_leaves_it() {
    let dug = Project::of(&format!("{HOUSE}on_start: locations.cellar.add_exit(\"up\", locations.yard)"));
    assert_eq!(reader::exits(&map(&dug, "text"))[&("CellarOgre".into(), "up".into())].to, "YardDog");
    Project::of(&format!("{HOUSE}on_start: throw \"rubble\"")).run(&["map", "."]).exits(1).complains("rubble");
}

#[test]
fn a_data_file_can_be_drawn() {
    let project =
        Project::new().with("Porch.txt", "3 3\nS 1 1\nD 3 3 Crypt.txt\n").with("Crypt.txt", "3 3\nS 1 1\nE 2 2\n");
    project.run(&["map", "dungeon", "--from", "Porch.txt"]).succeeds().says("@ Porch").says("Crypt");
}

#[test]
fn in_play_only_what_has_been_seen_is_shown() {
    let first = "      ○
  ╔═══╧════╗
○□╢ @ Hall ║
  ╚════════╝
@ you   □ door   ○ unexplored
";
    assert_eq!(answer(HOUSE, &["map"]), first);
    let outside = answer(HOUSE, &["north", "map"]);
    assert!(outside.contains("@ Yard") && outside.contains("! Dog") && !outside.contains("Cellar"), "{outside}");
    let back = answer(HOUSE, &["north", "south", "map"]);
    assert!(back.contains("Yard") && !back.contains("Dog"), "{back}");
    assert_eq!(answer(HOUSE, &["north", "undo", "map"]), first);
}

#[test]
fn in_play_a_secret_exit_appears_once_it_opens() {
    assert!(!answer(HOUSE, &["map"]).contains("╟─○"));
    assert!(answer(HOUSE, &["ring", "map"]).contains("╟─○"));
}

#[test]
fn in_play_the_dark_hides_a_name_and_a_monster() {
    let dark = answer(HOUSE, &["north", "down", "map"]);
    assert!(dark.contains("@ Darkness") && !dark.contains("Cellar") && !dark.contains("Ogre"), "{dark}");
    let lit = answer(HOUSE, &["north", "take lamp", "down", "map"]);
    assert!(lit.contains("@ Cellar") && lit.contains("‼ Ogre"), "{lit}");
}

#[test]
fn in_play_exits_follow_scripts() {
    let dug = answer(HOUSE, &["dig", "map"]);
    assert!(dug.contains("tunnel") && !dug.contains("Study"), "{dug}");
    assert!(!answer(HOUSE, &["north", "map"]).contains('▲'));
    assert!(answer(HOUSE, &["north", "collapse", "map"]).contains('▲'));
}

#[test]
fn in_play_the_map_takes_no_time() {
    Project::of(HOUSE).passes("north\nmap\n@assert turn == 1\nundo\n@assert here == \"hall\"");
}

#[test]
fn in_play_the_map_keeps_its_shape_as_the_player_moves() {
    let mut game = Game::load("fantasy-quest", None, &NoFiles, 0).unwrap();
    game.play("n. e. w. s. e. n");
    let mut rows = |line| {
        game.play(line);
        let map = game.play("map").text();
        ["Archives", "Enclave"].map(|name| map.lines().position(|row| row.contains(name)).unwrap())
    };
    assert_eq!(rows("s"), rows("w"));
}

#[test]
fn in_play_a_huge_world_is_cut_down_to_what_is_near() {
    for (onward, back) in [("east", "west"), ("south", "north")] {
        let commands = [vec![onward; 700], vec![back; 50], vec!["map"]].concat();
        let map = answer(&line(800, onward, back), &commands);
        assert!(map.lines().count() <= 62 && map.lines().all(|row| row.width() <= 120), "{map}");
        assert!(["@ R650", "R649", "R651", "… off the map"].iter().all(|text| map.contains(text)), "{map}");
        assert!(map.contains(&format!("Too far off to show: {} places.", 701 - map.matches('R').count())), "{map}");
    }
}

#[test]
fn locations_can_be_labelled_by_id() {
    let project = Project::of("player: {at: great_hall}\nlocations:\n  great_hall: {name: Refectory}\n");
    let by_id = project.run(&["map", ".", "--ids"]).succeeds().out;
    assert!(by_id.contains("great_hall") && !by_id.contains("Refectory"), "{by_id}");
    assert!(map(&project, "text").contains("Refectory"));
}

const ESTATE: &str = "
player: {at: gate}
kinds:
  indoors: {extends: location}
  cellar: {extends: indoors}
locations:
  gate: {name: Gate, exits: {north: lawn, xyzzy: {to: vault, hidden: true}}}
  lawn: {name: Lawn, exits: {south: gate, north: hall, northeast: hall, in: hall}}
  hall: {kind: indoors, name: Great Hall, exits: {south: lawn, down: vault}}
  vault:
    kind: cellar
    name: Vault
    exits:
      up:
        - {chance: 50, to: vault}
        - {chance: 10, to: lawn}
        - to: hall
";

/// The rooms that are drawn of the estate with these options.
fn rooms_drawn(options: &[&str]) -> Vec<&'static str> {
    let map = Project::of(ESTATE).run(&[&["map", ".", "--ids"], options].concat()).succeeds().out;
    let is_boxed = |id: &&str| map.lines().any(|row| row.contains(id) && row.contains(['│', '║', '├', '┤']));
    ["gate", "lawn", "hall", "vault"].into_iter().filter(is_boxed).collect()
}

#[test]
fn a_part_can_be_chosen_by_steps_and_by_kind() {
    assert_eq!(rooms_drawn(&["--around", "hall", "--steps", "0"]), ["hall"]);
    assert_eq!(rooms_drawn(&["--around", "hall", "--steps", "1"]), ["lawn", "hall", "vault"]);
    assert_eq!(rooms_drawn(&["--around", "gate", "--no-hidden"]), ["gate", "lawn", "hall"]);
    assert_eq!(rooms_drawn(&["--steps", "1"]), ["gate", "lawn", "vault"]);
    assert_eq!(rooms_drawn(&["--kind", "indoors"]), ["hall", "vault"]);
    assert_eq!(rooms_drawn(&["--kind", "cellar,indoors", "--steps", "1"]), ["vault"]);
}

#[test]
fn a_part_says_where_its_exits_lead_in_every_format() {
    let project = Project::of(ESTATE);
    let part = |format| project.run(&["map", ".", "--around", "hall", "--steps", "0", "--format", format]).succeeds();
    part("text").says("… Great Hall, south → Lawn").never_says("Gate").never_says("@");
    part("svg").says("Great Hall, south → Lawn").says(r#"<path class="line""#).never_says("Gate");
    part("dot").says("[label=<Lawn>, shape=plain").never_says("Gate");
}

#[test]
fn synonyms_can_be_left_out_in_every_format() {
    let project = Project::of(ESTATE);
    for (format, synonym) in [("text", "also in"), ("svg", "also in"), ("dot", "<N, in>")] {
        project.run(&["map", ".", "--format", format]).succeeds().says(synonym);
        project.run(&["map", ".", "--format", format, "--no-synonyms"]).succeeds().never_says(synonym);
    }
    assert!(map(&project, "dot").contains("<NE>"));
    project.run(&["map", ".", "--format", "dot", "--no-synonyms"]).succeeds().never_says("<NE>");
}

#[test]
fn a_chance_is_noted_unless_it_only_turns_the_player_back() {
    Project::of(ESTATE).run(&["map", "."]).succeeds().says("? Vault, up: if a 10% chance comes up").never_says("50%");
}

#[test]
fn a_wrong_id_or_kind_is_a_usage_error_with_a_suggestion() {
    let project = Project::of(ESTATE);
    let cases: [(&[&str], _); 6] = [
        (&["--around", "valt"], "did you mean `vault`?"),
        (&["--around", "great hall"], "the id of that location is `hall`"),
        (&["--around", "player"], "`--ids`"),
        (&["--kind", "celar"], "did you mean `cellar`?"),
        (&["--kind", "swamp"], "the kinds of location are `cellar`, `indoors`"),
        (&["--kind", "cellar", "--steps", "0"], "try more `--steps`"),
    ];
    for (options, help) in cases {
        project.run(&[&["map", "."], options].concat()).exits(2).complains(help);
    }
}

#[test]
fn in_play_a_tangled_world_shows_the_rooms_that_are_a_short_walk_away() {
    let walkthrough = fs::read_to_string(source("tests/plays/colossal-cave/walkthrough.play")).unwrap();
    let seed = walkthrough.lines().find_map(|line| line.strip_prefix("@seed ")).unwrap().parse().unwrap();
    let mut game = Game::load("colossal-cave", None, &NoFiles, seed).unwrap();
    for line in walkthrough.lines().take_while(|&line| line != "take statuette") {
        if !line.is_empty() && !line.starts_with(['#', '@']) {
            game.play(line);
        }
    }
    let map = game.play("map").text();
    assert!(["@ The Niche", "On the Wall", "Too far off"].iter().all(|text| map.contains(text)), "{map}");
    assert!(!map.contains("Forest") && !map.contains("Valley"), "{map}");
}
