//! The bindings that www/src/engine calls. Arguments arrive as the user gave them, and are checked here.

#[cfg(feature = "threads")]
mod allocator;
#[cfg(not(feature = "files"))]
mod arguments;
#[cfg(feature = "tools")]
mod batch;
#[cfg(feature = "tools")]
mod course;
#[cfg(feature = "tools")]
mod csv;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "tools")]
mod generate;
#[cfg(not(feature = "files"))]
mod givens;
#[cfg(feature = "tools")]
mod hints;
#[cfg(feature = "lab")]
mod lab;
#[cfg(all(feature = "lab", not(feature = "threads")))]
mod lab_messages;
#[cfg(feature = "tools")]
mod magic;
#[cfg(not(any(feature = "threads", feature = "files")))]
mod messages;
#[cfg(not(feature = "files"))]
mod options;
#[cfg(feature = "threads")]
mod pool;
#[cfg(not(feature = "files"))]
mod puzzle;
#[cfg(feature = "tools")]
mod search;
#[cfg(feature = "tools")]
mod solve;
#[cfg(feature = "tools")]
mod task;
mod values;

use wasm_bindgen::prelude::*;

/// Turns a panic into a JavaScript error with its message, where wasm would only say "unreachable".
#[wasm_bindgen(start)]
fn start() {
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        #[cfg(feature = "threads")]
        allocator::prepare();
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    });
}

#[wasm_bindgen(js_name = setThreadId)]
pub fn set_thread_id(id: Option<u32>) {
    crate::platform::set_thread_id(id);
}
