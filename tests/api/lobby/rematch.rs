//! Rematches.

use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn players_who_ask_at_once_on_two_servers_get_one_rematch() {
    let server = Server::start().await;
    let other = Server::on(&server.db, &[]).await;
    let [ana, ben] = server.guests().await;
    let mut game = Game::between([&ana, &ben], json!({"clock": {"turn_seconds": 600}, "rated": true})).await;
    ana.post(game.at("/rematch"), json!({})).await.problem(409, "game_not_finished");

    for round in 1..=5 {
        ben.post(game.at("/resign"), json!({})).await.ok();
        let before = game.state().await;
        let askers = [ana.clone(), ben.via(&other), ana.via(&other), ben.clone()];
        let replies = join_all(askers.map(|asker| asker.post(game.at("/rematch"), json!({})).send())).await;
        game = Game::of(&ana, replies[0].ok());
        assert!(replies.iter().all(|reply| reply.ok()["id"] == game.id));
        assert_eq!(server.db.value("SELECT count(*) FROM games").await, round + 1);

        let again = game.state().await;
        assert_eq!((&again["status"], &again["seats"][0]["player"]), (&json!("active"), &before["seats"][1]["player"]));
        assert!(["rules", "clock", "rated"].iter().all(|&term| again[term] == before[term]));
    }
}

#[tokio::test]
async fn a_rematch_invites_those_who_are_left_and_can_be_offered_anew() {
    let server = Server::start().await;
    let [ana, ben, cruz] = server.guests().await;
    let game = Game::between([&ana, &ben, &cruz], json!({})).await;
    ben.post(game.at("/resign"), json!({})).await.ok();
    cruz.delete("/v1/me").await.expect(204);

    let offer = Game::of(&ana, ana.post(game.at("/rematch"), json!({})).await.ok());
    assert_eq!(offer.created["seats"].each("invited").each("name"), json!(["Ben", null, null]));
    assert_eq!(ben.all("/v1/me/invitations").await.each("id"), json!([offer.id]));
    ana.post(offer.at("/cancel"), json!({})).await.ok();
    let second = ben.post(game.at("/rematch"), json!({})).await.ok();
    assert!(second["id"] != offer.id && second["creator_id"] == ben.id);
}
