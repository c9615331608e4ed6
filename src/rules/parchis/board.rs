use std::hint::select_unpredictable;

use wide::{CmpGt, i16x8};

use crate::rules::pieces::splat;
use crate::rules::seat::PerSeat;
use crate::rules::seating::Seating;
use crate::rules::{Place, Seat};

/// The number of ring squares in one arm.
pub(crate) const ARM: u16 = 17;
/// The progress of a piece on its start.
pub(crate) const START: u16 = 1;
/// The number of squares in a colour's corridor.
pub(super) const CORRIDOR: u16 = 7;
/// The number of ring squares just before a colour's start that it never visits, because it enters its corridor first.
const SKIPPED: u16 = 4;

/// The geometry of a board, in terms of each seat's progress along its own route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// How many squares the ring has.
    ring: u16,
    /// The progress of the first corridor square.
    pub corridor: u16,
    pub goal: u16,
    /// How far round the ring each seat's start is from yellow's.
    offsets: PerSeat<u16>,
    /// For each seat, how far its start is ahead of every seat's start, with one SIMD lane for each of those.
    start_gaps: PerSeat<i16x8>,
}

impl Board {
    pub(super) fn new(arms: u8, seating: &Seating) -> Self {
        let ring = ARM * u16::from(arms);
        let corridor = START + ring - SKIPPED;
        let offsets = PerSeat(seating.colours.0.map(|colour| ARM * colour.arm() as u16));
        let gap = |own: u16, other: u16| ((own + ring - other) % ring).cast_signed();
        let start_gaps = PerSeat(offsets.0.map(|own| i16x8::new(offsets.0.map(|other| gap(own, other)))));
        Self { ring, corridor, goal: corridor + CORRIDOR, offsets, start_gaps }
    }

    /// Where a piece that is neither at home nor in the goal stands.
    pub fn place(&self, seat: Seat, progress: u16) -> Place {
        match progress.checked_sub(self.corridor) {
            None => Place::Square((progress + SKIPPED - 1 + self.offsets[seat]) % self.ring + 1),
            Some(steps_in) => Place::Corridor(steps_in as u8 + 1),
        }
    }

    pub fn is_safe_square(&self, square: u16) -> bool {
        (1..=self.ring).contains(&square) && is_safe(square)
    }

    /// Whether this progress is a plain square: a ring square that is not safe, where a piece can be captured. All arms
    /// have the same layout, so this does not depend on the seat.
    #[inline]
    pub fn is_plain(&self, progress: u16) -> bool {
        self.is_on_ring(progress) & !is_safe(progress + SKIPPED)
    }

    #[inline]
    pub fn is_on_ring(&self, progress: u16) -> bool {
        (START..self.corridor).contains(&progress)
    }

    /// Converts a ring progress from `owner`'s route to every seat's route. -1 means that a route skips the square.
    #[inline]
    pub fn translate_for_all(&self, owner: Seat, progress: u16) -> PerSeat<i16> {
        let ahead = splat(progress) + self.start_gaps[owner];
        let seen = ahead - (splat(self.ring) & ahead.simd_gt(splat(self.ring)));
        PerSeat((seen | seen.simd_gt(splat(self.corridor - 1))).to_array())
    }

    /// Converts a progress from `owner`'s route to `viewer`'s, or returns `None` if `viewer` never visits that square.
    #[inline]
    pub fn translate(&self, viewer: Seat, owner: Seat, progress: u16) -> Option<u16> {
        let ahead = progress + self.start_gaps[owner].as_array()[viewer.index()].cast_unsigned();
        let seen = ahead - select_unpredictable(ahead > self.ring, self.ring, 0);
        let shared = (progress < self.corridor) & (seen < self.corridor);
        (shared | (viewer == owner)).then_some(if shared { seen } else { progress })
    }
}

#[inline]
fn is_safe(square: u16) -> bool {
    matches!(square % ARM, 0 | 5 | 12)
}
