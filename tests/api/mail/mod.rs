//! Playing by mail, through a real SMTP conversation.

mod accounts;
mod costs;
mod delivery;
mod hosted;
mod inviting;
mod letter;
mod links;
mod post_office;
mod refusals;
mod replies;
mod tournaments;
mod town;
mod whole_game;
