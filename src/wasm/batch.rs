//! The steps of a batch, for www/src/engine/jobs/batch. Each runs on whichever worker is free.

use super::arguments::with_source;
use super::options::{self, ReadingOptions, positive, reading_of, word};
use super::task;
use super::values::{plain, to_js};
use crate::Error;
use crate::batch::{self, Job, Lines, Opened, Outcome, Passed, Row, Rows, Strategy};
use crate::read::{self, LineFormat};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct BatchSettings {
    /// What to do with each puzzle.
    #[serde(deserialize_with = "word")]
    #[tsify(type = "BatchJob")]
    job: Option<Job>,
    /// How many workers to use. The default, and the most, is one for each core.
    #[serde(default, deserialize_with = "positive")]
    threads: Option<u32>,
}

/// What the page must know before it cuts any file.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BatchPlan {
    /// The job's results, in the order of `Checked::counts`.
    results: Vec<&'static str>,
    threads: Option<u32>,
    csv_header: &'static str,
    head_bytes: usize,
    piece_bytes: usize,
    /// Whether no puzzle takes long.
    is_quick: bool,
    bytes_before: usize,
    bytes_after: usize,
}

/// A piece that has been worked on.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    rows: Uint8Array,
    counts: Vec<usize>,
    lines: usize,
    skipped: usize,
    skipped_lines: Vec<usize>,
    second_grids: usize,
}

fn job_of(options: &Ts<BatchSettings>) -> Result<Job, Error> {
    options::read(options)?.job.map_or_else(|| "".parse(), Ok)
}

fn checked(rows: Rows, job: Job) -> Checked {
    let counts = job.outcomes().iter().map(|&outcome| rows.counts[outcome as usize]).collect();
    let Rows { bytes, lines, passed: Passed { skipped, skipped_lines, second_grids }, .. } = rows;
    Checked { rows: bytes.as_slice().into(), counts, lines, skipped, skipped_lines, second_grids }
}

/// Also checks the options, so that a wrong one fails the call and not each row.
#[wasm_bindgen(js_name = planBatch)]
pub fn plan_batch(options: &Ts<BatchSettings>) -> Result<Ts<BatchPlan>, Error> {
    reading_of(options)?;
    let job = job_of(options)?;
    Ok(to_js(&BatchPlan {
        results: job.outcomes().iter().map(|outcome| outcome.name()).collect(),
        threads: options::read(options)?.threads,
        csv_header: batch::CSV_HEADER,
        head_bytes: batch::HEAD_BYTES,
        piece_bytes: job.piece_bytes(),
        is_quick: matches!(job, Job::Validate | Job::Verify),
        bytes_before: Lines::BEFORE,
        bytes_after: Lines::AFTER,
    }))
}

#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(size: f64) -> Result<(), Error> {
    read::within_limit(size as u64)
}

/// The format of a file that can be streamed; undefined for one to be read whole.
#[wasm_bindgen(js_name = lineFormat)]
pub fn line_format(
    head: &JsValue,
    size: f64,
    options: &Ts<ReadingOptions>,
) -> Result<Option<String>, Error> {
    Ok(match with_source(head, |head| batch::strategy(head, size as u64, reading_of(options)?))? {
        Strategy::Stream(format) => Some(serde_json::to_string(&format).unwrap_throw()),
        Strategy::Whole => None,
    })
}

fn format_of(text: &str) -> LineFormat {
    serde_json::from_str(text).unwrap_throw()
}

#[wasm_bindgen]
pub fn pack(source: &JsValue, options: &Ts<BatchSettings>) -> Result<Vec<Uint8Array>, Error> {
    let pieces = with_source(source, |source| {
        Ok(batch::pack(source, job_of(options)?, reading_of(options)?))
    })?;
    Ok(pieces.iter().map(|piece| piece.as_slice().into()).collect())
}

#[wasm_bindgen(js_name = packRefusal)]
pub fn pack_refusal(message: &str) -> Vec<u8> {
    batch::refusal(&Error::new("unreadable", message))
}

#[wasm_bindgen(js_name = checkPacked, unchecked_return_type = "JobFor<Checked>")]
pub fn check_packed(piece: Vec<u8>, options: &Ts<BatchSettings>) -> Result<task::Job, Error> {
    let job = job_of(options)?;
    Ok(task::Job::new(async move |pace| checked(batch::check_packed(&piece, job, pace).await, job)))
}

/// The window is copied in a part at a time, so that each is checked while it is in the cache.
#[wasm_bindgen(js_name = checkLines, unchecked_return_type = "JobFor<Checked>")]
pub fn check_lines(
    window: Uint8Array,
    format: &str,
    window_start: f64,
    from: usize,
    to: usize,
    options: &Ts<BatchSettings>,
) -> Result<task::Job, Error> {
    let (job, format) = (job_of(options)?, format_of(format));
    Ok(task::Job::new(async move |pace| {
        const PART_BYTES: usize = 384 << 10;
        let (mut rows, length) = (Rows::default(), window.length() as usize);
        for from in (from..to.min(length)).step_by(PART_BYTES) {
            let to = to.min(from + PART_BYTES);
            let (start, end) = (from.saturating_sub(Lines::BEFORE), length.min(to + Lines::AFTER));
            let part = window.subarray(start as u32, end as u32).to_vec();
            let offset = window_start as u64 + start as u64;
            Lines::new(&format, &part, offset, from - start..to - start)
                .check(job, &mut rows, pace)
                .await;
        }
        checked(rows, job)
    }))
}

/// A piece's rows in words: those with one of `results`, less the first `skip`, up to `limit`.
#[wasm_bindgen(js_name = listRows, unchecked_return_type = "BatchRow[]")]
pub fn list_rows(
    rows: &[u8],
    file: &str,
    lines_before: f64,
    first_index: f64,
    results: Vec<String>,
    skip: usize,
    limit: usize,
) -> JsValue {
    let wanted = Outcome::ALL.map(|outcome| results.iter().any(|name| name == outcome.name()));
    let records = (first_index as u64..).zip(batch::unpack(rows, lines_before as u64));
    let page = records.filter(|(_, record)| wanted[record.outcome as usize]).skip(skip).take(limit);
    plain(&page.map(|(index, record)| record.to_row(index, file)).collect::<Vec<Row>>())
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(rows: &[u8], file: &str, lines_before: f64) -> Vec<u8> {
    let mut csv = String::new();
    for record in batch::unpack(rows, lines_before as u64) {
        batch::write_csv(&record.to_row(0, file), &mut csv);
    }
    csv.into_bytes()
}

#[wasm_bindgen(js_name = textOfLine)]
pub fn text_of_line(
    window: &[u8],
    format: &str,
    window_start: f64,
    from: usize,
    to: usize,
    line: usize,
    options: &Ts<BatchSettings>,
) -> Result<Ts<Opened>, Error> {
    let format = format_of(format);
    Ok(to_js(
        &Lines::new(&format, window, window_start as u64, from..to).open(job_of(options)?, line),
    ))
}

#[wasm_bindgen(js_name = textOfEntry)]
pub fn text_of_entry(
    source: &JsValue,
    index: usize,
    options: &Ts<BatchSettings>,
) -> Result<Ts<Opened>, Error> {
    let (job, reading) = (job_of(options)?, reading_of(options)?);
    with_source(source, |source| Ok(to_js(&batch::open_entry(source, job, reading, index))))
}
