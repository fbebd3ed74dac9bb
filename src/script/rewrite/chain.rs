//! Rewrites chains of dots and brackets, and assignments to them.

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, ImmutableString, Position, Stmt, StmtBlock};

use super::{
    Rewriter, closure_name,
    copies::{Destination, Keys, Target},
    step::{Depth, Extent, Step, TYPE_OF},
    take, uses_this,
};
use crate::script::{
    changes::{self, Change, Fate},
    property, standard,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    Read(Extent),
    /// As the first argument of one of Rhai's functions, which can take a place.
    Passed,
}

pub fn is_chain(expression: &Expr) -> bool {
    matches!(expression, Expr::Variable(..) | Expr::ThisPtr(_) | Expr::Dot(..) | Expr::Index(..))
}

/// Rhai nests `a.b[c].d()` to the right. This is the same as a root and a list.
pub struct Chain {
    root: Expr,
    links: Vec<Link>,
}

#[derive(Clone)]
struct Link {
    is_dot: bool,
    /// It is written `?.` or `?[`.
    is_optional: bool,
    at: Position,
    /// A property, a method call or an index.
    step: Expr,
}

impl Link {
    fn method(&self) -> Option<&FnCallExpr> {
        if let (true, Expr::MethodCall(call, _)) = (self.is_dot, &self.step) { Some(call) } else { None }
    }

    fn property(&self) -> Option<&ImmutableString> {
        if let Expr::Property(names, _) = &self.step { Some(&names.2) } else { None }
    }
}

impl Chain {
    pub fn new(mut expression: Expr) -> Self {
        let (mut steps, mut links) = (Vec::new(), Vec::new());
        loop {
            let is_dot = matches!(expression, Expr::Dot(..));
            let (Expr::Dot(sides, flags, at) | Expr::Index(sides, flags, at)) = expression else { break };
            steps.push(sides.lhs);
            links.push((is_dot, flags.contains(ASTFlags::NEGATED), at));
            expression = sides.rhs;
            // What follows is an index that is a chain of its own.
            if !is_dot && flags.contains(ASTFlags::BREAK) {
                break;
            }
        }
        steps.push(expression);
        let root = steps.remove(0);
        let link = |((is_dot, is_optional, at), step)| Link { is_dot, is_optional, at, step };
        Self { root, links: links.into_iter().zip(steps).map(link).collect() }
    }

    fn into_expression(self) -> Expr {
        let mut joints = Vec::new();
        let mut steps = vec![self.root];
        for Link { is_dot, is_optional, at, step } in self.links {
            joints.push((is_dot, is_optional, at));
            steps.push(step);
        }
        let (mut rhs, mut is_last) = (steps.pop().expect("a chain has a root"), true);
        for (lhs, (is_dot, is_optional, at)) in steps.into_iter().zip(joints).rev() {
            let mut flags = if is_optional { ASTFlags::NEGATED } else { ASTFlags::empty() };
            flags.set(ASTFlags::BREAK, std::mem::take(&mut is_last) && !is_dot);
            rhs = if is_dot { Expr::Dot } else { Expr::Index }(BinaryExpr { lhs, rhs }.into(), flags, at);
        }
        rhs
    }

    /// `root.call(…)`.
    pub fn calling(root: Expr, call: Box<FnCallExpr>, at: Position) -> Expr {
        let link = Link { is_dot: true, is_optional: false, at, step: Expr::MethodCall(call, at) };
        Self { root, links: vec![link] }.into_expression()
    }

    /// The first method that it calls.
    pub fn method(&self) -> Option<&FnCallExpr> {
        self.links.iter().find_map(Link::method)
    }

    fn variable(&self) -> Option<ImmutableString> {
        if let Expr::Variable(variable, ..) = &self.root { Some(variable.1.clone()) } else { None }
    }

    /// The keys up to the first method call.
    fn keys(&self) -> Keys {
        self.links.iter().take_while(|link| link.method().is_none()).map(|link| link.property().cloned()).collect()
    }

    /// Makes the links before this one a root of their own.
    fn split_at(&mut self, link: usize) {
        let mut rest = self.links.split_off(link);
        rest[0].is_optional |= self.links.iter().any(|link| link.is_optional);
        self.root =
            Self { root: take(&mut self.root), links: std::mem::replace(&mut self.links, rest) }.into_expression();
    }
}

