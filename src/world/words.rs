//! Text as the parser compares it: without case, accents or typography.

use std::ops::Range;

use unicode_normalization::char::decompose_compatible;

use super::markup::{LINK, LINK_TEXT, is_markup};

/// A line cut into folded words and punctuation marks, each remembering where it was typed.
#[derive(Debug, Default)]
pub struct Words {
    /// The words, joined by single spaces.
    folded: String,
    tokens: Vec<Token>,
}

#[derive(Debug)]
struct Token {
    typed: Range<usize>,
    folded: Range<usize>,
    role: Role,
}

/// What a word does between commands or nouns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Plain,
    Ends,
    Joins,
}

impl Words {
    pub fn new(line: &str) -> Self {
        let mut words = Self::default();
        words.read(line);
        words
    }

    /// Replaces the contents, keeping the buffers.
    pub fn read(&mut self, line: &str) {
        self.folded.clear();
        self.tokens.clear();
        let (mut in_word, mut at) = (false, 0);
        while let Some(c) = line[at..].chars().next() {
            let plain = line.as_bytes()[at..].iter().take_while(|byte| byte.is_ascii_lowercase()).count();
            let typed = at..at + plain.max(c.len_utf8());
            at = typed.end;
            if plain > 0 {
                self.extend(&line[typed.clone()], &typed, in_word);
                in_word = line.as_bytes().get(at) != Some(&b' ');
                at += usize::from(!in_word);
            } else if c.is_ascii() {
                self.push(c.to_ascii_lowercase(), &typed, &mut in_word);
            } else {
                decompose_compatible(c, |c| c.to_lowercase().for_each(|c| self.push(c, &typed, &mut in_word)));
            }
        }
    }

    fn push(&mut self, c: char, typed: &Range<usize>, in_word: &mut bool) {
        let mut buffer = [0; 4];
        let letters = match c {
            'a'..='z' | '0'..='9' => c.encode_utf8(&mut buffer),
            '.' | ',' | ';' | '!' | '?' => {
                *in_word = false;
                self.extend(c.encode_utf8(&mut buffer), typed, false);
                return;
            }
            '\'' | '`' | '‘' | '’' | 'ʼ' | '\u{300}'..='\u{36f}' | '\u{feff}' if !*in_word => return,
            '\'' | '`' | '‘' | '’' | 'ʼ' | '\u{300}'..='\u{36f}' | '\u{feff}' => "",
            '"' | '“' | '”' | '«' | '»' | '(' | ')' | ':' | '-' | '_' | '\u{2010}'..='\u{2015}' => {
                return *in_word = false;
            }
            _ if is_markup(c) => return,
            // A control code is shown, and so completed, as U+FFFD.
            _ if c.is_whitespace() || c.is_control() || c == '\u{fffd}' => return *in_word = false,
            'ß' => "ss",
            'æ' => "ae",
            'œ' => "oe",
            'ø' => "o",
            'đ' | 'ð' => "d",
            'ł' => "l",
            'ı' => "i",
            'þ' => "th",
            'ς' => "σ",
            _ => c.encode_utf8(&mut buffer),
        };
        self.extend(letters, typed, *in_word);
        *in_word = true;
    }

