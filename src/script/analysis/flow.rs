//! Follows each value that a script reads into whatever is written, or done, on the strength of it.

use rhai::ImmutableString;

use super::{
    Routine,
    rules::{COSMETIC, Concern, Graph, Node},
    sort::{Sort, Sorts, api_function},
    term::{Form, Term},
};
use crate::{
    script::{api::Parameter, fault::Origin, globals::GLOBALS, library::as_written},
    world::{Classes, Prop, Role, World},
};

/// The commonest of Rhai's own functions that leave their first argument alone.
const READERS: [&str; 12] =
    ["len", "is_empty", "contains", "get", "index_of", "keys", "values", "filter", "map", "find", "some", "all"];

pub fn walk<'a>(world: &'a World, graph: &mut Graph<'a>, index: usize, routine: &'a Routine) {
    let runs = match (&routine.name, routine.origin) {
        (Some(name), _) => Node::Runs(name.clone()),
        (_, Origin::Code(code)) => Node::Code(code),
        _ => Node::Effect,
    };
    if let Some(name) = &routine.name {
        for local in routine.parameters.iter().cloned().chain(["this".into()]) {
            graph.add(Node::Local(index, local), [Node::Arguments(name.clone())]);
        }
        graph.add(Node::Receiver(name.clone()), [Node::Local(index, "this".into())]);
    }
    let (sorts, control, strict) =
        (Sorts::new(world, routine), vec![runs, Node::Left(index)], graph.concern == Concern::Everything);
    let mut flow = Flow { world, graph, routine, index, sorts, control, strict };
    let value = flow.term(&routine.body);
    flow.give(value);
}

/// A walk over one routine.
struct Flow<'a, 'g> {
    world: &'a World,
    graph: &'g mut Graph<'a>,
    routine: &'a Routine<'a>,
    index: usize,
    sorts: Sorts<'a>,
    /// What decides whether the present term runs. The first is whether the routine does.
    control: Vec<Node>,
    /// Every value matters, as it may make the script fail.
    strict: bool,
}

