//! Finds the parameters that a function only looks into. A stored collection is passed to one without being copied.

use rhai::{ASTFlags, ASTNode, Expr, FnCallExpr, ScriptFuncDef, ScriptFuncPayload, Stmt};

use super::{Rewriter, chain::Chain};
use crate::script::standard;

/// Whether a test holds for the path to each node in a function.
pub fn all_nodes(function: &ScriptFuncDef, mut test: impl FnMut(&[ASTNode]) -> bool) -> bool {
    let ScriptFuncPayload::Statements(body) = &function.body;
    body.statements().iter().all(|statement| statement.walk(&mut Vec::new(), &mut test))
}

impl Rewriter<'_> {
    /// Whether a call without a dot may give a place as one of its arguments.
    pub(super) fn lends(&self, call: &FnCallExpr, argument: usize) -> bool {
        let mut forms = (self.surroundings.definitions)(&call.name);
        forms.extend(self.definitions.iter().filter(|function| function.name == call.name).cloned());
        forms.retain(|function| function.params.len() == call.args.len() && function.this_type.is_none());
        !forms.is_empty() && forms.iter().all(|function| self.borrows(function, argument))
    }

    pub(super) fn borrows(&self, function: &ScriptFuncDef, parameter: usize) -> bool {
        all_nodes(function, |path| match path {
            [outer @ .., ASTNode::Expr(used @ Expr::Variable(variable, ..))] => {
                variable.1 != function.params[parameter] || self.looks_into(outer, used)
            }
            _ => true,
        })
    }

    /// Whether this use of a variable reads a part of it, or hands it to a function.
    fn looks_into(&self, outer: &[ASTNode], used: &Expr) -> bool {
        match outer {
            [.., ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))] => {
                self.is_function(&call.name) || standard::takes_place(&call.name)
            }
            [.., around, ASTNode::Expr(chain @ (Expr::Dot(sides, ..) | Expr::Index(sides, ..)))] => {
                let is_read = match around {
                    ASTNode::Stmt(Stmt::Assignment(assignment)) => !std::ptr::eq(&assignment.1.lhs, *chain),
                    ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)) => {
                        !standard::changes(&call.name)
                    }
                    // This is a link of a longer chain, and the variable is an index.
                    ASTNode::Expr(Expr::Index(_, flags, _)) => flags.contains(ASTFlags::BREAK),
                    _ => true,
                };
                let only_reads = |call: &FnCallExpr| {
                    self.changes(&call.name).is_none() && (call.args.is_empty() || standard::takes_place(&call.name))
                };
                is_read
                    && std::ptr::eq(&sides.lhs, used)
                    && Chain::new((*chain).clone()).method().is_none_or(only_reads)
            }
            _ => false,
        }
    }
}
