//! What to type where a verb or a question takes any text.
//!
//! The move is first played with the text unknown, each test of it going both ways. That shows what the game compares
//! it with. If it does nothing else with it, those texts and one other are all that there is to try.

use rustc_hash::FxHashSet;

use super::{Gap, Plan, key, moves::Form, priority::Priority};
use crate::{
    actions::{perform::Command, talk::ASK},
    game::{Game, Move},
    script::as_written,
    stage::{ANY_NUMBER, ANY_TEXT},
    state::{Access, Obscurity},
    world::{Value, english, words::fold},
};

/// What is typed where any text will do.
const SOME_TEXT: &str = "Wren";
/// Runs with the text unknown, for one move.
const MOST_RUNS: usize = 200;
const MOST_WORDS: usize = 1_000;

/// The words that the game has shown. They are gathered only once some text has turned out not to be seen through.
#[derive(Default)]
pub struct ShownWords {
    pub is_wanted: bool,
    /// Each with whether it stands out as a code does.
    pub words: Vec<(String, bool)>,
    known: FxHashSet<String>,
}

impl ShownWords {
    pub fn new(opening: &str) -> Self {
        let mut shown = Self::default();
        shown.add(opening);
        shown
    }

    pub fn add(&mut self, text: &str) {
        let quoted = text.split(['"', '“', '”']).skip(1).step_by(2).filter(|phrase| phrase.len() <= 40);
        for (phrase, is_quoted) in quoted.map(|it| (it, true)).chain(text.split_whitespace().map(|it| (it, false))) {
            let word = phrase.trim_matches(|c: char| !c.is_alphanumeric());
            if word.is_empty() || self.words.len() >= MOST_WORDS || self.known.contains(word) {
                continue;
            }
            let stands_out = is_quoted || (word.len() > 2 && !word.contains(char::is_lowercase));
            for spelling in [word.to_owned(), word.to_lowercase()] {
                if self.known.insert(spelling.clone()) {
                    self.words.push((spelling, stands_out));
                }
            }
        }
    }
}

pub fn is_open(step: &Move) -> bool {
    match step {
        Move::Command(command) => command.text.as_deref() == Some(ANY_TEXT) || command.number == Some(ANY_NUMBER),
        Move::Answer(answer) => answer.text() == ANY_TEXT,
    }
}

/// An open move, with some text that means nothing.
pub fn with_any_text(step: &Move) -> Move {
    with_text(step, SOME_TEXT)
}

pub fn with_text(step: &Move, text: &str) -> Move {
    match step {
        Move::Command(command) => {
            // A text that is no number stands for some number, and another text for another.
            let number = || number_in(text).unwrap_or(text.bytes().map(i64::from).sum::<i64>() % 10 + 1);
            let (text, number) = (command.text.as_ref().map(|_| text.into()), command.number.map(|_| number()));
            Move::Command(Command { text, number, ..command.clone() })
        }
        Move::Answer(_) => Move::Answer(text.into()),
    }
}

fn number_in(text: &str) -> Option<i64> {
    text.parse().ok().or_else(|| english::number(&fold(text))).filter(|&number| number != ANY_NUMBER)
}

pub struct Filled {
    pub moves: Vec<Move>,
    /// Other texts might do something else.
    pub gap: Option<Gap>,
    pub runs: u64,
}

