//! One round at tables of more than two. Entrants who are close in the order sit together, avoiding repeat meetings
//! where possible.

use super::{Entrant, MeetingCounts};
use crate::competition::draw::SplitMix64;

/// The search stops after this many swaps in a row that do not improve on the best result.
const MAX_SWAPS_WITHOUT_GAIN: usize = 300;

/// Seats `order` greedily at as few tables as possible. Table sizes differ by at most one, and the smaller tables come
/// last. Each seat goes to the first entrant in `order` with the lowest repeat cost at that table.
pub fn fill_tables(order: &[Entrant], table_size: usize, meetings: &MeetingCounts) -> Vec<Vec<Entrant>> {
    let mut waiting = order.to_vec();
    let fill = |tables_left: usize| {
        let mut table = Vec::new();
        for _ in 0..waiting.len().div_ceil(tables_left) {
            let repeat_cost = |&index: &usize| meetings.repeat_cost(waiting[index], &table, waiting[index]);
            let without_repeat = (0..waiting.len()).find(|index| repeat_cost(index) == 0);
            let chosen = without_repeat.or_else(|| (0..waiting.len()).min_by_key(repeat_cost));
            table.extend(chosen.map(|index| waiting.remove(index)));
        }
        table
    };
    (1..=order.len().div_ceil(table_size)).rev().map(fill).collect()
}

/// A local search that swaps entrants between tables, preferring nearby tables, to remove the repeats that
/// [`fill_tables`] left.
pub fn reduce_repeats(
    mut tables: Vec<Vec<Entrant>>,
    meetings: &MeetingCounts,
    mut rng: SplitMix64,
) -> Vec<Vec<Entrant>> {
    let (mut best, mut excess_over_best, mut swaps_without_gain) = (tables.clone(), 0, 0);
    let mut just_moved = Vec::new();
    while swaps_without_gain < MAX_SWAPS_WITHOUT_GAIN {
        let seats = tables.iter().enumerate().flat_map(|(t, table)| (0..table.len()).map(move |seat| (t, seat)));
        let repeating: Vec<_> =
            seats.filter(|&(t, seat)| meetings.repeat_cost(tables[t][seat], &tables[t], tables[t][seat]) > 0).collect();
        if repeating.is_empty() {
            break;
        }
        let (from, seat) = repeating[rng.below(repeating.len())];
        let Some((change, to, other_seat)) = best_swap(&tables, (from, seat), &just_moved, meetings) else { break };
        just_moved = vec![tables[from][seat], tables[to][other_seat]];
        (tables[to][other_seat], tables[from][seat]) = (just_moved[0], just_moved[1]);
        excess_over_best += change;
        swaps_without_gain += 1;
        if excess_over_best < 0 {
            (best, excess_over_best, swaps_without_gain) = (tables.clone(), 0, 0);
        }
    }
    best
}

/// The best swap for one entrant, as the change in cost, the other table and the other seat. The nearest table wins a
/// tie.
fn best_swap(
    tables: &[Vec<Entrant>],
    (from, seat): (usize, usize),
    just_moved: &[Entrant],
    meetings: &MeetingCounts,
) -> Option<(i32, usize, usize)> {
    let (from_table, mover) = (&tables[from], tables[from][seat]);
    let current_cost = meetings.repeat_cost(mover, from_table, mover);
    let seats = tables.iter().enumerate().flat_map(|(to, table)| (0..table.len()).map(move |seat| (to, seat)));
    let swaps = seats.filter(|&(to, seat)| to != from && !just_moved.contains(&tables[to][seat])).map(|(to, seat)| {
        let (to_table, other) = (&tables[to], tables[to][seat]);
        let after = meetings.repeat_cost(mover, to_table, other) + meetings.repeat_cost(other, from_table, mover);
        (after - current_cost - meetings.repeat_cost(other, to_table, other), to, seat)
    });
    swaps.min_by_key(|&(change, to, _)| (change, to.abs_diff(from)))
}
