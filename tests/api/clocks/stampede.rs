//! Many deadlines in one second. `CUBILETE_TEST_DEADLINES` says how many, and `--nocapture` shows how late they were.

use std::time::Instant;

use futures_util::{StreamExt, stream};

use super::*;

#[tokio::test]
async fn deadlines_in_one_second_on_two_servers_each_fire_once_while_other_games_go_on() {
    let count: usize = std::env::var("CUBILETE_TEST_DEADLINES").map_or(600, |count| count.parse().unwrap());
    let first = Server::start().await;
    let second = Server::on(&first.db, &[]).await;
    let db = &first.db;
    let players: [Client; 40] = first.guests().await;
    let rules = json!({"kind": "parchis", "first": "first_seat", "start_out": 1});
    let create = |player: &Client| {
        let seats = json!([{"player_id": player.id}, {"player_id": player.id}]);
        player.post("/v1/games", json!({"rules": rules, "seats": seats, "clock": {"turn_seconds": HOUR}})).send()
    };
    let created = stream::iter(players.iter().cycle().take(count)).map(create).buffer_unordered(8);
    created.for_each(async |reply| drop(reply.created())).await;

    // Backdates the start of each turn by nearly an hour, so that all the deadlines fall in the same second.
    let falls_due = format!("now() + interval '{} ms' + random() * interval '1 s'", 500 + count / 4);
    db.execute(format!(
        "CREATE TABLE due AS SELECT id, date_trunc('milliseconds', {falls_due}) AS at FROM games;
         UPDATE games SET check_at = at, pace = jsonb_set(pace::jsonb, '{{turn,began}}', to_jsonb(at - interval '1 hour'))
         FROM due WHERE due.id = games.id"
    ))
    .await;

    let [ana, ben] = [players[0].clone(), players[1].via(&second)];
    let fired = until(async || db.value("SELECT count(*) FROM games JOIN due USING (id) WHERE seq = 1").await == 0);
    let mut waits = Vec::new();
    tokio::select! {
        () = fired => {}
        () = keep_playing([&ana, &ben], &mut waits) => {}
    }

    let turns =
        "SELECT game_id, count(*) FILTER (WHERE entry::jsonb -> 'effects' @> '[{\"type\": \"turn\"}]') AS ended,
                        min((entry ->> 'at')::timestamptz - at) AS lag
                 FROM game_log JOIN due ON id = game_id WHERE entry ->> 'by' = 'clock' GROUP BY game_id";
    assert_eq!(db.value(format!("SELECT count(*) FROM ({turns}) t WHERE ended = 1 AND lag >= '0'")).await, count);
    let lags = db.value(format!(
        "SELECT percentile_disc('{{0.5, 0.99, 1}}'::float[]) WITHIN GROUP (ORDER BY lag) FROM ({turns}) t"
    ));
    waits.sort_unstable();
    let waits = [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100]);
    println!("median, p99 and worst: of {count} deadlines' lag {}; of other games' moves {waits:.1?}", lags.await);
}

/// Plays one game after another, and records how long each action took. Every action must succeed.
async fn keep_playing(players: [&Client; 2], waits: &mut Vec<std::time::Duration>) {
    loop {
        let game = Game::between(players, json!({})).await;
        let mut state = game.state().await;
        while let Some((verb, body)) = Game::next_action(&state) {
            let began = Instant::now();
            state = game.mover(&state).post(game.at(&format!("/{verb}")), body).await.ok()["game"].take();
            waits.push(began.elapsed());
        }
    }
}
