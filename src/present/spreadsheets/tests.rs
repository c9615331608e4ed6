use encoding_rs::{MACINTOSH, WINDOWS_1251, WINDOWS_1252};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

const CLEAN: &str = "name,email,team,seed\nBegoña Ibáñez,bego@example.org,Peña,2\n\"Pérez, José\",,,\n";

fn read(bytes: &[u8]) -> Result<Vec<RosterRow>, Vec<RosterError>> {
    read_roster(bytes, 4096)
}

fn people(bytes: impl AsRef<[u8]>) -> Vec<RosterRow> {
    read(bytes.as_ref()).unwrap().into_iter().map(|person| RosterRow { row: 0, ..person }).collect()
}

fn names(text: &str) -> Vec<String> {
    people(text).into_iter().map(|person| person.name.as_str().to_owned()).collect()
}

fn first_error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref()).unwrap_err().remove(0).detail
}

#[test]
fn a_clean_roster_gives_its_people() {
    let name = |text: &str| text.to_owned().try_into().unwrap();
    let (email, team) = (Some("bego@example.org".parse().unwrap()), Some(name("Peña")));
    let first = RosterRow { row: 2, name: name("Begoña Ibáñez"), email, external_id: None, team, seed: Some(2) };
    let second =
        RosterRow { row: 3, name: name("Pérez, José"), email: None, external_id: None, team: None, seed: None };
    assert_eq!(read(CLEAN.as_bytes()), Ok(vec![first, second]));
}

