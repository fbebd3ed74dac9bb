//! Rhai's syntax trees, lowered to the few forms that analysis tells apart.

use rhai::{
    AST, ASTFlags, Dynamic, Expr, FnCallExpr, FnPtr, ImmutableString, Position, ScriptFuncDef, ScriptFuncPayload, Stmt,
};

use crate::script::{Host, api};

#[derive(Default)]
pub struct Term {
    pub form: Form,
    pub parts: Vec<Term>,
    pub at: Position,
}

/// Each form's comment lists its parts.
#[derive(Default, PartialEq)]
pub enum Form {
    Int(i64),
    Text(ImmutableString),
    Local(ImmutableString),
    Global(ImmutableString),
    /// What stands before the dot or bracket, and the key.
    Get,
    /// The arguments. Operators are calls too.
    Call(ImmutableString),
    /// What stands before the dot, and the other arguments.
    Method(ImmutableString),
    /// The target and the value, with the operator of `+=` and its like.
    Assign(Option<&'static str>),
    /// The value.
    Let(ImmutableString),
    /// What is looped over, and the body.
    For(Vec<ImmutableString>),
    /// The condition, and all that runs or not by it.
    Branch,
    Switch,
    /// What is tried, and what runs if that fails.
    Try,
    /// Any value of a `return`, `break`, `continue` or `throw`.
    Leave,
    /// The body.
    Closure(Vec<ImmutableString>),
    /// A block, an array, a map's keys and values, or the pieces of a text.
    #[default]
    Group,
}

impl Term {
    pub fn text(&self) -> Option<&str> {
        if let Form::Text(text) = &self.form { Some(text) } else { None }
    }

    /// The id or key that a literal spells. A number is a fine id.
    pub fn spelling(&self) -> Option<ImmutableString> {
        match &self.form {
            Form::Text(text) => Some(text.clone()),
            Form::Int(n) => Some(n.to_string().into()),
            _ => None,
        }
    }

    /// The name that a call or a method call was written with.
    pub fn callee(&self) -> Option<&str> {
        let (Form::Call(name) | Form::Method(name)) = &self.form else { return None };
        Some(crate::script::library::as_written(name))
    }

    /// What stands before the dot, and the name after it.
    pub fn property(&self) -> Option<(&Self, &str)> {
        if self.form == Form::Get { Some((&self.parts[0], self.parts[1].text()?)) } else { None }
    }

    /// The game's function that a call means, unless the author has one of that name.
    pub fn api_function(&self) -> Option<&'static api::Function> {
        let name = self.callee()?;
        api::functions().find(|function| function.name == name && function.arities().contains(&self.parts.len()))
    }

    /// Where a chain of dots and brackets starts.
    pub fn root(&self) -> &Self {
        if self.form == Form::Get { self.parts[0].root() } else { self }
    }

    pub fn is_global(&self, name: &str) -> bool {
        matches!(&self.form, Form::Global(global) if global == name)
    }

    /// Visits this term and all within it, in the order written.
    pub fn each<'t>(&'t self, visit: &mut impl FnMut(&'t Self)) {
        visit(self);
        self.parts.iter().for_each(|part| part.each(visit));
    }
}

pub fn body(function: &ScriptFuncDef) -> &[Stmt] {
    let ScriptFuncPayload::Statements(block) = &function.body;
    block.statements()
}

pub fn lower(host: &Host, ast: &AST, layer: usize, parameters: &[ImmutableString], statements: &[Stmt]) -> Term {
    Lowering { host, ast, layer, locals: parameters.to_vec() }.block(statements)
}

struct Lowering<'a> {
    host: &'a Host,
    ast: &'a AST,
    layer: usize,
    locals: Vec<ImmutableString>,
}

fn term(form: Form, parts: impl Into<Vec<Term>>, at: Position) -> Term {
    Term { form, parts: parts.into(), at }
}

