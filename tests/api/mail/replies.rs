//! Playing by replying. How the words are found in a reply is tested beside its corpus.

use super::email::Email;
use super::fixture::*;
use crate::support::*;

#[tokio::test]
async fn an_unclear_reply_gets_one_answer_and_a_machine_gets_none() {
    let fixture = MailFixture::start().await;
    let (game, email) = fixture.begin(open_position()).await;
    let (seq, unclear) = (game.seq().await, email.reply("1 or 2?"));
    for _ in 0..2 {
        assert_eq!(fixture.deliver(unclear.clone()).await, "unclear");
    }
    assert_eq!(fixture.deliver(format!("Auto-Submitted: auto-replied\r\n{}", email.reply("2"))).await, "automatic");
    let answer = fixture.take(ANA).await;
    answer.assert_says("could not tell what you meant").assert_says("2. Move");
    assert_eq!(answer.header("Auto-Submitted"), "auto-replied");
    assert!(unclear.contains(&format!("Message-ID: {}", answer.header("In-Reply-To"))));
    fixture.assert_no_more_mail().await;

    // An auto-responder that does not identify itself cannot cause an endless mail loop.
    for _ in 0..5 {
        fixture.deliver(email.reply("I am away")).await;
    }
    assert_eq!(fixture.take_rest().await.len(), 2);
    assert_eq!(game.seq().await, seq);
    assert_eq!(fixture.deliver(answer.reply("#2")).await, "applied");
}

#[tokio::test]
async fn a_repeated_or_altered_reply_makes_no_move_and_the_player_is_told_where_the_game_stands() {
    let fixture = MailFixture::start().await;
    let (game, email) = fixture.begin(snakes()).await;
    let (address, seq) = (email.reply_address(), game.seq().await);
    let (local, domain) = address.split_once('@').unwrap();
    assert!(local.len() <= 64);

    let altered = format!("{}{}@{domain}", &local[..local.len() - 1], if local.ends_with('a') { 'b' } else { 'a' });
    let altered = email.reply("roll").replace(address, &altered);
    assert_eq!(fixture.deliver(altered.replace(ANA, "eve@example.com")).await, "unknown");
    fixture.assert_no_more_mail().await;
    assert_eq!(fixture.deliver(altered).await, "unknown");
    fixture.take(ANA).await.assert_says("changed on its way").assert_says("The position");
    assert_eq!(game.seq().await, seq);

    assert_eq!(fixture.deliver(email.reply("tirar").replace(address, &address.to_uppercase())).await, "applied");
    let seq = game.seq().await;
    assert_eq!(fixture.deliver(email.reply("resign").replace(ANA, "eve@example.com")).await, "late");
    fixture.take(ANA).await.assert_says("answered already").assert_says("Hugo's turn");
    assert_eq!(game.seq().await, seq);
    fixture.assert_no_more_mail().await;
}

#[tokio::test]
async fn a_vote_a_heart_a_vacation_reply_and_a_bounce_make_no_move() {
    let fixture = MailFixture::start().await;
    let (game, email) = fixture.begin(open_position()).await;
    let seq = game.seq().await;
    let from = |sender: &str| email.reply("2").replace(&format!("From: {ANA}"), &format!("From: {sender}"));
    let vacation = format!("X-Apple-Action: VACATION\r\n{}", email.reply("2"));
    for raw in [vacation, from("MAILER-DAEMON <>"), from("postmaster@example.com")] {
        assert_eq!(fixture.deliver(raw).await, "automatic");
    }
    fixture.assert_no_more_mail().await;
    for words in ["+1", ":+1:", "Thanks <3"] {
        assert_eq!(fixture.deliver(email.reply(words)).await, "unclear");
    }
    assert_eq!(game.seq().await, seq);
}

#[tokio::test]
async fn every_mail_is_recognised_when_it_is_quoted_with_no_marks() {
    let fixture = MailFixture::start().await;
    for (address, language) in [("postmaster@example.com", "en"), (BEN, "es")] {
        let seats = json!({"seats": [{"email": address, "language": language}, {"player_id": fixture.host.id}]});
        let game = Game::create(&fixture.host, merged(seats, open_position())).await;
        let assert_says = async |email: &Email, above: &str, below: &str| {
            let body = format!("{above}\r\n\r\nCubilete ha scritto\r\n\r\n{}\r\n{below}", email.text);
            fixture.deliver(email.reply_with_body(&body)).await
        };
        assert_eq!(assert_says(&fixture.take(address).await, "", "yes").await, "applied");
        let decision = fixture.take(address).await;
        assert_eq!(assert_says(&decision, "", "").await, "unclear");
        assert_eq!(assert_says(&fixture.take(address).await, "", "99").await, "unclear");
        let not_offered = fixture.take(address).await;
        not_offered.assert_says(if language == "en" { "not one of your choices" } else { "no es una de tus opciones" });
        assert_eq!(assert_says(&not_offered, "Bonjour,\r\n\r\nresign", "").await, "applied");
        assert_eq!(game.state().await["status"], "finished");
        assert_eq!(assert_says(&fixture.take(address).await, "", "rematch").await, "applied");
    }
}

#[tokio::test]
async fn the_route_takes_only_the_secret_and_only_mail() {
    let fixture = MailFixture::start().await;
    let post = |client: &Client, body: &str| client.request("POST", "/v1/mail/inbound").body("message/rfc822", body);
    for client in [&*fixture.server, &fixture.host, &fixture.server.bearer("the-postman-rings-once!")] {
        post(client, "To: a@example.com\r\n\r\n2").await.problem(401, "unauthorized");
    }
    assert!(post(&fixture.server.bearer(SECRET), r#"{"text": "2"}"#).await.invalid("").contains("raw message"));
}

#[tokio::test]
async fn a_mail_server_can_pipe_replies_in_and_is_told_whether_to_try_again() {
    let fixture = MailFixture::start().await;
    let (game, email) = fixture.begin(snakes()).await;
    let reply = format!("From {ANA}  Fri Jan  2 10:00:00 2026\n{}", email.reply("Resign").replace("\r\n", "\n"));

    let no_database = format!("{}_missing", fixture.server.db.url);
    assert_eq!(fixture.pipe(&reply).env("DATABASE_URL", no_database).run().await.code, Some(75));
    assert_eq!(fixture.pipe("").run().await.code, Some(65));
    assert_eq!(fixture.pipe(&reply).run().await.success(), r#"{"result":"applied"}"#);
    assert_eq!(game.state().await["status"], "finished");
}
