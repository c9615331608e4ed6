use super::bit_set::{BitIndex, BitSet};
use super::invalid::require;
use super::seat::{MAX_SEATS, PerSeat};
use super::{Colour, Invalid, Seat};

/// The number of seats, their colours, and whether they play in pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    pub colours: PerSeat<Colour>,
    count: usize,
    pairs: bool,
}

impl Seating {
    /// Gives each seat its chosen colour or, if no seat chose one, the colour that `default` returns.
    pub(super) fn new(
        chosen: &[Option<Colour>],
        default: impl Fn(usize) -> Colour,
        pairs: bool,
    ) -> Result<Self, Invalid> {
        let count = chosen.len();
        require!((2..=MAX_SEATS).contains(&count), "/seats", "a game has 2 to {MAX_SEATS} seats, not {count}");
        let any_chose = chosen.iter().any(Option::is_some);
        let mut colours = PerSeat::default();
        for (seat, choice) in chosen.iter().enumerate() {
            require!(choice.is_some() == any_chose, "/seats/{seat}/colour", "give every seat a colour, or none");
            let colour = choice.unwrap_or_else(|| default(seat));
            require!(!chosen[..seat].contains(&Some(colour)), "/seats/{seat}/colour", "{colour} is taken");
            colours.0[seat] = colour;
        }
        Ok(Self { colours, count, pairs })
    }

    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + DoubleEndedIterator + Clone + use<> {
        (0..self.count).map(Seat::from_bit)
    }

    pub fn everyone(&self) -> BitSet<Seat> {
        BitSet::from_bits((1 << self.count) - 1)
    }

    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.pairs.then(|| Seat::from_bit((seat.index() + self.count / 2) % self.count))
    }

    /// The seat's side: the seat itself and its partner, if it has one.
    pub fn side(&self, seat: Seat) -> BitSet<Seat> {
        BitSet::of(seat) | BitSet::of(self.partner(seat).unwrap_or(seat))
    }

    pub fn side_size(&self) -> usize {
        1 + usize::from(self.pairs)
    }
}
