//! Zips, and files that are not UTF-8 text. The engine converts them with this, for the other builds.

use super::values::to_js;
use crate::Error;
use crate::course::class::{self, Handed};
use crate::read::{SavedAs, Source, foreign, is_plain};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sniffed {
    /// A label for `TextDecoder`. A workbook has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    encoding: Option<&'static str>,
    saved_as: SavedAs,
}

#[wasm_bindgen]
pub fn sniff(head: &[u8]) -> Result<Ts<Sniffed>, Error> {
    if is_plain(head) {
        let saved_as = Source::of(head)?.saved_as;
        return Ok(to_js(&Sniffed { encoding: Some("utf-8"), saved_as }));
    }
    let encoding = foreign::encoding(head)?;
    let saved_as = encoding.map_or(SavedAs::Workbook, foreign::saved_as);
    Ok(to_js(&Sniffed { encoding: encoding.map(|encoding| encoding.name()), saved_as }))
}

#[wasm_bindgen(js_name = workbookText)]
pub fn workbook_text(bytes: &[u8]) -> Result<String, Error> {
    Ok(crate::decode(bytes)?.into_owned())
}

/// What a file of a class holds. Of one that is too large to be read, `bytes` is only the start.
#[wasm_bindgen]
pub fn unpack(path: &str, size: f64, bytes: &[u8]) -> Vec<Ts<Handed>> {
    class::unpack(path, size as u64, bytes).iter().map(to_js).collect()
}
