//! Reading and building JSON tersely.

use serde_json::Value;

/// Accessors that fail the test, showing the value, when it is of another type.
pub trait Json {
    fn str(&self) -> &str;
    fn int(&self) -> i64;
    fn list(&self) -> &[Value];
    /// An array of this field of every element.
    fn each(&self, field: &str) -> Value;
}

impl Json for Value {
    #[track_caller]
    fn str(&self) -> &str {
        let Some(text) = self.as_str() else { panic!("expected a string, found {self}") };
        text
    }

    #[track_caller]
    fn int(&self) -> i64 {
        let Some(number) = self.as_i64() else { panic!("expected a whole number, found {self}") };
        number
    }

    #[track_caller]
    fn list(&self) -> &[Value] {
        let Some(items) = self.as_array() else { panic!("expected an array, found {self}") };
        items
    }

    #[track_caller]
    fn each(&self, field: &str) -> Value {
        self.list().iter().map(|item| item[field].clone()).collect()
    }
}

/// The object `base`, with the top-level fields of `changes` added or replaced.
pub fn merged(mut base: Value, changes: Value) -> Value {
    let Value::Object(changes) = changes else { panic!("expected an object, found {changes}") };
    base.as_object_mut().unwrap().extend(changes);
    base
}