#[test]
fn every_encoding_that_excel_saves_gives_the_same_people() {
    let marked = format!("\u{feff}{CLEAN}");
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let files = [
        marked.clone().into_bytes(),
        WINDOWS_1252.encode(CLEAN).0.into_owned(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_16(CLEAN, u16::to_le_bytes),
        utf_16(CLEAN, u16::to_be_bytes),
    ];
    files.iter().for_each(|file| assert_eq!(people(file), people(CLEAN)));
}

#[test]
fn every_layout_that_people_save_gives_the_same_people() {
    for layout in [
        "sep=;\r\nname;email;team;seed\r\nBegoña Ibáñez;bego@example.org;Peña;2,00\r\nPérez, José;;;\r\n;;;\r\n",
        "Jugadores\t\t\n\nEQUIPO\tCabeza de serie\tNombre \tCorreo electrónico\nPeña\t2\tBegoña Ibáñez\tBego@Example.org\n\n\t\tPérez, José\t",
        "Copa, 2026\rName, E-mail, Team, Seed, Paid\r Begon\u{303}a\u{a0}Ibáñez, \"bego@example.org\", Peña, 2, yes\r\"Pérez, José\"\rTotal,,,2\r",
        "```\nname;email;team;seed\n---;---;---;---\nBegoña Ibáñez;bego@example.org;Peña;２,0E+00\nPérez, José\n```",
        "Nombre;Apellidos;Correo;Pareja;Seed\nBegoña;Ibáñez;bego@example.org;Peña;2\nNombre;Apellidos;Correo;Pareja;Seed\nPérez,;José",
    ] {
        assert_eq!(people(layout), people(CLEAN), "{layout}");
    }
}

#[test]
fn a_single_column_keeps_its_separators_and_skips_its_title() {
    assert_eq!(names("Jugadores\nNombre\nPérez, José\n;;\n李娜\nAna ;)"), ["Pérez, José", "李娜", "Ana ;)"]);
}

#[test]
fn a_wide_row_does_not_slow_down_later_rows() {
    let people: String = (0..8000).map(|number| format!("P{number}\n")).collect();
    let lines = "-\n".repeat(20_000);
    assert_eq!(names(&format!("name{}\n{lines}{people}", ",".repeat(16_383))).len(), 8000);
    for wider in [",".repeat(16_384), "\"\n\";".repeat(16_384)] {
        assert_eq!(first_error(format!("{wider}name\n{people}")), "a roster has at most 16384 columns");
    }
}

#[test]
fn a_long_heading_is_normalized_once_and_quoted_in_part() {
    let (long, people) = ("-".repeat(200_000), (0..8000).map(|number| format!("P{number}\n")).collect::<String>());
    assert_eq!(names(&format!("name{long}\n{people}")).len(), 8000);
    let detail = first_error(format!("name{long},name\nAna"));
    assert!(detail.contains("mean the same") && detail.len() < 200, "{detail:.300}");
}

#[test]
fn each_bad_row_is_named_by_its_number_in_the_spreadsheet() {
    let file = "Cup\r\n\r\nname;email;seed\r\nAna;;\r\n\r\n;x@example.org;\r\nLuis;luis;\r\nEva;;1.000\r\nANA;;\r\nPau;;;4\r\nA\0;;\r\nIker;iker@gmail;";
    let errors = read(file.as_bytes()).unwrap_err();
    let causes = ["missing", "looks like", "whole number", "same as in row 4", "no heading", "U+0000", "a domain"];
    assert_eq!(errors.len(), causes.len());
    for ((error, cause), row) in errors.iter().zip(causes).zip(6..) {
        assert!(error.row == Some(row) && error.detail.contains(cause), "{error:?}");
    }
}

#[test]
fn namesakes_are_told_apart_by_their_addresses() {
    assert_eq!(names("name,email\nAna,a@example.org\nAna,b@example.org"), ["Ana", "Ana"]);
}

#[test]
fn an_id_is_kept_as_typed_unless_the_spreadsheet_has_rounded_it() {
    assert_eq!(people("name;external_id\nAna;007")[0].external_id.as_ref().unwrap().as_str(), "007");
    assert!(first_error("name;external_id\nAna;1,23457E+11").contains("rounded"));
}

#[test]
fn a_file_that_is_not_a_roster_is_rejected_with_the_reason() {
    assert!(first_error("").contains("no header"));
    assert!(first_error("Ana\nLuis").contains("no header"));
    assert!(first_error("name\n").contains("nobody below"));
    assert!(first_error("name,nombre\nAna,Eva").contains("mean the same"));
    assert!(first_error("name\n\"Ana\nLuis\n").contains("closing quote"));
    assert!(first_error(b"PK\x03\x04").contains("workbook"));
    assert!(first_error(WINDOWS_1251.encode("name\nНаташа").0).contains("CSV UTF-8"));
    assert!(first_error(MACINTOSH.encode("name\nIbáñez").0).contains("CSV UTF-8"));
    assert!(first_error(format!("name\n{}", "a\n".repeat(9000))).contains("at most 4096 entries"));
}

#[test]
fn an_export_keeps_accents_and_escapes_formulas() {
    let rows =
        || ["Íñigo", "=1+1", "a;@b", "\"Pepe\""].map(|name| [Cell::Text(name.into()), Cell::Number(-1.5), Cell::Empty]);
    let export = |separator: Separator| {
        separator.header(&["name", "points", "team"]) + &rows().map(|cells| separator.row(cells)).concat()
    };
    assert_eq!(
        export(Separator::Comma),
        "\u{feff}name,points,team\r\nÍñigo,-1.5,\r\n'=1+1,-1.5,\r\n\"a;'@b\",-1.5,\r\n\"\"\"Pepe\"\"\",-1.5,\r\n"
    );
    assert!(export(Separator::Semicolon).contains("\r\nÍñigo;-1,5;\r\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..<_>::default() })]

    #[test]
    fn any_bytes_give_people_with_names_or_a_reason(tail in prop::collection::vec(prop::sample::select(b"a@,;\t\"\n\r \0\xe9\xff1".to_vec()), 0..40)) {
        match read(&[b"name,email\n", &tail[..]].concat()) {
            Ok(people) => prop_assert!(people.iter().all(|person| (1..=60).contains(&person.name.as_str().chars().count()))),
            Err(errors) => prop_assert!(!errors.is_empty()),
        }
    }
}
