//! The presentation of Parchís.

pub mod catalogue;
mod narration;
