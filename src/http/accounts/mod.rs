//! Routes for players, apps and their credentials.

mod app;
mod blocks;
mod me;
mod sessions;
pub mod vacation;

use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::Routes;

pub fn routes(config: &mut Routes) {
    config.service(sessions::create_player).service(sessions::sign_in).service(sessions::refresh_session);
    config.service(sessions::sign_out).service(sessions::sign_out_everywhere);
    config.service(me::get_account).service(me::edit_account).service(me::set_credentials);
    config.service(me::export_account).service(me::delete_account);
    config.service(blocks::list_blocks).service(blocks::block_player).service(blocks::unblock_player);
    config.service(app::get_app).service(app::get_player).service(app::edit_player);
    config.service(app::export_player).service(app::delete_player);
    config.service(app::ban_player).service(app::unban_player).service(app::abort_game);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct PlayerPath {
    /// The player's id.
    pub id: Uuid,
}
