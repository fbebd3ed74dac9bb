//! What a world's scripts could do, on the generous reading that any line of them may run.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Analysis, Routine,
    term::{Form, Term},
    types::InferredType,
    typing::Typing,
};
use crate::{
    diagnostic::{Span, words},
    script::{api::Parameter, fault::Origin, library::as_written},
    state::Ending,
    world::{Classes, Id, Prop, Role, Trigger, World},
};

/// The functions and keys by which a thing or a place can be met without being named beside them.
#[rustfmt::skip]
const BRINGING: [&str; 12] = [
    "move_to", "add_item", "add_monster", "add_exit", "perform", "act", "act_quietly", "play_as", "part_of", "grid",
    "tiles", "kind",
];

/// The properties by which a script gets past a lock.
const OPENING: [&str; 3] = ["locked", "open", "key"];

pub struct Survey {
    /// Each condition and call that wins or loses, and each call that quits.
    pub endings: Vec<(Ending, Span)>,
    /// The things that a script can move, and the locations that it can take the player to.
    pub brought: Reach,
    /// The doors and containers that a script can unlock or open.
    pub opened: Reach,
    /// Some script calls `add_exit`.
    pub adds_exits: bool,
    pub unused_functions: Vec<(String, Span)>,
    pub unused_vars: Vec<(String, Span)>,
}

/// Some entities by name, and whole classes where a script works out which.
pub struct Reach {
    ids: FxHashSet<Id>,
    classes: Classes,
}

impl Reach {
    const fn new() -> Self {
        Self { ids: FxHashSet::with_hasher(rustc_hash::FxBuildHasher), classes: Classes::NONE }
    }

    pub fn has(&self, world: &World, id: Id) -> bool {
        self.ids.contains(&id) || self.classes.has(world.entity(id).class)
    }

    fn add(&mut self, typing: &Typing, term: &Term, allowed: Classes) {
        match (typing.entity(term), typing.of(term)) {
            (Some(id), _) => _ = self.ids.insert(id),
            (_, InferredType::Entity(which)) => {
                self.classes = self.classes.and(which.classes(typing.world).within(allowed))
            }
            _ if term.spelling().is_none() => self.classes = self.classes.and(allowed),
            _ => {}
        }
    }
}

impl Survey {
    /// `unread` is any text of the world that has a syntax error.
    pub(super) fn of(analysis: &Analysis, unread: &str) -> Self {
        let world = analysis.world();
        let mut survey = Self {
            endings: Vec::new(),
            brought: Reach::new(),
            opened: Reach::new(),
            adds_exits: false,
            unused_functions: Vec::new(),
            unused_vars: Vec::new(),
        };
        for (trigger, ending) in [(Trigger::Win, Ending::Won), (Trigger::Lose, Ending::Lost)] {
            survey
                .endings
                .extend(world.entity(Id::STORY).hooks(trigger).map(|code| (ending, world.code(code).written)));
        }
        for routine in &analysis.routines {
            let typing = Typing::new(world, routine);
            routine.body.each(&mut |term| survey.note(analysis, routine, &typing, term));
        }
        survey.allow_for(world, &words(unread).collect());
        survey.find_unused(analysis, unread);
        survey
    }

    /// Takes the words of a text that could not be read to do all that they can.
    fn allow_for(&mut self, world: &World, words: &FxHashSet<&str>) {
        let has_any = |names: &[&str]| names.iter().any(|name| words.contains(name));
        let named =
            world.ids.iter().filter(|(id, _)| !words.is_empty() && self::words(id).all(|it| words.contains(it)));
        for (_, &id) in named {
            self.brought.ids.insert(id);
            self.opened.ids.insert(id);
        }
        if has_any(&BRINGING) {
            self.brought.classes = Classes::ENTITIES;
        }
        if has_any(&OPENING) {
            self.opened.classes = Classes::ITEMS;
        }
        self.adds_exits |= words.contains("add_exit");
        self.endings.extend(words.contains("win").then_some((Ending::Won, Span::default())));
    }

    pub fn can_win(&self) -> bool {
        self.endings.iter().any(|&(ending, _)| ending == Ending::Won)
    }

