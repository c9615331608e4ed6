//! Who sits with whom in the next round.

mod circle;
mod matching;
mod meetings;
mod mixing;
mod schedule;

pub(super) use circle::rounds as circle_rounds;
use meetings::Meetings;
pub(super) use schedule::schedule;

use super::{Entrant, Format, Tournament};

pub(super) struct Seating {
    pub tables: Vec<Vec<Entrant>>,
    pub byes: Vec<Entrant>,
}

pub(super) fn seat(tournament: &Tournament) -> Seating {
    match tournament.terms.format {
        Format::RoundRobin => round_robin(tournament),
        Format::Swiss => swiss(tournament),
        Format::Knockout => knockout(tournament),
    }
}

fn round_robin(tournament: &Tournament) -> Seating {
    let (schedule, round) = (&tournament.plan.schedule, tournament.rounds());
    let at_two = tournament.terms.table_size == 2;
    let mut planned =
        if at_two { circle::round(tournament.entrants.len(), round) } else { schedule[round % schedule.len()].clone() };
    planned.iter_mut().for_each(|table| table.retain(|&entrant| tournament.is_playing(entrant)));
    if !at_two && planned.iter().any(|table| table.len() == 1) {
        return mix(tournament, &planned.concat());
    }
    let (tables, alone): (Vec<_>, Vec<_>) = planned.into_iter().partition(|table| table.len() > 1);
    Seating { tables, byes: alone.concat() }
}

fn swiss(tournament: &Tournament) -> Seating {
    let table_size = tournament.terms.table_size;
    if tournament.rounds() == 0 {
        let mut field = tournament.field();
        let byes = if table_size == 2 { field.split_off(field.len() / 2 * 2) } else { Vec::new() };
        return Seating { tables: deal(&field, table_size), byes };
    }
    let ranked = tournament.standings().into_iter().map(|standing| standing.entrant);
    let order: Vec<Entrant> = ranked.filter(|&entrant| tournament.is_playing(entrant)).collect();
    if table_size == 2 {
        matching::pair(order, &Meetings::of(tournament), &tournament.byes())
    } else {
        mix(tournament, &order)
    }
}

/// At tables of two, byes bring the field down to a power of two at once, so that the late rounds need none.
fn knockout(tournament: &Tournament) -> Seating {
    let (mut field, table_size) = (tournament.field(), tournament.terms.table_size);
    let spare = if table_size == 2 { field.len().next_power_of_two() - field.len() } else { 0 };
    let byes_had = tournament.byes();
    field.sort_by_key(|&entrant| byes_had[entrant]);
    let mut seated = field.split_off(spare);
    seated.sort_unstable();
    Seating { tables: deal(&seated, table_size), byes: field }
}

fn mix(tournament: &Tournament, order: &[Entrant]) -> Seating {
    let meetings = Meetings::of(tournament);
    let tables = mixing::gather(order, tournament.terms.table_size, &meetings);
    let chance = tournament.terms.draw.chance(tournament.rounds() + 1);
    Seating { tables: mixing::untangle(tables, &meetings, chance), byes: Vec::new() }
}

/// Deals the seeds to as few tables as hold them, there and back, so that the tables are of like strength.
fn deal(seeds: &[Entrant], table_size: usize) -> Vec<Vec<Entrant>> {
    let count = seeds.len().div_ceil(table_size);
    let mut tables = vec![Vec::new(); count];
    for (pass, hand) in seeds.chunks(count).enumerate() {
        for (index, &entrant) in hand.iter().enumerate() {
            tables[if pass % 2 == 0 { index } else { count - 1 - index }].push(entrant);
        }
    }
    tables
}
