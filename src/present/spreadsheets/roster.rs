//! Parsing a tournament roster into its rows, or into a list of all its errors.

use std::collections::HashMap;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

use super::encoding::decode;
use super::header::{Column, Header, MAX_COLUMNS, Row, is_too_wide, normalize, rows};
use crate::game::{ExternalRef, Name};
use crate::present::mail::Address;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterRow {
    /// The line of the file on which the row starts, from 1.
    pub row: usize,
    pub name: Name,
    pub email: Option<Address>,
    pub external_id: Option<ExternalRef>,
    pub team: Option<Name>,
    pub seed: Option<u32>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct RosterError {
    /// `None` for an error about the whole file.
    pub row: Option<usize>,
    pub detail: String,
}

/// `max_entries` is the highest seed allowed. A file may have twice as many rows, because a pair takes two.
pub fn read_roster(bytes: &[u8], max_entries: usize) -> Result<Vec<RosterRow>, Vec<RosterError>> {
    let file_error = |detail: String| vec![RosterError { row: None, detail }];
    let text = decode(bytes).map_err(file_error)?;
    if is_too_wide(&text) {
        return Err(file_error(format!("a roster has at most {MAX_COLUMNS} columns")));
    }
    let header = Header::find(&text).ok_or_else(|| {
        file_error("no header found: one of the first rows needs a column headed name or nombre".into())
    })?;
    check_headings(&header).map_err(|detail| vec![RosterError { row: Some(header.row.number), detail }])?;
    let headings: Vec<String> = header.row.cells.iter().map(normalize).collect();
    let below =
        rows(&text, header.separator).filter(|row| row.number > header.row.number && !is_layout_row(row, &headings));
    let max_rows = 2 * max_entries;
    let rows: Vec<Row> = below.take(max_rows + 1).collect();
    if rows.len() > max_rows {
        return Err(file_error(format!("a roster has at most {max_entries} entries, alone or in pairs")));
    }
    if rows.is_empty() {
        return Err(file_error(format!("there is nobody below the header in row {}", header.row.number)));
    }
    let (mut people, mut errors, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for row in &rows {
        match parse_row(row, &header, max_entries).and_then(|person| check_unique(person, &mut seen)) {
            Ok(person) => people.push(person),
            Err(detail) => errors.push(RosterError { row: Some(row.number), detail }),
        }
    }
    if errors.is_empty() { Ok(people) } else { Err(errors) }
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
    if header.has(Column::Name) { Column::Name } else { Column::Player }
}

/// Whether a row is layout and not a person: a repeated header (as on each printed page), totals, or a line of dashes.
fn is_layout_row(row: &Row, headings: &[String]) -> bool {
    let mut filled = row.cells.iter().map(normalize).filter(|cell| !cell.is_empty());
    let is_total = filled.next().is_some_and(|label| ["total", "totals", "totales"].contains(&label.as_str()))
        && filled.all(|cell| cell.chars().all(|c| c.is_ascii_digit()));
    let is_line = row.cells.as_slice().chars().all(|c| c.is_whitespace() || "-_=*~`,;".contains(c));
    is_total || is_line || row.cells.iter().map(normalize).eq(headings.iter().map(String::as_str))
}

fn parse_row(row: &Row, header: &Header, max_entries: usize) -> Result<RosterRow, String> {
    if let Some(stray) = row.cells.iter().skip(header.columns.len()).find(|cell| !cell.trim().is_empty()) {
        return Err(format!("{} is under no heading: put quotes round a cell that holds the separator", quoted(stray)));
    }
    let spans_rows =
        |cell: &str| cell.contains('\n') && (cell.ends_with('\n') || cell.contains(char::from(header.separator)));
    let text = |columns: &[Column]| {
        let cells: Vec<&str> = columns.iter().flat_map(|&column| header.cells(row, column)).collect();
        if cells.iter().any(|cell| spans_rows(cell)) {
            return Err("a cell runs on over the next line: is a closing quote missing?".to_owned());
        }
        clean_cell(&cells.join(" "))
    };
    let name = parse_cell("name", text(&[name_column(header), Column::Surname])?, Name::try_from)?;
    Ok(RosterRow {
        row: row.number,
        name: name.ok_or("the name is missing")?,
        email: parse_cell("email", text(&[Column::Email])?, Address::try_from)?,
        external_id: parse_cell("external_id", text(&[Column::ExternalId])?, parse_external_id)?,
        team: parse_cell("team", text(&[Column::Team])?, Name::try_from)?,
        seed: parse_cell("seed", text(&[Column::Seed])?, |text| parse_seed(&text, max_entries))?,
    })
}

fn parse_cell<T, E: Display>(
    field: &str,
    text: Option<String>,
    parse: impl Fn(String) -> Result<T, E>,
) -> Result<Option<T>, String> {
    let parse =
        |text: String| parse(text.clone()).map_err(|error| format!("the {field} is {}: {error}", quoted(&text)));
    text.map(parse).transpose()
}

/// The start of a cell in quotes, for an error message.
fn quoted(cell: &str) -> String {
    format!("{:?}", cell.chars().take(80).collect::<String>())
}

/// Normalises a cell so that text that looks the same is equal: composed accents (NFC) and single spaces.
fn clean_cell(cell: &str) -> Result<Option<String>, String> {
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

/// Rejects a long id that the spreadsheet has rounded to `1,23457E+11`. It would create a new player instead of
/// matching the intended one.
fn parse_external_id(text: String) -> Result<ExternalRef, String> {
    if text.contains("E+") && text.replace(',', ".").parse::<f64>().is_ok() {
        return Err("the spreadsheet has rounded it, so format the column as text and type it again".into());
    }
    text.try_into()
}

/// A numeric cell may be saved as `3.0`, `3,00` or `3,00E+00`. Exactly three decimals are rejected, because the point
/// could be a thousands separator.
fn parse_seed(text: &str, max: usize) -> Result<u32, String> {
    let plain = text.nfkc().collect::<String>().replace(',', ".");
    let may_be_thousands =
        plain.split_once('.').is_some_and(|(_, rest)| rest.len() == 3 && rest.parse::<u32>().is_ok());
    let is_seed = |number: &f64| number.fract() == 0.0 && (1.0..=max as f64).contains(number);
    let seed =
        plain.parse::<f64>().ok().filter(|number| is_seed(number) && !may_be_thousands).map(|number| number as u32);
    seed.ok_or_else(|| format!("a seed is a whole number from 1 to {max}, in plain digits"))
}

/// Rejects a row that repeats an earlier one. Two rows may have the same name if an address or an id tells them apart.
fn check_unique(person: RosterRow, seen: &mut HashMap<(&'static str, String), usize>) -> Result<RosterRow, String> {
    let email = person.email.as_ref().map(Address::to_string);
    let external_id = person.external_id.as_ref().map(|id| id.as_str().to_owned());
    let name = (email.is_none() && external_id.is_none()).then(|| person.name.as_str().to_lowercase());
    for (field, value) in [("email", email), ("external_id", external_id), ("name", name)] {
        if let Some(first) = value.map(|value| *seen.entry((field, value)).or_insert(person.row))
            && first != person.row
        {
            return Err(format!("the {field} is the same as in row {first}: remove one, or tell them apart"));
        }
    }
    Ok(person)
}
