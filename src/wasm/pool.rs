//! The end of the shared-memory pool. wasm-bindgen-rayon exports its start.

use wasm_bindgen::prelude::*;
use wasm_bindgen_rayon as _;
use web_sys::DedicatedWorkerGlobalScope;

/// Wakes every pool thread and ends its worker; a sleeping worker takes seconds to terminate.
///
/// rayon's global pool has no way out of its loop, so each thread leaves by throwing `null`.
#[wasm_bindgen(js_name = stopPool)]
pub fn stop_pool() {
    rayon::spawn_broadcast(|_| {
        js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().close();
        wasm_bindgen::throw_val(JsValue::NULL);
    });
}
