//! Playing by mail, through a real SMTP conversation.

mod accounts;
mod costs;
mod delivery;
mod email;
mod fixture;
mod hosted;
mod inviting;
mod links;
mod refusals;
mod replies;
mod smtp_server;
mod tournaments;
mod whole_game;
