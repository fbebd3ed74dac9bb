//! Small worlds with random rules, and all that can usefully be typed in them.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::code::Writer;
use crate::{Files, diagnostic::Source, game::Game, tools::search::Goal};

const THINGS: [&str; 4] = ["gem", "key", "box", "bag"];
const VERBS: [&str; 9] = ["take", "drop", "open", "close", "unlock", "lock", "examine", "search", "rub"];

/// Most worlds keep only these, so that more searches come to an end.
const FEW_VERBS: &str = "[go, look, examine, take, drop, put, open, close, lock, unlock, wait, ask, talk, fight, give, \
    enter, get_out, search, push, switch_on, eat, flee, wield, fight_on]";

#[rustfmt::skip]
const OTHER_COMMANDS: [&str; 63] = [
    "north", "south", "down", "up", "n", "wait", "look", "inventory", "xyzzy", "take all", "drop all", "take gem and key",
    "rub key and gem", "put all in box", "take coin", "attack rat", "talk to bob", "ask bob about cats",
    "ask bob about dogs", "ask bob about gem", "give gem to bob", "lock box with key", "go to hall", "1", "2", "ab",
    "say xyzzy", "say ab", "say 7", "say 8", "say gem", "put gem in bag", "put box in bag", "put coin in bag", "drop coin",
    "rub coin", "examine coin", "mint", "wind", "get in box", "get on box", "get out", "push box north", "push box south",
    "put gem on box", "switch on gem", "eat key", "search", "back", "bob, take gem", "bob, take key", "bob, north",
    "bob, drop gem", "bob, rub gem", "bob, give gem to me", "dial 2", "dial 9", "recall gem", "wave key",
    "flee", "flee south", "wield dirk", "fight on",
];

pub fn commands() -> Vec<String> {
    let with = |thing| VERBS.map(|verb| format!("{verb} {thing}")).into_iter().chain([format!("put {thing} in box")]);
    OTHER_COMMANDS.map(String::from).into_iter().chain(THINGS.into_iter().flat_map(with)).collect()
}

pub struct Draft {
    pub yaml: String,
    pub rhai: String,
    /// What `solve` is to reach in place of a win.
    pub goal: Option<Source>,
}

impl Draft {
    pub fn is_reached(&self, game: &Game) -> bool {
        self.goal.as_ref().map_or(Goal::Win, Goal::Condition).holds(game)
    }

    pub fn game(&self) -> Option<Game> {
        Game::load("world.yaml", None, self, 0).ok()
    }
}

impl Files for Draft {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(if path.ends_with("world.rhai") { &self.rhai } else { &self.yaml }.as_bytes().into())
    }

    fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    fn list(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }
}

/// `DEED`, `HEARD` and `TEST` stand for code, `VERB` for a verb and `PLACE` and `SHELF` for holders. A line that
/// starts with `?` is mostly left out. So is one with `!`, which most worlds lack altogether: each such feature
/// multiplies the moves or the work of a proof, and together they would leave few searches time to end.
const YAML: &str = "
scripts: [world.rhai]
standard_verbs: VERBS
?combat: rounds
?on_death: DEED
vars: {n: 0, flag: false, word: '', list: [], map: {k: 0}}
data: {ids: [gem, key]}
kinds:
  coin:
    extends: item
    name: coin
?    light: true
?    after: {VERB: DEED}
quests: {job: {name: Job, stages: {one: First, two: Second}}}
?on_start: DEED
?on_turn: DEED
?lose: TEST
?before: {VERB: DEED}
?after_anyone: {VERB: DEED}
?after: {VERB: DEED}
player:
  at: hall
  hp: 9
!  max_weight: 2
!  capacity: 2
verbs:
  rub:
    patterns: [rub <noun>]
?    run: DEED
  xyzzy: {run: DEED}
