//! The textbook search.

use super::arguments::grid_of;
use super::options::{self, flag, reading_of, whole, word};
use super::task::Job;
use crate::{Error, Inference, SearchOptions, SearchStep};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct SearchSettings {
    /// The default of each heuristic is true.
    #[serde(deserialize_with = "flag")]
    mrv: Option<bool>,
    #[serde(deserialize_with = "flag")]
    degree: Option<bool>,
    #[serde(deserialize_with = "flag")]
    lcv: Option<bool>,
    /// The default is "ac3".
    #[serde(deserialize_with = "word")]
    inference: Option<Inference>,
    /// The default is 1,000,000.
    #[serde(deserialize_with = "whole")]
    max_assignments: Option<u32>,
}

/// With `trace`, the job's events are its steps.
#[wasm_bindgen(unchecked_return_type = "JobFor<Searched>")]
pub fn search(puzzle: &JsValue, options: &Ts<SearchSettings>, trace: bool) -> Result<Job, Error> {
    let grid = grid_of(puzzle, reading_of(options)?)?;
    grid.check_classic("The textbook search")?;
    let options = switches_of(options::read(options)?);
    Ok(Job::with_events(async move |pace, events| {
        let on_steps = |steps: &[SearchStep]| steps.iter().for_each(|step| events.push(step));
        crate::search_in_slices(&grid, options, trace.then_some(on_steps), pace).await
    }))
}

fn switches_of(given: SearchSettings) -> SearchOptions {
    let usual = SearchOptions::default();
    SearchOptions {
        mrv: given.mrv.unwrap_or(usual.mrv),
        degree: given.degree.unwrap_or(usual.degree),
        lcv: given.lcv.unwrap_or(usual.lcv),
        inference: given.inference.unwrap_or(usual.inference),
        max_assignments: given.max_assignments.unwrap_or(usual.max_assignments),
    }
}
