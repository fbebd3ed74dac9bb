//! What real players type: stock verbs, counts and plurals, pronouns, and commands that are unfinished or fail.

use crate::project::Project;

const SHOP: &str = "
player: {at: hall}
vars: {heard: []}
before: {any: vars.heard.push(verb)}
locations:
  hall: {name: Hall, description: A tall clock stands by the stairs., exits: {north: yard, east: {to: yard, door: gate}}}
  yard: {name: Yard, exits: {south: hall}}
kinds:
  coin: {extends: item, name: coin, at: hall}
  goose: {extends: item, name: goose, at: hall}
items:
  c1: {kind: coin}
  c2: {kind: coin}
  c3: {kind: coin}
  g1: {kind: goose}
  g2: {kind: goose}
  gate: {kind: door, name: gate, locked: true, key: key}
  key: {name: iron key, at: hall}
  lamp: {name: lamp, switchable: true, at: hall}
  bun: {name: bun, edible: true, at: hall}
  box: {kind: container, name: box, open: true, fixed: true, at: hall}
  lid: {name: lid, description: Wooden., part_of: box}
  stone: {name: pebble, at: hall}
  pebble: {name: pebble, at: player}
  cap: {name: red hat, description: Mine., at: player}
  hat: {name: blue hat, description: Hers., worn: true, at: meg}
characters:
  meg:
    name: Meg
    pronoun: she
    at: hall
    obeys: true
    topics:
      key: {reply: Any will do.}
      gold_key: {reply: It opens the vault., aliases: [gold key]}
      ring: {reply: I lost it.}
      weather: {prompt: What is the weather like in the hills?, reply: Wet.}
";

fn shop(more: &str) -> Project {
    Project::of(&format!("{SHOP}{more}"))
}

#[test]
fn a_stock_verb_is_an_action_that_hooks_see() {
    shop("").passes(
        r#"yank lamp. listen. cut bun with key. throw pebble at box. say boo. show pebble to meg
        @assert vars.heard == ["pull", "listen", "cut", "throw", "say", "show"] && turn == 6
        frobnicate lamp
        @expect "Frobnicate"? That is not a command
        pull unicorn
        @expect "Unicorn"? You see no such thing
        take lamp sideways quickly
        @expect what came after "take lamp"
        @assert turn == 6"#,
    );
}

#[test]
fn a_stock_reply_can_be_reworded_and_gives_way_to_a_hook_that_speaks() {
    let more = "messages: {reply_pull: 'Let {noun} be.'}\nafter: {jump: say(\"Boing.\"), sing: vars.heard.clear()}";
    shop(more)
        .passes("pull lamp\n@expect Let the lamp be.\njump\n@expect Boing\n@reject same place\nsing\n@expect few bars");
}