impl Lowering<'_> {
    fn block(&mut self, statements: &[Stmt]) -> Term {
        self.block_with(&[], statements)
    }

    fn block_with(&mut self, names: &[ImmutableString], statements: &[Stmt]) -> Term {
        let outer = self.locals.len();
        self.locals.extend_from_slice(names);
        let parts: Vec<_> = statements.iter().map(|statement| self.statement(statement)).collect();
        self.locals.truncate(outer);
        term(Form::Group, parts, statements.first().map_or(Position::NONE, Stmt::position))
    }

    fn statement(&mut self, statement: &Stmt) -> Term {
        let (form, parts) = match statement {
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                let arms = [&flow.body, &flow.branch].map(|arm| self.block(arm.statements()));
                (Form::Branch, [self.expression(&flow.expr)].into_iter().chain(arms).collect())
            }
            Stmt::Switch(switch, _) => {
                let mut parts = vec![self.expression(&switch.0)];
                for case in &switch.1.expressions {
                    parts.push(term(Form::Branch, self.all([&case.lhs, &case.rhs]), case.rhs.position()));
                }
                (Form::Switch, parts)
            }
            Stmt::For(looping, _) => {
                let (item, counter, flow) = &**looping;
                let names: Vec<_> = [item].into_iter().chain(counter).map(|name| name.name.clone()).collect();
                let parts = vec![self.expression(&flow.expr), self.block_with(&names, flow.body.statements())];
                (Form::For(names), parts)
            }
            Stmt::TryCatch(flow, _) => {
                let caught = if let Expr::Variable(name, ..) = &flow.expr { vec![name.1.clone()] } else { Vec::new() };
                let tried = self.block(flow.body.statements());
                (Form::Try, vec![tried, self.block_with(&caught, flow.branch.statements())])
            }
            Stmt::Var(definition, ..) => {
                let value = self.expression(&definition.1);
                self.locals.push(definition.0.name.clone());
                (Form::Let(definition.0.name.clone()), vec![value])
            }
            Stmt::Assignment(assignment) => {
                let operator = assignment.0.get_op_assignment_info().map(|(.., operator)| operator);
                (Form::Assign(operator), self.all([&assignment.1.lhs, &assignment.1.rhs]))
            }
            Stmt::BreakLoop(value, ..) | Stmt::Return(value, ..) => (Form::Leave, self.all(value.as_deref())),
            Stmt::FnCall(call, at) => return self.call(call, *at),
            Stmt::Block(block) => return self.block(block.statements()),
            Stmt::Expr(expression) => return self.expression(expression),
            _ => (Form::Group, Vec::new()),
        };
        term(form, parts, statement.position())
    }

    fn all<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>) -> Vec<Term> {
        expressions.into_iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression(&mut self, expression: &Expr) -> Term {
        let (form, parts) = match expression {
            Expr::IntegerConstant(n, _) => (Form::Int(*n), Vec::new()),
            Expr::StringConstant(text, _) => (Form::Text(text.clone()), Vec::new()),
            Expr::ThisPtr(_) => (Form::Local("this".into()), Vec::new()),
            Expr::Variable(variable, ..) => (self.variable(&variable.1), Vec::new()),
            Expr::InterpolatedString(parts, _) | Expr::Array(parts, _) => (Form::Group, self.all(parts)),
            // Rhai keeps the entries that are literals apart, in a template that has every key.
            Expr::Map(map, at) => {
                let mut parts = self.all(map.0.iter().map(|(_, value)| value));
                for (key, value) in &map.1 {
                    parts.extend([term(Form::Text(key.as_str().into()), [], *at), self.literal(value, *at)]);
                }
                (Form::Group, parts)
            }
            Expr::DynamicConstant(value, at) => return self.literal(value, *at),
            Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => {
                let decides = |later, earlier: Term| term(Form::Branch, [earlier, later], expression.position());
                return self.all(parts.iter()).into_iter().rev().reduce(decides).unwrap_or_default();
            }
            Expr::Dot(link, ..) | Expr::Index(link, ..) => {
                let root = self.expression(&link.lhs);
                return self.chain(root, expression);
            }
            Expr::FnCall(call, at) => return self.call(call, *at),
            Expr::Stmt(block) => return self.block(block.statements()),
            _ => return Term::default(),
        };
        term(form, parts, expression.position())
    }

    fn literal(&mut self, value: &Dynamic, at: Position) -> Term {
        let (form, parts) = match () {
            () if let Ok(n) = value.as_int() => (Form::Int(n), Vec::new()),
            () if let Ok(text) = value.as_immutable_string_ref() => (Form::Text(text.clone()), Vec::new()),
            () if let Ok(array) = value.as_array_ref() => {
                (Form::Group, array.iter().map(|item| self.literal(item, at)).collect())
            }
            () if let Ok(map) = value.as_map_ref() => {
                let entries = map
                    .iter()
                    .flat_map(|(key, value)| [term(Form::Text(key.as_str().into()), [], at), self.literal(value, at)]);
                (Form::Group, entries.collect())
            }
            () => return self.closure(value, at, 0).unwrap_or_default(),
        };
        term(form, parts, at)
    }

    fn variable(&self, name: &ImmutableString) -> Form {
        if self.locals.contains(name) {
            return Form::Local(name.clone());
        }
        match self.host.program().library.constants.borrow().find(name, || self.layer) {
            Some(value) if let Ok(n) = value.as_int() => Form::Int(n),
            Some(value) if let Ok(text) = value.clone().into_immutable_string() => Form::Text(text),
            _ => Form::Global(name.clone()),
        }
    }

    /// Rhai nests `a.b[c].d()` to the right. This applies the right side of one link to all that came before.
    fn chain(&mut self, before: Term, link: &Expr) -> Term {
        let (dotted, goes_on, rest) = match link {
            Expr::Dot(link, ..) => (true, true, &link.rhs),
            Expr::Index(link, flags, _) => (false, !flags.contains(ASTFlags::BREAK), &link.rhs),
            _ => return before,
        };
        let (step, next) = match rest {
            Expr::Dot(next, ..) | Expr::Index(next, ..) if goes_on => (&next.lhs, Some(rest)),
            _ => (rest, None),
        };
        let reached = match step {
            Expr::MethodCall(call, at) if dotted => {
                let parts: Vec<_> = [before].into_iter().chain(self.all(&call.args)).collect();
                term(Form::Method(call.name.clone()), parts, *at)
            }
            Expr::Property(name, at) => term(Form::Get, [before, term(Form::Text(name.2.clone()), [], *at)], *at),
            key => term(Form::Get, [before, self.expression(key)], key.start_position()),
        };
        match next {
            Some(next) => self.chain(reached, next),
            None => reached,
        }
    }

    fn call(&mut self, call: &FnCallExpr, at: Position) -> Term {
        // A closure that captures variables is parsed as a call that curries them in.
        let closure = match &call.args[..] {
            [Expr::DynamicConstant(value, at), captured @ ..] if call.name == "curry" => {
                self.closure(value, *at, captured.len())
            }
            _ => None,
        };
        closure.unwrap_or_else(|| term(Form::Call(call.name.clone()), self.all(&call.args), at))
    }

    fn closure(&mut self, value: &Dynamic, at: Position, captured: usize) -> Option<Term> {
        let pointer = value.read_lock::<FnPtr>()?;
        let function = self.ast.iter_fn_def().find(|function| function.name == pointer.fn_name())?;
        let parameters = function.params.get(captured..)?;
        Some(term(Form::Closure(parameters.to_vec()), [self.block_with(parameters, body(function))], at))
    }
}