!  mint: {run: create(\"coin\").move_to(here)}
?  wind: {run: 'schedule(1, \"sooner\"); schedule(2, \"later\")'}
?  dial: {patterns: [dial <number>], run: 'if number == 2 { sooner() } else if number > 8 { vars.n = number }'}
!  recall: {patterns: [recall <known>], run: DEED}
?  wave: {patterns: [wave <held>], run: DEED}
?  say: {patterns: [say <text>], run: HEARD}
locations:
  hall:
    name: Hall
    exits:
?      down: pit
?      up: [{if: TEST, blocked: No.}, {chance: 50, to: pit}, {to: yard, hidden: true}]
      north:
        to: yard
?        if: TEST
?        door: gate
!    in_view: '[locations.pit, items.key]'
?    on_leave: DEED
?    after: {VERB: DEED}
  yard:
    name: Yard
    exits: {south: hall}
?    dark: true
!    in_reach: items.gem
?    description: ${cycle([1, 2])}
?    on_enter: DEED
?    on_turn: DEED
  pit:
    name: Pit
?    exits: {up: {to: hall, if: TEST}}
?    before: {VERB: DEED}
items:
  gem:
    kind: treasure
    name: gem
    at: PLACE
    weight: 2
?    light: true
?    switchable: true
?    hidden: true
?    before: {VERB: DEED}
?    after: {VERB: DEED}
  key:
    name: key
    at: PLACE
    weight: 1
?    edible: true
    props: {wear: 0}
    methods: {rub_off: me.wear = 1 - me.wear, is_worn_out: me.wear > 0}
?    after: {VERB: DEED}
  box:
    kind: container
    name: box
    at: hall
    key: key
?    locked: true
!    transparent: true
!    supporter: true
!    enterable: true
!    vehicle: true
!    pushable: true
?    before: {VERB: DEED}
  bag:
    kind: container
    name: bag
    open: true
?    at: SHELF
?  dirk: {kind: weapon, name: dirk, damage: d2, at: hall}
  gate:
    kind: door
    name: gate
    key: key
?    locked: true
characters:
  bob:
    name: Bob
?    at: hall
!    obeys: TEST
?    ally: true
?    after: {give: DEED}
?    on_turn: DEED
    topics:
      cats: {prompt: Cats, reply: Yes., once: true, run: DEED}
      dogs: {prompt: Dogs, reply: No., if: TEST, run: DEED}
monsters:
  rat:
    name: rat
    hp: 2
    power: 1
?    at: yard
?    hostile: true
?    guards: south
?    tactics: DEED
?    swansong: DEED
?    before_hit: DEED
    topics: {cats: {reply: Eek.}, dogs: {reply: Eek.}}
";

/// A world that lacks only its win, and the functions of `writer`.
pub fn draft(writer: &mut Writer) -> Draft {
    let (mut yaml, is_rich) = (String::new(), writer.below(3) == 0);
    for line in YAML.lines() {
        if (line.starts_with('!') && !is_rich) || (line.starts_with(['?', '!']) && writer.below(3) > 0) {
            continue;
        }
        let verb = writer.any(&[&VERBS[..], &["put", "go", "wait", "look", "any", "any"]].concat());
        let place = writer.any(&["hall", "hall", "yard", "box", "bag", "player"]);
        let shelf = writer.any(&["hall", "box", "player"]);
        let standard = if writer.below(4) > 0 { FEW_VERBS } else { "" };
        if line.contains("VERBS") && standard.is_empty() {
            continue;
        }
        let mut line = line
            .trim_start_matches(['?', '!'])
            .replace("VERBS", standard)
            .replace("VERB", verb)
            .replace("PLACE", place);
        line = line.replace("SHELF", shelf);
        for blank in ["DEED", "HEARD", "TEST"] {
            if line.contains(blank) {
                let code = if blank == "TEST" { writer.test() } else { writer.deed(blank == "HEARD") };
                line = line.replace(blank, &format!("{code:?}"));
            }
        }
        yaml += &(line + "\n");
    }
    let (sooner, later, answered) = (writer.deed(false), writer.deed(false), writer.deed(true));
    let rhai = format!(
        "const COUNTER = \"n\";\nconst IDS = [\"gem\", \"key\"];\n\
         fn sooner() {{ {sooner} }}\nfn later() {{ {later} }}\nfn answered(text) {{ {answered} }}\n"
    );
    Draft { yaml, rhai, goal: None }
}
