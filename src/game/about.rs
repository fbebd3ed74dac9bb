//! `about`: what the game is, and who made it.

use super::Game;
use crate::stage::{Blank, messages};

messages! {
    TITLE "about_title" Heading "{text}";
    SUMMARY "about_summary" Prose "{text}";
    AUTHOR "about_author" Prose "By {text}.";
    VERSION "about_version" Prose "Version {text}.";
    IFID "about_ifid" Aside "IFID: {text}";
    COVER "about_cover" Aside "Cover: {text}";
    ENGINE "about_engine" Aside "Played with Questline {text}.";
}

impl Game {
    pub(super) fn about(&self) {
        let world = self.world();
        let credit = |key| world.credit(key);
        let lines = [
            (TITLE, &*world.title),
            (SUMMARY, &world.summary),
            (AUTHOR, credit("author")),
            (VERSION, credit("version")),
            (IFID, credit("ifid")),
            (COVER, credit("cover")),
            (ENGINE, env!("CARGO_PKG_VERSION")),
        ];
        for (message, text) in lines.iter().filter(|(_, text)| !text.is_empty()) {
            self.tell(message, &[("text", Blank::Text(text))]);
        }
    }
}
