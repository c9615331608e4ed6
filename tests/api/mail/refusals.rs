//! What a relay's refusal, or a bounce, is taken to be about.

use super::letter::{Letter, shows};
use super::post_office::{Counter, Mood};
use super::town::*;
use crate::support::*;

const UNKNOWN: Mood = Mood::RefusingRecipient(550, "5.1.1 User unknown");

fn bounce(letter: &Letter, status: &str) -> String {
    format!(
        "From: MAILER-DAEMON <>\r\nTo: cubilete@localhost\r\n\
         Content-Type: multipart/report; report-type=delivery-status; boundary=report\r\n\r\n\
         --report\r\nContent-Type: message/delivery-status\r\n\r\nReporting-MTA: dns; mx.example.com\r\n\r\n\
         Final-Recipient: rfc822; {}\r\nAction: failed\r\nStatus: {status}\r\n\r\n\
         --report\r\nContent-Type: message/rfc822\r\n\r\n{}\r\n--report--\r\n",
        letter.to, letter.raw
    )
}

#[tokio::test]
async fn a_refusal_that_is_about_us_is_tried_again() {
    let outlast = async |mood| {
        let town = Town::start().await;
        town.office.counter().mood = mood;
        let game = town.invite(snakes()).await;
        until(async || town.office.counter().turned_away > 0).await;
        town.office.counter().mood = Mood::Open;
        town.take(ANA).await.says("Hugo invites you");
        assert!(game.state().await["seats"][0]["email_undeliverable"].is_null());
    };
    tokio::join!(
        outlast(Mood::RefusingRecipient(553, "5.7.1 Sender address rejected: not owned by user")),
        outlast(Mood::RefusingMessage(550, "5.4.5 Daily user sending limit exceeded")),
    );
}

#[tokio::test]
async fn an_address_that_does_not_exist_is_tried_once_and_whoever_invited_it_is_shown() {
    let town = Town::start().await;
    town.office.counter().mood = UNKNOWN;
    let game = town.invite(merged(snakes(), json!({"visibility": "public"}))).await;
    town.assert_no_more_mail().await;
    assert_eq!(game.state().await["seats"].each("email_undeliverable"), json!([true, null]));
    let stranger = town.server.guest("Eve").await;
    assert!(stranger.get(game.at("")).await.ok()["seats"][0]["email_undeliverable"].is_null());

    assert_eq!(town.invite(snakes()).await.created["seats"][0]["email_undeliverable"], true);
    let cup = json!({"name": "Cup", "format": "knockout", "table_size": 2, "visibility": "public"});
    let cup = merged(cup, json!({"clock": {"turn_seconds": 86400}}));
    let cup = town.host.post("/v1/tournaments", merged(snakes(), cup)).await.created();
    let entries = format!("/v1/tournaments/{}/entries", cup["id"].str());
    town.host.post(&entries, json!({"email": ANA, "name": "Ana"})).await.created();
    assert_eq!(town.host.all(&entries).await[0]["members"][0]["email_undeliverable"], true);
    assert!(stranger.all(&entries).await[0]["members"][0]["email_undeliverable"].is_null());

    town.assert_no_more_mail().await;
    assert_eq!(town.office.counter().turned_away, 1);

    town.office.counter().mood = Mood::Open;
    town.server.db.execute("UPDATE players SET undeliverable_until = undeliverable_until - interval '30 days'").await;
    town.invite(snakes()).await;
    town.take(ANA).await.says("Hugo invites you");
}

#[tokio::test]
async fn a_decision_whose_address_does_not_exist_is_tried_once_and_nobody_loses_on_time() {
    let town = Town::start().await;
    let game = town.invite(merged(snakes(), json!({"clock": {"turn_seconds": 1, "on_timeout": "forfeit"}}))).await;
    let invitation = town.take(ANA).await;
    town.office.counter().mood = UNKNOWN;
    town.press(invitation.link(), "accept").await.ok();
    until(async || game.state().await["status"] == "aborted").await;
    town.assert_no_more_mail().await;
    assert_eq!(town.office.counter().turned_away, 1);
}

#[tokio::test]
async fn a_player_is_shown_that_their_address_failed_and_can_try_it_again() {
    let town = Town::start().await;
    let ana = town.server.guest("Ana").await;
    let set = async || ana.put("/v1/me/email", json!({"email": ANA, "play_by_mail": true})).await.ok();
    set().await;
    town.press(town.take(ANA).await.link(), "accept").await.ok();

    town.office.counter().mood = UNKNOWN;
    Game::between([&ana, &town.host], snakes()).await;
    town.assert_no_more_mail().await;
    assert_eq!(ana.get("/v1/me/email").await.ok()["email_undeliverable"], true);

    *town.office.counter() = Counter::default();
    assert!(set().await["email_undeliverable"].is_null());
    town.take(ANA).await.says("Your turn, Ana");
}

#[tokio::test]
async fn a_bounce_stops_the_mail_only_if_it_returns_ours_and_says_that_the_address_is_dead() {
    let town = Town::start().await;
    let (game, letter) = town.begin(snakes()).await;
    let is_shown = async || game.state().await["seats"][0]["email_undeliverable"] == true;
    let dead = bounce(&letter, "5.1.1");
    let forged = dead.replace(&letter.raw, &format!("To: {ANA}\r\nReply-To: play+{}@localhost\r\n", "a".repeat(48)));
    let of_another = dead.replace(&format!("rfc822; {ANA}"), &format!("rfc822; {BEN}"));
    for raw in [bounce(&letter, "5.2.2"), bounce(&letter, "5.7.1"), forged, of_another] {
        assert_eq!(town.deliver(raw).await, "automatic");
        assert!(!is_shown().await);
    }

    assert_eq!(town.deliver(dead).await, "automatic");
    assert!(is_shown().await);
    town.invite(snakes()).await;
    town.assert_no_more_mail().await;
    let page = town.server.get(letter.link()).await;
    shows(&page, 200, "we have stopped writing");
    shows(&page, 200, &letter.unsubscribe_link());

    town.press(letter.unsubscribe_link(), "accept").await.ok();
    assert!(!is_shown().await);
    town.take(ANA).await.says("Your turn, Ana");
}
