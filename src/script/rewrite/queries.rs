//! Finds the expressions and assignments that a query can stand for, and resolves their names.

use std::cmp::Ordering;

use rhai::{ASTFlags, Expr, FnCallExpr, ImmutableString, ScriptFuncPayload, Stmt};

use super::Rewriter;
use crate::{
    script::{
        api::KindTest,
        globals::{GLOBALS, Meaning},
        handle::Table,
        property::Name,
        query::{Assignment, Binary, Query, Shortcut, Unary},
    },
    world::{Id, Value},
};

/// A query has at most this many parts, with those of the functions that it calls.
const MOST_PARTS: usize = 100;

impl Rewriter<'_> {
    /// There is none for an expression that Rhai runs as quickly, such as `i < 10`.
    pub(super) fn shortcut(&self, expression: &Expr) -> Option<Shortcut> {
        let mut builder = Builder::new(self)?;
        let query = builder.query(expression).filter(|_| builder.saves_work)?;
        Some(Shortcut { query, globals: builder.globals })
    }

    /// Whether an expression names one entity, as `items.lamp` does.
    pub(super) fn is_entity(&self, expression: &Expr) -> bool {
        self.shortcut(expression).is_some_and(|shortcut| matches!(shortcut.query, Query::Literal(Value::Thing(_))))
    }

    pub(super) fn assignment_shortcut(&self, statement: &Stmt) -> Option<Assignment> {
        let Stmt::Assignment(assignment) = statement else { return None };
        let (operator, sides) = &**assignment;
        let operator = match operator.get_op_assignment_info() {
            Some((.., operator)) => Some(arithmetic(operator)?),
            None => None,
        };
        let [entity, value] = [&sides.lhs, &sides.rhs].map(|side| {
            let mut builder = Builder::new(self)?;
            Some(Shortcut { query: builder.query(side)?, globals: builder.globals })
        });
        let Shortcut { query: Query::Property(owner, name), globals } = entity? else { return None };
        Some(Assignment { entity: Shortcut { query: *owner, globals }, name, operator, value: value? })
    }
}

struct Builder<'b> {
    rewriter: &'b Rewriter<'b>,
    /// Those of the called function whose body is being read, if any.
    parameters: Option<Vec<ImmutableString>>,
    globals: Vec<&'static str>,
    parts: usize,
    saves_work: bool,
}

/// What a chain has led to so far.
enum Link {
    Query(Query),
    Table(Table),
}

impl<'b> Builder<'b> {
    fn new(rewriter: &'b Rewriter) -> Option<Self> {
        let builder = Self { rewriter, parameters: None, globals: Vec::new(), parts: 0, saves_work: false };
        (!rewriter.is_in_shortcut).then_some(builder)
    }

    fn query(&mut self, expression: &Expr) -> Option<Query> {
        if let Link::Query(query) = self.link(expression)? { Some(query) } else { None }
    }

