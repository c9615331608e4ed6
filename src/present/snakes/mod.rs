//! How Snakes and Ladders is presented.

pub mod geometry;
pub mod picture;
