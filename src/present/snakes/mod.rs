//! How Snakes and Ladders is presented.

pub mod catalogue;
pub mod geometry;
pub mod jump_names;
pub mod narration;
pub mod picture;
