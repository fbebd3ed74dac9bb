//! Indexes the names in a piece of Rhai. One pass from left to right gives each chain of dots its type.

use ecow::{EcoString, eco_format};

use super::{
    Index, Namespace, Role, Slot, Symbol,
    excerpt::Excerpt,
    tokens::{Kind, Token, tokens},
};
use crate::{
    diagnostic::Span,
    script::{
        analysis::types::{InferredType, Which, visits_members},
        globals::GLOBALS,
    },
    world::Classes,
};

#[rustfmt::skip]
pub const KEYWORDS: [&str; 21] = [
    "break", "catch", "const", "continue", "do", "else", "false", "fn", "for", "if", "in", "let", "loop", "return",
    "switch", "this", "throw", "true", "try", "until", "while",
];

/// After these a bar opens a closure, and is no operator.
const BEFORE_A_CLOSURE: [&str; 9] = ["(", "[", "{", ",", ";", ":", "=", "=>", "return"];

/// The chain of dots, brackets and calls that ends with some token.
#[derive(Clone, Copy, Default)]
pub struct Chain {
    pub start: usize,
    pub holds: InferredType,
}

struct Local {
    name: EcoString,
    declared: Span,
    holds: InferredType,
    /// The tokens that can see it.
    scope: std::ops::Range<usize>,
}

pub struct Reader<'r> {
    pub index: &'r mut Index,
    pub excerpt: &'r Excerpt<'r>,
    pub tokens: &'r [Token<'r>],
    /// One for each token read so far.
    pub chains: Vec<Chain>,
    locals: Vec<Local>,
    me: Option<Which>,
}

/// Indexes code that is written on `me`, with the parameters of the method that it is.
pub fn add(index: &mut Index, excerpt: &Excerpt, me: Option<Which>, parameters: &[(&str, Span)]) {
    read(index, excerpt, me, parameters);
}

/// Indexes the code of a `${…}`, whose value the player reads.
pub fn add_shown(index: &mut Index, excerpt: &Excerpt, me: Option<Which>) {
    if let Chain { start: 0, holds: InferredType::Text(meaning) } = read(index, excerpt, me, &[]) {
        index.note(excerpt.span(0..excerpt.text.len()), "", meaning.into(), Role::Spelling);
    }
}

/// Indexes code, and gives the chain that it ends with.
fn read(index: &mut Index, excerpt: &Excerpt, me: Option<Which>, parameters: &[(&str, Span)]) -> Chain {
    let tokens = &tokens(&excerpt.text);
    let mut reader = Reader { index, excerpt, tokens, chains: Vec::new(), locals: Vec::new(), me };
    parameters.iter().for_each(|&(name, at)| reader.declare(name, at, 0..tokens.len()));
    for at in 0..tokens.len() {
        let chain = reader.read(at);
        reader.chains.push(chain);
    }
    reader.note_values();
    reader.note_colours();
    reader.before(tokens.len(), 1)
}

