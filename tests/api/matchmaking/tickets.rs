//! Creating, cancelling and expiring a ticket.

use super::*;

#[tokio::test]
async fn a_ticket_that_could_make_no_game_is_refused() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    for (fields, pointer) in [
        (json!({"rules": {"kind": "parchis", "peices": 2}}), "/rules/peices"),
        (json!({"rules": {"kind": "parchis", "pairs": true}, "table_size": 3}), "/rules/pairs"),
        (json!({"table_size": 0}), "/table_size"),
        (json!({"table_size": 1}), "/table_size"),
        (json!({"table_size": 9}), "/table_size"),
        (json!({"clock": {"turn_seconds": 14}}), "/clock/turn_seconds"),
        (json!({"expires_in_seconds": 0}), "/expires_in_seconds"),
        (json!({"expires_in_seconds": 604_801}), "/expires_in_seconds"),
        (json!({"bots_after_seconds": 600}), "/bots_after_seconds"),
        (json!({"bot": "expert"}), "/bot"),
    ] {
        ana.post("/v1/tickets", ticket_body(fields)).await.invalid(pointer);
    }
    assert_eq!(ana.all("/v1/me/tickets").await, json!([]));
}

#[tokio::test]
async fn a_player_has_one_waiting_ticket_and_never_meets_themselves() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let (first, again) = tokio::join!(Ticket::file(&ana, json!({})), Ticket::file(&ana, json!({})));
    assert_eq!(first.path, again.path);
    Ticket::file(&ana, json!({"expires_in_seconds": 900})).await;
    until_a_round_has_passed(&server).await;
    assert_eq!(ana.all("/v1/me/tickets?limit=1").await.each("status"), json!(["waiting", "cancelled"]));
}

#[tokio::test]
async fn a_ticket_that_is_cancelled_or_has_expired_is_not_matched() {
    let server = Server::start().await;
    let [ana, ben, cruz, dina] = server.guests().await;
    let cancelled = Ticket::file(&ana, json!({})).await;
    for _ in 0..2 {
        assert_eq!(cancelled.cancel().await.ok()["status"], "cancelled");
    }
    let expired = Ticket::file(&ben, json!({"expires_in_seconds": 1})).await;
    until(async || expired.state().await["status"] == "expired").await;

    let (matched, _) = (Ticket::file(&cruz, json!({})).await, Ticket::file(&dina, json!({})).await);
    assert_eq!(seated_names(&matched.game().await), ["Cruz", "Dina"]);
    matched.cancel().await.problem(409, "ticket_matched");
    assert_eq!(expired.cancel().await.ok()["status"], "expired");

    server.db.execute("UPDATE tickets SET expires_at = expires_at - interval '1 day'").await;
    let _prunes_as_it_starts = Server::on(&server.db, &[]).await;
    until(async || ben.get(&expired.path).await.status == 404).await;
    assert_eq!(matched.state().await["status"], "matched");
}

#[tokio::test]
async fn a_ticket_sent_again_with_its_key_after_the_match_makes_no_second_game() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let file = || ana.post("/v1/tickets", ticket_body(json!({"bots_after_seconds": 0}))).header("Idempotency-Key", "1");
    let first = file().await.created();
    until(async || ana.all("/v1/me/games").await != json!([])).await;
    assert_eq!(file().await.created(), first);
    assert_eq!(ana.all("/v1/me/tickets").await.each("status"), json!(["matched"]));
}

#[tokio::test]
async fn a_match_is_told_to_the_player_and_their_app() {
    let (server, receiver) = tokio::join!(Server::with(&[LOOPBACK_WEBHOOKS]), Receiver::start());
    let club = server.app("Club").await;
    receiver.register(&club, &["ticket.matched"]).await;
    let ana = club.guest("Ana").await;
    let mut stream = ana.get("/v1/me/stream").stream().await;
    let ticket = Ticket::file(&ana, json!({"bots_after_seconds": 0})).await;

    let (streamed, matched) = (stream.take(1).await, ticket.state().await);
    for told in [streamed.to_string(), receiver.wait_for(1).await[0].json().to_string()] {
        let facts = ["ticket.matched", matched["id"].str(), matched["game_id"].str(), &ana.id];
        assert!(facts.iter().all(|fact| told.contains(fact)), "{told}");
    }
}
