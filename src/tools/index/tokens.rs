//! Splits Rhai into tokens and pairs its brackets. Unlike Rhai's own lexer it takes any text, and counts in bytes.

use std::ops::Range;

use crate::diagnostic::is_in_word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// A whole text, without its quotes.
    Text,
    /// The part of a text between backticks that stands beside a `${…}`.
    Piece,
    Sign,
}

pub struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
    pub range: Range<usize>,
    /// The innermost bracket that is open here.
    pub within: Option<usize>,
    /// For a bracket, the other of its pair.
    pub partner: Option<usize>,
    /// How many commas there have been since that innermost bracket opened.
    pub argument: usize,
}

const LONG_SIGNS: [&str; 18] =
    ["..=", "..", "?.", "?[", "??", "#{", "==", "!=", "=>", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "||", "&&"];

#[derive(Default)]
struct Lexer<'t> {
    code: &'t str,
    at: usize,
    tokens: Vec<Token<'t>>,
    /// The open brackets, each with its number of commas so far.
    open: Vec<(usize, usize)>,
}

pub fn tokens(code: &str) -> Vec<Token<'_>> {
    let mut lexer = Lexer { code, ..Lexer::default() };
    while let Some(first) = lexer.rest().chars().next() {
        lexer.token(first);
    }
    lexer.tokens
}

impl<'t> Lexer<'t> {
    fn rest(&self) -> &'t str {
        &self.code[self.at..]
    }

    fn token(&mut self, first: char) {
        let rest = self.rest();
        let until = |end: Option<usize>| end.unwrap_or(rest.len());
        match first {
            _ if first.is_whitespace() => self.at += first.len_utf8(),
            '/' if rest.starts_with("//") => self.at += until(rest.find('\n')),
            '/' if rest.starts_with("/*") => self.at += comment_length(rest),
            '"' | '\'' => self.quoted(first),
            '`' => {
                self.at += 1;
                self.backticked(Kind::Text);
            }
            '#' if rest.trim_start_matches('#').starts_with('"') => self.raw(),
            _ if is_in_word(first) => {
                let kind = if first.is_ascii_digit() { Kind::Number } else { Kind::Name };
                self.take(kind, until(rest.find(|c| !is_in_word(c))));
            }
            _ => self
                .sign(LONG_SIGNS.iter().find(|sign| rest.starts_with(*sign)).map_or(first.len_utf8(), |it| it.len())),
        }
    }

    fn take(&mut self, kind: Kind, length: usize) {
        let (range, open) = (self.at..self.at + length, self.open.last());
        let (within, argument) = (open.map(|&(bracket, _)| bracket), open.map_or(0, |&(_, commas)| commas));
        self.tokens.push(Token { kind, text: &self.code[range.clone()], range, within, partner: None, argument });
        self.at += length;
    }

    fn sign(&mut self, length: usize) {
        let (sign, this) = (&self.rest()[..length], self.tokens.len());
        let opener = if matches!(sign, ")" | "]" | "}") { self.open.pop().map(|(bracket, _)| bracket) } else { None };
        self.take(Kind::Sign, length);
        match (sign, opener) {
            ("(" | "[" | "?[" | "{" | "#{" | "${", _) => self.open.push((this, 0)),
            (",", _) => self.open.last_mut().into_iter().for_each(|(_, commas)| *commas += 1),
            (_, Some(opener)) => {
                (self.tokens[opener].partner, self.tokens[this].partner) = (Some(this), Some(opener));
                if self.tokens[opener].text == "${" {
                    self.backticked(Kind::Piece);
                }
            }
            _ => {}
        }
    }

    /// A text that is never closed ends with its line.
    fn quoted(&mut self, quote: char) {
        self.at += 1;
        let (rest, mut is_escaped) = (self.rest(), false);
        let ends = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == quote && !was_escaped
        };
        let closed = rest.find(ends);
        self.take(Kind::Text, closed.or(rest.find('\n')).unwrap_or(rest.len()));
        self.at += usize::from(closed.is_some());
    }

    fn raw(&mut self) {
        let hashes = self.rest().len() - self.rest().trim_start_matches('#').len();
        let close = format!("\"{}", "#".repeat(hashes));
        self.at += close.len();
        self.take(Kind::Text, self.rest().find(&close).unwrap_or(self.rest().len()));
        self.at = self.code.len().min(self.at + close.len());
    }

    /// Takes a text up to its closing backtick or its next `${`.
    fn backticked(&mut self, kind: Kind) {
        let rest = self.rest();
        let closed = rest.find('`');
        let end = closed.unwrap_or(rest.len());
        if let Some(code) = rest[..end].find("${") {
            self.take(Kind::Piece, code);
            self.sign(2);
        } else {
            self.take(kind, end);
            self.at += usize::from(closed.is_some());
        }
    }
}

/// The length of the block comment that starts a text. They nest.
fn comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while at < text.len() {
        match &text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] if depth == 1 => return at + 2,
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    text.len()
}
