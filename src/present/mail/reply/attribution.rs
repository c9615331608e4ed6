//! Recognising "On Friday, Cubilete wrote:" in any language, by what such a line holds rather than by its words.

use super::words;

/// What a line has of the things that an attribution gives.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    date: bool,
    time: bool,
    address: bool,
    name: bool,
}

impl Signs {
    /// `sender` is the name that the reply's client has for us.
    pub fn of(line: &str, sender: &str) -> Self {
        Self {
            date: words::has_date(line),
            time: words::has_time(line),
            address: line.contains('@'),
            name: line.contains(sender) || line.contains("Cubilete"),
        }
    }

    /// Adds another line's signs, and says whether any was new. An attribution gives each only once.
    pub fn add(&mut self, other: Self) -> bool {
        let add = |seen: &mut bool, found: bool| found && !std::mem::replace(seen, true);
        add(&mut self.date, other.date)
            | add(&mut self.time, other.time)
            | add(&mut self.address, other.address)
            | add(&mut self.name, other.name)
    }
}

/// Whether a line is an attribution, or the telling part of a wrapped one, whatever follows it.
pub fn is_attribution(line: &str, sender: &str) -> bool {
    let signs = Signs::of(line, sender);
    let (who, when) = (signs.address || signs.name, signs.date || signs.time);
    // "Hola, Cubilete:" is a greeting.
    who && when || line.ends_with([':', '：']) && (signs.address || when)
}

/// Whether a line is the "From: …" of a block of quoted headers.
pub fn is_sender_header(line: &str, sender: &str) -> bool {
    line.split_once([':', '：']).is_some_and(|(label, value)| {
        label.trim_matches(['*', ' ', '\u{a0}']).chars().all(char::is_alphabetic)
            && (value.contains('@') || value.trim_start_matches(['*', ' ', '"']).starts_with(sender))
    })
}
