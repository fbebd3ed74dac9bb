//! Abilities, sight, reach and actors, tried together.

use crate::project::Project;

/// A yard, a dark cave to the north of it and a shed to the east, with these items and whatever else is given.
fn yard(items: &str, more: &str) -> Project {
    let locations = "locations:
  yard: {name: Yard, exits: {north: cave, east: {to: shed, door: gate}}}
  cave: {name: Cave, dark: true, exits: {south: yard}}
  shed: {name: Shed, exits: {west: {to: yard, door: gate}}}
";
    let player = if more.contains("player:") { "" } else { "player: {at: yard}\n" };
    Project::of(&format!("{player}{locations}items:\n  gate: {{kind: door, name: gate}}{items}\n{more}"))
}

const MEG: &str = "characters:\n  meg: {name: Meg, pronoun: she, hp: 9, at: yard, obeys: true}\n";

#[test]
fn a_lamp_in_a_glass_box_on_a_cart_lights_a_cave_and_cannot_be_touched() {
    let items = "
  cart: {name: cart, supporter: true, pushable: true, fixed: true, at: yard}
  box: {name: box, container: true, openable: true, transparent: true, at: cart}
  lamp: {name: lamp, light: true, switched_on: true, at: box}
  bone: {name: bone, at: cave}";
    yard(items, "").passes(
        "push cart north\n@expect a bone\n@expect In the box you can see a lamp.
turn off lamp\n@expect The box is closed.\ntake all\n@assert player.has(\"bone\") && items.lamp.holder == \"box\"
open box. turn off lamp\n@expect too dark\ntake cart\n@expect no such thing\nundo\nundo\ntake cart\n@expect cannot be taken",
    );
}

#[test]
fn whoever_is_shut_in_sees_out_only_through_glass_and_reaches_nothing() {
    let items = "
  booth: {name: booth, enterable: true, openable: true, open: true, transparent: true, fixed: true, at: yard}
  trunk: {name: trunk, enterable: true, openable: true, open: true, at: yard}
  torch: {name: torch, light: true, at: yard}";
    yard(items, "").passes(
        "get in booth. close booth. take torch\n@expect The booth is closed.\nx torch\n@expect nothing special
north\n@assert here == \"yard\" && player.holder == \"booth\"\nopen booth. take torch. get in trunk. close trunk\nlook
@expect You are in the trunk.\n@reject booth\n@reject Exits\nx gate\n@expect no such thing\ntake trunk\n@expect leave the trunk first
open trunk\n@expect a booth",
    );
}

#[test]
fn the_player_goes_with_whatever_another_pushes_or_a_script_moves() {
    let items = "\n  barrow: {name: barrow, enterable: true, container: true, pushable: true, at: yard}";
    let verbs = "verbs:\n  whisk: {run: items.barrow.move_to(\"yard\")}\n  vanish: {run: items.barrow.move_to(())}";
    yard(items, &format!("{MEG}{verbs}")).passes(
        "get in barrow. meg, take barrow\n@expect Somebody is using the barrow.\nmeg, push barrow east\n@expect Meg opens the gate.
@expect Shed\n@assert here == \"shed\" && player.holder == \"barrow\" && characters.meg.location == \"shed\"
whisk\n@expect Yard\nvanish\n@assert player.holder == \"yard\"\nundo\nsave\nrestore\n@assert player.holder == \"barrow\"",
    );
}

#[test]
fn a_thing_that_is_both_container_and_supporter_has_two_sides() {
    let items = "
  chest: {kind: container, name: chest, supporter: true, enterable: true, open: true, fixed: true, at: yard}
  cup: {name: cup, at: player}
  map: {name: map, at: player}";
    yard(items, "").passes(
        "put cup on chest. put map in chest. close chest\nlook\n@expect On the chest you can see a cup.\n@reject map
get in chest\n@expect closed\nsit on chest\n@expect You sit on the chest.\ntake cup\n@assert player.has(\"cup\") && !items.cup.on_top",
    );
}

#[test]
fn parts_follow_doors_people_and_closed_boxes_and_are_no_possessions() {
    let items = "
  knocker: {name: knocker, part_of: gate}
  safe: {kind: container, name: safe, at: player}
  dial: {name: dial, part_of: safe}
  nose: {name: nose, part_of: player}
  hair: {name: hair, part_of: meg}
  hat: {name: hat, worn: true, at: meg}
  pin: {name: pin, hidden: true, at: hat}
  purse: {name: purse, at: meg}";
    yard(items, &format!("{MEG}verbs:\n  wrench: {{run: items.dial.part_of = ()}}")).passes(
        "x knocker. x dial. x nose. x hair. x hat\n@reject no such thing\nx purse\n@expect no such thing\nx pin\n@expect no such thing
x meg\n@expect Meg is wearing a hat.\ntake hat\n@expect Somebody else has the hat.\ninventory\n@expect carrying a safe.
drop nose\n@expect The nose is part of you.\ndrop all\n@assert player.has(\"nose\") && player.items == [] && items.dial.location == here
wrench. take dial\n@assert items.dial.holder == player\neast. x knocker\n@reject no such thing",
    );
}

#[test]
fn a_thing_in_many_rooms_holds_things_and_gives_light_in_each() {
    let items = "
  stream: {kind: scenery, name: stream, container: true, light: true, at: [yard, cave]}
  cork: {name: cork, at: player}";
    yard(items, "verbs:\n  dam: {run: items.stream.move_to(())}").passes(
        "put cork in stream. north\n@expect In the stream you can see a cork.\n@assert here.has(\"cork\") && items.cork.location == here
dam\n@expect too dark\nsave\nrestore\nsouth\n@reject cork\n@assert !here.has(\"stream\")",
    );
}

#[test]
fn every_limit_on_the_way_out_counts() {
    let items = "
  bag: {name: bag, container: true, max_weight: 5, capacity: 2, at: player}
  brick: {name: brick, weight: 4, at: yard}
  anvil: {name: anvil, weight: 6, at: meg}
  cap: {name: cap, weight: 2, worn: true, at: player}";
    let limits = "player: {at: yard, max_weight: 7, capacity: 2}\n";
    yard(items, &format!("{limits}{MEG}")).passes(
        "meg, give anvil to me\n@expect The anvil is too heavy for you.\nmeg, put anvil in bag\n@assert characters.meg.has(\"anvil\")
take brick. take off cap\n@expect cannot carry any more\nput brick in bag. take off cap. put cap in bag
@expect The cap is too heavy for the bag.\n@assert player.total_weight == 6",
    );
}

#[test]
fn hooks_see_others_only_if_they_ask_and_the_player_hears_only_what_is_in_sight() {
    let more = "vars: {mine: 0, all: 0}
after: {take: vars.mine += 1}
after_anyone: {take: vars.all += 1}
messages: {taken: 'You pocket {noun}.'}
verbs:
  cue: {run: 'say(`${characters.meg.act(\"take\", items.cup)}`)'}\n";
    yard("\n  cup: {name: cup, at: shed}", &format!("{MEG}{more}")).passes(
        "cue\n@expect false\n@reject Meg\nmeg, east then take cup\n@expect Meg leaves, going east.\n@assert vars.all == 0
cue\n@expect true\n@reject Meg\n@assert [vars.mine, vars.all] == [0, 1]\neast. meg, drop cup and take it\n@expect Meg takes the cup.
meg, drop cup. take cup\n@expect You pocket the cup.\n@assert [vars.mine, vars.all] == [1, 3]\nmeg, save\n@expect better things",
    );
}

#[test]
fn doors_hold_wanderers_in_and_only_rooms_with_no_exit_between_are_crossed_directly() {
    let more = "scripts: [std:movement]
characters:
  cat: {name: cat, at: shed, on_turn: 'wander([\"shed\", \"yard\"])'}
  guard: {name: guard, at: shed, on_turn: 'patrol([\"shed\", \"yard\"])'}
  ghost: {name: ghost, at: shed, on_turn: 'walk_to(\"cave\")'}";
    yard("", more).passes(
        "wait\n@assert characters.map(|one| one.location.id) == [\"shed\", \"shed\", \"cave\"]
open gate\n@expect The cat arrives.\n@expect The guard arrives.",
    );
}

#[test]
fn nothing_leaves_a_shop_unpaid() {
    let items = "
  basket: {name: basket, container: true, at: yard}
  pie: {name: pie, edible: true, props: {price: 5}, at: basket}
  cart: {name: cart, vehicle: true, pushable: true, fixed: true, at: yard}
  cake: {name: cake, edible: true, fixed: true, props: {price: 2}, at: cart}";
    let more =
        format!("scripts: [std:shops]\nvars: {{coins: 5}}\n{MEG}  keeper: {{kind: shopkeeper, name: baker, at: yard}}");
    let tries = ["take basket", "meg, take pie", "eat pie", "eat cake", "push cart north", "get in cart. north"];
    let refusals: String = tries.map(|line| format!("{line}\n@expect The baker wants\n")).concat();
    yard(items, &more)
        .passes(&format!("{refusals}buy pie\n@assert player.has(\"pie\") && vars.coins == 0 && here == \"yard\""));
}

#[test]
fn another_character_can_be_the_player() {
    let more = "player: {name: Ada, at: shed}
monsters: {rat: {name: rat, hp: 1, bounty: 3, at: yard}}
verbs:\n  swap: {run: 'play_as(if player == \"meg\" { \"player\" } else { \"meg\" })'}\n";
    yard("\n  cup: {name: cup, at: meg}", &format!("{MEG}{more}")).passes(
        "swap\n@expect Yard\n@reject Meg\ninventory\n@expect a cup\n@rolls 6 6 1 1\nfight\n@assert player.score == 3 && player == \"meg\"
east\n@expect Ada is here.\n@assert here.characters == [\"player\"]\nsave\nswap\n@expect Meg is here.\n@assert player.score == 3
restore\n@assert player == \"meg\"",
    );
}

#[test]
fn a_door_opens_for_one_who_walks_at_it_through_the_usual_hooks_unless_the_world_says_not() {
    let world = "player: {at: hall}
locations:\n  hall: {name: Hall, exits: {north: {to: yard, door: gates}}}\n  yard: {name: Yard}
items:
  key: {name: key, at: player}
  gates:
    kind: door
    name: gates
    plural: true
    locked: true
    key: key
    before: {open: 'if turn == 0 { stop(\"They stick.\") }'}\n";
    Project::of(world).passes(
        "north\n@expect You unlock the gates\n@expect They stick.\nnorth\n@assert here == \"yard\" && turn == 2",
    );
    let strict = Project::of(&format!("{world}implicit_actions: false"));
    strict.passes("north\n@expect The gates are locked.\n@assert turn == 0");
}

#[test]
fn a_hidden_exit_is_unknown_to_lists_maps_and_go_to_until_it_is_used() {
    let world = "player: {at: hall}
locations:
  hall: {name: Hall, exits: {north: hut}}
  hut: {name: Hut, exits: {plugh: {to: hall, hidden: true}}}";
    Project::of(world).passes(
        "north\n@expect Exits: none\nmap\n@reject plugh\ngo to hall\n@expect no way\nback\n@expect no way back\nplugg\n@reject plugh
plugh. north\n@expect Exits: PLUGH\nsave\nrestore\nback\n@assert here == \"hall\"",
    );
}

#[test]
fn varying_text_moves_on_only_when_it_is_shown_and_is_saved_and_undone() {
    let more =
        "kinds:\n  bell: {extends: item, at: yard, description: '${cycle([1, 2, 3])} ${sequence([\"a\", \"b\"])}'}";
    yard("\n  big: {kind: bell, name: big}\n  small: {kind: bell, name: small}", more).passes(
        "@assert items.big.description == \"1 a\"\nx big\n@expect 1 a\nx big\n@expect 2 b\nx small\n@expect 1 a\nundo\nundo\nsave\nrestore
x big\n@expect 2 b\nx big. x big\n@expect 1 b",
    );
}

#[test]
fn held_and_known_slots_take_first_and_remember() {
    let verbs = "verbs:
  wave: {patterns: [wave <held> at <second>], run: 'say(`${noun.holder}`)'}
  recall: {patterns: [recall <known>], run: 'say(`${noun.location}`)'}";
    yard("\n  cup: {name: cup, at: shed}\n  bone: {name: bone, at: cave}", verbs).passes(
        "recall cup\n@expect no such thing\nnorth. south. east. west. recall cup\n@expect Shed\nrecall bone\n@expect no such thing
east. wave cup at gate\n@expect You take the cup.\n@expect Adventurer",
    );
}

#[test]
fn the_authors_names_win() {
    let world = "scripts: [own.rhai]
player: {at: hall, max_weight: 1}
locations:\n  hall: {name: Hall, exits: {back: yard}}\n  yard: {name: Yard}
items:
  box: {kind: container, name: box, at: hall, props: {weight: 50, hidden: true}, before: {examine: say(verb)}}
  pie: {name: pie, at: hall, before: {go: done(\"Crust.\")}, methods: {act(a): a + 1}}
verbs:
  eat: {patterns: [munch <noun>], run: 'say([1].map(number)[0])'}";
    Project::of(world).with("own.rhai", "fn number(n) { n + 41 }").passes(
        "take box\n@assert player.has(\"box\") && items.box.weight == 50 && items.pie.act(1) == 2
@assert items.box.has_prop(\"weight\") && !items.pie.has_prop(\"weight\") && !items.box.has_prop(\"container\")
search box. look under box\n@expect examine\nenter pie\n@expect Crust.\neat pie\n@expect not a command\nmunch pie\n@expect 42
back\n@assert here == \"yard\"",
    );
}

#[test]
fn markup_is_listed_apart_and_cannot_be_typed() {
    let verbs = "verbs:\n  echo: {patterns: [echo <text>], run: 'say(`${capital(em(\"so\"))} ${link(strong(text), \"wait\")}`)'}";
    let project = yard("", verbs);
    let world = project.path("world.yaml");
    let mut game = questline::Game::load(world.to_str().unwrap(), None, &crate::embedded::Disk::default(), 0).unwrap();
    game.start();
    let output = game.play("echo *a\u{fdd0}*");
    assert_eq!(output.text(), "So *a\u{fffd}*\n");
    let link = questline::Markup::Link("wait".to_owned());
    assert_eq!(output.markup(), [(0..2, questline::Markup::Emphasis), (3..9, link), (3..9, questline::Markup::Strong)]);
}

#[test]
fn a_first_version_save_shows_what_was_found_before_it_was_ever_hidden() {
    let save = std::fs::read_to_string(crate::project::source("tests/saves/low-water-version-1.json")).unwrap();
    let mut game = questline::Game::load("low-water", None, &questline::NoFiles, 0).unwrap();
    assert!(!game.restore(&save).unwrap().text().contains("no longer"));
    assert!(game.play("inventory").text().contains("gold teeth"));
}

#[test]
fn a_hidden_lamp_gives_no_light() {
    let items = "\n  lamp: {name: lamp, light: true, hidden: true, at: cave}";
    yard(items, "").passes("north\n@expect too dark");
}

#[test]
fn a_driver_who_is_shut_in_works_the_parts_of_the_car_and_opens_no_gate() {
    for glass in [true, false] {
        let items = format!(
            "
  car: {{name: car, vehicle: true, openable: true, open: true, light: true, transparent: {glass}, at: yard}}
  locker: {{name: locker, container: true, openable: true, part_of: car}}
  map: {{name: chart, at: locker}}"
        );
        yard(&items, "").passes(
            "get in car. close car. open locker. take chart\n@assert items.map.holder == player
east\n@expect The gate is closed.\n@assert here == \"yard\"",
        );
    }
}

#[test]
fn what_is_found_or_pocketed_stays_in_sight() {
    let items = "
  cloak: {name: cloak, worn: true, at: meg}
  pin: {name: pin, hidden: true, at: cloak}
  coat: {name: coat, at: player}
  pocket: {name: pocket, container: true, part_of: coat}
  bun: {name: bun, edible: true, at: pocket}
  file: {name: file, hidden: true, at: bun}";
    yard(items, MEG).passes(
        "search cloak. take pin\n@assert player.has(\"pin\")\ni\n@expect a coat (holding a bun)
x coat\n@expect In the pocket you can see a bun.\neat bun\n@expect You find a file.",
    );
}

#[test]
fn a_thing_that_a_save_has_on_the_floor_is_not_worn_though_an_edit_says_so() {
    let project = yard("\n  hat: {name: hat, at: player}", "");
    project.play("drop hat\nsave").succeeds();
    project.write("world.yaml", project.read("world.yaml").replace("hat, at", "hat, worn: true, at"));
    project.play("restore\ntake hat").succeeds().says("You take the hat.");
}
