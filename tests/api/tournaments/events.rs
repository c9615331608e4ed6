//! The events that a tournament sends to its players and its app.

use super::*;

#[tokio::test]
async fn a_player_hears_of_the_invitation_each_round_their_table_and_the_end() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let tournament = Tournament::online(&ana, json!({})).await;
    tournament.enter(json!({"player_id": ben.id})).await.created();
    tournament.entered_by([&ana, &ben]).await;
    tournament.start().await;
    let game = tournament.game(1, 1).await;
    ana.post(game.at("/resign"), json!({})).await.ok();

    let (mut stream, mut heard) = (ben.get("/v1/me/stream").stream().await, Vec::new());
    while heard.len() < 4 {
        let event = stream.next().await.unwrap()["event"].take();
        heard.extend(event["type"].str().starts_with("tournament.").then_some(event));
    }
    let (heard, kinds) = (json!(heard), ["invited", "round_started", "table_ready", "finished"]);
    assert_eq!(heard.each("type"), json!(kinds.map(|kind| format!("tournament.{kind}"))));
    assert_eq!((&heard[2]["game_id"], &heard[3]["tournament_id"]), (&json!(game.id), &json!(tournament.id)));
}

#[tokio::test]
async fn an_app_is_told_of_each_round_and_table_and_of_the_end() {
    let (server, receiver) = (Server::with(&[LOOPBACK_WEBHOOKS]).await, Receiver::start().await);
    let app = server.app("club").await;
    let kinds = ["tournament.round_started", "tournament.table_ready", "tournament.finished"];
    receiver.register(&app, &kinds).await;
    let tournament = Tournament::real(&app, 4, json!({"format": "knockout"})).await;
    tournament.start().await;
    tournament.rank_by_seat(1).await;
    tournament.rank_by_seat(2).await;

    let told = receiver.wait_for(6).await;
    assert_eq!(kinds.map(|kind| told.iter().filter(|request| request.json()["type"] == kind).count()), [2, 3, 1]);
}
