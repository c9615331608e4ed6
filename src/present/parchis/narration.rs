//! The narration that is specific to Parchís. Its text is in `locales/*/parchis.ftl`.

use crate::present::narration::{GameNarration, Group, Narrator, paragraph};
use crate::present::{Language, message};
use crate::rules::{Colour, Dice, ParchisRules, Place, Position, Progress, Seat};

impl GameNarration for ParchisRules {
    fn created(&self, language: Language, seats: usize) -> String {
        message!(language, "parchis-created", seats)
    }

    fn board(&self, narrator: &Narrator) -> String {
        let table = narrator.table;
        let safe: Vec<u16> = (1..=table.goal().get()).filter(|&square| table.is_safe(square)).collect();
        // The last square of every arm is safe, so the last safe square gives the length of the ring.
        let squares = safe.last().copied().unwrap_or_default();
        let ring = message!(narrator.language, "parchis-ring", squares, safe = narrator.list(safe));
        let routes = table.seats().flat_map(|seat| [route(narrator, seat), partners(narrator, seat)]);
        paragraph([Some(ring)].into_iter().chain(routes))
    }

    fn piece(&self, language: Language, colour: Colour, number: u16) -> String {
        message!(language, "parchis-piece", colour = colour.to_string(), number)
    }

    fn home_message_id(&self) -> &'static str {
        "parchis-home"
    }

    fn piece_removed(&self, language: Language, piece: String, from: String) -> String {
        message!(language, "parchis-piece-removed", piece, from)
    }

    fn dice_lost(&self, language: Language, dice: Dice) -> String {
        let mut pips = dice.iter().map(|die| die.pips());
        match (pips.next().unwrap_or_default(), pips.next()) {
            (pips, None) => message!(language, "parchis-die-lost", pips),
            (first, Some(second)) => message!(language, "parchis-both-dice-lost", first, second),
        }
    }

    fn third_six(&self, language: Language) -> String {
        match self.dice_count {
            2 => message!(language, "parchis-third-double"),
            _ => message!(language, "effect-third-six"),
        }
    }

    fn group(&self, narrator: &Narrator, position: &Position, group: &Group) -> String {
        let (language, count) = (narrator.language, group.numbers.len());
        let (numbers, at) = (narrator.list(&group.numbers), narrator.place(group.seat, group.at).at());
        let phrase = if count > 1 && group.is_on_track {
            message!(language, "parchis-barrier", numbers, at)
        } else {
            message!(language, "parchis-group", count, numbers, at)
        };
        match other_colour_on_square(narrator, position, group) {
            Some(piece) => message!(language, "parchis-group-beside", group = phrase, piece),
            None => phrase,
        }
    }
}

/// Says where a seat's pieces enter and leave the ring.
fn route(narrator: &Narrator, seat: Seat) -> Option<String> {
    let table = narrator.table;
    let mut squares = (1..table.goal().get()).filter_map(|at| match table.place(seat, Progress::new(at)) {
        Place::Square(number) => Some(number),
        _ => None,
    });
    let (start, last) = (squares.next()?, squares.next_back()?);
    Some(message!(narrator.language, "parchis-route", player = narrator.player_with_mark(seat), start, last))
}

/// Names a pair once, at the later of its two seats.
fn partners(narrator: &Narrator, seat: Seat) -> Option<String> {
    let partner = narrator.table.partner(seat).filter(|&partner| partner < seat)?;
    Some(message!(narrator.language, "parchis-partners", players = narrator.players([partner, seat])))
}

/// The name of another seat's piece that is on the same square of the ring as the group.
fn other_colour_on_square(narrator: &Narrator, position: &Position, group: &Group) -> Option<String> {
    let table = narrator.table;
    let square = Some(table.place(group.seat, group.at)).filter(|place| matches!(place, Place::Square(_)))?;
    table.seats().filter(|&other| other != group.seat).find_map(|other| {
        let piece = table.pieces(position, other).position(|at| table.place(other, at) == square)?;
        Some(narrator.piece(other, piece as u8))
    })
}
