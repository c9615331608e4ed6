//! Choosing a language from an `Accept-Language` header.

use super::Language;

impl Language {
    /// The best match for an `Accept-Language` value: the highest weight, then the first named.
    /// English when nothing matches. `*` stands for the first language that the value does not name.
    pub fn negotiate(accept_language: &str) -> Self {
        let ranges = || accept_language.split(',').filter_map(parse_range);
        let wildcard = Self::all().find(|&language| ranges().all(|(tag, _)| Self::from_tag(tag) != Some(language)));
        let mut best = (Self::default(), 0.0);
        for (tag, weight) in ranges() {
            let language = if tag == "*" { wildcard } else { Self::from_tag(tag) };
            if let Some(language) = language.filter(|_| weight > best.1) {
                best = (language, weight);
            }
        }
        best.0
    }
}

/// Splits a language range such as `es-ES;q=0.8` into its tag and its weight.
fn parse_range(range: &str) -> Option<(&str, f32)> {
    let Some((tag, weight)) = range.split_once(';') else {
        return Some((range.trim(), 1.0));
    };
    let weight = weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
    (0.0..=1.0).contains(&weight).then_some((tag.trim(), weight))
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_supported_language_with_the_highest_weight_wins() {
        for (header, expected) in [
            ("es", "es"),
            ("ES-mx", "es"),
            ("es-ES,es;q=0.9,en;q=0.8", "es"),
            ("en;q=0.3, es ; q=0.7", "es"),
            ("qaa, qab;q=0.9, es;q=0.2", "es"),
            ("es, en", "es"),
            ("en, es", "en"),
            ("es;q=0", "en"),
            ("en;q=0, *", "es"),
            ("es;q=0.5, *", "en"),
            ("est", "en"),
            ("es;q=high, en;q=0.1", "en"),
            ("es;q=NaN", "en"),
            (",;=,", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::negotiate(header).as_str(), expected, "{header}");
        }
    }
}
