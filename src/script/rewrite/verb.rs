//! For a search, marks each test of `verb` against texts that are written out.
//!
//! A search tries only one of the many verbs that do nothing, until a script could tell them apart. Any use of `verb` could,
//! but `verb == "sing"` singles out just one. There the name becomes `verb=sing`, by which `globals` knows that.

use rhai::{Expr, FnCallExpr};

use super::Rewriter;

impl Rewriter<'_> {
    pub(super) fn mark_verb_test(&self, call: &mut FnCallExpr) {
        let (name, other) = match (call.name.as_str(), &mut call.args[..]) {
            ("==" | "!=", [Expr::Variable(name, ..), other @ Expr::StringConstant(..)])
            | ("==" | "!=", [other @ Expr::StringConstant(..), Expr::Variable(name, ..)])
            | ("contains", [other @ Expr::Array(..), Expr::Variable(name, ..)]) => (&mut name.1, &*other),
            _ => return,
        };
        let members = if let Expr::Array(members, _) = other { &members[..] } else { std::slice::from_ref(other) };
        let texts: Option<Vec<_>> = members
            .iter()
            .map(|it| if let Expr::StringConstant(text, _) = it { Some(text.as_str()) } else { None })
            .collect();
        if let Some(texts) =
            texts.filter(|_| name == "verb" && !self.variables.has("verb") && !self.is_function(&call.name))
        {
            *name = format!("verb={}", texts.join(",")).into();
        }
    }
}
