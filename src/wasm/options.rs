//! Reads an options object into a struct, from which its TypeScript type is made too.
//!
//! A field takes `whole`, `flag` or another function here as its `deserialize_with`, which says
//! in a user's words what is wrong with a value. `null` and `undefined` mean the default.

use super::values::show;
use crate::{Error, Plan, Reading};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How to read a source. Every call that takes one has these.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[tsify(rename = "Reading")]
pub struct ReadingOptions {
    /// The height of a box, where it is not the usual one.
    #[serde(deserialize_with = "whole")]
    box_rows: Option<usize>,
    /// The width of a box, where it is not the usual one.
    #[serde(deserialize_with = "whole")]
    box_columns: Option<usize>,
    /// Refuse anything but the assignment's exact format.
    #[serde(deserialize_with = "flag")]
    strict: Option<bool>,
    /// Read a variant without the rules that are not known, and name those in its `unchecked`.
    #[serde(deserialize_with = "flag")]
    skip_unknown: Option<bool>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct PlanOptions {
    /// A plan, named by its count of threads at 9×9. The default is 27.
    #[serde(deserialize_with = "whole")]
    #[tsify(type = "1 | 11 | 27")]
    threads: Option<usize>,
}

pub fn plan_of(options: &Ts<PlanOptions>) -> Result<Plan, Error> {
    read(options)?.threads.map_or(Ok(Plan::default()), Plan::from_threads)
}

/// The `Reading` that is mixed into a call's options.
pub fn reading_of<T: Tsify>(options: &Ts<T>) -> Result<Reading, Error> {
    let ReadingOptions { box_rows, box_columns, strict, skip_unknown } =
        fields_of(options.js_value())?;
    let (strict, skip_unknown) = (strict == Some(true), skip_unknown == Some(true));
    Ok(Reading { box_rows, box_columns, strict, skip_unknown, boxless: None })
}

pub fn read<T: Tsify + DeserializeOwned>(options: &Ts<T>) -> Result<T, Error> {
    fields_of(options.js_value())
}

pub fn fields_of<T: DeserializeOwned>(object: JsValue) -> Result<T, Error> {
    serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(object))
        .map_err(refusal)
}

fn refusal(fault: serde_path_to_error::Error<serde_wasm_bindgen::Error>) -> Error {
    let field = fault.path().iter().next().map(ToString::to_string);
    let why = JsValue::from(fault.into_inner()).unchecked_into::<js_sys::Error>().message();
    let subject = field.as_deref().unwrap_or("The options are wrong:");
    Error::new("bad-option", format!("{subject} {}.", String::from(why)))
}

fn accept<'de, D: Deserializer<'de>, T>(
    field: D,
    convert: impl FnOnce(&JsValue) -> Result<T, String>,
) -> Result<Option<T>, D::Error> {
    let value: JsValue = serde_wasm_bindgen::preserve::deserialize(field)?;
    if value.is_null_or_undefined() {
        return Ok(None);
    }
    convert(&value).map(Some).map_err(|why| D::Error::custom(why + ", not " + &show(&value)))
}

pub fn as_whole(value: &JsValue) -> Option<u32> {
    let number = value.as_f64()?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<u32>>(field: D) -> Result<Option<T>, D::Error> {
    accept(field, |value| {
        let number = as_whole(value).and_then(|number| T::try_from(number).ok());
        number.ok_or_else(|| "must be a whole number from 0 to 4294967295".into())
    })
}

pub fn flag<'de, D: Deserializer<'de>>(field: D) -> Result<Option<bool>, D::Error> {
    accept(field, |value| value.as_bool().ok_or_else(|| "must be true or false".into()))
}

#[cfg(any(feature = "tools", feature = "lab"))]
pub fn word<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    field: D,
) -> Result<Option<T>, D::Error> {
    accept(field, |value| {
        let word = value.as_string().unwrap_or_default();
        crate::choice::named(&word).map_err(|choices| choices.to_string())
    })
}

#[cfg(feature = "tools")]
pub use jobs::*;

/// What only the long jobs take.
#[cfg(feature = "tools")]
mod jobs {
    use super::*;

    pub fn positive<'de, D: Deserializer<'de>>(field: D) -> Result<Option<u32>, D::Error> {
        accept(field, |value| {
            let number = as_whole(value).filter(|&number| number > 0);
            number.ok_or_else(|| "must be a whole number, 1 or more".into())
        })
    }

    pub fn rate<'de, D: Deserializer<'de>>(field: D) -> Result<Option<f64>, D::Error> {
        accept(field, |value| value.as_f64().ok_or_else(|| "must be a number from 0 to 1".into()))
    }

    pub fn lists<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Vec<Vec<u8>>>, D::Error> {
        accept(field, |value| {
            let lists = serde_wasm_bindgen::from_value(value.clone());
            lists.map_err(|_| "must have an array of digits for each cell".into())
        })
    }

    /// For a call that was given no seed. The call returns it, so that it can be repeated.
    pub fn random_seed() -> u32 {
        (js_sys::Math::random() * 2f64.powi(32)) as u32
    }
}
