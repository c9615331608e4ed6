//! Making large inputs from small ones, because a fuzzer seldom builds the repetition that shows a quadratic cost.

use std::borrow::Cow;
use std::sync::LazyLock;

static SIZE: LazyLock<Option<usize>> =
    LazyLock::new(|| std::env::var("STRETCH_TO").ok().map(|size| size.parse().expect("STRETCH_TO is in bytes")));

/// With `STRETCH_TO` set, repeats whatever stands between each pair of `~` until the input has about that many bytes.
pub fn stretch(input: &[u8]) -> Cow<'_, [u8]> {
    let Some(size) = *SIZE else { return input.into() };
    let pieces: Vec<&[u8]> = input.split(|&byte| byte == b'~').collect();
    let share = size.saturating_sub(input.len()) / (pieces.len() / 2).max(1);
    let times = |index: usize, piece: &[u8]| if index % 2 == 1 { share / piece.len().max(1) } else { 1 };
    let repeated = pieces.iter().enumerate().map(|(index, piece)| piece.repeat(times(index, piece)));
    repeated.collect::<Vec<_>>().concat().into()
}
