//! Indexes the names in a piece of Rhai. One pass from left to right gives each chain of dots its type.

use ecow::{EcoString, eco_format};

use super::{
    Index, Namespace, Role, Slot, Symbol,
    excerpt::Excerpt,
    holds::Holds,
    tokens::{Kind, Token, tokens},
};
use crate::{
    diagnostic::Span,
    script::globals::GLOBALS,
    world::{Classes, Entity, PRONOUNS, Prop, STATUSES, Type},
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
pub struct Chain<'w> {
    pub start: usize,
    pub holds: Holds<'w>,
}

struct Local<'w> {
    name: EcoString,
    declared: Span,
    holds: Holds<'w>,
    /// The tokens that can see it.
    scope: std::ops::Range<usize>,
}

pub struct Reader<'r, 'w> {
    pub index: &'r mut Index<'w>,
    pub excerpt: &'r Excerpt<'r>,
    pub tokens: &'r [Token<'r>],
    /// One for each token read so far.
    pub chains: Vec<Chain<'w>>,
    locals: Vec<Local<'w>>,
    me: Option<&'w Entity>,
}

/// Indexes code that is written on `me`, with the parameters of the method that it is.
pub fn add<'w>(index: &mut Index<'w>, excerpt: &Excerpt, me: Option<&'w Entity>, parameters: &[(&str, Span)]) {
    read(index, excerpt, me, parameters);
}

/// Indexes the code of a `${…}`, whose value the player reads.
pub fn add_shown<'w>(index: &mut Index<'w>, excerpt: &Excerpt, me: Option<&'w Entity>) {
    if let Chain { start: 0, holds: Holds::Word(slot) } = read(index, excerpt, me, &[]) {
        index.note(excerpt.span(0..excerpt.text.len()), "", slot, Role::Spelling);
    }
}

/// Indexes code, and gives the chain that it ends with.
fn read<'w>(
    index: &mut Index<'w>,
    excerpt: &Excerpt,
    me: Option<&'w Entity>,
    parameters: &[(&str, Span)],
) -> Chain<'w> {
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

