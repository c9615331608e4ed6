//! One tournament on several servers, with races and crashes.

use sqlx::Connection;

use super::*;

#[tokio::test]
async fn the_last_two_games_ending_at_once_on_two_servers_start_one_next_round() {
    let one = Server::start().await;
    let (other, db) = (Server::on(&one.db, &[]).await, &one.db);
    let players: [Client; 4] = one.guests().await;
    let tournament = Tournament::online(&players[0], json!({"rounds": 3})).await;
    tournament.entered_by(players.each_ref()).await;
    tournament.start().await;

    for round in 1..=2 {
        until(async || db.value("select count(*) from jobs where queue = 'notices'").await == 0).await;
        // One server blocks on this lock with the first result, so the other server takes the second. Then the lock is
        // released.
        let mut connection = db.connect().await;
        let mut gate = connection.begin().await.unwrap();
        sqlx::raw_sql("select from tournaments for update").execute(&mut *gate).await.unwrap();
        for (table, server) in [(1, &one), (2, &other)] {
            let game = tournament.game(round, table).await.played_by(&players);
            let loser = game.mover(&game.created).via(server);
            loser.post(game.at("/resign"), json!({})).await.ok();
            let blocked = "select count(*) from pg_stat_activity where datname = current_database() \
                           and wait_event_type = 'Lock' and query like '%from tournaments%'";
            until(async || db.value(blocked).await == table).await;
        }
        gate.rollback().await.unwrap();
        tournament.until_round(round + 1).await;
        assert_eq!(tournament.list("rounds").await.list().len(), round + 1);
        assert_eq!(db.value("select count(*) from games").await, 2 * (round + 1));
    }
}

/// `CUBILETE_TEST_BOTS=1024` runs it at full size, with standard rules.
#[tokio::test]
async fn a_swiss_of_bots_outlives_one_of_its_servers_with_nothing_made_twice() {
    const ROUNDS: usize = 7;
    let asked = std::env::var("CUBILETE_TEST_BOTS").ok().map(|bots| bots.parse::<usize>().unwrap());
    let (bots, mut changes) = (asked.unwrap_or(16), json!({"table_size": 4, "rounds": ROUNDS}));
    if asked.is_some() {
        changes["rules"] = json!({"kind": "parchis"});
    }
    let survivor = Server::start().await;
    let (mut victim, db) = (Server::on(&survivor.db, &[]).await, &survivor.db);
    let tournament = Tournament::online(&survivor.guest("Ana").await, changes).await;
    tournament.enter_bots(bots).await;
    let began = std::time::Instant::now();
    tournament.organiser.via(&victim).post(tournament.at("/start"), json!({})).await.ok();

    for round in 2..=ROUNDS {
        until(async || tournament.get().await["round"].int() >= round as i64).await;
        if round == 3 {
            victim.kill().await;
            assert_eq!(tournament.get().await["status"], "running");
        }
    }
    tournament.until_finished().await;
    println!("{bots} bots played {ROUNDS} rounds in {:?}", began.elapsed());

    let rounds = tournament.list("rounds").await;
    assert_eq!(rounds.each("number"), json!((1..=ROUNDS).collect::<Vec<_>>()));
    assert!(rounds.list().iter().all(|round| placed(round).len() == bots && table_sizes(round) == vec![4; bots / 4]));
    let games = ROUNDS * bots / 4;
    let tables = rounds.list().iter().flat_map(|round| round["tables"].list());
    assert_eq!(tables.flat_map(|table| table["game_ids"].list()).map(Json::str).collect::<BTreeSet<_>>().len(), games);
    assert_eq!(db.value("select json_agg(distinct status) from games").await, json!(["finished"]));
    assert_eq!(db.value("select count(*) from games").await, games);
    let standings = tournament.list("standings").await;
    assert_eq!(standings.each("games"), json!(vec![ROUNDS; bots]));
    let points: f64 = standings.list().iter().filter_map(|standing| standing["points"].as_f64()).sum();
    assert_eq!(points.round() as usize, games * (3 + 2 + 1));
}
