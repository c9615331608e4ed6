//! Who may see a tournament, and who may run it.

use super::*;

const READS: [&str; 8] =
    ["", "/entries", "/rounds", "/standings", "/standings.csv", "/results", "/results.csv", "/rulings"];

/// Attempts every request that only the organiser, or an entry's own player, may make.
async fn try_restricted_requests(tournament: &Tournament, caller: &Client) -> Vec<Reply> {
    let entry = tournament.list("entries").await[0].take();
    let (id, player) = (entry["id"].str(), entry["player_id"].str());
    let posts = ["/start".into(), "/cancel".into(), "/rounds/2/start".into(), format!("/players/{player}/hand-over")];
    let of_entry = ["check-in", "withdraw", "disqualify"].map(|verb| format!("/entries/{id}/{verb}"));
    let mut requests: Vec<_> =
        posts.iter().chain(&of_entry).map(|path| caller.post(tournament.at(path), json!({}))).collect();
    requests.extend([
        caller.post(tournament.at("/entries"), json!({"bot": "random"})),
        caller.request("POST", tournament.at("/roster")).body("text/csv", "name\nEve"),
        caller.put(tournament.at("/rounds/1/tables/1/result"), json!({"ranks": [1, 2]})),
    ]);
    futures_util::future::join_all(requests.into_iter().map(IntoFuture::into_future)).await
}

async fn running(organiser: &Client, changes: Value) -> Tournament {
    let tournament = Tournament::online(organiser, changes).await;
    tournament.load("", "name\nAna\nBen").await.ok();
    tournament.start().await;
    tournament
}

#[tokio::test]
async fn no_route_crosses_from_one_app_to_another() {
    let server = Server::start().await;
    let (app, rival) = (server.app("club").await, server.app("rival").await);
    let tournament = running(&app, json!({"visibility": "public"})).await;
    let game = tournament.game(1, 1).await;
    for outsider in [rival.guest("Eve").await, server.guest("Eve").await, rival] {
        for path in READS.map(|read| tournament.at(read)).into_iter().chain([game.at("")]) {
            outsider.get(path).await.problem(404, "not_found");
        }
        try_restricted_requests(&tournament, &outsider)
            .await
            .iter()
            .for_each(|reply| drop(reply.problem(404, "not_found")));
        assert_eq!(outsider.all("/v1/tournaments?public=true").await, json!([]));
        assert_eq!(outsider.all("/v1/tournaments").await, json!([]));
        if !outsider.id.is_empty() {
            Tournament::online(&app, json!({}))
                .await
                .enter(json!({"player_id": outsider.id}))
                .await
                .invalid("/player_id");
        }
    }
    server.get(tournament.at("")).await.problem(401, "unauthorized");
    assert_eq!(app.guest("Dina").await.all("/v1/tournaments?public=true").await.each("id"), json!([tournament.id]));
}

#[tokio::test]
async fn anyone_may_follow_a_public_tournament_and_only_its_organiser_runs_it() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let tournament = running(&ana, json!({"visibility": "public", "admission": "invited"})).await;
    for read in READS {
        server.get(tournament.at(read)).await.ok();
    }
    try_restricted_requests(&tournament, &ben).await.iter().for_each(|reply| drop(reply.problem(403, "forbidden")));
    ben.post(tournament.at("/entries"), json!({})).await.problem(403, "forbidden");
}

#[tokio::test]
async fn a_private_tournament_and_its_games_are_for_those_who_take_part() {
    let server = Server::start().await;
    let [ana, ben, stranger] = server.guests().await;
    let tournament = running(&ana, json!({"admission": "invited", "rounds": 2})).await;
    tournament.enter(json!({"player_id": ben.id})).await.created();
    let game = tournament.game(1, 1).await;
    assert!(game.created.get("watch_token").is_none());
    for path in READS.map(|read| tournament.at(read)).into_iter().chain([game.at(""), game.at("/log")]) {
        ben.get(&path).await.ok();
        stranger.get(&path).await.problem(404, "not_found");
    }
}

#[tokio::test]
async fn a_players_tournaments_are_limited_in_number_and_in_games() {
    let server = Server::with(&[("CUBILETE_RATE_LIMIT", "on")]).await;
    let ana = server.guest("Ana").await;
    let huge = Tournament::online(&ana, json!({"rounds": 100, "games_per_table": 16})).await;
    huge.enter_bots(64).await;
    assert!(huge.post("/start").await.problem(429, "too_many_requests")["detail"].str().contains("51200"));
    for _ in 1..20 {
        Tournament::online(&ana, json!({})).await;
    }
    ana.post("/v1/tournaments", online()).await.problem(429, "too_many_requests");
    huge.post("/cancel").await.ok();
    Tournament::online(&ana, json!({})).await;
}

#[tokio::test]
async fn late_entries_and_hand_overs_are_no_way_round_the_limits() {
    let server = Server::with(&[("CUBILETE_RATE_LIMIT", "on"), ("CUBILETE_SIGN_UPS_PER_HOUR", "1")]).await;
    let tournament = running(&server.guest("Ana").await, json!({"rounds": 100, "games_per_table": 16})).await;
    tournament.enter_bots(60).await;
    let one_more = tournament.enter(json!({"bot": "casual"})).await;
    assert!(one_more.problem(429, "too_many_requests")["detail"].str().contains("51200"));

    let guest = tournament.list("entries").await[0]["player_id"].take();
    tournament.post(&format!("/players/{}/hand-over", guest.str())).await.problem(429, "too_many_requests");
}
