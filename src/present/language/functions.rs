//! The functions that Fluent files may call. They let a translation choose its own grammar without any code of its own.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(super) fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    // The built-in is `NUMBER`, which selects ordinals: `NUMBER($rank, type: "ordinal")`.
    bundle
        .add_builtins()
        .and_then(|()| bundle.add_function("CAPITALIZE", capitalize))
        .and_then(|()| bundle.add_function("STARTS_WITH", |values, _| matches_any(values, |a, b| a.starts_with(b))))
        .and_then(|()| bundle.add_function("ENDS_WITH", |values, _| matches_any(values, |a, b| a.ends_with(b))))
        .expect("the names differ");
}

/// `CAPITALIZE($text)` is the text with its first letter in upper case.
fn capitalize<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = values else { return FluentValue::Error };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}

/// `STARTS_WITH($text, "a", "e")` and `ENDS_WITH($text, "s")` select `[yes]` or `[no]`. They ignore case.
fn matches_any<'a>(values: &[FluentValue<'a>], matches: fn(&str, &str) -> bool) -> FluentValue<'a> {
    let mut texts = values.iter().map(|value| match value {
        FluentValue::String(text) => text.to_lowercase(),
        FluentValue::Number(number) => number.as_string().into_owned(),
        _ => String::new(),
    });
    let text = texts.next().unwrap_or_default();
    if texts.any(|affix| matches(&text, &affix)) { "yes" } else { "no" }.into()
}
