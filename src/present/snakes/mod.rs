//! The presentation of Snakes and Ladders.

pub mod catalogue;
pub mod narration;
