//! CSV that a spreadsheet opens with accents intact, and in which text is never a formula.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What goes between cells. Excel expects `semicolon` where decimals are written with a comma, as they then are here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = CsvSeparator)]
pub enum Separator {
    #[default]
    Comma,
    Semicolon,
}

pub enum Cell {
    Text(String),
    Number(f64),
    Empty,
}

impl Cell {
    /// A value that JSON spells as a string, spelt the same.
    pub fn word(value: &impl Serialize) -> Self {
        serde_json::to_value(value)
            .ok()
            .and_then(|json| json.as_str().map(str::to_owned))
            .map_or(Self::Empty, Self::Text)
    }
}

/// Without a byte-order mark, Excel reads UTF-8 as the machine's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Separator {
    /// The start of a sheet.
    pub fn header(self, headings: &[&str]) -> String {
        format!("{BYTE_ORDER_MARK}{}\r\n", headings.join(self.between()))
    }

    pub fn row<const N: usize>(self, cells: [Cell; N]) -> String {
        let decimal_mark = if self == Self::Comma { "." } else { "," };
        let spell = |cell| match cell {
            Cell::Text(text) => inert(&text),
            Cell::Number(number) => number.to_string().replace('.', decimal_mark),
            Cell::Empty => String::new(),
        };
        cells.map(spell).join(self.between()) + "\r\n"
    }

    fn between(self) -> &'static str {
        if self == Self::Comma { "," } else { ";" }
    }
}

/// A spreadsheet that expects another separator splits a line in the middle of a cell, quoted or not, so whatever
/// follows any separator is guarded as the start of a cell is.
fn inert(text: &str) -> String {
    const SEPARATORS: [char; 5] = [',', ';', '\t', '\r', '\n'];
    let guard = |piece: &str| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{piece}") } else { piece.to_owned() }
    };
    let guarded: String = text.split_inclusive(SEPARATORS).map(guard).collect();
    if text.contains(SEPARATORS) || text.contains('"') {
        format!("\"{}\"", guarded.replace('"', "\"\""))
    } else {
        guarded
    }
}
