//! Adjusts a syntax tree before it runs, where Rhai alone would lose a write or take a wrong branch.
//!
//! - A chain of dots works on places (see `place`), and reads its place when it ends.
//! - A change to a copy that the author did not ask for is an error, unless the copy is passed on (see `copies`).
//! - A function that only looks into a parameter is given a place (see `lending`).
//! - A closure looks up `here` and its like when it runs, and not when it is made.
//! - `switch` matches an entity by its id.
//! - What only reads the game is first tried as a `Query`, which is quicker (see `queries`).
//! - A search learns which verbs a script tells apart (see `verb`).

mod call;
mod chain;
mod copies;
mod lending;
mod queries;
mod step;
mod verb;

use std::rc::Rc;

use rhai::{
    AST, ASTNode, Dynamic, Engine, Expr, FnCallExpr, FnPtr, ImmutableString, Module, Position, ScriptFuncDef,
    ScriptFuncPayload, Stmt, StmtBlock,
};
use rustc_hash::FxHashMap;

use super::{
    globals::{GLOBALS, Uncaptured},
    library::respelled,
};
use crate::world::World;
use chain::Usage;
use copies::{Destination, Kind, Variables};
pub use step::register;
use step::{Extent, Step};

/// Code that is ready to run.
pub struct Rewritten {
    pub statements: Vec<Stmt>,
    pub functions: Vec<ScriptFuncDef>,
}

impl Rewritten {
    pub fn module(self) -> Module {
        let mut module = Module::new();
        self.functions.into_iter().for_each(|function| _ = module.set_script_fn(function));
        module
    }

    pub fn into_ast(mut self) -> AST {
        AST::new(std::mem::take(&mut self.statements), self.module())
    }
}

/// What a rewrite needs to know of the code around it.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub engine: &'a Engine,
    pub world: &'a World,
    pub allows_unknowns: bool,
    /// Whether a script file has a function of this name.
    pub is_function: &'a dyn Fn(&str) -> bool,
    pub is_constant: &'a dyn Fn(&str) -> bool,
    /// Whether a kind or an entity has a method of this name.
    pub is_method: &'a dyn Fn(&str) -> bool,
    /// The script files' functions of this name, as they were written.
    pub definitions: &'a dyn Fn(&str) -> Vec<Rc<ScriptFuncDef>>,
}

/// `parameters` are those of a method, whose statements these then are.
pub fn rewrite(ast: &AST, parameters: &[String], surroundings: Surroundings) -> Rewritten {
    let (closures, named): (Vec<_>, Vec<_>) =
        ast.iter_fn_def().partition(|function| function.name.starts_with("anon$"));
    // Those of a script file are known to its surroundings.
    let own = named.iter().map(|function| function.name.clone()).filter(|name| !(surroundings.is_function)(name));
    let mut rewriter = Rewriter {
        surroundings,
        named: own.collect(),
        definitions: named.iter().copied().cloned().collect(),
        function: None,
        closures: closures.into_iter().map(|closure| (closure.name.clone(), closure.clone())).collect(),
        pointed_to: Vec::new(),
        variables: Variables::default(),
        functions: Vec::new(),
        is_in_shortcut: false,
    };
    named.into_iter().for_each(|function| rewriter.function(function, 0));
    let mut body = StmtBlock::new(ast.statements().to_vec(), Position::NONE, Position::NONE);
    rewriter.scope(parameters.iter().map(|name| (name.into(), Kind::Parameter)), &mut body, Destination::Returned);
    let statements = body.statements().to_vec();
    // A closure that captures nothing may lie inside a literal.
    while let Some(name) = rewriter.closures.keys().next().cloned() {
        rewriter.closure(&name, 0);
    }
    let Rewriter { mut functions, pointed_to, .. } = rewriter;
    let aliases = functions.iter().filter(|function| pointed_to.contains(&function.name));
    let aliases: Vec<_> = aliases
        .map(|function| ScriptFuncDef { name: respelled(&function.name, 0).into(), ..function.clone() })
        .collect();
    functions.extend(aliases);
    Rewritten { statements, functions }
}

struct Rewriter<'a> {
    surroundings: Surroundings<'a>,
    /// The functions that this code defines for itself.
    named: Vec<ImmutableString>,
    definitions: Vec<Rc<ScriptFuncDef>>,
    /// The function that is being rewritten.
    function: Option<ImmutableString>,
    /// Each is rewritten where it is made, among the variables that it captures.
    closures: FxHashMap<ImmutableString, Rc<ScriptFuncDef>>,
    pointed_to: Vec<ImmutableString>,
    variables: Variables,
    functions: Vec<ScriptFuncDef>,
    /// The code being rewritten runs only if a shortcut gives up, so it needs none of its own.
    is_in_shortcut: bool,
}

fn take(expression: &mut Expr) -> Expr {
    std::mem::replace(expression, Expr::Unit(Position::NONE))
}

