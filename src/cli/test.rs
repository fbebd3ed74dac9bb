//! `questline test`: play files in parallel, their transcripts compared, and what they covered.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock},
};

use anstyle::AnsiColor;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use similar::TextDiff;

use super::{Done, Failure, disk, open, pool, replay::blame, show};
use crate::{
    diagnostic::{Diagnostic, Diagnostics, decode, printable},
    game::Game,
    tools::{
        coverage::Coverage,
        misses::Misses,
        play_file::Setup,
        replay::{Strictness, replay},
    },
    world::{Address, Files, World, words::counted},
};

#[derive(clap::Args)]
pub struct Options {
    /// Play files, or folders to search for .play files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write each passing file's transcript to NAME.out
    #[arg(long)]
    bless: bool,
    /// List the locations, hooks and endings that no test reached
    #[arg(long)]
    coverage: bool,
    /// List the commands that were not understood, and the nouns in descriptions that cannot be examined
    #[arg(long)]
    misses: bool,
}

/// A world's main file, and any data file: however the play files spell them, each is loaded once.
type Key = (Address, Option<PathBuf>);
type Loaded = Result<Arc<World>, Diagnostics>;

struct Suite<'a> {
    options: &'a Options,
    worlds: Mutex<FxHashMap<Key, Arc<OnceLock<Loaded>>>>,
}

#[derive(Default)]
struct Verdict {
    failures: Vec<Diagnostic>,
    diff: String,
    covered: Option<(Arc<World>, Coverage)>,
    misses: Option<Misses>,
}

pub fn test(options: &Options) -> Done {
    let paths = find(&options.paths)?;
    let suite = Suite { options, worlds: Mutex::default() };
    let run =
        |path: &PathBuf| suite.run(path).unwrap_or_else(|faults| Verdict { failures: faults.0, ..Verdict::default() });
    let verdicts: Vec<_> = if paths.len() == 1 {
        paths.iter().map(run).collect()
    } else {
        pool(0)?.install(|| paths.par_iter().map(run).collect())
    };

    // A reader who leaves early must not turn a failure into a success.
    let failed = verdicts.iter().filter(|verdict| !verdict.failures.is_empty()).count();
    let reported = report(&paths, verdicts, failed);
    if failed > 0 { Err(Failure::Reported) } else { Ok(reported?) }
}

fn report(paths: &[PathBuf], verdicts: Vec<Verdict>, failed: usize) -> io::Result<()> {
    let mut out = anstream::stdout();
    let mut covered: Vec<(Arc<World>, Coverage)> = Vec::new();
    let mut misses: Option<Misses> = None;
    for (path, verdict) in paths.iter().zip(verdicts) {
        let (word, colour) =
            if verdict.failures.is_empty() { ("ok  ", AnsiColor::Green) } else { ("FAIL", AnsiColor::Red) };
        writeln!(out, "{0}{word}{0:#} {1}", colour.on_default(), printable(&path.display().to_string()))?;
        show(&verdict.failures);
        write!(anstream::stderr(), "{}", verdict.diff)?;
        verdict.misses.into_iter().for_each(|more| misses.get_or_insert_default().merge(more));
        let Some((world, coverage)) = verdict.covered else { continue };
        match covered.iter_mut().find(|(known, _)| Arc::ptr_eq(known, &world)) {
            Some((_, whole)) => whole.merge(coverage),
            None => covered.push((world, coverage)),
        }
    }
    for (world, coverage) in covered {
        write!(out, "\nCoverage of {}\n{}", printable(&world.id), coverage.report(&Game::new(world.clone(), 0)))?;
    }
    misses.map_or(Ok(()), |misses| write!(out, "\n{}", misses.report()))?;
    writeln!(out, "\n{}: {} passed, {failed} failed", counted(paths.len(), "play file"), paths.len() - failed)
}

/// The files named, and every `.play` under the folders named.
fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut found = Vec::new();
    for path in paths {
        let before = found.len();
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        for entry in walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let path = entry.map_err(io::Error::from)?.into_path();
            found.extend(Some(path).filter(|path| {
                path.extension().is_some_and(|found| found.eq_ignore_ascii_case("play")) && path.is_file()
            }));
        }
        if found.len() == before {
            return Err(Diagnostic::error(format!("there is no `.play` file under `{}`", path.display())).into());
        }
    }
    Ok(found)
}

