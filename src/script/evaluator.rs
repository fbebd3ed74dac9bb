//! Runs compiled code with Rhai's look-up caches kept warm from one hook to the next.
//!
//! `Engine::eval_ast` starts cold, and finding a short hook's functions takes longer than running them.

use std::cell::{OnceCell, RefCell};

use rhai::{
    AST, Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, GlobalRuntimeState, Position, Scope, StmtBlock,
};

use super::{Reply, rewrite::Rewritten};

pub struct Compiled {
    /// As it was written, which is what analysis reads.
    pub ast: AST,
    ready: OnceCell<Ready>,
}

/// Code as it runs.
pub enum Ready {
    /// The statements as one expression.
    Block(Expr),
    /// What such code defines for itself must not stay in the caches.
    WithFunctions(AST),
}

impl From<AST> for Compiled {
    fn from(ast: AST) -> Self {
        Self { ast, ready: OnceCell::new() }
    }
}

impl Compiled {
    /// Rewrites the code when it first runs.
    pub fn ready(&self, rewrite: impl FnOnce(&AST) -> Rewritten) -> &Ready {
        self.ready.get_or_init(|| match rewrite(&self.ast) {
            Rewritten { statements, functions } if functions.is_empty() => {
                Ready::Block(Expr::Stmt(StmtBlock::new(statements, Position::NONE, Position::NONE).into()))
            }
            rewritten => Ready::WithFunctions(rewritten.into_ast()),
        })
    }
}

pub struct Evaluator {
    pub engine: Engine,
    /// A hook that runs inside another needs a runtime of its own.
    #[allow(clippy::vec_box, reason = "one is taken out and put back for every hook")]
    idle: RefCell<Vec<Box<(GlobalRuntimeState, Caches)>>>,
}

impl Evaluator {
    pub fn new(engine: Engine) -> Self {
        Self { engine, idle: RefCell::default() }
    }

    pub fn run(&self, code: &Ready, scope: &mut Scope) -> Reply {
        match code {
            Ready::Block(block) => self.warm(scope, |context| context.eval_expression_tree(&block.into())),
            // The variables are dropped here, on the large stack.
            Ready::WithFunctions(ast) => self.engine.eval_ast_with_scope(&mut std::mem::take(scope), ast),
        }
    }

    pub fn call_native(&self, function: &str, arguments: &mut [&mut Dynamic]) -> Reply {
        self.warm(&mut Scope::new(), |context| context.call_native_fn_raw(function, true, arguments))
    }

    pub fn call(&self, function: &str, mut argument: Option<Dynamic>) -> Reply {
        let mut arguments: Vec<_> = argument.iter_mut().collect();
        self.warm(&mut Scope::new(), |context| context.call_fn_raw(function, false, false, &mut arguments))
    }

    fn warm(&self, scope: &mut Scope, run: impl FnOnce(&mut EvalContext) -> Reply) -> Reply {
        let idle = self.idle.borrow_mut().pop();
        let mut runtime = idle.unwrap_or_else(|| Box::new((self.engine.new_global_runtime_state(), Caches::new())));
        let result = run(&mut EvalContext::new(&self.engine, &mut runtime.0, &mut runtime.1, scope, None));
        self.idle.borrow_mut().push(runtime);
        result.or_else(|error| match *error {
            EvalAltResult::Return(value, _) | EvalAltResult::Exit(value, _) => Ok(value),
            _ => Err(error),
        })
    }
}
