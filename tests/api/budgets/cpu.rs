//! The budget of CPU time.

use super::*;

#[tokio::test]
async fn pictures_past_a_players_cpu_time_are_refused_and_cost_nobody_a_move_or_a_sign_in() {
    let server = limited(&[("CUBILETE_PLAYER_CPU_MS_PER_MINUTE", "300")]).await;
    let [ana, ben] = server.guests().await;
    let credentials = json!({"username": "ana", "password": "cinco para salir"});
    ana.put("/v1/me/credentials", credentials.clone()).await.ok();
    let game = Game::between([&ana, &ben], json!({})).await;

    let refused = eventually(async || Some(ana.get(game.at("/board.png")).await).filter(|reply| reply.status != 200));
    assert_refused(&refused.await, "300 ms of CPU time a minute for one player");
    ben.get(game.at("/board.png")).await.ok();
    game.act("roll", json!({})).await.ok();
    server.post("/v1/sessions", credentials).await.ok();
}

#[tokio::test]
async fn time_on_the_threads_that_answer_requests_is_charged_too() {
    let server = limited(&[("CUBILETE_ADDRESS_CPU_MS_PER_MINUTE", "20")]).await;
    let ana = server.guest("Ana").await;
    let refused = eventually(async || Some(server.get("/v1/rules").await).filter(|reply| reply.status != 200));
    assert_refused(&refused.await, "20 ms of CPU time");
    ana.get("/v1/rules").await.ok();
    server.get("/health/ready").await.ok();
}

#[tokio::test]
async fn experts_wait_while_their_maker_has_no_cpu_time() {
    let server = limited(&[("CUBILETE_PLAYER_CPU_MS_PER_MINUTE", "100")]).await;
    let ana = server.guest("Ana").await;
    let rules = json!({"kind": "parchis", "pieces": 8, "dice_count": 2, "play_on": true});
    Game::create(&ana, json!({"rules": rules, "seats": vec![json!({"bot": "expert"}); 8]})).await;
    let is_put_off = "SELECT pace->'turn'->>'began' > state->>'at' AND check_at > now() FROM games";
    until(async || server.db.value(is_put_off).await == true).await;
}