impl Suite<'_> {
    fn run(&self, path: &Path) -> Result<Verdict, Diagnostics> {
        let mut file = disk::play_file(path)?;
        if file.is_empty() {
            return Err(Diagnostic::error(format!("there is nothing to run in `{}`", file.name)).into());
        }
        let mut game = self.game(&file.setup).map_err(|faults| blame(&file, faults))?;
        if self.options.coverage {
            Coverage::watch(&game);
        }
        let expected = path.with_extension("out");
        let compared = expected != path && path != Path::new("-") && (self.options.bless || expected.exists());
        let (mut transcript, mut misses) = (Vec::new(), self.options.misses.then(Misses::default));
        let failures = match compared {
            true => replay(&mut game, &mut file, Strictness::Test, &mut transcript, misses.as_mut()),
            false => replay(&mut game, &mut file, Strictness::Test, &mut io::sink(), misses.as_mut()),
        };
        let mut verdict =
            Verdict { failures: failures.expect("writing to memory cannot fail"), misses, ..Verdict::default() };
        if self.options.coverage {
            let mut coverage = Coverage::default();
            coverage.gather(&game);
            verdict.covered = Some((game.world().clone(), coverage));
        }
        if compared && verdict.failures.is_empty() {
            self.compare(&expected, &String::from_utf8_lossy(&transcript), &mut verdict)?;
        }
        Ok(verdict)
    }

    fn game(&self, setup: &Setup) -> Result<Game, Diagnostics> {
        let request = setup.request();
        let address = Address::of_world(request.world, &Address::Host(request.folder.to_owned()), &disk::Disk)?;
        let key = (
            address.canonical(&disk::Disk).unwrap_or(address),
            setup.from.as_ref().map(|from| disk::Disk.canonical(from).unwrap_or(from.clone())),
        );
        let slot = self.worlds.lock().expect("no test panics").entry(key).or_default().clone();
        let mut first = None;
        let world = slot.get_or_init(|| open(setup).map(|game| first.insert(game).world().clone())).clone()?;
        Ok(first.unwrap_or_else(|| Game::new(world, setup.seed.unwrap_or(0))))
    }

    fn compare(&self, path: &Path, transcript: &str, verdict: &mut Verdict) -> Result<(), Diagnostic> {
        let name = path.display().to_string();
        let unusable = |error: io::Error| Diagnostic::error(format!("cannot use `{name}`: {error}"));
        if self.options.bless {
            return fs::write(path, transcript).map_err(unusable);
        }
        let expected = decode(&name, &fs::read(path).map_err(unusable)?)?;
        // Editors strip spaces from the ends of lines, and line breaks from the ends of files.
        let [old, new] =
            [&*expected.text, transcript].map(|text| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>());
        let Some(first) = (0..old.len().max(new.len())).find(|&at| old.get(at) != new.get(at)) else { return Ok(()) };
        let place = expected.place_of(old.get(first).or(old.last()).unwrap_or(&&expected.text[..0]));
        let help = "if the new transcript is right, run the same test with `--bless`".to_owned();
        verdict.failures.push(Diagnostic::error("the transcript differs from this file").at(place).help(help));
        let diff = TextDiff::configure()
            .timeout(std::time::Duration::from_secs(1))
            .diff_slices(&old, &new)
            .unified_diff()
            .missing_newline_hint(false)
            .header(&name, "the game")
            .to_string();
        for line in printable(&diff).lines().take(200) {
            let colour = match line.as_bytes() {
                [b'+', ..] => AnsiColor::Green.on_default(),
                [b'-', ..] => AnsiColor::Red.on_default(),
                [b'@', ..] => AnsiColor::Cyan.on_default(),
                _ => anstyle::Style::new(),
            };
            verdict.diff += &format!("{colour}{line}{colour:#}\n");
        }
        Ok(())
    }
}
