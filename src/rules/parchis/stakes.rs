//! Payments between seats, in a game with `stakes`.

use super::Parchis;
use crate::rules::seat::PerSeat;
use crate::rules::{Effect, Effects, Position, Seat};

impl Parchis {
    pub(super) fn pay_for_capture(
        &self,
        position: &mut Position,
        payer: Seat,
        payee: Seat,
        effects: &mut impl Effects,
    ) {
        if let Some(stakes) = self.rules.stakes {
            self.pay(position, payer, payee, stakes.piece.into(), effects);
        }
    }

    pub(super) fn count_third_six(&self, position: &mut Position) {
        let count = &mut position.parchis.third_sixes[position.shared.turn];
        *count = count.saturating_add(self.rules.stakes.is_some().into());
    }

    /// Makes the payments that are due at the end of the game.
    pub(in crate::rules) fn settle_stakes(
        &self,
        position: &mut Position,
        ranks: &PerSeat<u8>,
        effects: &mut impl Effects,
    ) {
        let Some(stakes) = self.rules.stakes else { return };
        let finished = position.shared.finished;
        let won = |seat| ranks[seat] == 1;
        let placed = |seat| won(seat) || finished.contains(&seat);
        for payer in self.seating.seats().filter(|&seat| !won(seat)) {
            // A side that finished has no piece outside the goal, and so pays for none.
            let for_pieces = i64::from(stakes.piece) * self.outside_goal(position, payer).len() as i64;
            let for_sixes = i64::from(stakes.third_six) * i64::from(position.parchis.third_sixes[payer]);
            for payee in self.seating.seats().filter(|&seat| placed(seat)) {
                let for_losing = if won(payee) { i64::from(stakes.win) + for_sixes } else { 0 };
                self.pay(position, payer, payee, for_pieces + for_losing, effects);
            }
        }
    }

    fn pay(&self, position: &mut Position, payer: Seat, payee: Seat, points: i64, effects: &mut impl Effects) {
        if points > 0 && !self.seating.side(payer).contains(payee) {
            position.shared.balances[payer] -= points;
            position.shared.balances[payee] += points;
            effects.record(|| Effect::Paid { payer, payee, points });
        }
    }
}