impl<'r, 'w> Reader<'r, 'w> {
    /// The name or sign that stands this far from a token. A literal, or nothing, gives `""`.
    pub fn near(&self, at: usize, distance: isize) -> &'r str {
        let token = at.checked_add_signed(distance).and_then(|at| self.tokens.get(at));
        token.filter(|token| matches!(token.kind, Kind::Name | Kind::Sign)).map_or("", |token| token.text)
    }

    /// The chain that ends this far before a token.
    pub fn before(&self, at: usize, distance: usize) -> Chain<'w> {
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

    fn read(&mut self, at: usize) -> Chain<'w> {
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
                Chain { start: open, holds: if is_wrapped { self.before(at, 1).holds } else { Holds::Unknown } }
            }
            (_, sign, _) => {
                self.bind(at, sign);
                Chain { start: at, holds: Holds::Unknown }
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
                    self.index.results.entry(name.into()).and_modify(|overloaded| *overloaded = Holds::Unknown);
                result.or_insert(if is_all { value.holds } else { Holds::Unknown });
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
        if matches!(self.near(bar, -2), "filter" | "map" | "find" | "some" | "all") {
            self.set_type(bar + 1, self.before(bar, 4).holds.member());
        }
    }

    fn function_closed_by(&self, brace: usize) -> Option<&'r str> {
        let parameters = self.tokens[self.tokens[brace].partner?.checked_sub(1)?].partner?;
        (self.near(parameters, -2) == "fn").then(|| self.near(parameters, -1))
    }

    fn set_type(&mut self, declaration: usize, holds: Holds<'w>) {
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
        self.locals.push(Local { name: name.into(), declared, holds: Holds::Unknown, scope });
    }

    fn note_name(&mut self, at: usize, slot: Slot<'w>, role: Role, namespace: Option<Namespace>) {
        let (name, span) = (self.tokens[at].text, self.span(at));
        let mention = self.index.note(span, name, slot, role);
        mention.is_bare = true;
        if let Some(namespace) = namespace {
            mention.symbol = Some(Symbol { namespace, name: name.into(), owner: None });
        }
    }

    /// A name that follows no dot.
    fn name(&mut self, at: usize) -> Holds<'w> {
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
        Holds::Unknown
    }

    fn variable(&mut self, at: usize) -> Holds<'w> {
        let (name, span, is_assigned) = (self.tokens[at].text, self.span(at), self.near(at, 1) == "=");
        if let Some(local) = self.locals.iter_mut().rfind(|local| local.name == name && local.scope.contains(&at)) {
            if local.declared != span {
                self.index.note(span, name, Slot::Name, Role::Use).symbol = Some(local_symbol(name, local.declared));
            }
            if is_assigned {
                local.holds = Holds::Unknown;
            }
            return local.holds;
        }
        let global = GLOBALS.iter().find(|global| global.name == name);
        let namespace = if self.index.functions.contains(name) { Namespace::Function } else { Namespace::Constant };
        self.note_name(at, Slot::Name, Role::Use, global.is_none().then_some(namespace));
        match (name, global) {
            ("me", _) if let Some(me) = self.me => Holds::Entity(Classes::of(&[me.class]), Some(me)),
            ("player", _) if !self.index.world.may_change_player => self.lookup(Classes::PLAYER, name),
            ("player", _) => Holds::Entity(Classes::CHARACTERS, None),
            ("vars", _) => Holds::Table(Slot::Var),
            ("data", _) => Holds::Table(Slot::Data),
            ("hit", _) => Holds::Table(Slot::OneOf(&["damage", "attacker", "target", "weapon"])),
            ("verb", _) => Holds::Word(Slot::Verb),
            ("direction", _) => Holds::Word(Slot::Direction),
            ("ending", _) => Holds::Word(Slot::OneOf(&["won", "lost", "quit"])),
            ("text", _) => Holds::Word(Slot::Prose),
            (_, Some(global)) if global.holds == "Table" => Holds::Table(Slot::Id(global.classes)),
            (_, Some(global)) if global.classes != Classes::NONE => Holds::Entity(global.classes, None),
            _ => Holds::Unknown,
        }
    }

    fn lookup(&self, classes: Classes, id: &str) -> Holds<'w> {
        let entity = self.index.entity(id);
        Holds::Entity(entity.map_or(classes, |entity| Classes::of(&[entity.class])), entity)
    }

    /// A name after a dot.
    fn member(&mut self, at: usize) -> Chain<'w> {
        let (of, name) = (self.before(at, 2), self.tokens[at].text);
        if self.near(at, 1) == "(" {
            let slot = if let Holds::Entity(..) = of.holds { of.holds.key() } else { Holds::Unknown.key() };
            self.note_name(at, slot, Role::Use, Some(Namespace::Function));
        } else {
            self.note_name(at, of.holds.key(), Role::Use, None);
        }
        Chain { start: of.start, holds: self.property(of.holds, name) }
    }

    fn property(&self, of: Holds<'w>, name: &str) -> Holds<'w> {
        let (classes, entity) = match (of, name) {
            (Holds::Table(Slot::Id(classes)), _) if name != "len" => return self.lookup(classes, name),
            (Holds::Table(Slot::OneOf(_)), "attacker" | "target") => return Holds::Entity(Classes::CHARACTERS, None),
            (Holds::Table(Slot::OneOf(_)), "weapon") => return Holds::Entity(Classes::ITEMS, None),
            (Holds::Entity(classes, entity), _) if !self.index.world.prop_ids.contains_key(name) => (classes, entity),
            _ => return Holds::Unknown,
        };
        match (name, Prop::builtin_named(name).map(|(_, builtin)| builtin.holds)) {
            ("id", _) => Holds::Word(Slot::Id(classes)),
            ("kind", _) => Holds::Word(Slot::Kind(classes)),
            ("stage", _) => Holds::Word(Slot::Stage(entity)),
            ("status", _) => Holds::Word(Slot::OneOf(&STATUSES)),
            ("pronoun", _) => Holds::Word(Slot::OneOf(&PRONOUNS)),
            (_, Some(Type::Thing(classes))) => Holds::Entity(classes, None),
            (_, Some(Type::Things(classes))) => Holds::Several(classes),
            (_, Some(Type::Text | Type::Prose)) => Holds::Word(Slot::Prose),
            _ => Holds::Unknown,
        }
    }

    /// What `value[…]` gives.
    fn indexed(&self, open: usize, close: usize) -> Holds<'w> {
        match (self.before(open, 1).holds, &self.tokens[open + 1..close]) {
            (of @ Holds::Several(_), _) => of.member(),
            (of, [Token { kind: Kind::Text | Kind::Number, text, .. }]) => self.property(of, text),
            (of, _) => of.member(),
        }
    }

    /// What a call gives.
    fn result(&mut self, open: usize) -> Holds<'w> {
        let world = self.index.world;
        match (self.near(open, -1), self.before(open, 3).holds.member()) {
            ("filter", Holds::Entity(classes, _)) if self.is_dotted(open - 1) => Holds::Several(classes),
            ("find", member) if self.is_dotted(open - 1) => member,
            ("to_lower" | "to_upper" | "split", _) => Holds::Word(Slot::Prose),
            (name, _) if let Some(&result) = self.index.results.get(name) => result,
            ("create", _) if let Some(kind) = world.kind_named(self.tokens[open + 1].text) => {
                let template = &world.kind(kind).template;
                self.index.created_kinds.insert(template.id.clone());
                Holds::Entity(Classes::of(&[template.class]), Some(template))
            }
            _ => Holds::Unknown,
        }
    }
}

fn local_symbol(name: &str, declared: Span) -> Symbol {
    let owner = eco_format!("{}:{}", declared.file.0, declared.start);
    Symbol { namespace: Namespace::Local, name: name.into(), owner: Some(owner) }
}
