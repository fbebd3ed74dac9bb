//! Rhai's own functions for numbers, text, arrays and maps, and what is known about them.

use std::{any::TypeId, cell::OnceCell, rc::Rc, sync::OnceLock};

use rhai::{
    AST, Array, Dynamic, Engine, FnPtr, FuncInfo, ImmutableString, Module, Scope,
    packages::{
        BasicArrayPackage, BasicMapPackage, BasicMathPackage, BitFieldPackage, CorePackage, LogicPackage,
        MoreStringPackage, Package,
    },
};
use rustc_hash::FxHashSet;

use super::{Evaluator, Reply};

/// The functions that change their first argument, for at least one type of it.
#[rustfmt::skip]
const CHANGERS: [&str; 31] = [
    "append", "chop", "clear", "crop", "dedup", "drain", "fill_with", "for_each", "insert", "make_lower", "make_upper",
    "mixin", "pad", "pop", "push", "remove", "replace", "retain", "reverse", "set", "set_bit", "set_bits", "shift",
    "sort", "sort_by", "sort_desc", "splice", "split", "take", "trim", "truncate",
];

/// Whether a function may change its first argument.
pub fn changes(name: &str) -> bool {
    CHANGERS.binary_search(&name).is_ok()
}

/// Whether a function may call one that it is given, with a member of its first argument as `this`.
pub fn calls_back(name: &str) -> bool {
    static NAMES: OnceLock<FxHashSet<&str>> = OnceLock::new();
    let names = || signatures().iter().filter(|known| known.calls_back()).map(|known| &*known.name).collect();
    NAMES.get_or_init(names).contains(name)
}

/// Whether a function reads only the size of its first argument, or asks about one member.
pub fn reads_in_part(name: &str) -> bool {
    matches!(name, "len" | "is_empty" | "get" | "contains")
}

/// Whether a function may need only some members of its first argument, which is therefore not copied for it.
pub fn takes_place(name: &str) -> bool {
    reads_in_part(name) || matches!(name, "extract" | "index_of" | "find" | "some" | "all" | "pick")
}

/// Whether Rhai has a getter of this name for the type of a value.
pub fn has_getter(name: &str, value: &Dynamic) -> bool {
    let is_getter = |known: &Signature| known.name.strip_prefix("get$") == Some(name);
    signatures().iter().any(|known| is_getter(known) && known.parameters == [value.type_id()])
}

pub struct Signature {
    pub name: String,
    pub parameters: Vec<TypeId>,
}

impl Signature {
    /// Whether it is given a function to call. An array's functions also take one by its name, except for
    /// `index_of`, where a text is what is sought.
    pub fn calls_back(&self) -> bool {
        let takes_text = self.parameters.starts_with(&[TypeId::of::<Array>(), TypeId::of::<ImmutableString>()]);
        self.parameters.contains(&TypeId::of::<FnPtr>()) || (takes_text && self.name != "index_of")
    }
}

/// Whether a text that follows this code is the name of a function: `Fn("name")`, or `list.map("name")`.
pub fn takes_function_name(code: &str) -> bool {
    let Some(code) = code.trim_end().strip_suffix('(').map(str::trim_end) else { return false };
    let name = code.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or(code);
    let by_name = |known: &Signature| known.calls_back() && !known.parameters.contains(&TypeId::of::<FnPtr>());
    name == "Fn" || signatures().iter().any(|known| known.name == name && by_name(known))
}

/// An engine that has Rhai's functions as they come, without the game or any guard.
pub struct Standard {
    pub module: Rc<Module>,
    evaluator: Evaluator,
    indexing: OnceCell<[AST; 2]>,
}

static SIGNATURES: OnceLock<Vec<Signature>> = OnceLock::new();

impl Standard {
    pub fn new() -> Self {
        let mut module = Module::new();
        let packages = [
            CorePackage::init,
            BitFieldPackage::init,
            LogicPackage::init,
            BasicMathPackage::init,
            BasicArrayPackage::init,
            BasicMapPackage::init,
            MoreStringPackage::init,
        ];
        packages.iter().for_each(|init| init(&mut module));
        // Left lazy, the module would be searched from end to end for every function that it lacks.
        module.register_lazy_functions();
        let (module, mut engine) = (Rc::new(module), Engine::new_raw());
        engine.register_global_module(module.clone());
        SIGNATURES.get_or_init(|| {
            let signature = |FuncInfo { metadata, .. }: FuncInfo| {
                Some(Signature { name: metadata.name.to_string(), parameters: metadata.param_types.to_vec() })
            };
            engine.collect_fn_metadata(None, signature, true)
        });
        Self { module, evaluator: Evaluator::new(engine), indexing: OnceCell::new() }
    }

    pub fn call(&self, name: &str, args: &mut [&mut Dynamic]) -> Reply {
        self.evaluator.call_native(name, args)
    }

    /// Reads `value[index]` from a scope, or sets it to the scope's `member`.
    pub fn index(&self, scope: &mut Scope, writes: bool) -> Reply {
        let engine = &self.evaluator.engine;
        let compile = |code| engine.compile(code).expect("the code is valid");
        let code = self.indexing.get_or_init(|| ["value[index]", "value[index] = member"].map(compile));
        let mut result = engine.eval_ast_with_scope(scope, &code[usize::from(writes)]);
        // The position would be one in this code, and not in the author's.
        result.as_mut().err().map(|error| error.take_position());
        result
    }
}

/// Every function, getter and operator.
pub fn signatures() -> &'static [Signature] {
    if SIGNATURES.get().is_none() {
        Standard::new();
    }
    SIGNATURES.get().expect("making an engine lists them")
}

/// Each function that can follow a dot, with its number of parameters, in order.
pub fn methods() -> &'static [(&'static str, usize)] {
    static METHODS: OnceLock<Vec<(&str, usize)>> = OnceLock::new();
    METHODS.get_or_init(|| {
        let mut methods: Vec<_> = signatures().iter().map(|known| (&*known.name, known.parameters.len())).collect();
        methods.retain(|&(name, arity)| arity > 0 && rhai::is_valid_identifier(name));
        methods.sort_unstable();
        methods.dedup();
        methods
    })
}
