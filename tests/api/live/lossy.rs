//! A client that loses a third of its requests and a third of its responses, and retries each.

use futures_util::future::join_all;

use crate::support::*;

/// Plays a whole game, and returns its id and the actions that its players took.
async fn play(network: &Client, number: usize, rules: Value) -> (Client, String, Vec<Value>) {
    let mut players = Vec::new();
    for name in ["Ana", "Ben"] {
        let key = format!("the-sign-up-of-{name}-for-game-{number}");
        let sign_up = || network.post("/v1/players", json!({"name": name})).header("Idempotency-Key", &key);
        players.push(network.signed_in(retrying(sign_up).await.created()));
    }
    let body = json!({"rules": rules, "seats": [{"player_id": players[0].id}, {}]});
    let created = retrying(|| players[0].post("/v1/games", body.clone()).header("Idempotency-Key", "1")).await;
    let game = Game::of(&players[0], created.created()).played_by(&players);
    let join = || players[1].post(game.at("/join"), json!({"join_code": game.created["join_code"]}));

    let (mut state, mut taken) = (retrying(join).await.ok(), Vec::new());
    while let Some((verb, body)) = Game::next_action(&state) {
        let mut outcome = retrying(|| game.mover(&state).post(game.at(&format!("/{verb}")), body.clone())).await.ok();
        taken.push(json!([body["seq"].int() + 1, state["turn"]["seat"], verb, body["piece"], body["steps"]]));
        state = outcome["game"].take();
    }
    (players.remove(0), game.id, taken)
}

#[tokio::test]
async fn whole_games_have_exactly_the_entries_that_their_players_meant() {
    let server = Server::start().await;
    let proxy = LossyProxy::start(&server, 4).await;
    let tables = [json!({"kind": "parchis", "pieces": 2}), json!({"kind": "snakes_and_ladders"})];
    let tables = tables.into_iter().cycle().take(4).enumerate();
    let games = join_all(tables.map(|(number, rules)| play(&proxy.client, number, rules))).await;

    for (player, id, taken) in games {
        let record = player.via(&server).get(format!("/v1/games/{id}/record")).await.ok();
        let played = record["entries"].list().iter().filter(|entry| entry["by"] == "player");
        let (joins, actions): (Vec<_>, Vec<_>) = played.partition(|entry| entry["action"]["type"] == "joined");
        let summary = |entry: &Value| {
            let action = &entry["action"];
            json!([entry["seq"], entry["seat"], action["type"], action["piece"], action["steps"]])
        };
        assert_eq!((joins.len(), record["status"].str()), (1, "finished"));
        assert_eq!(actions.into_iter().map(summary).collect::<Vec<_>>(), taken);
        server.post("/v1/records/verify", record).await.ok();
    }
    let made = "SELECT array[(SELECT count(*) FROM players), (SELECT count(*) FROM games)]";
    assert_eq!(server.db.value(made).await, json!([8, 4]));
    let losses = proxy.losses();
    assert!(losses.requests > 30 && losses.responses > 30, "{losses:?}");
}
