//! A folder of files in which to run the real binary, with saves and history of its own.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub struct Project(tempfile::TempDir);

/// What a run of the binary came to.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// A path in Questline's own source tree.
pub fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A clean file as other editors save it.
pub fn resaved(clean: &str) -> Vec<Vec<u8>> {
    let notepad = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| notepad.encode_utf16().flat_map(bytes).collect());
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().to_owned(),
        format!("\u{feff}{clean}"),
        format!("\n{}", clean.replace('\n', "  \n\n")),
    ];
    texts.into_iter().map(String::into_bytes).chain(utf16).collect()
}

impl Project {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A project with this `world.yaml`, which is the world `.`.
    pub fn of(world: &str) -> Self {
        Self::new().with("world.yaml", world)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_questline"));
        command.args(arguments).current_dir(self.0.path());
        command.env("HOME", self.path("home")).env("XDG_DATA_HOME", self.path("data")).env("TERM", "xterm");
        command.env_remove("CLICOLOR_FORCE").env_remove("CLICOLOR").env_remove("NO_COLOR");
        command
    }

    /// The binary, unable to write a byte to any file. It is told so, as by a full disk, or else killed as it tries.
    #[cfg(unix)]
    pub fn on_full_disk(&self, arguments: &[&str], killed: bool) -> Command {
        let (game, mut shell) = (self.command(arguments), Command::new("sh"));
        let trap = if killed { "" } else { "trap '' XFSZ;" };
        shell.arg("-c").arg(format!("{trap} ulimit -c 0; ulimit -f 0; exec \"$0\" \"$@\""));
        shell.arg(game.get_program()).args(arguments).current_dir(self.path(""));
        shell.envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap_or_else(|| panic!("it was killed:\n{err}")), out, err }
    }

    /// Pipes commands to a game of this project's world, whose saves go to disk.
    pub fn play(&self, commands: &str) -> Run {
        self.pipe(&["play", ".", "--seed", "0"], commands)
    }

    /// Every file under a folder of the project.
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.path(folder)).sort_by_file_name().into_iter().flatten();
        entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
    }

    /// The file that holds the save of this name.
    pub fn save(&self, name: &str) -> PathBuf {
        self.files("").into_iter().find(|path| path.ends_with(format!("save-{name}.json"))).unwrap()
    }

    /// Runs commands and checks as a play file of this project's world, which must pass.
    #[track_caller]
    pub fn passes(&self, play: &str) -> &Self {
        self.pipe(&["test", "-"], format!("@world .\n{play}")).succeeds();
        self
    }
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "standard output:\n{}\nstandard error:\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.out.contains(text), "`{text}` is not in standard output:\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        self.says_times(text, 0)
    }

    #[track_caller]
    pub fn says_times(self, text: &str, times: usize) -> Self {
        assert_eq!(self.out.matches(text).count(), times, "of `{text}` in standard output:\n{}", self.out);
        self
    }

    /// Each diagnostic as `place: level: message`.
    pub fn diagnostics(&self) -> Vec<String> {
        let lines: Vec<_> = self.err.lines().collect();
        let placed = |pair: &[&str]| Some(format!("{}: {}", pair[1].trim().strip_prefix("--> ")?, pair[0]));
        lines.windows(2).filter_map(placed).collect()
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.err.contains(text), "`{text}` is not in standard error:\n{}", self.err);
        self
    }
}
