//! Rewrites operators, and calls without a dot.

use rhai::{Expr, FnCallExpr};

use super::{
    Rewriter,
    chain::{Chain, Usage, is_chain},
    copies::Destination,
    step::{Extent, Step},
    take,
};
use crate::script::standard;

impl Rewriter<'_> {
    /// `push(list, x)` does what `list.push(x)` does.
    pub(super) fn call(&mut self, expression: &mut Expr, to: Destination) {
        let Expr::FnCall(call, at) = expression else { return };
        let is_function = self.is_function(&call.name);
        let is_standard = !call.args.is_empty() && !is_function;
        let depth =
            (is_standard && call.name != "call").then(|| self.changes_with(&call.name, &call.args[1..])).flatten();
        if let ("Fn", [Expr::StringConstant(name, _)]) = (call.name.as_str(), &mut call.args[..])
            && self.named.contains(name)
        {
            *name = self.pointer_to(name);
        }
        if let (Some(_), Some(Expr::Variable(..))) = (depth, call.args.first()) {
            *expression = Chain::calling(call.args.remove(0), call.clone(), *at);
            return self.value(expression, to);
        }
        // `<` and its like are left alone, as the step would slow every counted loop.
        let may_be_long =
            matches!(call.name.as_str(), "==" | "!=") && call.args.iter().all(|operand| self.may_be_long_text(operand));
        for at in 0..call.args.len() {
            let is_receiver = at == 0 && is_standard;
            let to = match call.name.as_str() {
                name if is_receiver && (depth.is_some() || standard::reads_in_part(name)) => Destination::Nowhere,
                "==" | "!=" | "<" | "<=" | ">" | ">=" | "!" => Destination::Test,
                _ if call.op_token.is_some() => to.of_operand(),
                _ if depth.is_some() => Destination::Kept,
                _ => Destination::Argument,
            };
            if !is_chain(&call.args[at]) {
                self.value(&mut call.args[at], if to == Destination::Nowhere { Destination::Argument } else { to });
            } else if is_receiver && (depth.is_some() || standard::takes_place(&call.name)) {
                self.chain(&mut call.args[at], Usage::Passed, to);
            } else {
                match self.extent(call, at) {
                    Extent::All => self.value(&mut call.args[at], to),
                    extent => self.chain(&mut call.args[at], Usage::Read(extent), to),
                }
            }
        }
        if self.surroundings.allows_unknowns {
            self.mark_verb_test(call);
        }
        if let ("Fn", [name]) = (call.name.as_str(), &mut call.args[..])
            && !name.is_constant()
        {
            *name = Step::Respell.of(take(name));
        }
        if may_be_long {
            call.args[0] = Step::Compare.of(take(&mut call.args[0]));
        }
        if let ("type_of", [value], true) = (call.name.as_str(), &mut call.args[..], self.surroundings.allows_unknowns)
        {
            *value = Step::Inspect.of(take(value));
        }
        if let Some(depth) = depth.filter(|_| !matches!(call.args[0], Expr::ThisPtr(_))) {
            call.args[0] = Step::Freeze(depth).of(take(&mut call.args[0]));
            *expression = Step::ChangeResult.of(take(expression));
        } else if to == Destination::Nowhere && (is_function || matches!(call.name.as_str(), "call" | "map")) {
            *expression = Step::Discard.of(take(expression));
        }
    }

    /// Whether an operand may be a long text that costs nothing to get. Making one, or reading a stored one, is charged.
    fn may_be_long_text(&self, operand: &Expr) -> bool {
        match operand {
            Expr::Variable(variable, ..) => self.variables.has(&variable.1) || self.may_be_place(&variable.1),
            Expr::Dot(sides, ..) | Expr::Index(sides, ..) => self.may_be_long_text(&sides.lhs),
            Expr::FnCall(call, _) => call.op_token.is_none(),
            _ => !operand.is_constant(),
        }
    }

    /// How much a call needs of an argument that is a stored collection.
    fn extent(&self, call: &FnCallExpr, argument: usize) -> Extent {
        match (call.name.as_str(), &call.args[..]) {
            ("type_of", [_]) => Extent::UpTo(0),
            ("==" | "!=", [_, _]) => match &call.args[1 - argument] {
                Expr::Unit(_) => Extent::UpTo(0),
                Expr::Array(members, _) => Extent::UpTo(members.len()),
                Expr::Map(members, _) => Extent::UpTo(members.1.len()),
                _ => Extent::All,
            },
            _ if self.lends(call, argument) => Extent::Lent,
            _ => Extent::All,
        }
    }
}
