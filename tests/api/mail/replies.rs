//! Playing by replying. How the words are found in a reply is tested beside its corpus.

use super::letter::Letter;
use super::town::*;
use crate::support::*;

#[tokio::test]
async fn an_unclear_reply_gets_one_answer_and_a_machine_gets_none() {
    let town = Town::start().await;
    let (game, letter) = town.begin(open_position()).await;
    let (seq, unclear) = (game.seq().await, letter.reply("1 or 2?"));
    for _ in 0..2 {
        assert_eq!(town.deliver(unclear.clone()).await, "unclear");
    }
    assert_eq!(town.deliver(format!("Auto-Submitted: auto-replied\r\n{}", letter.reply("2"))).await, "automatic");
    let answer = town.take(ANA).await;
    answer.says("could not tell what you meant").says("2. Move");
    assert_eq!(answer.header("Auto-Submitted"), "auto-replied");
    assert!(unclear.contains(&format!("Message-ID: {}", answer.header("In-Reply-To"))));
    town.assert_no_more_mail().await;

    // A machine that does not say what it is cannot keep a conversation up.
    for _ in 0..5 {
        town.deliver(letter.reply("I am away")).await;
    }
    assert_eq!(town.take_rest().await.len(), 2);
    assert_eq!(game.seq().await, seq);
    assert_eq!(town.deliver(answer.reply("#2")).await, "applied");
}

#[tokio::test]
async fn a_repeated_or_altered_reply_makes_no_move_and_the_player_is_told_where_the_game_stands() {
    let town = Town::start().await;
    let (game, letter) = town.begin(snakes()).await;
    let (address, seq) = (letter.reply_address(), game.seq().await);
    let (local, domain) = address.split_once('@').unwrap();
    assert!(local.len() <= 64);

    let altered = format!("{}{}@{domain}", &local[..local.len() - 1], if local.ends_with('a') { 'b' } else { 'a' });
    let altered = letter.reply("roll").replace(address, &altered);
    assert_eq!(town.deliver(altered.replace(ANA, "eve@example.com")).await, "unknown");
    town.assert_no_more_mail().await;
    assert_eq!(town.deliver(altered).await, "unknown");
    town.take(ANA).await.says("changed on its way").says("The position");
    assert_eq!(game.seq().await, seq);

    assert_eq!(town.deliver(letter.reply("tirar").replace(address, &address.to_uppercase())).await, "applied");
    let seq = game.seq().await;
    assert_eq!(town.deliver(letter.reply("resign").replace(ANA, "eve@example.com")).await, "late");
    town.take(ANA).await.says("answered already").says("Hugo's turn");
    assert_eq!(game.seq().await, seq);
    town.assert_no_more_mail().await;
}

#[tokio::test]
async fn a_vote_a_heart_a_vacation_reply_and_a_bounce_make_no_move() {
    let town = Town::start().await;
    let (game, letter) = town.begin(open_position()).await;
    let seq = game.seq().await;
    let from = |sender: &str| letter.reply("2").replace(&format!("From: {ANA}"), &format!("From: {sender}"));
    let vacation = format!("X-Apple-Action: VACATION\r\n{}", letter.reply("2"));
    for raw in [vacation, from("MAILER-DAEMON <>"), from("postmaster@example.com")] {
        assert_eq!(town.deliver(raw).await, "automatic");
    }
    town.assert_no_more_mail().await;
    for words in ["+1", ":+1:", "Thanks <3"] {
        assert_eq!(town.deliver(letter.reply(words)).await, "unclear");
    }
    assert_eq!(game.seq().await, seq);
}

#[tokio::test]
async fn every_mail_is_recognised_when_it_is_quoted_with_no_marks() {
    let town = Town::start().await;
    for (address, language) in [("postmaster@example.com", "en"), (BEN, "es")] {
        let seats = json!({"seats": [{"email": address, "language": language}, {"player_id": town.host.id}]});
        let game = Game::create(&town.host, merged(seats, open_position())).await;
        let says = async |letter: &Letter, above: &str, below: &str| {
            let body = format!("{above}\r\n\r\nCubilete ha scritto\r\n\r\n{}\r\n{below}", letter.text);
            town.deliver(letter.reply_of(&body)).await
        };
        assert_eq!(says(&town.take(address).await, "", "yes").await, "applied");
        let decision = town.take(address).await;
        assert_eq!(says(&decision, "", "").await, "unclear");
        assert_eq!(says(&town.take(address).await, "", "99").await, "unclear");
        let not_offered = town.take(address).await;
        not_offered.says(if language == "en" { "not one of your choices" } else { "no es una de tus opciones" });
        assert_eq!(says(&not_offered, "Bonjour,\r\n\r\nresign", "").await, "applied");
        assert_eq!(game.state().await["status"], "finished");
        assert_eq!(says(&town.take(address).await, "", "rematch").await, "applied");
    }
}

#[tokio::test]
async fn the_route_takes_only_the_secret_and_only_mail() {
    let town = Town::start().await;
    let post = |client: &Client, body: &str| client.request("POST", "/v1/mail/inbound").body("message/rfc822", body);
    for client in [&*town.server, &town.host, &town.server.bearer("the-postman-rings-once!")] {
        post(client, "To: a@example.com\r\n\r\n2").await.problem(401, "unauthorized");
    }
    assert!(post(&town.server.bearer(SECRET), r#"{"text": "2"}"#).await.invalid("").contains("raw message"));
}

#[tokio::test]
async fn a_mail_server_can_pipe_replies_in_and_is_told_whether_to_try_again() {
    let town = Town::start().await;
    let (game, letter) = town.begin(snakes()).await;
    let reply = format!("From {ANA}  Fri Jan  2 10:00:00 2026\n{}", letter.reply("Resign").replace("\r\n", "\n"));

    let no_database = format!("{}_missing", town.server.db.url);
    assert_eq!(town.pipe(&reply).env("DATABASE_URL", no_database).run().await.code, Some(75));
    assert_eq!(town.pipe("").run().await.code, Some(65));
    assert_eq!(town.pipe(&reply).run().await.success(), r#"{"result":"applied"}"#);
    assert_eq!(game.state().await["status"], "finished");
}
