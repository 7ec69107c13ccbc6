//! The textbook search.

use super::arguments::{Options, grid_of};
use super::task::Job;
use crate::{Error, SearchOptions, SearchStep};
use wasm_bindgen::prelude::*;

/// With `trace`, the job's events are its steps.
#[wasm_bindgen(unchecked_return_type = "JobFor<Searched>")]
pub fn search(puzzle: &JsValue, options: &JsValue, trace: bool) -> Result<Job, Error> {
    let (grid, options) = (grid_of(puzzle, Options(options))?, switches_of(Options(options))?);
    Ok(Job::with_events(async move |pace, events| {
        let on_steps = |steps: &[SearchStep]| steps.iter().for_each(|step| events.push(step));
        crate::search_in_slices(&grid, options, trace.then_some(on_steps), pace).await
    }))
}

fn switches_of(options: Options) -> Result<SearchOptions, Error> {
    let default = SearchOptions::default();
    let budget = options.whole("maxAssignments")?;
    Ok(SearchOptions {
        mrv: options.flag("mrv")?.unwrap_or(default.mrv),
        degree: options.flag("degree")?.unwrap_or(default.degree),
        lcv: options.flag("lcv")?.unwrap_or(default.lcv),
        inference: options.choice("inference")?.unwrap_or(default.inference),
        max_assignments: budget.map_or(default.max_assignments, |budget| budget as u32),
    })
}