impl<'r> Reader<'r> {
    /// The name or sign that stands this far from a token. A literal, or nothing, gives `""`.
    pub fn near(&self, at: usize, distance: isize) -> &'r str {
        let token = at.checked_add_signed(distance).and_then(|at| self.tokens.get(at));
        token.filter(|token| matches!(token.kind, Kind::Name | Kind::Sign)).map_or("", |token| token.text)
    }

    /// The chain that ends this far before a token.
    pub fn before(&self, at: usize, distance: usize) -> Chain {
        at.checked_sub(distance).and_then(|at| self.chains.get(at)).copied().unwrap_or_default()
    }

    /// Whether a bracket follows a value, and so calls or indexes it.
    pub fn follows_value(&self, bracket: usize) -> bool {
        self.tokens[..bracket].last().is_some_and(|token| match token.kind {
            Kind::Name => token.text == "this" || !KEYWORDS.contains(&token.text),
            Kind::Sign => matches!(token.text, ")" | "]"),
            _ => false,
        })
    }

    pub fn is_dotted(&self, at: usize) -> bool {
        matches!(self.near(at, -1), "." | "?.")
    }

    pub fn span(&self, at: usize) -> Span {
        self.excerpt.span(self.tokens[at].range.clone())
    }

    fn read(&mut self, at: usize) -> Chain {
        let token = &self.tokens[at];
        match (token.kind, self.near(at, 0), token.partner) {
            (Kind::Name, ..) if self.is_dotted(at) => self.member(at),
            (Kind::Name, ..) => Chain { start: at, holds: self.name(at) },
            (_, "]" | ")", Some(open)) if self.follows_value(open) => {
                let holds = if token.text == "]" { self.indexed(open, at) } else { self.result(open) };
                Chain { start: self.before(open, 1).start, holds }
            }
            (_, "]" | ")", Some(open)) => {
                let is_wrapped = token.text == ")" && self.before(at, 1).start == open + 1;
                Chain { start: open, holds: if is_wrapped { self.before(at, 1).holds } else { InferredType::Unknown } }
            }
            (_, sign, _) => {
                self.bind(at, sign);
                Chain { start: at, holds: InferredType::Unknown }
            }
        }
    }

    /// Declares or types the locals, or the function, that a sign completes.
    fn bind(&mut self, at: usize, sign: &str) {
        let value = self.before(at, 1);
        match (sign, self.near(value.start, -1)) {
            (";", "=") if self.near(value.start, -3) == "let" => self.set_type(value.start - 2, value.holds),
            ("{", "in") if self.near(value.start, -3) == "for" => self.set_type(value.start - 2, value.holds.member()),
            ("}", _) if let Some(name) = self.function_closed_by(at) => {
                let is_all = self.tokens[at].partner == value.start.checked_sub(1);
                let result =
                    self.index.results.entry(name.into()).and_modify(|overloaded| *overloaded = InferredType::Unknown);
                result.or_insert(if is_all { value.holds } else { InferredType::Unknown });
            }
            ("|", _) if at == 0 || BEFORE_A_CLOSURE.contains(&self.near(at, -1)) => self.open_closure(at),
            _ => {}
        }
    }

    /// Declares the parameters that follow a bar, for as long as the closure's one expression lasts.
    fn open_closure(&mut self, bar: usize) {
        let is_listed = |&at: &usize| self.tokens[at].kind == Kind::Name || self.near(at, 0) == ",";
        let body = (bar + 1..self.tokens.len()).find(|at| !is_listed(at)).filter(|&at| self.near(at, 0) == "|");
        let Some(body) = body else { return };
        let ends = [",", ";"].into_iter().filter_map(|sign| self.next_beside(body, sign));
        let end = ends.min().unwrap_or(self.end_of(self.tokens[bar].within));
        for name in (bar + 1..body).step_by(2) {
            self.declare(self.tokens[name].text, self.span(name), name..end);
        }
        if visits_members(self.near(bar, -2)) {
            self.set_type(bar + 1, self.before(bar, 4).holds.member());
        }
    }

    fn function_closed_by(&self, brace: usize) -> Option<&'r str> {
        let parameters = self.tokens[self.tokens[brace].partner?.checked_sub(1)?].partner?;
        (self.near(parameters, -2) == "fn").then(|| self.near(parameters, -1))
    }

    fn set_type(&mut self, declaration: usize, holds: InferredType) {
        let declared = (declaration < self.tokens.len()).then(|| self.span(declaration));
        self.locals.iter_mut().rfind(|it| Some(it.declared) == declared).into_iter().for_each(|it| it.holds = holds);
    }

    /// The token that closes a bracket, or else the end of the code.
    fn end_of(&self, bracket: Option<usize>) -> usize {
        bracket.and_then(|bracket| self.tokens[bracket].partner).unwrap_or(self.tokens.len())
    }

    /// The next such sign that is as deep in brackets as a token.
    fn next_beside(&self, at: usize, sign: &str) -> Option<usize> {
        let within = self.tokens[at].within;
        (at..self.end_of(within)).find(|&next| self.tokens[next].within == within && self.near(next, 0) == sign)
    }

    /// The offset in the file at which a token, or else the code, ends.
    fn offset_after(&self, at: usize) -> u32 {
        let end = self.tokens.get(at).map_or(self.excerpt.text.len(), |token| token.range.end);
        self.excerpt.span(end..end).start
    }

    fn declare(&mut self, name: &str, declared: Span, scope: std::ops::Range<usize>) {
        let role = Role::Definition(self.offset_after(scope.end));
        self.index.note(declared, name, Slot::Prose, role).symbol = Some(local_symbol(name, declared));
        self.locals.retain(|local| local.scope.end > self.chains.len());
        self.locals.push(Local { name: name.into(), declared, holds: InferredType::Unknown, scope });
    }

    fn note_name(&mut self, at: usize, slot: Slot, role: Role, namespace: Option<Namespace>) {
        let (name, span) = (self.tokens[at].text, self.span(at));
        let mention = self.index.note(span, name, slot, role);
        mention.is_bare = true;
        if let Some(namespace) = namespace {
            mention.symbol = Some(Symbol { namespace, name: name.into(), owner: None });
        }
    }

    /// A name that follows no dot.
    fn name(&mut self, at: usize) -> InferredType {
        let (Token { text: name, within, .. }, span) = (&self.tokens[at], self.span(at));
        let outer = |distance| within.map_or("", |bracket| self.near(bracket, distance));
        let body_after = |at| self.end_of(self.next_beside(at, "{"));
        let statement_end = || self.next_beside(at, ";").unwrap_or(self.end_of(*within));
        match (self.near(at, -1), self.near(at, 1), *within) {
            _ if KEYWORDS.contains(name) => {}
            ("fn", ..) => self.note_name(at, Slot::Function, Role::Definition(self.offset_after(body_after(at))), None),
            ("const", _, None) if self.index.world.scripts.contains(&span.file) => {
                let role = Role::Definition(self.offset_after(statement_end()));
                self.note_name(at, Slot::Prose, role, Some(Namespace::Constant));
            }
            ("let" | "const", ..) => self.declare(name, span, statement_end()..self.end_of(*within)),
            ("for", ..) => self.declare(name, span, self.next_beside(at, "{").unwrap_or(at)..body_after(at)),
            (.., Some(bracket)) if outer(0) == "(" && (outer(-2) == "fn" || matches!(outer(-1), "for" | "catch")) => {
                self.declare(name, span, at..body_after(bracket));
            }
            ("#{" | ",", ":", _) if outer(0) == "#{" => self.note_name(at, Slot::Stored, Role::Use, None),
            (_, "(", _) => self.note_name(at, Slot::Name, Role::Use, Some(Namespace::Function)),
            _ => return self.variable(at),
        }
        InferredType::Unknown
    }

    fn variable(&mut self, at: usize) -> InferredType {
        let (name, span, is_assigned) = (self.tokens[at].text, self.span(at), self.near(at, 1) == "=");
        if let Some(local) = self.locals.iter_mut().rfind(|local| local.name == name && local.scope.contains(&at)) {
            if local.declared != span {
                self.index.note(span, name, Slot::Name, Role::Use).symbol = Some(local_symbol(name, local.declared));
            }
            if is_assigned {
                local.holds = InferredType::Unknown;
            }
            return local.holds;
        }
        let is_global = GLOBALS.iter().any(|global| global.name == name);
        let namespace = if self.index.functions.contains(name) { Namespace::Function } else { Namespace::Constant };
        self.note_name(at, Slot::Name, Role::Use, (!is_global).then_some(namespace));
        let me = InferredType::Entity(self.me.unwrap_or(Which::OneOf(Classes::ENTITIES)));
        InferredType::of_global(&self.index.world, name, me)
    }

    /// A name after a dot.
    fn member(&mut self, at: usize) -> Chain {
        let (of, name) = (self.before(at, 2), self.tokens[at].text);
        if self.near(at, 1) == "(" {
            self.note_name(at, Slot::Member(of.holds), Role::Use, Some(Namespace::Function));
        } else {
            self.note_name(at, Slot::key_of(of.holds), Role::Use, None);
        }
        Chain { start: of.start, holds: of.holds.get(&self.index.world, Some(name)) }
    }

    /// What `value[…]` gives.
    fn indexed(&self, open: usize, close: usize) -> InferredType {
        let key = match self.tokens[open + 1..close] {
            [Token { kind: Kind::Text | Kind::Number, text, .. }] => Some(text),
            _ => None,
        };
        self.before(open, 1).holds.get(&self.index.world, key)
    }

    /// What a call gives.
    fn result(&mut self, open: usize) -> InferredType {
        let (name, first) = (self.near(open, -1), &self.tokens[open + 1]);
        if let Some(&result) = self.index.results.get(name) {
            return result;
        }
        let receiver = self.is_dotted(open - 1).then(|| self.before(open, 3).holds);
        let literal = (first.kind == Kind::Text).then_some(first.text);
        self.index.created_kinds.extend(literal.filter(|_| name == "create").map(EcoString::from));
        InferredType::of_call(&self.index.world, name, receiver, literal)
    }
}

fn local_symbol(name: &str, declared: Span) -> Symbol {
    let owner = eco_format!("{}:{}", declared.file.0, declared.start);
    Symbol { namespace: Namespace::Local, name: name.into(), owner: Some(owner) }
}
