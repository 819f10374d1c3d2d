//! What a column's heading means, and which rows are headings.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Choices;
use super::row::Row;
use super::vocabulary::{fold, has, is_adult_role, is_count, is_role, is_title, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    pub content: ColumnKind,
    pub usage: Usage,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Full,
    Given,
    Family,
    /// The whole name when alone; otherwise whichever part has no column of its own.
    Name,
    /// Such as "van der".
    Particle,
    Level,
    Language,
    Role,
    Status,
    /// No for a pupil who has left.
    Enrolled,
    /// Yes, or a date, for a pupil who has left.
    Left,
    /// Tells two pupils of one name from one pupil who is listed twice.
    Id,
    /// Nothing that is read.
    Other,
}

/// Of several columns for one part of a name, the earliest in this order is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Preferred,
    /// The one among a pupil's given names that is used, as German and Dutch registers record it.
    Everyday,
    Plain,
    Legal,
    /// May be a nickname.
    Informal,
}

/// Each heading is written without its spaces and punctuation.
#[rustfmt::skip]
const HEADINGS: [(ColumnKind, Usage, &str); 20] = [
    (ColumnKind::Full, Usage::Plain,
        "student students pupil pupils child children learner learners player players participant \
         participants fullname displayname sortablename lastfirst lastnamefirstname \
         firstnamelastname firstandlastname surnameforename \
         schüler schülerin schülerinnen schülername kind vollständigername anzeigename namevorname \
         nachnamevorname vorundnachname \
         élève élèves étudiant nomcomplet nomprénom nometprénom prénomnom prénometnom \
         alumno alumna alumnos alumnoa alumnado estudiante estudiantes nombrecompleto \
         nombreyapellido nombreyapellidos apellidosynombre apellidosynombres apellidosnombre \
         alunno alunna alunni studente studenti nominativo cognomeenome nomeecognome cognomenome \
         nomecognome aluno aluna alunos alunoa estudante nomecompleto \
         leerling leerlingen leerlingnaam volledigenaam \
         elev elever uczeń imięinazwisko nazwiskoiimię žák jménoapříjmení příjmeníajméno učenik \
         imeiprezime prezimeiime tanuló tanulóneve numeșiprenume öğrenci adsoyad adısoyadı \
         ονοματεπώνυμο фио піб 姓名 氏名 名前 성명"),
    (ColumnKind::Given, Usage::Plain,
        "first firstname firstnames fname given givenname givennames forename forenames \
         christianname firstname1 givenname1 forename1 firstgivenname vorname vornamen \
         erstervorname vorname1 prénom prénoms premierprénom prénom1 1erprénom nombredepila \
         primernombre nombre1 primonome primeironome nomepróprio voornaam voornamen \
         förnamn fornavn imię prenume όνομα имя імя"),
    (ColumnKind::Given, Usage::Everyday, "rufname roepnaam tilltalsnamn"),
    (ColumnKind::Given, Usage::Informal, "nickname"),
    (ColumnKind::Family, Usage::Plain,
        "last lastname lastnames lname family familyname surname surnames nachname familienname \
         zuname langname longname nomdefamille apellido apellidos primerapellido segundoapellido \
         apellido1 apellido2 1erapellido 2oapellido apellidopaterno apellidomaterno cognoms cognome \
         sobrenome últimonome apelidos achternaam familienaam efternamn efternavn etternavn \
         nazwisko příjmení priezvisko prezime soyad soyadı soyadi επώνυμο фамилия прізвище"),
    (ColumnKind::Family, Usage::Preferred, "nomdusage nomusuel"),
    // A surname in Portugal and a nickname in Brazil.
    (ColumnKind::Family, Usage::Legal, "apelido"),
    (ColumnKind::Name, Usage::Plain,
        "name names namen nom noms nombre nombres naam nome namn navn jméno meno ime név nume \
         ad adı adi 이름"),
    (ColumnKind::Name, Usage::Preferred, "preferred knownas goesby voorkeursnaam"),
    (ColumnKind::Particle, Usage::Plain,
        "tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels voorv vorsatzwort \
         namensvorsatz particule particle infix surnameprefix lastnameprefix"),
    (ColumnKind::Level, Usage::Plain,
        "level puzzlelevel difficulty niveau schwierigkeit difficulté nivel dificultad"),
    (ColumnKind::Language, Usage::Plain,
        "language languages lang sheetlanguage worksheetlanguage readinglanguage locale \
         idioma idiomas lengua lenguaje langue langues sprache sprachen taal lingua"),
    // What a pupil speaks at home counts only where no column says what they read.
    (ColumnKind::Language, Usage::Informal,
        "homelanguage firstlanguage primarylanguage nativelanguage mothertongue lenguamaterna \
         idiomamaterno idiomaprincipal languematernelle languedorigine muttersprache erstsprache \
         familiensprache herkunftssprache"),
    (ColumnKind::Role, Usage::Plain, "role roles userrole usertype rolle rol ruolo função papel"),
    (ColumnKind::Status, Usage::Plain,
        "status enrollmentstatus enrolmentstatus enrollstatus enrollmentstate statut estado stato \
         situación situação"),
    (ColumnKind::Enrolled, Usage::Plain,
        "enableduser active isactive enrolled onroll aktiv actif activo attivo ativo actief"),
    (ColumnKind::Left, Usage::Plain,
        "dropped withdrawn inactive dropdate datedropped withdrawaldate exitdate leavingdate \
         dateofleaving austrittsdatum datedesortie fechadebaja uitschrijfdatum"),
    (ColumnKind::Id, Usage::Plain,
        "id sourcedid userid sisuserid studentnumber idnumber upn admissionnumber username login \
         loginid email emailaddress useremail mail benutzername identifiant correo usuario \
         nombredeusuario nomdutilisateur nomeutente matricola matrícula gebruikersnaam \
         leerlingnummer stamnummer"),
    (ColumnKind::Other, Usage::Plain,
        "nr number class section group grade mark score gender klasse note classe clase grupo \
         nota turma klas groep"),
    // Further given names are not printed.
    (ColumnKind::Other, Usage::Plain,
        "middle middlename middlenames zweitervorname deuxièmeprénom prénom2 segundonombre \
         secondonome voorletters"),
];

