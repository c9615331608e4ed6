//! The limits on creating games, inviting and joining.

use super::*;

#[tokio::test]
async fn making_and_cancelling_games_is_limited_and_a_large_board_counts_for_more() {
    let server = limited(&[("CUBILETE_PLAYER_GAMES_PER_HOUR", "3")]).await;
    let [ana, ben] = server.guests().await;
    let waiting = |rules| json!({"rules": rules, "seats": [{}, {}]});
    for _ in 0..3 {
        let game = Game::create(&ana, waiting(json!({"kind": "parchis"}))).await;
        ana.post(game.at("/cancel"), json!({})).await.ok();
    }
    assert_refused(&ana.post("/v1/games", waiting(json!({"kind": "parchis"}))).await, "3 new games an hour");

    let snakes: Vec<_> = (2..200).filter(|square| square % 6 != 0).map(|from| json!({"from": from, "to": 1})).collect();
    let large = json!({"kind": "snakes_and_ladders", "board": {"squares": 200, "columns": 10, "jumps": snakes}});
    ben.post("/v1/games", waiting(large.clone())).await.created();
    assert_refused(&ben.post("/v1/games", waiting(large)).await, "3 new games an hour");
}

#[tokio::test]
async fn invitations_are_limited_unless_they_are_accepted() {
    let server = limited(&[]).await;
    let [ana, friend, stranger] = server.guests().await;
    for _ in 0..25 {
        Game::between([&ana, &friend], json!({})).await;
    }
    let invite = |guest: &Client| {
        let seats = json!([{"player_id": ana.id}, {"player_id": guest.id}]);
        ana.post("/v1/games", json!({"rules": {"kind": "parchis"}, "seats": seats}))
    };
    for _ in 0..20 {
        invite(&stranger).await.created();
    }
    assert_refused(&invite(&stranger).await, "20 invitations an hour to one player");
    invite(&friend).await.created();
}

#[tokio::test]
async fn one_player_cannot_keep_joining_and_leaving_a_game() {
    let server = limited(&[]).await;
    let [ana, ben, cruz] = server.guests().await;
    let game = Game::create(&ana, json!({"seats": [{}, {}], "visibility": "public"})).await;
    for _ in 0..20 {
        ben.post(game.at("/join"), json!({})).await.ok();
        ben.post(game.at("/leave"), json!({})).await.expect(204);
    }
    assert_refused(&ben.post(game.at("/join"), json!({})).await, "20 joins an hour");
    cruz.post(game.at("/join"), json!({})).await.ok();
}
