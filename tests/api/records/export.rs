//! An account's export, when each of its lists takes several pages.

use crate::support::*;

#[tokio::test]
async fn a_large_export_has_every_row_once_and_in_order() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let unfinished = Game::create(&ana, json!({"seats": [{}, {}]})).await;
    for _ in 0..9 {
        let ticket = ana.post("/v1/tickets", json!({"rules": {"kind": "parchis"}, "table_size": 2})).await.created();
        ana.post(format!("/v1/tickets/{}/cancel", ticket["id"].str()), json!({})).await.ok();
        let cup = json!({"name": "Cup", "format": "swiss", "table_size": 2, "venue": "real_tables", "rules": {"kind": "parchis"}});
        ana.post("/v1/tournaments", cup).await.created();
    }
    let id = &ana.id;
    let fill = format!(
        "INSERT INTO past_games (player_id, status, game_id, ended_at, kind, other_ids)
         SELECT '{id}', (ARRAY['finished', 'aborted'])[1 + n % 2], gen_random_uuid(), now(), 'parchis', '{{}}'
         FROM generate_series(1, 17000) n;
         INSERT INTO ratings SELECT '{id}', kind, gen_random_uuid(), 1500, 100, 1200, 500
         FROM unnest(ARRAY['parchis', 'snakes_and_ladders']) kind;
         INSERT INTO rating_changes SELECT player_id, kind, n, gen_random_uuid(), now(), 1, 1500, 1500, 100
         FROM ratings, generate_series(1, 500) n;
         INSERT INTO player_events (player_id, seq, at, event) SELECT '{id}', n, now(), '{{}}' FROM generate_series(5001, 5600) n;
         INSERT INTO sessions (id, player_id, family_hash, secret_hash, salt, idle_limit, expires_at)
         SELECT gen_random_uuid(), '{id}', int4send(n), '', '', '1 day', now() + '1 day' FROM generate_series(1, 600) n;
         WITH others AS (
             INSERT INTO players (id, community, name)
             SELECT gen_random_uuid(), community, 'Ben' FROM players, generate_series(1, 600) RETURNING id
         )
         INSERT INTO blocks (blocker_id, blocked_id) SELECT '{id}', id FROM others"
    );
    server.db.execute(fill).await;

    let export = ana.get("/v1/me/export").await.ok();
    let games = format!(
        "SELECT json_agg(id ORDER BY id) FROM (SELECT game_id FROM past_games UNION SELECT '{}') g (id)",
        unfinished.id
    );
    assert!(export["game_ids"] == server.db.value(games).await);
    let changes = "SELECT json_agg(game_id ORDER BY kind DESC, number DESC) FROM rating_changes";
    assert!(export["rating_changes"].each("game_id") == server.db.value(changes).await);
    assert!(export["events"].each("seq") == (5001..=5600).collect::<Value>());
    assert_eq!(export["sessions"].list().len(), 601);
    assert!(export["blocks"] == ana.all("/v1/me/blocks?limit=100").await);
    assert_eq!(export["tickets"], ana.all("/v1/me/tickets").await);
    let cups = server.db.value("SELECT json_agg(id ORDER BY id DESC) FROM tournaments").await;
    assert_eq!(export["tournaments"].each("tournament").each("id"), cups);

    let printed = server.command(["players", "export", id]).run().await.success();
    assert!(printed.parse::<Value>().unwrap() == export);
}
