//! The methods that authors give their kinds and entities.

use ecow::EcoString;
use rhai::{Dynamic, Scope};
use rustc_hash::FxHashSet;

use super::{
    Host, Reply, api, complaint, complaint_with,
    engine::{ANY, Registrar},
    place::Place,
};
use crate::{
    diagnostic::did_you_mean,
    stage::Event,
    world::{Classes, Id, Role, World, words::counted},
};

/// A method that is running: whose it is, which of the owner's, and its arguments.
#[derive(Clone)]
pub struct Frame {
    owner: Id,
    index: usize,
    arguments: Vec<Dynamic>,
}

/// Each method's name and number of parameters.
pub fn signatures(world: &World) -> FxHashSet<(EcoString, usize)> {
    world.definitions().flat_map(|entity| &entity.methods).map(|method| (method.name.clone(), method.arity)).collect()
}

pub fn register(registrar: &mut Registrar) {
    for (name, arity) in signatures(&registrar.host.stage.world) {
        let standard =
            api::functions().find(|function| function.name == &*name && function.arities().contains(&(arity + 1)));
        registrar.add(&name.clone(), &vec![ANY; arity + 1], move |host, context, args| {
            let methods = |owner| &host.stage.definition(owner).methods;
            let position =
                |owner| methods(owner).iter().rposition(|method| method.name == name && method.arity == arity);
            let stored = Place::of(args[0]).map(|place| place.read(host)).transpose()?;
            let receiver = stored.unwrap_or_else(|| args[0].flatten_clone());
            match (host.find(&receiver).and_then(|owner| Some((owner, position(owner)?))), standard) {
                (Some((owner, index)), _) => run(
                    host,
                    Frame { owner, index, arguments: args[1..].iter().map(|value| value.flatten_clone()).collect() },
                ),
                (None, Some(function)) => function.call(host, context, args),
                (None, None) => {
                    let owner = host.entity(&receiver, Classes::ENTITIES)?;
                    let message = format!(
                        "`{}` has no method `{name}` that takes {}",
                        host.stage.state().id_name(owner),
                        counted(arity, "argument")
                    );
                    complaint_with(message, did_you_mean(&name, methods(owner).iter().map(|method| &*method.name)))
                }
            }
        });
    }
}

/// Runs the method that the running one overrides: with these arguments, or else with its own.
pub fn inherited(host: &Host, arguments: Vec<Dynamic>) -> Reply {
    let Some(frame) = host.methods.borrow().last().cloned() else {
        return complaint("`inherited` means something only in a method");
    };
    let arguments = if arguments.is_empty() { frame.arguments } else { arguments };
    let methods = &host.stage.definition(frame.owner).methods;
    let name = &methods[frame.index].name;
    match methods[..frame.index].iter().rposition(|method| method.name == *name && method.arity == arguments.len()) {
        Some(index) => run(host, Frame { owner: frame.owner, index, arguments }),
        None => {
            complaint(format!("this `{name}` overrides no method that takes {}", counted(arguments.len(), "argument")))
        }
    }
}

fn run(host: &Host, frame: Frame) -> Reply {
    let stage = &host.stage;
    let code = stage.definition(frame.owner).methods[frame.index].code;
    let mut scope = Scope::new();
    if let Role::Method(parameters) = &stage.world.code(code).role {
        parameters.iter().zip(&frame.arguments).for_each(|(name, value)| _ = scope.push_dynamic(name, value.clone()));
    }
    stage.record(Event::Ran(code));
    let outer = stage.me.replace(frame.owner);
    host.methods.borrow_mut().push(frame);
    let outcome = host.run_code(code, &mut scope, Ok);
    host.methods.borrow_mut().pop();
    stage.me.set(outer);
    // A `stop` in a method leaves the hook that called it, as one in a function does.
    outcome.or_else(|halt| host.leave(halt))
}
