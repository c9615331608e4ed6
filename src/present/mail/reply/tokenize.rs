//! Splitting a line into words and clauses, so that a standalone number differs from the digits in `+1`, `<3`, `2:30`
//! or `$2`.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The punctuation that is trimmed from the start of a word, and from its end.
const OPENERS: [char; 13] = ['(', '[', '"', '\'', '“', '‘', '„', '«', '*', '_', '#', '¡', '`'];
const CLOSERS: [char; 10] = [')', ']', '"', '\'', '”', '“', '»', '*', '_', '`'];
const CLAUSE_ENDS: [char; 7] = [',', '.', ';', ':', '!', '…', ')'];
/// Emoji that question or negate the text beside them.
const DOUBTFUL_EMOJI: &str = "❓❔⁉🤔🤷❌❎🚫⛔👎🙅";
/// Emoji that make the number beside them arithmetic or a price.
const SIGN_EMOJI: &str = "➕➖✖➗💲";
/// An answer is at the start of its line, so the rest of a very long line is not split into clauses.
const MAX_CLAUSE_WORDS: usize = 200;

/// Lower case, without accents, ordinal signs, invisible characters, emoji or emoticons. Doubtful emoji become `?`.
pub fn normalize(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    for c in line.to_lowercase().nfd().filter(|&c| !is_combining_mark(c) && !is_invisible(c)) {
        match c {
            '\'' | '’' if plain.ends_with(char::is_alphabetic) => {}
            '’' => plain.push('\''),
            '。' => plain.push('.'),
            '、' | '،' => plain.push(','),
            '¿' | '؟' => plain.push('?'),
            // The full-width forms of ASCII, which East Asian keyboards type.
            '！'..='～' => plain.extend(char::from_u32(u32::from(c) - 0xfee0)),
            _ if DOUBTFUL_EMOJI.contains(c) => plain.push('?'),
            _ if SIGN_EMOJI.contains(c) => plain.push('+'),
            'º' | 'ª' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => {
                plain.push(' ')
            }
            _ => plain.push(c),
        }
    }
    plain.split_whitespace().filter(|chunk| !is_emoticon(chunk)).collect::<Vec<_>>().join(" ")
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffc}')
}

/// The clauses of a normalized line, each as its words. Only brackets, quotes and punctuation are trimmed from a word,
/// so `+1` and `2.5` stay whole and are not read as choices.
pub fn clauses(line: &str) -> Vec<Vec<&str>> {
    let (mut clauses, mut clause) = (Vec::new(), Vec::new());
    for (at, chunk) in chunks(line).take(MAX_CLAUSE_WORDS).enumerate() {
        let word =
            chunk.trim_start_matches(OPENERS).trim_end_matches(|c| CLOSERS.contains(&c) || CLAUSE_ENDS.contains(&c));
        // A dash divides clauses, unless it is a minus sign.
        let is_dash = matches!(word, "-" | "–" | "—") && at > 0 && line.starts_with(char::is_alphanumeric);
        if chunk.starts_with('(') && !clause.is_empty() {
            clauses.push(std::mem::take(&mut clause));
        }
        if at == 0 && chunk.starts_with(CLAUSE_ENDS) || chunk.ends_with(":)") || chunk.ends_with(";)") {
            // Emoticons such as ": 3" and "3:)" keep their punctuation, so that they are not read as numbers.
            clause.push(chunk);
        } else if !word.is_empty() && !is_dash {
            clause.push(word);
        }
        if (is_dash || chunk.trim_end_matches(['"', '”', '*']).ends_with(CLAUSE_ENDS)) && !clause.is_empty() {
            clauses.push(std::mem::take(&mut clause));
        }
    }
    clauses.extend(Some(clause).filter(|clause| !clause.is_empty()));
    clauses
}

/// Every run of letters and digits in a normalized line, except in times, prices and `+1`. It finds more numbers than
/// [`clauses`] does, so use it to look for reasons to doubt an answer, never to find the answer.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_amount =
        |chunk: &str| has_time(chunk) || chunk.contains(['$', '€', '£', '¥', '%']) || chunk.starts_with("+1");
    let chunks = line.split(' ').filter(move |chunk| !is_amount(chunk));
    chunks.flat_map(|chunk| chunk.split(|c: char| !c.is_alphanumeric())).filter(|word| !word.is_empty())
}

/// Whether the text contains a time such as "9:02".
pub fn has_time(text: &str) -> bool {
    text.as_bytes().windows(4).any(|bytes| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}

/// Whether the text contains a year of this century, or a numeric date such as "6/3/26".
pub fn has_date(text: &str) -> bool {
    let is_short_number = |part: &str| matches!(part.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']);
    let is_numeric_date = |run: &str| {
        let parts = run.trim_end_matches('.').split(['/', '.', '-']);
        parts.clone().count() == 3 && parts.clone().all(is_short_number)
    };
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4 && digits.starts_with("20"))
        || text.split(|c: char| !c.is_ascii_digit() && !"/.-".contains(c)).any(is_numeric_date)
}

/// Splits at spaces, and after a comma that lacks its space, unless that is the comma of "2,5".
fn chunks(line: &str) -> impl Iterator<Item = &str> {
    line.split(' ').flat_map(|chunk| {
        let is_decimal = chunk.as_bytes().windows(3).any(|bytes| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']));
        chunk.split_inclusive(move |c| c == ',' && !is_decimal)
    })
}

/// Whether this is an emoticon or an emoji shortcode, such as `:-)`, `<3`, `8)` or `:+1:`.
fn is_emoticon(chunk: &str) -> bool {
    let face = chunk.trim_end_matches(['.', ',', '!']);
    let is_shortcode = face.len() > 2 && face.starts_with(':') && face.ends_with(':');
    let is_face = face.starts_with([':', ';', '=', '^']) && (2..=4).contains(&face.len()) && !face.contains('?');
    let is_heart = face.starts_with('<') && matches!(face.trim_end_matches('3'), "<" | "</") && face.ends_with('3');
    is_shortcode || is_face || is_heart || matches!(face, "xd" | "8)" | "8-)")
}