    fn note(&mut self, analysis: &Analysis, routine: &Routine, typing: &Typing, term: &Term) {
        let at_hand = |term: &Term| ["here", "noun", "second"].iter().any(|name| term.is_global(name));
        let mut bring = |term: &Term, classes| {
            if !at_hand(term) {
                self.brought.add(typing, term, classes);
            }
        };
        let mut ends = |ending| self.endings.push((ending, analysis.host.span(routine.origin, term.at)));
        match (term.api_function().map(|function| function.name), &term.parts[..]) {
            (Some("move_to"), [thing, place]) => {
                bring(thing, Classes::THINGS);
                if typing
                    .entity(thing)
                    .is_none_or(|id| id == Id::PLAYER || analysis.world().entity(id).values.is_true(Prop::ENTERABLE))
                {
                    bring(place, Classes::LOCATIONS);
                }
            }
            (Some("add_item" | "add_monster"), [_, thing]) => bring(thing, Classes::THINGS),
            (Some("add_exit"), [.., to]) => {
                bring(to, Classes::LOCATIONS);
                self.adds_exits = true;
            }
            (Some("perform"), [_, nouns @ ..]) => nouns.iter().for_each(|noun| bring(noun, Classes::THINGS)),
            (Some("act" | "act_quietly"), [_, _, nouns @ ..]) => {
                nouns.iter().for_each(|noun| bring(noun, Classes::THINGS))
            }
            (Some("play_as"), [who]) => bring(who, Classes::CHARACTERS),
            (Some("win"), _) => ends(Ending::Won),
            (Some("lose"), _) => ends(Ending::Lost),
            (Some("quit"), _) => ends(Ending::Quit),
            (_, [Term { form: Form::Get, parts, .. }, _])
                if matches!(term.form, Form::Assign(_))
                    && parts[1].text().is_none_or(|name| OPENING.contains(&name)) =>
            {
                self.opened.add(typing, &parts[0], Classes::ITEMS);
            }
            (_, [Term { form: Form::Get, parts, .. }, _])
                if matches!(term.form, Form::Assign(_)) && parts[1].text() == Some("part_of") =>
            {
                bring(&parts[0], Classes::ITEMS);
            }
            _ => {}
        }
        // Whatever an `in_view` or `in_reach` names may be met from there.
        if routine.origin.code().is_some_and(|code| analysis.world().code(code).role == Role::Scope) {
            self.brought.ids.extend(typing.entity(term));
        }
    }

    fn find_unused(&mut self, analysis: &Analysis, unread: &str) {
        let (world, mut stored) = (analysis.world(), analysis.stored_words());
        let unread_words: FxHashSet<_> = words(unread).collect();
        stored.extend(&unread_words);
        let mut functions = FxHashMap::<&str, Vec<&Routine>>::default();
        let mut pending = Vec::new();
        for routine in &analysis.routines {
            match routine
                .name
                .as_deref()
                .filter(|name| matches!(routine.origin, Origin::File(_)) && !stored.contains(name))
            {
                Some(name) => functions.entry(name).or_default().push(routine),
                None => pending.push(routine),
            }
        }
        // A name that is worked out in play could be any.
        let (mut any_function, mut any_var, mut words) = (false, unread.contains("vars["), unread_words);
        while let Some(routine) = pending.pop() {
            routine.body.each(&mut |term| {
                if let Form::Call(name) | Form::Method(name) | Form::Global(name) | Form::Text(name) = &term.form {
                    pending.extend(functions.remove(as_written(name)).into_iter().flatten());
                }
                let parameters = term.api_function().map_or(&[][..], |function| function.parameters);
                let handlers = parameters
                    .iter()
                    .zip(&term.parts)
                    .filter(|((_, parameter), _)| matches!(parameter, Parameter::Handler(_)));
                let mut names =
                    handlers.map(|(_, name)| name).chain(term.parts.first().filter(|_| term.callee() == Some("Fn")));
                any_function |= names.any(|name| !matches!(name.form, Form::Text(_) | Form::Global(_)));
            });
        }
        for routine in &analysis.routines {
            routine.body.each(&mut |term| match (&term.form, &term.parts[..]) {
                (Form::Get, [_, Term { form: Form::Text(name), .. }]) => _ = words.insert(name.as_str()),
                (_, parts) => any_var |= parts.iter().any(|part| part.is_global("vars")),
            });
        }

        let is_own = |at: &Span| world.file(at.file).layer == world.files[0].layer;
        let vars = world
            .entity(Id::STORY)
            .values
            .iter()
            .filter(|(prop, _)| prop.builtin().is_none())
            .map(|(prop, _)| &world.props[prop.authored_index()]);
        let unused = vars.filter(|(name, at)| !any_var && is_own(at) && !words.contains(&**name));
        self.unused_vars = unused.map(|(name, at)| (name.to_string(), *at)).collect();
        if !any_function && !functions.is_empty() {
            let defined = analysis.host.program().library.functions.values().flatten();
            let unused = defined.filter(|function| functions.contains_key(as_written(&function.definition.name)));
            let placed = unused
                .map(|function| (as_written(&function.definition.name).to_owned(), function.written(analysis.host)));
            self.unused_functions = placed.filter(|(_, at)| is_own(at)).collect();
        }
    }
}
