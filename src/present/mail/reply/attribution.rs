//! Recognising the attribution line above a quote, such as "On Friday, Cubilete wrote:". To work in any language, it
//! looks for a date, a time, an address and our name, not for particular words.

use super::tokenize;

/// Which parts of an attribution a line contains.
#[derive(Clone, Copy, Default)]
pub struct AttributionParts {
    date: bool,
    time: bool,
    address: bool,
    name: bool,
}

impl AttributionParts {
    /// `our_name` is our display name in the player's mail client.
    pub fn in_line(line: &str, our_name: &str) -> Self {
        Self {
            date: tokenize::has_date(line),
            time: tokenize::has_time(line),
            address: line.contains('@'),
            name: line.contains(our_name) || line.contains("Cubilete"),
        }
    }

    /// Adds the parts of another line, and returns whether any was new. An attribution has each part only once.
    pub fn add(&mut self, other: Self) -> bool {
        let add = |seen: &mut bool, found: bool| found && !std::mem::replace(seen, true);
        add(&mut self.date, other.date)
            | add(&mut self.time, other.time)
            | add(&mut self.address, other.address)
            | add(&mut self.name, other.name)
    }
}

/// Whether a line is clearly an attribution, or part of a wrapped one, even if no quote follows it.
pub fn is_attribution(line: &str, our_name: &str) -> bool {
    let parts = AttributionParts::in_line(line, our_name);
    let (who, when) = (parts.address || parts.name, parts.date || parts.time);
    // Our name and a colon are not enough, because "Hola, Cubilete:" is a greeting.
    who && when || line.ends_with([':', '：']) && (parts.address || when)
}

/// Whether a line is the "From: …" of a block of quoted headers.
pub fn is_sender_header(line: &str, our_name: &str) -> bool {
    line.split_once([':', '：']).is_some_and(|(label, value)| {
        label.trim_matches(['*', ' ', '\u{a0}']).chars().all(char::is_alphabetic)
            && (value.contains('@') || value.trim_start_matches(['*', ' ', '"']).starts_with(our_name))
    })
}
