//! A long job as JavaScript sees it. www/src/engine/jobs/tools.ts steps it to its end.

use super::plain;
use crate::task::{Pace, Task};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const RESULT_TYPE: &str = "export type JobFor<Result> = Job & { readonly result?: Result };\n";

#[wasm_bindgen]
pub struct Job(Task<JsValue>);

impl Job {
    pub fn new<T: Serialize>(job: impl AsyncFnOnce(&Pace) -> T + 'static) -> Self {
        Self(Task::new(async |pace| plain(&job(pace).await)))
    }
}

#[wasm_bindgen]
impl Job {
    /// The result, or undefined if the job needs more time.
    pub fn step(&mut self, milliseconds: f64) -> JsValue {
        self.0.step(milliseconds).unwrap_or_default()
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
