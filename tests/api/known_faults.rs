//! Bugs that players have reported in other implementations. Each test asserts the correct behaviour.

use crate::support::*;

/// Yellow against red, with manual dice and yellow to roll. Red's progress is yellow's less 34 on the same square.
async fn table(yellow: [u8; 4], red: [u8; 4]) -> (Server, Game) {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let body = json!({"dice": "manual", "position": {"pieces": [yellow, red], "turn": 0}});
    let game = Game::between([&ana, &ben], body).await;
    (server, game)
}

#[tokio::test]
async fn nothing_is_captured_on_a_safe_square() {
    let (_server, game) = table([40, 0, 0, 0], [8, 0, 0, 0]).await;
    game.roll([2]).await.ok();
    let state = game.move_piece(0, 2).await.ok()["game"].take();
    assert_eq!(state["seats"].each("pieces"), json!([[42, 0, 0, 0], [8, 0, 0, 0]]));
    assert_eq!(state["turn"]["seat"], 1);
}

#[tokio::test]
async fn one_square_on_the_same_landing_captures() {
    let (_server, game) = table([41, 0, 0, 0], [9, 0, 0, 0]).await;
    game.roll([2]).await.ok();
    let state = game.move_piece(0, 2).await.ok()["game"].take();
    assert_eq!(state["seats"].each("pieces"), json!([[43, 0, 0, 0], [0, 0, 0, 0]]));
    assert_eq!(state["turn"]["bonus"], 20);
}

#[tokio::test]
async fn the_turn_passes_when_the_only_piece_would_overshoot() {
    let (_server, game) = table([70, 72, 72, 72], [0; 4]).await;
    let state = game.roll([3]).await.ok()["game"].take();
    assert_eq!((&state["turn"]["seat"], &state["turn"]["expects"]), (&json!(1), &json!("roll")));
    assert_eq!(state["seats"][0]["pieces"][0], 70);
}

#[tokio::test]
async fn a_player_cannot_roll_again_instead_of_moving() {
    let (_server, game) = table([10, 0, 0, 0], [0; 4]).await;
    game.move_piece(0, 1).await.problem(409, "must_roll");
    let rolled = game.roll([1]).await.ok()["game"].take();
    game.roll([6]).await.problem(409, "must_move");
    assert_eq!(game.state().await, rolled);
}

#[tokio::test]
async fn a_third_six_is_not_played() {
    let (_server, game) = table([2, 0, 0, 0], [0; 4]).await;
    for _ in 0..2 {
        game.roll([6]).await.ok();
        game.move_piece(0, 6).await.ok();
    }
    let state = game.roll([6]).await.ok()["game"].take();
    assert_eq!(state["seats"][0]["pieces"], json!([0, 0, 0, 0]));
    assert_eq!((&state["turn"]["seat"], &state["turn"]["expects"]), (&json!(1), &json!("roll")));
}

#[tokio::test]
async fn a_stale_move_gets_an_answer() {
    let (_server, game) = table([10, 0, 0, 0], [0; 4]).await;
    let seq = game.roll([2]).await.ok()["game"]["seq"].int();
    let stale = game.act("move", json!({"seq": seq - 1, "piece": 0, "steps": 2})).await;
    assert_eq!(stale.problem(409, "stale_seq")["seq"], seq);
}

#[tokio::test]
async fn nothing_is_accepted_after_the_game_is_over() {
    let (_server, game) = table([71, 72, 72, 72], [5, 0, 0, 0]).await;
    game.roll([1]).await.ok();
    let end = game.move_piece(0, 1).await.ok()["game"].take();
    assert_eq!((&end["status"], end.get("turn")), (&json!("finished"), None));

    for reply in [game.roll([1]).await, game.move_piece(0, 10).await, game.act("pass", json!({})).await] {
        reply.problem(409, "game_not_active");
    }
    game.mover(&end).post(game.at("/resign"), json!({})).await.problem(409, "game_not_active");
    assert_eq!(game.state().await, end);
}

#[tokio::test]
async fn a_piece_that_does_not_exist_is_refused() {
    let (_server, game) = table([10, 0, 0, 0], [0; 4]).await;
    let rolled = game.roll([2]).await.ok()["game"].take();
    for piece in [json!(-1), json!("0"), json!(0.5), json!(256), json!(null)] {
        game.act("move", json!({"piece": piece, "steps": 2})).await.invalid("/piece");
    }
    assert_eq!(game.move_piece(99, 2).await.problem(422, "illegal_move")["moves"], rolled["turn"]["moves"]);
    assert_eq!(game.state().await, rolled);
}
