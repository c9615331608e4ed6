//! How Parchís is presented.

pub mod catalogue;
pub mod geometry;
mod narration;
pub mod picture;
