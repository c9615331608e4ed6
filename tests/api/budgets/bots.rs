//! The budget of entries that bots and autoplay write.

use futures_util::future::join_all;

use super::*;

const BUDGET: [(&str, &str); 2] = [("CUBILETE_PLAYER_BOT_ENTRIES", "300"), ("CUBILETE_APP_BOT_ENTRIES", "300")];

fn endless_game() -> Value {
    json!({"rules": endless_board(), "seats": [{"bot": "random"}, {"bot": "random"}]})
}

/// Waits until every self-playing game is postponed for longer than a worker's lease, and counts the bots' log entries.
async fn entries_once_paused(server: &Server) -> i64 {
    let due = "SELECT count(*) FROM games WHERE plays_itself AND check_at < now() + interval '6 seconds'";
    until(async || server.db.value(due).await == 0).await;
    server.db.value("SELECT count(*) FROM game_log WHERE entry->>'by' IN ('bot', 'auto')").await.int()
}

#[tokio::test]
async fn games_of_bots_slow_down_past_their_makers_budget_while_other_peoples_bots_play() {
    let server = limited(&BUDGET).await;
    let ([ana, ben], app) = (server.guests().await, server.app("Club").await);
    for maker in [&ana, &app] {
        let created = join_all((0..20).map(|_| maker.post("/v1/games", endless_game()).send())).await;
        created.iter().for_each(|reply| drop(reply.created()));
    }
    // Each of the two budgets allows 300 entries, plus one run per thread that overshoots the limit.
    let written = entries_once_paused(&server).await;
    assert!((600..2500).contains(&written), "{written}");

    let game = Game::create(&ben, json!({"seats": [{"bot": "expert"}, {"player_id": ben.id}]})).await;
    assert_eq!(game.created["turn"]["seat"], 1);
}

#[tokio::test]
async fn a_game_that_was_slowed_down_goes_on_and_loses_nothing() {
    let server = limited(&BUDGET).await;
    let ana = server.guest("Ana").await;
    let game = Game::create(&ana, endless_game()).await;
    entries_once_paused(&server).await;
    let paused_at = game.seq().await;

    server.db.execute("UPDATE games SET check_at = now()").await;
    until(async || game.seq().await > paused_at).await;
    entries_once_paused(&server).await;
    assert_eq!(game.seq().await, paused_at + 16);
    let verdict = server.post("/v1/records/verify", ana.get(game.at("/record")).await.ok()).await.ok();
    assert_eq!(verdict["valid"], true);
}

#[tokio::test]
async fn autoplay_spends_its_players_budget() {
    let server = limited(&BUDGET).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({"rules": endless_board()})).await;
    for seat in 0..2 {
        ana.put(game.at(&format!("/seats/{seat}/autoplay")), json!({"mode": "always"})).await.ok();
    }
    let written = entries_once_paused(&server).await;
    assert!((300..700).contains(&written), "{written}");
}

#[tokio::test]
async fn a_tournament_of_bots_spends_its_organisers_budget() {
    let server = limited(&BUDGET).await;
    let ana = server.guest("Ana").await;
    let body = json!({"name": "Cup", "format": "round_robin", "table_size": 2, "rules": endless_board(), "clock": {"turn_seconds": 60}});
    let at = format!("/v1/tournaments/{}", ana.post("/v1/tournaments", body).await.created()["id"].str());
    for _ in 0..12 {
        ana.post(format!("{at}/entries"), json!({"bot": "random"})).await.created();
    }
    ana.post(format!("{at}/start"), json!({})).await.ok();
    until(async || server.db.value("SELECT count(*) FROM games").await == 6).await;
    let written = entries_once_paused(&server).await;
    assert!((300..1500).contains(&written), "{written}");
    assert_eq!(Game::create(&ana, endless_game()).await.log().await.each("by").list().last().unwrap(), "server");
}

#[tokio::test]
async fn guests_made_from_names_spend_their_organisers_budget() {
    let server = limited(&BUDGET).await;
    let ana = server.guest("Ana").await;
    let clock = json!({"turn_seconds": 1, "on_timeout": "forfeit"});
    let body = json!({"name": "Cup", "format": "swiss", "table_size": 4, "rules": endless_board(), "clock": clock});
    let at = format!("/v1/tournaments/{}", ana.post("/v1/tournaments", body).await.created()["id"].str());
    for number in 0..40 {
        let entry = if number % 4 == 0 { json!({"name": format!("Guest {number}")}) } else { json!({"bot": "random"}) };
        ana.post(format!("{at}/entries"), entry).await.created();
    }
    ana.post(format!("{at}/start"), json!({})).await.ok();
    let waiting = "SELECT count(*) FROM games WHERE status = 'active' AND NOT plays_itself";
    until(async || server.db.value(waiting).await == 0).await;
    let written = entries_once_paused(&server).await;
    assert!((300..1500).contains(&written), "{written}");
}

#[tokio::test]
async fn the_guests_of_one_address_share_a_budget_that_no_other_address_waits_for() {
    let server = limited(&[("CUBILETE_PLAYER_BOT_ENTRIES", "1000"), ("CUBILETE_TRUSTED_PROXIES", "127.0.0.1")]).await;
    for guest in server.guests::<30>().await {
        guest.post("/v1/games", endless_game()).await.created();
    }
    // With a separate budget each, the guests would write over 30,000 entries. The requests themselves write 6,000.
    let written = entries_once_paused(&server).await;
    assert!((16_000..24_000).contains(&written), "{written}");

    let ana = server.guest("Ana").await;
    let game = ana.post("/v1/games", endless_game()).header("X-Forwarded-For", "192.0.2.1").await.created();
    let seq = format!("SELECT seq FROM games WHERE id = '{}'", game["id"].str());
    until(async || server.db.value(&seq).await.int() >= 1000).await;
}

#[tokio::test]
async fn games_of_bots_alone_do_not_stall_a_game_that_their_maker_plays_by_hand() {
    let server = limited(&BUDGET).await;
    let ana = server.guest("Ana").await;
    let endless = Game::create(&ana, endless_game()).await;
    entries_once_paused(&server).await;
    assert!(endless.state().await["turn"]["paused_until"].is_string());

    let game = Game::create(&ana, json!({"seats": [{"bot": "casual"}, {"player_id": ana.id}]})).await;
    assert_eq!((&game.created["turn"]["seat"], &game.created["turn"]["paused_until"]), (&json!(1), &Value::Null));
}
