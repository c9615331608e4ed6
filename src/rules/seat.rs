use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bit_set::BitIndex;
use super::copy_vec::CopyVec;

pub(crate) const MAX_SEATS: usize = 8;

/// A seat's number, from 0. Play passes in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = SeatNumber, maximum = 7, examples(0)))]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// The seat with this number, or `None` unless it is 0 to 7.
    pub const fn new(number: u8) -> Option<Self> {
        if (number as usize) < MAX_SEATS { Some(Self(number)) } else { None }
    }

    /// The seat's number, for use as an index.
    pub const fn index(self) -> usize {
        // The number is already in range. The remainder lets the compiler omit bounds checks when it is an index.
        self.0 as usize % MAX_SEATS
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("there is no seat {number}: seats are numbered from 0 to 7 at most"))
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl BitIndex for Seat {
    fn bit(self) -> usize {
        self.index()
    }

    fn from_bit(bit: usize) -> Self {
        Self((bit % MAX_SEATS) as u8)
    }
}

/// A value for each seat. Its JSON is an array without the trailing default values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerSeat<T>(pub [T; MAX_SEATS]);

impl<T: Default + PartialEq> PerSeat<T> {
    /// The values up to the last one that is not the default.
    pub fn in_use(&self) -> &[T] {
        let last = self.0.iter().rposition(|value| *value != T::default());
        &self.0[..last.map_or(0, |last| last + 1)]
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

impl<T: Default + PartialEq + Serialize> Serialize for PerSeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.in_use().serialize(serializer)
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>> Deserialize<'de> for PerSeat<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(CopyVec::deserialize(deserializer)?.padded()))
    }
}
