//! The project's own play files.

use questline::Game;

use crate::{
    embedded::{Disk, Play, undo_since},
    project::{Project, source},
};

#[test]
fn every_play_file_passes() {
    let folders = ["tests/plays", "examples"].map(source);
    Project::new().run(&["test", folders[0].to_str().unwrap(), folders[1].to_str().unwrap()]).succeeds();
}

/// What a command said, and the whole state after it.
fn outcome(game: &mut Game, faces: &[i64], command: &str) -> (String, String) {
    let waiting = game.force_rolls(Vec::new());
    game.force_rolls([&waiting, faces].concat());
    (game.play(command).text().to_owned(), game.save())
}

/// Plays each file plainly and, in step with that, in another way, which must come to the same.
fn each_also(other_way: impl Fn(&mut Game, &[i64], &str) -> (String, String)) {
    let travels = |command: &str| command.split(['.', ' ']).any(|word| ["undo", "restore", "saves"].contains(&word));
    let mut plays = Play::all();
    plays.retain(|play| !play.commands().iter().any(|(_, command)| travels(command)));
    assert!(plays.len() > 50);
    for play in plays {
        let [mut plain, mut other] = [(); 2].map(|()| play.load(&Disk::default()).unwrap());
        assert_eq!(plain.start().text(), other.start().text());
        for (faces, command) in play.commands() {
            let expected = outcome(&mut plain, &faces, command);
            assert_eq!(other_way(&mut other, &faces, command), expected, "`{command}` in {}", play.path.display());
        }
    }
}

#[test]
fn each_plays_the_same_when_restored_into_a_fresh_engine_before_every_command() {
    each_also(|game, faces, command| {
        let mut fresh = Game::new(game.world().clone(), 12345);
        fresh.restore(&game.save()).unwrap();
        fresh.force_rolls(game.force_rolls(Vec::new()));
        *game = fresh;
        outcome(game, faces, command)
    });
}

#[test]
fn each_plays_the_same_when_every_turn_is_undone_and_repeated() {
    each_also(|game, faces, command| {
        let (before, was_over, waiting) = (game.save(), game.ending().is_some(), game.force_rolls(Vec::new()));
        let faces = [&waiting, faces].concat();
        let first = outcome(game, &faces, command);
        if was_over || !undo_since(game, &before) {
            return first;
        }
        game.force_rolls(Vec::new());
        outcome(game, &faces, command)
    });
}
