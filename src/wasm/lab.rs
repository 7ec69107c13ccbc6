//! The race lab. It blocks the parent of the threads, so it runs a slice at a time.

use super::options::{self, flag, whole, word};
use super::values::to_js;
use crate::{Error, Fault, Lab, LabOptions};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A validation or a cancel waits this long, and for the run that is under way.
pub const SLICE_MS: f64 = 50.0;

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct LabSettings {
    #[serde(deserialize_with = "word")]
    #[tsify(type = "Fault")]
    fault: Option<Fault>,
    /// The default is 100.
    #[serde(deserialize_with = "whole")]
    runs: Option<u32>,
    /// In microseconds, up to 100,000. Each fault has its own default.
    #[serde(deserialize_with = "whole")]
    delay: Option<u32>,
    /// Run the cure in place of the fault.
    #[serde(deserialize_with = "flag")]
    fixed: Option<bool>,
}

/// The result of a slice's own runs, and how many are left.
#[derive(Serialize, Tsify)]
pub struct LabSlice {
    lab: Lab,
    left: u32,
}

impl LabSlice {
    pub fn of(lab: Lab, options: LabOptions) -> Ts<Self> {
        to_js(&Self { left: options.runs - lab.runs, lab })
    }
}

pub fn options_of(settings: &Ts<LabSettings>) -> Result<LabOptions, Error> {
    let LabSettings { fault, runs, delay, fixed } = options::read(settings)?;
    let usual = LabOptions::new(fault.map_or_else(|| crate::choice::parse("fault", ""), Ok)?);
    Ok(LabOptions {
        runs: runs.unwrap_or(usual.runs),
        delay: delay.unwrap_or(usual.delay),
        fixed: fixed.unwrap_or(usual.fixed),
        ..usual
    })
}

#[wasm_bindgen]
pub fn lab(settings: &Ts<LabSettings>) -> Result<Ts<LabSlice>, Error> {
    let options = options_of(settings)?;
    Ok(LabSlice::of(crate::lab::lab_for(options, SLICE_MS)?, options))
}
