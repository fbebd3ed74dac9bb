//! Rewrites chains of dots and brackets, assignments to them, and the calls that take one as their first argument.

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, ImmutableString, Position, Stmt, StmtBlock};

use super::{
    Rewriter,
    copies::{Access, Keys},
    step::{Depth, Step, TYPE_OF},
    take,
};
use crate::script::{property, standard};

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    Read,
    /// As the first argument of one of Rhai's functions, which can take a place.
    Passed,
}

/// Rhai nests `a.b[c].d()` to the right. This is the same as a root and a list.
struct Chain {
    root: Expr,
    links: Vec<Link>,
}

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
    fn new(mut expression: Expr) -> Self {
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
    fn changes(&self, method: &str) -> Option<Depth> {
        match method {
            "for_each" => Some(Depth::Members),
            _ => (standard::changes(method) || method == "call" || self.is_function(method)).then_some(Depth::Whole),
        }
    }

    pub(super) fn chain(&mut self, expression: &mut Expr, usage: Usage) {
        let mut chain = Chain::new(take(expression));
        // What a method returns is a value of its own, and a change to it must not be written back along the chain.
        let changes = |link: &Link| self.changes(&link.method()?.name);
        let changer = chain.links.iter().rposition(|link| changes(link).is_some());
        if let Some(earlier) = chain.links[..changer.unwrap_or(0)].iter().rposition(|link| link.method().is_some()) {
            chain.split_at(earlier + 1);
        }
        let method = chain.links.iter().find_map(Link::method).map(|call| call.name.clone());
        let depth = chain.links.iter().find_map(changes);
        let is_temporary = self.root(&mut chain.root);
        self.links(&mut chain.links, usage == Usage::Passed);

        let mut guard = None;
        if let Some(name) = chain.variable() {
            let access = match method.as_deref() {
                Some(method) if standard::reads_in_part(method) || standard::changes(method) => Access::Part,
                None if usage == Usage::Passed => Access::Part,
                _ => Access::Whole(chain.keys()),
            };
            self.variables.read(&name, access);
            let fate = depth.and_then(|_| self.variables.change(&name, Some(chain.keys())));
            guard = fate.zip(depth).map(|(fate, depth)| Step::Change(name, fate, depth));
        } else if let Some(depth) = depth.filter(|_| is_temporary) {
            chain.root = Step::Freeze(depth).of(take(&mut chain.root));
            guard = Some(Step::ChangeResult);
        }
        let read = match (&chain.links[..], chain.variable()) {
            ([], Some(name)) if !self.may_be_constant(&name) => None,
            ([.., last], _) if last.method().is_some() => None,
            ([.., last], _)
                if last.property().is_some_and(|name| property::has_getter(self.surroundings.world, name)) =>
            {
                None
            }
            ([only], Some(name)) if !only.is_dot => Some(Step::Index(name)),
            _ => Some(Step::Read),
        };
        let steps = guard.into_iter().chain(read.filter(|_| usage == Usage::Read));
        *expression = steps.fold(chain.into_expression(), |inner, step| step.of(inner));
    }

    /// Says whether the root gives a value that nothing else holds.
    fn root(&mut self, root: &mut Expr) -> bool {
        match root {
            Expr::Variable(variable, ..) => {
                if !self.variables.has(&variable.1) && self.named.contains(&variable.1) {
                    variable.1 = self.pointer_to(&variable.1);
                }
                return false;
            }
            Expr::ThisPtr(_) => return false,
            Expr::Dot(..) | Expr::Index(..) => self.chain(root, Usage::Passed),
            _ => self.value(root),
        }
        true
    }

    /// Has each property that leads on give a place, and the last one too if that is asked for.
    fn links(&mut self, links: &mut [Link], ends_in_place: bool) {
        let count = links.len();
        for (at, link) in links.iter_mut().enumerate() {
            match &mut link.step {
                Expr::Property(names, _) => {
                    if (at + 1 < count || ends_in_place) && property::has_getter(self.surroundings.world, &names.2) {
                        names.0 = self.getter(&property::place_getter(&names.2));
                    }
                }
                Expr::MethodCall(call, _) if link.is_dot => {
                    call.args.iter_mut().for_each(|argument| self.value(argument));
                    if call.name == "type_of"
                        && call.args.is_empty()
                        && let Expr::MethodCall(own, _) = self.parse_link(&format!("{TYPE_OF}()"))
                    {
                        *call = own;
                    }
                }
                index => self.value(index),
            }
        }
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
        self.value(value);
        if let (Expr::ThisPtr(_), None) = (&target, operator) {
            *statement = Stmt::Expr(Step::SetThis.of(take(value)).into());
            return;
        }
        let mut chain = Chain::new(take(target));
        // `+=` can add one member to a list, which need not be copied for that.
        let appends = operator == Some("+");
        self.links(&mut chain.links, appends);
        let (variable, mut keys) = (chain.variable(), chain.keys());
        *target = chain.into_expression();
        let part = (keys.pop().is_some() || operator.is_some()).then_some(keys);
        if let Some(name) = variable
            && let Some(fate) = self.variables.change(&name, part)
        {
            let at = statement.position();
            let block = StmtBlock::new([statement.take()], at, at);
            *statement = Stmt::Expr(Step::Change(name, fate, Depth::Whole).of(Expr::Stmt(block.into())).into());
        }
    }

    /// A call without a dot. `push(list, x)` does what `list.push(x)` does.
    pub(super) fn call(&mut self, expression: &mut Expr) {
        let Expr::FnCall(call, at) = expression else { return };
        let is_standard = !call.args.is_empty() && !self.is_function(&call.name);
        let depth = self.changes(&call.name).filter(|_| is_standard && standard::changes(&call.name));
        let takes_place = depth.is_some() || (is_standard && standard::reads_in_part(&call.name));
        if let ("Fn", [Expr::StringConstant(name, _)]) = (call.name.as_str(), &mut call.args[..])
            && self.named.contains(name)
        {
            *name = self.pointer_to(name);
        }
        match call.args.first_mut() {
            Some(Expr::Variable(..)) if depth.is_some() => {
                let (root, at) = (call.args.remove(0), *at);
                let link = Link { is_dot: true, is_optional: false, at, step: Expr::MethodCall(call.clone(), at) };
                *expression = Chain { root, links: vec![link] }.into_expression();
                return self.chain(expression, Usage::Read);
            }
            Some(first @ (Expr::Variable(..) | Expr::ThisPtr(_) | Expr::Dot(..) | Expr::Index(..))) if takes_place => {
                self.chain(first, Usage::Passed);
            }
            Some(first) => self.value(first),
            None => {}
        }
        if let ("type_of", [value], true) = (call.name.as_str(), &mut call.args[..], self.surroundings.allows_unknowns)
        {
            *value = Step::Inspect.of(take(value));
        }
        call.args.iter_mut().skip(1).for_each(|argument| self.value(argument));
        if let Some(depth) = depth.filter(|_| !matches!(call.args[0], Expr::ThisPtr(_))) {
            call.args[0] = Step::Freeze(depth).of(take(&mut call.args[0]));
            *expression = Step::ChangeResult.of(take(expression));
        }
    }
}
