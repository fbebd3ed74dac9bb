//! In a tile room, a world's keys and the arrows act as soon as they are pressed.

use std::io;

use crossterm::{
    event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers},
    terminal,
};

use crate::game::Game;

pub enum Key {
    Command(String),
    /// `:`, which opens the ordinary prompt.
    Prompt,
    Leave,
}

/// Holds the terminal in raw mode, in which it neither echoes keys nor waits for a whole line.
pub struct Keyboard(());

impl Keyboard {
    /// Whether the game is waiting for a key rather than a line, on a terminal that can draw over itself.
    pub fn is_wanted(game: &Game) -> bool {
        !game.world().keys.is_empty()
            && game.stage().grid().is_some()
            && game.ending().is_none()
            && game.stage().state().asking() == 0
            && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
    }

    pub fn new() -> io::Result<Self> {
        terminal::enable_raw_mode().map(Self)
    }

    pub fn read(&self, game: &Game) -> io::Result<Key> {
        loop {
            let (code, modifiers) = match event::read()? {
                Event::Key(KeyEvent { code, modifiers, kind, .. }) if kind != KeyEventKind::Release => {
                    (code, modifiers)
                }
                // An empty line only draws the room again.
                Event::Resize(..) => return Ok(Key::Command(String::new())),
                _ => continue,
            };
            let command = match code {
                KeyCode::Char('c' | 'd') if modifiers.contains(KeyModifiers::CONTROL) => return Ok(Key::Leave),
                KeyCode::Char(_) if modifiers.contains(KeyModifiers::CONTROL) => continue,
                KeyCode::Char(':') => return Ok(Key::Prompt),
                KeyCode::Char(letter) if game.world().keys.iter().any(|(key, _)| letter.to_lowercase().eq([*key])) => {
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
    }

    /// What can be typed now without waiting, so that a line begun in the same burst as its `:` is not lost.
    pub fn typed_ahead(&self) -> io::Result<String> {
        let mut line = String::new();
        while !line.ends_with('\n') && event::poll(std::time::Duration::ZERO)? {
            match event::read()?
                .as_key_press_event()
                .map(|key| (key.code, key.modifiers.contains(KeyModifiers::CONTROL)))
            {
                Some((KeyCode::Enter, _) | (KeyCode::Char('j'), true)) => line.push('\n'),
                Some((KeyCode::Char(letter), false)) => line.push(letter),
                _ => {}
            }
        }
        Ok(line)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        _ = terminal::disable_raw_mode();
    }
}
