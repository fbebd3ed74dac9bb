//! Checks what `solve` and `explore` prove against plain play, on random worlds.
//!
//! `WORLDS=0..2000 cargo test --release --lib differential -- --nocapture` is a longer hunt.

mod code;
mod queries;
mod worlds;

use std::{
    cell::LazyCell,
    collections::{BTreeMap, HashSet, VecDeque},
    time::{Duration, Instant},
};

use super::{
    explore::{Prospect, explore},
    search::{Effort, Goal, is_refuted},
    solve::{Answer, Refusal, Start, solve},
};
use crate::{
    diagnostic::{Diagnostic, Source},
    game::Game,
    state::{Change, Mark},
};
use code::Writer;
pub use worlds::Draft;

/// The moves that each search may make. `solve` has three times as many, so that its proofs get their turn.
const MOVES: u64 = 2_000;

/// In a world whose scripts run away each move takes a turn's whole budget. Its searches stop early, and prove nothing.
fn deadline() -> Option<Instant> {
    Instant::now().checked_add(Duration::from_secs(3))
}

fn clock(moves: u64) -> impl FnMut(Effort) -> bool {
    let deadline = deadline();
    move |effort| effort.moves < moves && Some(Instant::now()) < deadline
}

/// What plain play has found.
#[derive(Default)]
struct Found {
    way: Option<Vec<String>>,
    faults: Vec<Diagnostic>,
}

/// Types every command in every state, breadth first. Only states that would be saved alike are taken for one.
fn breadth_first(draft: &Draft, opening: &[String]) -> Found {
    let (mut game, commands, mut found) = (draft.game().unwrap(), worlds::commands(), Found::default());
    game.start();
    game.stage().state_mut().keep_every_change();
    let start = game.stage().state_mut().mark();
    let (mut queue, mut seen) = (VecDeque::from([opening.to_vec()]), HashSet::new());
    let (mut clock, mut moves) = (clock(MOVES), 0);
    while let Some(way) = queue.pop_front() {
        game.stage().state_mut().roll_back(start);
        way.iter().for_each(|command| _ = game.play(command));
        for command in &commands {
            moves += 1;
            if !clock(Effort { states: seen.len(), moves }) {
                return found;
            }
            let mark = game.stage().state_mut().mark();
            found.faults.extend(game.play(command).fault().cloned());
            let longer = || [&way[..], std::slice::from_ref(command)].concat();
            match game.ending() {
                _ if draft.is_reached(&game) => return Found { way: Some(longer()), ..found },
                None if has_changed(&game, mark) && seen.insert(without_pronouns(&game)) => queue.push_back(longer()),
                _ => {}
            }
            game.stage().state_mut().roll_back(mark);
        }
    }
    found
}

fn has_changed(game: &Game, mark: Mark) -> bool {
    game.stage().state().since(mark).any(|change| !matches!(change, Change::Memory(_)))
}

/// No command here says `it` or `again`, and `back` goes only where a direction does.
fn without_pronouns(game: &Game) -> String {
    let mark = game.stage().state_mut().mark();
    game.stage().state_mut().remember(|memory, _| *memory = Default::default());
    let save = game.save();
    game.stage().state_mut().roll_back(mark);
    save
}

/// A world, and some random play that may win it. The win is made of tests that such play has changed, where it can be.
fn world(seed: u64) -> Option<(Draft, Vec<String>)> {
    let mut writer = Writer::new(seed);
    let mut draft = worlds::draft(&mut writer);
    let tests: Vec<_> = (0..24).map(|_| writer.test()).collect();
    draft.rhai += &writer.functions;
    let (mut game, commands) = (draft.game()?, worlds::commands());
    game.start().fault().is_none().then_some(())?;
    let sources: Vec<_> = tests.iter().map(|test| Source::new("", test.clone())).collect();
    let results = |game: &Game| -> Vec<_> { sources.iter().map(|test| game.holds(test, &test.text).ok()).collect() };
    let at_start = results(&game);
    let play: Vec<_> = (0..4 + writer.below(30)).map(|_| writer.any(&commands)).collect();
    let runs_away = |fault: &Diagnostic| fault.to_string().contains("passed the limit");
    play.iter().all(|command| !game.play(command).fault().is_some_and(runs_away)).then_some(())?;
    let (mut changed, mut unchanged) = (Vec::new(), Vec::new());
    for ((test, before), after) in tests.iter().zip(at_start).zip(results(&game)) {
        let (Some(before), Some(after)) = (before, after) else { continue };
        if before == after { &mut unchanged } else { &mut changed }.push(format!("({test}) != {before}"));
    }
    let parts = changed.into_iter().take(1 + writer.below(3));
    let parts: Vec<_> = parts.chain(unchanged.into_iter().take(writer.below(2))).collect();
    let win = Some(parts.join(" && ")).filter(|win| !win.is_empty())?;
    match writer.below(4) {
        0 => draft.goal = Some(Source::new("", win)),
        _ => draft.yaml += &format!("win: {win:?}\n"),
    }
    draft.game().map(|_| (draft, play))
}

