//! Finds the mistakes that Rhai would meet only when their line ran.

use super::{
    Analysis, Routine, is_created,
    known::Known,
    term::{Form, Term},
    types::{HIT, InferredType, Meaning, Which},
    typing::Typing,
    values::Values,
};
use crate::{
    diagnostic::{Diagnostic, FileType, did_you_mean},
    limits,
    script::{
        api::{self, Parameter},
        builtins::instead_of_setting,
        fault::{Origin, suggest_function},
        globals::GLOBALS,
    },
    world::{
        Class, Classes, Id, Prop, STATUSES, World,
        preset::standard_kind,
        words::{counted, series},
    },
};

/// What Rhai's evaluator supplies without registering it.
pub const KEYWORDS: [&str; 10] =
    ["print", "debug", "type_of", "Fn", "call", "curry", "is_shared", "is_def_var", "is_def_fn", "contains"];

pub fn errors(analysis: &Analysis, routines: &[Routine]) -> Vec<Diagnostic> {
    let (known, mut found) = (Known::new(analysis), Vec::new());
    for routine in routines {
        let lint = Lint { known: &known, routine, typing: Typing::new(analysis.world(), routine) };
        routine.body.each(&mut |term| {
            if let Some(Err(Mistake { at, message, help, lacks })) =
                (found.len() < limits::DIAGNOSTICS).then(|| lint.term(term))
            {
                let help = help.filter(|_| found.len() < limits::SUGGESTIONS).and_then(|help| help());
                let place = analysis.host.place(routine.origin, at.at);
                found.push(Diagnostic::error(message).at(place).help(help).lacking(lacks));
            }
        });
    }
    found
}

pub struct Mistake<'a> {
    at: &'a Term,
    message: String,
    help: Option<Box<dyn FnOnce() -> Option<String> + 'a>>,
    /// The type of file that could define what it misses.
    lacks: Option<FileType>,
}

pub type Verdict<'a> = Result<(), Mistake<'a>>;

pub fn wrong(at: &Term, message: String) -> Verdict<'_> {
    Err(Mistake { at, message, help: None, lacks: None })
}

pub fn wrong_with<'a>(at: &'a Term, message: String, help: impl FnOnce() -> Option<String> + 'a) -> Verdict<'a> {
    Err(Mistake { at, message, help: Some(Box::new(help)), lacks: None })
}

/// Refuses a term for want of something that a file of this type could define.
fn lacking<'a>(
    lacks: FileType,
    at: &'a Term,
    message: String,
    help: impl FnOnce() -> Option<String> + 'a,
) -> Verdict<'a> {
    Err(Mistake { at, message, help: Some(Box::new(help)), lacks: Some(lacks) })
}

/// Refuses a word that is not among the names.
fn one_of<'a>(at: &'a Term, what: &str, names: impl Iterator<Item = &'a str> + Clone + 'a) -> Verdict<'a> {
    let Some(word) = at.text().filter(|&word| !names.clone().any(|name| name == word)) else { return Ok(()) };
    lacking(FileType::Yaml, at, format!("{what} `{word}`"), move || {
        let few: Vec<_> =
            names.clone().filter(|name| !name.is_empty()).take(13).map(|name| format!("`{name}`")).collect();
        did_you_mean(word, names).or((1..13).contains(&few.len()).then(|| format!("it can be {}", series(&few, "or"))))
    })
}

struct Lint<'a, 'k> {
    known: &'a Known<'k>,
    routine: &'a Routine<'a>,
    typing: Typing<'a>,
}

