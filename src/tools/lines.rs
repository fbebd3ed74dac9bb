//! The lines of a stream, in bounded memory, however it was saved: UTF-8 or marked UTF-16, with any line ending.

use std::io::{self, Read};

use crate::{diagnostic::Decoder, limits};

const CHUNK: usize = 1 << 16;

pub struct Lines<R> {
    input: R,
    decoder: Decoder,
    bytes: Vec<u8>,
    /// Decoded text, of which the first `taken` bytes have been handed out.
    text: String,
    taken: usize,
    ended: bool,
    /// The last line ended in a carriage return, which a line feed may complete.
    after_return: bool,
    /// The number of the last line handed out.
    pub number: usize,
    /// Some bytes were not text. Each stands in its line as U+FFFD or as a null.
    pub malformed: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: Decoder::new(),
            bytes: vec![0; CHUNK],
            text: String::new(),
            taken: 0,
            ended: false,
            after_return: false,
            number: 0,
            malformed: false,
        }
    }

    /// Moves to the next line and gives its range in `text`.
    /// `waiting` is called before each read, which may block.
    pub fn advance(
        &mut self,
        mut waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<std::ops::Range<usize>>> {
        let mut searched = 0;
        loop {
            let rest = &self.text.as_bytes()[self.taken..];
            if self.after_return && !rest.is_empty() {
                self.taken += usize::from(rest[0] == b'\n');
                self.after_return = false;
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            if let Some(length) = end.or((self.ended && !rest.is_empty()).then_some(rest.len())) {
                let line = self.taken..self.taken + length;
                self.after_return = rest.get(length) == Some(&b'\r');
                self.taken = (line.end + 1).min(self.text.len());
                self.number += 1;
                return Ok(Some(line));
            }
            if self.ended {
                return Ok(None);
            }
            // A line can be as long as a file, for `@save`. What is past that is dropped.
            self.text.drain(..std::mem::take(&mut self.taken));
            self.text.truncate(self.text.ceil_char_boundary(limits::FILE_BYTES + 1));
            searched = self.text.len();
            waiting()?;
            self.fill()?;
        }
    }

    pub fn text(&self, line: std::ops::Range<usize>) -> &str {
        &self.text[line]
    }

    fn fill(&mut self) -> io::Result<()> {
        let count = self.input.read(&mut self.bytes)?;
        self.ended = count == 0;
        let start = self.text.len();
        let replaced = self.decoder.decode(&self.bytes[..count], &mut self.text);
        self.malformed |= replaced || self.text[start..].contains('\0');
        Ok(())
    }
}
