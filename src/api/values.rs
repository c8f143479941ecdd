//! JSON values that several routes share, read as people write them.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use utoipa::openapi::{Object, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::Error;

/// A whole number in a range. In JSON, `8.0` counts as `8`.
#[derive(Clone, Copy, Debug)]
pub struct Whole<const MIN: u64, const MAX: u64>(pub(super) u64);

impl<const MIN: u64, const MAX: u64> Whole<MIN, MAX> {
    /// The number.
    pub fn get(self) -> u64 {
        self.0
    }

    /// The value for the field of this name.
    ///
    /// # Errors
    ///
    /// If it is out of range.
    pub fn new(field: &str, value: i64) -> Result<Self, Error> {
        let fitting = u64::try_from(value).ok().filter(|value| (MIN..=MAX).contains(value));
        let refusal = || format!("{field} must be from {MIN} to {MAX}, not {value}");
        fitting.map(Self).ok_or_else(|| Error::invalid(field, refusal()))
    }
}

/// A board's size. Which sizes may be given depends on the request.
#[derive(Clone, Copy, Debug)]
pub struct Size(pub i64);

impl Size {
    pub(super) fn within(self, range: RangeInclusive<u32>) -> Result<u32, Error> {
        u32::try_from(self.0).ok().filter(|n| range.contains(n)).ok_or_else(|| {
            let detail =
                format!("n must be from {} to {}, not {}", range.start(), range.end(), self.0);
            Error::invalid("n", detail)
        })
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        integer(deserializer, "a whole number: the board's size").map(Self)
    }
}

/// Varies the choice among right answers. The same seed gives the same answer. Default: 0.
#[derive(Clone, Copy, Debug, Default, ToSchema)]
pub struct Seed(pub u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Whole::<0, { u64::MAX }>::deserialize(deserializer).map(|seed| Self(seed.0))
    }
}

/// How long a caller will wait. JSON gives it in milliseconds, and for two minutes at most.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimit(pub Duration);

impl<'de> Deserialize<'de> for TimeLimit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Whole::<1, 120_000>::deserialize(deserializer).map(|ms| Self(Duration::from_millis(ms.0)))
    }
}

impl ToSchema for TimeLimit {}

impl PartialSchema for TimeLimit {
    fn schema() -> RefOr<Schema> {
        let description = "Milliseconds, queueing included. When they run out, the answer has `unknown` or nulls, or if it has no place for those, the error is `out_of_time`. Default: 10000 for a search.";
        let integer = Object::builder().schema_type(Type::Integer).description(Some(description));
        // A `default` would make some generators take the field as required.
        integer.minimum(Some(1)).maximum(Some(120_000)).into()
    }
}

impl<'de, const MIN: u64, const MAX: u64> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = &format_args!("a whole number from {MIN} to {MAX}");
        let visitor = Integer { range: MIN.into()..=MAX.into(), expected };
        deserializer.deserialize_u64(visitor).map(|number| Self(number as u64))
    }
}

/// Reads any whole number that fits, for a field whose range depends on others.
pub(super) fn integer<'de, D: Deserializer<'de>>(input: D, what: &str) -> Result<i64, D::Error> {
    let visitor = Integer { range: i64::MIN.into()..=i64::MAX.into(), expected: &what };
    input.deserialize_i64(visitor).map(|number| number as i64)
}

struct Integer<'a> {
    range: RangeInclusive<i128>,
    /// What an error calls the numbers of that range.
    expected: &'a dyn fmt::Display,
}

impl Integer<'_> {
    fn checked<E: de::Error>(self, value: i128, as_typed: Unexpected) -> Result<i128, E> {
        if self.range.contains(&value) { Ok(value) } else { Err(E::invalid_value(as_typed, &self)) }
    }
}

impl Visitor<'_> for Integer<'_> {
    type Value = i128;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.expected.fmt(formatter)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<i128, E> {
        self.checked(value.into(), Unexpected::Unsigned(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<i128, E> {
        self.checked(value.into(), Unexpected::Signed(value))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<i128, E> {
        // From 2^53 on, a float may not be the number that was typed.
        let is_exact = value.fract() == 0.0 && value.abs() < 9_007_199_254_740_992.0;
        self.checked(if is_exact { value as i128 } else { i128::MAX }, Unexpected::Float(value))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn read(text: &str) -> Option<u64> {
        serde_json::from_str(text).ok().map(|Seed(seed)| seed)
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
