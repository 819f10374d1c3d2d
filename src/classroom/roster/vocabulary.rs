//! The words that rosters use for things other than names: levels, roles, titles and totals.
//!
//! Each list is in the form that [`fold`] gives.

use unicode_normalization::UnicodeNormalization;

const LEVELS: [&str; 5] = [
    "1 beginner anfanger debutant principiante",
    "2 easy leicht einfach facile facil",
    "3 medium mittel moyen medio",
    "4 hard schwer schwierig difficile dificil",
    "5 expert experte experto",
];

/// What gradebooks and registers put in the name column of a row that is not a pupil.
const LABELS: &str = "date points pointspossible maxpoints teststudent studenttest total totals \
     grandtotal subtotal count average classaverage overallaverage totalpupils totalstudents \
     numberofpupils numberofstudents boys girls males females datum punkte summe gesamt anzahl \
     durchschnitt mittelwert jungen madchen moyenne effectif garcons filles fecha puntos promedio \
     totale totaal gemiddelde";

const PUPIL: &str = "student pupil learner child player participant member attendee schuler \
     schulerin eleve etudiant alumno alumna estudiante alunno alunna studente aluno aluna leerling";

const PUPILS: &str = "pupils students schuler eleves alumnos alunni studenti alunos leerlingen";

/// The roles of people who are on a class's list and are not its pupils.
const ADULT: &str = "teacher coteacher classteacher studentteacher editingteacher \
     noneditingteacher instructor faculty administrator admin districtadministrator \
     siteadministrator systemadministrator principal counselor manager designer aide assistant \
     teachingassistant ta tutor coach staff guardian parent relative mother father proctor observer \
     organizer organiser coorganizer coorganiser host cohost owner lehrer lehrerin lehrkraft \
     eltern organisator besitzer enseignant enseignante professeur organisateur profesor profesora \
     maestro maestra docente organizador insegnante genitore organizzatore professor professora \
     responsavel docent leraar leerkracht ouder";

const ADULTS: &str = "teachers instructors staff parents guardians lehrkrafte enseignants \
     professeurs profesores docentes insegnanti docenti professores docenten leerkrachten";

const LEFT: &str = "tobedeleted deleted inactive withdrawn withdrew dropped drop left leaver \
     offroll exited transferred transferredout unenrolled notenrolled removed archived graduated \
     inaktiv abgemeldet ausgetreten ausgeschieden inactif radie radiee sorti sortie baja inactivo \
     inactiva retirado retirada trasladado trasladada ritirato ritirata trasferito trasferita \
     inativo inativa transferido transferida desistente uitgeschreven vertrokken inactief";

const YES: &str = "yes y true 1 x ja wahr oui vrai si verdadero vero sim verdadeiro waar";
const NO: &str = "no n false 0 nein falsch non faux falso nao nee onwaar";

const LARGE_PRINT: &str = "largeprint largeprints largetype largefont largetext bigprint enlargedprint \
     großdruck grossdruck großeschrift grosseschrift groscaracteres grandscaracteres letragrande \
     macrotipo caratterigrandi grootletter groteletters";
const PRINT_SIZE: &str = "printsize fontsize textsize typesize schriftgroße schriftgrosse";
const LARGE: &str = "large lp big enlarged groß gross gros grand grande groot";
const USUAL_SIZE: &str = "normal standard regular usual ordinary na none";

/// What stands in for a mark or an id that a pupil does not have.
const NO_FIGURE: &str = "na none null absent abs excused exempt missing incomplete pending new tbc \
     tbd unknown krank fehlt absente ausente assente afwezig";

const TITLE_WORDS: &str = "class roster register pupils students names teacher school term \
     semester homeroom club exported generated printed report klasse klassenliste schuljahr classe \
     eleves clase alumnos alunni elenco turma alunos klas leerlingen";

/// These are also surnames, or parts of them, so they make a title only beside a number.
const WEAK_TITLE_WORDS: &str = "year grade period room form group set table page list liste lista \
     gruppe seite groupe grupo gruppo groep pagina curso export";

