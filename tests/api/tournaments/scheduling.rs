//! When rounds begin, and when they are stopped.

use super::*;

#[tokio::test]
async fn a_manual_round_waits_for_the_organisers_word_which_starts_only_one() {
    let server = Server::start().await;
    let tournament = Tournament::real(&server.guest("Ana").await, 4, json!({"advance": "manual"})).await;
    tournament.post("/rounds/2/start").await.problem(409, "tournament_not_running");
    tournament.start().await;
    tournament.post("/rounds/2/start").await.problem(409, "round_unfinished");
    tournament.rank_by_seat(1).await;
    let waiting = tournament.start().await;
    assert_eq!((&waiting["round"], &waiting["tables_left"]), (&json!(1), &json!(0)));
    for _ in 0..2 {
        assert_eq!(tournament.post("/rounds/2/start").await.ok()["round"], 2);
    }
    tournament.rank_by_seat(2).await;
    assert_eq!(tournament.get().await["status"], "finished");
}

#[tokio::test]
async fn a_scheduled_round_waits_for_its_time() {
    let server = Server::start().await;
    let tournament = Tournament::real(
        &server.guest("Ana").await,
        4,
        json!({"advance": "scheduled", "round_interval_seconds": 3600}),
    )
    .await;
    tournament.start().await;
    tournament.rank_by_seat(1).await;
    let waiting = tournament.get().await;
    let time = |field: &str| waiting[field].str().parse::<chrono::DateTime<chrono::Utc>>().unwrap();
    assert_eq!((waiting["round"].int(), (time("next_round_at") - time("started_at")).num_seconds()), (1, 3600));

    let hour = "interval '1 hour'";
    server
        .db
        .execute(format!("update tournaments set started_at = started_at - {hour}, due_at = due_at - {hour}"))
        .await;
    tournament.until_round(2).await;
}

#[tokio::test]
async fn at_its_hour_a_tournament_starts_itself_or_is_cancelled_for_want_of_entries() {
    let server = Server::start().await;
    let (ana, later) = (server.guest("Ana").await, json!({"starts_at": in_seconds(3600)}));
    let (full, empty) = (Tournament::real(&ana, 2, later.clone()).await, Tournament::real(&ana, 1, later).await);
    assert_eq!(full.get().await["next_round_at"], full.get().await["regulations"]["starts_at"]);
    server.db.execute("update tournaments set due_at = now()").await;
    full.until_round(1).await;
    until(async || empty.get().await["status"] == "cancelled").await;
}

#[tokio::test]
async fn round_seconds_stops_a_slow_table_and_ranks_it_by_progress() {
    let server = Server::start().await;
    let app = server.app("club").await;
    let rules = json!({"kind": "snakes_and_ladders", "first": "first_seat"});
    let tournament = Tournament::online(&app, json!({"rules": rules, "round_seconds": 2, "games_per_table": 2})).await;
    // The bot plays at once, and then the table waits for a player who never moves.
    tournament.enter(json!({"bot": "casual", "seed": 1})).await.created();
    tournament.enter(json!({"name": "Slow", "seed": 2})).await.created();
    tournament.start().await;
    tournament.until_finished().await;

    let table = tournament.table(1, 1).await;
    assert_eq!(table["games"].each("ranks"), json!([[1, 2], [1, 1]]));
    assert_eq!(table["game_ids"].list().len(), 1);
    assert_eq!(tournament.game(1, 1).await.log().await.list().last().unwrap()["action"]["reason"], "time_up");
}
