//! What the dice and bonus in hand are worth under the rules.

use super::Parchis;
use super::state::{Bonus, Hand};
use crate::rules::{Dice, Position, Seat};

/// Whether a roll counts as a six: a 6 with one die, or any double with two.
#[inline]
pub(super) fn is_six(dice: Dice) -> bool {
    match *dice {
        [die] => die.pips() == 6,
        [first, second] => first == second,
        _ => false,
    }
}

impl Parchis {
    #[inline]
    pub fn bonus_steps(&self, bonus: Bonus) -> u8 {
        match bonus {
            Bonus::Capture => self.rules.capture_bonus,
            Bonus::Goal => self.rules.goal_bonus,
        }
    }

    /// The step counts that could be played next. There are two only if two different dice are in hand.
    #[inline]
    pub(super) fn steps_in_hand(&self, position: &Position, mover: Seat) -> (u8, Option<u8>) {
        match (position.parchis.hand.bonus, &*position.parchis.hand.dice) {
            (Some(bonus), _) => (self.bonus_steps(bonus), None),
            (None, [first, second]) => (first.pips(), (first != second).then_some(second.pips())),
            (None, dice) => {
                let pips = dice.first().map_or(0, |die| die.pips());
                let counts_more = self.rules.six_counts != 6 && pips == 6 && position.pieces(mover).at(0).is_empty();
                (if counts_more { self.rules.six_counts } else { pips }, None)
            }
        }
    }

    /// Whether a die, or the sum of two, could bring a piece out now.
    #[inline]
    pub(super) fn holds_exit_roll(&self, hand: &Hand) -> bool {
        let exit = self.rules.exit_roll;
        hand.bonus.is_none()
            && match *hand.dice {
                [die] => die.pips() == exit,
                [first, second] => [first.pips(), second.pips(), first.pips() + second.pips()].contains(&exit),
                _ => false,
            }
    }

    /// Whether the next move plays a six or, with two dice, the first die of a double.
    #[inline]
    pub(super) fn begins_six(&self, hand: &Hand) -> bool {
        hand.sixes > 0 && hand.bonus.is_none() && hand.dice.len() == usize::from(self.rules.dice_count)
    }
}
