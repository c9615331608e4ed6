//! Being invited to a tournament by mail.

use super::fixture::*;
use crate::support::*;

#[tokio::test]
async fn an_address_on_a_roster_is_invited_once_and_plays_by_mail_if_it_accepts() {
    let fixture = MailFixture::start().await;
    let cup = json!({"name": "Spring cup", "format": "knockout", "table_size": 2, "clock": {"turn_seconds": 86400}});
    let cup = fixture.host.post("/v1/tournaments", merged(snakes(), cup)).await.created();
    let at = |rest: &str| format!("/v1/tournaments/{}{rest}", cup["id"].str());
    let roster = format!("name,email,seed\nAna,{ANA},1\nBen,{BEN},2");
    let load = |query: &str| fixture.host.request("POST", at(&format!("/roster{query}"))).body("text/csv", &*roster);
    load("?dry_run=true").await.ok();
    fixture.assert_no_more_mail().await;

    load("").await.ok();
    load("").await.ok();
    let (anas, bens) = (fixture.take(ANA).await, fixture.take(BEN).await);
    anas.assert_says("Spring cup");
    fixture.assert_no_more_mail().await;
    fixture.press(anas.link(), "accept").await.ok();
    assert_eq!(fixture.deliver(bens.reply("No, thanks")).await, "applied");
    let entries = fixture.host.all(at("/entries")).await;
    assert_eq!(entries.each("status"), json!(["entered", "withdrawn"]));
    assert!(!entries.to_string().contains(ANA));

    fixture.host.post(at("/entries"), json!({})).await.created();
    fixture.host.post(at("/start"), json!({})).await.ok();
    fixture.take(ANA).await.assert_says("Your turn, Ana");
}
