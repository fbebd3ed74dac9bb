//! What can be told about scripts without running them: their lints, what they might touch, and hints for a search.

mod hints;
mod known;
mod lint;
mod survey;
mod term;
pub mod types;
mod typing;
mod values;
mod warnings;

use rhai::{AST, ImmutableString, ScriptFuncDef};
use rustc_hash::FxHashSet;

use super::{Host, deep, fault::Origin, library::as_written};
use crate::{
    diagnostic::{Diagnostic, Gap, Source, words},
    world::{CodeId, Role, Value, World},
};
pub use hints::Hints;
pub use survey::Survey;
use term::Term;
use types::{InferredType, Which};

/// All of a world's scripts that compile.
pub struct Analysis<'h> {
    host: &'h Host,
    routines: Vec<Routine<'h>>,
}

/// A piece of YAML code, a function, a file's constants, or a goal.
struct Routine<'h> {
    origin: Origin<'h>,
    /// What scripts call it by, if it is a function or a method.
    name: Option<ImmutableString>,
    parameters: Vec<ImmutableString>,
    me: InferredType,
    body: Term,
}

impl<'h> Analysis<'h> {
    pub fn of(host: &'h Host) -> Self {
        let (world, mut routines) = (&*host.stage.world, Vec::new());
        if world.code.is_empty() && world.scripts.is_empty() {
            return Self { host, routines };
        }
        deep(|| {
            for (id, code) in (0..).map(CodeId).zip(&world.code) {
                let Ok(ast) = host.ast(id) else { continue };
                let mut routine = Routine { me: owner(world, &code.owner), ..Routine::new(Origin::Code(id)) };
                if let Role::Method(parameters) = &code.role {
                    routine.name = Some(code.key().into());
                    routine.parameters = parameters.iter().map(Into::into).collect();
                }
                routine.add_to(&mut routines, host, &ast.ast);
            }
            for (file, ast) in &host.program().library.files {
                Routine::new(Origin::File(*file)).add_to(&mut routines, host, ast);
            }
        });
        Self { host, routines }
    }

    /// Adds a condition that is no part of the world, and refuses one that has a mistake in it.
    pub fn add_goal(&mut self, goal: &'h Source) -> Result<(), Diagnostic> {
        let origin = Origin::Loose(goal, &goal.text);
        let ast = self.host.compile(&goal.text, usize::MAX, origin)?;
        let first = self.routines.len();
        deep(|| Routine::new(origin).add_to(&mut self.routines, self.host, &ast.ast));
        deep(|| lint::errors(self, &self.routines[first..])).into_iter().next().map_or(Ok(()), Err)
    }

    /// An error for each name, arity or literal that would fail when its line ran, and a warning for each line that
    /// would run, but not as meant.
    pub fn lints(&self) -> Vec<Diagnostic> {
        deep(|| [lint::errors(self, &self.routines), warnings::warnings(self)].concat())
    }

    pub fn survey(&self) -> Survey {
        deep(|| Survey::of(self, ""))
    }

    /// As `survey`, allowing for all that the text which could not be read might do.
    pub fn survey_around<'g>(&self, gaps: impl Iterator<Item = &'g Gap>) -> Survey {
        let texts =
            gaps.filter_map(|gap| if let Gap::Yaml(text) | Gap::Rhai(text) = gap { Some(&**text) } else { None });
        let unread = texts.collect::<Vec<_>>().join("\n");
        deep(|| Survey::of(self, &unread))
    }

    pub fn hints(&self) -> Hints {
        deep(|| Hints::of(self))
    }

    fn world(&self) -> &'h World {
        &self.host.stage.world
    }

    /// The whole text that a routine is a part of.
    fn source(&self, routine: &Routine<'h>) -> &'h str {
        match routine.origin {
            Origin::Code(code) => &self.world().code(code).text,
            Origin::File(file) => &self.world().file(file).source.text,
            Origin::Loose(_, text) => text,
            Origin::Function(..) => "",
        }
    }

    /// Every text and key in `data`, `vars` and props, any of which a script might use as a name.
    fn stored_words(&self) -> FxHashSet<&'h str> {
        let world = self.world();
        let props = world.definitions().flat_map(|entity| entity.values.iter());
        let mut values: Vec<_> = props.filter(|(prop, _)| prop.builtin().is_none()).map(|(_, value)| value).collect();
        values.extend(world.data.values());
        let mut words = FxHashSet::default();
        while let Some(value) = values.pop() {
            match value {
                Value::Text(text) => _ = words.insert(&**text),
                Value::List(list) => values.extend(list.iter()),
                Value::Map(map) => {
                    words.extend(map.keys().map(|key| &**key));
                    values.extend(map.values());
                }
                _ => {}
            }
        }
        words
    }
}

impl<'h> Routine<'h> {
    fn new(origin: Origin<'h>) -> Self {
        Self { origin, name: None, parameters: Vec::new(), me: InferredType::Unknown, body: Term::default() }
    }

    /// Adds this routine, whose code is the statements of `ast`, and the functions that `ast` defines.
    fn add_to(mut self, routines: &mut Vec<Self>, host: &Host, ast: &AST) {
        let layer = self.origin.layer(&host.stage.world);
        let function = |definition: &ScriptFuncDef| Self {
            name: Some(as_written(&definition.name).into()),
            parameters: definition.params.to_vec(),
            body: term::lower(host, ast, layer, &definition.params, term::body(definition)),
            ..Self::new(self.origin)
        };
        let named = ast.iter_fn_def().filter(|definition| !definition.name.starts_with("anon$"));
        let mut functions: Vec<_> = named.map(|definition| function(definition)).collect();
        functions.sort_by_key(|function| function.body.at);
        self.body = term::lower(host, ast, layer, &self.parameters, ast.statements());
        routines.extend([self].into_iter().chain(functions));
    }
}

/// What `me` is in code that was written on the entity or the kind of this name.
fn owner(world: &World, name: &str) -> InferredType {
    let which = Which::named(world, name).xor(world.kind_named(name).map(Which::OfKind));
    which.map_or(InferredType::Unknown, InferredType::Entity)
}

/// The words that follow `fn`, or `const`, in a world's script files. Those need not compile.
pub fn declared_by<'w>(world: &'w World, keyword: &str) -> Vec<&'w str> {
    let words: Vec<_> = world.scripts.iter().flat_map(|&file| words(&world.file(file).source.text)).collect();
    words.array_windows().filter(|[word, _]| *word == keyword).map(|[_, name]| *name).collect()
}

/// Rhai's own functions that can follow a dot. A name comes once for each number of parameters.
pub fn rhai_methods() -> impl Iterator<Item = &'static str> {
    super::standard::methods().iter().map(|&(name, _)| name)
}

/// Whether Rhai or the game has a use of its own for a name, or Rhai cannot spell it.
pub fn is_reserved(name: &str) -> bool {
    !is_identifier(name)
        || lint::KEYWORDS.contains(&name)
        || super::standard::signatures().iter().any(|known| known.name.trim_start_matches("get$") == name)
        || super::api::functions().any(|function| function.name == name)
}

/// Whether a name can stand in code without quotes.
pub fn is_identifier(name: &str) -> bool {
    rhai::is_valid_function_name(name)
}

/// Whether an id could name an entity that is made in play.
fn is_created(id: &str) -> bool {
    id.contains('#')
}
