//! A world's script files: their functions and constants, layer upon layer.
//!
//! Rhai has one namespace for functions. So where an extension, or any world, defines a function whose name is
//! already taken below it, by a base, by the game or by Rhai, its own code is compiled with that name respelled,
//! and the code below is undisturbed.

use std::{cell::RefCell, rc::Rc};

use rhai::{AST, ASTFlags, Dynamic, Engine, FuncInfo, Module, Scope, ScriptFuncDef, Stmt, Token};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Host, api,
    engine::{ANY, Registrar},
    fault::Origin,
    method,
    place::{Place, Root},
    recovery::compile_around_errors,
    rewrite::{self, Rewritten, Surroundings},
};
use crate::{
    diagnostic::{Diagnostics, FileId, Span},
    world::{Value, World},
};

#[derive(Default)]
pub struct Library {
    pub files: Vec<(FileId, AST)>,
    /// By the name that Rhai knows.
    pub functions: FxHashMap<String, Vec<Function>>,
    pub constants: Rc<RefCell<Constants>>,
    /// Known before their values are.
    constant_names: FxHashSet<String>,
    /// Those of the kinds' and entities' own methods.
    method_names: FxHashSet<String>,
    /// Every file compiled, and every constant has its value.
    pub is_complete: bool,
    respelling: Rc<RefCell<Respelling>>,
}

#[derive(Clone)]
pub struct Function {
    pub definition: Rc<ScriptFuncDef>,
    pub file: FileId,
}

/// For each name, its value in each layer that defines it, lowest first.
#[derive(Default)]
pub struct Constants(FxHashMap<String, Vec<(usize, Dynamic)>>);

#[derive(Default)]
struct Respelling {
    /// Each name that a layer defines anew, lowest layer first.
    names: Vec<(String, usize)>,
    /// After a dot these names mean a method, never a function.
    methods: FxHashSet<String>,
    /// But from these layers up they mean the author's function, which is written to follow a dot.
    own_methods: Vec<(String, usize)>,
    /// The code being compiled, and its layer.
    code: (String, usize),
}

pub fn respelled(name: &str, layer: usize) -> String {
    format!("{name}__{layer}")
}

/// A function's name as its author wrote it.
pub fn as_written(name: &str) -> &str {
    name.rsplit_once("__").filter(|(_, layer)| layer.parse::<usize>().is_ok()).map_or(name, |(name, _)| name)
}

impl Constants {
    pub fn find(&self, name: &str, layer: impl FnOnce() -> usize) -> Option<Dynamic> {
        let (_, value) = match &self.0.get(name)?[..] {
            [only] => only,
            several => {
                let layer = layer();
                several.iter().rfind(|(defined, _)| *defined <= layer).or(several.first())?
            }
        };
        Some(value.clone())
    }

