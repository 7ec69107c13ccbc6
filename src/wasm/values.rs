//! Rust values as JavaScript's, and JavaScript's in words.

use crate::Error;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A plain object, typed in the generated declarations.
pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
}

pub fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_throw()
}

/// For a result with many small parts. As a text it leaves wasm and the worker in a step each,
/// which takes a fifth of the time that building and cloning the objects does.
#[cfg(not(feature = "files"))]
pub fn json(value: &impl Serialize) -> String {
    use std::io;

    /// The only fractions are milliseconds. The usual way to write one is too large for the first download.
    struct ToNanoseconds;

    impl serde_json::ser::Formatter for ToNanoseconds {
        fn write_f64<W: ?Sized + io::Write>(
            &mut self,
            writer: &mut W,
            value: f64,
        ) -> io::Result<()> {
            self.write_i64(writer, (value * 1e6) as i64)?;
            writer.write_all(b"e-6")
        }
    }

    /// Most writes are of one byte, and in wasm a copy is a slow call.
    struct Text(Vec<u8>);

    impl io::Write for Text {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.write_all(bytes).map(|()| bytes.len())
        }

        fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
            match bytes {
                &[byte] => self.0.push(byte),
                _ => self.0.extend_from_slice(bytes),
            }
            Ok(())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let text = Text(Vec::with_capacity(12 << 10));
    let mut text = serde_json::Serializer::with_formatter(text, ToNanoseconds);
    value.serialize(&mut text).unwrap_throw();
    String::from_utf8(text.into_inner().0).ok().unwrap_throw()
}

/// Thrown as plain data, which survives the way from a worker to the page with all its fields.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        plain(&error)
    }
}

/// The start of a value as JavaScript would write it.
#[cfg(not(feature = "files"))]
pub fn show(value: &JsValue) -> String {
    if value.as_f64().is_some_and(|number| !number.is_finite()) {
        return "NaN or Infinity".into();
    }
    let text = js_sys::JSON::stringify(value).ok().and_then(|json| json.as_string());
    text.map_or_else(|| "undefined".into(), |text| text.chars().take(40).collect())
}
