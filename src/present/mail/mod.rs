//! Play by mail, as far as it is pure: what mails and their pages say, the tokens in them, and how replies are read.

mod address;
mod answer;
mod letter;
mod purpose;
pub mod reply;
mod sheet;
mod status;
mod token;
pub mod wording;

pub use self::address::Address;
pub use self::answer::Answer;
pub use self::letter::{Letter, one_line};
pub use self::purpose::Purpose;
pub use self::sheet::Sheet;
pub use self::status::FailureCause;
pub use self::token::{Signer, Token};
pub use self::wording::Remark;
