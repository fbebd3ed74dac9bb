//! Compiles the Rhai in a world's YAML, and refuses names that Rhai cannot use.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Compiled, Host, deep, engine, fault::Origin};
use crate::{
    diagnostic::{Diagnostic, Diagnostics, Span},
    limits,
    world::{CodeId, Role},
};

impl Host {
    /// Finds the faults that keep a world from being played.
    pub fn compile_all(&self) -> Diagnostics {
        let (world, mut faults) = (&*self.stage.world, Diagnostics::default());
        self.check_names(&mut faults);
        if world.code.is_empty() && world.scripts.is_empty() {
            return faults;
        }
        deep(|| {
            let mut in_files = Diagnostics::default();
            self.program.get_or_init(|| engine::build(self, &mut in_files));
            faults.0.extend(in_files.0);
            // Many rooms share one line of code.
            let mut known = FxHashMap::<_, Rc<Compiled>>::default();
            for (id, code) in (0..).map(CodeId).zip(&world.code) {
                let key = (code.written.file, &*code.text);
                match known.get(&key) {
                    Some(ast) => _ = self.compiled[id.index()].set(ast.clone()),
                    None if faults.0.len() >= limits::DIAGNOSTICS => break,
                    None => {
                        _ = self.ast(id).map(|ast| known.insert(key, ast.clone())).map_err(|fault| faults.0.push(fault))
                    }
                }
            }
        });
        faults
    }

    pub(super) fn ast(&self, id: CodeId) -> Result<&Rc<Compiled>, Diagnostic> {
        let slot = &self.compiled[id.index()];
        if let Some(ast) = slot.get() {
            return Ok(ast);
        }
        let (world, origin) = (&self.stage.world, Origin::Code(id));
        let ast = self.compile(&world.code(id).text, origin.layer(world), origin)?;
        Ok(slot.get_or_init(|| ast.into()))
    }

    pub(super) fn compile(&self, text: &str, layer: usize, origin: Origin) -> Result<Compiled, Diagnostic> {
        let program = self.program();
        let compiled = deep(|| program.library.compile(&program.evaluator.engine, text, layer));
        compiled.map(Compiled::from).map_err(|error| self.explain_syntax(origin, text, &error))
    }

    fn check_names(&self, faults: &mut Diagnostics) {
        let world = &self.stage.world;
        let mut check = |name: &str, what: &str, at: Span| {
            let reserved = name == "tag" || !rhai::is_valid_function_name(name);
            let why = match () {
                () if !rhai::is_valid_identifier(name) => "use ASCII letters, digits and `_`, starting with a letter",
                () if reserved => "Rhai reserves that word",
                () => return,
            };
            faults.0.push(world.error(at, format!("`{name}` cannot name {what}")).help(why.to_owned()));
        };
        world.props.iter().for_each(|(name, at)| check(name, "a prop or a var", *at));
        for code in &world.code {
            if let Role::Method(parameters) = &code.role {
                check(code.key(), "a method", code.written);
                parameters.iter().for_each(|name| check(name, "a parameter", code.written));
            }
        }
    }
}
