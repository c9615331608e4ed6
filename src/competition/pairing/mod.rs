//! Pairing: which entrants share a table in the next round.

mod circle;
mod large_tables;
mod meetings;
mod round_robin_search;
mod swiss_pairs;

pub(super) use circle::rounds as circle_rounds;
use meetings::MeetingCounts;
pub(super) use round_robin_search::schedule;

use super::{Entrant, Format, Tournament};

pub(super) struct Pairings {
    pub tables: Vec<Vec<Entrant>>,
    pub byes: Vec<Entrant>,
}

pub(super) fn pair_next_round(tournament: &Tournament) -> Pairings {
    match tournament.terms.format {
        Format::RoundRobin => round_robin(tournament),
        Format::Swiss => swiss(tournament),
        Format::Knockout => knockout(tournament),
    }
}

fn round_robin(tournament: &Tournament) -> Pairings {
    let (schedule, round) = (&tournament.plan.schedule, tournament.rounds());
    let is_two_per_table = tournament.terms.table_size == 2;
    let mut planned = if is_two_per_table {
        circle::round(tournament.entrants.len(), round)
    } else {
        schedule[round % schedule.len()].clone()
    };
    planned.iter_mut().for_each(|table| table.retain(|&entrant| tournament.is_playing(entrant)));
    if !is_two_per_table && planned.iter().any(|table| table.len() == 1) {
        return pair_large_tables(tournament, &planned.concat());
    }
    let (tables, alone): (Vec<_>, Vec<_>) = planned.into_iter().partition(|table| table.len() > 1);
    Pairings { tables, byes: alone.concat() }
}

fn swiss(tournament: &Tournament) -> Pairings {
    let table_size = tournament.terms.table_size;
    if tournament.rounds() == 0 {
        let mut entrants = tournament.remaining_entrants();
        let byes = if table_size == 2 { entrants.split_off(entrants.len() / 2 * 2) } else { Vec::new() };
        return Pairings { tables: snake_seed(&entrants, table_size), byes };
    }
    let ranked = tournament.standings().into_iter().map(|standing| standing.entrant);
    let order: Vec<Entrant> = ranked.filter(|&entrant| tournament.is_playing(entrant)).collect();
    if table_size == 2 {
        swiss_pairs::pair(order, &MeetingCounts::from_history(tournament), &tournament.byes())
    } else {
        pair_large_tables(tournament, &order)
    }
}

/// At tables of two, the first round's byes reduce the entrants to a power of two, so that later rounds need no byes.
fn knockout(tournament: &Tournament) -> Pairings {
    let (mut entrants, table_size) = (tournament.remaining_entrants(), tournament.terms.table_size);
    let bye_count = if table_size == 2 { entrants.len().next_power_of_two() - entrants.len() } else { 0 };
    let byes_had = tournament.byes();
    entrants.sort_by_key(|&entrant| byes_had[entrant]);
    let mut seated = entrants.split_off(bye_count);
    seated.sort_unstable();
    Pairings { tables: snake_seed(&seated, table_size), byes: entrants }
}

fn pair_large_tables(tournament: &Tournament, order: &[Entrant]) -> Pairings {
    let meetings = MeetingCounts::from_history(tournament);
    let tables = large_tables::fill_tables(order, tournament.terms.table_size, &meetings);
    let rng = tournament.terms.draw.rng(tournament.rounds() + 1);
    Pairings { tables: large_tables::reduce_repeats(tables, &meetings, rng), byes: Vec::new() }
}

/// Distributes the seeds over as few tables as possible in snake order (1, 2, 3, 3, 2, 1), so that the tables are of
/// similar strength.
fn snake_seed(seeds: &[Entrant], table_size: usize) -> Vec<Vec<Entrant>> {
    let count = seeds.len().div_ceil(table_size);
    let mut tables = vec![Vec::new(); count];
    for (pass, row) in seeds.chunks(count).enumerate() {
        for (index, &entrant) in row.iter().enumerate() {
            tables[if pass % 2 == 0 { index } else { count - 1 - index }].push(entrant);
        }
    }
    tables
}