/// The texts to try at a priority, for a move whose text is open.
pub fn fill(plan: &mut Plan, game: &mut Game, step: &Move, priority: Priority) -> Filled {
    let world = game.world().clone();
    let phrases = if let Move::Command(command) = step { &world.verb(command.verb).phrases[..] } else { &[] };
    // The author's own phrases are the best guesses.
    if !phrases.is_empty() && priority != Priority::Last {
        let phrases = phrases.iter().filter(|_| priority == Priority::Likely);
        return Filled { moves: phrases.map(|phrase| with_text(step, phrase.trim())).collect(), gap: None, runs: 0 };
    }
    // Where the text is kept, as a name is, each guess makes another state, so guesses are few and late.
    let is_kept = |game: &mut Game| effect(game, step, SOME_TEXT) != effect(game, step, "Lark");
    if priority == Priority::Likely && is_kept(game) {
        return Filled { moves: vec![with_text(step, SOME_TEXT)], gap: None, runs: 2 };
    }
    let Probe { mut texts, is_read, is_seen_through, runs } = probe(plan, game, step);
    let (gap, handler, is_hidden) = match step {
        Move::Command(command) => {
            let (verb, form) = (world.verb(command.verb), Form::of_command(command));
            texts.splice(..0, phrases.iter().map(|phrase| phrase.to_string()));
            // The words that name a topic are countless, and a script may tell them apart.
            let is_hidden = form.hides_text(&world) || (form.is(&world, &ASK) && is_read) || (form.text && form.number);
            (Gap::Texts(verb.name.to_string()), String::new(), is_hidden)
        }
        Move::Answer(_) => {
            let question = game.stage().state().question().expect("an answer has a question");
            let handler = as_written(&question.handler.function).to_owned();
            (Gap::Answers(handler.clone()), handler, false)
        }
    };
    let other = (0..).map(|more| SOME_TEXT.to_owned() + "a".repeat(more).as_str()).find(|text| !texts.contains(text));
    texts.extend(other);
    let is_complete = is_seen_through && !is_hidden;
    if !is_complete && phrases.is_empty() {
        let priority = if priority == Priority::Last && is_kept(game) { Priority::Doubtful } else { priority };
        plan.shown.is_wanted = true;
        game.unmute();
        let tiers =
            plan.relevance.hints.literals.get(&handler).into_iter().flatten().zip([Priority::Doubtful, Priority::Last]);
        let literals = tiers.filter(|&(_, tier)| tier <= priority).flat_map(|(literals, _)| literals);
        let shown =
            plan.shown.words.iter().filter(|&&(_, stands_out)| {
                priority == Priority::Last || (stands_out && priority == Priority::Doubtful)
            });
        texts.extend(literals.chain(shown.map(|(word, _)| word)).cloned());
        if matches!(step, Move::Command(Command { number: Some(_), .. })) {
            let numbers = plan.relevance.hints.numbers.iter().take(MOST_WORDS).filter(|_| priority != Priority::Likely);
            texts.extend(numbers.flat_map(|&n| [n, n.saturating_add(1), n.saturating_sub(1)]).map(|n| n.to_string()));
            texts.retain(|text| number_in(text).is_some());
        }
    }
    let mut known = FxHashSet::default();
    let is_typable = |text: &&str| !text.is_empty() && !text.contains(char::is_control);
    let texts = texts.iter().map(|text| text.trim()).filter(is_typable).filter(|&text| known.insert(text));
    Filled { moves: texts.map(|text| with_text(step, text)).collect(), gap: (!is_complete).then_some(gap), runs }
}

fn effect(game: &mut Game, step: &Move, text: &str) -> u64 {
    let (mark, trace) = (game.stage().state_mut().mark(), game.stage().trace.take());
    game.make(&with_text(step, text));
    game.stage().trace.replace(trace);
    let effect = key::effect_since(&game.stage().state(), mark);
    game.stage().state_mut().roll_back(mark);
    effect
}

struct Probe {
    texts: Vec<String>,
    is_read: bool,
    is_seen_through: bool,
    runs: u64,
}

fn probe(plan: &mut Plan, game: &mut Game, step: &Move) -> Probe {
    let mut probe = Probe { texts: Vec::new(), is_read: false, is_seen_through: true, runs: 0 };
    // Such a run reaches nothing, whatever hooks it enters.
    let trace = game.stage().trace.take();
    let mut untried = vec![Vec::new()];
    while let Some(mut choices) = untried.pop() {
        if probe.runs as usize == MOST_RUNS {
            probe.is_seen_through = false;
            break;
        }
        probe.runs += 1;
        let mark = game.stage().state_mut().mark();
        plan.observe(game, Some(step), &choices, |game| _ = game.make(step));
        game.stage().state_mut().roll_back(mark);

        let log = plan.log();
        let is_obscure = log.entries.iter().any(|entry| matches!(entry.access, Access::Obscure(Obscurity::Unknown(_))));
        probe.is_read |= log.gave_unknown;
        probe.is_seen_through &= !(is_obscure || log.text_was_worked_on || (log.tried && log.gave_unknown));
        let mut together = Vec::new();
        for value in &log.compared {
            match *value {
                Value::Text(ref text) => together.push(text.to_string()),
                Value::Int(n) => {
                    probe.texts.extend([n, n.saturating_add(1), n.saturating_sub(1)].map(|n| n.to_string()))
                }
                Value::Float(x) => probe.texts.push(x.to_string()),
                Value::Thing(id) if is_obscure => probe.texts.push(game.stage().state().id_name(id).to_string()),
                _ => {}
            }
        }
        // The text may have to hold several words at once.
        let joined = (log.text_was_worked_on && together.len() > 1).then(|| together.join(" "));
        probe.texts.extend(together.into_iter().chain(joined));
        let made = log.entries.iter().filter(|entry| matches!(entry.access, Access::Choice(_))).count();
        while choices.len() < made {
            untried.push([&choices[..], &[1]].concat());
            choices.push(0);
        }
    }
    game.stage().trace.replace(trace);
    probe
}
