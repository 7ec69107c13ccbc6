//! The course kit.

use super::arguments::{grid_of, with_source};
use super::options::{self, PlanOptions, fields_of, plan_of, random_seed, reading_of, whole};
use super::task::Job;
use super::values::to_js;
use crate::course::check_source;
use crate::course::class::{self, Handed};
use crate::{CheckedReport, CheckedRun, Error, ExerciseFile, Exercises, Plan, StudentRule, Tested};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct ExerciseSettings {
    /// 32 bits, unsigned. The default is random.
    #[serde(deserialize_with = "whole")]
    seed: Option<u32>,
}

#[wasm_bindgen]
pub fn exercises(options: &Ts<ExerciseSettings>) -> Result<Ts<Exercises>, Error> {
    Ok(to_js(&crate::exercises(options::read(options)?.seed.unwrap_or_else(random_seed))))
}

#[wasm_bindgen(js_name = checkReport)]
pub fn check_report(
    output: &JsValue,
    puzzle: &JsValue,
    options: &Ts<PlanOptions>,
) -> Result<Ts<CheckedReport>, Error> {
    let reading = reading_of(options)?;
    let puzzle = (!puzzle.is_null_or_undefined()).then(|| grid_of(puzzle, reading)).transpose()?;
    with_source(output, |output| {
        Ok(to_js(&check_source(output, puzzle.as_ref(), plan_of(options)?, reading)?))
    })
}

#[wasm_bindgen(js_name = checkEndedRun)]
pub fn check_ended_run(output: &str, has_hung: bool) -> Ts<CheckedRun> {
    to_js(&crate::check_ended_run(output, has_hung))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct MarksSettings {
    /// The seed of the test grids that the class ran.
    #[serde(deserialize_with = "whole")]
    #[tsify(type = "number")]
    seed: Option<u32>,
    /// A plan, named by its count of threads. The default is 27.
    #[serde(deserialize_with = "whole")]
    #[tsify(type = "1 | 11 | 27")]
    threads: Option<usize>,
    /// How to tell whose a file is. The default is "auto".
    #[tsify(
        type = r#""auto" | "canvas" | "moodle" | "file" | "one" | "folder" | `folder-${number}`"#
    )]
    student: Option<String>,
}

impl MarksSettings {
    fn read(options: &Ts<Self>) -> Result<(u32, Plan, StudentRule), Error> {
        let Self { seed, threads, student } = options::read(options)?;
        let needs_seed = "seed must be given: that of the test grids that the class ran.";
        Ok((
            seed.ok_or_else(|| Error::new("bad-option", needs_seed))?,
            threads.map_or(Ok(Plan::default()), Plan::from_threads)?,
            student.map_or(Ok(StudentRule::default()), |rule| rule.parse())?,
        ))
    }
}

/// Refuses a class as soon as this much of it has been unpacked.
#[wasm_bindgen(js_name = checkClassSize)]
pub fn check_class_size(files: usize, text: usize) -> Result<(), Error> {
    class::within_class_limits(files, text)
}

#[wasm_bindgen(unchecked_return_type = "JobFor<Marks>")]
pub fn marks(
    #[wasm_bindgen(unchecked_param_type = "Handed[]")] files: JsValue,
    options: &Ts<MarksSettings>,
) -> Result<Job, Error> {
    let (seed, plan, rule) = MarksSettings::read(options)?;
    let files: Vec<Handed> = fields_of(files)?;
    Ok(Job::new(async move |pace| class::mark_in_slices(files, seed, plan, rule, pace).await))
}

/// The scripts of an autograder. The page adds this build to them.
#[wasm_bindgen]
pub fn autograder(options: &Ts<MarksSettings>) -> Result<Vec<Ts<ExerciseFile>>, Error> {
    let (seed, plan, _) = MarksSettings::read(options)?;
    let scripts = crate::autograder_scripts(seed, plan).into_iter();
    let scripts = scripts.map(|(name, text)| ExerciseFile { path: name.into(), text });
    let runner = crate::exercises(seed).files.into_iter().filter(|file| file.path.ends_with(".sh"));
    Ok(scripts.chain(runner).map(|file| to_js(&file)).collect())
}

/// run_autograder calls this without JavaScript, so it takes and gives only numbers and text.
#[wasm_bindgen(js_name = gradescopeResults)]
pub fn gradescope_results(transcript: &[u8], seed: u32, threads: usize) -> String {
    let text = String::from_utf8_lossy(transcript);
    match Plan::from_threads(threads).and_then(|plan| Tested::of_transcript(&text, seed, plan)) {
        Ok(tested) => tested.for_gradescope(),
        Err(error) => serde_json::json!({ "score": 0, "output": error.message }).to_string(),
    }
}
