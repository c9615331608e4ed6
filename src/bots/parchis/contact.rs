//! The features that describe how seats interact: threats of capture, chases, and barriers.

use crate::bots::expert::network::concat;
use crate::rules::bit_set::BitSet;
use crate::rules::parchis::Parchis;
use crate::rules::parchis::board::START;
use crate::rules::seat::PerSeat;
use crate::rules::{Piece, Position, Seat};

/// The distance from an attacker to its victim is put into buckets, which end at these distances.
const BUCKETS: [u16; 6] = [3, 6, 12, 19, 26, u16::MAX];
/// The number of inputs that [`Contact::inputs`] returns.
pub(super) const CONTACT: usize = 3 * BUCKETS.len() + 16;

/// One seat's contact with its rivals. A value is a sum of [`piece_value`]s.
#[derive(Clone, Copy, Default)]
pub(super) struct Contact {
    /// For each bucket, the value of its capturable pieces, counted once for each rival piece that far behind.
    threatened_exposed: [f32; BUCKETS.len()],
    /// The same for its pieces that cannot be captured where they are.
    threatened_safe: [f32; BUCKETS.len()],
    /// For each bucket, the value of the rival pieces that are that far ahead of its own.
    threatening: [f32; BUCKETS.len()],
    /// The expected captures of its pieces, if each rival rolls once.
    risk: Captures,
    /// The expected captures by its pieces, if it rolls once.
    chance: Captures,
    /// The value of its capturable pieces just past the start of a rival that has a piece at home.
    past_rival_start: f32,
    /// The value of its pieces that have yet to pass such a start.
    before_rival_start: f32,
    barriers: f32,
    /// How many of its pieces are within one die of a rival's barrier.
    blocked: f32,
    /// How many rival pieces are within one die of its own barriers.
    blocking: f32,
    /// 1 if it has a piece at home and its start is blocked.
    stuck_at_home: f32,
    on_start: f32,
    /// The value of its pieces that could be captured where they are.
    exposed_value: f32,
}

#[derive(Clone, Copy, Default)]
struct Captures {
    count: f32,
    value: f32,
}

/// The approximate cost of losing a piece with this progress.
pub(super) fn piece_value(progress: u16) -> f32 {
    f32::from(progress + 12) / 64.0
}

pub(super) fn describe(game: &Parchis, position: &Position, playing: BitSet<Seat>) -> PerSeat<Contact> {
    let mut contacts = PerSeat::<Contact>::default();
    for seat in playing.iter() {
        let pieces = position.pieces(seat);
        contacts[seat].on_start = pieces.at(START).members().len() as f32;
        for &piece in pieces.within(START..game.board.corridor).members() {
            let victim = Piece { seat, piece };
            contacts[seat].exposed_value +=
                f32::from(is_exposed(game, position, victim)) * piece_value(pieces.get(piece));
        }
        let attacker = Attacker::new(game, position, seat);
        contacts[seat].stuck_at_home = f32::from(attacker.at_home && !attacker.can_come_out);
        for rival in (playing - game.seating.side(seat)).iter() {
            for &piece in position.pieces(rival).within(START..game.board.corridor).members() {
                attacker.add_threats_to(Piece { seat: rival, piece }, &mut contacts);
            }
        }
        for full in game.full_squares(position, seat) {
            let Some(owner) = full.barrier(position) else { continue };
            let behind = pieces.within(full.progress.saturating_sub(6).max(START)..full.progress).members().len();
            if owner == seat {
                contacts[seat].barriers += 1.0;
            } else {
                contacts[seat].blocked += behind as f32;
                contacts[owner].blocking += behind as f32;
            }
        }
    }
    contacts
}

fn is_exposed(game: &Parchis, position: &Position, victim: Piece) -> bool {
    let at = position.progress(victim);
    let in_barrier = position.pieces(victim.seat).at(at).has_several();
    let later = position.parchis.later_arrivals.contains(victim);
    game.board.is_plain(at) & if in_barrier { later & game.rules.barrier_capture } else { !later }
}

