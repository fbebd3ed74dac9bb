//! What a front end sees: the spans of the output, and the view of the game.

use questline::{Game, Style, view::Thing};
use serde_json::{Value, json};

use crate::{
    embedded::{Disk, Play},
    project::Project,
};

const WORLD: &str = r#"
player: {at: hall}
scripts: [a.rhai]
vars: {said: 0}
locations:
  hall:
    name: Hall
    description: A ${cycle(["cold", "bare"])} hall with a fountain and a panel.
    exits:
      north: {to: vault, door: gate}
      down: pit
      ladder: loft
      xyzzy: {to: vault, hidden: true}
  vault: {name: Vault, exits: {south: {to: hall, door: gate}}}
  pit: {name: Pit, dark: true, exits: {up: hall}}
  loft: {name: Loft, exits: {down: hall}}
items:
  gate: {kind: door, name: gate}
  lamp: {name: lamp, at: hall}
  chest: {kind: container, name: chest, at: hall}
  safe: {kind: container, name: safe, at: hall, locked: true, key: rake}
  ruby: {name: ruby, at: chest}
  rake: {name: rake, at: pit}
  coin: {name: coin, at: fountain, hidden: true}
  fountain: {kind: scenery, name: fountain, at: hall, supporter: true}
  panel: {kind: scenery, name: secret panel, at: hall}
  wire: {kind: scenery, name: tripwire, at: hall}
characters:
  meg:
    name: Meg
    at: loft
    topics:
      rain: {prompt: Ask about the rain, reply: Wet.}
      heist: {reply: Hush.}
quests:
  find: {name: Find the ruby, description: It is red.}
  later: {name: A later errand}
verbs:
  ponder:
    run: ask("How many?", [2, 1, "lots"], "hear")
  boast:
    run: say(`Be ${em(`very ${strong("very")}`)} ${link("still", "wait")}.`); quests.find.start(); player.score += 5
  triumph:
    run: win()
"#;

fn start(world: &str) -> Game {
    let project = Project::of(world).with("a.rhai", "fn hear(answer) { say(`Heard ${answer}.`) }");
    let mut game = Game::load(project.path("world.yaml").to_str().unwrap(), None, &Disk::default(), 0).unwrap();
    game.annotate();
    game.start();
    game
}

/// The spans of the answer to a line, a list for each paragraph.
fn spans(game: &mut Game, line: &str) -> Value {
    game.play(line).spans().into_iter().map(|paragraph| json!(paragraph.spans)).collect()
}

fn names(things: &[Thing]) -> Vec<&str> {
    things.iter().map(|thing| thing.name.as_str()).collect()
}

fn apt_commands(things: &[Thing], id: &str) -> Vec<String> {
    let thing = things.iter().find(|thing| thing.id == id).unwrap();
    thing.commands.iter().filter(|offer| offer.is_apt).map(|offer| offer.command.clone()).collect()
}

#[test]
fn spans_carry_the_entities_that_responses_and_lists_name() {
    let mut game = start(WORLD);
    let lamp = |text: &str| json!({"text": text, "entity": "lamp"});
    assert_eq!(spans(&mut game, "take lamp"), json!([[{"text": "You take "}, lamp("the lamp"), {"text": "."}]]));
    assert_eq!(spans(&mut game, "i"), json!([[{"text": "You are carrying "}, lamp("a lamp"), {"text": "."}]]));
    assert_eq!(spans(&mut game, "x chest")[0][0], json!({"text": "The chest", "entity": "chest"}));
    assert_eq!(spans(&mut game, "look")[0], json!([{"text": "Hall", "entity": "hall"}]));
}

#[test]
fn spans_carry_a_scripts_styles_and_links() {
    let expected = json!([
        {"text": "Be "},
        {"text": "very ", "emphasis": true},
        {"text": "very", "emphasis": true, "strong": true},
        {"text": " "},
        {"text": "still", "command": "wait"},
        {"text": "."},
    ]);
    assert_eq!(spans(&mut start(WORLD), "boast")[0], expected);
}

#[test]
fn exits_choices_and_menu_lines_carry_commands() {
    let mut game = start(WORLD);
    let mut links = |line: &str| -> Vec<String> {
        let spans = game.play(line).spans().into_iter().flat_map(|paragraph| paragraph.spans);
        spans.filter_map(|span| Some(format!("{} = {}", span.text, span.command?))).collect()
    };
    assert_eq!(links("exits"), ["NORTH = north", "DOWN = down", "LADDER = go ladder"]);
    assert_eq!(links("ponder"), ["1. 2 = 2", "2. 1 = 1", "3. lots = 3"]);
    links("3. go ladder");
    assert_eq!(links("talk to meg"), ["1. Ask about the rain = 1"]);
}

