//! Work that spans several features. Only this module and [`Service`](super::Service) may use all of them.

mod account_deletion;
mod account_export;
mod moderation;
mod notices;
mod player_removal;
mod pruning;

pub use self::account_export::Export;
