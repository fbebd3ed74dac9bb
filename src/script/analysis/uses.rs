//! Whether what is written to a local is ever read.

use super::term::{Form, Term};

/// The target of each write through a local in its scope, unless one of them may be read afterwards.
/// `only_changes` tells the methods that write and give nothing back.
pub fn unseen_writes<'t>(local: &str, scope: &'t [Term], only_changes: &dyn Fn(&str) -> bool) -> Vec<&'t Term> {
    let mut uses = Uses { only_changes, local, writes: Vec::new(), reads: Vec::new(), is_seen: false };
    scope.iter().for_each(|term| uses.visit(term, None));
    if uses.is_seen { Vec::new() } else { uses.writes }
}

/// How one local is used, in the order written.
struct Uses<'u, 't> {
    only_changes: &'u dyn Fn(&str) -> bool,
    local: &'u str,
    writes: Vec<&'t Term>,
    /// The key of each read in a loop, with the outermost loop around it.
    reads: Vec<(Option<&'t str>, &'t Term)>,
    /// A write may be read, or the name comes to mean something else.
    is_seen: bool,
}

impl<'t> Uses<'_, 't> {
    fn visit(&mut self, term: &'t Term, within: Option<&'t Term>) {
        let within = within.or(Some(term).filter(|term| term.repeats));
        match (&term.form, &term.parts[..]) {
            _ if self.is_seen => {}
            (Form::Let(name), _) if name == self.local => self.is_seen = true,
            (Form::For(names) | Form::Closure(names), _) if names.iter().any(|name| name == self.local) => {
                self.is_seen = true;
            }
            // A closure shares the local, and may run at any time.
            (Form::Closure(_), _) => term.each(&mut |inner| self.is_seen |= self.is_local(inner)),
            (Form::Assign(None), [target, _]) if self.is_local(target) => self.is_seen = true,
            (Form::Assign(_), [target, rest @ ..]) if self.is_local(target.root()) => self.write(target, rest, within),
            (Form::Method(name), [target, rest @ ..]) if self.is_local(target.root()) && (self.only_changes)(name) => {
                self.write(target, rest, within);
            }
            _ if self.is_local(term.root()) => {
                self.is_seen |= self.writes.iter().any(|target| overlap(first_key(target), first_key(term)));
                self.reads.extend(within.map(|around| (first_key(term), around)));
                self.visit_keys(term, within);
            }
            (_, parts) => parts.iter().for_each(|part| self.visit(part, within)),
        }
    }

    fn write(&mut self, target: &'t Term, values: &'t [Term], within: Option<&'t Term>) {
        self.visit_keys(target, within);
        values.iter().for_each(|value| self.visit(value, within));
        let in_next_round = |&(key, around): &(_, &Term)| {
            within.is_some_and(|own| std::ptr::eq(own, around)) && overlap(key, first_key(target))
        };
        self.is_seen |= self.reads.iter().any(in_next_round);
        self.writes.push(target);
    }

    fn visit_keys(&mut self, chain: &'t Term, within: Option<&'t Term>) {
        if let (Form::Get, [of, key]) = (&chain.form, &chain.parts[..]) {
            self.visit_keys(of, within);
            self.visit(key, within);
        }
    }

    fn is_local(&self, term: &Term) -> bool {
        term.is_local(self.local)
    }
}

/// The name after the first dot of a chain, if it is written out.
fn first_key(chain: &Term) -> Option<&str> {
    let (Form::Get, [of, key]) = (&chain.form, &chain.parts[..]) else { return None };
    if of.form == Form::Get { first_key(of) } else { key.text() }
}

fn overlap(a: Option<&str>, b: Option<&str>) -> bool {
    a.is_none() || b.is_none() || a == b
}
