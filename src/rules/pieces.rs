//! One seat's pieces as a SIMD vector.

use std::array;
use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wide::{CmpEq, CmpLt, i16x8};

use super::bit_set::{BitIndex, BitSet};
use super::copy_vec::CopyVec;
use super::piece::MAX_PIECES;
use super::{Piece, Seat};

/// The progress of each of one seat's pieces, one in each SIMD lane, so that one instruction compares them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pieces(i16x8);

/// The value of an unused lane. It is greater than any progress, so no query matches it.
const ABSENT: u16 = i16::MAX.cast_unsigned();

impl Pieces {
    #[inline]
    pub fn get(&self, piece: u8) -> u16 {
        self.0.as_array()[piece.bit()].cast_unsigned()
    }

    #[inline]
    pub fn set(&mut self, piece: u8, progress: u16) {
        self.0.as_mut_array()[piece.bit()] = progress.cast_signed();
    }

    pub fn iter(self) -> impl Iterator<Item = u16> + Clone {
        self.0.to_array().into_iter().map(i16::cast_unsigned).take_while(|&progress| progress != ABSENT)
    }

    /// The numbers of the pieces with exactly this progress.
    #[inline]
    pub fn at(&self, progress: u16) -> BitSet<u8> {
        BitSet::from_bits(self.0.simd_eq(splat(progress)).to_bitmask().into())
    }

    /// The numbers of the pieces whose progress is in the range.
    #[inline]
    pub fn within(&self, range: Range<u16>) -> BitSet<u8> {
        let inside = !self.0.simd_lt(splat(range.start)) & self.0.simd_lt(splat(range.end));
        BitSet::from_bits(inside.to_bitmask().into())
    }
}

/// The same progress in every lane.
#[inline]
pub(super) fn splat(progress: u16) -> i16x8 {
    i16x8::new([progress.cast_signed(); MAX_PIECES])
}

impl Default for Pieces {
    fn default() -> Self {
        Self(splat(ABSENT))
    }
}

impl FromIterator<u16> for Pieces {
    fn from_iter<I: IntoIterator<Item = u16>>(progresses: I) -> Self {
        let mut pieces = Self::default();
        (0..MAX_PIECES as u8).zip(progresses).for_each(|(piece, progress)| pieces.set(piece, progress));
        pieces
    }
}

impl Serialize for Pieces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Pieces {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let progresses = CopyVec::<u16, MAX_PIECES>::deserialize(deserializer)?;
        Ok(progresses.iter().copied().take_while(|&progress| progress != ABSENT).collect())
    }
}

impl BitSet<u8> {
    /// The piece numbers in ascending order. This uses a lookup table, because a loop of variable length causes
    /// branch mispredictions that slow playouts down.
    #[inline]
    pub fn members(self) -> &'static [u8] {
        static MEMBERS: LazyLock<[CopyVec<u8, MAX_PIECES>; 256]> =
            LazyLock::new(|| array::from_fn(|bits| BitSet::from_bits(bits as u64).iter().collect()));
        &MEMBERS[self.bits() as usize % 256]
    }

    /// The pieces of `seat` that have these numbers.
    pub fn owned_by(self, seat: Seat) -> BitSet<Piece> {
        BitSet::from_bits(self.bits() << (seat.index() * MAX_PIECES))
    }
}