    fn queries<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>) -> Option<Vec<Query>> {
        expressions.into_iter().map(|expression| self.query(expression)).collect()
    }

    fn link(&mut self, expression: &Expr) -> Option<Link> {
        self.parts += 1;
        Some(Link::Query(match expression {
            _ if self.parts > MOST_PARTS => return None,
            Expr::Unit(_) => Query::Literal(Value::Nothing),
            &Expr::BoolConstant(flag, _) => Query::Literal(flag.into()),
            &Expr::IntegerConstant(n, _) => Query::Literal(n.into()),
            Expr::StringConstant(text, _) => Query::Literal(text.as_str().into()),
            Expr::Variable(variable, ..) => return self.variable(&variable.1),
            Expr::Dot(sides, ..) | Expr::Index(sides, ..) => {
                let root = self.link(&sides.lhs)?;
                return self.follow(root, expression);
            }
            Expr::And(parts, _) => Query::Until(false, self.queries(parts.iter())?),
            Expr::Or(parts, _) => Query::Until(true, self.queries(parts.iter())?),
            Expr::FnCall(call, _) => self.call(call)?,
            Expr::Stmt(block) => self.block(block.statements())?,
            _ => return None,
        }))
    }

    fn block(&mut self, statements: &[Stmt]) -> Option<Query> {
        match statements {
            [] => Some(Query::Literal(Value::Nothing)),
            [Stmt::Expr(only)] => self.query(only),
            [Stmt::FnCall(call, _)] => self.call(call),
            [Stmt::If(flow, _)] => {
                let (body, branch) = (flow.body.statements(), flow.branch.statements());
                Some(Query::If([self.query(&flow.expr)?, self.block(body)?, self.block(branch)?].into()))
            }
            _ => None,
        }
    }

    fn variable(&mut self, name: &ImmutableString) -> Option<Link> {
        let Rewriter { variables, surroundings, .. } = self.rewriter;
        let is_constant = (surroundings.is_constant)(name);
        Some(Link::Query(match &self.parameters {
            Some(parameters) if let Some(at) = parameters.iter().position(|it| it == name) => Query::Parameter(at),
            Some(_) if is_constant => Query::Constant(name.clone()),
            None if variables.is_changed(name) => Query::Watched(name.clone()),
            None if is_constant || variables.has(name) => Query::Variable(name.clone()),
            _ => {
                let global = GLOBALS.iter().find(|global| global.name == name.as_str())?;
                (!self.rewriter.is_function(name)).then_some(())?;
                if self.parameters.is_none() && !self.globals.contains(&global.name) {
                    self.globals.push(global.name);
                }
                match global.meaning {
                    Meaning::Table(table) => return Some(Link::Table(table)),
                    Meaning::Plain(read) if global.name == "verb" => Query::Verb(read),
                    Meaning::Plain(read) => Query::Global(read),
                    Meaning::Open(_) => return None,
                }
            }
        }))
    }

    /// Applies what stands after the dot or in the brackets of `chain`. Rhai nests `a.b[c].d` to the right.
    fn follow(&mut self, from: Link, chain: &Expr) -> Option<Link> {
        let (Expr::Dot(sides, flags, _) | Expr::Index(sides, flags, _)) = chain else { return None };
        (!flags.contains(ASTFlags::NEGATED)).then_some(())?;
        let (step, rest) = match &sides.rhs {
            Expr::Dot(inner, ..) | Expr::Index(inner, ..) if !flags.contains(ASTFlags::BREAK) => {
                (&inner.lhs, Some(&sides.rhs))
            }
            last => (last, None),
        };
        self.saves_work = true;
        let next = Link::Query(match (matches!(chain, Expr::Dot(..)), from, step) {
            (true, from, Expr::Property(names, _)) => self.property(from, &names.2)?,
            (true, Link::Query(receiver), Expr::MethodCall(call, _)) => self.method(receiver, call)?,
            (false, Link::Table(Table::Lookup(classes)), id) => Query::Entity(classes, self.query(id)?.into()),
            (false, Link::Query(whole), index) => Query::Binary(Binary::Index, [whole, self.query(index)?].into()),
            _ => return None,
        });
        if let Some(rest) = rest { self.follow(next, rest) } else { Some(next) }
    }

    fn property(&self, from: Link, name: &str) -> Option<Query> {
        let world = self.rewriter.surroundings.world;
        let owner = match from {
            Link::Query(owner) => owner,
            Link::Table(Table::Vars) => Query::Literal(Id::STORY.into()),
            Link::Table(Table::Data) => return world.data.get(name).cloned().map(Query::Literal),
            Link::Table(Table::Lookup(classes)) => {
                let id = world.ids.get(name).filter(|&&id| classes.has(world.entity(id).class));
                return id.map(|&id| Query::Literal(id.into()));
            }
            Link::Table(Table::Hit) => return None,
        };
        Some(Query::Property(owner.into(), Name::new(world, name)))
    }

    fn method(&mut self, receiver: Query, call: &FnCallExpr) -> Option<Query> {
        let surroundings = &self.rewriter.surroundings;
        (!self.rewriter.is_function(&call.name) && !(surroundings.is_method)(&call.name)).then_some(())?;
        let operator = match (call.name.as_str(), &call.args[..]) {
            ("len", []) => Unary::Len,
            ("is_empty", []) => Unary::IsEmpty,
            ("is_a", [Expr::StringConstant(kind, _)]) => Unary::IsA(KindTest::new(surroundings.world, kind)?),
            ("has", [thing]) => return Some(Query::Binary(Binary::Has, [receiver, self.query(thing)?].into())),
            ("contains", [it]) => return Some(Query::Binary(Binary::Contains, [receiver, self.query(it)?].into())),
            _ => return None,
        };
        Some(Query::Unary(operator, receiver.into()))
    }

    fn call(&mut self, call: &FnCallExpr) -> Option<Query> {
        let name = call.name.as_str();
        let (operator, left, right) = match (name, &call.args[..]) {
            _ if self.rewriter.is_function(name) => return self.inline(call),
            _ if (self.rewriter.surroundings.is_method)(name) => return None,
            ("!", [operand]) => return Some(Query::Unary(Unary::Not, self.query(operand)?.into())),
            ("contains", [Expr::Array(members, _), sought]) => {
                self.saves_work = true;
                return Some(Query::Among(self.query(sought)?.into(), self.queries(members.iter())?));
            }
            (_, [left, right]) => (binary(name)?, self.query(left)?, self.query(right)?),
            _ => return None,
        };
        self.saves_work |= [&left, &right].iter().any(|it| matches!(it, Query::Global(_) | Query::Verb(_)));
        Some(Query::Binary(operator, [left, right].into()))
    }

    /// A call of a script file's function whose whole body is a query.
    fn inline(&mut self, call: &FnCallExpr) -> Option<Query> {
        (!call.capture_parent_scope && !self.rewriter.named.contains(&call.name)).then_some(())?;
        let mut functions = (self.rewriter.surroundings.definitions)(&call.name);
        functions.retain(|function| function.params.len() == call.args.len());
        let [function] = &functions[..] else { return None };
        let ScriptFuncPayload::Statements(body) = &function.body;
        let arguments = self.queries(&call.args).filter(|_| function.this_type.is_none())?;
        // This ends a function that calls itself.
        self.parts += 1;
        let outer = self.parameters.replace(function.params.to_vec());
        let body = if self.parts > MOST_PARTS { None } else { self.block(body.statements()) };
        (self.parameters, self.saves_work) = (outer, true);
        Some(Query::Call(body?.into(), arguments))
    }
}

fn binary(operator: &str) -> Option<Binary> {
    Some(match operator {
        "==" | "!=" => Binary::Equals(operator == "=="),
        "<" => Binary::Compare(Ordering::is_lt),
        "<=" => Binary::Compare(Ordering::is_le),
        ">" => Binary::Compare(Ordering::is_gt),
        ">=" => Binary::Compare(Ordering::is_ge),
        "contains" => Binary::Contains,
        _ => Binary::Arithmetic(arithmetic(operator)?),
    })
}

fn arithmetic(operator: &str) -> Option<fn(i64, i64) -> Option<i64>> {
    Some(match operator {
        "+" => i64::checked_add,
        "-" => i64::checked_sub,
        "*" => i64::checked_mul,
        "/" => i64::checked_div,
        "%" => i64::checked_rem,
        _ => return None,
    })
}
