//! Creating, playing and reading games.

mod access;
mod automatic;
pub mod bulk;
mod create;
mod excerpt;
pub mod feed;
mod follow;
mod hint;
mod join;
mod open;
mod picture;
pub mod pipeline;
mod play;
mod read;
mod record;
pub(super) mod stall;
mod worker;

pub use self::access::Seen;
pub use self::bulk::{BulkGames, BulkRequest};
pub use self::create::GameRequest;
pub use self::excerpt::Excerpt;
pub use self::feed::{FeedQuery, FinishedGame};
pub use self::follow::Follower;
pub use self::hint::Hint;
pub use self::join::JoinRequest;
pub use self::open::NewGame;
pub(super) use self::open::insert_game;
pub use self::play::{Outcome, Played};
