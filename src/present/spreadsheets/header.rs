//! Finding a roster's header row and separator. Titles and other rows may come before the header.

use csv_core::ReadFieldResult;
use unicode_normalization::UnicodeNormalization;

/// How many non-empty rows are searched for the header.
const MAX_HEADER_SEARCH_ROWS: usize = 30;
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Excel's own limit.
pub const MAX_COLUMNS: usize = 16_384;
/// Where [`normalize`] cuts a text off. It is longer than any heading that we recognise.
const MAX_NORMALIZED_CHARS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    /// A heading such as "Player". It is used for the name if there is no `Name` column.
    Player,
    Surname,
    Email,
    ExternalId,
    Team,
    Seed,
}

impl Column {
    pub fn from_heading(heading: &str) -> Option<Self> {
        Some(match normalize(heading).as_str() {
            "name" | "fullname" | "playername" | "firstname" | "givenname" | "nombre" | "nombrecompleto"
            | "nombreyapellidos" | "nombreyapellido" | "apellidosynombre" | "nombredeljugador" => Self::Name,
            "player" | "players" | "participant" | "entrant" | "names" | "jugador" | "jugadora" | "jugadores"
            | "participante" | "participantes" | "nombres" => Self::Player,
            "surname" | "lastname" | "familyname" | "apellido" | "apellidos" | "apellido1" | "apellido2"
            | "primerapellido" | "segundoapellido" => Self::Surname,
            "email"
            | "mail"
            | "emailaddress"
            | "correo"
            | "correoe"
            | "correoelectronico"
            | "direcciondecorreo"
            | "direcciondecorreoelectronico" => Self::Email,
            "externalid" | "idexterno" | "identificadorexterno" => Self::ExternalId,
            "team" | "pair" | "equipo" | "pareja" => Self::Team,
            "seed" | "seeding" | "cabezadeserie" | "semilla" | "siembra" => Self::Seed,
            _ => return None,
        })
    }
}

/// The form in which headings are compared: only letters and digits, in lower case and without accents.
pub fn normalize(text: &str) -> String {
    text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).take(MAX_NORMALIZED_CHARS).collect()
}

/// A row that is not blank.
pub struct Row {
    /// The line of the file on which it starts, from 1.
    pub number: usize,
    pub cells: csv::StringRecord,
}

pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut cells = csv::StringRecord::new();
    std::iter::from_fn(move || {
        // Reading text from memory, with rows of any length, cannot fail.
        while reader.read_record(&mut cells).ok()? {
            if cells.iter().any(|cell| !cell.trim().is_empty()) {
                let (line, byte) = cells.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
                let blank_lines = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
                // The cells are copied, not cloned: a clone keeps the capacity of the widest row so far. So does the
                // record that the reader's own iterator returns.
                return Some(Row { number: line + blank_lines, cells: cells.iter().collect() });
            }
        }
        None
    })
}

/// Whether any separator would give a row of more than [`MAX_COLUMNS`] cells. It counts them without keeping any.
pub fn is_too_wide(text: &str) -> bool {
    SEPARATORS.into_iter().any(|separator| {
        let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let (mut rest, mut cell, mut width) = (text.as_bytes(), [0; 256], 0);
        loop {
            let (result, read, _) = reader.read_field(rest, &mut cell);
            rest = &rest[read..];
            match result {
                ReadFieldResult::Field { .. } if width == MAX_COLUMNS => return true,
                ReadFieldResult::Field { record_end } => width = if record_end { 0 } else { width + 1 },
                ReadFieldResult::End => return false,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
    })
}

pub struct Header {
    pub separator: u8,
    pub row: Row,
    pub columns: Vec<Option<Column>>,
}

impl Header {
    /// Picks the first row with the most recognised headings, one of which must be a name. If separators tie, the tab
    /// wins, because a one-column list can contain unquoted commas or semicolons, as in "Pérez, Ana".
    pub fn find(text: &str) -> Option<Self> {
        let candidates = SEPARATORS.into_iter().flat_map(|separator| {
            rows(text, separator).take(MAX_HEADER_SEARCH_ROWS).map(move |row| {
                let columns = row.cells.iter().map(Column::from_heading).collect();
                Self { separator, row, columns }
            })
        });
        candidates.filter(|header| header.has(Column::Name) || header.has(Column::Player)).min_by_key(|header| {
            let known = header.columns.iter().flatten().count();
            (std::cmp::Reverse((known, header.has(Column::Name), header.columns.len())), header.row.number)
        })
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    /// The cells of `row` in every column of the given kind.
    pub fn cells<'a>(&self, row: &'a Row, column: Column) -> impl Iterator<Item = &'a str> {
        self.columns.iter().zip(&row.cells).filter(move |(heading, _)| **heading == Some(column)).map(|(_, cell)| cell)
    }
}