#[test]
fn the_view_gives_away_nothing_unseen() {
    let mut game = start(WORLD);
    let view = game.view();
    assert_eq!(names(&view.things), ["lamp", "chest", "safe", "fountain", "panel", "gate"]);
    let json = json!([json!(view), json!(game.map())]).to_string().to_lowercase();
    for secret in ["ruby", "coin", "rake", "wire", "secret", "xyzzy", "vault", "pit", "loft", "meg", "errand"] {
        assert!(!json.contains(secret), "{secret} is in {json}");
    }
    // Neither a lock nor a hidden thing shows in what is offered.
    let verbs = |at: usize| view.things[at].commands.iter().map(|offer| &offer.verb).collect::<Vec<_>>();
    assert_eq!((verbs(1), verbs(3)), (verbs(2), verbs(4)));

    game.play("down");
    let view = game.view();
    assert!(view.things.is_empty() && !view.status.place.is_lit);
    assert!(!json!([json!(view), json!(game.map())]).to_string().contains("Pit"));
}

#[test]
fn things_come_with_the_commands_that_fit_them_now() {
    let mut game = start(WORLD);
    assert_eq!(apt_commands(&game.view().things, "lamp"), ["examine lamp", "take lamp"]);
    game.play("take lamp. open chest");
    let view = game.view();
    let held = ["examine lamp", "drop lamp", "put lamp in chest", "put lamp on fountain"];
    assert_eq!(apt_commands(&view.inventory, "lamp"), held);
    assert!(apt_commands(&view.things, "chest").contains(&"close chest".to_owned()));
    assert_eq!(view.things.iter().find(|thing| thing.id == "ruby").unwrap().holder.as_deref(), Some("chest"));
}

#[test]
fn the_view_has_the_question_the_menu_the_quests_and_the_ending() {
    let mut game = start(WORLD);
    game.play("boast. ponder");
    let view = game.view();
    assert_eq!(
        json!(view.quests),
        json!([{"id": "find", "name": "Find the ruby", "status": "active", "details": ["It is red."]}])
    );
    assert!(view.things.iter().all(|thing| thing.commands.is_empty()) && view.exits[0].command.is_none());
    for choice in view.question.unwrap().choices {
        assert_eq!(game.play(&choice.command).text(), format!("Heard {}.\n", choice.text));
        game.play("undo");
    }
    game.play("lots. ladder. talk to meg");
    assert_eq!(
        json!(game.view().menu),
        json!({"partner": "meg", "choices": [{"text": "Ask about the rain", "command": "1"}]})
    );
    game.play("triumph");
    let view = json!(game.view());
    assert_eq!((&view["ending"], &view["score"], &view["menu"]), (&json!("won"), &json!(5), &Value::Null));
}

#[test]
fn the_status_line_shows_the_figures_that_matter_or_what_the_author_wrote() {
    let mut game = start(WORLD);
    assert_eq!(game.status().status_line, ["Hall", "Turns: 0"]);
    game.play("boast");
    assert_eq!(game.status().status_line, ["Hall", "Score: 5", "Turns: 1"]);
    let line = |more: &str| start(&format!("{WORLD}{more}")).status().status_line;
    assert_eq!(line("monsters: {rat: {name: rat, hp: 1}}"), ["Hall", "HP: 50", "Turns: 0"]);
    assert_eq!(
        line("messages: {status_line: 'In the {place}  ${em(vars.said + 7)} bells'}"),
        ["In the Hall", "7 bells"]
    );
    assert!(line("messages: {status_line: ''}").is_empty());
}

#[test]
fn a_failing_script_costs_the_view_only_its_own_part() {
    let game = start(&format!("{WORLD}messages: {{status_line: '${{1 / turn}}'}}"));
    let view = game.view();
    assert!(view.status.fault.unwrap().to_string().contains("messages.status_line"));
    assert!(view.status.status_line.is_empty() && view.exits.len() == 3 && game.output().fault().is_none());
}

#[test]
fn the_map_places_visited_rooms_and_can_walk_to_them() {
    let mut game = start(WORLD);
    game.play("north");
    let map = game.map();
    let [hall, vault] = &map.rooms[..] else { panic!("{map:?}") };
    assert_eq!((vault.x, vault.y + 1, &vault.command), (hall.x, hall.y, &None));
    assert_eq!(json!(hall.exits[0]), json!({"direction": "north", "to": "vault", "door": "gate"}));
    assert_eq!(json!(hall.exits[1]), json!({"direction": "down", "to": null, "door": null}));
    game.play(hall.command.as_ref().unwrap());
    assert_eq!(game.status().place.id, "hall");
}

