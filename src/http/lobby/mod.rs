//! Routes for finding games, and for managing their seats before they start.

mod codes;
mod lists;
mod seats;

use super::Routes;

pub fn routes(config: &mut Routes) {
    config.service(lists::list_my_games).service(lists::list_my_invitations).service(lists::list_my_opponents);
    config.service(lists::list_public_games);
    config.service(codes::preview_game).service(codes::join_game_by_code);
    config.service(seats::decline_invitation).service(seats::leave_game).service(seats::cancel_game);
    config.service(seats::fill_seats).service(seats::request_rematch);
}
