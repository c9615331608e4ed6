//! Handing mail over, and what becomes of clocks when that fails.

use super::letter::{Letter, shows};
use super::post_office::{Counter, Mood};
use super::town::*;
use crate::support::*;

/// Ana's first decision, in a game with this clock, while the post office is in this mood.
async fn stranded(town: &Town, mood: Mood, turn_seconds: u32) -> (Game, Letter) {
    let clock = json!({"clock": {"turn_seconds": turn_seconds, "on_timeout": "forfeit"}});
    let game = town.invite(merged(snakes(), clock)).await;
    let invitation = town.take(ANA).await;
    town.office.counter().mood = mood;
    town.press(invitation.link(), "accept").await.ok();
    (game, invitation)
}

#[tokio::test]
async fn nobody_is_timed_out_until_their_mail_has_been_handed_over() {
    let outlast = async |mood| {
        let town = Town::start().await;
        let (game, _) = stranded(&town, mood, 1).await;
        // The third attempt comes three seconds after the first.
        until(async || town.office.counter().turned_away >= 3).await;
        assert_eq!(game.state().await["status"], "active");

        town.office.counter().mood = Mood::Open;
        town.take(ANA).await.says("Your turn, Ana").says("you lose the game");
        town.take(ANA).await.says("Time has run out").says("Hugo wins");
        assert!(!town.server.process.stderr().contains(ANA));
    };
    tokio::join!(outlast(Mood::Down), outlast(Mood::Refusing));
}

#[tokio::test]
async fn a_game_whose_mail_never_goes_is_called_off_with_no_loser() {
    let town = Town::start().await;
    let (game, _) = stranded(&town, Mood::Refusing, 60).await;
    until(async || town.server.db.execute("UPDATE jobs SET attempts = 5000 WHERE last_error IS NOT NULL").await > 0)
        .await;
    until(async || game.state().await["status"] == "aborted").await;
}

#[tokio::test]
async fn only_a_refusal_of_its_recipient_ends_the_attempts_at_an_invitation() {
    let town = Town::start().await;
    for (mood, mails) in [(Mood::Full, 1), (Mood::RefusingUs, 1), (Mood::Refusing, 0)] {
        *town.office.counter() = Counter { mood, ..Counter::default() };
        town.invite(snakes()).await;
        until(async || town.office.counter().turned_away > 0).await;
        town.office.counter().mood = Mood::Open;
        assert_eq!(town.take_rest().await.len(), mails);
    }
}

#[tokio::test]
async fn a_mail_warns_when_one_more_timeout_would_lose_the_game() {
    let town = Town::start().await;
    let (_, letter) = town.begin(merged(snakes(), json!({"clock": {"turn_seconds": 3600}}))).await;
    letter.says("a bot plays this turn for you");
    let missed_two = "UPDATE games SET pace = jsonb_set(pace::jsonb, '{seats,0,timeouts_in_a_row}', '2')::json";
    town.server.db.execute(missed_two).await;
    shows(&town.server.get(letter.link()).await, 200, "you lose the game");
}

#[tokio::test]
async fn unsubscribing_is_no_way_to_stop_a_clock() {
    let town = Town::start().await;
    let (game, invitation) = stranded(&town, Mood::Down, 1).await;
    town.press(invitation.unsubscribe_link(), "unsubscribe").await.ok();
    until(async || game.state().await["status"] == "finished").await;
}

#[tokio::test]
async fn unsubscribing_before_the_mail_is_even_queued_does_not_stop_a_clock() {
    let town = Town::start().await;
    let delay = "CREATE FUNCTION delay() RETURNS trigger AS $$ BEGIN new.due_at = 'infinity'; RETURN new; END $$ LANGUAGE plpgsql;
                 CREATE TRIGGER delay BEFORE INSERT ON jobs FOR EACH ROW WHEN (new.queue = 'notices') EXECUTE FUNCTION delay()";
    let game = town.invite(merged(snakes(), json!({"clock": {"turn_seconds": 1, "on_timeout": "forfeit"}}))).await;
    let invitation = town.take(ANA).await;
    town.server.db.execute(delay).await;
    town.press(invitation.link(), "accept").await.ok();
    town.press(invitation.unsubscribe_link(), "unsubscribe").await.ok();
    town.server.db.execute("DROP TRIGGER delay ON jobs; UPDATE jobs SET due_at = now() WHERE queue = 'notices'").await;
    until(async || game.state().await["status"] == "finished").await;
}