#[test]
fn a_tile_room_comes_as_a_grid() {
    let mut game = start(
        "
player: {at: cell}
keys: {d: east}
locations:
  cell: {name: Cell, grid: \"@.#\\n.s.\", tiles: {s: statue}}
items:
  statue: {kind: scenery, name: statue}
  trap: {name: trap, at: cell, x: 1, y: 2, unlisted: true}
monsters:
  rat: {name: rat, hp: 1, at: cell, x: 3, y: 2}
",
    );
    game.play("d");
    let standing = |id, kind, x, y| json!({"id": id, "kind": kind, "symbol": null, "x": x, "y": y});
    let expected = json!({"left": 1, "top": 1, "rows": ["··█", "·s·"], "standing": [standing("rat", "monster", 3, 2), standing("player", "player", 2, 1)]});
    assert_eq!(json!(game.tile_room()), expected);
    assert_eq!(json!(game.status().keys), json!({"d": "east"}));
    assert_eq!(start(WORLD).tile_room(), None);
}

#[test]
fn a_large_tile_room_is_cut_around_the_player_who_can_be_walked_to_any_free_tile() {
    let mut game = start(
        "
player: {at: yard}
locations:
  yard: {name: Yard, grid: \"@#.....#.\\n.......#.\"}
monsters:
  rat: {name: rat, hp: 1, at: yard, x: 7, y: 1}
",
    );
    assert_eq!(game.way_to_tile(3, 1).as_deref(), Some("s. e. e. n"));
    assert_eq!([(1, 1), (2, 1), (9, 1), (0, 0), (99, 1)].map(|(x, y)| game.way_to_tile(x, y)), [const { None }; 5]);
    game.play("s. e. e. n");
    game.play(&game.way_to_tile(7, 1).unwrap());
    let room = game.tile_room_within(3).unwrap();
    assert_eq!((room.left, room.top, room.rows[0].as_str(), room.standing[1].x), (5, 1, "···", 6));
}

#[test]
fn commands_that_stand_alone_are_offered_with_the_worlds_own_first() {
    let mut game = start(WORLD);
    let commands = game.view().commands;
    assert_eq!(commands[..3], ["ponder", "boast", "triumph"]);
    assert_eq!(
        ["look", "quit", "undo", "take"].map(|it| commands.contains(&it.to_owned())),
        [true, false, false, false]
    );
    game.play("ponder");
    assert!(game.view().commands.is_empty());
}

#[test]
fn completion_from_the_view_keeps_its_secrets() {
    let game = start(WORLD);
    assert_eq!(game.complete_from_view("examine ").1, ["chest", "fountain", "gate", "lamp", "panel", "safe"]);
}

#[test]
fn exits_that_the_author_does_not_list_are_neither_completed_nor_mapped() {
    let (listed, silenced) = (start(WORLD), start(&format!("{WORLD}messages: {{exits: ''}}")));
    assert_eq!([&listed, &silenced].map(|game| game.complete_from_view("go lad").1.len()), [1, 0]);
    assert_eq!([&listed, &silenced].map(|game| game.map().rooms[0].exits.len()), [3, 0]);
}

#[test]
fn a_thing_that_a_hook_has_named_is_in_the_view_until_the_player_leaves() {
    let mut game = start(&format!("{WORLD}  stumble:\n    run: say(\"A tripwire!\")"));
    let has_wire = |game: &Game| names(&game.view().things).contains(&"tripwire");
    assert!(!has_wire(&game));
    game.play("stumble");
    game.play("wait");
    assert!(has_wire(&game));
    game.play("north");
    game.play("south");
    assert!(!has_wire(&game));
}

#[test]
fn a_reply_about_one_thing_does_not_give_away_its_namesake() {
    let secret = "  trap: {kind: scenery, name: trick chest, aliases: [chest], at: hall}\ncharacters:";
    let mut game = start(&WORLD.replace("characters:", secret));
    assert!(game.play("examine all").text().contains("The chest is closed"));
    assert!(game.view().things.iter().all(|thing| thing.id != "trap"));
}

#[test]
fn in_every_play_file_spans_and_views_change_nothing() {
    for play in Play::all() {
        let [mut plain, mut watched] = [(); 2].map(|()| play.load(&Disk::default()).unwrap());
        watched.annotate();
        assert_eq!(plain.start().text(), watched.start().text());
        for (faces, command) in play.commands() {
            assert_eq!(watched.view().status.fault, None);
            _ = (watched.map(), watched.tile_room());
            for game in [&mut plain, &mut watched].into_iter().filter(|_| !faces.is_empty()) {
                game.force_rolls(faces.clone());
            }
            let said: String = watched.play(command).spans().iter().map(|paragraph| paragraph.text() + "\n").collect();
            assert_eq!(said, plain.play(command).text(), "{}: {command}", play.path.display());
        }
        assert_eq!(watched.save(), plain.save(), "{}", play.path.display());
    }
}

#[test]
fn in_every_example_each_command_on_offer_is_understood() {
    let mut tried = 0;
    for play in Play::all().iter().filter(|play| play.path.ends_with("walkthrough.play")) {
        let mut game = play.load(&Disk::default()).unwrap();
        game.start();
        for (_, line) in play.commands().into_iter().take(12) {
            let (view, save) = (game.view(), game.save());
            let offers = view.things.iter().chain(&view.inventory).flat_map(|thing| &thing.commands);
            for command in offers.map(|offer| &offer.command).chain(view.exits.iter().flat_map(|exit| &exit.command)) {
                let answer = game.play(command).spans();
                let is_parsers = answer.len() == 1 && answer[0].style == Style::Aside;
                assert!(!is_parsers, "{}: {command}: {}", play.path.display(), answer[0].text());
                game.restore(&save).unwrap();
                tried += 1;
            }
            game.play(line);
        }
    }
    assert!(tried > 1000);
}
