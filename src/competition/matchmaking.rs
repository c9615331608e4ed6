//! Groups the players who are waiting for the same kind of game into tables.

use std::collections::BTreeSet;

use uuid::Uuid;

/// The rating difference that a player accepts at first, and how much it grows with each second of waiting.
const INITIAL_RATING_RANGE: f64 = 100.0;
const RATING_RANGE_PER_SECOND: f64 = 20.0;

/// A player with an open matchmaking ticket.
pub struct WaitingPlayer {
    pub player: Uuid,
    pub rating: i32,
    pub waited_seconds: f64,
    /// How long they wait before bots fill their table. `None` if they never accept bots.
    pub bots_after_seconds: Option<f64>,
    pub blocked: BTreeSet<Uuid>,
}

/// For each seat, an index into the waiting players, or `None` for a bot.
pub type Seats = Vec<Option<usize>>;

/// The rating and index of each player who has no table yet.
type Unseated = BTreeSet<(i32, usize)>;

impl WaitingPlayer {
    fn is_due_for_bots(&self) -> bool {
        self.bots_after_seconds.is_some_and(|seconds| seconds <= self.waited_seconds)
    }

    /// The largest rating difference that the player accepts. Any human opponent is preferred to a bot.
    fn rating_range(&self) -> f64 {
        if self.is_due_for_bots() {
            f64::INFINITY
        } else {
            INITIAL_RATING_RANGE + RATING_RANGE_PER_SECOND * self.waited_seconds
        }
    }

    fn has_block_with(&self, other: &Self) -> bool {
        self.blocked.contains(&other.player) || other.blocked.contains(&self.player)
    }
}

/// Forms the tables that can start now. `players` is ordered by longest wait first, and each in turn picks the closest
/// ratings.
pub fn form_tables(players: &[WaitingPlayer], size: usize) -> Vec<Seats> {
    let mut unseated: Unseated = players.iter().enumerate().map(|(index, player)| (player.rating, index)).collect();
    let mut tables = Vec::new();
    for (anchor, player) in players.iter().enumerate() {
        if !unseated.contains(&(player.rating, anchor)) {
            continue;
        }
        let mut group = pick_group(players, &unseated, anchor, size, |_| true);
        if group.len() < size {
            if !player.is_due_for_bots() {
                continue;
            }
            group = pick_group(players, &unseated, anchor, size, |other| other.bots_after_seconds.is_some());
        }
        for &index in &group {
            unseated.remove(&(players[index].rating, index));
        }
        group.sort_by_key(|&index| -players[index].rating);
        tables.push(balanced_seats(group, size));
    }
    tables
}

/// Picks up to `size` players: `anchor`, and the closest eligible players within its rating range. No two of them have
/// blocked each other.
fn pick_group(
    players: &[WaitingPlayer],
    unseated: &Unseated,
    anchor: usize,
    size: usize,
    is_eligible: impl Fn(&WaitingPlayer) -> bool,
) -> Vec<usize> {
    let (rating, rating_range) = (players[anchor].rating, players[anchor].rating_range());
    let gap = |key: &(i32, usize)| f64::from(key.0.abs_diff(rating));
    let mut below = unseated.range(..(rating, anchor)).rev().peekable();
    let mut above = unseated.range((rating, anchor + 1)..).peekable();
    let nearest = std::iter::from_fn(|| match (below.peek(), above.peek()) {
        (Some(low), Some(high)) if gap(low) <= gap(high) => below.next(),
        (_, Some(_)) => above.next(),
        (_, None) => below.next(),
    });
    let mut group = vec![anchor];
    for &(_, index) in nearest.take_while(|key| gap(key) <= rating_range) {
        let candidate = &players[index];
        if is_eligible(candidate) && !group.iter().any(|&seated| players[seated].has_block_with(candidate)) {
            group.push(index);
        }
        if group.len() == size {
            break;
        }
    }
    group
}

/// Partners sit opposite each other, so this order pairs the strongest with the weakest, the second strongest with the
/// second weakest, and so on.
fn balanced_seats(strongest_first: Vec<usize>, size: usize) -> Seats {
    let mut seats: Seats = strongest_first.into_iter().map(Some).collect();
    seats.resize(size, None);
    seats[size / 2..].reverse();
    seats
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn waiting(ratings: &[i32], waited_seconds: f64) -> Vec<WaitingPlayer> {
        let player = |(index, &rating)| WaitingPlayer {
            player: Uuid::from_u128(index as u128),
            rating,
            waited_seconds,
            bots_after_seconds: None,
            blocked: BTreeSet::new(),
        };
        ratings.iter().enumerate().map(player).collect()
    }

    #[test]
    fn the_closest_rating_is_picked_over_an_earlier_ticket() {
        assert_eq!(form_tables(&waiting(&[1500, 1590, 1480], 0.0), 2), [[Some(0), Some(2)]]);
    }

    #[test]
    fn the_rating_range_widens_with_the_wait() {
        assert_eq!([0.0, 14.9, 15.0].map(|waited| form_tables(&waiting(&[1300, 1700], waited), 2).len()), [0, 0, 1]);
    }

    #[test]
    fn the_strongest_sits_opposite_the_weakest() {
        assert_eq!(form_tables(&waiting(&[1500, 1530, 1520, 1510], 0.0), 4), [[1, 2, 0, 3].map(Some)]);
    }

    #[test]
    fn a_far_rating_is_preferred_to_a_bot() {
        let mut players = waiting(&[1000, 2000], 1.0);
        players[0].bots_after_seconds = Some(1.0);
        assert_eq!(form_tables(&players, 2), [[Some(1), Some(0)]]);
    }

    #[test]
    fn nobody_is_seated_twice_with_a_blocked_player_or_with_a_bot_they_did_not_ask_for() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
        for _ in 0..300 {
            let (count, size) = (random.random_range(1..40), random.random_range(2..=8));
            let ratings: Vec<_> = (0..count).map(|_| random.random_range(26..34) * 50).collect();
            let mut players = waiting(&ratings, 5.0);
            for player in &mut players {
                player.bots_after_seconds = [None, Some(1.0), Some(9.0)][random.random_range(0..3_usize)];
                player.blocked = (0..3).map(|_| Uuid::from_u128(random.random_range(0..count))).collect();
            }
            let mut seated = BTreeSet::new();
            for seats in form_tables(&players, size) {
                assert_eq!(seats.len(), size);
                assert!(seats.iter().flatten().all(|&index| seated.insert(index)));
                let people: Vec<_> = seats.iter().flatten().map(|&index| &players[index]).collect();
                for (index, one) in people.iter().enumerate() {
                    assert!(!people[..index].iter().any(|other| one.has_block_with(other)));
                    assert!(people.len() == size || one.bots_after_seconds.is_some());
                }
                assert!(people.len() == size || people.iter().any(|one| one.is_due_for_bots()));
            }
            let is_served = |index| seated.contains(&index) || !players[index].is_due_for_bots();
            assert!((0..players.len()).all(is_served));
        }
    }
}
