//! The bindings that www/src/engine calls. Arguments arrive as the user gave them, and are checked here.

mod arguments;
#[cfg(feature = "tools")]
mod batch;
#[cfg(feature = "tools")]
mod course;
#[cfg(feature = "tools")]
mod magic;
#[cfg(not(feature = "threads"))]
mod messages;
#[cfg(feature = "threads")]
mod pool;
#[cfg(feature = "tools")]
mod search;
#[cfg(feature = "tools")]
mod solve;
#[cfg(feature = "tools")]
mod task;

use crate::{Error, Parsed, Validation, platform};
use arguments::{Options, bytes_of, grid_of};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Turns a panic into a JavaScript error with its message, where wasm would only say "unreachable".
#[wasm_bindgen(start)]
fn start() {
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    });
}

#[wasm_bindgen(js_name = setThreadId)]
pub fn set_thread_id(id: Option<u32>) {
    platform::set_thread_id(id);
}

#[wasm_bindgen]
pub fn decode(source: &JsValue) -> Result<String, Error> {
    Ok(crate::decode(&bytes_of(source)?)?.into_owned())
}

#[wasm_bindgen]
pub fn parse(source: &JsValue, options: &JsValue) -> Result<Ts<Parsed>, Error> {
    Ok(to_js(&crate::parse(&bytes_of(source)?, Options(options).reading()?)?))
}

#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn read(puzzle: &JsValue, options: &JsValue) -> Result<Ts<crate::Grid>, Error> {
    Ok(to_js(&grid_of(puzzle, Options(options))?))
}

#[wasm_bindgen]
pub fn format(puzzle: &JsValue, options: &JsValue) -> Result<String, Error> {
    let options = Options(options);
    let layout = options.text("layout")?.unwrap_or_default().parse()?;
    crate::format(&grid_of(puzzle, options)?, layout)
}

#[wasm_bindgen]
pub fn validate(puzzle: &JsValue, options: &JsValue) -> Result<Ts<Validation>, Error> {
    let options = Options(options);
    Ok(to_js(&crate::validate(&grid_of(puzzle, options)?, options.plan()?)?))
}

/// A plain object, typed in the generated declarations.
fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
}

fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_throw()
}

/// Thrown as plain data, which survives the way from a worker to the page with all its fields.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        plain(&error)
    }
}
