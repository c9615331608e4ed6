//! Creating, playing and reading games.

mod access;
mod automatic;
mod create;
mod excerpt;
mod follow;
mod hint;
mod join;
mod open;
mod picture;
mod play;
mod read;
mod record;
pub mod road;
pub(super) mod stall;
mod wake;

pub use self::access::Seen;
pub use self::create::GameRequest;
pub use self::excerpt::Excerpt;
pub use self::follow::Follower;
pub use self::hint::Hint;
pub use self::join::JoinRequest;
pub use self::open::NewGame;
pub(super) use self::open::insert_game;
pub use self::play::{Outcome, Played};
