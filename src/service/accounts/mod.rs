//! Players and apps, and how they prove who they are.

mod apps;
mod blocks;
mod credentials;
mod keyring;
mod password;
mod profile;
mod refresh_token;
mod sessions;
mod sign_up;
mod tokens;
mod username;
pub mod vacation;

pub use self::apps::AppView;
pub use self::blocks::BlockView;
pub use self::credentials::{Credentials, SignIn};
pub(super) use self::keyring::Keyring;
pub use self::password::Password;
pub use self::profile::{AccountChanges, AccountView, Authority};
pub use self::sessions::{Refresh, SignedIn};
pub use self::sign_up::SignUp;
pub use self::tokens::{Identity, SIGN_IN_ENDED, Session};
pub use super::coordination::account_export::Export;
