use super::*;

const VACATION: &str = "/v1/me/vacation";

fn forfeits_after(seconds: i64) -> Value {
    json!({"clock": {"turn_seconds": seconds, "on_timeout": "forfeit"}})
}

#[tokio::test]
async fn a_vacation_pauses_slow_games_until_its_player_comes_back() {
    let server = server_with_adjustable_time().await;
    let [ana, ben] = server.guests().await;
    let slow = Game::between([&ana, &ben], forfeits_after(DAY)).await;
    let quick = Game::between([&ana, &ben], forfeits_after(HOUR)).await;
    let until = json!(in_seconds(&server, 20 * DAY).await);
    assert_eq!(ana.put(VACATION, json!({"until": until})).await.ok()["until"], until);

    advance_time(&server, 5 * DAY).await;
    assert_eq!(ben.get(slow.at("")).await.ok()["seats"].each("away_until"), json!([until, null]));
    assert_eq!(quick.state().await["status"], "finished");

    assert_eq!(ana.delete(VACATION).await.ok()["until"], Value::Null);
    advance_time(&server, DAY - HOUR).await;
    assert_eq!(slow.state().await["status"], "active");
    advance_time(&server, 2 * HOUR).await;
    assert_eq!(slow.state().await["seats"].each("rank"), json!([2, 1]));
}

#[tokio::test]
async fn the_allowance_is_spent_given_back_and_renewed_each_year() {
    let server = server_with_adjustable_time().await;
    let ana = server.guest("Ana").await;
    let to_next_march = "SELECT extract(epoch FROM date_trunc('year', now()) + '14 months' - now())::bigint";
    advance_time(&server, server.db.value(to_next_march).await.int()).await;
    let book = async |days: i64| ana.put(VACATION, json!({"until": in_seconds(&server, days * DAY).await})).await;
    let days_left = |vacation: Value| (vacation["remaining_seconds"].int() + DAY / 2) / DAY;

    assert_eq!(ana.get(VACATION).await.ok(), json!({"allowance_seconds": 30 * DAY, "remaining_seconds": 30 * DAY}));
    assert_eq!(days_left(book(25).await.ok()), 5);
    advance_time(&server, 10 * DAY).await;
    assert_eq!(days_left(ana.delete(VACATION).await.ok()), 20);
    assert!(book(21).await.invalid("/until").starts_with("your allowance lasts until"));
    assert_eq!(book(-1).await.invalid("/until"), "`until` must be in the future");
    advance_time(&server, 365 * DAY).await;
    assert_eq!(days_left(ana.get(VACATION).await.ok()), 30);
}

#[tokio::test]
async fn a_vacation_is_exported_and_erased_with_its_account() {
    let server = Server::with(&[("CUBILETE_VACATION_DAYS", "3")]).await;
    let ana = server.guest("Ana").await;
    let vacation = ana.put(VACATION, json!({"until": in_seconds(&server, DAY).await})).await.ok();
    assert_eq!(vacation["allowance_seconds"], 3 * DAY);
    assert_eq!(ana.get("/v1/me/export").await.ok()["vacation"], vacation);

    ana.delete("/v1/me").await.expect(204);
    assert_eq!(server.db.value("SELECT vacation_until IS NULL AND vacation_ms = 0 FROM players").await, true);
}
