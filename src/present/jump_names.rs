//! What named snakes and ladders are called, in words and in pictures.

use super::Language;
use crate::rules::{Rules, SnakesPreset, Table};

const MOKSHA_PATAM_IN_SPANISH: [(&str, &str); 17] = [
    ("faith", "fe"),
    ("reliability", "fiabilidad"),
    ("generosity", "generosidad"),
    ("knowledge", "conocimiento"),
    ("asceticism", "ascetismo"),
    ("disobedience", "desobediencia"),
    ("vanity", "vanidad"),
    ("vulgarity", "vulgaridad"),
    ("theft", "robo"),
    ("lying", "mentira"),
    ("drunkenness", "embriaguez"),
    ("debt", "deuda"),
    ("murder", "asesinato"),
    ("rage", "ira"),
    ("greed", "avaricia"),
    ("pride", "soberbia"),
    ("lust", "lujuria"),
];

/// The name of the jump that begins on this square. Ours are translated, and those of people's own boards are not.
pub fn jump_name(table: &Table, from: u16, language: Language) -> Option<&str> {
    let Rules::SnakesAndLadders(rules) = table.rules() else { return None };
    let name = rules.board.jumps.iter().find(|jump| jump.from == from)?.name.as_deref()?;
    let translates = language.as_str() == "es" && rules.preset == Some(SnakesPreset::MokshaPatam);
    let spanish = MOKSHA_PATAM_IN_SPANISH.iter().find(|&&(english, _)| translates && name == english);
    Some(spanish.map_or(name, |&(_, spanish)| spanish))
}
