//! The pure part of play by mail: the content of mails and of their link pages, signed tokens, and parsing replies.

mod address;
mod answer;
mod content;
mod failure_cause;
mod link_purpose;
mod outgoing;
pub mod reply;
#[cfg(test)]
mod tests;
mod token;
pub mod wording;

pub use self::address::Address;
pub use self::answer::Answer;
pub use self::content::Sheet;
pub use self::failure_cause::FailureCause;
pub use self::link_purpose::Purpose;
pub use self::outgoing::{Letter, one_line};
pub use self::token::{Signer, Token};
pub use self::wording::Remark;
