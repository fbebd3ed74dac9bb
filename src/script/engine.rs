//! A Rhai engine that offers the game and nothing of the machine: no files, clock, `eval` or printing.

use std::{any::TypeId, rc::Rc};

use rhai::{Dynamic, Engine, FuncRegistration, Module, NativeCallContext, RhaiFunc};

use super::{
    Evaluator, Host, Program, Reply, api, complaint, globals, guards, handle,
    library::Library,
    members, method,
    place::Place,
    property, rewrite,
    unknown::{self, is_unknown},
};
use crate::{diagnostic::Diagnostics, limits, world::Value};

pub fn build(host: &Host, faults: &mut Diagnostics) -> Program {
    let mut engine = Engine::new_raw();
    engine
        .set_max_call_levels(limits::CALL_DEPTH)
        .set_max_expr_depths(limits::EXPRESSION_DEPTH, limits::EXPRESSION_DEPTH);
    engine.set_max_strings_interned(256).disable_symbol("eval");
    let budget = host.budget.clone();
    engine.on_progress(move |_| (!budget.spend(1)).then_some(Dynamic::UNIT));

    let standard = host.standard().module.clone();
    let mut game = Registrar { module: Module::new(), host };
    guards::register(&mut game);
    members::register(&mut game, &mut engine);
    rewrite::register(&mut game, &mut engine);
    handle::register(&mut game, &mut engine);
    property::register(&mut game);
    for function in api::functions() {
        function.register(function.name, &mut game);
    }
    method::register(&mut game);
    if host.allows_unknowns.get() {
        unknown::register(&mut game, &mut engine);
    }
    engine.register_global_module(standard).register_global_module(game.module.into());

    let mut library = Library::load(host, &mut engine, faults);
    globals::register(host, &mut engine, &library);
    library.evaluate_constants(host, &engine, faults);
    // Sharing names pays while files are compiled. In play, looking texts up costs more than making them.
    engine.set_max_strings_interned(0);
    library.is_complete = faults.0.is_empty();
    Program { evaluator: Evaluator::new(engine), library }
}

/// Collects native functions that work on the host.
pub struct Registrar<'h> {
    pub module: Module,
    pub host: &'h Host,
}

pub const ANY: TypeId = TypeId::of::<Dynamic>();

/// A native function, which is given its arguments.
pub trait Native: Fn(&Host, &NativeCallContext, &mut [&mut Dynamic]) -> Reply + 'static {}

impl<F: Fn(&Host, &NativeCallContext, &mut [&mut Dynamic]) -> Reply + 'static> Native for F {}

impl Registrar<'_> {
    /// Adds a function that leaves its arguments as they are. Rhai then writes nothing back along a chain
    /// such as `me.holder.move_to(x)`, where the value that it had read may have gone stale.
    pub fn add(&mut self, name: &str, types: &[TypeId], run: impl Native) {
        self.register(name, types, true, refuse_unknown(run));
    }

    /// As `add`, for a function that knows what to make of an unknown value. No other is ever given one.
    pub fn add_for_unknown(&mut self, name: &str, types: &[TypeId], run: impl Native) {
        self.register(name, types, true, run);
    }

    /// Adds a function that changes its first argument, which therefore cannot be a constant.
    pub fn add_changer(&mut self, name: &str, types: &[TypeId], run: impl Native) {
        self.register(name, types, false, refuse_unknown(run));
    }

    fn register(&mut self, name: &str, types: &[TypeId], is_pure: bool, run: impl Native) {
        let host = self.host.weak.clone();
        let func = Rc::new(move |context: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
            match (host.upgrade(), context) {
                (Some(host), Some(context)) => run(&host, &context, arguments),
                _ => complaint("the game is gone"),
            }
        });
        let function = RhaiFunc::Method { func, has_context: true, is_pure, const_compat: is_pure, is_volatile: true };
        FuncRegistration::new(name).in_global_namespace().set_into_module_raw(&mut self.module, types, function);
    }
}

fn refuse_unknown(run: impl Native) -> impl Native {
    move |host: &Host, context: &NativeCallContext, args: &mut [&mut Dynamic]| {
        let is_given_one = host.allows_unknowns.get() && args.iter().any(|value| is_unknown(value));
        if !is_given_one {
            return run(host, context, args);
        }
        // In `data.spells[text]` the keys are worth trying.
        if let Some(Ok(Value::Map(map))) = Place::of(args[0]).map(|place| place.value(host)) {
            host.note_compared(map.keys().map(|key| key.clone().into()));
        }
        host.obscure()
    }
}
