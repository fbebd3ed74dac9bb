//! Keys that act as soon as they are pressed: a world's keys and the arrows in a tile room, and those of the pager.

use std::{collections::BTreeMap, io};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::tty::RawMode;

/// What a key means in a tile room.
pub enum Key {
    Command(String),
    /// `:`, which opens the ordinary prompt.
    Prompt,
    Leave,
}

/// What a key means at a pause in long output.
pub enum More {
    Page,
    Line,
    /// All the rest, with the letter if the player has begun to type a command.
    Rest(Option<char>),
    /// The window has changed size, so the pause must be drawn again.
    Redraw,
}

pub struct Keyboard {
    _mode: RawMode,
}

fn has_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL)
}

impl Keyboard {
    pub fn new() -> io::Result<Self> {
        Ok(Self { _mode: RawMode::enter()? })
    }

    /// The next key that is pressed, or nothing if the window changes size first.
    fn next(&self) -> io::Result<Option<KeyEvent>> {
        loop {
            match event::read()? {
                Event::Key(key) if !key.is_release() => return Ok(Some(key)),
                Event::Resize(..) => return Ok(None),
                _ => {}
            }
        }
    }

    /// Waits for an arrow, or one of the world's `keys`.
    pub fn read(&self, keys: &BTreeMap<char, String>) -> io::Result<Key> {
        while let Some(key) = self.next()? {
            let command = match key.code {
                KeyCode::Char('c' | 'd') if has_control(key) => return Ok(Key::Leave),
                KeyCode::Char(_) if has_control(key) => continue,
                KeyCode::Char(':') => return Ok(Key::Prompt),
                KeyCode::Char(letter) if keys.keys().any(|known| letter.to_lowercase().eq([*known])) => {
                    letter.to_lowercase().to_string()
                }
                KeyCode::Up => "north".to_owned(),
                KeyCode::Down => "south".to_owned(),
                KeyCode::Left => "west".to_owned(),
                KeyCode::Right => "east".to_owned(),
                _ => continue,
            };
            return Ok(Key::Command(command));
        }
        // An empty line only draws the room again.
        Ok(Key::Command(String::new()))
    }

    /// Waits for the player to ask for more.
    pub fn read_more(&self) -> io::Result<More> {
        while let Some(key) = self.next()? {
            return Ok(match key.code {
                KeyCode::Char('c' | 'd') if has_control(key) => More::Rest(None),
                KeyCode::Char(_) if has_control(key) => continue,
                KeyCode::Char(' ') | KeyCode::PageDown => More::Page,
                KeyCode::Enter | KeyCode::Down => More::Line,
                KeyCode::Char('q') | KeyCode::Esc | KeyCode::End => More::Rest(None),
                KeyCode::Char(letter) => More::Rest(Some(letter)),
                _ => continue,
            });
        }
        Ok(More::Redraw)
    }

    /// What can be typed now without waiting, so that a line begun in the same burst as its `:` is not lost.
    pub fn typed_ahead(&self) -> io::Result<String> {
        let mut line = String::new();
        while !line.ends_with('\n') && event::poll(std::time::Duration::ZERO)? {
            match event::read()?.as_key_press_event().map(|key| (key.code, has_control(key))) {
                Some((KeyCode::Enter, _) | (KeyCode::Char('j'), true)) => line.push('\n'),
                Some((KeyCode::Char(letter), false)) => line.push(letter),
                _ => {}
            }
        }
        Ok(line)
    }
}
