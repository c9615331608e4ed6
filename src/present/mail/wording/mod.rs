//! Builds the content of every mail and link page. The texts are in `locales/*/mail.ftl`.

pub mod account;
mod game;
pub mod invitation;
mod status_message;
mod time;

pub use self::game::SeatContext;
pub use self::status_message::StatusMessage;
