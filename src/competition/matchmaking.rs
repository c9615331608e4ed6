//! Making tables of the players who wait for the same kind of game.

use std::collections::BTreeSet;

use uuid::Uuid;

/// How far from their own rating a player looks at first, and how much further with each second.
const FIRST_REACH: f64 = 100.0;
const REACH_PER_SECOND: f64 = 20.0;

/// A player who waits.
pub struct Seeker {
    pub player: Uuid,
    pub rating: i32,
    pub waited_seconds: f64,
    /// For how long they wait before taking bots, if they take them at all.
    pub bots_after_seconds: Option<f64>,
    pub blocked: BTreeSet<Uuid>,
}

/// Who takes each seat, as a place among the seekers. A bot takes the rest.
pub type Seats = Vec<Option<usize>>;

/// The seekers who have no table yet, by rating and then by place.
type Unseated = BTreeSet<(i32, usize)>;

impl Seeker {
    fn has_run_out_of_patience(&self) -> bool {
        self.bots_after_seconds.is_some_and(|seconds| seconds <= self.waited_seconds)
    }

    /// Anybody is better than a bot.
    fn reach(&self) -> f64 {
        if self.has_run_out_of_patience() {
            f64::INFINITY
        } else {
            FIRST_REACH + REACH_PER_SECOND * self.waited_seconds
        }
    }

    fn shuns(&self, other: &Self) -> bool {
        self.blocked.contains(&other.player) || other.blocked.contains(&self.player)
    }
}

/// The tables that can be made now. The seekers come longest wait first, and each in turn picks the closest ratings.
pub fn tables(seekers: &[Seeker], size: usize) -> Vec<Seats> {
    let mut unseated: Unseated = seekers.iter().enumerate().map(|(place, seeker)| (seeker.rating, place)).collect();
    let mut tables = Vec::new();
    for (host, seeker) in seekers.iter().enumerate() {
        if !unseated.contains(&(seeker.rating, host)) {
            continue;
        }
        let mut company = gather(seekers, &unseated, host, size, |_| true);
        if company.len() < size {
            if !seeker.has_run_out_of_patience() {
                continue;
            }
            company = gather(seekers, &unseated, host, size, |guest| guest.bots_after_seconds.is_some());
        }
        for &place in &company {
            unseated.remove(&(seekers[place].rating, place));
        }
        company.sort_by_key(|&place| -seekers[place].rating);
        tables.push(balanced(company, size));
    }
    tables
}

/// The host, and up to a table's worth of the `willing` who are within reach and get on with each other.
fn gather(
    seekers: &[Seeker],
    unseated: &Unseated,
    host: usize,
    size: usize,
    willing: impl Fn(&Seeker) -> bool,
) -> Vec<usize> {
    let (rating, reach) = (seekers[host].rating, seekers[host].reach());
    let gap = |key: &(i32, usize)| f64::from(key.0.abs_diff(rating));
    let mut below = unseated.range(..(rating, host)).rev().peekable();
    let mut above = unseated.range((rating, host + 1)..).peekable();
    let nearest = std::iter::from_fn(|| match (below.peek(), above.peek()) {
        (Some(low), Some(high)) if gap(low) <= gap(high) => below.next(),
        (_, Some(_)) => above.next(),
        (_, None) => below.next(),
    });
    let mut company = vec![host];
    for &(_, place) in nearest.take_while(|key| gap(key) <= reach) {
        if willing(&seekers[place]) && !company.iter().any(|&seated| seekers[seated].shuns(&seekers[place])) {
            company.push(place);
        }
        if company.len() == size {
            break;
        }
    }
    company
}

/// Partners sit opposite each other, so this gives the strongest the weakest, and so on inwards.
fn balanced(strongest_first: Vec<usize>, size: usize) -> Seats {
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

    fn waiting(ratings: &[i32], waited_seconds: f64) -> Vec<Seeker> {
        let seeker = |(place, &rating)| Seeker {
            player: Uuid::from_u128(place as u128),
            rating,
            waited_seconds,
            bots_after_seconds: None,
            blocked: BTreeSet::new(),
        };
        ratings.iter().enumerate().map(seeker).collect()
    }

    #[test]
    fn the_closest_rating_is_picked_over_an_earlier_ticket() {
        assert_eq!(tables(&waiting(&[1500, 1590, 1480], 0.0), 2), [[Some(0), Some(2)]]);
    }

    #[test]
    fn the_reach_widens_with_the_wait() {
        assert_eq!([0.0, 14.9, 15.0].map(|waited| tables(&waiting(&[1300, 1700], waited), 2).len()), [0, 0, 1]);
    }

    #[test]
    fn the_strongest_sits_opposite_the_weakest() {
        assert_eq!(tables(&waiting(&[1500, 1530, 1520, 1510], 0.0), 4), [[1, 2, 0, 3].map(Some)]);
    }

    #[test]
    fn a_far_rating_is_preferred_to_a_bot() {
        let mut seekers = waiting(&[1000, 2000], 1.0);
        seekers[0].bots_after_seconds = Some(1.0);
        assert_eq!(tables(&seekers, 2), [[Some(1), Some(0)]]);
    }

    #[test]
    fn nobody_is_seated_twice_with_a_blocked_player_or_with_a_bot_they_did_not_ask_for() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
        for _ in 0..300 {
            let (count, size) = (random.random_range(1..40), random.random_range(2..=8));
            let ratings: Vec<_> = (0..count).map(|_| random.random_range(26..34) * 50).collect();
            let mut seekers = waiting(&ratings, 5.0);
            for seeker in &mut seekers {
                seeker.bots_after_seconds = [None, Some(1.0), Some(9.0)][random.random_range(0..3_usize)];
                seeker.blocked = (0..3).map(|_| Uuid::from_u128(random.random_range(0..count))).collect();
            }
            let mut seated = BTreeSet::new();
            for seats in tables(&seekers, size) {
                assert_eq!(seats.len(), size);
                assert!(seats.iter().flatten().all(|&place| seated.insert(place)));
                let people: Vec<_> = seats.iter().flatten().map(|&place| &seekers[place]).collect();
                for (index, one) in people.iter().enumerate() {
                    assert!(!people[..index].iter().any(|other| one.shuns(other)));
                    assert!(people.len() == size || one.bots_after_seconds.is_some());
                }
                assert!(people.len() == size || people.iter().any(|one| one.has_run_out_of_patience()));
            }
            let is_served = |place| seated.contains(&place) || !seekers[place].has_run_out_of_patience();
            assert!((0..seekers.len()).all(is_served));
        }
    }
}
