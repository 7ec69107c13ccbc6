//! The race lab by message passing. www/src/engine/threads/lab-messages.ts carries the messages.

use super::lab::{LabSettings, LabSlice, SLICE_MS, options_of};
use crate::lab::messages::{self, Parent};
use crate::{Error, LabOptions};
use js_sys::{Float64Array, Function};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The parent's side of a slice of runs.
#[wasm_bindgen]
pub struct LabParent(Parent, LabOptions);

#[wasm_bindgen]
impl LabParent {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &Ts<LabSettings>) -> Result<LabParent, Error> {
        let options = options_of(settings)?;
        Ok(Self(Parent::new(options, SLICE_MS)?, options))
    }

    pub fn begin(&mut self) -> Option<f64> {
        self.0.begin()
    }

    pub fn receive(&mut self, worker: usize, message: &[f64]) -> bool {
        self.0.receive(worker, message.try_into().expect("a worker sends whole messages"))
    }

    #[wasm_bindgen(js_name = sumUp)]
    pub fn sum_up(&mut self) {
        self.0.sum_up();
    }

    pub fn end(&mut self) -> Option<Ts<LabSlice>> {
        self.0.end().map(|lab| LabSlice::of(lab, self.1))
    }
}

/// A worker's side of one run.
#[wasm_bindgen(js_name = labWork)]
pub fn lab_work(settings: &Ts<LabSettings>, region: usize, send: &Function) -> Result<(), Error> {
    messages::work(options_of(settings)?, region, |message| {
        send.call1(&JsValue::NULL, &Float64Array::from(&message[..])).unwrap_throw();
    });
    Ok(())
}