/// Puts a step around all the statements of a block.
fn wrap(block: &mut StmtBlock, step: Step) {
    let (start, end) = (block.position(), block.end_position());
    let inner = Expr::Stmt(std::mem::take(block).into());
    *block = StmtBlock::new([Stmt::Expr(step.of(inner).into())], start, end);
}

impl Rewriter<'_> {
    fn is_function(&self, name: &str) -> bool {
        self.named.iter().any(|known| known == name) || (self.surroundings.is_function)(name)
    }

    /// Visits a block that has these variables, and whose value goes to a destination.
    fn scope(
        &mut self,
        variables: impl IntoIterator<Item = (ImmutableString, Kind)>,
        block: &mut StmtBlock,
        to: Destination,
    ) {
        let outer = self.variables.len();
        variables.into_iter().for_each(|(name, kind)| self.variables.declare(name, kind));
        if let Some((last, others)) = block.statements_mut().split_last_mut() {
            others.iter_mut().for_each(|statement| self.statement(statement, Destination::Nowhere));
            self.statement(last, to);
        }
        self.variables.truncate(outer).into_iter().for_each(|step| wrap(block, step));
    }

    fn repeatedly(&mut self, visit: impl FnOnce(&mut Self)) {
        let start = self.variables.begin_loop();
        visit(self);
        self.variables.end_loop(&start);
    }

    /// A closure's first parameters are the variables that it captures.
    fn function(&mut self, function: &ScriptFuncDef, captured: usize) {
        let kind = |at| match !function.name.starts_with("anon$") && self.borrows(function, at) {
            true => Kind::Lent,
            false => Kind::Parameter,
        };
        let parameters: Vec<_> =
            (captured..function.params.len()).map(|at| (function.params[at].clone(), kind(at))).collect();
        let uses_this = uses_this(function);
        let (mut function, outer) = (function.clone(), self.function.replace(function.name.clone()));
        let ScriptFuncPayload::Statements(body) = &mut function.body;
        self.scope(parameters, body, Destination::Returned);
        if uses_this {
            wrap(body, Step::HoldThis);
        }
        self.function = outer;
        self.functions.push(function);
    }

    fn closure(&mut self, name: &str, captured: usize) {
        if let Some(closure) = self.closures.remove(name) {
            self.function(&closure, captured);
        }
    }

    fn block(&mut self, block: &mut StmtBlock, to: Destination) {
        self.scope([], block, to);
    }

    fn statement(&mut self, statement: &mut Stmt, to: Destination) {
        match statement {
            Stmt::If(flow, _) => {
                self.value(&mut flow.expr, Destination::Test);
                self.block(&mut flow.body, to);
                self.block(&mut flow.branch, to);
            }
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => self.repeatedly(|rewriter| {
                rewriter.value(&mut flow.expr, Destination::Test);
                rewriter.block(&mut flow.body, Destination::Nowhere);
            }),
            Stmt::For(looping, _) => {
                let (member, counter, flow) = &mut **looping;
                self.value(&mut flow.expr, Destination::Argument);
                let names = [&*member].into_iter().chain(&*counter).map(|name| (name.name.clone(), Kind::LoopVariable));
                self.repeatedly(|rewriter| rewriter.scope(names, &mut flow.body, Destination::Nowhere));
            }
            Stmt::Switch(switch, _) => {
                let (subject, cases) = &mut **switch;
                self.value(subject, Destination::Test);
                *subject = Step::Switch.of(take(subject));
                for case in &mut cases.expressions {
                    self.value(&mut case.lhs, Destination::Test);
                    self.value(&mut case.rhs, to);
                }
            }
            Stmt::TryCatch(flow, _) => {
                self.block(&mut flow.body, to);
                if self.surroundings.allows_unknowns {
                    let at = flow.body.position();
                    flow.body.statements_mut().insert(0, Stmt::Expr(Step::Try.of(Expr::Unit(at)).into()));
                }
                let caught = if let Expr::Variable(name, ..) = &flow.expr { Some(name.1.clone()) } else { None };
                self.scope(caught.map(|name| (name, Kind::Parameter)), &mut flow.branch, to);
            }
            Stmt::Var(definition, ..) => {
                let (name, value, _) = &mut **definition;
                self.value(value, Destination::Kept);
                if !value.is_constant() && !matches!(value, Expr::FnCall(call, _) if call.op_token.is_some()) {
                    *value = Step::Own.of(take(value));
                }
                self.variables.declare(name.name.clone(), Kind::Own);
            }
            Stmt::Assignment(_) => match self.assignment_shortcut(statement) {
                Some(shortcut) => {
                    let at = statement.position();
                    self.behind_shortcut(|rewriter| rewriter.assignment(statement));
                    let written = Expr::Stmt(StmtBlock::new([statement.take()], at, at).into());
                    *statement = Stmt::Expr(Step::Assign(shortcut.into()).of(written).into());
                }
                None => self.assignment(statement),
            },
            Stmt::FnCall(call, at) => {
                let mut expression = Expr::FnCall(call.clone(), *at);
                self.value(&mut expression, to);
                *statement = match expression {
                    Expr::FnCall(call, at) => Stmt::FnCall(call, at),
                    other => Stmt::Expr(other.into()),
                };
            }
            Stmt::Block(block) => self.block(block, to),
            Stmt::Expr(value) => self.value(value, to),
            Stmt::BreakLoop(Some(value), ..) => self.value(value, Destination::Kept),
            Stmt::Return(Some(value), ..) => self.value(value, Destination::Returned),
            _ => {}
        }
    }

    fn behind_shortcut(&mut self, rewrite: impl FnOnce(&mut Self)) {
        self.is_in_shortcut = true;
        rewrite(self);
        self.is_in_shortcut = false;
    }

    /// Rewrites an expression that must give a plain value.
    fn value(&mut self, expression: &mut Expr, to: Destination) {
        let within = if to == Destination::Returned { Destination::Kept } else { to };
        match expression {
            _ if to != Destination::Nowhere
                && let Some(shortcut) = self.shortcut(expression) =>
            {
                self.behind_shortcut(|rewriter| rewriter.value(expression, to));
                *expression = Step::Query(shortcut.into()).of(take(expression));
            }
            _ if chain::is_chain(expression) => self.chain(expression, Usage::Read(Extent::All), to),
            Expr::InterpolatedString(parts, _) if self.surroundings.allows_unknowns => {
                let has_unknown = Rc::default();
                for part in parts.iter_mut().filter(|part| !part.is_constant()) {
                    self.value(part, Destination::Argument);
                    *part = Step::TextPart(Rc::clone(&has_unknown)).of(take(part));
                }
                *expression = Step::Text(has_unknown).of(take(expression));
            }
            Expr::InterpolatedString(parts, _) => {
                parts.iter_mut().for_each(|part| self.value(part, Destination::Argument))
            }
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                parts.iter_mut().for_each(|part| self.value(part, Destination::Test))
            }
            Expr::Coalesce(parts, _) => parts.iter_mut().for_each(|part| self.value(part, within)),
            Expr::Array(parts, _) => parts.iter_mut().for_each(|part| self.value(part, within)),
            Expr::Map(map, _) => map.0.iter_mut().for_each(|(_, value)| self.value(value, within)),
            Expr::Stmt(block) => self.block(block, to),
            Expr::FnCall(call, _) if let Some(name) = captured_by(call) => self.capture(&name, call),
            Expr::FnCall(..) => self.call(expression, to),
            Expr::DynamicConstant(..) if let Some(name) = pointer_name(expression) => self.closure(&name, 0),
            _ => {}
        }
    }

    /// Rhai captures every name that a closure uses. Of those that are no variables, it needs only `me`.
    fn capture(&mut self, closure: &str, call: &mut FnCallExpr) {
        for captured in &mut call.args[1..] {
            if let Expr::Variable(variable, _, at) = captured
                && variable.1 != "me"
                && !self.variables.has(&variable.1)
            {
                *captured = Expr::DynamicConstant(Dynamic::from(Uncaptured).into(), *at);
            }
        }
        self.closure(closure, call.args.len() - 1);
    }

    /// Rhai tries a pointer's name as a method first, and would find one of its own or of the game. So a pointer to one
    /// of this code's functions goes by a second name.
    fn pointer_to(&mut self, function: &str) -> ImmutableString {
        self.pointed_to.push(function.into());
        respelled(function, 0).into()
    }

    /// Whether a name may stand for a place, as a constant does.
    fn may_be_place(&self, name: &str) -> bool {
        let is_global = || GLOBALS.iter().any(|global| global.name == name);
        self.variables.kind(name).map_or_else(|| !is_global(), |kind| kind == Kind::Lent)
    }
}

pub fn uses_this(function: &ScriptFuncDef) -> bool {
    !lending::all_nodes(function, |path| !matches!(path, [.., ASTNode::Expr(Expr::ThisPtr(_))]))
}

/// The name of the closure that an expression makes.
fn closure_name(expression: &Expr) -> Option<String> {
    match expression {
        Expr::FnCall(call, _) => captured_by(call),
        Expr::Stmt(block) if let [.., Stmt::Expr(last)] = block.statements() => closure_name(last),
        _ => pointer_name(expression),
    }
}

fn pointer_name(expression: &Expr) -> Option<String> {
    let Expr::DynamicConstant(value, _) = expression else { return None };
    Some(value.read_lock::<FnPtr>()?.fn_name().to_owned())
}

/// A closure that captures variables is parsed as a call that curries them in. This is its name.
fn captured_by(call: &FnCallExpr) -> Option<String> {
    let is_made_by_parser = call.name == "curry" && call.hashes.is_native_only();
    pointer_name(call.args.first().filter(|_| is_made_by_parser)?)
}
