//! Layouts in which a name could be lost, doubled or invented.

use super::*;

/// Each table, written with `/` between its rows, gives the names after it.
fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(table, expected)| {
        let read = names_of(read(table.replace('/', "\n"))).map(|names| names.join("/"));
        (read.as_deref() != Ok(expected)).then(|| format!("{table}\n  gave {read:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn headings_in_other_languages_give_the_same_class() {
    for (top, row) in [
        ("Cognome alunno;Nome alunno\n", "F;G"),
        ("Cognome e nome\n", "F, G"),
        ("Nome do aluno;Nome do responsável\n", "G F;Pat F"),
        ("Nome;Apelido\n", "G;F"),
        ("Nome;Sobrenome;Apelido\n", "G;F;Bibi"),
        ("Naam leerling;Groep\n", "G F;7"),
        ("Naam;Roepnaam;Voornamen\n", "F;G;Maria G"),
        ("Name;Rufname\n", "F;G"),
        ("Primer nombre;Segundo nombre;Apellidos\n", "G;Luz;F"),
        ("Nom;Prénom 1;Prénom 2\n", "F;G;Luz"),
        ("Nom de naissance;Nom;Prénom\n", "Roy;F;G"),
        ("Příjmení;Jméno\n", "F;G"),
        ("Nazwisko;Imię\n", "F;G"),
        ("ADI;SOYADI\n", "G;F"),
        ("Efternamn;Förnamn\n", "F;G"),
        ("Фамилия;Имя\n", "F;G"),
        ("氏名\n", "G F"),
        ("Oppilas;Luokka\n", "G F;4A"),
        ("Tiedot;\nOppilas;Luokka\n", "G F;4A"),
        ("Oppilas;Ryhmä\n", "G F;sininen"),
        ("Oppilaan nimi;Sukupuoli\n", "G F;x"),
        ("#;Oppilaan nimi\n", "N;G F"),
    ] {
        let text = spelt(top, row);
        assert_eq!(names_of(read(&text)), Ok(class()), "{text}");
    }
}

#[test]
fn a_preferred_name_is_printed_once() {
    check(&[
        (
            "First,Last,Known as/Theodore,Ash,Theo/Rosa,Bay,-/Na,Li,",
            "Theo Ash/Rosa Bay/Na Li",
        ),
        (
            "First,Last,Preferred name/Theodore,Ash,Theo Ash/Kate,Bay,Kit Cox/Jo,Day,Joss Day",
            "Theo Ash/Kit Cox/Joss Day",
        ),
        (
            "First name (legal),First name (preferred),Surname/Theodore,Theo,Ash",
            "Theo Ash",
        ),
        (
            "Name,Legal forename,Legal surname/Theo Ash,Theodore,Ash",
            "Theo Ash",
        ),
        ("Name,Preferred name/Tsang Wing,Wing", "Tsang Wing"),
        ("Preferred forename,Surname/Theo,Ash", "Theo Ash"),
        (
            "First name,Preferred name/Mary Ann,Annie/Rosa,",
            "Annie/Rosa",
        ),
        (
            "Name;Preferred name/Ash, Theodore;Theo/Rosa Bay;/Josephine Day;Joss",
            "Theo Ash/Rosa Bay/Joss Day",
        ),
        (
            "Name,Preferred name/Wing Yan Tsang,Winnie/Rosa de la Paz,Rosa",
            "Winnie/Rosa de la Paz",
        ),
        (
            "Legal name,Preferred name/Theodore Ash,Theo Ash",
            "Theo Ash",
        ),
        (
            "Nome civil;Nome social/Carlos da Luz;Carla da Luz/Ana Reis;",
            "Carla da Luz/Ana Reis",
        ),
        (
            "Nom;Nom d'usage;Prénom;Prénom d'usage/Roy;Petit;Jeanne;/Gay;;Louis;Lou",
            "Jeanne Petit/Lou Gay",
        ),
        ("First,Last,Nickname/Theodore,Ash,Tiger", "Theodore Ash"),
    ]);
}

#[test]
fn no_part_of_a_name_is_lost_or_doubled() {
    check(&[
        (
            "Roepnaam;Voorvoegsel;Achternaam/Sanne;van der;Berg/Daan;;Bos",
            "Sanne van der Berg/Daan Bos",
        ),
        (
            "Voornaam;Tussenvoegsel;Achternaam/Sanne;van;van Dam",
            "Sanne van Dam",
        ),
        (
            "Voornaam;Tussenvoegsel;Achternaam;Known as/Susanne;van;Dam;Sanne",
            "Sanne van Dam",
        ),
        ("Forename,Surname,Last name/Al,Ash,Ash", "Al Ash"),
        (
            "Name,First name/Al Ash,Al/Bo Bay,Bo/Cy Cox,Cyril",
            "Al Ash/Bo Bay/Cy Cox",
        ),
        ("Name;Vorname/Johnson;John", "John Johnson"),
        ("Name,First name,Name (parent)/Al Ash,Al,Pat Ash", "Al Ash"),
    ]);
}

#[test]
fn a_login_is_not_a_name() {
    check(&[
        ("Name,Display name/aash,Al Ash/bbay,Bo Bay", "Al Ash/Bo Bay"),
        ("Student,First name/Al.Ash,Al/Bo.Bay,Bo", "Al/Bo"),
        ("al.ash,Al Ash/bo.bay,Bo Bay", "Al Ash/Bo Bay"),
        ("name,surname/al,ash/bo,bay", "al ash/bo bay"),
        ("name,surname/al,Ash/bo,Bay", "al Ash/bo Bay"),
    ]);
    assert_eq!(
        read("Username\naash\nbbay").unwrap_err(),
        RosterError::NoNames
    );
}

#[test]
fn a_pupil_is_not_taken_for_a_heading_or_a_title() {
    check(&[
        ("Mark,5B/Al,5B/Bo,5B", "Mark/Al/Bo"),
        ("Adi/Nev/Ime/Mark", "Adi/Nev/Ime/Mark"),
        ("Al/Zak S/Zak/L. Player/Bo", "Al/Zak S/Zak/L. Player/Bo"),
        (
            "Surname,Forename/Ash,Al//Kind,Adi/Cox,Cy",
            "Al Ash/Adi Kind/Cy Cox",
        ),
        (
            "Chess club//Ida Page//Franz List//Al Ash",
            "Ida Page/Franz List/Al Ash",
        ),
        ("Red,\"Ash, Al\"/Red,\"Bay, Bo\"", "Al Ash/Bo Bay"),
        (
            "Role,Last,First/Student,Ash,Al//Student,Kind,Bo",
            "Al Ash/Bo Kind",
        ),
        ("1;\"Schuler, Al\"/2;\"Bay, Bo\"", "Al Schuler/Bo Bay"),
        ("Al,Yes/Bo,No/Cy,Yes/Di,Yes", "Al/Bo/Cy/Di"),
        ("Al,Enrolled/Bo,Active/Cy,Active/Di,Active", "Al/Bo/Cy/Di"),
        (
            "Name;Vorname/Ash;Al/Gruppe 2/Schuler;Bo/Cox;Cy",
            "Al Ash/Bo Schuler/Cy Cox",
        ),
        ("Al Ash,absent/Bo Bay,7/Cy Cox,8", "Al Ash/Bo Bay/Cy Cox"),
        ("Al Ash,Student/Bo Bay,Student", "Al Ash/Bo Bay"),
        (
            "Al (class 5)/Bo (class 6)/Cy (class 5)",
            "Al (class 5)/Bo (class 6)/Cy (class 5)",
        ),
        ("Al Ash,5B/Bo Bay,5B/Pupils,2", "Al Ash/Bo Bay"),
        ("Cher/Al Ash/Bo Bay/Cy Cox", "Cher/Al Ash/Bo Bay/Cy Cox"),
        (
            "Name,Mark/Al Ash,7/Jimmy Page 7//Bo Bay",
            "Al Ash/Jimmy Page 7/Bo Bay",
        ),
        (
            "First,Last,Status/Al,Left,Absent/Bo,Host,Late",
            "Al Left/Bo Host",
        ),
        ("Name,Parent/Al,Mother/Bo,Father", "Al/Bo"),
    ]);
    let kind = with_columns("Ash;Al\nKind;Bo\nCox;Cy", &["B", "A"]);
    assert_eq!(kind.unwrap(), ["Al Ash", "Bo Kind", "Cy Cox"]);
}

#[test]
fn nobody_but_a_pupil_is_read() {
    check(&[
        (
            "Name,Type/Tess Kay,Teacher/Al,Student/Pat,Parent/Bo,Student",
            "Al/Bo",
        ),
        ("Tess Kay,Teacher/Al,Student/Bo,Student", "Al/Bo"),
        (
            "Name;Roles/Tess;Non-editing teacher, Manager/Al;Student/Ted;TaEnrollment",
            "Al",
        ),
        (
            "Al/Bo (left)/Cy - withdrawn/Tess Kay (teacher)/Teacher: Ted/Di (new)",
            "Al/Di (new)",
        ),
        ("Al/Bo//Teachers/Tess Kay/Ted//Cy", "Al/Bo/Cy"),
        ("Teachers/Tess Kay//Students/Al/Bo", "Al/Bo"),
        (
            "Name,Enrollment status/Al,Active/Bo,Withdrawn 2026-09-03/Cy,Transferred in",
            "Al/Cy",
        ),
        ("Nome;Situação/Al;Ativo/Bo;Transferido", "Al"),
        ("Name,Active,Dropped/Al,Y,N/Bo,N,/Cy,,yes/Di,,", "Al/Di"),
        ("Name,Exit date/Al,/Bo,2026-09-03/Cy,", "Al/Cy"),
        ("Name,Exit date/Al,2027-07-01/Bo,2027-07-01", "Al/Bo"),
        (
            "Group 1/Al/Bo/Group 2/Cy//5C/Di/Page 1 of 1/Boys: 2",
            "Al/Bo/Cy/Di",
        ),
    ]);
    assert_eq!(
        read("Name,Role\nTess,Teacher").unwrap_err(),
        RosterError::NoPupils
    );
}

#[test]
fn each_pupil_of_several_tables_is_read_once() {
    check(&[
        (
            "Topic,Students/Chess,2//Name,Email/Al,a@x.org/Bo,b@x.org/Al,a@x.org",
            "Al/Bo",
        ),
        ("Students,2//Name/Al/Bo", "Al/Bo"),
        ("Name,Mark/Al,1//Pupils,1//Name,Mark/Bo,2", "Al/Bo"),
        ("Name,ID/Al,1/Al,2/Bo,-/Bo,-", "Al/Al/Bo/Bo"),
        ("Name,ID,Status/Al,1,Dropped/Al,1,Enrolled", "Al"),
        ("Name,Mark/Al,1/Bo,2//Owls/Name,Mark/Al,3", "Al/Bo/Al"),
        (
            "Name,Mark/Al,1/Cy,2/Di,3//Owls/Mark,Last,First/3,Bay,Bo",
            "Al/Cy/Di/Bo Bay",
        ),
        (
            "Name,Role/Tess,Host/Al,Guest//Chat/Name,Said/Tess,hello/Al,hi/Al,bye",
            "Al",
        ),
        ("Name,Level/Al,easy//Staff/Name,Subject/Tess,Maths", "Al"),
        (
            "Teachers/Name,Email/Tess,t@x.org//Students/Name,Email/Al,a@x.org",
            "Al",
        ),
        ("Name,Login/Al,owls/Al,owls", "Al/Al"),
        ("Name/Al/Bo/Name/Cy", "Al/Bo/Cy"),
    ]);
}