#[test]
fn every_stock_reply_agrees_in_every_person() {
    let page = std::fs::read_to_string(crate::project::source("docs/verbs.md")).unwrap();
    let patterns = page
        .lines()
        .filter(|line| line.starts_with("| `"))
        .flat_map(|line| line.trim_end_matches(" |").split(" | ").nth(1))
        .flat_map(|it| it.split(", "));
    let first_word = |word: &str| {
        match word.split('/').next().unwrap() {
            "<noun>" => "tongs",
            "<second>" => "meg",
            "<direction>" => "north",
            "<text>" | "<number>" => "7",
            word => word,
        }
        .to_owned()
    };
    let spell = |pattern: &str| pattern.trim_matches('`').split(' ').map(first_word).collect::<Vec<_>>().join(" ");
    let commands: String = patterns.map(|pattern| format!("{}\nundo\n", spell(pattern))).collect();
    assert!(commands.lines().count() > 800);
    let world = "person: first\nplayer: {at: a}\nlocations: {a: {name: A}}\ncharacters: {meg: {name: Meg, at: a}}
items: {tongs: {name: tongs, plural: true, fixed: true, at: a}}";
    let said = Project::of(world).play(&commands).succeeds();
    let slips = [
        "not a command",
        "no such thing",
        "did not follow",
        "do you want",
        "{",
        "tongs is ",
        "tongs has ",
        "tongs does ",
    ];
    let said = slips
        .into_iter()
        .chain(["I is ", "I are ", "I has ", "I does ", " I.", "You "])
        .fold(said, |said, slip| said.never_says(slip));
    let after_i = said.out.split("\nI ").skip(1).map(|rest| rest.split([' ', ',', '.']).next().unwrap());
    assert_eq!(after_i.filter(|verb| verb.ends_with('s')).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_authors_words_win_over_the_library() {
    let verbs = "verbs:
  toss: {patterns: [throw <noun> at <second>], run: say(noun.id)}
  sing: {patterns: [warble], run: say(\"La.\")}
  spell: {patterns: [cast <noun>], run: say(\"Zap.\")}
  ignite: {patterns: [<noun> on], run: say(\"Lit.\")}";
    shop(verbs).passes(
        "throw pebble\n@expect throw the pebble at?\nbox\n@expect pebble\nsing\n@expect not a command
cast unicorn\n@expect no such thing\ntake\nlamp on\n@expect Lit.",
    );
}

#[test]
fn counts_all_and_except_go_anywhere_in_a_list() {
    for (typed, taken) in [
        ("two coins and the lamp", "c1 c2 lamp"),
        ("lamp, all the coins and a goose", "c1 c2 c3 g1 lamp"),
        ("geese and 1 coin and another coin", "c1 c2 g1 g2"),
        ("all coins but one and all geese except one", "c1 c2 g1"),
        ("bun and all except coins, geese and the pebble", "bun key lamp"),
        ("everything but two coins, the geese, pebble, key and bun", "c3 lamp"),
        ("both geese and every coin", "c1 c2 c3 g1 g2"),
    ] {
        let held =
            "{ let ids = player.items.map(|it| it.id).filter(|id| id !in [\"cap\", \"pebble\"]); ids.sort(); ids }";
        shop("").passes(&format!("take {typed}\n@assert ({held}) == {taken:?}.split(\" \")"));
    }
}

#[test]
fn any_english_plural_names_several() {
    let pairs =
        "ox/oxen die/dice knife/knives staff/staves cactus/cacti ruby/rubies tooth/teeth larva/larvae codex/codices";
    for (one, several) in pairs.split(' ').filter_map(|pair| pair.split_once('/')) {
        let items = format!("items: {{a: {{name: old {one}, at: r}}, b: {{name: old {one}, at: r}}}}");
        Project::of(&format!("player: {{at: r}}\nlocations: {{r: {{name: R}}}}\n{items}")).passes(&format!(
            "take old {several}\n@assert player.items.len() == 2\ndrop 2 {several}\n@assert player.items == []"
        ));
    }
}

#[test]
fn a_plural_name_is_plural_unless_the_world_says_not() {
    let items =
        "gates: {kind: door, name: iron gates, locked: true, at: r}, darts: {name: darts, plural: false, at: r}";
    Project::of(&format!("player: {{at: r}}\nlocations: {{r: {{name: R}}}}\nitems: {{{items}}}"))
        .passes("open gates\n@expect The iron gates are locked.\nopen darts\n@expect The darts does not open");
}

#[test]
fn a_thing_can_be_named_by_whose_it_is() {
    shop("").passes(
        "x my hat\n@expect Mine.\nx Meg's hat\n@expect Hers.\nx meg. x her hat\n@expect Hers.\nx lid of the box\n@expect Wooden.
x box lid\n@expect Wooden.\nx meg's lamp\n@expect no such thing\nput my pebble in box\n@assert items.pebble.holder == \"box\"",
    );
}

#[test]
fn of_twins_the_held_one_is_meant_unless_the_verb_is_for_getting() {
    let verbs = "verbs:\n  skim: {patterns: [skim <noun>], run: say(noun.id)}\n  filch: {patterns: [steal <noun>], run: say(noun.id)}";
    shop(verbs)
        .passes("skim pebble\n@expect pebble\nsteal pebble\n@expect stone\ntake pebble\n@assert player.has(\"stone\")");
}

#[test]
fn pronouns_are_kept_apart_and_never_stale() {
    shop("").passes(
        r#"x lamp. x him
        @expect not sure what "him"
        take coins. drop it
        @expect not sure what "it"
        x box. put them in it
        @assert items.box.items.len() == 3
        x lamp. x meg. take them
        @assert player.has("lamp") && !player.has("c1")"#,
    );
}

#[test]
fn a_missing_noun_is_supplied_or_asked_for_in_english() {
    shop("").passes(
        "eat\n@expect (the bun)\n@expect You eat the bun.\nshow pebble\n@expect (to Meg)\nx\n@expect What do you want to examine?
tie pebble to\n@expect What do you want to tie the pebble to?\nsay\nyes\n@assert vars.heard[-1] == \"say\"
meg, take\n@expect What do you want Meg to take?\nlamp\n@assert characters.meg.has(\"lamp\")",
    );
}

#[test]
fn oops_and_again_mean_the_command_that_failed() {
    shop("").passes(
        r#"oops lamp
        @expect no word to mend
        put the iron keey in box
        @expect Did you mean "put the iron key in box"
        oops key
        @assert items.key.holder == "box"
        tkae lamp
        oops
        @assert player.has("lamp")
        x lid. take unicorn
        again
        @expect "Unicorn"
        @reject Wooden"#,
    );
}

#[test]
fn a_refusal_or_a_barred_way_ends_the_line() {
    shop("").passes("east. drop hat\n@expect rest of the line was not done\n@assert player.has(\"cap\")\ntake box then drop hat\n@assert player.has(\"cap\")");
    let barred = SHOP.replace("before: {any:", "before: {go: stop(\"No.\"), wait: stop(\"Done.\"), any:");
    Project::of(&barred)
        .passes("north. drop hat\n@assert player.has(\"cap\")\nwait. drop hat\n@assert !player.has(\"cap\")");
}

#[test]
fn all_that_was_typed_is_done_or_it_is_refused() {
    shop("").passes(
        r#"put pebble on box
        @assert player.has("pebble")
        open gate with key
        @assert items.gate.open && vars.heard == ["put", "unlock", "take", "open"] && turn == 1"#,
    );
}

#[test]
fn use_does_the_obvious_thing() {
    shop("").passes(
        r#"use lamp
        @assert items.lamp.switched_on
        use bun. use key. use gate
        @assert items.bun.holder == () && here == "yard"
        south. use pebble on box
        @assert items.pebble.holder == "box"
        use coin
        @expect not clear how"#,
    );
}

#[test]
fn looking_one_way_tells_only_what_the_player_knows() {
    shop("").passes(
        "look north\n@expect have not been\nn. look s\n@expect That way lies Hall.\nlook up\n@expect nothing more
s. x east\n@expect The gate is closed.",
    );
}

#[test]
fn the_topic_that_matches_best_is_chosen() {
    shop("").passes(
        "ask meg about the gold keys\n@expect vault\nask meg about a key\n@expect Any will do\nask meg about the
@expect nothing to say\nask meg hills\n@expect Wet.\nmeg, ring\n@expect I lost it.\nbob, take lamp\n@expect \"Bob\"",
    );
}

#[test]
fn help_fits_a_screen_and_lists_only_what_the_game_has_a_use_for() {
    let rows = |text: &str| text.split('┌').next().unwrap().lines().map(|line| line.len().div_ceil(80)).sum::<usize>();
    for world in ["fantasy-quest", "low-water", "dungeon", "banquet", "opigs"] {
        let out = Project::new().pipe(&["play", world], "help").succeeds().out;
        assert!(rows(out.split_once("> help\n").unwrap().1) <= 23, "{out}");
    }
    shop("after: {pray: say(\"Amen.\")}").passes("help\n@expect pray\n@expect eat\n@reject sing\n@reject fight");
}

#[test]
fn misses_are_listed_most_frequent_first() {
    let project = shop("").with("a.play", "@world .\nfrob lamp\nx clock\nlook\nX Clock\ntake\nlamp");
    for tool in ["replay", "test"] {
        project.run(&[tool, "a.play", "--misses"]).succeeds().says(
            "Commands that were not understood: 2
     2  x clock  (Hall)
     1  frob lamp  (Hall)
Nouns in descriptions that cannot be examined: 2
     2  stairs  (Hall)
     2  tall clock  (Hall)
",
        );
    }
}

#[test]
fn a_search_finds_the_stock_verb_that_a_script_singles_out() {
    for test in [
        "verb == \"sing\"",
        "verb in [\"wait\" + 1, \"sing\"]",
        "[\"sing\"].contains(verb)",
        "verb.ends_with(\"ing\") && verb.len() == 4 && verb > \"s\"",
    ] {
        let world = format!("player: {{at: a}}\nlocations: {{a: {{name: A}}}}\non_turn: |\n  if {test} {{ win() }}");
        Project::of(&world).run(&["solve", "."]).succeeds().says("\nsing");
    }
}

#[test]
fn a_question_about_a_second_thing_takes_any_preposition() {
    let world = SHOP.replace("  lid:", "  shelf: {kind: supporter, name: shelf, at: hall}\n  lid:");
    Project::of(&world).passes(
        "put lamp\n@expect put the lamp in?\non the shelf\n@assert items.lamp.holder == \"shelf\"
put bun\nin box\n@assert items.bun.holder == \"box\"\ngive\n@expect What do you want to give?",
    );
}

#[test]
fn a_pronoun_can_be_a_topic_and_never_moves_to_someone_unlike() {
    let world =
        SHOP.replace("  meg:\n", "  cook: {name: Mr. Cook, at: hall}\n  meg:\n").replace("at: meg}", "at: cook}");
    Project::of(&world).passes(
        "x key. ask meg about it\n@expect Any will do.\nmeg, north\nx her\n@expect no such thing
x Mr. Cook's hat\n@expect Hers.\n@reject command",
    );
}

#[test]
fn adjectives_can_share_a_plural() {
    let items = "a: {name: gold coin, at: r}, b: {name: gold coin, at: r}, c: {name: silver coin, at: r}";
    Project::of(&format!("player: {{at: r}}\nlocations: {{r: {{name: R}}}}\nitems: {{{items}}}"))
        .passes("take gold and silver coins\n@assert player.items.len() == 3");
}
