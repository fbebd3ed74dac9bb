//! What holds whatever is typed and however a file is mangled. `QUESTLINE_ROUNDS=100` looks much further.

use std::{fs, panic::AssertUnwindSafe, path::Path};

use questline::Game;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value as Json, json};

use crate::{
    embedded::{Disk, Play, turn, undo_since},
    project::{Project, source},
};

struct Chance(Xoshiro256PlusPlus);

/// Runs a check with each seed, and says with which it failed.
fn seeded(check: impl Fn(&mut Chance)) {
    for seed in 0..std::env::var("QUESTLINE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap()) {
        let mut chance = Chance(Xoshiro256PlusPlus::seed_from_u64(seed));
        assert!(std::panic::catch_unwind(AssertUnwindSafe(|| check(&mut chance))).is_ok(), "in round {seed}");
    }
}

const ODD_WORDS: &[&str] = &[
    "all",
    "it",
    "them",
    "except",
    "and",
    ",",
    "the",
    "me",
    "1",
    "2",
    "0",
    "yes",
    "no",
    "é",
    "’",
    "\"",
    "?",
    "\0",
    "İ",
    "ß",
    "🗝",
    "-1",
    "99999999999999999999",
    "in",
    "on",
    "with",
    "to",
    "from",
    "about",
];
const ODD_TEXTS: &[&str] = &[
    "",
    " ",
    "\n",
    "\t",
    ": ",
    "- ",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "`",
    "${",
    "&a ",
    "*a",
    "<<: ",
    "! ",
    "|",
    " #",
    "~",
    "null",
    "0",
    "-1",
    "9223372036854775807",
    "1.5",
    "player",
    "me",
    "()",
    "é",
    "\u{feff}",
    "\\",
    "@",
    "<noun>",
    "/",
];

impl Chance {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// One command that stays in the story: the author's own, or whatever Tab offers, now and then with a slip.
    fn command(&mut self, game: &Game, known: &[(Vec<i64>, &str)]) -> String {
        let mut line = String::new();
        if self.below(3) == 0 {
            line += self.pick(known).1.split(['.', ';']).next().unwrap();
            // In a tile room, a run of keys is as many commands.
            if line.chars().all(|key| "wasd".contains(key)) {
                line.truncate(1);
            }
        }
        for _ in 0..if line.is_empty() { 1 + self.below(3) } else { 0 } {
            let (start, options) = game.complete(&line);
            if self.below(8) == 0 {
                line += *self.pick(ODD_WORDS);
            } else if !options.is_empty() {
                line.replace_range(start.., self.pick(&options).as_str());
            }
            line.push(' ');
        }
        let leaves = ["undo", "restore", "load", "restart", "save", "go to", "then", "?"];
        if leaves.iter().any(|word| line.contains(word)) { "wait".to_owned() } else { line }
    }

    /// A file after a few slips of the hand.
    fn mangled(&mut self, text: &str) -> String {
        let mut pieces: Vec<&str> = match self.below(3) {
            0 => text.split_inclusive('\n').collect(),
            _ => {
                let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
                let words = text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b));
                words.map(|word| str::from_utf8(word).unwrap()).collect()
            }
        };
        for _ in 0..1 + self.below(2) {
            let (at, other) = (self.below(pieces.len()), *self.pick(&pieces));
            match self.below(4) {
                0 => pieces[at] = other,
                1 => pieces[at] = *self.pick(ODD_TEXTS),
                2 => pieces.insert(at, other),
                _ => pieces.insert(at, *self.pick(ODD_TEXTS)),
            }
        }
        pieces.concat()
    }
}

/// The longest play file of each world.
fn one_of_each_world() -> Vec<Play> {
    let mut plays = Play::all();
    plays.sort_by_key(|play| (play.world(), std::cmp::Reverse(play.commands().len())));
    plays.dedup_by_key(|play| play.world());
    plays
}

/// Plays some of a play file and then wanders, undoing any ending. `each` sees the game and the save from before.
fn wander(chance: &mut Chance, play: &Play, mut each: impl FnMut(&mut Game, &str, &str)) {
    let (mut game, known) = (play.load(&Disk::default()).unwrap(), play.commands());
    game.start();
    let lead = chance.below(known.len());
    for step in 0..lead + 60 {
        let command = if step < lead { known[step].1.to_owned() } else { chance.command(&game, &known) };
        let before = game.save();
        let fault = game.play(&command).fault().cloned();
        assert!(fault.is_none(), "`{command}` after {}:\n{}", play.path.display(), fault.unwrap());
        each(&mut game, &command, if step < lead { "" } else { &before });
        if game.ending().is_some() {
            game.play("undo");
            each(&mut game, "undo", "");
        }
    }
}