impl Rewriter<'_> {
    /// How much of its receiver a method may change.
    pub(super) fn changes(&self, method: &str) -> Option<Depth> {
        match method {
            "for_each" => Some(Depth::Members),
            _ => (standard::changes(method) || method == "call" || self.is_function(method)).then_some(Depth::Whole),
        }
    }

    /// As `changes`, for a function that is given these arguments. One of them may be called, and write to `this`.
    pub(super) fn changes_with(&self, method: &str, arguments: &[Expr]) -> Option<Depth> {
        let may_use_this = |argument: &Expr| match closure_name(argument) {
            Some(name) => self.closures.get(name.as_str()).is_none_or(|closure| uses_this(closure)),
            None => !argument.is_constant() || matches!(argument, Expr::StringConstant(..)),
        };
        let may_write = standard::calls_back(method) && arguments.iter().any(may_use_this);
        self.changes(method).or(may_write.then_some(Depth::Members))
    }

    pub(super) fn chain(&mut self, expression: &mut Expr, usage: Usage, to: Destination) {
        let mut chain = Chain::new(take(expression));
        // What a method returns is a value of its own, and a change to it must not be written back along the chain.
        let changes = |link: &Link| link.method().and_then(|call| self.changes_with(&call.name, &call.args));
        let changer = chain.links.iter().rposition(|link| changes(link).is_some());
        if let Some(earlier) = chain.links[..changer.unwrap_or(0)].iter().rposition(|link| link.method().is_some()) {
            chain.split_at(earlier + 1);
        }
        let method = chain.method().map(|call| call.name.clone());
        let depth = chain.links.iter().find_map(changes);
        // In `items.door.move_to(x)`, the entity need not be looked up.
        if depth.is_none() && method.is_some() && !self.is_in_shortcut && chain.links[0].property().is_some() {
            let mut start = Chain { root: chain.root.clone(), links: vec![chain.links[0].clone()] }.into_expression();
            if self.is_entity(&start) {
                self.value(&mut start, Destination::Argument);
                chain.links.remove(0);
                chain.root = start;
            }
        }
        let is_temporary = self.root(&mut chain.root, to);
        let is_local = chain.variable().is_some_and(|name| self.variables.has(&name));
        self.links(&mut chain.links, usage != Usage::Read(Extent::All), is_local);

        let mut steps = Vec::new();
        if let Some(name) = chain.variable() {
            let is_partial = |method: &str| standard::reads_in_part(method) || standard::changes(method);
            let reads_part = method.as_deref().map_or(usage == Usage::Passed && to == Destination::Nowhere, is_partial);
            let keys = chain.keys().into_iter().chain(reads_part.then_some(None)).collect();
            let to = match (&method, to) {
                _ if reads_part => Destination::Nowhere,
                (Some(_), Destination::Nowhere | Destination::Test) => Destination::Argument,
                (Some(_), _) => to.of_operand(),
                (None, _) => to,
            };
            let read = self.variables.read(&name, keys, to);
            let target = Target { keys: chain.keys(), is_assigned: false };
            steps.extend(depth.and_then(|_| self.change(&name, target, chain.root.position())));
            steps.extend(read);
        } else if let Some(depth) = depth.filter(|_| is_temporary) {
            chain.root = Step::Freeze(depth).of(take(&mut chain.root));
            steps.push(Step::ChangeResult);
        }
        let last = chain.links.last();
        let has_getter = |name: &ImmutableString| property::has_getter(self.surroundings.world, name);
        steps.extend(match (usage, &chain.links[..], chain.variable()) {
            _ if let Some(call) = last.and_then(Link::method) => {
                (to == Destination::Nowhere && usage != Usage::Passed && !standard::changes(&call.name))
                    .then_some(Step::Discard)
            }
            (Usage::Passed, ..) => None,
            (_, [], Some(name)) if !self.may_be_place(&name) => None,
            (Usage::Read(Extent::All), ..) if last.and_then(Link::property).is_some_and(has_getter) => None,
            (Usage::Read(extent), [only], name) if !only.is_dot => Some(Step::Read(extent, name)),
            (Usage::Read(extent), ..) => Some(Step::Read(extent, None)),
        });
        *expression = steps.into_iter().fold(chain.into_expression(), |inner, step| step.of(inner));
    }

    fn change(&mut self, variable: &str, target: Target, at: Position) -> Option<Step> {
        let change =
            Change { fate: Fate::Dropped.into(), assigned_to: Vec::new().into(), function: self.function.clone(), at };
        self.variables.change(variable, target, change)
    }

    /// Says whether the root gives a value that nothing else holds.
    fn root(&mut self, root: &mut Expr, to: Destination) -> bool {
        let to = if to == Destination::Nowhere { Destination::Argument } else { to.of_operand() };
        match root {
            Expr::Variable(variable, ..) => {
                if !self.variables.has(&variable.1) && self.named.contains(&variable.1) {
                    variable.1 = self.pointer_to(&variable.1);
                }
                return false;
            }
            Expr::ThisPtr(_) => return false,
            Expr::Dot(..) | Expr::Index(..) => self.chain(root, Usage::Passed, to),
            _ => self.value(root, to),
        }
        true
    }

    /// Has each property that leads on give a place, and the last one too if that is asked for.
    fn links(&mut self, links: &mut [Link], ends_in_place: bool, is_local: bool) {
        let (count, assigned) = (links.len(), self.assigned_to(links));
        for (at, link) in links.iter_mut().enumerate() {
            match &mut link.step {
                Expr::Property(names, _) => {
                    if (at + 1 < count || ends_in_place) && property::has_getter(self.surroundings.world, &names.2) {
                        names.0 = self.getter(&property::place_getter(&names.2));
                    }
                }
                Expr::MethodCall(call, _) if link.is_dot => {
                    let to = match call.name.as_str() {
                        name if !standard::changes(name) => Destination::Argument,
                        "set" if !is_local => assigned,
                        _ => Destination::Kept,
                    };
                    call.args.iter_mut().for_each(|argument| self.value(argument, to));
                    if call.name == "type_of"
                        && call.args.is_empty()
                        && let Expr::MethodCall(own, _) = self.parse_link(&format!("{TYPE_OF}()"))
                    {
                        *call = own;
                    }
                }
                index => self.value(index, Destination::Argument),
            }
        }
    }

    /// Where a value goes that is assigned at the end of these links.
    fn assigned_to(&self, links: &[Link]) -> Destination {
        let prop = links.iter().find_map(|link| self.surroundings.world.prop_ids.get(link.property()?.as_str()));
        Destination::Assigned(prop.copied().map(changes::tag_of))
    }

    /// Only Rhai's parser can work out the hashes that a link holds.
    fn parse_link(&self, link: &str) -> Expr {
        let ast = self.surroundings.engine.compile_expression(format!("x.{link}")).expect("the link is valid");
        let [Stmt::Expr(chain)] = ast.statements() else { unreachable!("it is one expression") };
        Chain::new((**chain).clone()).links.remove(0).step
    }

    fn getter(&self, name: &str) -> (ImmutableString, u64) {
        let Expr::Property(names, _) = self.parse_link(name) else { unreachable!("it is a property") };
        names.0
    }

    pub(super) fn assignment(&mut self, statement: &mut Stmt) {
        let Stmt::Assignment(assignment) = statement else { return };
        let (operator, BinaryExpr { lhs: target, rhs: value }) = &mut **assignment;
        let operator = operator.get_op_assignment_info().map(|(.., operator)| operator);
        let mut chain = Chain::new(take(target));
        let (variable, at) = (chain.variable(), chain.root.position());
        let is_local = variable.as_ref().is_some_and(|name| self.variables.has(name));
        let to = match operator {
            _ if is_local => Destination::Kept,
            Some(_) => Destination::Argument,
            None => self.assigned_to(&chain.links),
        };
        self.value(value, to);
        if let (Expr::ThisPtr(_), [], None) = (&chain.root, &chain.links[..], operator) {
            *statement = Stmt::Expr(Step::SetThis.of(take(value)).into());
            return;
        }
        // `+=` can add one member to a list, which need not be copied for that.
        self.links(&mut chain.links, operator == Some("+"), is_local);
        let changed = Target { keys: chain.keys(), is_assigned: !chain.links.is_empty() || operator.is_none() };
        *target = chain.into_expression();
        if let Some(step) = variable.and_then(|name| self.change(&name, changed, at)) {
            let block = StmtBlock::new([statement.take()], at, at);
            *statement = Stmt::Expr(step.of(Expr::Stmt(block.into())).into());
        }
    }
}
