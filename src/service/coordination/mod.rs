//! Work that spans several features. Only this module and [`Service`](super::Service) may use all of them.

mod account_deletion;
pub mod account_export;
mod moderation;
pub mod notices;
mod player_removal;
mod pruning;