#[test]
fn random_commands_never_fail_and_undo_restores_the_state_exactly() {
    seeded(|chance| {
        for play in one_of_each_world() {
            wander(chance, &play, |game, command, before| {
                let after = game.save();
                if !before.is_empty() && undo_since(game, before) {
                    assert_eq!(game.save(), before, "`{command}` after {}", play.path.display());
                    game.play(command);
                    assert_eq!(game.save(), after, "`{command}` again, after {}", play.path.display());
                }
            });
        }
    });
}

/// A part is in nobody's `items`, and scenery may be in many rooms'. Whoever is or was the player is in no list.
const EACH_IN_ONE_PLACE: &str = "@assert { let held = []; \
    let is_listed = |x| if x.is_a(\"item\") { x.part_of == () && !x.is_a(\"scenery\") } \
        else { x.holder in locations && x.id !in [\"player\", player.id] }; \
    for group in [locations, items, monsters, characters, [player]] { for holder in group { \
        let things = holder.items; \
        if type_of(holder) == \"Location\" { things += holder.monsters + holder.characters } \
        for thing in things.filter(is_listed) { if thing.holder != holder { throw thing.id } held.push(thing.id) } \
    } } \
    let placed = []; \
    for group in [items, monsters, characters] { \
        placed += group.filter(|x| x.holder != ()).filter(is_listed).map(|x| x.id) \
    } \
    held.sort(); placed.sort(); held == placed && player.location in locations }\n";

#[test]
fn each_thing_is_in_exactly_one_place() {
    seeded(|chance| {
        // The Cave has a dragon, a rug and more that are meant to be in two rooms at once.
        for play in one_of_each_world().into_iter().filter(|play| !play.world().contains("colossal-cave")) {
            let mut file = format!("@world {}\n", play.world());
            file.extend(play.from().map(|from| format!("@from {}\n", from.display())));
            file.extend(play.text.lines().filter(|line| line.starts_with("@seed")).map(|line| format!("{line}\n")));
            wander(chance, &play, |game, command, before| {
                file += format!("> {}\n", command.replace('\0', " ")).as_str();
                if !before.is_empty() && turn(before) % 4 == 0 && game.save() != before {
                    file += EACH_IN_ONE_PLACE;
                }
            });
            Project::new().pipe(&["replay", "-"], file + EACH_IN_ONE_PLACE).succeeds();
        }
    });
}

#[test]
fn a_mangled_world_or_script_gives_a_diagnostic_or_plays() {
    seeded(|chance| {
        let (mut refused, mut played) = (0, 0);
        for play in Play::all().iter().filter(|play| play.folder().join("world.yaml").exists()) {
            let mut files: Vec<_> = fs::read_dir(play.folder()).unwrap().map(|entry| entry.unwrap().path()).collect();
            files.retain(|path| path.extension().is_some_and(|found| found == "yaml" || found == "rhai"));
            files.sort();
            for _ in 0..25 {
                let path = chance.pick(&files).clone();
                let contents = chance.mangled(&fs::read_to_string(&path).unwrap());
                let disk = Disk { edited: Some((path, contents.clone().into())) };
                let attempt = AssertUnwindSafe(|| match play.load(&disk) {
                    Err(faults) => refused += usize::from(faults.to_string().contains("error")),
                    Ok(mut game) => {
                        for (_, command) in play.commands() {
                            game.play(command).fault().map(ToString::to_string);
                        }
                        played += usize::from(game.restore(&game.save()).is_ok());
                    }
                });
                assert!(std::panic::catch_unwind(attempt).is_ok(), "{contents}");
            }
        }
        assert!(refused > 50 && played > 50, "{refused} were refused and {played} played");
    });
}

/// Every part of a save, as a JSON pointer.
fn pointers(value: &Json, at: &str, all: &mut Vec<String>) {
    all.push(at.to_owned());
    match value {
        Json::Array(list) => (0..).zip(list).for_each(|(index, part)| pointers(part, &format!("{at}/{index}"), all)),
        Json::Object(map) => map.iter().for_each(|(key, part)| pointers(part, &format!("{at}/{key}"), all)),
        _ => {}
    }
}