/// Words that turn a heading for a name into one for its preferred or its legal form.
const USAGES: [(Usage, &str); 2] = [
    (
        Usage::Preferred,
        "preferred chosen bevorzugter dusage usuel preferido preferida preferee bevorzugte preferito social",
    ),
    (
        Usage::Legal,
        "legal official officiel officiele naissance civil",
    ),
];

/// Words around a heading that do not change it, as in "Student's first name".
const QUALIFIERS: &str = "student students pupil pupils child s of the des der schulers kindes de \
     l eleve du del la alumno alumna estudiante dell dello alunno studente do da aluno estudante \
     van leerling";

/// Headings that are also given names, and so count only beside another heading.
const GIVEN_NAMES: &str = "ad adi ime meno nev mark zak";
/// Headings that are also family names.
const FAMILY_NAMES: &str = "child kind player last first given learner schuler";

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        static KNOWN: LazyLock<HashMap<String, Heading>> = LazyLock::new(|| {
            let each = |(content, usage, list): (_, _, &'static str)| {
                (list.split(' ')).map(move |word| (fold(word), Heading { content, usage }))
            };
            HEADINGS.into_iter().flat_map(each).collect()
        });
        let folded = fold(cell);
        if let Some(&heading) = KNOWN.get(&folded) {
            return Some(heading);
        }
        let bare = unqualified(cell);
        let marked = USAGES.iter().find_map(|&(usage, marks)| {
            Some((usage, marks.split(' ').find(|mark| folded.contains(mark))?))
        });
        let heading = match marked {
            Some((usage, mark)) => Self {
                usage,
                ..*KNOWN.get(&bare.replace(mark, ""))?
            },
            None => *KNOWN.get(&bare)?,
        };
        // As in "Name (parent)".
        (!words(cell).any(|word| is_adult_role(&word))).then_some(heading)
    }

    /// The heading in a cell that has none beside it, and so could be a pupil such as `Zak S`.
    pub fn alone(cell: &str) -> Option<Self> {
        let bare = unqualified(cell);
        let is_person = has(GIVEN_NAMES, &bare) || has(FAMILY_NAMES, &bare) && bare != fold(cell);
        Self::of(cell).filter(|_| !is_person)
    }

    pub fn is_name(self) -> bool {
        use ColumnKind::{Family, Full, Given, Name};
        matches!(self.content, Full | Given | Family | Name)
    }
}

