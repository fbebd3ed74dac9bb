//! What the scripts' text suggests to a search. It may miss anything, so it only orders moves and words a report.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Analysis, Routine,
    term::{Form, Term},
};
use crate::{
    diagnostic::Span,
    script::fault::Origin,
    world::{CodeId, Id, Prop, Trigger, Value, World},
};

/// An answer is a word or two, and anything longer is narration.
const LONGEST: usize = 40;
const MOST: usize = 60;
const TALK: [&str; 6] = ["say", "report", "stop", "refuse", "done", "free_turn"];
const MUTATORS: [&str; 9] = ["push", "pop", "shift", "insert", "remove", "clear", "retain", "set", "call"];

/// For each function of one parameter, the short texts and numbers in it, and then those in what it calls.
/// Under the empty name are those of the code that reads `text`.
type Literals = FxHashMap<String, [Vec<String>; 2]>;

pub struct Hints {
    /// Every text, and every name after a dot, that might be an id.
    pub words: FxHashSet<String>,
    pub mentioned: FxHashSet<Id>,
    /// The code that seems to do more than talk or get in the way.
    pub effective: FxHashSet<CodeId>,
    /// For each property that is compared with numbers, one more than the largest.
    pub ceilings: FxHashMap<Prop, i64>,
    /// The numbers that each property is compared with.
    pub thresholds: FxHashMap<Prop, BTreeSet<i64>>,
    /// The whole numbers that scripts compare anything with.
    pub numbers: BTreeSet<i64>,
    /// The properties by which the game is lost, such as the hour of a deadline.
    pub perils: FxHashSet<Prop>,
    pub literals: Literals,
    /// Each assignment to a property of this name, with the entity in whose hook it stands.
    pub assignments: FxHashMap<String, Vec<(Span, Option<Id>)>>,
}

impl Hints {
    pub(super) fn of(analysis: &Analysis) -> Self {
        let world = analysis.world();
        let mut hints = Self {
            words: analysis.stored_words().into_iter().map(str::to_owned).collect(),
            mentioned: FxHashSet::default(),
            effective: effective(analysis),
            ceilings: FxHashMap::default(),
            thresholds: FxHashMap::default(),
            numbers: BTreeSet::new(),
            perils: FxHashSet::default(),
            literals: literals(analysis),
            assignments: FxHashMap::default(),
        };
        for routine in &analysis.routines {
            routine.body.each(&mut |term| hints.note(analysis, routine, term));
            if routine
                .origin
                .code()
                .is_some_and(|code| world.entity(Id::STORY).hooks(Trigger::Lose).any(|it| it == code))
            {
                hints.note_peril(world, &routine.body);
            }
        }
        hints.mentioned = hints.words.iter().filter_map(|word| world.ids.get(word.as_str()).copied()).collect();
        hints
    }

    fn note_peril(&mut self, world: &World, condition: &Term) {
        condition.each(&mut |term| self.perils.extend(term.property().and_then(|(_, name)| world.prop_ids.get(name))));
    }

    fn note(&mut self, analysis: &Analysis, routine: &Routine, term: &Term) {
        let world = analysis.world();
        self.words.extend(term.spelling().filter(|word| word.len() <= LONGEST).map(String::from));
        match (&term.form, &term.parts[..]) {
            (Form::Assign(_), [target, _]) if let Some((_, name)) = target.property() => {
                let owner = routine.origin.code().and_then(|code| world.ids.get(&world.code(code).owner).copied());
                if !matches!(routine.origin, Origin::Loose(..)) {
                    let at = analysis.host.span(routine.origin, target.at);
                    self.assignments.entry(name.to_owned()).or_default().push((at, owner));
                }
            }
            (Form::Branch, [condition, then, ..]) if then.parts.iter().any(|it| it.callee() == Some("lose")) => {
                self.note_peril(world, condition);
            }
            (Form::Call(operator), [a, b]) if ["==", "!=", "<", "<=", ">", ">="].contains(&operator.as_str()) => {
                for (side, other) in [(a, b), (b, a)] {
                    self.numbers.extend(if let Form::Int(n) = other.form { Some(n) } else { None });
                    let prop = side.property().and_then(|(_, name)| world.prop_ids.get(name));
                    if let (Some(&prop), &Form::Int(n)) = (prop, &other.form) {
                        self.thresholds.entry(prop).or_default().insert(n);
                        let ceiling = self.ceilings.entry(prop).or_insert(i64::MIN);
                        *ceiling = n.saturating_add(1).max(*ceiling);
                    }
                }
            }
            _ => {}
        }
    }
}

