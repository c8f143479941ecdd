//! JSON values that several routes share, read as people write them.

use std::fmt;
use std::time::Duration;

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use utoipa::openapi::{Object, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

/// A whole number in a range. `8.0` counts as `8`.
#[derive(Clone, Copy, Debug)]
pub struct Whole<const MIN: u64, const MAX: u64>(pub u64);

/// Varies the choice among right answers. The same seed gives the same answer. Default: 0.
#[derive(Clone, Copy, serde::Deserialize, ToSchema)]
#[schema(value_type = u64)]
pub struct Seed(Whole<0, { u64::MAX }>);

#[derive(Clone, Copy, serde::Deserialize)]
pub struct TimeLimit(Whole<1, 120_000>);

impl TimeLimit {
    const DEFAULT: Self = Self(Whole(10_000));
}

impl ToSchema for TimeLimit {}

impl PartialSchema for TimeLimit {
    fn schema() -> RefOr<Schema> {
        let description = "Milliseconds, queueing included. When they run out, the answer has `unknown` or nulls. Default: 10000.";
        let integer = Object::builder().schema_type(Type::Integer).description(Some(description));
        // A `default` would make some generators take the field as required.
        integer.minimum(Some(1)).maximum(Some(120_000)).into()
    }
}

pub fn seed(seed: Option<Seed>) -> u64 {
    seed.map_or(0, |Seed(seed)| seed.0)
}

pub fn time_limit(milliseconds: Option<TimeLimit>) -> Duration {
    Duration::from_millis(milliseconds.unwrap_or(TimeLimit::DEFAULT).0.0)
}

impl<'de, const MIN: u64, const MAX: u64> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u64(Self(MIN))
    }
}

impl<const MIN: u64, const MAX: u64> Visitor<'_> for Whole<MIN, MAX> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a whole number from {MIN} to {MAX}")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self, E> {
        if (MIN..=MAX).contains(&value) {
            Ok(Self(value))
        } else {
            Err(E::invalid_value(Unexpected::Unsigned(value), &self))
        }
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self, E> {
        self.visit_u64(
            value.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(value), &self))?,
        )
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self, E> {
        // From 2^53 on, a float may not be the number that was typed.
        if value.fract() == 0.0 && (0.0..9_007_199_254_740_992.0).contains(&value) {
            self.visit_u64(value as u64)
        } else {
            Err(E::invalid_value(Unexpected::Float(value), &self))
        }
    }
}

/// Reads one of a few names, in any letter case.
pub fn one_of<'de, D: Deserializer<'de>, T: Copy>(
    deserializer: D,
    names: &[(&str, T)],
) -> Result<T, D::Error> {
    struct Names<'a, T>(&'a [(&'a str, T)]);

    impl<T: Copy> Visitor<'_> for Names<'_, T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            let names: Vec<_> = self.0.iter().map(|(name, _)| format!("{name:?}")).collect();
            write!(formatter, "one of {}", names.join(", "))
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            let named = self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
            named
                .map(|&(_, value)| value)
                .ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
        }
    }

    deserializer.deserialize_str(Names(names))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn read(text: &str) -> Option<u64> {
        serde_json::from_str(text).ok().map(seed)
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_seed_is_the_number_that_was_typed_or_is_refused(bits: u64, shift in 0..64_u32) {
            let number = bits >> shift;
            prop_assert_eq!(read(&number.to_string()), Some(number));
            let as_float = read(&format!("{number}.0"));
            prop_assert!(as_float == Some(number) || as_float.is_none() && number >= 1 << 53);
            let small = number as u32;
            for wrong in [format!("-1{number}"), format!("{small}.5"), format!("\"{number}\""), format!("2{number:020}")] {
                prop_assert_eq!(read(&wrong), None, "{}", wrong);
            }
        }
    }
}
