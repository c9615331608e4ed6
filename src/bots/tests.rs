use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use super::expert::search::Search;
use super::parchis::NETWORK;
use super::{Bot, play_out, rank, roll};
use crate::rules::tests::random_tables::{any_parchis, any_snakes};
use crate::rules::tests::scenario::*;
use crate::rules::{Action, Expects, Position, Standing, Table};

/// What a bot plays, as `10>13`.
fn choice(bot: Bot, game: &Scenario) -> String {
    let action = bot.choose(&game.table, &game.position, &mut Random::seed_from_u64(0));
    let moves = game.table.moves(&game.position);
    moves.iter().find(|each| each.action() == action).map_or("pass".into(), |each| game.notation(each))
}

/// The positions of a random game that had more than one distinct action.
fn decisions(table: &Table, rng: &mut Random) -> Vec<Position> {
    let (mut position, mut decisions) = (table.start(), Vec::new());
    while let Some(turn) = table.turn(&position) {
        if turn.may_pass || table.choices(&position).len() > 1 {
            decisions.push(position);
        }
        let is_roll = turn.expects == Expects::Roll;
        let action = if is_roll { roll(table, &position, rng) } else { Bot::Random.choose(table, &position, rng) };
        table.apply(&mut position, action, &mut ()).unwrap();
    }
    decisions
}

#[test]
fn random_and_casual_finish_games_of_every_variant() {
    let mut rng = Random::seed_from_u64(1);
    for game in 0..60 {
        let table = if game % 4 == 0 { any_snakes(&mut rng) } else { any_parchis(&mut rng) };
        let end = play_out(&table, table.start(), &[Bot::Casual, Bot::Random].repeat(4), &mut rng).position;
        assert!(table.seats().any(|seat| table.standing(&end, seat) == Standing::Finished), "{}", json!(table));
    }
}

#[test]
fn in_every_variant_the_expert_ranks_each_legal_action_once_and_best_first() {
    let mut rng = Random::seed_from_u64(2);
    for _ in 0..30 {
        let table = any_parchis(&mut rng);
        let decisions = decisions(&table, &mut rng);
        for position in decisions.iter().rev().step_by(decisions.len() / 2 + 1) {
            let ranking = rank(&table, position);
            let pass = table.turn(position).unwrap().may_pass.then_some(Action::Pass);
            let legal: Vec<_> = table.moves(position).iter().map(|each| each.action()).chain(pass).collect();
            assert_eq!(ranking.len(), legal.len(), "{}", json!(table));
            assert!(legal.iter().all(|action| ranking.iter().any(|(ranked, _)| ranked == action)));
            assert!(ranking.iter().all(|(_, chance)| (0.0..=1.0).contains(chance)), "{ranking:?}");
            assert!(ranking.is_sorted_by(|a, b| a.1 >= b.1), "{ranking:?}");
        }
    }
}

#[test]
fn random_plays_every_legal_action_about_as_often() {
    let game = parchis(json!({"dice_count": 2, "last_piece_may_pass": true}), "yellow 10; red home").roll_two(1, 2);
    let mut rng = Random::seed_from_u64(3);
    let played: Vec<_> = (0..3000).map(|_| Bot::Random.choose(&game.table, &game.position, &mut rng)).collect();
    for action in [Action::Move { piece: 0, steps: 1 }, Action::Move { piece: 0, steps: 2 }, Action::Pass] {
        assert!((900..1100).contains(&played.iter().filter(|&&each| each == action).count()), "{action:?}");
    }
}

#[test]
fn casual_captures_or_else_enters_the_goal_or_else_moves_to_a_safe_square() {
    assert_eq!(choice(Bot::Casual, &standard("yellow 9 20 c5; red 23 home home").roll(3)), "20>23");
    assert_eq!(choice(Bot::Casual, &standard("yellow 9 20 c5; red home home home").roll(3)), "c5>goal");
    assert_eq!(choice(Bot::Casual, &standard("yellow 9 20 40; red home home home").roll(3)), "9>12");
}

#[test]
fn the_expert_orders_its_dice_to_win_at_once() {
    let game = parchis(json!({"dice_count": 2}), "yellow c5; red c7").roll_two(2, 3);
    assert_eq!(rank(&game.table, &game.position)[0], (Action::Move { piece: 0, steps: 3 }, 1.0));
}

#[test]
fn the_expert_captures_the_piece_that_has_come_furthest() {
    assert_eq!(choice(Bot::Expert, &standard("yellow 28 40; red 31 43").roll(3)), "28>31");
}

#[test]
fn neither_casual_nor_the_expert_captures_a_partner_that_is_near_the_goal() {
    let game = parchis(json!({"pairs": true}), "yellow 28 40; blue home home; red 31 goal; green home home").roll(3);
    assert_eq!([Bot::Casual, Bot::Expert].map(|bot| choice(bot, &game)), ["40>43", "40>43"]);
}

/// How many of 80 standard games `play` wins against the random bot, alternating seats.
fn wins_against_random(play: impl Fn(&Table, Position, &mut Random) -> Position) -> usize {
    let (table, mut rng) = (Scenario::start("parchis", json!({}), 2).table, Random::seed_from_u64(4));
    let wins = |&seat: &_| {
        let mut position = table.start();
        while let Some(turn) = table.turn(&position) {
            let action = match turn.expects {
                Expects::Roll => roll(&table, &position, &mut rng),
                Expects::Move if turn.seat != seat => Bot::Random.choose(&table, &position, &mut rng),
                Expects::Move => {
                    position = play(&table, position, &mut rng);
                    continue;
                }
            };
            table.apply(&mut position, action, &mut ()).unwrap();
        }
        table.rank(&position, seat) == Some(1)
    };
    table.seats().cycle().take(80).filter(wins).count()
}

#[test]
fn casual_beats_random() {
    let wins = wins_against_random(|table, mut position, rng| {
        let action = Bot::Casual.choose(table, &position, rng);
        table.apply(&mut position, action, &mut ()).map(|()| position).unwrap()
    });
    assert!(wins >= 56, "{wins}");
}

#[test]
fn the_experts_weights_beat_random_even_with_no_lookahead() {
    let wins = wins_against_random(|table, position, _| {
        Search::new(&NETWORK, table, &position).play_hand(position, 8).position
    });
    assert!(wins >= 68, "{wins}");
}

#[test]
fn a_game_that_would_practically_never_end_is_stopped_and_ranked() {
    let snakes: Vec<_> = (2..98).filter(|square| square % 6 != 1).map(|from| json!({"from": from, "to": 1})).collect();
    let game =
        Scenario::start("snakes_and_ladders", json!({"board": {"squares": 98, "columns": 7, "jumps": snakes}}), 2);
    let playout = play_out(&game.table, game.position, &Bot::ALL, &mut Random::seed_from_u64(5));
    assert_eq!(playout.actions, 100_000);
    assert!(game.table.seats().all(|seat| game.table.rank(&playout.position, seat).is_some()));
}