impl<'a> Lint<'a, '_> {
    fn world(&self) -> &'a World {
        self.known.analysis.world()
    }

    fn values(&'a self) -> Values<'a> {
        Values(&self.typing)
    }

    fn term(&'a self, term: &'a Term) -> Verdict<'a> {
        match (&term.form, &term.parts[..]) {
            (Form::Global(name), _) => self.variable(term, name),
            (Form::Get, [of, key]) => self.get(of, key),
            (Form::Assign(operator), [target, value]) => self.assignment(target, operator.is_some(), value),
            (Form::Call(name), [a, b]) if name == "==" || name == "!=" => {
                self.comparison(a, b).and(self.comparison(b, a))
            }
            (Form::Call(name) | Form::Method(name), _) if rhai::is_valid_identifier(name) => self.call(term, name),
            (Form::Call(operator), _) => self.values().standard_call(operator, term),
            _ => Ok(()),
        }
    }

    fn variable(&'a self, term: &'a Term, name: &'a str) -> Verdict<'a> {
        let host = self.known.analysis.host;
        let library = &host.program().library;
        if GLOBALS.iter().any(|global| global.name == name)
            || self.known.unsure.contains(name)
            || library.constants.borrow().find(name, || usize::MAX).is_some()
            || library.spelling(name, usize::MAX).is_some()
        {
            return Ok(());
        }
        lacking(FileType::Rhai, term, format!("unknown variable `{name}`"), move || {
            let mut locals: Vec<_> = self.routine.parameters.iter().map(|name| name.as_str()).collect();
            self.routine.body.each(&mut |term| match &term.form {
                Form::Let(name) => locals.push(name),
                Form::For(names) | Form::Closure(names) => locals.extend(names.iter().map(|name| name.as_str())),
                _ => {}
            });
            host.suggest_variable(library, name, &locals)
        })
    }

    fn get(&'a self, of: &'a Term, key: &'a Term) -> Verdict<'a> {
        let (world, of) = (self.world(), self.typing.of(of));
        let declare = |key| Some(format!("declare it under `{key}`"));
        match (of, key.text()) {
            (InferredType::Lookup(_), Some("len")) => Ok(()),
            (InferredType::Lookup(classes), _) => self.id(key, classes),
            (InferredType::Data, _) => one_of(key, "`data` has no", world.data.keys().map(|key| &**key)),
            (InferredType::Hit, _) => one_of(key, "`hit` has no", HIT.into_iter()),
            (_, Some(name))
                if let Some(Which::Exactly(id)) = of.owner()
                    && !world.readable(world.entity(id)).any(|known| known == name) =>
            {
                let entity = world.entity(id);
                let (message, section) = match id {
                    Id::STORY => (format!("unknown var `{name}`"), "vars"),
                    _ => (format!("`{}` is {}, which has no `{name}`", entity.id, entity.a()), "props"),
                };
                let status = || format!("`status` is {}", series(&STATUSES.map(|status| format!("{status:?}")), "or"));
                let hint = (entity.class == Class::Quest).then(status).or(declare(section));
                lacking(FileType::Yaml, key, message, move || did_you_mean(name, world.readable(entity)).or(hint))
            }
            (InferredType::Entity(which @ (Which::OfKind(_) | Which::OneOf(_))), Some(name))
                if let classes = which.classes(world)
                    && !self.known.has_property(classes, name) =>
            {
                let help = move || did_you_mean(name, self.known.properties(classes)).or(declare("props"));
                lacking(FileType::Yaml, key, format!("nothing that this can be has a property `{name}`"), help)
            }
            (InferredType::Several(_), Some(name)) if self.known.standard(&format!("get${name}")).is_empty() => {
                let help = || Some("take one member, as in `list[0]`, or loop over them".to_owned());
                wrong_with(key, format!("an array has no property `{name}`"), help)
            }
            // This may be a map, of which any key can be asked. So only a near miss is called a mistake.
            (InferredType::Unknown, Some(name))
                if !self.known.has_property(Classes::ENTITIES.and(Classes::STORY), name)
                    && self.known.standard(&format!("get${name}")).is_empty()
                    && !self.known.is_key(name)
                    && let help @ Some(_) = did_you_mean(name, self.known.properties(Classes::ENTITIES)) =>
            {
                lacking(FileType::Yaml, key, format!("nothing has a property `{name}`"), || help)
            }
            _ => Ok(()),
        }
    }

    /// A literal must be the id of an entity of these classes.
    fn id(&'a self, term: &'a Term, classes: Classes) -> Verdict<'a> {
        let (world, spelled) = (self.world(), term.spelling().filter(|name| !is_created(name)));
        match (self.typing.entity(term).map(|id| world.entity(id)), spelled) {
            (Some(entity), _) if !classes.has(entity.class) && entity.class != Class::Story => {
                wrong(term, format!("`{}` is {}, and this must be {}", entity.id, entity.a(), classes.a()))
            }
            (None, Some(name)) => lacking(FileType::Yaml, term, format!("unknown id `{name}`"), move || {
                did_you_mean(&name, world.all(classes).map(|id| &*world.entity(id).id))
            }),
            _ => Ok(()),
        }
    }

    fn assignment(&'a self, target: &'a Term, has_operator: bool, value: &'a Term) -> Verdict<'a> {
        let root = target.root();
        if root.is_global("data") {
            let help = || Some("put what changes under `vars`".to_owned());
            return wrong_with(root, "`data` cannot be changed".to_owned(), help);
        }
        if let Form::Global(name) = &root.form
            && GLOBALS.iter().any(|global| global.name == name)
        {
            self.may_change(target, "=")?;
            if target.form != Form::Get {
                return wrong(root, format!("`{name}` cannot be changed"));
            }
        }
        let Some((of, name)) = target.property().filter(|(_, name)| !self.known.props.contains_key(name)) else {
            return Ok(());
        };
        match (self.typing.of(of).owner().map(|owner| owner.classes(self.world())), Prop::builtin_named(name)) {
            (Some(classes), Some((prop, builtin)))
                if builtin.readable.overlaps(classes) && !builtin.writable.overlaps(classes) =>
            {
                let help = move || instead_of_setting(prop).map(|way| format!("use {way}"));
                wrong_with(target, format!("`{name}` cannot be set"), help)
            }
            (Some(classes), Some((prop, builtin))) if builtin.writable.overlaps(classes) && !has_operator => {
                self.values().assigned(prop, builtin.holds, value).and_then(|()| self.comparison(target, value))
            }
            _ => self.comparison(target, value),
        }
    }

    fn may_change(&self, term: &'a Term, what: &str) -> Verdict<'a> {
        let reads = match self.routine.origin {
            Origin::Code(code) => self.world().code(code).role.only_reads(),
            origin => matches!(origin, Origin::Loose(..)),
        };
        match reads && self.routine.name.is_none() {
            true => wrong(term, format!("a condition or a `${{…}}` cannot change the game, so it cannot use `{what}`")),
            false => Ok(()),
        }
    }

    /// A literal must be something that `subject` can equal.
    fn comparison(&'a self, subject: &'a Term, literal: &'a Term) -> Verdict<'a> {
        let world = self.world();
        let Some(word) = literal.text().filter(|word| !word.is_empty()) else { return Ok(()) };
        match self.typing.of(subject).meaning(world) {
            Some(Meaning::Id(_)) => self.id(literal, Classes::ENTITIES),
            Some(Meaning::Kind(_)) => self.kind(literal),
            Some(Meaning::Verb) => self.verb(literal),
            Some(Meaning::OneOf(what, words)) => one_of(literal, &format!("unknown {what}"), words.iter().copied()),
            Some(Meaning::Stage(Which::Exactly(id))) => {
                let quest = world.entity(id);
                one_of(literal, &format!("`{}` has no stage", quest.id), quest.stages.iter().map(|(key, _)| &**key))
            }
            Some(Meaning::Direction) if world.direction(word).name() != word => {
                let help = move || Some(format!("write `{}`", world.direction(word).name()));
                wrong_with(literal, format!("`direction` is never spelled `{word}`"), help)
            }
            _ => Ok(()),
        }
    }

    fn kind(&self, term: &'a Term) -> Verdict<'a> {
        let kinds = self.world().kinds.iter().map(|kind| &*kind.template.id);
        match term.text().and_then(standard_kind) {
            Some(_) => Ok(()),
            None => one_of(term, "unknown kind", kinds),
        }
    }

    fn verb(&self, term: &'a Term) -> Verdict<'a> {
        one_of(term, "unknown verb", self.world().verbs.iter().map(|verb| &*verb.name))
    }

    fn call(&'a self, term: &'a Term, spelled: &'a str) -> Verdict<'a> {
        let (known, name) = (self.known, term.callee().unwrap_or_default());
        let library = &known.analysis.host.program().library;
        // A script's function takes what stands before the dot as `this`, and every other takes it as an argument.
        let (count, dot) = (term.parts.len(), usize::from(matches!(term.form, Form::Method(_))));
        let inline = self.routine.origin.code().and_then(|code| known.analysis.host.ast(code).ok());
        let inline =
            inline.into_iter().flat_map(|code| code.ast.iter_fn_def()).filter(|function| function.name == spelled);
        let forms = library.functions.get(spelled).into_iter().flatten().map(|function| &function.definition);
        let mut counts: Vec<_> = forms.chain(inline).map(|function| function.params.len() + dot).collect();
        counts.extend(known.methods.iter().filter(|(method, _)| &**method == name).map(|(_, arity)| arity + 1));
        if counts.contains(&count) || KEYWORDS.contains(&name) || known.unsure.contains(name) {
            return Ok(());
        }
        if let Some(function) = term.api_function() {
            if function.changes {
                self.may_change(term, name)?;
            }
            return function.parameters.iter().zip(&term.parts).try_for_each(|(&parameter, part)| {
                self.values().argument(parameter, part).and_then(|()| self.argument(term, parameter.1, part))
            });
        }
        self.values().standard_call(name, term)?;
        counts.extend(api::functions().filter(|function| function.name == name).flat_map(api::Function::arities));
        counts.extend(known.standard(name));
        counts.retain(|&count| count >= dot);
        counts.sort_unstable();
        counts.dedup();
        match counts.split_last() {
            _ if counts.contains(&count)
                || (dot == 1 && known.is_key(name) && self.typing.of(&term.parts[0]) == InferredType::Unknown) =>
            {
                Ok(())
            }
            None => lacking(FileType::Rhai, term, format!("unknown function `{name}`"), move || {
                let mut methods: Vec<_> = known.methods.iter().map(|(name, _)| &**name).collect();
                methods.sort_unstable();
                suggest_function(library, name).or_else(|| did_you_mean(name, methods))
            }),
            Some((most, fewer)) => {
                let mut allowed: Vec<_> = fewer.iter().map(|count| (count - dot).to_string()).collect();
                allowed.push(counted(most - dot, "argument"));
                let message = format!("`{name}` takes {}, and is given {}", series(&allowed, "or"), count - dot);
                lacking(FileType::Rhai, term, message, || None)
            }
        }
    }

    fn argument(&'a self, call: &'a Term, parameter: Parameter, argument: &'a Term) -> Verdict<'a> {
        let (world, library) = (self.world(), &self.known.analysis.host.program().library);
        match (parameter, argument.text()) {
            (Parameter::Entity(classes), _) => self.id(argument, classes),
            (Parameter::Holder, _) => match self.typing.entity(argument).map(|id| world.entity(id)) {
                Some(item) if item.class == Class::Item && !item.is_holder() => {
                    let message = format!("`{}` is {}, and this must be {}", item.id, item.a(), api::A_HOLDER);
                    lacking(FileType::Yaml, argument, message, || None)
                }
                _ => self.id(argument, Classes::PLACES_AND_THINGS),
            },
            (Parameter::Kind, _) => self.kind(argument),
            (Parameter::Verb, _) => self.verb(argument),
            (Parameter::Topic, _) if let Some(who) = self.typing.entity(&call.parts[0]).map(|id| world.entity(id)) => {
                one_of(argument, &format!("`{}` has no topic", who.id), who.topics.iter().map(|topic| &*topic.id))
            }
            (Parameter::Handler(_), Some(name)) if self.known.unsure.contains(name) => Ok(()),
            (Parameter::Handler(arity), Some(name)) => match library.spelling(name, self.routine.origin.layer(world)) {
                Some(function) if library.find(&function, arity).is_some() => Ok(()),
                Some(_) => wrong(argument, format!("the handler `{name}` must take {}", counted(arity, "parameter"))),
                None => {
                    lacking(FileType::Rhai, argument, format!("no script file has a function `{name}`"), move || {
                        suggest_function(library, name)
                    })
                }
            },
            _ => Ok(()),
        }
    }
}
