//! The presets and options of Snakes and Ladders. Their text is in `locales/*/snakes.ftl`.

use crate::present::catalogue::{Builder, GameDescription, OptionInput};

pub fn describe(builder: &Builder) -> GameDescription {
    let board = [
        builder.option("board", OptionInput::Board { min_squares: 12, max_squares: 1000 }),
        builder.numbers("start", &[0, 1]),
    ];
    let rolls = [
        builder.choice("overshoot", &["stay", "bounce", "win"]),
        builder.switch("ladder_extra_turn", true),
        builder.switch("six_repeats", false),
    ];
    let sections = vec![builder.section("board", board), builder.section("rolls", rolls), builder.start_and_finish()];
    builder.game(2..=6, &["classic", "moksha_patam"], sections, Vec::new())
}
