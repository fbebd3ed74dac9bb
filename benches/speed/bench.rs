//! Runs programs in a scratch folder, and measures what they use.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::{Command, Stdio},
    time::Instant,
};

use wait4::Wait4;

pub const QUESTLINE: &str = env!("CARGO_BIN_EXE_questline");

pub struct Bench(tempfile::TempDir);

/// Times are in seconds.
pub struct Cost {
    pub cpu: f64,
    pub wall: f64,
    /// What the program wrote to standard output, which was a file.
    pub out: String,
}

/// A program with its arguments, and the name of the file that is its standard input.
pub type Job<'a> = (&'a [&'a str], &'a str);

impl Bench {
    pub fn new() -> Self {
        let bench = Self(tempfile::tempdir().unwrap());
        bench.write("nothing", "");
        bench
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn once(&self, (words, input): Job) -> Cost {
        let mut command = command(words);
        command.current_dir(self.0.path()).env("XDG_DATA_HOME", self.path("data"));
        let [out, err] = ["out", "err"].map(|name| File::create(self.path(name)).unwrap());
        command.stdin(File::open(self.path(input)).unwrap()).stdout(out).stderr(err);
        let started = Instant::now();
        let child = command.spawn().unwrap_or_else(|error| panic!("cannot run {}: {error}", words[0]));
        let used = { child }.wait4().unwrap();
        let wall = started.elapsed().as_secs_f64();
        let read = |name| String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned();
        assert!(used.status.success(), "{words:?} failed:\n{}", read("err"));
        let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Cost { cpu, wall, out: read("out") }
    }

    /// A program's peak memory in MiB. A child inherits its parent's peak, so a fresh process starts it.
    pub fn memory(&self, words: &[&str]) -> f64 {
        let this = std::env::current_exe().unwrap();
        self.once((&[&[this.to_str().unwrap(), PEAK], words].concat(), "nothing")).out.parse().unwrap()
    }

    /// Runs the jobs in turn, round after round, and gives each one's run of median CPU time.
    pub fn compare<const N: usize>(&self, rounds: usize, jobs: [Job; N]) -> [Cost; N] {
        let mut runs = jobs.map(|_| Vec::new());
        for _ in 0..rounds {
            runs.iter_mut().zip(jobs).for_each(|(runs, job)| runs.push(self.once(job)));
        }
        runs.map(|mut runs| {
            runs.sort_by(|a, b| a.cpu.total_cmp(&b.cpu));
            runs.swap_remove(rounds / 2)
        })
    }
}

/// `QUESTLINE` in the environment names another build to time.
fn command(words: &[&str]) -> Command {
    let other_build = std::env::var("QUESTLINE").ok().filter(|_| words[0] == QUESTLINE);
    let mut command = Command::new(other_build.as_deref().unwrap_or(words[0]));
    command.args(&words[1..]);
    command
}

/// The argument by which the benchmark has itself run `print_peak`.
pub const PEAK: &str = "--peak";

pub fn print_peak(words: &[&str]) {
    let used = command(words).stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    print!("{}", used.rusage.maxrss as f64 / f64::from(1 << 20));
}

pub fn heading(columns: &[&str]) {
    row(columns);
    row(&vec!["---"; columns.len()]);
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

pub fn time(seconds: f64) -> String {
    let (scale, unit) = match seconds {
        1.0.. => (1.0, "s"),
        1e-3.. => (1e3, "ms"),
        1e-6.. => (1e6, "µs"),
        _ => (1e9, "ns"),
    };
    let figure = seconds * scale;
    format!("{figure:.*} {unit}", usize::from(figure < 100.0) + usize::from(figure < 10.0))
}
