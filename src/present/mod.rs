//! Games as people take them in: words, pictures and spreadsheets.

pub mod board;
pub mod catalogue;
mod jump_names;
mod language;
pub mod mail;
pub mod mark;
pub mod narration;
pub mod picture;
pub mod sheets;

pub use self::language::Language;
pub(crate) use self::language::message;
