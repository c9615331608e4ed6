//! The JSON of a [`Table`].

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Colour, RulesSpec, Table};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<R, C> {
    rules: R,
    colours: C,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { rules: &self.rules, colours: &self.seating.colours.0[..self.seats().len()] }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { rules, colours } = Stored::<RulesSpec, Vec<Option<Colour>>>::deserialize(deserializer)?;
        rules.table(&colours).map_err(de::Error::custom)
    }
}
