//! The account changes that a player must confirm through a mailed link.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LinkPurpose {
    /// A new address. `plays` is whether the player wants their turns by mail.
    Address {
        plays: bool,
    },
    /// The requesting device shows `code`, and the player must type it in. This keeps them from being tricked into
    /// approving a stranger's device.
    SignIn {
        code: Option<String>,
        game: Option<Uuid>,
    },
    Password,
}
