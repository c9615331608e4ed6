//! Withdrawals, disqualifications, no-shows, deleted accounts and cancelling.

use super::*;

#[tokio::test]
async fn whoever_withdraws_forfeits_their_game_and_is_paired_no_more() {
    let server = Server::start().await;
    let [ana, ben, cruz] = server.guests().await;
    let tournament = Tournament::online(&ana, json!({"table_size": 3, "rounds": 2, "points": [3, 2, 1]})).await;
    let [_, of_ben, _] = tournament.entered_by([&ana, &ben, &cruz]).await;
    tournament.start().await;
    for _ in 0..2 {
        assert_eq!(ben.post(format!("{of_ben}/withdraw"), json!({})).await.ok()["status"], "withdrawn");
    }
    let game = tournament.game(1, 1).await;
    until(async || game.state().await["seats"].each("resigned").list().contains(&json!(true))).await;
    cruz.post(game.at("/resign"), json!({})).await.ok();

    tournament.until_round(2).await;
    assert_eq!(tournament.list("standings").await.each("points"), json!([3.0, 2.0, 0.0]));
    assert_eq!(table_sizes(&tournament.list("rounds").await[1]), [2]);
    ben.post(tournament.at("/entries"), json!({})).await.problem(409, "entry_closed");
}

#[tokio::test]
async fn a_withdrawal_at_a_real_table_can_be_a_walkover_and_the_disqualified_rank_last() {
    let server = Server::start().await;
    let tournament = Tournament::real(&server.guest("Ana").await, 2, json!({"games_per_table": 3})).await;
    tournament.start().await;
    let entries = tournament.list("entries").await;
    tournament.post(&format!("/entries/{}/withdraw", entries[0]["id"].str())).await.ok();
    assert_eq!(tournament.get().await["status"], "finished");
    assert_eq!(tournament.standing("P2").await["points"], 3.0);

    tournament.post(&format!("/entries/{}/disqualify", entries[1]["id"].str())).await.ok();
    assert_eq!(tournament.list("standings").await.each("status"), json!(["withdrawn", "disqualified"]));
}

#[tokio::test]
async fn a_whole_table_of_no_shows_earns_nothing_and_holds_nobody_up() {
    let server = Server::start().await;
    let app = server.app("club").await;
    let rules = json!({"kind": "parchis", "first": "first_seat"});
    let tournament = Tournament::online(
        &app,
        json!({"rules": rules, "clock": {"turn_seconds": 1}, "rounds": 3, "no_show_limit": 1}),
    )
    .await;
    tournament.load("", "name\nAna\nBen").await.ok();
    tournament.start().await;
    tournament.until_finished().await;
    assert_eq!(tournament.list("results").await.each("outcome"), json!(["forfeit", "forfeit"]));
    assert_eq!(tournament.list("standings").await.each("points"), json!([0.0, 0.0]));
    assert_eq!(tournament.list("entries").await.each("status"), json!(["withdrawn", "withdrawn"]));
}

#[tokio::test]
async fn nobody_goes_on_from_a_knockout_table_of_no_shows() {
    let server = Server::start().await;
    let tournament = Tournament::real(&server.guest("Ana").await, 4, json!({"format": "knockout"})).await;
    tournament.start().await;
    tournament.rule(1, 1, json!({"ranks": [null, null]})).await.ok();
    let table = tournament.rule(1, 2, json!({"ranks": [2, 1]})).await.ok();
    assert_eq!(tournament.get().await["status"], "finished");
    assert_eq!(tournament.list("standings").await[0]["entry_id"], table["entry_ids"][1]);
}

#[tokio::test]
async fn cancelling_aborts_the_games_and_ends_everything() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let tournament = Tournament::online(&ana, json!({"rounds": 2})).await;
    tournament.entered_by([&ana, &ben]).await;
    tournament.start().await;
    for _ in 0..2 {
        assert_eq!(tournament.post("/cancel").await.ok()["status"], "cancelled");
    }
    let game = tournament.game(1, 1).await;
    until(async || game.state().await["status"] == "aborted").await;
    tournament.post("/start").await.problem(409, "tournament_not_running");
    tournament.rule(1, 1, json!({"ranks": [1, 2]})).await.problem(409, "tournament_not_running");
    tournament.enter(json!({"bot": "casual"})).await.problem(409, "entries_closed");
}

#[tokio::test]
async fn an_account_takes_its_entries_with_it() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let (tournament, bens_own) =
        (Tournament::online(&ana, json!({"rounds": 2})).await, Tournament::online(&ben, json!({})).await);
    ben.post(tournament.at("/entries"), json!({"name": "Benito", "team": "Peña"})).await.created();
    tournament.entered_by([&ana]).await;
    tournament.start().await;
    let exported = ben.get("/v1/me/export").await.ok()["tournaments"].take();
    assert_eq!(exported.each("tournament").each("id"), json!([bens_own.id, tournament.id]));
    assert_eq!(exported[1]["entry"]["name"], "Benito");

    ben.delete("/v1/me").await.expect(204);
    tournament.until_finished().await;
    let standings = tournament.list("standings").await;
    assert_eq!(standings.each("name"), json!(["Ana", "Deleted player"]));
    assert_eq!((&standings[1]["status"], standings[1].get("team")), (&json!("withdrawn"), None));
    assert_eq!(ana.get(bens_own.at("")).await.ok()["status"], "cancelled");
}
