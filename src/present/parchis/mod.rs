//! How Parchís is presented.

pub mod geometry;
pub mod picture;
