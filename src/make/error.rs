//! The one error type.

use std::fmt::{self, Display};
use std::io;

use crate::classroom::TournamentError;
use crate::export::ExportError;
use crate::press::DocumentError;
use crate::puzzles::{ClassError, GenerateError};
use crate::rules::{RulesError, excerpt, suggestion};
use crate::templates::TemplateError;

/// Why something could not be done, where the cause lies, and the way out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    problem: String,
    way_out: Option<String>,
    option: Option<String>,
    file: Option<String>,
    line: Option<usize>,
}

/// What sort of thing went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The options ask for something that cannot be.
    Usage,
    /// A file, a position or a text cannot be read, or makes a false claim.
    Input,
    /// There are fewer puzzles than were asked for.
    Search,
    /// A file cannot be made or written.
    Output,
    /// A fault in Boardpress.
    Internal,
}

impl ErrorKind {
    /// What the command line exits with: 2 for bad usage, and otherwise 1.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Usage => 2,
            Self::Input | Self::Search | Self::Output | Self::Internal => 1,
        }
    }
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, with its file and line where it has them.
    pub fn problem(&self) -> &str {
        &self.0.problem
    }

    /// What the user can do about it.
    pub fn way_out(&self) -> Option<&str> {
        self.0.way_out.as_deref()
    }

    /// The option to change, by its key: `margin`.
    pub fn option(&self) -> Option<&str> {
        self.0.option.as_deref()
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line or row of that file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// Every layer words a refusal as `cause; way out`.
    pub(crate) fn new(kind: ErrorKind, refusal: impl Display) -> Self {
        let refusal = refusal.to_string();
        let (problem, way_out) = match refusal.rsplit_once("; ") {
            Some((problem, way_out)) if !way_out.contains('\n') => (problem, Some(way_out)),
            _ => (&*refusal, None),
        };
        Self(Box::new(Details {
            kind,
            problem: problem.to_owned(),
            way_out: way_out.map(str::to_owned),
            option: None,
            file: None,
            line: None,
        }))
    }

    pub(crate) fn usage(option: &str, refusal: impl Display) -> Self {
        Self::new(ErrorKind::Usage, refusal).about(option)
    }

    pub(crate) fn input(refusal: impl Display) -> Self {
        Self::new(ErrorKind::Input, refusal)
    }

    /// `owner` lacks the `kind` of thing that was `typed`. Suggests a near miss, or lists them all.
    pub(super) fn unknown(owner: &str, kind: &str, typed: &str, known: &[&str]) -> Self {
        let way_out = match suggestion(typed, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("choose from {}", known.join(", ")),
        };
        let refusal = format!("{owner} has no {kind} `{}`; {way_out}", excerpt(typed));
        Self::new(ErrorKind::Usage, refusal)
    }

    pub(crate) fn about(mut self, option: &str) -> Self {
        self.0.option = Some(option.to_owned());
        self
    }

    /// Records the file that the problem names already.
    pub(crate) fn in_file(mut self, file: &str) -> Self {
        self.0.file = Some(file.to_owned());
        self
    }

    /// Records a line whose file is not yet known.
    pub(super) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Makes it a fault of a line of `file`, and so no longer of the command's usage.
    pub(super) fn at(mut self, file: &str, line: usize) -> Self {
        self.0.problem = format!("{file}, line {line}: {}", self.0.problem);
        if self.0.kind == ErrorKind::Usage {
            self.0.kind = ErrorKind::Input;
        }
        self.in_file(file).on_line(line)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.problem())?;
        self.way_out()
            .map_or(Ok(()), |way_out| write!(f, "; {way_out}"))
    }
}

impl std::error::Error for Error {}

/// For a [`Sink`](super::Sink) that cannot write.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Output, error)
    }
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::Settings(_) => Self::new(ErrorKind::Usage, error),
            RulesError::Position(_) => Self::input(error).about("position"),
            RulesError::Move(_) => Self::input(error).about("play"),
            RulesError::Limit(_) => Self::input(error),
        }
    }
}

impl From<TemplateError> for Error {
    fn from(error: TemplateError) -> Self {
        if error.is_untranslated {
            return Self::usage("lang", &error);
        }
        let mut refusal = Self::input(&error).about("templates");
        refusal.0.line = error.place.line;
        refusal.in_file(&error.place.file)
    }
}

impl From<DocumentError> for Error {
    fn from(error: DocumentError) -> Self {
        match error {
            DocumentError::Template(error) => error.into(),
            DocumentError::Rules(error) => error.into(),
            DocumentError::Option { option, problem } => Self::usage(option, problem),
            DocumentError::Tournament(ref cause) => match cause {
                TournamentError::Solitaire => Self::usage("players", error),
                TournamentError::GroupSize { .. } => Self::usage("group-size", error),
                TournamentError::TooFew { .. } | TournamentError::TooMany(_) => {
                    Self::usage("pupils", error)
                }
            },
            DocumentError::LongText { ref origin } => match origin.strip_prefix("--") {
                Some(option) => Self::usage(option, &error),
                None => Self::input(error),
            },
            DocumentError::Unprintable { ref origin, .. } => match origin.strip_prefix("--") {
                Some(option) => Self::input(&error).about(option),
                None => Self::input(error),
            },
            DocumentError::MissingCharacter(_) => Self::input(error).about("fallback-font"),
            DocumentError::TooTall(_) => Self::input(error).about("paper"),
            DocumentError::Challenge(_) => Self::new(ErrorKind::Internal, error),
        }
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Count(_) | GenerateError::FewerPuzzlesThanGames { .. } => {
                Self::usage("count", error)
            }
            GenerateError::Impossible { .. } => Self::usage("moves", error),
            GenerateError::Rules(_) => Self::new(ErrorKind::Usage, error),
            GenerateError::TooFew(_) => Self::new(ErrorKind::Search, error).about("count"),
            GenerateError::Unproved(_) => Self::new(ErrorKind::Internal, error),
        }
    }
}

impl From<ClassError> for Error {
    fn from(error: ClassError) -> Self {
        match error {
            ClassError::Generate(error) => error.into(),
            ClassError::TooFew { .. } => Self::new(ErrorKind::Search, error).about("per-pupil"),
            ClassError::RanOut { .. } => Self::new(ErrorKind::Search, error).about("weeks"),
            ClassError::TermTooLarge(_) => Self::usage("weeks", error),
            ClassError::Earlier(_) => Self::input(error).about("continue"),
        }
    }
}

impl From<ExportError> for Error {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::TooManyPixels { .. } => Self::usage("dpi", error),
            _ => Self::new(ErrorKind::Output, error),
        }
    }
}
