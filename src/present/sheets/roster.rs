//! The people of a roster, or everything that is wrong with it.

use std::collections::HashMap;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

use super::{
    encoding::decode,
    header::{Column, Header, MOST_COLUMNS, Row, fold, is_too_wide, rows},
};
use crate::game::{ExternalRef, Name};
use crate::present::mail::Address;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub row: usize,
    pub name: Name,
    pub email: Option<Address>,
    pub external_id: Option<ExternalRef>,
    pub team: Option<Name>,
    pub seed: Option<u32>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Flaw {
    /// `None` if it is the whole file's.
    pub row: Option<usize>,
    pub detail: String,
}

/// `most_entries` bounds the seeds, and the rows, of which a pair has two.
pub fn read_roster(bytes: &[u8], most_entries: usize) -> Result<Vec<Person>, Vec<Flaw>> {
    let of_file = |detail: String| vec![Flaw { row: None, detail }];
    let text = decode(bytes).map_err(of_file)?;
    if is_too_wide(&text) {
        return Err(of_file(format!("a roster has at most {MOST_COLUMNS} columns")));
    }
    let header = Header::find(&text)
        .ok_or_else(|| of_file("no header found: one of the first rows needs a column headed name or nombre".into()))?;
    check_headings(&header).map_err(|detail| vec![Flaw { row: Some(header.row.number), detail }])?;
    let headings: Vec<String> = header.row.cells.iter().map(fold).collect();
    let below =
        rows(&text, header.separator).filter(|row| row.number > header.row.number && !is_furniture(row, &headings));
    let most_rows = 2 * most_entries;
    let rows: Vec<Row> = below.take(most_rows + 1).collect();
    if rows.len() > most_rows {
        return Err(of_file(format!("a roster has at most {most_entries} entries, alone or in pairs")));
    }
    if rows.is_empty() {
        return Err(of_file(format!("there is nobody below the header in row {}", header.row.number)));
    }
    let (mut people, mut flaws, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for row in &rows {
        match person(row, &header, most_entries).and_then(|person| once_only(person, &mut seen)) {
            Ok(person) => people.push(person),
            Err(detail) => flaws.push(Flaw { row: Some(row.number), detail }),
        }
    }
    if flaws.is_empty() { Ok(people) } else { Err(flaws) }
}

fn check_headings(header: &Header) -> Result<(), String> {
    for column in [name_column(header), Column::Email, Column::ExternalId, Column::Team, Column::Seed] {
        if let [first, second, ..] = header.cells(&header.row, column).collect::<Vec<_>>()[..] {
            let (first, second) = (quoted(first), quoted(second));
            return Err(format!("the columns {first} and {second} mean the same: remove or rename one"));
        }
    }
    Ok(())
}

fn name_column(header: &Header) -> Column {
    if header.has(Column::Name) { Column::Name } else { Column::Who }
}

/// The header again, as at the top of each printed page, a row of totals, or a line drawn with dashes or the like.
fn is_furniture(row: &Row, headings: &[String]) -> bool {
    let mut filled = row.cells.iter().map(fold).filter(|cell| !cell.is_empty());
    let is_total = filled.next().is_some_and(|label| ["total", "totals", "totales"].contains(&label.as_str()))
        && filled.all(|cell| cell.chars().all(|c| c.is_ascii_digit()));
    let is_line = row.cells.as_slice().chars().all(|c| c.is_whitespace() || "-_=*~`,;".contains(c));
    is_total || is_line || row.cells.iter().map(fold).eq(headings.iter().map(String::as_str))
}

fn person(row: &Row, header: &Header, most_entries: usize) -> Result<Person, String> {
    if let Some(stray) = row.cells.iter().skip(header.columns.len()).find(|cell| !cell.trim().is_empty()) {
        return Err(format!("{} is under no heading: put quotes round a cell that holds the separator", quoted(stray)));
    }
    let swallowed_rows =
        |cell: &str| cell.contains('\n') && (cell.ends_with('\n') || cell.contains(char::from(header.separator)));
    let text = |columns: &[Column]| {
        let cells: Vec<&str> = columns.iter().flat_map(|&column| header.cells(row, column)).collect();
        if cells.iter().any(|cell| swallowed_rows(cell)) {
            return Err("a cell runs on over the next line: is a closing quote missing?".to_owned());
        }
        tidy(&cells.join(" "))
    };
    let name = read("name", text(&[name_column(header), Column::Surname])?, Name::try_from)?;
    Ok(Person {
        row: row.number,
        name: name.ok_or("the name is missing")?,
        email: read("email", text(&[Column::Email])?, Address::try_from)?,
        external_id: read("external_id", text(&[Column::ExternalId])?, external_id)?,
        team: read("team", text(&[Column::Team])?, Name::try_from)?,
        seed: read("seed", text(&[Column::Seed])?, |text| seed(&text, most_entries))?,
    })
}

fn read<T, Fault: Display>(
    what: &str,
    text: Option<String>,
    parse: impl Fn(String) -> Result<T, Fault>,
) -> Result<Option<T>, String> {
    let parse = |text: String| parse(text.clone()).map_err(|fault| format!("the {what} is {}: {fault}", quoted(&text)));
    text.map(parse).transpose()
}

/// Enough of a cell to find it by.
fn quoted(cell: &str) -> String {
    format!("{:?}", cell.chars().take(80).collect::<String>())
}

/// One spelling for text that looks the same: accents composed, and single plain spaces.
fn tidy(cell: &str) -> Result<Option<String>, String> {
    // After a separator and a space, quotes reach us as part of the cell.
    let unquoted = cell.strip_prefix(" \"").and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
    let visible: String = unquoted.nfc().filter(|c| !['\u{feff}', '\u{200b}'].contains(c)).collect();
    let text = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(bad) = text.chars().find(|&c| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        return Err(format!(
            "{} holds the unreadable character U+{:04X}: type it again",
            quoted(&text),
            u32::from(bad)
        ));
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

/// A spreadsheet saves a long number as `1,23457E+11`, which would make a new player in place of the one meant.
fn external_id(text: String) -> Result<ExternalRef, String> {
    if text.contains("E+") && text.replace(',', ".").parse::<f64>().is_ok() {
        return Err("the spreadsheet has rounded it, so format the column as text and type it again".into());
    }
    text.try_into()
}

/// A cell formatted as a number may be saved as `3.0`, `3,00` or `3,00E+00`. Three decimals could be thousands, and
/// are refused.
fn seed(text: &str, most: usize) -> Result<u32, String> {
    let plain = text.nfkc().collect::<String>().replace(',', ".");
    let may_be_thousands =
        plain.split_once('.').is_some_and(|(_, rest)| rest.len() == 3 && rest.parse::<u32>().is_ok());
    let is_seed = |number: &f64| number.fract() == 0.0 && (1.0..=most as f64).contains(number);
    let seed =
        plain.parse::<f64>().ok().filter(|number| is_seed(number) && !may_be_thousands).map(|number| number as u32);
    seed.ok_or_else(|| format!("a seed is a whole number from 1 to {most}, in plain digits"))
}

/// Two rows may share a name only if an address or an id tells them apart.
fn once_only(person: Person, seen: &mut HashMap<(&'static str, String), usize>) -> Result<Person, String> {
    let email = person.email.as_ref().map(Address::to_string);
    let external_id = person.external_id.as_ref().map(|id| id.as_str().to_owned());
    let name = (email.is_none() && external_id.is_none()).then(|| person.name.as_str().to_lowercase());
    for (what, value) in [("email", email), ("external_id", external_id), ("name", name)] {
        if let Some(first) = value.map(|value| *seen.entry((what, value)).or_insert(person.row))
            && first != person.row
        {
            return Err(format!("the {what} is the same as in row {first}: remove one, or tell them apart"));
        }
    }
    Ok(person)
}
