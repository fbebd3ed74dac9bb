//! Removes the needless commands from a way to somewhere.

use std::{ops::Range, rc::Rc};

use super::key;
use crate::{game::Game, state::Change};

/// Commands played in one trial while the player is off the known way.
const PATIENCE: usize = 6;
/// How far ahead, and for how many returns to the same spot, a detour is looked for.
const DETOUR: (usize, usize) = (2_000, 3);
/// Commands that may come to nothing in one trial, as `drop` does once `take` has gone. They go too.
const MOST_IDLE: usize = 2;
/// Commands played in all, after which a long way is left as it is: so many, and so many more for each of its own.
const EFFORT: (usize, usize) = (30_000, 8);

/// Says, after each command, whether the aim has been reached.
pub type Aim<'a> = &'a mut dyn FnMut(&mut Game, &str) -> bool;

/// Says whether there is time to go on.
type InTime<'t> = &'t mut dyn FnMut() -> bool;

#[derive(Clone)]
struct Step {
    command: Rc<str>,
    /// Where the player is ahead of it.
    spot: u64,
    is_idle: bool,
}

struct Shortener<'s> {
    game: &'s mut Game,
    aim: Aim<'s>,
    in_time: InTime<'s>,
    /// Commands that may still be played. One counts for more where many characters act.
    left: usize,
}

/// Drops commands and detours until none can go, or time is up. The game must stand where the commands start, and is
/// left there.
pub fn shorten(game: &mut Game, mut commands: Vec<Rc<str>>, aim: Aim, in_time: InTime) -> Vec<Rc<str>> {
    let start = game.stage().state_mut().mark();
    let mut shortener = Shortener { game, aim, in_time, left: EFFORT.0 + EFFORT.1 * commands.len() };
    // Single commands come first, as they are the cheaper to try.
    let mut detours = 0;
    loop {
        let shorter = shortener.pass(&commands, detours);
        shortener.game.stage().state_mut().roll_back(start);
        match shorter.filter(|shorter| shorter.len() < commands.len()) {
            None if detours > 0 => return commands,
            shorter => (commands, detours) = (shorter.unwrap_or(commands), DETOUR.1),
        }
    }
}

impl Shortener<'_> {
    fn may_go_on(&mut self) -> bool {
        self.left > 0 && (self.in_time)()
    }

    fn play(&mut self, command: &Rc<str>) -> Step {
        let spot = key::spot(&self.game.stage().state());
        let mark = self.game.stage().state_mut().mark();
        self.game.try_line(command);
        self.left = self.left.saturating_sub(1 + self.game.world().actors.len() / 2);
        let is_idle = self.game.stage().state().since(mark).all(|change| matches!(change, Change::Memory(_)));
        Step { command: command.clone(), spot, is_idle }
    }

    /// Goes from the last command to the first, so that what a command prepares for has gone before it is judged.
    fn pass(&mut self, commands: &[Rc<str>], detours: usize) -> Option<Vec<Rc<str>>> {
        let (mut marks, mut steps) = (Vec::new(), Vec::new());
        for command in commands {
            self.may_go_on().then_some(())?;
            marks.push(self.game.stage().state_mut().mark());
            steps.push(self.play(command));
        }
        for (start, &mark) in marks.iter().enumerate().rev() {
            self.game.stage().state_mut().roll_back(mark);
            while start < steps.len() && self.may_go_on() {
                let ahead: Range<usize> = start + 2..steps.len().min(start + DETOUR.0);
                let returns =
                    ahead.filter(|&end| steps[end].spot == steps[start].spot && steps[end - 1].spot != steps[end].spot);
                let shorter = [start + 1].into_iter().chain(returns.take(detours)).find_map(|end| {
                    let rest = self.trial(&steps[end..]);
                    self.game.stage().state_mut().roll_back(mark);
                    rest
                });
                let Some(rest) = shorter else { break };
                steps.splice(start.., rest);
            }
        }
        Some(steps.into_iter().map(|step| step.command).collect())
    }

    /// Plays some steps again, and returns those that it took to reach the aim.
    fn trial(&mut self, steps: &[Step]) -> Option<Vec<Step>> {
        let (mut played, mut spare, mut patience) = (Vec::new(), MOST_IDLE, PATIENCE);
        for expected in steps {
            let step = self.play(&expected.command);
            patience = patience.checked_sub(usize::from(step.spot != expected.spot))?;
            let failed = self.game.output().fault().is_some() || self.game.ending().is_some();
            if (self.aim)(self.game, &step.command) && !self.game.host.is_cut_short() {
                played.push(step);
                return Some(played);
            }
            match step.is_idle && !expected.is_idle {
                _ if failed || !(self.in_time)() => return None,
                true => spare = spare.checked_sub(1)?,
                false => played.push(step),
            }
        }
        None
    }
}
