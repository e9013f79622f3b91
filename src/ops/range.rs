//! Defaults and bounds for numeric arguments.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::{Error, Result};

/// `given` or else `default`, provided that it is in `range`. `name` is what the error calls it.
pub(crate) fn bounded<N>(name: &str, given: Option<N>, default: N, range: RangeInclusive<N>) -> Result<N>
where
    N: PartialOrd + Display,
{
    let value = given.unwrap_or(default);
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Error::usage(format!("The {name} cannot be {value}.")).with_hint(format!(
        "Give a number from {} to {}.",
        range.start(),
        range.end()
    )))
}
