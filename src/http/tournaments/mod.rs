//! Routes for running tournaments and playing in them.

mod entries;
mod lifecycle;
mod results;
mod roster;

use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::Routes;

pub fn routes(config: &mut Routes) {
    config
        .service(lifecycle::create_tournament)
        .service(lifecycle::list_tournaments)
        .service(lifecycle::get_tournament);
    config.service(entries::enter_tournament).service(roster::load_roster).service(entries::list_entries);
    config.service(entries::check_in_entry).service(entries::withdraw_entry).service(entries::disqualify_entry);
    config.service(entries::hand_over_player);
    config.service(lifecycle::start_tournament).service(lifecycle::start_round).service(lifecycle::cancel_tournament);
    config.service(results::list_rounds).service(results::set_result).service(results::list_rulings);
    config.service(results::list_standings).service(results::get_standings_csv);
    config.service(results::list_results).service(results::get_results_csv);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct TournamentPath {
    /// The tournament's id.
    id: Uuid,
}
