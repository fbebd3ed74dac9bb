//! What is worth telling a question that takes any text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Analysis, Routine,
    sort::api_function,
    term::{Form, Term},
};
use crate::world::Value;

/// An answer is a word or two, and anything longer is narration.
const LONGEST: usize = 40;
const MOST: usize = 60;

/// For each function of one parameter, the short texts and numbers in it, and then those in what it calls.
pub type Answers = FxHashMap<String, [Vec<String>; 2]>;

pub fn answers(analysis: &Analysis) -> Answers {
    let mut named = FxHashMap::<&str, Vec<&Routine>>::default();
    for routine in &analysis.routines {
        routine.name.iter().for_each(|name| named.entry(name).or_default().push(routine));
    }
    let handlers = named.iter().filter(|(_, forms)| forms.iter().any(|form| form.parameters.len() == 1));
    let answers = handlers.map(|(&name, forms)| {
        let (mut texts, mut routines, mut met) =
            ([Vec::new(), Vec::new()], forms.clone(), FxHashSet::from_iter([name]));
        while let Some(routine) = routines.pop().filter(|_| texts[1].len() < MOST) {
            routine.body.each(&mut |term| {
                let callee = term.callee().filter(|&callee| met.insert(callee));
                routines.extend(callee.and_then(|callee| named.get(callee)).into_iter().flatten());
                gather(analysis, routine, term, &mut texts[usize::from(routine.name.as_deref() != Some(name))]);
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