fn unqualified(cell: &str) -> String {
    let before_note = cell.split('(').next().unwrap_or(cell);
    words(before_note)
        .filter(|word| !has(QUALIFIERS, word))
        .collect()
}

/// Whether a row has headings for names that cannot be a pupil's names.
pub fn surely_heads_names(rows: &[Row], index: usize) -> bool {
    are_sure(&headings_in(rows, index)) && !is_count(&rows[index].cells.concat())
}

fn are_sure(found: &[(&str, Heading)]) -> bool {
    let mut names = found
        .iter()
        .filter(|(cell, heading)| heading.is_name() && Heading::alone(cell).is_some());
    names.clone().count() > 1 || names.any(|(cell, _)| !is_also_a_name(cell))
}

fn is_also_a_name(cell: &str) -> bool {
    has(GIVEN_NAMES, &fold(cell)) || has(FAMILY_NAMES, &fold(cell))
}

/// The index of the row with the user's headings, or else of the one near the top that has a
/// heading for names and the most headings in all.
pub fn heading_row(rows: &[Row], choices: &Choices) -> Option<usize> {
    const SEARCHED: usize = 100;
    let named = (choices.name_columns.iter()).chain(choices.levels_named());
    let named: Vec<_> = named
        .filter(|name| is_nameable(name))
        .map(|name| fold(name))
        .collect();
    let score = |index: usize| {
        let is_here = |name: &&String| rows[index].texts().any(|cell| fold(cell) == **name);
        let known = known_headings(rows, index);
        let has_name = known.iter().any(|heading| heading.is_name());
        let score = (named.iter().filter(is_here).count(), known.len());
        (has_name || score.0 > 0).then_some((index, score))
    };
    let scores = (0..rows.len().min(SEARCHED)).rev().filter_map(score);
    scores
        .max_by_key(|&(_, score)| score)
        .map(|(index, _)| index)
}

/// Whether a user who types this means a heading, and not a column's letter or number.
pub fn is_nameable(heading: &str) -> bool {
    fold(heading).len() > 2 && heading.contains(char::is_alphabetic)
}

/// The headings in a row, unless it is likelier to be a pupil or a count of pupils.
pub fn known_headings(rows: &[Row], index: usize) -> Vec<Heading> {
    let (row, found) = (&rows[index], headings_in(rows, index));
    let goes_on = rows[..index].last().is_some_and(|above| {
        let is_alike = row.filled() > 1 && above.filled() == row.filled();
        is_alike && !above.texts().take(1).any(|cell| is_title(cell, false))
    });
    let could_be_pupil = found.iter().all(|(cell, _)| is_also_a_name(cell)) && !are_sure(&found);
    match found[..] {
        [(cell, _)] if Heading::alone(cell).is_none() || is_count(&row.cells.concat()) => {
            Vec::new()
        }
        _ if goes_on && could_be_pupil => Vec::new(),
        _ => found.into_iter().map(|(_, heading)| heading).collect(),
    }
}

/// A row's cells that are headings, less those that may be a pupil's role or status.
fn headings_in(rows: &[Row], index: usize) -> Vec<(&str, Heading)> {
    let row = &rows[index];
    let heading = |column: usize| {
        let cell = row.cell(column);
        // Half a quotation is what the wrong separator leaves of `"Schuler, Al"`.
        let heading = Heading::of(cell).filter(|_| cell.matches('"').count() != 1)?;
        let beside = rows[..index].last().into_iter().chain(rows.get(index + 1));
        let is_like = |other: &str| other == cell || is_role(cell) && is_role(other);
        let is_data = row.filled() > 1 && beside.map(|row| row.cell(column)).any(is_like);
        let is_status = matches!(heading.content, ColumnKind::Enrolled | ColumnKind::Left);
        (!is_data && !is_status).then_some((cell, heading))
    };
    (0..row.cells.len()).filter_map(heading).collect()
}