impl<'a> Flow<'a, '_> {
    /// Has a value, and the decision to reach this point, flow into a node.
    fn write(&mut self, into: Node, value: &[Node]) {
        // What a routine works out for itself is the same whoever decided to call it.
        let private = matches!(into, Node::Local(..) | Node::Left(_) | Node::Result(_));
        self.graph.add(into, value.iter().chain(&self.control[usize::from(private)..]).cloned());
    }

    /// Has a value be the routine's result.
    fn give(&mut self, value: Vec<Node>) {
        let role = self.routine.origin.code().map(|code| &self.world.code(code).role);
        let into = match (&self.routine.name, role) {
            (Some(name), _) => vec![Node::Result(name.clone())],
            (_, Some(Role::Hook)) => Vec::new(),
            (_, Some(Role::Wording)) => ["description", "text", "greeting"].map(|name| Node::Prop(name.into())).into(),
            _ => vec![Node::Effect],
        };
        into.into_iter().for_each(|node| self.write(node, &value));
    }

    fn all(&mut self, terms: &'a [Term]) -> Vec<Node> {
        terms.iter().flat_map(|term| self.term(term)).collect()
    }

    /// Walks terms that run or not by a condition, which therefore flows into their value too.
    fn under(&mut self, mut condition: Vec<Node>, locals: &[ImmutableString], terms: &'a [Term]) -> Vec<Node> {
        let outer = self.control.len();
        self.control.extend(condition.iter().cloned());
        locals.iter().for_each(|name| self.write(Node::Local(self.index, name.clone()), &[]));
        condition.extend(self.all(terms));
        self.control.truncate(outer);
        condition
    }

    /// Walks a term, and returns what flows into its value.
    fn term(&mut self, term: &'a Term) -> Vec<Node> {
        let value = self.value(term);
        if self.strict {
            self.write(Node::Effect, &value);
            return Vec::new();
        }
        value
    }

    fn value(&mut self, term: &'a Term) -> Vec<Node> {
        let parts = &term.parts[..];
        match &term.form {
            Form::Int(_) | Form::Text(_) => self.sorts.entity(term).map(Node::Entity).into_iter().collect(),
            Form::Local(name) => vec![Node::Local(self.index, name.clone())],
            Form::Global(_) | Form::Get => {
                self.read(term).into_iter().chain(counter(term).map(|name| Node::Exact(name.into()))).collect()
            }
            Form::Call(_) | Form::Method(_) => self.call(term),
            Form::Assign(operator) => {
                self.assign(&parts[0], *operator, &parts[1]);
                Vec::new()
            }
            Form::Let(name) => {
                let value = self.all(parts);
                self.write(Node::Local(self.index, name.clone()), &value);
                Vec::new()
            }
            Form::For(names) => {
                let over = self.term(&parts[0]);
                self.under(over, names, &parts[1..])
            }
            Form::Branch | Form::Switch => {
                let condition = self.term(&parts[0]);
                self.under(condition, &[], &parts[1..])
            }
            Form::Try => {
                let outer = std::mem::replace(&mut self.strict, true);
                self.term(&parts[0]);
                self.strict = outer;
                self.term(&parts[1])
            }
            Form::Closure(names) => self.under(Vec::new(), names, parts),
            Form::Leave => {
                // All that follows now depends on the decision to leave, and a loop may bring back what came before.
                let value = self.all(parts);
                self.write(Node::Left(self.index), &[]);
                self.give(value.clone());
                value
            }
            Form::Group => self.all(parts),
        }
    }

    fn read(&mut self, term: &'a Term) -> Vec<Node> {
        let named = self.sorts.entity(term).map(Node::Entity);
        let mut value = match (&term.form, &term.parts[..]) {
            (Form::Global(name), _) => match (name.as_str(), self.sorts.of(term)) {
                ("turn", _) => vec![Node::Prop(name.clone())],
                ("noun" | "second", _) => vec![Node::Noun, self.command()],
                ("verb" | "direction" | "text", _) => vec![self.command()],
                ("me", _) if named.is_none() => vec![Node::Me],
                ("characters", _) => vec![Node::AnyPerson],
                (_, Sort::Lookup(Classes::ITEMS)) => vec![Node::AnyThing],
                _ if GLOBALS.iter().any(|global| global.name == name) => Vec::new(),
                // A function as a value may be called from anywhere.
                _ if self.graph.routines.contains(name.as_str()) => self.invoke(name, &[Node::AnyThing]),
                _ => Vec::new(),
            },
            (_, [of, key]) => match (self.sorts.of(of), &key.form) {
                (Sort::Lookup(_), _) if named.is_some() => Vec::new(),
                (Sort::Lookup(_) | Sort::Several(_) | Sort::Data | Sort::Hit, _) => self.all(&term.parts),
                (sort, Form::Text(name)) => {
                    let inside =
                        if let (Sort::Entity(holder), "items") = (sort, name.as_str()) { Some(holder) } else { None };
                    let read = [Node::Prop(name.clone())]
                        .into_iter()
                        .chain(inside.map(|holder| Node::Placement(None, holder)));
                    self.term(of).into_iter().chain(read).collect()
                }
                _ => self.all(&term.parts).into_iter().chain(could_be_prop(of, key).then_some(Node::AnyProp)).collect(),
            },
            _ => Vec::new(),
        };
        value.extend(named);
        value
    }

    fn command(&self) -> Node {
        Node::Command(Box::new(self.control[0].clone()))
    }

    fn assign(&mut self, target: &'a Term, operator: Option<&str>, value: &'a Term) {
        let step = match (operator, &value.parts[..]) {
            (Some("+"), _) => Some(value),
            (None, [same, step]) if value.callee() == Some("+") && is_same(same, target) => Some(step),
            _ => None,
        };
        let growth = step.filter(|step| is_natural(step));
        if operator.is_some() && growth.is_none() {
            self.graph.erratic.extend(counter(target).map(Into::into));
            self.graph.all_erratic |= target.form == Form::Get && counter(target).is_none();
        }
        let value = match growth {
            Some(Term { form: Form::Int(_), .. }) => Vec::new(),
            _ => self.term(growth.unwrap_or(value)),
        };
        self.store(target, &value, true);
    }

    /// Has a value flow into a target and into each value that holds it. Unless `certain`, it may only be read.
    fn store(&mut self, target: &'a Term, value: &[Node], certain: bool) {
        match (&target.form, &target.parts[..]) {
            (Form::Local(name), _) => self.write(Node::Local(self.index, name.clone()), value),
            (Form::Get, [of, key]) if !matches!(self.sorts.of(of), Sort::Lookup(_) | Sort::Data) => {
                let mut value = value.to_vec();
                value.extend(self.all(&target.parts));
                let by_engine = |name| Prop::builtin_named(name).is_some_and(|(prop, _)| !COSMETIC.contains(&prop));
                let into = match key.text() {
                    Some(name) if certain && !of.is_global("vars") && (by_engine(name) || name == "damage") => {
                        Some(Node::Effect)
                    }
                    Some(name) => Some(Node::Prop(name.into())),
                    None => could_be_prop(of, key).then_some(Node::Effect),
                };
                into.into_iter().for_each(|into| self.write(into, &value));
                if self.sorts.of(of).classes(self.world).is_none() {
                    self.store(of, &value, certain);
                }
            }
            _ => {}
        }
    }

    fn call(&mut self, term: &'a Term) -> Vec<Node> {
        let (name, parts) = (term.callee().unwrap_or_default(), &term.parts[..]);
        if let Some(value) = self.comparison(name, parts) {
            return value;
        }
        let (function, own) = (api_function(term), self.graph.routines.contains(name));
        let mut value = Vec::new();
        for part in parts {
            // A closure is run on the arguments before it.
            let given = if matches!(part.form, Form::Closure(_)) { value.clone() } else { Vec::new() };
            value.extend(self.under(given, &[], std::slice::from_ref(part)));
        }
        let mut result = match (name, &self.routine.name) {
            ("inherited", Some(method)) => self.invoke(method, &value),
            _ if own => self.invoke(name, &value),
            _ => Vec::new(),
        };
        let Some(function) = function else {
            if matches!(name, "call" | "Fn" | "curry" | "exit") {
                let routines: Vec<_> = self.graph.routines.iter().copied().collect();
                let called: Vec<_> = routines.into_iter().flat_map(|name| self.invoke(name, &value)).collect();
                self.write(Node::Effect, &[called, value.clone()].concat());
            } else if own {
                if matches!(term.form, Form::Method(_)) && self.sorts.of(&parts[0]).classes(self.world).is_none() {
                    self.store(&parts[0], &[Node::Receiver(name.into())], false);
                }
            } else if rhai::is_valid_identifier(name)
                && !READERS.contains(&name)
                && let Some(first) = parts.first()
            {
                // One of Rhai's own functions, which may change its first argument in place.
                self.store(first, &value, false);
            }
            return if own { result } else { value };
        };
        if name == "move_to" && parts[0].is_global("me") {
            self.write(Node::Roam, &value);
            return value;
        }
        for ((_, sort), part) in function.parameters.iter().zip(parts) {
            let unnamed = self.sorts.entity(part).is_none() && !["me", "here"].iter().any(|name| part.is_global(name));
            let thing =
                matches!(sort, Parameter::Entity(classes) if classes.overlaps(Classes::ITEMS)) || name == "perform";
            let nothing = part.form == Form::Group && part.parts.is_empty();
            let is_item =
                self.sorts.of(part).classes(self.world).is_none_or(|classes| classes.overlaps(Classes::ITEMS));
            value.extend((thing && unnamed && !nothing && is_item && part.text().is_none()).then_some(Node::AnyThing));
        }
        match (name, parts) {
            ("say", _) => {}
            ("stop" | "refuse" | "done" | "free_turn", _) => self.write(Node::Halt, &[]),
            ("win" | "lose" | "quit", _) => self.write(Node::Effect, &[]),
            ("ask", [_, rest @ ..]) => {
                let question = self.all(rest);
                self.write(Node::Effect, &question);
            }
            ("schedule", [_, handler]) => {
                self.graph.schedules = true;
                let named = handler.text().map(|name| vec![name]);
                for name in named.unwrap_or_else(|| self.graph.routines.iter().copied().collect()) {
                    self.graph.add(Node::Runs(name.into()), [Node::Timer]);
                }
                self.write(Node::Effect, &value);
            }
            ("roll", _) => {
                self.write(Node::Prop("rolls".into()), &[]);
                value.push(Node::Exact("rolls".into()));
            }
            ("pick", _) if self.graph.concern == Concern::Outcome => value.push(Node::Exact("turn".into())),
            ("discussed", [_, topic]) => value.push(topic.spelling().map_or(Node::AnyTopic, Node::Topic)),
            ("can_see", _) => value.push(Node::AnyThing),
            ("has", [holder, thing]) => value.extend(self.placement(thing, holder)),
            _ if function.changes => self.write(Node::Effect, &value),
            _ => {}
        }
        result.extend(value);
        result
    }

    fn invoke(&mut self, name: &str, arguments: &[Node]) -> Vec<Node> {
        let name = ImmutableString::from(as_written(name));
        self.write(Node::Runs(name.clone()), &[]);
        self.graph.add(Node::Arguments(name.clone()), arguments.iter().cloned());
        vec![Node::Result(name)]
    }

    /// The value of a comparison that says something particular: a counter with a number, or a thing's place.
    fn comparison(&mut self, operator: &str, parts: &'a [Term]) -> Option<Vec<Node>> {
        let ("==" | "!=" | "<" | "<=" | ">" | ">=", [a, b]) = (operator, parts) else { return None };
        [(a, b), (b, a)].into_iter().find_map(|(subject, other)| match (counter(subject)?, &other.form) {
            (name, Form::Int(n)) => {
                let ceiling = self.graph.ceilings.entry(name.into()).or_insert(i64::MIN);
                *ceiling = n.saturating_add(1).max(*ceiling);
                Some([self.read(subject), self.term(other)].concat())
            }
            ("holder" | "location" | "at", _) => {
                let placement = self.placement(&subject.parts[0], other);
                Some(self.all(parts).into_iter().chain(placement).collect())
            }
            _ => None,
        })
    }

    fn placement(&self, thing: &Term, holder: &Term) -> Option<Node> {
        Some(Node::Placement(Some(self.sorts.entity(thing)?), self.sorts.entity(holder)?))
    }
}