/// A save with one part changed, and a checksum to match, as someone might make who has read the source.
fn forged(chance: &mut Chance, save: &str) -> String {
    let (mut save, mut parts): (Json, _) = (serde_json::from_str(save).unwrap(), Vec::new());
    pointers(&save["changes"], "/changes", &mut parts);
    pointers(&save["created"], "/created", &mut parts);
    pointers(&save["set_aside"], "/set_aside", &mut parts);
    let odd =
        [json!(null), json!(true), json!(-1), json!(i64::MAX), json!(i64::MIN), json!(""), json!([]), json!([[]])];
    let own = save.pointer(chance.pick(&parts).as_str()).unwrap().clone();
    let ids: Vec<_> = parts.iter().filter(|part| part.ends_with("/id")).collect();
    let (part, new) = match chance.below(3) {
        0 => (chance.pick(&parts), chance.pick(&odd).clone()),
        1 => (chance.pick(&parts), own),
        _ => (*chance.pick(&ids), save.pointer(chance.pick(&ids).as_str()).unwrap().clone()),
    };
    *save.pointer_mut(part).unwrap() = new;
    save["checksum"] = json!("");
    save["checksum"] = json!(format!("{:016x}", xxhash_rust::xxh3::xxh3_64(save.to_string().as_bytes())));
    save.to_string()
}

#[test]
fn a_mangled_save_is_refused_whole_or_plays() {
    let save = fs::read_to_string(source("tests/saves/version-2.json")).unwrap();
    seeded(|chance| {
        let mut game = Game::load(source("tests/saves").to_str().unwrap(), None, &Disk::default(), 0).unwrap();
        let mut played = 0;
        for attempt in 0..600 {
            let (text, before) =
                (if attempt % 4 == 0 { chance.mangled(&save) } else { forged(chance, &save) }, game.save());
            let restore = AssertUnwindSafe(|| {
                if game.restore(&text).is_err() {
                    return assert_eq!(game.save(), before);
                }
                played += 1;
                for command in
                    "1,again,x it,drop them,path,east,fight,i,quests,map,up,look,talk,meddle,take all,undo".split(',')
                {
                    game.play(command);
                }
            });
            assert!(std::panic::catch_unwind(restore).is_ok(), "{text}");
        }
        assert!(played > 100, "only {played} were restored");
    });
}

#[test]
fn a_mangled_play_file_passes_or_gives_a_diagnostic() {
    seeded(|chance| {
        let project = Project::new();
        let mut plays = Play::all();
        plays.retain(|play| Path::new(&play.world()).is_dir());
        for number in 0..200 {
            let play = chance.pick(&plays);
            let rest: String = play.text.split_inclusive('\n').filter(|line| !line.starts_with("@world")).collect();
            project.write(&format!("{number}.play"), format!("@world {}\n{}", play.world(), chance.mangled(&rest)));
        }
        let run = project.run(&["test", "."]).exits(1).says("200 play files");
        assert!(run.diagnostics().len() >= run.out.matches("FAIL").count(), "{}", run.err);
    });
}

/// The parser lists what is in sight, and scripts ask about one thing at a time. The two must agree.
#[test]
fn a_thing_can_be_named_exactly_when_it_can_be_seen() {
    const FLAGS: [&str; 7] = ["openable", "open", "transparent", "supporter", "light", "hidden", "enterable"];
    seeded(|chance| {
        for _ in 0..40 {
            let mut world = format!("player: {{at: {}}}\n", ["cave", "t0", "t1"][chance.below(3)]);
            world += "verbs: {name: {patterns: [name <noun>], touches: false, run: 'vars.named = parse_int(noun.id[1..])'}}\n";
            world += "vars: {named: -1}\ncharacters: {meg: {name: meg, at: cave}}\n";
            world += &format!("locations: {{cave: {{name: Cave, dark: {}}}}}\nitems:\n", chance.below(2) == 0);
            for thing in 0..8 {
                let flags: String =
                    FLAGS.iter().filter(|_| chance.below(3) == 0).map(|it| format!("{it}: true, ")).collect();
                let place = match chance.below(6) {
                    _ if thing == 0 => "at: cave".to_owned(),
                    _ if thing == 1 => "at: t0".to_owned(),
                    0 => ["at: cave", "at: player", "at: meg", "at: meg, worn: true"][chance.below(4)].to_owned(),
                    1 => format!("part_of: t{}", chance.below(thing)),
                    _ => format!("at: t{}", chance.below(thing)),
                };
                world += &format!("  t{thing}: {{name: t{thing}, container: true, {flags}{place}}}\n");
            }
            let ask =
                |thing| format!("name t{thing}\n@assert player.can_see(\"t{thing}\") == (vars.named == {thing})\n");
            Project::of(&world).passes(&(0..8).map(ask).collect::<String>());
        }
    });
}
