//! A player's email address, and signing in or resetting a password with it.

use super::email::assert_shows;
use super::fixture::*;
use crate::support::*;

async fn ana_with_address(fixture: &MailFixture, play_by_mail: bool) -> Client {
    let ana = fixture.server.guest("Ana").await;
    let asked = ana.put("/v1/me/email", json!({"email": " Ana@Example.com", "play_by_mail": play_by_mail})).await.ok();
    assert_eq!(asked, json!({"pending_email": ANA, "play_by_mail": false, "unsubscribed": false}));
    assert_shows(&fixture.press(fixture.take(ANA).await.link(), "accept").await, 200, "Your address is confirmed");
    ana
}

#[tokio::test]
async fn a_confirmed_address_is_its_players_and_is_mailed_decisions_only_if_they_wish() {
    let fixture = MailFixture::start().await;
    let ana = ana_with_address(&fixture, false).await;
    Game::between([&ana, &fixture.host], snakes()).await;
    fixture.assert_no_more_mail().await;

    let set = ana.put("/v1/me/email", json!({"email": ANA, "play_by_mail": true})).await.ok();
    assert_eq!(set, json!({"email": ANA, "play_by_mail": true, "unsubscribed": false}));
    fixture.take(ANA).await.assert_says("Your turn, Ana");
    let game = fixture.invite(json!({"seats": [{"email": ANA, "name": "Somebody"}, {}]})).await;
    assert_eq!(game.created["seats"][0]["invited"], json!({"id": ana.id, "name": "Ana"}));
    fixture.take(ANA).await.assert_says("Hugo invites you");
    fixture.assert_no_more_mail().await;

    fixture.host.put("/v1/me/email", json!({"email": ANA})).await.ok();
    assert_shows(&fixture.press(fixture.take(ANA).await.link(), "accept").await, 409, "belongs to another player");
    assert_eq!(ana.get("/v1/me/email").await.ok(), set);
}

#[tokio::test]
async fn a_mailed_link_signs_in_once_and_so_does_a_device_whose_code_is_typed() {
    let fixture = MailFixture::start().await;
    let ana = ana_with_address(&fixture, false).await;
    let ask = async |email| fixture.server.post("/v1/mail/sign-ins", json!({"email": email})).await.expect(202);
    let redeem = |token: &str| fixture.server.post("/v1/sessions/mail", json!({"token": token}));

    let (ticket, strangers) = (ask(ANA).await, ask(BEN).await);
    let link = fixture.take(ANA).await.link();
    assert_shows(&fixture.submit(&link, "answer=accept&text=1").await, 422, "not the code");
    for waiting in [&ticket, &strangers] {
        redeem(waiting["token"].str()).await.problem(409, "not_approved");
    }
    fixture.submit(&link, &format!("answer=accept&text={}", ticket["code"].str())).await.ok();
    assert_eq!(
        fixture.server.signed_in(redeem(ticket["token"].str()).await.ok()).get("/v1/me").await.ok()["id"],
        ana.id
    );
    redeem(ticket["token"].str()).await.problem(409, "not_approved");

    ask(ANA).await;
    let text = fixture.take(ANA).await.text;
    let token = text.split("/play#signin=").nth(1).unwrap().split_whitespace().next().unwrap();
    assert_eq!(redeem(token).await.ok()["player"]["id"], ana.id);
    redeem(token).await.problem(401, "unauthorized");

    ask(ANA).await;
    let late = fixture.take(ANA).await.link();
    fixture.server.db.execute("UPDATE mail_requests SET expires_at = now()").await;
    redeem(&late["/mail/".len()..]).await.problem(401, "unauthorized");
    fixture.assert_no_more_mail().await;
}

#[tokio::test]
async fn a_reset_replaces_the_password_once_and_signs_everyone_out() {
    let fixture = MailFixture::start().await;
    let ana = ana_with_address(&fixture, false).await;
    ana.put("/v1/me/credentials", json!({"username": "ana.g", "password": "the old one"})).await.ok();
    ana.put("/v1/me/email", json!({"email": BEN})).await.invalid("/current_password");
    ana.put("/v1/me/email", json!({"email": BEN, "current_password": "not the one"})).await.problem(403, "forbidden");

    fixture.server.post("/v1/mail/password-resets", json!({"email": ANA})).await.expect(204);
    let link = fixture.take(ANA).await.assert_says("Your username is ana.g").link();
    fixture
        .server
        .post("/v1/sessions/mail", json!({"token": link["/mail/".len()..]}))
        .await
        .problem(401, "unauthorized");
    assert_shows(&fixture.submit(&link, "text=short").await, 422, "8 to 256");
    assert_shows(&fixture.submit(&link, "text=cinco+para+salir").await, 200, "Your password is changed");
    assert_shows(&fixture.submit(&link, "text=somebody+elses").await, 404, "This link does not work");

    ana.get("/v1/me").await.problem(401, "unauthorized");
    fixture.server.post("/v1/sessions", json!({"username": "ana.g", "password": "cinco para salir"})).await.ok();
}

#[tokio::test]
async fn an_address_is_exported_and_goes_with_its_account_and_takes_its_links_along() {
    let fixture = MailFixture::start().await;
    let ana = ana_with_address(&fixture, true).await;
    let game = fixture.invite(snakes()).await;
    let link = fixture.take(ANA).await.link();
    ana.put("/v1/me/email", json!({"email": BEN})).await.ok();
    let exported = &ana.get("/v1/me/export").await.ok()["mail"];
    assert_eq!((&exported["account"]["email"], &exported["account"]["pending_email"]), (&json!(ANA), &json!(BEN)));
    assert_eq!(exported["invitations"].each("subject_id"), json!([game.id]));

    ana.delete("/v1/me").await.expect(204);
    for table in ["mailboxes", "mail_invitations", "mail_requests"] {
        assert_eq!(fixture.server.db.value(format!("SELECT count(*) FROM {table}")).await, 0, "{table}");
    }
    assert_shows(&fixture.press(link, "accept").await, 404, "This link does not work");
}

#[tokio::test]
async fn removing_an_address_ends_the_links_that_were_mailed_to_it() {
    let fixture = MailFixture::start().await;
    let ana = ana_with_address(&fixture, true).await;
    Game::between([&ana, &fixture.host], snakes()).await;
    let link = fixture.take(ANA).await.link();
    ana.delete("/v1/me/email").await.expect(204);
    assert_eq!(ana.get("/v1/me/email").await.ok(), json!({"play_by_mail": false, "unsubscribed": false}));
    assert_shows(&fixture.press(link, "roll").await, 404, "This link does not work");
}
