//! The presets and options of Parchís. Their text is in `locales/*/parchis.ftl`.

use crate::present::catalogue::OptionRelation::{AtMost, Excludes, NeedsSeats};
use crate::present::catalogue::{Builder, GameDescription, OptionInput, OptionSection};

const MAX_STAKE: u32 = 1_000_000;

pub fn describe(builder: &Builder) -> GameDescription {
    let incompatibilities = vec![
        builder.incompatibility("seats", AtMost, "arms"),
        builder.incompatibility("start_out", AtMost, "pieces"),
        builder.incompatibility("six_counts", Excludes, "dice_count"),
        builder.incompatibility("pairs", NeedsSeats, "arms"),
    ];
    builder.game(2..=8, &["standard", "traditional", "quick"], sections(builder), incompatibilities)
}

fn sections(builder: &Builder) -> Vec<OptionSection> {
    let board = [
        builder.option("arms", OptionInput::NumberChoice { default: None, values: vec![4, 6, 8] }),
        builder.option("pieces", OptionInput::Range { default: 4, min: 1, max: 8 }),
    ];
    let dice = [builder.numbers("dice_count", &[1, 2]), builder.numbers("six_counts", &[6, 7, 12])];
    let coming_out = [
        builder.numbers("exit_roll", &[5, 6]),
        builder.numbers("start_out", &[0, 1, 2]),
        builder.switch("first_exit_double", false),
    ];
    let barriers = [
        builder.choice("own_barrier", &["last_resort", "never", "always"]),
        builder.switch("barrier_capture", true),
        builder.switch("mixed_barriers", false),
    ];
    let captures = [
        builder.numbers("capture_bonus", &[20, 10, 0]),
        builder.choice("after_capture_bonus", &["free", "piece_rests", "turn_ends"]),
        builder.switch("start_capture", false),
    ];
    let goal = [
        builder.choice("goal_entry", &["exact", "bounce", "any"]),
        builder.numbers("goal_bonus", &[10, 0]),
        builder.switch("goal_bonus_jumps", false),
        builder.switch("goal_extra_roll", false),
        builder.switch("last_piece_may_pass", false),
    ];
    let pairs_and_stakes = [
        builder.switch("pairs", false),
        builder.switch("partner_capture", true).depending_on("pairs"),
        builder.amounts("stakes", &["piece", "win", "third_six"], MAX_STAKE),
    ];
    vec![
        builder.section("board", board),
        builder.section("dice", dice),
        builder.section("coming_out", coming_out),
        builder.section("barriers", barriers),
        builder.section("captures", captures),
        builder.section("goal", goal),
        builder.section("pairs_and_stakes", pairs_and_stakes),
        builder.start_and_finish(),
    ]
}
