//! One caller's mail does not hold up another's, and none has a cost without bound.

use super::letter::{Letter, shows};
use super::post_office::Mood;
use super::town::*;
use crate::support::*;

/// Invites `count` addresses that begin with `prefix` to a tournament.
async fn flood(sender: &Client, prefix: &str, count: usize) {
    let cup = json!({"name": "Cup", "format": "knockout", "table_size": 2, "clock": {"turn_seconds": 86400}});
    let cup = sender.post("/v1/tournaments", merged(snakes(), cup)).await.created();
    let rows: String = (0..count).map(|number| format!("\nNumber {number},{prefix}{number}@example.com")).collect();
    let roster = sender.request("POST", format!("/v1/tournaments/{}/roster", cup["id"].str()));
    roster.body("text/csv", format!("name,email{rows}")).await.ok();
}

fn has_board(letter: &Letter) -> bool {
    letter.message.parts.iter().any(|part| part.contents().starts_with(b"\x89PNG"))
}

#[tokio::test]
async fn messages_that_hang_at_the_relay_stop_no_other_mail() {
    let town = Town::start().await;
    flood(&town.host, "hang", 1).await;
    until(async || town.office.counter().hanging == 1).await;
    town.invite(snakes()).await;
    town.take(ANA).await;

    // More than the server has connections for, were they all this sender's to take.
    flood(&town.server.guest("Eve").await, "hang", 80).await;
    until(async || town.office.counter().hanging == 1 + 16).await;
    town.invite(snakes()).await;
    town.take(ANA).await;
    assert_eq!(town.office.counter().hanging, 1 + 16);
}

#[tokio::test]
async fn a_mail_does_not_wait_for_another_senders_backlog_or_another_apps() {
    let mut town = Town::start().await;
    town.office.counter().mood = Mood::Down;
    flood(&town.server.app("Club").await, "app", 50).await;
    flood(&town.server.guest("Eve").await, "guest", 50).await;
    Game::create(&town.server.guest("Luis").await, json!({"seats": [{"email": ANA}, {}]})).await;
    town.server.kill().await;
    town.server.db.execute("UPDATE jobs SET due_at = created_at").await;

    town.office.counter().mood = Mood::Open;
    town.server.restart().await;
    let letters = town.take_rest().await;
    assert_eq!(letters.len(), 101);
    assert!(letters[..50].iter().any(|letter| letter.to == ANA));
}

#[tokio::test]
async fn an_outage_draws_no_board_and_a_refused_message_has_its_own_drawn_only_five_times() {
    let town = Town::start().await;
    town.invite(snakes()).await;
    let invitation = town.take(ANA).await;
    town.office.counter().mood = Mood::Down;
    town.press(invitation.link(), "accept").await.ok();
    let hurry_until = async |tries| {
        // A job that is being tried is due later than this.
        let hurry = "UPDATE jobs SET due_at = now() WHERE last_error IS NOT NULL AND due_at < now() + interval '14 s'";
        until(async || {
            town.server.db.execute(hurry).await;
            town.office.counter().turned_away >= tries
        })
        .await;
    };
    hurry_until(2).await;

    town.office.counter().mood = Mood::RefusingMessage(451, "4.3.0 Try again later");
    let tries = town.office.counter().turned_away + 7;
    hurry_until(tries).await;
    town.office.counter().mood = Mood::Open;
    hurry_until(0).await;
    let letter = town.take(ANA).await;
    assert_eq!(town.office.counter().refused.iter().filter(|letter| has_board(letter)).count(), 5);
    assert!(!has_board(&letter) && !letter.html.contains("<img"));
    letter.says("Your turn, Ana").says("The position");
}

#[tokio::test]
async fn replies_past_the_cap_on_answers_leave_nothing_behind() {
    let town = Town::start().await;
    let (_, letter) = town.begin(snakes()).await;
    let counters_after_three_more = async || {
        for _ in 0..3 {
            town.deliver(letter.reply("what?")).await;
        }
        town.server.db.value("SELECT count(*) FROM mail_quotas").await
    };
    assert_eq!(counters_after_three_more().await, counters_after_three_more().await);
}

#[tokio::test]
async fn turning_mail_off_and_on_is_capped() {
    let town = Town::with(&[("CUBILETE_RATE_LIMIT", "on")]).await;
    let set = |plays: bool| town.host.put("/v1/me/email", json!({"email": BEN, "play_by_mail": plays}));
    set(false).await.ok();
    town.press(town.take(BEN).await.link(), "accept").await.ok();
    for _ in 0..10 {
        set(true).await.ok();
        set(false).await.ok();
    }
    set(true).await.problem(429, "too_many_requests");
}

#[tokio::test]
async fn past_its_cpu_budget_an_address_is_refused_pages_but_not_what_came_of_an_answer() {
    let town = Town::with(&[("CUBILETE_RATE_LIMIT", "on"), ("CUBILETE_ADDRESS_CPU_MS_PER_MINUTE", "1000")]).await;
    let jumps: Vec<_> = (10..1000).filter(|from| from % 6 != 0).map(|from| json!({"from": from, "to": 1})).collect();
    let board = json!({"rules": {"kind": "snakes_and_ladders", "first": "first_seat",
                                 "board": {"squares": 1000, "columns": 32, "jumps": jumps}}});
    Game::create(&town.host, merged(board, json!({"seats": [{"player_id": town.host.id}, {"email": ANA}]}))).await;
    let link = town.take(ANA).await.link();
    shows(&town.press(&link, "accept").await, 200, "You have accepted");

    let refused = eventually(async || Some(town.server.get(&link).await).filter(|page| page.status == 429)).await;
    shows(&refused, 429, "cannot do that just now");
    assert!(refused.header("retry-after").parse::<u32>().unwrap() > 0);
    until(async || {
        let answered = town.press(&link, "accept").await;
        shows(&answered, 409, "answered already");
        !answered.text().contains("<img")
    })
    .await;
}
