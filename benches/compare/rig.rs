//! Running programs in a scratch folder, and measuring their time and memory.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fmt};

use serde::Deserialize;
use tempfile::TempDir;
use wait4::Wait4;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Rig {
    boardpress: PathBuf,
    runs: u32,
    folder: TempDir,
}

/// A program to run in the scratch folder.
pub struct Task {
    program: OsString,
    arguments: Vec<OsString>,
    input: Option<&'static str>,
}

impl Task {
    pub fn new(program: impl Into<OsString>, arguments: &str) -> Self {
        Self {
            program: program.into(),
            arguments: arguments.split_whitespace().map(OsString::from).collect(),
            input: None,
        }
    }

    /// Gives the program a file of the scratch folder as its standard input.
    pub fn reading(self, file: &'static str) -> Self {
        Self {
            input: Some(file),
            ..self
        }
    }
}

/// One run of a program, from its start to its exit.
pub struct Run {
    pub seconds: f64,
    pub peak_bytes: u64,
    pub output: String,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} s, {}", self.seconds, megabytes(self.peak_bytes))
    }
}

impl Rig {
    /// The scratch folder starts with a copy of the baselines and a font.
    pub fn new(boardpress: &Path, runs: u32) -> Outcome<Self> {
        let (folder, project) = (TempDir::new()?, Path::new(env!("CARGO_MANIFEST_DIR")));
        for baseline in fs::read_dir(project.join("benches/baselines"))? {
            let baseline = baseline?;
            fs::copy(baseline.path(), folder.path().join(baseline.file_name()))?;
        }
        fs::copy(
            project.join("fonts/NotoSans-Regular.ttf"),
            folder.path().join("font.ttf"),
        )?;
        Ok(Self {
            boardpress: std::path::absolute(boardpress)?,
            runs,
            folder,
        })
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn boardpress(&self, arguments: &str) -> Task {
        Task::new(&self.boardpress, arguments)
    }

    /// Makes `pack.json` with a `puzzles` command, and gives its positions.
    pub fn positions(&self, command: &str) -> Outcome<Vec<String>> {
        #[derive(Deserialize)]
        struct Pack {
            puzzles: Vec<Puzzle>,
        }
        #[derive(Deserialize)]
        struct Puzzle {
            position: String,
        }

        self.run(&self.boardpress(&format!("{command} -o pack.json")))?;
        let pack: Pack = serde_json::from_slice(&fs::read(self.path("pack.json"))?)?;
        Ok(Vec::from_iter(
            pack.puzzles.into_iter().map(|puzzle| puzzle.position),
        ))
    }

    /// Compiles the baseline `name.c`.
    pub fn c(&self, name: &str, arguments: &str) -> Outcome<Task> {
        let compiler = env::var_os("CC").unwrap_or("cc".into());
        self.run(&Task::new(compiler, &format!("-O3 -o {name} {name}.c")))
            .map_err(|cause| format!("{cause}\nInstall a C compiler, or name one in CC."))?;
        Ok(Task::new(self.path(name), arguments))
    }

    /// A Python that has ReportLab.
    pub fn python(&self, arguments: &str) -> Outcome<Task> {
        let python = env::var_os("PYTHON").unwrap_or("python3".into());
        self.run(&Task::new(&python, "-c __import__('reportlab')"))
            .map_err(|cause| {
                format!("{cause}\nRun `pip install reportlab`, or name another Python in PYTHON.")
            })?;
        Ok(Task::new(python, arguments))
    }

    /// The quickest run of each task. They take turns, so that all meet the same conditions.
    pub fn race<const N: usize>(&self, tasks: [Task; N]) -> Outcome<[Run; N]> {
        let mut best = [const { None::<Run> }; N];
        for _ in 0..self.runs {
            for (task, best) in tasks.iter().zip(&mut best) {
                let run = self.run(task)?;
                if best.as_ref().is_none_or(|best| run.seconds < best.seconds) {
                    *best = Some(run);
                }
            }
        }
        Ok(best.map(|run| run.expect("there is at least one round")))
    }

    pub fn run(&self, task: &Task) -> Outcome<Run> {
        let (output, errors) = (self.path("stdout"), self.path("stderr"));
        let input = task
            .input
            .map(|file| File::open(self.path(file)))
            .transpose()?;
        let mut command = Command::new(&task.program);
        command
            .args(&task.arguments)
            .current_dir(self.folder.path())
            .stdin(input.map_or(Stdio::null(), Stdio::from))
            .stdout(File::create(&output)?)
            .stderr(File::create(&errors)?);
        let start = Instant::now();
        let usage = (command.spawn().and_then(|child| child.wait4()))
            .map_err(|cause| format!("cannot run {}: {cause}", task.program.display()))?;
        let seconds = start.elapsed().as_secs_f64();
        if !usage.status.success() {
            return Err(format!("{command:?} failed:\n{}", fs::read_to_string(errors)?).into());
        }
        Ok(Run {
            seconds,
            peak_bytes: usage.rusage.maxrss,
            output: fs::read_to_string(output)?,
        })
    }
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

pub fn print_heading() {
    println!("| work | Boardpress | compared with | result |\n|---|---|---|---|");
}

/// One row of a Markdown table.
pub fn print_row(work: &str, ours: impl fmt::Display, theirs: impl fmt::Display, result: &str) {
    println!("| {work} | {ours} | {theirs} | {result} |");
}

pub fn speedup(ours: f64, theirs: f64) -> String {
    format!("{:.2}x as fast", theirs / ours)
}

/// A time means nothing unless both programs gave the same answers.
pub fn ensure_agreement<'a>(
    work: &str,
    ours: impl IntoIterator<Item = &'a str>,
    theirs: impl IntoIterator<Item = &'a str>,
) -> Outcome {
    if ours.into_iter().eq(theirs) {
        Ok(())
    } else {
        Err(format!("the answers differ for {work}").into())
    }
}