/// One seat, considered as a threat to its rivals' pieces.
struct Attacker<'a> {
    game: &'a Parchis,
    position: &'a Position,
    seat: Seat,
    at_home: bool,
    can_come_out: bool,
}

impl<'a> Attacker<'a> {
    fn new(game: &'a Parchis, position: &'a Position, seat: Seat) -> Self {
        let at_home = !position.pieces(seat).at(0).is_empty();
        Self { game, position, seat, at_home, can_come_out: at_home && game.start_is_open(position, seat) }
    }

    fn add_threats_to(&self, victim: Piece, contacts: &mut PerSeat<Contact>) {
        let Self { game, position, seat, .. } = *self;
        let Some(target) = game.board.translate(seat, victim.seat, position.progress(victim)) else { return };
        let (value, exposed) = (piece_value(position.progress(victim)), is_exposed(game, position, victim));
        let barriers = game.full_squares(position, seat).filter(|full| full.barrier(position).is_some());
        let clear_from = barriers.map(|full| full.progress).filter(|&at| at < target).max().unwrap_or(START);
        let pieces = position.pieces(seat);
        let mut hit = 0.0;
        for &piece in pieces.within(START..target).members() {
            let at = pieces.get(piece);
            let bucket = BUCKETS.iter().filter(|&&end| end < target - at).count();
            let defender = &mut contacts[victim.seat];
            (if exposed { &mut defender.threatened_exposed } else { &mut defender.threatened_safe })[bucket] += value;
            contacts[seat].threatening[bucket] += value;
            if exposed && at >= clear_from && pieces.at(at).first() == Some(piece) {
                hit += self.chance_to_move(target - at);
            }
        }
        contacts[victim.seat].risk.add(hit, value);
        contacts[seat].chance.add(hit, value);
        if self.at_home && exposed && target <= START + 6 {
            contacts[victim.seat].past_rival_start += value;
        }
        let start = game.board.translate(victim.seat, seat, START);
        if self.at_home && start.is_some_and(|start| position.progress(victim) <= start) {
            contacts[victim.seat].before_rival_start += value;
        }
    }

    /// The chance that one roll lets a piece move exactly this many steps.
    fn chance_to_move(&self, steps: u16) -> f32 {
        let rules = &self.game.rules;
        let six = if self.at_home { 6 } else { rules.six_counts.into() };
        let on_a_die = (steps < 6 || steps == six) && !(self.can_come_out && steps == u16::from(rules.exit_roll));
        let as_a_sum = 6u16.saturating_sub(steps.abs_diff(7));
        let in_36 = if rules.dice_count == 1 { 6 * u16::from(on_a_die) } else { 11 * u16::from(on_a_die) + as_a_sum };
        f32::from(in_36) / 36.0
    }
}

impl Captures {
    fn add(&mut self, chance: f32, value: f32) {
        self.count += chance;
        self.value += chance * value;
    }

    /// Uses separate inputs depending on whether the seat rolls next. Scaled so that a 1 in 6 chance counts as 1.
    fn inputs(self, rolls: bool) -> [f32; 4] {
        let (count, value) = (self.count * 6.0, self.value * 6.0);
        if rolls { [count, value, 0.0, 0.0] } else { [0.0, 0.0, count, value] }
    }
}

impl Contact {
    pub fn inputs(&self, rolls: bool) -> [f32; CONTACT] {
        // These sums grow with the number of rivals, so they are squashed to stay below 4.
        let squash = |buckets: [f32; BUCKETS.len()]| buckets.map(|value| 4.0 * value / (4.0 + value));
        concat(&[
            &squash(self.threatened_exposed),
            &squash(self.threatened_safe),
            &squash(self.threatening),
            &self.risk.inputs(rolls),
            &self.chance.inputs(rolls),
            &[self.past_rival_start, self.before_rival_start, self.barriers, self.blocked, self.blocking],
            &[self.stuck_at_home, self.on_start, self.exposed_value],
        ])
    }
}
