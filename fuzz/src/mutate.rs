//! Changing one value in a JSON document.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

const EDGES: [i64; 12] = [-1, 0, 1, 6, 8, 20, 68, 255, 1000, 65_535, u32::MAX as i64, i64::MAX];

pub fn mutate_json(document: &mut Value, seed: u32) {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut pointers = Vec::new();
    list_pointers(document, String::new(), &mut pointers);
    let chosen = pointers.choose(random).expect("the root has one");
    // A value from under the same key elsewhere is likely to be well formed here too.
    let key = chosen.rsplit('/').next().unwrap_or_default();
    let alike: Vec<_> = pointers.iter().filter(|pointer| pointer.ends_with(key)).collect();
    let other = alike.choose(random).and_then(|pointer| document.pointer(pointer)).cloned().unwrap_or_default();
    match document.pointer_mut(chosen) {
        Some(Value::Bool(flag)) => *flag = !*flag,
        Some(Value::Number(number)) if random.random() => *number = random.random_range(0..80).into(),
        Some(Value::Number(number)) => *number = EDGES[random.random_range(0..EDGES.len())].into(),
        Some(Value::Array(items)) if !items.is_empty() && random.random() => items.push(items[0].clone()),
        Some(Value::Array(items)) => items.truncate(random.random_range(0..=items.len())),
        Some(value) => *value = other,
        None => {}
    }
}

fn list_pointers(value: &Value, pointer: String, all: &mut Vec<String>) {
    for (key, field) in value.as_object().into_iter().flatten() {
        list_pointers(field, format!("{pointer}/{key}"), all);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        list_pointers(item, format!("{pointer}/{index}"), all);
    }
    all.push(pointer);
}
