//! What the scripts' text suggests to a search. It may miss anything, so it only orders moves and words a report.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Analysis, Routine,
    sort::api_function,
    term::{Form, Term},
};
use crate::{
    diagnostic::Span,
    script::fault::Origin,
    world::{Id, Prop, Value},
};

/// An answer is a word or two, and anything longer is narration.
const LONGEST: usize = 40;
const MOST: usize = 60;

/// For each function of one parameter, the short texts and numbers in it, and then those in what it calls.
/// Under the empty name are those of the code that reads `text`.
type Literals = FxHashMap<String, [Vec<String>; 2]>;

pub struct Hints {
    /// Every text, and every name after a dot, that might be an id.
    pub words: FxHashSet<String>,
    pub mentioned: FxHashSet<Id>,
    /// For each property that is compared with numbers, one more than the largest.
    pub ceilings: FxHashMap<Prop, i64>,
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
            ceilings: FxHashMap::default(),
            literals: literals(analysis),
            assignments: FxHashMap::default(),
        };
        for routine in &analysis.routines {
            routine.body.each(&mut |term| hints.note(analysis, routine, term));
        }
        hints.mentioned = hints.words.iter().filter_map(|word| world.ids.get(word.as_str()).copied()).collect();
        hints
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
            (Form::Call(operator), [a, b]) if ["==", "!=", "<", "<=", ">", ">="].contains(&operator.as_str()) => {
                for (side, other) in [(a, b), (b, a)] {
                    let prop = side.property().and_then(|(_, name)| world.prop_ids.get(name));
                    if let (Some(&prop), &Form::Int(n)) = (prop, &other.form) {
                        let ceiling = self.ceilings.entry(prop).or_insert(i64::MIN);
                        *ceiling = n.saturating_add(1).max(*ceiling);
                    }
                }
            }
            _ => {}
        }
    }
}

fn literals(analysis: &Analysis) -> Literals {
    let mut named = FxHashMap::<&str, Vec<&Routine>>::default();
    for routine in &analysis.routines {
        routine.name.iter().for_each(|name| named.entry(name).or_default().push(routine));
    }
    let reads_text = |routine: &&Routine| {
        let mut reads = false;
        routine.body.each(&mut |term| reads |= term.is_global("text"));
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
    for part in term.parts.iter().filter(|_| term.form != Form::Get && api_function(term).is_none()) {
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
