//! The names that a script may use.

use std::cell::OnceCell;

use ecow::EcoString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Analysis, declared_by,
    term::{Form, Term},
};
use crate::{
    script::{guards, method},
    world::{Classes, Direction, Prop},
};

/// What the whole world defines.
pub struct Known<'a> {
    pub analysis: &'a Analysis<'a>,
    /// Rhai's own functions and getters, each with its numbers of parameters.
    standard: OnceCell<FxHashMap<String, Vec<usize>>>,
    pub methods: FxHashSet<(EcoString, usize)>,
    /// The classes on which some definition has each prop.
    pub props: FxHashMap<&'a str, Classes>,
    /// Whatever could be the key of a map.
    keys: OnceCell<FxHashSet<&'a str>>,
    /// While a script file has a fault, the functions and constants that the files seem to define.
    pub unsure: FxHashSet<&'a str>,
}

impl<'a> Known<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let (world, mut props) = (analysis.world(), FxHashMap::default());
        for entity in world.definitions() {
            for (prop, _) in entity.values.iter().filter(|(prop, _)| prop.builtin().is_none()) {
                let classes = props.entry(world.prop_name(prop)).or_insert(Classes::NONE);
                *classes = Classes::of(&[entity.class]).and(*classes);
            }
        }
        let keywords = ["fn", "const"].into_iter().filter(|_| !analysis.host.program().library.is_complete);
        let unsure = keywords.flat_map(|keyword| declared_by(world, keyword));
        Self {
            analysis,
            standard: OnceCell::new(),
            methods: method::signatures(world),
            props,
            keys: OnceCell::new(),
            unsure: unsure.collect(),
        }
    }

    pub fn standard(&self, name: &str) -> &[usize] {
        self.standard.get_or_init(guards::standard_arities).get(name).map_or(&[], Vec::as_slice)
    }

    pub fn is_key(&self, name: &str) -> bool {
        let keys = self.keys.get_or_init(|| {
            let mut keys = self.analysis.stored_words();
            let exits = self.analysis.world().definitions().flat_map(|entity| &entity.exits);
            keys.extend(
                exits.map(|exit| exit.direction.name()).chain(Direction::standard_names().map(|name| name as _)),
            );
            for routine in &self.analysis.routines {
                routine.body.each(&mut |term| match term.form {
                    Form::Get => {}
                    Form::Assign(None) => keys.extend(term.parts[0].property().map(|(_, name)| name)),
                    _ => keys.extend(term.parts.iter().filter_map(Term::text)),
                });
            }
            keys
        });
        keys.contains(name)
    }

    /// The properties that some entity of these classes has.
    pub fn properties(&self, classes: Classes) -> impl Iterator<Item = &'a str> + Clone {
        let authored = self.analysis.world().props.iter().map(|(name, _)| &**name);
        let authored = authored.filter(move |name| self.props.get(name).is_some_and(|on| on.overlaps(classes)));
        let builtins: Vec<_> = Prop::builtins().filter(|(_, builtin)| builtin.readable.overlaps(classes)).collect();
        authored.chain(builtins.into_iter().map(|(_, builtin)| builtin.name))
    }

    pub fn has_property(&self, classes: Classes, name: &str) -> bool {
        self.props.get(name).is_some_and(|on| on.overlaps(classes))
            || Prop::builtin_named(name).is_some_and(|(_, builtin)| builtin.readable.overlaps(classes))
    }
}