    fn extend(&mut self, letters: &str, typed: &Range<usize>, continues: bool) {
        if !continues {
            if !self.tokens.is_empty() {
                self.folded.push(' ');
            }
            self.tokens.push(Token { typed: typed.clone(), folded: self.folded.len()..0, role: Role::Plain });
        }
        self.folded.push_str(letters);
        let token = self.tokens.last_mut().expect("a word was begun");
        (token.typed.end, token.folded.end) = (typed.end, self.folded.len());
        token.role = match if continues { &self.folded[token.folded.start..] } else { letters }.as_bytes() {
            b"." | b";" | b"!" | b"?" | b"then" => Role::Ends,
            b"," | b"and" => Role::Joins,
            _ => Role::Plain,
        };
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The word at an index, or nothing past the end.
    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.folded[token.folded.clone()])
    }

    /// Whether a word ends a command, unless it is part of a name or of free text.
    pub fn ends_command(&self, at: usize) -> bool {
        self.role(at) == Role::Ends
    }

    /// Whether a word joins nouns, or commands.
    pub fn joins(&self, at: usize) -> bool {
        self.role(at) == Role::Joins
    }

    /// The first word from here on that neither ends nor joins.
    pub fn next_command(&self, from: usize) -> Option<usize> {
        (from..self.len()).find(|&at| self.role(at) == Role::Plain)
    }

    fn role(&self, at: usize) -> Role {
        self.tokens.get(at).map_or(Role::Plain, |token| token.role)
    }

    /// A run of words, joined by single spaces.
    pub fn phrase(&self, range: Range<usize>) -> &str {
        match &self.tokens[range] {
            [] => "",
            [only] => &self.folded[only.folded.clone()],
            [first, .., last] => &self.folded[first.folded.start..last.folded.end],
        }
    }

    /// The bytes of the line that a word was typed in.
    pub fn span(&self, at: usize) -> Range<usize> {
        self.tokens[at].typed.clone()
    }

    /// The bytes of the line between the words on either side of a run.
    pub fn typed<'a>(&self, line: &'a str, range: Range<usize>) -> &'a str {
        let start = range.start.checked_sub(1).map_or(0, |before| self.tokens[before].typed.end);
        let end = self.tokens.get(range.end).map_or(line.len(), |after| after.typed.start);
        line[start..end.max(start)].trim()
    }
}

/// The words and marks of a text, folded and joined by single spaces.
pub fn fold(text: &str) -> String {
    Words::new(text).folded
}

/// Whether a folded text holds these whole words, in a row.
pub fn has_phrase(text: &str, words: &str) -> bool {
    let (text, words) = (text.as_bytes(), words.as_bytes());
    let stands_at = |at: usize| {
        (at == 0 || text[at - 1] == b' ')
            && text[at..].starts_with(words)
            && text.get(at + words.len()).is_none_or(|&next| next == b' ')
    };
    !words.is_empty() && (0..(text.len() + 1).saturating_sub(words.len())).any(stands_at)
}

/// Whether a folded word is a punctuation mark.
pub fn is_mark(word: &str) -> bool {
    matches!(word.as_bytes(), [b'.' | b',' | b';' | b'!' | b'?'])
}

/// Joins names as a sentence does: "a, b or c".
pub fn series(names: &[impl AsRef<str>], conjunction: &str) -> String {
    let names: Vec<_> = names.iter().map(AsRef::as_ref).collect();
    match &names[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => names.concat(),
    }
}

/// A count with its noun: "1 step", "2 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capital(text: &str) -> String {
    let mut capital = text.to_owned();
    capitalise(&mut capital, 0);
    capital
}

/// Gives a capital to the word that starts at a byte.
pub fn capitalise(text: &mut String, start: usize) {
    if text.as_bytes().get(start).is_some_and(u8::is_ascii_graphic) {
        return text[start..=start].make_ascii_uppercase();
    }
    let mut in_command = false;
    let is_shown = |&(_, c): &(usize, char)| {
        in_command = c == LINK || (in_command && c != LINK_TEXT);
        !in_command && !is_markup(c)
    };
    if let Some((at, first)) = text[start..].char_indices().find(is_shown).filter(|(_, first)| first.is_lowercase()) {
        text.replace_range(start + at..start + at + first.len_utf8(), &first.to_uppercase().to_string());
    }
}

/// What stands between the quotes, if a text is one quotation and no more.
pub fn unquoted(text: &str) -> Option<&str> {
    let between = |(open, close): (char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.is_empty() && !inner.contains(close))
    };
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»')].into_iter().find_map(between)
}
