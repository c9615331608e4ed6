//! Every sheet that we write, in English and Spanish.

/// Formats whichever of an English and a Spanish text is in the language.
macro_rules! say {
    ($language:expr, $english:literal, $spanish:literal) => {
        $language.pick(format!($english), format!($spanish))
    };
}

pub mod account;
mod game;
pub mod invitation;
mod remark;
mod time;

pub use self::game::Seated;
pub use self::remark::Remark;
