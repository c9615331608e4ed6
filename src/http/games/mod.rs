//! Routes for creating, playing and reading games.

mod board;
mod hint;
pub mod integration;
mod log;
mod narration;
mod play;
mod record;
pub mod rules;
mod seating;
mod state;

use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::Routes;

pub fn routes(config: &mut Routes) {
    config.service(play::play_action).service(play::roll_dice).service(play::move_piece).service(play::pass_turn);
    config.service(state::get_game).service(log::read_log).service(log::stream_log).service(state::get_game_state);
    config.service(seating::create_game).service(seating::join_game);
    config.service(play::resign_game).service(play::set_autoplay).service(hint::get_hint);
    config.service(narration::narrate_game).service(narration::narrate_log);
    config.service(record::get_record).service(record::verify_record);
    config.service(board::get_board).service(board::get_board_svg).service(board::get_board_png);
    config.service(board::get_backdrop_svg);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GamePath {
    /// The game's id.
    pub id: Uuid,
}
