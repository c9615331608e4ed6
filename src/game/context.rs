//! What is read along with a game: the time, and the people in it.

use uuid::Uuid;

use super::{Community, DateTime};

/// The world outside a game at the moment when it was loaded.
#[derive(Clone, Debug)]
pub struct Context {
    /// The database's time, so that every server has one clock.
    pub now: DateTime,
    /// For how long the service has ever been down.
    pub downtime_ms: i64,
    pub people: Vec<Person>,
}

/// What a game needs to know of a player.
#[derive(Clone, Debug)]
pub struct Person {
    pub id: Uuid,
    pub community: Community,
    pub name: String,
    /// Whether a stream or a webhook is waiting to hear of this player's turns.
    pub wants_notices: bool,
    pub by_mail: bool,
    pub email_undeliverable: bool,
    /// All the vacation that the player has ever booked, with what is still to come of the present one.
    pub vacation_ms: i64,
    pub vacation_until: Option<DateTime>,
}

impl Context {
    pub fn person(&self, id: Uuid) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }
}