/// Says what was found, and panics if it is false.
fn compare(draft: &Draft, play: &[String]) -> Vec<&'static str> {
    let mut game = draft.game().unwrap();
    game.start();
    play.iter().for_each(|command| _ = game.play(command));
    let (world, plain) = (game.world().clone(), LazyCell::new(|| breadth_first(draft, &[])));
    let way = || draft.is_reached(&game).then(|| play.to_vec()).or_else(|| plain.way.clone());

    let start = Start { world: world.clone(), seed: 0, name: String::new(), lines: Vec::new() };
    let mut tally =
        vec![match solve(&start, draft.goal.as_ref(), deadline(), &mut clock(3 * MOVES), &Default::default())
            .map(|it| it.answer)
        {
            Ok(Answer::Found(_)) => "won",
            Ok(Answer::NoWay { .. }) => {
                assert_eq!(way(), None, "`solve` has proved that there is no way");
                "no way"
            }
            Ok(Answer::Unknown { .. }) if way().is_some() => "unknown, though plain play wins",
            Ok(Answer::Unknown { .. }) => "unknown",
            Err(Refusal::Goal(_)) => "goal refused",
            Err(Refusal::Faults(faults)) => panic!("the answer does not replay: {}", faults[0]),
        }];

    if is_refuted(world.clone(), draft.goal.as_ref().map_or(Goal::Win, Goal::Condition), 10 * MOVES) {
        assert_eq!(way(), None, "the prover has ruled out a way");
        tally.push("refuted by the prover alone");
    }

    if draft.goal.is_some() {
        return tally;
    }
    let found = explore(world, 0, None, deadline(), &mut clock(MOVES));
    assert!(found.start != Prospect::Dead || way().is_none(), "`explore` has proved that there is no way: {:?}", way());
    for dead_end in
        found.dead_ends.iter().filter(|dead_end| dead_end.standing.is_proved() && dead_end.seed.is_none()).take(1)
    {
        let opening: Vec<_> = dead_end.commands.iter().map(|command| command.to_string()).collect();
        assert_eq!(breadth_first(draft, &opening).way, None, "`explore` has proved a dead end after {opening:?}");
        tally.push("dead ends proved");
    }
    if found.exhausted {
        let is_known = |fault: &&Diagnostic| found.faults.iter().any(|(_, known)| known.place() == fault.place());
        assert_eq!(plain.faults.iter().find(|fault| !is_known(fault)), None, "`explore` has met all states");
        tally.push("all states met");
    }
    tally
}

#[test]
fn plain_play_never_contradicts_a_proof() {
    let range = std::env::var("WORLDS").unwrap_or("48..60".into());
    let (first, end) = range.split_once("..").unwrap();
    let (mut tally, mut wrong) = (BTreeMap::<_, u32>::new(), Vec::new());
    for number in first.parse::<u64>().unwrap()..end.parse().unwrap() {
        let (draft, play) = (number << 16..).find_map(world).unwrap();
        match std::panic::catch_unwind(|| compare(&draft, &play)) {
            Ok(results) => results.into_iter().for_each(|result| *tally.entry(result).or_default() += 1),
            Err(_) => {
                println!("World {number}:\n{}\n{}\n{:?}", draft.yaml, draft.rhai, draft.goal.map(|goal| goal.text));
                wrong.push(number);
            }
        }
    }
    println!("{tally:?}");
    assert!(wrong.is_empty(), "{wrong:?}");
    let has_proof = ["no way", "refuted by the prover alone"].iter().any(|proof| tally.contains_key(proof));
    assert!(tally.contains_key("won") && has_proof, "such worlds test nothing");
}
