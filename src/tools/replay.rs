//! Plays a play file, writes its transcript, and makes its checks.

use std::io::{self, Read, Write};

use super::{
    misses::Misses,
    play_file::{Line, PlayFile, Step},
};
use crate::{
    diagnostic::{Diagnostic, printable},
    game::Game,
    world::words::counted,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// Checks and forced rolls are passed over.
    Bare,
    Replay,
    /// A forced roll left over fails too, and so does a command after the ending.
    Test,
}

/// One failure tends to bring more, so only the first of a file are shown.
const SHOWN: usize = 10;

/// Returns the failures. A line that cannot be read ends the run, and nothing else does. `misses` is shown each answer.
pub fn replay(
    game: &mut Game,
    file: &mut PlayFile<impl Read>,
    strictness: Strictness,
    transcript: &mut impl Write,
    mut misses: Option<&mut Misses>,
) -> io::Result<Vec<Diagnostic>> {
    transcript.write_all(game.start().text().as_bytes())?;
    misses.iter_mut().for_each(|misses| misses.gather(game, ""));
    let mut failures: Vec<_> = game.output().fault().cloned().into_iter().collect();
    let (mut count, mut rolls, mut overran) = (failures.len(), None, false);
    loop {
        let line = match file.next() {
            Ok(Some(line)) => line,
            Ok(None) => break,
            Err(fault) => return Ok(failures.into_iter().chain([fault]).collect()),
        };
        let step = match line.step() {
            Ok(step) => step,
            Err(fault) => return Ok(failures.into_iter().chain([fault]).collect()),
        };
        let failure = match step {
            Step::Command(command) => {
                echo(command, transcript)?;
                game.play(command);
                misses.iter_mut().for_each(|misses| misses.gather(game, command));
                let output = game.output();
                transcript.write_all(output.text().as_bytes())?;
                match output.fault() {
                    Some(fault) => Some(fault.clone().also("while playing this command", line.place(command))),
                    None if output.overran
                        && strictness == Strictness::Test
                        && !std::mem::replace(&mut overran, true) =>
                    {
                        Some(line.error(command, "this command comes after the game has ended"))
                    }
                    None => None,
                }
            }
            Step::Rolls(_) | Step::Expect(..) | Step::Assert(_) if strictness == Strictness::Bare => None,
            Step::Rolls(faces) => {
                rolls = Some(line.place(line.text()));
                game.stage().forced.borrow_mut().faces.extend(faces);
                None
            }
            Step::Save(name, text) => {
                game.saves.write(name, text).err().map(|error| line.error(name, error.to_string()))
            }
            Step::State(text) => game.set_state(text).err().map(|reason| {
                line.error(&line.text()[.."@state".len()], format!("this state cannot be used: {reason}"))
            }),
            Step::Expect(text, wanted) => (game.output().text().contains(text) != wanted).then(|| {
                let message = if wanted {
                    format!("expected the game to say \"{text}\"")
                } else {
                    format!("expected the game not to say \"{text}\"")
                };
                line.error(text, message).note(said(game))
            }),
            Step::Assert(condition) => assert(game, line, condition),
        };
        if let Some(failure) = failure {
            count += 1;
            failures.extend((count <= SHOWN).then_some(failure));
        }
    }
    let unused = game.stage().forced.borrow().faces.len();
    if count > SHOWN {
        failures.push(Diagnostic::error(format!("{} has {}", file.name, counted(count - SHOWN, "more failure"))));
    } else if let Some(place) = rolls.filter(|_| unused > 0 && strictness == Strictness::Test) {
        failures.push(Diagnostic::error(format!("{} left over at the end", counted(unused, "forced roll"))).at(place));
    }
    Ok(failures)
}

/// Writes a command as a transcript shows it.
pub fn echo(command: &str, transcript: &mut impl Write) -> io::Result<()> {
    transcript.write_all(b"\n> ")?;
    match command.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        true => transcript.write_all(command.as_bytes())?,
        false => transcript.write_all(printable(command).as_bytes())?,
    }
    transcript.write_all(b"\n")
}

fn assert(game: &Game, line: Line, condition: &str) -> Option<Diagnostic> {
    let source = line.source();
    let condition = line.within(&source, condition);
    match game.holds(&source, condition) {
        Ok(true) => None,
        Err(fault) => Some(fault),
        Ok(false) => {
            // Of `a && b == c`, show which part failed and what its left side was.
            let failed = condition
                .split("&&")
                .map(str::trim)
                .find(|part| game.holds(&source, part) == Ok(false))
                .filter(|_| !condition.contains("||"));
            let failed = failed.unwrap_or(condition);
            let left = ["==", "!=", "<", ">"]
                .iter()
                .find_map(|operator| failed.split_once(operator))
                .map(|(left, _)| left.trim());
            let value = left.and_then(|left| Some(format!("`{left}` is {}", game.host.inspect(&source, left)?)));
            let failure = Diagnostic::error(format!("expected `{failed}` to hold")).at(source.place_of(failed));
            Some(value.into_iter().fold(failure, Diagnostic::note).note(said(game)))
        }
    }
}

fn said(game: &Game) -> String {
    let lines: Vec<_> = game.output().text().lines().collect();
    match lines.len() {
        0 => "the game said nothing".to_owned(),
        1..=40 => format!("the game said:\n{}", lines.join("\n")),
        count => format!("the game said:\n{}\n…\n{}", lines[..20].join("\n"), lines[count - 20..].join("\n")),
    }
}