fn effective(analysis: &Analysis) -> FxHashSet<CodeId> {
    let mut callers = FxHashMap::<&str, Vec<&Routine>>::default();
    let mut found = Vec::new();
    for routine in &analysis.routines {
        let mut has_effect = false;
        routine.body.each(&mut |term| {
            let is_stored = |target: &Term| target.form == Form::Get;
            has_effect |= match (&term.form, term.api_function()) {
                (_, Some(function)) => function.changes && !TALK.contains(&function.name),
                (Form::Assign(_), _) => is_stored(&term.parts[0]),
                (Form::Method(name), _) => MUTATORS.contains(&name.as_str()),
                _ => false,
            };
            term.callee().into_iter().for_each(|callee| callers.entry(callee).or_default().push(routine));
        });
        found.extend(has_effect.then_some(routine));
    }
    let mut effective = FxHashSet::default();
    while let Some(routine) = found.pop() {
        effective.extend(routine.origin.code());
        found.extend(routine.name.as_ref().and_then(|name| callers.remove(name.as_str())).into_iter().flatten());
    }
    effective
}

fn literals(analysis: &Analysis) -> Literals {
    let mut named = FxHashMap::<&str, Vec<&Routine>>::default();
    for routine in &analysis.routines {
        routine.name.iter().for_each(|name| named.entry(name).or_default().push(routine));
    }
    let reads_text = |routine: &&Routine| {
        let mut reads = false;
        routine.body.each(&mut |term| reads |= term.is_global("text") || term.is_global("number"));
        reads
    };
    let readers: Vec<_> = analysis.routines.iter().filter(reads_text).collect();
    let handlers = named.iter().filter(|(_, forms)| forms.iter().any(|form| form.parameters.len() == 1));
    let answers = handlers.chain([(&"", &readers)]).map(|(&name, forms)| {
        let (mut texts, mut routines, mut met) =
            ([Vec::new(), Vec::new()], forms.clone(), FxHashSet::from_iter([name]));
        while let Some(routine) = routines.pop().filter(|_| texts[1].len() < MOST) {
            routine.body.each(&mut |term| {
                let callee = term.callee().filter(|&callee| met.insert(callee));
                routines.extend(callee.and_then(|callee| named.get(callee)).into_iter().flatten());
                gather(
                    analysis,
                    routine,
                    term,
                    &mut texts[usize::from(!forms.iter().any(|form| std::ptr::eq(*form, routine)))],
                );
            });
        }
        let mut known = FxHashSet::default();
        let short = |texts: Vec<String>| {
            let texts = texts.iter().map(|text| text.trim().to_owned());
            texts.filter(|text| (1..=LONGEST).contains(&text.len()) && known.insert(text.clone())).take(MOST).collect()
        };
        (name.to_owned(), texts.map(short))
    });
    answers.collect()
}

fn gather<'h>(analysis: &Analysis<'h>, routine: &Routine<'h>, term: &Term, texts: &mut Vec<String>) {
    let world = analysis.world();
    let is_test = matches!(term.callee(), Some("==" | "!=" | "contains"));
    for part in term.parts.iter().filter(|_| term.form != Form::Get && term.api_function().is_none()) {
        texts.extend(part.spelling().filter(|_| is_test || part.text().is_some()).map(String::from));
        let Some((of, name)) = part.property().filter(|_| is_test) else { continue };
        let prop = world.prop_ids.get(name).into_iter();
        let held = prop.flat_map(|&prop| world.definitions().filter_map(move |entity| entity.values.get(prop)));
        for value in held.chain(world.data.get(name).filter(|_| of.is_global("data"))).take(MOST) {
            texts.extend(value.list().iter().chain([value]).filter_map(|value| match value {
                Value::Text(text) => Some(text.to_string()),
                Value::Int(n) => Some(n.to_string()),
                _ => None,
            }));
        }
    }
    // Rhai keeps only the hashes of a switch's cases, so they are read from the text.
    if term.form == Form::Switch {
        let source = analysis.source(routine);
        let rest = &source[crate::script::fault::offset(source, term.at)..];
        let pieces: Vec<_> = rest.split('"').take(4 * MOST).collect();
        let cases = pieces
            .windows(2)
            .filter(|pair| ["=>", "| ", "if "].iter().any(|mark| pair[1].trim_start().starts_with(mark)));
        texts.extend(cases.map(|pair| pair[0].to_owned()));
    }
}
