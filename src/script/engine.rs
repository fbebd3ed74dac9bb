//! A Rhai engine that offers the game and nothing of the machine: no files, clock, `eval` or printing.

use std::{any::TypeId, rc::Rc};

use rhai::{
    Dynamic, Engine, FuncRegistration, Module, NativeCallContext, RhaiFunc,
    packages::{
        BasicArrayPackage, BasicMapPackage, BasicMathPackage, BitFieldPackage, CorePackage, LogicPackage,
        MoreStringPackage, Package,
    },
};

use super::{
    Evaluator, Host, Program, Reply, api, complaint, globals, guards, handle, library::Library, method, property,
};
use crate::{diagnostic::Diagnostics, limits};

pub fn build(host: &Host, faults: &mut Diagnostics) -> Program {
    let mut engine = Engine::new_raw();
    engine
        .set_max_call_levels(limits::CALL_DEPTH)
        .set_max_expr_depths(limits::EXPRESSION_DEPTH, limits::EXPRESSION_DEPTH);
    engine.set_max_strings_interned(256).disable_symbol("eval");
    let budget = host.budget.clone();
    engine.on_progress(move |_| (!budget.spend(1)).then_some(Dynamic::UNIT));

    let standard = Rc::new(standard_functions());
    let mut game = Registrar { module: Module::new(), host };
    guards::register(&mut game, standard.clone());
    handle::register(&mut game, &mut engine);
    property::register(&mut game);
    for function in api::functions() {
        function.register(function.name, &mut game);
    }
    method::register(&mut game);
    engine.register_global_module(standard).register_global_module(game.module.into());

    let mut library = Library::load(host, &mut engine, faults);
    globals::register(host, &mut engine, &library);
    library.evaluate_constants(host, &engine, faults);
    library.is_complete = faults.0.is_empty();
    Program { evaluator: Evaluator::new(engine), library }
}

/// Rhai's functions for numbers, text, arrays and maps.
pub fn standard_functions() -> Module {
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
    module
}

/// Collects native functions that work on the host.
pub struct Registrar<'h> {
    pub module: Module,
    pub host: &'h Host,
}

pub const ANY: TypeId = TypeId::of::<Dynamic>();

impl Registrar<'_> {
    /// Adds a function that leaves its arguments as they are. Rhai then writes nothing back along a chain
    /// such as `me.holder.move_to(x)`, where the value that it had read may have gone stale.
    pub fn add(
        &mut self,
        name: &str,
        types: &[TypeId],
        run: impl Fn(&Host, &NativeCallContext, &mut [&mut Dynamic]) -> Reply + 'static,
    ) {
        let func = self.wrap(run);
        self.add_raw(
            name,
            types,
            RhaiFunc::Pure { func, has_context: true, is_pure: true, const_compat: true, is_volatile: true },
        );
    }

    pub fn add_raw(&mut self, name: &str, types: &[TypeId], function: RhaiFunc) {
        FuncRegistration::new(name).in_global_namespace().set_into_module_raw(&mut self.module, types, function);
    }

    #[allow(clippy::type_complexity, reason = "it is Rhai's type for a native function")]
    pub fn wrap(
        &self,
        run: impl Fn(&Host, &NativeCallContext, &mut [&mut Dynamic]) -> Reply + 'static,
    ) -> Rc<dyn Fn(Option<NativeCallContext>, &mut [&mut Dynamic]) -> Reply> {
        let host = self.host.weak.clone();
        Rc::new(move |context, arguments| match (host.upgrade(), context) {
            (Some(host), Some(context)) => run(&host, &context, arguments),
            _ => complaint("the game is gone"),
        })
    }
}
