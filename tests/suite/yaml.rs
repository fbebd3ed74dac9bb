//! What YAML would cut, fold or retype works as the author meant, or is an error that names the cause.

use crate::project::Project;

/// A world of one room. Lines indented by four spaces at the start of `more` belong to the room.
fn hall(more: &str) -> Project {
    Project::of(&format!("player: {{at: hall}}\nlocations:\n  hall:\n    name: Hall\n{more}\n"))
}

#[track_caller]
fn holds(yaml: &str, condition: &str) {
    let run = hall(yaml).pipe(&["test", "-"], format!("@world .\n@assert {condition}"));
    assert!(run.status == 0, "{yaml}\n{}{}", run.out, run.err);
}

/// Each piece of YAML has just one error, which says this.
#[track_caller]
fn refused(cause: &str, pieces: &[&str]) {
    for yaml in pieces {
        let run = hall(yaml).play("");
        assert!(run.status == 1 && run.diagnostics().len() == 1 && run.err.contains(cause), "{yaml}\n{}", run.err);
    }
}

#[test]
fn a_hash_that_cuts_a_value_is_an_error() {
    refused(
        "YAML takes this `#` for a comment",
        &[
            "    description: Room #4 is shut.",
            "    description: It is shut. #4 is open.",
            "    description: Room # 4 is shut",
            "    description: Dial # for the porter.",
            "    description: Press #",
            "    description: Press # Then wait.",
            "    description: Done. #blessed",
            "    description: Tune in to\n      #news",
            "title: Locker # 4 key",
            "title: Door #B",
            "data:\n  hint: Press # to go on",
            "verbs:\n  dial:\n    patterns:\n      - dial # <text>",
            "    description: Press 1, 2 or # Then wait",
            "    description: The keys are 0, *, # And a bell",
            "    description: #1 fan was here.",
            "    description: You see the door of room\n      #4, which is shut.",
            "    description: A long way\n      from room #4.",
            "    description:\n      #1 fan\n      was here.",
            "    aliases:\n      - room #4",
            "    aliases: room #4",
            "    scenery:\n      door: Marked #B in chalk.",
            "title: Room # 4",
            "title: the # key",
            "messages:\n  taken: Item #{noun} taken.",
            "verbs:\n  dial:\n    patterns:\n      - dial #<text>",
            "items:\n  wall:\n    name: wall\n    symbol: #",
            "quests:\n  q:\n    name: Q\n    stages:\n      one: Find locker #9.",
            "characters:\n  bob:\n    name: Bob\n    topics:\n      room:\n        reply: Try #9.",
            "vars:\n  colour:   #ff0000",
            "data:\n  rooms:\n    - Room #4",
            "    props:\n      channel: join #news",
            "    methods:\n      stats: #{might: 1}",
            "    methods:\n      stats: return #{might: 1}",
            "on_start: say(`Room #4`)",
        ],
    );
    refused("hides a closing bracket", &["items:\n  key: {name: key #4}\n  cup: {name: cup}", "    aliases: [a #4]"]);
    refused("` #` starts a comment; in a key", &["    scenery:\n      door #4: Shut."]);
}

