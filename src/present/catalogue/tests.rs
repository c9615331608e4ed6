//! The catalogue, read as a client reads it, against the engine.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::Catalogue;
use crate::present::Language;
use crate::rules::{Invalid, RulesSpec};

fn games(language: Language) -> Vec<Value> {
    list(&json!(Catalogue::new(language))["games"]).cloned().collect()
}

fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().unwrap().iter()
}

fn options(game: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let options = list(&game["sections"]).flat_map(|section| list(&section["options"]));
    options.map(|option| (option["name"].as_str().unwrap(), &option["input"]))
}

fn resolve(game: &Value, mut options: Value, seats: u64) -> Result<Value, Invalid> {
    options["kind"] = game["kind"].clone();
    Ok(json!(RulesSpec::from_json(&options)?.table(&vec![None; seats as usize])?.rules()))
}

/// Four seats suit every option, `pairs` included.
fn accepts(game: &Value, option: &str, value: Value) -> bool {
    resolve(game, json!({option: value}), 4).is_ok()
}

fn assert_limits(min: &Value, max: &Value, accepts: impl Fn(i64) -> bool) {
    let (min, max) = (min.as_i64().unwrap(), max.as_i64().unwrap());
    assert_eq!([min - 1, min, max, max + 1].map(accepts), [false, true, true, false], "{min} to {max}");
}

/// Every string that the engine's schemas allow anywhere.
fn known_words() -> BTreeSet<String> {
    fn collect(schema: &Value, words: &mut BTreeSet<String>) {
        match schema {
            Value::Array(members) => members.iter().for_each(|member| collect(member, words)),
            Value::Object(fields) => {
                let values = fields.get("enum").and_then(Value::as_array).into_iter().flatten();
                words.extend(values.filter_map(Value::as_str).map(String::from));
                fields.values().for_each(|field| collect(field, words));
            }
            _ => {}
        }
    }
    let (mut schemas, mut words) = (Vec::new(), BTreeSet::new());
    RulesSpec::schemas(&mut schemas);
    collect(&json!(schemas), &mut words);
    words
}

#[test]
fn every_option_of_the_engine_is_listed_with_its_default() {
    for game in games(Language::default()) {
        let mut resolved = resolve(&game, json!({}), 2).unwrap();
        assert_eq!(game["presets"][0]["rules"], resolved);
        for (name, input) in options(&game) {
            let default = resolved.as_object_mut().unwrap().remove(name);
            if let Some(listed) = input.get("default") {
                assert_eq!(Some(listed), default.as_ref(), "{name}");
            }
        }
        let unlisted = resolved.as_object().unwrap().keys().filter(|name| !["kind", "preset"].contains(&name.as_str()));
        assert_eq!(unlisted.collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn the_engine_accepts_the_listed_values_and_no_others() {
    let words = known_words();
    for game in games(Language::default()) {
        let accepted_words = |option| -> BTreeSet<&str> {
            words.iter().map(String::as_str).filter(|word| accepts(&game, option, json!(word))).collect()
        };
        let presets = list(&game["presets"]).map(|preset| preset["name"].as_str().unwrap());
        assert_eq!(accepted_words("preset"), presets.collect());
        assert_limits(&game["min_seats"], &game["max_seats"], |seats| resolve(&game, json!({}), seats as u64).is_ok());
        for (name, input) in options(&game) {
            let accepts = |value| accepts(&game, name, value);
            match input["type"].as_str().unwrap() {
                "switch" => assert!(accepts(json!(true)) && accepts(json!(false)), "{name}"),
                "choice" => {
                    let listed = list(&input["values"]).map(|value| value["value"].as_str().unwrap());
                    assert_eq!(accepted_words(name), listed.collect());
                }
                "number_choice" => {
                    let accepted: Vec<u8> = (0..=u8::MAX).filter(|number| accepts(json!(number))).collect();
                    assert_eq!(json!(accepted), input["values"], "{name}");
                }
                "range" => assert_limits(&input["min"], &input["max"], |number| accepts(json!(number))),
                "board" => assert_limits(&input["min_squares"], &input["max_squares"], |squares| {
                    accepts(json!({"squares": squares, "columns": 10, "jumps": []}))
                }),
                "amounts" => {
                    let mut defaults = json!({});
                    for field in list(&input["fields"]) {
                        let field_name = field["name"].as_str().unwrap();
                        assert_limits(&field["min"], &field["max"], |amount| accepts(json!({field_name: amount})));
                        defaults[field_name] = field["default"].clone();
                    }
                    assert_eq!(resolve(&game, json!({name: {}}), 2).unwrap()[name], defaults);
                }
                other => panic!("{name} has the untested type {other}"),
            }
        }
    }
}

/// The values to try for an option.
fn settings(input: &Value) -> Vec<Value> {
    match input["type"].as_str().unwrap() {
        "switch" => vec![json!(false), json!(true)],
        "choice" => list(&input["values"]).map(|value| value["value"].clone()).collect(),
        "number_choice" => list(&input["values"]).cloned().collect(),
        "range" => vec![input["min"].clone(), input["max"].clone()],
        _ => Vec::new(),
    }
}

#[test]
fn two_options_are_refused_together_exactly_when_an_incompatibility_says_so() {
    for game in games(Language::default()) {
        let defaults = resolve(&game, json!({}), 2).unwrap();
        let all: Vec<(&str, Value)> = options(&game)
            .flat_map(|(name, input)| settings(input).into_iter().map(move |value| (name, value)))
            .collect();
        for seats in [2, 4, 6] {
            for (first, second) in all.iter().flat_map(|first| all.iter().map(move |second| (first, second))) {
                let asked = json!({first.0: first.1, second.0: second.1});
                let value = |name: &Value| match (name.as_str().unwrap(), asked.get(name.as_str().unwrap())) {
                    (_, Some(value)) => value.clone(),
                    ("seats", _) => json!(seats),
                    ("arms", _) => json!(seats.max(4)),
                    (name, _) => defaults[name].clone(),
                };
                let changed = |name: &Value| value(name) != defaults[name.as_str().unwrap()];
                let clash = list(&game["incompatibilities"]).any(|rule| match rule["relation"].as_str().unwrap() {
                    "at_most" => value(&rule["option"]).as_u64() > value(&rule["other"]).as_u64(),
                    "excludes" => changed(&rule["option"]) && changed(&rule["other"]),
                    _ => changed(&rule["option"]) && value(&rule["other"]) != seats,
                });
                assert_eq!(resolve(&game, asked.clone(), seats).is_err(), clash, "{asked} for {seats}");
            }
        }
    }
}

#[test]
fn every_description_is_translated() {
    fn compare(english: &Value, spanish: &Value) {
        match english {
            Value::Array(members) => members.iter().zip(list(spanish)).for_each(|(en, es)| compare(en, es)),
            Value::Object(fields) => fields.iter().for_each(|(name, field)| match name.as_str() {
                "description" => assert_ne!(field, &spanish[name]),
                "title" => {}
                _ => compare(field, &spanish[name]),
            }),
            _ => assert_eq!(english, spanish),
        }
    }
    compare(&json!(games(Language::default())), &json!(games(Language::from_tag("es").unwrap())));
}
