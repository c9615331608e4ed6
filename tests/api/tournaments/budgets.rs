//! Limits on what one player may store through tournaments and tickets, and on pages of large items.

use super::*;

/// Rules of about 55 kB.
fn large_rules() -> Value {
    let jumps: Vec<_> = (2..840)
        .filter(|from| from % 6 != 1)
        .map(|from| json!({"from": from, "to": 1, "name": format!("{from:050}")}))
        .collect();
    json!({"kind": "snakes_and_ladders", "board": {"squares": 1000, "columns": 25, "jumps": jumps}})
}

fn ticket(number: usize) -> Value {
    json!({"rules": large_rules(), "table_size": 2, "expires_in_seconds": 600 + number})
}

/// The server's CPU budget is lifted, because a debug build would spend it first.
async fn limited() -> Server {
    Server::with(&[("CUBILETE_RATE_LIMIT", "on"), ("CUBILETE_PLAYER_CPU_MS_PER_MINUTE", "0")]).await
}

#[track_caller]
fn assert_refused(reply: &Reply, limit: &str) {
    assert!(reply.problem(429, "too_many_requests")["detail"].str().contains(limit), "{reply:?}");
    assert!(reply.header("retry-after").parse::<u32>().unwrap() > 0);
}

#[tokio::test]
async fn past_their_storage_budget_a_player_adds_no_tournament_result_ticket_or_key() {
    const LIMIT: &str = "8000 kB in ten minutes";
    let server = limited().await;
    let [ana, ben] = server.guests().await;
    let tournament = Tournament::real(&ana, 2, json!({})).await;
    tournament.start().await;
    let mut filed = 0;
    let large =
        async |key: usize| ana.post("/v1/tickets", ticket(key)).header("Idempotency-Key", key.to_string()).await;
    while large(filed).await.status == 201 {
        filed += 1;
        assert!(filed < 100);
    }
    assert!(filed > 50, "only {filed} were taken");

    // The budget may refill at any moment, so it is used up again before each attempt.
    let refused = async |attempt: &dyn Fn() -> Request| {
        for tries in 0.. {
            ana.post("/v1/tickets", ticket(1000 + tries)).await;
            let reply = attempt().await;
            if reply.status == 429 || tries == 5 {
                return assert_refused(&reply, LIMIT);
            }
        }
    };
    let winner = std::cell::Cell::new(0);
    let ranks = || [[1, 2], [2, 1]][winner.replace(1 - winner.get())];
    refused(&|| ana.post("/v1/tournaments", online())).await;
    refused(&|| ana.put(tournament.at("/rounds/1/tables/1/result"), json!({"ranks": ranks()}))).await;
    refused(&|| ana.post("/v1/tickets", ticket(0))).await;
    let game = json!({"rules": {"kind": "parchis"}, "seats": [{}, {}]});
    refused(&|| ana.post("/v1/games", game.clone()).header("Idempotency-Key", uuid::Uuid::now_v7().to_string())).await;
    large(0).await.created();
    Tournament::online(&ben, json!({})).await;
}

#[tokio::test]
async fn a_players_rounds_wait_for_their_budget_and_one_too_large_is_refused() {
    let server = limited().await;
    let [ana, ben] = server.guests().await;
    let of = async |organiser: &Client, entrants: usize, changes: Value| {
        let tournament = Tournament::online(organiser, changes).await;
        let rows: String = (0..entrants).map(|number| format!("P{number}\n")).collect();
        tournament.load("", format!("name\n{rows}")).await.ok();
        tournament
    };
    let large = json!({"rules": large_rules(), "games_per_table": 16});
    assert_refused(&of(&ana, 40, large.clone()).await.post("/start").await, "32000 kB for a round");

    let (small, waiting) = (of(&ana, 2, json!({"rounds": 2})).await, of(&ana, 2, json!({})).await);
    small.start().await;
    of(&ana, 20, large).await.start().await;
    assert_refused(&waiting.post("/start").await, "8000 kB of new rounds");
    assert_eq!(waiting.get().await["status"], "open");
    small.rank_by_seat(1).await;
    let slowed =
        eventually(async || Some(small.get().await).filter(|tournament| tournament.get("next_round_at").is_some()))
            .await;
    assert_eq!((&slowed["status"], &slowed["round"]), (&json!("running"), &json!(1)));
    of(&ben, 2, json!({})).await.start().await;
}

#[tokio::test]
async fn a_page_of_large_items_ends_early_and_the_next_goes_on() {
    const COUNT: usize = 110;
    let server = Server::start().await;
    let app = server.app("Club").await;
    let ana = app.guest("Ana").await;
    Tournament::online(&ana, json!({"rules": large_rules()})).await;
    ana.post("/v1/tickets", ticket(0)).await.created();
    let game = Game::create(&app, json!({"rules": large_rules(), "seats": [{}, {}], "external_ref": "cup"})).await;
    app.post(game.at("/abort"), json!({})).await.ok();
    server.until_notices_are_processed().await;
    let copy = |table: &str, changes: &str| {
        format!(
            "CREATE TEMP TABLE more_{table} AS SELECT t.* FROM {table} t, generate_series(2, {COUNT});
             UPDATE more_{table} SET id = gen_random_uuid() {changes}; INSERT INTO {table} TABLE more_{table};"
        )
    };
    let feed = "INSERT INTO feed SELECT community, 1 + row_number() OVER (), id FROM more_games";
    let copies = [copy("tournaments", ""), copy("tickets", ", status = 'expired'"), copy("games", ""), feed.into()];
    server.db.execute(copies.concat()).await;

    for (caller, path) in [
        (&ana, "/v1/tournaments?"),
        (&ana, "/v1/me/tickets?"),
        (&app, "/v1/games?external_ref=cup&"),
        (&app, "/v1/finished-games?"),
    ] {
        let first = caller.get(format!("{path}limit=1000")).await.ok();
        let second = caller.get(format!("{path}limit=1000&cursor={}", first["next"].str())).await.ok();
        let items = first["items"].list().iter().chain(second["items"].list());
        let ids: Vec<_> = items.map(|item| item.get("game").unwrap_or(item)["id"].str()).collect();
        assert_eq!((ids.len(), BTreeSet::from_iter(&ids).len(), second.get("next")), (COUNT, COUNT, None), "{path}");
    }
}

#[tokio::test]
async fn a_roster_is_refused_whole_and_logged_and_only_entries_that_are_made_count_as_entries() {
    let server = limited().await;
    let ana = server.guest("Ana").await;
    let tournament = Tournament::real(&ana, 1, json!({})).await;
    // Three of these are 2,000 over the limit, which takes twelve minutes to refill, far longer than the test runs.
    let roster = format!("name\n{}", (0..4000).map(|row| format!("Socio {row}\n")).collect::<String>());
    tournament.load("?dry_run=true", roster.clone()).await.ok();
    tournament.load("", roster.clone()).await.ok();
    Tournament::real(&ana, 1, json!({})).await.load("", roster.clone()).await.ok();

    let third = Tournament::real(&ana, 1, json!({})).await;
    let refusal = third.load("", roster).await;
    assert_refused(&refusal, "tournament entries an hour");
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() > 60);
    third.enter(json!({"name": "Ben"})).await.created();
    let logged = format!(r#"Retry-After says","caller":"{}""#, ana.id);
    until(async || server.process.stderr().contains(&logged)).await;
}
