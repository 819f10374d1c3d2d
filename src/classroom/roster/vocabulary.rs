//! The words that rosters use for things other than pupils: headings, levels, titles and totals.
//!
//! Each list is in the form that [`fold`] gives.

use unicode_normalization::UnicodeNormalization;

use super::table::Row;

/// What a column's heading says is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Full,
    Given,
    /// A nickname, used only if there is no given name.
    Preferred,
    Family,
    /// The whole name when alone; otherwise whichever part has no column of its own.
    Name,
    Level,
    Role,
    Status,
    Enabled,
    /// A usual heading whose column is never read.
    Other,
}

const HEADINGS: [(Heading, &str); 10] = [
    (
        Heading::Full,
        "student students pupil pupils child children learner learners player players \
         participant participants fullname displayname sortablename lastfirst lastnamefirstname \
         firstnamelastname firstandlastname surnameforename schuler schulerin schulerinnen \
         schulername kind vollstandigername namevorname nachnamevorname vorundnachname eleve \
         eleves etudiant nomcomplet nomprenom nometprenom prenomnom prenometnom alumno alumna \
         alumnos alumnoa alumnado estudiante estudiantes nombrecompleto nombreyapellido \
         nombreyapellidos apellidosynombre apellidosynombres apellidosnombre",
    ),
    (
        Heading::Given,
        "first firstname firstnames fname given givenname givennames forename forenames \
         christianname vorname vornamen prenom prenoms nombredepila primernombre voornaam",
    ),
    (
        Heading::Preferred,
        "preferredname preferredfirstname preferredforename knownas nickname rufname",
    ),
    (
        Heading::Family,
        "last lastname lastnames lname family familyname surname surnames nachname familienname \
         zuname nomdefamille apellido apellidos primerapellido segundoapellido apellido1 \
         apellido2 apellidopaterno apellidomaterno achternaam",
    ),
    (
        Heading::Name,
        "name names namen nom noms nombre nombres naam nome",
    ),
    (
        Heading::Level,
        "level puzzlelevel difficulty niveau schwierigkeit difficulte nivel dificultad",
    ),
    (Heading::Role, "role roles rolle rol"),
    (Heading::Status, "status"),
    (Heading::Enabled, "enableduser"),
    (
        Heading::Other,
        "no nr number id sourcedid username email emailaddress mail class section group grade \
         mark score gender klasse note classe clase grupo nota correo",
    ),
];

/// Words around a heading that do not change it, as in "Student's legal first name".
const QUALIFIERS: &str = "student students pupil pupils child s legal of the des der schulers \
     kindes de l eleve du del la alumno alumna estudiante";

const LEVELS: [&str; 5] = [
    "1 beginner anfanger debutant principiante",
    "2 easy leicht einfach facile facil",
    "3 medium mittel moyen medio",
    "4 hard schwer schwierig difficile dificil",
    "5 expert experte experto",
];

/// What gradebooks and registers put in the name column of a row that is not a pupil.
const LABELS: &str = "date points pointspossible maxpoints teststudent studenttest total totals \
     grandtotal subtotal count average classaverage totalpupils totalstudents numberofpupils \
     numberofstudents datum punkte summe gesamt anzahl durchschnitt mittelwert moyenne effectif \
     fecha puntos promedio";

const NOT_PUPILS: &str = "teacher coteacher instructor administrator admin aide assistant ta \
     staff guardian parent relative proctor observer lehrer lehrerin lehrkraft enseignant \
     enseignante professeur profesor profesora docente";

const TITLE_WORDS: &str = "class roster register pupils students names teacher school term \
     semester homeroom club exported generated report klasse klassenliste schuljahr classe \
     eleves clase alumnos";

/// These are also surnames, or parts of them, so they make a title only beside a number.
const WEAK_TITLE_WORDS: &str =
    "year grade period room form group set list liste lista gruppe groupe grupo curso export";

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let find = |folded: String| {
            (HEADINGS.iter()).find_map(|&(heading, list)| has(list, &folded).then_some(heading))
        };
        let unqualified = || {
            let before_note = cell.split('(').next().unwrap_or(cell);
            let kept = words(before_note).filter(|word| !has(QUALIFIERS, word));
            kept.collect::<String>()
        };
        find(fold(cell)).or_else(|| find(unqualified()))
    }

    pub fn is_name(self) -> bool {
        use Heading::{Family, Full, Given, Name, Preferred};
        matches!(self, Full | Given | Preferred | Family | Name)
    }

    /// Whether `cell`, under this heading, says that its row is not a present pupil.
    pub fn rules_out(self, cell: &str) -> bool {
        match self {
            Self::Role => has(NOT_PUPILS, &fold(cell)),
            Self::Status => has("tobedeleted inactive withdrawn", &fold(cell)),
            Self::Enabled => fold(cell) == "false",
            _ => false,
        }
    }
}

/// The index of the row near the top that has a heading for names and the most headings in all.
pub fn heading_row(rows: &[Row]) -> Option<usize> {
    const SEARCHED: usize = 30;
    let score = |row: &Row| {
        let headings: Vec<_> = row.cells.iter().filter_map(|c| Heading::of(c)).collect();
        (headings.iter().any(|heading| heading.is_name())).then_some(headings.len())
    };
    (rows.iter().take(SEARCHED).enumerate().rev())
        .filter_map(|(index, row)| Some((index, score(row)?)))
        .max_by_key(|&(_, score)| score)
        .map(|(index, _)| index)
}

/// From 1 for beginner to 5 for expert.
pub fn level_rank(cell: &str) -> Option<usize> {
    let folded = fold(cell.strip_suffix(".0").unwrap_or(cell));
    (LEVELS.iter().position(|list| has(list, &folded))).map(|index| index + 1)
}

/// Whether a would-be name is a repeated heading, or a label such as "Total: 28" or "28 pupils".
pub fn is_label(name: &str) -> bool {
    let letters = fold(name).replace(|c: char| c.is_ascii_digit(), "");
    let is_count = has("pupils students schuler eleves alumnos", &letters);
    is_count || has(LABELS, &letters) || Heading::of(name).is_some_and(Heading::is_name)
}

/// Whether a line above the first name is the list's title. `set_apart` if a blank line follows.
pub fn is_title(line: &str, set_apart: bool) -> bool {
    let mentions = |list| words(line).any(|word| has(list, &word));
    let is_comment = line.starts_with('#')
        && !line
            .trim_start_matches(['#', ' '])
            .starts_with(char::is_numeric);
    let hints = [
        set_apart,
        mentions(WEAK_TITLE_WORDS),
        line.contains(char::is_numeric),
    ];
    is_comment
        || line.starts_with("```")
        || line.ends_with(':')
        || mentions(TITLE_WORDS)
        || hints.into_iter().filter(|&hint| hint).count() >= 2
}

/// Lower-case letters and digits alone, without accents.
pub fn fold(text: &str) -> String {
    (text.nfkd().filter(|c| c.is_alphanumeric()))
        .flat_map(char::to_lowercase)
        .collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).map(fold)
}

fn has(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}
