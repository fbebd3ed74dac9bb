//! Removes the needless commands from a way to somewhere.

use std::rc::Rc;

use super::key;
use crate::game::Game;

/// Commands played, over all the trials of one pass, while the player is off the known way.
const PATIENCE: usize = 20_000;
/// How far ahead, and for how many returns to the same spot, a detour is looked for.
const DETOUR: (usize, usize) = (2_000, 3);

/// Says, after each command, whether the aim has been reached.
pub type Aim<'a> = &'a mut dyn FnMut(&mut Game, &str) -> bool;

/// Says whether there is time to go on.
type InTime<'t> = &'t mut dyn FnMut() -> bool;

/// Drops commands and detours until none can go, or time is up. The game must stand where the commands start, and is
/// left there.
pub fn shorten(game: &mut Game, mut commands: Vec<Rc<str>>, aim: Aim, in_time: InTime) -> Vec<Rc<str>> {
    let start = game.stage().state_mut().mark();
    loop {
        let before = commands.len();
        pass(game, &mut commands, aim, in_time);
        game.stage().state_mut().roll_back(start);
        if commands.len() == before {
            return commands;
        }
    }
}

/// Goes from the last command to the first, so that what a command prepares for has gone before it is judged.
fn pass(game: &mut Game, commands: &mut Vec<Rc<str>>, aim: Aim, in_time: InTime) {
    // Where the player is ahead of each command.
    let (mut marks, mut spots) = (Vec::new(), Vec::new());
    for command in commands.iter() {
        if !in_time() {
            return;
        }
        marks.push(game.stage().state_mut().mark());
        spots.push(key::spot(&game.stage().state()));
        game.try_line(command);
    }
    let patience = PATIENCE / commands.len().max(1);
    for (start, &mark) in marks.iter().enumerate().rev() {
        game.stage().state_mut().roll_back(mark);
        while start < commands.len() && in_time() {
            let returns = (start + 2..commands.len())
                .take(DETOUR.0)
                .filter(|&end| spots[end] == spots[start] && spots[end - 1] != spots[end]);
            let shorter = [start + 1].into_iter().chain(returns.take(DETOUR.1)).find_map(|end| {
                let way = trial(game, &commands[end..], &spots[end..], patience, aim, in_time);
                game.stage().state_mut().roll_back(mark);
                Some((end, way?))
            });
            let Some((end, way)) = shorter else { break };
            commands.drain(start..end);
            commands.truncate(start + way.len());
            spots.splice(start.., way);
        }
    }
}

/// Plays commands until the aim is reached, and returns the spot ahead of each.
fn trial(
    game: &mut Game,
    commands: &[Rc<str>],
    expected: &[u64],
    mut patience: usize,
    aim: Aim,
    in_time: InTime,
) -> Option<Vec<u64>> {
    let mut spots = Vec::new();
    for (command, &expected) in commands.iter().zip(expected) {
        let spot = key::spot(&game.stage().state());
        patience = patience.checked_sub(usize::from(spot != expected))?;
        spots.push(spot);
        game.try_line(command);
        let failed = game.output().fault().is_some() || game.ending().is_some();
        if aim(game, command) && !game.host.is_cut_short() {
            return Some(spots);
        }
        if failed || !in_time() {
            return None;
        }
    }
    None
}