/// From 1 for beginner to 5 for expert.
pub fn level_rank(cell: &str) -> Option<usize> {
    let folded = fold(cell.strip_suffix(".0").unwrap_or(cell));
    (LEVELS.iter().position(|list| has(list, &folded))).map(|index| index + 1)
}

pub fn is_pupil_role(cell: &str) -> bool {
    has(PUPIL, &fold(cell))
}

/// Whether any of the roles in a cell is that of a teacher, a parent or the like.
pub fn is_adult_role(cell: &str) -> bool {
    let mut roles = cell.split([',', ';', '/']).map(fold);
    roles.any(|role| has(ADULT, role.trim_end_matches("enrollment")))
}

pub fn is_role(cell: &str) -> bool {
    is_pupil_role(cell) || has(ADULT, &fold(cell))
}

/// Whether a line such as "Teachers:" announces a list of people who are not pupils.
pub fn announces_adults(line: &str) -> bool {
    has(ADULTS, &letters(line))
}

/// Whether a status, less any date, is that of a pupil who has left.
pub fn says_left(cell: &str) -> bool {
    has(LEFT, &letters(cell))
}

pub fn yes_or_no(cell: &str) -> Option<bool> {
    let folded = fold(cell);
    (has(YES, &folded).then_some(true)).or(has(NO, &folded).then_some(false))
}

/// Whether a heading or a note is "Large print", less any remark in brackets.
pub fn says_large_print(cell: &str) -> bool {
    has(LARGE_PRINT, &fold(cell.split('(').next().unwrap_or(cell)))
}

pub fn heads_print_size(cell: &str) -> bool {
    has(PRINT_SIZE, &fold(cell)) || fold(cell) == "print"
}

/// What a cell under either heading asks for, if that is clear.
pub fn asks_for_large(cell: &str) -> Option<bool> {
    let cell = cell.strip_suffix(".0").unwrap_or(cell);
    let folded = fold(cell);
    if cell.contains(['✓', '✔', '☑', '☒', '✅', '√', '×']) || has(LARGE, &folded) {
        Some(true)
    } else if ["", "-", "–", "—", "☐"].contains(&cell) || has(USUAL_SIZE, &folded) {
        Some(false)
    } else {
        yes_or_no(cell)
    }
}

pub fn is_no_figure(cell: &str) -> bool {
    let folded = fold(cell);
    folded.is_empty() || has(NO_FIGURE, &folded)
}

/// Whether a would-be name is a label such as "Total: 28" or "28 pupils".
pub fn is_label(name: &str) -> bool {
    has(LABELS, &letters(name)) || has(PUPILS, &letters(name))
}

pub fn is_count(line: &str) -> bool {
    line.contains(char::is_numeric) && has(PUPILS, &letters(line))
}

/// Whether a line above the first name is the list's title. `set_apart` if a blank line follows.
pub fn is_title(line: &str, set_apart: bool) -> bool {
    let mentions = |list| words(line).any(|word| has(list, &word));
    let hints = [
        set_apart,
        mentions(WEAK_TITLE_WORDS),
        line.contains(char::is_numeric),
    ];
    let is_comment = line.starts_with('#')
        && !(line.trim_start_matches(['#', ' '])).starts_with(char::is_numeric);
    is_comment
        || line.starts_with("```")
        || line.ends_with(':')
        || mentions(TITLE_WORDS)
        || hints.into_iter().filter(|&hint| hint).count() >= 2
}

/// Whether a line among the names is a caption, such as "Group 2". That takes more than a title.
pub fn is_caption(line: &str) -> bool {
    let first = words(line).next().unwrap_or_default();
    let is_title_word = has(TITLE_WORDS, &first) || has(WEAK_TITLE_WORDS, &first);
    announces_adults(line) || is_title_word && line.contains(|c: char| c.is_numeric() || c == ':')
}

/// Lower-case letters and digits alone, without accents.
pub fn fold(text: &str) -> String {
    (text.nfkd().filter(|c| c.is_alphanumeric()))
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.map(fold).filter(|word| !word.is_empty())
}

pub fn has(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

fn letters(text: &str) -> String {
    fold(text).replace(|c: char| c.is_ascii_digit(), "")
}