#[tokio::test]
async fn a_reminder_comes_before_a_long_deadline() {
    let town = Town::start().await;
    let (_, letter) = town.begin(merged(snakes(), json!({"clock": {"turn_seconds": 86400}}))).await;
    town.assert_no_more_mail().await;
    let age = "UPDATE games SET check_at = now(), version = version + 1,
               pace = jsonb_set(pace::jsonb, '{turn,began}', to_jsonb(now() - interval '20 hours'))::json";
    town.server.db.execute(age).await;
    assert_eq!(town.take(ANA).await.says("A reminder").says("about 4 hours").link(), letter.link());
    town.assert_no_more_mail().await;
}

#[tokio::test]
async fn with_no_smtp_server_mail_is_written_to_the_data_directory() {
    let server =
        Server::with(&[("CUBILETE_MAIL_REPLIES", "off"), ("CUBILETE_MAIL_FROM", "Peña <play@example.org>")]).await;
    let folder = server.data_dir.join("mail");
    until(async || server.process.stdout().contains(&format!("mail is written to {}", folder.display()))).await;
    Game::create(&server.guest("Hugo").await, json!({"seats": [{"email": ANA, "name": "Ana"}, {}]})).await;
    let file = eventually(async || {
        let mut files = std::fs::read_dir(&folder).ok()?.map(|entry| entry.unwrap().path());
        files.find(|file| file.extension().is_some_and(|extension| extension == "eml"))
    });
    let letter = Letter::read(ANA.into(), &std::fs::read(file.await).unwrap());
    assert_eq!(letter.message.from().unwrap().first().unwrap().name(), Some("Peña"));
    assert!(letter.offers("accept") && letter.header("Reply-To").is_empty() && !letter.text.contains("reply"));
}

#[tokio::test]
async fn a_wrong_setting_is_named_and_a_secret_in_it_is_not_printed() {
    for (setting, value) in [
        ("CUBILETE_SMTP_URL", "smtp://ana:hunter2@127.0.0.1?tls=maybe"),
        ("CUBILETE_MAIL_IN_SECRET", "hunter2"),
        ("CUBILETE_MAIL_FROM", "nobody"),
        ("CUBILETE_MAIL_REPLY_TO", "far-too-long-to-take-a-token@example.org"),
    ] {
        let line = cubilete(["serve", "--listen", "127.0.0.1:0"]).env(setting, value).run().await.failure();
        assert!(line.contains(setting) && !line.contains("hunter2"), "{line}");
    }
}

#[tokio::test]
async fn a_mail_that_was_sent_while_games_could_not_be_saved_keeps_its_lease() {
    let town = Town::start().await;
    town.invite(snakes()).await;
    let invitation = town.take(ANA).await;
    town.office.counter().mood = Mood::Down;
    town.press(invitation.link(), "accept").await.ok();
    let mut holder = town.server.db.connect().await;
    until(async || town.office.counter().turned_away > 0).await;
    sqlx::raw_sql("BEGIN; LOCK game_log IN SHARE MODE").execute(&mut holder).await.unwrap();
    town.office.counter().mood = Mood::Open;
    town.take(ANA).await;

    let job =
        async || town.server.db.value("SELECT json_build_array(attempts, due_at) FROM jobs WHERE queue = 'mail'").await;
    let sent = job().await;
    until(async || job().await != sent).await;
    assert_eq!(job().await[0], sent[0], "it was claimed again");
    drop(holder);
    town.assert_no_more_mail().await;
}