    /// The value of a constant that only one layer defines.
    pub fn only(&self, name: &str) -> Option<&Dynamic> {
        if let [(_, value)] = &self.0.get(name)?[..] { Some(value) } else { None }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl Respelling {
    fn of(&self, name: &str, layer: usize) -> Option<String> {
        self.names
            .iter()
            .rfind(|(known, defined)| known == name && *defined <= layer)
            .map(|(_, defined)| respelled(name, *defined))
    }

    fn apply(&self, token: Token, at: rhai::Position) -> Token {
        let (Token::Identifier(name) | Token::StringConstant(name), (code, layer)) = (&token, &self.code) else {
            return token;
        };
        let Some(new) = self.of(name, *layer) else { return token };
        let (before, after) = code.split_at(super::fault::offset(code, at));
        if let Token::StringConstant(_) = token {
            let points = super::standard::takes_function_name(before);
            return if points { Token::StringConstant(Box::new(new.into())) } else { token };
        }
        let called = after.get(name.len()..).is_some_and(|rest| rest.trim_start().starts_with('('));
        let is_method = before.trim_end().ends_with('.')
            && !before.trim_end().ends_with("..")
            && self.methods.contains(name.as_str())
            && !self.own_methods.iter().any(|(own, defined)| own == name.as_str() && defined <= layer);
        if called && !is_method { Token::Identifier(Box::new(new.into())) } else { token }
    }
}

impl Library {
    pub fn load(host: &Host, engine: &mut Engine, faults: &mut Diagnostics) -> Self {
        let (world, mut library) = (&*host.stage.world, Self::default());
        library.method_names = method::signatures(world).into_iter().map(|(name, _)| name.to_string()).collect();
        let methods = library.method_names.iter().cloned();
        library.respelling.borrow_mut().methods =
            methods.chain(api::functions().map(|function| function.name.to_owned())).collect();
        let respelling = library.respelling.clone();
        #[allow(deprecated, reason = "Rhai marks it so only to say that it may change")]
        engine.on_parse_token(move |token, at, _| {
            let respelling = respelling.borrow();
            if respelling.names.is_empty() { token } else { respelling.apply(token, at) }
        });

        let mut natives = Registrar { module: Module::new(), host };
        for files in world.scripts.chunk_by(|&a, &b| world.file(a).layer == world.file(b).layer) {
            let layer = world.file(files[0]).layer;
            let compile = |library: &Self, &file: &FileId| {
                let text = &world.file(file).source.text;
                let (ast, errors) = compile_around_errors(text, |code| library.compile(engine, code, layer));
                (file, ast, errors)
            };
            let mut compiled: Vec<_> = files.iter().map(|file| compile(&library, file)).collect();
            let defined: FxHashSet<_> = compiled
                .iter()
                .flat_map(|(_, ast, _)| ast.iter_fn_def())
                .map(|definition| as_written(&definition.name))
                .collect();
            let same = |native: FuncInfo| {
                Some(((*defined.get(&*native.metadata.name)?).to_owned(), native.metadata.num_params))
            };
            let shadowed: FxHashSet<_> = engine.collect_fn_metadata(None, same, true).into_iter().collect();
            library.respelling.borrow_mut().methods.extend(shadowed.iter().map(|(name, _)| name.clone()));
            let mut taken: Vec<_> =
                defined.into_iter().filter(|name| library.is_taken(name, layer)).map(str::to_owned).collect();
            let definitions = compiled.iter().flat_map(|(_, ast, _)| ast.iter_fn_def());
            let own_methods = definitions.filter(|definition| hides_method(world, definition));
            library
                .respelling
                .borrow_mut()
                .own_methods
                .extend(own_methods.map(|it| (as_written(&it.name).to_owned(), layer)));
            taken.sort_unstable();
            if !taken.is_empty() {
                taken.into_iter().for_each(|name| library.respell(name, layer));
                compiled = files.iter().map(|file| compile(&library, file)).collect();
            }
            for (file, ast, errors) in compiled {
                faults
                    .0
                    .extend(errors.iter().map(|(error, code)| host.explain_syntax(Origin::File(file), code, error)));
                library.add(host, file, ast, faults);
            }
            // Rhai would prefer a native function to the author's when it calls a pointer.
            let is_kept = |(name, arity): &(String, usize)| library.find(&respelled(name, layer), *arity).is_none();
            shadowed.into_iter().filter(is_kept).for_each(|(name, arity)| forward(&name, arity, layer, &mut natives));
        }
        library.install(host, engine, natives.module);
        library
    }

    pub fn compile(&self, engine: &Engine, code: &str, layer: usize) -> Result<AST, rhai::ParseError> {
        if !self.respelling.borrow().names.is_empty() {
            self.respelling.borrow_mut().code = (code.to_owned(), layer);
        }
        engine.compile(code)
    }

    pub fn rewrite(&self, host: &Host, engine: &Engine, ast: &AST, parameters: &[String]) -> Rewritten {
        let is_function = &|name: &str| self.functions.contains_key(name);
        let definitions =
            &|name: &str| self.functions.get(name).into_iter().flatten().map(|it| it.definition.clone()).collect();
        rewrite::rewrite(
            ast,
            parameters,
            Surroundings {
                engine,
                world: &host.stage.world,
                allows_unknowns: host.allows_unknowns.get(),
                is_function,
                is_constant: &|name| self.constant_names.contains(name),
                is_method: &|name| self.method_names.contains(name),
                definitions,
            },
        )
    }

    /// The name by which Rhai knows the function that code in a layer calls `name`.
    pub fn spelling(&self, name: &str, layer: usize) -> Option<String> {
        self.respelling.borrow().of(name, layer).or_else(|| self.functions.contains_key(name).then(|| name.to_owned()))
    }

    pub fn find(&self, name: &str, arity: usize) -> Option<&Function> {
        self.functions.get(name)?.iter().find(|function| function.definition.params.len() == arity)
    }

    fn is_taken(&self, name: &str, layer: usize) -> bool {
        !name.starts_with("anon$")
            && (self.spelling(name, layer).is_some() || self.respelling.borrow().methods.contains(name))
    }

    /// Gives a layer a name of its own, which still reaches the forms below that it does not replace.
    fn respell(&mut self, name: String, layer: usize) {
        let new = respelled(&name, layer);
        let below = self.spelling(&name, layer).and_then(|old| self.functions.get(&old)).into_iter().flatten();
        let alias = |function: &Function| Function {
            definition: ScriptFuncDef { name: new.as_str().into(), ..(*function.definition).clone() }.into(),
            ..*function
        };
        let aliases = below.map(alias).collect();
        self.functions.insert(new, aliases);
        self.respelling.borrow_mut().names.push((name, layer));
    }

    fn add(&mut self, host: &Host, file: FileId, ast: AST, faults: &mut Diagnostics) {
        let world = &host.stage.world;
        for definition in ast.iter_fn_def() {
            let function = Function { definition: definition.clone(), file };
            let forms = self.functions.entry(definition.name.to_string()).or_default();
            let same = |other: &mut Function| {
                (other.definition.params.len(), &other.definition.this_type)
                    == (definition.params.len(), &definition.this_type)
            };
            let earlier = forms.extract_if(.., same).next();
            if let Some(first) = earlier.filter(|first| {
                world.file(first.file).layer == world.file(file).layer && !definition.name.starts_with("anon$")
            }) {
                let fault = world.error(
                    function.written(host),
                    format!("the function `{}` is defined twice", as_written(&definition.name)),
                );
                faults.0.push(fault.also("first defined here", world.place(first.written(host))));
            }
            forms.push(function);
        }
        let is_constant = |statement: &&Stmt| {
            matches!(statement, Stmt::Noop(_))
                || matches!(statement, Stmt::Var(_, flags, _) if flags.contains(ASTFlags::CONSTANT))
        };
        if let Some(stray) = ast.statements().iter().find(|statement| !is_constant(statement)) {
            let help = "move it into a function, and call that from a hook such as `on_start`; state that changes goes under `vars`";
            faults.0.push(
                world
                    .error(
                        host.span(Origin::File(file), stray.position()),
                        "a script file holds only functions and constants",
                    )
                    .help(help.to_owned()),
            );
        }
        for statement in ast.statements() {
            if let Stmt::Var(constant, ..) = statement {
                self.constant_names.insert(constant.0.name.to_string());
            }
        }
        self.files.push((file, ast));
    }

    /// Hands the functions to Rhai, in one module for each file so that a running one knows its source.
    fn install(&self, host: &Host, engine: &mut Engine, natives: Module) {
        let mut written: FxHashMap<_, _> = self.files.iter().map(|(file, _)| (*file, Module::new())).collect();
        for function in self.functions.values().flatten() {
            written
                .get_mut(&function.file)
                .expect("a function comes from a file")
                .set_script_fn(function.definition.clone());
        }
        let rewritten = |module| self.rewrite(host, engine, &AST::new_from_module(module), &[]).module();
        let mut modules: FxHashMap<_, _> =
            written.into_iter().map(|(file, module)| (file, rewritten(module))).collect();
        modules.iter_mut().for_each(|(file, module)| _ = module.set_id(file.0.to_string()));
        for module in modules.into_values().chain([natives]).filter(|module| !module.is_empty()) {
            engine.register_global_module(module.into());
        }
    }

    pub fn evaluate_constants(&self, host: &Host, engine: &Engine, faults: &mut Diagnostics) {
        let world = &host.stage.world;
        let mut defined = FxHashMap::default();
        for (file, ast) in &self.files {
            let layer = world.file(*file).layer;
            for statement in ast.statements() {
                let Stmt::Var(constant, ..) = statement else { continue };
                let (name, at) = (constant.0.as_str(), host.span(Origin::File(*file), constant.0.pos));
                if let Some(first) = defined.insert((name, layer), at) {
                    faults.0.push(
                        world
                            .error(at, format!("the constant `{name}` is defined twice"))
                            .also("first defined here", world.place(first)),
                    );
                }
            }
            if ast.statements().is_empty() || faults.has_errors() {
                continue;
            }
            let (mut scope, mut ast) = (Scope::new(), self.rewrite(host, engine, ast, &[]).into_ast());
            ast.set_source(file.0.to_string());
            let reading = host.reading.replace(true);
            if let Err(error) = host.budget.within(|| engine.run_ast_with_scope(&mut scope, &ast)) {
                faults.0.push(host.explain_with(self, Origin::File(*file), Some(&error)));
            }
            host.reading.set(reading);
            for (name, _, value) in scope.iter() {
                let value = match host.to_constant(value.clone(), 0) {
                    collection @ (Value::List(_) | Value::Map(_)) => {
                        Dynamic::from(Place::new(Root::Fixed(name.into(), collection)))
                    }
                    _ => value,
                };
                self.constants.borrow_mut().0.entry(name.to_owned()).or_default().push((layer, value));
            }
        }
    }
}

/// Whether an author's function works on `this`, and is called just as one of the game's methods is.
fn hides_method(world: &World, definition: &ScriptFuncDef) -> bool {
    let (name, arity) = (as_written(&definition.name), definition.params.len() + 1);
    api::functions().any(|function| function.name == name && function.arities().contains(&arity))
        && rewrite::uses_this(definition)
        && method::signatures(world).iter().all(|(method, _)| method != name)
}

/// Lets a layer that has respelled a function of Rhai's or of the game still call a form that it does not replace.
fn forward(name: &str, arity: usize, layer: usize, natives: &mut Registrar) {
    let (original, new) = (name.to_owned(), respelled(name, layer));
    match api::functions().find(|function| function.name == name && function.arities().contains(&arity)) {
        Some(function) => function.register_with(&new, arity, natives),
        None => natives.add(&new, &vec![ANY; arity], move |_, context, args| {
            context.call_native_fn_raw(&original, !args.is_empty(), args)
        }),
    }
}

impl Function {
    /// Where its name stands after `fn`.
    pub fn written(&self, host: &Host) -> Span {
        let (name, body) = (
            as_written(&self.definition.name),
            host.span(Origin::File(self.file), self.definition.body.start_position()),
        );
        let before = &host.stage.world.file(self.file).source.text[..body.start as usize];
        let named = before.rmatch_indices(name).find(|(at, _)| before[..*at].trim_end().ends_with("fn"));
        named.map_or(body, |(at, _)| Span::new(self.file, at..at + name.len()))
    }
}

impl Host {
    /// The script file of the running function, as Rhai names it, or else the YAML code that is running.
    pub(super) fn origin_of(&self, source: Option<&str>) -> Option<Origin<'static>> {
        let file = source.and_then(|source| source.parse().ok()).map(|file| Origin::File(FileId(file)));
        file.or(self.running.get().map(Origin::Code))
    }

    pub(super) fn layer_of(&self, source: Option<&str>) -> usize {
        self.origin_of(source).map_or(usize::MAX, |origin| origin.layer(&self.stage.world))
    }
}