#[test]
fn real_comments_are_comments() {
    for comment in [" # a comment", "  #comment", "  #4", " # 2 exits", "\n    #4 is next", "\n      # deeper", " #"] {
        holds(&format!("    description: Dusty.{comment}"), r#"here.description == "Dusty.""#);
    }
    holds(
        "    description: A dusty hall  # Needs work.
    exits: #two
      north: hall #note
items: # 1. Things
  key:
    name: key # opens 2 doors.
    at: hall #note
    kind: item #note
    symbol: k #note
    aliases: # none yet
      - iron key  #old name
    text: \"Room #4\" #5
monsters:
  rat:
    name: rat #note
    hp: 5 #comment
vars:
  count: 5 #1st
  friend: null #nobody
  mood: calm # or angry
  later: # set by a script
  table:
    #1: one
on_start: vars.count += 1 #once",
        r#"here.description == "A dusty hall" && items.key.name == "key" && items.key.aliases == ["iron key"]
        @assert items.key.text == "Room #4" && monsters.rat.hp == 5 && vars.count == 6 && vars.later == ()"#,
    );
}

#[test]
fn a_comma_that_cuts_a_value_is_an_error() {
    refused(
        "inside braces a comma ends the value",
        &[
            "    scenery: {wall: Cold, damp and green.}",
            "    scenery: {wall: Cold, damp, green., door: Shut.}",
            "    scenery: {sign: \"Halt\", it says.}",
            "    props: {mood: cold, damp}",
            "    exits: {north: {blocked: No, if}}",
            "    exits: {north: hall, south}",
            "    methods: {most: max(1, 2)}",
            "vars: {gold: 1,000}",
            "    scenery: {sign: Faded, it reads: keep out}",
            "    scenery: {sign: Faded, reads: \"Go.\"}",
            "data: {sign: Faded, it reads: keep out}",
            "items: {sign: {name: sign, description: Faded, it reads: keep out}}",
            "data: {signs: {gate: Halt, friend}}",
            "messages: {taken: Got it, dropped}",
            "items: {lamp: {name: lamp, description: Small, light}}",
            "quests: {q: {name: Q, stages: {one: Go north, then east.}}}",
        ],
    );
    refused(
        "and it has no value",
        &["    scenery: {cold, damp wall: Green.}", "vars:\n  greeting: {name}", "vars:\n  at: {x:1, y:2}"],
    );
    refused("YAML splits this number", &["    aliases: [1,000 men]", "data:\n  row: [gold, 1,000]"]);
    hall("verbs: {dance, sing}").passes("sing\n@reject not a command");
    refused(
        "YAML splits this sentence",
        &[
            "data:\n  lines: [Cold, damp, and green., Dry.]",
            "data:\n  lines: [Hello, Bob.]",
            "data:\n  lines: ['Halt!', he says.]",
        ],
    );
    refused(
        "take this entry for a map",
        &["data:\n  lines:\n    - Hello.\n    - Warning: go.", "data:\n  a: [Faded, it reads: go]"],
    );
    holds(
        "    scenery: {wall: Cold, floor: Wet, door: \"Shut\", iron bench: Damp and green.}
data:\n  bob: {name: Bob, home town: Leeds, role: head cook}\n  names: [Ann, Bob]\n  mixed: [a, {b c: d}]",
        "here.items.len == 4 && data.bob.len() == 3 && data.names.len == 2 && data.mixed.len == 2",
    );
    holds(
        "data:\n  set: {a, b}\n  row: [lamp, A lamp., 'Bob', Hello.]\n  gaps: {a: 1, b: , c: null,}",
        r#"data.set.keys() == ["a", "b"] && data.row.len == 4 && data.gaps.len() == 3"#,
    );
}

#[test]
fn a_rhai_comment_ends_with_its_line_however_the_code_is_written() {
    for code in [
        "vars.n += 1; // reward\n  vars.n += 2",
        ">\n  vars.n += 1; // it's a reward\n  vars.n += 2",
        ">-\n  // first\n  vars.n += 1;  \n\n  // second  \n  vars.n += 2",
        "'vars.n += 1; // it''s a reward\n  vars.n += 2'",
        "\"say(\\\"\\u00e9\\\");\\nvars.n += 1; // a long \\\n  comment\n  vars.n += 2\"",
        "\n  replace: vars.n += 1; // reward\n    vars.n += 2",
        ">\n  vars.n = \"// \n  \".len - 1",
        ">\n  vars.n = `${1 + // one\n  2}`.parse_int()",
    ] {
        holds(&format!("vars: {{n: 0}}\non_start: {code}"), "vars.n == 3");
    }
    holds(
        "    description: >\n      See http://a.b\n      ${1 // it's one\n      + 2} ${`or\n      so`}.",
        r#"here.description == "See http://a.b 3 or so.""#,
    );
}

#[test]
fn other_folds_that_change_the_meaning_are_errors() {
    refused("the lines between these backticks", &["on_start: say(`one\n  two`)", "on_start: >\n  say(`one\n  two`)"]);
    refused("the rows of this grid", &["    grid: >\n      .@.\n      ...", "    grid:\n      .@.\n      ..."]);
    refused(
        "and the rows below it",
        &["    grid:\n      ###\n      #@#", "    grid:\n      ###\n      .@.", "    grid: |\n       .@\n      #..#"],
    );
    refused(
        "start each entry of a list with `- `",
        &[
            "    aliases:\n      lobby\n      foyer",
            "    aliases:\n      - lobby\n        - foyer",
            "data:\n  rooms:\n    - lobby\n      - foyer",
        ],
    );
    holds("    grid: \"#@.\\n#..\"", "player.x == 2");
    holds("    grid: |\n      #@.\n      #..\n    # the way out\n    #exits: {}", "player.x == 2");
}

#[test]
fn a_stored_word_that_could_be_a_flag_or_a_number_is_an_error() {
    refused("could be a flag or a text", &["vars: {lit: no}", "    props: {power: On}", "data: {lamps: [off, true]}"]);
    refused("could be a number or a text", &["vars: {code: 010}", "vars: {gold: 1_000}", "vars:\n  gold: 1,000"]);
    holds(
        "data:\n  a: [yes, no, maybe, 007]\n  b: ['no', \"010\"]\n  c: !!str no\n  d: [1.10, 1e3, 0x1F, -0x1F, ~]",
        r#"data.a == ["yes", "no", "maybe", "007"] && data.b == ["no", "010"] && data.c == "no"
        @assert data.d == [1.1, 1000.0, 31, -31, ()]"#,
    );
}

#[test]
fn a_text_keeps_its_spelling() {
    for word in ["no", "010", "1.10", "1e3", "0x1F", "-0x1F", "+5", ".inf", "True", "Null", "12:30"] {
        holds(
            &format!("    description: {word}\n    aliases:\n      - |-\n        a\n        b\n      - {word}"),
            &format!(r#"here.description == "{word}" && here.aliases[1] == "{word}""#),
        );
    }
    holds("    aliases: [null, ~]\n    description: null", r#"here.aliases == ["null", "~"]"#);
    refused("YAML reads `null` as nothing", &["items: {zero: {name: null}}"]);
    refused("YAML reads `~` as nothing", &["items: {pond: {name: pond, symbol: ~}}"]);
}

#[test]
fn a_leading_sign_is_named() {
    for (text, cause) in [
        ("&Sons is painted here.", "takes `&Sons` for an anchor"),
        ("&c and so on.", "takes `&c` for an anchor"),
        ("& so on.", "a leading `&`"),
        ("*sigh* Dust.", "a leading `*`"),
        ("*sigh", "a leading `*`"),
        ("!Danger here.", "a leading `!`"),
        ("!!! Danger.", "a leading `!`"),
        ("!!loud", "a leading `!`"),
        ("% of it.", "a leading `%`"),
        ("@ the door.", "a leading `@`"),
        ("- Who is it?", "a leading `-`"),
        ("? Who.", "a leading `?`"),
        ("> Go north.", "a leading `>`"),
        ("| A bar.", "a leading `|`"),
        ("[Silence]", "a leading `[`"),
        ("[Sighs] Dust.", "opens with `[`"),
        ("{Silence}", "a leading `{`"),
        ("\n      - Who is it?", "a leading `- `"),
        ("\n      It reads: go.", "`: `"),
    ] {
        refused(cause, &[&format!("    description: {text}")]);
    }
    refused("a leading `!`", &["vars: {lit: true}\nwin: !!vars.lit", "data:\n  !a b: 1"]);
    refused("the start of a block", &["items:\n  stairs:\n    symbol: >\n    name: stairs"]);
}

#[test]
fn what_is_pasted_from_a_web_page_is_named() {
    refused("a no-break space follows a colon", &["title:\u{a0}Attic\nintro: Hello."]);
    refused("remove the lines of backticks", &["```"]);
}

#[test]
fn an_accidental_escape_is_an_error() {
    refused("into an invisible character", &[r#"title: "C:\new""#, r#"title: "up\back""#, r#"title: "¯\_/¯""#]);
    refused("`\\` starts an escape", &[r#"title: "up\down""#, r#"title: "C:\users""#]);
    holds(r#"data: {a: "\"a\"\nb\\a\u00e9", b: 'C:\new'}"#, r#"data.a == "\"a\"\nb\\aé" && data.b == "C:\\new""#);
}

#[test]
fn an_alias_names_the_latest_anchor_of_its_name() {
    holds(
        "data:\n  a: &x 1\n  b: *x\n  c: &x [2]\n  d: &y 3\n  e: [*x, 4, *y, 5]",
        "data.b == 1 && data.e == [[2], 4, 3, 5]",
    );
    holds(
        "data:\n  a: &map\n    &key b: 1\n  empty:\n  *key : *map\n  c:\n    -\n    - *key",
        r#"data.empty == () && data.b == #{b: 1} && data.c == [(), "b"]"#,
    );
    holds("    description: &unused Dusty.", r#"here.description == "Dusty.""#);
    refused("is inside its own anchor", &["data: &all {a: *all}"]);
}

#[test]
fn a_merge_of_anything_but_maps_is_an_error() {
    refused("`<<` can merge only maps", &["data:\n  <<: base", "data:\n  <<: [base]", "    scenery:\n      <<:"]);
}

#[test]
fn every_form_of_yaml_is_followed() {
    let world = "%YAML 1.2\n--- # start\nplayer: {\"at\":hall}\nlocations: {hall: {name: Hall}}\ndata:
  ? a
  : 1
  b: [[2,], {c: 3}, d: 4, 'it''s', 5, \"x\n    y\", 6, p\n    q, 7]
  e:\n  - - 8\n    - >\n      é\n      # f\n  - !!int 9\n  - g:\n    null: 10\n...\n";
    Project::of(world).passes(
        r#"@assert data.a == 1 && data.b == [[2], #{c: 3}, #{d: 4}, "it's", 5, "x y", 6, "p q", 7]
        @assert data.e == [[8, "é # f\n"], 9, #{g: (), "null": 10}]"#,
    );
}