/// The name of the property that a term reads, counting `turn` as one.
fn counter(term: &Term) -> Option<&str> {
    term.property().map(|(_, name)| name).or(term.is_global("turn").then_some("turn"))
}

/// Whether a term is a literal that is not negative, or a choice among such.
fn is_natural(term: &Term) -> bool {
    match (&term.form, &term.parts[..]) {
        (Form::Int(n), _) => *n >= 0,
        (Form::Group, [only]) => is_natural(only),
        (Form::Branch, [_, then, otherwise]) => is_natural(then) && is_natural(otherwise),
        _ => false,
    }
}

fn is_same(a: &Term, b: &Term) -> bool {
    a.form == b.form && a.parts.len() == b.parts.len() && a.parts.iter().zip(&b.parts).all(|(a, b)| is_same(a, b))
}

/// Whether `of[key]` could be an entity's property, rather than part of an array or a table.
fn could_be_prop(of: &Term, key: &Term) -> bool {
    let numeric =
        matches!(key.form, Form::Int(_)) || matches!(key.callee(), Some("-" | "%" | "*" | "/" | "roll" | "len"));
    let Form::Global(root) = &of.root().form else { return !numeric };
    let fixed = root == "data" || GLOBALS.iter().all(|global| global.name != root);
    !numeric && !fixed
}
