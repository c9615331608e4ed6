//! The features for a backend that runs its own competitions: bulk creation, references and the feed.

use std::collections::BTreeSet;

use sqlx::Connection;

use crate::support::*;

fn bulk(count: usize, seats: &Value) -> Value {
    let rules = json!({"kind": "parchis", "preset": "quick", "pieces": 1});
    let game = |number| json!({"rules": rules, "seats": seats, "external_ref": format!("cup/{number}")});
    json!({"games": (0..count).map(game).collect::<Vec<_>>()})
}

#[tokio::test]
async fn a_thousand_games_are_made_once_and_in_order() {
    let server = Server::start().await;
    let app = server.app("site").await;
    let create = |count| app.post("/v1/games/bulk", bulk(count, &json!([{}, {}]))).header("idempotency-key", "round-1");
    create(1001).await.invalid("/games");
    create(0).await.invalid("/games");

    let made = create(1000).await.created();
    assert_eq!(made["items"].each("external_ref"), bulk(1000, &Value::Null)["games"].each("external_ref"));
    assert_eq!(create(1000).await.created(), made);
    assert_eq!(server.db.value("select count(*) from games").await, 1000);
    assert_eq!(app.all("/v1/games?external_ref=cup%2F17").await.each("id"), json!([made["items"][17]["id"]]));
}

#[tokio::test]
async fn one_bad_game_makes_none_and_each_is_named() {
    let server = Server::start().await;
    let (app, outsider) = (server.app("site").await, server.guest("Eve").await);
    let mut request = bulk(4, &json!([{}, {}]));
    request["games"][1]["rules"]["pieces"] = json!(9);
    request["games"][3]["seats"][0] = json!({"player_id": outsider.id});
    let refusal = app.post("/v1/games/bulk", request.clone()).await.problem(422, "invalid_value");
    assert_eq!(refusal["errors"].each("pointer"), json!(["/games/1/rules/pieces", "/games/3/seats/0/player_id"]));
    outsider.post("/v1/games/bulk", request).await.problem(403, "forbidden");
    assert_eq!(server.db.value("select count(*) from games").await, 0);
}

#[tokio::test]
async fn a_reference_finds_only_its_makers_games() {
    let server = Server::start().await;
    let (app, rival) = (server.app("site").await, server.app("rival").await);
    let (player, body) = (app.guest("Ana").await, json!({"seats": [{}, {}], "external_ref": "final"}));
    let mut made = Vec::new();
    for maker in [&app, &rival, &player, &app] {
        made.push(Game::create(maker, body.clone()).await.id);
    }
    assert_eq!(app.all("/v1/games?external_ref=final&limit=1").await.each("id"), json!([made[3], made[0]]));
    assert_eq!(player.all("/v1/games?external_ref=final").await.each("id"), json!([made[2]]));
    assert_eq!(app.all("/v1/games?external_ref=Final").await, json!([]));
}

#[tokio::test]
async fn a_reader_that_keeps_up_with_two_servers_gets_each_game_once() {
    let one = Server::start().await;
    let other = Server::on(&one.db, &[]).await;
    let (app, rival) = (one.app("site").await, one.app("rival").await);
    let bots = json!([{"bot": "random"}, {"bot": "random"}]);
    let create = async |app: Client| app.post("/v1/games/bulk", bulk(30, &bots)).await.created()["items"].each("id");
    let read = async {
        let (mut cursor, mut seen) = ("0".to_owned(), Vec::new());
        until(async || {
            for item in app.get(format!("/v1/finished-games?limit=7&cursor={cursor}")).await.ok()["items"].list() {
                item["cursor"].str().clone_into(&mut cursor);
                seen.push(item["game"]["id"].str().to_owned());
            }
            seen.len() >= 60
        })
        .await;
        seen
    };
    let (here, there, _, seen) = tokio::join!(create(app.clone()), create(app.via(&other)), create(rival), read);
    let made: BTreeSet<_> = here.list().iter().chain(there.list()).map(Json::str).collect();
    assert_eq!((seen.iter().map(String::as_str).collect::<BTreeSet<_>>(), seen.len()), (made, 60));
    for cursor in ["61", "-1", "next"] {
        app.get(format!("/v1/finished-games?cursor={cursor}")).await.invalid("/cursor");
    }
}

#[tokio::test]
async fn a_game_whose_commit_is_slow_is_not_passed_by_a_later_one() {
    let server = Server::start().await;
    let (app, db) = (server.app("site").await, &server.db);
    let open = json!({"seats": [{}, {}]});
    let (slow, quick) = (Game::create(&app, open.clone()).await, Game::create(&app, open).await);
    db.execute(format!(
        "create function stall() returns trigger language plpgsql as
             $$ begin perform pg_advisory_xact_lock(7); return null; end $$;
         create trigger stall after insert on feed for each row when (new.game_id = '{}') execute function stall()",
        slow.id
    ))
    .await;
    let mut gate = db.connect().await;
    sqlx::raw_sql("select pg_advisory_lock(7)").execute(&mut gate).await.unwrap();
    app.post(slow.at("/cancel"), json!({})).await.ok();
    db.until_a_query_is_blocked().await;

    let other = Server::on(db, &[]).await;
    app.via(&other).post(quick.at("/cancel"), json!({})).await.ok();
    let blocked =
        "select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    until(async || db.value(blocked).await.int() >= 2).await;
    assert_eq!(app.all("/v1/finished-games").await, json!([]));

    gate.close().await.unwrap();
    let games = async || app.all("/v1/finished-games").await.each("game").each("id");
    until(async || games().await.list().len() == 2).await;
    assert_eq!(games().await, json!([slow.id, quick.id]));
}
